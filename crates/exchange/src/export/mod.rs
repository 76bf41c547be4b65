//! A book as readers get it: one TXT, a TXT per chapter, DOCX or EPUB.

mod archive;
mod docx;
mod emphasis;
mod epub;
mod story;
mod txt;

use fumai_text::heading::{self, Form, Heading, HeadingKind};
use fumai_text::{ChapterKey, numeral};

pub use docx::docx;
pub use epub::epub;
pub use story::{INDENT, story};
pub use txt::{chapter_files, merged};

/// Stands under the heading of a chapter that has no text.
pub const GAP: &str = "（本章尚未撰写）";

pub struct Edition {
    pub title: String,
    /// In reading order.
    pub parts: Vec<Part>,
    /// Whether paragraphs start two characters in.
    pub indent: bool,
}

/// A chapter, 楔子 or 番外, with nothing left in it but its story.
pub struct Part {
    key: ChapterKey,
    volume: Option<String>,
    pub heading: String,
    /// A paragraph a line; empty for a gap.
    story: String,
}

impl Part {
    /// `file` is the chapter's file, and empty for a gap; `folder` is its volume's.
    pub fn new(key: ChapterKey, title: &str, folder: Option<&str>, file: &str) -> Self {
        let written = fumai_text::chapter::ChapterText::parse(file).heading();
        let heading = heading_of(key, &story::plain(title), written);
        Self { key, volume: folder.map(volume_heading), heading, story: story(file) }
    }

    fn paragraphs(&self) -> impl Iterator<Item = &str> {
        if self.story.is_empty() { GAP } else { &self.story }.lines()
    }

    /// A volume's epigraph has the volume's heading for its own.
    fn is_epigraph(&self) -> bool {
        self.volume.as_ref() == Some(&self.heading)
    }
}

impl Edition {
    /// Runs of parts, each under the heading of its volume.
    fn volumes(&self) -> impl Iterator<Item = (Option<&str>, &[Part])> {
        self.parts.chunk_by(|a, b| a.volume == b.volume).map(|parts| (parts[0].volume.as_deref(), parts))
    }
}

/// 第01卷, padded so that folders sort, as 第一卷.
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
