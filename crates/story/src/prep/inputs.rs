//! What prep is given, and putting the brief together from it.

use std::collections::BTreeSet;

use fumai_text::{ChapterNumber, ChapterRange, sentence};

use super::threads::{IndexedText, has_id};
use super::*;
use crate::cast::Cast;
use crate::documents::cards::Card;
use crate::documents::corrections::Correction;
use crate::documents::outline::{self, Plan};
use crate::replay::{EntityState, Thread};

const LOOKS_BACK: u32 = 5;
/// The plot position and the active characters come from this many chapters.
const RECENT: usize = 3;
const OUTLINE_REACH: u32 = 2;
const LONGEST_OUTLINE: usize = 1200;

/// The chapters before `chapter` that prep reads. The prologue counts where there is one.
pub fn looks_back_on(chapter: ChapterNumber) -> impl DoubleEndedIterator<Item = ChapterNumber> {
    (chapter.minus(LOOKS_BACK).0..chapter.0).map(ChapterNumber)
}

pub struct Inputs<'a> {
    pub chapter: ChapterNumber,
    pub budget: Budget,
    pub target_length: u32,
    pub cast: &'a Cast,
    /// What the prose has called people besides the names on their cards: each such name, and whose it is.
    pub nicknames: Vec<(String, String)>,
    pub plan: Option<Plan>,
    pub main_outline: String,
    /// The written chapters of [`looks_back_on`], oldest first.
    pub earlier: Vec<EarlierChapter>,
    /// With their status before the chapter.
    pub threads: Vec<Thread>,
    /// The written chapters that nobody has read, in order.
    pub unread: Vec<ChapterNumber>,
    pub corrections: Vec<Correction>,
    pub pinned: Vec<BriefPin>,
    pub notes: Vec<Note>,
    pub guides: Vec<BriefGuide>,
    pub draft: Option<DraftText<'a>>,
    pub flips: ForecastFlips,
    /// Missing files. Prep adds the plan and the chapters that are missing.
    pub missing: Vec<MissingInput>,
}

impl<'a> Inputs<'a> {
    /// The characters whose state [`Self::brief`] needs.
    pub fn on_stage(&self) -> Vec<&'a Card> {
        let plan = self.brief_plan().unwrap_or_default();
        characters::on_stage(self.cast, self.chapter, &whole(&plan), self.recent())
    }

    pub fn brief(self, states: &[EntityState]) -> Brief {
        let chapter = self.chapter;
        let plan = self.brief_plan();
        let plan_text = plan.as_ref().map(whole).unwrap_or_default();
        let story = plan.as_ref().map(BriefPlan::story).unwrap_or_default();
        let own_plan = plan.as_ref().filter(|plan| !plan.from_outline).map(|plan| plan.text.as_str());
        let unread = self.earlier.iter().rev().filter(|earlier| !earlier.recorded && !earlier.pending);
        let unread: Vec<_> = unread.map(|earlier| (earlier.number, self.cast.mentions(&earlier.prose))).collect();
        let expected = characters::expected(self.cast, chapter, &plan_text, self.recent());
        let row = |card: &Card| {
            let shown = unread.iter().find(|(_, mentions)| mentions.iter().any(|named| named.card.name == card.name));
            let state = states.iter().find(|state| state.name == card.name);
            let is_expected = expected.iter().any(|own| own.name == card.name);
            BriefCharacter { is_expected, ..characters::row(card, state, chapter, shown.map(|shown| shown.0)) }
        };
        let around = ChapterRange(chapter.minus(OUTLINE_REACH), chapter.plus(OUTLINE_REACH));
        let last_prose = self.earlier.last().map_or("", |last| &last.prose);
        let brief = Brief {
            chapter,
            budget: self.budget.total,
            characters: self.on_stage().into_iter().map(row).collect(),
            threads: self.pressing_threads(&plan_text),
            previous: previous::recall(self.cast, chapter, self.recent()),
            corrections: corrections::weigh(&self.corrections, chapter, |row| self.subject_of(row)),
            missing: self.all_missing(plan.as_ref()),
            outline: sentence::cut(&outline::passage(&self.main_outline, around), LONGEST_OUTLINE).to_owned(),
            related: related::select(&self.notes, chapter, self.cast, &story, last_prose),
            retention: forecast(chapter, own_plan, &self.flips),
            drop_offs: drop_offs(own_plan, self.draft, self.target_length),
            guides: self.guides,
            pinned: self.pinned,
            plan,
            ..Brief::default()
        };
        fit::fit(brief, self.budget)
    }

    fn recent(&self) -> &[EarlierChapter] {
        &self.earlier[self.earlier.len().saturating_sub(RECENT)..]
    }

    fn brief_plan(&self) -> Option<BriefPlan> {
        let own = self.plan.as_ref().filter(|plan| !plan.is_placeholder());
        let text =
            own.map_or_else(|| outline::passage(&self.main_outline, self.chapter.into()), |plan| plan.text.clone());
        let Plan { title, instruction, .. } = self.plan.clone().unwrap_or_else(|| Plan::empty(self.chapter.into()));
        let meant = self.meant_in(&plan_story(&title, &text, &instruction));
        let plan = BriefPlan { title, text, excerpt: None, instruction, from_outline: own.is_none(), meant };
        (!plan.text.is_empty()).then_some(plan)
    }

    /// A name of one character is in many words by chance, so it must be used more than once.
    fn meant_in(&self, story: &str) -> Vec<String> {
        let spellings = self.cast.cards().iter().flat_map(|card| {
            let short = card.aliases.iter().filter(|alias| alias.chars().count() == 1);
            short.map(|alias| (alias.as_str(), card.name.as_str()))
        });
        let nicknames = self.nicknames.iter().map(|(nickname, name)| (nickname.as_str(), name.as_str()));
        let is_used = |nickname: &str| story.matches(nickname).count() > usize::from(nickname.chars().count() < 2);
        let used = nicknames.chain(spellings).filter(|(nickname, _)| !nickname.is_empty() && is_used(nickname));
        used.map(|(_, name)| name.to_owned()).collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn pressing_threads(&self, plan: &str) -> Vec<BriefThread> {
        let mut threads = rank_threads(&self.threads, self.chapter, &self.unread);
        if self.chapter.0 <= 1 {
            threads.retain(|thread| thread.class == ThreadClass::ToPlant || thread.last_touched.is_some());
        }
        let unrecorded = self.earlier.iter().filter(|earlier| !earlier.recorded);
        let unrecorded: Vec<_> = unrecorded.map(|earlier| IndexedText::of(&earlier.prose, self.cast)).collect();
        let plan = IndexedText::of(plan, self.cast);
        let handover = self.earlier.last().map_or(&[][..], |last| &last.reading.carry_forward);
        for thread in &mut threads {
            thread.in_plan = plan.names(thread);
            thread.handed_on = handover.iter().any(|point| has_id(point, &thread.id));
            // A guess from the text is good enough here: it only decides whether a distant thread is cut.
            if matches!(thread.class, ThreadClass::Far | ThreadClass::Unscheduled) {
                thread.recently_touched |= unrecorded.iter().any(|prose| prose.names(thread));
            }
        }
        threads
    }

    fn subject_of(&self, row: &Correction) -> String {
        match row.subject.trim() {
            "" => self.cast.mentions(&row.description).first().map(|first| first.card.name.clone()).unwrap_or_default(),
            subject => self.cast.canonical(subject).to_owned(),
        }
    }

    fn all_missing(&self, plan: Option<&BriefPlan>) -> Vec<MissingInput> {
        let is_written = |number: &ChapterNumber| self.earlier.iter().any(|earlier| earlier.number == *number);
        let unwritten = looks_back_on(self.chapter).filter(|number| number.0 > 0 && !is_written(number));
        let in_need = || self.earlier.iter().filter(|earlier| !earlier.recorded && !earlier.published);
        let unrecorded = |pending| {
            let own = in_need().filter(|earlier| earlier.pending == pending);
            MissingInput::records(own.map(|earlier| earlier.number).collect(), pending)
        };
        let unplanned =
            plan.is_none_or(|plan| plan.from_outline).then(|| MissingInput::plan(self.chapter, plan.is_some()));
        let chapters = [unplanned, MissingInput::texts(unwritten.collect()), unrecorded(false), unrecorded(true)];
        chapters.into_iter().flatten().chain(self.missing.iter().cloned()).collect()
    }
}

fn whole(plan: &BriefPlan) -> String {
    [&plan.title, &plan.text, &plan.instruction, &plan.meant.join("、")].map(String::as_str).join("\n")
}
