//! Debts as a chapter meets them: what it must do to repay them, and what finalizing it will repay.

use fumai_story::check::Constraint;
use fumai_story::ledger::{self, Accounts, Amount, Debt, LedgerEvent, Yardstick};
use fumai_story::record::Pulse;
use fumai_story::replay::Moment;

use super::in_review::InReview;
use crate::prelude::*;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct DebtDue {
    #[serde(flatten)]
    pub debt: Debt,
    /// What the chapter must do to repay it.
    pub remedy: Phrase,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Repayment {
    pub source_chapter: ChapterNumber,
    pub constraint_type: Constraint,
    pub amount: Amount,
    pub left: Amount,
}

/// The debts open as the chapter begins, earliest due first. One at its cap is listed only as it reaches it.
pub(crate) fn debts_due(book: &Snapshot, chapter: ChapterNumber) -> Result<Vec<DebtDue>> {
    let debts = book.debts(chapter.minus(1));
    due_among(book, &debts, chapter)
}

/// The same, of `debts` as they stand when the chapter begins.
pub(super) fn due_among(book: &Snapshot, debts: &[Debt], chapter: ChapterNumber) -> Result<Vec<DebtDue>> {
    let last = chapter.minus(1);
    let yardstick = Yardstick::of(&book.config.profile()?);
    let capped_earlier = |debt: &Debt| debt.at_cap && debt.balance_at(Moment::before(last)) == debt.balance;
    let due = |debt: &Debt| {
        Some(DebtDue { remedy: ledger::next_remedy(debt, debts, &yardstick)?, debt: debt.clone().entering(chapter) })
    };
    let mut listed: Vec<_> =
        debts.iter().filter(|debt| debt.source_chapter < chapter && !capped_earlier(debt)).filter_map(due).collect();
    listed.sort_by_key(|due| due.debt.due_chapter);
    Ok(listed)
}

/// Makes the ledger what it would be if the chapter were finalized with the reading that it has now.
pub(super) fn rehearse(Accounts { pulses, yardsticks, .. }: &mut Accounts, in_review: &InReview) {
    let chapter = in_review.page.chapter;
    let place = pulses.partition_point(|pulse| pulse.chapter < chapter)
        ..pulses.partition_point(|pulse| pulse.chapter <= chapter);
    pulses.splice(place.clone(), [Pulse::of(chapter, &in_review.reading)]);
    yardsticks.splice(place, [Yardstick::of(&in_review.profile)]);
}

/// By the chapter that makes them, up to `last`.
pub(super) fn repayments_in(accounts: &Accounts, last: ChapterNumber) -> BTreeMap<ChapterNumber, Vec<Repayment>> {
    let mut made: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for Debt { source_chapter, constraint_type, statement, .. } in accounts.debts_at(last) {
        for line in statement.iter().filter(|line| line.event == LedgerEvent::Repaid) {
            let repayment = Repayment { source_chapter, constraint_type, amount: line.amount, left: line.balance };
            made.entry(line.chapter).or_default().push(repayment);
        }
    }
    made
}
