//! Character cards.

mod cast_list;
mod fields;
mod name_list;
mod proof;
mod read;
mod split;
#[cfg(test)]
mod tests;
mod title;

mod write;

pub use read::*;
pub use split::*;
pub use title::{is_cast, person};
pub use write::*;

use crate::prelude::*;

/// A card without its free text.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Card {
    pub name: String,
    pub aliases: Vec<String>,
    /// Names that older records may still use.
    pub former_names: Vec<String>,
    pub tags: Vec<String>,
    /// The last chapter in which the character takes part.
    pub until: Option<ChapterNumber>,
    /// The chapter at whose end `state` holds; without one it holds from the start.
    pub as_of: Option<ChapterNumber>,
    /// The fields that hold from the start in spite of `as_of`.
    pub undated: Vec<String>,
    pub state: Vec<CardField>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct CardField {
    pub field: String,
    pub value: String,
}

impl Card {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    /// The name, the aliases and the former names.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        [&self.name].into_iter().chain(&self.aliases).chain(&self.former_names)
    }

    /// The chapter at whose end a field of `state` holds.
    pub fn date_of(&self, field: &str) -> Option<ChapterNumber> {
        self.as_of.filter(|_| !self.undated.iter().any(|own| own == field))
    }

    /// Sets a value that has a date or none. The values that held from the start still do.
    pub(crate) fn set_as_of(&mut self, CardField { field, value }: CardField, date: Option<ChapterNumber>) {
        if self.as_of.is_none() && date.is_some() {
            self.undated = self.state.iter().map(|known| known.field.clone()).collect();
        }
        self.as_of = self.as_of.max(date);
        if date.is_some() {
            self.undated.retain(|own| *own != field);
        } else if self.as_of.is_some() && self.value(&field).is_none() {
            self.undated.push(field.clone());
        }
        self.set(field, value);
    }

    pub fn is_lead(&self) -> bool {
        self.has_tag(&["主角", "男主", "女主"])
    }

    pub fn takes_part_in(&self, chapter: ChapterNumber) -> bool {
        !self.has_tag(&["停用", "隐藏"]) && self.until.is_none_or(|last| chapter <= last)
    }

    fn has_tag(&self, tags: &[&str]) -> bool {
        self.tags.iter().any(|tag| tags.contains(&tag.as_str()))
    }
}
