//! Editing and merging entries as the items that they parse to.

use super::{Column, Entry, NewEntry, Schema, append};
use crate::documents::merge::merge_apart;
use crate::documents::revision::Replacement;
use crate::documents::{Clash, Merged, Said};
use crate::prelude::*;

type ReadEntry<T> = fn(&Entry<'_>, &mut Vec<Phrase>) -> Option<T>;

/// An item's cells in one line, to show beside another's.
fn describe(cells: Vec<(Column, String)>) -> String {
    let said = cells.into_iter().filter(|(column, text)| *column != Column::Id && !text.is_empty());
    said.map(|(_, text)| text).collect::<Vec<_>>().join(" / ")
}

impl Schema {
    /// Changes the first entry that is `wanted`, if there is one.
    pub fn edit<T>(
        &self,
        text: &str,
        read: ReadEntry<T>,
        wanted: impl Fn(&T) -> bool,
        change: impl FnOnce(&Entry<'_>, &T) -> String,
    ) -> Option<String> {
        let list = self.read(text);
        list.parse(read).items.into_iter().find(|(_, item)| wanted(item)).map(|(entry, item)| change(entry, &item))
    }

    /// Items match when they share one of their `keys`.
    pub fn merge<T: Clone>(
        &self,
        (ours, theirs, said): (&str, &str, &mut Said),
        read: ReadEntry<T>,
        keys: impl Fn(&T) -> Vec<String>,
        cells: fn(&T) -> Vec<(Column, String)>,
        replacement: fn(&T, T) -> Replacement,
    ) -> Merged {
        let own = self.read(ours);
        let list = self.read(theirs);
        let keyed = |item: T| keys(&item).into_iter().map(move |key| (key, item.clone()));
        let mut known: HashMap<_, _> = own.parse(read).items.into_iter().flat_map(|(_, item)| keyed(item)).collect();
        let imported = list.parse(read);
        let mut merged = Merged { problems: imported.problems, ..Merged::default() };
        let mut drafts = Vec::new();
        for (entry, item) in imported.items {
            if keys(&item).last().is_some_and(|key| said.repeats(key, &describe(cells(&item)))) {
                continue;
            }
            if let Some((subject, own)) = keys(&item).iter().find_map(|key| known.get_key_value(key)) {
                let (ours, theirs) = (describe(cells(own)), describe(cells(&item)));
                if ours != theirs {
                    let replacement = replacement(own, item);
                    merged.clashes.push(Clash { subject: subject.clone(), ours, theirs, replacement });
                }
                continue;
            }
            drafts.push(NewEntry { known: cells(&item), ..NewEntry::of(entry) });
            known.extend(keyed(item));
            merged.added += 1;
        }
        merged.text = merge_apart(&append(self, ours, &drafts, |_| true), &list.remainder());
        merged
    }
}
