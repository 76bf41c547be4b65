//! Why a question to the memory, or a change to it, is refused.

use fumai_story::memory::Entity;
use fumai_story::replay::Scope;

use crate::prelude::*;

faults! {
    pub(super) enum MemoryError {
        /// A name, and a known one that is close to it.
        Unknown(name: String, close: Option<String>) => "entity_unknown",
            phrase!("记忆里没有“{name}”", "The story's memory has no \"{name}\""),
            match close {
                Some(close) => phrase!("是不是“{close}”？", "Did you mean \"{close}\"?"),
                None => phrase!(
                    "有人物卡的，或记过状态、事实的，才有一页。",
                    "Only what has a card, a value or a fact has a page."
                ),
            };
        Ambiguous(name: String, scopes: Vec<Scope>) => "entity_ambiguous",
            phrase!(
                "不止一个叫“{name}”：{kinds}",
                "More than one is called \"{name}\": {kinds}";
                kinds = Phrase::list(scopes.into_iter().map(Scope::label))
            ),
            phrase!("请说明是哪一类。", "Say which kind you mean.");
        FieldEmpty => "field_empty",
            phrase!("还没有写要改哪一项", "The field has no name"),
            phrase!("如“位置”“修为”“关系.周萤”。", "Such as 位置, 修为 or 关系.周萤.");
        /// A field, and those that the entity does have.
        NoSuchField(entity: Entity, field: String, known: Vec<String>) => "field_unknown",
            phrase!("“{name}”没有记过“{field}”", "\"{name}\" has no field \"{field}\""; name = entity.title()),
            if known.is_empty() {
                phrase!("先给它记一项状态。", "Give it a value first.")
            } else {
                phrase!("记过的有：{known}。", "It has {known}.", known = known.join("、"))
            };
        NoCorrection(chapter: ChapterNumber, what: String) => "correction_missing",
            phrase!("第{chapter}章没有对“{what}”的更正", "Chapter {chapter} has no correction of \"{what}\"");
        AlreadyOne(name: String) => "already_one",
            phrase!("这两个名字指的已经都是“{name}”", "Both names already mean \"{name}\"");
        NoSuchThread(id: String) => "thread_unknown",
            phrase!("伏笔表里没有 {id}", "The table has no thread {id}");
        NoSuchPart(last: ChapterNumber) => "digest_unknown",
            phrase!("没有到第{last}章为止的这一段梗概", "No such digest ends with chapter {last}"),
            phrase!("章节或分卷可能刚变过，请重新打开梗概。", "Chapters or volumes may have moved. Look at the list again.");
        NotMerged(name: String) => "not_merged",
            phrase!("“{name}”没有并入过别的名字", "\"{name}\" was not merged into another");
    }
}
