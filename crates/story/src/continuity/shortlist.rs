//! Which of a chapter's slips are shown.
//!
//! The rules report every place, and the list is cut only after the author's dismissals are taken out. Otherwise
//! dismissing one place would hide those that it stood for.

use super::{Slip, SlipRule};

impl SlipRule {
    /// How many of its slips are shown about one subject.
    fn most_of_one(self) -> usize {
        match self {
            Self::BannedWord => 5,
            Self::Repeat => usize::MAX,
            _ => 1,
        }
    }

    /// How many of its slips are shown in one chapter.
    fn most(self) -> usize {
        match self {
            Self::Repeat => 3,
            Self::NearName | Self::Leftover => 10,
            _ => 50,
        }
    }
}

/// The first few of each rule and subject, in the order given.
pub fn shortlist(slips: Vec<Slip>) -> Vec<Slip> {
    let mut shown: Vec<Slip> = Vec::new();
    for slip in slips {
        let of_rule = shown.iter().filter(|other| other.rule == slip.rule);
        let of_subject = of_rule.clone().filter(|other| other.subject == slip.subject);
        let is_shown = of_subject.clone().any(|other| other.bytes == slip.bytes);
        if !is_shown && of_rule.count() < slip.rule.most() && of_subject.count() < slip.rule.most_of_one() {
            shown.push(slip);
        }
    }
    shown
}
