//! An import worked out in memory, over a book or over none, so that the preview and the import cannot differ.

use fumai_exchange::surroundings::Habits;
use fumai_exchange::{ImportRequest, Proposals, Source, SourceKind};
use fumai_story::documents::cards::{self, Card};
use fumai_story::documents::revision::Replacement;
use fumai_story::documents::{Clash, LineProblem, Merged, Said};
use fumai_text::chapter::Aside;
use fumai_text::file_name;
use fumai_text::line::with_line_ends;

use super::ImportPlan;
use super::chapters::ChapterPlaces;
use super::clashes::LastImport;
use super::contents;
use super::report::{FileOutcome, ImportReport, ImportedFile, ImportedItem};
use crate::prelude::*;
use crate::storage::layout::FileKind;

#[derive(Default)]
pub(super) struct Staging<'d> {
    /// None for a book that is not made yet.
    pub book: Option<&'d Snapshot>,
    pub writes: BTreeMap<BookPath, String>,
    /// The files by their paths in lower case, since Windows and macOS see no difference.
    paths: HashMap<String, BookPath>,
    /// The notes that this import has written, or found already there.
    notes: HashSet<BookPath>,
    pub request: ImportRequest,
    /// The people found in the file that is being imported.
    pub people: Vec<ImportedItem>,
    /// Filled on first use, since few imports need every card read.
    pub card_files: Option<Vec<(Card, BookPath)>>,
    pub chapters: ChapterPlaces,
    pub last: LastImport,
    pub report: ImportReport,
}

impl<'d> Staging<'d> {
    pub fn new(plan: &ImportPlan, book: Option<&'d Snapshot>) -> Self {
        let mut staging = Self { book, request: plan.request.clone(), ..Self::default() };
        staging.report.title = book.map_or(plan.title(), |book| book.config.title.as_str()).to_owned();
        staging.report.published = plan.request.published.or(book.and_then(|book| book.config.published));
        if let Some(book) = book {
            staging.chapters = ChapterPlaces::of(book.chapters(ChapterRange::ALL));
            staging.paths = book.files_in("").into_iter().map(|path| (path.as_str().to_lowercase(), path)).collect();
        }
        staging.recall_last_import();
        staging
    }

    pub fn run(mut self, proposals: &Proposals) -> Result<Self> {
        self.report.skipped.clone_from(&proposals.skipped);
        self.report.set_aside.clone_from(&proposals.set_aside);
        proposals.genre().clone_into(&mut self.report.genre);
        self.report.warnings.clone_from(&proposals.warnings);
        let pieces = proposals.manuscripts.iter().flat_map(|(_, manuscript)| &manuscript.pieces);
        self.chapters.habits = Habits::of(&pieces.map(|piece| piece.text.as_str()).collect::<Vec<_>>());
        for (source, manuscript) in &proposals.manuscripts {
            let outcome = self.add_manuscript(source, manuscript)?;
            self.record(proposals, source, SourceKind::Manuscript, outcome);
        }
        for (kind, source) in &proposals.documents {
            let outcome = self.add_document(source, *kind)?;
            self.record(proposals, source, *kind, outcome);
        }
        for source in &proposals.unchosen {
            let outcome = self.keep(source, &format!("{}{}", layout::UNCHOSEN, source.stem()), &source.text)?;
            self.record(proposals, source, SourceKind::Notes, outcome);
        }
        for project in &proposals.projects {
            let source = Source { name: project.name.clone(), ..Source::default() };
            let profile = match &self.book {
                Some(book) => book.config.profile()?,
                None => fumai_story::profile::Genre::named(proposals.genre()).profile.clone(),
            };
            let outcome = self.add_history(&source, project, &profile)?;
            self.record(proposals, &source, SourceKind::State, outcome);
        }
        self.report.warnings.extend(Aside::summary(std::mem::take(&mut self.chapters.asides)));
        self.report.chapters.sort_by_key(|chapter| chapter.key);
        contents::flag(&mut self.report.chapters, |number| self.chapters.written_before(number.into()));
        self.report.last_chapter = self.chapters.last();
        self.remember_import();
        Ok(self)
    }

    fn record(&mut self, proposals: &Proposals, source: &Source, kind: SourceKind, outcome: FileOutcome) {
        let mut items = contents::items(source, kind);
        items.append(&mut self.people);
        let is_shown = items.is_empty() && kind != SourceKind::Manuscript;
        self.report.files.push(ImportedFile {
            source: source.name.display().to_string(),
            kind,
            encoding: source.encoding.to_owned(),
            destination: outcome.destination,
            added: outcome.added,
            summary: outcome.summary,
            unheaded: proposals.unheaded.contains(&source.name),
            columns: proposals.columns.get(&(source.name.clone(), kind)).cloned().unwrap_or_default(),
            meanings: kind.table().map(|table| table.meanings()).unwrap_or_default(),
            sections: source.sorted.sections.clone(),
            items,
            opening: if is_shown { contents::opening(source) } else { String::new() },
        });
    }

    pub fn warn(&mut self, source: &Source, what: &Phrase) {
        self.report.warnings.push(source.about(what));
    }

    /// The book's own spelling of `path`, if it has such a file.
    pub fn existing(&self, path: &BookPath) -> Option<BookPath> {
        self.paths.get(&path.as_str().to_lowercase()).cloned()
    }

    pub fn has_records(&self) -> bool {
        self.paths.values().any(|path| matches!(FileKind::of(path), FileKind::Record(_)))
    }

    /// Every card with its file. An unreadable card goes by its file's name, and is reported only if something is to
    /// be merged into it.
    pub fn cards(&self) -> Vec<(Card, BookPath)> {
        let mut files: Vec<_> = self.paths.values().filter(|path| FileKind::of(path) == FileKind::Card).collect();
        files.sort();
        let parse = |path| cards::parse_card(layout::stem(path), &self.read(path).unwrap_or_default()).items.pop();
        files.into_iter().filter_map(|path| Some((parse(path)?, path.clone()))).collect()
    }

    pub fn cards_alone(&self) -> Vec<Card> {
        self.cards().into_iter().map(|(card, _)| card).collect()
    }

    /// A missing file reads as empty.
    pub fn read(&self, path: &BookPath) -> Result<String> {
        match (self.writes.get(path), self.book) {
            (Some(text), _) => Ok(text.clone()),
            (None, Some(book)) => book.read(path).map(Option::unwrap_or_default),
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
        merge: impl FnOnce(&str, &mut Said) -> Merged,
    ) -> Result<(u32, bool)> {
        let ours = self.read(path)?;
        let Merged { text, added, clashes, problems } = merge(&ours, self.said(source, path));
        self.warn_of_lines(source, &problems);
        let text = self.settle(source, path, text, clashes);
        let changed = text != ours;
        if changed {
            self.write(path.clone(), text);
        }
        Ok((added, changed))
    }

    pub fn warn_of_lines(&mut self, source: &Source, problems: &[LineProblem]) {
        for LineProblem { line, message } in problems {
            self.warn(source, &phrase!("第{line}行：{message}", "line {line}: {message}"; message));
        }
    }

    /// Keeps a text among the notes, under a name that is free or already holds that very text. If the author says
    /// so, it replaces the older version that has its name.
    pub fn keep(&mut self, source: &Source, name: &str, text: &str) -> Result<FileOutcome> {
        let extension = if is_markdown(source) { "md" } else { "txt" };
        let name = Some(file_name::safe(name)).filter(|name| !name.is_empty()).unwrap_or_else(|| "资料".to_owned());
        let text = with_line_ends(text, "\n");
        let said = self.said(source, &BookPath::new(&format!("{}/{name}.{extension}", layout::NOTES))?);
        // One file may bring several notes of one name.
        let subject = if said.now.contains_key(&name) { format!("{name} {}", said.now.len()) } else { name.clone() };
        let is_unchanged = said.repeats(&subject, &text);
        let mut copy = 1;
        let mut older = None;
        let mut path = loop {
            let suffix = if copy == 1 { String::new() } else { format!(" {copy}") };
            let path = BookPath::new(&format!("{}/{name}{suffix}.{extension}", layout::NOTES))?;
            let Some(taken) = self.existing(&path) else { break path };
            match self.read(&taken) {
                Ok(kept) if kept == text => {
                    self.notes.insert(taken);
                    return Ok(FileOutcome::new(path.as_str(), 0, false, Phrase::default()));
                }
                Ok(kept) if !self.notes.contains(&taken) => {
                    let is_own = self.said(source, &taken).gave(&subject, &kept) == Some(true);
                    older = older.filter(|_| !is_own).or(Some((taken, kept)));
                }
                _ => {}
            }
            copy += 1;
        };
        if is_unchanged {
            let path = older.map_or(path, |(taken, _)| taken);
            return Ok(FileOutcome::new(path.as_str(), 0, false, Phrase::default()));
        }
        let mut summary = phrase!("存作资料", "kept as a note");
        if let Some((taken, kept)) = older {
            self.notes.insert(taken.clone());
            let replacement = Replacement::Passage { old: kept.clone(), new: text.clone() };
            if self.takes_theirs(source, &taken, &Clash { subject, ours: kept, theirs: text.clone(), replacement }) {
                path = taken;
                summary = phrase!("换掉了旧版", "replaces the older version");
            } else {
                summary = phrase!("另存一份，旧版还在", "kept beside the older version");
            }
        }
        self.notes.insert(path.clone());
        self.write(path.clone(), text);
        Ok(FileOutcome::new(path.as_str(), 1, false, summary))
    }
}

pub(super) fn is_markdown(source: &Source) -> bool {
    source.name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("md"))
}
