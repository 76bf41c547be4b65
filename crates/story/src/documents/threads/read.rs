//! Reading threads.

use std::collections::HashMap;

use fumai_text::{Phrase, chapter_ref, markup, phrase};

use super::{ThreadRow, ThreadStatus, Tier};
use crate::documents::Parsed;
use crate::documents::entries::{ColumnLabel, Entry, EntryList, Schema};
use crate::documents::words::Column::{self, Advanced, Content, Ended, Id, Note, Payoff, Planted, Status, Target};
use crate::documents::words::WORDS;

pub(super) const SCHEMA: Schema = Schema {
    title: "伏笔",
    words: || &WORDS.threads,
    columns: &[Id, Content, Column::Tier, Planted, Target, Status, Ended, Note],
    chapter_columns: &[Planted, Target, Ended, Advanced, Status],
    accepts: |columns| columns.iter().any(|column| matches!(column, Id | Content)) && columns.len() > 1,
    settle,
};

/// Decides what 回收章 means: the actual chapter if a planned one has its own column or the heading says 已回收, and
/// otherwise the planned one.
fn settle(labels: &mut [ColumnLabel<'_>], headings: &[&str]) {
    let has = |column| labels.iter().any(|label| label.column == Some(column));
    let meaning = match (has(Target), has(Ended)) {
        (true, true) => None,
        (target, false) if target || status_by_heading(headings).is_some_and(ThreadStatus::has_ended) => Some(Ended),
        _ => Some(Target),
    };
    for label in labels.iter_mut().filter(|label| label.column == Some(Payoff)) {
        label.column = meaning;
    }
}

pub(super) fn status_by_heading(headings: &[&str]) -> Option<ThreadStatus> {
    headings.iter().find_map(|heading| WORDS.statuses.within(heading))
}

pub(super) fn status_in(cell: &str) -> Option<ThreadStatus> {
    let marked = |marks: &[char], status| cell.contains(marks).then_some(status);
    (WORDS.statuses.within(cell))
        .or_else(|| marked(&['✅', '✓', '✔', '√', '☑'], ThreadStatus::Resolved))
        .or_else(|| marked(&['❌'], ThreadStatus::Abandoned))
}

/// The entry's own id. In a table with no content column the cell may be the content, so it must be ASCII.
pub(super) fn stated_id(entry: &Entry<'_>) -> Option<String> {
    let id = markup::plain(&entry.text(Id));
    let is_content = entry.block.position(Content).is_none() && !id.is_ascii();
    (!markup::is_blank(&id) && !is_content).then_some(id)
}

/// An id for a row that has none, made from its content so that moving the row does not change it.
pub(super) fn derived_id(content: &str) -> String {
    let hash = blake3::hash(markup::folded(content).as_bytes());
    let letters = hash.as_bytes().iter().take(5).map(|byte| char::from(b'a' + byte % 26));
    std::iter::once('V').chain(letters).collect()
}

fn status(entry: &Entry<'_>, faults: &mut Vec<Phrase>) -> Option<ThreadStatus> {
    let cell = entry.text(Status);
    let status = status_in(&cell).or_else(|| status_by_heading(&entry.block.headings));
    if status.is_none() && !markup::is_blank(&cell) {
        let cell = markup::plain(&cell);
        faults.push(phrase!(
            "认不出状态“{cell}”；可以写待埋、已埋、已推进、已回收或已废弃",
            "The status “{cell}” is not understood; write 待埋, 已埋, 已推进, 已回收 or 已废弃"
        ));
    }
    status
}

fn tier(entry: &Entry<'_>) -> Tier {
    // A book's title may hold any word.
    let headings = entry.block.headings.iter().filter(|heading| !heading.contains('《'));
    let by_heading = || headings.into_iter().find_map(|heading| WORDS.tiers.within(heading));
    WORDS.tiers.within(&entry.text(Column::Tier)).or_else(by_heading).unwrap_or_default()
}

pub(super) fn row(entry: &Entry<'_>, faults: &mut Vec<Phrase>) -> Option<ThreadRow> {
    let content = [Content, Id].into_iter().map(|column| entry.text(column)).find(|text| !markup::is_blank(text));
    let Some(content) = content else {
        faults.push(phrase!("这条伏笔没有内容", "This thread has no content"));
        return None;
    };
    let target_text = entry.text(Target);
    let ended = chapter_ref::first(&entry.text(Ended));
    let stated = status(entry, faults).or(ended.map(|_| ThreadStatus::Resolved));
    let status = stated.unwrap_or_default();
    // 已回收（第12章） dates the status in its own cell.
    let dated = chapter_ref::first(&entry.text(Status));
    let advanced = chapter_ref::ranges(&entry.text(Advanced)).into_iter().map(|range| range.last());
    Some(ThreadRow {
        id: stated_id(entry).unwrap_or_else(|| derived_id(&content)),
        content,
        tier: tier(entry),
        status,
        planted_chapter: chapter_ref::first(&entry.text(Planted)),
        target: chapter_ref::range(&target_text),
        target_text,
        advanced_chapters: advanced.chain(dated.filter(|_| status == ThreadStatus::Advanced)).collect(),
        ended_chapter: ended.or(dated).filter(|_| status.has_ended()),
    })
}

/// Of rows with the same id, only the first.
pub(super) fn rows<'s, 'a>(list: &'s EntryList<'a>) -> Parsed<(&'s Entry<'a>, ThreadRow)> {
    let mut lines = HashMap::new();
    list.parse(|entry, faults| {
        let row = row(entry, faults)?;
        let first = *lines.entry(row.id.clone()).or_insert(entry.line);
        if first != entry.line {
            let name = stated_id(entry).unwrap_or(row.content);
            faults.push(phrase!(
                "伏笔“{name}”在第{first}行已经有了，这一条没有读入",
                "Thread “{name}” is on line {first} already, so this one was not read"
            ));
            return None;
        }
        Some(row)
    })
}

pub fn parse(text: &str) -> Parsed<ThreadRow> {
    rows(&SCHEMA.read(text)).map(|(_, row)| row)
}
