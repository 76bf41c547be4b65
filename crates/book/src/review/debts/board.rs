//! All that the debt dashboard shows but the statements, which are asked for one at a time.

use fumai_story::ledger::{Amount, BalanceHistory, Contract, ContractStatus, Debt, DebtStatus, Yardstick, next_remedy};

use super::unfinalized_contracts;
use crate::prelude::*;
use crate::storage::index::Signature;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct DebtBoard {
    /// The last finalized chapter, at which the ledger stands.
    pub at: Option<ChapterNumber>,
    /// The chapter that the remedies speak of. A debt due before it is overdue.
    pub next_chapter: ChapterNumber,
    pub open: DebtSum,
    pub overdue: DebtSum,
    /// The nearest due chapter of the debts that are not overdue, and what is due there.
    pub next_due: Option<(ChapterNumber, DebtSum)>,
    pub history: BalanceHistory,
    /// Open debts by due chapter, then contracts that wait for finalizing, then closed ones, the latest first.
    pub rows: Vec<DebtRow>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Type)]
pub struct DebtSum {
    pub count: u32,
    pub balance: Amount,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct DebtRow {
    pub chapter: ChapterNumber,
    pub contract: Contract,
    pub rationale_label: Phrase,
    /// None until its chapter is finalized.
    pub status: Option<ContractStatus>,
    pub status_label: Phrase,
    pub balance: Amount,
    /// After any extension.
    pub due_chapter: ChapterNumber,
    pub at_cap: bool,
    /// What the next chapter must do to repay it. Only an open debt has one.
    pub remedy: Option<Phrase>,
    /// The due chapter to offer for an extension: one more payback window.
    pub extension: ChapterNumber,
}

impl DebtSum {
    fn of<'a>(debts: impl Iterator<Item = &'a Debt>) -> Self {
        let add = |sum: Self, debt: &Debt| Self { count: sum.count + 1, balance: sum.balance + debt.balance };
        debts.fold(Self { count: 0, balance: Amount::ZERO }, add)
    }
}

impl DebtRow {
    fn waiting(Signature { chapter, contract }: Signature) -> Self {
        Self {
            chapter,
            rationale_label: contract.rationale_type.label(),
            status: None,
            status_label: phrase!("待定稿", "not finalized"),
            balance: Amount::ZERO,
            due_chapter: contract.due_chapter,
            at_cap: false,
            remedy: None,
            extension: contract.due_chapter,
            contract,
        }
    }
}

impl Book {
    pub fn debt_board(&self) -> Result<DebtBoard> {
        let book = self.snapshot()?;
        let at = book.last_finalized();
        let last = at.unwrap_or_default();
        let debts = book.debts(last);
        let profile = book.config.profile()?;
        let history = BalanceHistory::of(&debts, last);
        let next_chapter = last.plus(1);
        let debts = debts.into_iter().map(|debt| debt.entering(next_chapter));
        let (mut open, closed): (Vec<_>, Vec<_>) = debts.partition(Debt::is_open);
        open.sort_by_key(|debt| debt.due_chapter);
        let yardstick = Yardstick::of(&profile);
        let row = |debt: &Debt| DebtRow {
            status: Some(debt.contract_status),
            status_label: debt.contract_status.label(),
            balance: debt.balance,
            due_chapter: debt.due_chapter,
            at_cap: debt.at_cap,
            remedy: next_remedy(debt, &open, &yardstick),
            extension: debt.due_chapter.max(last).plus(profile.payback_window.max(1)),
            ..DebtRow::waiting(Signature { chapter: debt.source_chapter, contract: debt.contract.clone() })
        };
        let waiting = unfinalized_contracts(&book).into_iter().map(DebtRow::waiting);
        let (overdue, active) = open.split_at(open.partition_point(|debt| debt.status == DebtStatus::Overdue));
        let due_at = |chapter| (chapter, DebtSum::of(active.iter().filter(|debt| debt.due_chapter == chapter)));
        Ok(DebtBoard {
            at,
            next_chapter,
            open: DebtSum::of(open.iter()),
            overdue: DebtSum::of(overdue.iter()),
            next_due: active.first().map(|debt| due_at(debt.due_chapter)),
            history,
            rows: open.iter().map(row).chain(waiting).chain(closed.iter().rev().map(row)).collect(),
        })
    }
}
