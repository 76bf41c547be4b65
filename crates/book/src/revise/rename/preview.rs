//! Each hit, for the author to look over.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::person::Person;
use super::sieve::{Occurrence, Whose};
use super::survey::{NameSearch, Sifted};
use super::{NameChange, RenameRequest};
use crate::manuscript::find::{self, DoubtfulHit, Hit, HitGroup, LISTED, ReplaceChoice};
use crate::prelude::*;
use crate::storage::Problem;

/// Characters shown before a hit.
const LEAD_IN: usize = 14;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct RenamePreview {
    /// The name and, if it was asked for, the given name.
    pub changes: Vec<NameChange>,
    /// Why the new name will not do. The hits are listed all the same.
    pub refusal: Option<Fault>,
    /// The alias that is the name without its surname, and what it would most likely become.
    pub given_name: Option<NameChange>,
    /// The files with doubtful hits, then the others; the settings before the chapters.
    pub groups: Vec<HitGroup>,
    /// The commonest first.
    pub doubts: Vec<DoubtfulWord>,
    pub kept: Vec<KeptName>,
    /// How often the book has the new name already.
    pub namesakes: u32,
    /// The files that were not looked through, and so keep the old name, each with the reason.
    pub left_out: Vec<Problem>,
}

/// A longer word that the name may be no more than a part of.
#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct DoubtfulWord {
    pub word: String,
    pub count: u32,
    /// Where it first stands.
    pub path: String,
    pub example: Hit,
}

/// A longer name on a card, which stays as it is.
#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct KeptName {
    pub name: String,
    pub count: u32,
}

impl RenamePreview {
    /// Every certain hit, and the doubtful ones within the words in `also`.
    pub fn choices(&self, also: &[String]) -> Vec<ReplaceChoice> {
        let choice = |group: &HitGroup| {
            let unticked = group.doubts.iter().filter(|doubt| !also.contains(&doubt.word)).map(|doubt| doubt.nth);
            Some(ReplaceChoice { unticked: unticked.collect(), ..group.whole()? })
        };
        self.groups.iter().filter_map(choice).collect()
    }
}

impl Sifted {
    fn doubtful(&self) -> impl Iterator<Item = (u32, &Occurrence, &String)> {
        let numbered = (0..).zip(&self.hits);
        numbered
            .filter_map(|(nth, hit)| if let Whose::Doubtful(word) = &hit.whose { Some((nth, hit, word)) } else { None })
    }

    fn show<'a>(&self, hits: impl IntoIterator<Item = &'a Occurrence>) -> Vec<Hit> {
        find::hits_at(&self.text, hits.into_iter().map(|hit| hit.bytes.clone()), LEAD_IN)
    }

    fn group(&self) -> HitGroup {
        HitGroup {
            count: self.hits.len() as u32,
            doubts: self.doubtful().map(|(nth, _, word)| DoubtfulHit { nth, word: word.clone() }).collect(),
            version: Some(self.version()),
            ..self.source.clone()
        }
    }
}

fn doubtful_words(files: &[Sifted]) -> Vec<DoubtfulWord> {
    let mut words = BTreeMap::new();
    for file in files {
        file.doubtful().for_each(|(_, hit, word)| words.entry(word).or_insert((0u32, file, hit)).0 += 1);
    }
    let word = |(word, (count, file, hit)): (&String, (u32, &Sifted, &Occurrence))| {
        Some(DoubtfulWord { word: word.clone(), count, path: file.source.id.clone(), example: file.show([hit]).pop()? })
    };
    let mut words: Vec<_> = words.into_iter().filter_map(word).collect();
    words.sort_by_key(|word| Reverse(word.count));
    words
}

impl Book {
    pub fn preview_rename(&self, request: &RenameRequest) -> Result<RenamePreview> {
        let book = self.snapshot()?;
        let person = Person::asked_for(&book, request)?;
        let refusal = person.check_new_names(&book).err();
        let NameSearch { mut files, kept, namesakes, left_out, .. } = NameSearch::of(&book, &person)?;
        files.retain(|file| !file.hits.is_empty());
        files.sort_by_cached_key(|file| file.doubtful().next().is_none());
        let mut groups: Vec<_> = files.par_iter().map(Sifted::group).collect();
        let mut listed = 0;
        for (group, file) in groups.iter_mut().zip(&files) {
            if listed < LISTED || request.unfolded.contains(&group.id) {
                group.hits = file.show(&file.hits);
                listed += file.hits.len();
            }
        }
        Ok(RenamePreview {
            given_name: person.given_name_offer(),
            changes: person.changes,
            refusal,
            groups,
            doubts: doubtful_words(&files),
            kept: kept.into_iter().map(|(name, count)| KeptName { name, count }).collect(),
            namesakes,
            left_out,
        })
    }
}
