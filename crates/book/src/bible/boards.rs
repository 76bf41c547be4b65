//! The plans, the threads and the cast, as they stand for the chapter being written.

use fumai_story::documents::cards::Card;
use fumai_story::documents::outline::Plan;
use fumai_story::documents::threads::{ThreadRow, ThreadStatus};
use fumai_story::prep::{BriefThread, ThreadClass, rank_threads};
use fumai_story::replay::{FieldState, Moment, Scope, Thread};

use crate::manuscript::chapters::Stage;
use crate::prelude::*;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct PlanBoard {
    /// In reading order, each range before its chapters.
    pub slots: Vec<PlanSlot>,
    /// The chapter being written.
    pub current: ChapterNumber,
    /// The first chapter after all that is planned or written. It has an empty slot.
    pub next: ChapterNumber,
    pub plans: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct PlanSlot {
    /// Empty where nothing is planned.
    pub plan: Plan,
    /// None for a range, and for a chapter that is neither planned nor written.
    pub stage: Option<Stage>,
    pub chapter_title: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum ThreadGroup {
    Pressing,
    Open,
    Planned,
    Ended,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct ThreadLine {
    /// What the table says, and so what can be edited.
    pub row: ThreadRow,
    /// What replay makes of it.
    pub thread: Thread,
    pub group: ThreadGroup,
    pub class: Option<ThreadClass>,
    pub class_label: Option<Phrase>,
    /// Chapters to the end of its target; negative once that has passed.
    pub remaining: Option<i32>,
    pub neglected: bool,
    /// Long overdue and untouched since.
    pub expired: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct CastMember {
    pub path: String,
    pub name: String,
    pub aliases: Vec<String>,
    pub lead: bool,
    /// False once switched off, or past their last chapter.
    pub takes_part: bool,
    /// The one whom the author has merged them into.
    pub same_as: Option<String>,
}

/// The last written chapter or, once that is finalized, the one after it.
pub(super) fn being_written(book: &Snapshot) -> ChapterNumber {
    let after_finalized = book.last_finalized().unwrap_or_default().plus(1);
    after_finalized.max(book.last_written().unwrap_or_default())
}

impl Book {
    /// A slot for every plan, and for every chapter up to the next but those that only a range speaks of.
    pub fn plan_board(&self) -> Result<PlanBoard> {
        let rows: BTreeMap<_, _> = self.chapters()?.into_iter().filter_map(|row| Some((row.number?, row))).collect();
        let book = self.snapshot()?;
        let mut plans: BTreeMap<_, _> =
            book.plans(ChapterRange::ALL).into_iter().map(|plan| (plan.chapters, plan)).collect();
        let stated = plans.len() as u32;
        let next = rows.keys().next_back().copied().unwrap_or_default().plus(1);
        let first = rows.iter().find(|(_, row)| row.path.is_some()).map_or(ChapterNumber(1), |(number, _)| *number);
        for number in ChapterRange(first, next).iter() {
            if rows.get(&number).is_none_or(|row| row.path.is_some()) {
                let own = ChapterRange(number, number);
                plans.entry(own).or_insert_with(|| Plan::empty(own));
            }
        }
        let slot = |plan: Plan| {
            let row = rows.get(&plan.chapters.first()).filter(|_| plan.chapters.first() == plan.chapters.last());
            let chapter_title = row.filter(|row| row.path.is_some()).map(|row| row.title.clone()).unwrap_or_default();
            PlanSlot { plan, stage: row.map(|row| row.stage), chapter_title }
        };
        let mut slots: Vec<_> = plans.into_values().map(slot).collect();
        slots.sort_by_key(|slot| (slot.plan.chapters.first(), std::cmp::Reverse(slot.plan.chapters.last())));
        Ok(PlanBoard { slots, current: being_written(&book), next, plans: stated })
    }

    /// Every thread: the overdue, then the neglected, then the rest by how soon they are due.
    pub fn thread_board(&self) -> Result<Vec<ThreadLine>> {
        let book = self.snapshot()?;
        let rows = book.thread_rows();
        let threads = book.threads(Moment::END);
        let ranked = rank_threads(&threads, being_written(&book), &book.unread(ChapterRange::ALL));
        let ranks: HashMap<_, _> = ranked.iter().enumerate().map(|(rank, brief)| (brief.id.as_str(), rank)).collect();
        let line = |(row, thread): (&ThreadRow, Thread)| {
            let brief = ranks.get(row.id.as_str()).map(|rank| &ranked[*rank]);
            let class = brief.map(|brief| brief.class);
            let group = match class {
                Some(ThreadClass::Overdue | ThreadClass::Near | ThreadClass::ToPlant) => ThreadGroup::Pressing,
                Some(ThreadClass::Far | ThreadClass::Unscheduled) => ThreadGroup::Open,
                None if thread.status == ThreadStatus::Planned => ThreadGroup::Planned,
                None => ThreadGroup::Ended,
            };
            ThreadLine {
                row: row.clone(),
                thread,
                group,
                class,
                class_label: class.map(ThreadClass::label),
                remaining: brief.and_then(|brief| brief.remaining),
                neglected: brief.is_some_and(|brief| brief.neglected),
                expired: brief.is_some_and(BriefThread::is_long_dead),
            }
        };
        let mut lines: Vec<_> = rows.iter().zip(threads).map(line).collect();
        lines.sort_by_key(|line| {
            let is_overdue = line.class == Some(ThreadClass::Overdue);
            (!is_overdue, !is_overdue && !line.neglected, line.group, ranks.get(line.row.id.as_str()).copied())
        });
        Ok(lines)
    }

    /// The chapter that the boards count from.
    pub fn present_chapter(&self) -> Result<ChapterNumber> {
        Ok(being_written(&self.snapshot()?))
    }

    /// Everyone who has a card.
    pub fn cast_members(&self) -> Result<Vec<CastMember>> {
        let book = self.snapshot()?;
        let chapter = being_written(&book);
        let cast = book.cast();
        let member = |(path, card): (BookPath, Card)| CastMember {
            path: path.to_string(),
            same_as: Some(cast.canonical(&card.name)).filter(|name| *name != card.name).map(str::to_owned),
            lead: card.is_lead(),
            takes_part: card.takes_part_in(chapter),
            name: card.name,
            aliases: card.aliases,
        };
        Ok(book.cards().into_iter().map(member).collect())
    }

    /// One character's state at the end of the book, replaying nobody else's.
    pub fn character_state(&self, name: &str) -> Result<Vec<FieldState>> {
        Ok(self.snapshot()?.state_of(&[name], Moment::END).entity(Scope::Characters, name).fields)
    }
}
