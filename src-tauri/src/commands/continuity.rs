use fumai_book::Slips;
use fumai_book::story::continuity::{Dismissal, PetPhrase};
use fumai_book::text::ChapterNumber;
use fumai_book::text::offset::Span;

use crate::done::Done;

forward! {
    pet_phrases() -> Vec<PetPhrase>;
    slips(chapter: ChapterNumber) -> Slips;
    dismiss_slips(chapter: ChapterNumber, subject: String => as_str, quote: Option<String> => as_deref, everywhere: bool) -> Done<Vec<Dismissal>>;
    restore_slips(dismissal: Dismissal) -> ();
    place_of(chapter: ChapterNumber, quote: String => as_str) -> Option<Span>;
}
