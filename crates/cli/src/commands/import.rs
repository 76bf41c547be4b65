//! Bringing files into a book.

use std::io::{self, Read};

use fumai_book::exchange::SourceKind;
use fumai_book::exchange::manuscript::ManuscriptOption;
use fumai_book::text::decode;
use fumai_book::{ConcernPlace, ImportConcern, ImportPlan, ImportReport, ImportRequest, ImportWatch, ImportedFile};

use super::*;

/// Bring in a manuscript or settings documents, making the book if there is none
#[derive(clap::Args)]
pub struct Import {
    /// Files or folders; they are only read. - is the text on standard input
    #[arg(value_name = "SOURCE", required = true)]
    sources: Vec<String>,
    /// Instead of guessing: manuscript, outline, characters, threads, corrections, storylines, state, world, timeline,
    /// style, words or notes
    #[arg(long = "as", value_name = "KIND")]
    kind: Option<String>,
    /// The file or folder that is the book, where several could be
    #[arg(long, value_name = "PATH")]
    manuscript: Option<String>,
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
    /// Judge the other way something found around the story, or decline an update; --dry-run --json gives the ids
    #[arg(long, value_name = "ID")]
    overrule: Vec<String>,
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
        let (piped, sources): (Vec<_>, Vec<_>) = self.sources.into_iter().partition(|source| source == "-");
        let request = ImportRequest {
            sources,
            pasted: if piped.is_empty() { String::new() } else { standard_input(self.encoding.as_deref())? },
            kind: self.kind.as_deref().map(str::parse).transpose()?,
            encoding: self.encoding,
            manuscript: self.manuscript,
            split: self.split,
            published: self.published,
            overruled: self.overrule,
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
        report.warnings.extend(report.clashes.iter().chain(&report.updates).map(|clash| clash.message()));
        let lines = describe(&report, self.dry_run);
        let doubt = report.concerns.iter().find(|concern| out.json && concern.place == Some(ConcernPlace::Options));
        report.warnings.splice(..0, doubt.map(|doubt| doubt.what.clone()));
        out.one(&report, lines);
        if !out.json {
            out.notes(report.warnings.iter().map(|warning| phrase!("⚠️ {warning}", "⚠️ {warning}"; warning)));
        }
        // A folder of scripts or reports would fill the screen.
        for alike in report.skipped.chunk_by(|a, b| a.code == "source_workshop" && a.code == b.code) {
            out.note(match (&alike[0].message, alike.len() - 1) {
                (cause, 0) => phrase!("未导入 {cause}", "Skipped {cause}"; cause),
                (cause, more) => {
                    phrase!("未导入 {cause}（另有 {more} 个）", "Skipped {cause} (and {more} more)"; cause)
                }
            });
        }
        if report.skipped.iter().any(needs_encoding) {
            out.note(name_the_encoding());
        }
        Ok(Outcome::Done)
    }
}

fn standard_input(encoding: Option<&str>) -> Result<String> {
    let bytes: Vec<_> = io::stdin().lock().bytes().map_while(io::Result::ok).collect();
    Ok(decode::salvage(&bytes, encoding).map_err(with_way_out)?.text)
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

fn counted(count: usize, one: &str, many: &str) -> Phrase {
    Phrase::new(count.to_string(), format!("{count} {}", if count == 1 { one } else { many }))
}

fn option(ManuscriptOption { source, chapters, length, opening, chosen, .. }: &ManuscriptOption) -> Phrase {
    let mark = if *chosen { '✓' } else { '·' };
    phrase!(
        "  {mark} {source}：{chapters} 章，{length} 字\n      {opening}",
        "  {mark} {source}: {chapters}, {length} characters\n      {opening}";
        chapters = counted(*chapters as usize, "chapter", "chapters")
    )
}

fn describe(report: &ImportReport, dry_run: bool) -> Vec<Phrase> {
    let title = &report.title;
    let counts = phrase!(
        "{chapters} 章，{people} 个人物，{concerns} 处请留意",
        "{chapters}, {people}, {concerns} to look at";
        chapters = counted(report.chapters.len(), "chapter", "chapters"),
        people = counted(report.people.len(), "person", "people"),
        concerns = counted(report.concerns.len(), "thing", "things")
    );
    let mut lines = vec![match dry_run {
        true => phrase!(
            "预览：将导入《{title}》：{counts}。尚未改动任何文件",
            "Preview of importing into \"{title}\": {counts}. Nothing has changed";
            counts
        ),
        false => phrase!("已导入《{title}》：{counts}", "Imported into \"{title}\": {counts}"; counts),
    }];
    // The warnings follow the report.
    for ImportConcern { what, place, .. } in report.concerns.iter().filter(|each| !report.warnings.contains(&each.what))
    {
        lines.push(phrase!("⚠️ {what}", "⚠️ {what}"; what));
        if *place == Some(ConcernPlace::Options) {
            lines.extend(report.options.iter().map(option));
            lines.push(match dry_run {
                true => phrase!(
                    "  要换一份，加 --manuscript 和它的路径。",
                    "  To take another, add --manuscript and its path."
                ),
                false => phrase!(
                    "  要换一份，先 fumai undo，再加 --manuscript 和它的路径重新导入。",
                    "  To take another, run fumai undo, and import again with --manuscript and its path."
                ),
            });
        }
    }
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
