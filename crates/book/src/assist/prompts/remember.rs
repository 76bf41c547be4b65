//! The prompt of moving in: a number of chapters to be read for the memory, and the digests that are due with them.

use fumai_model::prompt::{self, DigestWanted, RememberMaterial};
use fumai_story::memory::{self, Layer};
use fumai_story::recall::Query;

use super::people::people_in;
use super::read::{facts_touched, plan_to_come, threads_open};
use super::*;
use crate::bible::memory::story_parts;
use crate::manuscript::Page;
use crate::review::things_known;
use crate::storage::snapshot::Prefer;

/// In characters of prose.
const LONGEST_BATCH: u32 = 80_000;
const MOST_PEOPLE: usize = 30;
const MOST_FACTS: usize = 80;
const MOST_THINGS: usize = 60;
/// Digests of arcs that were read earlier: beside chapters, and in a prompt of their own.
const ARCS_BESIDE: usize = 3;
const ARCS_ALONE: usize = 20;
/// The summaries of so many chapters lead up to a batch.
const LEAD_IN: u32 = 3;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct MovingPrompt {
    #[serde(flatten)]
    pub prompt: Prompt,
    pub chapters: Vec<ChapterNumber>,
    pub digests: u32,
}

/// Of the `waiting` chapters, which are in order, about `size` from the first. None if nothing is left to do.
pub(crate) fn remember_prompt(book: &Snapshot, waiting: &[ChapterNumber], size: usize) -> Result<Option<MovingPrompt>> {
    let chapters = batch(book, waiting, size);
    let parts = story_parts(book);
    let due = due_among(book, &parts, &chapters, if chapters.is_empty() { ARCS_ALONE } else { ARCS_BESIDE });
    let Some(first) = chapters.first().copied().or(due.first().map(|&place| parts[place].chapters.first())) else {
        return Ok(None);
    };
    let mut texts = Vec::new();
    for &chapter in &chapters {
        let title = format!("第{chapter}章 {}", book.require_chapter(chapter.into())?.title);
        texts.push(Titled {
            title: prompt::fenced(title.trim_end()),
            text: paragraphs(Page::read(book, chapter)?.prose()),
        });
    }
    let prose: String = texts.iter().map(|chapter| chapter.text.as_str()).collect();
    let wanted = |part: &StoryPart| DigestWanted {
        layer: part.layer.name(),
        to: part.chapters.last(),
        title: part.title().zh,
        length: part.layer.length(),
    };
    let story = story_so_far(book, &parts, &due, &chapters);
    let own_tokens = prompt::tokens(&prose) + story.iter().map(|own| prompt::tokens(&own.text)).sum::<u32>();
    let all = book.facts();
    let facts: Vec<_> = all.iter().filter(|fact| fact.chapter < first).collect();
    let things = things_known(book, first, &facts, |name| prose.contains(name));
    let latest = book.last_written().filter(|last| chapters.contains(last));
    let material = RememberMaterial {
        setting: prompt_setting(book, first),
        digests: due.iter().map(|&place| wanted(&parts[place])).collect(),
        story,
        cast: people_in(book, first, &prose, MOST_PEOPLE),
        things: things.into_iter().take(MOST_THINGS).map(|thing| thing.name).collect(),
        facts: fact_lines(&facts_touched(book, first, &prose, MOST_FACTS)),
        threads: chapters.last().map(|&last| threads_open(book, ChapterRange(first, last), &prose)).unwrap_or_default(),
        chapters: texts,
        latest,
        next_plan: latest.map(|last| plan_to_come(book, last)).unwrap_or_default(),
    };
    let prompt = compose(book, material, own_tokens + prompt::REMEMBER_CONTEXT)?;
    Ok(Some(MovingPrompt { prompt, chapters, digests: due.len() as u32 }))
}

/// The places of the digests that can be written once the `coming` chapters are read.
pub(crate) fn due_among(
    book: &Snapshot,
    parts: &[StoryPart],
    coming: &[ChapterNumber],
    most_arcs: usize,
) -> Vec<usize> {
    let waiting = book.unremembered(ChapterRange::ALL);
    let is_waiting = |chapter| waiting.binary_search(&chapter).is_ok();
    memory::digests_due(parts, |chapter| coming.contains(&chapter), is_waiting, most_arcs)
}

/// A few that would be left over come along, to save a round trip.
fn batch(book: &Snapshot, waiting: &[ChapterNumber], size: usize) -> Vec<ChapterNumber> {
    let most = if waiting.len() <= size + size / 4 { waiting.len() } else { size };
    let mut length = 0;
    let fits = |(place, chapter): &(usize, &ChapterNumber)| {
        length += book.index().chapter((**chapter).into()).map_or(0, |entry| entry.length);
        *place == 0 || length <= LONGEST_BATCH
    };
    waiting.iter().take(most).enumerate().take_while(fits).map(|(_, chapter)| *chapter).collect()
}

/// What leads up to the `coming` chapters, and all that the `due` digests are made from, in the story's order.
fn story_so_far(book: &Snapshot, parts: &[StoryPart], due: &[usize], coming: &[ChapterNumber]) -> Vec<Titled> {
    let sources = due.iter().flat_map(|&place| &parts[place].made_from).filter(|source| !due.contains(source));
    let mut told: Vec<_> = sources.map(|&place| parts[place].clone()).collect();
    let arcs = due.iter().map(|&place| &parts[place]).filter(|part| part.layer == Layer::Arc);
    let mut summed: BTreeSet<_> = arcs.flat_map(|arc| arc.chapters.iter()).collect();
    if let Some(&first) = coming.first() {
        let behind = parts.iter().filter(|part| part.is_current() && part.chapters.last() < first).cloned();
        told.extend(memory::story_for(behind.collect(), &Query::new("", &book.cast())));
        summed.extend(ChapterRange(first.minus(LEAD_IN), first).iter());
    }
    let mut story: Vec<_> =
        told.iter().map(|part| ((part.chapters.last(), Some(part.layer)), titled_part(part))).collect();
    for entry in book.summaries(Prefer::Record) {
        let chapter = entry.chapter;
        if summed.contains(&chapter) && !coming.contains(&chapter) && !entry.summary().is_empty() {
            story.push((
                (chapter, None),
                Titled { title: format!("第{chapter}章"), text: prompt::fenced(entry.summary()) },
            ));
        }
    }
    story.sort_by_key(|(place, _)| *place);
    story.dedup_by_key(|(place, _)| *place);
    story.into_iter().map(|(_, titled)| titled).collect()
}
