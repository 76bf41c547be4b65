//! Drafting and reading by a model, through a service or by paste. The book's lock is never held during a call.

mod caller;
mod candidates;
mod cap;
mod draft;
mod edit;
mod error;
mod pasted_readings;
mod prompts;
mod read;
mod run;
mod run_view;
mod trail;
mod usage;

pub use caller::{Job, ModelProgress, ModelStep};
pub use candidates::DraftCandidate;
pub(crate) use candidates::{draft_hints, take_in_drafts};
pub use cap::SpendingCap;
pub use draft::{DraftOrder, Drafted};
pub use edit::Edited;
pub use pasted_readings::CheckOptions;
pub use prompts::EditRequest;
pub use run::{RunKind, RunModels, RunRequest};
pub use run_view::{RunChapter, RunChapterState, RunEstimate, RunView};
pub(crate) use trail::extend_trail;
pub use usage::{ChapterUsage, ModelCall, Money, Spent, UsageBook};

fn counted(items: usize) -> u32 {
    u32::try_from(items).unwrap_or(u32::MAX)
}
