//! What a continuity rule finds: a passage, and the one that it disagrees with.

use std::ops::Range;

use fumai_text::{ChapterNumber, Phrase};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::vocabulary::vocabulary;

vocabulary!(SlipRule {
    DeadActs = "dead_acts", "死者出场", "The dead act";
    RankFalls = "rank_falls", "修为倒退", "A rank falls";
    LostItem = "lost_item", "失物再现", "A lost item is used";
    EarlyPayoff = "early_payoff", "未埋先收", "Paid off before it is planted";
    NearName = "near_name", "名字写岔", "A name is slightly off";
    Repeat = "repeat", "段落重复", "A passage repeats";
    PetPhrase = "pet_phrase", "口头禅", "A pet phrase";
    BannedWord = "banned_word", "禁用词", "A banned word";
    Leftover = "leftover", "不是正文", "Not part of the story";
});

#[derive(Debug, Clone, PartialEq)]
pub struct Slip {
    pub rule: SlipRule,
    /// The name, item, thread or word that it is about.
    pub subject: String,
    pub message: Phrase,
    /// The sentence or passage, in the chapter's prose.
    pub bytes: Range<usize>,
    pub against: Option<Witness>,
}

/// The other passage.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Witness {
    /// None for a card, a table or a list.
    pub chapter: Option<ChapterNumber>,
    pub quote: String,
}
