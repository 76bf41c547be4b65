//! Recent books and preferences.

use std::fs;

use fumai_book::text::Language;
use fumai_book::{Library, Preferences, Theme};
use jiff::Timestamp;

use crate::support::{TestBook, ch};

fn library(beside: &TestBook) -> Library {
    Library::new(beside.outside("配置"), beside.outside("文档"))
}

#[test]
fn recent_books_are_listed_once_newest_first_and_marked_when_missing() {
    let (first, second) = (TestBook::new("general", &[]), TestBook::new("general", &[]));
    let shelf = library(&first);
    shelf.remember(first.root(), "甲", Timestamp::UNIX_EPOCH).unwrap();
    shelf.remember_chapter(first.root(), ch(7).into()).unwrap();
    shelf.remember(second.root(), "乙", Timestamp::UNIX_EPOCH).unwrap();
    shelf.remember(&first.path("设定/.."), "甲改", Timestamp::UNIX_EPOCH).unwrap();
    fs::remove_dir_all(second.root()).unwrap();
    let books = library(&first).books().unwrap();
    let seen: Vec<_> = books.iter().map(|book| (&*book.title, book.last_chapter, book.missing)).collect();
    assert_eq!(seen, [("甲改", Some(ch(7).into()), false), ("乙", None, true)]);
    assert_eq!(shelf.preferences().unwrap().last_book.as_ref(), Some(&books[0].path));

    books.iter().for_each(|book| shelf.forget(book.path.as_ref()).unwrap());
    assert_eq!((shelf.books().unwrap(), shelf.preferences().unwrap().last_book), (vec![], None));
    assert!(first.path("book.toml").exists());
}

#[test]
fn preferences_survive_a_restart_and_a_damaged_file_is_put_by() {
    let book = TestBook::new("general", &[]);
    let chosen = Preferences { language: Some(Language::En), theme: Theme::Dark, ..Preferences::default() };
    library(&book).change_preferences(|own| *own = chosen.clone()).unwrap();
    let file = book.outside("配置/library.json");
    fs::write(&file, format!("\u{feff}{}", fs::read_to_string(&file).unwrap().replace('\n', "\r\n"))).unwrap();
    assert_eq!(library(&book).preferences().unwrap(), chosen);

    fs::write(&file, "{\"books\": [").unwrap();
    assert_eq!(library(&book).preferences().unwrap(), Preferences::default());
    assert_eq!(fs::read_to_string(book.outside("配置/library.damaged.json")).unwrap(), "{\"books\": [");
}

#[test]
fn a_new_book_gets_a_free_folder_in_documents() {
    let book = TestBook::new("general", &[]);
    fs::create_dir_all(book.outside("文档/伏脉/渡口")).unwrap();
    for (title, folder) in [("渡口", "渡口 2"), ("../x", "／x"), (" ", "未命名")] {
        assert_eq!(library(&book).place_for(title), book.outside("文档/伏脉").join(folder));
    }
}
