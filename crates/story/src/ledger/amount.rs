//! Amounts of debt.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use specta::Type;

const SCALE: u32 = 10_000;

/// Ten-thousandths, so that every machine gets the same ledger. In files and JSON it is a decimal number.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Type)]
pub struct Amount(u32);

impl Amount {
    pub const ZERO: Self = Self(0);
    pub(crate) const HALF: Self = Self(SCALE / 2);

    pub(crate) const fn whole(units: u32) -> Self {
        Self(units.saturating_mul(SCALE))
    }

    pub fn decimal(self) -> f64 {
        f64::from(self.0) / f64::from(SCALE)
    }

    /// How many times `step` must be paid to cover this amount.
    pub(crate) fn steps_of(self, step: Self) -> u32 {
        self.0.div_ceil(step.0.max(1))
    }
}

impl Add for Amount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// Stops at zero.
impl Sub for Amount {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// Rounds half up.
impl Mul for Amount {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let product = (u64::from(self.0) * u64::from(other.0) + u64::from(SCALE / 2)) / u64::from(SCALE);
        Self(u32::try_from(product).unwrap_or(u32::MAX))
    }
}

impl Sum for Amount {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

/// To two places, as people read it; a debt that is still open never shows as 0.
impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hundredths = (self.0.saturating_add(50) / 100).max(u32::from(self.0 > 0));
        write!(f, "{}.{:02}", hundredths / 100, hundredths % 100)
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.decimal().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let scaled = (f64::deserialize(deserializer)? * f64::from(SCALE)).round();
        let in_range = (0.0..=f64::from(u32::MAX)).contains(&scaled);
        in_range.then_some(Self(scaled as u32)).ok_or_else(|| de::Error::custom("an amount lies between 0 and 400,000"))
    }
}
