//! The rows of the three tables: threads, corrections and storylines.

use fumai_story::documents::corrections::{self, Correction};
use fumai_story::documents::storylines::{self, Storyline};
use fumai_story::documents::threads::{self, FreshIds, ThreadRow};
use fumai_story::replay::check_row;
use fumai_text::chapter_ref;

use super::boards::being_written;
use super::{BibleError, required};
use crate::prelude::*;
use crate::storage::index::ReadingEntry;
use crate::storage::layout::{CORRECTIONS, STORYLINES, THREADS};

pub(super) fn check_chapters(chapters: impl IntoIterator<Item = ChapterNumber>) -> Result<()> {
    let is_past_limit = chapters.into_iter().any(|chapter| chapter > ChapterNumber::MAX);
    if is_past_limit { Err(BibleError::BadChapters.into()) } else { Ok(()) }
}

fn row_missing(file: &str) -> Fault {
    BibleError::Missing(phrase!("{file} 里的这一条", "This row of {file}")).into()
}

fn check_correction(correction: &Correction) -> Result<()> {
    required(&correction.description, phrase!("问题描述", "The description"))?;
    check_chapters([correction.chapter])
}

fn check_storyline(line: &Storyline) -> Result<()> {
    required(&line.name, phrase!("故事线的名称", "A storyline's name"))?;
    if line.convergence.iter().any(|range| range.first() > range.last()) {
        return Err(BibleError::BadChapters.into());
    }
    check_chapters(line.convergence.iter().map(|range| range.last()))
}

/// The row with its target read, if it can stand in the table.
fn checked_thread(book: &Snapshot, row: &ThreadRow) -> Result<ThreadRow> {
    required(&row.content, phrase!("伏笔的内容", "A thread's content"))?;
    check_chapters(row.advanced_chapters.iter().copied().chain(row.planted_chapter).chain(row.ended_chapter))?;
    let row = ThreadRow { target: chapter_ref::range(&row.target_text), ..row.clone() };
    let rows = book.thread_rows();
    let old = rows.iter().find(|old| old.id == row.id);
    check_row(old, &row, &book.thread_events(), being_written(book))?;
    Ok(row)
}

pub(crate) fn add_thread(tx: &mut Transaction, row: &ThreadRow) -> Result<ThreadRow> {
    let mut row = checked_thread(tx, &ThreadRow { id: String::new(), ..row.clone() })?;
    let events = tx.thread_events();
    tx.revise(layout::fixed(THREADS), |text| {
        row.id = FreshIds::new(text, events.iter().map(|event| event.thread.as_str())).take();
        Ok(threads::append(text, std::slice::from_ref(&row)))
    })?;
    Ok(row)
}

impl Book {
    /// Rewrites a table. `change` gives nothing when the row that it wants is not there.
    fn change_row(&self, file: &'static str, label: Phrase, change: impl FnOnce(&str) -> Option<String>) -> Result<()> {
        let mut tx = self.transaction()?;
        tx.revise(layout::fixed(file), |text| change(text).ok_or_else(|| row_missing(file)))?;
        tx.commit(CauseKind::Edit, label)
    }

    /// Gives the row an id that no thread has had.
    pub fn add_thread(&self, row: &ThreadRow) -> Result<ThreadRow> {
        let mut tx = self.transaction()?;
        let row = add_thread(&mut tx, row)?;
        let id = &row.id;
        tx.commit(CauseKind::Edit, phrase!("添加伏笔 {id}", "Add thread {id}"))?;
        Ok(row)
    }

    pub fn update_thread(&self, row: &ThreadRow) -> Result<()> {
        let mut tx = self.transaction()?;
        let row = checked_thread(&tx, row)?;
        let id = &row.id;
        tx.revise(layout::fixed(THREADS), |text| threads::update(text, &row).ok_or_else(|| row_missing(THREADS)))?;
        tx.commit(CauseKind::Edit, phrase!("修改伏笔 {id}", "Edit thread {id}"))
    }

    pub fn remove_thread(&self, id: &str) -> Result<()> {
        self.change_row(THREADS, phrase!("删除伏笔 {id}", "Delete thread {id}"), |text| threads::remove(text, id))
    }

    pub fn corrections(&self) -> Result<Vec<Correction>> {
        Ok(self.snapshot()?.corrections(ChapterRange::ALL))
    }

    pub fn add_correction(&self, correction: &Correction) -> Result<()> {
        check_correction(correction)?;
        let append = |text: &str| Some(corrections::append(text, std::slice::from_ref(correction)));
        self.change_row(CORRECTIONS, phrase!("添加修正记录", "Add a correction"), append)
    }

    pub fn update_correction(&self, old: &Correction, new: &Correction) -> Result<()> {
        check_correction(new)?;
        self.change_row(CORRECTIONS, phrase!("修改修正记录", "Edit a correction"), |text| {
            corrections::update(text, old, new)
        })
    }

    pub fn remove_correction(&self, old: &Correction) -> Result<()> {
        self.change_row(CORRECTIONS, phrase!("删除修正记录", "Delete a correction"), |text| {
            corrections::remove(text, old)
        })
    }

    pub fn storylines(&self) -> Result<Vec<Storyline>> {
        Ok(self.snapshot()?.storylines().to_vec())
    }

    /// Gives the line an id that neither the table nor a reading has.
    pub fn add_storyline(&self, line: &Storyline) -> Result<Storyline> {
        check_storyline(line)?;
        let mut tx = self.transaction()?;
        let readings = tx.index().rows::<ReadingEntry>(..);
        let mut taken: Vec<_> = readings.map(|own| own.pulse.storyline_id.clone()).collect();
        taken.extend(tx.storylines().iter().map(|line| line.id.clone()));
        let id = (1..).map(|number| format!("L{number}")).find(|id| !taken.contains(id)).unwrap_or_default();
        let line = Storyline { id, ..line.clone() };
        tx.revise(layout::fixed(STORYLINES), |text| Ok(storylines::append(text, &line)))?;
        tx.commit(CauseKind::Edit, phrase!("添加故事线", "Add a storyline"))?;
        Ok(line)
    }

    pub fn update_storyline(&self, line: &Storyline) -> Result<()> {
        check_storyline(line)?;
        self.change_row(STORYLINES, phrase!("修改故事线", "Edit a storyline"), |text| {
            storylines::update(text, line)
        })
    }

    pub fn remove_storyline(&self, id: &str) -> Result<()> {
        self.change_row(STORYLINES, phrase!("删除故事线", "Delete a storyline"), |text| {
            storylines::remove(text, id)
        })
    }
}
