//! What an import would bring, before any book is touched: each source with its kind and, for a manuscript, its split.

use fumai_story::documents::columns::{TableColumn, TableKind};
use fumai_text::decode;

use crate::ImportRequest;
use crate::manuscript::{Manuscript, ManuscriptOption};
use crate::prelude::*;
use crate::project::Project;
use crate::source;

#[derive(Debug, Clone, Default)]
pub struct Proposals {
    /// In reading order.
    pub manuscripts: Vec<(Source, Manuscript)>,
    /// What could be the book, the likeliest first. Empty where there is no doubt.
    pub options: Vec<ManuscriptOption>,
    /// Other drafts, to be kept where no brief quotes them.
    pub unchosen: Vec<Source>,
    /// By kind, so that cards come before the state that adds to them.
    pub documents: Vec<(SourceKind, Source)>,
    pub projects: Vec<Project>,
    /// The columns of the tables in each document, by its name and kind.
    pub columns: HashMap<(PathBuf, SourceKind), Vec<TableColumn>>,
    /// The manuscripts in which no heading was found.
    pub unheaded: HashSet<PathBuf>,
    pub set_aside: Vec<SetAside>,
    /// Why files could not be read.
    pub skipped: Vec<Fault>,
    pub warnings: Vec<Phrase>,
}

/// A file that brings nothing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct SetAside {
    pub source: String,
    /// None when the author left it out.
    pub fault: Option<Fault>,
}

impl SourceKind {
    pub fn table(self) -> Option<TableKind> {
        match self {
            Self::Threads => Some(TableKind::Threads),
            Self::Corrections => Some(TableKind::Corrections),
            Self::Storylines => Some(TableKind::Storylines),
            Self::Outline => Some(TableKind::Plans),
            Self::Characters | Self::State => Some(TableKind::Characters),
            _ => None,
        }
    }
}

impl Proposals {
    pub fn read(request: &ImportRequest) -> Self {
        let paths: Vec<_> = request.sources.iter().map(PathBuf::from).collect();
        let mut proposals = Self::default();
        let sources = proposals.scan(&paths, request);
        let mut files = proposals.read_projects(&paths, sources);
        files.retain(|(_, source)| {
            let is_left_out = request.leaves_out(&source.name);
            let source = source.name.display().to_string();
            proposals.set_aside.extend(is_left_out.then_some(SetAside { source, fault: None }));
            !is_left_out
        });
        // Asking to split one file says that it is a manuscript, though it has no heading to show it.
        let for_all = (request.split.is_some() && files.len() == 1).then_some(SourceKind::Manuscript);
        for (kind, source) in &mut files {
            *kind = request.kind_of(&source.name).or(for_all).or(*kind);
        }
        let documents = proposals.find_manuscript(files, request);
        proposals.label(documents, request);
        proposals
    }

    /// One file of an import, by its name in the preview, as it is before sorting.
    pub fn text_of(request: &ImportRequest, name: &str) -> Option<String> {
        let paths: Vec<_> = request.sources.iter().map(PathBuf::from).collect();
        let mut sources = Self::default().scan(&paths, request).into_iter();
        sources.find(|source| source.name == Path::new(name)).map(|source| source.text)
    }

    fn scan(&mut self, paths: &[PathBuf], request: &ImportRequest) -> Vec<Source> {
        let encoding = |name: &Path| {
            request.choice(name).and_then(|choice| choice.encoding.clone()).or_else(|| request.encoding.clone())
        };
        let mut sources = Vec::new();
        for (name, source) in source::scan(paths, &encoding) {
            match source {
                Ok(source) => {
                    self.warnings.extend(damage(&source));
                    self.warnings.extend(source.notices.iter().map(|notice| source.about(notice)));
                    sources.push(source);
                }
                Err(fault) => {
                    self.skipped.push(fault.clone());
                    self.set_aside.push(SetAside { source: name.display().to_string(), fault: Some(fault) });
                }
            }
        }
        let pasted = Source { name: source::PASTED.into(), text: request.pasted.clone(), ..Source::default() };
        sources.extend(Some(pasted).filter(|pasted| !pasted.text.chars().all(is_blank)));
        sources
    }

    pub fn is_empty(&self) -> bool {
        self.manuscripts.is_empty() && self.options.is_empty() && self.documents.is_empty()
    }

    /// A genre for a new book, or nothing.
    pub fn genre(&self) -> &str {
        self.projects.first().map_or("", |project| &project.genre)
    }

    /// A title for a new book: the manuscript's own, or else the name of what was imported.
    pub fn title(&self) -> Option<&str> {
        if let Some(project) = self.projects.iter().find(|project| !project.title.is_empty()) {
            return Some(&project.title);
        }
        let manuscripts = self.manuscripts.iter().map(|(source, _)| source);
        let first = manuscripts.chain(self.documents.iter().map(|(_, source)| source)).next()?;
        let folder = first.name.parent().and_then(|folders| folders.iter().next()?.to_str());
        let name = folder.unwrap_or(first.stem());
        // A workbook stands as the folder of its sheets.
        let name = [".xlsx", ".xls", ".ods"].iter().find_map(|end| name.strip_suffix(end)).unwrap_or(name);
        let quoted = name.split_once('《').and_then(|(_, rest)| rest.split_once('》')).map(|(title, _)| title);
        self.manuscripts.first().and_then(|(_, manuscript)| manuscript.title()).or(quoted).or(Some(name))
    }
}

fn damage(source: &Source) -> Option<Phrase> {
    let places = decode::damage(&source.text)?;
    let what = match source.encoding {
        "" => phrase!("{places}，导入后显示为 �", "{places}; it comes in with � there"; places),
        encoding => phrase!(
            "按 {encoding} 读，{places}，导入后显示为 �；如果满篇乱码，请换一种编码",
            "read as {encoding}, it is {places}, and comes in with � there; if it is all gibberish, name another encoding";
            places
        ),
    };
    Some(source.about(&what))
}
