//! Telling a sync tool's conflict copy from a file of the book.

mod likeness;
pub(crate) mod names;

use super::Snapshot;
use super::layout::{self, FileKind};
use super::store::BookPath;

/// The file of which `path` is a sync tool's copy.
pub(crate) fn synced_from(book: &Snapshot, path: &BookPath) -> Option<BookPath> {
    // Authors number their own notes, and a copy of one is in plain sight in the list.
    let may_be_numbered = path.as_str().starts_with(layout::NOTES);
    let exists = |own: &BookPath| !may_be_numbered && book.index().stamp(own).is_some();
    let is_alike = |own: &BookPath| {
        if FileKind::of(path) != FileKind::Card {
            return true;
        }
        let texts = book.text(own).ok().zip(book.text(path).ok());
        texts.is_some_and(|(ours, theirs)| likeness::is_same_card(layout::stem(own), &ours, &theirs))
    };
    names::marked_original(path).or_else(|| names::possible_originals(path).filter(exists).find(is_alike))
}
