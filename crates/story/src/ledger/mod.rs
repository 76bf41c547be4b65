//! The ledger of debts to readers. It is derived from the records each time, never accumulated.

mod amendment;
mod amount;
mod contract;
mod credit;
mod debt;
mod history;
#[cfg(test)]
mod properties;

#[cfg(test)]
mod tests;

pub use amendment::*;
pub use amount::Amount;
pub use contract::*;
use credit::credit;
pub use credit::{Yardstick, next_remedy};
pub use debt::*;
pub use history::*;

use crate::check::Constraint;
use crate::prelude::*;
use crate::record::Pulse;

/// A contract as a chapter's record holds it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Signed {
    pub chapter: ChapterNumber,
    pub contract: Contract,
    pub lapsed: bool,
}

/// An amendment, with the chapter whose contract it changes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Amended {
    pub chapter: ChapterNumber,
    pub amendment: Amendment,
}

/// All that the ledger is derived from, each list in chapter order.
#[derive(Debug, Clone, Default)]
pub struct Accounts {
    pub contracts: Vec<Signed>,
    pub amendments: Vec<Amended>,
    /// The finalized chapters, and beside each the profile values that it was judged by.
    pub pulses: Vec<Pulse>,
    pub yardsticks: Vec<Yardstick>,
}

impl Accounts {
    /// Every debt signed up to `at`, oldest first, as it stands at the end of that chapter.
    pub fn debts_at(&self, at: ChapterNumber) -> Vec<Debt> {
        let Some(first) = self.contracts.first() else { return Vec::new() };
        let mut amendments: Vec<_> =
            self.amendments.iter().map(|amended| (amended.amendment.at.max(amended.chapter), amended)).collect();
        amendments.sort_by_key(|(date, _)| *date);
        let mut contracts = self.contracts.iter().peekable();
        let mut amendments = amendments.into_iter().peekable();
        let mut debts: Vec<Debt> = Vec::new();
        let mut open: Vec<usize> = Vec::new();
        for chapter in ChapterRange(first.chapter, at.min(ChapterNumber::MAX)).iter() {
            open.retain(|index| debts[*index].is_open());
            open.iter().for_each(|index| debts[*index].accrue(chapter));
            self.spend_credit(chapter, &mut debts, &mut open);
            while let Some(signed) = contracts.next_if(|signed| signed.chapter <= chapter) {
                open.push(debts.len());
                debts.push(Debt::open(signed.chapter, signed.contract.clone(), signed.lapsed));
            }
            while let Some((_, Amended { chapter: source, amendment })) =
                amendments.next_if(|(date, _)| *date <= chapter)
            {
                let own = |debt: &&mut Debt| {
                    debt.source_chapter == *source && debt.constraint_type == amendment.constraint_type
                };
                debts.iter_mut().filter(own).for_each(|debt| debt.amend(chapter, amendment));
            }
        }
        debts.iter_mut().for_each(|debt| debt.close_books(at));
        debts
    }

    /// Repays open debts from the chapter's credit: earliest due first, then oldest. Unspent credit is lost.
    fn spend_credit(&self, chapter: ChapterNumber, debts: &mut [Debt], open: &mut [usize]) {
        let Ok(at) = self.pulses.binary_search_by_key(&chapter, |pulse| pulse.chapter) else { return };
        open.sort_by_key(|index| (debts[*index].due_chapter, *index));
        let mut unspent = [None; Constraint::ALL.len()];
        for index in open {
            let constraint = debts[*index].constraint_type;
            let earned = || credit(constraint, &self.pulses[at], &self.yardsticks[at], &self.pulses[..at]);
            let left = unspent[constraint as usize].get_or_insert_with(earned);
            *left = debts[*index].repay(chapter, *left);
        }
    }
}

pub fn open_total(debts: &[Debt]) -> Amount {
    debts.iter().map(|debt| debt.balance).sum()
}
