//! `book.toml`: the format version, the title, the genre and the author's settings for this book.

use fumai_story::prep::Budget;
use fumai_story::profile::{Genre, Profile};
use fumai_text::source;
use toml_edit::{DocumentMut, Item, Value};

use super::files::text_of;
use super::store::Store;
use crate::storage::error::BookError;
use crate::storage::layout;
use crate::storage::prelude::*;

/// The version of the book folder that this build writes, and the newest that it opens.
pub const FORMAT: u32 = 1;

#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(default)]
pub(crate) struct Config {
    pub title: String,
    pub genre: String,
    /// The last chapter that readers have.
    pub published: Option<ChapterNumber>,
    pub targets: Targets,
    pub budget: Budget,
    pub drafting: Drafting,
    /// The values of the genre's profile that this book overrides.
    profile: toml::Table,
    /// Why the file was not understood. Writing goes on with the defaults, but nothing is judged by them.
    #[serde(skip)]
    pub fault: Option<Fault>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(default)]
pub(crate) struct Drafting {
    /// How many earlier chapters a drafting prompt holds whole.
    pub whole_chapters: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Targets {
    pub chapter_length: u32,
    pub daily_length: u32,
}

impl Default for Targets {
    fn default() -> Self {
        Self { chapter_length: 2500, daily_length: 4000 }
    }
}

impl Config {
    pub fn read(store: &Store) -> Result<Self> {
        let path = layout::fixed(layout::CONFIG);
        let root = dunce::simplified(store.root());
        let Some(text) = text_of(&path, store.read(&path)?.as_deref())? else {
            let error = if root.exists() { BookError::NotABook } else { BookError::FolderGone };
            return Err(error(root.to_owned()).into());
        };
        let mut config = Self::parse(&text)?;
        if config.title.is_empty() {
            config.title = root.file_name().unwrap_or_default().to_string_lossy().into_owned();
        }
        Ok(config)
    }

    /// Fails only for a newer format, which is told from its own line, since the rest may have changed shape.
    pub fn parse(text: &str) -> Result<Self> {
        let format = |line| toml::from_str::<toml::Table>(line).ok()?.get("format")?.as_integer();
        if let Some(newer) = text.lines().find_map(format).filter(|format| *format > FORMAT.into()) {
            return Err(BookError::NewerFormat(newer.try_into().unwrap_or(u32::MAX)).into());
        }
        let parsed = toml::from_str::<Self>(text).map_err(|error| unparsable(text, error.span(), error.message()));
        Ok(parsed
            .and_then(|config| config.profile().map(|_| config))
            .unwrap_or_else(|fault| Self { fault: Some(fault), ..Self::default() }))
    }

    pub fn profile(&self) -> Result<Profile> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let genre = &Genre::named(&self.genre).profile;
        if self.profile.is_empty() {
            return Ok(genre.clone());
        }
        let invalid = |cause: &str| unparsable("", None, &format!("[profile] {}", cause.trim()));
        let mut values = toml::Table::try_from(genre).map_err(|error| invalid(&error.to_string()))?;
        values.extend(self.profile.clone());
        let profile: Profile = values.try_into().map_err(|error| invalid(&error.to_string()))?;
        let path = layout::fixed(layout::CONFIG);
        profile
            .checked()
            .map_err(|error| BookError::Unparsable { path, line: None, cause: Fault::from(error).message }.into())
    }

    /// The file of a new book.
    pub fn compose(title: &str, genre: &str) -> String {
        let Targets { chapter_length, daily_length } = Targets::default();
        let title = toml::Value::from(title);
        let genre = toml::Value::from(genre);
        format!(
            "format = {FORMAT}\ntitle = {title}\ngenre = {genre}\n\n[targets]\nchapter_length = {chapter_length}\ndaily_length = {daily_length}\n"
        )
    }

    /// The file with another last published chapter, or none.
    pub fn with_published(text: &str, last: Option<ChapterNumber>) -> Result<String> {
        let edited = Self::edit(text, |config| match last {
            Some(chapter) => set(&mut config["published"], i64::from(chapter.0)),
            None => drop(config.remove("published")),
        })?;
        Ok(source::rewrite(text, &edited))
    }

    /// Changes the file in place, keeping its comments and whatever this version does not know.
    pub fn edit(text: &str, change: impl FnOnce(&mut DocumentMut)) -> Result<String> {
        let mut document =
            text.parse::<DocumentMut>().map_err(|error| unparsable(text, error.span(), error.message()))?;
        change(&mut document);
        Ok(document.to_string())
    }
}

fn unparsable(text: &str, span: Option<std::ops::Range<usize>>, cause: &str) -> Fault {
    unparsable_in(layout::CONFIG, text, span, cause)
}

pub(crate) fn unparsable_in(
    path: &'static str,
    text: &str,
    span: Option<std::ops::Range<usize>>,
    cause: &str,
) -> Fault {
    let line = span.and_then(|span| text.get(..span.start)).map(|before| before.matches('\n').count() as u32 + 1);
    BookError::Unparsable { path: layout::fixed(path), line, cause: Phrase::verbatim(cause) }.into()
}

/// Keeps the comment on the value's line.
pub(crate) fn set(item: &mut Item, value: impl Into<Value>) {
    let mut value = value.into();
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}
