//! The prompt to read a chapter: check, consistency and summary in one call.

use std::cmp::Reverse;

use fumai_model::prompt::{self, Prompt, ReadMaterial, Titled};
use fumai_story::documents::cards::Card;
use fumai_story::prep::{self, BriefThread, IndexedText, ThreadClass};
use fumai_story::record::Pulse;
use fumai_story::replay::{Moment, Scope};
use fumai_story::{check, summary};
use fumai_text::sentence;

use super::{compact, compose, paragraphs, prompt_setting, related};
use crate::assist::draft_hints;
use crate::manuscript::Page;
use crate::prelude::*;
use crate::review::{brief_for, guess_reading, pulses_on_lines};

const MOST_PEOPLE: usize = 12;
const LONGEST_STATE: usize = 240;
const LONGEST_THREAD: usize = 50;
const LONGEST_HINTS: usize = 300;

pub(crate) fn reading_prompt(book: &Snapshot, chapter: ChapterNumber) -> Result<Prompt> {
    let page = Page::read(book, chapter)?;
    let brief = brief_for(book, chapter);
    let storylines = book.storylines();
    let guess = guess_reading(book, page.prose()).reading;
    let storyline_id = summary::storyline_id(&storylines, &guess.storyline_id).to_owned();
    let earlier = pulses_on_lines(book, chapter);
    let promise =
        check::promise_owed(&Pulse { chapter, storyline_id: storyline_id.clone(), ..Pulse::default() }, &earlier);

    let prose = IndexedText::of(page.prose());
    let mut threads = prep::rank_threads(&book.threads(Moment::before(chapter)), chapter);
    threads
        .sort_by_cached_key(|thread| (thread.class != ThreadClass::ToPlant && !prose.names(thread), thread.neglected));

    let mut memories = vec![Titled { title: String::new(), text: book.memory(&storyline_id, chapter) }];
    let mut lines = Vec::new();
    if storylines.len() > 1 {
        memories[0].title = format!("（{storyline_id}）");
        for line in storylines.iter() {
            let members = line.members.join("、");
            lines.push(format!("{} {}：{}", line.id, line.name, sentence::cut(&members, LONGEST_THREAD)));
            if line.id != storyline_id {
                memories.push(Titled { title: format!("（{}）", line.id), text: book.memory(&line.id, chapter) });
            }
        }
    }
    memories.retain(|memory| !memory.text.is_empty());

    let material = ReadMaterial {
        setting: prompt_setting(book, chapter),
        storylines: lines,
        cast: people_in(book, &page),
        world: related(&brief),
        threads: threads.iter().map(thread_line).collect(),
        memories,
        last_hook: brief.previous.map(|last| last.hook.map_or(last.ending, |hook| hook.quote)).unwrap_or_default(),
        promise: promise.map(|pulse| pulse.promise.clone()).unwrap_or_default(),
        hints: compact(&draft_hints(book, chapter, &page.prose_hash)?, LONGEST_HINTS),
        prose: paragraphs(page.prose()),
    };
    let allowance = prompt::reading_allowance(&material.prose);
    compose(book, material, allowance)
}

/// Those whom the chapter names, the most present first, as they were before it.
fn people_in(book: &Snapshot, page: &Page) -> Vec<Titled> {
    let cast = book.cast();
    let mut people: Vec<(&Card, usize)> = Vec::new();
    for mention in cast.mentions(page.prose()) {
        match people.iter_mut().find(|(card, _)| card.name == mention.card.name) {
            Some((_, count)) => *count += 1,
            None => people.push((mention.card, 1)),
        }
    }
    people.sort_by_key(|(_, count)| Reverse(*count));
    people.truncate(MOST_PEOPLE);
    let names: Vec<_> = people.iter().map(|(card, _)| card.name.as_str()).collect();
    let state = book.state_of(&names, Moment::before(page.chapter));
    let describe = |(card, _): (&Card, usize)| {
        let used =
            card.aliases.iter().filter(|alias| page.prose().contains(*alias)).map(|alias| format!("又称{alias}"));
        let fields = state.entity(Scope::Characters, &card.name).fields.into_iter().rev();
        let facts: Vec<_> = used.chain(fields.map(|held| format!("{} {}", held.field, held.value))).collect();
        Titled { title: card.name.clone(), text: compact(&facts.join("；"), LONGEST_STATE) }
    };
    people.into_iter().map(describe).collect()
}

/// With what the author meant this chapter to do to it.
fn thread_line(thread: &BriefThread) -> String {
    let task = match (thread.class, thread.remaining) {
        (ThreadClass::ToPlant, _) => "（还没埋，计划本章埋下）",
        (_, Some(0)) => "（计划本章回收）",
        _ => "",
    };
    format!("{} {}{task}", thread.id, compact(&thread.content, LONGEST_THREAD))
}
