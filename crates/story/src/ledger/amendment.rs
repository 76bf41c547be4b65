//! The author's changes to a debt after it has opened.

use fumai_text::chapter_ref::{Renumber, Role};

use super::contract::shifted_due;
use super::{Debt, StatementLine};
use crate::check::Constraint;
use crate::prelude::*;

/// Kept with the annotations of the chapter that signed the contract.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Amendment {
    pub constraint_type: Constraint,
    /// The chapter at which it takes effect.
    pub at: ChapterNumber,
    #[serde(flatten)]
    pub action: AmendmentAction,
    pub note: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Type)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum AmendmentAction {
    Settle,
    Extend { due_chapter: ChapterNumber },
    WriteOff,
}

faults! {
    pub enum AmendmentRefusal<'a> {
        NoContract(chapter: ChapterNumber) => "debt_missing",
            phrase!("第{chapter}章没有这笔欠账", "Chapter {chapter} has no such debt");
        NotInForce(chapter: ChapterNumber) => "debt_not_in_force",
            phrase!(
                "第{chapter}章的约定要定稿后才生效",
                "The contract takes effect when chapter {chapter} is finalized"
            ),
            phrase!("在那之前，可以直接修改或撤回它。", "Until then it can be edited or withdrawn.");
        WhichContract(chapter: ChapterNumber) => "debt_ambiguous",
            phrase!("第{chapter}章有不止一笔欠账", "Chapter {chapter} has more than one debt"),
            phrase!("请指明破例的是哪一项。", "Name the constraint.");
        Closed(debt: &'a Debt) => "debt_closed",
            phrase!(
                "第{chapter}章的这笔欠账已经了结（{status}）",
                "This debt of chapter {chapter} is closed ({status})",
                chapter = debt.source_chapter;
                status = debt.contract_status.label()
            );
        NoNote => "amendment_no_note",
            phrase!("请写一句备注，日后好查", "An amendment needs a note");
        DueOutOfRange { after: ChapterNumber } => "due_not_ahead",
            phrase!(
                "新的期限要在第{after}章之后，最晚第{most}章",
                "The new due chapter must come after chapter {after}, and by {most}",
                most = ChapterNumber::MAX
            );
        NotAnAmendment => "amendment_missing",
            phrase!(
                "账单里没有这样一笔结清、延期或勾销",
                "The statement has no such settlement, extension or write-off"
            );
    }
}

impl Amendment {
    /// Checks and builds a change to `debt`, given as it stands at the end of chapter `at`.
    pub fn of<'a>(
        debt: &'a Debt,
        at: ChapterNumber,
        action: AmendmentAction,
        note: &str,
    ) -> Result<Self, AmendmentRefusal<'a>> {
        let after = at.max(debt.due_chapter);
        match action {
            _ if !debt.is_open() => Err(AmendmentRefusal::Closed(debt)),
            AmendmentAction::Extend { due_chapter } if due_chapter <= after || due_chapter > ChapterNumber::MAX => {
                Err(AmendmentRefusal::DueOutOfRange { after })
            }
            _ if note.trim().is_empty() => Err(AmendmentRefusal::NoNote),
            _ => Ok(Self { constraint_type: debt.constraint_type, at, action, note: note.trim().to_owned() }),
        }
    }

    /// Whether this amendment produced `line` on the statement of the debt signed in chapter `source`.
    pub fn made(&self, source: ChapterNumber, line: &StatementLine) -> bool {
        self.at.max(source) == line.chapter && Some(self.action) == line.action && self.note == line.note
    }

    pub(crate) fn shift(&mut self, own: ChapterNumber, to: Renumber<'_>) {
        // It is already in effect, so of the two possible chapters it takes the earlier.
        self.at = to(self.at, Role::RangeEnd).min(to(self.at, Role::ChapterEnd));
        if let AmendmentAction::Extend { due_chapter } = &mut self.action {
            *due_chapter = shifted_due(*due_chapter, own, to);
        }
    }
}
