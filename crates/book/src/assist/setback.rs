//! What a run does when a chapter goes wrong, and what it remembers of a chapter that it passed over.

use fumai_model::ModelProfile;

use super::ModelStep;
use super::error::remembered;
use crate::prelude::*;
use crate::storage::json::to_json;
use crate::storage::store::ContentHash;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Remedy {
    /// The same question may well get a better reply.
    AskAgain,
    /// It would get the same reply.
    PassOver,
    /// Nothing was paid, and the cause may be gone by the next resume.
    PutOff,
    /// It would hit every chapter.
    Stop,
}

impl Remedy {
    /// `has_answered` says whether the service has been seen to work.
    pub fn of(fault: &Fault, step: ModelStep, has_answered: bool) -> Self {
        match fault.code.as_str() {
            // A draft is continued from where it stopped.
            "model_length" if step == ModelStep::Drafting => Self::AskAgain,
            "model_not_understood" if has_answered => Self::AskAgain,
            "model_cut" | "model_timeout" | "model_empty" | "model_used_tool" => Self::AskAgain,
            "model_filtered" | "reply_refusal" | "model_refused" | "plan_missing" => Self::PassOver,
            "model_length" | "model_thought_only" | "model_prompt_too_long" => Self::PassOver,
            "model_busy" | "file_unparsable" | "file_unreadable" | "file_too_large" => Self::PutOff,
            // It was emptied or deleted meanwhile, which the next look at the book shows.
            "chapter_empty" | "chapter_missing" => Self::AskAgain,
            "verification_missing" | "claims_unfound" => Self::AskAgain,
            code if ["reply_", "reading_", "memories_"].iter().any(|kind| code.starts_with(kind)) => Self::AskAgain,
            _ => Self::Stop,
        }
    }
}

/// A chapter that a run could not do. It is not sent again while its basis and the model are the same.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Setback {
    /// By the number that it had when the run began.
    pub chapter: ChapterNumber,
    pub step: ModelStep,
    pub basis: String,
    /// None if the next resume is to try it again in any case.
    pub model: Option<String>,
    pub cause: Fault,
}

/// Stands for all in a profile that could change a reply, and gives none of it away.
pub(super) fn fingerprint(profile: &ModelProfile) -> String {
    let bare = ModelProfile { id: String::new(), name: String::new(), prices: None, ..profile.clone() };
    ContentHash::of(to_json(&bare).to_string().as_bytes()).to_string()
}

/// As the book may keep it: a service's own words may name a host or an account.
pub(super) fn for_the_book(fault: &Fault) -> Fault {
    if fault.code.starts_with("model_") { remembered(&fault.code) } else { fault.clone() }
}
