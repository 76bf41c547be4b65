//! Editing the outline and the settings: free documents, plans, cards and the three tables.

mod alignment;
mod boards;
mod book;
mod cards;
mod documents;
mod error;
mod plans;
mod proposed_cast;
mod sorting;
mod tables;
mod tuning;
mod typing;

pub use boards::{CastMember, PlanBoard, PlanSlot, ThreadGroup, ThreadLine};
pub use book::BookDetails;
pub(crate) use book::set;
pub(crate) use cards::place as card_place;
pub use cards::{CardRow, OpenCard};
pub(crate) use documents::kind_of as document_kind;
pub use documents::{DocumentKind, DocumentRow, OpenDocument, SavedDocument};
use error::SettingsError;
use fumai_text::line::on_one_line;
use fumai_text::{Phrase, Result};
pub use proposed_cast::{CastChoice, ProposedName};
pub use sorting::ThreadChange;
pub use tuning::{DialLine, Tuning};
pub use typing::{Typed, TypedCard};

use crate::desk::Desk;
use crate::store::{BookPath, Cause, CauseKind};

fn edited(label: Phrase) -> Cause {
    Cause::new(CauseKind::Edit, label)
}

/// `text` on one line, which must say something.
fn required(text: &str, what: Phrase) -> Result<String> {
    let text = on_one_line(text);
    if text.is_empty() { Err(SettingsError::Empty(what).into()) } else { Ok(text) }
}

/// The file `name.md` in a folder. On Windows and macOS, names that differ only in case are one.
async fn free_path(desk: &mut Desk, folder: &str, name: &str, except: Option<&BookPath>) -> Result<BookPath> {
    let stem = Some(fumai_text::file_name::safe(name)).filter(|stem| !stem.is_empty());
    let stem = stem.ok_or_else(|| SettingsError::Unnameable(name.to_owned()))?;
    let stem = if folder == crate::layout::NOTES { stem } else { crate::doctor::names::unlike_a_copy(stem) };
    let path = BookPath::new(&format!("{folder}/{stem}.md"))?;
    let is_same = |other: &BookPath| Some(other) != except && (*other == path || other.is_twin_of(&path));
    if desk.files_in(folder).await?.iter().any(is_same) {
        Err(SettingsError::Taken(name.to_owned()).into())
    } else {
        Ok(path)
    }
}
