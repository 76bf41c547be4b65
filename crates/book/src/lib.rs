//! A book's folder, history, index and chapter loop, behind [`Book`].

mod book;
mod config;
mod debts;
mod desk;
mod error;
mod export;
mod import;
mod index;
mod json;
mod layout;
mod prep;
mod problems;
mod pull;
mod review;
mod sample;
mod settings;
mod shift;
mod status;
pub mod store;

pub use book::{Book, Changed, NewBook};
pub use config::Targets;
pub use debts::{DebtBoard, DebtKey, DebtRow, DebtSum, StatementEntry};
pub use export::{ExportFormat, ExportRequest, ExportSummary, IfExists};
pub use fumai_exchange as exchange;
pub use fumai_exchange::ImportRequest;
pub use fumai_story as story;
pub use fumai_text as text;
pub use fumai_text::{Fault, Result};
pub use import::{ImportPlan, ImportProgress, ImportReport, ImportWatch, ImportedChapter, ImportedFile};
pub use index::Problem;
pub use prep::Prep;
pub use pull::{Appearances, EndingToTag, PullBoard};
pub use review::{
    Candidate, CardChange, CardThread, CheckOptions, Checked, Finalized, FinalizedChapter, ObservationView, Outdated,
    OwedPromise, Review, ReviewCard,
};
pub use review::{ContractOffer, CorrectionOffer, Mention, RationaleOffer, ReviewTerms, Term};
pub use review::{ContractQuote, DebtDue, NewThread, Remarks, Repayment};
pub use settings::{
    BookDetails, CardRow, CastMember, DocumentKind, DocumentRow, OpenCard, OpenDocument, PlanBoard, PlanSlot,
    SavedDocument, ThreadGroup, ThreadLine, Typed,
};
pub use settings::{CastChoice, ProposedName};
pub use settings::{DialLine, ThreadChange, Tuning};
pub use shift::Shifted;
pub use status::{Character, Status};
mod chapters;
mod search;
mod watch;
pub use chapters::{ChapterRow, ChapterVersion, OpenChapter, SaveConflict, SavedChapter, Stage};
pub use search::SearchHit;
pub use watch::Watcher;
mod library;
pub use library::{Library, Preferences, RecentBook, Theme};
