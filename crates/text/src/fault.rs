//! The one shape in which an error reaches a person.

use std::fmt;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::Phrase;

pub type Result<T, E = Fault> = std::result::Result<T, E>;

/// Each area has an error enum and one `From` table that gives its variants a code, wording and next action.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Fault {
    /// Stable, for programs and tests: `chapter_missing`.
    pub code: String,
    /// The cause and the place.
    pub message: Phrase,
    /// What to do next.
    pub advice: Option<Phrase>,
}

impl Fault {
    pub fn new(code: &str, message: Phrase) -> Self {
        Self { code: code.to_owned(), message, advice: None }
    }

    #[must_use]
    pub fn advise(self, advice: Phrase) -> Self {
        Self { advice: Some(advice), ..self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message.en)
    }
}

impl std::error::Error for Fault {}
