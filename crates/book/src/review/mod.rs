//! The chapter loop after writing: check, summarize, the author's review, contracts and finalize.

mod card;
mod check;
mod contracts;
mod decide;
mod error;
mod finalize;
mod offers;
mod remarks;
mod repayment;
mod sheet;
mod style;
mod terms;
mod thread_marks;
mod view;

pub use card::{Candidate, CardChange, CardThread, ReviewCard};
pub use check::{CheckOptions, Checked};
pub use contracts::ContractQuote;
pub use finalize::{Finalized, FinalizedChapter};
pub use offers::{ContractOffer, CorrectionOffer, RationaleOffer};
pub use remarks::Remarks;
pub use repayment::{DebtDue, Repayment};
pub(crate) use sheet::Page;
pub use terms::{ReviewTerms, Term};
pub use thread_marks::NewThread;
pub use view::{Mention, ObservationView, Outdated, OwedPromise, Review};
