//! The documents of free text: the main outline, the world, the timeline, the style, the author, the word list and the notes.

use fumai_text::{Phrase, Result, count, phrase, source};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::{SettingsError, edited, free_path, required};
use crate::book::Book;
use crate::desk::{Desk, text_of};
use crate::layout;
use crate::store::{BookPath, Cause, CauseKind};
use crate::writing::merge_typing;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum DocumentKind {
    MainOutline,
    World,
    Timeline,
    Style,
    Author,
    Words,
    Note,
}

const FIXED: [(&str, DocumentKind); 6] = [
    (layout::MAIN_OUTLINE, DocumentKind::MainOutline),
    (layout::WORLD, DocumentKind::World),
    (layout::TIMELINE, DocumentKind::Timeline),
    (layout::STYLE, DocumentKind::Style),
    (layout::AUTHOR, DocumentKind::Author),
    (layout::BANNED_WORDS, DocumentKind::Words),
];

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

pub(crate) fn kind_of(path: &BookPath) -> Option<DocumentKind> {
    let name = path.as_str().strip_prefix(layout::NOTES).and_then(|rest| rest.strip_prefix('/')).map(str::to_lowercase);
    let is_note = name.is_some_and(|name| name.ends_with(".md") || name.ends_with(".txt"));
    FIXED
        .iter()
        .find(|(fixed, _)| *fixed == path.as_str())
        .map(|(_, kind)| *kind)
        .or(is_note.then_some(DocumentKind::Note))
}

fn document_path(path: &str) -> Result<BookPath> {
    let path = BookPath::new(path)?;
    if kind_of(&path).is_some() { Ok(path) } else { Err(SettingsError::NotADocument(path.to_string()).into()) }
}

fn open(desk: &mut Desk, path: &BookPath) -> Result<OpenDocument> {
    let text = source::with_lf(&desk.read(path)?.unwrap_or_default());
    Ok(OpenDocument { path: path.to_string(), title: layout::stem(path).to_owned(), text })
}

/// Keeps what another program saved as a copy, and says where.
pub(super) fn set_aside(desk: &mut Desk, path: &BookPath, bytes: Vec<u8>) -> Result<Phrase> {
    let copy = desk.store().conflict_path(path)?;
    desk.write_bytes(copy.clone(), bytes)?;
    Ok(phrase!(
        "{path} 刚在别处改过。那一版已另存为 {copy}",
        "{path} was changed elsewhere. That version is kept as {copy}"
    ))
}

impl Book {
    /// The documents that every book has, written or not, then the notes.
    pub async fn documents(&self) -> Result<Vec<DocumentRow>> {
        let mut desk = self.look().await?;
        let notes = desk.files_in(layout::NOTES).await?;
        let row = |path: BookPath| {
            let kind = kind_of(&path)?;
            // One that cannot be read is listed all the same; opening it says why.
            let length = desk.read(&path).ok().flatten().map_or(0, |text| count::length(&text));
            Some(DocumentRow { title: layout::stem(&path).to_owned(), path: path.to_string(), kind, length })
        };
        Ok(FIXED.iter().map(|(path, _)| layout::fixed(path)).chain(notes).filter_map(row).collect())
    }

    pub async fn open_document(&self, path: &str) -> Result<OpenDocument> {
        open(&mut self.look().await?, &document_path(path)?)
    }

    /// `based_on` is the text as it was opened or last saved. An outside edit since then is merged in or, where it
    /// overlaps the typing, kept as a copy.
    pub async fn save_document(&self, path: &str, text: &str, based_on: &str) -> Result<SavedDocument> {
        let path = document_path(path)?;
        let mut desk = self.look().await?;
        let bytes = desk.read_bytes(&path)?.map(<[u8]>::to_vec);
        let old = text_of(&path, bytes.as_deref()).ok().flatten();
        let typed = source::with_lf(text);
        let merged = old.as_ref().and_then(|old| merge_typing(based_on, &typed, &source::with_lf(old)));
        let old = old.unwrap_or_default();
        let theirs = bytes.filter(|_| merged.is_none());
        let conflict = theirs.map(|bytes| set_aside(&mut desk, &path, bytes)).transpose()?;
        let new = merged.unwrap_or(typed);
        if conflict.is_some() || new != source::with_lf(&old) {
            let title = layout::stem(&path);
            let cause = Cause::new(CauseKind::Typing, phrase!("修改{title}", "Edit {title}"));
            desk.write(path, source::rewrite(&old, &new))?;
            desk.commit(cause).await?;
        }
        Ok(SavedDocument { conflict })
    }

    pub async fn create_note(&self, title: &str) -> Result<OpenDocument> {
        let title = required(title, phrase!("资料的名字", "A note's title"))?;
        let mut desk = self.edit().await?;
        let path = free_path(&mut desk, layout::NOTES, &title, None).await?;
        desk.write(path.clone(), format!("# {title}\n\n"))?;
        let note = open(&mut desk, &path)?;
        desk.commit(edited(phrase!("新建资料“{title}”", "New note \"{title}\""))).await?;
        Ok(note)
    }

    pub async fn delete_note(&self, path: &str) -> Result<()> {
        let (path, mut desk) = (document_path(path)?, self.edit().await?);
        let title = layout::stem(&path);
        if kind_of(&path) != Some(DocumentKind::Note) || desk.read_bytes(&path)?.is_none() {
            return Err(SettingsError::Missing(phrase!("资料“{title}”", "The note \"{title}\"")).into());
        }
        desk.remove(&path)?;
        desk.commit(edited(phrase!("删除资料“{title}”", "Delete the note \"{title}\""))).await
    }
}
