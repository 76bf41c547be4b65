//! The contracts of two chapters that become one. A chapter has at most one for each constraint.

use super::{Dossier, join_words};
use crate::check::Constraint;
use crate::ledger::{AmendmentAction, Amount, Contract};

pub(super) fn join(first: &mut Dossier, second: &mut Dossier, repaid: &[(Constraint, Amount)]) {
    for &(constraint, left) in repaid {
        first.write_down(constraint, left);
    }
    for &constraint in Constraint::ALL {
        let Some((early, late)) = first.contract(constraint).zip(second.contract(constraint)) else { continue };
        let weights = (first.weight(constraint), second.weight(constraint));
        let mut reasons = join_words(&early.rationale_text, "\n", &late.rationale_text);
        let payback_plan = join_words(&early.payback_plan, "\n", &late.payback_plan);
        let (keeper, other, mut kept) = if weights.0 >= weights.1 {
            (&mut *first, &mut *second, early.clone())
        } else {
            (&mut *second, &mut *first, late.clone())
        };
        if weights.0 == weights.1 {
            kept.principal = early.principal + late.principal;
            kept.due_chapter = early.due_chapter.min(late.due_chapter);
        } else {
            // These amendments belong to the dropped contract, and must not close the kept one.
            for amendment in other.annotations.amendments.extract_if(.., |own| own.constraint_type == constraint) {
                reasons = join_words(&reasons, "\n", &amendment.note);
            }
        }
        other.contract_lists().for_each(|list| list.retain(|own| own.constraint_type != constraint));
        let joined = Contract { rationale_text: reasons, payback_plan, ..kept };
        keeper.copies(constraint).for_each(|own| own.clone_from(&joined));
    }
}

impl Dossier {
    fn contract_lists(&mut self) -> impl Iterator<Item = &mut Vec<Contract>> {
        let recorded = self.record.iter_mut().flat_map(|record| [&mut record.contracts, &mut record.lapsed]);
        recorded.chain([&mut self.annotations.contracts])
    }

    /// The constraint's contract, as held in the record and in the annotations.
    fn copies(&mut self, constraint: Constraint) -> impl Iterator<Item = &mut Contract> {
        self.contract_lists().flatten().filter(move |own| own.constraint_type == constraint)
    }

    fn contract(&mut self, constraint: Constraint) -> Option<Contract> {
        self.copies(constraint).next().cloned()
    }

    /// Ranks a contract for keeping: an open debt beats a closed one, then one in force beats one that is only signed.
    fn weight(&self, constraint: Constraint) -> (bool, bool) {
        let holds = |list: &[Contract]| list.iter().any(|own| own.constraint_type == constraint);
        let mut amendments = self.annotations.amendments.iter().filter(|own| own.constraint_type == constraint);
        let is_closed = amendments.any(|own| !matches!(own.action, AmendmentAction::Extend { .. }))
            || self.record.as_ref().is_some_and(|record| holds(&record.lapsed));
        (!is_closed, self.record.as_ref().is_some_and(|record| holds(&record.contracts)))
    }

    /// Lowers a debt to what is `left` after the second chapter's payment, since the merged chapter cannot repay
    /// itself. A debt paid in full lapses.
    fn write_down(&mut self, constraint: Constraint, left: Amount) {
        if left > Amount::ZERO {
            self.copies(constraint).for_each(|own| own.principal = own.principal.min(left));
        } else if let Some(record) = &mut self.record {
            record.lapsed.extend(record.contracts.extract_if(.., |own| own.constraint_type == constraint));
        }
    }
}
