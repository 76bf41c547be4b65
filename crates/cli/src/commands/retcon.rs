//! `fumai retcon`.

use fumai_book::story::retcon::{self, RetconGroup, RetconItem};

use super::*;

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
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let Some(chapter) = self.chapter else {
            let header = phrase!("章|未发布|已发布", "Chapter|Unpublished|Published");
            out.table(&book.retcons()?, header, |row| cells![row.chapter, row.unpublished, row.published]);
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
        out.one(&list, out.say(&describe(&list).phrase()).trim_end());
        Ok(Outcome::Done)
    }
}

fn ids(list: &retcon::Retcon, numbers: &[usize]) -> Result<Vec<String>> {
    let id = |number: &usize| {
        let item = number.checked_sub(1).and_then(|place| list.items().nth(place));
        let message = phrase!("清单里没有第{number}条", "The list has no item {number}");
        item.map(|item| item.id.clone()).ok_or_else(|| Fault::new("retcon_item_missing", message))
    };
    numbers.iter().map(id).collect()
}

fn describe(list: &retcon::Retcon) -> Vec<Phrase> {
    let chapter = list.chapter;
    let mut lines = Vec::new();
    let mut numbers = 1..;
    let parts = [
        (phrase!("未发布", "Not yet published"), &list.unpublished),
        (phrase!("已发布", "Published"), &list.published),
    ];
    for (title, part) in parts.into_iter().filter(|(_, part)| !part.groups.is_empty()) {
        let open = part.open;
        lines.push(phrase!("## {title}（还有 {open} 处）", "## {title} ({open} left)"; title));
        for RetconGroup { change, was, now, items, more, word, .. } in &part.groups {
            lines.push(phrase!("\n{change}", "\n{change}"; change));
            lines.extend((!was.is_empty()).then(|| phrase!("  原来：{was}", "  Was: {was}")));
            lines.extend((!now.is_empty()).then(|| phrase!("  现在：{now}", "  Now: {now}")));
            lines.extend(items.iter().zip(&mut numbers).map(|(item, number)| describe_item(item, number)));
            if *more > 0 {
                lines
                    .push(phrase!("  另有 {more} 章，可查找“{word}”", "  {more} more chapters: search for \"{word}\""));
            }
        }
        lines.push(Phrase::default());
    }
    if lines.is_empty() {
        lines.push(phrase!(
            "后文没有依赖第{chapter}章改动之处。",
            "Nothing later relies on what has changed in chapter {chapter}."
        ));
    }
    lines
}

fn describe_item(RetconItem { chapter, message, quote, done, rebase_now, .. }: &RetconItem, number: usize) -> Phrase {
    let tick = if *done { 'x' } else { ' ' };
    let cure = if *rebase_now { " (--rebase)" } else { "" };
    phrase!(
        "  [{tick}] {number}. 第{chapter}章：{message}{cure}\n        {quote}",
        "  [{tick}] {number}. Chapter {chapter}: {message}{cure}\n        {quote}"; message
    )
}
