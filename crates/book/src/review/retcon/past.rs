//! The text of a chapter that later chapters were written after, as history has it.

use std::sync::OnceLock;

use fumai_text::line::with_line_ends;
use jiff::Timestamp;

use crate::prelude::*;
use crate::storage::store::{Store, Version};
use crate::storage::text_of;

/// Each file's versions, oldest first. History is read when it is first needed; if it cannot be, there are none.
pub(super) struct Past<'a> {
    store: &'a Store,
    versions: OnceLock<HashMap<BookPath, Vec<Version>>>,
}

impl<'a> Past<'a> {
    pub fn of(book: &'a Snapshot) -> Self {
        Self { store: book.store(), versions: OnceLock::new() }
    }

    pub fn versions(&self, entry: &ChapterEntry) -> &[Version] {
        let all = self.versions.get_or_init(|| {
            let living = self.store.lives().unwrap_or_default().lives.into_iter().filter(|life| life.ended.is_none());
            living.map(|life| (life.path, life.versions)).collect()
        });
        all.get(&entry.path).map_or(&[], Vec::as_slice)
    }

    /// The version that stood when the next chapter was begun, and those after it.
    pub fn since_next_began(&self, entry: &ChapterEntry, next: &ChapterEntry) -> &[Version] {
        // A file that history merely found is older than anything in it.
        let began = self.versions(next).first().filter(|first| first.cause.kind != CauseKind::Create);
        let versions = self.versions(entry);
        let stood = versions.iter().rposition(|version| began.is_some_and(|began| version.at <= began.at));
        &versions[stood.unwrap_or(0)..]
    }

    pub fn is_revised(&self, entry: &ChapterEntry, next: &ChapterEntry) -> bool {
        self.since_next_began(entry, next).iter().skip(1).any(is_edit)
    }

    pub fn last_edit(&self, entry: &ChapterEntry) -> Timestamp {
        self.versions(entry).iter().rfind(|version| is_edit(version)).map_or(Timestamp::MIN, |version| version.at)
    }
}

fn is_edit(version: &Version) -> bool {
    !matches!(version.cause.kind, CauseKind::Shift | CauseKind::Undo)
}

/// A version's prose, and the hash of that.
pub(super) fn prose_in(path: &BookPath, bytes: &[u8]) -> Option<(String, String)> {
    let file = with_line_ends(&text_of(path, Some(bytes)).ok()??, "\n");
    let text = ChapterText::parse(&file);
    Some((text.prose().to_owned(), text.prose_hash()))
}
