//! Slips of continuity and wording. A rule is a file with a `find` function, and a line in `rules!` below.

mod banned_word;
mod context;
mod contradiction;
mod dead_acts;
mod early_payoff;
mod facts;
mod leftover;
mod lost_item;
mod near_name;
mod pet_phrase;
mod rank_falls;
mod repeat;
mod slip;
#[cfg(test)]
mod tests;

pub use context::*;
pub use facts::*;
pub use pet_phrase::*;
pub use repeat::sketch;
pub use slip::*;

use crate::mishap::findings_of;
use crate::prose::Prose;

type Rule = fn(&Prose, &Context) -> Vec<Slip>;

/// Each line gives a rule's name in code and in files, its two labels and its function. Dismissals are stored under
/// the name in files, so that name must go on parsing after its rule is retired.
macro_rules! rules {
    ($($variant:ident = $name:tt, $zh:literal, $en:literal, $find:path;)+) => {
        vocabulary!(SlipRule { $($variant = $name, $zh, $en;)+ });
        const RULES: &[Rule] = &[$($find),+];
    };
}

rules! {
    Contradiction = "contradiction", "前后矛盾", "Contradicts an earlier chapter", contradiction::find;
    DeadActs = "dead_acts", "死者出场", "The dead act", dead_acts::find;
    RankFalls = "rank_falls", "修为倒退", "A rank falls", rank_falls::find;
    LostItem = "lost_item", "失物再现", "A lost item is used", lost_item::find;
    EarlyPayoff = "early_payoff", "未埋先收", "Paid off before it is planted", early_payoff::find;
    NearName = "near_name", "名字写岔", "A name is slightly off", near_name::find;
    Repeat = "repeat", "段落重复", "A passage repeats", repeat::find;
    PetPhrase = "pet_phrase", "口头禅", "A pet phrase", pet_phrase::find;
    BannedWord = "banned_word", "禁用词", "A banned word", banned_word::find;
    Leftover = "leftover", "不是正文", "Not part of the story", leftover::find;
}

/// Every place that any rule finds. [`shortlist`] picks those to show.
pub fn slips(prose: &Prose, context: &Context) -> Vec<Slip> {
    RULES.iter().flat_map(|rule| findings_of(|| rule(prose, context))).collect()
}
