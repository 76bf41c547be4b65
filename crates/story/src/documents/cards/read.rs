//! Reading one card.

use fumai_text::{Phrase, chapter_ref, front_matter, markup, phrase, source};

use super::{Card, CardField};
use crate::documents::words::{CardKey, WORDS};
use crate::documents::{LineProblem, Parsed, secrets};

const LONGEST_TAG: usize = 8;

/// Adds the items that a list lacks.
pub(super) fn extend(list: &mut Vec<String>, items: impl IntoIterator<Item = String>) {
    for item in items {
        if !item.is_empty() && !list.contains(&item) {
            list.push(item);
        }
    }
}

/// The tag for a word that names a role, such as 男主角.
pub(super) fn role(word: &str) -> Option<String> {
    let word = markup::folded(word);
    let tag = match word.as_str() {
        "男主角" => "男主",
        "女主角" => "女主",
        "主人公" => "主角",
        word => word,
    };
    WORDS.lists.roles.contains(&word).then(|| tag.to_owned())
}

/// The field of state that a label such as 当前境界 means.
pub fn state_field(label: &str) -> Option<String> {
    WORDS.state.meaning(["当前", "目前", "初始"].iter().find_map(|word| label.strip_prefix(word)).unwrap_or(label))
}

impl Card {
    pub fn value(&self, field: &str) -> Option<&str> {
        self.state.iter().find(|known| known.field == field).map(|known| known.value.as_str())
    }

    /// Adds the names, and any lead role, of a character who has turned out to be the same person.
    pub(crate) fn absorb(&mut self, other: &Self) {
        let names = [&other.name].into_iter().chain(&other.aliases).filter(|name| **name != self.name);
        extend(&mut self.aliases, names.cloned());
        extend(&mut self.former_names, other.former_names.iter().cloned());
        extend(&mut self.tags, other.tags.iter().filter(|_| other.is_lead()).cloned());
        self.until = self.until.and(self.until.max(other.until));
    }

    pub(crate) fn set(&mut self, field: String, value: String) {
        match self.state.iter_mut().find(|known| known.field == field) {
            Some(known) => known.value = value,
            None => self.state.push(CardField { field, value }),
        }
    }

    fn take(&mut self, key: CardKey, text: &str, items: Vec<String>) -> Result<(), Phrase> {
        let chapter = || match chapter_ref::first(text) {
            None if !markup::is_blank(text) => Err(phrase!("看不出“{text}”是第几章", "“{text}” names no chapter")),
            chapter => Ok(chapter),
        };
        match key {
            CardKey::Name if text.is_empty() => {}
            CardKey::Name => text.clone_into(&mut self.name),
            CardKey::Aliases => extend(&mut self.aliases, items),
            CardKey::FormerNames => extend(&mut self.former_names, items),
            CardKey::Tags => extend(&mut self.tags, items),
            CardKey::Undated => extend(&mut self.undated, items),
            CardKey::Until => self.until = chapter()?,
            CardKey::AsOf => self.as_of = chapter()?,
        }
        Ok(())
    }

    /// Adds tags, and returns whether every item became one. From a 定位, which is a description, only roles are taken.
    fn take_tags(&mut self, label: &str, items: Vec<String>) -> bool {
        let is_tag = |item: &String| !label.contains("定位") && item.chars().count() <= LONGEST_TAG;
        let tags: Vec<_> = items.iter().filter_map(|item| role(item).or(is_tag(item).then(|| item.clone()))).collect();
        let is_whole = tags.len() == items.len();
        extend(&mut self.tags, tags);
        is_whole
    }

    /// Takes a field from free text, and returns whether it was taken. The name and values already set are never
    /// replaced.
    pub(super) fn take_field(&mut self, label: &str, value: &str) -> bool {
        let value = markup::plain(value);
        if markup::is_blank(&value) || label.contains(secrets::MARK) || value.contains(secrets::MARK) {
            return false;
        }
        if let Some(key) = WORDS.cards.meaning(label).filter(|key| *key != CardKey::Name) {
            let items =
                markup::list(&value).into_iter().map(|item| markup::aside(&item).0.trim_matches(['“', '”']).to_owned());
            if key == CardKey::Tags {
                return self.take_tags(label, items.collect());
            }
            return self.take(key, &value, items.collect()).is_ok();
        }
        let Some(field) = state_field(label).filter(|field| self.value(field).is_none()) else { return false };
        if field == "身份" {
            extend(&mut self.tags, markup::list(&value).iter().filter_map(|item| role(item)));
        }
        self.set(field, value);
        true
    }
}

/// Parses one of the book's own cards. Without front matter, lines such as `- 别名：x` give its fields.
pub fn parse_card(file_stem: &str, text: &str) -> Parsed<Card> {
    let mut card = Card::named(file_stem.trim());
    let mut problems = Vec::new();
    let Some(front) = front_matter::parse(text) else {
        let mut lines = source::lines(text);
        if front_matter::opens(text) && !lines.any(|line| line.number > 1 && line.text.trim() == "---") {
            let message = phrase!(
                "卡片开头的 --- 没有结尾，请在资料之后再加一行 ---",
                "The --- at the top is never closed; add a line of --- after the fields"
            );
            problems.push(LineProblem { line: 1, message });
        }
        for (label, value) in source::lines(text).filter_map(|line| markup::field(line.text)) {
            card.take_field(label, value);
        }
        return Parsed { items: vec![card], problems };
    };
    for entry in &front.entries {
        let value = entry.text();
        match WORDS.cards.meaning(&entry.key) {
            Some(key) => problems.extend(
                card.take(key, &value, entry.list()).err().map(|message| LineProblem { line: entry.line, message }),
            ),
            None if value.is_empty() => {}
            None => card.set(entry.key.clone(), value),
        }
    }
    let message = phrase!("这一行应写成“名目: 内容”", "This line should read “key: value”");
    problems.extend(front.strays.iter().map(|line| LineProblem { line: line.number, message: message.clone() }));
    Parsed { items: vec![card], problems }
}

/// A card's free text.
pub fn notes(text: &str) -> &str {
    front_matter::body(text).trim_start_matches(['\r', '\n']).trim_end()
}
