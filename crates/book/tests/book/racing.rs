//! Reading a book while another thread, or another process, changes it.

use std::fs;
use std::sync::atomic::{AtomicBool, Ordering};

use fumai_book::{Book, ExportRequest, IfExists, Mend};

use crate::support::{TestBook, ch, together};

const CHAPTERS: usize = 40;

fn long_book() -> TestBook {
    let book = TestBook::new("general", &[]);
    for n in 1..=CHAPTERS {
        book.write(&format!("正文/{n:04} 渡{n}.txt"), format!("第{n}章 渡{n}\n\n第{n}条船过了河。\n"));
    }
    book
}

fn renumber(book: &Book) {
    book.insert_chapter(ch(1), "插").unwrap();
    book.delete_chapter(ch(1)).unwrap();
}

/// Reads again and again for as long as the writing goes on.
fn race(write: impl Fn() + Sync, read: impl Fn() + Sync) {
    let is_done = AtomicBool::new(false);
    let keep_reading = || {
        while !is_done.load(Ordering::Relaxed) {
            read();
        }
    };
    together(keep_reading, || {
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| (0..10).for_each(|_| write())));
        is_done.store(true, Ordering::Relaxed);
        outcome.unwrap();
    });
}

#[test]
fn a_search_finds_each_chapter_once_while_they_are_renumbered() {
    let book = long_book();
    race(|| renumber(&book), || assert_eq!(book.search("过了河").unwrap().len(), CHAPTERS));
}

#[test]
fn readers_go_on_while_the_index_is_closed_and_rebuilt() {
    let book = long_book();
    let start_again = || {
        book.close();
        book.mend(Mend::RebuildIndex).unwrap();
    };
    race(start_again, || assert_eq!(book.search("过了河").unwrap().len(), CHAPTERS));
}

#[test]
fn an_export_is_whole_while_another_process_renumbers_the_chapters() {
    let book = long_book();
    let file = book.outside("全本.txt");
    let other = Book::open(book.root()).unwrap();
    let export = || {
        other.export(&ExportRequest::default(), &file, IfExists::Replace).unwrap();
        assert_eq!(fs::read_to_string(&file).unwrap().matches("过了河").count(), CHAPTERS);
    };
    race(|| renumber(&book), export);
}
