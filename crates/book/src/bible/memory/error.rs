//! Why a question to the memory, or a change to it, is refused.

use fumai_story::memory::Entity;
use fumai_story::replay::Scope;
use fumai_text::{ChapterNumber, Fault, Phrase, phrase};

pub(super) enum MemoryError {
    /// A name, and a known one that is close to it.
    Unknown(String, Option<String>),
    Ambiguous(String, Vec<Scope>),
    FieldEmpty,
    /// A field, and those that the entity does have.
    NoSuchField(Entity, String, Vec<String>),
    NoCorrection(ChapterNumber, String),
    AlreadyOne(Entity),
    NotMerged(String),
}

impl From<MemoryError> for Fault {
    fn from(error: MemoryError) -> Self {
        match error {
            MemoryError::Unknown(name, close) => {
                let advice = match close {
                    Some(close) => phrase!("是不是“{close}”？", "Did you mean \"{close}\"?"),
                    None => phrase!(
                        "有人物卡的，或在状态里记过的，才有一页。",
                        "Only what has a card, or is named in the story's state, has a page."
                    ),
                };
                let message = phrase!("记忆里没有“{name}”", "The story's memory has no \"{name}\"");
                Fault::new("entity_unknown", message).advise(advice)
            }
            MemoryError::Ambiguous(name, scopes) => {
                let kinds = Phrase::list(scopes.into_iter().map(Scope::label));
                let message =
                    phrase!("不止一个叫“{name}”：{kinds}", "More than one is called \"{name}\": {kinds}"; kinds);
                Fault::new("entity_ambiguous", message).advise(phrase!("请说明是哪一类。", "Say which kind you mean."))
            }
            MemoryError::FieldEmpty => {
                Fault::new("field_empty", phrase!("还没有写要改哪一项", "The field has no name"))
                    .advise(phrase!("如“位置”“修为”“关系.周萤”。", "Such as 位置, 修为 or 关系.周萤."))
            }
            MemoryError::NoSuchField(entity, field, known) => {
                let (name, known) = (entity.title(), known.join("、"));
                let advice = if known.is_empty() {
                    phrase!("先给它记一项状态。", "Give it a value first.")
                } else {
                    phrase!("记过的有：{known}。", "It has {known}.")
                };
                let message = phrase!("“{name}”没有记过“{field}”", "\"{name}\" has no field \"{field}\""; name);
                Fault::new("field_unknown", message).advise(advice)
            }
            MemoryError::NoCorrection(chapter, what) => Fault::new(
                "correction_missing",
                phrase!("第{chapter}章没有对“{what}”的更正", "Chapter {chapter} has no correction of \"{what}\""),
            ),
            MemoryError::AlreadyOne(Entity { name, .. }) => Fault::new(
                "already_one",
                phrase!("这两个名字指的已经都是“{name}”", "Both names already mean \"{name}\""),
            ),
            MemoryError::NotMerged(name) => Fault::new(
                "not_merged",
                phrase!("“{name}”没有并入过别的名字", "\"{name}\" was not merged into another"),
            ),
        }
    }
}
