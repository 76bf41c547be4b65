//! The five ways to reshape a book, and where each sends a chapter's number.

use fumai_text::chapter_ref::Role;

use crate::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Reshaping {
    Insert(ChapterNumber),
    Delete(ChapterNumber),
    /// `to` is the number that the chapter ends up with.
    Move {
        from: ChapterNumber,
        to: ChapterNumber,
    },
    Split(ChapterNumber),
    /// With the next.
    Merge(ChapterNumber),
}

impl Reshaping {
    /// The chapters whose number or text may change.
    pub fn reach(self) -> ChapterRange {
        match self {
            Self::Insert(ChapterNumber::PROLOGUE) | Self::Delete(ChapterNumber::PROLOGUE) => {
                ChapterNumber::PROLOGUE.into()
            }
            Self::Move { from, to } => ChapterRange(from.min(to), from.max(to)),
            Self::Insert(at) | Self::Delete(at) | Self::Split(at) | Self::Merge(at) => {
                ChapterRange(at, ChapterNumber::MAX)
            }
        }
    }

    /// The step that puts the numbers back.
    #[must_use]
    pub fn inverse(self) -> Self {
        match self {
            Self::Insert(at) => Self::Delete(at),
            Self::Delete(at) => Self::Insert(at),
            Self::Move { from, to } => Self::Move { from: to, to: from },
            Self::Split(at) => Self::Merge(at),
            Self::Merge(at) => Self::Split(at),
        }
    }

    /// The chapter whose files go.
    pub fn removed(self) -> Option<ChapterNumber> {
        match self {
            Self::Delete(at) => Some(at),
            Self::Merge(at) => Some(at.plus(1)),
            _ => None,
        }
    }

    /// A chapter's number after this step. A reference to a deleted chapter goes to the next one, but an end goes to
    /// the previous one. A range gains a chapter that moves into it, and loses one that moves out.
    pub fn number(self, chapter: ChapterNumber, role: Role) -> ChapterNumber {
        let (up, down) = (chapter.plus(1).min(ChapterNumber::MAX), chapter.minus(1));
        let ends = matches!(role, Role::ChapterEnd | Role::RangeEnd);
        match self {
            Self::Insert(ChapterNumber::PROLOGUE) | Self::Delete(ChapterNumber::PROLOGUE) => chapter,
            Self::Insert(at) if chapter >= at => up,
            Self::Delete(at) if chapter > at || chapter == at && ends => down,
            Self::Split(at) if chapter > at || chapter == at && ends => up,
            Self::Merge(at) if chapter == at.plus(1) && role == Role::RangeStart => chapter,
            Self::Merge(at) if chapter > at => down,
            Self::Move { from, to } => match role {
                Role::RangeEnd if (from..to).contains(&chapter) => down,
                Role::RangeStart if to < chapter && chapter <= from => up,
                Role::Chapter | Role::ChapterEnd if chapter == from => to,
                _ if role != Role::RangeEnd && from < chapter && chapter <= to => down,
                _ if role != Role::RangeStart && (to..from).contains(&chapter) => up,
                _ => chapter,
            },
            _ => chapter,
        }
    }

    /// A warning, if the step renumbers published chapters.
    pub fn warning(self, published: Option<ChapterNumber>) -> Option<Phrase> {
        let ChapterRange(first, last) = self.reach();
        let last = published.filter(|published| *published >= first && last != ChapterNumber::PROLOGUE)?.min(last);
        Some(phrase!(
                    "{chapters}已经发布。改动之后，章号就和平台上的对不上了。",
                    "Readers already have {chapters}. After this change, the numbers no longer match the platform’s.";
                chapters = ChapterRange(first, last).label()
        ))
    }

    pub fn label(self) -> Phrase {
        match self {
            Self::Insert(at) => phrase!("插入第{at}章", "Insert chapter {at}"),
            Self::Delete(at) => phrase!("删除第{at}章", "Delete chapter {at}"),
            Self::Move { from, to } => phrase!("把第{from}章移到第{to}章", "Move chapter {from} to {to}"),
            Self::Split(at) => phrase!("拆分第{at}章", "Split chapter {at}"),
            Self::Merge(at) => phrase!("合并第{at}、{next}章", "Merge chapters {at} and {next}", next = at.plus(1)),
        }
    }
}

#[cfg(test)]
mod tests {
    use fumai_text::chapter_ref;

    use super::*;

    fn shifted(step: Reshaping) -> String {
        chapter_ref::shift("第1-4章 第5-8章 第4章 第5章", [], &|chapter, role| step.number(chapter, role))
    }

    #[test]
    fn ranges_that_met_still_meet_and_a_chapter_is_followed() {
        let moving = |from, to| Reshaping::Move { from: ChapterNumber(from), to: ChapterNumber(to) };
        for (step, expected) in [
            (Reshaping::Delete(ChapterNumber(4)), "第1-3章 第4-7章 第4章 第4章"),
            (Reshaping::Split(ChapterNumber(4)), "第1-5章 第6-9章 第4章 第6章"),
            (Reshaping::Merge(ChapterNumber(4)), "第1-4章 第5-7章 第4章 第4章"),
            (moving(4, 1), "第1-4章 第5-8章 第1章 第5章"),
            (moving(1, 4), "第1-4章 第5-8章 第3章 第5章"),
            (moving(4, 8), "第1-3章 第4-8章 第8章 第4章"),
            (moving(5, 4), "第1-5章 第6-8章 第5章 第4章"),
        ] {
            assert_eq!(shifted(step), expected, "{step:?}");
        }
    }
}
