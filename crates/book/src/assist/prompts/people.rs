//! People and things as a prompt tells of them.

use std::cmp::Reverse;

use fumai_model::prompt::{self, Titled};
use fumai_story::documents::{cards, secrets};
use fumai_story::memory::Entity;
use fumai_story::prep::{self, Brief, BriefCharacter};
use fumai_story::recall::Query;
use fumai_story::replay::{Moment, Scope, StateChange};

use super::compact;
use crate::prelude::*;
use crate::review::{RecalledSubject, Recollection};
use crate::storage::index::slot_in;

const LONGEST_PORTRAIT: usize = 260;
const LONGEST_STATE: usize = 240;
const MOST_ALIASES: usize = 4;

/// For a writer: those who are expected, as they stand and as their cards portray them.
pub(super) fn people_expected(book: &Snapshot, brief: &Brief, memory: &Recollection) -> Result<Vec<Titled>> {
    let cast = book.cast();
    let files = book.cards();
    let plan = Query::new(&brief.plan.as_ref().map(|plan| plan.story()).unwrap_or_default(), &cast);
    let describe = |person: &BriefCharacter| {
        let own = files.iter().find(|(_, card)| card.name == person.name);
        let file = own.map(|(path, _)| book.read(path)).transpose()?.flatten().unwrap_or_default();
        let notes = prep::without_foretelling(&secrets::veil(cards::notes(&file), &brief.plan_text()), brief.chapter);
        let entity = Entity::new(Scope::Characters, &person.name);
        let known =
            memory.subjects.iter().find(|own| own.entity == entity).map(RecalledSubject::text).unwrap_or_default();
        let told = [person.standing(), known].join("\n");
        let portrait = prep::portrait(&notes, &plan, &told, LONGEST_PORTRAIT);
        let aliases = own.into_iter().flat_map(|(_, card)| card.aliases.iter().take(MOST_ALIASES));
        let title = [&person.name].into_iter().chain(aliases).cloned().collect::<Vec<_>>().join("／");
        Ok(Titled { title, text: compact(&[told, portrait].join("\n"), usize::MAX) })
    };
    let mut people = brief.characters.iter().filter(|own| own.is_expected).map(describe).collect::<Result<Vec<_>>>()?;
    people.retain(|person| !person.text.is_empty() || person.title.contains('／'));
    Ok(people)
}

pub(super) fn things_expected(memory: &Recollection) -> Vec<Titled> {
    let things = memory.subjects.iter().filter(|own| own.entity.scope != Scope::Characters);
    things.map(|own| Titled { title: own.entity.name.clone(), text: prompt::fenced(&own.text()) }).collect()
}

/// For a reader: those whom `prose` names, the most present first, as they were before `chapter`. Someone whom an
/// earlier reading has found is among them, with a card or not.
pub(super) fn people_in(book: &Snapshot, chapter: ChapterNumber, prose: &str, most: usize) -> Vec<Titled> {
    let cast = book.cast();
    let mut counts = BTreeMap::<&str, usize>::new();
    cast.mentions(prose).iter().for_each(|mention| *counts.entry(&mention.card.name).or_default() += 1);
    let changed = book.index().stored::<StateChange>(..chapter).map(slot_in);
    let found: HashSet<_> =
        changed.filter(|[_, scope, _]| *scope == Scope::Characters.name()).map(|[name, ..]| name).collect();
    let cardless = found.into_iter().filter(|name| name.chars().count() > 1 && cast.resolve(name).is_none());
    counts.extend(cardless.map(|name| (name, prose.matches(name).count())).filter(|(_, count)| *count > 0));
    let mut names: Vec<_> = counts.keys().copied().collect();
    names.sort_by_key(|name| Reverse(counts[name]));
    names.truncate(most);
    let state = book.state_of(&names, Moment::before(chapter));
    let describe = |name: &str| {
        let aliases = cast.resolve(name).into_iter().flat_map(|card| &card.aliases);
        let used = aliases.filter(|alias| prose.contains(*alias)).map(|alias| format!("又称{alias}"));
        let fields = state.entity(Scope::Characters, name).fields.into_iter().rev();
        let values: Vec<_> = used.chain(fields.map(|held| format!("{} {}", held.field, held.value))).collect();
        Titled { title: name.to_owned(), text: compact(&values.join("；"), LONGEST_STATE) }
    };
    names.into_iter().map(describe).collect()
}
