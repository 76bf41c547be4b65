//! Notices edits made outside the app while a book is open.

use std::path::{Component, Path};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use fumai_text::{Fault, Result, phrase};
use notify::event::ModifyKind;
use notify::{Config, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::Book;
use super::store::BookPath;

/// An editor saves in several steps, and a sync tool in many: wait until they pause.
const QUIET: Duration = Duration::from_millis(200);
/// But not for ever.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// Refreshes the book after each burst of changes to its folder, until dropped.
pub struct Watcher {
    _events: RecommendedWatcher,
}

impl Watcher {
    /// What changed is told through [`Book::subscribe`].
    pub fn start(book: Book) -> Result<Self> {
        let (sender, receiver) = mpsc::channel();
        let root = book.root().to_owned();
        let handler = move |event: notify::Result<Event>| match event {
            // Windows says this of a folder whenever a file in it changes, which has its own event.
            Ok(event)
                if event.kind == EventKind::Modify(ModifyKind::Any) && event.paths.iter().all(|it| it.is_dir()) => {}
            Ok(event) if !event.need_rescan() => {
                event.paths.iter().filter_map(|path| suspect(&root, path)).for_each(|found| _ = sender.send(found));
            }
            // An error or an overflow may have swallowed any change.
            _ => _ = sender.send(Suspect::Anything),
        };
        let config = Config::default().with_follow_symlinks(false).with_event_kinds(EventKindMask::CORE);
        let mut events = RecommendedWatcher::new(handler, config).map_err(unwatchable)?;
        events.watch(book.root(), RecursiveMode::Recursive).map_err(unwatchable)?;
        thread::spawn(move || refresh_after_each_burst(&book, &receiver));
        Ok(Self { _events: events })
    }
}

enum Suspect {
    File(BookPath),
    Anything,
}

fn refresh_after_each_burst(book: &Book, events: &Receiver<Suspect>) {
    while let Ok(first) = events.recv() {
        let began = Instant::now();
        let mut burst = vec![first];
        while began.elapsed() < LONGEST_WAIT {
            match events.recv_timeout(QUIET) {
                Ok(next) => burst.push(next),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
        if !burst.iter().all(|suspect| is_known(book, suspect)) {
            // Nobody is waiting for this one; the author's next action meets the same fault and reports it.
            book.refresh().ok();
        }
    }
}

/// Our own saves come back as events too, and are not worth a scan of the folder while the author types.
fn is_known(book: &Book, suspect: &Suspect) -> bool {
    let Suspect::File(path) = suspect else { return false };
    let indexed = book.snapshot().ok().and_then(|snapshot| snapshot.index().stamp(path));
    indexed.is_some() && book.store.stamp(path) == Ok(indexed)
}

/// None for the index and the history, which change at every refresh and save and must not set off another.
fn suspect(root: &Path, path: &Path) -> Option<Suspect> {
    let Ok(inside) = path.strip_prefix(root) else { return Some(Suspect::Anything) };
    let names: Vec<_> = inside.components().map(Component::as_os_str).map(|name| name.to_string_lossy()).collect();
    if names.is_empty() {
        return Some(Suspect::Anything);
    }
    BookPath::new(&names.join("/")).ok().filter(BookPath::is_scanned).map(Suspect::File)
}

fn unwatchable(error: notify::Error) -> Fault {
    Fault::new(
        "watch_failed",
        phrase!(
            "无法留意这本书在别处的改动：{error}",
            "Changes made to this book elsewhere cannot be watched: {error}"
        ),
    )
    .advise(phrase!(
        "在别的程序里改过之后，请重新打开这本书。",
        "Open the book again after editing it in another program."
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_books_own_files_set_off_a_refresh() {
        let matters = |path| suspect(Path::new("书"), &Path::new("书").join(path)).is_some();
        assert!(["", "book.toml", "正文", "正文/卷/0001.txt"].into_iter().all(matters));
        assert!(![".fumai/index.db-wal", ".git/index", "正文/~$0001.txt", "封面.png"].into_iter().any(matters));
    }
}
