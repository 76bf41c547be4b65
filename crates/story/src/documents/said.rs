//! What an imported file says, beside what it said when it was last imported.

use std::collections::BTreeMap;

use super::Clash;

/// A fingerprint of each value, by its subject.
pub type Statements = BTreeMap<String, String>;

/// Opens the fingerprint of a value that the author saw and did not take.
const DECLINED: char = '-';

#[derive(Debug, Clone, Default)]
pub struct Said {
    earlier: Statements,
    pub now: Statements,
    /// Whether `earlier` is this file's. One that only has a like name must prove it by repeating something.
    is_same_file: bool,
}

impl Said {
    /// With `asks_again`, what the author once declined counts as changed.
    pub fn after(mut earlier: Statements, is_same_file: bool, asks_again: bool) -> Self {
        earlier.values_mut().filter(|print| asks_again && print.starts_with(DECLINED)).for_each(String::clear);
        Self { earlier, now: Statements::new(), is_same_file }
    }

    /// Notes a statement. Returns whether the file made it last time too, which leaves the book the last word.
    pub fn repeats(&mut self, subject: &str, value: &str) -> bool {
        let print = fingerprint(value);
        let earlier = self.earlier.get(subject).filter(|earlier| earlier.ends_with(&print));
        self.is_same_file |= earlier.is_some();
        self.now.insert(subject.to_owned(), earlier.cloned().unwrap_or(print));
        earlier.is_some()
    }

    /// Whether the file gave this value last time. None if it did not speak of the subject.
    pub fn gave(&self, subject: &str, value: &str) -> Option<bool> {
        self.earlier.get(subject).map(|earlier| earlier.ends_with(&fingerprint(value)))
    }

    pub fn subjects_of(&self, value: &str) -> impl Iterator<Item = &String> {
        let print = fingerprint(value);
        self.earlier.iter().filter(move |(_, earlier)| earlier.ends_with(&print)).map(|(subject, _)| subject)
    }

    /// Whether the book still has what the file said last time, so that only the file has changed.
    pub fn only_file_changed(&self, subject: &str, ours: &str, theirs: &str) -> bool {
        // The book may have given the subject another name since.
        let is_replaced = |subject: &String| self.now.get(subject) == Some(&fingerprint(theirs));
        self.is_same_file && self.gave(subject, ours).unwrap_or_else(|| self.subjects_of(ours).any(is_replaced))
    }

    pub fn decline(&mut self, Clash { subject, theirs, .. }: &Clash) {
        let print = fingerprint(theirs);
        let is_named = self.now.contains_key(subject);
        let stated = self.now.iter_mut().filter(|(own, now)| **now == print && (!is_named || *own == subject));
        stated.for_each(|(_, now)| now.insert(0, DECLINED));
    }
}

fn fingerprint(value: &str) -> String {
    let dense: String = value.split(fumai_text::line::is_blank).collect();
    blake3::hash(dense.as_bytes()).to_hex()[..12].to_owned()
}
