//! What nearly every file needs from other crates.

pub(crate) use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
pub(crate) use std::path::{Path, PathBuf};

pub(crate) use fumai_text::chapter::ChapterText;
pub(crate) use fumai_text::{ChapterKey, ChapterNumber, ChapterRange, Fault, Phrase, Result, faults, phrase};
pub(crate) use serde::{Deserialize, Serialize};
pub(crate) use specta::Type;
