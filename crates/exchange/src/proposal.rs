//! What an import would bring, before any book is touched: each source with its kind and, for a manuscript, its split.

use std::path::PathBuf;

use fumai_text::{Fault, Phrase, phrase};
use rayon::prelude::*;

use crate::SourceKind;
use crate::manuscript::{self, Manuscript};
use crate::source::{self, Source};

/// Of two documents that clash the first wins, so those that go into detail come first.
const DETAILED: [&str; 4] = ["详细", "细纲", "章纲", "章节"];

#[derive(Debug, Clone, Default)]
pub struct Proposals {
    /// In reading order.
    pub manuscripts: Vec<(Source, Manuscript)>,
    /// By kind, so that cards come before the state that adds to them.
    pub documents: Vec<(SourceKind, Source)>,
    /// The files that could not be read.
    pub skipped: Vec<Fault>,
    pub warnings: Vec<Phrase>,
}

impl Proposals {
    /// `kind` overrides the guess for every file.
    pub fn read(paths: &[PathBuf], kind: Option<SourceKind>) -> Self {
        let mut proposals = Self::default();
        let mut sources = Vec::new();
        for source in source::read_all(paths) {
            match source {
                Ok(source) => sources.push(source),
                Err(fault) => proposals.skipped.push(fault),
            }
        }
        proposals.warnings = sources.iter().filter_map(damage).collect();
        let (manuscripts, documents): (Vec<_>, _) = sources
            .into_par_iter()
            .map(|source| (kind.unwrap_or_else(|| SourceKind::of(&source)), source))
            .partition(|(kind, _)| *kind == SourceKind::Manuscript);
        let split = |(_, source): (_, Source)| {
            let manuscript = manuscript::read_file(&source.name, &source.text);
            (source, manuscript)
        };
        proposals.manuscripts = manuscripts.into_par_iter().map(split).collect();
        manuscript::in_reading_order(&mut proposals.manuscripts, |source| &source.name);
        proposals.documents = documents;
        proposals
            .documents
            .sort_by_key(|(kind, source)| (*kind, !DETAILED.iter().any(|word| source.stem().contains(word))));
        proposals
    }

    pub fn is_empty(&self) -> bool {
        self.manuscripts.is_empty() && self.documents.is_empty()
    }

    /// A title for a new book: the manuscript's own, or else the name of what was imported.
    pub fn title(&self) -> Option<&str> {
        let manuscripts = self.manuscripts.iter().map(|(source, _)| source);
        let first = manuscripts.chain(self.documents.iter().map(|(_, source)| source)).next()?;
        let folder = first.name.parent().and_then(|folders| folders.iter().next()?.to_str());
        let name = folder.unwrap_or(first.stem());
        let quoted = name.split_once('《').and_then(|(_, rest)| rest.split_once('》')).map(|(title, _)| title);
        self.manuscripts.first().and_then(|(_, manuscript)| manuscript.title()).or(quoted).or(Some(name))
    }
}

fn damage(source: &Source) -> Option<Phrase> {
    let (count, encoding) = (source.text.matches('\u{fffd}').count(), source.encoding);
    let what = phrase!(
        "按 {encoding} 读，有 {count} 处认不出，显示为 �",
        "read as {encoding}, {count} places are unreadable and show as �"
    );
    (count > 0).then(|| source.about(&what))
}
