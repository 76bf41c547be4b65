//! The plans against the written chapters: each plan's forecast, their drift, and moving the plans alone.

use std::cell::OnceCell;

use fumai_story::documents::outline::{self, Plan};
use fumai_story::drift::{self, PlanDrift, Written};
use fumai_text::chapter_ref::Role;

use super::BibleError;
use crate::prelude::*;

impl Book {
    pub fn plan_drift(&self) -> Result<Option<PlanDrift>> {
        let book = self.snapshot()?;
        let plans = book.plans(ChapterRange::ALL);
        let files = book.numbered_chapters(ChapterRange::ALL);
        let numbered = files.iter().filter(|entry| entry.length > 0);
        let chapters: HashMap<_, _> = numbered.map(|entry| (entry.key.number, (entry, OnceCell::new()))).collect();
        Ok(drift::drift(&plans, |number| {
            let (entry, written) = chapters.get(&number)?;
            // One that cannot be read still has its title.
            let file = || book.text(&entry.path).unwrap_or_default();
            Some(written.get_or_init(|| Written::new(&entry.title, ChapterText::parse(&file()).prose())))
        }))
    }

    /// Moves the plans from `from` on. Those that they would land on are joined to the first of them, so none is lost.
    pub fn shift_plans(&self, from: ChapterNumber, by: i32) -> Result<()> {
        let mut tx = self.transaction()?;
        let plans = tx.plans(ChapterRange::ALL);
        let moved = |chapter: ChapterNumber| {
            let number = chapter.0.checked_add_signed(by).map(ChapterNumber);
            number.filter(|number| (ChapterNumber(1)..=ChapterNumber::MAX).contains(number))
        };
        let last = plans.iter().map(|plan| plan.chapters.last()).max().filter(|last| *last >= from);
        let last = last.ok_or(BibleError::NoPlansFrom(from))?;
        let landing = moved(last).and(moved(from)).ok_or(BibleError::PlansOutOfRange)?;
        let is_joined = |plan: &&Plan| plan.chapters.first() >= landing && plan.chapters.last() <= from;
        let joined: Vec<_> = plans.iter().filter(is_joined).collect();
        let place = |chapter: ChapterNumber| {
            if chapter < landing.min(from) { chapter } else { moved(chapter.max(from)).unwrap_or(chapter) }
        };
        let to = |chapter: ChapterNumber, role| match role {
            Role::RangeEnd => place(chapter).min(place(chapter.plus(1)).minus(1)),
            _ => place(chapter),
        };
        tx.revise(layout::fixed(layout::PLANS), |text| {
            if joined.len() < 2 {
                return Ok(outline::shift(text, &to));
            }
            let mut saved: Vec<_> = joined.iter().map(|plan| Plan::empty(plan.chapters)).collect();
            saved.push(join(&joined, from));
            Ok(outline::shift(&outline::save(text, &saved), &to))
        })?;
        tx.commit(CauseKind::Edit, phrase!("从第{from}章起移动章纲", "Shift the plans from chapter {from}"))
    }
}

fn join(plans: &[&Plan], chapter: ChapterNumber) -> Plan {
    let all = |part: fn(&Plan) -> &str, between| {
        plans.iter().map(|plan| part(plan)).filter(|text| !text.is_empty()).collect::<Vec<_>>().join(between)
    };
    Plan {
        chapters: chapter.into(),
        title: all(|plan| &plan.title, " / "),
        text: all(|plan| &plan.text, "\n\n"),
        instruction: all(|plan| &plan.instruction, "\n\n"),
    }
}
