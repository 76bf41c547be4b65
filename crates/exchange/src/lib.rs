//! Other people's formats, in and out. An import goes from sources to proposals, which the book stages as one change.

mod kind;
pub mod manuscript;
mod proposal;
mod source;

pub use kind::{SourceKind, plans_chapters};
pub use proposal::Proposals;
pub use source::{Source, read_all};
