//! The chapter loop: prep, check, summarize, contracts and finalize, and the debts and retcons that follow from them.

mod card;
mod check;
mod continuity;
mod contracts;
mod debts;
mod decide;
mod error;
mod finalize;
mod offers;
mod prep;
mod pull;
mod remarks;
mod repayment;
pub(crate) mod retcon;
mod sheet;
mod status;
mod style;
mod terms;
mod thread_marks;
mod view;

pub use card::{Candidate, CardChange, CardThread, ReviewCard};
pub use check::Checked;
pub(crate) use check::{check_chapters, label as chapters_label};
pub use continuity::{DismissedSlip, SlipView, Slips};
pub use contracts::ContractQuote;
pub use debts::{DebtBoard, DebtKey, DebtRow, DebtSum, StatementEntry};
pub use finalize::{Finalized, FinalizedChapter};
pub use offers::{ContractOffer, CorrectionOffer, RationaleOffer};
pub use prep::Prep;
pub(crate) use prep::{brief_for, veiled_brief};
pub use pull::{Appearances, EndingToTag, PullBoard};
pub use remarks::Remarks;
pub(crate) use repayment::debts_due;
pub use repayment::{DebtDue, Repayment};
pub use retcon::RetconRow;
pub(crate) use sheet::{file_reading, guess_reading, pulses_on_lines, sheet_of, state_before};
pub use status::{Character, Status};

pub use terms::ReviewTerms;

pub use thread_marks::NewThread;
pub use view::{Mention, ObservationView, Outdated, OwedPromise, Review};
