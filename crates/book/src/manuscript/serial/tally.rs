//! How much was written each day, and by what means.

use fumai_text::source;
use jiff::civil::Date;
use toml_edit::{DocumentMut, InlineTable, Item};

use crate::manuscript::writing::TypedRun;
use crate::prelude::*;
use crate::storage::config::{self, unparsable_in};
use crate::storage::layout::{BROUGHT_TALLY, TYPED_TALLY};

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
pub(super) struct DayEntry {
    pub typed: u32,
    pub pasted: u32,
    /// The day's own, so that a new goal does not rejudge old days.
    pub goal: u32,
    pub imported: u32,
    pub generated: u32,
}

impl DayEntry {
    fn fields(self) -> [(&'static str, u32); 5] {
        let Self { typed, pasted, goal, imported, generated } = self;
        [("typed", typed), ("pasted", pasted), ("goal", goal), ("imported", imported), ("generated", generated)]
    }
}

impl Book {
    /// Counts typing, less backspacing, and `pasted` characters. It is a step of its own, so that it can neither delay
    /// a save nor fail one.
    pub fn count_save(&self, typed: &[TypedRun], pasted: u32, day: Date) -> Result<()> {
        let grown = typed.iter().map(TypedRun::grown).sum();
        let mut tx = self.quick_transaction()?;
        let goal = tx.config.targets.daily_length;
        amend_tally(&mut tx, TYPED_TALLY, day, |entry| {
            entry.typed = entry.typed.saturating_add_signed(grown);
            entry.pasted = entry.pasted.saturating_add(pasted);
            entry.goal = goal;
        })?;
        tx.commit_unrecorded()
    }

    /// Counts a model's words that were accepted in the editor. Like typing, they are no change of the book's to undo.
    pub fn count_generated(&self, count: u32, day: Date) -> Result<()> {
        let mut tx = self.quick_transaction()?;
        amend_tally(&mut tx, TYPED_TALLY, day, |entry| entry.generated = entry.generated.saturating_add(count))?;
        tx.commit_unrecorded()
    }
}

pub(crate) fn manuscript_length(book: &Snapshot) -> u32 {
    book.index().chapters(ChapterRange::ALL).map(|entry| entry.length).sum()
}

/// Counts imported or generated text as part of the staged change, so that undoing it takes the count back too.
pub(crate) fn count_brought(tx: &mut Transaction, Tally { imported, generated, .. }: Tally, day: Date) {
    let counted = amend_tally(tx, BROUGHT_TALLY, day, |entry| {
        entry.imported = entry.imported.saturating_add(imported);
        entry.generated = entry.generated.saturating_add(generated);
    });
    // A damaged tally is no reason to refuse text. The calendar reports it.
    counted.ok();
}

pub(super) fn read_tallies(book: &Snapshot) -> Result<BTreeMap<Date, DayEntry>> {
    let mut days = read_tally(book, TYPED_TALLY)?;
    for (day, DayEntry { imported, generated, .. }) in read_tally(book, BROUGHT_TALLY)? {
        let entry = days.entry(day).or_default();
        (entry.imported, entry.generated) = (imported, entry.generated.saturating_add(generated));
    }
    Ok(days)
}

fn read_tally(book: &Snapshot, path: &'static str) -> Result<BTreeMap<Date, DayEntry>> {
    let text = book.read(&layout::fixed(path))?.unwrap_or_default();
    toml::from_str(&text).map_err(|error| unparsable_in(path, &text, error.span(), error.message()))
}

fn amend_tally(tx: &mut Transaction, path: &'static str, day: Date, change: impl FnOnce(&mut DayEntry)) -> Result<()> {
    let old = read_tally(tx, path)?.remove(&day).unwrap_or_default();
    let mut new = old;
    change(&mut new);
    tx.revise(layout::fixed(path), |text| {
        let parsed = text.parse::<DocumentMut>();
        let mut document = parsed.map_err(|error| unparsable_in(path, text, error.span(), error.message()))?;
        for ((name, count), _) in new.fields().into_iter().zip(old.fields()).filter(|(new, old)| new != old) {
            let line = document.entry(&day.to_string()).or_insert(Item::Value(InlineTable::new().into()));
            config::set(&mut line[name], i64::from(count));
            if let Some(line) = line.as_inline_table_mut() {
                line.fmt();
            }
        }
        Ok(source::rewrite(text, &document.to_string()))
    })
}
