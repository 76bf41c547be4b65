//! What differs on Windows: names, long paths, and files that another program holds. Books travel between systems, so
//! all but the last run everywhere.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use fumai_book::text::file_name::is_special_on_windows;
use fumai_book::{Book, ExportFormat, ExportRequest, IfExists, Library, NewBook, Rescue, TypedIn};
use jiff::Timestamp;

use crate::support::{TestBook, ch, snapshot};

fn as_chapters() -> ExportRequest {
    ExportRequest { format: ExportFormat::Chapters, ..ExportRequest::default() }
}

fn retype(book: &Book, chapter: u32, body: &str) -> fumai_book::Result<()> {
    let open = book.open_chapter(ch(chapter).into())?;
    book.type_chapter(open.key, body, None, &open.version).map(|saved| assert_eq!(saved.conflict, None))
}

fn body(book: &Book, chapter: u32) -> String {
    book.open_chapter(ch(chapter).into()).unwrap().body.trim_end().to_owned()
}

/// The names of the files and folders under `root`, as the disk spells them.
fn names_in(root: &Path) -> BTreeSet<String> {
    snapshot(root).keys().flat_map(|path| path.iter()).map(|name| name.to_string_lossy().into_owned()).collect()
}

#[test]
fn what_windows_forbids_as_a_name_is_still_a_good_title() {
    for title in ["CON", "nul.txt", "com1", "未完待续...", "生/死:谁?", r"C:\书"] {
        let shelf = TestBook::new("general", &[]);
        let library = Library::new(shelf.outside("配置"), shelf.outside("文档"));
        let details = NewBook { title: title.into(), genre: "general".into() };
        let book = Book::create(&library.place_for(title), details).unwrap();
        book.add_chapter().unwrap();
        retype(&book, 1, "船来了。").unwrap();
        let open = book.open_chapter(ch(1).into()).unwrap();
        assert_eq!(book.type_chapter(open.key, &open.body, Some(title), &open.version).unwrap().left_out, None);
        book.start_volume(ch(1), title).unwrap();
        book.create_card(title).unwrap();
        book.create_note(title).unwrap();
        for request in [ExportRequest::default(), as_chapters()] {
            let proposed = book.preview_export(&request).unwrap().path;
            book.export(&request, &shelf.outside("文档").join(proposed), IfExists::Refuse).unwrap();
        }
        let backup = library.back_up(&book, Timestamp::now()).unwrap().backup;
        let restored = Book::restore_backup(Path::new(&backup.file), &library.books_folder()).unwrap();

        let restored = Book::open(&restored).unwrap();
        assert_eq!(restored.chapters().unwrap()[0].title, title);
        assert_eq!(restored.cast_members().unwrap()[0].name, title);
        assert_eq!(body(&restored, 1), "船来了。");
        let names = names_in(&shelf.outside("文档"));
        assert!(!names.iter().any(|name| is_special_on_windows(name)), "{names:?}");
    }
}

#[test]
fn a_name_may_change_in_case_alone() {
    let book = TestBook::new("general", &[("正文/第01卷 Boss/0001 Npc.txt", "第1章 Npc\n\n船来了。\n")]);
    let names = || Vec::from_iter(names_in(&book.path("正文")));
    book.retitle_chapter(ch(1).into(), "NPC").unwrap();
    assert_eq!(book.chapters().unwrap()[0].title, "NPC");
    book.rename_volume("第01卷 Boss", "BOSS").unwrap();
    assert_eq!(names(), ["0001 Npc.txt", "第01卷 BOSS"]);
    assert_eq!(body(&book, 1), "船来了。");
    book.undo().unwrap();
    assert_eq!(names(), ["0001 Npc.txt", "第01卷 Boss"]);
    assert_eq!(body(&book, 1), "船来了。");
}

#[test]
fn a_name_that_differs_from_another_in_case_alone_never_overwrites_it() {
    let book = TestBook::new("general", &[("设定/资料/Map.md", "河在东边。\n")]);
    book.create_card("Lin").unwrap();
    let before = book.snapshot();
    assert!(book.create_note("MAP").is_err());
    assert!(book.create_card("LIN").is_err());
    assert_eq!(book.snapshot(), before);
}

#[test]
fn chapters_whose_titles_differ_in_case_alone_can_trade_places() {
    let files = [("正文/0001 ok.txt", "第1章 ok\n\n船来了。\n"), ("正文/0002 OK.txt", "第2章 OK\n\n路很长。\n")];
    let book = TestBook::new("general", &files);
    let before = book.snapshot();
    book.move_chapter(ch(2), ch(1)).unwrap();
    assert_eq!(Vec::from_iter(names_in(&book.path("正文"))), ["0001 OK.txt", "0002 ok.txt"]);
    assert_eq!([body(&book, 1), body(&book, 2)], ["路很长。", "船来了。"]);
    book.undo().unwrap();
    assert_eq!(book.snapshot(), before);
}

#[test]
fn the_paths_of_a_books_files_may_be_over_260_characters() {
    work_in_a_folder_of(250);
}

#[test]
fn the_path_of_the_book_itself_may_be_over_260_characters() {
    work_in_a_folder_of(330);
}

fn work_in_a_folder_of(characters: usize) {
    let shelf = TestBook::new("general", &[]);
    let halfway = shelf.outside(&"a".repeat(100));
    let below = Path::new(&"b".repeat(30)).join("书");
    let taken = halfway.join(&below).to_string_lossy().chars().count();
    let deep = halfway.join("d".repeat(characters - taken - 1));
    let library = Library::new(deep.join("配置"), deep.join("文档"));
    let book = Book::create_sample(&deep.join(below)).unwrap();
    library.remember(book.root(), "示例", Timestamp::now()).unwrap();
    retype(&book, 12, "船来了。").unwrap();
    book.insert_chapter(ch(12), "渡口").unwrap();
    assert_eq!(body(&book, 13), "船来了。");
    book.undo().unwrap();

    let export = deep.join("e".repeat(60)).with_extension("txt");
    book.export(&ExportRequest::default(), &export, IfExists::Refuse).unwrap();
    book.export(&ExportRequest::default(), &export, IfExists::Replace).unwrap();
    book.export(&as_chapters(), &deep.join("f".repeat(60)), IfExists::Refuse).unwrap();
    assert!(fs::read_to_string(export).unwrap().contains("船来了。"));
    let backup = library.back_up(&book, Timestamp::now()).unwrap().backup;
    let restored = Book::restore_backup(Path::new(&backup.file), &deep).unwrap();
    assert_eq!(snapshot(&restored), snapshot(book.root()));
    let rescue = Rescue::new(library.user_folder(), book.root(), "示例", Timestamp::now());
    rescue.keep(&TypedIn::Document { path: "设定/世界观.md".into() }, "河在东边。").unwrap();

    book.close();
    let reopened = Book::open(Path::new(&library.books().unwrap()[0].path)).unwrap();
    assert_eq!(body(&reopened, 12), "船来了。");
    assert!(reopened.root().join(".fumai/index.db").metadata().unwrap().len() > 0);
}

#[test]
fn a_change_of_many_files_lands_whole() {
    let book = TestBook::new("general", &[]);
    (1..=260).for_each(|n| book.write(&format!("正文/{n:04}.txt"), format!("第{n}章\n\n第{n}天。\n")));
    book.insert_chapter(ch(1), "渡口").unwrap();
    assert_eq!(book.chapters().unwrap().len(), 261);
    assert_eq!([body(&book, 2), body(&book, 261)], ["第1天。", "第260天。"]);
}

/// Wine reports no change in a subfolder, so this is the only test of the watcher that can pass there.
#[cfg(windows)]
#[test]
fn the_watcher_reports_an_edit_at_the_top_of_the_book() {
    let book = TestBook::new("general", &[]);
    book.refresh().unwrap();
    let _watcher = fumai_book::Watcher::start(book.clone()).unwrap();
    let mut news = book.subscribe();
    book.write("book.toml", book.read("book.toml").replace("渡口", "夜行记"));
    let changed = next_change(&mut news);
    assert_eq!(changed.paths, ["book.toml"]);
}

#[cfg(windows)]
mod held {
    use std::fs::File;
    use std::os::windows::fs::OpenOptionsExt;
    use std::thread;
    use std::time::Duration;

    use super::*;

    const ONE: (&str, &str) = ("正文/0001 渡口.txt", "第1章 渡口\n\n船来了。\n");
    const TWO: (&str, &str) = ("正文/0002 夜行.txt", "第2章 夜行\n\n路很长。\n");

    /// As Word holds a document: others may read it, but not replace, rename or delete it.
    const READ_ONLY: u32 = 1;
    /// As a virus scanner or a sync tool may.
    const NOTHING: u32 = 0;

    fn hold(file: &Path, others_may: u32) -> File {
        File::options().read(true).share_mode(others_may).open(file).unwrap()
    }

    fn hold_for_a_moment(file: &Path, others_may: u32) {
        let held = hold(file, others_may);
        thread::spawn(move || {
            thread::sleep(Duration::from_millis(500));
            drop(held);
        });
    }

    #[test]
    fn a_save_waits_for_a_scanner() {
        let book = TestBook::new("general", &[ONE]);
        for (file, others_may) in [(ONE.0, READ_ONLY), (ONE.0, NOTHING), (".fumai/lock", NOTHING)] {
            let typed = format!("{file} {others_may}");
            hold_for_a_moment(&book.path(file), others_may);
            retype(&book, 1, &typed).unwrap();
            assert_eq!(body(&book, 1), typed);
        }
    }

    #[test]
    fn the_shelf_an_export_and_a_rescue_wait_for_a_scanner() {
        let book = TestBook::new("general", &[ONE]);
        let library = Library::new(book.outside("配置"), book.outside("文档"));
        library.remember(book.root(), "渡口", Timestamp::now()).unwrap();
        for (title, others_may) in [("夜行", READ_ONLY), ("进城", NOTHING)] {
            hold_for_a_moment(&book.outside("配置/library.json"), others_may);
            library.remember(book.root(), title, Timestamp::now()).unwrap();
            assert_eq!(library.books().unwrap()[0].title, title);
        }

        let export = book.outside("全文.txt");
        fs::write(&export, "").unwrap();
        hold_for_a_moment(&export, READ_ONLY);
        book.export(&ExportRequest::default(), &export, IfExists::Replace).unwrap();
        assert!(fs::read_to_string(export).unwrap().contains("船来了。"));

        let rescue = Rescue::new(&book.outside("救回"), book.root(), "渡口", Timestamp::now());
        let place = TypedIn::Document { path: "设定/世界观.md".into() };
        rescue.keep(&place, "河").unwrap();
        let kept = snapshot(&book.outside("救回")).into_keys().find(|path| path.ends_with("世界观.md")).unwrap();
        let kept = book.outside("救回").join(kept);
        hold_for_a_moment(&kept, READ_ONLY);
        rescue.keep(&place, "河在东边。").unwrap();
        assert_eq!(fs::read_to_string(kept).unwrap(), "河在东边。");
    }

    #[test]
    fn a_file_that_stays_held_is_named_and_the_book_is_as_before() {
        for others_may in [READ_ONLY, NOTHING] {
            let book = TestBook::new("general", &[ONE, TWO]);
            book.refresh().unwrap();
            let before = book.snapshot();
            let held = hold(&book.path(TWO.0), others_may);
            let refusals = [retype(&book, 2, "天亮了。").unwrap_err(), book.insert_chapter(ch(1), "楔").unwrap_err()];
            for fault in refusals {
                assert!(fault.message.zh.contains(TWO.0) && fault.message.zh.contains("占用"), "{fault:?}");
            }
            drop(held);
            assert_eq!(book.snapshot(), before);
            book.insert_chapter(ch(1), "楔").unwrap();
            assert_eq!(body(&book, 3), "路很长。");
        }
    }

    #[test]
    fn a_chapter_that_was_held_while_it_changed_is_read_once_it_is_free() {
        let book = TestBook::new("general", &[ONE, TWO]);
        let held = hold(&book.path(TWO.0), NOTHING);
        book.refresh().unwrap();
        retype(&book, 1, "天亮了。").unwrap();
        drop(held);
        book.refresh().unwrap();
        assert_eq!(book.chapters().unwrap()[1].length, book.chapters().unwrap()[0].length);
        assert_eq!(book.doctor().unwrap(), []);
    }

    #[test]
    fn a_backup_names_a_held_file_and_is_whole_once_it_is_free() {
        let book = TestBook::new("general", &[ONE, TWO]);
        let library = Library::new(book.outside("配置"), book.outside("文档"));
        let held = hold(&book.path(TWO.0), NOTHING);
        let backup = library.back_up(&book, Timestamp::now()).unwrap().backup;
        assert!(backup.incomplete.unwrap().message.zh.contains(TWO.0));
        drop(held);
        assert_eq!(library.back_up(&book, Timestamp::now()).unwrap().backup.incomplete, None);
    }
}
