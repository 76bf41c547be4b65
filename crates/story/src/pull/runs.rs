//! Runs of chapters with the same kind of hook, opening or cool point.

use super::Point;
use crate::prelude::*;
use crate::profile::Profile;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct PatternRun {
    pub chapters: ChapterRange,
    pub description: Phrase,
}

/// The runs that are long enough to cost points, sorted by their last chapter.
pub fn pattern_runs(points: &[Point], profile: &Profile) -> Vec<PatternRun> {
    let mut runs = Vec::new();
    for pattern in points.iter().flat_map(|point| point.pulse.patterns()).collect::<BTreeSet<_>>() {
        let has_it = |point: &&Point| point.pulse.patterns().any(|own| own == pattern);
        let chapters: Vec<_> = points.iter().filter(has_it).map(Point::chapter).collect();
        for run in chapters.chunk_by(|a, b| b.since(*a) == 1).filter(|run| run.len() as u32 > profile.longest_run) {
            let description = pattern.describe_run(run.len() as u32);
            runs.push(PatternRun { chapters: ChapterRange(run[0], run[run.len() - 1]), description });
        }
    }
    runs.sort_by_key(|run| run.chapters.1);
    runs
}
