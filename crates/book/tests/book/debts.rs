use fumai_book::DebtKey;
use fumai_book::story::check::Constraint;
use fumai_book::story::ledger::{AmendmentAction, ContractStatus};

use crate::serial::{reading, terms};
use crate::support::{TestBook, ch};

/// A 爽文 whose chapter 2 waives its payoffs, due at 5; chapters 3 to 6 repay nothing.
fn indebted() -> TestBook {
    let book = TestBook::serial("爽文", 6);
    book.read_as(2, reading(2, 1));
    book.sign(ch(2), terms(Constraint::Payoffs)).unwrap();
    assert_eq!(book.debts(Some(ch(2))).unwrap(), [], "it takes effect with finalizing");
    book.try_finalize(2);
    book.record(3, (3..=6).map(|number| reading(number, 2)));
    book
}

fn standing(book: &TestBook) -> (f64, ContractStatus) {
    let debt = book.debts(None).unwrap().remove(0);
    (debt.balance.decimal(), debt.contract_status)
}

#[test]
fn a_debt_follows_the_records_through_rewrites() {
    let book = indebted();
    assert_eq!(standing(&book), (1.4641, ContractStatus::Overdue));
    assert_eq!(book.review(ch(5)).unwrap().report.metrics.debt_balance.decimal(), 1.21);
    book.read_as(3, reading(3, 4));
    assert_eq!(standing(&book).0, 1.4641, "a pending reading never touches the ledger");
    book.try_finalize(3);
    assert_eq!(standing(&book), (0.0, ContractStatus::Fulfilled));
    book.record(3, [reading(3, 2)]);
    assert_eq!(standing(&book), (1.4641, ContractStatus::Overdue));
    book.record(2, [reading(2, 2)]);
    assert_eq!(standing(&book), (0.0, ContractStatus::Lapsed));
}

#[test]
fn a_contract_is_signed_once_and_survives_a_new_reading() {
    let book = TestBook::serial("爽文", 1);
    let mut weak = reading(1, 0);
    weak["hook"]["strength"] = "weak".into();
    book.read_as(1, weak.clone());
    assert_eq!(book.refusal(1).unwrap(), "not_passed");
    book.sign(ch(1), terms(Constraint::Payoffs)).unwrap();
    assert_eq!(book.sign(ch(1), terms(Constraint::Payoffs)).unwrap_err().code, "contract_exists");
    assert!(book.read_as(1, weak).pass);
    assert_eq!(book.refusal(1), None);
}

fn key(chapter: u32) -> DebtKey {
    DebtKey { chapter: ch(chapter), constraint: None }
}

fn until(due: u32) -> AmendmentAction {
    AmendmentAction::Extend { due_chapter: ch(due) }
}

#[test]
fn each_amendment_is_dated_at_the_last_finalized_chapter_and_can_be_undone() {
    let book = indebted();
    let before = book.snapshot();
    for (action, after) in [
        (AmendmentAction::Settle, (0.0, ContractStatus::Fulfilled)),
        (until(9), (1.4641, ContractStatus::Pending)),
        (AmendmentAction::WriteOff, (0.0, ContractStatus::Cancelled)),
    ] {
        book.amend_debt(key(2), action, " 改了大纲 ").unwrap();
        assert_eq!(standing(&book), after);
        let line = book.debt_statement(key(2)).unwrap().pop().unwrap().line;
        assert_eq!((line.chapter, line.note.as_str()), (ch(6), "改了大纲"));
        book.undo().unwrap();
        assert_eq!(book.snapshot(), before);
    }
}

#[test]
fn an_amendment_is_refused_with_its_cause() {
    let book = indebted();
    let refusal = |chapter, action, note| book.amend_debt(key(chapter), action, note).unwrap_err().code;
    assert_eq!(refusal(3, AmendmentAction::Settle, "补过了"), "debt_missing");
    assert_eq!(refusal(2, AmendmentAction::Settle, "　"), "amendment_no_note");
    assert_eq!(refusal(2, until(6), "再等等"), "due_not_ahead");
    book.amend_debt(key(2), until(9), "再等等").unwrap();
    assert_eq!(refusal(2, until(8), "再等等"), "due_not_ahead");
    book.amend_debt(key(2), AmendmentAction::WriteOff, "不还了").unwrap();
    assert_eq!(refusal(2, until(12), "再等等"), "debt_closed");
}

#[test]
fn an_amendment_taken_back_chapters_later_leaves_the_debt_as_if_it_had_never_been_made() {
    let book = TestBook::serial("爽文", 6);
    book.read_as(2, reading(2, 1));
    book.sign(ch(2), terms(Constraint::Payoffs)).unwrap();
    book.try_finalize(2);
    book.amend_debt(key(2), AmendmentAction::WriteOff, "不还了").unwrap();
    book.record(3, (3..=6).map(|number| reading(number, 2)));
    let mut lines = book.debt_statement(key(2)).unwrap().into_iter().map(|entry| entry.line);
    assert_eq!(book.revoke_amendment(key(2), lines.next().unwrap()).unwrap_err().code, "amendment_missing");
    book.revoke_amendment(key(2), lines.next().unwrap()).unwrap();
    assert_eq!(standing(&book), (1.4641, ContractStatus::Overdue));
}

#[test]
fn the_board_sums_what_is_owed_and_lists_a_contract_that_waits_for_finalizing() {
    let book = indebted();
    book.read_as(6, reading(6, 1));
    book.sign(ch(6), terms(Constraint::Payoffs)).unwrap();
    let board = book.debt_board().unwrap();
    let rows: Vec<_> = board.rows.iter().map(|row| (row.chapter.0, row.status)).collect();
    assert_eq!((rows, board.next_due), (vec![(2, Some(ContractStatus::Overdue)), (6, None)], None));
    assert_eq!(book.amend_debt(key(6), until(20), "再等等").unwrap_err().code, "debt_not_in_force");

    book.try_finalize(6);
    let board = book.debt_board().unwrap();
    assert_eq!((board.open.balance.decimal(), board.overdue.count), (2.4641, 1));
    assert_eq!(board.next_due.map(|(chapter, due)| (chapter, due.count)), Some((ch(9), 1)));
    let balances: Vec<_> = board.history.series[0].balances.iter().map(|balance| balance.decimal()).collect();
    assert_eq!((board.history.first, balances), (ch(2), vec![1.0, 1.1, 1.21, 1.331, 2.4641]));
    let remedies: Vec<_> = board.rows.into_iter().map(|row| row.remedy.unwrap().zh).collect();
    assert_eq!(remedies, ["写出 4 处微兑现，即可还清。", "连同先到期的 1.61 一起算：写出 5 处微兑现，即可还清。"]);
}
