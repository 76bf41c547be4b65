//! What the author asks of an import, and each guess that they have overruled.

use fumai_story::documents::columns::ColumnChoice;

use crate::manuscript::Recut;
use crate::prelude::*;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct ImportRequest {
    /// Files or folders.
    pub sources: Vec<String>,
    /// Overrides the guess for every file, as `encoding` does.
    pub kind: Option<SourceKind>,
    pub encoding: Option<String>,
    /// The length of the chapters into which a text with no headings is cut.
    pub split: Option<u32>,
    /// The last chapter that readers have.
    pub published: Option<ChapterNumber>,
    /// Whether a clash goes to the imported side.
    pub prefer_theirs: bool,
    /// The ids of the clashes that go the other way.
    pub exceptions: Vec<String>,
    /// Whether to start an empty chapter after those imported.
    pub start_next: bool,
    pub files: Vec<FileChoice>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct FileChoice {
    /// The file's name in the preview.
    pub source: String,
    pub left_out: bool,
    pub kind: Option<SourceKind>,
    pub encoding: Option<String>,
    pub split: Option<u32>,
    /// In the order in which they were made.
    pub recuts: Vec<Recut>,
    pub columns: Vec<ColumnChoice>,
    /// Names that were taken for people, and are not.
    pub not_people: Vec<String>,
}

impl ImportRequest {
    pub fn choice(&self, name: &Path) -> Option<&FileChoice> {
        self.files.iter().find(|choice| Path::new(&choice.source) == name)
    }

    pub fn takes_theirs(&self, clash: &str) -> bool {
        self.prefer_theirs != self.exceptions.iter().any(|id| id == clash)
    }
}
