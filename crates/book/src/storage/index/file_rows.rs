//! The rows that one file contributes to the index.

use std::collections::HashMap;

use fumai_story::continuity::{self, Dismissal};
use fumai_story::documents::{LineProblem, Parsed, cards, corrections, outline, storylines, threads};
use fumai_story::ledger::{Amended, Signed, Yardstick};
use fumai_story::memory::{NotedFacts, Remembered};
use fumai_story::mishap::findings_of;
use fumai_story::pull::{PayoffMinimum, Tagged};
use fumai_story::reading::{Category, Reader, Reading, counted};
use fumai_story::record::{Annotations, Pending, Pulse, Record};
use fumai_story::replay::{self, StateChange};
use fumai_text::chapter::ChapterText;
use fumai_text::{ChapterKey, ChapterNumber, Fault, Result, count, phrase};

use super::rows::{
    ChapterEntry, Problem, READ, REMEMBERED, ReadingEntry, RetconMark, Row, Signature, Sketch, StoredRow, StruckFact,
    SummaryEntry, TableId, Transition, range_key, slot_key,
};
use super::{Index, UNSTAMPED};
use crate::storage::files::Files;
use crate::storage::json;
use crate::storage::layout::{self, DocumentKind, FileKind};
use crate::storage::store::{BookPath, ContentHash};

pub(super) struct FileRows {
    pub path: BookPath,
    pub stamp: i64,
    pub encoding: Option<String>,
    pub rows: Vec<(TableId, StoredRow)>,
    chapter: ChapterNumber,
}

pub(super) struct Sources<'a> {
    pub files: &'a Files,
    /// It has the chapters and the records already, when their pending readings and annotations are indexed.
    pub index: &'a Index,
    /// By the hash of their prose, so that a renumbered chapter is not analysed again.
    pub sketches: HashMap<&'a str, &'a StoredRow>,
}

impl Sources<'_> {
    /// Empty if it cannot be read, which the chapter's own rows report.
    fn prose(&self, chapter: ChapterNumber) -> String {
        let file = self.index.chapter(chapter.into()).and_then(|entry| self.files.peek_text(&entry.path, None).ok()?);
        ChapterText::parse(&file.unwrap_or_default().text).prose().to_owned()
    }
}

impl FileRows {
    pub fn of(path: &BookPath, stamp: i64, sources: &Sources) -> Self {
        let mut own =
            Self { path: path.clone(), stamp, encoding: None, rows: Vec::new(), chapter: layout::chapter_of(path) };
        match FileKind::of(path) {
            FileKind::Drafts(_) => {}
            FileKind::Other if DocumentKind::of(path).is_none() => {}
            FileKind::Misnamed => own.add_misnamed(),
            kind => {
                let text = sources.files.peek_text(path, None);
                // The file may be held or away for only a moment, and come back with the same stamp.
                own.stamp = if matches!(text, Ok(Some(_))) { stamp } else { UNSTAMPED };
                let text = text.map(Option::unwrap_or_default);
                if let FileKind::Chapter(key) = kind {
                    own.encoding =
                        text.as_ref().ok().map(|file| file.encoding.to_owned()).filter(|name| !name.is_empty());
                    own.add_chapter(key, text.as_ref().ok().map(|file| file.text.as_str()), sources);
                }
                own.attempt(|own| own.add_parsed(kind, &text?.text, sources));
            }
        }
        own
    }

    /// Indexing is part of every change and every opening, so a file that cannot be made sense of is only a problem of
    /// that file, even if it makes the program panic.
    fn attempt(&mut self, add_rows: impl FnOnce(&mut Self) -> Result<()>) {
        let outcome = findings_of(|| Some(add_rows(self))).unwrap_or_else(|| {
            let path = &self.path;
            let message = phrase!(
                "伏脉读 {path} 时自己出了错，没能用上它",
                "Fumai made an error reading {path}, and is not using it"
            );
            let advice = phrase!(
                "文件本身没有动。请复制诊断信息，发给我们。",
                "The file is untouched. Please send us the diagnostics."
            );
            Err(Fault::new("internal_error", message).advise(advice))
        });
        outcome.unwrap_or_else(|fault| self.add_fault(fault));
    }

    fn add_pending(&mut self, chapter: ChapterNumber, pending: Pending, sources: &Sources) {
        let annotations = sources.files.peek_json(&layout::annotations(chapter)).ok().flatten().unwrap_or_default();
        let reading = pending.reading.settled(&sources.prose(chapter), &annotations);
        let Annotations { transition, cuts_away, .. } = annotations;
        // The story is replayed from a chapter's record for as long as it has one.
        if sources.index.rows::<ReadingEntry>(chapter..=chapter).all(|entry| entry.pending) {
            self.add_events(chapter, &reading, true);
        }
        let entry = ReadingEntry {
            pulse: Pulse { transition, cuts_away, ..Pulse::of(chapter, &reading) },
            pending: true,
            prose_hash: pending.prose_hash,
            has_memory: !reading.memory.is_empty(),
            high_leak: reading.high_leak().map(str::to_owned),
            outcome: None,
            payoff_minimum: None,
        };
        self.add_reading(&reading, entry);
    }

    fn add_annotations(&mut self, chapter: ChapterNumber, annotations: Annotations, sources: &Sources) {
        let prose = sources.prose(chapter);
        self.add(Tagged::of(chapter, &annotations, &prose));
        self.add_changes(noted_changes(sources.files, chapter, &annotations, &prose));
        if !annotations.marks.facts.is_empty() {
            // They count at once, as the author's changes of state do.
            self.add_facts(chapter, &Reading::default().settled(&prose, &annotations), false);
        }
        let struck = annotations.struck.into_iter().filter(|id| id.category == Category::Fact);
        self.add(struck.map(|id| StruckFact { chapter, id }));
        self.add(annotations.verification);
        self.add(annotations.digests);
        let is_marked = !annotations.retcon.formers.is_empty() || !annotations.state_corrections.is_empty();
        self.add(is_marked.then_some(RetconMark { chapter }));
        self.add_changes(annotations.state_corrections.into_iter().map(|correction| correction.at(chapter)));
        self.add(annotations.transition.then_some(Transition { chapter }));
        self.add(annotations.contracts.into_iter().map(|contract| Signature { chapter, contract }));
        self.add(annotations.amendments.into_iter().map(|amendment| Amended { chapter, amendment }));
    }

    fn add_parsed(&mut self, kind: FileKind, text: &str, sources: &Sources) -> Result<()> {
        match kind {
            FileKind::Record(chapter) => self.add_record(chapter, json::parse(&self.path, text)?),
            FileKind::Annotations(chapter) => self.add_annotations(chapter, json::parse(&self.path, text)?, sources),
            FileKind::Pending(chapter) => self.add_pending(chapter, json::parse(&self.path, text)?, sources),
            FileKind::Card => self.add_card(text),
            FileKind::Plans => self.add_plans(text),
            FileKind::Threads => self.add_document(threads::parse(text)),
            FileKind::Corrections => self.add_document(corrections::parse(text)),
            FileKind::Storylines => self.add_document(storylines::parse(text)),
            FileKind::Memory => self.add(json::parse::<Remembered>(&self.path, text)?.merges),
            FileKind::Dismissals => drop(json::parse::<Vec<Dismissal>>(&self.path, text)?),
            FileKind::Chapter(_) | FileKind::Drafts(_) | FileKind::Misnamed | FileKind::Other => {}
        }
        Ok(())
    }

    /// An unreadable chapter keeps its place, so that nothing else is written there.
    fn add_chapter(&mut self, key: ChapterKey, text: Option<&str>, sources: &Sources) {
        let chapter = ChapterText::parse(text.unwrap_or_default());
        let prose = chapter.prose();
        if key.extra == 0 {
            let hash = ContentHash::of(prose.as_bytes()).to_string();
            let known = sources.sketches.get(hash.as_str()).and_then(|row| row.value()).cloned();
            self.add_keyed(hash, &known.unwrap_or_else(|| Sketch(findings_of(|| continuity::sketch(prose)))));
        }
        self.add([ChapterEntry {
            key,
            path: self.path.clone(),
            title: layout::chapter_title(&self.path, &chapter).to_owned(),
            length: count::length(prose),
            han: count::han(prose),
            dialogue: findings_of(|| count::dialogue(prose)),
            prose_hash: text.map(|_| chapter.prose_hash()).unwrap_or_default(),
        }]);
    }

    fn add_record(&mut self, chapter: ChapterNumber, record: Record) {
        let Record { prose_hash, outcome, reading, transition, cuts_away, profile, contracts, lapsed } = record;
        let pulse = Pulse { transition, cuts_away, ..Pulse::of(chapter, &reading) };
        self.add([(pulse.clone(), Yardstick::of(&profile))]);
        let has_memory = !reading.memory.is_empty();
        let payoff_minimum = Some(PayoffMinimum::of(&profile));
        let high_leak = reading.high_leak().map(str::to_owned);
        let entry = ReadingEntry { pulse, pending: false, prose_hash, has_memory, high_leak, outcome, payoff_minimum };
        self.add_reading(&reading, entry);
        self.add_events(chapter, &reading, false);
        self.add(contracts.into_iter().map(|contract| Signed { chapter, contract, lapsed: false }));
        self.add(lapsed.into_iter().map(|contract| Signed { chapter, contract, lapsed: true }));
    }

    fn add_events(&mut self, chapter: ChapterNumber, reading: &Reading, pending: bool) {
        let (changes, thread_events) = replay::events(chapter, reading, pending);
        self.add_changes(changes);
        self.add(thread_events);
        self.add_facts(chapter, reading, pending);
    }

    fn add_facts(&mut self, chapter: ChapterNumber, reading: &Reading, pending: bool) {
        let facts: Vec<_> = counted(&reading.facts).cloned().collect();
        self.add((!facts.is_empty()).then_some(NotedFacts { chapter, facts, pending }));
    }

    fn add_changes(&mut self, changes: impl IntoIterator<Item = StateChange>) {
        changes.into_iter().for_each(|change| self.add_keyed(slot_key(&change.slot), &change));
    }

    fn add_reading(&mut self, reading: &Reading, entry: ReadingEntry) {
        let text = format!("{}\n{}", reading.summary, reading.key_events.join("\n"));
        let summary_end = reading.summary.len();
        self.add([SummaryEntry { chapter: entry.pulse.chapter, pending: entry.pending, text, summary_end }]);
        let depth = match reading.by {
            _ if reading.is_remembered() => REMEMBERED,
            Reader::BuiltIn => "",
            _ => READ,
        };
        self.add_keyed(depth.to_owned(), &entry);
    }

    /// A card's notes can decide whether it is a sync tool's copy, so its row's key changes with the whole text.
    fn add_card(&mut self, text: &str) {
        let Parsed { items, problems } = cards::parse_card(layout::stem(&self.path), text);
        items.iter().for_each(|card| self.add_keyed(ContentHash::of(text.as_bytes()).to_string(), card));
        self.add_line_problems(problems);
    }

    fn add_plans(&mut self, text: &str) {
        let Parsed { items, problems } = outline::parse(text);
        items.iter().for_each(|plan| self.add_keyed(range_key(plan.chapters), plan));
        self.add_line_problems(problems);
    }

    fn add_document<T: Row>(&mut self, parsed: Parsed<T>) {
        self.add(parsed.items);
        self.add_line_problems(parsed.problems);
    }

    fn add_line_problems(&mut self, problems: Vec<LineProblem>) {
        for LineProblem { line, message: cause } in problems {
            let path = &self.path;
            let message = phrase!("{path} 第{line}行：{cause}", "{path}, line {line}: {cause}"; cause);
            self.add_fault(Fault::new("line_unreadable", message));
        }
    }

    fn add_misnamed(&mut self) {
        let path = self.path.to_string();
        let message =
            phrase!("{path} 的文件名对不上章号，没有算进书里", "{path} is left out: its name gives no chapter number");
        let advice = phrase!(
            "照“0042 标题.txt”“0042.json”的样子改名，或把它移走。",
            "Name it like \"0042 Title.txt\" or \"0042.json\", or move it away."
        );
        self.add_fault(Fault::new("file_misnamed", message).advise(advice));
    }

    fn add_fault(&mut self, fault: Fault) {
        self.add([Problem::new(&self.path, fault)]);
    }

    fn add<T: Row>(&mut self, rows: impl IntoIterator<Item = T>) {
        rows.into_iter().for_each(|row| self.add_keyed(String::new(), &row));
    }

    fn add_keyed<T: Row>(&mut self, key: String, row: &T) {
        let json = serde_json::to_string(row).expect("the book's own types have only string keys");
        self.rows.push((T::TABLE, StoredRow::new(self.path.clone(), self.chapter, key, json)));
    }
}

/// What the author has noted in the text. A pending reading that stands for the chapter has it already.
fn noted_changes(files: &Files, chapter: ChapterNumber, annotations: &Annotations, prose: &str) -> Vec<StateChange> {
    if annotations.marks.ops.is_empty() {
        return Vec::new();
    }
    let record = files.peek_json::<Record>(&layout::record(chapter)).ok().flatten();
    if record.is_none() && matches!(files.peek_json::<Pending>(&layout::pending(chapter)), Ok(Some(_))) {
        return Vec::new();
    }
    replay::noted_changes(chapter, annotations, prose, record.as_ref().map(|record| &record.reading))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_while_a_file_is_indexed_becomes_a_problem_that_names_it() {
        let path = layout::fixed(layout::THREADS);
        let mut own = FileRows { path, stamp: 0, encoding: None, rows: Vec::new(), chapter: ChapterNumber(0) };
        own.attempt(|_| panic!("a rule cut a character in half"));
        let [(table, row)] = &own.rows[..] else { panic!("{} rows", own.rows.len()) };
        assert!(*table == Problem::TABLE && row.json.contains(layout::THREADS), "{}", row.json);
    }
}
