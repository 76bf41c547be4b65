//! Literal search over the body of every chapter.

use fumai_text::line::lines;
use fumai_text::offset::Span;
use memchr::memmem::Finder;
use rayon::prelude::*;

use crate::manuscript::find::FindError;
use crate::prelude::*;

/// A line that holds the text.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SearchHit {
    pub key: ChapterKey,
    /// None for 番外 and notices.
    pub chapter: Option<ChapterNumber>,
    pub title: String,
    /// In the file, from 1.
    pub line: u32,
    /// The whole line.
    pub text: String,
    /// The line's first match, in the body as the editor holds it.
    pub span: Span,
    /// It is in an author's note or a block of data, and so in no count or export.
    #[serde(skip)]
    pub is_aside: bool,
}

impl Book {
    /// In reading order. It passes over what [`Book::left_out`] names.
    pub fn search(&self, text: &str) -> Result<Vec<SearchHit>> {
        if text.is_empty() || text.contains(['\n', '\r']) {
            return Err(FindError::NotOneLine.into());
        }
        let book = self.snapshot()?;
        let mut entries = book.chapters(ChapterRange::ALL);
        entries.retain(|entry| entry.is_readable());
        let finder = Finder::new(text);
        let in_chapter = |entry: &ChapterEntry| Ok(hits(entry, &book.text(&entry.path)?, &finder));
        let found = entries.par_iter().map(in_chapter).collect::<Result<Vec<_>>>()?;
        Ok(found.into_iter().flatten().collect())
    }
}

fn hits(entry: &ChapterEntry, file: &str, finder: &Finder) -> Vec<SearchHit> {
    if finder.find(file.as_bytes()).is_none() {
        return Vec::new();
    }
    let text = ChapterText::parse(file);
    let prose = text.prose_start()..text.prose_start() + text.prose().len();
    let lines_above = lines(&file[..file.len() - text.body().len()]).count();
    let mut hits = Vec::new();
    let mut line_offset = 0;
    for (index, line) in lines(text.body()).enumerate() {
        let is_prose =
            |&at: &usize| prose.start <= line.start + at && line.start + at + finder.needle().len() <= prose.end;
        let in_prose = finder.find_iter(line.text.as_bytes()).find(is_prose);
        if let Some(at) = in_prose.or_else(|| finder.find(line.text.as_bytes())) {
            let Span { from, to } = Span::of(line.text, at..at + finder.needle().len());
            hits.push(SearchHit {
                key: entry.key,
                chapter: (entry.key.extra == 0).then_some(entry.key.number),
                title: entry.title.clone(),
                line: (lines_above + index + 1) as u32,
                text: line.trimmed().to_owned(),
                span: Span { from: line_offset + from, to: line_offset + to },
                is_aside: in_prose.is_none(),
            });
        }
        // In the editor every line end is one unit.
        line_offset += line.text.encode_utf16().count() as u32 + 1;
    }
    hits
}
