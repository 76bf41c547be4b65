//! What a file holds, told from its name and its content.

mod content;
#[cfg(test)]
mod tests;

use std::ffi::OsStr;
use std::str::FromStr;

use crate::manuscript::named_as_chapter;
use crate::prelude::*;
pub use content::*;

fumai_story::vocabulary!(SourceKind {
    Manuscript = "manuscript", "正文", "manuscript";
    Outline = "outline", "大纲", "outline";
    Characters = "characters", "人物", "characters";
    Threads = "threads", "伏笔", "threads";
    Corrections = "corrections", "修正记录", "corrections";
    Storylines = "storylines", "故事线", "storylines";
    /// The characters as they are after the last written chapter.
    State = "state", "人物现状", "state";
    World = "world", "世界观", "world";
    Timeline = "timeline", "时间线", "timeline";
    Style = "style", "文风", "style";
    Words = "words", "禁用词", "banned words";
    /// Anything else.
    Notes = "notes", "资料", "notes";
});

#[derive(Deserialize)]
struct NameRules {
    rule: Vec<NameRule>,
}

#[derive(Deserialize)]
struct NameRule {
    kind: SourceKind,
    words: Vec<String>,
}

fumai_text::embedded!(static NAMES: NameRules = "names.toml");

impl Source {
    /// Whether it is a program's file, and no document.
    pub fn is_data(&self) -> bool {
        let extensions = ["json", "jsonl", "yaml", "yml", "toml", "xml", "html", "log", "py"].map(OsStr::new);
        self.name.extension().is_some_and(|extension| extensions.contains(&extension))
    }
}

impl SourceKind {
    pub(crate) fn of(source: &Source) -> Self {
        if source.is_data() {
            let is_json = source.name.extension().is_some_and(|extension| extension == "json");
            return named(source.stem()).filter(|kind| is_json && *kind == Self::Words).unwrap_or(Self::Notes);
        }
        let shape = Shape::of(&source.text);
        let by_name = named(source.stem());
        // The top folder is often named after the novel, so its name is a hint only for the files directly in it.
        let folders: Vec<_> = source.name.parent().into_iter().flatten().filter_map(|name| name.to_str()).collect();
        let by_folder = folders.iter().skip(usize::from(folders.len() > 1)).rev().find_map(|folder| named(folder));
        let says_outline = by_name == Some(Self::Outline) || by_folder == Some(Self::Outline);
        if named_as_chapter(&source.name) {
            // Any word may be in a chapter's title: 第3章 伏笔 is no table of threads.
            return match by_folder {
                _ if shape.is_long_prose() && by_folder != Some(Self::Outline) && by_folder != Some(Self::Notes) => {
                    Self::Manuscript
                }
                Some(kind @ (Self::Manuscript | Self::Notes)) => kind,
                _ if says_outline || shape.is_structured() => Self::Outline,
                _ => Self::Manuscript,
            };
        }
        if shape.is_novel() && !says_outline {
            return Self::Manuscript;
        }
        let by_title = || shape.title().and_then(named).filter(|_| !shape.has_chapters() || shape.is_structured());
        by_name.or(by_folder).or_else(by_title).unwrap_or_else(|| shape.kind(source))
    }
}

/// The kind that a file's or a folder's name suggests. A short English keyword must be a whole word: planet is not
/// plan.
fn named(name: &str) -> Option<SourceKind> {
    let name = name.to_lowercase();
    let parts = || name.split(|c: char| !c.is_ascii_alphabetic());
    let holds = |word: &String| match word.is_ascii() {
        true => parts().any(|part| part == word || (word.len() > 5 && part.starts_with(word))),
        false => name.contains(word),
    };
    NAMES.rule.iter().find(|rule| rule.words.iter().any(holds)).map(|rule| rule.kind)
}

impl FromStr for SourceKind {
    type Err = Fault;

    fn from_str(word: &str) -> Result<Self, Fault> {
        Self::parse(word).or_else(|| named(word)).ok_or_else(|| {
            let kinds = Self::ALL.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(", ");
            Fault::new("kind_unknown", phrase!("没有“{word}”这种文件类别", "There is no kind of file called “{word}”"))
                .advise(phrase!("可用：{kinds}。", "Use one of: {kinds}."))
        })
    }
}
