//! Typed text that its book cannot take waits in the user's own folder, and goes back when the book is next opened.

use std::{fs, io};

use fumai_text::source::with_lf;
use fumai_text::{file_name, heading};
use jiff::Timestamp;

use crate::manuscript::chapters::ChapterVersion;
use crate::prelude::*;
use crate::storage::store::patiently;
use crate::storage::whole_file::{self, paths_in};

const OWNER: &str = ".book";

/// Where the text was being typed.
#[derive(Debug, Clone, PartialEq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum TypedIn {
    Chapter { key: ChapterKey, based_on: ChapterVersion, title: Option<String> },
    Document { path: String },
    Form { name: String },
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Owner {
    root: PathBuf,
    title: String,
}

/// Rescued text for one opening of one book. Each opening has its own folder, so an earlier rescue is never
/// overwritten.
#[derive(Debug, Clone)]
pub struct Rescue {
    shelter: PathBuf,
    folder: PathBuf,
    owner: Owner,
}

impl Rescue {
    pub fn new(user_folder: &Path, root: &Path, title: &str, at: Timestamp) -> Self {
        let shelter = user_folder.join("未保存的文字");
        let folder = shelter.join(format!("{} {}", file_name::safe(title), at.strftime("%F %H%M%S%3f")));
        Self { shelter, folder, owner: Owner { root: root.to_owned(), title: title.to_owned() } }
    }

    /// Saves the text outside the book, and returns a message that says where.
    pub fn keep(&self, place: &TypedIn, text: &str) -> Result<Phrase> {
        let text = match place {
            TypedIn::Chapter { based_on, title, .. } => {
                let old = based_on.heading();
                let heading = title.as_ref().map_or_else(|| old.to_owned(), |title| heading::retitle(old, title));
                ChapterText::parse(&ChapterText::parse("").with_heading(&heading)).with_body(text)
            }
            TypedIn::Document { .. } | TypedIn::Form { .. } => text.to_owned(),
        };
        let file = self.file(place)?;
        let shown = file.display();
        self.write(&file, &text).map_err(|error| {
            Fault::new("rescue_failed", phrase!("也无法另存到 {shown}：{error}", "Nor can {shown} be written: {error}"))
                .advise(phrase!(
                    "文字还在窗口里，请先复制到别处。",
                    "Your text is still in the window. Copy it elsewhere."
                ))
        })?;
        Ok(phrase!(
            "没存上的文字已另存在 {shown}，下次打开这本书时会交还给你。",
            "Your unsaved text is kept in {shown}, and is offered back when you next open this book."
        ))
    }

    /// Deletes the rescued copy, once the book has saved the text after all.
    pub fn withdraw(&self, place: &TypedIn) -> Result<()> {
        // If it cannot be deleted, the only harm is that it is offered back.
        let file = self.file(place)?;
        patiently(|| fs::remove_file(&file)).ok();
        Ok(())
    }

    /// Moves what earlier openings rescued into 冲突副本, and says so. If the book still cannot take it, says where it is.
    pub fn hand_back(&self, book: &Book) -> Option<Phrase> {
        let mut news = None;
        for folder in paths_in(&self.shelter).into_iter().filter(|folder| self.owns(folder)) {
            let files: Vec<_> = paths_in(&folder).into_iter().filter(|file| !is_hidden(file)).collect();
            for file in &files {
                let Some(was_needed) = book.take_back(file) else {
                    return Some(phrase!(
                        "上次没存上的文字还放不回这本书，它在 {folder}。",
                        "Text that was not saved last time cannot be put back yet. It is in {folder}.",
                        folder = folder.display()
                    ));
                };
                patiently(|| fs::remove_file(file)).ok();
                if was_needed {
                    news =
                        Some(phrase!("上次没存上的文字找回来了。", "The text that was not saved last time is back."));
                }
            }
            fs::remove_file(folder.join(OWNER)).and_then(|()| fs::remove_dir(&folder)).ok();
        }
        news
    }

    /// A book that has moved is known by its title.
    fn owns(&self, folder: &Path) -> bool {
        let owner = fs::read(folder.join(OWNER)).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        owner.is_some_and(|Owner { root, title }| {
            root == self.owner.root || title == self.owner.title && !Book::exists_in(&root)
        })
    }

    fn file(&self, place: &TypedIn) -> Result<PathBuf> {
        let path = match place {
            TypedIn::Chapter { key, based_on, .. } => layout::chapter(*key, based_on.title(), None)?,
            TypedIn::Document { path } => BookPath::new(path)?,
            TypedIn::Form { name } => BookPath::new(&format!("表单 {}.txt", file_name::safe(name)))?,
        };
        Ok(self.folder.join(path.file_name()))
    }

    fn write(&self, file: &Path, text: &str) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        whole_file::write(&self.folder.join(OWNER), &serde_json::to_vec(&self.owner)?)?;
        whole_file::write(file, text.as_bytes())
    }
}

impl Book {
    /// Puts a rescued file into the conflict folder, unless its save did land. Returns whether it was needed, or None
    /// on failure.
    fn take_back(&self, file: &Path) -> Option<bool> {
        let mut tx = self.transaction().ok()?;
        let name = BookPath::new(file.file_name()?.to_str()?).ok()?;
        let bytes = patiently(|| fs::read(file)).ok()?;
        if already_holds(&tx, &name, &bytes) {
            return Some(false);
        }
        let copy = tx.store().conflict_path(&name).ok()?;
        tx.write(copy, bytes).ok()?;
        // As typing, so that no undo takes it away.
        tx.commit(CauseKind::Typing, phrase!("找回的文字", "Rescued text")).ok()?;
        Some(true)
    }
}

fn already_holds(book: &Snapshot, name: &BookPath, rescued: &[u8]) -> bool {
    let files = book.files_in("");
    let mut namesakes = files.iter().filter(|path| layout::stem(path) == layout::stem(name));
    namesakes.any(|path| book.read(path).ok().flatten().is_some_and(|text| with_lf(&text).as_bytes() == rescued))
}

fn is_hidden(file: &Path) -> bool {
    file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
