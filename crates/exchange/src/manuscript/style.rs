//! The way this book writes its headings, learnt from the candidates themselves.

use super::candidate::MaybeHeading;
use crate::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Likelihood {
    /// Written as the book's headings are.
    Usual,
    /// A heading only if the sequence lacks its number.
    Odd,
}

/// The candidates that may open a chapter.
pub(super) fn rank<'c, 'a>(candidates: &'c [MaybeHeading<'a>]) -> Vec<(&'c MaybeHeading<'a>, Likelihood)> {
    let numbered: Vec<_> = candidates.iter().filter(|candidate| candidate.number().is_some()).collect();
    let Some(form) = main_form(&numbered) else { return Vec::new() };
    let of_form = || numbered.iter().filter(|candidate| candidate.heading.form == form);
    let shape = |candidate: &MaybeHeading| (candidate.heading.stands_alone(), candidate.heading.set_off);
    let shapes = [(false, false), (false, true), (true, false), (true, true)];
    let main_shape = shapes.into_iter().max_by_key(|&wanted| of_form().filter(|c| shape(c) == wanted).count());
    let mut prefixes = HashMap::<&str, usize>::new();
    for candidate in of_form() {
        *prefixes.entry(candidate.heading.prefix).or_default() += 1;
    }
    let is_usual = |candidate: &MaybeHeading| {
        // Downloads put their own count before each heading: 12.第11章.
        let prefix = candidate.heading.prefix.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_shared = || prefixes.len() == 1 || prefixes[candidate.heading.prefix] > 1;
        candidate.heading.form == form
            && (candidate.is_clean() || Some(shape(candidate)) == main_shape)
            && (prefix.is_empty() || is_shared() || candidate.volume().is_some())
    };
    // A form that reuses the chapters' numbers belongs to sections or lists inside the chapters.
    let taken: HashSet<_> = of_form().filter(|candidate| is_usual(candidate)).map(|c| c.number()).collect();
    let inner: HashSet<_> =
        numbered.iter().filter(|c| c.is_clean() && taken.contains(&c.number())).map(|c| c.heading.form).collect();
    let may_be_odd = |candidate: &MaybeHeading| match candidate.heading.form {
        other if other == form || other == Form::NoUnit => true,
        Form::Bracketed => false,
        Form::Bare if !candidate.line.trimmed().starts_with(['0', '#']) => false,
        other => candidate.heading.stands_alone() && !inner.contains(&other),
    };
    let likelihood =
        |c: &MaybeHeading| if is_usual(c) { Some(Likelihood::Usual) } else { may_be_odd(c).then_some(Likelihood::Odd) };
    numbered.iter().filter_map(|&candidate| Some((candidate, likelihood(candidate)?))).collect()
}

/// The form of heading with the most distinct numbers. Sections and bare numbers need many more to win.
fn main_form(numbered: &[&MaybeHeading]) -> Option<Form> {
    let mut numbers = HashMap::<Form, BTreeSet<Option<u32>>>::new();
    for candidate in numbered {
        let heading = &candidate.heading;
        let list_item = heading.form.is_wordless() && candidate.bodiless;
        let lone_mention =
            numbered.len() == 1 && (heading.form.is_wordless() || !heading.set_off && !heading.stands_alone());
        if heading.form != Form::NoUnit && !list_item && !lone_mention {
            numbers.entry(heading.form).or_default().insert(candidate.number());
        }
    }
    // （一） numbers sections more often than chapters: then it follows another heading, or starts over.
    let is_bracketed = |candidate: &&&MaybeHeading| candidate.heading.form == Form::Bracketed;
    let brackets_lead = numbered.first().as_ref().is_some_and(is_bracketed)
        && numbered.iter().filter(is_bracketed).filter(|candidate| candidate.number() == Some(1)).count() <= 1;
    let score = |form: &Form| match (form, numbers.get(form).map_or(0, BTreeSet::len)) {
        (Form::Bracketed, _) if !brackets_lead => 0,
        (Form::Bare | Form::Bracketed, 1) => 0,
        (Form::Bare | Form::Bracketed, count) => count,
        (Form::Unit('节' | '節' | '幕'), count) => count * 3,
        (_, count) => count * 10,
    };
    // `max_by_key` takes the last of equals, so in reverse a tie goes to the form that comes first in the book.
    numbered.iter().rev().map(|candidate| candidate.heading.form).max_by_key(score).filter(|form| score(form) > 0)
}
