//! A book's folder, history, index and chapter loop, behind [`Book`].

mod blocking;
mod book;
mod config;
mod continuity;
mod debts;
mod desk;
mod doctor;
mod error;
mod export;
mod find;
mod import;
mod index;
mod json;
mod layout;
mod log;
mod memory;
mod prep;
mod problems;
mod prompts;
mod pull;
mod rename;
mod rescue;
mod retcon;
mod review;
mod sample;
mod serial;
mod settings;
mod shift;
mod status;
pub mod store;
mod storylines;
mod whole_file;
pub mod writing;

pub use book::{Book, Changed, NewBook};
pub use config::Targets;
pub use continuity::{DismissedSlip, SlipView, Slips};
pub use debts::{DebtBoard, DebtKey, DebtRow, DebtSum, StatementEntry};
pub use doctor::{Conflict, ConflictLine, ConflictSide, Mend};
pub use export::{ExportFormat, ExportRequest, ExportSummary, IfExists};
pub use find::{DoubtfulHit, FindQuery, Findings, Hit, HitGroup, HitPlace, ReplaceChoice, Replaced};
pub use fumai_exchange as exchange;
pub use fumai_exchange::ImportRequest;
pub use fumai_model as model;
pub use fumai_story as story;
pub use fumai_text as text;
pub use fumai_text::{Fault, Result};
pub use import::{ImportPlan, ImportProgress, ImportReport, ImportWatch, ImportedChapter, ImportedFile};
pub use index::Problem;
pub use log::Log;
pub use memory::{
    Absence, Companion, EntityCard, EntityPage, EntityPassage, EntityRow, Glance, MemoryBoard, PinnedField,
};
pub use prep::Prep;
pub use prompts::EditRequest;
pub use pull::{Appearances, EndingToTag, PullBoard};
pub use rename::{DoubtfulWord, KeptName, NameChange, RenamePreview, RenameRequest, Renamed};
pub use rescue::{Rescue, TypedIn};
pub use retcon::RetconRow;
pub use review::{
    Candidate, CardChange, CardThread, CheckOptions, Checked, Finalized, FinalizedChapter, ObservationView, Outdated,
    OwedPromise, Review, ReviewCard,
};
pub use review::{ContractOffer, CorrectionOffer, Mention, RationaleOffer, ReviewTerms, Term};
pub use review::{ContractQuote, DebtDue, NewThread, Remarks, Repayment};
pub use serial::{CalendarDay, PlatformCopy, Stock, Tally, WritingDay, WritingMonth, today};
pub use settings::{
    BookDetails, CardRow, CastMember, DocumentKind, DocumentRow, OpenCard, OpenDocument, PlanBoard, PlanSlot,
    SavedDocument, ThreadGroup, ThreadLine, Typed, TypedCard,
};
pub use settings::{CastChoice, ProposedName};
pub use settings::{DialLine, ThreadChange, Tuning};
pub use shift::{Shifted, SplitPlace, SplitPreview, key_after};
pub use status::{Character, Status};
pub use storylines::{ChapterLeak, StorylineBoard, StorylineCourse};
mod chapters;
mod search;
mod watch;
pub use chapters::{ChapterRow, ChapterVersion, OpenChapter, SaveConflict, SavedChapter, Stage};
pub use search::SearchHit;
pub use watch::Watcher;
mod library;
pub use library::{Library, Preferences, RecentBook, Theme};
mod backup;
mod diff;
mod discard;
mod history;
pub use backup::{BackedUp, Backup, BackupPreferences};
pub use diff::{Diff, DiffKind, DiffPart};
pub use history::{Deleted, RecentChange, Reversal, VersionRow, Versioned};
mod models;
pub use models::{ModelRole, ModelRow, Models};
mod drafting;
pub use drafting::{
    ChapterUsage, DraftCandidate, DraftOrder, Drafted, Edited, Job, ModelCall, ModelProgress, ModelStep, Money,
    RunChapter, RunChapterState, RunEstimate, RunKind, RunModels, RunRequest, RunView, SpendingCap, Spent, UsageBook,
};
