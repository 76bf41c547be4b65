//! How much was written each day, and by what means.

use std::collections::BTreeMap;

use fumai_text::{Result, source};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::json;
use specta::Type;
use toml_edit::{DocumentMut, InlineTable, Item};

use crate::config::unparsable_in;
use crate::desk::Desk;
use crate::layout::{self, BROUGHT_TALLY, TYPED_TALLY};
use crate::writing::TypedRun;
use crate::{Book, settings};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Type)]
pub struct Tally {
    pub typed: u32,
    pub pasted: u32,
    pub imported: u32,
    pub generated: u32,
}

/// A line of either file.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub(super) struct Entry {
    pub typed: u32,
    pub pasted: u32,
    /// The day's own, so that a new goal does not rejudge old days.
    pub goal: u32,
    pub imported: u32,
    pub generated: u32,
}

impl Entry {
    fn fields(self) -> [(&'static str, u32); 5] {
        let Self { typed, pasted, goal, imported, generated } = self;
        [("typed", typed), ("pasted", pasted), ("goal", goal), ("imported", imported), ("generated", generated)]
    }
}

impl Book {
    /// Counts typing, less backspacing, and `pasted` characters. It is a step of its own, so that it can neither delay
    /// a save nor fail one.
    pub async fn count_save(&self, typed: &[TypedRun], pasted: u32, day: Date) -> Result<()> {
        let grown = typed.iter().map(TypedRun::grown).sum();
        let mut desk = self.look().await?;
        let goal = desk.config.targets.daily_length;
        desk.amend_tally(TYPED_TALLY, day, |entry| {
            entry.typed = entry.typed.saturating_add_signed(grown);
            entry.pasted = entry.pasted.saturating_add(pasted);
            entry.goal = goal;
        })?;
        desk.commit_unrecorded().await
    }

    /// Counts a model's words that were accepted in the editor. Like typing, they are no change of the book's to undo.
    pub async fn count_generated(&self, count: u32, day: Date) -> Result<()> {
        let mut desk = self.look().await?;
        desk.amend_tally(TYPED_TALLY, day, |entry| entry.generated = entry.generated.saturating_add(count))?;
        desk.commit_unrecorded().await
    }
}

impl Desk {
    /// Of the whole manuscript, with what is staged.
    pub(crate) async fn manuscript_length(&mut self) -> Result<u32> {
        self.index().await?.one("SELECT coalesce(sum(length), 0) AS doc FROM chapters", json!([])).await
    }

    /// Counts imported or generated text as part of the staged change, so that undoing it takes the count back too.
    pub(crate) fn count_brought(&mut self, Tally { imported, generated, .. }: Tally, day: Date) {
        let counted = self.amend_tally(BROUGHT_TALLY, day, |entry| {
            entry.imported = entry.imported.saturating_add(imported);
            entry.generated = entry.generated.saturating_add(generated);
        });
        // A damaged tally is no reason to refuse text. The calendar reports it.
        counted.ok();
    }

    pub(super) fn tallies(&mut self) -> Result<BTreeMap<Date, Entry>> {
        let mut days = self.tally(TYPED_TALLY)?;
        for (day, Entry { imported, generated, .. }) in self.tally(BROUGHT_TALLY)? {
            let entry = days.entry(day).or_default();
            (entry.imported, entry.generated) = (imported, entry.generated.saturating_add(generated));
        }
        Ok(days)
    }

    fn tally(&mut self, path: &'static str) -> Result<BTreeMap<Date, Entry>> {
        let text = self.read(&layout::fixed(path))?.unwrap_or_default();
        toml::from_str(&text).map_err(|error| unparsable_in(path, &text, error.span(), error.message()))
    }

    fn amend_tally(&mut self, path: &'static str, day: Date, change: impl FnOnce(&mut Entry)) -> Result<()> {
        let old = self.tally(path)?.remove(&day).unwrap_or_default();
        let mut new = old;
        change(&mut new);
        self.revise(layout::fixed(path), |text| {
            let parsed = text.parse::<DocumentMut>();
            let mut document = parsed.map_err(|error| unparsable_in(path, text, error.span(), error.message()))?;
            for ((name, count), _) in new.fields().into_iter().zip(old.fields()).filter(|(new, old)| new != old) {
                let line = document.entry(&day.to_string()).or_insert(Item::Value(InlineTable::new().into()));
                settings::set(&mut line[name], i64::from(count));
                if let Some(line) = line.as_inline_table_mut() {
                    line.fmt();
                }
            }
            Ok(source::rewrite(text, &document.to_string()))
        })
    }
}
