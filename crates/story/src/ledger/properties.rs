//! What holds for any contracts, chapters and amendments.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::tests::signed;
use super::*;
use crate::reading::{HookKind, Strength};

const LAST: u32 = 24;

fn yardstick() -> Yardstick {
    Yardstick { payoffs: 2, hooks: vec![HookKind::Desire, HookKind::Crisis] }
}

fn amount(most: u32) -> impl Strategy<Value = Amount> {
    (0..=most).prop_map(|parts| serde_json::from_value((f64::from(parts) / 10_000.0).into()).unwrap())
}

fn contracts() -> impl Strategy<Value = Vec<Signed>> {
    let terms = (1..6u32, amount(30_000), amount(15_000), prop::bool::weighted(0.1));
    prop::collection::btree_map((0..LAST, select(Constraint::ALL)), terms, 0..16).prop_map(|all| {
        let sign = |((chapter, constraint), (window, principal, interest, lapsed))| {
            let Signed { chapter, contract, .. } = signed(chapter, constraint, chapter + window);
            Signed { chapter, contract: Contract { principal, interest, ..contract }, lapsed }
        };
        all.into_iter().map(sign).collect()
    })
}

fn pulses() -> impl Strategy<Value = Vec<Pulse>> {
    let facts = (any::<bool>(), select(HookKind::ALL), select(Strength::ALL), 0..5u32, 0..2u32, 0..2u32);
    prop::collection::btree_map(0..=LAST, facts, 0..20).prop_map(|all| {
        let pulse = |(chapter, (reviewed, hook, strength, payoffs, expectations, threads_resolved))| Pulse {
            chapter: ChapterNumber(chapter),
            reviewed,
            hook: Some(hook),
            strength: Some(strength),
            payoffs,
            expectations,
            threads_resolved,
            ..Pulse::default()
        };
        all.into_iter().map(pulse).collect()
    })
}

fn accounts() -> impl Strategy<Value = Accounts> {
    let extend = (0..40u32).prop_map(|due| AmendmentAction::Extend { due_chapter: ChapterNumber(due) });
    let action = prop_oneof![Just(AmendmentAction::Settle), Just(AmendmentAction::WriteOff), extend];
    let changes = prop::collection::vec(prop::option::weighted(0.3, (0..=LAST, action)), 16);
    (contracts(), pulses(), changes).prop_map(|(contracts, pulses, changes)| {
        let amend = |(signed, change): (&Signed, Option<(u32, AmendmentAction)>)| {
            let ((at, action), constraint_type) = (change?, signed.contract.constraint_type);
            let amendment = Amendment { constraint_type, at: ChapterNumber(at), action, note: String::new() };
            Some(Amended { chapter: signed.chapter, amendment })
        };
        let amendments = contracts.iter().zip(changes).filter_map(amend).collect();
        Accounts { contracts, amendments, yardsticks: vec![yardstick(); pulses.len()], pulses }
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default() })]

    /// An amount cannot be negative, so the sums are done again in signed numbers.
    #[test]
    fn every_statement_adds_up_between_zero_and_its_cap(accounts in accounts()) {
        let parts = |amount: Amount| (amount.decimal() * 10_000.0).round() as i64;
        for debt in accounts.debts_at(ChapterNumber(LAST)) {
            let mut sum = 0;
            for line in &debt.statement {
                let grows = matches!(line.event, LedgerEvent::Opened | LedgerEvent::Interest);
                sum += if grows { parts(line.amount) } else { -parts(line.amount) };
                prop_assert_eq!(sum, parts(line.balance));
                prop_assert!((0..=3 * parts(debt.principal)).contains(&sum));
            }
            prop_assert_eq!(sum, parts(debt.balance));
            let reopens = debt.statement.iter().rev().skip(1).any(|line| line.balance == Amount::ZERO);
            prop_assert!(!reopens || debt.contract_status == ContractStatus::Lapsed);
        }
    }

    #[test]
    fn no_chapter_repays_more_than_it_earned(accounts in accounts()) {
        let debts = accounts.debts_at(ChapterNumber(LAST));
        for (place, pulse) in accounts.pulses.iter().enumerate() {
            for &constraint in Constraint::ALL {
                let lines = debts.iter().filter(|debt| debt.constraint_type == constraint).flat_map(|debt| &debt.statement);
                let repaid = lines.filter(|line| line.chapter == pulse.chapter && line.event == LedgerEvent::Repaid);
                let earned = credit(constraint, pulse, &yardstick(), &accounts.pulses[..place]);
                prop_assert!(repaid.map(|line| line.amount).sum::<Amount>() <= earned);
            }
        }
    }

    #[test]
    fn the_history_of_balances_is_the_ledger_at_each_chapter(accounts in accounts()) {
        let history = BalanceHistory::of(&accounts.debts_at(ChapterNumber(LAST)), ChapterNumber(LAST));
        for (place, chapter) in (history.first.0..=LAST).enumerate() {
            let charted: Amount = history.series.iter().map(|series| series.balances[place]).sum();
            prop_assert_eq!(charted, open_total(&accounts.debts_at(ChapterNumber(chapter))));
        }
    }

    #[test]
    fn a_remedy_names_the_fewest_payoffs_that_repay(accounts in accounts()) {
        let (debts, next) = (accounts.debts_at(ChapterNumber(LAST)), ChapterNumber(LAST + 1));
        for (place, debt) in debts.iter().enumerate().filter(|(_, debt)| debt.constraint_type == Constraint::Payoffs) {
            let Some(remedy) = next_remedy(debt, &debts, &yardstick()) else { continue };
            let repays = |payoffs: &u32| {
                let mut accounts = accounts.clone();
                accounts.pulses.push(Pulse { chapter: next, payoffs: *payoffs, ..Pulse::default() });
                accounts.yardsticks.push(yardstick());
                !accounts.debts_at(next)[place].is_open()
            };
            let fewest = (0..).find(repays).unwrap();
            prop_assert!(remedy.en.ends_with(&format!("Give {fewest} payoffs to repay it.")), "{}", remedy.en);
        }
    }
}
