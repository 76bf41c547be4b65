//! The story text in a model's reply.

mod marks;
mod talk;
#[cfg(test)]
mod tests;

use fumai_text::chapter::ChapterText;
use fumai_text::likeness::Pairs;
use fumai_text::paragraph::paragraphs;
use fumai_text::{ChapterNumber, Fault, Result, phrase};

use self::talk::Frame;
use crate::reasoning;

const TAGS: [&str; 4] = ["<novel>", "</novel>", "<hints>", "</hints>"];
/// With this share of its wording in another, a tagged part is a second version of it.
const SAME_PASSAGE: f64 = 0.5;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct DraftReply {
    /// A paragraph to a line, and a blank line for a change of scene.
    pub text: String,
    /// The drafting model's notes on what changed. The reading step treats them as hints only.
    pub hints: String,
    /// The lines that were taken for talk or headings, in order.
    pub trimmed: Vec<String>,
    pub is_tagged: bool,
    /// Its tag is never closed.
    pub is_cut: bool,
    /// It has no tags, and what is left of it may begin or end with talk.
    pub is_doubtful: bool,
}

/// What a reply was asked to write.
#[derive(Debug, Clone, Copy)]
pub enum Wanted<'a> {
    Chapter {
        number: ChapterNumber,
        title: &'a str,
    },
    /// In place of this one, which may be empty. What it has of its own is never taken for talk or markup.
    Passage(&'a str),
}

/// What stands between `<novel>` tags, or else the whole reply, less reasoning, talk and markup.
/// A reply that was cut off has no closing tag, and gives all that follows the opening one.
pub fn prose(reply: &str, wanted: Wanted<'_>) -> Result<DraftReply> {
    let reply = unescaped(reasoning::without(reply));
    let parts = parts(&reply);
    let longest = |tag: &str| parts.iter().filter(|part| part.opener == tag).max_by_key(|part| part.text.len());
    let tagged = longest("<novel>");
    let main = tagged.unwrap_or(&parts[0]);
    let hints = longest("<hints>");
    let mut draft = DraftReply { is_tagged: tagged.is_some(), ..DraftReply::default() };
    draft.hints = hints.map_or("", |hints| hints.text.trim()).to_owned();
    let mut story = Vec::new();
    for part in parts.iter().filter(|part| Some(*part) != hints) {
        if part == main || part.is_more_of(main) {
            story.push(story_of(part.text, wanted, draft.is_tagged, &mut draft.trimmed));
            draft.is_cut = draft.is_tagged && part.is_last;
        } else {
            draft.trimmed.extend(written(part.text).map(str::to_owned));
        }
    }
    draft.text = story.join("\n").trim().to_owned();
    draft.is_doubtful = !draft.is_tagged && talk::may_hold_talk(&written(&draft.text).collect::<Vec<_>>());
    if draft.text.is_empty() {
        return Err(Fault::new("reply_empty", phrase!("回复里没有正文", "There is no story text in the reply"))
            .advise(phrase!("请再试一次，或完整复制模型的回复。", "Try again, or copy the model's whole reply.")));
    }
    Ok(draft)
}

/// The line in which a reply opens by declining, if it does. A story may say such things too, so ask only about a reply
/// that is not what was wanted. Between tags it takes an apology as well.
pub fn refusal(reply: &str) -> Option<&str> {
    let reply = reasoning::without(reply);
    let least = if reply.contains("<novel>") { 3 } else { 2 };
    let lines = parts(reply).into_iter().flat_map(|part| written(part.text));
    lines.take(2).find(|line| talk::refusal_signs(line) >= least)
}

/// What stands between one tag and the next.
#[derive(PartialEq)]
struct Part<'a> {
    opener: &'static str,
    text: &'a str,
    start: usize,
    is_last: bool,
}

impl Part<'_> {
    /// A chapter may come in several tagged parts. A mention of the tag, or a second version, is no part of it.
    fn is_more_of(&self, main: &Self) -> bool {
        self.opener == "<novel>"
            && written(self.text).count() > 1
            && Pairs::of(self.text).share_in(main.text) < SAME_PASSAGE
    }
}

fn parts(reply: &str) -> Vec<Part<'_>> {
    let tag_at = |(at, _): (usize, &str)| Some((at, TAGS.into_iter().find(|tag| reply[at..].starts_with(tag))?));
    let mut parts = Vec::new();
    let (mut opener, mut start) = ("", 0);
    for (at, tag) in reply.match_indices('<').filter_map(tag_at) {
        parts.push(Part { opener, text: &reply[start..at], start, is_last: false });
        (opener, start) = (tag, at + tag.len());
    }
    // A reply may break off in the middle of a tag.
    let rest = &reply[start..];
    let half_tag = rest.rfind('<').filter(|&at| TAGS.iter().any(|tag| tag.starts_with(&rest[at..])));
    parts.push(Part { opener, text: &rest[..half_tag.unwrap_or(rest.len())], start, is_last: true });
    parts
}

/// A chat page's copy button may escape the tags, and a model may indent with entities.
fn unescaped(reply: &str) -> String {
    let spaces =
        ["&emsp;", "&ensp;", "&nbsp;"].into_iter().fold(reply.to_owned(), |reply, space| reply.replace(space, " "));
    TAGS.into_iter().fold(spaces, |reply, tag| {
        let name = tag.trim_matches(['<', '>']);
        let escaped = [format!("&lt;{name}&gt;"), format!("\\<{name}\\>"), format!("\\<{name}>")];
        escaped.iter().fold(reply, |reply, escaped| reply.replace(escaped, tag))
    })
}

fn written(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty() && !is_fence(line))
}

fn is_fence(line: &str) -> bool {
    line.strip_prefix("```").is_some_and(|language| language.chars().all(|c| c.is_ascii_alphabetic()))
}

/// Adds the lines that it leaves out to `trimmed`.
fn story_of(text: &str, wanted: Wanted<'_>, is_tagged: bool, trimmed: &mut Vec<String>) -> String {
    let (frame, passage) = match wanted {
        Wanted::Chapter { number, title } => (Frame { title, number: Some(number), is_tagged }, ""),
        Wanted::Passage(passage) => (Frame { title: "", number: None, is_tagged }, passage),
    };
    let mut paragraphs = paragraphs(text);
    paragraphs.retain(|paragraph| !is_fence(paragraph.line.trimmed()));
    let lines: Vec<_> = paragraphs.iter().map(|paragraph| paragraph.line.trimmed()).collect();
    let is_new = |line: &&&str| written(passage).all(|own| own != **line);

    let mut start = lines.iter().take(talk::opening(&lines, frame)).take_while(is_new).count();
    let opened_with_talk = lines[..start].iter().any(|line| line.ends_with(['。', '：', ':', '！', '!']));
    let closing = talk::closing(&lines[start..], opened_with_talk, is_tagged);
    let end = lines.len() - lines.iter().rev().take(closing).take_while(is_new).count();
    if matches!(wanted, Wanted::Chapter { .. }) {
        start += data_above(&lines[start..end]);
    }
    trimmed.extend(lines[..start].iter().chain(&lines[end..]).map(|line| (*line).to_owned()));

    let has_own_marks = |line: &str| passage.contains("**") && line.contains("**") || !is_new(&&line);
    let mut story = String::new();
    for paragraph in &paragraphs[start..end] {
        let line = paragraph.line.trimmed();
        story.push_str(if paragraph.opens_scene { "\n\n" } else { "\n" });
        story.push_str(&if has_own_marks(line) { line.to_owned() } else { marks::without_markup(line) });
    }
    story.trim_start().to_owned()
}

/// How many lines at the top the book itself would not count as story, such as a block of 章节信息. A quarter of the
/// text or more stays, where the author sees it.
fn data_above(lines: &[&str]) -> usize {
    let file = format!("#\n\n{}", lines.join("\n"));
    let text = ChapterText::parse(&file);
    let above = &text.body()[..text.prose_start()];
    if above.len() * 4 < file.len() { written(above).count() } else { 0 }
}
