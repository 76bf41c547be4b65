//! Replacing the hits that the author left ticked, as one change.

use std::collections::HashSet;
use std::ops::Range;

use super::sources::{free_text, setting_place};
use super::wanted::{Wanted, is_one_line};
use super::{FindError, HitGroup, HitPlace};
use crate::prelude::*;
use crate::storage::layout::FileKind;
use crate::storage::store::ContentHash;

/// One file of the preview.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ReplaceChoice {
    pub path: String,
    pub version: ContentHash,
    /// The hits to leave as they are, counted from 0.
    pub unticked: Vec<u32>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Replaced {
    pub hits: u32,
    pub files: u32,
}

impl HitGroup {
    pub fn is_published(&self) -> bool {
        matches!(self.place, HitPlace::Chapter { published: true, .. })
    }

    /// All of its hits, if it comes from the preview of a replacement.
    pub fn whole(&self) -> Option<ReplaceChoice> {
        Some(ReplaceChoice { path: self.id.clone(), version: self.version.clone()?, unticked: Vec::new() })
    }
}

impl Book {
    /// Changes nothing if any of the files is no longer as the preview saw it.
    pub fn replace(&self, text: &str, with: &str, choices: &[ReplaceChoice]) -> Result<Replaced> {
        let wanted = Wanted::new(text, &[])?;
        if !is_one_line(with) {
            return Err(FindError::ReplacementNotOneLine.into());
        }
        let mut tx = self.transaction()?;
        let mut replaced = Replaced::default();
        for choice in choices {
            let path = replaceable(&choice.path)?;
            let old = tx.read(&path)?.filter(|old| ContentHash::of(old.as_bytes()) == choice.version);
            let old = old.ok_or_else(|| FindError::ChangedSincePreview(choice.path.clone()))?;
            let part = free_text(&path, &old);
            let unticked: HashSet<_> = choice.unticked.iter().collect();
            let ticked = (0..).zip(wanted.matches(&old[part.clone()])).filter(|(nth, _)| !unticked.contains(nth));
            let places: Vec<_> = ticked.map(|(_, found)| part.start + found.start..part.start + found.end).collect();
            let hits = places.len() as u32;
            let new = spliced(&old, places, |_| with);
            if new != old {
                tx.write(path, new)?;
                replaced = Replaced { hits: replaced.hits + hits, files: replaced.files + 1 };
            }
        }
        let label = phrase!("把“{text}”替换为“{with}”", "Replace “{text}” with “{with}”");
        tx.commit(CauseKind::Replace, label)?;
        Ok(replaced)
    }
}

/// `text` with each of `places`, which are in order, replaced by what `with` makes of it.
pub(crate) fn spliced<'a>(
    text: &str,
    places: impl IntoIterator<Item = Range<usize>>,
    with: impl Fn(&str) -> &'a str,
) -> String {
    let mut new = String::with_capacity(text.len());
    let mut copied = 0;
    for place in places {
        new.extend([&text[copied..place.start], with(&text[place.clone()])]);
        copied = place.end;
    }
    new + &text[copied..]
}

fn replaceable(path: &str) -> Result<BookPath> {
    let path = BookPath::new(path)?;
    let is_chapter = matches!(FileKind::of(&path), FileKind::Chapter(_));
    let is_replaceable = is_chapter || setting_place(&path).is_some_and(HitPlace::is_replaceable);
    if is_replaceable { Ok(path) } else { Err(FindError::NotReplaceable(path.to_string()).into()) }
}
