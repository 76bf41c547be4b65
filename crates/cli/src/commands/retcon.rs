//! `fumai retcon`.

use fumai_book::story::retcon::{self, RetconGroup, RetconItem};
use fumai_book::text::{ChapterNumber, Phrase, phrase};
use fumai_book::{Fault, Result, RetconRow};

use crate::output::Output;
use crate::{Context, Outcome, arguments};

/// List the later facts, payoffs and passages that relied on what has changed in a chapter
#[derive(clap::Args)]
pub struct Retcon {
    /// Without it, the chapters whose lists are not worked through
    #[arg(value_name = "N", value_parser = arguments::chapter)]
    chapter: Option<ChapterNumber>,
    /// Tick off these items, by their numbers in the list
    #[arg(long, value_name = "ITEMS", value_delimiter = ',', requires = "chapter", group = "step")]
    done: Vec<usize>,
    /// Take the ticks off these items
    #[arg(long, value_name = "ITEMS", value_delimiter = ',', requires = "chapter", group = "step")]
    reopen: Vec<usize>,
    /// Re-base the later records behind these items, or behind all that it cures
    #[arg(long, value_name = "ITEMS", value_delimiter = ',', num_args = 0.., requires = "chapter", group = "step")]
    rebase: Option<Vec<usize>>,
    /// Tick off all that is left
    #[arg(long, requires = "chapter", group = "step")]
    finish: bool,
    /// List what deleting the chapter would break
    #[arg(long, requires = "chapter", group = "step")]
    if_deleted: bool,
}

impl Retcon {
    pub fn run(self, context @ Context { out, .. }: &Context) -> Result<Outcome> {
        let book = context.book()?;
        let Some(chapter) = self.chapter else {
            out.table(&book.retcons()?, &phrase!("章|未发布|已发布", "Chapter|Unpublished|Published"), cells);
            return Ok(Outcome::Done);
        };
        let mut list = if self.if_deleted { book.retcon_of_deleting(chapter)? } else { book.retcon(chapter)? };
        let step = match self.rebase {
            Some(numbers) if numbers.is_empty() => {
                let curable: Vec<_> = list.items().filter(|item| item.rebase_now).map(|item| item.id.clone()).collect();
                Some(book.rebase_retcon(chapter, &curable))
            }
            Some(numbers) => Some(book.rebase_retcon(chapter, &ids(&list, &numbers)?)),
            None if !self.done.is_empty() => Some(book.tick_retcon(chapter, &ids(&list, &self.done)?, true)),
            None if !self.reopen.is_empty() => Some(book.tick_retcon(chapter, &ids(&list, &self.reopen)?, false)),
            None if self.finish => Some(book.finish_retcon(chapter)),
            None => None,
        };
        if step.transpose()?.is_some() {
            list = book.retcon(chapter)?;
        }
        out.one(&list, |list| describe(list, out));
        Ok(Outcome::Done)
    }
}

fn cells(RetconRow { chapter, unpublished, published }: &RetconRow) -> Vec<String> {
    vec![chapter.to_string(), unpublished.to_string(), published.to_string()]
}

fn ids(list: &retcon::Retcon, numbers: &[usize]) -> Result<Vec<String>> {
    let id = |number: &usize| {
        let item = number.checked_sub(1).and_then(|place| list.items().nth(place));
        let message = phrase!("清单里没有第{number}条", "The list has no item {number}");
        item.map(|item| item.id.clone()).ok_or_else(|| Fault::new("retcon_item_missing", message))
    };
    numbers.iter().map(id).collect()
}

fn describe(list: &retcon::Retcon, out: &Output) -> String {
    let (chapter, mut lines, mut numbers) = (list.chapter, Vec::new(), 1..);
    for (title, part) in
        [(phrase!("未发布", "Not yet published"), &list.unpublished), (phrase!("已发布", "Published"), &list.published)]
    {
        let open = part.open;
        lines.extend(
            (!part.groups.is_empty())
                .then(|| phrase!("## {title}（还有 {open} 处）", "## {title} ({open} left)"; title)),
        );
        for RetconGroup { change, was, now, items, more, word, .. } in &part.groups {
            lines.push(phrase!("\n{change}", "\n{change}"; change));
            lines.extend((!was.is_empty()).then(|| phrase!("  原来：{was}", "  Was: {was}")));
            lines.extend((!now.is_empty()).then(|| phrase!("  现在：{now}", "  Now: {now}")));
            lines.extend(items.iter().zip(&mut numbers).map(|(item, number)| describe_item(item, number)));
            lines.extend(
                (*more > 0).then(|| {
                    phrase!("  另有 {more} 章，可查找“{word}”", "  {more} more chapters: search for \"{word}\"")
                }),
            );
        }
        lines.extend((!part.groups.is_empty()).then(Phrase::default));
    }
    if lines.is_empty() {
        lines.push(phrase!(
            "后文没有依赖第{chapter}章改动之处。",
            "Nothing later relies on what has changed in chapter {chapter}."
        ));
    }
    out.lines(lines).trim_end().to_owned()
}

fn describe_item(RetconItem { chapter, message, quote, done, rebase_now, .. }: &RetconItem, number: usize) -> Phrase {
    let (tick, cure) = (if *done { 'x' } else { ' ' }, if *rebase_now { " (--rebase)" } else { "" });
    phrase!(
        "  [{tick}] {number}. 第{chapter}章：{message}{cure}\n        {quote}",
        "  [{tick}] {number}. Chapter {chapter}: {message}{cure}\n        {quote}"; message
    )
}
