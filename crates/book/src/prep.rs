//! Prep (备料): gathers what was true before a chapter, and hands it to the rules.

use fumai_story::documents::secrets;
use fumai_story::prep::{
    self, Brief, BriefGuide, Draft, EarlierChapter, ForecastFactor, Inputs, MissingInput, MissingKind, Note,
};
use fumai_story::reading::{Reader, Reading};
use fumai_story::replay::{Moment, Scope};
use fumai_text::chapter::ChapterText;
use fumai_text::{ChapterNumber, ChapterRange, Result, line, phrase, section};
use serde::Serialize;
use specta::Type;

use crate::desk::Desk;
use crate::layout;
use crate::store::{BookPath, Cause, CauseKind};
use crate::{Book, DebtDue};

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Prep {
    #[serde(flatten)]
    pub brief: Brief,
    /// The debts open as the chapter begins, earliest due first. One that is `at_cap` has just reached it: it is listed
    /// this once, to offer writing it off.
    pub debts_due: Vec<DebtDue>,
}

impl Book {
    pub async fn prep(&self, chapter: ChapterNumber) -> Result<Prep> {
        let mut desk = self.look().await?;
        Ok(Prep { brief: desk.brief(chapter).await?, debts_due: desk.debts_due(chapter).await? })
    }

    /// Says whether a factor of the retention forecast applies to the chapter. Agreeing with what the plan suggests
    /// hands the factor back to the plan.
    pub async fn flip_forecast_factor(
        &self,
        chapter: ChapterNumber,
        factor: ForecastFactor,
        applies: bool,
    ) -> Result<()> {
        let mut desk = self.edit().await?;
        desk.annotate(chapter, |annotations| {
            for undecided in [Some(factor), factor.opposite().filter(|_| applies)].into_iter().flatten() {
                annotations.forecast.remove(undecided.name());
            }
        })?;
        let suggested = desk.brief(chapter).await?.retention.factors;
        if !suggested.iter().any(|reading| reading.factor == factor && reading.applies == applies) {
            desk.annotate(chapter, |annotations| annotations.forecast.insert(factor.name().to_owned(), applies))?;
        }
        let label = phrase!("调整第{chapter}章的追读预测", "Adjust the forecast for chapter {chapter}");
        desk.commit(Cause::new(CauseKind::Edit, label)).await
    }
}

impl Desk {
    pub async fn brief(&mut self, chapter: ChapterNumber) -> Result<Brief> {
        self.brief_through(chapter, |_| ()).await
    }

    /// For a writing model: without what is marked 读者未知, unless the plan names it.
    pub async fn veiled_brief(&mut self, chapter: ChapterNumber) -> Result<Brief> {
        let mut plan = String::new();
        let veil = |inputs: &mut Inputs| {
            plan = inputs.plan.iter().flat_map(|plan| [plan.text.as_str(), &plan.instruction]).collect();
            inputs.main_outline = secrets::veil(&inputs.main_outline, &plan);
            inputs.pinned.retain(|pin| !secrets::veil(&format!("{}：{}", pin.slot.field, pin.value), &plan).is_empty());
            inputs.pinned.iter_mut().for_each(|pin| pin.value = secrets::veil(&pin.value, &plan));
            inputs.notes.retain(|note| !note.path.contains(secrets::MARK));
            inputs.notes.iter_mut().for_each(|note| note.text = secrets::veil(&note.text, &plan));
            inputs
                .threads
                .retain(|thread| plan.contains(&thread.id) || !secrets::veil(&thread.content, &plan).is_empty());
        };
        let mut brief = self.brief_through(chapter, veil).await?;
        for person in &mut brief.characters {
            for fact in [&mut person.identity, &mut person.place, &mut person.condition, &mut person.feeling] {
                *fact = secrets::veil(fact, &plan);
            }
            person.latest_change.take_if(|change| secrets::veil(&change.text, &plan).is_empty());
        }
        Ok(brief)
    }

    async fn brief_through(
        &mut self,
        chapter: ChapterNumber,
        filter: impl FnOnce(&mut Inputs) + Send,
    ) -> Result<Brief> {
        let (moment, cast) = (Moment::before(chapter), self.cast().await?);
        let mut missing = Vec::new();
        let earlier = self.earlier_chapters(chapter, &mut missing).await?;
        let own = self.chapter(chapter.into()).await?.and_then(|entry| self.read_for_prep(&entry.path, &mut missing));
        let own = own.as_deref().map(ChapterText::parse);
        let finished = matches!(self.record(chapter), Ok(Some(_)));
        let flips = self.forecast_flips(chapter);
        let plans = self.plans(chapter.into()).await?.into_iter();
        let mut inputs = Inputs {
            chapter,
            budget: self.config.budget,
            target_length: self.config.targets.chapter_length,
            cast: &cast,
            plan: plans.min_by_key(|plan| (plan.is_placeholder(), plan.chapters.width())),
            main_outline: self
                .expected(layout::MAIN_OUTLINE, MissingKind::MainOutline, &mut missing)
                .unwrap_or_default(),
            earlier,
            threads: self.threads(moment).await?,
            corrections: self.corrections(ChapterRange(chapter.minus(prep::CORRECTION_WINDOW), chapter)).await?,
            pinned: self.pinned(moment).await?,
            notes: self.notes(&mut missing).await?,
            guides: if chapter.0 <= 1 { self.guides(&mut missing) } else { Vec::new() },
            draft: own.as_ref().map(|text| Draft {
                body: text.body(),
                prose: text.prose(),
                prose_start: text.prose_start(),
                finished,
            }),
            flips,
            missing: missing.into_iter().chain(self.missing_tables(chapter).await?).collect(),
        };
        filter(&mut inputs);
        let names: Vec<_> = inputs.on_stage().into_iter().map(|card| card.name.as_str()).collect();
        let state = self.state_of(&names, moment).await?;
        let states: Vec<_> = names.iter().map(|name| state.entity(Scope::Characters, name)).collect();
        Ok(inputs.brief(&states))
    }

    pub fn forecast_flips(&mut self, chapter: ChapterNumber) -> prep::ForecastFlips {
        let flips = self.annotations(chapter).unwrap_or_default().forecast;
        flips.iter().filter_map(|(name, applies)| Some((ForecastFactor::parse(name)?, *applies))).collect()
    }

    async fn earlier_chapters(
        &mut self,
        chapter: ChapterNumber,
        missing: &mut Vec<MissingInput>,
    ) -> Result<Vec<EarlierChapter>> {
        let mut earlier = Vec::new();
        for number in prep::looks_back_on(chapter).rev() {
            let Some(entry) =
                self.chapter(number.into()).await?.filter(|entry| entry.length > 0 || entry.prose_hash.is_empty())
            else {
                continue;
            };
            let Some(text) = self.read_for_prep(&entry.path, missing) else { continue };
            let prose = ChapterText::parse(&text).prose().to_owned();
            let record = self.record(number).ok().flatten();
            let recorded = record.is_some();
            let stored = record.map(|record| record.reading).or_else(|| self.remembered(number, &prose));
            let pending = !recorded && stored.is_some();
            let reading = match stored {
                // Another tool may have kept no word of the ending.
                Some(mut reading) if earlier.is_empty() && reading.by == Reader::Imported => {
                    let guess = self.first_guess(number, &prose).await?;
                    reading.hook = reading.hook.or(guess.hook);
                    if reading.carry_forward.is_empty() {
                        reading.carry_forward = guess.carry_forward;
                    }
                    reading
                }
                Some(reading) => reading,
                // Only the last chapter's hook and carry-forward points are worth a guess.
                None if earlier.is_empty() => self.first_guess(number, &prose).await?,
                None => Reading::by(Reader::BuiltIn),
            };
            let (title, published) = (entry.title, Some(number) <= self.config.published);
            earlier.insert(0, EarlierChapter { number, title, prose, reading, recorded, published, pending });
        }
        Ok(earlier)
    }

    async fn first_guess(&mut self, chapter: ChapterNumber, prose: &str) -> Result<Reading> {
        let guess = self.guess_at(chapter, prose).await?;
        Ok(guess.reading.settled(prose, &self.annotations(chapter).unwrap_or_default()))
    }

    async fn notes(&mut self, missing: &mut Vec<MissingInput>) -> Result<Vec<Note>> {
        let world = self.expected(layout::WORLD, MissingKind::World, missing);
        let mut notes = Vec::from_iter(world.map(|text| Note { path: layout::WORLD.into(), text, is_timeline: false }));
        let is_text =
            |path: &BookPath| [".md", ".txt"].iter().any(|ending| path.as_str().to_lowercase().ends_with(ending));
        let others = self.files_in(layout::NOTES).await?.into_iter().filter(is_text);
        for path in [layout::fixed(layout::TIMELINE)].into_iter().chain(others) {
            let note = |text| Note { path: path.to_string(), text, is_timeline: path.as_str() == layout::TIMELINE };
            notes.extend(self.read_for_prep(&path, missing).map(note));
        }
        Ok(notes)
    }

    fn guides(&mut self, missing: &mut Vec<MissingInput>) -> Vec<BriefGuide> {
        let files = [(layout::AUTHOR, MissingKind::AuthorProfile), (layout::STYLE, MissingKind::StyleGuide)];
        let guide = |(path, kind)| {
            let text = self.expected(path, kind, missing)?;
            Some(BriefGuide { label: MissingKind::label(kind), text, excerpt: None })
        };
        files.into_iter().filter_map(guide).collect()
    }

    async fn missing_tables(&mut self, chapter: ChapterNumber) -> Result<Vec<MissingInput>> {
        let mut kinds = Vec::from_iter(self.cast().await?.cards().is_empty().then_some(MissingKind::Characters));
        for (path, kind) in [(layout::THREADS, MissingKind::Threads), (layout::CORRECTIONS, MissingKind::Corrections)] {
            if chapter.0 > 1 && matches!(self.store().stamp(&layout::fixed(path)), Ok(None)) {
                kinds.push(kind);
            }
        }
        Ok(kinds.into_iter().map(MissingInput::file).collect())
    }

    /// A document that is named as missing when it is absent or holds no more than its title.
    fn expected(&mut self, path: &'static str, kind: MissingKind, missing: &mut Vec<MissingInput>) -> Option<String> {
        let known = missing.len();
        let has_content = |text: &String| {
            let mut lines = text.lines().filter(|line| !line.trim().is_empty());
            lines.next().is_some_and(|first| section::marked_heading(first).is_none() || lines.next().is_some())
        };
        let text = self.read_for_prep(&layout::fixed(path), missing).filter(has_content);
        if text.is_none() && missing.len() == known {
            missing.push(MissingInput::file(kind));
        }
        text
    }

    /// With the editor's line ends. A file that cannot be read is named, and prep goes on without it.
    fn read_for_prep(&mut self, path: &BookPath, missing: &mut Vec<MissingInput>) -> Option<String> {
        let text = self.read(path).inspect_err(|_| missing.push(MissingInput::unreadable(path.as_str())));
        Some(line::with_line_ends(&text.ok()??, "\n").to_string())
    }
}
