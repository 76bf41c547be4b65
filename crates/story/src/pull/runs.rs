//! Runs of chapters with the same kind of hook, opening or cool point.

use super::Point;
use crate::check::pattern::{cool_point_run, hook_run, opening_run};
use crate::prelude::*;
use crate::profile::Profile;
use crate::reading::CoolPointKind;
use crate::record::Pulse;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct PatternRun {
    pub chapters: ChapterRange,
    pub description: Phrase,
}

/// The runs that are long enough to cost points, sorted by their last chapter.
pub fn pattern_runs(points: &[Point], profile: &Profile) -> Vec<PatternRun> {
    let allowed = profile.longest_run;
    let mut runs = sharing(points, allowed, |pulse| pulse.hook, hook_run);
    runs.extend(sharing(points, allowed, |pulse| pulse.opening, opening_run));
    for kind in CoolPointKind::ALL {
        let used = |pulse: &Pulse| pulse.cool_points.contains(kind).then_some(*kind);
        runs.extend(sharing(points, allowed, used, cool_point_run));
    }
    runs.sort_by_key(|run| run.chapters.1);
    runs
}

fn sharing<Kind: PartialEq>(
    points: &[Point],
    allowed: u32,
    pattern: impl Fn(&Pulse) -> Option<Kind>,
    describe: fn(Kind, u32) -> Phrase,
) -> Vec<PatternRun> {
    let stretches =
        points.chunk_by(|a, b| b.chapter().since(a.chapter()) == 1 && pattern(&a.pulse) == pattern(&b.pulse));
    let run = |stretch: &[Point]| {
        let (first, last) = (stretch.first()?, stretch.last()?);
        let description = describe(pattern(&first.pulse)?, stretch.len() as u32);
        Some(PatternRun { chapters: ChapterRange(first.chapter(), last.chapter()), description })
    };
    stretches.filter(|stretch| stretch.len() as u32 > allowed).filter_map(run).collect()
}
