//! The author's settings documents. A book's own files and imported ones go through these same parsers.

pub mod cards;
pub mod columns;
pub mod corrections;
mod entries;
mod merge;
pub mod outline;
pub mod revision;
mod said;
pub mod secrets;
pub mod storylines;
#[cfg(test)]
mod tests;
pub mod threads;
pub mod word_list;
mod words;

pub use merge::*;
pub use said::*;

use crate::prelude::*;

/// What a document says, and what in it could not be understood.
#[derive(Debug, Clone, PartialEq)]
pub struct Parsed<T> {
    pub items: Vec<T>,
    pub problems: Vec<LineProblem>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct LineProblem {
    /// From 1.
    pub line: u32,
    pub message: Phrase,
}

impl<T> Default for Parsed<T> {
    fn default() -> Self {
        Self { items: Vec::new(), problems: Vec::new() }
    }
}

impl<T> Parsed<T> {
    fn map<U>(self, change: impl FnMut(T) -> U) -> Parsed<U> {
        Parsed { items: self.items.into_iter().map(change).collect(), problems: self.problems }
    }
}
