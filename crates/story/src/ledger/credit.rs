//! The credit that a finalized chapter earns towards earlier debts.

use super::Amount;
use crate::check::Constraint;
use crate::profile::Profile;
use crate::pulse::Pulse;
use crate::reading::{HookKind, Strength};

/// The values of a chapter's own profile that its credit depends on.
#[derive(Debug, Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Yardstick {
    pub payoffs: u32,
    pub hooks: Vec<HookKind>,
}

impl Yardstick {
    pub fn of(profile: &Profile) -> Self {
        Self { payoffs: profile.payoffs, hooks: profile.hooks.clone() }
    }
}

/// The credit that a chapter earns on one constraint. `earlier` holds the finalized chapters before it, in order. Runs
/// are derived here and never stored, so the order of finalizing cannot matter.
pub fn credit(constraint: Constraint, pulse: &Pulse, yardstick: &Yardstick, earlier: &[Pulse]) -> Amount {
    match constraint {
        Constraint::Payoffs => Amount::whole(pulse.payoffs.saturating_sub(yardstick.payoffs)),
        Constraint::HookStrength => match pulse.strength {
            Some(Strength::Strong) => Amount::whole(2),
            Some(Strength::Medium) => Amount::HALF,
            _ => Amount::ZERO,
        },
        Constraint::HookType => match yardstick.hooks.iter().position(|hook| Some(*hook) == pulse.hook) {
            Some(0) => Amount::whole(2),
            Some(_) => Amount::whole(1),
            None => Amount::ZERO,
        },
        Constraint::PatternRepeat if pulse.reviewed => {
            let recent = &earlier[earlier.len().saturating_sub(2)..];
            Amount::whole(3u32.saturating_sub(pulse.runs(recent).longest().max(1)))
        }
        Constraint::PatternRepeat => Amount::ZERO,
        Constraint::Expectations => {
            Amount::whole(pulse.threads_resolved + u32::from(pulse.reviewed && pulse.expectations == 0))
        }
    }
}
