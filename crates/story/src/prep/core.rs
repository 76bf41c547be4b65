//! The book's core: the few sections of the settings that every chapter is written against.

use fumai_text::section::{self, Section};

use super::Note;
use super::cues::CUES;
use super::portrait::plain_lines;
use crate::documents::outline;
use crate::memory::CoreChoice;
use crate::prelude::*;

const LONGEST_SECTION: usize = 280;

/// A headed section of a settings file.
#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct CoreSection {
    pub path: String,
    pub title: String,
    /// As much of it as a prompt takes.
    pub text: String,
    pub chosen: bool,
}

/// The core alone: sections that are guessed from their headings, as the author's `choices` amend them.
pub fn book_core(notes: &[Note], choices: &[CoreChoice]) -> Vec<CoreSection> {
    let headed = headed_sections(notes);
    chosen(&headed, choices).into_iter().map(|place| CoreSection::of(&headed[place], true)).collect()
}

/// Every section that could be in it, in the order of the files.
pub fn core_candidates(notes: &[Note], choices: &[CoreChoice]) -> Vec<CoreSection> {
    let headed = headed_sections(notes);
    let chosen = chosen(&headed, choices);
    headed.iter().enumerate().map(|(place, own)| CoreSection::of(own, chosen.contains(&place))).collect()
}

struct Headed<'a> {
    path: &'a str,
    title: &'a str,
    /// With its subsections, unless it is the file's own title.
    text: &'a str,
    /// It is about the whole book, and still holds.
    is_standing: bool,
}

impl CoreSection {
    fn of(headed: &Headed, chosen: bool) -> Self {
        let text = plain_lines(headed.text, LONGEST_SECTION);
        Self { path: headed.path.to_owned(), title: headed.title.to_owned(), text, chosen }
    }
}

/// Of two sections of a file with one title, only the first.
fn headed_sections(notes: &[Note]) -> Vec<Headed<'_>> {
    let mut all = Vec::new();
    for note in notes.iter().filter(|note| !note.is_timeline && note.is_setting()) {
        let sections = section::sections(&note.text);
        let is_passing = |own: &Section| {
            section::is_volume(own.title) || CUES.retired_titles.is_in(own.title) || !outline::stated(own).is_empty()
        };
        let is_passing: Vec<_> = sections.iter().map(is_passing).collect();
        let mut titles = HashSet::new();
        for (place, own) in sections.iter().enumerate() {
            let text = if own.level > 1 { &own.whole[own.heading.whole.len()..] } else { own.body };
            let is_standing = !std::iter::successors(Some(place), |&at| sections[at].parent).any(|at| is_passing[at]);
            if text.contains(char::is_alphanumeric) && titles.insert(own.title) {
                all.push(Headed { path: &note.path, title: own.title, text, is_standing });
            }
        }
    }
    all
}

fn chosen(headed: &[Headed], choices: &[CoreChoice]) -> Vec<usize> {
    let said_of = |place: usize| {
        let own =
            choices.iter().find(|choice| choice.path == headed[place].path && choice.title == headed[place].title);
        own.map(|choice| choice.chosen)
    };
    let titled = |word| headed.iter().position(|own| own.is_standing && own.title.contains(word));
    let guessed = CUES.core_titles.iter().filter_map(|words| words.split(' ').find_map(titled));
    let pinned = (0..headed.len()).filter(|&place| said_of(place) == Some(true));
    let mut listed = HashSet::new();
    guessed.filter(|&place| said_of(place) != Some(false)).chain(pinned).filter(|&place| listed.insert(place)).collect()
}
