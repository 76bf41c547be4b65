//! The author's settings documents. A book's own files and imported ones go through these same parsers.

pub mod cards;
pub mod corrections;
pub mod outline;
pub mod storylines;
pub mod threads;
