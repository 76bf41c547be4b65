//! The log of corrections (修正记录): mistakes that the next chapters should not repeat.

use fumai_text::chapter_ref::{self, Renumber};
use fumai_text::markup;

use super::entries::{self, Entry, NewEntry, Schema};
use super::revision::Replacement;
use super::words::Column::{self, Chapter, Content, Kind, Remedy, Subject};
use super::words::WORDS;
use super::{Merged, Parsed, Said};
use crate::prelude::*;

vocabulary!(CorrectionKind {
    Plot = "剧情逻辑", "剧情逻辑", "plot logic";
    Character = "人物一致性", "人物一致性", "character";
    Setting = "设定冲突", "设定冲突", "setting";
    Prose = "文笔", "文笔", "prose";
});

impl CorrectionKind {
    /// The kind that a model's or an author's word names.
    pub fn named(word: &str) -> Option<Self> {
        WORDS.correction_kinds.within(word)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Correction {
    pub chapter: ChapterNumber,
    pub kind: CorrectionKind,
    /// The 对象 cell; empty when there is none.
    pub subject: String,
    pub description: String,
    pub remedy: String,
}

const SCHEMA: Schema = Schema {
    title: "修正记录",
    words: || &WORDS.corrections,
    columns: &[Chapter, Kind, Subject, Content, Remedy],
    chapter_columns: &[Chapter],
    accepts: |columns| columns.contains(&Content) && (columns.contains(&Kind) || columns.contains(&Chapter)),
    settle: |_, _| {},
};

fn read(entry: &Entry<'_>, faults: &mut Vec<Phrase>) -> Option<Correction> {
    let [chapter_text, kind_text, description] = [Chapter, Kind, Content].map(|column| entry.text(column));
    let chapter = chapter_ref::range(&chapter_text).map(|range| range.last());
    let by_heading = || entry.block.headings.iter().find_map(|heading| WORDS.correction_kinds.within(heading));
    let kind = WORDS.correction_kinds.within(&kind_text).or_else(by_heading);
    if chapter.is_none() {
        faults.push(phrase!("看不出来源章“{chapter_text}”是第几章", "“{chapter_text}” names no chapter"));
    }
    if kind.is_none() {
        faults.push(phrase!(
            "认不出问题类型“{kind_text}”；可以写剧情逻辑、人物一致性、设定冲突或文笔",
            "The kind “{kind_text}” is not understood; write 剧情逻辑, 人物一致性, 设定冲突 or 文笔"
        ));
    }
    if description.is_empty() {
        faults.push(phrase!("这条修正没有问题描述", "This correction has no description"));
        return None;
    }
    let subject = Some(markup::plain(&entry.text(Subject))).filter(|subject| !markup::is_blank(subject));
    let remedy = entry.text(Remedy);
    Some(Correction { chapter: chapter?, kind: kind?, subject: subject.unwrap_or_default(), description, remedy })
}

fn cells(correction: &Correction) -> Vec<(Column, String)> {
    vec![
        (Chapter, correction.chapter.to_string()),
        (Kind, WORDS.correction_kinds.label(&correction.kind).to_owned()),
        (Subject, correction.subject.clone()),
        (Content, correction.description.clone()),
        (Remedy, correction.remedy.clone()),
    ]
}

pub fn parse(text: &str) -> Parsed<Correction> {
    SCHEMA.read(text).parse(read).map(|(_, correction)| correction)
}

pub fn append(text: &str, corrections: &[Correction]) -> String {
    let drafts: Vec<NewEntry> = corrections.iter().map(|correction| cells(correction).into()).collect();
    entries::append(&SCHEMA, text, &drafts, |_| true)
}

/// Rewrites the first row that reads as `old`, if there is one.
pub fn update(text: &str, old: &Correction, new: &Correction) -> Option<String> {
    SCHEMA.edit(text, read, |row| row == old, |entry, _| entries::set(&SCHEMA, text, entry, &cells(old), &cells(new)))
}

pub fn remove(text: &str, old: &Correction) -> Option<String> {
    SCHEMA.edit(text, read, |row| row == old, |entry, _| entries::remove(text, entry))
}

pub fn shift(text: &str, to: Renumber<'_>) -> String {
    SCHEMA.shift(text, to)
}

/// Rows match by chapter, subject and description.
pub fn merge(ours: &str, theirs: &str, said: &mut Said) -> Merged {
    let key = |row: &Correction| vec![format!("第{}章 {}{}", row.chapter, row.subject, row.description)];
    SCHEMA.merge((ours, theirs, said), read, key, cells, |old, new| Replacement::Correction { old: old.clone(), new })
}

#[cfg(test)]
mod tests {
    use super::*;

    const LOG: &str =
        "|时间|来源章|问题类型|问题描述|\n|-|-|-|-|\n|周一|第3章|**人设**|称呼写错|\n|周二|不详|文笔|啰嗦|\n";

    #[test]
    fn a_bad_row_is_a_problem_and_edits_keep_it() {
        let Parsed { items, problems } = parse(LOG);
        assert_eq!((items.len(), problems[0].line), (1, 4));
        let new = Correction { subject: "沈照".into(), ..items[0].clone() };
        let updated = update(LOG, &items[0], &new).unwrap();
        assert_eq!(parse(&updated).items, std::slice::from_ref(&new));
        assert!(["周一", "**人设**", "啰嗦"].iter().all(|kept| updated.contains(kept)));
        assert_eq!(parse(&remove(&updated, &new).unwrap()).items, []);
    }

    #[test]
    fn merging_twice_changes_nothing() {
        let merged = merge("", LOG, &mut Said::default());
        assert_eq!((parse(&merged.text).items, merged.problems.len()), (parse(LOG).items, 1));
        assert!(merged.text.contains("周一"));
        assert_eq!(merge(&merged.text, LOG, &mut Said::default()).text, merged.text);
    }
}
