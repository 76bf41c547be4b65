//! Changes that the prose alone shows: names that the chapter no longer brings in, and amounts that differ.

use std::collections::BTreeSet;

use fumai_text::likeness::{Pair, Pairs};
use fumai_text::numeral::is_numeral;
use fumai_text::{Phrase, count, phrase};

use super::change::{Change, Reliance, Topic};
use super::rewrite::Rewrite;
use super::search::{Novelty, Search};
use super::{Revision, WORDS, has_any};

/// In characters.
const NAME_LENGTHS: std::ops::RangeInclusive<usize> = 2..=10;

impl Revision<'_> {
    /// Without the words that `others` already look for.
    pub(super) fn changes_of_names(&self, rewrite: &Rewrite, others: &[Change]) -> Vec<Change> {
        let mut taken: Vec<_> = others.iter().flat_map(Change::terms).cloned().collect();
        let mut changes = Vec::new();
        let still_named: BTreeSet<_> = self.cast.mentions(rewrite.new).iter().map(|it| &it.card.name).collect();
        for sentence in &rewrite.dropped {
            for name in self.known_names(sentence) {
                let card = self.cast.resolve(&name);
                let stays = card.map_or_else(|| rewrite.new.contains(&name), |card| still_named.contains(&card.name));
                if !stays && !taken.contains(&name) {
                    let spellings = self.spellings(&name);
                    taken.extend_from_slice(&spellings);
                    changes.push(self.introduction(spellings, sentence, rewrite));
                }
            }
        }
        let amounts = rewrite.dropped.iter().flat_map(|sentence| self.changed_amounts(sentence, rewrite));
        changes.extend(amounts.filter(|change| !has_any(&change.key, &taken)));
        changes
    }

    /// Those that a card, a fact or a pair of brackets marks as names.
    fn known_names(&self, sentence: &str) -> BTreeSet<String> {
        let people = self.cast.mentions(sentence).into_iter().map(|mention| mention.card.name.clone());
        let recorded = self.was.facts.iter().flat_map(|fact| {
            let holds_names = ["位置", "持有"].contains(&fact.slot.field.as_str());
            let named = if holds_names { fact.value.items() } else { Vec::new() };
            named.into_iter().chain([fact.slot.entity.clone()])
        });
        let bracketed = sentence.split(['《', '【']).skip(1).filter_map(|rest| Some(rest.split_once(['》', '】'])?.0));
        let things = recorded
            .filter(|name| sentence.contains(name))
            .chain(bracketed.filter(|name| name.chars().all(count::is_han)).map(str::to_owned));
        people.chain(things.filter(|name| NAME_LENGTHS.contains(&name.chars().count()))).collect()
    }

    fn introduction(&self, terms: Vec<String>, sentence: &str, rewrite: &Rewrite) -> Change {
        let name = terms.first().cloned().unwrap_or_default();
        let message = phrase!("前文不再交代“{name}”", "Nothing earlier introduces \"{name}\" now");
        let search = Search { novelty: Novelty::Required, source: sentence.to_owned(), ..self.search(terms, message) };
        let summary = phrase!("不再引出“{name}”", "No longer introduces \"{name}\"");
        let change = Change::new(Topic::Name, name, summary, sentence, rewrite.successor(sentence));
        Change { search: Some(search), ..change }
    }

    /// A later sentence means the same amount if it shares another word with the old one.
    fn changed_amounts<'a>(&'a self, sentence: &'a str, rewrite: &'a Rewrite) -> impl Iterator<Item = Change> {
        amounts(sentence).filter(|old| old.chars().count() > 2).filter_map(move |old| {
            let successor = rewrite.successor(sentence);
            let new =
                amounts(successor).find(|new| new.chars().last() == old.chars().last() && !sentence.contains(new))?;
            let is_telling = |pair: &Pair| !pair.iter().any(|&c| WORDS.common.contains(c));
            let rest = Pairs::of(&sentence.replace(old, " "));
            let beside: Vec<_> = rest.iter().filter(is_telling).map(String::from_iter).collect();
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
            novelty: Novelty::Irrelevant,
            source: String::new(),
            kind: Reliance::Passage,
            message,
        }
    }
}

/// Each number with its unit: 三百块.
fn amounts(sentence: &str) -> impl Iterator<Item = &str> {
    sentence.char_indices().filter(|(_, c)| WORDS.units.contains(*c)).filter_map(|(at, unit)| {
        let start = sentence[..at].trim_end_matches(is_numeral).len();
        (start < at).then(|| &sentence[start..at + unit.len_utf8()])
    })
}
