//! Commands that look over the whole manuscript.

use fumai_book::text::{Phrase, phrase};
use fumai_book::{Result, Stage};

use crate::output::cell;
use crate::{Context, Outcome};

/// Every chapter, in reading order
#[derive(clap::Args)]
pub struct Chapters {}

impl Chapters {
    pub async fn run(self, context @ Context { out, .. }: &Context) -> Result<Outcome> {
        let rows = context.book().await?.chapters().await?;
        if rows.is_empty() {
            out.note(&phrase!("这本书还没有章节。", "The book has no chapters yet."));
        }
        out.table(&rows, &phrase!("章|状态|字数|汉字|标题", "Chapter|Stage|Length|Han|Title"), |row| {
            let [length, han] = [row.length, row.han].map(|count| cell(row.path.as_ref().map(|_| count)));
            vec![cell(row.number), out.say(&label(row.stage)).to_owned(), length, han, row.title.clone()]
        });
        Ok(Outcome::Done)
    }
}

fn label(stage: Stage) -> Phrase {
    match stage {
        Stage::Planned => phrase!("计划", "planned"),
        Stage::Draft => phrase!("草稿", "draft"),
        Stage::Finalized => phrase!("已定稿", "finalized"),
        Stage::Published => phrase!("已发布", "published"),
        Stage::Stale => phrase!("定稿后改过", "stale"),
    }
}

/// Every line of the prose that holds TEXT
#[derive(clap::Args)]
pub struct Search {
    /// Taken literally
    text: String,
}

impl Search {
    pub async fn run(self, context @ Context { out, .. }: &Context) -> Result<Outcome> {
        let hits = context.book().await?.search(&self.text).await?;
        if hits.is_empty() {
            let text = &self.text;
            out.note(&phrase!("正文里没有“{text}”。", "The prose does not hold “{text}”."));
        }
        out.each(&hits, |hit| {
            let chapter =
                hit.chapter.map_or_else(|| Phrase::verbatim(&hit.title), |n| phrase!("第{n}章", "Chapter {n}"));
            let (line, text) = (hit.line, &hit.text);
            out.say(&phrase!("{chapter} 第{line}行：{text}", "{chapter}, line {line}: {text}"; chapter)).to_owned()
        });
        Ok(Outcome::Done)
    }
}
