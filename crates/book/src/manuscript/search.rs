//! Literal search over the body of every chapter.

use fumai_text::line::lines;
use fumai_text::offset::Span;
use rayon::prelude::*;

use crate::manuscript::find::Wanted;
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
        let wanted = Wanted::new(text, &[])?;
        let book = self.snapshot()?;
        let entries: Vec<_> = book.index().chapters(ChapterRange::ALL).filter(|entry| entry.is_readable()).collect();
        let in_chapter = |entry: &&ChapterEntry| Ok(hits(entry, &book.text(&entry.path)?, &wanted));
        let found = entries.par_iter().map(in_chapter).collect::<Result<Vec<_>>>()?;
        Ok(found.into_iter().flatten().collect())
    }
}

fn hits(entry: &ChapterEntry, file: &str, wanted: &Wanted) -> Vec<SearchHit> {
    if wanted.count(file) == 0 {
        return Vec::new();
    }
    let text = ChapterText::parse(file);
    let prose = text.prose_start()..text.prose_start() + text.prose().len();
    let lines_above = lines(&file[..file.len() - text.body().len()]).count();
    let mut hits = Vec::new();
    let mut line_offset = 0;
    for (index, line) in lines(text.body()).enumerate() {
        let found = wanted.matches(line.text);
        let in_prose = found.iter().find(|at| prose.start <= line.start + at.start && line.start + at.end <= prose.end);
        if let Some(bytes) = in_prose.or(found.first()) {
            let Span { from, to } = Span::of(line.text, bytes.clone());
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
