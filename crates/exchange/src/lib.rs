//! Other people's formats, in and out. An import goes from sources to proposals, which the book stages as one change.

pub mod export;
mod formats;
mod kind;
pub mod manuscript;
mod prelude;
pub mod project;
mod proposal;
mod request;
mod source;

pub use kind::{SourceKind, plans_chapters};
pub use proposal::{Proposals, SetAside};
pub use request::{FileChoice, ImportRequest};
pub use source::{Source, read_all};
