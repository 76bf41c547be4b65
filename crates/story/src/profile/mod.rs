//! Genre profiles: what readers of each genre expect of a chapter.

mod tuning;

pub use tuning::*;

use crate::ledger::{Amount, Rationale};
use crate::prelude::*;
use crate::reading::{HookKind, Strength};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Profile {
    /// Best first.
    pub hooks: Vec<HookKind>,
    pub hook_baseline: Strength,
    /// The fewest payoffs in an ordinary chapter.
    pub payoffs: u32,
    pub transition_payoffs: u32,
    /// This many chapters in a row without progress are a hard violation.
    pub stagnation: u32,
    pub transitions_in_a_row: u32,
    /// The most chapters in a row that may share a hook, an opening or a cool point.
    #[serde(default = "usual_limit")]
    pub longest_run: u32,
    /// The most new expectations in a chapter.
    #[serde(default = "usual_limit")]
    pub expectations: u32,
    pub debt_multiplier: Amount,
    /// Per chapter.
    pub interest: Amount,
    pub payback_window: u32,
    pub rationales: Vec<Rationale>,
}

/// The default in every genre. Older records omit the value and rely on this, so it must never change.
fn usual_limit() -> u32 {
    2
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Genre {
    pub id: String,
    /// What authors call it; the first is its usual name.
    pub names: Vec<String>,
    pub english: String,
    pub profile: Profile,
}

#[derive(Deserialize)]
struct GenreFile {
    genre: Vec<Genre>,
}

fumai_text::embedded!(static GENRES: GenreFile = "../../data/genres.toml");

impl Genre {
    pub fn all() -> &'static [Genre] {
        &GENRES.genre
    }

    /// By id or name; any other genre is the general one.
    pub fn named(name: &str) -> &'static Genre {
        let name = name.trim();
        let all = Self::all();
        let known =
            all.iter().find(|genre| genre.id.eq_ignore_ascii_case(name) || genre.names.iter().any(|n| n == name));
        known.unwrap_or(&all[all.len() - 1])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn genres_are_found_by_id_or_name() {
        assert_eq!(Genre::all().len(), 14);
        assert_eq!(
            ["仙侠", "Xianxia", "系统流", "种田"].map(|name| &Genre::named(name).id),
            ["xianxia", "xianxia", "shuangwen", "general"]
        );
    }
}
