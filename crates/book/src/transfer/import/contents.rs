//! What the preview lists of a document, and what it flags in a run of chapters.

use fumai_exchange::{Source, SourceKind};
use fumai_story::documents::{cards, corrections, outline, storylines, threads, word_list};
use fumai_text::line::on_one_line;
use fumai_text::{chapter_ref, sentence};

use super::report::{ImportedChapter, ImportedItem};
use crate::prelude::*;

const DETAIL_CHARS: usize = 60;
const WORDS_SHOWN: usize = 200;
const OPENING_CHARS: usize = 600;
/// A chapter this many times longer or shorter than the median may hide a missed or a false heading.
const ODD_LONG: f64 = 1.9;
const ODD_SHORT: f64 = 4.0;

pub(super) fn opening(source: &Source) -> String {
    source.text.trim_start_matches(['\r', '\n', '\u{feff}']).chars().take(OPENING_CHARS).collect()
}

pub(super) fn items(source: &Source, kind: SourceKind) -> Vec<ImportedItem> {
    let text = &source.text;
    match kind {
        SourceKind::Threads => threads::parse(text).items.iter().map(thread).collect(),
        SourceKind::Outline if source.sorted.are_plans => {
            let plan = |plan: outline::Plan| {
                let name = format!("第{}章", chapter_ref::write(plan.chapters));
                item(name, &format!("{} {}", plan.title, plan.text), None)
            };
            outline::parse(text).items.into_iter().map(plan).collect()
        }
        SourceKind::Corrections => {
            let rows = corrections::parse(text).items.into_iter();
            rows.map(|row| item(format!("第{}章", row.chapter), &row.description, None)).collect()
        }
        SourceKind::Storylines => {
            let lines = storylines::parse(text).items.into_iter();
            lines.map(|line| item(line.name, &line.members.join("、"), None)).collect()
        }
        SourceKind::Words => {
            let word = |own: word_list::ListedWord<'_>| {
                let standing = own.allowed.then(|| phrase!("例外", "allowed"));
                item(own.word.to_owned(), own.instead.unwrap_or_default(), standing)
            };
            word_list::parse(&word_list::rewritten(text)).into_iter().take(WORDS_SHOWN).map(word).collect()
        }
        _ => Vec::new(),
    }
}

pub(super) fn person(card: &cards::Card) -> ImportedItem {
    let state = card.state.iter().map(|field| &field.value);
    let said: Vec<_> = card.aliases.iter().chain(&card.tags).chain(state).map(String::as_str).collect();
    item(card.name.clone(), &said.join(" · "), None)
}

fn item(name: String, detail: &str, standing: Option<Phrase>) -> ImportedItem {
    let detail = fumai_text::markup::plain(&on_one_line(detail));
    ImportedItem { name, detail: sentence::cut(&detail, DETAIL_CHARS).to_owned(), standing }
}

fn thread(row: &threads::ThreadRow) -> ImportedItem {
    let status = row.status.label();
    let end = row.ended_chapter.map(|chapter| chapter.to_string()).or(row.target.map(chapter_ref::write));
    let from = row.planted_chapter.map_or("?".into(), |chapter| chapter.to_string());
    let to = end.unwrap_or("?".into());
    // An id without a number was made up for a row that has none.
    let id = if row.id.contains(char::is_numeric) { row.id.clone() } else { String::new() };
    item(id, &row.content, Some(phrase!("{from} → {to} · {status}", "{from} → {to} · {status}"; status)))
}

/// `chapters` are in reading order. `before` gives the number before one, in the book or in the import.
pub(super) fn flag(chapters: &mut [ImportedChapter], before: impl Fn(ChapterNumber) -> Option<ChapterNumber>) {
    let is_numbered = |chapter: &ImportedChapter| chapter.key.extra == 0 && chapter.key.number.0 > 0;
    let mut lengths: Vec<_> = chapters.iter().filter(|c| is_numbered(c)).map(|chapter| chapter.length).collect();
    lengths.sort_unstable();
    let median = lengths.get(lengths.len() / 2).filter(|_| lengths.len() > 2).map(|&median| f64::from(median));
    let mut previous = HashMap::new();
    for chapter in chapters.iter_mut().filter(|chapter| is_numbered(chapter)) {
        let number = chapter.key.number;
        let length = f64::from(chapter.length);
        let (first, last) = (before(number).unwrap_or_default().plus(1), number.minus(1));
        if first == last {
            chapter.flags.push(phrase!("前缺第{first}章", "{first} is missing"));
        } else if first < last {
            chapter.flags.push(phrase!("前缺第{first}–{last}章", "{first}–{last} are missing"));
        }
        let twin = previous.insert((chapter.title.clone(), chapter.length), number);
        if let Some(twin) = twin.filter(|_| !chapter.title.is_empty()) {
            chapter.flags.push(phrase!("疑与第{twin}章重复", "may repeat {twin}"));
        }
        match median {
            Some(median) if length > median * ODD_LONG => chapter.flags.push(phrase!("偏长", "long")),
            Some(median) if length < median / ODD_SHORT => chapter.flags.push(phrase!("偏短", "short")),
            _ => {}
        }
    }
}
