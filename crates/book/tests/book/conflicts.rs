//! Conflict copies, and text that a book could not take.

use std::fs;
use std::path::Path;

use fumai_book::{Book, Rescue, Status, TypedIn};
use jiff::Timestamp;

use crate::serial::{chapter_path, reading};
use crate::support::{TestBook, ch, snapshot};

const ENDINGS: [&str; 12] = [
    " (Lin's conflicted copy 2026-03-01)",
    " (林的冲突副本 2026-03-01)",
    "-DESKTOP-4F7K2QA",
    "-小林的MacBook Pro",
    "-冲突-林_Win10_20260301",
    "-NSConflict-lin-mac14.2",
    "_冲突文件_lin_20260301101500",
    "(1)",
    "（2）",
    ".sync-conflict-20260301-101500-ABCDEFG",
    " 2",
    " (1)",
];

fn copies(book: &Book) -> Vec<String> {
    book.doctor().unwrap().into_iter().filter(|found| found.code == "conflict_copy").map(|found| found.path).collect()
}

#[test]
fn a_sync_tools_copy_of_any_file_is_reported_and_never_counted() {
    let book = TestBook::serial("general", 2);
    book.record(1, [reading(1, 2)]);
    let (status, cast) = (book.status().unwrap(), book.characters(None).unwrap());
    let mut made = Vec::new();
    for own in [&chapter_path(1), "设定/人物/周萤.md", "设定/伏笔.md", "记录/0001.json", "book.toml"] {
        let (stem, extension) = own.rsplit_once('.').unwrap();
        for ending in ENDINGS {
            made.push(format!("{stem}{ending}.{extension}"));
            book.write(made.last().unwrap(), book.read(own).replace("渡口", "别处").replace("V1", "V2"));
        }
    }
    let mut reported = copies(&book);
    made.sort();
    reported.sort();
    assert_eq!(reported, made);
    let now = book.status().unwrap();
    assert_eq!(now.problems.len(), made.len());
    assert_eq!(Status { problems: vec![], ..now }, status);
    assert_eq!(book.characters(None).unwrap(), cast);
}

#[test]
fn what_a_numbered_card_holds_tells_whether_it_is_a_copy() {
    const LONG: &str = "守北门的老兵，左手少两根指头。爱赊酒。";
    let grown = format!("{LONG}后来死在渡口，没有人替他收尸，只有酒家记得他欠的账。");
    for (first, second, is_copy) in [
        ("", "", false),
        (LONG, "新来的，怕黑。", false),
        ("---\ntags: [龙套]\n---\n", "---\ntags: [龙套]\n---\n", false),
        ("## 外貌\n高\n性别：男", "## 外貌\n矮\n性别：男", false),
        (LONG, &format!("# 士兵乙\n{LONG}"), false),
        (LONG, &format!("姓名：王二\n{LONG}"), false),
        ("守门。", "守门。", true),
        (LONG, &grown, true),
        ("# 士兵\n守门。", "# 士兵\n巡夜。", true),
        ("守门。", "---\nname: 士兵\n---\n巡夜。", true),
    ] {
        let others = ["士兵 2", "士兵-B", "士兵（3）"].map(|stem| format!("设定/人物/{stem}.md"));
        for other in &others {
            let book = TestBook::new("general", &[("设定/人物/士兵.md", first), (other, second)]);
            let found = (copies(&book).len(), book.cast_members().unwrap().len());
            assert_eq!(found, if is_copy { (1, 1) } else { (0, 2) }, "{other}: {second}");
        }
    }
}

#[test]
fn an_authors_own_names_are_not_taken_for_copies() {
    let names = ["正文/0001 相遇-冲突-和解.txt", "正文/0002 夜行(2).txt", "设定/资料/地图.md", "设定/资料/地图 2.md"];
    let book = TestBook::new("general", &names.map(|name| (name, "话。")));
    for name in ["士兵", "士兵 2", "士兵-B", "士兵（3）"] {
        book.create_card(name).unwrap();
    }
    assert_eq!(book.doctor().unwrap(), []);
    let cast = book.characters(None).unwrap();
    assert!(cast.len() == 4 && cast.iter().any(|person| person.name == "士兵 2"), "{cast:?}");
}

#[test]
fn either_side_can_be_kept_and_undo_brings_both_back() {
    let own = "正文/0001 渡.txt";
    for copy in ["正文/0001 渡-DESKTOP-4F7K2QA.txt", "冲突副本/0001 渡 (1).txt", "冲突副本/0001 旧题 (3).txt"]
    {
        let book = TestBook::new("general", &[(own, "第1章 渡\n\n甲。"), (copy, "第1章 渡\r\n\r\n乙。")]);
        let (both, conflict) = (book.snapshot(), book.conflict(copy).unwrap());
        assert_eq!(conflict.original.unwrap().path, own);
        assert_eq!(conflict.copy.lines.iter().map(|line| line.differs).collect::<Vec<_>>(), [false, false, true]);
        for (keep_copy, kept) in [(true, "乙。"), (false, "甲。")] {
            book.settle_conflict(copy, keep_copy).unwrap();
            assert!(book.read(own).ends_with(kept) && copies(&book).is_empty());
            book.undo().unwrap();
            assert_eq!(book.snapshot(), both);
        }
        assert_eq!(book.settle_conflict(own, false).unwrap_err().code, "conflict_missing");
    }
}

fn rescue(user: &Path, book: &Book, second: i64) -> Rescue {
    Rescue::new(user, book.root(), "渡口", Timestamp::from_second(second).unwrap())
}

fn typing(book: &Book) -> TypedIn {
    let open = book.open_chapter(ch(1).into()).unwrap();
    TypedIn::Chapter { key: open.key, based_on: open.version, title: None }
}

#[test]
fn text_typed_into_a_book_that_was_moved_is_offered_back_there() {
    let (book, namesake) = (TestBook::serial("general", 1), TestBook::serial("general", 1));
    let (user, open) = (book.outside("user"), book.open_chapter(ch(1).into()).unwrap());
    rescue(&user, &book, 0).keep(&typing(&book), "没存上的话。").unwrap();
    assert_eq!(rescue(&user, &namesake, 1).hand_back(&namesake), None);

    book.close();
    fs::rename(book.root(), book.outside("新名")).unwrap();
    assert!(book.type_chapter(open.key, "没存上的话。", None, &open.version).is_err() && !book.root().exists());
    let moved = Book::open(&book.outside("新名")).unwrap();
    assert!(rescue(&user, &moved, 2).hand_back(&moved).is_some() && snapshot(&user).is_empty());
    moved.settle_conflict(&copies(&moved)[0], true).unwrap();
    assert_eq!(fs::read_to_string(moved.root().join(chapter_path(1))).unwrap(), "第1章 渡\n\n没存上的话。");
}

#[test]
fn rescued_text_waits_while_the_book_cannot_take_it_and_none_replaces_another() {
    let book = TestBook::serial("general", 1);
    let (user, place) = (book.outside("user"), typing(&book));
    for (day, text) in [(0, "头一天。"), (1, "第二天。"), (2, "后来存上了。")] {
        rescue(&user, &book, day).keep(&place, text).unwrap();
    }
    rescue(&user, &book, 2).withdraw(&place).unwrap();
    book.write("冲突副本", "挡路的文件");
    assert!(rescue(&user, &book, 3).hand_back(&book).unwrap().en.contains("cannot be put back yet"));
    fs::remove_file(book.path("冲突副本")).unwrap();
    rescue(&user, &book, 4).hand_back(&book).unwrap();
    let mut texts: Vec<_> = copies(&book).iter().map(|copy| book.read(copy)).collect();
    texts.sort();
    assert_eq!(texts, ["第1章 渡\n\n头一天。", "第1章 渡\n\n第二天。"]);
}

#[test]
fn a_rescue_that_fails_too_says_so() {
    let book = TestBook::serial("general", 1);
    let blocked = rescue(&book.path("book.toml"), &book, 0);
    assert_eq!(blocked.keep(&typing(&book), "话。").unwrap_err().code, "rescue_failed");
}
