//! The tool's free-text names, by meaning.

use serde::Deserialize;

#[derive(Deserialize)]
pub struct ToolWords {
    pub scopes: Meanings,
    pub hooks: Meanings,
    pub fields: Meanings,
    pub headings: Meanings,
    pub statuses: Meanings,
    pub tiers: Meanings,
    pub constraints: Meanings,
}

fumai_text::embedded!(pub static WORDS: ToolWords = "words.toml");

/// Each meaning with its words, which spaces separate.
#[derive(Deserialize)]
pub struct Meanings(Vec<(String, String)>);

impl Meanings {
    pub fn of(&self, word: &str) -> Option<&str> {
        self.pairs().find(|(_, known)| known.eq_ignore_ascii_case(word.trim())).map(|pair| pair.0)
    }

    pub fn opening(&self, text: &str) -> Option<&str> {
        let text = text.to_lowercase();
        let text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
        self.pairs().find(|(_, word)| text.starts_with(word)).map(|pair| pair.0)
    }

    /// The meaning of the word that comes earliest in `text`.
    pub fn within(&self, text: &str) -> Option<&str> {
        let text = text.to_lowercase();
        let found = self.pairs().filter_map(|(meaning, word)| Some((text.find(word)?, meaning)));
        found.min_by_key(|(at, _)| *at).map(|found| found.1)
    }

    fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().flat_map(|(meaning, words)| words.split(' ').map(move |word| (meaning.as_str(), word)))
    }
}

/// A model's identifier, such as `old_ferryman`, which is no word of the story.
pub fn is_slug(text: &str) -> bool {
    text.is_ascii()
        && text.contains(|c: char| c.is_ascii_lowercase())
        && (text.contains('_') || !text.contains(|c: char| c.is_ascii_uppercase() || c == ' '))
}
