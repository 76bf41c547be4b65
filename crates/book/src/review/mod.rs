//! The chapter loop after writing: check, summarize, the author's review, contracts and finalize.

mod card;
mod check;
mod contracts;
mod decide;
mod error;
mod finalize;
mod sheet;
mod view;

pub use card::{Candidate, CardChange, CardThread, ReviewCard};
pub use check::{CheckOptions, Checked};
pub use finalize::{Finalized, FinalizedChapter};
pub use view::{ObservationView, Outdated, OwedPromise, Review};
