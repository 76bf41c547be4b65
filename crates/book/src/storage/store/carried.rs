//! Files that a change only renames, perhaps with a new first line, as inserting a chapter does to all after it.
//! History keeps no copy of them: an undo finds their text in the files themselves.

use std::collections::BTreeMap;

use super::{BookPath, Change};

const LONGEST_HEADING_BYTES: usize = 400;

/// Each such file by its new name, with its old first line if that changed.
pub(super) type Carried = BTreeMap<BookPath, Option<String>>;

/// The carried files of a change. A change that renames just one file carries none, and keeps a copy.
pub(super) fn of(change: &Change) -> Carried {
    let carried = |(to, from): (&BookPath, &BookPath)| {
        let (before, after) = (change.edits.get(from)?.before.as_deref()?, change.edits.get(to)?.after.as_deref()?);
        if before == after {
            return Some((to.clone(), None));
        }
        let (line, rest) = first_line(before);
        let is_heading = change.links.shift.is_some()
            && line.len() <= LONGEST_HEADING_BYTES
            && !rest.is_empty()
            && rest == first_line(after).1;
        Some((to.clone(), Some(str::from_utf8(line).ok().filter(|_| is_heading)?.to_owned())))
    };
    change.moves.iter().filter(|_| change.moves.len() > 1).filter_map(carried).collect()
}

/// What the file that now holds `after` held under its old name.
pub(super) fn before(after: &[u8], old_line: Option<&str>) -> Vec<u8> {
    old_line.map_or_else(|| after.to_vec(), |line| [line.as_bytes(), first_line(after).1].concat())
}

fn first_line(bytes: &[u8]) -> (&[u8], &[u8]) {
    bytes.split_at(bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(bytes.len()))
}
