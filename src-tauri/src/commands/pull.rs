use fumai_book::story::pull::HookTag;
use fumai_book::text::ChapterNumber;
use fumai_book::{Appearances, EndingToTag, PullBoard};

forward! {
    pull_board() -> PullBoard;
    appearances() -> Vec<Appearances>;
    ending_to_tag(chapter: ChapterNumber) -> EndingToTag;
    tag_ending(chapter: ChapterNumber, hook: Option<HookTag>) -> ();
}
