//! Commands that look over the whole manuscript.

use fumai_book::{SearchHit, Stage};

use super::*;

/// Every chapter, in reading order
#[derive(clap::Args)]
pub struct Chapters;

impl Chapters {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let rows = book.chapters()?;
        if rows.is_empty() {
            out.note(phrase!("这本书还没有章节。", "The book has no chapters yet."));
        }
        out.table(&rows, phrase!("章|状态|字数|汉字|标题", "Chapter|Stage|Length|Han|Title"), |row| {
            let [length, han] = [row.length, row.han].map(|count| row.path.as_ref().map(|_| count));
            cells![row.number, label(row.stage), length, han, row.title]
        });
        out.left_out(phrase!("没有计入", "Not counted"), &book.left_out()?);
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
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let (asides, hits): (Vec<_>, Vec<_>) = book.search(&self.text)?.into_iter().partition(|hit| hit.is_aside);
        if hits.is_empty() {
            let text = &self.text;
            out.note(phrase!("正文里没有“{text}”。", "The prose does not hold “{text}”."));
        }
        out.each(&hits, describe);
        for place in asides.iter().map(describe) {
            out.note(phrase!("在不算正文的附言里：{place}", "In a note, which is not story: {place}"; place));
        }
        out.left_out(phrase!("没有查找", "Not searched"), &book.left_out()?);
        Ok(Outcome::Done)
    }
}

fn describe(SearchHit { chapter, title, line, text, .. }: &SearchHit) -> Phrase {
    let chapter = chapter.map_or_else(|| Phrase::verbatim(title), |n| phrase!("第{n}章", "Chapter {n}"));
    phrase!("{chapter} 第{line}行：{text}", "{chapter}, line {line}: {text}"; chapter)
}
