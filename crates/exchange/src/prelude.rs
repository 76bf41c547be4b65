//! What nearly every file needs.

pub(crate) use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
pub(crate) use std::path::{Path, PathBuf};

pub(crate) use fumai_text::heading::{Form, Heading, HeadingKind};
pub(crate) use fumai_text::line::{Line, is_blank, lines};
pub(crate) use fumai_text::{ChapterNumber, Fault, Phrase, Result, faults, phrase};
pub(crate) use serde::{Deserialize, Serialize};
pub(crate) use serde_json::Value as Json;
pub(crate) use specta::Type;

pub(crate) use crate::{Source, SourceKind};
