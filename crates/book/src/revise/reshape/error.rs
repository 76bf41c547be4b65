//! Why a book cannot be reshaped as asked.

use crate::prelude::*;

faults! {
    pub(super) enum ReshapeError {
        PrologueExists => "prologue_exists",
            phrase!("第0章是楔子，书里已经有了", "Chapter 0 is the prologue, and the book has one"),
            phrase!("要加在楔子之后，请插入第1章。", "To add a chapter after it, insert chapter 1.");
        PrologueStays => "prologue_stays",
            phrase!("第0章是楔子，不能移走，也不能移入", "Chapter 0 is the prologue: nothing moves from or to it"),
            phrase!("要移到最前面，请移到第1章。", "To put a chapter first, move it to 1.");
        PastTheLimit => "chapter_limit",
            phrase!("章号最大是 {max}", "No chapter can have a number above {max}", max = ChapterNumber::MAX);
        PastTheEnd(last: ChapterNumber) => "past_the_end",
            phrase!("这本书只到第{last}章", "The book goes only as far as chapter {last}"),
            phrase!("要移到最后，请移到第{last}章。", "To put a chapter last, move it to {last}.");
        AlreadyThere(chapter: ChapterNumber) => "already_there",
            phrase!("这一章已经是第{chapter}章了", "It is chapter {chapter} already");
        TwoFiles(chapter: ChapterNumber) => "chapter_twice",
            phrase!(
                "有两个文件都是第{chapter}章，不知道该动哪一个",
                "Two files are chapter {chapter}, so it is unclear which is meant"
            ),
            phrase!("先在“正文”文件夹里移走多余的那个。", "First move the spare one out of the 正文 folder.");
        NothingToMerge(next: ChapterNumber) => "nothing_to_merge",
            phrase!("第{next}章还没有写，没有可合并的", "Chapter {next} is not written, so there is nothing to merge");
        TooShortToSplit(chapter: ChapterNumber) => "too_short_to_split",
            phrase!("第{chapter}章太短，拆不成两章", "Chapter {chapter} is too short to make two");
        EmptyHalf => "empty_half",
            phrase!("从这里拆开，有一半没有正文", "Cut there, one half would have no prose"),
            phrase!("请选在正文中间。", "Choose a place inside the story.");
        ChangedSincePreview(chapter: ChapterNumber) => "changed_since_preview",
            phrase!("第{chapter}章刚在别处改过，没有拆", "Chapter {chapter} has just changed, so it was not split"),
            phrase!("请再看一眼从哪里拆。", "Look again at where it is to be cut.");
        PassageMissing(chapter: ChapterNumber) => "passage_missing",
            phrase!("第{chapter}章的正文里没有这句话", "Those words are not in chapter {chapter}"),
            phrase!("请照抄后一半开头的几个字。", "Copy the words that are to open the second half.");
        PassageTwice(chapter: ChapterNumber) => "passage_twice",
            phrase!("这句话在第{chapter}章里出现了不止一次", "Those words are in chapter {chapter} more than once"),
            phrase!("请多抄几个字。", "Quote a little more.");
    }
}
