//! The chapter loop after writing: check, summarize, the author's review, contracts and finalize.

mod card;
mod check;
mod contracts;
mod decide;
mod error;
mod finalize;
mod offers;
mod sheet;
mod terms;
mod view;

pub use card::{Candidate, CardChange, CardThread, ReviewCard};
pub use check::{CheckOptions, Checked};
pub use finalize::{Finalized, FinalizedChapter};
pub use offers::{ContractOffer, CorrectionOffer, RationaleOffer};
pub use terms::{ReviewTerms, Term};
pub use view::{Mention, ObservationView, Outdated, OwedPromise, Review};
