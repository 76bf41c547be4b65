//! A cast found in the text, for a book that came without cards.

use fumai_exchange::export;
use fumai_story::documents::cards::Card;
use fumai_story::names;
pub use fumai_story::names::ProposedName;
use rayon::prelude::*;

use super::BibleError;
use super::cards::{add_card, cleaned};
use crate::prelude::*;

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
        let read = |entry: &ChapterEntry| Ok((entry.key.number, export::story(&book.text(&entry.path)?)));
        let mut found = names::discover(&entries.par_iter().map(read).collect::<Result<Vec<_>>>()?);
        found.retain(|found| known.resolve(&found.name).is_none());
        for name in &mut found {
            name.same_as.take_if(|full| known.resolve(full).is_some());
        }
        Ok(found)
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
