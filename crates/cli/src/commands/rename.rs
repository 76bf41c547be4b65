//! Renaming a character everywhere.

use fumai_book::{DoubtfulWord, Hit, KeptName, NameChange, RenamePreview, RenameRequest};

use super::*;

/// Rename a character in the chapters, the settings and the records, as one change that `undo` takes back
#[derive(clap::Args)]
pub struct Rename {
    /// A name, or an alias to change by itself
    old: String,
    /// A name that no other character has
    new: String,
    /// Also change the alias that is the name without its surname, to this
    #[arg(long, value_name = "NAME")]
    given_name: Option<String>,
    /// Rename within this doubtful word too, as the command lists it; may be repeated
    #[arg(long, value_name = "WORD")]
    also: Vec<String>,
    /// List the files, and change nothing
    #[arg(long)]
    dry_run: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    path: &'a str,
    count: usize,
    /// The doubtful word of each hit that stays.
    left: Vec<&'a str>,
    published: bool,
    renamed: bool,
}

impl Rename {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let request = RenameRequest {
            old: self.old.clone(),
            new: self.new.clone(),
            given_name: self.given_name.clone(),
            unfolded: Vec::new(),
        };
        let preview = book.preview_rename(&request)?;
        if let Some(refusal) = preview.refusal {
            return Err(refusal);
        }
        if !self.dry_run {
            book.rename(&request, &preview.choices(&self.also))?;
        }
        let rows = self.rows(&preview);
        out.each(&rows, |Row { path, count, left, .. }| match left.len() {
            0 => phrase!("{path}：{count} 处", "{path}: {count}"),
            left => phrase!("{path}：{count} 处，另有 {left} 处拿不准", "{path}: {count}, and {left} in doubt"),
        });
        out.notes(self.what_stays(&preview).chain(self.verdict(&preview, &rows)));
        out.left_out(phrase!("没有改名", "Not renamed"), &preview.left_out);
        Ok(Outcome::Done)
    }

    fn rows<'a>(&self, preview: &'a RenamePreview) -> Vec<Row<'a>> {
        let mut rows = Vec::new();
        for group in &preview.groups {
            let doubts = group.doubts.iter().filter(|doubt| !self.also.contains(&doubt.word));
            let left: Vec<_> = doubts.map(|doubt| doubt.word.as_str()).collect();
            let count = group.count as usize - left.len();
            let renamed = !self.dry_run && count > 0;
            rows.push(Row { path: &group.id, count, left, published: group.is_published(), renamed });
        }
        rows.sort_by_key(|row| row.path);
        rows
    }

    fn what_stays(&self, preview: &RenamePreview) -> impl Iterator<Item = Phrase> {
        let kept = |KeptName { name, count }: &KeptName| {
            phrase!("“{name}”是另一个名字，{count} 处不动。", "“{name}” is another name, and stays: {count}.")
        };
        let doubt = |DoubtfulWord { word, count, path, example: Hit { before, text, after, .. } }: &DoubtfulWord| {
            phrase!(
                "“{word}”拿不准，{count} 处不动；要改请加 --also {word}\n  {path}：{before}{text}{after}",
                "“{word}” is in doubt, and stays: {count}. To change it, add --also {word}\n  {path}: {before}{text}{after}"
            )
        };
        let given = |NameChange { old, new }: &NameChange| {
            phrase!(
                "别名“{old}”不动；要一起改，请加 --given-name {new}",
                "The alias “{old}” stays. To change it too, add --given-name {new}"
            )
        };
        let doubts = preview.doubts.iter().filter(|doubt| !self.also.contains(&doubt.word));
        let offer = preview.given_name.iter().filter(|_| self.given_name.is_none());
        preview.kept.iter().map(kept).chain(doubts.map(doubt)).chain(offer.map(given))
    }

    fn verdict(&self, preview: &RenamePreview, rows: &[Row<'_>]) -> impl Iterator<Item = Phrase> + use<> {
        let new = self.new.trim();
        let namesakes = preview.namesakes;
        let published = rows.iter().filter(|row| row.published && row.count > 0).count();
        let hits: usize = rows.iter().map(|row| row.count).sum();
        let done = if self.dry_run {
            phrase!("将改 {hits} 处。这次没有改动。", "{hits} would be renamed. Nothing was changed.")
        } else {
            phrase!(
                "已改 {hits} 处，记录也随之更新。fumai undo 可以撤销。",
                "Renamed {hits}, and the records follow. `fumai undo` takes it back."
            )
        };
        let namesakes = (namesakes > 0)
            .then(|| phrase!("书里本来就有 {namesakes} 处“{new}”。", "The book had “{new}” already: {namesakes}."));
        let published = (published > 0).then(|| {
            phrase!(
                "涉及 {published} 章已发布的正文，平台上的要自己去改。",
                "Published chapters affected: {published}. Your readers' copies stay as they are."
            )
        });
        [namesakes, published, Some(done)].into_iter().flatten()
    }
}
