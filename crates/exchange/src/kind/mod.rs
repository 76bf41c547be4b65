//! What a file holds, going by its name. `sort` then goes by what its sections are.

#[cfg(test)]
mod tests;
pub(crate) mod workshop;

use std::ffi::OsStr;
use std::str::FromStr;

use fumai_story::documents::{cards, outline};
use fumai_text::{chapter_ref, count, markup, script, section};

use crate::prelude::*;

const MAIN_OUTLINE_NAMES: [&str; 3] = ["总纲", "主线", "總綱"];
/// Nobody's notes are longer. A reference novel may be.
const MOST_SORTED_BYTES: usize = 1 << 20;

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

/// `names.toml` says what each list is for.
#[derive(Deserialize)]
struct NameRules {
    code: Vec<String>,
    repository: Vec<String>,
    agents: Vec<String>,
    instructions: Vec<String>,
    orders: Vec<String>,
    reviews: Vec<String>,
    verdicts: Vec<String>,
    of_files: Vec<String>,
    rule: Vec<NameRule>,
}

#[derive(Deserialize)]
struct NameRule {
    kind: SourceKind,
    words: Vec<String>,
}

fumai_text::embedded!(static WORDS: NameRules = "names.toml");

impl Source {
    /// Whether it is a program's file, and no document.
    pub fn is_data(&self) -> bool {
        let extensions = ["json", "jsonl", "yaml", "yml", "toml", "xml", "html", "log", "py"].map(OsStr::new);
        self.name.extension().is_some_and(|extension| extensions.contains(&extension))
    }
}

impl SourceKind {
    /// The kind of a file that is not manuscript.
    pub(crate) fn of(source: &Source) -> Self {
        let kind = by_name(source);
        if source.is_data() {
            return match (kind, source.name.extension().and_then(OsStr::to_str)) {
                (Some(Self::Words), Some("json")) => Self::Words,
                (Some(Self::Characters), Some("json" | "yaml" | "yml")) => Self::Characters,
                _ => Self::Notes,
            };
        }
        if chapter_ref::leading(source.stem()).is_none() {
            return kind.unwrap_or(Self::Notes);
        }
        // Any word may be in a chapter's title: 第3章 伏笔 is no table of threads.
        let said: Vec<_> = lines(&source.text).filter(|line| !line.is_blank()).collect();
        let items = said.iter().filter(|line| markup::bullet(line.text).is_some() || line.text.starts_with(['#', '|']));
        match by_folder(source) {
            Some(Self::Outline) => Self::Outline,
            None if kind == Some(Self::Outline) || items.count() * 3 > said.len() => Self::Outline,
            _ => Self::Notes,
        }
    }
}

/// What a file's name, its folder's or its own title suggests.
pub(crate) fn by_name(source: &Source) -> Option<SourceKind> {
    let by_title = || {
        let first = lines(&source.text).find(|line| !line.is_blank())?.trimmed();
        let (level, title) = section::marked_heading(first).or((count::length(first) <= 12).then_some((0, first)))?;
        // The first of several sections is no title of the whole.
        let is_alone = match level {
            0 => section::sections(&source.text).iter().all(|it| it.level > 1),
            _ => section::sections(&source.text).iter().filter(|it| it.level <= level).count() == 1,
        };
        named(title).filter(|_| is_alone && chapter_ref::leading(title).is_none())
    };
    let is_document = |kind: &SourceKind| *kind != SourceKind::Manuscript;
    named(source.stem()).filter(is_document).or_else(|| by_folder(source)).or_else(by_title).filter(is_document)
}

/// The top folder is often named after the novel, so its name is a hint only for the files directly in it.
fn by_folder(source: &Source) -> Option<SourceKind> {
    let folders: Vec<_> = source.name.parent().into_iter().flatten().filter_map(|name| name.to_str()).collect();
    let kind = folders.iter().skip(usize::from(folders.len() > 1)).rev().find_map(|folder| named(folder));
    kind.filter(|kind| *kind != SourceKind::Manuscript)
}

/// The kind that a name or a title suggests.
pub(crate) fn named(name: &str) -> Option<SourceKind> {
    let kind = WORDS.rule.iter().find(|rule| holds(name, &rule.words)).map(|rule| rule.kind);
    // 人物简介 is no blurb.
    kind.map(|kind| if kind == SourceKind::Notes && cards::is_cast(name) { SourceKind::Characters } else { kind })
}

/// A short English keyword must be a whole word: planet is not plan.
pub(crate) fn holds(name: &str, words: &[String]) -> bool {
    let name = script::simplify(&name.to_lowercase());
    let parts = || name.split(|c: char| !c.is_ascii_alphabetic());
    words.iter().any(|word| match word.is_ascii() {
        true => parts().any(|part| part == word || (word.len() > 5 && part.starts_with(word))),
        false => name.contains(word),
    })
}

/// Whether a title names a kind and says little else: 三、世界观设定, but not 主角的战斗风格.
pub(crate) fn is_only_a_kind(title: &str) -> bool {
    let title = script::simplify(&markup::folded(markup::aside(title).0));
    let title = title.trim_start_matches(fumai_text::numeral::is_numeral);
    let subject = ["设定", "概述", "总览", "规范"].iter().find_map(|word| title.strip_suffix(word)).unwrap_or(title);
    let mut words =
        WORDS.rule.iter().flat_map(|rule| &rule.words).filter(|word| *word != "风格" || title.contains("写作"));
    let ends_so = words.any(|word| title.ends_with(word) || subject.ends_with(word));
    (ends_so || cards::is_cast(title)) && count::length(title) <= 8 && !title.contains('的')
}

/// Whether a file of this kind may have sections of others. Tables and templates have none, nor has a chapter's file.
pub(crate) fn may_be_mixed(kind: SourceKind, source: &Source) -> bool {
    use SourceKind::{Characters, Notes, Outline, World};
    let name = source.name.to_string_lossy().to_lowercase();
    let is_plain = name.contains("模板") || name.contains("template") || chapter_ref::leading(source.stem()).is_some();
    matches!(kind, Notes | Outline | Characters | World)
        && !(is_plain || source.is_data() || source.text.len() > MOST_SORTED_BYTES)
}

/// Whether an outline goes chapter by chapter, as the main outline does not.
pub(crate) fn is_plan(stem: &str, text: &str) -> bool {
    let is_main = MAIN_OUTLINE_NAMES.iter().any(|name| stem.contains(name));
    !is_main && (chapter_ref::leading(stem).is_some() || plans_chapters(text))
}

/// Whether most of what the text says by chapter is about single chapters or short runs, as a chapter plan's is.
pub(crate) fn plans_chapters(text: &str) -> bool {
    let plans = outline::parse(text).items;
    plans.iter().filter(|plan| plan.chapters.last().since(plan.chapters.first()) < 10).count() * 2 > plans.len()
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
