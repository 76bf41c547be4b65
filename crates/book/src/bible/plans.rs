//! Chapter plans.

use fumai_story::documents::outline::{self, Plan};
use fumai_text::chapter_ref;

use super::{BibleError, Typed};
use crate::prelude::*;

impl Book {
    /// The plan of exactly these chapters, which may be empty.
    pub fn plan(&self, chapters: ChapterRange) -> Result<Plan> {
        let plans = self.snapshot()?.plans(chapters);
        Ok(plans.into_iter().find(|plan| plan.chapters == chapters).unwrap_or_else(|| Plan::empty(chapters)))
    }

    /// `based_on` is the plan as it was loaded, or none for a new one. An empty plan is removed.
    pub fn save_plan(&self, plan: &Plan, based_on: Option<&Plan>) -> Result<Plan> {
        Ok(self.put_plan(plan, based_on, CauseKind::Edit)?.saved)
    }

    pub fn type_plan(&self, plan: &Plan, based_on: &Plan) -> Result<Typed<Plan>> {
        self.put_plan(plan, Some(based_on), CauseKind::Typing)
    }

    fn put_plan(&self, plan: &Plan, based_on: Option<&Plan>, kind: CauseKind) -> Result<Typed<Plan>> {
        if plan.chapters.first() > plan.chapters.last() || plan.chapters.last() > ChapterNumber::MAX {
            return Err(BibleError::BadChapters.into());
        }
        let chapters = chapter_ref::write(plan.chapters);
        let what = phrase!("第{chapters}章的章纲", "The plan of chapter {chapters}");
        let stated = |text: &str| {
            let own = outline::parse(text).items.into_iter().find(|own| own.chapters == plan.chapters);
            own.unwrap_or_else(|| Plan::empty(plan.chapters))
        };
        // A range's plan is no base for the plan of one of its chapters.
        let base = based_on.filter(|base| base.chapters == plan.chapters).cloned();
        let base = base.unwrap_or_else(|| Plan::empty(plan.chapters));
        let path = layout::fixed(layout::PLANS);
        let mut tx = self.transaction()?;
        let old = tx.read(&path)?.unwrap_or_default();
        let new = outline::save(&old, std::slice::from_ref(plan));
        let current = stated(&old);
        let saved = stated(&new);
        if saved == current {
            return Ok(Typed { saved, conflict: None });
        }
        let conflict = if current == base { None } else { Some(tx.overrule(&path, kind, what)?.message) };
        tx.write(path, new)?;
        tx.commit(kind, phrase!("修改第{chapters}章的章纲", "Edit the plan of chapter {chapters}"))?;
        Ok(Typed { saved, conflict })
    }
}
