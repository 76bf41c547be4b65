//! Plans and cards, saved as they are typed. An edit made elsewhere never refuses the author's words: it is kept as a copy.

use fumai_story::documents::outline::Plan;
use fumai_text::{ChapterRange, Fault, Phrase, Result, phrase};
use serde::Serialize;
use specta::Type;

use super::OpenCard;
use super::cards::{names_of_others, sorted_out};
use crate::Book;
use crate::storage::layout;
use crate::storage::store::{BookPath, CauseKind};

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Typed<T> {
    pub saved: T,
    /// Says where the version that another program saved meanwhile has been kept.
    pub conflict: Option<Phrase>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct TypedCard {
    pub saved: OpenCard,
    pub conflict: Option<Phrase>,
    /// Names the card and each box of it that could not be saved.
    pub left_out: Option<Fault>,
}

impl Book {
    /// The plan of exactly these chapters, which may be empty.
    pub fn plan(&self, chapters: ChapterRange) -> Result<Plan> {
        let plans = self.snapshot()?.plans(chapters);
        Ok(plans.into_iter().find(|plan| plan.chapters == chapters).unwrap_or_else(|| Plan::empty(chapters)))
    }

    pub fn type_plan(&self, plan: &Plan, based_on: &Plan) -> Result<Typed<Plan>> {
        match self.put_plan(plan, Some(based_on), CauseKind::Typing) {
            Err(fault) if fault.code == "changed_meanwhile" => {
                let conflict = Some(self.keep_copy(&layout::fixed(layout::PLANS))?);
                let theirs = self.plan(plan.chapters)?;
                Ok(Typed { saved: self.save_plan(plan, Some(&theirs))?, conflict })
            }
            saved => Ok(Typed { saved: saved?, conflict: None }),
        }
    }

    /// Saves every box that can be saved. A card that was deleted meanwhile comes back.
    pub fn type_card(&self, draft: &OpenCard) -> Result<TypedCard> {
        let (card, faults) = sorted_out(&draft.card, &names_of_others(&self.cards()?, &draft.path))?;
        let left_out = boxes_left_out(&card.name, &faults);
        let Typed { saved, conflict } = self.type_whole_card(&OpenCard { card, ..draft.clone() })?;
        Ok(TypedCard { saved, conflict, left_out })
    }

    fn type_whole_card(&self, draft: &OpenCard) -> Result<Typed<OpenCard>> {
        let (theirs, conflict) = match self.put_card(draft, CauseKind::Typing) {
            Err(fault) if fault.code == "changed_meanwhile" => {
                let conflict = self.keep_copy(&BookPath::new(&draft.path)?)?;
                (self.open_card(&draft.path)?, Some(conflict))
            }
            Err(fault) if fault.code == "setting_missing" => (self.create_card(&draft.card.name)?, None),
            saved => return Ok(Typed { saved: saved?, conflict: None }),
        };
        let ours = OpenCard { path: theirs.path, version: theirs.version, ..draft.clone() };
        Ok(Typed { saved: self.put_card(&ours, CauseKind::Typing)?, conflict })
    }

    fn keep_copy(&self, path: &BookPath) -> Result<Phrase> {
        let mut tx = self.transaction()?;
        let bytes = tx.read_bytes(path)?.unwrap_or_default();
        let notice = super::documents::set_aside(&mut tx, path, bytes)?;
        tx.commit(CauseKind::Edit, phrase!("另存 {path}", "Keep a copy of {path}"))?;
        Ok(notice)
    }
}

fn boxes_left_out(name: &str, faults: &[Fault]) -> Option<Fault> {
    let boxes = match faults.len() {
        1 => phrase!("有一项", "One box"),
        count => phrase!("有 {count} 项", "{count} boxes"),
    };
    let causes = faults.iter().map(|fault| fault.message.clone());
    let causes = causes.reduce(|earlier, next| phrase!("{earlier}；{next}", "{earlier}; {next}"; earlier, next))?;
    let message = phrase!(
        "“{name}”的人物卡{boxes}没存上：{causes}。其余都已保存。",
        "{boxes} on the card of \"{name}\" could not be saved: {causes}. The rest is saved.";
        boxes, causes
    );
    // One box's advice would mislead about another.
    let advice = faults[0].advice.clone().filter(|_| faults.len() == 1);
    Some(Fault { message, advice, ..faults[0].clone() })
}
