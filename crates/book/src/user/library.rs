//! The author's shelf: recent books and the app's preferences, kept in the user's own folder and never in a book.

use std::sync::{Mutex, PoisonError};
use std::{env, fs, io};

use fumai_text::{Language, file_name};
use jiff::Timestamp;

use crate::manuscript::writing::{Bookmark, WritingPreferences};
use crate::prelude::*;
use crate::storage::whole_file;

const FILE: &str = "library.json";
const MAX_RECENT: usize = 50;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Preferences {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    /// The book to open at the next start.
    pub last_book: Option<String>,
    #[serde(default)]
    pub backup: BackupPreferences,
    #[serde(default)]
    pub writing: WritingPreferences,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct RecentBook {
    pub path: String,
    pub title: String,
    /// RFC 3339.
    pub opened_at: String,
    pub last_chapter: Option<ChapterKey>,
    pub bookmark: Option<Bookmark>,
    /// Moved, deleted, or on a drive that is not plugged in.
    pub missing: bool,
}

#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct LibraryFile {
    preferences: Preferences,
    books: Vec<RecentBook>,
}

#[derive(Debug)]
pub struct Library {
    config_folder: PathBuf,
    documents_folder: PathBuf,
    updating: Mutex<()>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct BackupPreferences {
    /// Only the automatic backups stop.
    pub paused: bool,
    /// `None` is a folder in the author's documents.
    pub folder: Option<String>,
}

impl Library {
    pub fn new(config_folder: PathBuf, documents_folder: PathBuf) -> Self {
        Self { config_folder, documents_folder, updating: Mutex::default() }
    }

    /// In the system's usual folders, or under `FUMAI_HOME` if that is set.
    pub fn for_user() -> Result<Self> {
        if let Some(home) = env::var_os("FUMAI_HOME").filter(|home| !home.is_empty()).map(PathBuf::from) {
            return Ok(Self::new(home.join("config"), home));
        }
        let documents = dirs::document_dir().or_else(|| Some(dirs::home_dir()?.join("Documents")));
        let (config, documents) = dirs::config_dir().zip(documents).ok_or(LibraryError::NoHome)?;
        Ok(Self::new(config.join("fumai"), documents))
    }

    /// Where the app keeps its own files.
    pub fn user_folder(&self) -> &Path {
        &self.config_folder
    }

    /// The most recently opened first.
    pub fn books(&self) -> Result<Vec<RecentBook>> {
        let mark =
            |book: RecentBook| RecentBook { missing: !Path::new(&book.path).join("book.toml").is_file(), ..book };
        Ok(self.load()?.books.into_iter().map(mark).collect())
    }

    /// Puts the book first, and makes it the one to open at the next start.
    pub fn remember(&self, root: &Path, title: &str, at: Timestamp) -> Result<()> {
        let path = name_of(root);
        self.update(|stored| {
            let known = stored.books.extract_if(.., |book| book.path == path).last();
            let (last_chapter, bookmark) = known.map(|book| (book.last_chapter, book.bookmark)).unwrap_or_default();
            stored.preferences.last_book = Some(path.clone());
            let title = title.to_owned();
            let opened_at = at.to_string();
            stored.books.insert(0, RecentBook { path, title, opened_at, last_chapter, bookmark, missing: false });
            stored.books.truncate(MAX_RECENT);
        })
    }

    pub fn remember_chapter(&self, root: &Path, chapter: ChapterKey) -> Result<()> {
        self.update_book(root, |book| book.last_chapter = Some(chapter))
    }

    pub fn bookmark(&self, root: &Path) -> Result<Option<Bookmark>> {
        let path = name_of(root);
        Ok(self.load()?.books.into_iter().find(|book| book.path == path).and_then(|book| book.bookmark))
    }

    pub fn set_bookmark(&self, root: &Path, bookmark: Bookmark) -> Result<()> {
        self.update_book(root, |book| {
            book.last_chapter = Some(bookmark.chapter);
            book.bookmark = Some(bookmark);
        })
    }

    fn update_book(&self, root: &Path, change: impl FnOnce(&mut RecentBook)) -> Result<()> {
        let path = name_of(root);
        self.update(|stored| {
            if let Some(book) = stored.books.iter_mut().find(|book| book.path == path) {
                change(book);
            }
        })
    }

    /// Takes the book off the list and leaves its folder alone.
    pub fn forget(&self, root: &Path) -> Result<()> {
        let names = [name_of(root), root.display().to_string()];
        self.update(|stored| {
            stored.books.retain(|book| !names.contains(&book.path));
            stored.preferences.last_book.take_if(|last| names.contains(last));
        })
    }

    pub fn preferences(&self) -> Result<Preferences> {
        Ok(self.load()?.preferences)
    }

    pub fn change_preferences(&self, change: impl FnOnce(&mut Preferences)) -> Result<()> {
        self.update(|stored| change(&mut stored.preferences))
    }

    /// Puts the book first without making it the one to open, and returns its path as the shelf has it.
    pub fn shelve(&self, root: &Path, title: &str, at: Timestamp) -> Result<String> {
        let open = self.preferences()?.last_book;
        self.remember(root, title, at)?;
        self.update(|stored| stored.preferences.last_book = open)?;
        Ok(name_of(root))
    }

    /// Where new books go unless the author chooses another place.
    pub fn books_folder(&self) -> PathBuf {
        self.documents_folder.join("伏脉")
    }

    /// A folder for a new book that does not exist yet.
    pub fn place_for(&self, title: &str) -> PathBuf {
        let name = file_name::safe(title);
        let name = if name.is_empty() { "未命名" } else { &name };
        whole_file::free_path(self.books_folder().join(name), |n| self.books_folder().join(format!("{name} {n}")))
    }

    fn load(&self) -> Result<LibraryFile, LibraryError> {
        let file = self.config_folder.join(FILE);
        let read = whole_file::read(&file).map_err(|error| LibraryError::Io(file.clone(), error))?;
        let Some(bytes) = read else { return Ok(LibraryFile::default()) };
        let text = fumai_text::decode::decode(&bytes, None).map(|decoded| decoded.text).unwrap_or_default();
        // No writing is kept here, so a damaged list is put by instead of keeping the app shut.
        serde_json::from_str(&text).or_else(|_| {
            let put_by = whole_file::write(&file.with_extension("damaged.json"), &bytes);
            put_by.map(|()| LibraryFile::default()).map_err(|error| LibraryError::Io(file, error))
        })
    }

    fn update(&self, change: impl FnOnce(&mut LibraryFile)) -> Result<()> {
        let _one_at_a_time = self.updating.lock().unwrap_or_else(PoisonError::into_inner);
        let before = self.load()?;
        let mut after = before.clone();
        change(&mut after);
        if after != before {
            self.save(&after).map_err(|error| LibraryError::Io(self.config_folder.join(FILE), error))?;
        }
        Ok(())
    }

    fn save(&self, stored: &LibraryFile) -> io::Result<()> {
        fs::create_dir_all(&self.config_folder)?;
        whole_file::write(&self.config_folder.join(FILE), &serde_json::to_vec_pretty(stored)?)
    }
}

/// One name for a folder however it was reached, without the `\\?\` that Windows puts before a drive.
fn name_of(root: &Path) -> String {
    dunce::canonicalize(root).as_deref().unwrap_or(root).display().to_string()
}

faults! {
    enum LibraryError {
        NoHome => "no_home_folder",
            phrase!("找不到你的用户文件夹", "Your home folder cannot be found"),
            phrase!("把环境变量 FUMAI_HOME 设为一个文件夹。", "Set FUMAI_HOME to a folder.");
        Io(file: PathBuf, error: io::Error) => "library_unusable",
            phrase!("无法读写书架 {file}：{error}", "Cannot use the library at {file}: {error}", file = file.display()),
            phrase!(
                "确认那个文件夹可以写入。你的书不受影响。",
                "See that its folder can be written to. Your books are not affected."
            );
    }
}
