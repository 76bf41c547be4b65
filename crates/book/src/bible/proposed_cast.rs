//! A cast found in the text, for a book that came without cards.

use fumai_exchange::export;
use fumai_story::documents::cards::Card;
use fumai_story::names;
use rayon::prelude::*;

use super::BibleError;
use super::cards::{add_card, cleaned};
use crate::prelude::*;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ProposedName {
    pub name: String,
    pub mentions: u32,
    pub chapters: u32,
    pub first_chapter: ChapterNumber,
    /// The words around its first appearance.
    pub quote: String,
    /// Another proposed name that probably means the same person.
    pub same_as: Option<String>,
}

/// A name that the author has ticked.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct CastChoice {
    pub name: String,
    /// The chosen name whose alias this is. Without one, it gets a card.
    pub alias_of: Option<String>,
    pub mentions: u32,
}

impl Book {
    /// The most present first. Names that a card already has are left out.
    pub fn propose_cast(&self) -> Result<Vec<ProposedName>> {
        let book = self.snapshot()?;
        let known = book.cast();
        let mut entries = book.chapters(ChapterRange::ALL);
        entries.retain(|entry| entry.length > 0);
        let stories = entries.par_iter().map(|entry| Ok(export::story(&book.text(&entry.path)?)));
        let stories = stories.collect::<Result<Vec<_>>>()?;
        let is_new = |name: &String| known.resolve(name).is_none();
        let found = names::discover(&stories.iter().map(String::as_str).collect::<Vec<_>>());
        let proposed = |names::Name { name, mentions, chapters, first_chapter, quote, same_as }| {
            let first_chapter = entries[first_chapter].key.number;
            ProposedName { name, mentions, chapters, first_chapter, quote, same_as: same_as.filter(is_new) }
        };
        Ok(found.into_iter().filter(|found| is_new(&found.name)).map(proposed).collect())
    }

    /// Makes the cards in one change. The lead is whoever is named most, aliases counted.
    pub fn adopt_cast(&self, choices: &[CastChoice], tag_lead: bool) -> Result<Vec<Card>> {
        let mut people = Vec::new();
        for person in choices.iter().filter(|choice| choice.alias_of.is_none()) {
            let aliases = || choices.iter().filter(|choice| choice.alias_of.as_ref() == Some(&person.name));
            let mentions = aliases().chain([person]).map(|choice| u64::from(choice.mentions)).sum::<u64>();
            let aliases = aliases().map(|alias| alias.name.clone()).collect();
            people.push((mentions, cleaned(&Card { name: person.name.clone(), aliases, ..Card::default() })?));
        }
        let has_card = |name: &&String| people.iter().any(|(_, card)| card.name == name.trim());
        if let Some(owner) = choices.iter().flat_map(|choice| &choice.alias_of).find(|owner| !has_card(owner)) {
            return Err(BibleError::Missing(phrase!("人物“{owner}”", "The character \"{owner}\"")).into());
        }
        if tag_lead && let Some((_, lead)) = people.iter_mut().rev().max_by_key(|(mentions, _)| *mentions) {
            lead.tags.push("主角".to_owned());
        }
        let mut tx = self.transaction()?;
        for (_, card) in &people {
            add_card(&mut tx, card)?;
        }
        let count = people.len();
        tx.commit(CauseKind::Edit, phrase!("从正文建 {count} 张人物卡", "Cards from the text ({count})"))?;
        Ok(people.into_iter().map(|(_, card)| card).collect())
    }
}
