//! Sorting out threads on the board.

use fumai_book::ThreadChange;
use fumai_book::story::documents::threads::ThreadStatus::{self, Abandoned, Advanced, Planned, Planted, Resolved};
use serde_json::json;

use crate::serial::{reading, with_ops};
use crate::support::{TestBook, ch};

const TABLE: &str = "设定/伏笔.md";

impl TestBook {
    fn sort_out(&self, id: &str, change: ThreadChange) -> (ThreadStatus, Option<u32>) {
        self.change_threads(&[id.to_owned()], &change).unwrap();
        let thread = self.threads(None).unwrap().into_iter().find(|thread| thread.id == id).unwrap();
        (thread.status, thread.ended_chapter.map(|chapter| chapter.0))
    }
}

#[test]
fn the_long_expired_go_in_one_change_and_leave_the_brief() {
    let rows: String = (1..=27).map(|id| format!("|V{id}|旧事{id}|1|{id}|已埋|留着{id}|\n")).collect();
    let table =
        format!("|ID|内容|铺垫章|计划回收章|状态|备注|\n|-|-|-|-|-|-|\n|N1|近|55|62|已埋|\n|N2|冷|2|90|已埋||\n{rows}");
    let book = TestBook::new("修仙", &[(TABLE, &table), ("正文/0060 夜.txt", "第60章 夜\n\n开船。\n")]);
    let board = book.thread_board().unwrap();
    assert_eq!([&board[27].row.id, &board[28].row.id], ["N2", "N1"]);
    let expired: Vec<_> = board.into_iter().filter(|line| line.expired).map(|line| line.row.id).collect();

    assert_eq!(book.change_threads(&expired, &ThreadChange::Abandon).unwrap(), 27);
    let written = book.read(TABLE).replace(' ', "");
    assert!((1..=27).all(|id| written.contains(&format!("|V{id}|旧事{id}|1|{id}|已废弃|留着{id}|59|"))), "{written}");
    assert_eq!(book.prep(ch(60)).unwrap().brief.threads.len(), 2);
    assert_eq!(book.change_threads(&expired, &ThreadChange::Resolve { chapter: None }).unwrap(), 0);
    book.undo().unwrap();
    assert_eq!(book.read(TABLE), table);
}

#[test]
fn an_ending_outlasts_the_records_advances() {
    let book = TestBook::serial("修仙", 4);
    book.record(1, (1..=3).map(|number| with_ops(reading(number, 1), &[("foreshadow", "V1", json!("advanced"))])));
    let too_early = book.change_threads(&["V1".into()], &ThreadChange::Resolve { chapter: Some(ch(2)) });
    assert_eq!(too_early.unwrap_err().code, "ends_too_early");
    assert_eq!(book.sort_out("V1", ThreadChange::Resolve { chapter: None }), (Resolved, Some(3)));
    assert_eq!(book.sort_out("V1", ThreadChange::Reopen), (Advanced, None));
}

#[test]
fn a_thread_that_a_record_ended_can_be_reopened_and_ended_again() {
    let book = TestBook::serial("修仙", 2);
    book.record(1, [reading(1, 1), with_ops(reading(2, 1), &[("foreshadow", "V1", json!("abandoned"))])]);
    assert_eq!(book.sort_out("V1", ThreadChange::Reopen), (Advanced, None));
    assert_eq!(book.sort_out("V1", ThreadChange::Resolve { chapter: None }), (Resolved, Some(3)));
}

#[test]
fn a_planned_thread_is_moved_dropped_and_taken_up_again() {
    let book = TestBook::serial("修仙", 2);
    book.write(TABLE, book.read(TABLE) + "|V2|船票|30|40|待埋|\n");
    book.sort_out("V2", ThreadChange::Plan { chapter: ch(33) });
    assert_eq!(book.sort_out("V2", ThreadChange::Abandon), (Abandoned, None));
    assert_eq!(book.sort_out("V2", ThreadChange::Reopen), (Planned, None));

    let retarget = ThreadChange::Retarget { target: "第５０-５５章".into() };
    let gone = book.change_threads(&["V1".into(), "V9".into()], &retarget);
    assert_eq!(gone.unwrap_err().code, "setting_missing");
    assert_eq!(book.change_threads(&["V1".into(), "V2".into()], &retarget).unwrap(), 2);
    let threads = book.threads(None).unwrap();
    let facts: Vec<_> =
        threads.iter().map(|own| (own.status, own.planted_chapter.unwrap().0, own.target.unwrap().last().0)).collect();
    assert_eq!(facts, [(Planted, 1, 55), (Planned, 33, 55)]);
}
