//! What a continuity rule finds: a passage, and the one that it disagrees with.

use fumai_text::quote::normalized;

use super::SlipRule;
use crate::prelude::*;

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
            SlipRule::Contradiction => (50, 50),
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

/// The author's word that a slip is none (`记录/不算错.json`). It names no chapter, so it outlasts any renumbering.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Dismissal {
    pub rule: SlipRule,
    pub subject: String,
    /// The one passage that is in order. Without it, the rule leaves the subject alone in the whole book.
    #[serde(default)]
    pub quote: Option<String>,
}

impl Dismissal {
    pub fn covers(&self, slip: &Slip, quote: &str) -> bool {
        (self.rule, &self.subject) == (slip.rule, &slip.subject)
            && self.quote.as_ref().is_none_or(|own| normalized(own) == normalized(quote))
    }
}
