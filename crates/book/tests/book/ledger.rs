//! What holds for the ledger of any book.

use fumai_book::DebtKey;
use fumai_book::story::ledger::{
    Accounts, Amended, AmendmentAction, ContractTerms, Debt, Rationale, Signed, Yardstick,
};
use fumai_book::story::record::{Annotations, Pulse, Record};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use crate::serial::{reading, terms};
use crate::support::{TestBook, ch};

const CHAPTERS: u32 = 7;

fn any_reading() -> impl Strategy<Value = Value> {
    let kinds = select(vec!["危机钩", "危机钩", "危机钩", "渴望钩", "选择钩"]);
    (kinds, select(vec!["weak", "medium", "strong"]), 0..5usize).prop_map(|(kind, strength, payoffs)| {
        let mut reading = reading(1, payoffs);
        (reading["hook"]["type"], reading["hook"]["strength"]) = (kind.into(), strength.into());
        reading
    })
}

fn readings() -> impl Strategy<Value = Vec<Value>> {
    prop::collection::vec(any_reading(), CHAPTERS as usize)
}

/// Reads a chapter, and signs for every fault that no contract covers yet.
fn read_and_sign(book: &TestBook, number: u32, reading: &Value) {
    let report = book.read_as(number, reading.clone());
    for finding in report.soft_suggestions.iter().filter(|finding| !finding.waived) {
        let terms = ContractTerms { rationale_type: Rationale::EditorialIntent, ..terms(finding.id) };
        book.sign(ch(number), terms).unwrap();
    }
}

fn finalize(book: &TestBook, number: u32) {
    assert_eq!(book.finalize(ch(number).into(), true).unwrap().refusal, None);
}

fn finalized_in(order: &[u32], readings: &[Value]) -> TestBook {
    let book = TestBook::serial("爽文", CHAPTERS);
    for (number, reading) in (1..).zip(readings) {
        read_and_sign(&book, number, reading);
    }
    for number in order {
        finalize(&book, *number);
    }
    book
}

/// The ledger from the files alone.
fn replayed(book: &TestBook) -> Vec<Debt> {
    let mut accounts = Accounts::default();
    for chapter in (1..=CHAPTERS).map(ch) {
        let record: Record = serde_json::from_str(&book.read(&format!("记录/{:04}.json", chapter.0))).unwrap();
        accounts.pulses.push(Pulse::of(chapter, &record.reading));
        accounts.yardsticks.push(Yardstick::of(&record.profile));
        for (contracts, lapsed) in [(record.contracts, false), (record.lapsed, true)] {
            accounts.contracts.extend(contracts.into_iter().map(|contract| Signed { chapter, contract, lapsed }));
        }
        if let Ok(text) = std::fs::read_to_string(book.path(&format!("记录/批注/{:04}.json", chapter.0))) {
            let Annotations { amendments, .. } = serde_json::from_str(&text).unwrap();
            accounts.amendments.extend(amendments.into_iter().map(|amendment| Amended { chapter, amendment }));
        }
    }
    accounts.debts_at(ch(CHAPTERS))
}

#[derive(Debug, Clone)]
enum Step {
    Rewrite(u32, Value),
    Amend(AmendmentAction),
    Undo,
}

fn step() -> impl Strategy<Value = Step> {
    let actions =
        vec![AmendmentAction::Settle, AmendmentAction::WriteOff, AmendmentAction::Extend { due_chapter: ch(20) }];
    prop_oneof![
        (1..=CHAPTERS, any_reading()).prop_map(|(number, reading)| Step::Rewrite(number, reading)),
        select(actions).prop_map(Step::Amend),
        Just(Step::Undo)
    ]
}

fn in_order() -> Vec<u32> {
    (1..=CHAPTERS).collect()
}

proptest! {
    #![proptest_config(Config { cases: 4, rng_seed: RngSeed::Fixed(3), failure_persistence: None, max_shrink_iters: 16, ..Config::default() })]

    #[test]
    fn the_order_of_finalizing_does_not_matter(readings in readings(), order in Just(in_order()).prop_shuffle()) {
            let (straight, shuffled) = (finalized_in(&in_order(), &readings), finalized_in(&order, &readings));
            finalize(&shuffled, order[0]);
            let debts = straight.debts(None).unwrap();
            assert!(!debts.is_empty());
            assert_eq!(debts, shuffled.debts(None).unwrap());
    }

    #[test]
    fn the_index_equals_a_fresh_replay(readings in readings(), steps in prop::collection::vec(step(), 4..9)) {
            let (mut book, mut changed) = (finalized_in(&in_order(), &readings), false);
            for step in steps {
                let open = book.debts(None).unwrap().into_iter().find(|debt| debt.is_open() && debt.due_chapter < ch(20));
                match (step, open) {
                    (Step::Rewrite(number, reading), _) => {
                        read_and_sign(&book, number, &reading);
                        finalize(&book, number);
                        changed = true;
                    }
                    (Step::Amend(action), Some(debt)) => {
                        let key = DebtKey { chapter: debt.source_chapter, constraint: Some(debt.constraint_type) };
                        book.amend_debt(key, action, "改了大纲").unwrap();
                        changed = true;
                    }
                    (Step::Undo, _) if std::mem::take(&mut changed) => drop(book.undo().unwrap()),
                    _ => {}
                }
                assert_eq!(book.debts(None).unwrap(), replayed(&book));
            }
            let board = book.debt_board().unwrap();
            book.reopen_without_index();
            assert_eq!(book.debt_board().unwrap(), board);
    }
}
