//! The changes that can be undone or redone, and what has happened since one of them.

use jiff::Timestamp;

use super::error::StoreResult;
use super::pack::Head;
use super::{Cause, ChangeId, Store};
use crate::storage::prelude::*;

/// A change, as its last undo or redo has left it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Recent {
    /// The id to take back next: that of the change itself, or of its last undo or redo.
    pub id: ChangeId,
    /// When the change itself was made.
    pub at: Timestamp,
    pub cause: Cause,
    pub undone: bool,
}

impl Recent {
    pub(super) fn of(id: ChangeId, head: Head) -> Option<Self> {
        match head.links.reverts {
            Some(reverted) => Some(Self { id, at: reverted.made, cause: reverted.cause, undone: reverted.undone }),
            None => head.cause.kind.is_undoable().then_some(Self { id, at: head.at, cause: head.cause, undone: false }),
        }
    }
}

impl Store {
    /// The undoable changes, starting with the one made, undone or redone last. A damaged change gives an error.
    pub fn recent(&self) -> Result<impl Iterator<Item = Result<Recent>>> {
        let mut taken_back = HashSet::new();
        Ok(self.heads()?.filter_map(move |read| match read {
            Ok((id, head)) => {
                taken_back.extend(head.links.reverts.as_ref().map(|reverted| reverted.change.clone()));
                Recent::of(id, head).filter(|recent| !taken_back.contains(&recent.id)).map(Ok)
            }
            Err(error) => Some(Err(error.into())),
        }))
    }

    /// The change that was undone last, unless a new one has been made since.
    pub fn redoable(&self) -> Result<Option<Recent>> {
        let mut taken_back = HashSet::new();
        for read in self.heads()? {
            let (id, head) = read?;
            match &head.links.reverts {
                _ if head.cause.kind.is_undoable() => break,
                Some(reverted) if reverted.undone && !taken_back.contains(&id) => return Ok(Recent::of(id, head)),
                Some(reverted) => drop(taken_back.insert(reverted.change.clone())),
                None => {}
            }
        }
        Ok(None)
    }

    /// The changes since the latest archive. A sync tool may have brought older ones back.
    pub(super) fn within_reach(&self) -> StoreResult<Vec<ChangeId>> {
        let mut ids = self.history().ids()?;
        let archived = ids.iter().find(|id| id.is_archive()).and_then(ChangeId::number);
        ids.retain(|id| id.number() > archived);
        Ok(ids)
    }

    /// Newest first, without the second copy of a change that a sync tool may leave.
    pub(super) fn heads(&self) -> StoreResult<impl Iterator<Item = StoreResult<(ChangeId, Head)>>> {
        let ids = self.within_reach()?.into_iter();
        let mut seen = HashSet::new();
        let heads = ids.map(|id| self.history().head(&id).map(|head| (id, head)));
        Ok(heads.filter(move |read| read.as_ref().map_or(true, |(id, head)| seen.insert((id.number(), head.at)))))
    }
}
