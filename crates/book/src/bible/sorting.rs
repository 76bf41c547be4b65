//! Sorting out threads, many at once. The table's cells are events, so each change is dated to outlast the records'.

use fumai_story::documents::threads::{self, ThreadRow, ThreadStatus};
use fumai_story::replay::{Moment, Thread, ThreadEvent, check_row, threads_at};
use fumai_text::chapter_ref;

use super::boards::being_written;
use super::tables::check_chapters;
use super::{BibleError, required};
use crate::prelude::*;
use crate::storage::layout::THREADS;

#[derive(Debug, Clone, PartialEq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ThreadChange {
    /// Where a planned thread is to be planted.
    Plan {
        chapter: ChapterNumber,
    },
    Retarget {
        target: String,
    },
    /// With no chapter, in the last one before that being written, so that its brief is rid of them.
    Resolve {
        chapter: Option<ChapterNumber>,
    },
    Abandon,
    Reopen,
}

impl ThreadChange {
    fn label(&self, count: usize) -> Phrase {
        let threads = match count {
            1 => phrase!("1 条伏笔", "1 thread"),
            _ => phrase!("{count} 条伏笔", "{count} threads"),
        };
        match self {
            Self::Plan { .. } => phrase!("安排 {threads}", "Plan {threads}"; threads),
            Self::Retarget { .. } => phrase!("改期 {threads}", "Retarget {threads}"; threads),
            Self::Resolve { .. } => phrase!("回收 {threads}", "Resolve {threads}"; threads),
            Self::Abandon => phrase!("废弃 {threads}", "Abandon {threads}"; threads),
            Self::Reopen => phrase!("重开 {threads}", "Reopen {threads}"; threads),
        }
    }

    /// The row after the change; as it was, if the change is not for a thread of this status.
    fn apply(
        &self,
        old: &ThreadRow,
        thread: &Thread,
        events: &[ThreadEvent],
        current: ChapterNumber,
    ) -> Result<ThreadRow> {
        let is_open = thread.status.is_open();
        let is_planned = thread.status == ThreadStatus::Planned;
        let mut row = old.clone();
        let by_now = current.minus(1).max(ChapterNumber(1));
        let end = |row: ThreadRow, status, chapter: Option<ChapterNumber>| {
            let latest = thread.last_touched.unwrap_or_default();
            let chapter = chapter.unwrap_or(by_now.max(latest));
            ThreadRow { status, ended_chapter: Some(chapter), planted_chapter: thread.planted_chapter, ..row }
        };
        match self {
            Self::Plan { chapter } if is_planned => row.planted_chapter = Some(*chapter),
            Self::Retarget { target } if is_open || is_planned => {
                row.target_text = required(target, phrase!("计划回收章", "The target"))?;
                row.target = chapter_ref::range(&row.target_text);
            }
            Self::Resolve { chapter } if is_open => row = end(row, ThreadStatus::Resolved, *chapter),
            Self::Abandon if is_open => row = end(row, ThreadStatus::Abandoned, None),
            // Never planted, it ends in no chapter.
            Self::Abandon if is_planned => row.status = ThreadStatus::Abandoned,
            Self::Reopen if !is_open && !is_planned => {
                reopen(&mut row, events, by_now);
                // Its new advance may lie in a chapter that is yet to be written.
                return Ok(row);
            }
            _ => {}
        }
        check_row(Some(old), &row, events, current)?;
        Ok(row)
    }
}

fn reopen(row: &mut ThreadRow, events: &[ThreadEvent], by_now: ChapterNumber) {
    let lies_ahead = row.ended_chapter.take().is_none() && row.planted_chapter > Some(by_now);
    row.status = if lies_ahead { ThreadStatus::Planned } else { ThreadStatus::Planted };
    // A record's ending stands, and only a later advance takes the thread up again.
    let replayed = threads_at(std::slice::from_ref(row), events, Moment::END);
    if let Some(ended) = replayed.first().and_then(|thread| thread.ended_chapter) {
        row.status = ThreadStatus::Advanced;
        row.advanced_chapters.push(by_now.max(ended.plus(1)));
    }
}

impl Book {
    /// One change for them all. Threads that it is not for, such as ended ones to resolve, are left; returns how many it changed.
    pub fn change_threads(&self, ids: &[String], change: &ThreadChange) -> Result<u32> {
        check_chapters(match change {
            ThreadChange::Plan { chapter } => Some(*chapter),
            ThreadChange::Resolve { chapter } => *chapter,
            _ => None,
        })?;
        let mut tx = self.transaction()?;
        let rows = tx.thread_rows();
        let mut events = tx.thread_events().to_vec();
        let current = being_written(&tx);
        let replayed = threads_at(&rows, &events, Moment::END);
        events.sort_by(|a, b| a.thread.cmp(&b.thread));
        let mut wanted = ids.iter().collect::<HashSet<_>>();
        let mut changed = Vec::new();
        for (row, thread) in rows.iter().zip(&replayed).filter(|(row, _)| wanted.remove(&row.id)) {
            let own = events.partition_point(|event| event.thread < row.id)
                ..events.partition_point(|event| event.thread <= row.id);
            changed.extend(Some(change.apply(row, thread, &events[own], current)?).filter(|new| new != row));
        }
        let missing = |id: &str| BibleError::Missing(phrase!("伏笔 {id}", "Thread {id}")).into();
        if let Some(id) = wanted.into_iter().min() {
            return Err(missing(id));
        }
        if let Some(first) = changed.first() {
            tx.revise(layout::fixed(THREADS), |text| {
                threads::update_all(text, &changed).ok_or_else(|| missing(&first.id))
            })?;
            tx.commit(CauseKind::Edit, change.label(changed.len()))?;
        }
        Ok(changed.len() as u32)
    }
}
