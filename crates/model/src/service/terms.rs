//! The thinking switch, output limit and JSON mode of a request, and how they give way when a model refuses one.

use serde_json::Value;

use super::Request;
use super::refusal::SIGNS;
use crate::error::{CallError, Trouble};
use crate::habits::Habits;
use crate::preset::Dialect;
use crate::{JsonMode, ModelProfile};

/// Nearly every model takes this limit.
const COMMON_LIMIT: u32 = 8192;
/// A smaller number in a refusal is a status or a bound from below, and not the model's ceiling.
const LEAST_CEILING: u32 = 1000;
const RENAMED_LIMIT: &str = "max_completion_tokens";

#[derive(Clone, Copy)]
pub struct Terms<'a> {
    pub profile: &'a ModelProfile,
    pub request: &'a Request<'a>,
    pub habits: Habits,
    dialect: &'static Dialect,
    /// For this call only, since what fits depends on the prompt, the balance and the cap.
    lowered_limit: Option<u32>,
    skips_json_mode: bool,
}

impl<'a> Terms<'a> {
    pub fn new(profile: &'a ModelProfile, request: &'a Request<'a>) -> Self {
        let habits = Habits::of(profile, request.kind);
        Self {
            profile,
            request,
            habits,
            dialect: Dialect::of(profile),
            lowered_limit: request.ceiling,
            skips_json_mode: false,
        }
    }

    pub fn without_json_mode(self) -> Self {
        Self { skips_json_mode: true, ..self }
    }

    /// What to add to the request's body.
    pub fn switch(&self) -> Option<&'static Value> {
        self.switches().get(self.habits.refused_switches)
    }

    pub fn limit(&self) -> u32 {
        let ample = self.dialect.limit(self.may_think()).max(self.request.expected.saturating_mul(2));
        let wanted = self.profile.output_limit.unwrap_or(ample);
        self.habits.ceiling.into_iter().chain(self.lowered_limit).fold(wanted, u32::min)
    }

    /// In OpenAI's protocol.
    pub fn limit_name(&self) -> &'static str {
        if self.dialect.has_renamed_limit || self.habits.wants_renamed_limit { RENAMED_LIMIT } else { "max_tokens" }
    }

    pub fn json_mode(&self) -> JsonMode {
        let clashes = self.dialect.no_json_while_thinking && self.may_think();
        let is_left_out = clashes || self.skips_json_mode || self.habits.refuses_json_mode;
        if self.request.schema.is_none() || is_left_out { JsonMode::Prompt } else { self.profile.json_mode }
    }

    /// Without the part that the refusal names. `None` if it names none that can give way.
    pub fn adapted_to(mut self, error: &CallError) -> Option<Self> {
        // A model's name may hold "thinking" or a number.
        let words = error.detail.to_lowercase().replace(&self.profile.model.to_lowercase(), "");
        let mentions = |signs: &[String]| signs.iter().any(|sign| words.contains(sign));
        match error.trouble {
            Trouble::TooLong => return self.lowered(),
            Trouble::NoBalance if mentions(&SIGNS.about_limit) => return self.lowered(),
            // Relays pass a refusal on as their own failure.
            Trouble::Refused | Trouble::Busy if !error.is_throttle => {}
            _ => return None,
        }
        if self.json_mode() != JsonMode::Prompt && mentions(&SIGNS.about_json) {
            self.habits.refuses_json_mode = true;
        } else if self.switch().is_some() && mentions(&SIGNS.about_thinking) {
            self.habits.refused_switches += 1;
        } else if !mentions(&SIGNS.about_limit) {
            return None;
        } else if let Some(ceiling) = ceiling_in(&words, self.limit()) {
            self.habits.ceiling = Some(ceiling);
        } else if self.limit_name() != RENAMED_LIMIT && words.contains(RENAMED_LIMIT) {
            self.habits.wants_renamed_limit = true;
        } else {
            return self.lowered();
        }
        Some(self)
    }

    /// For a refusal that does not say what is wrong: each part given up alone, and then all together.
    pub fn guesses(self) -> Vec<Self> {
        let no_json = |terms: Self| (terms.json_mode() != JsonMode::Prompt).then(|| terms.without_json_mode());
        let common_limit = |terms: Self| terms.lowered_to(terms.snug_limit().max(COMMON_LIMIT));
        let no_switch = |mut terms: Self| {
            terms.switch()?;
            terms.habits.refused_switches = terms.switches().len();
            Some(terms)
        };
        let ways: [&dyn Fn(Self) -> Option<Self>; 3] = [&no_json, &common_limit, &no_switch];
        let mut guesses: Vec<_> = ways.iter().filter_map(|way| way(self)).collect();
        if guesses.len() > 1 {
            guesses.push(ways.iter().fold(self, |terms, way| way(terms).unwrap_or(terms)));
        }
        guesses
    }

    fn switches(&self) -> &'static [Value] {
        self.dialect.switches(self.profile.thinks(self.request.kind))
    }

    fn may_think(&self) -> bool {
        self.profile.thinks(self.request.kind) || self.habits.has_reasoned || self.habits.refused_switches > 0
    }

    /// The least that is worth paying for: under it the reply would be cut.
    fn snug_limit(&self) -> u32 {
        let answer = self.request.expected.saturating_add(self.request.expected / 4).max(LEAST_CEILING);
        answer.saturating_add(self.profile.expected_reasoning(self.request.kind))
    }

    fn lowered(self) -> Option<Self> {
        self.lowered_to((self.limit() / 3).max(self.snug_limit()))
    }

    fn lowered_to(self, limit: u32) -> Option<Self> {
        (limit < self.limit()).then_some(Self { lowered_limit: Some(limit), ..self })
    }
}

/// The highest number in a refusal that is under the limit sent.
fn ceiling_in(words: &str, sent: u32) -> Option<u32> {
    let numbers = words.split(|c: char| !c.is_ascii_alphanumeric()).filter_map(|word| word.parse::<u32>().ok());
    let named = numbers.filter(|number| (LEAST_CEILING..sent).contains(number)).max()?;
    Some(named - u32::from(words.contains("exclusive")))
}
