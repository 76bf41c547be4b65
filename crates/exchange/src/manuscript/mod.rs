//! Finds the manuscript among a folder's files, and splits it into chapters. Patterns only propose headings; the
//! sequence of their numbers decides.

mod candidate;
mod choice;
mod contents;
mod cut;
mod files;
mod flaw;
mod found;
mod leaf;
mod name;
mod recut;
mod sequence;
mod story;
mod style;
#[cfg(test)]
mod tests;
mod wrap;

use fumai_text::line::{is_blank, lines, with_line_ends};
use fumai_text::{ChapterNumber, Phrase};

pub use found::ManuscriptOption;
use leaf::Vouched;
pub(crate) use name::named_as_chapter;
pub use recut::Recut;
pub(crate) use story::story_share;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Manuscript {
    /// In reading order.
    pub pieces: Vec<Piece>,
    /// Whatever stands before the first heading: a title page, a synopsis, a contents list.
    pub front_matter: String,
    /// Chapters that were pasted twice.
    pub repeats: Vec<Piece>,
    /// One for each flaw that was mended or noticed.
    pub warnings: Vec<Phrase>,
}

/// A chapter, or a piece that stands between chapters.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Piece {
    pub place: Place,
    pub volume: Option<Volume>,
    /// A chapter's file: the heading, a blank line and the body, with LF line ends.
    pub text: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// Counted through the whole book.
    Numbered(ChapterNumber),
    /// A chapter that does not say its number.
    Next,
    /// 番外 or a notice, after the piece before it.
    Extra,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Volume {
    pub number: u32,
    pub name: String,
}

impl Piece {
    fn new(place: Place, volume: Option<Volume>, heading: &str, body: &str) -> Self {
        let heading = fumai_text::heading::readable(heading.trim_matches(is_blank).to_owned());
        Self { place, volume, text: format!("{heading}\n\n{}", tidy(body)) }
    }

    pub fn number(&self) -> Option<ChapterNumber> {
        if let Place::Numbered(number) = self.place { Some(number) } else { None }
    }
}

impl Manuscript {
    /// The book's title, where the title page gives it as 《书名》, 书名：… or a Markdown heading.
    pub(crate) fn title(&self) -> Option<&str> {
        let mut top = lines(&self.front_matter).filter(|line| !line.is_blank()).take(3);
        top.find_map(|line| {
            let line = line.trimmed().trim_start_matches(['[', '【']);
            let labelled = ["书名：", "书名:", "書名：", "# "].iter().find_map(|label| line.strip_prefix(label));
            let quoted = labelled.unwrap_or(line).trim().strip_prefix('《').and_then(|rest| rest.split_once('》'));
            let credited = line.split_once(" / ").filter(|(_, author)| author.contains('著'));
            let title = quoted.or(credited).map(|(title, _)| title).or(labelled)?.trim();
            (!title.is_empty() && title != "目录").then_some(title)
        })
    }
}

/// Splits one text. Without any heading it is all front matter.
pub(crate) fn split(text: &str) -> Manuscript {
    let mut warnings = Vec::new();
    let candidates = contents::without_lists(candidate::find(text));
    let marks = sequence::marks(text, &candidates, &mut warnings);
    let is_headed = marks.iter().any(|mark| leaf::is_worded(&mark.candidate.heading));
    let by_headings = cut::at(text, &marks, warnings);
    let by_ends = (!is_headed).then(|| cut::at_end_marks(text)).flatten();
    by_ends.filter(|by_ends| by_ends.pieces.len() != by_headings.pieces.len()).unwrap_or(by_headings)
}

/// With LF line ends, and without blank lines at either end. The first line keeps its indent.
fn tidy(text: &str) -> String {
    let Some(first) = lines(text).find(|line| !line.is_blank()) else { return String::new() };
    with_line_ends(text[first.start..].trim_start_matches('\u{feff}').trim_end_matches(is_blank), "\n") + "\n"
}
