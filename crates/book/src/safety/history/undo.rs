//! Undoing and redoing a change, and the list of those that can be.

use std::cmp::Reverse;

use fumai_story::reshape::Reshaping;

use super::reversal::stage_reversal;
use crate::prelude::*;
use crate::storage::store::{Cause, ChangeId, Recent, Reverted};

const LISTED: usize = 100;
/// The code of every [`Obstacle`], which tells it from a fault of the book or the disk.
pub(super) const REFUSED: &str = "undo_refused";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct RecentChange {
    /// For [`Book::revert`], which then undoes the change or, if it is `undone`, redoes it.
    pub id: ChangeId,
    /// RFC 3339.
    pub at: String,
    pub cause: Cause,
    pub undone: bool,
}

/// What an undo or a redo has done.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Reversal {
    /// As it now stands.
    pub change: RecentChange,
    /// How the chapters were renumbered by it.
    pub shift: Option<Reshaping>,
}

impl From<Recent> for RecentChange {
    fn from(Recent { id, at, cause, undone }: Recent) -> Self {
        Self { id, at: at.to_string(), cause, undone }
    }
}

impl Book {
    /// The latest first, and in the same order when some are undone. Typing is not among them.
    pub fn recent_changes(&self) -> Result<Vec<RecentChange>> {
        let book = self.snapshot()?;
        let mut recent: Vec<_> = book.store().recent()?.flatten().take(LISTED).collect();
        recent.sort_by_key(|change| Reverse(change.at));
        Ok(recent.into_iter().map(RecentChange::from).collect())
    }

    /// Takes back the latest change that still stands.
    pub fn undo(&self) -> Result<Reversal> {
        let tx = self.transaction()?;
        let standing = tx.store().recent()?.find(|read| !read.as_ref().is_ok_and(|recent| recent.undone));
        revert(tx, &standing.ok_or(UndoError::NothingToUndo)??.id)
    }

    /// Makes again the change that was undone last.
    pub fn redo(&self) -> Result<Reversal> {
        let tx = self.transaction()?;
        let undone = tx.store().redoable()?.ok_or(UndoError::NothingToRedo)?;
        revert(tx, &undone.id)
    }

    /// Takes back this change, undo or redo and no other, keeping all that was done since.
    pub fn revert(&self, id: &ChangeId) -> Result<Reversal> {
        revert(self.transaction()?, id)
    }
}

fn revert(mut tx: Transaction, id: &ChangeId) -> Result<Reversal> {
    let store = tx.store().clone();
    let past = store.past_change(id)?.ok_or(UndoError::OutOfReach)?;
    let Recent { at, cause, .. } = past.recent.clone();
    let label = &cause.label;
    let undone = !past.recent.undone;
    let act = match undone {
        true => phrase!("撤销：{label}", "Undo: {label}"; label),
        false => phrase!("重做：{label}", "Redo: {label}"; label),
    };
    let refusal = match undone {
        true => phrase!("无法撤销“{label}”", "Cannot undo “{label}”"; label),
        false => phrase!("无法重做“{label}”", "Cannot redo “{label}”"; label),
    };
    let refused = |fault: Fault| {
        let why = &fault.message;
        let message = phrase!("{refusal}：{why}", "{refusal}: {why}"; refusal, why);
        if fault.code == REFUSED { Fault { message, ..fault } } else { fault }
    };
    let reverted = Reverted { change: id.clone(), cause: cause.clone(), made: at, undone };
    stage_reversal(&mut tx, &past, reverted).map_err(refused)?;
    let committed = tx.commit_for_id(Cause::new(CauseKind::Undo, act))?;
    let id = committed.ok_or_else(|| refused(Obstacle::NothingLeft.into()))?;
    Ok(Reversal { change: Recent { id, at, cause, undone }.into(), shift: past.shift.map(Reshaping::inverse) })
}

faults! {
    enum UndoError {
        NothingToUndo => "nothing_to_undo",
            phrase!("没有可以撤销的操作", "There is nothing to undo");
        NothingToRedo => "nothing_to_redo",
            phrase!("没有可以重做的操作", "There is nothing to redo");
        OutOfReach => "undo_out_of_reach",
            phrase!("这一步太早了，已经不能撤销", "That change is too old to be taken back"),
            phrase!("旧稿还在“历史版本”里。", "The old text is still in the file's history.");
    }
}

faults! {
    /// What stands in the way of taking a change back. A `label` is that of the later change which does.
    pub(super) enum Obstacle {
        TakenBack => REFUSED,
            phrase!("这一步已经收回了", "it has been taken back already"),
            see_list();
        NothingLeft => REFUSED,
            phrase!("后来的改动已经取代了它", "later changes have replaced all that it did"),
            see_list();
        Renumbered(label: Phrase) => REFUSED,
            phrase!("后来的“{label}”改了章号", "“{label}” has renumbered the chapters since"; label),
            that_first();
        /// A finalizing has taken the change into its record.
        BuiltOn(label: Phrase) => REFUSED,
            phrase!("后来的“{label}”用到了它", "“{label}” has taken it in since"; label),
            that_first();
        Published(label: Phrase) => REFUSED,
            phrase!(
                "有了后来的“{label}”，这会改动读者已经看到的章号",
                "after “{label}”, it would renumber chapters that readers have";
                label
            ),
            that_first();
        /// With the passage as it now reads, if one can be shown.
        Changed(path: BookPath, passage: Option<String>) => REFUSED,
            match passage {
                Some(words) => phrase!("{path} 里的“{words}”是后来改的", "“{words}” in {path} has been changed since"),
                None => phrase!("{path} 在那之后又改过", "{path} has been changed since"),
            },
            phrase!(
                "那样会丢掉后来写的内容，所以什么也没有动。旧稿在“历史版本”里；别的步骤可以在“最近的改动”里单独撤销。",
                "That would lose later work, so nothing was touched. The old text is in the file's history, and other steps can be taken back singly under Recent changes."
            );
        Parted(chapter: ChapterNumber) => REFUSED,
            phrase!("第{chapter}章会只剩定稿记录，没有正文", "chapter {chapter} would have a record but no text"),
            phrase!(
                "先在“最近的改动”里收回后来对这一章做的事。",
                "First take back what was done to that chapter since, under Recent changes."
            );
        Missing(path: BookPath) => REFUSED,
            phrase!("{path} 不见了", "{path} is gone"),
            phrase!(
                "先把它放回去，或从“已删除的章节和设定”里找回。",
                "Put it back first, or bring it back from the deleted chapters."
            );
        /// The file has the name or the number that is needed.
        Occupied(path: BookPath) => REFUSED,
            phrase!("它的位置上现在是 {path}", "{path} is in its place now"),
            phrase!("先把那个文件移开或删除。", "Move or delete that one first.");
    }
}

fn see_list() -> Phrase {
    phrase!("别的步骤可以在“最近的改动”里单独撤销。", "Other steps can be taken back singly under Recent changes.")
}

fn that_first() -> Phrase {
    phrase!("先在“最近的改动”里收回那一步。", "Take that one back first, under Recent changes.")
}
