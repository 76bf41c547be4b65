//! Drafting and reading by a model, through a service or by paste. The book's lock is never held during a call.

mod caller;
mod candidates;
mod cap;
mod draft;
mod edit;
mod error;
mod read;
mod run;
mod run_view;
mod usage;

pub use caller::{Job, ModelProgress, ModelStep};
pub use candidates::DraftCandidate;
pub use cap::SpendingCap;
pub(crate) use draft::refuse_prompt;
pub use draft::{DraftOrder, Drafted};
pub use edit::Edited;
pub use run::{RunKind, RunModels, RunRequest};
pub use run_view::{RunChapter, RunChapterState, RunEstimate, RunView};
pub use usage::{ChapterUsage, ModelCall, Money, Spent, UsageBook};

fn counted(items: usize) -> u32 {
    u32::try_from(items).unwrap_or(u32::MAX)
}
