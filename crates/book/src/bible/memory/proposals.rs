//! Proposed merges of people, things and threads, and what the author does about them.

use fumai_story::documents::threads;
use fumai_story::memory::{self, MergeProposal, Remembered};
use fumai_story::replay::Moment;

use super::census::take_census;
use super::error::MemoryError;
use super::memory_file;
use crate::prelude::*;

impl Book {
    pub fn merge_proposals(&self) -> Result<Vec<MergeProposal>> {
        let book = self.snapshot()?;
        let census = take_census(&book);
        // A file that does not parse is among the book's problems.
        let apart = memory_file(&book).unwrap_or_default().apart;
        let mut all = memory::proposed_entities(&census.cast, &census.roll, &book.facts());
        all.extend(memory::proposed_threads(&book.threads(Moment::END)));
        all.retain(|proposal| !apart.iter().any(|pair| pair.iter().all(|name| proposal.names(name))));
        Ok(all)
    }

    /// The two are not proposed again.
    pub fn keep_apart(&self, name: String, other: String) -> Result<()> {
        let mut tx = self.transaction()?;
        let label = phrase!("“{name}”和“{other}”不是一回事", "Keep \"{name}\" and \"{other}\" apart");
        tx.revise_json(layout::fixed(layout::MEMORY), |own: &mut Remembered| own.apart.push([name, other]))?;
        tx.commit(CauseKind::Edit, label)
    }

    /// All that has happened to thread `id` happens to `into`, and its row goes.
    pub fn merge_threads(&self, id: &str, into: &str) -> Result<()> {
        let mut tx = self.transaction()?;
        let rows = tx.thread_rows();
        let row = |id: &str| rows.iter().find(|row| row.id == id).cloned().ok_or(MemoryError::NoSuchThread(id.into()));
        let (merged, mut keeper) = (row(id)?, row(into)?);
        if id == into {
            return Err(MemoryError::AlreadyOne(keeper.content).into());
        }
        let touched = tx.thread_events().iter().filter(|event| event.thread == id).map(|event| event.chapter).collect();
        for chapter in BTreeSet::into_iter(touched) {
            tx.amend_readings(chapter, |_, reading| {
                let own = reading.ops.iter_mut().filter(|op| op.thread_event().is_some_and(|(thread, _)| thread == id));
                own.for_each(|op| op.subject = Some(into.to_owned()));
            })?;
        }
        keeper.absorb(merged);
        tx.revise(layout::fixed(layout::THREADS), |table| {
            let table = threads::update(table, &keeper).and_then(|table| threads::remove(&table, id));
            Ok(table.ok_or(MemoryError::NoSuchThread(id.into()))?)
        })?;
        tx.commit(CauseKind::Edit, phrase!("把伏笔 {id} 并入 {into}", "Merge thread {id} into {into}"))
    }
}
