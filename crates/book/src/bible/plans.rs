//! Chapter plans.

use fumai_story::documents::outline::{self, Plan};
use fumai_text::{ChapterNumber, ChapterRange, Result, chapter_ref, phrase};

use super::SettingsError;
use crate::Book;
use crate::storage::layout;
use crate::storage::store::CauseKind;

impl Book {
    pub fn plans(&self) -> Result<Vec<Plan>> {
        Ok(self.snapshot()?.plans(ChapterRange::ALL))
    }

    /// `based_on` is the plan as it was loaded, or none for a new one. An empty plan is removed.
    pub fn save_plan(&self, plan: &Plan, based_on: Option<&Plan>) -> Result<Plan> {
        self.put_plan(plan, based_on, CauseKind::Edit)
    }

    pub(super) fn put_plan(&self, plan: &Plan, based_on: Option<&Plan>, kind: CauseKind) -> Result<Plan> {
        if plan.chapters.first() > plan.chapters.last() || plan.chapters.last() > ChapterNumber::MAX {
            return Err(SettingsError::BadChapters.into());
        }
        let chapters = chapter_ref::write(plan.chapters);
        let what = phrase!("第{chapters}章的章纲", "The plan of chapter {chapters}");
        let stated = |text: &str| {
            let own = outline::parse(text).items.into_iter().find(|own| own.chapters == plan.chapters);
            own.unwrap_or_else(|| Plan::empty(plan.chapters))
        };
        // A range's plan is no base for the plan of one of its chapters.
        let base = based_on
            .filter(|base| base.chapters == plan.chapters)
            .cloned()
            .unwrap_or_else(|| Plan::empty(plan.chapters));
        let (mut tx, mut saved) = (self.transaction()?, plan.clone());
        tx.revise(layout::fixed(layout::PLANS), |old| {
            let (current, new) = (stated(old), outline::save(old, std::slice::from_ref(plan)));
            saved = stated(&new);
            if saved == current {
                return Ok(old.to_owned());
            }
            if current == base { Ok(new) } else { Err(SettingsError::ChangedMeanwhile(what).into()) }
        })?;
        tx.commit(kind, phrase!("修改第{chapters}章的章纲", "Edit the plan of chapter {chapters}"))?;
        Ok(saved)
    }
}
