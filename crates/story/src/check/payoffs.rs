//! Soft constraints on what a chapter gives its readers, and on how much more it asks them to wait for.

use fumai_text::phrase;

use super::{Case, Location, SoftFinding, SoftIssue};
use crate::pull::PayoffMinimum;

pub(super) fn too_few(case: &Case) -> Option<SoftFinding> {
    let found = case.payoffs().len() as u32;
    let wanted = PayoffMinimum::of(case.profile).for_chapter(case.pulse, case.earlier);
    (found < wanted).then(|| {
        case.finding(
            SoftIssue::LowMicropayoff,
            Location::Whole,
            phrase!(
                "本章有{found}处微兑现，这类书至少要{wanted}处",
                "Payoffs in this chapter: {found}; this genre wants at least {wanted}"
            ),
            phrase!(
                "给读者一点到手的东西：一条线索、一句认可、一样收获。",
                "Hand the reader something: a clue, a word of praise, a gain."
            ),
        )
    })
}

pub(super) fn too_many_expectations(case: &Case) -> Option<SoftFinding> {
    let found = case.reading.new_expectations.len() as u32;
    let most = case.profile.expectations;
    (found > most).then(|| {
        case.finding(
            SoftIssue::ExpectationOverload,
            Location::Whole,
            phrase!(
                "本章新开了{found}个期待，读者记得住的是{most}个",
                "The chapter raises {found} new expectations; readers hold on to {most}"
            ),
            phrase!(
                "留下最要紧的，其余挪到后面几章。",
                "Keep those that matter most, and move the rest to later chapters."
            ),
        )
    })
}
