//! Recent mistakes, weighed so that they fade unless they recur.

use crate::documents::corrections::{Correction, CorrectionKind};
use crate::prelude::*;

/// How many chapters back a correction still counts.
pub const CORRECTION_WINDOW: u32 = 10;
const DECAY: f64 = 0.7;
const RECURRING: usize = 3;
const RECURRING_BOOST: f64 = 1.5;
const LIGHTEST: f64 = 1.0;
const SHOWN: usize = 5;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct WeightedCorrection {
    /// With its subject filled in, where the description names one.
    #[serde(flatten)]
    pub row: Correction,
    pub weight: f64,
    /// The same mistake about the same subject, three times or more.
    pub recurring: bool,
}

/// The corrections worth showing, heaviest first. `subject_of` gives a correction's subject, which may be empty.
pub(super) fn weigh(
    log: &[Correction],
    chapter: ChapterNumber,
    subject_of: impl Fn(&Correction) -> String,
) -> Vec<WeightedCorrection> {
    let recent = log.iter().filter(|row| (1..=CORRECTION_WINDOW.cast_signed()).contains(&chapter.since(row.chapter)));
    let recent: Vec<_> = recent.map(|row| (row, subject_of(row))).collect();
    let mut repeats = BTreeMap::new();
    for (row, subject) in &recent {
        *repeats.entry((row.kind, subject)).or_insert(0) += 1;
    }
    let weighted = recent.iter().map(|(row, subject)| {
        let recurring = !subject.is_empty() && repeats[&(row.kind, subject)] >= RECURRING;
        let boost = if recurring { RECURRING_BOOST } else { 1.0 };
        let weight = initial_weight(row.kind) * DECAY.powi(chapter.since(row.chapter)) * boost;
        let row = Correction { subject: subject.clone(), ..Correction::clone(row) };
        WeightedCorrection { row, weight: (weight * 10_000.0).round() / 10_000.0, recurring }
    });
    let mut kept: Vec<_> = weighted.filter(|row| row.recurring || row.weight >= LIGHTEST).collect();
    kept.sort_by(|a, b| b.weight.total_cmp(&a.weight).then(b.row.chapter.cmp(&a.row.chapter)));
    kept.truncate(SHOWN);
    kept
}

fn initial_weight(kind: CorrectionKind) -> f64 {
    match kind {
        CorrectionKind::Plot => 5.0,
        CorrectionKind::Character => 4.0,
        CorrectionKind::Setting => 3.0,
        CorrectionKind::Prose => 2.0,
    }
}
