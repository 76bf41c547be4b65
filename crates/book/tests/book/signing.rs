use fumai_book::story::check::Constraint::{HookStrength, HookType, Payoffs};
use fumai_book::story::documents::threads::{ThreadStatus, Tier};
use fumai_book::story::ledger::{ContractTerms, Rationale};
use fumai_book::story::reading::Category;
use fumai_book::story::review::{CardAnswers, Decision, ThreadMark};
use fumai_book::{NewThread, Remarks};
use serde_json::json;

use crate::serial::{CROSSING, reading, terms, with_ops};
use crate::support::{TestBook, ch};

#[test]
fn signing_and_finalizing_is_one_change_with_as_many_contracts_as_it_takes() {
    let book = TestBook::serial("爽文", 1);
    let mut poor = reading(1, 0);
    (poor["hook"]["strength"], poor["hook"]["type"]) = ("weak".into(), "选择钩".into());
    assert_eq!(book.read_as(1, poor).overall_score, 50);
    let offers = book.review(ch(1)).unwrap().contract_offers;
    let needs: Vec<_> = offers.iter().map(|offer| (offer.constraint, offer.needs_too.clone())).collect();
    assert_eq!(needs, [(Payoffs, vec![]), (HookStrength, vec![Payoffs]), (HookType, vec![Payoffs])]);

    assert_eq!(book.sign_all(ch(1), vec![terms(HookStrength)], true).unwrap_err().code, "not_passed");
    assert_eq!(book.review(ch(1)).unwrap().contracts, []);
    book.sign_all(ch(1), vec![terms(HookStrength), terms(Payoffs)], true).unwrap();
    assert_eq!(book.debts(None).unwrap().len(), 2);
    book.undo().unwrap();
    let review = book.review(ch(1)).unwrap();
    assert_eq!((review.finalized, review.contracts), (false, vec![]));
}

#[test]
fn a_contract_is_the_authors_to_change_until_finalizing_and_costs_what_was_quoted() {
    let book = TestBook::serial("爽文", 2);
    book.read_as(1, reading(1, 1));
    book.sign(ch(1), terms(Payoffs)).unwrap();
    book.withdraw_contract(ch(1), Payoffs).unwrap();
    assert_eq!(book.revise_contract(ch(1), Payoffs, |old| old).unwrap_err().code, "contract_missing");
    book.sign(ch(1), terms(Payoffs)).unwrap();
    book.revise_contract(ch(1), Payoffs, |old| ContractTerms { due_chapter: Some(ch(5)), ..old }).unwrap();
    let quote = book.contract_quote(ch(1), Payoffs, Rationale::TransitionalSetup, Some(ch(5))).unwrap();
    book.try_finalize(1);
    let debt = book.debts(Some(ch(5))).unwrap().remove(0);
    assert_eq!((debt.due_chapter, debt.balance, quote.at_due.decimal()), (ch(5), quote.at_due, 1.4641));
    assert_eq!(book.withdraw_contract(ch(1), Payoffs).unwrap_err().code, "contract_in_force");
    assert_eq!(book.revise_contract(ch(1), Payoffs, |old| old).unwrap_err().code, "contract_in_force");

    assert_eq!(book.prep(ch(2)).unwrap().debts_due[0].remedy, quote.remedy_next);
    book.read_as(2, reading(2, 3));
    let promised = book.review(ch(2)).unwrap().repayments;
    assert_eq!((promised[0].amount.decimal(), promised[0].left.decimal()), (1.0, 0.1));
    assert_eq!(book.check(ch(2).into()).unwrap()[0].repayments, promised);
    book.try_finalize(2);
    assert_eq!(book.debts(None).unwrap()[0].balance, promised[0].left);
}

#[test]
fn a_quote_counts_the_debts_that_are_repaid_first() {
    let book = TestBook::serial("爽文", 2);
    book.read_as(1, reading(1, 1));
    book.sign_all(ch(1), vec![terms(Payoffs)], true).unwrap();
    book.read_as(2, reading(2, 1));
    let quote = book.contract_quote(ch(2), Payoffs, Rationale::TransitionalSetup, None).unwrap();
    assert!(quote.remedy_next.zh.contains("写出 5 处"), "1.21 and 1.1 take three above the minimum of two");
}

#[test]
fn a_thread_marked_in_the_text_is_on_the_board_at_once() {
    let book = TestBook::serial("爽文", 3);
    book.record(1, [reading(1, 2), reading(2, 2)]);
    let new = NewThread { name: "船底的人".into(), tier: Tier::Main, target: "８".into(), quote: CROSSING.into() };
    let id = book.plant_thread(ch(1), new).unwrap();
    for (chapter, status) in [(2, ThreadStatus::Advanced), (3, ThreadStatus::Resolved)] {
        let mark = ThreadMark { thread: id.clone(), status, quote: CROSSING.into() };
        book.decide(ch(chapter), Decision::Thread { mark }).unwrap();
    }
    let on_board = || book.thread_board().unwrap().into_iter().find(|line| line.row.id == id).unwrap().thread;
    let thread = on_board();
    assert_eq!((thread.tier, thread.target, thread.planted_chapter), (Tier::Main, Some(ch(8).into()), Some(ch(1))));
    assert_eq!((thread.advanced_chapters, thread.ended_chapter), (vec![ch(2)], Some(ch(3))));

    let mut seen = book.review(ch(3)).unwrap().observations.into_iter();
    let op = seen.find(|seen| seen.id.category == Category::Op && seen.quote == CROSSING).unwrap();
    book.decide(ch(3), Decision::Strike { id: op.id }).unwrap();
    assert_eq!(on_board().status, ThreadStatus::Advanced);
}

#[test]
fn confirming_the_card_keeps_a_threads_detail() {
    let book = TestBook::serial("爽文", 1);
    let mut read = with_ops(reading(1, 2), &[("foreshadow", "V1", json!("advanced"))]);
    read["ops"][0]["detail"] = "名字露出一半".into();
    book.read_as(1, read);
    let mark = ThreadMark { thread: "V1".into(), status: ThreadStatus::Advanced, quote: CROSSING.into() };
    book.confirm_card(ch(1), CardAnswers { threads: vec![mark], ..CardAnswers::default() }).unwrap();
    assert!(book.read("记录/待定稿/0001.json").contains("名字露出一半"));
    let missing = book.prep(ch(2)).unwrap().brief.missing;
    assert!(missing.iter().any(|input| input.message.zh == "第1章未定稿，用的是待定稿的审读"));
}

#[test]
fn typed_remarks_leave_the_other_field_and_hand_back_what_they_displace() {
    let book = TestBook::serial("爽文", 1);
    book.decide(ch(1), Decision::Note { text: "别处写的".into() }).unwrap();
    let typed = Remarks { summary: Some("过河。".into()), note: String::new() };
    let first = book.type_remarks(ch(1), typed, Remarks::default()).unwrap();
    assert_eq!((first.saved.note.as_str(), first.conflict), ("别处写的", None));
    let typed = Remarks { summary: None, note: "这里写的".into() };
    let second = book.type_remarks(ch(1), typed, Remarks::default()).unwrap();
    assert!(second.conflict.unwrap().zh.contains("别处写的"));
}

#[test]
fn saying_whom_a_slipped_name_means_is_no_change_in_earlier_chapters() {
    let book = TestBook::serial("爽文", 1);
    book.read_as(1, with_ops(reading(1, 2), &[("set", "characters.周莹.位置", json!("对岸"))]));
    book.decide(ch(1), Decision::SameAs { name: "周莹".into(), known: Some("周萤".into()) }).unwrap();
    assert_eq!(book.refusal(1), None);
    assert_eq!(book.field(1, "位置").unwrap(), "对岸");
}
