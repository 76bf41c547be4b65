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
mod typing;

pub use boards::{CastMember, PlanBoard, PlanSlot, ThreadGroup, ThreadLine};
pub(crate) use cards::place as card_place;
pub use cards::{CardRow, OpenCard};
pub use details::BookDetails;
pub use memory::{
    Absence, Companion, EntityCard, EntityPage, EntityPassage, EntityRow, Glance, MemoryBoard, PinnedField,
};
pub use storylines::{ChapterLeak, StorylineBoard, StorylineCourse};
pub(crate) use tables::add_thread;
pub(crate) use tuning::tune;

pub use documents::{DocumentRow, OpenDocument, SavedDocument};

use error::SettingsError;
use fumai_text::line::on_one_line;
use fumai_text::{Phrase, Result};
pub use proposed_cast::{CastChoice, ProposedName};
pub use sorting::ThreadChange;
pub use tuning::{DialLine, Term, Tuning};
pub use typing::{Typed, TypedCard};

use crate::storage::Snapshot;
use crate::storage::store::BookPath;

/// `text` on one line, which must say something.
fn required(text: &str, what: Phrase) -> Result<String> {
    let text = on_one_line(text);
    if text.is_empty() { Err(SettingsError::Empty(what).into()) } else { Ok(text) }
}

/// The file `name.md` in a folder. On Windows and macOS, names that differ only in case are one.
fn free_path(book: &Snapshot, folder: &str, name: &str, except: Option<&BookPath>) -> Result<BookPath> {
    let stem = Some(fumai_text::file_name::safe(name)).filter(|stem| !stem.is_empty());
    let stem = stem.ok_or_else(|| SettingsError::Unnameable(name.to_owned()))?;
    let stem =
        if folder == crate::storage::layout::NOTES { stem } else { crate::storage::copies::names::unlike_a_copy(stem) };
    let path = BookPath::new(&format!("{folder}/{stem}.md"))?;
    let is_same = |other: &BookPath| Some(other) != except && (*other == path || other.is_twin_of(&path));
    if book.files_in(folder).iter().any(is_same) { Err(SettingsError::Taken(name.to_owned()).into()) } else { Ok(path) }
}
