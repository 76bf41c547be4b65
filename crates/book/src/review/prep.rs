//! Prep (备料): gathers what was true before a chapter, and hands it to the rules.

use fumai_story::documents::outline::Plan;
use fumai_story::documents::secrets;
use fumai_story::memory::KnownFact;
use fumai_story::prep::{
    self, Brief, BriefGuide, DraftText, EarlierChapter, Forecast, ForecastFactor, Inputs, MissingInput, MissingKind,
    Note, forecast,
};
use fumai_story::reading::{Aspect, Reader, Reading};
use fumai_story::replay::{Moment, Scope};
use fumai_text::{line, section};

use super::in_review::guess_reading;
use super::recollection::Recollection;
use super::repayment::debts_due;
use crate::bible::memory::pinned_values;
use crate::manuscript::Recalled;
use crate::prelude::*;
use crate::review::DebtDue;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Prep {
    #[serde(flatten)]
    pub brief: Brief,
    /// The debts open as the chapter begins, earliest due first. One that is `at_cap` has just reached it: it is listed
    /// this once, to offer writing it off.
    pub debts_due: Vec<DebtDue>,
    pub memory: Recollection,
}

impl Book {
    pub fn prep(&self, chapter: ChapterNumber) -> Result<Prep> {
        let book = self.snapshot()?;
        let brief = brief_for(&book, chapter);
        Ok(Prep {
            memory: Recollection::of(&book, &brief, str::to_owned),
            brief,
            debts_due: debts_due(&book, chapter)?,
        })
    }

    /// Both at once, since the second reads the whole book.
    pub fn prep_and_recall(&self, chapter: ChapterNumber) -> Result<(Prep, Vec<Recalled>)> {
        self.snapshot()?;
        let (prep, recalled) = rayon::join(|| self.prep(chapter), || self.plan_recall(chapter));
        Ok((prep?, recalled?))
    }

    /// As prep gives it, at the cost of one plan. None unless the chapter has a plan of its own.
    pub fn plan_forecast(&self, chapter: ChapterNumber) -> Result<Option<Forecast>> {
        let plan = self.plan(chapter.into())?;
        let flips = forecast_flips(&self.snapshot()?, chapter);
        Ok((!plan.is_placeholder()).then(|| forecast(chapter, Some(&plan.text), &flips)))
    }

    /// Says whether a factor of the retention forecast applies to the chapter. Agreeing with what the plan suggests
    /// hands the factor back to the plan.
    pub fn flip_forecast_factor(&self, chapter: ChapterNumber, factor: ForecastFactor, applies: bool) -> Result<()> {
        let mut tx = self.transaction()?;
        tx.annotate(chapter, |annotations| {
            for undecided in [Some(factor), factor.opposite().filter(|_| applies)].into_iter().flatten() {
                annotations.forecast.remove(undecided.name());
            }
        })?;
        let suggested = brief_for(&tx, chapter).retention.factors;
        if !suggested.iter().any(|reading| reading.factor == factor && reading.applies == applies) {
            tx.annotate(chapter, |annotations| annotations.forecast.insert(factor.name().to_owned(), applies))?;
        }
        let label = phrase!("调整第{chapter}章的追读预测", "Adjust the forecast for chapter {chapter}");
        tx.commit(CauseKind::Edit, label)
    }
}

pub(crate) fn brief_for(book: &Snapshot, chapter: ChapterNumber) -> Brief {
    brief_through(book, chapter, |_| ())
}

/// For a writing model: without what is marked 读者未知, unless the plan names it.
pub(crate) fn veiled_brief(book: &Snapshot, chapter: ChapterNumber) -> Brief {
    let mut plan = String::new();
    let veil = |inputs: &mut Inputs| {
        plan = inputs.plan.iter().flat_map(|plan| [plan.text.as_str(), &plan.instruction]).collect();
        inputs.main_outline = secrets::veil(&inputs.main_outline, &plan);
        inputs.pinned.retain(|pin| !secrets::veil(&format!("{}：{}", pin.slot.field, pin.value), &plan).is_empty());
        inputs.pinned.iter_mut().for_each(|pin| pin.value = secrets::veil(&pin.value, &plan));
        inputs.notes.retain(|note| !note.path.contains(secrets::MARK));
        inputs
            .notes
            .iter_mut()
            .for_each(|note| note.text = prep::without_foretelling(&secrets::veil(&note.text, &plan), chapter));
        inputs.threads.retain(|thread| plan.contains(&thread.id) || !secrets::veil(&thread.content, &plan).is_empty());
        inputs.threads.iter_mut().for_each(|thread| _ = thread.news.take_if(|news| news.text.contains(secrets::MARK)));
    };
    let mut brief = brief_through(book, chapter, veil);
    for person in &mut brief.characters {
        for fact in [&mut person.identity, &mut person.place, &mut person.condition, &mut person.feeling] {
            *fact = secrets::veil(fact, &plan);
        }
        person.latest_change.take_if(|change| secrets::veil(&change.text, &plan).is_empty());
    }
    brief
}

fn brief_through(book: &Snapshot, chapter: ChapterNumber, filter: impl FnOnce(&mut Inputs) + Send) -> Brief {
    let moment = Moment::before(chapter);
    let cast = book.cast();
    let mut missing = Vec::new();
    let earlier = earlier_chapters(book, chapter, &mut missing);
    let own = book.chapter(chapter.into()).and_then(|entry| read_for_prep(book, &entry.path, &mut missing));
    let own = own.as_deref().map(ChapterText::parse);
    let finished = matches!(book.record(chapter), Ok(Some(_)));
    let flips = forecast_flips(book, chapter);
    let mut inputs = Inputs {
        chapter,
        budget: book.config.budget,
        target_length: book.config.targets.chapter_length,
        cast: &cast,
        nicknames: nicknames(book, moment),
        plan: plan_for(book, chapter),
        main_outline: expected_document(book, layout::MAIN_OUTLINE, MissingKind::MainOutline, &mut missing)
            .unwrap_or_default(),
        earlier,
        threads: book.threads(moment),
        unread: book.unread(ChapterRange(ChapterNumber::PROLOGUE, chapter)),
        corrections: book.corrections(ChapterRange(chapter.minus(prep::CORRECTION_WINDOW), chapter)),
        pinned: pinned_values(book, moment),
        notes: read_notes(book, &mut missing),
        guides: if chapter.0 <= 1 { read_guides(book, &mut missing) } else { Vec::new() },
        draft: own.as_ref().map(|text| DraftText {
            body: text.body(),
            prose: text.prose(),
            prose_start: text.prose_start(),
            finished,
        }),
        flips,
        missing: missing.into_iter().chain(missing_tables(book, chapter)).collect(),
    };
    filter(&mut inputs);
    let names: Vec<_> = inputs.on_stage().into_iter().map(|card| card.name.as_str()).collect();
    let state = book.state_of(&names, moment);
    let states: Vec<_> = names.iter().map(|name| state.entity(Scope::Characters, name)).collect();
    inputs.brief(&states)
}

fn nicknames(book: &Snapshot, moment: Moment) -> Vec<(String, String)> {
    let is_of_a_person = |fact: &&KnownFact| fact.aspect == Aspect::Same && fact.about.scope == Scope::Characters;
    let facts = book.facts();
    let holding = facts.iter().filter(is_of_a_person).filter(|fact| fact.holds_at(moment));
    holding.map(|fact| (fact.text.trim().to_owned(), fact.about.name.clone())).collect()
}

/// Its own, or else that of the narrowest range that holds it.
pub(crate) fn plan_for(book: &Snapshot, chapter: ChapterNumber) -> Option<Plan> {
    book.plans(chapter.into()).into_iter().min_by_key(|plan| (plan.is_placeholder(), plan.chapters.width()))
}

pub(crate) fn forecast_flips(book: &Snapshot, chapter: ChapterNumber) -> prep::ForecastFlips {
    let flips = book.annotations(chapter).unwrap_or_default().forecast;
    flips.iter().filter_map(|(name, applies)| Some((ForecastFactor::parse(name)?, *applies))).collect()
}

fn earlier_chapters(book: &Snapshot, chapter: ChapterNumber, missing: &mut Vec<MissingInput>) -> Vec<EarlierChapter> {
    let mut earlier = Vec::new();
    for number in prep::looks_back_on(chapter).rev() {
        let Some(entry) = book.chapter(number.into()).filter(|entry| entry.length > 0 || !entry.is_readable()) else {
            continue;
        };
        let Some(text) = read_for_prep(book, &entry.path, missing) else { continue };
        let prose = ChapterText::parse(&text).prose().to_owned();
        let recorded = book.records(number..=number).next().is_some();
        let stored = book.remembered(number, &prose);
        let pending = !recorded && stored.is_some();
        let mut reading = stored.unwrap_or_else(|| Reading::by(Reader::BuiltIn));
        // Only the last chapter's hook is worth a guess. Another tool may have kept no word of it.
        if earlier.is_empty() && !reading.is_reviewed() && reading.hook.is_none() {
            reading.hook = guess_reading(book, &prose).reading.hook;
            reading = reading.settled(&prose, &book.annotations(number).unwrap_or_default());
        }
        let title = entry.title;
        let published = Some(number) <= book.config.published;
        earlier.insert(0, EarlierChapter { number, title, prose, reading, recorded, published, pending });
    }
    earlier
}

pub(super) fn read_notes(book: &Snapshot, missing: &mut Vec<MissingInput>) -> Vec<Note> {
    let world = expected_document(book, layout::WORLD, MissingKind::World, missing);
    let mut notes = Vec::from_iter(world.map(|text| Note { path: layout::WORLD.into(), text, is_timeline: false }));

    let others = book.files_in(layout::NOTES).into_iter().filter(layout::is_text);
    let others = others.filter(|path| !path.file_name().starts_with(layout::UNCHOSEN));
    for path in [layout::fixed(layout::TIMELINE)].into_iter().chain(others) {
        let note = |text| Note { path: path.to_string(), text, is_timeline: path.as_str() == layout::TIMELINE };
        notes.extend(read_for_prep(book, &path, missing).map(note));
    }
    notes
}

fn read_guides(book: &Snapshot, missing: &mut Vec<MissingInput>) -> Vec<BriefGuide> {
    let files = [(layout::AUTHOR, MissingKind::AuthorProfile), (layout::STYLE, MissingKind::StyleGuide)];
    let guide = |(path, kind)| {
        let text = expected_document(book, path, kind, missing)?;
        Some(BriefGuide { label: MissingKind::label(kind), text, excerpt: None })
    };
    files.into_iter().filter_map(guide).collect()
}

fn missing_tables(book: &Snapshot, chapter: ChapterNumber) -> Vec<MissingInput> {
    let mut kinds = Vec::from_iter(book.cast().cards().is_empty().then_some(MissingKind::Characters));
    for (path, kind) in [(layout::THREADS, MissingKind::Threads), (layout::CORRECTIONS, MissingKind::Corrections)] {
        if chapter.0 > 1 && matches!(book.store().stamp(&layout::fixed(path)), Ok(None)) {
            kinds.push(kind);
        }
    }
    kinds.into_iter().map(MissingInput::file).collect()
}

/// A document that is named as missing when it is absent or holds no more than its title.
fn expected_document(
    book: &Snapshot,
    path: &'static str,
    kind: MissingKind,
    missing: &mut Vec<MissingInput>,
) -> Option<String> {
    let known = missing.len();
    let has_content = |text: &String| {
        let mut lines = text.lines().filter(|line| !line.trim().is_empty());
        lines.next().is_some_and(|first| section::marked_heading(first).is_none() || lines.next().is_some())
    };
    let text = read_for_prep(book, &layout::fixed(path), missing).filter(has_content);
    if text.is_none() && missing.len() == known {
        missing.push(MissingInput::file(kind));
    }
    text
}

/// With the editor's line ends. A file that cannot be read is named, and prep goes on without it.
fn read_for_prep(book: &Snapshot, path: &BookPath, missing: &mut Vec<MissingInput>) -> Option<String> {
    let text = book.read(path).inspect_err(|_| missing.push(MissingInput::unreadable(path.as_str())));
    Some(line::with_line_ends(&text.ok()??, "\n").to_string())
}
