//! An import worked out in memory, over a book or over none, so that the preview and the import cannot differ.

use std::collections::{BTreeMap, HashMap};

use fumai_exchange::{Proposals, Source, SourceKind};
use fumai_story::documents::{Clash, LineProblem, Merged};
use fumai_text::line::with_line_ends;
use fumai_text::{ChapterRange, Phrase, Result, file_name, phrase};

use super::chapters::Chapters;
use super::report::{ImportReport, ImportedFile, Outcome};
use crate::desk::Desk;
use crate::layout::{self, FileKind};
use crate::store::BookPath;

const EXCERPT_CHARS: usize = 30;

pub(super) struct Staged {
    pub writes: BTreeMap<BookPath, String>,
    pub report: ImportReport,
}

pub(super) struct Staging<'d> {
    desk: Option<&'d mut Desk>,
    writes: BTreeMap<BookPath, String>,
    /// The files by their paths in lower case, since Windows and macOS see no difference.
    paths: HashMap<String, BookPath>,
    pub chapters: Chapters,
    pub report: ImportReport,
}

impl<'d> Staging<'d> {
    pub fn for_new_book(title: &str) -> Self {
        let report = ImportReport { title: title.to_owned(), ..ImportReport::default() };
        Self { desk: None, writes: BTreeMap::new(), paths: HashMap::new(), chapters: Chapters::default(), report }
    }

    pub async fn for_book(desk: &'d mut Desk) -> Result<Self> {
        let chapters = Chapters::of(desk.chapter_files(ChapterRange::ALL).await?);
        let paths = desk.files_in("").await?.into_iter().map(|path| (path.as_str().to_lowercase(), path)).collect();
        let empty = Self::for_new_book(&desk.config.title);
        Ok(Self { desk: Some(desk), paths, chapters, ..empty })
    }

    pub fn run(mut self, proposals: &Proposals) -> Result<Staged> {
        self.report.skipped.clone_from(&proposals.skipped);
        self.report.warnings.clone_from(&proposals.warnings);
        for (source, manuscript) in &proposals.manuscripts {
            let outcome = self.add_manuscript(source, manuscript)?;
            self.record(source, SourceKind::Manuscript, outcome);
        }
        let mut cards = None;
        for (kind, source) in &proposals.documents {
            let outcome = self.add_document(source, *kind, &mut cards)?;
            self.record(source, *kind, outcome);
        }
        self.report.chapters.sort_by_key(|chapter| chapter.key);
        Ok(Staged { writes: self.writes, report: self.report })
    }

    fn record(&mut self, source: &Source, kind: SourceKind, Outcome { destination, added, summary }: Outcome) {
        let (source, encoding) = (source.name.display().to_string(), source.encoding.to_owned());
        self.report.files.push(ImportedFile { source, kind, encoding, destination, added, summary });
    }

    pub fn warn(&mut self, source: &Source, what: &Phrase) {
        self.report.warnings.push(source.about(what));
    }

    /// The book's own spelling of `path`, if it has such a file.
    pub fn existing(&self, path: &BookPath) -> Option<BookPath> {
        self.paths.get(&path.as_str().to_lowercase()).cloned()
    }

    pub fn card_files(&self) -> Vec<BookPath> {
        let mut files: Vec<_> =
            self.paths.values().filter(|path| FileKind::of(path) == FileKind::Card).cloned().collect();
        files.sort();
        files
    }

    /// A missing file reads as empty.
    pub fn read(&mut self, path: &BookPath) -> Result<String> {
        match (self.writes.get(path), &mut self.desk) {
            (Some(text), _) => Ok(text.clone()),
            (None, Some(desk)) => desk.read(path).map(Option::unwrap_or_default),
            (None, None) => Ok(String::new()),
        }
    }

    pub fn write(&mut self, path: BookPath, text: String) {
        self.paths.insert(path.as_str().to_lowercase(), path.clone());
        self.writes.insert(path, text);
    }

    /// Merges into one of the book's documents. Returns how many items are new, and whether the text changed.
    pub fn merge(
        &mut self,
        source: &Source,
        path: &BookPath,
        merge: impl FnOnce(&str) -> Merged,
    ) -> Result<(u32, bool)> {
        let ours = self.read(path)?;
        let Merged { text, added, clashes, problems } = merge(&ours);
        self.warn_of_lines(source, &problems);
        for Clash { subject, ours, theirs } in clashes {
            self.warn(source, &Clash { subject, ours: excerpt(&ours), theirs: excerpt(&theirs) }.message());
        }
        let changed = text != ours;
        if changed {
            self.write(path.clone(), text);
        }
        Ok((added, changed))
    }

    pub fn warn_of_lines(&mut self, source: &Source, problems: &[LineProblem]) {
        for problem in problems {
            let (line, what) = (problem.line, &problem.message);
            self.warn(source, &phrase!("第{line}行：{what}", "line {line}: {what}"; what));
        }
    }

    /// Keeps a text among the notes, under a name that is free or already holds that very text.
    pub fn keep(&mut self, source: &Source, name: &str, text: &str) -> Result<Outcome> {
        let is_markdown = source.name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("md"));
        let extension = if is_markdown { "md" } else { "txt" };
        let name = Some(file_name::safe(name)).filter(|name| !name.is_empty()).unwrap_or_else(|| "资料".to_owned());
        let text = with_line_ends(text, "\n");
        let mut copy = 1;
        loop {
            let suffix = if copy == 1 { String::new() } else { format!(" {copy}") };
            let path = BookPath::new(&format!("{}/{name}{suffix}.{extension}", layout::NOTES))?;
            let outcome = |added| Outcome::new(path.as_str(), added, false, phrase!("存作资料", "kept as a note"));
            match self.existing(&path) {
                Some(taken) if self.read(&taken).is_ok_and(|kept| kept == text) => return Ok(outcome(0)),
                Some(_) => copy += 1,
                None => {
                    self.write(path.clone(), text);
                    return Ok(outcome(1));
                }
            }
        }
    }
}

/// Enough of a text to know it by, on one line.
fn excerpt(text: &str) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    line.char_indices().nth(EXCERPT_CHARS).map_or_else(|| line.clone(), |(end, _)| format!("{}…", &line[..end]))
}
