//! What the thread table says of a chapter that has been split.

use fumai_text::{ChapterNumber, chapter_ref};

use crate::documents::threads::{ThreadRow, ThreadStatus};
use crate::replay::ThreadEvent;

/// Moves each cell that names `first` to the half where the thread's events fell. With no event, a thread is planted in
/// the first half, and ends or falls due in the second.
pub fn thread_after_split(row: &ThreadRow, first: ChapterNumber, events: &[ThreadEvent]) -> ThreadRow {
    let second = first.plus(1);
    let mut row = row.clone();
    let statuses = |chapter| {
        let own = events.iter().filter(|event| event.chapter == chapter && event.thread == row.id);
        own.map(|event| event.status).collect::<Vec<_>>()
    };
    let (early, late) = (statuses(first), statuses(second));
    let later = |chapter: ChapterNumber| if chapter == first { second } else { chapter };
    if early.is_empty() && !late.is_empty() {
        row.advanced_chapters.iter_mut().for_each(|chapter| *chapter = later(*chapter));
        if late.contains(&ThreadStatus::Planted) {
            row.planted_chapter = row.planted_chapter.map(later);
        }
    }
    if !late.is_empty() || early.iter().all(|status| status.is_open()) {
        row.ended_chapter = row.ended_chapter.map(later);
        if row.target == Some(first.into()) {
            let text = row.target_text.as_str();
            row.target_text = chapter_ref::shift(text, [text], &|chapter, _| later(chapter));
        }
    }
    row
}
