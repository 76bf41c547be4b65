//! Every chapter in reading order, written or only planned.

use fumai_story::check::Verdict;

use crate::prelude::*;
use crate::storage::index::ReadingEntry;
use crate::storage::snapshot::Prefer;

/// A wider plan describes a volume or an arc, and is not listed chapter by chapter.
const WIDEST_LISTED_PLAN: i32 = 30;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Planned,
    Draft,
    Finalized,
    /// Finalized, and rewritten since.
    Stale,
    /// Readers had it before it was ever judged: history, with nothing to do.
    Published,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ChapterRow {
    pub key: ChapterKey,
    /// None for 番外 and notices.
    pub number: Option<ChapterNumber>,
    pub title: String,
    /// None until it is written.
    pub path: Option<String>,
    pub volume: Option<String>,
    pub length: u32,
    pub han: u32,
    pub stage: Stage,
    /// As judged when it was finalized.
    pub verdict: Option<Verdict>,
    pub passed: Option<bool>,
    /// Whether a model or the author went through its reading.
    pub reviewed: bool,
    /// Readers have it, whatever its stage.
    pub published: bool,
}

impl Book {
    /// Of two files with one number, only the one in use is listed; the other is among the book's problems.
    pub fn chapters(&self) -> Result<Vec<ChapterRow>> {
        Ok(chapter_rows(&self.snapshot()?))
    }
}

pub(crate) fn chapter_rows(book: &Snapshot) -> Vec<ChapterRow> {
    let readings = book.readings(.., Prefer::Record);
    let readings: HashMap<_, _> = readings.into_iter().map(|own| (ChapterKey::from(own.pulse.chapter), own)).collect();
    let row = |entry: ChapterEntry| {
        let reading = readings.get(&entry.key).copied();
        (entry.key, ChapterRow::written(entry, reading, book.config.published))
    };
    let mut rows: BTreeMap<_, _> = book.chapters(ChapterRange::ALL).into_iter().map(row).collect();
    let mut plans = book.plans(ChapterRange::ALL);
    plans.sort_by_key(|plan| plan.chapters.width());
    for plan in plans.iter().take_while(|plan| plan.chapters.width() <= WIDEST_LISTED_PLAN) {
        for key in plan.chapters.iter().map(ChapterKey::from) {
            rows.entry(key).or_insert_with(|| ChapterRow::planned(key, plan.title.clone()));
        }
    }
    let mut rows: Vec<_> = rows.into_values().collect();
    place_planned_in_volumes(&mut rows);
    rows
}

/// Where their files are going to be.
fn place_planned_in_volumes(rows: &mut [ChapterRow]) {
    let mut volume = None;
    for row in rows.iter_mut().filter(|row| row.number.is_some()) {
        match row.stage {
            Stage::Planned => row.volume.clone_from(&volume),
            _ => volume.clone_from(&row.volume),
        }
    }
}

impl ChapterRow {
    fn planned(key: ChapterKey, title: String) -> Self {
        Self {
            key,
            number: (key.extra == 0).then_some(key.number),
            title,
            path: None,
            volume: None,
            length: 0,
            han: 0,
            stage: Stage::Planned,
            verdict: None,
            passed: None,
            reviewed: false,
            published: false,
        }
    }

    fn written(entry: ChapterEntry, reading: Option<&ReadingEntry>, published: Option<ChapterNumber>) -> Self {
        let outcome = reading.and_then(|own| own.outcome.as_ref());
        let published = Some(entry.key.number) <= published;
        let stage = match reading.filter(|own| !own.pending).map(|own| &own.prose_hash) {
            _ if outcome.is_none() && published => Stage::Published,
            None => Stage::Draft,
            Some(hash) if *hash == entry.prose_hash => Stage::Finalized,
            Some(_) => Stage::Stale,
        };
        Self {
            path: Some(entry.path.to_string()),
            volume: layout::volume_of(&entry.path).map(str::to_owned),
            length: entry.length,
            han: entry.han,
            stage,
            published,
            verdict: outcome.map(|outcome| outcome.verdict),
            passed: outcome.map(|outcome| outcome.passed),
            reviewed: reading.is_some_and(|own| own.pulse.reviewed),
            ..Self::planned(entry.key, entry.title)
        }
    }
}
