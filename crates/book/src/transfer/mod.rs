//! Bringing files into a book, and sending it out.

mod export;
mod import;

pub use export::*;
pub use import::*;
