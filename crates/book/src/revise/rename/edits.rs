//! The author's ticks, and how words that were never previewed follow them.

use std::ops::Range;

use fumai_text::quote::QuoteFinder;
use rayon::prelude::*;

use super::sieve::{Occurrence, Sieve, Whose};
use super::survey::Sifted;
use crate::manuscript::find::{FindError, HitPlace, ReplaceChoice};
use crate::prelude::*;

pub(super) struct FileEdit<'a> {
    pub file: &'a Sifted,
    pub ticked: Vec<Range<usize>>,
    pub text: String,
}

pub(super) struct Edits<'a> {
    sieve: &'a Sieve,
    pub files: Vec<FileEdit<'a>>,
    /// For a doubtful word, or a clause of the settings: its ticked hits less its unticked ones.
    votes: HashMap<&'a str, i32>,
}

/// The longer word or the clause around a hit, by which the same hit is recognised in other files. A name that stands
/// alone has none, and always changes.
fn context_of<'a>(text: &'a str, hit: &'a Occurrence) -> Option<&'a str> {
    if let Whose::Doubtful(word) = &hit.whose {
        return Some(word);
    }
    let start = text[..hit.bytes.start].trim_end_matches(char::is_alphanumeric).len();
    let end = text.len() - text[hit.bytes.end..].trim_start_matches(char::is_alphanumeric).len();
    ((start..end) != hit.bytes).then(|| &text[start..end])
}

impl<'a> Edits<'a> {
    /// A file that has no choice is unticked whole.
    pub fn new(sieve: &'a Sieve, files: &'a [Sifted], choices: &[ReplaceChoice]) -> Result<Self> {
        let versions: HashMap<_, _> = files.par_iter().map(|file| (&file.source.id, file.version())).collect();
        if let Some(choice) = choices.iter().find(|choice| versions.get(&choice.path) != Some(&choice.version)) {
            return Err(FindError::ChangedSincePreview(choice.path.clone()).into());
        }
        let unticked: HashMap<_, HashSet<_>> =
            choices.iter().map(|choice| (&choice.path, choice.unticked.iter().collect())).collect();
        let mut edits = Self { sieve, files: Vec::new(), votes: HashMap::new() };
        for file in files {
            let unticked = unticked.get(&file.source.id);
            let mut ticked = Vec::new();
            let is_prose = matches!(file.source.place, HitPlace::Chapter { .. });
            for (nth, hit) in (0u32..).zip(&file.hits) {
                let is_ticked = unticked.is_some_and(|unticked| !unticked.contains(&nth));
                ticked.extend(is_ticked.then(|| hit.bytes.clone()));
                if (!is_prose || hit.whose != Whose::Theirs)
                    && let Some(context) = context_of(&file.text, hit)
                {
                    *edits.votes.entry(context).or_default() += if is_ticked { 1 } else { -1 };
                }
            }
            edits.files.push(FileEdit { file, text: sieve.put(&file.text, ticked.iter().cloned()), ticked });
        }
        Ok(edits)
    }

    pub fn may_change(&self, text: &str) -> bool {
        self.sieve.is_in(text)
    }

    /// Words such as a summary or a value: they go as the same words went in the preview.
    pub fn follow(&self, text: &str) -> String {
        let changes = |hit: &Occurrence| match context_of(text, hit).and_then(|context| self.votes.get(context)) {
            _ if matches!(hit.whose, Whose::Another(_)) => false,
            Some(votes) if *votes != 0 => *votes > 0,
            _ => hit.whose == Whose::Theirs,
        };
        self.sieve.put(text, self.sieve.sift(text).into_iter().filter(changes).map(|hit| hit.bytes))
    }

    /// A quotation goes as its passage went, so that it is still found. `finder` is that of the edit's old text.
    pub fn requote(&self, quote: &str, edit: &FileEdit<'_>, finder: &QuoteFinder<'_>) -> String {
        let Some(passage) = finder.find(quote) else { return self.follow(quote) };
        let ticked = || edit.ticked.iter().filter(|hit| hit.start < passage.end && passage.start < hit.end);
        let Some((first, last)) = ticked().next().zip(ticked().next_back()) else { return quote.to_owned() };
        let (start, end) = (passage.start.min(first.start), passage.end.max(last.end));
        let original = &edit.file.text[start..end];
        let own = self.sieve.sift(quote);
        let theirs = self.sieve.sift(original);
        if own.len() != theirs.len() || (start..end) != passage {
            // It cuts through the name, so the passage itself takes its place.
            return self.sieve.put(original, ticked().map(|hit| hit.start - start..hit.end - start));
        }
        let is_ticked = |found: &Occurrence| ticked().any(|hit| hit.start == start + found.bytes.start);
        self.sieve.put(quote, own.into_iter().zip(&theirs).filter(|pair| is_ticked(pair.1)).map(|pair| pair.0.bytes))
    }
}
