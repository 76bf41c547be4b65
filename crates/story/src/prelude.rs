//! What nearly every file needs.

pub(crate) use fumai_text::ChapterNumber;
pub(crate) use serde::Serialize;
pub(crate) use specta::Type;
