//! The dashboard's data, all from the index.

use std::collections::{HashMap, HashSet};

use fumai_story::profile::Profile;
use fumai_story::pull::{self, Attention, PatternRun, PayoffMinimum, Point};
use fumai_story::pulse::Pulse;
use fumai_story::reading::{HookKind, Strength};
use fumai_text::{ChapterNumber, ChapterRange, Result};
use serde::Serialize;
use serde_json::json;
use specta::Type;

use crate::Book;
use crate::desk::Desk;
use crate::index::{ChapterEntry, ReadingEntry, Transition};

/// From `titles` to `payoffs_wanted` these are columns, with a value for each of `chapters`.
#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct PullBoard {
    pub chapters: Vec<ChapterNumber>,
    pub titles: Vec<String>,
    pub lengths: Vec<u32>,
    /// In per cent of the length.
    pub dialogue: Vec<u32>,
    pub scores: Vec<Option<u32>>,
    pub hooks: Vec<Option<HookKind>>,
    pub strengths: Vec<Option<Strength>>,
    /// None until the chapter is reviewed.
    pub payoffs: Vec<Option<u32>>,
    /// The minimum that the chapter was judged by, or will be.
    pub payoffs_wanted: Vec<u32>,
    pub hookless: Vec<ChapterNumber>,
    pub untagged: Vec<ChapterNumber>,
    pub failed: Vec<ChapterNumber>,
    pub stale: Vec<ChapterNumber>,
    pub runs: Vec<PatternRun>,
    pub attention: Vec<Attention>,
}

impl Book {
    pub async fn pull_board(&self) -> Result<PullBoard> {
        let mut desk = self.look().await?;
        let (entries, profile) = (desk.numbered_chapters().await?, desk.config.profile()?);
        let points = desk.pull_points(&entries, &profile).await?;
        let those =
            |is_so: fn(&Point) -> bool| points.iter().filter(|point| is_so(point)).map(Point::chapter).collect();
        let runs = pull::pattern_runs(&points, &profile);
        Ok(PullBoard {
            chapters: points.iter().map(Point::chapter).collect(),
            lengths: entries.iter().map(|entry| entry.length).collect(),
            dialogue: entries.iter().map(|entry| entry.dialogue.saturating_mul(100) / entry.length.max(1)).collect(),
            titles: entries.into_iter().map(|entry| entry.title).collect(),
            scores: points.iter().map(Point::score).collect(),
            hooks: points.iter().map(|point| point.pulse.hook).collect(),
            strengths: points.iter().map(|point| point.pulse.strength).collect(),
            payoffs: points.iter().map(Point::payoffs).collect(),
            payoffs_wanted: points.iter().map(|point| point.payoffs_wanted).collect(),
            hookless: those(Point::is_hookless),
            untagged: those(Point::awaits_tag),
            failed: those(Point::failed),
            stale: those(|point| point.stale),
            attention: pull::attention(&points, &runs, &profile, desk.config.published),
            runs,
        })
    }
}

impl Desk {
    /// The chapters that can be read, without 番外 and notices.
    pub(crate) async fn numbered_chapters(&mut self) -> Result<Vec<ChapterEntry>> {
        let mut entries = self.chapter_files(ChapterRange::ALL).await?;
        entries.dedup_by_key(|entry| entry.key);
        entries.retain(|entry| entry.key.extra == 0 && !entry.prose_hash.is_empty());
        Ok(entries)
    }

    async fn pull_points(&mut self, entries: &[ChapterEntry], profile: &Profile) -> Result<Vec<Point>> {
        let tags = self.hook_tags(ChapterRange::ALL).await?;
        let tags: HashMap<_, _> = tags.iter().map(|tag| (tag.chapter, tag)).collect();
        let index = self.index().await?;
        let marked = index.rows::<Transition>("", json!([])).await?;
        let transitions: HashSet<_> = marked.iter().map(|mark| mark.chapter).collect();
        let readings = index.rows::<ReadingEntry>("", json!([])).await?;
        let mut readings: HashMap<_, _> =
            readings.into_iter().map(|own| ((own.pulse.chapter, own.pending), own)).collect();

        let (mut points, mut pulses) = (Vec::new(), Vec::new());
        for entry in entries {
            let chapter = entry.key.number;
            let (record, pending) = (readings.remove(&(chapter, false)), readings.remove(&(chapter, true)));
            let stale = record.as_ref().is_some_and(|record| record.prose_hash != entry.prose_hash);
            // A record stands for its chapter, unless nobody had reviewed it and someone has read it since.
            let is_judged = record.as_ref().is_some_and(|record| record.pulse.reviewed);
            let (mut pulse, outcome, minimum) = match pending.filter(|_| !is_judged).or(record) {
                Some(own) => (own.pulse, own.outcome, own.payoff_minimum),
                None => (Pulse { chapter, transition: transitions.contains(&chapter), ..Pulse::default() }, None, None),
            };
            let tagged = tags.get(&chapter).inspect(|tag| tag.apply(&mut pulse)).is_some();
            let payoffs_wanted = minimum.unwrap_or(PayoffMinimum::of(profile)).for_chapter(&pulse, &pulses);
            pulses.push(pulse.clone());
            points.push(Point { pulse, length: entry.length, outcome, tagged, stale, payoffs_wanted });
        }
        Ok(points)
    }
}
