//! A thread is planted, then advanced, then ended. What the author says of one must fit that order.

use super::{Moment, Thread, ThreadEvent, thread_event_label, threads_at};
use crate::documents::threads::{ThreadRow, ThreadStatus};
use crate::prelude::*;

faults! {
    #[derive(PartialEq)]
    enum Disorder<'a> {
        TargetTooEarly(name: &'a str, planted: ChapterNumber, target: ChapterNumber) => "target_too_early",
            phrase!(
                "伏笔“{name}”埋在第{planted}章，不能计划在第{target}章回收",
                "\"{name}\" is planted in chapter {planted}, so it cannot be due in chapter {target}"
            ),
            phrase!("计划回收章不能早于埋设章。", "The target cannot come before the planting.");
        NotPlanted(name: &'a str, status: ThreadStatus, chapter: ChapterNumber, planted: Option<ChapterNumber>)
            => "thread_not_planted",
            phrase!(
                "伏笔“{name}”{state}，不能在第{chapter}章{event}",
                "\"{name}\" {state}, so it cannot be {event} in chapter {chapter}";
                event = thread_event_label(status),
                state = match planted {
                    Some(planted) => phrase!("到第{planted}章才埋下", "is not planted until chapter {planted}"),
                    None => phrase!("还没有埋下", "is not planted yet"),
                }
            ),
            phrase!("如果前文已经埋过，先把埋设记在那一章。", "If an earlier chapter plants it, note the planting there first.");
        Unwritten(name: &'a str, status: ThreadStatus, chapter: ChapterNumber) => "thread_chapter_unwritten",
            phrase!(
                "第{chapter}章还没有写，伏笔“{name}”不能在那里{event}",
                "Chapter {chapter} is not written, so \"{name}\" cannot be {event} there";
                event = thread_event_label(status)
            ),
            phrase!("打算到那时回收的，请填在计划回收章里。", "If that is where you mean to resolve it, make it the target.");
        EndsTooEarly(name: &'a str, latest: ChapterNumber) => "ends_too_early",
            phrase!(
                "伏笔“{name}”在第{latest}章还写到过，不能在那之前了结",
                "\"{name}\" still comes up in chapter {latest}, so it cannot end before that"
            ),
            phrase!("请记在第{latest}章或更晚的一章。", "End it in chapter {latest} or a later one.");
        EndedAlready(name: &'a str, status: ThreadStatus, chapter: Option<ChapterNumber>) => "thread_ended",
            phrase!(
                "伏笔“{name}”已经{place}{event}了",
                "\"{name}\" was already {event}{place}";
                event = thread_event_label(status),
                place = chapter.map(|chapter| phrase!("在第{chapter}章", " in chapter {chapter}")).unwrap_or_default()
            ),
            phrase!("要接着写它，先到“伏笔”里把它重开。", "To take it up again, reopen it on the thread board first.");
    }
}

/// Refuses an edit that puts a row's chapters out of order. Faults that `old` already had are allowed, so that an
/// untidy table can still be edited. `current` is the chapter being written.
pub fn check_row(
    old: Option<&ThreadRow>,
    row: &ThreadRow,
    events: &[ThreadEvent],
    current: ChapterNumber,
) -> Result<()> {
    let name = &name_of(row);
    let latest = old.and_then(|old| replayed(old, events).last_touched);
    let written = current.max(latest.unwrap_or_default());
    let known = old.map(|old| disorders(name, old, events, written)).unwrap_or_default();
    let new = disorders(name, row, events, written).into_iter().find(|disorder| !known.contains(disorder));
    new.map_or(Ok(()), |disorder| Err(disorder.into()))
}

/// Refuses to mark `status` in `chapter` where the thread is not open for it. `events` are those of the other chapters.
pub fn check_mark(row: &ThreadRow, events: &[ThreadEvent], status: ThreadStatus, chapter: ChapterNumber) -> Result<()> {
    let name = &name_of(row);
    let thread = replayed(row, events);
    let is_planted = thread.status != ThreadStatus::Planned && thread.planted_chapter <= Some(chapter);
    let is_same_ending = status == thread.status && thread.ended_chapter.is_none_or(|ended| ended == chapter);
    let is_over = thread.status.has_ended()
        && if status.has_ended() { !is_same_ending } else { thread.ended_chapter.is_some_and(|ended| ended < chapter) };
    let disorder = match thread.last_touched {
        _ if status != ThreadStatus::Planted && !is_planted => {
            Disorder::NotPlanted(name, status, chapter, thread.planted_chapter.filter(|planted| *planted > chapter))
        }
        _ if is_over => Disorder::EndedAlready(name, thread.status, thread.ended_chapter),
        Some(latest) if status.has_ended() && latest > chapter => Disorder::EndsTooEarly(name, latest),
        _ => return Ok(()),
    };
    Err(disorder.into())
}

fn replayed(row: &ThreadRow, events: &[ThreadEvent]) -> Thread {
    threads_at(std::slice::from_ref(row), events, Moment::END).remove(0)
}

fn disorders<'a>(name: &'a str, row: &ThreadRow, events: &[ThreadEvent], written: ChapterNumber) -> Vec<Disorder<'a>> {
    let thread = replayed(row, events);
    let planted = thread.planted_chapter;
    let mut found = Vec::new();
    if let Some((planted, target)) = planted.zip(row.target).filter(|(planted, target)| target.last() < *planted) {
        found.push(Disorder::TargetTooEarly(name, planted, target.last()));
    }
    let advances = row.advanced_chapters.iter().map(|chapter| (ThreadStatus::Advanced, *chapter));
    let ending = row.ended_chapter.filter(|_| row.status.has_ended());
    for (status, chapter) in advances.chain(ending.map(|chapter| (row.status, chapter))) {
        if Some(chapter) < planted {
            found.push(Disorder::NotPlanted(name, status, chapter, planted));
        } else if chapter > written {
            found.push(Disorder::Unwritten(name, status, chapter));
        }
    }
    if row.status.has_ended() && thread.status.has_ended() && thread.status != row.status {
        found.push(Disorder::EndedAlready(name, thread.status, thread.ended_chapter));
    } else if let Some(latest) = thread.last_touched.filter(|latest| ending.is_some_and(|ended| ended < *latest)) {
        found.push(Disorder::EndsTooEarly(name, latest));
    }
    found
}

fn name_of(row: &ThreadRow) -> String {
    format!("{} {}", row.id, fumai_text::sentence::abridged(&row.content, 16)).trim().to_owned()
}
