//! Which backups are worth keeping as they age.

use std::collections::HashSet;

use jiff::Timestamp;

use super::FoundBackup;

const LATEST: usize = 6;
const DAY: i64 = 24 * 60 * 60;

/// The backups to delete; `backups` are newest first. An incomplete backup never displaces a complete one.
pub(super) fn surplus(backups: &[FoundBackup], now: Timestamp) -> Vec<&FoundBackup> {
    let is_whole = |found: &&FoundBackup| found.label.left_out.is_empty();
    let mut surplus = outlived(backups.iter(), now);
    surplus.retain(|found| !is_whole(found));
    surplus.extend(outlived(backups.iter().filter(is_whole), now));
    surplus
}

/// All but the latest few, and the last of each day for two weeks, of each week for three months, and of each month.
fn outlived<'a>(backups: impl Iterator<Item = &'a FoundBackup>, now: Timestamp) -> Vec<&'a FoundBackup> {
    let mut covered = HashSet::new();
    let mut is_kept = |rank: usize, at: i64| {
        let days = match (now.as_second() - at).div_euclid(DAY) {
            // The clock has been set back, so this one's age is not known.
            ..0 => return true,
            0..14 => 1,
            14..91 => 7,
            _ => 30,
        };
        covered.insert((days, at / (days * DAY))) || rank < LATEST
    };
    let ranked = backups.enumerate();
    ranked.filter(|(rank, found)| !is_kept(*rank, found.label.at.as_second())).map(|(_, found)| found).collect()
}
