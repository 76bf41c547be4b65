//! Later changes that rest on an earlier one, and so must be taken back before it.

use fumai_story::reshape::Reshaping;

use super::undo::Obstacle;
use crate::prelude::*;
use crate::storage::config::Config;
use crate::storage::layout::FileKind;
use crate::storage::store::{Later, PastChange};
use crate::storage::text_of;

/// `published` is the last chapter that readers have now.
pub(super) fn require_none(past: &PastChange, published: Option<ChapterNumber>) -> Result<()> {
    if past.is_reverted {
        return Err(Obstacle::TakenBack.into());
    }
    if let Some(later) = renumbering(past) {
        return Err(Obstacle::Renumbered(later.label.clone()).into());
    }
    if let Some(later) = finalizing(past) {
        return Err(Obstacle::BuiltOn(later.label.clone()).into());
    }
    publishing(past, published)?.map_or(Ok(()), |later| Err(Obstacle::Published(later.label.clone()).into()))
}

fn renumbering<'a>(past: &'a PastChange) -> Option<&'a Later<'a>> {
    // Replaced words read the same under any number, as long as each chapter keeps its text.
    let keeps_texts = |step: Reshaping| matches!(step, Reshaping::Insert(_) | Reshaping::Move { .. });
    let is_harmless = |step| past.recent.cause.kind == CauseKind::Replace && keeps_texts(step);
    past.standing.iter().find(|later| later.shift().is_some_and(|step| !is_harmless(step)))
}

/// A record holds its own copy of the reading, the author's answers and the contracts.
fn finalizing<'a>(past: &'a PastChange) -> Option<&'a Later<'a>> {
    if !matches!(past.recent.cause.kind, CauseKind::Reading | CauseKind::Review | CauseKind::Contract) {
        return None;
    }
    let sides = past.strands.iter().flat_map(|strand| strand.before.iter().chain(&strand.after));
    let records = sides.filter_map(|side| match FileKind::of(&side.path) {
        FileKind::Annotations(chapter) | FileKind::Pending(chapter) => Some(layout::record(chapter)),
        _ => None,
    });
    let records: HashSet<_> = records.collect();
    let takes_it_in = |later: &&Later| later.written().any(|path| records.contains(path));
    past.standing.iter().filter(|later| later.kind() == CauseKind::Finalize).find(takes_it_in)
}

/// Readers who were given chapters since a shift have them under its numbers.
fn publishing<'a>(past: &'a PastChange, published: Option<ChapterNumber>) -> Result<Option<&'a Later<'a>>> {
    if past.shift.and_then(|step| step.inverse().warning(published)).is_none() {
        return Ok(None);
    }
    let path = layout::fixed(layout::CONFIG);
    for later in &past.standing {
        if let Some(text) = text_of(&path, later.replaced(&path)?.as_deref())?
            && Config::parse(&text)?.published < published
        {
            return Ok(Some(later));
        }
    }
    Ok(None)
}
