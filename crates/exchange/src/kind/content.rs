//! Guessing a file's kind from its content.

use fumai_story::documents::{corrections, outline, storylines, threads};
use fumai_text::chapter::ChapterText;
use fumai_text::{count, numeral};

use super::SourceKind;
use crate::prelude::*;

const SAMPLE_LINES: usize = 10_000;
/// A chapter's plan is seldom longer than this, and a chapter seldom shorter.
const CHAPTER_LENGTH: u32 = 800;
const PLAN_FIELDS: [&str; 6] = ["核心事件", "写作提示", "本章目标", "冲突", "钩子", "爽点"];
const CARD_FIELDS: [&str; 8] = ["姓名", "别名", "性别", "年龄", "身份", "性格", "外貌", "口头禅"];

/// Counts over the start of a text.
#[derive(Default)]
pub(super) struct Shape<'a> {
    first_line: &'a str,
    headings: u32,
    /// Lines such as 12.题, which may be list items, and headings that run on into prose.
    doubtful_headings: u32,
    prose_lines: u32,
    prose_length: u32,
    /// The length of the prose before the first chapter heading.
    front_length: u32,
    /// Lines of prose that end as a sentence does.
    sentence_lines: u32,
    /// Lines of lists, tables and fields.
    structured_lines: u32,
    card_fields: u32,
}

impl<'a> Shape<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut shape = Self::default();
        for line in lines(text).map(|line| line.trimmed()).filter(|line| !line.is_empty()).take(SAMPLE_LINES) {
            if shape.first_line.is_empty() {
                shape.first_line = line;
            }
            let words = line.trim_start_matches(['#', '-', '*', '|', '【', ' ']);
            let opens_with = |fields: &[&str]| {
                let rest = fields.iter().find_map(|field| words.strip_prefix(field));
                rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric) && !rest.starts_with(['，', '。']))
            };
            shape.card_fields += u32::from(opens_with(&CARD_FIELDS));
            match Heading::opening(line).filter(|heading| matches!(heading.kind, HeadingKind::Chapter(_))) {
                Some(h) if !h.form.is_wordless() && (h.set_off || h.stands_alone()) => shape.headings += 1,
                Some(_) => shape.doubtful_headings += 1,
                None if line.starts_with(['|', '#'])
                    || ["- ", "* "].iter().any(|mark| line.starts_with(mark))
                    || opens_with(&PLAN_FIELDS) =>
                {
                    shape.structured_lines += 1;
                    continue;
                }
                None => shape.prose_lines += 1,
            }
            shape.sentence_lines += u32::from(line.ends_with(['。', '！', '？', '”', '」', '"', '…']));
            shape.prose_length += count::length(line);
            if shape.headings == 0 {
                shape.front_length = shape.prose_length;
            }
        }
        shape
    }

    /// The document's own title, where its first line is one.
    pub fn title(&self) -> Option<&'a str> {
        let marked = self.first_line.starts_with('#').then(|| ChapterText::parse(self.first_line).title());
        marked
            .or(Some(self.first_line).filter(|line| count::length(line) <= 12))
            .filter(|_| Heading::parse(self.first_line).is_none())
    }

    pub fn is_structured(&self) -> bool {
        self.structured_lines * 2 > self.prose_lines
    }

    /// Whether it has chapter headings, and is not just long notes that list some chapters further down.
    pub fn has_chapters(&self) -> bool {
        let is_mostly_notes = self.front_length > CHAPTER_LENGTH
            && self.front_length * 5 > self.prose_length
            && self.sentence_lines * 4 < self.prose_lines;
        self.headings > 0 && !is_mostly_notes
    }

    pub fn is_long_prose(&self) -> bool {
        self.prose_length >= CHAPTER_LENGTH && self.structured_lines * 4 <= self.prose_lines
    }

    /// Several chapters of full length. A contents list may double the headings.
    pub fn is_novel(&self) -> bool {
        let narrates = self.sentence_lines * 4 > self.prose_lines * 3;
        let chapters = if self.has_chapters() {
            self.headings
        } else if narrates {
            self.doubtful_headings
        } else {
            0
        };
        chapters > 1 && self.is_long_prose() && self.prose_length * 2 / chapters >= CHAPTER_LENGTH
    }

    /// The kind of a file whose name gives no hint.
    pub fn kind(&self, source: &Source) -> SourceKind {
        let text = &source.text;
        let mentions = |words: &[&str]| words.iter().any(|word| text.contains(word));
        let numbered_name = numeral::leading(source.stem()).is_some() && self.is_long_prose();
        let opens_numbered =
            self.doubtful_headings > 1 && self.first_line.trim_start_matches(['#', ' ']).starts_with('0');
        if !self.is_structured() && (self.has_chapters() || numbered_name || opens_numbered) {
            SourceKind::Manuscript
        } else if mentions(&["问题类型", "问题描述"]) && !corrections::parse(text).items.is_empty() {
            SourceKind::Corrections
        } else if mentions(&["回收"]) && threads::parse(text).items.iter().any(|row| row.planted_chapter.is_some()) {
            SourceKind::Threads
        } else if mentions(&["交汇"]) && !storylines::parse(text).items.is_empty() {
            SourceKind::Storylines
        } else if !source.stem().contains('设') && !self.first_line.contains("设定") && plans_chapters(text) {
            SourceKind::Outline
        } else if self.card_fields > 1 {
            SourceKind::Characters
        } else {
            SourceKind::Notes
        }
    }
}

/// Whether most of what the text says by chapter is about single chapters or short runs, as a chapter plan's is.
pub fn plans_chapters(text: &str) -> bool {
    let plans = outline::parse(text).items;
    plans.iter().filter(|plan| plan.chapters.last().since(plan.chapters.first()) < 10).count() * 2 > plans.len()
}
