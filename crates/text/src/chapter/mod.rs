//! A chapter's file: a heading line, a blank line, and the body, of which the story itself is the prose.

mod aside;
mod note;
mod prose;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::OnceLock;

pub use aside::Aside;
pub use prose::{STORY_END, is_end_mark, span as prose_span};

use crate::heading::title_span;
use crate::line::{self, is_blank, lines};

#[derive(Debug, Clone)]
pub struct ChapterText<'a> {
    file: &'a str,
    heading: Range<usize>,
    title: &'a str,
    body_start: usize,
    /// Byte offsets into the body. Finding them reads the whole chapter, which a search has no need to do.
    prose: OnceLock<Range<usize>>,
}

impl<'a> ChapterText<'a> {
    /// Only the first line that is not blank can be the heading. A file without one is all body.
    pub fn parse(file_text: &'a str) -> Self {
        let file = file_text.trim_start_matches('\u{feff}');
        let mut written = lines(file).filter(|line| !line.is_blank());
        let first = written.next().filter(|line| !prose::opens_block(line.trimmed()));
        let (heading, title, body_start) = match first.and_then(|line| Some((line, title_span(line.text)?))) {
            Some((line, title)) => {
                // In an empty chapter, white space on the last line is the indent of the first paragraph: keep it.
                let last_line = || file.rfind(['\n', '\r']).map_or(0, |end| end + 1).max(line.next);
                let body_start = written.next().map_or_else(last_line, |line| line.start);
                (line.start..line.start + line.text.len(), &line.text[title], body_start)
            }
            None => (0..0, "", 0),
        };
        Self { file, heading, title, body_start, prose: OnceLock::new() }
    }

    /// The heading line as written; empty if there is none.
    pub fn heading(&self) -> &'a str {
        &self.file[self.heading.clone()]
    }

    pub fn title(&self) -> &'a str {
        self.title
    }

    /// All after the heading and its blank lines, with the file's own line ends.
    pub fn body(&self) -> &'a str {
        &self.file[self.body_start..]
    }

    /// The body with LF line ends, as the editor shows it.
    pub fn plain_body(&self) -> String {
        line::with_line_ends(self.body(), "\n")
    }

    /// The prose with LF line ends.
    pub fn plain_prose(&self) -> String {
        line::with_line_ends(self.prose(), "\n")
    }

    /// The body less the blocks around the story, such as 章节信息, （本章完） and 作者有话说.
    pub fn prose(&self) -> &'a str {
        &self.body()[self.prose_span().clone()]
    }

    /// The byte offset of the prose in the body.
    pub fn prose_start(&self) -> usize {
        self.prose_span().start
    }

    fn prose_span(&self) -> &Range<usize> {
        self.prose.get_or_init(|| prose::span(self.body()))
    }

    /// The first 128 bits of the BLAKE3 hash of the prose without white space. Records store it, so it never changes.
    pub fn prose_hash(&self) -> String {
        let mut dense = String::with_capacity(self.prose().len());
        dense.extend(self.prose().split(is_blank));
        blake3::hash(dense.as_bytes()).to_hex()[..32].to_owned()
    }

    /// The file with another body, in the file's own line ends.
    pub fn with_body(&self, body: &str) -> String {
        let end = line::line_end(self.file);
        let body = line::with_line_ends(body, end);
        if self.heading.is_empty() {
            // Without an empty heading above it, a first line such as 第三章 would be read as the heading.
            let guarded = !ChapterText::parse(&body).heading.is_empty();
            return if guarded { format!("#{end}{end}{body}") } else { body };
        }
        match self.body().is_empty() {
            true => format!("{}{end}{end}{body}", &self.file[..self.heading.end]),
            false => format!("{}{body}", &self.file[..self.body_start]),
        }
    }

    /// The file with another heading line, such as `heading::renumber` and `heading::retitle` give.
    pub fn with_heading(&self, heading: &str) -> String {
        let gap = if self.heading.is_empty() && !heading.is_empty() {
            line::line_end(self.file).repeat(2)
        } else {
            String::new()
        };
        format!("{}{heading}{gap}{}", &self.file[..self.heading.start], &self.file[self.heading.end..])
    }
}
