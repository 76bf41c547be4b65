//! Other people's formats, in and out. An import goes from sources to proposals, which the book stages as one change.

pub mod export;
mod formats;
mod kind;
pub mod manuscript;
mod prelude;
pub mod project;
mod proposal;
mod request;
mod sort;
mod source;
pub mod surroundings;

pub use kind::SourceKind;
pub use proposal::{Proposals, SetAside};
pub use request::{FileChoice, ImportRequest};
pub use sort::DocumentSection;
pub use source::{Source, read_all};
