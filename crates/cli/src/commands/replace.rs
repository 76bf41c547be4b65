//! Replacing words across the book.

use fumai_book::{FindQuery, HitGroup};

use super::*;

/// Replace TEXT in the chapters, the outline and the notes, as one change that `undo` takes back
#[derive(clap::Args)]
pub struct Replace {
    /// Taken literally
    text: String,
    /// What to put in its place
    with: String,
    /// Only in this chapter
    #[arg(long, value_parser = arguments::chapter)]
    chapter: Option<ChapterNumber>,
    /// In published chapters too
    #[arg(long)]
    published: bool,
    /// List the files, and change nothing
    #[arg(long)]
    dry_run: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    path: &'a str,
    count: u32,
    replaced: bool,
}

impl Replace {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let text = &self.text;
        let first = self.chapter.map(Into::into);
        let query = FindQuery {
            text: text.clone(),
            first,
            only_first: first.is_some(),
            replacing: true,
            ..FindQuery::default()
        };
        let found = book.find(&query)?;
        let (chosen, kept): (Vec<_>, Vec<_>) =
            found.groups.iter().partition(|group| self.published || !group.is_published());
        if !self.dry_run {
            let choices: Vec<_> = chosen.iter().copied().filter_map(HitGroup::whole).collect();
            book.replace(text, &self.with, &choices)?;
        }
        let rows: Vec<_> =
            chosen.iter().map(|group| Row { path: &group.id, count: group.count, replaced: !self.dry_run }).collect();
        out.each(&rows, |Row { path, count, .. }| phrase!("{path}：{count} 处", "{path}: {count}"));
        out.note(self.verdict(rows.iter().map(|row| row.count).sum()));
        if let left @ 1.. = kept.len() {
            out.note(phrase!(
                "另有 {left} 章已发布，没有动；要一并替换，请加 --published。",
                "Published chapters left alone: {left}. Add --published to replace there too."
            ));
        }
        out.left_out(phrase!("没有替换", "Not replaced"), &found.left_out);
        Ok(Outcome::Done)
    }

    fn verdict(&self, hits: u32) -> Phrase {
        let text = &self.text;
        match hits {
            0 => phrase!("没有可替换的“{text}”。", "There is no “{text}” to replace."),
            _ if self.dry_run => {
                phrase!("将替换 {hits} 处。这次没有改动。", "{hits} would be replaced. Nothing was changed.")
            }
            _ => phrase!("已替换 {hits} 处。fumai undo 可以撤销。", "Replaced {hits}. `fumai undo` takes it back."),
        }
    }
}
