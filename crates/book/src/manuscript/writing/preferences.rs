//! How the page looks and behaves. None of it touches the text.

use crate::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Typeface {
    Song,
    Hei,
    Kai,
    Fangsong,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct WritingPreferences {
    pub typeface: Typeface,
    /// In pixels. `None` follows the window's size.
    pub size: Option<u8>,
    /// In tenths of the size.
    pub line_height: u8,
    /// In tenths of the size.
    pub paragraph_gap: u8,
    /// In characters.
    pub width: u8,
    pub indent: bool,
    pub typewriter: bool,
    pub complete_names: bool,
    pub show_plan: bool,
    /// A plain text box, for a system whose input method fails in the editor.
    pub plain_input: bool,
}

impl Default for WritingPreferences {
    fn default() -> Self {
        Self {
            typeface: Typeface::Song,
            size: None,
            line_height: 19,
            paragraph_gap: 5,
            width: 36,
            indent: true,
            typewriter: false,
            complete_names: true,
            show_plan: true,
            plain_input: false,
        }
    }
}
