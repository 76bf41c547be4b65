//! Telling a model's talk to the author from its story. Only the edges of a reply are looked at. A line needs several
//! signs to be cut, and one with fewer stays for the author to judge.

use fumai_text::chapter::is_end_mark;
use fumai_text::heading::{Form, Heading, HeadingKind};
use fumai_text::{ChapterNumber, markup, numeral, quote};
use serde::Deserialize;

/// The weight of signs that makes a line talk.
const ENOUGH: usize = 3;
/// In lines.
const LONGEST_SIGN_OFF: usize = 20;
const LONGEST_GREETING: usize = 8;
const EDGE: usize = 3;
/// In characters.
const LONGEST_LABEL: usize = 12;

/// `talk.toml` says what each list is for.
#[derive(Deserialize)]
struct Signs {
    assent: Words,
    presenting: Words,
    work: Words,
    craft: Words,
    parting: Words,
    threading: Words,
    counting: Words,
    labelling: Words,
    apology: Words,
    inability: Words,
    request: Words,
}

fumai_text::embedded!(static SIGNS: Signs = "talk.toml");

#[derive(Deserialize)]
struct Words(String);

impl Words {
    fn each(&self) -> impl Iterator<Item = &str> {
        self.0.split_whitespace()
    }

    fn count_in(&self, text: &str) -> usize {
        self.each().filter(|word| text.contains(word)).count()
    }

    /// What is left of `text` without them.
    fn struck_from(&self, text: &str) -> String {
        let mut words: Vec<_> = self.each().collect();
        words.sort_by_key(|word| std::cmp::Reverse(word.len()));
        words.into_iter().fold(text.to_owned(), |rest, word| rest.replace(word, ""))
    }
}

/// What is known of the lines before they are looked at.
#[derive(Clone, Copy)]
pub(super) struct Frame<'a> {
    /// The chapter's, or nothing.
    pub title: &'a str,
    pub number: Option<ChapterNumber>,
    /// The model itself has said that they are story, so only talk that is set off by a mark is believed to be talk.
    pub is_tagged: bool,
}

/// How many lines at the top are a greeting, a heading or a rule.
pub(super) fn opening(lines: &[&str], Frame { title, number, is_tagged }: Frame<'_>) -> usize {
    // All that stands above the chapter's own heading is talk.
    let is_own =
        |line: &&str| number.is_some() && chapter_heading(line) == number.map(|own| HeadingKind::Chapter(own.0));
    let mut cut = lines.iter().take(LONGEST_GREETING).position(is_own).filter(|at| at + 1 < lines.len()).unwrap_or(0);
    let mut has_heading = false;
    while let Some(&line) = lines.get(cut) {
        let is_heading = !has_heading && (is_chapter_heading(line) || is_title(line, title));
        let points = lines[cut + 1..].iter().take_while(|next| markup::bullet(next).is_some()).count();
        let is_set_off = lines.get(cut + 1 + points).is_some_and(|next| is_rule(next) || is_chapter_heading(next));
        if is_heading || is_rule(line) || is_count(line) || is_label(line) {
            has_heading |= is_heading;
            cut += 1;
        } else if (is_set_off || !is_tagged) && is_greeting(line, is_set_off && !has_heading) {
            cut += 1 + if is_set_off { points } else { 0 };
        } else {
            break;
        }
    }
    cut
}

/// How many lines at the end are a sign-off, notes on the work, a count or a rule. A reply that opened with talk is
/// likelier to close with it.
pub(super) fn closing(lines: &[&str], opened_with_talk: bool, is_tagged: bool) -> usize {
    let is_mark = |line: &str| is_rule(line) || is_count(line) || is_end_mark(line);
    let mut cut = 0;
    // Above a line that could be story, only a mark can show where the talk begins.
    let mut needs_mark = is_tagged;
    for (at, &line) in lines.iter().enumerate().rev().take(LONGEST_SIGN_OFF) {
        let from_end = lines.len() - at;
        let is_after_mark = lines[..at].last().is_some_and(|above| is_mark(above));
        let is_set_off = is_after_mark || (opened_with_talk && from_end == 1);
        let ends_story = is_end_mark(line) && lines.get(at + 1).is_some_and(|next| is_rule(next));
        let is_talk = (is_after_mark || !needs_mark) && is_sign_off(line, is_set_off);
        if is_talk || ends_story || ((is_mark(line) || is_label(line)) && from_end == cut + 1) {
            cut = from_end;
        } else if narration(line).is_empty() && !is_mark(line) {
            break;
        } else {
            needs_mark |= !is_mark(line) && !may_be_note(line);
        }
    }
    cut
}

/// Whether a line at either edge has a sign of talk, though too few to be cut, or another reply seems to begin within.
pub(super) fn may_hold_talk(lines: &[&str]) -> bool {
    let has_sign = |line: &&str| {
        let words = narration(line);
        let parting = SIGNS.parting.count_in(&words);
        let is_to_author = words.contains(['你', '您']) && (parting > 0 || words.contains('我'));
        names_of_work(&words) > 0 || parting > 1 || is_to_author || line.starts_with('|') || refusal_signs(line) > 1
    };
    let only_assents = lines.first().is_some_and(|first| SIGNS.assent.each().any(|own| own == markup::folded(first)));
    only_assents
        || lines.iter().take(1).chain(lines.iter().rev().take(EDGE)).any(has_sign)
        || lines.iter().any(|line| is_greeting(line, false) || is_chapter_heading(line))
}

/// How many of a refusal's three parts the line has, if it says that something cannot be done.
pub(super) fn refusal_signs(line: &str) -> usize {
    let words = narration(line);
    let has = |signs: &Words| usize::from(signs.count_in(&words) > 0);
    has(&SIGNS.inability) * (1 + has(&SIGNS.apology) + has(&SIGNS.request))
}

fn is_greeting(line: &str, is_set_off: bool) -> bool {
    let words = narration(line);
    let assents = words
        .split(|c: char| !c.is_alphanumeric())
        .next()
        .is_some_and(|first| SIGNS.assent.each().any(|own| own == first));
    let presents = SIGNS.presenting.count_in(&words) > 0;
    let work = names_of_work(&words).min(2);
    let introduces = work > 0 && words.ends_with(['：', ':']);
    let weight =
        2 * (usize::from(assents) + usize::from(presents) + usize::from(is_set_off)) + work + usize::from(introduces);
    let is_about_work = work > 0 || (is_set_off && assents) || (presents && assents && words.ends_with(['：', ':']));
    (weight >= ENOUGH && is_about_work) || refusal_signs(line) >= ENOUGH
}

fn is_sign_off(line: &str, is_set_off: bool) -> bool {
    let words = narration(line);
    let parting = SIGNS.parting.count_in(&words).min(2);
    let work = names_of_work(&words);
    let craft = SIGNS.craft.count_in(&words).min(2);
    let signs = parting + work + craft;
    let heads_notes =
        words.chars().count() <= LONGEST_LABEL && (line.starts_with(['#', '*']) || words.ends_with(['：', ':']));
    let weight = signs + usize::from(is_set_off) + usize::from(heads_notes);
    let reports_on_chapter = words.starts_with("本章") && (is_set_off || signs >= 2);
    reports_on_chapter
        || names_a_thread(&words)
        || (parting + work > 0 && work + craft > 0 && signs >= 2 && weight >= ENOUGH)
        || refusal_signs(line) >= ENOUGH
}

/// Whether it could be part of notes that a sign-off above it began.
fn may_be_note(line: &str) -> bool {
    let words = narration(line);
    let signs = names_of_work(&words) + SIGNS.parting.count_in(&words) + SIGNS.craft.count_in(&words);
    signs > 0 || markup::bullet(line).is_some()
}

/// 回收f11. A chat page may swallow the tags around a draft's hints, and the story is told to hold no such id.
fn names_a_thread(words: &str) -> bool {
    let opens_with_id = |text: &str| {
        let number = text.trim_start_matches('了').strip_prefix(|c: char| c.is_ascii_lowercase()).unwrap_or_default();
        let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
        rest.len() < number.len() && !rest.starts_with(char::is_alphanumeric)
    };
    SIGNS.threading.each().any(|verb| words.split(verb).skip(1).any(opens_with_id))
}

fn names_of_work(words: &str) -> usize {
    let is_chapter = |after: &str| numeral::leading(after).is_some_and(|(_, end)| after[end..].starts_with('章'));
    SIGNS.work.count_in(words) + usize::from(words.split('第').skip(1).any(is_chapter))
}

/// The line without what is spoken in it, or shown on a panel. One that opens with either is all story.
fn narration(line: &str) -> String {
    let mut words = unmarked(line).to_owned();
    if words.starts_with(['“', '"', '「', '『', '【', '[']) {
        return String::new();
    }
    for spoken in quote::speech(&words).into_iter().rev() {
        words.replace_range(spoken, "");
    }
    words.to_lowercase().replace(' ', "")
}

fn unmarked(line: &str) -> &str {
    line.trim_matches(['#', '*', '>', ' ', '（', '）', '(', ')'])
}

fn is_rule(line: &str) -> bool {
    line.len() >= 3 && line.chars().all(|c| matches!(c, '-' | '*' | '_' | '=' | ' '))
}

/// （全文约3000字）, 字数：2,980.
fn is_count(line: &str) -> bool {
    let words = markup::folded(line);
    let is_figure = |c: char| c.is_ascii_digit();
    let is_remark =
        line.starts_with(['（', '(', '*']) || ["字数", "全文", "本章"].iter().any(|word| words.contains(word));
    let says_no_more = || SIGNS.counting.struck_from(&words).chars().all(is_figure);
    is_remark
        && !line.starts_with(['“', '"', '「'])
        && words.contains('字')
        && words.contains(is_figure)
        && says_no_more()
}

/// 正文：, 【正文开始】, **改写后**.
fn is_label(line: &str) -> bool {
    let words = markup::folded(line);
    let is_sentence = line.ends_with(['。', '？', '！', '…', '”', '"', '」']);
    !is_sentence
        && SIGNS.work.count_in(&words) > 0
        && SIGNS.labelling.struck_from(&SIGNS.work.struck_from(&words)).is_empty()
}

fn is_chapter_heading(line: &str) -> bool {
    chapter_heading(line).is_some()
}

fn chapter_heading(line: &str) -> Option<HeadingKind> {
    let is_chapters = |heading: &Heading| match (heading.kind, heading.form) {
        (HeadingKind::Chapter(_), Form::Unit('章' | '回') | Form::English) => {
            heading.set_off || !heading.title.contains(['，', '！', '？'])
        }
        (kind, _) => kind == HeadingKind::Prologue,
    };
    let heading = Heading::parse(unmarked(line)).filter(is_chapters)?;
    (!line.ends_with(['。', '”', '：'])).then_some(heading.kind)
}

/// The chapter's own title, or any heading in Markdown but the number of a section.
fn is_title(line: &str, title: &str) -> bool {
    let words = markup::folded(line);
    let is_own =
        !words.is_empty() && words == markup::folded(title) && !line.ends_with(['。', '？', '！', '…', '”', '"', '」']);
    is_own
        || (line.starts_with('#') && line.trim_start_matches('#').starts_with(' ') && numeral::parse(&words).is_none())
}
