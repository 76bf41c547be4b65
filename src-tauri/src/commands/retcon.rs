use fumai_book::RetconRow;
use fumai_book::story::retcon::Retcon;
use fumai_book::text::ChapterNumber;

use crate::done::Done;

forward! {
    retcon(chapter: ChapterNumber) -> Retcon;
    retcon_of_deleting(chapter: ChapterNumber) -> Retcon;
    retcons() -> Vec<RetconRow>;
    tick_retcon(chapter: ChapterNumber, ids: Vec<String> => as_slice, done: bool) -> ();
    rebase_retcon(chapter: ChapterNumber, ids: Vec<String> => as_slice) -> Done<()>;
    finish_retcon(chapter: ChapterNumber) -> Done<()>;
}
