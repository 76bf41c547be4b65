//! A piece of work with a model, as the author follows it.

use std::sync::Arc;
use std::time::Instant;

use fumai_model::{CallKind, Cancel, Client, ModelProfile, Timeouts};

use crate::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum ModelStep {
    Drafting,
    Reading,
    Editing,
    Remembering,
    Verifying,
    Asking,
    Sorting,
}

impl ModelStep {
    pub(super) fn kind(self) -> CallKind {
        if matches!(self, Self::Drafting | Self::Editing) { CallKind::Writing } else { CallKind::Reading }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum ModelActivity {
    /// Nothing has come back yet.
    Sent,
    Thinking,
    /// The call is held back, because the service is busy or limits the rate.
    Throttled,
    Answering,
}

/// Told when the activity changes, as story text arrives, and otherwise once a second.
#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct ModelProgress {
    pub chapter: ChapterNumber,
    pub step: ModelStep,
    pub activity: ModelActivity,
    /// All the story text of this call so far. Empty unless it is writing.
    pub text: String,
    /// Chapters of the run. Those passed over count as done.
    pub done: u32,
    pub total: u32,
    pub passed_over: u32,
    /// The last reply for this chapter was of no use.
    pub is_asking_again: bool,
    /// Since the job began.
    pub seconds: u32,
    /// At the pace so far. None until a chapter is done.
    pub seconds_left: Option<u32>,
}

/// Follows a piece of work, and can stop it.
#[derive(Clone)]
pub struct Job {
    pub(super) cancel: Cancel,
    pub(super) tell: Arc<dyn Fn(ModelProgress) + Send + Sync>,
    /// None for those that suit each model.
    timeouts: Option<Timeouts>,
    pub(super) began: Instant,
}

impl Job {
    pub fn new(tell: impl Fn(ModelProgress) + Send + Sync + 'static) -> Self {
        Self { cancel: Cancel::default(), tell: Arc::new(tell), timeouts: None, began: Instant::now() }
    }

    #[must_use]
    pub fn with_timeouts(self, timeouts: Timeouts) -> Self {
        Self { timeouts: Some(timeouts), ..self }
    }

    pub fn cancel(&self) {
        self.cancel.cancel();
    }

    pub(super) fn client(&self, profile: &ModelProfile) -> Result<Client> {
        Ok(self.timeouts.into_iter().fold(Client::new(profile.clone())?, Client::with_timeouts))
    }
}
