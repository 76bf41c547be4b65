//! The rows that one file contributes to the index.

use fumai_story::annotations::Annotations;
use fumai_story::continuity::{self, Dismissal};
use fumai_story::documents::{Parsed, cards, corrections, outline, storylines, threads};
use fumai_story::ledger::{Amended, Signed, Yardstick};
use fumai_story::memory::Remembered;
use fumai_story::mishap::findings_of;
use fumai_story::pull::{PayoffMinimum, Tagged};
use fumai_story::pulse::Pulse;
use fumai_story::reading::Reading;
use fumai_story::record::{Pending, Record};
use fumai_story::replay;
use fumai_text::chapter::ChapterText;
use fumai_text::decode::Decoded;
use fumai_text::{ChapterKey, ChapterNumber, Fault, Result, count, phrase};

use super::Carried;
use super::cache::Tables;
use super::rows::{ChapterEntry, KeptRetcon, Problem, ReadingEntry, Row, Signature, Sketch, SummaryEntry, Transition};
use crate::json;
use crate::layout::{self, FileKind};
use crate::store::{BookPath, ContentHash};

pub(crate) struct Facts {
    pub path: BookPath,
    pub stamp: i64,
    pub encoding: Option<&'static str>,
    /// Each row's table and JSON.
    pub(super) rows: Vec<(&'static str, String)>,
}

/// Matches no file, so the next scan reads the file again.
pub(crate) const UNSTAMPED: i64 = -1;

impl Facts {
    /// `read` is called only for a file that the index has rows for. A pending reading needs [`Self::of_pending`].
    pub fn of(path: BookPath, stamp: i64, carried: &Carried, read: impl FnOnce(&BookPath) -> Result<Decoded>) -> Self {
        let mut facts = Self { path, stamp, encoding: None, rows: Vec::new() };
        match FileKind::of(&facts.path) {
            FileKind::Drafts(_) => {}
            FileKind::Other if crate::settings::document_kind(&facts.path).is_none() => {}
            FileKind::Misnamed => facts.add_misnamed(),
            kind => {
                let text = read(&facts.path);
                if let FileKind::Chapter(key) = kind {
                    facts.add_chapter(key, text.as_ref().ok(), carried);
                }
                facts.encoding = text.as_ref().ok().map(|decoded| decoded.encoding);
                // Another program may hold the file only for a moment.
                facts.stamp = if text.is_ok() { stamp } else { UNSTAMPED };
                facts.attempt(|facts| facts.add_parsed(kind, &text?.text));
            }
        }
        facts
    }

    /// What counts in a pending reading depends on the chapter's present prose and annotations.
    pub fn of_pending(
        chapter: ChapterNumber,
        stamp: i64,
        pending: Result<Pending>,
        prose: &str,
        annotations: &Annotations,
    ) -> Self {
        let mut facts = Self { path: layout::pending(chapter), stamp, encoding: None, rows: Vec::new() };
        facts.attempt(|facts| pending.map(|pending| facts.add_pending(chapter, pending, prose, annotations)));
        facts
    }

    /// A tag holds only while its passage does, so annotations that have one are indexed again, with the prose.
    pub fn of_tagged(chapter: ChapterNumber, stamp: i64, annotations: Annotations, prose: &str) -> Self {
        let mut facts = Self { path: layout::annotations(chapter), stamp, encoding: None, rows: Vec::new() };
        facts.attempt(|facts| {
            facts.add_annotations(chapter, annotations, prose);
            Ok(())
        });
        facts
    }

    /// With the changes of state that the author has noted in the text, and that no reading holds yet.
    pub fn with_noted(mut self, changes: Vec<replay::StateChange>) -> Self {
        self.add(changes);
        self
    }

    pub(super) fn tables(&self) -> Tables {
        Tables::whose(|name| self.rows.iter().any(|(table, _)| *table == name))
    }

    /// Indexing is part of every save and every opening, so a file that cannot be made sense of is only a problem of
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

    fn add_pending(&mut self, chapter: ChapterNumber, pending: Pending, prose: &str, annotations: &Annotations) {
        let reading = pending.reading.settled(prose, annotations);
        let Annotations { transition, cuts_away, .. } = *annotations;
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

    fn add_annotations(&mut self, chapter: ChapterNumber, annotations: Annotations, prose: &str) {
        self.add(Tagged::of(chapter, &annotations, prose));
        self.add(annotations.state_corrections.into_iter().map(|correction| correction.at(chapter)));
        self.add((!annotations.retcon.formers.is_empty()).then_some(KeptRetcon { chapter }));
        self.add(annotations.transition.then_some(Transition { chapter }));
        self.add(annotations.contracts.into_iter().map(|contract| Signature { chapter, contract }));
        self.add(annotations.amendments.into_iter().map(|amendment| Amended { chapter, amendment }));
    }

    fn add_parsed(&mut self, kind: FileKind, text: &str) -> Result<()> {
        match kind {
            FileKind::Record(chapter) => self.add_record(chapter, json::parse(&self.path, text)?),
            FileKind::Annotations(chapter) => self.add_annotations(chapter, json::parse(&self.path, text)?, ""),
            FileKind::Card => self.add_document(cards::parse_card(layout::stem(&self.path), text)),
            FileKind::Plans => self.add_document(outline::parse(text)),
            FileKind::Threads => self.add_document(threads::parse(text)),
            FileKind::Corrections => self.add_document(corrections::parse(text)),
            FileKind::Storylines => self.add_document(storylines::parse(text)),
            FileKind::Memory => self.add(json::parse::<Remembered>(&self.path, text)?.merges),
            FileKind::Dismissals => drop(json::parse::<Vec<Dismissal>>(&self.path, text)?),
            FileKind::Chapter(_)
            | FileKind::Pending(_)
            | FileKind::Drafts(_)
            | FileKind::Misnamed
            | FileKind::Other => {}
        }
        Ok(())
    }

    /// An unreadable chapter keeps its place, so that nothing else is written there.
    fn add_chapter(&mut self, key: ChapterKey, text: Option<&Decoded>, carried: &Carried) {
        let chapter = ChapterText::parse(text.map_or("", |decoded| &decoded.text));
        let encoding = text.map(|decoded| decoded.encoding.to_owned());
        let named = layout::split_chapter_name(&self.path).map_or("", |(_, title)| title);
        let title = if chapter.title().is_empty() { named } else { chapter.title() }.to_owned();
        let prose = chapter.prose();
        if key.extra == 0 {
            self.add_prose(key.number, prose, carried);
        }
        let (length, han) = (count::length(prose), count::han(prose));
        let dialogue = findings_of(|| count::dialogue(prose));
        let prose_hash = text.map(|_| chapter.prose_hash()).unwrap_or_default();
        self.add([ChapterEntry { key, path: self.path.clone(), title, length, han, dialogue, prose_hash, encoding }]);
    }

    fn add_prose(&mut self, chapter: ChapterNumber, prose: &str, carried: &Carried) {
        let hash = ContentHash::of(prose.as_bytes());
        if let Some(rows) = carried.rows(&hash, chapter) {
            self.rows.extend(rows);
        } else {
            self.add([Sketch { chapter, samples: findings_of(|| continuity::sketch(prose)) }]);
        }
        self.add([hash]);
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
        self.add(contracts.into_iter().map(|contract| Signed { chapter, contract, lapsed: false }));
        self.add(lapsed.into_iter().map(|contract| Signed { chapter, contract, lapsed: true }));
    }

    fn add_reading(&mut self, reading: &Reading, entry: ReadingEntry) {
        let (changes, thread_events) = replay::events(entry.pulse.chapter, reading, entry.pending);
        self.add(changes);
        self.add(thread_events);
        let text = format!("{}\n{}", reading.summary, reading.key_events.join("\n"));
        self.add([SummaryEntry { chapter: entry.pulse.chapter, pending: entry.pending, text }]);
        self.add([entry]);
    }

    fn add_document<T: Row>(&mut self, parsed: Parsed<T>) {
        self.add(parsed.items);
        for problem in parsed.problems {
            let (path, line, cause) = (self.path.to_string(), problem.line, problem.message);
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
        self.rows.extend(rows.into_iter().filter_map(|row| Some((T::TABLE, serde_json::to_string(&row).ok()?))));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_while_a_file_is_indexed_becomes_a_problem_that_names_it() {
        let path = layout::fixed(layout::THREADS);
        let mut facts = Facts { path, stamp: 0, encoding: None, rows: Vec::new() };
        facts.attempt(|_| panic!("a rule cut a character in half"));
        let [(table, row)] = &facts.rows[..] else { panic!("{:?}", facts.rows) };
        assert!(*table == Problem::TABLE && row.contains(layout::THREADS), "{row}");
    }
}
