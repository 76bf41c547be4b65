//! `fumai chapter`.

use fumai_book::{Shifted, SplitPlace};

use super::*;

/// Insert, delete, move, split or merge chapters; everything that names one moves with it
#[derive(clap::Subcommand)]
pub enum Chapter {
    /// Make a new, empty chapter N
    Insert {
        #[arg(value_name = "N", value_parser = arguments::chapter)]
        chapter: ChapterNumber,
        /// The new chapter's title
        #[arg(long, default_value = "", hide_default_value = true)]
        title: String,
    },
    /// Delete chapter N with its plan and its record; `undo` brings them back
    Delete {
        #[arg(value_name = "N", value_parser = arguments::chapter)]
        chapter: ChapterNumber,
    },
    /// Make chapter N chapter TO; those between close up
    Move {
        #[arg(value_name = "N", value_parser = arguments::chapter)]
        chapter: ChapterNumber,
        #[arg(value_name = "TO", value_parser = arguments::chapter)]
        to: ChapterNumber,
    },
    /// Split chapter N in two
    Split {
        #[arg(value_name = "N", value_parser = arguments::chapter)]
        chapter: ChapterNumber,
        /// The words that open the second half; without them, the paragraph nearest to the middle
        #[arg(long, value_name = "WORDS")]
        at: Option<String>,
        /// The second half's title
        #[arg(long, default_value = "", hide_default_value = true)]
        title: String,
    },
    /// Merge chapter N with the next
    Merge {
        #[arg(value_name = "N", value_parser = arguments::chapter)]
        chapter: ChapterNumber,
    },
}

impl Chapter {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let (shifted, done) = match self {
            Self::Insert { chapter, title } => (book.insert_chapter(chapter, &title)?, phrase!("已插入", "Inserted")),
            Self::Delete { chapter } => (book.delete_chapter(chapter)?, phrase!("已删除", "Deleted")),
            Self::Move { chapter, to } => (book.move_chapter(chapter, to)?, phrase!("已移到", "Moved to")),
            Self::Split { chapter, at, title } => {
                let at = at.map_or(SplitPlace::Middle, SplitPlace::Words);
                (book.split_chapter(chapter, at, &title)?, phrase!("已拆出", "Split off"))
            }
            Self::Merge { chapter } => (book.merge_chapters(chapter)?, phrase!("已合并为", "Merged into")),
        };
        let Shifted { chapter, moved, warning } = &shifted;
        out.notes(warning);
        let said = phrase!(
            "{done}第{chapter}章，有 {moved} 章改了章号。要撤销，运行 fumai undo。",
            "{done} chapter {chapter}; {moved} renumbered. To take it back, run fumai undo.";
            done
        );
        out.one(&shifted, &said);
        Ok(Outcome::Done)
    }
}
