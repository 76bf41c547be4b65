use std::borrow::Borrow;

use fumai_book::story::documents::outline::Plan;
use fumai_book::text::offset::Span;
use fumai_book::text::{ChapterKey, ChapterNumber, Result};
use fumai_book::writing::{self, Bookmark, TextEdit, TextMeasure, WritingPreferences};
use fumai_book::{ChapterVersion, SavedChapter};
use specta::specta;
use tauri::{State, command};

use crate::session::Session;

forward! {
    plan_in_view(chapter: ChapterNumber) -> Option<Plan>;
    type_chapter(
        key: ChapterKey,
        body: String => as_str,
        title: Option<String> => as_deref,
        based_on: ChapterVersion => borrow,
    ) -> SavedChapter;
    follow_chapter(key: ChapterKey, based_on: ChapterVersion => borrow) -> Option<ChapterKey>;
}

#[command(async)]
#[specta]
pub fn edits_between(shown: String, stored: String) -> Option<Vec<TextEdit>> {
    writing::edits_between(&shown, &stored)
}

#[command(async)]
#[specta]
pub fn measure_text(body: String, selection: Span) -> TextMeasure {
    writing::measure(&body, selection)
}

#[command(async)]
#[specta]
pub fn tidy_text(body: String) -> Vec<TextEdit> {
    writing::tidy(&body)
}

#[command(async)]
#[specta]
pub fn note_opening(body: String) -> String {
    writing::note_opening(&body)
}

#[command(async)]
#[specta]
pub fn writing_preferences(session: State<'_, Session>) -> Result<WritingPreferences> {
    Ok(session.library.preferences()?.writing)
}

/// `None` restores the defaults.
#[command(async)]
#[specta]
pub fn set_writing_preferences(session: State<'_, Session>, chosen: Option<WritingPreferences>) -> Result<()> {
    session.library.set_writing(chosen.unwrap_or_default())
}

#[command(async)]
#[specta]
pub fn bookmark(session: State<'_, Session>) -> Result<Option<Bookmark>> {
    session.library.bookmark(session.book()?.root())
}

#[command(async)]
#[specta]
pub fn set_bookmark(session: State<'_, Session>, bookmark: Bookmark) -> Result<()> {
    session.library.set_bookmark(session.book()?.root(), bookmark)
}
