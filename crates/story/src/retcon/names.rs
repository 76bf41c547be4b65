//! Changes that the prose alone shows: names that the chapter no longer brings in, and amounts that differ.

use std::collections::BTreeSet;

use fumai_text::{Phrase, count, phrase};

use super::Revision;
use super::change::{Change, Reliance, Topic};
use super::rewrite::Rewrite;
use super::search::{Novelty, Search};
use super::words::{WORDS, has_any};
use crate::replay::Value;

/// In characters, of a name that is told by its ending, and of any other.
const COINED_LENGTHS: std::ops::RangeInclusive<usize> = 3..=5;
const NAME_LENGTHS: std::ops::RangeInclusive<usize> = 2..=10;

impl Revision<'_> {
    /// Without the words that `others` already look for.
    pub(super) fn changes_of_names(&self, rewrite: &Rewrite, others: &[Change]) -> Vec<Change> {
        let mut taken: Vec<_> = others.iter().flat_map(Change::terms).cloned().collect();
        let mut changes = Vec::new();
        for sentence in &rewrite.dropped {
            for name in self.known_names(sentence) {
                let spellings = self.spellings(&name);
                let is_named = |card: &str| self.cast.mentions(rewrite.new).iter().any(|it| it.card.name == card);
                let stays =
                    self.cast.resolve(&name).map_or_else(|| rewrite.new.contains(&name), |card| is_named(&card.name));
                if !stays && !taken.contains(&name) {
                    taken.extend_from_slice(&spellings);
                    changes.push(self.introduction(spellings, Vec::new(), sentence, rewrite));
                }
            }
        }
        for sentence in &rewrite.dropped {
            for cuts in coined(sentence) {
                let overlaps = |term: &String| cuts[0].contains(term) || term.contains(&cuts[0]);
                if !rewrite.new.contains(&cuts[0])
                    && !taken.iter().any(overlaps)
                    && self.cast.mentions(&cuts[0]).is_empty()
                {
                    taken.push(cuts[0].clone());
                    changes.extend(
                        cuts.iter().map(|cut| self.introduction(vec![cut.clone()], cuts.clone(), sentence, rewrite)),
                    );
                }
            }
            changes.extend(self.changed_amounts(sentence, rewrite).filter(|change| !has_any(&change.key, &taken)));
        }
        changes
    }

    /// Those that a card, a fact or a pair of brackets marks as names.
    fn known_names(&self, sentence: &str) -> BTreeSet<String> {
        let people = self.cast.mentions(sentence).into_iter().map(|mention| mention.card.name.clone());
        let recorded = self.was.facts.iter().flat_map(|fact| {
            let is_a_name = ["位置", "持有"].contains(&fact.slot.field.as_str());
            [fact.slot.entity.clone()]
                .into_iter()
                .chain(is_a_name.then_some(&fact.value).into_iter().flat_map(Value::items))
        });
        let bracketed = sentence.split(['《', '【']).skip(1).filter_map(|rest| Some(rest.split_once(['》', '】'])?.0));
        let things = recorded
            .filter(|name| sentence.contains(name))
            .chain(bracketed.filter(|name| name.chars().all(count::is_han)).map(str::to_owned));
        people.chain(things.filter(|name| NAME_LENGTHS.contains(&name.chars().count()))).collect()
    }

    fn introduction(&self, terms: Vec<String>, cuts: Vec<String>, sentence: &str, rewrite: &Rewrite) -> Change {
        let name = terms.first().cloned().unwrap_or_default();
        let message = phrase!("前文不再交代“{name}”", "Nothing earlier introduces \"{name}\" now");
        let search =
            Search { novelty: Novelty::Required, cuts, source: sentence.to_owned(), ..self.search(terms, message) };
        let summary = phrase!("不再引出“{name}”", "No longer introduces \"{name}\"");
        Change {
            search: Some(search),
            ..Change::new(Topic::Name, name, summary, sentence, rewrite.successor(sentence))
        }
    }

    /// A later sentence means the same amount if it shares another word with the old one.
    fn changed_amounts<'a>(&'a self, sentence: &'a str, rewrite: &'a Rewrite) -> impl Iterator<Item = Change> {
        amounts(sentence).filter(|old| old.chars().count() > 2).filter_map(move |old| {
            let successor = rewrite.successor(sentence);
            let new =
                amounts(successor).find(|new| new.chars().last() == old.chars().last() && !sentence.contains(new))?;
            let rest: Vec<_> = sentence.replace(old, " ").chars().collect();
            let beside: Vec<_> =
                rest.windows(2).filter(|pair| pair.iter().all(|&c| is_in_names(c))).map(String::from_iter).collect();
            if beside.is_empty() || successor.contains(old) {
                return None;
            }
            let search = self.search(vec![old.to_owned()], phrase!("这里还说“{old}”", "This still says \"{old}\""));
            let summary = phrase!("“{old}”改成了“{new}”", "\"{old}\" is now \"{new}\"");
            let change = Change::new(Topic::Amount, old.to_owned(), summary, sentence, successor);
            Some(Change { search: Some(Search { beside, ..search }), ..change })
        })
    }

    /// The name first. A one-character alias would match inside ordinary words.
    pub(super) fn spellings(&self, name: &str) -> Vec<String> {
        let spellings = self.cast.spellings(name).into_iter();
        spellings.filter(|it| it.chars().count() > usize::from(*it != name)).map(str::to_owned).collect()
    }

    /// For every later sentence that has one of `terms`.
    pub(super) fn search(&self, terms: Vec<String>, message: Phrase) -> Search {
        Search {
            terms,
            revised: self.chapter,
            within: self.later,
            beside: Vec::new(),
            unless: Vec::new(),
            novelty: Novelty::Nothing,
            cuts: Vec::new(),
            source: String::new(),
            kind: Reliance::Passage,
            message,
        }
    }
}

fn is_in_names(c: char) -> bool {
    count::is_han(c) && !WORDS.outside_names.contains(c)
}

/// For each ending such as 剑 or 城, the names that may end there, shortest first.
fn coined(sentence: &str) -> Vec<Vec<String>> {
    let mut found = Vec::new();
    for run in sentence.split(|c| !is_in_names(c)) {
        let run: Vec<_> = run.chars().collect();
        let is_ordinary = |pair: &[char]| pair[0] == pair[1] || WORDS.ordinary.contains(&String::from_iter(pair));
        let ends_a_name = |&end: &usize| {
            let (before, after) = (&run[end - 2..end], run.get(end - 1..=end).filter(|pair| pair[0] != pair[1]));
            WORDS.name_endings.contains(run[end - 1]) && !is_ordinary(before) && !after.is_some_and(is_ordinary)
        };
        for end in (2..=run.len()).filter(ends_a_name) {
            let cuts = COINED_LENGTHS.filter_map(|length| Some(String::from_iter(&run[end.checked_sub(length)?..end])));
            found.extend(Some(cuts.collect::<Vec<_>>()).filter(|cuts| !cuts.is_empty()));
        }
    }
    found
}

/// Each number with its unit: 三百块.
fn amounts(sentence: &str) -> impl Iterator<Item = &str> {
    sentence.char_indices().filter(|(_, c)| WORDS.units.contains(*c)).filter_map(|(at, unit)| {
        let (start, end) = (sentence[..at].trim_end_matches(|c| WORDS.is_numeral(c)).len(), at + unit.len_utf8());
        (start < at).then(|| &sentence[start..end])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_told_by_its_ending_and_an_everyday_word_is_none() {
        assert_eq!(coined("他是落霞宗宗主，佩着一柄寒铁古剑。"), [vec!["落霞宗"], vec!["铁古剑", "寒铁古剑"]]);
        assert!(coined("他扶正眼镜，凭多年经验，等了五分钟。").is_empty());
    }
}
