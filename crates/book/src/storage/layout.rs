//! Where each kind of file lives in a book, and what kind a path is.

use fumai_model::prompt::PromptKind;
use fumai_text::file_name;

use crate::storage::copies::names;
use crate::storage::prelude::*;
use crate::storage::store::BookPath;

pub const CONFIG: &str = "book.toml";
pub const MANUSCRIPT: &str = "正文";
pub const OUTLINES: &str = "大纲";
pub const SETTINGS: &str = "设定";
pub const MAIN_OUTLINE: &str = "大纲/主线大纲.md";
pub const PLANS: &str = "大纲/章节规划.md";
pub const WORLD: &str = "设定/世界观.md";
pub const TIMELINE: &str = "设定/时间线.md";
pub const STYLE: &str = "设定/文风.md";
pub const BANNED_WORDS: &str = "设定/禁用词.md";
pub const AUTHOR: &str = "设定/作者档案.md";
pub const STORYLINES: &str = "设定/故事线.md";
pub const THREADS: &str = "设定/伏笔.md";
pub const CORRECTIONS: &str = "设定/修正记录.md";
pub const CARDS: &str = "设定/人物";
pub const NOTES: &str = "设定/资料";
/// Begins the name of a note that is another draft of the story, which no brief quotes.
pub const UNCHOSEN: &str = "（未选用）";
pub const TEMPLATES: &str = "设定/提示词";
pub const RECORDS: &str = "记录";
pub const TYPED_TALLY: &str = "记录/码字.toml";
pub const BROUGHT_TALLY: &str = "记录/导入与生成.toml";
pub const USAGE: &str = "记录/用量.jsonl";
pub const RUN: &str = "记录/连写.json";
pub const REPLIES: &str = "记录/模型回复.json";
pub const SHIFTS: &str = "记录/章号变动.json";
pub const LAST_IMPORT: &str = "记录/上次导入.json";
pub const DISMISSED: &str = "记录/不算错.json";
pub const MEMORY: &str = "记录/记忆.json";
const DRAFTS: &str = "记录/候选稿";
const PENDING: &str = "记录/待定稿";
const ANNOTATIONS: &str = "记录/批注";
/// All that a book keeps in its folder.
pub const TOP_LEVEL: [&str; 6] = [CONFIG, MANUSCRIPT, OUTLINES, SETTINGS, RECORDS, ".fumai"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    Chapter(ChapterKey),
    Record(ChapterNumber),
    Pending(ChapterNumber),
    Annotations(ChapterNumber),
    Drafts(ChapterNumber),
    Card,
    Plans,
    Threads,
    Corrections,
    Storylines,
    Dismissals,
    Memory,
    /// It lies among the chapters or the records, but its name gives it no place; or it is a sync tool's conflict copy.
    Misnamed,
    Other,
}

/// One of the paths named above.
pub fn fixed(path: &'static str) -> BookPath {
    own(path)
}

pub fn record(chapter: ChapterNumber) -> BookPath {
    numbered(RECORDS, chapter)
}

pub fn pending(chapter: ChapterNumber) -> BookPath {
    numbered(PENDING, chapter)
}

pub fn annotations(chapter: ChapterNumber) -> BookPath {
    numbered(ANNOTATIONS, chapter)
}

pub fn drafts(chapter: ChapterNumber) -> BookPath {
    numbered(DRAFTS, chapter)
}

/// `volume` is the name of a folder under 正文.
pub fn chapter(key: ChapterKey, title: &str, volume: Option<&str>) -> Result<BookPath> {
    let extra = if key.extra == 0 { String::new() } else { format!("+{}", key.extra) };
    let name = format!("{:04}{extra} {}", key.number.0, file_name::safe(title));
    let folder = volume.map_or_else(|| MANUSCRIPT.to_owned(), |volume| format!("{MANUSCRIPT}/{volume}"));
    BookPath::new(&format!("{folder}/{}.txt", name.trim_end()))
}

/// A chapter's file under another title: in the same folder, with the same ending.
pub fn retitled(old: &BookPath, key: ChapterKey, title: &str) -> Result<BookPath> {
    let plain = chapter(key, title, volume_of(old))?;
    let ending = &old.file_name()[stem(old).len()..];
    let path = BookPath::new(&format!("{}{ending}", plain.as_str().strip_suffix(".txt").unwrap_or(plain.as_str())))?;
    Ok(if path.is_twin_of(old) { old.clone() } else { path })
}

pub fn template(kind: PromptKind) -> BookPath {
    own(&format!("{TEMPLATES}/{}", kind.file_name()))
}

pub fn card(name: &str) -> Result<BookPath> {
    BookPath::new(&format!("{CARDS}/{}.md", names::unlike_a_copy(file_name::safe(name))))
}

/// The folder between 正文 and a chapter's file.
pub fn volume_of(chapter: &BookPath) -> Option<&str> {
    Some(inside(chapter, MANUSCRIPT)?.rsplit_once('/')?.0)
}

/// The file's name without its ending.
pub fn stem(path: &BookPath) -> &str {
    path.file_name().rsplit_once('.').map_or(path.file_name(), |(stem, _)| stem)
}

/// The key in a chapter file's name, and the title after it.
pub fn split_chapter_name(path: &BookPath) -> Option<(ChapterKey, &str)> {
    let (number, rest) = leading_number(stem(path))?;
    let (extra, rest) = rest.strip_prefix('+').and_then(leading_number).unwrap_or((0, rest));
    let key = ChapterKey { number: ChapterNumber(number), extra };
    (key.number <= ChapterNumber::MAX).then(|| (key, rest.trim_start_matches([' ', '　', '.', '、', '-', '_'])))
}

impl FileKind {
    pub fn of(path: &BookPath) -> Self {
        let extension = path.file_name().rsplit_once('.').map(|(_, ending)| ending.to_ascii_lowercase());
        let is_text = is_text(path);
        match path.as_str() {
            PLANS => Self::Plans,
            THREADS => Self::Threads,
            CORRECTIONS => Self::Corrections,
            STORYLINES => Self::Storylines,
            MEMORY => Self::Memory,
            DISMISSED => Self::Dismissals,
            RUN | REPLIES | SHIFTS | LAST_IMPORT => Self::Other,
            _ if names::marked_original(path).is_some() => Self::Misnamed,
            _ if is_text && inside(path, CARDS).is_some() => Self::Card,
            _ if is_text && inside(path, MANUSCRIPT).is_some() => {
                split_chapter_name(path).map_or(Self::Misnamed, |(key, _)| Self::Chapter(key))
            }
            _ if extension.as_deref() == Some("json") && inside(path, RECORDS).is_some() => Self::of_record(path),
            _ => Self::Other,
        }
    }

    fn of_record(path: &BookPath) -> Self {
        match stem(path).parse().map(ChapterNumber) {
            Ok(chapter) if chapter > ChapterNumber::MAX => Self::Misnamed,
            Ok(chapter) if *path == record(chapter) => Self::Record(chapter),
            Ok(chapter) if *path == pending(chapter) => Self::Pending(chapter),
            Ok(chapter) if *path == annotations(chapter) => Self::Annotations(chapter),
            Ok(chapter) if *path == drafts(chapter) => Self::Drafts(chapter),
            _ => Self::Misnamed,
        }
    }
}

/// The documents of free text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum DocumentKind {
    MainOutline,
    World,
    Timeline,
    Style,
    Author,
    Words,
    Note,
}

impl DocumentKind {
    /// Those that every book has, written or not.
    pub(crate) const FIXED: [(&str, Self); 6] = [
        (MAIN_OUTLINE, Self::MainOutline),
        (WORLD, Self::World),
        (TIMELINE, Self::Timeline),
        (STYLE, Self::Style),
        (AUTHOR, Self::Author),
        (BANNED_WORDS, Self::Words),
    ];

    pub(crate) fn of(path: &BookPath) -> Option<Self> {
        let is_note = inside(path, NOTES).is_some() && is_text(path);
        let fixed = Self::FIXED.into_iter().find(|(fixed, _)| *fixed == path.as_str());
        fixed.map(|(_, kind)| kind).or(is_note.then_some(Self::Note))
    }
}

/// The title in a chapter's heading, or else in its file's name.
pub fn chapter_title<'a>(path: &'a BookPath, text: &ChapterText<'a>) -> &'a str {
    if text.title().is_empty() { split_chapter_name(path).map_or("", |(_, title)| title) } else { text.title() }
}

pub fn is_text(path: &BookPath) -> bool {
    let ending = path.as_str().rsplit_once('.').map_or("", |(_, ending)| ending);
    ending.eq_ignore_ascii_case("txt") || ending.eq_ignore_ascii_case("md")
}

/// None unless it is a chapter's own file.
pub fn chapter_key(path: &BookPath) -> Option<ChapterKey> {
    if let FileKind::Chapter(key) = FileKind::of(path) { Some(key) } else { None }
}

/// The chapter that a file belongs to, or 0 for a file of the whole book.
pub fn chapter_of(path: &BookPath) -> ChapterNumber {
    match FileKind::of(path) {
        FileKind::Chapter(ChapterKey { number, .. })
        | FileKind::Record(number)
        | FileKind::Pending(number)
        | FileKind::Annotations(number)
        | FileKind::Drafts(number) => number,
        _ => ChapterNumber::PROLOGUE,
    }
}

pub fn inside<'a>(path: &'a BookPath, folder: &str) -> Option<&'a str> {
    path.as_str().strip_prefix(folder)?.strip_prefix('/')
}

fn leading_number(text: &str) -> Option<(u32, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn numbered(folder: &str, chapter: ChapterNumber) -> BookPath {
    own(&format!("{folder}/{:04}.json", chapter.0))
}

fn own(path: &str) -> BookPath {
    BookPath::new(path).expect("the layout's own paths are plain")
}
