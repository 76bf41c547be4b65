//! Who has been off the page for so long that readers will forget them.

use super::WORDS;
use crate::continuity::is_death;
use crate::documents::cards::Card;
use crate::prelude::*;

/// A character is an extra if seen in fewer chapters than this, or only in one unbroken run shorter than `EPISODE`.
const FEWEST_CHAPTERS: usize = 3;
const EPISODE: usize = 6;
/// How many chapters a lead may be absent, and the bounds on that for anyone else.
const LEAD_LEAVE: i32 = 5;
const SHORTEST_LEAVE: i32 = 20;
const LONGEST_LEAVE: i32 = 100;
/// Within the bounds, a character may be absent for this many times their usual gap.
const GAPS: i32 = 3;

/// `seen` holds the chapters in which they appear, in order, and `condition` is their 状态 at `latest`.
pub fn is_away(card: &Card, condition: &str, seen: &[ChapterNumber], latest: ChapterNumber) -> bool {
    let [first, .., last] = *seen else { return false };
    let is_one_run = last.since(first) < seen.len() as i32;
    let is_extra = !card.is_lead() && seen.len() < if is_one_run { EPISODE } else { FEWEST_CHAPTERS };
    let has_left = !card.takes_part_in(latest.plus(1))
        || is_death(condition)
        || WORDS.withdrawn.iter().any(|word| condition.contains(word));
    let usual_gap = last.since(first) / (seen.len() as i32 - 1);
    let leave = if card.is_lead() { LEAD_LEAVE } else { (usual_gap * GAPS).clamp(SHORTEST_LEAVE, LONGEST_LEAVE) };
    !is_extra && !has_left && latest.since(last) > leave
}

#[cfg(test)]
mod tests {
    use super::*;

    fn away(tag: &str, condition: &str, seen: &[u32], latest: u32) -> bool {
        let card = Card { name: "老何".into(), tags: vec![tag.into()], ..Card::default() };
        is_away(&card, condition, &seen.iter().copied().map(ChapterNumber).collect::<Vec<_>>(), ChapterNumber(latest))
    }

    #[test]
    fn leave_is_measured_by_how_often_they_came() {
        assert_eq!([29, 30].map(|latest| away("配角", "", &[1, 4, 9], latest)), [false, true]);
        assert_eq!([150, 152].map(|latest| away("配角", "", &[1, 31, 61], latest)), [false, true]);
        assert_eq!([7, 8].map(|latest| away("主角", "", &[1, 2], latest)), [false, true]);
    }

    #[test]
    fn nobody_waits_for_the_dead_the_retired_or_an_extra() {
        assert!(!away("配角", "战死", &[1, 4, 9], 90) && away("配角", "濒死", &[1, 4, 9], 90));
        assert!(!away("停用", "", &[1, 4, 9], 90) && !away("配角", "已归隐", &[1, 4, 9], 90));
        assert!(!away("配角", "", &[3, 4, 5], 90) && !away("配角", "", &[3, 40], 900));
    }
}
