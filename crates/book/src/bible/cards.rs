//! Character cards.

use fumai_story::documents::cards::{self, Card, CardField};
use fumai_text::{ChapterNumber, Fault, Result, phrase, source};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::{SettingsError, free_path, required};
use crate::Book;
use crate::storage::Snapshot;
use crate::storage::layout::{self, FileKind};
use crate::storage::store::{BookPath, CauseKind, ContentHash};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct CardRow {
    pub path: String,
    pub card: Card,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct OpenCard {
    pub path: String,
    pub card: Card,
    /// The free text, with LF line ends.
    pub notes: String,
    pub version: ContentHash,
}

fn card_path(path: &str) -> Result<BookPath> {
    let path = BookPath::new(path)?;
    if FileKind::of(&path) == FileKind::Card {
        Ok(path)
    } else {
        Err(SettingsError::NotADocument(path.to_string()).into())
    }
}

fn version(book: &Snapshot, path: &BookPath) -> Result<ContentHash> {
    let missing = || SettingsError::Missing(phrase!("人物卡 {path}", "The card {path}")).into();
    book.read_bytes(path)?.as_deref().map(ContentHash::of).ok_or_else(missing)
}

fn open(book: &Snapshot, path: &BookPath) -> Result<OpenCard> {
    let (version, text) = (version(book, path)?, book.read(path)?.unwrap_or_default());
    let card = cards::parse_card(layout::stem(path), &text).items.pop().unwrap_or_default();
    Ok(OpenCard { path: path.to_string(), card, notes: source::with_lf(cards::notes(&text)), version })
}

fn rows(book: &Snapshot) -> Vec<CardRow> {
    book.cards().into_iter().map(|(path, card)| CardRow { path: path.to_string(), card }).collect()
}

/// Where the card of a name that no other card has goes. A renamed card stays in its folder.
pub(crate) fn place(book: &Snapshot, name: &str, own: Option<&BookPath>) -> Result<BookPath> {
    if rows(book).iter().any(|row| row.card.name == name) {
        return Err(SettingsError::Taken(name.to_owned()).into());
    }
    let folder = own.and_then(BookPath::parent);
    free_path(book, folder.as_ref().map_or(layout::CARDS, BookPath::as_str), name, own)
}

/// A card as a form gives it, without stray spaces and empty boxes.
pub(super) fn cleaned(card: &Card) -> Result<Card> {
    let (card, faults) = sorted_out(card, &[])?;
    faults.into_iter().next().map_or(Ok(card), Err)
}

/// The card without the boxes that cannot be saved, and what is wrong with each of those.
pub(super) fn sorted_out(card: &Card, taken: &[String]) -> Result<(Card, Vec<Fault>)> {
    let name = required(&card.name, phrase!("人物的名字", "A character's name"))?;
    let mut faults = Vec::new();
    let [until, as_of] = [card.until, card.as_of].map(|chapter| {
        let is_bad = chapter > Some(ChapterNumber::MAX);
        faults.extend(is_bad.then(|| SettingsError::BadChapters.into()));
        chapter.filter(|_| !is_bad)
    });
    let mut state: Vec<CardField> = Vec::new();
    for row in card.state.iter().filter(|row| !row.value.trim().is_empty()) {
        match cleaned_row(row, &state) {
            Ok(row) => state.push(row),
            Err(fault) => faults.push(fault),
        }
    }
    let (refused, aliases): (Vec<_>, _) = filled(&card.aliases).partition(|alias| taken.contains(alias));
    faults.extend(refused.into_iter().map(|alias| SettingsError::Taken(alias).into()));
    let former_names = filled(&card.former_names).collect();
    let tags = filled(&card.tags).collect();
    Ok((Card { name, aliases, former_names, tags, state, until, as_of }, faults))
}

fn filled(items: &[String]) -> impl Iterator<Item = String> {
    items.iter().map(|item| item.trim().to_owned()).filter(|item| !item.is_empty())
}

/// The names that the card at `path` cannot take as a new alias.
pub(super) fn names_of_others(cards: &[CardRow], path: &str) -> Vec<String> {
    let own = cards.iter().find(|row| row.path == path);
    let is_alias_already = |name: &String| own.is_some_and(|own| own.card.aliases.contains(name));
    let others = cards.iter().filter(|row| row.path != path);
    others.map(|row| row.card.name.clone()).filter(|name| !is_alias_already(name)).collect()
}

fn cleaned_row(row: &CardField, earlier: &[CardField]) -> Result<CardField> {
    let value = row.value.trim().to_owned();
    let field = required(&row.field, phrase!("“{value}”的名目", "The label of \"{value}\""))?;
    if cards::is_reserved(&field) {
        return Err(SettingsError::ReservedField(field).into());
    }
    if earlier.iter().any(|earlier| earlier.field == field) {
        return Err(SettingsError::RepeatedField(field).into());
    }
    Ok(CardField { field, value })
}

impl Book {
    pub fn cards(&self) -> Result<Vec<CardRow>> {
        Ok(rows(&self.snapshot()?))
    }

    pub fn open_card(&self, path: &str) -> Result<OpenCard> {
        open(&self.snapshot()?, &card_path(path)?)
    }

    pub fn create_card(&self, name: &str) -> Result<OpenCard> {
        let card = cleaned(&Card { name: name.to_owned(), ..Card::default() })?;
        let (name, mut tx) = (&card.name, self.transaction()?);
        let path = place(&tx, name, None)?;
        tx.write(path.clone(), cards::write_card(layout::stem(&path), "", &card, ""))?;
        let created = open(&tx, &path)?;
        tx.commit(CauseKind::Edit, phrase!("新建人物“{name}”", "New character \"{name}\""))?;
        Ok(created)
    }

    /// A new name moves the file, and the old one joins the former names, by which records still find the person.
    pub fn save_card(&self, draft: &OpenCard) -> Result<OpenCard> {
        let (_, faults) = sorted_out(&draft.card, &names_of_others(&self.cards()?, &draft.path))?;
        match faults.into_iter().next() {
            Some(fault) => Err(fault),
            None => self.put_card(draft, CauseKind::Edit),
        }
    }

    pub(super) fn put_card(&self, draft: &OpenCard, kind: CauseKind) -> Result<OpenCard> {
        let (old_path, mut card, mut tx) = (card_path(&draft.path)?, cleaned(&draft.card)?, self.transaction()?);
        let old = open(&tx, &old_path)?;
        let name = old.card.name;
        if old.version != draft.version {
            return Err(SettingsError::ChangedMeanwhile(phrase!("“{name}”的人物卡", "The card of \"{name}\"")).into());
        }
        let mut path = old_path.clone();
        if card.name != name {
            path = place(&tx, &card.name, Some(&old_path))?;
            card.former_names.retain(|former| *former != card.name && *former != name);
            card.former_names.push(name.clone());
            tx.rename(&old_path, path.clone())?;
        }
        tx.revise(path.clone(), |text| Ok(cards::write_card(layout::stem(&path), text, &card, &draft.notes)))?;
        let saved = open(&tx, &path)?;
        tx.commit(kind, phrase!("修改人物“{name}”", "Edit the character \"{name}\""))?;
        Ok(saved)
    }

    pub fn delete_card(&self, path: &str) -> Result<()> {
        let (path, mut tx) = (card_path(path)?, self.transaction()?);
        version(&tx, &path)?;
        tx.remove(&path)?;
        let name = layout::stem(&path);
        tx.commit(CauseKind::Edit, phrase!("删除人物“{name}”", "Delete the character \"{name}\""))
    }
}
