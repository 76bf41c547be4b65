//! Parsers and counts for Chinese prose and the documents around it. Parsers keep spans, so that a file can be
//! edited in place. Nothing here does I/O.

mod fault;
mod number;
mod phrase;

pub use fault::{Fault, Result};
pub use number::{ChapterKey, ChapterNumber, ChapterRange};
pub use phrase::{Language, Phrase};
