//! Bringing an author's files into a book: sources become proposals, and the proposals one change with one undo.

mod cards;
mod chapters;
mod clashes;
mod contents;
mod documents;
mod history;
mod overview;
mod report;
mod staging;
mod watch;

use fumai_exchange::{ImportRequest, Proposals};
use toml_edit::DocumentMut;

pub use overview::*;
pub use report::*;
use staging::Staging;
pub use watch::*;

use crate::manuscript::chapters::start_chapter;
use crate::manuscript::serial::{Tally, count_brought, manuscript_length, set_published, today};
use crate::prelude::*;
use crate::storage::NewBook;
use crate::storage::config::{Config, Targets, set};

/// Sources that have been read and understood, and belong to no book yet.
pub struct ImportPlan {
    proposals: Proposals,
    request: ImportRequest,
    watch: ImportWatch,
}

impl ImportPlan {
    /// Fails only when not one file can be read.
    pub fn read(request: &ImportRequest) -> Result<Self> {
        Self::survey(request, ImportWatch::default()).usable()
    }

    /// As `read`, but unreadable files are only listed, so that a preview can offer another encoding.
    pub fn survey(request: &ImportRequest, watch: ImportWatch) -> Self {
        watch.at(1, phrase!("正在通读文件……", "Reading the files…"));
        let request = request.clone();
        Self { proposals: Proposals::read(&request), request, watch }
    }

    pub fn usable(self) -> Result<Self> {
        let options = &self.proposals.options;
        if let Some(wanted) = self.request.manuscript.as_ref().filter(|_| !options.iter().any(|option| option.chosen)) {
            let message = phrase!("{wanted} 里没有找到正文", "No manuscript was found at {wanted}");
            let advice = match Phrase::list_verbatim(options.iter().map(|option| &option.source)) {
                _ if options.is_empty() => phrase!("请核对路径。", "Check the path."),
                found => phrase!("可选：{found}。", "Choose one of: {found}."; found),
            };
            return Err(Fault::new("manuscript_missing", message).advise(advice));
        }
        if !self.proposals.is_empty() {
            return Ok(self);
        }
        let message = Phrase::list(self.proposals.skipped.iter().map(|fault| fault.message.clone()));
        Err(match self.proposals.skipped.into_iter().next() {
            Some(first) => Fault { message, ..first },
            None => Fault::new("source_missing", phrase!("没有选择要导入的文件", "No file was chosen to import")),
        })
    }

    /// What a new book would be called.
    pub fn title(&self) -> &str {
        self.proposals.title().unwrap_or_default()
    }

    /// What importing into a new book would do.
    pub fn preview(&self) -> Result<ImportReport> {
        Ok(self.stage(None)?.report)
    }

    /// The lines of one piece of a manuscript, among which the author may find a missed heading.
    pub fn lines(&self, source: &str, piece: u32) -> Vec<String> {
        let file = self.proposals.manuscripts.iter().find(|(file, _)| file.name == Path::new(source));
        let piece = file.and_then(|(_, manuscript)| manuscript.pieces.get(piece as usize));
        piece.iter().flat_map(|piece| piece.lines()).map(|line| line.trimmed().to_owned()).collect()
    }

    fn stage<'d>(&self, book: Option<&'d Snapshot>) -> Result<Staging<'d>> {
        let mut staged = Staging::new(self, book).run(&self.proposals)?;
        staged.report.options.clone_from(&self.proposals.options);
        staged.report.sum_up(&self.request);
        let last = staged.report.last_chapter.unwrap_or_default();
        let Some(published) = self.request.published.filter(|published| *published > last) else { return Ok(staged) };
        let message = phrase!(
            "书只写到第{last}章，不能已发布到第{published}章",
            "The book ends at chapter {last}, so it cannot be published up to {published}"
        );
        let advice = phrase!("请改成已有的章号。", "Name a chapter that it has.");
        Err(Fault::new("published_unwritten", message).advise(advice))
    }
}

impl Book {
    /// What importing would do. Writes nothing.
    pub fn preview_plan(&self, plan: &ImportPlan) -> Result<ImportReport> {
        let book = self.fresh_snapshot()?;
        Ok(plan.stage(Some(&book))?.report)
    }

    /// Imports into the book in `folder`, first making one there if there is none.
    pub fn import_into(folder: &Path, plan: ImportPlan) -> Result<(Self, ImportReport)> {
        if !Self::exists_in(folder) {
            let details = NewBook { title: plan.title().to_owned(), genre: plan.proposals.genre().to_owned() };
            return Self::import_as_new(folder, details, plan);
        }
        let book = Self::open(folder)?;
        let report = book.import_plan(plan)?;
        Ok((book, report))
    }

    pub fn import_as_new(folder: &Path, details: NewBook, plan: ImportPlan) -> Result<(Self, ImportReport)> {
        // An import that is refused or cancelled must leave no empty book behind.
        if plan.request.published.is_some() {
            plan.preview()?;
        }
        plan.watch.go_ahead()?;
        let book = Self::create(folder, details)?;
        let report = book.import_plan(plan)?;
        Ok((book, report))
    }

    /// Never replaces a chapter's text. On any other clash the book's own stays, unless the request says otherwise.
    pub fn import_plan(&self, plan: ImportPlan) -> Result<ImportReport> {
        let mut tx = self.transaction()?;
        let sources = plan.proposals.manuscripts.len() + plan.proposals.documents.len();
        plan.watch.at(2, phrase!("正在整理 {sources} 份文稿……", "Sorting out what was read ({sources})…"));
        let Staging { writes, mut report, .. } = plan.stage(Some(&tx))?;
        plan.watch.go_ahead()?;
        plan.watch.at(3, phrase!("正在写入 {n} 个文件……", "Writing the book's files ({n})…", n = writes.len()));
        let before = manuscript_length(&tx);
        for (path, text) in writes {
            tx.write(path, text)?;
        }
        let imported = manuscript_length(&tx).saturating_sub(before);
        count_brought(&mut tx, Tally { imported, ..Tally::default() }, today());
        if let Some(published) = plan.request.published {
            set_published(&mut tx, Some(published))?;
        }
        let is_unset = before == 0 && tx.config.targets.chapter_length == Targets::default().chapter_length;
        if let Some(length) = report.usual_length().filter(|_| is_unset && tx.config.fault.is_none()) {
            let follow = |config: &mut DocumentMut| set(&mut config["targets"]["chapter_length"], i64::from(length));
            tx.revise(layout::fixed(layout::CONFIG), |text| Config::edit(text, follow))?;
        }
        let brings_the_last = report.chapters.last().is_some_and(|last| Some(last.key.number) == report.last_chapter);
        if let Some(last) = report.last_chapter.filter(|_| plan.request.start_next && brings_the_last) {
            report.next_chapter = start_chapter(&mut tx, last.plus(1))?;
        }
        tx.commit(CauseKind::Import, phrase!("导入", "Import"))?;
        Ok(report)
    }
}
