use std::borrow::Borrow;

use fumai_book::text::ChapterNumber;
use fumai_book::text::offset::Span;
use fumai_book::{Glance, RenamePreview, RenameRequest, Renamed, ReplaceChoice, StorylineBoard};

use crate::done::Done;

forward! {
    glance(chapter: ChapterNumber, line: String => as_str, place: Span) -> Option<Glance>;
    preview_rename(request: RenameRequest => borrow) -> RenamePreview;
    rename(request: RenameRequest => borrow, choices: Vec<ReplaceChoice> => as_slice) -> Done<Renamed>;
    storyline_board(listed: u32) -> StorylineBoard;
}
