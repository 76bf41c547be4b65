use fumai_text::Phrase;

use super::credit::remedy;
use super::*;
use crate::profile::Genre;
use crate::reading::{HookKind, Strength};

pub(super) fn signed(chapter: u32, constraint_type: Constraint, due: u32) -> Signed {
    let profile = &Genre::named("爽文").profile;
    let contract = Contract {
        constraint_type,
        rationale_type: Rationale::TransitionalSetup,
        rationale_text: "铺垫".into(),
        payback_plan: "下章补上".into(),
        due_chapter: ChapterNumber(due),
        principal: Rationale::TransitionalSetup.principal(profile),
        interest: profile.interest,
        finding: Phrase::default(),
    };
    Signed { chapter: ChapterNumber(chapter), contract, lapsed: false }
}

/// A 爽文 with a payoff contract at chapter 100, due at 103, and these payoffs from chapter 101 on.
fn accounts(payoffs: &[u32]) -> Accounts {
    let pulse = |(payoffs, chapter): (&u32, u32)| Pulse {
        chapter: ChapterNumber(chapter),
        reviewed: true,
        payoffs: *payoffs,
        ..Pulse::default()
    };
    Accounts {
        contracts: vec![signed(100, Constraint::Payoffs, 103)],
        amendments: Vec::new(),
        pulses: payoffs.iter().zip(101..).map(pulse).collect(),
        yardsticks: vec![Yardstick { payoffs: 2, hooks: vec![HookKind::Desire, HookKind::Crisis] }; payoffs.len()],
    }
}

fn at(accounts: &Accounts, chapter: u32) -> (f64, DebtStatus, ContractStatus) {
    let debt = accounts.debts_at(ChapterNumber(chapter)).remove(0);
    (debt.balance.decimal(), debt.status, debt.contract_status)
}

fn amended(at: u32, action: AmendmentAction) -> Amended {
    let amendment =
        Amendment { constraint_type: Constraint::Payoffs, at: ChapterNumber(at), action, note: "改了大纲".into() };
    Amended { chapter: ChapterNumber(100), amendment }
}

#[test]
fn an_unpaid_debt_grows_to_its_cap_and_falls_overdue() {
    let accounts = accounts(&[2; 15]);
    let balances = [100, 101, 102, 103, 104, 105, 111, 112, 115].map(|chapter| at(&accounts, chapter).0);
    assert_eq!(balances, [1.0, 1.1, 1.21, 1.331, 1.4641, 1.6105, 2.8533, 3.0, 3.0]);
    assert_eq!((at(&accounts, 103).1, at(&accounts, 104).1), (DebtStatus::Active, DebtStatus::Overdue));
    assert!(accounts.debts_at(ChapterNumber(112))[0].at_cap);
    assert!(accounts.debts_at(ChapterNumber(99)).is_empty());
}

#[test]
fn payoffs_above_the_minimum_repay_it() {
    assert_eq!(at(&accounts(&[4]), 110), (0.0, DebtStatus::Paid, ContractStatus::Fulfilled));
    let in_two_steps = accounts(&[3, 3]);
    assert_eq!(at(&in_two_steps, 101), (0.1, DebtStatus::Active, ContractStatus::Pending));
    let statement = in_two_steps.debts_at(ChapterNumber(105)).remove(0).statement;
    let balances: Vec<_> = statement.iter().map(|line| line.balance.decimal()).collect();
    assert_eq!(balances, [1.0, 1.1, 0.1, 0.11, 0.0]);
}

#[test]
fn credit_goes_to_the_earliest_due_and_is_not_kept() {
    let mut accounts = accounts(&[9, 2, 2, 3]);
    accounts.contracts = vec![signed(102, Constraint::Payoffs, 110), signed(103, Constraint::Payoffs, 105)];
    let balances: Vec<_> = accounts.debts_at(ChapterNumber(104)).iter().map(|debt| debt.balance.decimal()).collect();
    assert_eq!(balances, [1.21, 0.1]);
}

#[test]
fn amendments_apply_from_their_chapter() {
    let mut accounts = accounts(&[]);
    accounts.amendments = vec![
        amended(104, AmendmentAction::Extend { due_chapter: ChapterNumber(106) }),
        amended(108, AmendmentAction::WriteOff),
    ];
    let statuses = [105, 107, 108].map(|chapter| at(&accounts, chapter).2);
    assert_eq!(statuses, [ContractStatus::Pending, ContractStatus::Overdue, ContractStatus::Cancelled]);
    accounts.amendments = vec![amended(100, AmendmentAction::Settle)];
    assert_eq!(at(&accounts, 100), (0.0, DebtStatus::Paid, ContractStatus::Fulfilled));
}

#[test]
fn a_lapsed_contract_owes_nothing() {
    let mut accounts = accounts(&[]);
    accounts.contracts[0].lapsed = true;
    assert_eq!(at(&accounts, 115), (0.0, DebtStatus::Paid, ContractStatus::Lapsed));
}

#[test]
fn each_constraint_has_its_own_credit() {
    let yardstick = Yardstick { payoffs: 2, hooks: vec![HookKind::Desire, HookKind::Crisis] };
    let chapter = |number, hook, strength| Pulse {
        chapter: ChapterNumber(number),
        reviewed: true,
        hook: Some(hook),
        strength: Some(strength),
        ..Pulse::default()
    };
    let earned = |pulse: &Pulse, earlier: &[Pulse]| {
        Constraint::ALL.iter().map(|&c| credit(c, pulse, &yardstick, earlier).decimal()).collect::<Vec<_>>()
    };
    let earlier = [chapter(1, HookKind::Crisis, Strength::Weak), chapter(2, HookKind::Crisis, Strength::Weak)];
    let best = Pulse { payoffs: 3, threads_resolved: 2, ..chapter(3, HookKind::Desire, Strength::Strong) };
    assert_eq!(earned(&best, &earlier), [2.0, 2.0, 1.0, 2.0, 3.0]);
    let repeat = Pulse { expectations: 1, ..chapter(3, HookKind::Crisis, Strength::Medium) };
    assert_eq!(earned(&repeat, &earlier), [0.5, 1.0, 0.0, 0.0, 0.0]);
    assert_eq!(earned(&repeat, &earlier[1..])[3], 1.0);
    assert_eq!(earned(&Pulse::default(), &[]), [0.0; 5], "a chapter that nobody reviewed earns nothing");
}

#[test]
fn a_remedy_asks_for_the_least_that_is_enough_and_says_what_would_stay() {
    let yardstick = Yardstick { payoffs: 2, hooks: vec![HookKind::Desire, HookKind::Crisis] };
    let says = |constraint, halves| remedy(constraint, Amount::HALF * Amount::whole(halves), &yardstick).zh;
    assert_eq!(says(Constraint::HookStrength, 1), "用中等以上的钩子收尾，即可还清。");
    assert_eq!(says(Constraint::HookStrength, 5), "用强钩子收尾，可还 2.00，还剩 0.50。");
    assert_eq!(says(Constraint::HookType, 2), "用渴望、危机中的任一种钩子收尾，即可还清。");
    assert_eq!(says(Constraint::HookType, 3), "用渴望钩子收尾，即可还清。");
    assert_eq!(says(Constraint::PatternRepeat, 2), "钩子、开场、爽点都不连用三章，即可还清。");
    assert_eq!(says(Constraint::Expectations, 3), "回收 2 条伏笔，或回收 1 条且不添新的期待，即可还清。");
}
