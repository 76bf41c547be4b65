//! One reading of the whole book for the name: what both the preview and the change start from.

use std::borrow::Cow;
use std::ops::Range;

use fumai_story::documents::cards;
use fumai_story::replay::StateChange;
use fumai_text::{front_matter, source};
use memchr::memmem;
use rayon::prelude::*;

use super::RenameError;
use super::person::Person;
use super::sieve::{Occurrence, Sieve, Whose};
use crate::manuscript::find::{self, HitGroup};
use crate::manuscript::problems::left_out_with_links;
use crate::prelude::*;
use crate::storage::Problem;
use crate::storage::index::entity_in;
use crate::storage::store::ContentHash;

pub(super) struct NameSearch {
    pub sieve: Sieve,
    /// The settings, then the chapters, that hold the name in their text or in their file's name.
    pub files: Vec<Sifted>,
    /// The longer names that stay, and how often each stands in the book.
    pub kept: BTreeMap<String, u32>,
    /// How often the book has the new name already, for somebody or something else.
    pub namesakes: u32,
    /// The files that were not looked through.
    pub left_out: Vec<Problem>,
}

pub(super) struct Sifted {
    /// With no hits yet.
    pub source: HitGroup,
    pub text: String,
    /// Without those that are certainly another's.
    pub hits: Vec<Occurrence>,
}

impl Sifted {
    /// A new card can change which places are hits, with the text as it was.
    pub fn version(&self) -> ContentHash {
        ContentHash::of(format!("{} {}", self.hits.len(), self.text).as_bytes())
    }
}

/// The lines of a card that list its names. They are not the author's to untick.
fn name_lines(card: &str) -> Vec<Range<usize>> {
    let entries = front_matter::parse(card).into_iter().flat_map(|front| front.entries);
    entries.filter(|entry| cards::is_reserved(&entry.key)).map(|entry| source::span(card, entry.whole)).collect()
}

fn things(book: &Snapshot) -> Vec<String> {
    let changed: BTreeSet<_> = book.index().stored::<StateChange>(..).map(entity_in).collect();
    let mut names: Vec<_> = changed.into_iter().map(str::to_owned).collect();
    names.extend(book.storylines().iter().flat_map(|line| line.members.clone()));
    names
}

impl NameSearch {
    pub fn of(book: &Snapshot, person: &Person) -> Result<Self> {
        let things = things(book);
        let sources = find::whole_files(book);
        let (read, unread) = find::read_each(book, &sources, |source, text| (source.group(book), text));
        let (sources, texts): (Vec<_>, Vec<_>) = read.into_iter().unzip();
        let left_out = [left_out_with_links(book), unread].concat();
        let sieve = Sieve::new(person, &things, &texts.iter().map(AsRef::as_ref).collect::<Vec<_>>())?;

        let (old, new) = (&person.name().old, &person.name().new);
        let is_fresh = !person.goes_by(new) && !old.contains(new.as_str());
        let uses =
            |text: &Cow<str>| if is_fresh { memmem::find_iter(text.as_bytes(), new.as_bytes()).count() } else { 0 };
        let namesakes = texts.par_iter().map(uses).sum::<usize>() as u32;

        let own_card = person.card.as_ref().map(|(path, _)| path.as_str());
        let sift = |(source, text): (HitGroup, Cow<str>)| {
            let mut hits = sieve.sift(&text);
            if own_card == Some(source.id.as_str()) {
                let names = name_lines(&text);
                hits.retain(|hit| !names.iter().any(|line| line.contains(&hit.bytes.start)));
            }
            let holds_name = !hits.is_empty() || sieve.is_in(&source.id);
            holds_name.then(|| Sifted { source, text: text.into_owned(), hits })
        };
        let mut files: Vec<_> = sources.into_par_iter().zip(texts).filter_map(sift).collect();

        let mut kept = BTreeMap::<String, u32>::new();
        for file in &mut files {
            file.hits.retain(|hit| {
                let Whose::Another(name) = &hit.whose else { return true };
                *kept.entry(name.clone()).or_default() += 1;
                false
            });
        }
        kept.remove(new);
        if own_card.is_none() && !things.contains(old) && files.iter().all(|file| file.hits.is_empty()) {
            return Err(RenameError::Unknown(old.clone()).into());
        }
        Ok(Self { sieve, files, kept, namesakes, left_out })
    }
}
