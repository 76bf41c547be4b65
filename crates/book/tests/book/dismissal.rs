//! Continuity findings in `check`, and dismissing them.

use fumai_book::story::continuity::SlipRule;

use crate::support::{TestBook, ch};

const CARD: &str = "---\n状态: 死亡\n---\n";

fn haunted() -> TestBook {
    let files = [
        ("设定/人物/何三更.md", CARD),
        ("正文/0001 渡.txt", "第1章 渡\n\n雾还没有散。\n何三更说道：“开船。”\n"),
        ("正文/0002 归.txt", "第2章 归\n\n天黑了。\n何三更笑道：“靠岸吧。”\n"),
    ];
    TestBook::new("general", &files)
}

fn open_in(book: &TestBook, chapter: u32) -> usize {
    book.check(ch(chapter).into()).unwrap()[0].continuity.len()
}

#[test]
fn a_dismissed_passage_stays_dismissed_through_a_shift_and_a_lost_index() {
    let mut book = haunted();
    let slip = book.slips(ch(1)).unwrap().open.remove(0);
    assert_eq!((slip.rule, slip.subject.as_str()), (SlipRule::DeadActs, "何三更"));
    book.dismiss_slips(ch(1), "何三更", Some(&slip.quote), false).unwrap();
    book.insert_chapter(ch(1), "序").unwrap();
    book.reopen_without_index();
    assert_eq!([open_in(&book, 2), open_in(&book, 3)], [0, 1]);

    let by = book.slips(ch(2)).unwrap().dismissed.remove(0).by;
    book.restore_slips(by).unwrap();
    assert_eq!(open_in(&book, 2), 1);
}

#[test]
fn a_subject_is_dismissed_in_the_whole_book() {
    let book = haunted();
    assert_eq!(book.dismiss_slips(ch(1), "周萤", None, true).unwrap_err().code, "slip_missing");
    book.dismiss_slips(ch(1), "何三更", None, true).unwrap();
    assert_eq!([open_in(&book, 1), open_in(&book, 2)], [0, 0]);
}

#[test]
fn a_damaged_list_is_reported_and_never_overwritten() {
    let book = haunted();
    book.write("记录/不算错.json", "[{");
    assert!(book.dismiss_slips(ch(1), "何三更", None, true).is_err());
    assert_eq!((open_in(&book, 1), book.read("记录/不算错.json")), (1, "[{".to_owned()));
    assert_eq!(book.status().unwrap().problems.len(), 1);
}
