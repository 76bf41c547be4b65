//! The open balance chapter by chapter, for a chart.

use super::{Amount, Debt};
use crate::check::Constraint;
use crate::prelude::*;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct BalanceHistory {
    /// The chapter of the first debt, and of each series' first balance.
    pub first: ChapterNumber,
    /// Only the constraints that were ever waived.
    pub series: Vec<BalanceSeries>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct BalanceSeries {
    pub constraint: Constraint,
    /// At the end of each chapter.
    pub balances: Vec<Amount>,
}

impl BalanceHistory {
    /// `debts` are the ledger at `last`, oldest first.
    pub fn of(debts: &[Debt], last: ChapterNumber) -> Self {
        let first = debts.first().map_or(last, |debt| debt.source_chapter);
        let place = |chapter: ChapterNumber| chapter.minus(first.0).0 as usize;
        let series = |&constraint: &Constraint| {
            let mut own = debts.iter().filter(|debt| debt.constraint_type == constraint).peekable();
            own.peek()?;
            let mut moves = vec![(Amount::ZERO, Amount::ZERO); place(last) + 1];
            for debt in own {
                let mut before = Amount::ZERO;
                for line in &debt.statement {
                    let (up, down) = moves.get_mut(place(line.chapter))?;
                    *up = *up + line.balance;
                    *down = *down + before;
                    before = line.balance;
                }
            }
            let balances = moves.into_iter().scan(Amount::ZERO, |balance, (up, down)| {
                *balance = *balance + up - down;
                Some(*balance)
            });
            Some(BalanceSeries { constraint, balances: balances.collect() })
        };
        Self { first, series: Constraint::ALL.iter().filter_map(series).collect() }
    }
}
