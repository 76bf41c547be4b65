//! What nearly every file needs.

pub(crate) use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
pub(crate) use std::ops::Range;

pub(crate) use fumai_text::{ChapterNumber, ChapterRange, Phrase, Result, faults, phrase};
pub(crate) use serde::{Deserialize, Serialize};
pub(crate) use specta::Type;
