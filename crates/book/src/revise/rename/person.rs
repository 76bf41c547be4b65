//! Who is being renamed, from what to what, and whose names must stay.

use fumai_story::documents::cards::Card;
use fumai_story::names::given_name;
use fumai_story::replay::{Scope, StateChange};
use fumai_text::line::on_one_line;

use super::{LONGEST_NAME, NameChange, RenameError, RenameRequest};
use crate::prelude::*;
use crate::storage::index::{StoredRow, entity_in};

pub(super) struct Person {
    /// A character who is only in the text has none.
    pub card: Option<(BookPath, Card)>,
    pub others: Vec<Card>,
    /// The name, and then the given name if that was asked for.
    pub changes: Vec<NameChange>,
}

/// Other punctuation would cut the name in two in a list, a table or an op's path.
fn is_usable(name: &str) -> bool {
    name.chars().count() <= LONGEST_NAME
        && name.starts_with(char::is_alphanumeric)
        && name.chars().all(|c| c.is_alphanumeric() || " ·・•‧-".contains(c))
}

impl Person {
    pub fn asked_for(book: &Snapshot, request: &RenameRequest) -> Result<Self> {
        let (old, new) = (on_one_line(&request.old), on_one_line(&request.new));
        if old.is_empty() {
            return Err(RenameError::Empty.into());
        }
        let cast = book.cast();
        let mut cards = book.cards();
        let goes_by = |card: &Card| card.names().any(|name| *name == old) && cast.resolve(&old).is_some();
        let own = cards.iter().position(|(_, card)| card.name == old);
        let card = own.or_else(|| cards.iter().position(|(_, card)| goes_by(card))).map(|at| cards.remove(at));
        let others = cards.into_iter().map(|(_, card)| card).collect();
        let mut person = Self { card, others, changes: vec![NameChange { old, new }] };
        if let Some(new) = &request.given_name {
            let old = person.given_alias().ok_or_else(|| RenameError::NoGivenName(person.name().old.clone()))?;
            person.changes.push(NameChange { old: old.to_owned(), new: on_one_line(new) });
        }
        Ok(person)
    }

    pub fn name(&self) -> &NameChange {
        &self.changes[0]
    }

    pub fn goes_by(&self, name: &str) -> bool {
        self.card.iter().flat_map(|(_, card)| card.names()).any(|own| own == name)
    }

    /// 玄机 of 张玄机, if the card lists it and nobody else does.
    fn given_alias(&self) -> Option<&str> {
        let (_, card) = self.card.as_ref().filter(|(_, card)| card.name == self.name().old)?;
        let is_given = |alias: &&String| {
            alias.chars().count() > 1
                && card.name.strip_suffix(alias.as_str()).is_some_and(|surname| !surname.is_empty())
                && !self.others.iter().flat_map(Card::names).any(|name| name == *alias)
        };
        card.aliases.iter().filter(is_given).max_by_key(|alias| alias.len()).map(String::as_str)
    }

    /// One character makes a poor name, so the whole new name stands in for it.
    pub fn given_name_offer(&self) -> Option<NameChange> {
        let NameChange { old, new } = self.name();
        let alias = self.given_alias()?;
        let given = new.strip_prefix(&old[..old.len() - alias.len()]).or_else(|| given_name(new));
        let given = given.filter(|given| given.chars().count() > 1).unwrap_or(new);
        (given != alias).then(|| NameChange { old: alias.to_owned(), new: given.to_owned() })
    }

    pub fn check_new_names(&self, book: &Snapshot) -> Result<()> {
        if self.name().old == self.name().new {
            return Err(RenameError::Same(self.name().old.clone()).into());
        }
        for NameChange { new, .. } in &self.changes {
            if !is_usable(new) {
                return Err(if new.is_empty() { RenameError::Empty } else { RenameError::Unusable(new.clone()) }.into());
            }
            if !self.goes_by(new)
                && let Some(owner) = self.owner_of(book, new)
            {
                return Err(RenameError::Taken(new.clone(), owner).into());
            }
        }
        Ok(())
    }

    /// The records may know a character who has no card.
    fn owner_of(&self, book: &Snapshot, name: &str) -> Option<String> {
        if let Some(card) = self.others.iter().find(|card| card.names().any(|other| other == name)) {
            return Some(card.name.clone());
        }
        let rows = book.index().stored::<StateChange>(..).filter(|row| entity_in(row) == name);
        let is_person =
            rows.filter_map(StoredRow::value).any(|change: &StateChange| change.slot.scope == Scope::Characters);
        is_person.then(|| name.to_owned())
    }
}
