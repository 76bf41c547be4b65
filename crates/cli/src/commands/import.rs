//! Bringing files into a book.

use fumai_book::exchange::SourceKind;
use fumai_book::{ImportPlan, ImportReport, ImportRequest, ImportWatch, ImportedFile};

use super::*;

/// Bring in a manuscript or settings documents, making the book if there is none
#[derive(clap::Args)]
pub struct Import {
    /// Files or folders; they are only read
    #[arg(value_name = "SOURCE", required = true)]
    sources: Vec<String>,
    /// Instead of guessing: manuscript, outline, characters, threads, corrections, storylines, state, world, timeline,
    /// style, words or notes
    #[arg(long = "as", value_name = "KIND")]
    kind: Option<String>,
    /// Instead of guessing: UTF-8, GB18030, Big5, UTF-16LE…
    #[arg(long)]
    encoding: Option<String>,
    /// Cut a text that has no headings into chapters of about this many characters
    #[arg(long, value_name = "LENGTH", value_parser = clap::value_parser!(u32).range(100..))]
    split: Option<u32>,
    /// The last chapter that readers have; it and those before it need no review
    #[arg(long, value_name = "CHAPTER", value_parser = arguments::chapter)]
    published: Option<ChapterNumber>,
    /// Whose side of a clash stays; a chapter's text is never replaced
    #[arg(long, value_name = "SIDE", default_value = "ours")]
    prefer: Side,
    /// Say what would happen, and change nothing
    #[arg(long)]
    dry_run: bool,
}

#[derive(Clone, PartialEq, clap::ValueEnum)]
enum Side {
    Ours,
    Theirs,
}

impl Import {
    pub fn run(self, context @ Context { folder, .. }: &Context, out: &Output) -> Result<Outcome> {
        let request = ImportRequest {
            sources: self.sources,
            kind: self.kind.as_deref().map(str::parse).transpose()?,
            encoding: self.encoding,
            split: self.split,
            published: self.published,
            prefer_theirs: self.prefer == Side::Theirs,
            ..ImportRequest::default()
        };
        let teller = *out;
        let watch = match self.dry_run || out.json {
            true => ImportWatch::default(),
            false => ImportWatch::new(move |progress| teller.note(&progress.doing)),
        };
        let plan = ImportPlan::survey(&request, watch).usable().map_err(with_way_out)?;
        let mut report = match self.dry_run {
            true if Book::exists_in(folder) => context.book()?.preview_plan(&plan)?,
            true => plan.preview()?,
            false => Book::import_into(folder, plan)?.1,
        };
        report.warnings.extend(report.clashes.iter().map(|clash| clash.message()));
        out.one(&report, describe(&report, self.dry_run));
        if !out.json {
            out.notes(report.warnings.iter().map(|warning| phrase!("⚠️ {warning}", "⚠️ {warning}"; warning)));
        }
        for Fault { message: cause, .. } in &report.skipped {
            out.note(phrase!("未导入 {cause}", "Skipped {cause}"; cause));
        }
        if report.skipped.iter().any(needs_encoding) {
            out.note(name_the_encoding());
        }
        Ok(Outcome::Done)
    }
}

fn needs_encoding(fault: &Fault) -> bool {
    fault.code == "encoding_unreadable"
}

fn name_the_encoding() -> Phrase {
    phrase!(
        "加 --encoding UTF-8（或 GBK、Big5）指定编码即可导入，损坏的地方会逐一指出。",
        "Add --encoding UTF-8 (or GBK, or Big5) to import it, with the damaged places named."
    )
}

fn with_way_out(fault: Fault) -> Fault {
    if needs_encoding(&fault) { fault.advise(name_the_encoding()) } else { fault }
}

fn describe(report: &ImportReport, dry_run: bool) -> Vec<Phrase> {
    let title = &report.title;
    let mut lines = vec![match dry_run {
        true => phrase!(
            "预览：将导入《{title}》，尚未改动任何文件",
            "Preview of importing into \"{title}\"; nothing has changed"
        ),
        false => phrase!("已导入《{title}》", "Imported into \"{title}\""),
    }];
    let (manuscripts, documents): (Vec<_>, Vec<_>) =
        report.files.iter().partition(|file| file.kind == SourceKind::Manuscript);
    // A folder with a file per chapter would fill the screen.
    let listed = if manuscripts.len() > 1 { &[] } else { &manuscripts[..] };
    if let [first, _, ..] = manuscripts[..] {
        let files = manuscripts.len();
        let chapters = report.chapters.len();
        let destination = &first.destination;
        lines.push(phrase!(
            "  {files} 个文件 → {destination}：{chapters} 章",
            "  {files} files → {destination}: {chapters} chapters"
        ));
    }
    lines.extend(listed.iter().chain(&documents).map(|ImportedFile { source, destination, summary, .. }| {
        phrase!("  {source} → {destination}：{summary}", "  {source} → {destination}: {summary}"; summary)
    }));
    lines
}
