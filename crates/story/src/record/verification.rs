//! Verifying a chapter against the earlier ones. A model lists the chapter's claims, code finds what the book said
//! before about each, and a model says which of the pairs contradict each other.

use schemars::JsonSchema;

use crate::prelude::*;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Verification {
    /// Of the prose that the claims were taken from.
    pub prose_hash: String,
    /// Those that wait to be judged. None are left once it is done.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub claims: Vec<Claim>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub contradictions: Vec<Contradiction>,
}

/// A statement that an earlier chapter may bear on.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Claim {
    pub quote: String,
    /// Words by which to find the earlier passages.
    pub seek: String,
}

/// It stands for as long as the book holds both quotations.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Contradiction {
    /// A few words for what it is about.
    pub topic: String,
    pub quote: String,
    pub earlier: String,
    /// Where `earlier` stood when it was found. Renumbering leaves this alone, so it only says where to look first.
    pub earlier_chapter: ChapterNumber,
    pub why: String,
}

vocabulary!(
    /// What verifying a chapter, as its prose now stands, needs next.
    VerifyStage {
        Unlisted = "unlisted", "还没核对", "not verified";
        Listed = "listed", "等着比对", "ready to compare";
        Done = "done", "已核对", "verified";
    }
);

impl Verification {
    pub fn stage(&self, prose_hash: &str) -> VerifyStage {
        match self.claims[..] {
            _ if self.prose_hash != prose_hash => VerifyStage::Unlisted,
            [] => VerifyStage::Done,
            _ => VerifyStage::Listed,
        }
    }

    /// Keeps what was found, for a chapter that is split or merged and has to be verified again.
    pub(crate) fn findings_of(contradictions: Vec<Contradiction>) -> Option<Self> {
        (!contradictions.is_empty()).then(|| Self { contradictions, ..Self::default() })
    }
}
