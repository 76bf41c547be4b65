//! `fumai chapter`.

use fumai_book::text::{ChapterNumber, phrase};
use fumai_book::{Result, Shifted};

use crate::{Context, Outcome, arguments};

/// Insert or delete a chapter; later ones move, with everything that names them
#[derive(clap::Args)]
pub struct Chapter {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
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
}

impl Chapter {
    pub async fn run(self, context @ Context { out, .. }: &Context) -> Result<Outcome> {
        let book = context.book().await?;
        let (shifted, done) = match self.action {
            Action::Insert { chapter, title } => {
                (book.insert_chapter(chapter, &title).await?, phrase!("已插入", "Inserted"))
            }
            Action::Delete { chapter } => (book.delete_chapter(chapter).await?, phrase!("已删除", "Deleted")),
        };
        let Shifted { chapter, moved } = shifted;
        let said = phrase!(
            "{done}第{chapter}章，后面有 {moved} 章改了章号。要撤销，运行 fumai undo。",
            "{done} chapter {chapter}; {moved} renumbered. To take it back, run fumai undo.";
            done
        );
        out.one(&shifted, |_| out.say(&said).to_owned());
        Ok(Outcome::Done)
    }
}
