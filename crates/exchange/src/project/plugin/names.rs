//! Who and what the slugs stand for, and the people's cards.

use fumai_story::documents::cards::{self, Card, CardFile};
use fumai_story::replay::Value;
use fumai_text::source;

use super::{Folder, Project, entries, items, text};
use crate::prelude::*;

pub(super) const DISPLAY_NAME: &str = "display_name";
const ROLES: [(&str, &str); 3] = [("protagonist", "主角"), ("antagonist", "反派"), ("mentor", "导师")];

/// Each slug's display name.
#[derive(Default)]
pub(super) struct DisplayNames(BTreeMap<String, String>);

impl DisplayNames {
    pub fn of<'a>(&'a self, slug: &'a str) -> &'a str {
        self.0.get(slug).map_or(slug, String::as_str)
    }

    fn learn(&mut self, slug: &str, name: &Json) {
        if !text(name).is_empty() {
            self.0.insert(slug.to_owned(), text(name).to_owned());
        }
    }

    /// Collects the names, and gives the project a card for each person who has one.
    pub fn gather(folder: &mut Folder, now: &Json, log: &[Json], project: &mut Project) -> Self {
        let mut names = Self::default();
        let mut people = BTreeSet::new();
        for op in log.iter().flat_map(|patch| items(&patch["ops"])) {
            let path: Vec<_> = text(&op["path"]).split('.').collect();
            match path[..] {
                [_, slug, DISPLAY_NAME] => names.learn(slug, &op["value"]),
                [_, slug] => names.learn(slug, &op["value"][DISPLAY_NAME]),
                _ => {}
            }
            if let ["characters", slug, ..] = path[..] {
                people.insert(slug.to_owned());
            }
        }
        for (slug, entity) in entries(now).flat_map(|(_, scope)| entries(scope)) {
            names.learn(slug, &entity[DISPLAY_NAME]);
        }
        people.extend(entries(&now["characters"]).map(|(slug, _)| slug.clone()));
        let mut files = BTreeMap::new();
        for path in [folder.list("characters/retired"), folder.list("characters/active")].concat() {
            let Some((base, _)) = path.rsplit_once('.') else { continue };
            files.insert(base.rsplit('/').next().unwrap_or_default().to_owned(), base.to_owned());
        }
        people.extend(files.keys().cloned());
        for slug in people {
            match names.card(folder, &slug, files.get(&slug)) {
                Some(card) => project.cards.push(card),
                None => project.warnings.push(phrase!(
                    "人物“{slug}”只有代号，没有名字，没有建卡",
                    "the character “{slug}” has a slug but no name, and so no card"
                )),
            }
        }
        names
    }

    /// `base` is the path of the person's `.json` and `.md` files, without the extension.
    fn card(&mut self, folder: &mut Folder, slug: &str, base: Option<&String>) -> Option<CardFile> {
        let path = |extension| base.map(|base| format!("{base}.{extension}"));
        let data = path("json").and_then(|path| folder.json(&path)).unwrap_or_default();
        let prose = path("md").and_then(|path| folder.text(&path)).unwrap_or_default();
        self.learn(slug, &data[DISPLAY_NAME]);
        let split = cards::split(self.of(slug), &prose, None);
        let written = <[CardFile; 1]>::try_from(split.cards).ok().map(|[file]| file);
        let name = self.0.get(slug).or(written.as_ref().map(|file| &file.card.name)).map_or(slug, String::as_str);
        let name = Some(name.to_owned()).filter(|name| name != slug || !slug.is_ascii())?;
        let CardFile { mut card, mut notes } = match written {
            Some(file) => CardFile { notes: format!("{}\n\n{}", file.notes, split.remainder), ..file },
            None => CardFile { card: Card::default(), notes: prose },
        };
        let role = ROLES.iter().find(|(word, tag)| [*word, *tag].contains(&text(&data["role"]))).map(|(_, tag)| *tag);
        let retired = base.is_some_and(|base| base.starts_with("characters/retired")).then_some("停用");
        card.tags.extend(role.into_iter().chain(retired).map(str::to_owned));
        card.aliases.extend(items(&data["aliases"]).map(|alias| text(alias).to_owned()));
        card.tags.dedup();
        for (key, value) in entries(&data).filter(|(key, _)| !["id", "aliases", DISPLAY_NAME].contains(&key.as_str())) {
            notes += &format!("\n- {key}：{}", Value::from(value.clone()));
        }
        ["json", "md"].into_iter().filter_map(path).for_each(|path| drop(folder.take(&path)));
        self.0.insert(slug.to_owned(), name.clone());
        Some(CardFile { card: Card { name, ..card }, notes: source::tidy(&notes) })
    }
}
