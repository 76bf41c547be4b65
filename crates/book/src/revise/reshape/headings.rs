//! The numbers that headings show, which in a book whose volumes count from 1 again are not the chapters' own.

use std::ops::Range;

use fumai_story::reshape::Reshaping;
use fumai_text::ChapterNumber;
use fumai_text::chapter_ref::Role;
use fumai_text::heading::Heading;

pub(super) fn number_in(line: &str) -> Option<ChapterNumber> {
    Heading::opening(line)?.number()
}

pub(super) fn offset(number: ChapterNumber, by: i32) -> Option<ChapterNumber> {
    number.0.checked_add_signed(by).filter(|number| *number > 0).map(ChapterNumber)
}

/// Given the chapters in order, each with the number that it shows, returns the numbers that they are to show.
pub(super) fn renumber(step: Reshaping, shown: &[(ChapterNumber, ChapterNumber)]) -> Vec<Option<ChapterNumber>> {
    // A chapter comes or goes beside another, and is felt from there until a count starts again.
    let felt = |beside: ChapterNumber, from: ChapterNumber| {
        let restart = shown.iter().find(|(chapter, number)| *chapter > beside && number.0 == 1);
        from..restart.map_or(ChapterNumber(u32::MAX), |(chapter, _)| *chapter)
    };
    let (arrival, departure) = match step {
        Reshaping::Insert(at) | Reshaping::Delete(at) if at == ChapterNumber::PROLOGUE => (None, None),
        Reshaping::Insert(at) => (Some(felt(at, at)), None),
        Reshaping::Split(at) => (Some(felt(at, at.plus(1))), None),
        Reshaping::Delete(_) | Reshaping::Merge(_) => (None, step.removed()),
        Reshaping::Move { from, to } => (Some(felt(to, if to < from { to } else { to.plus(1) })), Some(from)),
    };
    let departure = departure.map(|gone| felt(gone, gone.plus(1)));
    let follow = |&(chapter, number): &(ChapterNumber, ChapterNumber)| {
        let feels =
            |reach: &Option<Range<ChapterNumber>>| i32::from(reach.as_ref().is_some_and(|own| own.contains(&chapter)));
        if number == chapter {
            Some(step.number(chapter, Role::Chapter))
        } else {
            offset(number, feels(&arrival) - feels(&departure))
        }
    };
    let mut numbers: Vec<_> = shown.iter().map(follow).collect();
    if let Reshaping::Move { from, to } = step
        && let Some(own) = shown.iter().position(|(chapter, _)| *chapter == from)
    {
        // It counts on from its new neighbour.
        let neighbour = shown.iter().rposition(|(chapter, _)| (1..=to.0).contains(&chapter.0));
        let counted = neighbour.and_then(|at| match shown[at] {
            (_, number) if at == own => offset(number, to.since(from)),
            (chapter, _) => offset(numbers[at]?, to.since(step.number(chapter, Role::Chapter))),
        });
        numbers[own] = counted.or(Some(to));
    }
    numbers
}
