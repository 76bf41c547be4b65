//! The dashboard's data, all from the index.

use fumai_story::profile::Profile;
use fumai_story::pull::{self, Attention, PatternRun, PayoffMinimum, Point};
use fumai_story::reading::{HookKind, Strength};
use fumai_story::record::Pulse;

use crate::prelude::*;
use crate::storage::index::Transition;
use crate::storage::snapshot::Prefer;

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
    pub fn pull_board(&self) -> Result<PullBoard> {
        let book = self.snapshot()?;
        let entries = book.readable_chapters();
        let profile = book.config.profile()?;
        let points = pull_points(&book, &entries, &profile);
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
            attention: pull::attention(&points, &runs, &profile, book.config.published),
            runs,
        })
    }
}

fn pull_points(book: &Snapshot, entries: &[ChapterEntry], profile: &Profile) -> Vec<Point> {
    let mut points = Vec::new();
    let mut pulses = Vec::new();
    for entry in entries {
        let chapter = entry.key.number;
        let own = ChapterRange::from(chapter);
        let record = book.records(own).next();
        let stale = record.is_some_and(|record| record.prose_hash != entry.prose_hash);
        // A record stands for its chapter, unless nobody had reviewed it and someone has read it since.
        let is_judged = record.is_some_and(|record| record.pulse.reviewed);
        let reading = book.readings(own, if is_judged { Prefer::Record } else { Prefer::Pending }).pop();
        let transition = book.index().rows::<Transition>(own).next().is_some();
        let (mut pulse, outcome, minimum) = match reading.cloned() {
            Some(reading) => (reading.pulse, reading.outcome, reading.payoff_minimum),
            None => (Pulse { chapter, transition, ..Pulse::default() }, None, None),
        };
        let tagged = book.hook_tags(own).next().inspect(|tag| tag.apply(&mut pulse)).is_some();
        let payoffs_wanted = minimum.unwrap_or(PayoffMinimum::of(profile)).for_chapter(&pulse, &pulses);
        pulses.push(pulse.clone());
        points.push(Point { pulse, length: entry.length, outcome, tagged, stale, payoffs_wanted });
    }
    points
}
