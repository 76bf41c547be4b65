//! Tiny books in the real format.

use fumai_book::Changed;
use fumai_book::OpenChapter;
use fumai_book::Result;
use fumai_book::story::documents::threads::ThreadRow;
use fumai_book::text::ChapterKey;
use std::collections::BTreeMap;
use std::fs;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;
use tokio::sync::broadcast::Receiver;

use fumai_book::story::documents::outline::Plan;
use fumai_book::text::ChapterNumber;
use fumai_book::{Book, ImportPlan, ImportReport, ImportRequest, NewBook};
use tempfile::TempDir;

pub struct TestBook {
    pub book: Book,
    folder: TempDir,
}

impl Deref for TestBook {
    type Target = Book;

    fn deref(&self) -> &Book {
        &self.book
    }
}

pub fn ch(number: u32) -> ChapterNumber {
    ChapterNumber(number)
}

impl TestBook {
    /// A book of that genre, with these files put in its folder.
    pub fn new(genre: &str, files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        let book =
            Book::create(&folder.path().join("书"), NewBook { title: "渡口".into(), genre: genre.into() }).unwrap();
        let test = Self { book, folder };
        files.iter().for_each(|(path, text)| test.write(path, text));
        test
    }

    /// A place beside the book, for files to import.
    pub fn outside(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.book.root().join(path)
    }

    /// As another program would. The book notices at its first question, at `refresh` and at any change.
    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), content).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    /// As the author types it.
    pub fn retitle_chapter(&self, key: ChapterKey, title: &str) -> Result<OpenChapter> {
        let open = self.open_chapter(key)?;
        let saved = self.type_chapter(key, &open.body, Some(title), &open.version)?;
        saved.left_out.map_or_else(|| self.open_chapter(key), Err)
    }

    /// As the command line imports.
    pub fn import(&self, request: &ImportRequest) -> Result<ImportReport> {
        self.import_plan(ImportPlan::read(request)?)
    }

    pub fn preview_import(&self, request: &ImportRequest) -> Result<ImportReport> {
        self.preview_plan(&ImportPlan::read(request)?)
    }

    /// Those on the board that say anything.
    pub fn plans(&self) -> Vec<Plan> {
        let plans = self.plan_board().unwrap().slots.into_iter().map(|slot| slot.plan);
        plans.filter(|plan| *plan != Plan::empty(plan.chapters)).collect()
    }

    /// As the table states them, in the order of their ids.
    pub fn thread_rows(&self) -> Vec<ThreadRow> {
        let mut rows: Vec<_> = self.thread_board().unwrap().into_iter().map(|line| line.row).collect();
        rows.sort_by(|a, b| a.id.cmp(&b.id));
        rows
    }

    pub fn reopen(&mut self) {
        self.book.close();
        self.book = Book::open(self.book.root()).unwrap();
    }

    pub fn reopen_without_index(&mut self) {
        self.reopen();
        fs::remove_file(self.path(".fumai/index.db")).unwrap();
    }

    pub fn snapshot(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        snapshot(self.book.root())
    }
}

/// Every file under `root` but for the private folder's.
pub fn snapshot(root: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let (mut files, mut folders) = (BTreeMap::new(), vec![root.to_owned()]);
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_file() {
                files.insert(path.strip_prefix(root).unwrap().to_owned(), fs::read(&path).unwrap());
            } else if !path.ends_with(".fumai") {
                folders.push(path);
            }
        }
    }
    files
}

pub fn together<A: Send, B>(first: impl FnOnce() -> A + Send, second: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let first = scope.spawn(first);
        let second = second();
        (first.join().unwrap(), second)
    })
}

/// Fails if there is none within a minute.
pub fn next_change(news: &mut Receiver<Changed>) -> Changed {
    let mut tries = (0..6000).inspect(|_| thread::sleep(Duration::from_millis(10)));
    tries.find_map(|_| news.try_recv().ok()).unwrap()
}
