//! What commands need of the program around them.

use std::path::PathBuf;

use fumai_book::text::Language;
use fumai_book::{Changed, Fault, ImportProgress, ModelProgress, Result};
use serde::{Deserialize, Serialize};
use specta::Type;

/// The methods that ask the author block until there is an answer. One with no screen picks and allows nothing.
pub trait Host: Send + Sync {
    fn tell(&self, event: Event);
    fn pick_folder(&self, title: &str) -> Option<PathBuf>;
    /// Empty if the author cancels. The files are granted from then on.
    fn pick_files(&self, title: &str) -> Vec<PathBuf>;
    /// Asks before a file is replaced.
    fn pick_destination(&self, title: &str, name: &str) -> Option<PathBuf>;
    /// Whether the author picked or dropped this path.
    fn is_granted(&self, path: &str) -> bool;
    /// Asks where the page can neither word the question nor answer it.
    fn allows(&self, title: &str, question: &str, language: Language) -> bool;
    fn set_menus(&self, language: Language, sections: Vec<MenuSection>) -> Result<()>;
}

/// What the page hears without asking.
#[derive(Clone, Serialize, Type)]
#[serde(tag = "name", content = "news", rename_all = "snake_case")]
pub enum Event {
    BookChanged(Changed),
    /// Wholly, or for some files.
    BackupFailed(Fault),
    ImportAdvanced(ImportProgress),
    ModelAdvanced {
        job: String,
        progress: ModelProgress,
    },
    /// The name of the job.
    ModelEnded(String),
    MenuChosen(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum MenuName {
    File,
    Edit,
    View,
    Go,
    Help,
}

#[derive(Debug, Deserialize, Type)]
pub struct MenuSection {
    pub menu: MenuName,
    pub entries: Vec<MenuEntry>,
}

#[derive(Debug, Deserialize, Type)]
pub struct MenuEntry {
    pub id: String,
    pub text: String,
    pub accelerator: Option<String>,
    pub enabled: bool,
}
