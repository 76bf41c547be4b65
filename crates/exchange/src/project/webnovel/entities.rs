//! Who and what the tool's ids stand for. One person often has several.

use fumai_story::documents::cards::{Card, CardField, CardFile};
use fumai_story::documents::merge_text;
use fumai_story::replay::Scope;
use fumai_text::markup;

use super::words::{WORDS, is_slug};
use super::{Loose, ToolData};
use crate::prelude::*;

const LEAD: &str = "主角";
/// A description's first clause is taken as the person's 身份 if it is no longer than this.
const LONGEST_IDENTITY: usize = 16;
/// The settings may have a remark in place of a name, so the length is checked.
const NAME_LENGTH: std::ops::RangeInclusive<usize> = 2..=4;

#[derive(Default)]
pub struct Entities {
    /// By id, name and alias.
    known: HashMap<String, (Scope, String)>,
    pub lead: String,
    pub cards: BTreeMap<String, CardFile>,
    /// Descriptions of items, places and factions, by name.
    pub things: BTreeMap<String, String>,
    pub unnamed: BTreeSet<String>,
    /// The values that the tool holds now, by id.
    pub current: Vec<(String, Json)>,
}

impl Entities {
    pub fn read(store: &ToolData) -> Self {
        let mut entities = Self { lead: store.state.text("protagonist_state/name"), ..Self::default() };
        let mut aliases: HashMap<String, Vec<String>> = HashMap::new();
        let index = store.state.entries("alias_index");
        let indexed = index
            .flat_map(|(alias, owners)| owners.items("").into_iter().map(|owner| (owner.text("id"), alias.clone())));
        let listed = store.table("aliases").iter().map(|row| (row.text("entity_id"), row.text("alias")));
        listed.chain(indexed).for_each(|(id, alias)| aliases.entry(id).or_default().push(alias));
        if is_name(&entities.lead) {
            entities.add_person(&entities.lead.clone(), &[], "", true);
        }
        for (id, kind, entity) in listed_entities(store) {
            let own = [entity.text("canonical_name name payload/canonical_name payload/name")];
            let others = aliases.get(&id).into_iter().flatten().cloned().chain(entity.texts("aliases payload/aliases"));
            let names: Vec<_> = own.into_iter().chain(others).filter(|name| is_name(name)).collect();
            entities.add(id, &kind, entity, &names);
        }
        let planned = ["project_info/heroine_names", "project_info/co_protagonists"].map(|key| store.state.text(key));
        for name in planned.iter().flat_map(|names| markup::list(names)) {
            let name = markup::aside(&name).0.trim();
            let is_undecided = name.starts_with(['无', '待', '暂']);
            let is_short = NAME_LENGTH.contains(&name.chars().count());
            if is_name(name) && is_short && !is_undecided && entities.find(name).is_none() {
                entities.add_person(name, &[], "", false);
            }
        }
        // A mention is often a mere 他 or 老人, so it only ties an id to someone who is known already.
        let seen = store.commits.values().flat_map(|commit| commit.items("entities_appeared"));
        for row in store.table("appearances").iter().chain(seen) {
            if let Some(known) = row.texts("mentions").iter().find_map(|name| entities.known.get(name)).cloned() {
                entities.known.entry(row.text("entity_id id")).or_insert(known);
            }
        }
        entities.unnamed = entities.unnamed.iter().filter(|id| entities.find(id).is_none()).cloned().collect();
        entities
    }

    pub fn find(&self, id: &str) -> Option<(Scope, &str)> {
        let lead = || self.known.get(&self.lead).filter(|_| id.contains("protagonist") || id == LEAD);
        self.known.get(markup::aside(id).0.trim()).or_else(lead).map(|(scope, name)| (*scope, name.as_str()))
    }

    fn add(&mut self, id: String, kind: &str, entity: &Json, names: &[String]) {
        self.current.push((id.clone(), entity.at("current_json current").clone()));
        let Some((name, aliases)) = names.split_first() else {
            self.unnamed.insert(id);
            return;
        };
        let name = markup::aside(name).0.trim();
        let about = entity.text("desc description payload/desc payload/description");
        let stated = WORDS.scopes.of(kind).and_then(Scope::parse).unwrap_or(Scope::Items);
        let known = self.known.get(&id).or_else(|| self.known.get(name)).cloned();
        let (scope, name) = known.unwrap_or((stated, name.to_owned()));
        if scope != Scope::Characters {
            self.things.entry(name.clone()).or_insert(about);
        } else if stated == scope {
            self.add_person(&name, aliases, &about, entity.is_set("is_protagonist"));
        }
        for key in aliases.iter().chain([&id, &name]) {
            self.known.entry(key.clone()).or_insert((scope, name.clone()));
        }
    }

    fn add_person(&mut self, name: &str, aliases: &[String], about: &str, is_lead: bool) {
        self.known.insert(name.to_owned(), (Scope::Characters, name.to_owned()));
        let blank = || CardFile { card: Card::named(name), notes: String::new() };
        let CardFile { card, notes } = self.cards.entry(name.to_owned()).or_insert_with(blank);
        for alias in aliases.iter().filter(|alias| *alias != name) {
            card.aliases.extend((!card.aliases.contains(alias)).then(|| alias.clone()));
        }
        if is_lead && !card.is_lead() {
            card.tags.push(LEAD.to_owned());
            self.lead = if is_name(&self.lead) { self.lead.clone() } else { name.to_owned() };
        }
        let identity = about.split(['，', '。', '；', '—', '（', ',']).next().unwrap_or_default();
        if card.state.is_empty() && !identity.is_ascii() && identity.chars().count() <= LONGEST_IDENTITY {
            card.state.push(CardField { field: "身份".to_owned(), value: identity.to_owned() });
        }
        *notes = merge_text(notes, about);
    }
}

fn is_name(text: &str) -> bool {
    markup::aside(text).0.contains(char::is_alphabetic) && !is_slug(text) && text != LEAD
}

/// Each with its id and type: the database's, those that earlier versions kept in the state, and the commits'.
fn listed_entities<'a>(store: &'a ToolData) -> Vec<(String, String, &'a Json)> {
    let described = |key: &str, kind: &str, entity: &'a Json| {
        let or = |stated: String, other: &str| if stated.is_empty() { other.to_owned() } else { stated };
        (or(entity.text("entity_id id name"), key), or(entity.text("entity_type type"), kind), entity)
    };
    let mut all: Vec<_> = store.table("entities").iter().map(|row| described("", "", row)).collect();
    for (key, value) in store.state.entries("entities").chain(store.state.entries("entities_v3")) {
        if !value.at("canonical_name name").is_null() {
            all.push(described(key, "", value));
            continue;
        }
        let kind = key.trim_end_matches('s');
        all.extend(value.entries("").map(|(id, entity)| described(id, kind, entity)));
        all.extend(value.as_array().into_iter().flatten().map(|entity| described("", kind, entity)));
    }
    let deltas = store.commits.values().flat_map(|commit| commit.items("entity_deltas"));
    all.extend(deltas.map(|delta| described("", "", delta)));
    all.retain(|(id, ..)| !id.is_empty());
    all
}
