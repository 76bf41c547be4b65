//! The most that the author is willing to spend.

use std::ops::Add;

use fumai_model::{Backend, ModelProfile, Usage};

use super::error::DraftingError;
use crate::prelude::*;

/// Only the service knows how many tokens a prompt is, and some make far more of Chinese than the estimate does.
const INPUT_MARGIN: u32 = 2;
const OPENCODE_LIMIT: u32 = 32_000;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct SpendingCap {
    /// Input and output together.
    pub tokens: Option<u32>,
    /// In the currency of the models' prices.
    pub money: Option<f64>,
}

/// What counts against a cap. A call whose usage never came counts by its estimate.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Charge {
    tokens: u32,
    money: f64,
}

impl Charge {
    pub fn of(profile: &ModelProfile, input: u32, cached: Option<u32>, output: u32) -> Self {
        let money = profile.cost(&Usage { input: Some(input), cached, output: Some(output) });
        Self { tokens: input.saturating_add(output), money: money.unwrap_or_default() }
    }
}

impl Add for Charge {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { tokens: self.tokens.saturating_add(other.tokens), money: self.money + other.money }
    }
}

impl SpendingCap {
    /// In both units, rounded up to figures that an author might type.
    pub(super) fn covering(charge: Charge) -> Self {
        let cents = rounded_up(charge.money * 100.0);
        Self { tokens: Some(rounded_up(f64::from(charge.tokens)) as u32), money: Some(cents / 100.0) }
    }

    /// A limit that is not set stays so.
    pub(super) fn raised_to(self, needed: Self) -> Self {
        Self {
            tokens: self.tokens.map(|own| own.max(needed.tokens.unwrap_or_default())),
            money: self.money.map(|own| own.max(needed.money.unwrap_or_default())),
        }
    }

    /// How many tokens a call with this prompt may put out. None if there is no limit.
    pub(super) fn room_for_output(self, profile: &ModelProfile, used: Charge, input: u32) -> Option<u32> {
        let used = used + Charge::of(profile, input.saturating_mul(INPUT_MARGIN), None, 0);
        let token_price = Charge::of(profile, 0, None, 1).money;
        let by_tokens = self.tokens.map(|most| most.saturating_sub(used.tokens));
        let by_money = self.money.and_then(|most| match most - used.money {
            left if left < 0.0 => Some(0),
            left => (token_price > 0.0).then(|| (left / token_price) as u32),
        });
        by_tokens.into_iter().chain(by_money).min()
    }

    /// A cap in money that could not be held is refused, not ignored.
    pub(super) fn require_prices<'a>(self, profiles: impl IntoIterator<Item = &'a ModelProfile>) -> Result<()> {
        let mut currencies: Vec<_> =
            profiles.into_iter().map(|profile| profile.prices.as_ref().map(|prices| &prices.currency)).collect();
        currencies.dedup();
        let is_priced = matches!(currencies[..], [Some(_)]);
        if self.money.is_none() || is_priced { Ok(()) } else { Err(DraftingError::CapUnpriced.into()) }
    }
}

/// The output that a call may come to whatever limit it is given: opencode sets its own, and answers whole.
pub(super) fn unstoppable_output(profile: &ModelProfile) -> u32 {
    if profile.backend == Backend::Opencode { OPENCODE_LIMIT } else { 0 }
}

/// To a whole number of two significant digits.
fn rounded_up(figure: f64) -> f64 {
    let step = 10f64.powf((figure.log10().floor() - 1.0).max(0.0));
    (figure / step).ceil() * step
}
