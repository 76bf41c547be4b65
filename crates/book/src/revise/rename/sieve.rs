//! Where a text holds the name, and whose name it is there.

use std::cmp::Reverse;
use std::ops::Range;

use fumai_story::documents::cards::Card;
use fumai_story::names::NameUsage;
use fumai_text::Result;
use rayon::prelude::*;

use super::NameChange;
use super::person::Person;
use crate::manuscript::find::Wanted;

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Whose {
    Theirs,
    /// Perhaps part of this longer word.
    Doubtful(String),
    /// Part of this longer name.
    Another(String),
}

pub(super) struct Occurrence {
    pub bytes: Range<usize>,
    pub whose: Whose,
}

/// What a known name has on each side of the one being changed.
struct Overlap {
    before: String,
    after: String,
    whose: Whose,
}

struct Form {
    change: NameChange,
    /// The longest first.
    overlaps: Vec<Overlap>,
    usage: NameUsage,
}

pub(super) struct Sieve {
    wanted: Wanted,
    forms: Vec<Form>,
    /// The other characters' names.
    others: Vec<String>,
}

/// Each way in which `name` holds `old`. 林雪的剑 is named after her, and follows her name.
fn holding(name: &str, old: &str, whose: &Whose) -> Vec<Overlap> {
    let sides = name.match_indices(old).map(|(at, _)| (&name[..at], &name[at + old.len()..]));
    (sides.filter(|(_, after)| name != old && !after.starts_with(['的', '之'])))
        .map(|(before, after)| Overlap { before: before.to_owned(), after: after.to_owned(), whose: whose.clone() })
        .collect()
}

/// Each way in which `name` runs into `old` from one side: 王林 or 雪莲 into 林雪.
fn crossing(name: &str, old: &str) -> Vec<Overlap> {
    let cuts = old.char_indices().skip(1).map(|(at, _)| old.split_at(at));
    let sides = cuts.flat_map(|(head, tail)| [(name.strip_suffix(head), None), (None, name.strip_prefix(tail))]);
    (sides.map(|(before, after)| (before.unwrap_or_default(), after.unwrap_or_default())))
        .filter(|sides| *sides != ("", "") && !name.contains(old))
        .map(|(before, after)| Overlap {
            before: before.to_owned(),
            after: after.to_owned(),
            whose: Whose::Doubtful(format!("{before}{old}{after}")),
        })
        .collect()
}

fn overlaps(person: &Person, NameChange { old, new }: &NameChange, things: &[String]) -> Vec<Overlap> {
    let own = person.card.as_ref().map(|(_, card)| card);
    let others = || person.others.iter().flat_map(Card::names);
    let staying = own.into_iter().flat_map(|card| [&card.name].into_iter().chain(&card.former_names));
    let mut all = Vec::new();
    for name in others().chain(staying).chain([new]) {
        all.extend(holding(name, old, &Whose::Another(name.clone())));
    }
    all.extend(own.iter().flat_map(|card| &card.aliases).flat_map(|alias| holding(alias, old, &Whose::Theirs)));
    all.extend(things.iter().flat_map(|name| holding(name, old, &Whose::Doubtful(name.clone()))));
    all.extend(others().flat_map(|name| crossing(name, old)));
    all.sort_by_key(|overlap| Reverse(overlap.before.len() + overlap.after.len()));
    all
}

impl Sieve {
    /// `things` are the names that have no card: those in the records and the storylines.
    pub fn new(person: &Person, things: &[String], texts: &[&str]) -> Result<Self> {
        let form = |change: &NameChange| {
            let usages = texts.par_iter().map(|text| NameUsage::of(&change.old, text));
            let usage = usages.reduce(|| NameUsage::of(&change.old, ""), NameUsage::joined);
            Form { change: change.clone(), overlaps: overlaps(person, change, things), usage }
        };
        let also: Vec<_> = person.changes[1..].iter().map(|change| change.old.clone()).collect();
        let others =
            person.others.iter().flat_map(Card::names).filter(|name| name.chars().count() > 1).cloned().collect();
        let forms = person.changes.iter().map(form).collect();
        Ok(Self { wanted: Wanted::new(&person.name().old, &also)?, forms, others })
    }

    pub fn is_in(&self, text: &str) -> bool {
        self.wanted.count(text) > 0
    }

    fn form(&self, spelling: &str) -> &Form {
        self.forms.iter().find(|form| form.change.old == spelling).unwrap_or(&self.forms[0])
    }

    /// In a list of people, the next one's name is no part of this one.
    fn doubt(&self, form: &Form, before: &str, after: &str) -> Option<String> {
        let doubt = form.usage.doubt(before, after)?;
        if self.others.iter().any(|name| after.starts_with(name)) { form.usage.doubt(before, "") } else { Some(doubt) }
    }

    /// In order.
    pub fn sift(&self, text: &str) -> Vec<Occurrence> {
        let judge = |bytes: Range<usize>| {
            let before = &text[..bytes.start];
            let form = self.form(&text[bytes.clone()]);
            let after = &text[bytes.end..];
            let fits = |overlap: &&Overlap| before.ends_with(&overlap.before) && after.starts_with(&overlap.after);
            let whose = match form.overlaps.iter().find(fits) {
                Some(overlap) => overlap.whose.clone(),
                None => self.doubt(form, before, after).map_or(Whose::Theirs, Whose::Doubtful),
            };
            Occurrence { bytes, whose }
        };
        self.wanted.matches(text).into_iter().map(judge).collect()
    }

    /// `text` with the new name at each of `places`, which are in order.
    pub fn put(&self, text: &str, places: impl IntoIterator<Item = Range<usize>>) -> String {
        crate::manuscript::find::spliced(text, places, |old| self.form(old).change.new.as_str())
    }
}
