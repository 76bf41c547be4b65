//! What a continuity rule finds: a passage, and the one that it disagrees with.

use std::ops::Range;

use fumai_text::{ChapterNumber, Phrase};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::SlipRule;

#[derive(Debug, Clone, PartialEq)]
pub struct Slip {
    pub rule: SlipRule,
    /// The name, item, thread or word that it is about.
    pub subject: String,
    pub message: Phrase,
    /// The sentence or passage, in the chapter's prose.
    pub bytes: Range<usize>,
    pub against: Option<Witness>,
}

/// The other passage.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Witness {
    /// None for a card, a table or a list.
    pub chapter: Option<ChapterNumber>,
    pub quote: String,
}

/// The first few slips of each rule and subject, in the order given.
///
/// The list is cut only after the author's dismissals are taken out. Otherwise dismissing one place would hide those
/// that it stood for.
pub fn shortlist(slips: Vec<Slip>) -> Vec<Slip> {
    let mut shown: Vec<Slip> = Vec::new();
    for slip in slips {
        let (most_of_rule, most_of_subject) = match slip.rule {
            SlipRule::Repeat => (3, 3),
            SlipRule::BannedWord => (50, 5),
            _ => (10, 1),
        };
        let of_rule = shown.iter().filter(|other| other.rule == slip.rule);
        let of_subject = of_rule.clone().filter(|other| other.subject == slip.subject);
        let is_shown = of_subject.clone().any(|other| other.bytes == slip.bytes);
        if !is_shown && of_rule.count() < most_of_rule && of_subject.count() < most_of_subject {
            shown.push(slip);
        }
    }
    shown
}
