//! The documents of free text: the main outline, the world, the timeline, the style, the author, the word list and the notes.

use fumai_text::{count, source};

use super::{BibleError, free_path, required};
use crate::manuscript::writing::merge_typing;
use crate::prelude::*;
use crate::storage::{DocumentKind, text_of};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct DocumentRow {
    pub path: String,
    pub title: String,
    pub kind: DocumentKind,
    pub length: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct OpenDocument {
    pub path: String,
    pub title: String,
    /// With LF line ends.
    pub text: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct SavedDocument {
    /// Says where the version that another program saved meanwhile has been kept.
    pub conflict: Option<Phrase>,
}

fn document_path(path: &str) -> Result<BookPath> {
    let path = BookPath::new(path)?;
    if DocumentKind::of(&path).is_some() { Ok(path) } else { Err(BibleError::NotADocument(path.to_string()).into()) }
}

fn open(book: &Snapshot, path: &BookPath) -> Result<OpenDocument> {
    let text = source::with_lf(&book.read(path)?.unwrap_or_default());
    Ok(OpenDocument { path: path.to_string(), title: layout::stem(path).to_owned(), text })
}

impl Book {
    /// The documents that every book has, written or not, then the notes.
    pub fn documents(&self) -> Result<Vec<DocumentRow>> {
        let book = self.snapshot()?;
        let notes = book.files_in(layout::NOTES);
        let row = |path: BookPath| {
            let kind = DocumentKind::of(&path)?;
            // One that cannot be read is listed all the same; opening it says why.
            let length = book.read(&path).ok().flatten().map_or(0, |text| count::length(&text));
            Some(DocumentRow { title: layout::stem(&path).to_owned(), path: path.to_string(), kind, length })
        };
        Ok(DocumentKind::FIXED.iter().map(|(path, _)| layout::fixed(path)).chain(notes).filter_map(row).collect())
    }

    pub fn open_document(&self, path: &str) -> Result<OpenDocument> {
        open(&self.snapshot()?, &document_path(path)?)
    }

    /// `based_on` is the text as it was opened or last saved. An outside edit since then is merged in or, where it
    /// overlaps the typing, kept as a copy.
    pub fn save_document(&self, path: &str, text: &str, based_on: &str) -> Result<SavedDocument> {
        let path = document_path(path)?;
        let mut tx = self.quick_transaction()?;
        let bytes = tx.read_bytes(&path)?;
        let old = text_of(&path, bytes.as_deref()).ok().flatten();
        let typed = source::with_lf(text);
        let merged = old.as_ref().and_then(|old| merge_typing(based_on, &typed, &source::with_lf(old)));
        let old = old.unwrap_or_default();
        let conflict = (bytes.is_some() && merged.is_none()).then(|| tx.keep_aside(&path)).transpose()?;
        let conflict = conflict.map(|kept| kept.message);
        let new = merged.unwrap_or(typed);
        if conflict.is_some() || new != source::with_lf(&old) {
            let title = layout::stem(&path);
            tx.write(path.clone(), source::rewrite(&old, &new))?;
            tx.commit(CauseKind::Typing, phrase!("修改{title}", "Edit {title}"))?;
        }
        Ok(SavedDocument { conflict })
    }

    pub fn create_note(&self, title: &str) -> Result<OpenDocument> {
        let title = required(title, phrase!("资料的名字", "A note's title"))?;
        let mut tx = self.transaction()?;
        let path = free_path(&tx, layout::NOTES, &title, None)?;
        tx.write(path.clone(), format!("# {title}\n\n"))?;
        let note = open(&tx, &path)?;
        tx.commit(CauseKind::Edit, phrase!("新建资料“{title}”", "New note \"{title}\""))?;
        Ok(note)
    }

    pub fn delete_note(&self, path: &str) -> Result<()> {
        let path = document_path(path)?;
        let mut tx = self.transaction()?;
        let title = layout::stem(&path);
        if DocumentKind::of(&path) != Some(DocumentKind::Note) || tx.read_bytes(&path)?.is_none() {
            return Err(BibleError::Missing(phrase!("资料“{title}”", "The note \"{title}\"")).into());
        }
        tx.remove(&path)?;
        tx.commit(CauseKind::Edit, phrase!("删除资料“{title}”", "Delete the note \"{title}\""))
    }
}
