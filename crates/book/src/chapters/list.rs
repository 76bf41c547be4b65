//! Every chapter in reading order, written or only planned.

use std::collections::{BTreeMap, HashMap};

use fumai_story::check::Verdict;
use fumai_text::{ChapterKey, ChapterNumber, ChapterRange, Result};
use serde::{Deserialize, Serialize};
use serde_json::json;
use specta::Type;

use crate::index::{ChapterEntry, cached};
use crate::{Book, layout};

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

#[derive(Deserialize)]
struct Standing {
    chapter: ChapterNumber,
    /// None for a pending reading.
    recorded_hash: Option<String>,
    reviewed: bool,
    verdict: Option<Verdict>,
    passed: Option<bool>,
}

/// A record comes after its chapter's pending reading, and so takes its place.
const STANDINGS: &str = "
    SELECT json_array(chapter, iif(pending, NULL, prose_hash), doc -> '$.pulse.reviewed', doc -> '$.outcome.verdict',
                      doc -> '$.outcome.passed') AS doc
    FROM readings ORDER BY chapter, pending DESC";

impl Book {
    /// Of two files with one number, only the one in use is listed; the other is among the book's problems.
    pub async fn chapters(&self) -> Result<Vec<ChapterRow>> {
        let mut desk = self.look().await?;
        let standings = cached!(desk, {
            let standings: Vec<Standing> = desk.index().await?.select(STANDINGS, json!([])).await?;
            standings.into_iter().map(|standing| (standing.chapter, standing)).collect::<HashMap<_, _>>()
        });
        let mut rows = BTreeMap::new();
        for entry in desk.chapter_files(ChapterRange::ALL).await? {
            let standing = standings.get(&entry.key.number).filter(|_| entry.key.extra == 0);
            rows.entry(entry.key).or_insert_with(|| ChapterRow::written(entry, standing, desk.config.published));
        }
        let mut plans = desk.plans(ChapterRange::ALL).await?;
        plans.sort_by_key(|plan| plan.chapters.width());
        for plan in plans.iter().take_while(|plan| plan.chapters.width() <= WIDEST_LISTED_PLAN) {
            for key in plan.chapters.iter().map(ChapterKey::from) {
                rows.entry(key).or_insert_with(|| ChapterRow::planned(key, plan.title.clone()));
            }
        }
        let mut rows: Vec<_> = rows.into_values().collect();
        place_planned_in_volumes(&mut rows);
        Ok(rows)
    }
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

    fn written(entry: ChapterEntry, standing: Option<&Standing>, published: Option<ChapterNumber>) -> Self {
        let is_judged = standing.is_some_and(|standing| standing.verdict.is_some());
        let published = Some(entry.key.number) <= published;
        let stage = match standing.and_then(|standing| standing.recorded_hash.as_ref()) {
            _ if !is_judged && published => Stage::Published,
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
            verdict: standing.and_then(|standing| standing.verdict),
            passed: standing.and_then(|standing| standing.passed),
            reviewed: standing.is_some_and(|standing| standing.reviewed),
            ..Self::planned(entry.key, entry.title)
        }
    }
}
