//! Changing threads.

use std::collections::{HashMap, HashSet};

use fumai_text::chapter_ref::Renumber;
use fumai_text::likeness::Pairs;
use fumai_text::{ChapterNumber, markup, source};

use super::read::{self, SCHEMA};
use super::{ThreadRow, ThreadStatus};
use crate::documents::entries::{self, Block, Cells, Entry, NewEntry};
use crate::documents::merge::merge_apart;
use crate::documents::revision::Replacement;
use crate::documents::words::{Column, WORDS};
use crate::documents::{Clash, Merged, Said};

/// A comment that keeps a deleted row's id, so that no new thread reuses it and inherits its records.
const RETIRED: (&str, &str) = ("<!-- 已停用的编号：", " -->");

/// Ids that no thread has had, in the style of the highest so far.
pub struct FreshIds {
    prefix: String,
    width: usize,
    last: u64,
}

impl FreshIds {
    /// `elsewhere` holds ids that the table may not show, such as those in records.
    pub fn new<'a>(text: &str, elsewhere: impl IntoIterator<Item = &'a str>) -> Self {
        let mut ids = Self { prefix: "V".to_owned(), width: 1, last: 0 };
        SCHEMA.read(text).entries.iter().filter_map(read::stated_id).for_each(|id| ids.pass(&id));
        retired(text).for_each(|id| ids.pass(id));
        elsewhere.into_iter().for_each(|id| ids.pass(id));
        ids
    }

    fn pass(&mut self, id: &str) {
        let (prefix, digits) = id.split_at(id.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        if let Some(number) = digits.parse::<u32>().ok().map(u64::from).filter(|&number| number > self.last) {
            self.last = number;
            if prefix.starts_with(|c: char| c.is_ascii_alphabetic()) {
                (self.prefix, self.width) = (prefix.to_owned(), if digits.starts_with('0') { digits.len() } else { 1 });
            }
        }
    }

    pub fn take(&mut self) -> String {
        self.last += 1;
        format!("{}{:0width$}", self.prefix, self.last, width = self.width)
    }
}

fn retired(text: &str) -> impl Iterator<Item = &str> {
    source::lines(text).filter_map(|line| line.text.trim().strip_prefix(RETIRED.0)?.strip_suffix(RETIRED.1))
}

fn cells(row: &ThreadRow) -> Vec<(Column, String)> {
    let list = |chapters: &[ChapterNumber]| chapters.iter().map(ToString::to_string).collect::<Vec<_>>().join("、");
    vec![
        (Column::Id, row.id.clone()),
        (Column::Content, row.content.clone()),
        (Column::Tier, WORDS.tiers.label(&row.tier).to_owned()),
        (Column::Planted, list(row.planted_chapter.as_slice())),
        (Column::Target, row.target_text.clone()),
        (Column::Status, WORDS.statuses.label(&row.status).to_owned()),
        (Column::Ended, list(row.ended_chapter.as_slice())),
        (Column::Advanced, list(&row.advanced_chapters)),
    ]
}

fn takes_new_rows(block: &Block<'_>) -> bool {
    let status = read::status_by_heading(&block.headings);
    block.position(Column::Content).is_some() && status.is_none_or(ThreadStatus::is_open)
}

pub fn append(text: &str, rows: &[ThreadRow]) -> String {
    let drafts: Vec<NewEntry> = rows.iter().map(|row| cells(row).into()).collect();
    entries::append(&SCHEMA, text, &drafts, takes_new_rows)
}

/// Each row comes with the text of its note.
pub fn append_noted(text: &str, rows: &[(ThreadRow, String)]) -> String {
    let draft = |(row, note): &(ThreadRow, String)| [cells(row), vec![(Column::Note, note.clone())]].concat().into();
    entries::append(&SCHEMA, text, &rows.iter().map(draft).collect::<Vec<NewEntry>>(), takes_new_rows)
}

/// Rewrites the row that has `row.id`, if there is one.
pub fn update(text: &str, row: &ThreadRow) -> Option<String> {
    update_all(text, std::slice::from_ref(row))
}

/// Rewrites the rows that have these ids, if all are there.
pub fn update_all(text: &str, rows: &[ThreadRow]) -> Option<String> {
    set_all(text, &rows.iter().map(|row| (row.id.clone(), cells(row))).collect::<Vec<_>>())
}

/// Writes some cells of each row, by its id. The table is read again only after it gains a column.
pub(crate) fn set_all(text: &str, edits: &[(String, Cells)]) -> Option<String> {
    let list = SCHEMA.read(text);
    let found: HashMap<_, _> = read::rows(&list).items.into_iter().map(|item| (item.1.id.clone(), item)).collect();
    let mut splice = source::Splice::new(text);
    for (at, (id, changed)) in edits.iter().enumerate() {
        let (entry, old) = found.get(id)?;
        let mut new = NewEntry::from(cells(old));
        changed.iter().for_each(|(column, text)| new.put(*column, text));
        new.known.sort();
        let (written, new) = (written(entry, old, &new.known), new.known);
        if entries::widens(entry, &written, &new) {
            let (text, done) =
                if at == 0 { (entries::set(&SCHEMA, text, entry, &written, &new), 1) } else { (splice.finish(), at) };
            return set_all(&text, &edits[done..]);
        }
        entries::set_cells(&SCHEMA, &mut splice, entry, &written, &new);
    }
    Some(splice.finish())
}

/// The cells of `old` that the file really holds. Cells missing from this list are written even if they are unchanged.
fn written(entry: &Entry<'_>, old: &ThreadRow, new: &Cells) -> Cells {
    let mut written = cells(old);
    let changes = |column| written.iter().any(|cell| cell.0 == column && !new.contains(cell));
    let (has_new_content, has_new_status) = (changes(Column::Content), changes(Column::Status));
    if has_new_content && read::stated_id(entry).is_none() {
        // An id that came from the content must be written down before the content changes.
        written.retain(|(column, _)| *column != Column::Id);
    }
    if has_new_status {
        // The old status cell may have held the chapter too.
        written
            .retain(|(column, _)| !matches!(column, Column::Ended | Column::Advanced) || entry.cell(*column).is_some());
    }
    written
}

pub fn remove(text: &str, id: &str) -> Option<String> {
    let list = SCHEMA.read(text);
    let (entry, _) = read::rows(&list).items.into_iter().find(|(_, row)| row.id == id)?;
    Some(source::append(&entries::remove(text, entry), &format!("{}{id}{}", RETIRED.0, RETIRED.1)))
}

pub fn shift(text: &str, to: Renumber<'_>) -> String {
    let shifted = SCHEMA.shift(text, to);
    // Content that names a chapter has changed, and with it any id that came from it.
    let (before, after) = (read::parse(text).items, read::parse(&shifted).items);
    let moved: Vec<_> = before.into_iter().zip(after).filter(|(before, after)| before.id != after.id).collect();
    moved.into_iter().fold(shifted, |text, (before, after)| {
        let list = SCHEMA.read(&text);
        let found = read::rows(&list).items.into_iter().find(|(_, row)| row.id == after.id);
        let id = vec![(Column::Id, before.id), (Column::Content, after.content)];
        found.map_or_else(|| text.clone(), |(entry, _)| entries::set(&SCHEMA, &text, entry, &Vec::new(), &id))
    })
}

/// An imported entry in our columns. A status or tier that came from a heading is written into its cell.
fn draft(entry: &Entry<'_>, row: &ThreadRow) -> NewEntry {
    let mut draft = NewEntry::of(entry);
    draft.put(Column::Id, &row.id);
    draft.put(Column::Content, &row.content);
    let status = entry.text(Column::Status);
    let tier = entry.text(Column::Tier);
    let said = [
        (Column::Status, read::status_in(&status).is_some(), status, WORDS.statuses.label(&row.status)),
        (Column::Tier, WORDS.tiers.within(&tier).is_some(), tier, WORDS.tiers.label(&row.tier)),
    ];
    for (column, _, written, meaning) in said.into_iter().filter(|(_, is_understood, ..)| !is_understood) {
        let remark = if markup::is_blank(&written) { String::new() } else { format!("（{written}）") };
        draft.put(column, &format!("{meaning}{remark}"));
    }
    draft
}

/// The cells that a newer version may change.
fn compared(entry: &Entry<'_>, row: &ThreadRow) -> impl Iterator<Item = (Column, String)> {
    cells(row).into_iter().skip(1).chain([(Column::Note, entry.text(Column::Note))])
}

/// Whether two rows are one thread, with a character or a few words changed.
fn is_reworded(own: &ThreadRow, row: &ThreadRow) -> bool {
    own.planted_chapter == row.planted_chapter && {
        let [ours, theirs] = [own, row].map(|row| Pairs::of(&row.content));
        let (shared, most) = (ours.shared_with(&theirs), ours.count().max(theirs.count()));
        shared > 1 && most - shared <= (most / 4).max(2)
    }
}

/// Rows match by id or, when they have none, by content. Each cell that differs is a clash.
pub fn merge(ours: &str, theirs: &str, said: &mut Said) -> Merged {
    let (own_list, list) = (SCHEMA.read(ours), SCHEMA.read(theirs));
    let (own_rows, imported) = (read::rows(&own_list).items, list.parse(read::row));
    let stated: Vec<_> = list.entries.iter().filter_map(read::stated_id).collect();
    let mut fresh = FreshIds::new(ours, stated.iter().map(String::as_str));
    let unusable: HashSet<String> = retired(ours).map(str::to_owned).collect();
    let by_id: HashMap<_, _> = own_rows.iter().map(|own| (&own.1.id, own)).collect();
    let mut by_content: HashMap<_, _> =
        own_rows.iter().map(|(_, row)| (markup::folded(&row.content), row.id.clone())).collect();
    let offered: HashSet<_> = imported.items.iter().map(|(_, row)| markup::folded(&row.content)).collect();
    let mut unmatched: Vec<_> = own_rows.iter().map(|(_, row)| row).collect();
    unmatched.retain(|row| !offered.contains(&markup::folded(&row.content)) && !stated.contains(&row.id));
    let subject = |id: &str, column| format!("{id}·{}", WORDS.threads.label(&column));
    let content_suffix = subject("", Column::Content);
    let mut merged = Merged { problems: imported.problems, ..Merged::default() };
    let mut drafts = Vec::new();
    let mut seen = HashSet::new();
    for (entry, mut row) in imported.items {
        // A repeated id or a bare serial number does not identify a row, so such rows match by content.
        let id = read::stated_id(entry).filter(|id| seen.insert(id.clone()) && !unusable.contains(id));
        let id = id.filter(|id| !id.bytes().all(|byte| byte.is_ascii_digit()) || !by_id.contains_key(id));
        let content = markup::folded(&row.content);
        row.id = (id.or_else(|| by_content.get(&content).cloned()))
            .or_else(|| said.subjects_of(&row.content).find_map(|it| Some(it.strip_suffix(&content_suffix)?.into())))
            .or_else(|| Some(unmatched.remove(unmatched.iter().position(|own| is_reworded(own, &row))?).id.clone()))
            .unwrap_or_else(|| fresh.take());
        let changed: Cells =
            compared(entry, &row).filter(|(column, text)| !said.repeats(&subject(&row.id, *column), text)).collect();
        if let Some((own_entry, own)) = by_id.get(&row.id) {
            for (column, ours) in compared(own_entry, own) {
                let subject = subject(&row.id, column);
                let Some((_, theirs)) = changed.iter().find(|new| new.0 == column && new.1 != ours) else { continue };
                if column != Column::Note || !theirs.is_empty() || said.gave(&subject, &ours) == Some(true) {
                    let replacement = Replacement::Thread { id: row.id.clone(), column, text: theirs.clone() };
                    merged.clashes.push(Clash { subject, ours, theirs: theirs.clone(), replacement });
                }
            }
        } else if !changed.is_empty() && !by_content.values().any(|added| *added == row.id) {
            if unusable.contains(&row.id) {
                row.id = fresh.take();
            }
            drafts.push(draft(entry, &row));
            by_content.insert(content, row.id);
            merged.added += 1;
        }
    }
    merged.text = merge_apart(&entries::append(&SCHEMA, ours, &drafts, takes_new_rows), &list.remainder());
    merged
}
