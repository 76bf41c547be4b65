//! Reading history in the first release's format, where only the labels say what an undo took back and how chapters
//! were renumbered.

use fumai_story::reshape::Reshaping;
use fumai_text::ChapterNumber;

use super::history::History;
use super::pack::{Head, Pack};
use super::{CauseKind, ChangeId, Reverted};
use crate::storage::layout;

/// Fills in the links that such a head lacks.
pub(super) fn complete(history: History, id: &ChangeId, head: &mut Head) {
    match head.cause.kind {
        CauseKind::Shift if head.links.shift.is_none() => head.links.shift = step_in(&head.cause.label.en),
        // A refused undo left a change with no label and no files, which took nothing back.
        CauseKind::Undo if head.links.reverts.is_none() && !head.cause.label.en.is_empty() => {
            if let Some((change, undone)) = undone_by(history, id, head) {
                head.links.shift = undone.links.shift.map(Reshaping::inverse);
                head.links.reverts = Some(Reverted { change, cause: undone.cause, made: undone.at, undone: true });
            }
        }
        _ => {}
    }
}

/// A deleted chapter that came back made the later ones move up.
pub(super) fn complete_return(Pack { head, contents, .. }: &mut Pack) {
    if head.cause.kind == CauseKind::Restore && head.links.shift.is_none() {
        let moved = contents.moves.values().filter(|from| from.as_str().starts_with(layout::MANUSCRIPT));
        let first = moved.filter_map(layout::split_chapter_name).map(|(key, _)| key.number).min();
        head.links.shift = first.map(Reshaping::Insert);
    }
}

/// The change that an undo took back: the one with the same `undoable_before`.
fn undone_by(history: History, id: &ChangeId, undo: &Head) -> Option<(ChangeId, Head)> {
    let older = history.ids().ok()?.into_iter().filter(|older| older < id);
    older
        .filter_map(|older| Some((history.stored_head(&older).ok()?, older)))
        .find(|(head, _)| head.cause.kind.is_undoable() && head.undoable_before == undo.undoable_before)
        .and_then(|(_, older)| Some((older.clone(), history.open(&older).ok()?.head)))
}

fn step_in(label: &str) -> Option<Reshaping> {
    let mut numbers = label.split(' ').filter_map(|word| word.parse().ok()).map(ChapterNumber);
    let at = numbers.next()?;
    match label.split(' ').next()? {
        "Insert" => Some(Reshaping::Insert(at)),
        "Delete" => Some(Reshaping::Delete(at)),
        "Move" => Some(Reshaping::Move { from: at, to: numbers.next()? }),
        "Split" => Some(Reshaping::Split(at)),
        "Merge" => Some(Reshaping::Merge(at)),
        _ => None,
    }
}
