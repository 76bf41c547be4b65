//! Why an edit to the outline or the settings is refused.

use crate::prelude::*;

faults! {
    pub(super) enum BibleError {
        Empty(what: Phrase) => "setting_empty",
            phrase!("{what}不能空着", "{what} cannot be empty"; what);
        Unnameable(name: String) => "name_unusable",
            phrase!("“{name}”不能用作文件名", "\"{name}\" cannot name a file"),
            phrase!("换一个带文字的名字。", "Choose a name with letters in it.");
        Taken(name: String) => "name_taken",
            phrase!("已经有“{name}”了", "There is already one called \"{name}\""),
            phrase!("换一个名字，或打开已有的那个。", "Choose another name, or open that one.");
        ReservedField(field: String) => "field_reserved",
            phrase!(
                "“{field}”在人物卡上另有用处，不能当作状态",
                "\"{field}\" has another use on a card, and cannot be a field of state"
            ),
            phrase!("填到卡片上对应的一栏，或换一个叫法。", "Use the card's own box for it, or another label.");
        RepeatedField(field: String) => "field_repeated",
            phrase!("状态里有两个“{field}”", "The state has \"{field}\" twice"),
            phrase!("合成一条再保存。", "Join them, then save.");
        BadChapters => "bad_chapters",
            phrase!(
                "章号要在 0 到 {max} 之间，范围要从小写到大",
                "Chapters run from 0 to {max}, and a range from low to high",
                max = ChapterNumber::MAX
            );
        NoPlansFrom(chapter: ChapterNumber) => "no_plans_from",
            phrase!("从第{chapter}章起没有章纲", "There are no plans from chapter {chapter} on");
        PlansOutOfRange => "plans_out_of_range",
            phrase!(
                "这样移，章纲会落到第1章之前，或最大的章号之后",
                "That would move plans before chapter 1, or past the last number"
            );
        NotADocument(path: String) => "not_a_document",
            phrase!("{path} 不是能在这里编辑的文档", "{path} is not a document that can be edited here");
        /// A file, a row or a plan that the edit counted on.
        Missing(what: Phrase) => "setting_missing",
            phrase!("找不到{what}", "{what} was not found"; what),
            phrase!(
                "它可能已在别处被改动或删除，请看最新的列表。",
                "It may have been changed or deleted elsewhere; see the list as it is now."
            );
    }
}
