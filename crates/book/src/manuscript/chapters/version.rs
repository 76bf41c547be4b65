//! What the editor last saw of a chapter, so that a save can tell whether it is still writing on the same text.

use crate::manuscript::writing::Likeness;
use crate::prelude::*;

/// Opaque to the window. It holds the heading and the body, which is enough to know the chapter again after it has
/// been renumbered, to put it back if its file has gone, and to merge typing with an outside edit.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(transparent)]
pub struct ChapterVersion(String);

impl ChapterVersion {
    pub(super) fn of(text: &ChapterText) -> Self {
        Self(format!("{}\n{}", text.heading(), text.plain_body()))
    }

    pub(crate) fn heading(&self) -> &str {
        self.parts().0
    }

    pub(super) fn body(&self) -> &str {
        self.parts().1
    }

    pub(crate) fn title(&self) -> &str {
        ChapterText::parse(self.heading()).title()
    }

    /// The same title and body, under any number.
    pub(super) fn describes(&self, file: &str) -> bool {
        let text = ChapterText::parse(file);
        text.title() == self.title() && text.plain_body() == self.body()
    }

    /// Whether the file reads as this chapter after an edit, and not as another chapter.
    pub(super) fn resembles(&self, file: &str) -> bool {
        let text = ChapterText::parse(file);
        let likeness = Likeness::of(self.body(), &text.plain_body());
        if text.title() == self.title() { likeness.covers_shorter() } else { likeness.covers_both() }
    }

    fn parts(&self) -> (&str, &str) {
        self.0.split_once('\n').unwrap_or_default()
    }
}
