//! The book's core: which sections of the settings every draft is written against.

use fumai_story::documents::{cards, secrets};
use fumai_story::memory::{CoreChoice, Remembered};
use fumai_story::prep::{self, CoreSection, Note};

use super::prep::read_notes;
use crate::bible::memory::memory_file;
use crate::prelude::*;

impl Book {
    /// Every section that could be in the core, and whether it is.
    pub fn core_sections(&self) -> Result<Vec<CoreSection>> {
        let book = self.snapshot()?;
        Ok(prep::core_candidates(&sources(&book), &memory_file(&book)?.core))
    }

    pub fn choose_core(&self, choice: CoreChoice) -> Result<()> {
        let mut tx = self.transaction()?;
        let title = &choice.title;
        let label = match choice.chosen {
            true => phrase!("把“{title}”定为这本书的根本", "Put \"{title}\" into the book's core"),
            false => phrase!("从这本书的根本里取下“{title}”", "Take \"{title}\" out of the book's core"),
        };
        tx.revise_json(layout::fixed(layout::MEMORY), |Remembered { core, .. }| {
            core.retain(|old| (&old.path, &old.title) != (&choice.path, &choice.title));
            core.push(choice);
        })?;
        tx.commit(CauseKind::Edit, label)
    }
}

/// `veil` is what a text goes through first. A file that does not parse is among the book's problems.
pub(super) fn book_core(book: &Snapshot, veil: impl Fn(&str) -> String) -> Vec<CoreSection> {
    let mut notes = sources(book);
    notes.retain(|note| !note.path.contains(secrets::MARK) || !veil(&note.path).is_empty());
    notes.iter_mut().for_each(|note| note.text = veil(&note.text));
    prep::book_core(&notes, &memory_file(book).unwrap_or_default().core)
}

/// The main outline, the settings, then the leads' cards, where a golden finger is often kept.
fn sources(book: &Snapshot) -> Vec<Note> {
    let note = |path: BookPath, part: fn(&str) -> &str| {
        Some(Note { text: part(&book.read(&path).ok()??).to_owned(), path: path.to_string(), is_timeline: false })
    };
    let leads = book.cards().into_iter().filter(|(_, card)| card.is_lead());
    let outline = note(layout::fixed(layout::MAIN_OUTLINE), |text| text).into_iter();
    outline
        .chain(read_notes(book, &mut Vec::new()))
        .chain(leads.filter_map(|(path, _)| note(path, cards::notes)))
        .collect()
}
