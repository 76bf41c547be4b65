//! Joins old stretches of typing, so that history stays small. No undo reaches typing, and a stretch is only ever
//! joined to a later one, so neither undo nor a file's last text can be lost to it.

use fumai_text::Result;
use jiff::{SignedDuration, Timestamp};

use super::error::StoreResult;
use super::history::History;
use super::typing::LARGE_DELETION_BYTES;
use super::{CauseKind, Change, ChangeId, Edit, Store, Version};

const KEEP_ALL: SignedDuration = SignedDuration::from_hours(2 * 24);
const KEEP_HOURLY: SignedDuration = SignedDuration::from_hours(30 * 24);

impl Store {
    /// Takes the lock for one join at a time, so a save never waits long.
    pub fn thin(&self, now: Timestamp) -> Result<()> {
        for life in self.lives()? {
            for pair in life.versions.windows(2).filter(|pair| share_a_period(&pair[0], &pair[1], now)) {
                let Some((earlier, later)) = pair[0].id.change.zip(pair[1].id.change) else { continue };
                let lock = self.lock()?;
                lock.require_writable(&self.disk)?;
                // A pack that cannot be read is left as it is.
                if let Ok(Some(joined)) = self.joined(earlier, later) {
                    let history = History::new(&self.disk);
                    history.rewrite(later, &joined)?;
                    history.remove(earlier)?;
                }
            }
        }
        Ok(())
    }

    /// The two changes as one, unless the text between them holds a passage that was then cut.
    fn joined(&self, earlier: ChangeId, later: ChangeId) -> StoreResult<Option<Change>> {
        let history = History::new(&self.disk);
        let (first, second) = (history.open(earlier)?, history.open(later)?);
        let ([start], [end]) = (&first.contents.files[..], &second.contents.files[..]) else { return Ok(None) };
        let is_typing = [&first, &second].iter().all(|pack| pack.head.cause.kind == CauseKind::Typing);
        let follows = is_typing && earlier < later && start.path == end.path && start.after == end.before;
        let Some((between, last)) = second.replaced(end)?.zip(end.after.as_ref()).filter(|_| follows) else {
            return Ok(None);
        };
        let after = second.held(last)?;
        if between.len().saturating_sub(after.len()) >= LARGE_DELETION_BYTES {
            return Ok(None);
        }
        let edit = Edit { before: first.replaced(start)?, after: Some(after) };
        let mut change = Change::new(second.head.cause.clone(), second.head.at);
        change.edits.insert(end.path.clone(), edit);
        // Typing that ended where it began would leave an empty pack, and the text nowhere.
        let alters = change.effective().next().is_some();
        Ok(alters.then_some(change))
    }
}

fn share_a_period(earlier: &Version, later: &Version, now: Timestamp) -> bool {
    let age = now.duration_since(later.at);
    let seconds = if age < KEEP_HOURLY { 60 * 60 } else { 24 * 60 * 60 };
    let both_typed = earlier.cause.kind == CauseKind::Typing && later.cause.kind == CauseKind::Typing;
    both_typed && age >= KEEP_ALL && earlier.at.as_second() / seconds == later.at.as_second() / seconds
}
