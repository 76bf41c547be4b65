//! What verifying with a model found, for as long as the chapter still has the words.

use fumai_text::quote::QuoteFinder;

use super::{Context, Slip, SlipRule, Witness};
use crate::prelude::*;
use crate::prose::Prose;
use crate::record::Contradiction;

pub(super) fn find(prose: &Prose, context: &Context) -> Vec<Slip> {
    Contradiction::slips(context.contradictions, prose.text)
}

impl Contradiction {
    pub fn slips(all: &[Self], prose: &str) -> Vec<Slip> {
        if all.is_empty() {
            return Vec::new();
        }
        let finder = QuoteFinder::new(prose);
        let slip = |found: &Self| {
            Some(Slip {
                rule: SlipRule::Contradiction,
                subject: found.topic.clone(),
                message: Phrase::verbatim(&found.why),
                bytes: finder.find(&found.quote)?,
                against: Some(Witness { chapter: Some(found.earlier_chapter), quote: found.earlier.clone() }),
            })
        };
        all.iter().filter_map(slip).collect()
    }
}
