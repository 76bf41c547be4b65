//! Recall: finding the passages that bear on a question, a sentence or a plan, with no model and no index.
//!
//! A [`Query`] is a set of terms: its characters, its pairs of characters, and the people that it names. One quick pass
//! counts them in every chapter. The likeliest chapters are then cut into passages, which a [`Search`] scores.

mod query;
mod search;
#[cfg(test)]
mod tests;

pub use query::*;
pub use search::*;
