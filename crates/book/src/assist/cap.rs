//! The most that the author is willing to spend.

use std::ops::Add;

use fumai_model::{ModelProfile, Usage};

use super::error::DraftingError;
use crate::prelude::*;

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
    /// Takes from `earlier` each limit that it does not set itself.
    pub fn or(self, earlier: Self) -> Self {
        Self { tokens: self.tokens.or(earlier.tokens), money: self.money.or(earlier.money) }
    }

    pub(super) fn allows(self, charge: Charge) -> bool {
        self.tokens.is_none_or(|most| charge.tokens <= most) && self.money.is_none_or(|most| charge.money <= most)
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
