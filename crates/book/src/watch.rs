//! Notices edits made outside the app while a book is open.

use std::path::{Component, Path};
use std::time::Duration;

use fumai_text::{Fault, Result, phrase};
use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};
use tokio::sync::mpsc::{self, Receiver};
use tokio::time::timeout;

use crate::Book;
use crate::store::BookPath;

/// An editor saves in several steps, and a sync tool in many: wait until they pause.
const QUIET: Duration = Duration::from_millis(200);
/// But not for ever.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// Refreshes the book after each burst of changes to its folder, until dropped.
pub struct Watcher {
    _events: RecommendedWatcher,
}

impl Watcher {
    /// Call it inside the async runtime. What changed is told through [`Book::subscribe`].
    pub fn start(book: Book) -> Result<Self> {
        let (sender, receiver) = mpsc::channel(1);
        let root = book.root().to_owned();
        let handler = move |event: notify::Result<Event>| {
            // An error or an overflow may have swallowed any change.
            let matters = |event: Event| event.need_rescan() || event.paths.iter().any(|path| is_part_of(&root, path));
            if event.map_or(true, matters) {
                sender.try_send(()).ok();
            }
        };
        let config = Config::default().with_follow_symlinks(false).with_event_kinds(EventKindMask::CORE);
        let mut events = RecommendedWatcher::new(handler, config).map_err(unwatchable)?;
        events.watch(book.root(), RecursiveMode::Recursive).map_err(unwatchable)?;
        tokio::spawn(refresh_after_each_burst(book, receiver));
        Ok(Self { _events: events })
    }
}

async fn refresh_after_each_burst(book: Book, mut events: Receiver<()>) {
    while events.recv().await.is_some() {
        let burst = async { while let Ok(Some(())) = timeout(QUIET, events.recv()).await {} };
        timeout(LONGEST_WAIT, burst).await.ok();
        if !events.is_closed() {
            // Nobody is waiting for this one; the author's next action meets the same fault and reports it.
            book.refresh().await.ok();
        }
    }
}

/// The index and the history change at every refresh and save, and must not set off another.
fn is_part_of(root: &Path, path: &Path) -> bool {
    let Ok(inside) = path.strip_prefix(root) else { return true };
    let names: Vec<_> = inside.components().map(Component::as_os_str).map(|name| name.to_string_lossy()).collect();
    names.is_empty() || BookPath::new(&names.join("/")).is_ok_and(|path| path.is_scanned())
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
        let matters = |path| is_part_of(Path::new("书"), &Path::new("书").join(path));
        assert!(["", "book.toml", "正文", "正文/卷/0001.txt"].into_iter().all(matters));
        assert!(![".fumai/index.db-wal", ".git/index", "正文/~$0001.txt", "封面.png"].into_iter().any(matters));
    }
}
