//! How many tokens a brief may cost.

use serde::{Deserialize, Serialize};
use specta::Type;

/// A book setting. Only `total` forces a cut; the shares say how far each section may be cut.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Budget {
    pub total: u32,
    pub characters: u32,
    pub threads: u32,
    pub plan: u32,
    pub previous: u32,
    pub corrections: u32,
    /// Tokens per non-ASCII character.
    pub token_rate: f64,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            total: 2000,
            characters: 600,
            threads: 500,
            plan: 400,
            previous: 300,
            corrections: 200,
            token_rate: 0.75,
        }
    }
}
