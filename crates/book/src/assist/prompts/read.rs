//! The prompt to read a chapter: check, consistency and summary in one call.

use std::cmp::Reverse;

use fumai_model::prompt::{self, Prompt, ReadMaterial, Titled};
use fumai_story::documents::threads::Tier;
use fumai_story::memory::KnownFact;
use fumai_story::prep::{self, BriefThread, IndexedText, ThreadClass};
use fumai_story::recall::Query;
use fumai_story::record::Pulse;
use fumai_story::replay::{Moment, Thread};
use fumai_story::summary::Known;
use fumai_story::{check, summary};
use fumai_text::sentence;
use rayon::prelude::*;

use super::people::people_in;
use super::{compact, compose, fact_lines, paragraphs, prompt_setting, titled_section};
use crate::assist::draft_hints;
use crate::bible::memory::still_said;
use crate::manuscript::Page;
use crate::prelude::*;
use crate::review::{brief_for, guess_reading, plan_for, pulses_on_lines};

const MOST_PEOPLE: usize = 12;
const MOST_FACTS: usize = 24;
/// In characters: facts are sought for so much of the prose at a time.
const STRETCH: usize = 600;
const LONGEST_PLAN: usize = 300;
const LONGEST_NEXT_PLAN: usize = 400;
const LATEST_FOUND: usize = 10;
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

    let plan = brief.plan.as_ref().filter(|plan| !plan.from_outline).map(|plan| plan.story());
    let material = ReadMaterial {
        setting: prompt_setting(book, chapter),
        storylines: lines,
        cast: people_in(book, chapter, page.prose(), MOST_PEOPLE),
        facts: fact_lines(&facts_touched(book, chapter, page.prose(), MOST_FACTS)),
        plan: compact(&plan.unwrap_or_default(), LONGEST_PLAN),
        world: brief.related.iter().map(titled_section).collect(),
        threads: threads_open(book, chapter.into(), page.prose()),
        memories,
        last_hook: brief.previous.map(|last| last.hook.map_or(last.ending, |hook| hook.quote)).unwrap_or_default(),
        promise: promise.map(|pulse| pulse.promise.clone()).unwrap_or_default(),
        hints: compact(&draft_hints(book, chapter, &page.prose_hash)?, LONGEST_HINTS),
        prose: paragraphs(page.prose()),
        next_plan: plan_to_come(book, chapter),
    };
    let allowance = prompt::reading_allowance(&material.prose);
    compose(book, material, allowance)
}

/// A reader who knows what comes next can say what its writer needs: no search finds whom a plan calls 那个人.
pub(super) fn plan_to_come(book: &Snapshot, last: ChapterNumber) -> String {
    let next = last.plus(1);
    let is_unwritten = book.with_prose(next.into()).is_empty();
    let plan = plan_for(book, next).filter(|plan| is_unwritten && !plan.is_placeholder());
    let story = plan.map(|plan| prep::plan_story(&plan.title, &plan.text, &plan.instruction));
    compact(&story.unwrap_or_default(), LONGEST_NEXT_PLAN)
}

/// The facts from before `chapter` that `prose` is likeliest to say again or to change, the likeliest first.
pub(super) fn facts_touched(book: &Snapshot, chapter: ChapterNumber, prose: &str, most: usize) -> Vec<KnownFact> {
    let (all, cast) = (book.facts(), book.cast());
    let holding: Vec<_> = all.iter().filter(|fact| fact.holds_at(Moment::before(chapter))).collect();
    let (open, others): (Vec<_>, Vec<_>) = holding.into_iter().partition(|fact| !fact.aspect.is_of_its_subject());
    let starts: Vec<_> = prose.char_indices().step_by(STRETCH).map(|(at, _)| at).filter(|_| !all.is_empty()).collect();
    let best_in = |&start: &usize| {
        let query = Query::new(sentence::first_chars(&prose[start..], STRETCH), &cast);
        let [open, others] = [&open, &others].map(|facts| {
            let best = query.best_of(facts.iter().map(|fact| fact.text.as_str()), most, 0.4);
            best.into_iter().map(|place| facts[place]).enumerate()
        });
        // A promise or a secret can only be superseded by a reader who is told of it, so they take turns with the rest.
        open.map(|(rank, fact)| (rank * 2, fact)).chain(others).collect::<Vec<_>>()
    };
    let mut ranked: Vec<_> = starts.par_iter().flat_map_iter(best_in).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    let mut listed = HashSet::new();
    still_said(book, ranked.into_iter().map(|(_, fact)| fact).filter(|fact| listed.insert(&fact.text)).take(most))
}

/// The likeliest to be touched by `prose` first. One that a reading has found is listed before it has its row.
pub(super) fn threads_open(book: &Snapshot, chapters: ChapterRange, prose: &str) -> Vec<String> {
    let chapter = chapters.first();
    let (cast, rows, events) = (book.cast(), book.thread_rows(), book.thread_events());
    let indexed = IndexedText::of(prose, &cast);
    let mut all = book.threads(Moment::before(chapter));
    // Of several chapters, any may plant what the table has for one of them.
    let is_within = |thread: &&mut Thread| thread.planted_chapter.is_some_and(|planted| chapters.contains(planted));
    all.iter_mut().filter(is_within).for_each(|thread| thread.planted_chapter = Some(chapter));
    let mut threads = prep::rank_threads(&all, chapter, &[]);
    threads.sort_by_cached_key(|thread| {
        let is_likely = thread.class == ThreadClass::ToPlant || thread.tier == Tier::Main || indexed.names(thread);
        (!is_likely, thread.neglected, Reverse(thread.last_touched))
    });
    let known = Known { cast: &cast, threads: &rows };
    let mut listed = HashSet::new();
    let pending = events.iter().rev().filter(|event| event.pending && event.chapter < chapter);
    let found = pending.filter(|event| listed.insert(&event.thread) && event.status.is_open());
    let found = found.filter(|event| known.thread(&event.thread).is_none());
    let mut lines: Vec<_> =
        found.map(|event| format!("{} {}", event.thread, compact(&event.detail, LONGEST_THREAD))).collect();
    let older = lines.split_off(lines.len().min(LATEST_FOUND));
    let (likely, rest) = threads.split_at(threads.len().min(LATEST_FOUND));
    lines.extend(likely.iter().map(thread_line).chain(older).chain(rest.iter().map(thread_line)));
    lines
}

/// With what the author meant this chapter to do to it.
fn thread_line(thread: &BriefThread) -> String {
    let task = match (thread.class, thread.remaining) {
        (ThreadClass::ToPlant, _) => "（还没埋，计划在这里埋下）",
        (_, Some(0)) => "（计划在这里回收）",
        _ => "",
    };
    let news = thread.news.as_ref().map_or(String::new(), |news| format!("→{}", compact(&news.text, LONGEST_THREAD)));
    format!("{} {}{news}{task}", thread.id, compact(&thread.content, LONGEST_THREAD))
}
