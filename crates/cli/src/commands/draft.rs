//! `draft`: a chapter from its plan, by a model.

use fumai_book::Result;
use fumai_book::text::ChapterRange;

use crate::{Context, Outcome, arguments};

/// Draft planned chapters with a model
#[derive(clap::Args)]
pub struct Draft {
    /// 42, 1-120, or all for every planned chapter that has no text
    #[arg(value_parser = arguments::range)]
    range: ChapterRange,
    /// The length to ask for, in characters
    #[arg(long, value_name = "L")]
    length: Option<u32>,
    /// Only print the prompt
    #[arg(long, required = true)]
    prompt: bool,
}

impl Draft {
    pub async fn run(self, context @ Context { out, .. }: &Context) -> Result<Outcome> {
        let book = context.book().await?;
        for chapter in book.to_draft(self.range).await? {
            out.one(&book.draft_prompt(chapter, self.length).await?, |prompt| prompt.text.clone());
        }
        Ok(Outcome::Done)
    }
}
