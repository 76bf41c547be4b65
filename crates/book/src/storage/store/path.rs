//! Paths that cannot name anything outside the book.

use std::fmt;

use fumai_text::file_name::is_special_on_windows;
use icu_normalizer::DecomposingNormalizerBorrowed;

use super::error::StoreError;
use crate::storage::prelude::*;

const PRIVATE_FOLDER: &str = ".fumai";

/// A relative, `/`-separated path with no hidden part, so it reaches neither `..` nor `.git` nor `.fumai`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct BookPath(String);

impl BookPath {
    pub fn new(path: &str) -> Result<Self> {
        Self::try_from(path.to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn file_name(&self) -> &str {
        self.0.rsplit_once('/').map_or(&self.0, |(_, name)| name)
    }

    /// `None` at the top of the book.
    pub fn parent(&self) -> Option<Self> {
        self.0.rsplit_once('/').map(|(folder, _)| Self(folder.to_owned()))
    }

    /// `None` when `name` is not one plain name.
    pub fn child(&self, name: &str) -> Option<Self> {
        is_plain(name, cfg!(windows)).then(|| Self([&self.0, name].join("/")))
    }

    /// One of the store's own files. `name` never comes from the book.
    pub(super) fn private(name: &str) -> Self {
        Self([PRIVATE_FOLDER, name].join("/"))
    }

    /// Whether Windows and macOS take two different paths for the same file: both ignore case, and macOS also how
    /// an accent is stored.
    pub(crate) fn is_twin_of(&self, other: &Self) -> bool {
        let decomposer = DecomposingNormalizerBorrowed::new_nfd();
        let [own, others] = [self, other].map(|path| path.0.chars().flat_map(char::to_lowercase));
        self != other && decomposer.normalize_iter(own).eq(decomposer.normalize_iter(others))
    }
}

impl TryFrom<String> for BookPath {
    type Error = Fault;

    fn try_from(path: String) -> Result<Self> {
        if path.split('/').all(|name| is_plain(name, cfg!(windows))) {
            Ok(Self(path))
        } else {
            Err(StoreError::BadPath(path).into())
        }
    }
}

impl fmt::Display for BookPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Windows' rules hold on Windows alone: elsewhere `0042 谁?.txt` is an ordinary chapter, and must not be hidden.
fn is_plain(name: &str, windows: bool) -> bool {
    let escapes = name.is_empty() || name.starts_with('.') || name.contains(['/', '\0']);
    !(escapes || windows && is_special_on_windows(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_that_leave_the_book_or_reach_hidden_files_are_refused() {
        for path in
            ["", "/etc/x", "..", "正文/../../x", "正文//a", "正文/", "./a", ".git/hooks/x", ".fumai/lock", "a\0"]
        {
            assert_eq!(BookPath::new(path).unwrap_err().code, "path_invalid", "{path:?}");
            assert!(serde_json::from_value::<BookPath>(path.into()).is_err(), "{path:?}");
        }
    }

    #[test]
    fn names_that_differ_in_case_or_composition_are_twins() {
        let [plain, upper, decomposed, other] =
            ["caf\u{e9}.txt", "CAF\u{c9}.txt", "cafe\u{301}.txt", "cafe.txt"].map(|name| BookPath::new(name).unwrap());
        assert_eq!(
            [&plain, &upper, &decomposed, &other].map(|path| plain.is_twin_of(path)),
            [false, true, true, false]
        );
    }

    #[test]
    fn drives_streams_and_devices_are_refused_on_windows_only() {
        for name in ["C:", r"a\..\..\b", "a.txt:stream", "nul", "NUL.txt", "com1 .md", "LPT²", "a.", "a ", "谁?.txt"]
        {
            assert!(!is_plain(name, true), "{name}");
            assert!(is_plain(name, false), "{name}");
        }
        for name in ["0042 玉简.txt", "Conan.md", "com10.md", "第01卷：风起"] {
            assert!(is_plain(name, true), "{name}");
        }
    }
}
