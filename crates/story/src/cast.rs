//! The book's characters, and the names they go by.

use std::sync::OnceLock;

use aho_corasick::{AhoCorasick, AhoCorasickKind, MatchKind};

use crate::documents::cards::Card;
use crate::memory::{Entity, Merge, Merges};
use crate::names::{may_address, runs_on};
use crate::prelude::*;
use crate::replay::{Scope, Slot};

/// What authors call their leads, with the tags that mark them, the likeliest first.
pub(crate) const ROLES: [(&str, &[&str]); 3] =
    [("主角", &["主角", "男主", "女主"]), ("男主", &["男主", "主角"]), ("女主", &["女主"])];

#[derive(Debug, Default)]
pub struct Cast {
    cards: Vec<Card>,
    owners: HashMap<String, usize>,
    matcher: OnceLock<Matcher>,
    merges: Merges,
    /// The cast before any merges; None if no characters were merged.
    apart: Option<Box<Cast>>,
}

#[derive(Debug)]
struct Matcher {
    automaton: Option<AhoCorasick>,
    owners: Vec<usize>,
}

#[derive(Debug, Clone)]
pub struct Mention<'a> {
    pub card: &'a Card,
    pub bytes: Range<usize>,
}

impl Cast {
    /// A name beats another's alias, and an alias that two people share means neither.
    pub fn new(cards: Vec<Card>) -> Self {
        let mut claims: HashMap<&str, Option<usize>> = HashMap::new();
        for (index, card) in cards.iter().enumerate() {
            for alias in card.aliases.iter().chain(&card.former_names) {
                let claim = claims.entry(alias).or_insert(Some(index));
                *claim = claim.filter(|owner| *owner == index);
            }
        }
        claims.extend(cards.iter().enumerate().rev().map(|(index, card)| (card.name.as_str(), Some(index))));
        let owners = claims.into_iter().filter_map(|(name, owner)| Some((name.to_owned(), owner?))).collect();
        Self { cards, owners, ..Self::default() }
    }

    /// The cast with merged characters folded into one card, which gains their names but not their state.
    pub fn merged(cards: Vec<Card>, merges: &[Merge]) -> Self {
        let apart = Self::new(cards);
        let merges = Merges::new(merges.iter().map(|&Merge { scope, ref name, ref same_as }| {
            let [name, same_as] = [name, same_as].map(|name| apart.entity(scope, name).to_owned());
            Merge { scope, name, same_as }
        }));
        let pairs: Vec<_> = merges.pairs(Scope::Characters).collect();
        if pairs.is_empty() {
            return Self { merges: merges.clone(), ..apart };
        }
        let is_kept = |card: &&Card| merges.keeper(Scope::Characters, &card.name) == card.name;
        let mut cards: Vec<_> = apart.cards.iter().filter(is_kept).cloned().collect();
        let mut claims = Vec::new();
        for (name, keeper) in pairs {
            let place = cards.iter().position(|card| card.name == keeper).unwrap_or_else(|| {
                cards.push(Card::named(keeper));
                cards.len() - 1
            });
            cards[place].absorb(apart.resolve(name).unwrap_or(&Card::named(name)));
            claims.extend(apart.spellings(name).into_iter().map(|spelling| (spelling.to_owned(), place)));
        }
        let mut cast = Self::new(cards);
        // A merged name is only an alias now, but must still win over other characters' aliases.
        cast.owners.extend(claims);
        Self { merges, apart: Some(Box::new(apart)), ..cast }
    }

    pub fn merges(&self) -> &Merges {
        &self.merges
    }

    /// The original cards of the characters that were merged into `name`.
    pub(crate) fn merged_into<'a>(&'a self, name: &str) -> Vec<&'a Card> {
        let merged = self.merges.pairs(Scope::Characters).filter(|(_, keeper)| *keeper == name);
        merged.filter_map(|(name, _)| self.apart.as_ref()?.resolve(name)).collect()
    }

    /// The name that a record stores for a known character. It ignores merges, since they can be undone.
    pub(crate) fn recorded_as(&self, name: &str) -> Option<&str> {
        let merged = || self.merges.pairs(Scope::Characters).find(|pair| pair.0 == name).map(|pair| pair.0);
        let own = self.apart.as_ref().and_then(|apart| apart.resolve(name)).map(|card| card.name.as_str());
        own.or_else(merged).or_else(|| self.resolve(name).map(|card| card.name.as_str()))
    }

    /// The canonical name of a character, item, place or faction.
    pub fn entity<'a>(&'a self, scope: Scope, name: &'a str) -> &'a str {
        if scope == Scope::Characters { self.canonical(name) } else { self.merges.keeper(scope, name) }
    }

    pub fn slot(&self, slot: &Slot) -> Slot {
        Slot { entity: self.entity(slot.scope, &slot.entity).to_owned(), ..self.merges.slot(slot) }
    }

    /// Every name of an entity of any scope, its own first.
    pub fn names_of<'a>(&'a self, Entity { scope, name }: &'a Entity) -> Vec<&'a str> {
        if *scope == Scope::Characters { self.spellings(name) } else { self.merges.kin(*scope, name) }
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub fn resolve(&self, name: &str) -> Option<&Card> {
        self.owners.get(name.trim()).map(|index| &self.cards[*index])
    }

    /// The card's name for a known character, else `name` itself.
    pub fn canonical<'a>(&'a self, name: &'a str) -> &'a str {
        self.resolve(name).map_or(name, |card| &card.name)
    }

    /// Every name that means the same character as `name`.
    pub fn spellings<'a>(&'a self, name: &'a str) -> Vec<&'a str> {
        let Some(card) = self.resolve(name) else { return vec![name] };
        card.names().map(String::as_str).filter(|spelling| self.canonical(spelling) == card.name).collect()
    }

    /// The leads whom a text calls by their role, as a plan or a question may.
    pub fn in_roles<'a>(&'a self, text: &str) -> impl Iterator<Item = &'a Card> {
        let tagged = |tag: &&str| self.cards.iter().find(|card| card.tags.iter().any(|own| own == tag));
        ROLES.iter().filter(|(role, _)| text.contains(role)).filter_map(move |(_, tags)| tags.iter().find_map(tagged))
    }

    /// Each mention of a character, in order. The longest name wins: 林雪峰 does not mention 林雪, even if he has no
    /// card.
    pub fn mentions(&self, text: &str) -> Vec<Mention<'_>> {
        self.mentions_in(text, text)
    }

    /// Like [`Self::mentions`], for one passage. The whole `prose` helps to tell which words are names.
    pub fn mentions_in(&self, passage: &str, prose: &str) -> Vec<Mention<'_>> {
        let matcher = self.matcher.get_or_init(|| self.build_matcher());
        let mut hits = matcher.automaton.iter().flat_map(|automaton| automaton.find_iter(passage)).peekable();
        let mut mentions = Vec::new();
        while let Some(hit) = hits.next() {
            // In a list of people, the next one's name is no part of this one.
            let is_listed = hits.peek().is_some_and(|next| next.start() == hit.end());
            let after = if is_listed { "" } else { &passage[hit.end()..] };
            if !runs_on(&passage[hit.range()], &passage[..hit.start()], after, prose) {
                mentions.push(Mention { card: &self.cards[matcher.owners[hit.pattern()]], bytes: hit.range() });
            }
        }
        mentions
    }

    /// A one-character alias would match inside ordinary words, so it is left out.
    fn build_matcher(&self) -> Matcher {
        let distinctive = |name: &str, owner: usize| name.chars().count() > usize::from(self.cards[owner].name != name);
        let (names, owners): (Vec<&String>, Vec<usize>) =
            self.owners.iter().filter(|(name, owner)| distinctive(name, **owner)).unzip();
        let mut builder = AhoCorasick::builder();
        builder.match_kind(MatchKind::LeftmostLongest).kind(Some(AhoCorasickKind::NoncontiguousNFA));
        Matcher { automaton: builder.build(names).ok(), owners }
    }

    /// The character that an unknown name most likely means: one name contains the other, it is a form of
    /// address with their family name, or they differ in one character.
    pub fn closest(&self, name: &str) -> Option<&Card> {
        let contains = |long: &str, short: &str| short.chars().count() > 1 && long.contains(short);
        let one_apart = |known: &str| {
            known.chars().count() == name.chars().count()
                && name.chars().count() > 1
                && known.chars().zip(name.chars()).filter(|(a, b)| a != b).count() == 1
        };
        let overlapping = self.cards.iter().find(|card| contains(name, &card.name) || contains(&card.name, name));
        overlapping.or_else(|| self.addressed_as(name)).or_else(|| self.cards.iter().find(|card| one_apart(&card.name)))
    }

    /// Of several with the family name, only a lead is likely enough.
    fn addressed_as(&self, word: &str) -> Option<&Card> {
        match self.cards.iter().filter(|card| may_address(word, &card.name)).collect::<Vec<_>>()[..] {
            [only] => Some(only),
            ref several => several.iter().copied().find(|card| card.is_lead()),
        }
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    /// Each entry is a name followed by its aliases.
    pub fn cast(people: &[&[&str]]) -> Cast {
        let card = |names: &&[&str]| Card {
            name: names[0].into(),
            aliases: names[1..].iter().map(|&alias| alias.into()).collect(),
            ..Card::default()
        };
        Cast::new(people.iter().map(card).collect())
    }

    #[test]
    fn a_name_beats_an_alias_and_a_shared_alias_means_nobody() {
        let cast = cast(&[&["周萤", "阿萤", "师姐", "老何"], &["老何", "师姐"]]);
        assert_eq!(["阿萤", "老何", "师姐"].map(|name| cast.canonical(name)), ["周萤", "老何", "师姐"]);
        assert_eq!(cast.spellings("阿萤"), ["周萤", "阿萤"]);
    }

    #[test]
    fn the_longest_name_is_the_mention() {
        let cast = cast(&[&["林雪", "雪"], &["林雪峰"]]);
        let names: Vec<_> =
            cast.mentions("雪停了，林雪峰在等林雪。").iter().map(|mention| &mention.card.name).collect();
        assert_eq!(names, ["林雪峰", "林雪"]);
    }

    #[test]
    fn a_longer_name_needs_no_card_to_be_another() {
        let cast = cast(&[&["林雪"], &["梅三"], &["Ann"]]);
        let count = |text| cast.mentions(text).len();
        assert_eq!(["林雪峰推开门。", "林雪飞点头。那是林雪飞的船。", "Anna left."].map(count), [0; 3]);
        assert_eq!(["林雪松了口气。", "林雪花的钱不多。", "林雪儿笑了。", "她叫Ann。"].map(count), [1; 4]);
        assert_eq!(count("林雪梅三都来了。"), 2);
    }

    #[test]
    fn a_slip_finds_its_close_match() {
        let cast = cast(&[&["周萤"], &["何三更"]]);
        let closest = |name| cast.closest(name).map(|card| card.name.as_str());
        assert_eq!(["周莹", "三更", "马面"].map(closest), [Some("周萤"), Some("何三更"), None]);
    }
}
