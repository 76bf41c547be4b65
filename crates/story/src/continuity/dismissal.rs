//! The author's word that a slip is none (`记录/不算错.json`). It names no chapter, so it outlasts any renumbering.

use fumai_text::quote::normalized;
use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Slip, SlipRule};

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
