//! The story bible: free documents, plans, cards, the three tables, and the memory and storylines that grow from them.

mod alignment;
mod boards;
mod cards;
mod details;
mod documents;
mod error;
pub(crate) mod memory;
mod plans;
mod proposed_cast;
mod sorting;
mod storylines;
mod tables;
mod tuning;

use fumai_text::line::on_one_line;

pub use boards::*;
pub use cards::*;
pub use details::*;
pub use documents::*;
use error::BibleError;
pub use memory::*;
pub use proposed_cast::*;
pub use sorting::*;
pub use storylines::*;
pub(crate) use tables::*;
pub use tuning::*;

use crate::prelude::*;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Typed<T> {
    pub saved: T,
    /// Says where the version that another program saved meanwhile has been kept.
    pub conflict: Option<Phrase>,
}

/// `text` on one line, which must say something.
fn required(text: &str, what: Phrase) -> Result<String> {
    let text = on_one_line(text);
    if text.is_empty() { Err(BibleError::Empty(what).into()) } else { Ok(text) }
}

/// The file `name.md` in a folder. On Windows and macOS, names that differ only in case are one.
fn free_path(book: &Snapshot, folder: &str, name: &str, except: Option<&BookPath>) -> Result<BookPath> {
    let stem = Some(fumai_text::file_name::safe(name)).filter(|stem| !stem.is_empty());
    let stem = stem.ok_or_else(|| BibleError::Unnameable(name.to_owned()))?;
    let stem =
        if folder == crate::storage::layout::NOTES { stem } else { crate::storage::copies::names::unlike_a_copy(stem) };
    let path = BookPath::new(&format!("{folder}/{stem}.md"))?;
    let is_same = |other: &BookPath| Some(other) != except && (*other == path || other.is_twin_of(&path));
    if book.files_in(folder).iter().any(is_same) { Err(BibleError::Taken(name.to_owned()).into()) } else { Ok(path) }
}
