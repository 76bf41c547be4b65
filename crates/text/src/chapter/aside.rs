//! Text in a chapter's body that is not counted as story. The author is told of it on import.

use std::cmp::Reverse;

use super::{ChapterText, prose};
use crate::line::lines;
use crate::{ChapterKey, Phrase, count, phrase, sentence};

const CHAPTERS_LISTED: usize = 5;
const OPENING_CHARS: usize = 12;

/// The notes and blocks of data around one chapter's story.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Aside {
    chapter: Phrase,
    length: u32,
    opening: String,
}

impl Aside {
    /// None if only dividers and end marks surround the story.
    pub fn of(key: ChapterKey, text: &ChapterText) -> Option<Self> {
        let around = lines(&text.body()[..text.prose_start()]).chain(lines(&text.body()[text.prose_span().end..]));
        let says_something = |line: &&str| {
            line.contains(char::is_alphanumeric) && !prose::is_end_mark(line) && *line != prose::STORY_END
        };
        let written: Vec<_> = around.map(|line| line.trimmed()).filter(says_something).collect();
        let opening = sentence::abridged(written.first()?.trim_start_matches(['#', ' ']), OPENING_CHARS);
        let number = key.number;
        let chapter = match key.extra {
            0 => phrase!("第{number}章", "chapter {number}"),
            _ => phrase!("第{number}章后的番外", "the extra after chapter {number}"),
        };
        Some(Self { chapter, length: written.into_iter().map(count::length).sum(), opening })
    }

    /// One notice for all chapters. The longest come first, as they are the likeliest to be story mistaken for a note.
    pub fn summary(mut asides: Vec<Self>) -> Option<Phrase> {
        asides.sort_by_key(|aside| Reverse(aside.length));
        let listed = Phrase::list(asides.iter().take(CHAPTERS_LISTED).map(|Self { chapter, length, opening }| {
            phrase!("{chapter}“{opening}”（{length} 字）", "{chapter}, “{opening}” ({length} characters)"; chapter)
        }));
        let more = match asides.len().saturating_sub(CHAPTERS_LISTED) {
            0 => Phrase::default(),
            others => phrase!("，另有 {others} 章的更短", ", and shorter ones in {others} more"),
        };
        (!asides.is_empty()).then(|| {
            phrase!(
                "作者的附言和章节信息留在章节里，不计字数，也不导出：{listed}{more}",
                "Author's notes and chapter data stay in their chapters, and are neither counted nor exported: {listed}{more}";
                listed, more
            )
        })
    }
}
