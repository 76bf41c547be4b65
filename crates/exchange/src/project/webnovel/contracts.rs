//! Override contracts and their debts. Balances are not carried over: the ledger derives them from the terms.

use fumai_story::check::Constraint;
use fumai_story::ledger::{Amendment, AmendmentAction, Amount, Contract, Rationale};
use fumai_story::profile::Genre;

use super::words::WORDS;
use super::{Loose, Project, ToolData};
use crate::prelude::*;

pub fn read(store: &ToolData, project: &mut Project) {
    let contracts = store.table("override_contracts");
    let debts = store.table("chase_debt");
    let is_for = |debt: &Json, contract: &Json| debt.text("override_contract_id") == contract.text("id");
    for terms in contracts.iter().filter(|row| row.text("record_type") != "amend_proposal") {
        add(store, terms, debts.iter().find(|debt| is_for(debt, terms)).unwrap_or(&Json::Null), project);
    }
    for debt in debts.iter().filter(|debt| !contracts.iter().any(|terms| is_for(debt, terms))) {
        add(store, debt, debt, project);
    }
}

/// A debt that has no contract is its own `terms`.
fn add(store: &ToolData, terms: &Json, debt: &Json, project: &mut Project) {
    let Some(chapter) = terms.chapter("chapter source_chapter") else { return };
    let names = [terms.text("constraint_type"), terms.text("constraint_id"), debt.text("debt_type")];
    let constraint = names.iter().find_map(|name| Constraint::parse(WORDS.constraints.within(name)?));
    let signed = project.chapters.get(&chapter).map_or(&[][..], |history| &history.contracts);
    let Some(constraint_type) = constraint.filter(|new| signed.iter().all(|old| old.constraint_type != *new)) else {
        let about = terms.text("rationale_text payback_plan constraint_type debt_type");
        return project.warnings.push(phrase!(
            "第{chapter}章的一笔欠账（{about}）重复了，或不属于可以破例的项目，没有导入",
            "a debt of chapter {chapter} ({about}) is a repeat or concerns nothing that can be waived, and is left out"
        ));
    };
    let profile = &Genre::named(&project.genre).profile;
    let rationale_type = Rationale::parse(&terms.text("rationale_type")).unwrap_or(Rationale::EditorialIntent);
    let amount = |key| serde_json::from_str::<Amount>(&debt.text(key)).ok();
    let due = debt.chapter("due_chapter").or(terms.chapter("due_chapter")).filter(|due| *due > chapter);
    let contract = Contract {
        constraint_type,
        rationale_type,
        rationale_text: terms.text("rationale_text"),
        payback_plan: terms.text("payback_plan"),
        due_chapter: due.unwrap_or(chapter.plus(profile.payback_window)),
        principal: amount("original_amount").unwrap_or_else(|| rationale_type.principal(profile)),
        interest: amount("interest_rate").unwrap_or(profile.interest),
        finding: constraint_type.label(),
    };
    let ending = [debt, terms].into_iter().find_map(|row| match row.text("status").as_str() {
        "paid" | "fulfilled" => Some((AmendmentAction::Settle, "导入前已还清")),
        "written_off" | "cancelled" => Some((AmendmentAction::WriteOff, "导入前已勾销")),
        _ => None,
    });
    let at = ended_at(store, debt).unwrap_or(chapter);
    let history = project.chapter(chapter);
    history.contracts.push(contract);
    let amendment = ending.map(|(action, note)| Amendment { constraint_type, at, action, note: note.into() });
    history.amendments.extend(amendment);
}

fn ended_at(store: &ToolData, debt: &Json) -> Option<ChapterNumber> {
    let own = store.table("debt_events").iter().filter(|event| event.text("debt_id") == debt.text("id"));
    own.filter_map(|event| event.chapter("chapter")).max()
}
