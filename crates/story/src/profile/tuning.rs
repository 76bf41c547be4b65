//! A profile's values one by one: what each means, how it reads, and what it may be set to.

use std::ops::RangeInclusive;

use fumai_text::markup;
use toml::{Table, Value};

use crate::prelude::*;
use crate::profile::Profile;

vocabulary!(
    /// One value of a profile, by its key in `book.toml`.
    Dial {
        Hooks = "hooks", "读者吃的钩子", "Hooks that readers come for";
        HookBaseline = "hook_baseline", "钩子的最低力度", "Weakest hook allowed";
        Payoffs = "payoffs", "每章至少几处微兑现", "Fewest payoffs in a chapter";
        TransitionPayoffs = "transition_payoffs", "过渡章至少几处微兑现", "Fewest payoffs in a transition";
        Expectations = "expectations", "每章至多新开几个期待", "Most new expectations in a chapter";
        LongestRun = "longest_run", "同一套路至多连用几章", "Longest run of one pattern";
        TransitionsInARow = "transitions_in_a_row", "过渡章至多连着几章", "Most transitions in a row";
        Stagnation = "stagnation", "连着几章没进展算停滞", "Chapters without progress that fail";
        DebtMultiplier = "debt_multiplier", "欠账倍数", "Size of a debt";
        Interest = "interest", "每章利息", "Interest per chapter";
        PaybackWindow = "payback_window", "几章之内还清", "Chapters to repay in";
        Rationales = "rationales", "总能用的破例理由", "Reasons that suit any exception";
    }
);

faults! {
    pub enum TuningError {
        OutOfRange(dial: Dial, range: RangeInclusive<u32>) => "bad_profile_value",
            phrase!(
                "“{name}”要填 {least} 到 {most} 之间的{number}",
                "\"{name}\" must be a {number} from {least} to {most}",
                least = range.start(),
                most = range.end();
                name = dial.label(),
                number = dial.kind_of_number()
            );
        NotAChoice(dial: Dial) => "bad_profile_value",
            phrase!("“{name}”里没有这个选项", "\"{name}\" has no such choice"; name = dial.label());
        NoHooks => "bad_profile_value",
            phrase!("至少要留一种钩子，否则每一章都不合格", "Keep at least one hook, or no chapter's could suit");
        Repeated(dial: Dial) => "bad_profile_value",
            phrase!("“{name}”里有一项写了两遍", "\"{name}\" lists something twice"; name = dial.label());
    }
}

impl Dial {
    /// The allowed range of a number, in the units that the author types. 60 is as far back as runs are counted.
    fn range(self) -> Option<RangeInclusive<u32>> {
        match self {
            Self::Hooks | Self::HookBaseline | Self::Rationales => None,
            Self::Payoffs | Self::TransitionPayoffs | Self::Expectations => Some(0..=20),
            Self::LongestRun | Self::Stagnation | Self::PaybackWindow => Some(1..=60),
            Self::TransitionsInARow => Some(0..=60),
            Self::DebtMultiplier => Some(0..=10),
            Self::Interest => Some(0..=100),
        }
    }

    fn kind_of_number(self) -> Phrase {
        match self {
            Self::Interest => phrase!("百分数", "percentage"),
            Self::DebtMultiplier => phrase!("数", "number"),
            _ => phrase!("整数", "whole number"),
        }
    }

    /// The value as a number, with interest in percent. None for a choice or a list.
    pub fn number(self, profile: &Profile) -> Option<f64> {
        Some(match self {
            Self::Hooks | Self::HookBaseline | Self::Rationales => return None,
            Self::Payoffs => profile.payoffs.into(),
            Self::TransitionPayoffs => profile.transition_payoffs.into(),
            Self::Expectations => profile.expectations.into(),
            Self::LongestRun => profile.longest_run.into(),
            Self::TransitionsInARow => profile.transitions_in_a_row.into(),
            Self::Stagnation => profile.stagnation.into(),
            Self::PaybackWindow => profile.payback_window.into(),
            Self::DebtMultiplier => profile.debt_multiplier.decimal(),
            Self::Interest => (profile.interest.decimal() * 10_000.0).round() / 100.0,
        })
    }

    /// The value in plain words.
    pub fn reading(self, profile: &Profile) -> Phrase {
        let number = self.number(profile).unwrap_or_default();
        match self {
            Self::Hooks => Phrase::list(profile.hooks.iter().map(|hook| hook.label())),
            Self::HookBaseline => profile.hook_baseline.label(),
            Self::Rationales if profile.rationales.is_empty() => phrase!("没有", "none"),
            Self::Rationales => Phrase::list(profile.rationales.iter().map(|rationale| rationale.label())),
            Self::Payoffs | Self::TransitionPayoffs => phrase!("{number} 处", "{number}"),
            Self::Expectations => phrase!("{number} 个", "{number}"),
            Self::DebtMultiplier => phrase!("{number} 倍", "× {number}"),
            Self::Interest => phrase!("{number}%", "{number}%"),
            _ => phrase!("{number} 章", "{number}"),
        }
    }

    /// The value as a file holds it.
    pub fn stored(self, profile: &Profile) -> Option<Value> {
        Table::try_from(profile).ok()?.remove(self.name())
    }

    fn refusal(self) -> TuningError {
        self.range().map_or(TuningError::NotAChoice(self), |range| TuningError::OutOfRange(self, range))
    }

    fn read(self, typed: &str) -> Option<Value> {
        let typed: String = typed.replace('。', ".").chars().map(markup::narrow).collect();
        let number = typed.trim().trim_end_matches(['%', '章', '处', '个', '倍', ' ']);
        Some(match self {
            Self::Hooks | Self::Rationales => typed.split_whitespace().collect::<Vec<_>>().into(),
            Self::HookBaseline => typed.trim().into(),
            Self::DebtMultiplier => number.parse::<f64>().ok()?.into(),
            Self::Interest => (number.parse::<f64>().ok()? / 100.0).into(),
            _ => number.parse::<u32>().ok()?.into(),
        })
    }
}

fn repeats<T: PartialEq>(list: &[T]) -> bool {
    list.iter().enumerate().any(|(at, item)| list[..at].contains(item))
}

impl Profile {
    /// With one value as the author typed it. A list has spaces between its items.
    pub fn with(&self, dial: Dial, typed: &str) -> Result<Self, TuningError> {
        let tuned = || {
            let mut values = Table::try_from(self).ok()?;
            values.insert(dial.name().to_owned(), dial.read(typed)?);
            values.try_into::<Self>().ok()
        };
        tuned().ok_or_else(|| dial.refusal())?.checked()
    }

    pub fn checked(self) -> Result<Self, TuningError> {
        let is_outside = |dial: &&Dial| {
            let bounded = dial.number(&self).zip(dial.range());
            bounded.is_some_and(|(number, range)| number < (*range.start()).into() || number > (*range.end()).into())
        };
        match Dial::ALL.iter().find(is_outside) {
            Some(dial) => Err(dial.refusal()),
            None if self.hooks.is_empty() => Err(TuningError::NoHooks),
            None if repeats(&self.hooks) => Err(TuningError::Repeated(Dial::Hooks)),
            None if repeats(&self.rationales) => Err(TuningError::Repeated(Dial::Rationales)),
            None => Ok(self),
        }
    }
}
