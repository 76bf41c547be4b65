//! A reading or the thread table has a thread paid off, or advanced, before it is planted.

use super::context::place_of;
use super::{Context, Slip, SlipRule, Witness};
use crate::documents::threads::{ThreadRow, ThreadStatus};
use crate::prelude::*;
use crate::prose::{Prose, sentence_about};
use crate::replay::ThreadEvent;
use crate::summary::Known;

pub(super) fn find(prose: &Prose, context: &Context) -> Vec<Slip> {
    let known = Known { cast: context.book.cast, threads: context.book.threads };
    let events = context.ops.iter().filter_map(|op| Some((op.thread_event()?, op)));
    let in_reading: Vec<_> =
        events.filter_map(|((name, status), op)| Some((known.thread(&name)?, status, op))).collect();
    let is_planted_here = |row: &ThreadRow| {
        in_reading.iter().any(|(other, status, _)| other.id == row.id && *status == ThreadStatus::Planted)
    };
    let mut slips = Vec::new();
    for &(row, status, op) in &in_reading {
        let planting = Planting::of(row, context);
        let is_payoff = matches!(status, ThreadStatus::Advanced | ThreadStatus::Resolved);
        if is_payoff && !is_planted_here(row) && (planting.later.is_some() || planting.is_unmarked) {
            slips.push(planting.slip(status, place_of(op, &row.content, prose)));
        }
    }
    for row in context.book.threads {
        let Some(status) = in_table(row, context.chapter) else { continue };
        let planting = Planting::of(row, context);
        if planting.later.is_some() {
            let at = sentence_about(prose.text, &row.content).and_then(|sentence| prose.text.find(sentence));
            slips.push(planting.slip(status, prose.sentence_at(at.unwrap_or(0))));
        }
    }
    slips
}

/// What the table says that the chapter does with the thread.
fn in_table(row: &ThreadRow, chapter: ChapterNumber) -> Option<ThreadStatus> {
    let ending = row.ended_chapter.or(row.target.map(|target| target.last()));
    if row.status == ThreadStatus::Resolved && ending == Some(chapter) {
        return Some(ThreadStatus::Resolved);
    }
    row.advanced_chapters.contains(&chapter).then_some(ThreadStatus::Advanced)
}

/// What is known of where a thread is planted, seen from the chapter that is checked.
struct Planting<'a> {
    row: &'a ThreadRow,
    recorded: Option<&'a ThreadEvent>,
    /// The chapter that plants it, if that is still to come.
    later: Option<ChapterNumber>,
    /// A plan that nobody marked as carried out is worth one reminder, in the first chapter that relies on it.
    is_unmarked: bool,
}

impl<'a> Planting<'a> {
    fn of(row: &'a ThreadRow, context: &'a Context) -> Self {
        let events = context.book.thread_events.get(row.id.as_str()).map_or(&[][..], Vec::as_slice);
        let recorded = events.iter().copied().find(|event| event.status == ThreadStatus::Planted);
        let is_planned = row.status == ThreadStatus::Planned;
        // A mere plan gives way to a record.
        let tabled = row.planted_chapter.filter(|_| !is_planned || recorded.is_none());
        let earliest = recorded.map(|event| event.chapter).into_iter().chain(tabled).min();
        let later = earliest.filter(|chapter| *chapter > context.chapter);
        let is_first_use = events.iter().all(|event| event.chapter >= context.chapter);
        Self { row, recorded, later, is_unmarked: is_planned && recorded.is_none() && is_first_use }
    }

    fn slip(&self, status: ThreadStatus, bytes: Range<usize>) -> Slip {
        let ThreadRow { id, content, .. } = self.row;
        let done = match status {
            ThreadStatus::Resolved => phrase!("回收", "paid off"),
            _ => phrase!("推进", "advanced"),
        };
        let message = match self.later {
            Some(chapter) => phrase!(
                "伏笔“{content}”到第{chapter}章才埋下，这里却已经{done}了",
                "The thread \"{content}\" is {done} here, but not planted until chapter {chapter}"; done
            ),
            None => phrase!(
                "伏笔“{content}”还没有埋下，这里却已经{done}了",
                "The thread \"{content}\" is {done} here, but has not been planted"; done
            ),
        };
        let against = match self.recorded.filter(|event| !event.planting.is_empty()) {
            Some(event) => Witness { chapter: Some(event.chapter), quote: event.planting.clone() },
            None => Witness { chapter: None, quote: format!("{id} {content}") },
        };
        Slip { rule: SlipRule::EarlyPayoff, subject: id.clone(), message, bytes, against: Some(against) }
    }
}
