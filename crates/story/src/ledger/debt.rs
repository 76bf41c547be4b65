//! One debt (追读欠账) and its statement.

use super::{Amendment, AmendmentAction, Amount, Contract};
use crate::check::Constraint;
use crate::prelude::*;
use crate::replay::Moment;

vocabulary!(DebtStatus {
    Active = "active", "未到期", "active";
    Overdue = "overdue", "已逾期", "overdue";
    Paid = "paid", "已还清", "paid";
    WrittenOff = "written_off", "已勾销", "written off";
});

vocabulary!(ContractStatus {
    Pending = "pending", "待偿还", "pending";
    Overdue = "overdue", "已逾期", "overdue";
    Fulfilled = "fulfilled", "已兑现", "fulfilled";
    Cancelled = "cancelled", "已勾销", "cancelled";
    Lapsed = "lapsed", "已改好，无需偿还", "lapsed";
});

vocabulary!(LedgerEvent {
    Opened = "opened", "立约", "signed";
    Interest = "interest", "计息", "interest";
    Repaid = "repaid", "偿还", "repaid";
    Settled = "settled", "手动结清", "settled by hand";
    Extended = "extended", "延期", "extended";
    WrittenOff = "written_off", "勾销", "written off";
    Lapsed = "lapsed", "改稿后失效", "lapsed after a revision";
});

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct StatementLine {
    pub chapter: ChapterNumber,
    pub event: LedgerEvent,
    /// By how much the balance moved, in the direction that the event implies.
    pub amount: Amount,
    pub balance: Amount,
    pub note: String,
    /// Set on a line that the author's amendment made.
    pub action: Option<AmendmentAction>,
}

impl StatementLine {
    pub fn label(&self) -> Phrase {
        match self.action {
            Some(AmendmentAction::Extend { due_chapter }) => {
                phrase!("延期到第{due_chapter}章", "extended to chapter {due_chapter}")
            }
            _ => self.event.label(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Debt {
    pub source_chapter: ChapterNumber,
    pub constraint_type: Constraint,
    pub principal: Amount,
    pub balance: Amount,
    /// After any extension; the contract keeps the one that was signed.
    pub due_chapter: ChapterNumber,
    pub status: DebtStatus,
    pub contract_status: ContractStatus,
    /// It has stopped growing.
    pub at_cap: bool,
    pub contract: Contract,
    pub statement: Vec<StatementLine>,
}

impl Debt {
    pub(super) fn open(source_chapter: ChapterNumber, contract: Contract, lapsed: bool) -> Self {
        let mut debt = Self {
            source_chapter,
            constraint_type: contract.constraint_type,
            principal: contract.principal,
            balance: Amount::ZERO,
            due_chapter: contract.due_chapter,
            status: DebtStatus::Active,
            contract_status: ContractStatus::Pending,
            at_cap: false,
            contract,
            statement: Vec::new(),
        };
        debt.post(source_chapter, LedgerEvent::Opened, debt.principal, None);
        if lapsed {
            debt.post(source_chapter, LedgerEvent::Lapsed, Amount::ZERO, None);
        }
        debt
    }

    pub fn is_open(&self) -> bool {
        self.balance > Amount::ZERO
    }

    /// The balance at an earlier moment than the one it was derived for.
    pub fn balance_at(&self, moment: Moment) -> Amount {
        let line = self.statement.iter().rfind(|line| moment.has_seen(line.chapter));
        line.map_or(Amount::ZERO, |line| line.balance)
    }

    /// Takes a debt from the end of the previous chapter to the start of `chapter`, where it may have become overdue.
    #[must_use]
    pub fn entering(mut self, chapter: ChapterNumber) -> Self {
        self.close_books(chapter);
        self
    }

    pub(super) fn accrue(&mut self, chapter: ChapterNumber) {
        let grown = self.contract.with_interest(self.balance);
        if grown > self.balance {
            self.post(chapter, LedgerEvent::Interest, grown, None);
        }
    }

    /// Returns the credit that is left.
    pub(super) fn repay(&mut self, chapter: ChapterNumber, credit: Amount) -> Amount {
        let left = credit - self.balance;
        if credit > Amount::ZERO {
            self.post(chapter, LedgerEvent::Repaid, self.balance - credit, None);
        }
        left
    }

    pub(super) fn amend(&mut self, chapter: ChapterNumber, amendment: &Amendment) {
        let (event, balance) = match amendment.action {
            _ if !self.is_open() => return,
            AmendmentAction::Settle => (LedgerEvent::Settled, Amount::ZERO),
            AmendmentAction::WriteOff => (LedgerEvent::WrittenOff, Amount::ZERO),
            AmendmentAction::Extend { due_chapter } => {
                self.due_chapter = due_chapter;
                (LedgerEvent::Extended, self.balance)
            }
        };
        self.post(chapter, event, balance, Some(amendment));
    }

    /// Sets the statuses as they are at `chapter`.
    pub(super) fn close_books(&mut self, chapter: ChapterNumber) {
        self.at_cap = self.is_open() && self.balance >= self.contract.cap();
        (self.status, self.contract_status) = match self.statement.last().map(|line| line.event) {
            _ if self.is_open() && chapter > self.due_chapter => (DebtStatus::Overdue, ContractStatus::Overdue),
            _ if self.is_open() => (DebtStatus::Active, ContractStatus::Pending),
            Some(LedgerEvent::WrittenOff) => (DebtStatus::WrittenOff, ContractStatus::Cancelled),
            Some(LedgerEvent::Lapsed) => (DebtStatus::Paid, ContractStatus::Lapsed),
            _ => (DebtStatus::Paid, ContractStatus::Fulfilled),
        };
    }

    fn post(&mut self, chapter: ChapterNumber, event: LedgerEvent, balance: Amount, by: Option<&Amendment>) {
        let amount = (balance - self.balance).max(self.balance - balance);
        self.balance = balance;
        let (note, action) = by.map(|amendment| (amendment.note.clone(), Some(amendment.action))).unwrap_or_default();
        self.statement.push(StatementLine { chapter, event, amount, balance, note, action });
    }
}
