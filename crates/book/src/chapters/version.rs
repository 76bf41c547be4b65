//! What the editor last saw of a chapter, so that a save can tell whether it is still writing on the same text.

use fumai_text::chapter::ChapterText;
use fumai_text::line::with_line_ends;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::store::ContentHash;

/// Opaque to the window. It holds the body's hash and the heading, which is enough to know the chapter again after it
/// has been renumbered, and to put it back if its file has gone.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(transparent)]
pub struct ChapterVersion(String);

impl ChapterVersion {
    pub(super) fn of(text: &ChapterText) -> Self {
        Self(format!("{} {}", body_hash(text.body()), text.heading()))
    }

    pub(crate) fn heading(&self) -> &str {
        self.parts().1
    }

    pub(super) fn has_body(&self, body: &str) -> bool {
        self.parts().0 == body_hash(body)
    }

    /// The same title and body, under any number.
    pub(super) fn describes(&self, file: &str) -> bool {
        let text = ChapterText::parse(file);
        text.title() == self.title() && self.has_body(text.body())
    }

    pub(crate) fn title(&self) -> &str {
        ChapterText::parse(self.heading()).title()
    }

    fn parts(&self) -> (&str, &str) {
        self.0.split_once(' ').unwrap_or_default()
    }
}

fn body_hash(body: &str) -> String {
    ContentHash::of(with_line_ends(body, "\n").as_bytes()).to_string()
}
