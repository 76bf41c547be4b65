//! Threads marked in the text. The table takes each mark at once, since the chapter's record may be far off or long written.

use fumai_story::documents::threads::{self, ThreadRow, ThreadStatus, Tier};
use fumai_story::reading::{Observation, Op};
use fumai_story::record::Annotations;
use fumai_story::replay::{Moment, Thread, check_mark};
use fumai_story::review::{Decision, ThreadMark};

use super::error::ReviewError;
use super::view::Places;
use crate::bible::add_thread;
use crate::manuscript::Page;
use crate::prelude::*;

#[derive(Debug, Clone, PartialEq, Deserialize, Type)]
pub struct NewThread {
    pub name: String,
    pub tier: Tier,
    /// As in the table: `38`, `第20-30章`, `第二卷末`, or nothing.
    pub target: String,
    pub quote: String,
}

impl Book {
    /// Returns the new thread's id.
    pub fn plant_thread(&self, chapter: ChapterNumber, new: NewThread) -> Result<String> {
        let mut tx = self.transaction()?;
        let page = Page::read(&tx, chapter)?;
        Places::of(&page).first(&new.quote).ok_or(ReviewError::PassageNotFound(chapter))?;
        let row = ThreadRow {
            content: new.name.trim().to_owned(),
            tier: new.tier,
            planted_chapter: Some(chapter),
            target_text: new.target.trim().to_owned(),
            ..ThreadRow::default()
        };
        let row = add_thread(&mut tx, &row)?;
        let id = &row.id;
        let mark = ThreadMark { thread: row.id.clone(), status: row.status, quote: new.quote };
        tx.annotate(chapter, |annotations| annotations.decide(Decision::Thread { mark }, page.ending()))?;
        tx.commit(CauseKind::Review, phrase!("埋下伏笔 {id}", "Plant thread {id}"))?;
        Ok(row.id)
    }
}

/// What the author says that a chapter does to threads.
pub(super) struct ThreadMarks(Vec<(String, ThreadStatus)>);

impl ThreadMarks {
    pub fn of(annotations: &Annotations) -> Self {
        Self::among(annotations.marks.ops.iter().filter(|op| !annotations.struck.contains(&op.id())))
    }

    pub fn among<'a>(ops: impl Iterator<Item = &'a Op>) -> Self {
        Self(ops.filter_map(Op::thread_event).collect())
    }

    pub fn without(&self, others: &Self) -> Self {
        Self(self.0.iter().filter(|mark| !others.0.contains(mark)).cloned().collect())
    }

    fn on<'a>(&'a self, row: &'a Thread) -> impl Iterator<Item = ThreadStatus> + 'a {
        self.0.iter().filter(|(id, _)| *id == row.id).map(|(_, status)| *status)
    }
}

/// Takes out of the table the marks among `before` that the chapter no longer has.
pub(super) fn retract_thread_marks(tx: &mut Transaction, chapter: ChapterNumber, before: &ThreadMarks) -> Result<()> {
    let gone = before.without(&ThreadMarks::of(&tx.annotations(chapter)?));
    revise_marked(tx, &gone, |row, _, status| retract(row, status, chapter))
}

/// Puts in the table the marks that the chapter has gained since `before`.
pub(super) fn enter_thread_marks(tx: &mut Transaction, chapter: ChapterNumber, before: &ThreadMarks) -> Result<()> {
    let new = ThreadMarks::of(&tx.annotations(chapter)?).without(before);
    check_thread_marks(tx, chapter, &new)?;
    revise_marked(tx, &new, |row, thread, status| enter(row, thread, status, chapter))
}

/// Refuses a mark on a thread that is not planted yet, or has ended.
pub(super) fn check_thread_marks(book: &Snapshot, chapter: ChapterNumber, marks: &ThreadMarks) -> Result<()> {
    if marks.0.is_empty() {
        return Ok(());
    }
    let rows = book.thread_rows();
    let mut events = book.thread_events().to_vec();
    // The author overrules what a reading says of this chapter, but may build on its planting.
    events.retain(|event| event.chapter != chapter || event.status == ThreadStatus::Planted);
    marks.0.iter().try_for_each(|(id, status)| match rows.iter().find(|row| row.id == *id) {
        Some(row) => check_mark(row, &events, *status, chapter),
        None => Ok(()),
    })
}

fn revise_marked(
    tx: &mut Transaction,
    marks: &ThreadMarks,
    change: impl Fn(&mut ThreadRow, &Thread, ThreadStatus),
) -> Result<()> {
    if marks.0.is_empty() {
        return Ok(());
    }
    let rows = tx.thread_rows();
    let replayed = tx.threads(Moment::END);
    let changed = rows.iter().zip(&replayed).filter_map(|(old, thread)| {
        let mut row = old.clone();
        marks.on(thread).for_each(|status| change(&mut row, thread, status));
        (row != *old).then_some(row)
    });
    let changed: Vec<_> = changed.collect();
    if changed.is_empty() {
        return Ok(());
    }
    tx.revise(layout::fixed(layout::THREADS), |table| {
        Ok(threads::update_all(table, &changed).unwrap_or_else(|| table.to_owned()))
    })
}

fn enter(row: &mut ThreadRow, thread: &Thread, status: ThreadStatus, chapter: ChapterNumber) {
    if row.status == ThreadStatus::Planned {
        let planted = thread.planted_chapter.filter(|_| thread.status != ThreadStatus::Planned);
        (row.status, row.planted_chapter) = (ThreadStatus::Planted, planted.or(Some(chapter)));
    }
    match status {
        ThreadStatus::Planned => {}
        ThreadStatus::Planted => {
            row.planted_chapter = Some(row.planted_chapter.map_or(chapter, |own| own.min(chapter)))
        }
        ThreadStatus::Advanced => {
            if let Err(place) = row.advanced_chapters.binary_search(&chapter) {
                row.advanced_chapters.insert(place, chapter);
            }
            row.status = row.status.max(status);
        }
        ThreadStatus::Resolved | ThreadStatus::Abandoned => (row.status, row.ended_chapter) = (status, Some(chapter)),
    }
}

/// A planting stays: its row is the author's to delete.
fn retract(row: &mut ThreadRow, status: ThreadStatus, chapter: ChapterNumber) {
    let is_open_again = if status == ThreadStatus::Advanced {
        let was_entered = row.advanced_chapters.contains(&chapter);
        row.advanced_chapters.retain(|other| *other != chapter);
        was_entered && row.status.is_open()
    } else {
        row.status == status && row.ended_chapter.take_if(|ended| *ended == chapter).is_some()
    };
    if is_open_again {
        row.status = if row.advanced_chapters.is_empty() { ThreadStatus::Planted } else { ThreadStatus::Advanced };
    }
}
