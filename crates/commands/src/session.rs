//! The book that is open, and what is done for it in the background.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use fumai_book::model::Reach;
use fumai_book::text::{ChapterKey, Phrase, Result};
use fumai_book::{Book, Changed, ImportWatch, Job, Library, Log, Rescue, Watcher};
use jiff::Timestamp;
use parking_lot::{Condvar, Mutex};
use serde::Serialize;
use serde_json::Value;
use specta::Type;
use tokio::runtime::Handle;
use tokio::sync::broadcast::Receiver;
use tokio::sync::broadcast::error::RecvError;
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::sleep;

use crate::command::Call;
use crate::error::CommandError;
use crate::{COMMANDS, Event, Host};

/// Opening comes first.
const FIRST_UPKEEP: Duration = Duration::from_secs(5);
const UPKEEP_INTERVAL: Duration = Duration::from_secs(30 * 60);

#[derive(Serialize, Type)]
pub struct OpenBook {
    path: String,
    last_chapter: Option<ChapterKey>,
    /// What became of text that could not be saved last time.
    rescued: Option<Phrase>,
    /// What became of calls to models that a kill cut short.
    recovered: Vec<Phrase>,
}

pub struct Session {
    pub(crate) library: Arc<Library>,
    pub(crate) log: Log,
    pub(crate) host: Arc<dyn Host>,
    pub(crate) runtime: Handle,
    /// The work with models that is under way, by the names that the page gave it.
    pub(crate) jobs: Mutex<HashMap<String, Job>>,
    pub(crate) job_ended: Condvar,
    /// The model services that the author has allowed, so that listing, testing and saving ask once between them.
    pub(crate) allowed: Mutex<Vec<Reach>>,
    /// The import under way, or the last one.
    pub(crate) import: Mutex<ImportWatch>,
    open: Mutex<Option<Watched>>,
}

/// Dropping it ends the background work.
struct Watched {
    book: Book,
    rescue: Rescue,
    _watcher: Option<Watcher>,
    _tasks: JoinSet<()>,
}

impl Session {
    pub fn new(library: Library, host: impl Host + 'static, runtime: Handle) -> Self {
        let log = Log::new(library.user_folder());
        log.event(concat!("start ", env!("CARGO_PKG_VERSION")));
        log.clone().note_panics();
        Self {
            library: Arc::new(library),
            log,
            host: Arc::new(host),
            runtime,
            jobs: Mutex::default(),
            job_ended: Condvar::new(),
            allowed: Mutex::default(),
            import: Mutex::default(),
            open: Mutex::default(),
        }
    }

    /// Runs a command, and gives its answer as JSON. It blocks, so give each call a thread: any number may run at once.
    pub fn run(&self, name: &str, inputs: &Value) -> Result<String> {
        let command = COMMANDS.iter().find(|command| command.name == name);
        let command = command.ok_or_else(|| CommandError::Unknown(name.to_owned()))?;
        let open_book = self.open.lock().as_ref().map(|open| open.book.for_one_action());
        let call = Call { session: self, open_book };
        catch_unwind(AssertUnwindSafe(|| (command.run)(&call, inputs)))
            .unwrap_or_else(|_| Err(CommandError::Internal.into()))
            .inspect_err(|fault| self.log.fault(command.name, fault))
    }

    /// Makes `book` the open one, and tells the host of its changes from now on.
    pub fn enter(&self, book: Book) -> Result<OpenBook> {
        let book = book.keeping_prose();
        let recovered = book.recover_calls();
        let title = book.status()?.title;
        // A full disk must not keep a book shut.
        let remembered = self.library.remember(book.root(), &title, Timestamp::now());
        remembered.unwrap_or_else(|fault| self.log.fault("remember", &fault));
        let rescue = Rescue::new(self.library.user_folder(), book.root(), &title, Timestamp::now());
        let rescued = rescue.hand_back(&book);
        let last_chapter = self.library.books()?.first().and_then(|recent| recent.last_chapter);
        let path = book.root().display().to_string();

        let mut tasks = JoinSet::new();
        tasks.spawn_on(tell_changes(book.subscribe(), self.host.clone()), &self.runtime);
        tasks.spawn_on(keep_up(book.clone(), self.library.clone(), self.host.clone()), &self.runtime);
        // A drive that cannot be watched is no reason to keep a book shut: the window also looks on regaining focus.
        let watcher = Watcher::start(book.clone()).ok();
        if self.open.lock().as_ref().is_some_and(|left| left.book.root() != book.root()) {
            self.leave();
        }
        *self.open.lock() = Some(Watched { book, rescue, _watcher: watcher, _tasks: tasks });
        Ok(OpenBook { path, last_chapter, rescued, recovered })
    }

    /// Nothing is spent on a book that the author has left.
    pub(crate) fn leave(&self) {
        self.jobs.lock().values().for_each(Job::cancel);
        *self.open.lock() = None;
    }

    pub(crate) fn rescue(&self) -> Result<Rescue> {
        Ok(self.open.lock().as_ref().ok_or(CommandError::NoOpenBook)?.rescue.clone())
    }

    /// Refuses a path that came from neither a dialog nor a real drop.
    pub(crate) fn ensure_granted(&self, paths: &[String]) -> Result<()> {
        match paths.iter().find(|path| !self.host.is_granted(path)) {
            Some(path) => Err(CommandError::NotGranted(path.clone()).into()),
            None => Ok(()),
        }
    }
}

async fn tell_changes(mut changes: Receiver<Changed>, host: Arc<dyn Host>) {
    loop {
        match changes.recv().await {
            Ok(changed) => host.tell(Event::BookChanged(changed)),
            Err(RecvError::Lagged(_)) => host.tell(Event::BookChanged(Changed::unknown())),
            Err(RecvError::Closed) => return,
        }
    }
}

/// Backs the book up and archives its old history, now and then.
async fn keep_up(book: Book, library: Arc<Library>, host: Arc<dyn Host>) {
    let round = move || {
        let is_paused = library.preferences().is_ok_and(|preferences| preferences.backup.paused);
        let back_up = || library.back_up(&book, Timestamp::now());
        if !is_paused && let Some(fault) = back_up().map_or_else(Some, |made| made.backup.incomplete) {
            host.tell(Event::BackupFailed(fault));
        }
        // A failure loses nothing, and the next round tries again.
        book.archive_history().ok();
    };
    sleep(FIRST_UPKEEP).await;
    loop {
        spawn_blocking(round.clone()).await.ok();
        sleep(UPKEEP_INTERVAL).await;
    }
}
