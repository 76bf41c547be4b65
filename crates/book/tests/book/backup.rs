//! Backups, restoring them, and deleting a book.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use fumai_book::{Book, Library};
use jiff::Timestamp;
use zip::write::SimpleFileOptions;

use crate::support::{TestBook, snapshot};

const CHAPTER: &str = "正文/第01卷/0001 渡口.txt";

fn shelved() -> (TestBook, Library) {
    let book = TestBook::new("general", &[(CHAPTER, "第1章 渡口\n\n船来了。"), ("冲突副本/0001 (1).txt", "副本")]);
    book.write("冲突副本/记录/批注/0001 (1).json", "{}");
    let library = Library::new(book.outside("配置"), book.outside("文档"));
    (book, library)
}

fn hour(hour: i64) -> Timestamp {
    Timestamp::from_second(hour * 3600).unwrap()
}

#[test]
fn a_backup_restores_as_a_new_folder_even_when_the_book_is_gone() {
    let (book, library) = shelved();
    let made = library.back_up(&book, hour(0)).unwrap();
    assert!(!made.unchanged && library.back_up(&book, hour(1)).unwrap().unchanged);
    let before = book.snapshot();
    fs::remove_dir_all(book.root()).unwrap();
    assert_eq!(library.backups(None).unwrap(), std::slice::from_ref(&made.backup));
    let restore = || Book::restore_backup(Path::new(&made.backup.file), &book.outside("恢复")).unwrap();
    let (first, second) = (restore(), restore());
    assert!(first != second && snapshot(&first) == before && snapshot(&second) == before);
    assert_eq!(fs::read_dir(book.outside("恢复")).unwrap().count(), 2);
}

#[test]
fn a_damaged_backup_is_refused_and_does_not_count_as_up_to_date() {
    let (book, library) = shelved();
    let file = PathBuf::from(library.back_up(&book, hour(0)).unwrap().backup.file);
    let mut bytes = fs::read(&file).unwrap();
    bytes[50] ^= 0xff;
    fs::write(&file, bytes).unwrap();
    assert_eq!(Book::restore_backup(&file, &book.outside("恢复")).unwrap_err().code, "backup_damaged");
    assert_eq!(fs::read_dir(book.outside("恢复")).unwrap().count(), 0);
    assert!(!library.back_up(&book, hour(1)).unwrap().unchanged);
}

#[test]
fn thinning_spares_everything_but_this_books_own_backups() {
    let (book, library) = shelved();
    let first = PathBuf::from(library.back_up(&book, hour(0)).unwrap().backup.file);
    let other = TestBook::new("general", &[]);
    let others = PathBuf::from(library.back_up(&other, hour(0)).unwrap().backup.file);
    let spared = [first.with_file_name("投稿前.zip"), first.with_file_name("渡口 1970-01-01 0030.zip"), others];
    fs::copy(&first, &spared[0]).unwrap();
    fs::write(&spared[1], "不是备份").unwrap();
    for at in (1..4).chain(24..32) {
        book.write(CHAPTER, at.to_string());
        library.back_up(&book, hour(at)).unwrap();
    }
    let kept: Vec<_> = library.backups(Some(&book)).unwrap().into_iter().map(|backup| backup.at).collect();
    assert_eq!(kept, [31, 30, 29, 28, 27, 26, 3, 0].map(|at| hour(at).to_string()));
    assert!(!first.exists() && spared.iter().all(|file| file.exists()));
}

/// Too large to be read, which holds even for an administrator. It takes no room on the disk.
fn make_unreadable(file: &Path) {
    fs::File::create(file).unwrap().set_len(257 << 20).unwrap();
}

#[test]
fn an_unreadable_file_is_named_and_the_rest_is_kept() {
    for unreadable in [CHAPTER, "book.toml"] {
        let (book, library) = shelved();
        let mut expected = book.snapshot();
        make_unreadable(&book.path(unreadable));
        let made = library.back_up(&book, hour(0)).unwrap().backup;
        let fault = made.incomplete.clone().unwrap();
        assert!(fault.message.zh.contains(unreadable) && fault.advice.unwrap().zh.contains("拆小"));
        let again = library.back_up(&book, hour(1)).unwrap();
        assert!(again.unchanged && again.backup == made);

        let restored = Book::restore_backup(Path::new(&made.file), &book.outside("恢复")).unwrap();
        assert!(restored.to_string_lossy().contains("不全"));
        let mut found = snapshot(&restored);
        for files in [&mut expected, &mut found] {
            files.remove(Path::new(unreadable));
        }
        assert_eq!(found, expected);
        Book::open(&restored).unwrap();
    }
}

#[test]
fn incomplete_backups_do_not_push_out_the_last_whole_one() {
    let (book, library) = shelved();
    let whole = library.back_up(&book, hour(0)).unwrap().backup;
    make_unreadable(&book.path(CHAPTER));
    for at in 1..10 {
        book.write("设定/世界观.md", at.to_string());
        library.back_up(&book, hour(at)).unwrap();
    }
    let kept = library.backups(Some(&book)).unwrap();
    assert_eq!((kept.len(), kept.last()), (7, Some(&whole)));
}

#[test]
fn a_folder_that_is_gone_unwritable_or_inside_the_book_is_named() {
    let (book, library) = shelved();
    fs::write(book.outside("文件"), "").unwrap();
    let (gone, inside) = (book.outside("U盘"), book.path("设定"));
    for (folder, code) in
        [(gone, "backup_folder_missing"), (book.outside("文件"), "backup_failed"), (inside, "backup_inside_book")]
    {
        let folder = folder.display().to_string();
        library.change_preferences(|own| own.backup.folder = Some(folder.clone())).unwrap();
        let fault = library.back_up(&book, hour(0)).unwrap_err();
        assert!(fault.code == code && fault.message.zh.contains(&folder), "{fault:?}");
    }
}

#[test]
fn a_zip_cannot_write_outside_the_new_folder() {
    let (book, _) = shelved();
    let (file, outside) = (book.outside("来历不明.zip"), book.outside("外面.txt"));
    for name in ["../../../外面.txt", outside.to_str().unwrap(), ".git/hooks/pre-commit", "链接/外面.txt"] {
        let mut zip = zip::ZipWriter::new(fs::File::create(&file).unwrap());
        zip.add_symlink("链接", book.outside("").to_str().unwrap(), SimpleFileOptions::default()).unwrap();
        for name in ["book.toml", name] {
            zip.start_file(name, SimpleFileOptions::default()).unwrap();
            zip.write_all(b"x").unwrap();
        }
        zip.finish().unwrap();
        let before = snapshot(&book.outside(""));
        assert!(Book::restore_backup(&file, &book.outside("恢复")).is_err(), "{name}");
        assert_eq!(snapshot(&book.outside("")), before);
    }
}

#[test]
fn only_a_shelved_book_that_holds_no_backups_can_be_deleted() {
    let (book, library) = shelved();
    assert_eq!(library.trash_book(book.root()).unwrap_err().code, "not_on_shelf");
    let path = library.shelve(book.root(), "渡口", hour(0)).unwrap();
    library.change_preferences(|own| own.backup.folder = Some(book.path("设定").display().to_string())).unwrap();
    assert_eq!(library.trash_book(Path::new(&path)).unwrap_err().code, "folder_holds_more");
}
