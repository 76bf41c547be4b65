//! Taking the story out of a book, for publishing.

use fumai_book::{ExportFormat, ExportRequest, ExportSummary, IfExists};

use super::*;

/// Write the story alone as TXT, DOCX or EPUB
#[derive(clap::Args)]
pub struct Export {
    /// 42, 1-120 or all
    #[arg(value_parser = arguments::range, default_value = "all")]
    range: ChapterRange,
    /// txt, chapters (a folder of TXT files), docx or epub; by default as FILE ends, or else txt
    #[arg(long, value_parser = format)]
    format: Option<ExportFormat>,
    /// Only this volume, by its number or name
    #[arg(long, value_name = "V")]
    volume: Option<String>,
    /// The file to write, or a folder to write it in; by default the current folder
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Start each paragraph two characters in
    #[arg(long)]
    indent: bool,
    /// Replace a file that is there
    #[arg(long)]
    force: bool,
}

fn format(name: &str) -> Result<ExportFormat, String> {
    serde_json::from_value(name.to_lowercase().into()).map_err(|_| "expected txt, chapters, docx or epub".to_owned())
}

impl Export {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let mut path = self.out.unwrap_or_default();
        let request = ExportRequest {
            format: self.format.or_else(|| format(path.extension()?.to_str()?).ok()).unwrap_or_default(),
            range: Some(self.range).filter(|range| *range != ChapterRange::ALL),
            volume: self.volume,
            indent: self.indent,
        };
        if path.as_os_str().is_empty() || path.is_dir() {
            path.push(book.preview_export(&request)?.path);
        }
        let if_exists = if self.force { IfExists::Replace } else { IfExists::Refuse };
        let exported = book.export(&request, &path, if_exists).map_err(|fault| match fault.code.as_str() {
            "export_exists" => fault.advise(phrase!("要覆盖它，请加 --force。", "Add --force to replace it.")),
            _ => fault,
        })?;
        let ExportSummary { chapters, length, path, .. } = &exported;
        let news = phrase!(
            "已导出 {chapters} 章，{length} 字：{path}",
            "Exported to {path} (chapters: {chapters}, characters: {length})"
        );
        out.one(&exported, news);
        if let Some(first) = exported.gaps.first() {
            let gaps = exported.gaps.len();
            out.note(phrase!(
                "有 {gaps} 章尚未撰写，最早的是第{first}章。",
                "Chapters not written yet: {gaps}, the first being chapter {first}."
            ));
        }
        for ChapterRange(first, last) in &exported.long_gaps {
            out.note(phrase!(
                "第{first}至{last}章都没有正文，导出时直接跳过。",
                "Chapters {first} to {last} have no text, and are passed over."
            ));
        }
        out.notes(&exported.notes);
        out.left_out(phrase!("没有导出", "Not exported"), &exported.left_out);
        Ok(Outcome::Done)
    }
}
