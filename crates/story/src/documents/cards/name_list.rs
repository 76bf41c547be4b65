//! People listed without headings: each entry opens with a name, or with a label and a name.

use std::collections::HashMap;

use fumai_text::line::Line;
use fumai_text::{markup, script, source};

use super::proof::{Proof, Sign, enough};
use super::read::{extend, role, state_field};
use super::{Card, title};
use crate::documents::words::{CardKey, WORDS};

/// A line that may open someone's entry.
struct Opening<'a> {
    line: Line<'a>,
    depth: usize,
    /// Several, in 配角：陆青、韩五.
    people: Vec<Card>,
    /// It holds nothing but the name, so the lines below describe it.
    is_title: bool,
    sign: Sign,
}

impl Opening<'_> {
    fn is_item(&self) -> bool {
        markup::bullet(self.line.text).is_some() && !(self.is_title && self.line.text.contains("姓名"))
    }
}

fn depth(line: &str) -> usize {
    let indent = line.chars().take_while(|c| c.is_whitespace()).count();
    indent * 2 + usize::from(markup::bullet(line).is_some())
}

/// A line's first words with any remark in brackets, and what it goes on to say.
fn head(text: &str) -> (&str, &str) {
    let mut in_brackets = false;
    let end = text.char_indices().find(|&(at, c)| {
        in_brackets = "（(".contains(c) || (in_brackets && !"）)".contains(c));
        let is_in_name = title::is_latin(&text[..at])
            && text[at..].trim_start().starts_with(|c: char| c.is_lowercase() || c.is_uppercase());
        let is_gap = c.is_whitespace() && !is_in_name && !text[at..].trim_start().starts_with(['（', '(', '：', ':']);
        !in_brackets && ("：:，,。；—】".contains(c) || is_gap || (c == '是' && at > 3))
    });
    let (head, rest) = text.split_at(end.map_or(text.len(), |(at, _)| at));
    (head, rest.trim_start_matches(|c: char| c.is_whitespace() || "：:，,。；—】-".contains(c)))
}

/// None for a field of someone's, such as 年龄：20, which is no sibling of the entries.
fn opening<'a>(line: Line<'a>, below: &str, labels: &HashMap<&str, usize>, proof: Proof<'_>) -> Option<Opening<'a>> {
    let text = markup::plain(markup::bullet(line.text).unwrap_or(line.text));
    let (label, rest) = head(&text);
    let simple = script::simplify(label);
    let is_stated = WORDS.cards.meaning(&simple) == Some(CardKey::Name) && !title::is_group(label);
    let is_part = title::is_cast(label);
    let repeats = labels.get(label).is_some_and(|times| *times > 1);
    let is_field = WORDS.cards.meaning(&simple).is_some() || state_field(&simple).is_some() || title::is_topic(label);
    if (is_field || repeats) && !is_stated && !is_part {
        return None;
    }
    let weighed = |people: Vec<Card>, is_title: bool| {
        let said = if is_title { below } else { &text };
        let sign = people.iter().map(|card| proof.weigh(card, said)).max().unwrap_or(Sign::NoPerson);
        Opening { line, depth: depth(line.text), people, is_title, sign }
    };
    let is_speech = rest.starts_with(['“', '"', '「']);
    let own = weighed(
        Vec::from_iter(title::person(label).filter(|_| !is_stated && !is_speech)),
        rest.is_empty() && !text.ends_with('。'),
    );
    let is_named = |card: &Card| proof.weigh(card, "") >= Sign::Likely;
    let all_in = |text: &str| {
        let all: Vec<_> = markup::list(text).iter().map(|item| title::person(item)).collect::<Option<_>>()?;
        (all.len() > 1 && all.iter().all(is_named)).then_some(all)
    };
    if let Some(all) = all_in(&text) {
        return Some(weighed(all, false));
    }
    if own.sign >= Sign::Likely || is_speech || markup::field(&text).is_none() {
        return Some(own);
    }
    // 父亲：沈大山，船工
    let (name, more) = head(rest);
    let mut people = all_in(rest).unwrap_or_else(|| Vec::from_iter(title::person(name)));
    people.iter_mut().for_each(|card| extend(&mut card.tags, role(label)));
    let is_title = more.is_empty() && (is_stated || is_part);
    let mut valued = weighed(people, is_title);
    if is_stated && valued.sign > Sign::NoPerson {
        valued.sign = Sign::Sure;
    }
    let is_meant = is_stated
        || valued.people.iter().any(is_named)
        || (is_part && !valued.people.is_empty() && valued.people.iter().all(|card| title::is_short(&card.name)));
    Some(if is_meant { valued } else { own })
}

/// Each person in `body`, with their text. `is_cast` if people are expected there.
pub(super) fn people<'a>(body: &'a str, heading: &str, is_cast: bool, proof: Proof<'_>) -> Vec<(Card, &'a str)> {
    // The lines' offsets count from after a BOM.
    let body = body.trim_start_matches('\u{feff}');
    let lines: Vec<_> = source::lines(body).filter(|line| !line.is_blank()).collect();
    let mut labels = HashMap::new();
    for (label, _) in lines.iter().filter_map(|line| markup::field(line.text)) {
        *labels.entry(label).or_default() += 1;
    }
    let has_names = |line: &Line<'_>| !line.text.trim_start().starts_with(['|', '>', '#', '!', '`']);
    let opened = lines.iter().enumerate().filter(|(_, line)| has_names(line)).filter_map(|(at, line)| {
        let is_said = |next: &&Line<'_>| markup::field(next.text).is_some() || next.text.contains(['\t', '，', '。']);
        let is_under = |next: &&Line<'_>| markup::bullet(line.text).is_none() || depth(next.text) > depth(line.text);
        let last =
            lines[at + 1..].iter().take(8).take_while(|next| is_said(next) && is_under(next)).last().unwrap_or(line);
        opening(*line, source::through(body, line.text, last.text), &labels, proof)
    });
    // A sentence of description has no say in what the entries around it are.
    let is_entry = |it: &Opening<'_>| it.sign == Sign::Sure || it.is_title || markup::field(it.line.text).is_some();
    let mut openings: Vec<_> = opened.filter(|it| is_entry(it) || it.sign >= Sign::Likely || it.is_item()).collect();
    // An item with names under it is their group.
    for at in 1..openings.len() {
        let gathers = openings[at].depth > openings[at - 1].depth && openings[at].sign >= Sign::Likely;
        if gathers && openings[at - 1].is_title && openings[at - 1].sign < Sign::Likely {
            openings[at - 1].sign = Sign::NoPerson;
        }
    }
    // A short line that opens no paragraph, or is plain where the names are bold, describes the name above it.
    let is_apart = |it: &Opening<'_>| lines.binary_search_by_key(&(it.line.number - 1), |line| line.number).is_err();
    let is_bold = |it: &Opening<'_>| it.is_title && it.line.trimmed().starts_with("**");
    let are_bold = openings.iter().filter(|it| is_bold(it) && it.sign > Sign::NoPerson).count() > 1;
    let is_set_off = |it: &Opening<'_>| is_apart(it) && (is_bold(it) || !are_bold);
    openings.retain(|it| !it.is_title || it.is_item() || it.sign >= Sign::Likely || is_set_off(it));
    // Under 人物, labels that are no fields can only be names. Under 主角 they are more likely that one person's fields.
    let has_fields = labels.keys().any(|label| title::is_topic(label) || state_field(label).is_some());
    let is_roster = is_cast
        && !body.contains("\n|")
        && title::is_cast(heading)
        && ["人物", "角色", "配角"].iter().any(|word| heading.contains(word));
    let mut least = HashMap::new();
    let mut starts: Vec<&Opening<'_>> = Vec::new();
    for it in &openings {
        let kind = |it: &Opening<'_>| (it.depth, it.is_title && !it.is_item());
        let siblings = || openings.iter().filter(|other| kind(other) == kind(it)).map(|other| other.sign);
        let least = *least.entry(kind(it)).or_insert_with(|| {
            let is_all_names = siblings().count() > 1 && siblings().all(|sign| sign > Sign::NoPerson);
            if is_roster && is_all_names && !has_fields { Sign::Bare } else { enough(siblings(), is_cast) }
        });
        let continues = starts.last().is_some_and(|last| {
            let is_within = extent(body, last, it.line.next).len() > it.line.start - last.line.start;
            is_within && (it.depth > last.depth || (last.is_title && !last.is_item() && !it.is_title && !is_apart(it)))
        });
        // Any short line could be a name, so one that stands alone must have a description below, and not a table.
        let is_own = body[it.line.next..].trim_start().starts_with(|c| c != '|');
        if it.sign >= least && !continues && (!it.is_title || it.is_item() || it.sign >= Sign::Likely || is_own) {
            starts.push(it);
        }
    }
    let ends = starts.iter().skip(1).map(|next| next.line.start).chain([body.len()]);
    let entries = starts.iter().zip(ends).map(|(it, end)| (it, extent(body, it, end)));
    let is_kept = |card: &&Card| proof.allows(card);
    entries.flat_map(|(it, whole)| it.people.iter().filter(is_kept).map(move |card| (card.clone(), whole))).collect()
}

/// An entry's lines, up to `end` at most. One that has its description on its first line has only deeper ones besides.
fn extent<'a>(body: &'a str, it: &Opening<'a>, end: usize) -> &'a str {
    let belongs = |line: &Line<'_>| {
        let is_field = !it.is_item() && markup::field(line.text).is_some_and(|(_, said)| !said.is_empty());
        let is_level = depth(line.text) == it.depth && ((it.is_title && !it.is_item()) || is_field);
        let is_own = line.is_blank() || depth(line.text) > it.depth || (is_level && !title::is_cast(line.text));
        is_own && (it.sign == Sign::Sure || !line.text.starts_with('|'))
    };
    let last = source::lines(&body[it.line.next..end]).take_while(belongs).last();
    source::through(body, it.line.whole, last.unwrap_or(it.line).whole)
}
