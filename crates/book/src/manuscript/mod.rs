//! The chapters themselves: listing, typing, finding, and the serial's day.

pub(crate) mod chapters;
mod diff;
pub(crate) mod find;
mod page;
pub(crate) mod problems;
mod recall;
mod search;
pub(crate) mod serial;
pub(crate) mod strays;
pub mod writing;

pub use chapters::*;
pub use diff::*;
pub use find::*;
pub(crate) use page::*;
pub use recall::*;
pub use search::*;
pub use serial::*;
