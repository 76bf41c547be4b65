//! Parsers and counts for Chinese prose and the documents around it. Parsers keep spans, so that a file can be
//! edited in place. Nothing here does I/O.

pub mod amount;
pub mod chapter;
pub mod chapter_ref;
pub mod count;
pub mod decode;
mod embedded;
mod fault;
pub mod file_name;
pub mod front_matter;
pub mod heading;
pub mod likeness;
pub mod line;
pub mod markup;
pub mod merge;
mod number;
pub mod numeral;
pub mod offset;
pub mod paragraph;
mod phrase;
pub mod quote;
pub mod script;
pub mod section;
pub mod sentence;
pub mod source;
pub mod table;

pub use fault::{Fault, Result};
pub use number::{ChapterKey, ChapterNumber, ChapterRange};
pub use phrase::{Language, Phrase};
