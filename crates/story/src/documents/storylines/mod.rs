//! The table of storylines (故事线).

mod table;

use fumai_text::ChapterRange;
use serde::{Deserialize, Serialize};
use specta::Type;
pub use table::{append, merge, parse, remove, shift, update};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Storyline {
    pub id: String,
    pub name: String,
    /// People, places, items and factions, by name or alias.
    pub members: Vec<String>,
    /// Chapters in which it meets another line.
    pub convergence: Vec<ChapterRange>,
    /// That cell as written: `8、20-22`, `第三卷末`.
    pub convergence_text: String,
}
