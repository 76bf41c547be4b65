//! Parsers and counts for Chinese prose and the documents around it. Parsers keep spans, so that a file can be
//! edited in place. Nothing here does I/O.

pub mod chapter;
pub mod count;
pub mod decode;
pub mod file_name;
pub mod heading;
pub mod line;
pub mod offset;
pub mod quote;
pub mod sentence;
mod fault;
pub mod chapter_ref;
pub mod front_matter;
pub mod markup;
pub mod section;
pub mod source;
pub mod table;
mod number;
pub mod numeral;
mod phrase;

pub use fault::{Fault, Result};
pub use number::{ChapterKey, ChapterNumber, ChapterRange};
pub use phrase::{Language, Phrase};
