//! Character cards.

use fumai_story::documents::cards::{self, Card, CardField};
use fumai_text::source;

use super::{BibleError, free_path, required};
use crate::prelude::*;
use crate::storage::layout::FileKind;
use crate::storage::store::ContentHash;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct OpenCard {
    pub path: String,
    pub card: Card,
    /// The free text, with LF line ends.
    pub notes: String,
    pub version: ContentHash,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct TypedCard {
    pub saved: OpenCard,
    pub conflict: Option<Phrase>,
    /// Names the card and each box of it that could not be saved.
    pub left_out: Option<Fault>,
}

fn card_path(path: &str) -> Result<BookPath> {
    let path = BookPath::new(path)?;
    if FileKind::of(&path) != FileKind::Card {
        return Err(BibleError::NotADocument(path.to_string()).into());
    }
    Ok(path)
}

fn version(book: &Snapshot, path: &BookPath) -> Result<ContentHash> {
    let missing = || BibleError::Missing(phrase!("人物卡 {path}", "The card {path}")).into();
    book.read_bytes(path)?.as_deref().map(ContentHash::of).ok_or_else(missing)
}

fn open(book: &Snapshot, path: &BookPath) -> Result<OpenCard> {
    let version = version(book, path)?;
    let text = book.read(path)?.unwrap_or_default();
    let card = cards::parse_card(layout::stem(path), &text).items.pop().unwrap_or_default();
    Ok(OpenCard { path: path.to_string(), card, notes: source::with_lf(cards::notes(&text)), version })
}

/// Where the card of a name that no other card has goes. A renamed card stays in its folder.
pub(crate) fn card_place(book: &Snapshot, name: &str, own: Option<&BookPath>) -> Result<BookPath> {
    if book.cards().iter().any(|(_, card)| card.name == name) {
        return Err(BibleError::Taken(name.to_owned()).into());
    }
    let folder = own.and_then(BookPath::parent);
    free_path(book, folder.as_ref().map_or(layout::CARDS, BookPath::as_str), name, own)
}

pub(super) fn add_card(tx: &mut Transaction, card: &Card) -> Result<BookPath> {
    let path = card_place(tx, &card.name, None)?;
    tx.write(path.clone(), cards::write_card(layout::stem(&path), "", card, ""))?;
    Ok(path)
}

/// A card as a form gives it, without stray spaces and empty boxes.
pub(super) fn cleaned(card: &Card) -> Result<Card> {
    let (card, faults) = sorted_out(card, &[])?;
    faults.into_iter().next().map_or(Ok(card), Err)
}

/// The card without the boxes that cannot be saved, and what is wrong with each of those.
fn sorted_out(card: &Card, taken: &[String]) -> Result<(Card, Vec<Fault>)> {
    let name = required(&card.name, phrase!("人物的名字", "A character's name"))?;
    let mut faults = Vec::new();
    let [until, as_of] = [card.until, card.as_of].map(|chapter| {
        let is_bad = chapter > Some(ChapterNumber::MAX);
        faults.extend(is_bad.then(|| BibleError::BadChapters.into()));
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
    faults.extend(refused.into_iter().map(|alias| BibleError::Taken(alias).into()));
    let former_names = filled(&card.former_names).collect();
    let tags = filled(&card.tags).collect();
    let undated = filled(&card.undated).filter(|field| state.iter().any(|row| row.field == *field)).collect();
    Ok((Card { name, aliases, former_names, tags, state, until, as_of, undated }, faults))
}

fn filled(items: &[String]) -> impl Iterator<Item = String> {
    items.iter().map(|item| item.trim().to_owned()).filter(|item| !item.is_empty())
}

/// The names that the card at `path` cannot take as a new alias.
fn names_of_others(book: &Snapshot, path: &BookPath) -> Vec<String> {
    let (own, others): (Vec<_>, Vec<_>) = book.cards().into_iter().partition(|(file, _)| file == path);
    let is_alias_already = |name: &String| own.iter().any(|(_, card)| card.aliases.contains(name));
    others.into_iter().map(|(_, card)| card.name).filter(|name| !is_alias_already(name)).collect()
}

fn cleaned_row(row: &CardField, earlier: &[CardField]) -> Result<CardField> {
    let value = row.value.trim().to_owned();
    let field = required(&row.field, phrase!("“{value}”的名目", "The label of \"{value}\""))?;
    if cards::is_reserved(&field) {
        return Err(BibleError::ReservedField(field).into());
    }
    if earlier.iter().any(|earlier| earlier.field == field) {
        return Err(BibleError::RepeatedField(field).into());
    }
    Ok(CardField { field, value })
}

impl Book {
    pub fn open_card(&self, path: &str) -> Result<OpenCard> {
        open(&self.snapshot()?, &card_path(path)?)
    }

    pub fn create_card(&self, name: &str) -> Result<OpenCard> {
        let card = cleaned(&Card::named(name))?;
        let name = &card.name;
        let mut tx = self.transaction()?;
        let path = add_card(&mut tx, &card)?;
        let created = open(&tx, &path)?;
        tx.commit(CauseKind::Edit, phrase!("新建人物“{name}”", "New character \"{name}\""))?;
        Ok(created)
    }

    pub fn save_card(&self, draft: &OpenCard) -> Result<OpenCard> {
        Ok(self.put_card(draft, CauseKind::Edit)?.saved)
    }

    /// Saves every box that can be saved. A card that was deleted meanwhile comes back.
    pub fn type_card(&self, draft: &OpenCard) -> Result<TypedCard> {
        self.put_card(draft, CauseKind::Typing)
    }

    /// A new name moves the file, and the old one joins the former names, by which records still find the person.
    fn put_card(&self, draft: &OpenCard, kind: CauseKind) -> Result<TypedCard> {
        let mut tx = self.transaction()?;
        let mut path = card_path(&draft.path)?;
        let (mut card, faults) = sorted_out(&draft.card, &names_of_others(&tx, &path))?;
        if let Some(fault) = faults.first().filter(|_| kind != CauseKind::Typing) {
            return Err(fault.clone());
        }
        let is_deleted = kind == CauseKind::Typing && tx.read_bytes(&path)?.is_none();
        if is_deleted {
            path = add_card(&mut tx, &card)?;
        }
        let OpenCard { card: Card { name, .. }, version, .. } = open(&tx, &path)?;
        let what = phrase!("“{name}”的人物卡", "The card of \"{name}\"");
        let conflict = (!is_deleted && version != draft.version).then(|| tx.overrule(&path, kind, what)).transpose()?;
        if card.name != name {
            let old_path = path;
            path = card_place(&tx, &card.name, Some(&old_path))?;
            card.former_names.retain(|former| *former != card.name && *former != name);
            card.former_names.push(name.clone());
            tx.rename(&old_path, path.clone())?;
        }
        tx.revise(path.clone(), |text| Ok(cards::write_card(layout::stem(&path), text, &card, &draft.notes)))?;
        let saved = open(&tx, &path)?;
        tx.commit(kind, phrase!("修改人物“{name}”", "Edit the character \"{name}\""))?;
        let left_out = boxes_left_out(&card.name, &faults);
        Ok(TypedCard { saved, conflict: conflict.map(|kept| kept.message), left_out })
    }

    pub fn delete_card(&self, path: &str) -> Result<()> {
        let path = card_path(path)?;
        let mut tx = self.transaction()?;
        version(&tx, &path)?;
        tx.remove(&path)?;
        let name = layout::stem(&path);
        tx.commit(CauseKind::Edit, phrase!("删除人物“{name}”", "Delete the character \"{name}\""))
    }
}

fn boxes_left_out(name: &str, faults: &[Fault]) -> Option<Fault> {
    let boxes = match faults.len() {
        1 => phrase!("有一项", "One box"),
        count => phrase!("有 {count} 项", "{count} boxes"),
    };
    let causes = faults.iter().map(|fault| fault.message.clone());
    let causes = causes.reduce(|earlier, next| phrase!("{earlier}；{next}", "{earlier}; {next}"; earlier, next))?;
    let message = phrase!(
        "“{name}”的人物卡{boxes}没存上：{causes}。其余都已保存。",
        "{boxes} on the card of \"{name}\" could not be saved: {causes}. The rest is saved.";
        boxes, causes
    );
    // One box's advice would mislead about another.
    let advice = faults[0].advice.clone().filter(|_| faults.len() == 1);
    Some(Fault { message, advice, ..faults[0].clone() })
}
