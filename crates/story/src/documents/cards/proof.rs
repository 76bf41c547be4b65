//! How sure it is that an entry is a person's: from the story, from what is said of it, and from the entries beside it.

use fumai_text::{markup, script};

use super::{Card, title};
use crate::documents::words::WORDS;
use crate::names::{Presence, may_be_in_name};

/// How much of an entry's description is searched for words such as 师姐.
const OPENING_CHARS: usize = 40;

#[derive(Clone, Copy)]
pub(super) enum Proof<'a> {
    Story(&'a Presence),
    /// It is settled that these are the people, and nobody else.
    Listed(&'a [String]),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sign {
    NoPerson,
    /// Only not impossible as a name.
    Bare,
    /// What is said of it would suit a person.
    Described,
    /// It has a family name, or a field such as 性格.
    Likely,
    Sure,
}

impl Proof<'_> {
    pub fn allows(self, card: &Card) -> bool {
        !matches!(self, Self::Listed(names) if !names.contains(&card.name))
    }

    /// `said` is the entry's own text.
    pub fn weigh(self, card: &Card, said: &str) -> Sign {
        let story = match self {
            Self::Listed(_) => return if self.allows(card) { Sign::Sure } else { Sign::NoPerson },
            Self::Story(story) => story,
        };
        let lists = &WORDS.lists;
        let said = script::simplify(&said.replacen(&card.name, "", 1));
        let has_label = |labels: &[String]| {
            let mut openings = said.lines().map(|line| line.trim_start_matches(|c: char| !c.is_alphabetic()));
            // 性格特点：… is a field, and 年龄大了…… and 年龄。 are not.
            let is_label = |rest: &str| {
                let after = rest.trim_start_matches(char::is_alphabetic);
                rest.len() - after.len() < 10 && !after.starts_with(['。', '，', '、', '；', '.'])
            };
            openings.any(|opening| labels.iter().any(|label| opening.strip_prefix(label).is_some_and(is_label)))
        };
        let opening: String = markup::plain(&said).chars().take(OPENING_CHARS).collect();
        let has_traits = has_label(&lists.traits);
        let has_surname = title::has_surname(&card.name) && !card.name.ends_with(|c| lists.body_endings.contains(c));
        if has_label(&lists.personal) {
            Sign::Sure
        } else if title::is_organization(&card.name, said.lines().next().unwrap_or_default()) {
            Sign::NoPerson
        } else if story.shows(&card.name) || (has_surname && (has_traits || !card.tags.is_empty())) {
            Sign::Sure
        } else if !has_traits && card.name.contains(|c: char| c.is_ascii_digit() || !may_be_in_name(c)) {
            Sign::Bare
        } else if has_surname || has_traits {
            Sign::Likely
        } else if !card.tags.is_empty() || lists.of_people.iter().any(|word| opening.contains(word)) {
            Sign::Described
        } else {
            Sign::Bare
        }
    }
}

/// The weakest sign that is enough among these siblings. `is_cast` if they stand where people are expected.
pub(super) fn enough(siblings: impl Iterator<Item = Sign>, is_cast: bool) -> Sign {
    let siblings: Vec<_> = siblings.collect();
    let share = |least| siblings.iter().filter(|sign| **sign >= least).count() * 100 / siblings.len().max(1);
    match is_cast {
        true if share(Sign::Likely) >= 50 || share(Sign::Described) >= 66 => Sign::Bare,
        true if share(Sign::Described) >= 50 => Sign::Described,
        false if share(Sign::Sure) >= 50 => Sign::Likely,
        _ => Sign::Sure,
    }
}
