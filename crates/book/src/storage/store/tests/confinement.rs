//! What the store sees, and what it will not touch.

use super::*;

fn scanned(shelf: &Shelf) -> Vec<String> {
    let mut paths: Vec<_> = shelf.store.scan().unwrap().iter().map(|entry| entry.path.to_string()).collect();
    paths.sort();
    paths
}

#[test]
fn a_scan_lists_the_books_own_files_only() {
    let own = ["book.toml", "正文/卷/1.txt", "设定/人物/甲.md"];
    let other = ["封面.txt", "冲突副本/1.txt", "正文/.1.txt.swp", "正文/~$1.txt", "正文/1.txt~", "设定/.git/config"];
    let shelf = Shelf::with(&own.iter().chain(&other).map(|&path| (path, "")).collect::<Vec<_>>());
    assert_eq!(scanned(&shelf), own);
    assert!(!shelf.place(".fumai").exists());
    drop(shelf.store.lock().unwrap());
    assert_eq!(fs::read_to_string(shelf.place(".fumai/.gitignore")).unwrap(), "*\n");
}

#[test]
fn a_stamp_agrees_with_the_scan_and_follows_the_file() {
    let shelf = Shelf::with(&[("正文/1.txt", "甲")]);
    let stamp = || shelf.store.stamp(&path("正文/1.txt")).unwrap();
    let first = shelf.store.scan().unwrap()[0].stamp;
    assert!(stamp() == Some(first) && (0..1 << 40).contains(&first));
    shelf.write("正文/1.txt", "甲乙");
    assert_ne!(stamp(), Some(first));
    fs::remove_file(shelf.place("正文/1.txt")).unwrap();
    assert_eq!(stamp(), None);
}

#[test]
fn unreadable_is_not_missing() {
    let shelf = Shelf::with(&[("正文/1.txt/里面", "")]);
    assert_eq!(shelf.store.read(&path("正文/1.txt")).unwrap_err().code, "not_a_file");
    assert_eq!(shelf.store.read(&path("正文/2.txt")), Ok(None));
}

#[test]
fn a_journal_that_names_a_path_outside_the_book_is_not_followed() {
    let mut shelf = Shelf::with(&[]);
    fs::write(shelf.home.path().join("日记.txt"), "私").unwrap();
    let head = r#"{"at":"2020-01-01T00:00:00Z","cause":{"kind":"edit","label":{"zh":"","en":""}}}"#;
    let removal = format!(r#"{{"path":"../日记.txt","before":"{}"}}"#, ContentHash::of("私".as_bytes()));
    shelf.write(".fumai/journal/forward", &format!("{head}\n{{\"files\":[{removal}],\"snapshots\":{{}}}}\n"));
    drop(shelf.restart());
    assert!(shelf.home.path().join("日记.txt").exists() && shelf.place(".fumai/damaged-journal-1").exists());
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    /// A book in which `name` links to `target` in a folder outside it.
    fn linked(name: &str, target: &str) -> (Shelf, Shelf) {
        let shelf = Shelf::with(&[("book.toml", "")]);
        let outside = Shelf::with(&[("1.txt", "私")]);
        fs::create_dir_all(shelf.place(name).parent().unwrap()).unwrap();
        symlink(outside.place(target), shelf.place(name)).unwrap();
        (shelf, outside)
    }

    #[test]
    fn no_link_is_followed_for_reading_or_writing() {
        let folders = ["正文", "正文/卷", ".fumai", ".fumai/journal", ".fumai/history", ".fumai/history/0"];
        let leaves =
            ["正文/卷/1.txt", ".fumai/lock", ".fumai/index.db", ".fumai/index.db-wal", ".fumai/journal/forward"];
        for (name, target) in folders.map(|name| (name, "")).into_iter().chain(leaves.map(|name| (name, "1.txt"))) {
            let (Shelf { store, home: _home }, outside) = linked(name, target);
            let mut change = Change::new(Cause::new(CauseKind::Edit, Phrase::default()), minute(0));
            change.edits.insert(path("正文/卷/1.txt"), Edit { before: None, after: Some(vec![]) });
            let outcome = store.index_file().and_then(|_| store.apply(&store.lock()?, &change));
            assert_eq!(outcome.unwrap_err().code, "path_is_link", "{name}");
            assert_eq!(outside.files(), files(&[("1.txt", "私")]), "{name}");
        }
    }

    #[test]
    fn a_scan_passes_over_links() {
        for (name, target) in [("正文/卷", ""), ("正文/1.txt", "1.txt")] {
            assert_eq!(scanned(&linked(name, target).0), ["book.toml"]);
        }
    }

    #[test]
    fn a_private_file_stays_private() {
        let shelf = Shelf::with(&[("正文/1.txt", "甲")]);
        fs::set_permissions(shelf.place("正文/1.txt"), fs::Permissions::from_mode(0o600)).unwrap();
        shelf.apply(CauseKind::Edit, 0, &[("正文/1.txt", "乙")]).unwrap();
        assert_eq!(fs::metadata(shelf.place("正文/1.txt")).unwrap().permissions().mode() & 0o777, 0o600);
    }
}
