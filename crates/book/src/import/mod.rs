//! Bringing an author's files into a book: sources become proposals, and the proposals one change with one undo.

mod cards;
mod chapters;
mod clashes;
mod contents;
mod documents;
mod history;
mod report;
mod staging;
mod watch;

use std::path::Path;

use fumai_exchange::{ImportRequest, Proposals};
use fumai_text::{ChapterNumber, Fault, Phrase, Result, phrase};
pub use report::{ImportReport, ImportedChapter, ImportedFile};
use staging::{Staged, Staging};
pub use watch::{ImportProgress, ImportWatch};

use crate::serial::{Tally, today};
use crate::store::{Cause, CauseKind};
use crate::{Book, NewBook, blocking};

/// Sources that have been read and understood, and belong to no book yet.
pub struct ImportPlan {
    proposals: Proposals,
    request: ImportRequest,
    watch: ImportWatch,
}

impl ImportPlan {
    /// Fails only when not one file can be read.
    pub async fn read(request: &ImportRequest) -> Result<Self> {
        Self::survey(request, ImportWatch::default()).await.usable()
    }

    /// As `read`, but unreadable files are only listed, so that a preview can offer another encoding.
    pub async fn survey(request: &ImportRequest, watch: ImportWatch) -> Self {
        watch.reading();
        let request = request.clone();
        blocking::run(move || Self { proposals: Proposals::read(&request), request, watch }).await
    }

    pub fn usable(self) -> Result<Self> {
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
        self.stage(Staging::for_new_book(self.title(), &self.request)).map(|staged| staged.report)
    }

    /// The lines of one piece of a manuscript, among which the author may find a missed heading.
    pub fn lines(&self, source: &str, piece: u32) -> Vec<String> {
        let file = self.proposals.manuscripts.iter().find(|(file, _)| file.name == Path::new(source));
        let piece = file.and_then(|(_, manuscript)| manuscript.pieces.get(piece as usize));
        piece.iter().flat_map(|piece| piece.lines()).map(|line| line.trimmed().to_owned()).collect()
    }

    fn stage(&self, staging: Staging<'_>) -> Result<Staged> {
        let staged = staging.run(&self.proposals)?;
        let last = staged.report.last_chapter.unwrap_or_default();
        self.request.published.filter(|published| *published > last).map_or(Ok(staged), |n| Err(unwritten(n, last)))
    }
}

fn unwritten(published: ChapterNumber, last: ChapterNumber) -> Fault {
    let message = phrase!(
        "书只写到第{last}章，不能已发布到第{published}章",
        "The book ends at chapter {last}, so it cannot be published up to {published}"
    );
    Fault::new("published_unwritten", message).advise(phrase!("请改成已有的章号。", "Name a chapter that it has."))
}

impl Book {
    /// What importing would do. Writes nothing.
    pub async fn preview_import(&self, request: &ImportRequest) -> Result<ImportReport> {
        self.preview_plan(&ImportPlan::read(request).await?).await
    }

    pub async fn preview_plan(&self, plan: &ImportPlan) -> Result<ImportReport> {
        let mut desk = self.edit().await?;
        Ok(plan.stage(Staging::for_book(&mut desk, &plan.request).await?)?.report)
    }

    /// Never replaces a chapter's text. On any other clash the book's own stays, unless the request says otherwise.
    pub async fn import(&self, request: &ImportRequest) -> Result<ImportReport> {
        self.import_plan(ImportPlan::read(request).await?).await
    }

    /// Imports into the book in `folder`, first making one there if there is none.
    pub async fn import_into(folder: &Path, plan: ImportPlan) -> Result<(Self, ImportReport)> {
        if !Self::exists_in(folder) {
            let details = NewBook { title: plan.title().to_owned(), genre: plan.proposals.genre().to_owned() };
            return Self::import_as_new(folder, details, plan).await;
        }
        let book = Self::open(folder).await?;
        let report = book.import_plan(plan).await?;
        Ok((book, report))
    }

    pub async fn import_as_new(folder: &Path, details: NewBook, plan: ImportPlan) -> Result<(Self, ImportReport)> {
        // An import that is refused or cancelled must leave no empty book behind.
        if plan.request.published.is_some() {
            plan.preview()?;
        }
        plan.watch.go_ahead()?;
        let book = Self::create(folder, details).await?;
        let report = book.import_plan(plan).await?;
        Ok((book, report))
    }

    pub async fn import_plan(&self, plan: ImportPlan) -> Result<ImportReport> {
        let mut desk = self.edit().await?;
        plan.watch.arranging(plan.proposals.manuscripts.len() + plan.proposals.documents.len());
        let Staged { writes, mut report } = plan.stage(Staging::for_book(&mut desk, &plan.request).await?)?;
        plan.watch.go_ahead()?;
        plan.watch.writing(writes.len());
        let before = desk.manuscript_length().await?;
        for (path, text) in writes {
            desk.write(path, text)?;
        }
        let imported = desk.manuscript_length().await?.saturating_sub(before);
        desk.count_brought(Tally { imported, ..Tally::default() }, today());
        if let Some(published) = plan.request.published {
            desk.set_published(Some(published))?;
        }
        let brings_the_last = report.chapters.last().is_some_and(|last| Some(last.key.number) == report.last_chapter);
        if let Some(last) = report.last_chapter.filter(|_| plan.request.start_next && brings_the_last) {
            report.next_chapter = desk.start_chapter(last.plus(1)).await?;
        }
        desk.commit(Cause::new(CauseKind::Import, phrase!("导入", "Import"))).await?;
        Ok(report)
    }
}
