//! Planning words, or leftovers of a model's reply, stand in the prose.

use std::ops::Range;

use fumai_text::line::lines;
use fumai_text::sentence::around;
use fumai_text::{Phrase, numeral, phrase};

use super::lexicon::LEXICON;
use super::notes::{bracketed_note, remark, version_heading};
use super::setting::{Marked, first_chars, mark_at, marked};
use super::standing::is_subject;
use crate::continuity::{Slip, SlipRule};

const MOST_IN_A_LINE: usize = 10;
/// How near, in bytes, a stage makes an MC a master of ceremonies.
const SAME_SCENE: usize = 450;
/// Uses in one chapter that make 女主 somebody's title.
const TITLE_USES: usize = 4;

#[derive(Clone, Copy)]
enum Kind {
    Reply,
    Markup,
    Placeholder,
    Planning,
}

impl Kind {
    fn message(self, word: &str) -> Phrase {
        match self {
            Self::Reply => phrase!(
                "“{word}……”像是模型回话时说的，不是故事。",
                "“{word}…” reads like a model's reply, not the story."
            ),
            Self::Markup => {
                phrase!("“{word}”是排版记号，发出去读者会看到。", "“{word}” is markup, which readers would see.")
            }
            Self::Placeholder => phrase!(
                "“{word}”像是留给自己的记号，这里还没写完？",
                "“{word}” looks like a note to yourself. Is this unfinished?"
            ),
            Self::Planning => phrase!(
                "“{word}”是写大纲时的说法，故事里的人不会这样讲。",
                "“{word}” belongs to the outline, not to the story's world."
            ),
        }
    }
}

/// One line, and what is known of its chapter.
struct Scene<'a> {
    line: &'a str,
    start: usize,
    prose: &'a str,
    spans: Vec<(Range<usize>, Marked)>,
    /// It is the chapter's first line or its last.
    is_outermost: bool,
}

pub fn leftovers(prose: &str) -> Vec<Slip> {
    let (mut slips, written): (Vec<Slip>, Vec<_>) =
        (Vec::new(), lines(prose).filter(|line| !line.is_blank()).collect());
    for (index, line) in written.iter().enumerate() {
        let is_outermost = index == 0 || index + 1 == written.len();
        let scene = Scene { line: line.text, start: line.start, prose, spans: marked(line.text), is_outermost };
        let words = line.text.char_indices().filter_map(|(at, c)| Some((at, scene.word_at(at, c)?)));
        let mut found: Vec<_> = scene
            .reply()
            .or_else(|| scene.heading())
            .or_else(|| scene.direction())
            .into_iter()
            .chain(words)
            .take(MOST_IN_A_LINE)
            .collect();
        if found.is_empty() {
            found.extend(scene.note());
        }
        if found.is_empty() || is_aside(line.text) {
            continue;
        }
        // A sentence is reported once, for a word that is new to the list if it has one.
        found.sort_by_key(|(_, (_, word))| slips.iter().any(|other| other.subject == *word));
        for (at, (kind, word)) in found {
            let bytes = around(prose, line.start + at..line.start + at);
            if slips.iter().all(|other| other.bytes != bytes) {
                slips.push(Slip {
                    rule: SlipRule::Leftover,
                    subject: word.to_owned(),
                    message: kind.message(word),
                    bytes,
                    against: None,
                });
            }
        }
    }
    slips
}

impl<'a> Scene<'a> {
    /// A line, outside quotation marks, in which a model speaks of its work.
    fn reply(&self) -> Option<(usize, (Kind, &'a str))> {
        let words = self.line.trim_start_matches(|c: char| c.is_whitespace() || "*#>（(".contains(c));
        let opener = LEXICON.reply_openers.opening(words)?;
        let announces = ["以下", "下面", "以上"].iter().any(|word| words.contains(word));
        let names_chapter = words.match_indices('第').any(|(at, _)| chapter_named(&words[at..]).is_some());
        let is_about_writing = LEXICON.writing_words.is_in(words) || names_chapter;
        let is_offer =
            ["我将", "我会", "我来", "为您", "为你", "已"].iter().any(|word| first_chars(words, 20).contains(word));
        let is_reply = (is_about_writing && (announces || is_offer || self.is_outermost))
            || (LEXICON.reply_closers.is_in(words) && (is_about_writing || self.is_outermost))
            || (self.is_outermost && opener == "好的" && (is_offer || announces));
        let is_speech = self.spans.iter().any(|span| span.1 == Marked::Speech && span.0.len() * 2 > words.len());
        (is_reply && !is_speech).then_some((self.line.len() - words.len(), (Kind::Reply, opener)))
    }

    /// An act or a scene of the outline, set as a heading.
    fn heading(&self) -> Option<(usize, (Kind, &'a str))> {
        let line = self.line.trim_start();
        let title = line.strip_prefix("**").or_else(|| line.strip_prefix('#'))?.trim_start_matches(['#', '*', ' ']);
        let number = title.strip_prefix('第').or_else(|| title.strip_prefix("场景"))?;
        let after = number.trim_start_matches(numeral::is_numeral);
        let unit = ["幕", "场", "部分", "段"].iter().find_map(|unit| after.strip_prefix(unit));
        let end = unit.or(title.starts_with('场').then_some(after)).filter(|_| after.len() < number.len())?;
        let word = &title[..title.len() - end.len()];
        (!end.starts_with(char::is_alphanumeric)).then_some((self.line.len() - title.len(), (Kind::Planning, word)))
    }

    /// The outline telling the writer what to do.
    fn direction(&self) -> Option<(usize, (Kind, &'a str))> {
        let mut told = LEXICON.directions.find(self.line).filter(|own| mark_at(&self.spans, own.start).is_none());
        let first = told.next()?;
        let sentence = &self.line[around(self.line, first.clone())];
        let is_outline = told.next().is_some() || LEXICON.leads.is_in(sentence) || LEXICON.parts.is_in(sentence);
        let is_staged = LEXICON.stage_words.is_in(self.near(first.start)) || LEXICON.story_within.is_in(self.line);
        (is_outline && !is_staged).then(|| (first.start, (Kind::Placeholder, &self.line[first])))
    }

    /// Words about the writing that no list holds.
    fn note(&self) -> Option<(usize, (Kind, &'a str))> {
        let has_story_within = || LEXICON.story_within.is_in(self.line) || LEXICON.stage_words.is_in(self.line);
        let (kind, word) = version_heading(self.line)
            .map(|word| (Kind::Reply, word))
            .or_else(|| Some((Kind::Placeholder, bracketed_note(self.line, &self.spans)?)))
            .or_else(|| Some((Kind::Planning, remark(self.line, &self.spans).filter(|_| !has_story_within())?)))?;
        Some((word.start, (kind, &self.line[word])))
    }

    fn word_at(&self, at: usize, c: char) -> Option<(Kind, &'a str)> {
        let (before, rest) = self.line.split_at(at);
        let is_latin = |c: char| c.is_ascii_alphanumeric();
        if is_latin(c) && before.ends_with(is_latin) {
            return None;
        }
        let is_whole = |word: &&str| {
            !(word.ends_with(is_latin) && rest[word.len()..].starts_with(|c: char| c.is_ascii_alphabetic()))
        };
        let mark = || mark_at(&self.spans, at);
        let of_a_book = || LEXICON.reading_words.is_in(self.line);
        match c {
            '`' if rest.starts_with("```") && !before.ends_with('`') => return Some((Kind::Markup, "```")),
            '<' if tag(rest).is_some() => return tag(rest).filter(|_| mark().is_none()).map(|tag| (Kind::Markup, tag)),
            'M' if rest.starts_with("MC") && !rest[2..].starts_with(is_latin) => {
                let is_game =
                    LEXICON.before_game.closes(before.trim_end()) || LEXICON.after_game.opens(rest[2..].trim_start());
                return (!is_game && !LEXICON.stage_words.is_in(self.near(at))).then_some((Kind::Planning, "MC"));
            }
            '（' | '(' if word_count(rest).is_some() && mark().is_none() => {
                return word_count(rest).map(|words| (Kind::Reply, words));
            }
            '第' => {
                let is_heading = before.trim_matches(|c: char| !c.is_alphanumeric()).is_empty();
                let word = chapter_named(rest).filter(|word| {
                    !is_heading || rest[word.len()..].starts_with(['里', '中', '的', '时', '提', '埋', '那'])
                })?;
                let is_cited = LEXICON.see_chapter.closes(before) && mark().is_none() && !self.line.contains('《');
                return (is_cited || !of_a_book() && mark() != Some(Marked::Display)).then_some((Kind::Planning, word));
            }
            'C' if rest.strip_prefix("Ch").is_some_and(|number| number.starts_with(|c: char| c.is_ascii_digit())) => {
                let end = rest[2..].find(|c: char| !c.is_ascii_digit()).map_or(rest.len(), |length| 2 + length);
                return (!of_a_book()).then_some((Kind::Planning, &rest[..end]));
            }
            '伏' if thread_named(rest).is_some() => return thread_named(rest).map(|word| (Kind::Planning, word)),
            _ => {}
        }
        if let Some(word) = LEXICON.placeholders.opening(rest).filter(is_whole) {
            let is_running_text =
                word.starts_with('待') && before.ends_with(['等', '有', '尚', '亟', '急', '留', '还', '仍']);
            let is_shown = mark() == Some(Marked::Speech) || LEXICON.citing.is_in(before);
            let goes_on = word.starts_with(['待', '作']) && rest[word.len()..].starts_with(['的', '完', '好', '了']);
            return (!is_running_text && !is_shown && !goes_on).then_some((Kind::Placeholder, word));
        }
        if let Some(word) = LEXICON.planning_labels.opening(rest) {
            let opens = !before.ends_with(char::is_alphanumeric) && mark() != Some(Marked::Speech);
            if opens && rest[word.len()..].trim_start_matches('*').starts_with(['：', ':', '】']) {
                return Some((Kind::Planning, word));
            }
        }
        if let Some(word) = LEXICON.planning_words.opening(rest) {
            let is_cut = word == "爽点" && rest[word.len()..].starts_with(['头', '了', '点', '儿']);
            return (mark() != Some(Marked::Speech) && !is_cut && !of_a_book()).then_some((Kind::Planning, word));
        }
        if let Some(word) = self.part_at(at) {
            return Some((Kind::Planning, word));
        }
        let word = LEXICON.chapter_words.opening(rest)?;
        let is_other_word = LEXICON.after_chapter.opens(&rest[word.len()..])
            || (word.chars().count() == 2
                && (LEXICON.before_memorial.closes(before)
                    || (word != "本章" && before.ends_with(char::is_alphanumeric))));
        (!is_other_word && mark() != Some(Marked::Speech) && !of_a_book()).then_some((Kind::Planning, word))
    }

    /// 女主 or 反派 in place of a name, where the story has no story inside it.
    fn part_at(&self, at: usize) -> Option<&'a str> {
        let (before, rest) = self.line.split_at(at);
        let is_whole =
            |word: &&str| !LEXICON.after_lead.opens(&rest[word.len()..]) && !LEXICON.before_lead.closes(before);
        let acts = |word: &&str| is_subject(self.line, &(at..at + word.len())) && !rest[word.len()..].starts_with('是');
        let word = LEXICON.leads.opening(rest).or_else(|| LEXICON.parts.opening(rest).filter(acts)).filter(is_whole)?;
        let is_told = mark_at(&self.spans, at).is_none() && !LEXICON.stage_words.is_in(self.near(at));
        let is_title = word == "女主" && self.has_a_queen(at);
        (is_told && !is_title && !LEXICON.story_within.is_in(self.prose)).then_some(word)
    }

    /// With no 男主 beside her, a 女主 who is pointed at, holds court or fills the chapter is one by title.
    fn has_a_queen(&self, at: usize) -> bool {
        let uses = || self.prose.match_indices("女主");
        !self.prose.contains("男主")
            && (uses().count() >= TITLE_USES
                || uses().any(|(at, _)| self.prose[..at].ends_with(['那', '这', '位']))
                || LEXICON.realm.is_in(self.near(at)))
    }

    fn near(&self, at: usize) -> &'a str {
        let (at, bytes) = (self.start + at, SAME_SCENE);
        &self.prose
            [self.prose.floor_char_boundary(at.saturating_sub(bytes))..self.prose.floor_char_boundary(at + bytes)]
    }
}

/// The author's or the storyteller's word to the reader.
fn is_aside(line: &str) -> bool {
    LEXICON.asides.is_in(line) || line.trim_end_matches(|c: char| !c.is_alphanumeric()).ends_with("本章完")
}

/// `<novel>` or `</think>`.
fn tag(text: &str) -> Option<&str> {
    let end = first_chars(text, 24).find('>')?;
    let name = text[1..end].trim_matches('/');
    (!name.is_empty() && name.chars().all(|c| c.is_ascii_lowercase() || matches!(c, '_' | '|'))).then(|| &text[..=end])
}

/// 全文约2300字, in the bracket that opens `text`.
fn word_count(text: &str) -> Option<&str> {
    let inner = first_chars(text.strip_prefix(['（', '('])?, 20);
    let (words, _) = inner.split_once('字').filter(|(words, _)| words.trim_end().ends_with(numeral::is_numeral))?;
    let is_whole_text = ["全文", "全章", "正文", "本章", "本节", "以上"].iter().any(|whole| words.starts_with(whole));
    is_whole_text.then(|| &inner[..words.len() + '字'.len_utf8()])
}

/// 第12章, at the start of `text`.
fn chapter_named(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('第')?.trim_start_matches(' ');
    let after = rest.trim_start_matches(|c| numeral::is_numeral(c) || matches!(c, 'X' | 'N' | 'x'));
    let end = after.trim_start_matches(' ').strip_prefix('章').filter(|_| after.len() < rest.len())?;
    (!end.starts_with('第')).then(|| &text[..text.len() - end.len()])
}

/// 伏笔V07 or 伏笔#3, at the start of `text`.
fn thread_named(text: &str) -> Option<&str> {
    let id = text.strip_prefix("伏笔")?.trim_start_matches([' ', '#', '：', ':', '（', '(']);
    let end = id.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'));
    id[..id.len() - end.len()].contains(|c: char| c.is_ascii_digit()).then(|| &text[..text.len() - end.len()])
}
