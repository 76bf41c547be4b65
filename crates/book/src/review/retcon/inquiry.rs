//! Gathers what the records know of each case, then reads the book once for all of them.

use fumai_story::documents::threads::{ThreadRow, ThreadStatus};
use fumai_story::prose::sentence_about;
use fumai_story::record::Pulse;
use fumai_story::replay::{Moment, StateChange};
use fumai_story::retcon::{Change, Edition, LaterBeat, Retcon, Revision, Sightings, Watch};
use fumai_text::sentence;
use rayon::prelude::*;

use super::cases::{Case, Subject, cases_for};
use super::past::Past;
use crate::manuscript::Page;
use crate::prelude::*;
use crate::storage::index::ReadingEntry;

/// How much of the next chapter is shown as its opening, in characters.
const OPENING: usize = 60;

/// The cases, each with its changes, and where the book has their words.
#[derive(Default)]
pub(super) struct Inquiry {
    cases: Vec<(Case, Vec<Change>)>,
    sightings: Sightings,
    published: Option<ChapterNumber>,
    done: HashMap<ChapterNumber, Vec<String>>,
}

impl Inquiry {
    pub fn list(&self, chapter: ChapterNumber) -> Retcon {
        self.list_of(chapter, self.cases(chapter))
    }

    /// The chapter's cases that leave something to do which no earlier case does.
    pub fn open_cases(&self, chapter: ChapterNumber) -> impl Iterator<Item = &Case> {
        let mut listed = HashSet::new();
        let adds_work = move |case: &&(Case, Vec<Change>)| {
            let known = listed.len();
            let list = self.list_of(chapter, [*case].into_iter());
            listed.extend(list.items().filter(|item| !item.done).map(|item| (item.chapter, item.id.clone())));
            listed.len() > known
        };
        self.cases(chapter).filter(adds_work).map(|(case, _)| case)
    }

    fn cases(&self, chapter: ChapterNumber) -> impl Iterator<Item = &(Case, Vec<Change>)> {
        self.cases.iter().filter(move |(case, _)| case.chapter == chapter)
    }

    fn list_of<'a>(&self, chapter: ChapterNumber, cases: impl Iterator<Item = &'a (Case, Vec<Change>)>) -> Retcon {
        let changes = cases.flat_map(|(case, changes)| {
            changes.iter().map(|change| (change, case.was.gone.as_ref().map(|gone| gone.title.as_str())))
        });
        let done = self.done.get(&chapter).map_or(&[][..], Vec::as_slice);
        Retcon::of(chapter, changes, &self.sightings, self.published, done)
    }
}

pub(super) fn inquire_into(book: &Snapshot, chapters: &[ChapterNumber], past: &Past) -> Result<Inquiry> {
    let subjects: Vec<_> = chapters.iter().map(|&chapter| (chapter, book.record(chapter).ok().flatten())).collect();
    inquire_after(book, &subjects, past)
}

pub(super) fn inquire_after(book: &Snapshot, subjects: &[Subject], past: &Past) -> Result<Inquiry> {
    // The everyday case: the book's last chapter, on which nothing relies.
    let last = book.last_written();
    let is_last = |(chapter, _): &Subject| {
        Some(*chapter) >= last && book.annotations(*chapter).unwrap_or_default().retcon.is_empty()
    };
    if subjects.iter().all(is_last) {
        return Ok(Inquiry::default());
    }
    let entries = book.readable_chapters();
    inquire(book, cases_for(book, subjects, &entries, past)?, &entries)
}

pub(super) fn inquire(book: &Snapshot, cases: Vec<Case>, entries: &[ChapterEntry]) -> Result<Inquiry> {
    let cast = book.cast();
    let threads = book.thread_rows();
    let mut inquiry = Inquiry { published: book.config.published, ..Inquiry::default() };
    let mut state_changes: Option<Vec<StateChange>> = None;
    for case in cases {
        let Case { chapter, later, was, now } = &case;
        let was = &was.edition;
        if state_changes.is_none() && was.facts != now.facts {
            let all = book.state_changes(Moment::END).into_iter();
            state_changes = Some(all.map(|change| StateChange { slot: cast.slot(&change.slot), ..change }).collect());
        }
        let later_beats = beats_after(book, &case, &threads);
        let sequel = sequel_of(book, &case, entries)?;
        let revision = Revision {
            chapter: *chapter,
            later: *later,
            was,
            now,
            cast: &cast,
            state_changes: state_changes.as_deref().unwrap_or_default(),
            threads: &threads,
            later_beats: &later_beats,
            sequel: sequel.as_ref().map(|(chapter, opening)| (*chapter, opening.as_str())),
        };
        let changes = revision.changes();
        inquiry.done.insert(*chapter, book.annotations(*chapter).unwrap_or_default().retcon.done);
        inquiry.cases.push((case, changes));
    }
    let Some(watch) = Watch::new(inquiry.cases.iter().flat_map(|(_, changes)| changes), &cast) else {
        return Ok(inquiry);
    };
    let read = |entry: &ChapterEntry| {
        let file = book.text(&entry.path)?;
        let prose = if watch.finds_any(&file) { ChapterText::parse(&file).prose() } else { "" };
        Ok(watch.read(entry.key.number, prose))
    };
    let sightings = entries.par_iter().map(read).collect::<Result<Vec<_>>>()?.into_iter().collect();
    Ok(Inquiry { sightings, ..inquiry })
}

/// From the records and from the thread table, each with its sentence where one can be told.
fn beats_after(book: &Snapshot, case: &Case, rows: &[ThreadRow]) -> Vec<LaterBeat> {
    let in_doubt: Vec<_> = case.was.edition.threads_in_doubt(&case.now).collect();
    let events = if in_doubt.is_empty() { Default::default() } else { book.thread_events() };
    let mut beats = Vec::new();
    for row in rows.iter().filter(|row| in_doubt.contains(&row.id.as_str())) {
        let recorded = events.iter().filter(|event| event.thread == row.id).map(|event| (event.chapter, event.status));
        let advances = row.advanced_chapters.iter().map(|chapter| (*chapter, ThreadStatus::Advanced));
        let ending =
            row.ended_chapter.filter(|_| row.status == ThreadStatus::Resolved).map(|chapter| (chapter, row.status));
        let mut steps: Vec<_> =
            recorded.chain(advances).chain(ending).filter(|step| case.later.contains(step.0)).collect();
        steps.sort_unstable();
        steps.dedup();
        for (chapter, status) in steps {
            let Ok(page) = Page::read(book, chapter) else { continue };
            let edition = book.remembered(chapter, page.prose()).map(|reading| Edition::of(&reading, None));
            let cited = edition.into_iter().flat_map(|edition| edition.beats).find(|beat| beat.thread == row.id);
            let likeliest = || sentence_about(page.prose(), &row.content).unwrap_or_default().to_owned();
            let quote = cited.map(|beat| beat.quote).filter(|quote| !quote.is_empty()).unwrap_or_else(likeliest);
            beats.push(LaterBeat { chapter, thread: row.id.clone(), status, quote });
        }
    }
    beats
}

/// The chapter that had to answer the old promise: the next that does not cut away to another storyline.
fn sequel_of(book: &Snapshot, case: &Case, entries: &[ChapterEntry]) -> Result<Option<(ChapterNumber, String)>> {
    let Some(promise) = case.was.edition.promise.as_ref().filter(|it| case.now.promise.as_ref() != Some(it)) else {
        return Ok(None);
    };
    let is_elsewhere = |Pulse { cuts_away, storyline_id, .. }: &Pulse| {
        *cuts_away
            || ![storyline_id, &promise.storyline_id].contains(&&String::new()) && *storyline_id != promise.storyline_id
    };
    let soon = book.index().rows::<ReadingEntry>(case.later.first()..=case.later.first().plus(60));
    let elsewhere: Vec<_> = soon.filter(|own| is_elsewhere(&own.pulse)).map(|own| own.pulse.chapter).collect();
    let is_sequel =
        |entry: &&ChapterEntry| case.later.contains(entry.key.number) && !elsewhere.contains(&entry.key.number);
    let Some(entry) = entries.iter().find(is_sequel).filter(|entry| entry.length > 0) else { return Ok(None) };
    Ok(Some((entry.key.number, sentence::cut(Page::read(book, entry.key.number)?.prose(), OPENING).to_owned())))
}
