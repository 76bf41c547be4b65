//! A book as readers get it: one TXT, a TXT per chapter, DOCX or EPUB.

mod archive;
mod docx;
mod emphasis;
mod epub;
mod story;
mod txt;

use fumai_text::heading::{self, Form, Heading, HeadingKind};
use fumai_text::line::is_blank;
use fumai_text::{ChapterKey, numeral};

pub use docx::docx;
pub use epub::epub;
pub use story::story;
pub use txt::*;

/// Stands under the heading of a chapter that has no text.
pub(crate) const GAP: &str = "（本章尚未撰写）";

const INDENT: &str = "\u{3000}\u{3000}";

pub struct Edition {
    pub title: String,
    /// In reading order.
    pub parts: Vec<EditionPart>,
    /// Whether paragraphs start two characters in.
    pub indent: bool,
}

/// A chapter, 楔子 or 番外, with nothing left in it but its story.
pub struct EditionPart {
    key: ChapterKey,
    volume: Option<String>,
    pub heading: String,
    /// A paragraph a line, with an empty line at a change of scene; empty for a gap.
    story: String,
}

impl EditionPart {
    /// `file` is the chapter's file, and empty for a gap; `folder` is its volume's.
    pub fn new(key: ChapterKey, title: &str, folder: Option<&str>, file: &str) -> Self {
        let written = fumai_text::chapter::ChapterText::parse(file).heading();
        let heading = heading_of(key, &story::plain(title), written);
        let volume = folder.or_else(|| volume_prefix(written)).map(volume_heading);
        Self { key, volume, heading, story: story(file) }
    }

    /// The story as plain text, for a TXT file or a platform's box. Empty for a gap.
    pub fn text(&self, indent: bool) -> String {
        plain_text(self.story.lines(), indent)
    }

    /// Every character that a reader gets, but for white space.
    pub fn length(&self) -> u32 {
        self.story.chars().filter(|&c| !is_blank(c)).count() as u32
    }

    /// An empty one is a change of scene.
    fn paragraphs(&self) -> impl Iterator<Item = &str> {
        if self.story.is_empty() { GAP } else { &self.story }.lines()
    }

    /// Whether it is the text that opens a volume, which has the volume's heading as its own.
    fn is_epigraph(&self) -> bool {
        self.volume.as_ref() == Some(&self.heading)
    }
}

impl Edition {
    /// Runs of parts, each under the heading of its volume.
    fn volumes(&self) -> impl Iterator<Item = (Option<&str>, &[EditionPart])> {
        self.parts.chunk_by(|a, b| a.volume == b.volume).map(|parts| (parts[0].volume.as_deref(), parts))
    }
}

fn plain_text<'a>(paragraphs: impl Iterator<Item = &'a str>, indent: bool) -> String {
    paragraphs.flat_map(|text| [if indent && !text.is_empty() { INDENT } else { "" }, text, "\n"]).collect()
}

/// The volume that a chapter's heading names before its own number, as in 第二卷 夜航 第31章.
pub fn volume_prefix(heading: &str) -> Option<&str> {
    let prefix = Heading::opening(heading)?.prefix;
    matches!(Heading::opening(prefix)?.kind, HeadingKind::Volume(_)).then_some(prefix)
}

/// Turns a folder's name such as 第01卷 into the heading 第一卷.
fn volume_heading(folder: &str) -> String {
    let folder = story::plain(folder);
    match Heading::parse(&folder) {
        Some(Heading { kind: HeadingKind::Volume(number), form: Form::Unit(unit), title, .. }) => {
            format!("第{}{unit} {title}", numeral::write_like(number, "一")).trim_end().to_owned()
        }
        _ => folder,
    }
}

/// Keeps the author's numerals and unit, and a count that restarts in each volume.
fn heading_of(key: ChapterKey, title: &str, written: &str) -> String {
    let line = match Heading::opening(written) {
        Some(Heading { kind: HeadingKind::Volume(_), .. }) if key.extra > 0 => {
            volume_heading(written.trim_start_matches('#'))
        }
        Some(Heading { kind: HeadingKind::Chapter(_), form: Form::Unit(unit), numeral, .. }) if key.extra == 0 => {
            format!("第{}{unit} {title}", &written[numeral])
        }
        _ if key.extra == 0 => heading::compose(key.number, title),
        _ if Heading::parse(title).is_some_and(|heading| heading.form == Form::Named) => title.to_owned(),
        _ => format!("番外 {title}"),
    };
    line.trim_start_matches(['#', ' ']).trim_end().to_owned()
}
