//! Chapter numbers, and the keys and ranges made of them.

use std::fmt;
use std::ops::{Bound, RangeBounds};

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{Phrase, phrase};

/// The number in a chapter's file name. It runs through the book; the prologue is 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Type)]
#[serde(transparent)]
pub struct ChapterNumber(pub u32);

impl ChapterNumber {
    /// Adding or deleting the prologue renumbers no other chapter.
    pub const PROLOGUE: Self = Self(0);
    /// The highest number that a book may use.
    pub const MAX: Self = Self(99_999);

    #[must_use]
    pub fn plus(self, chapters: u32) -> Self {
        Self(self.0.saturating_add(chapters))
    }

    /// Stops at 0.
    #[must_use]
    pub fn minus(self, chapters: u32) -> Self {
        Self(self.0.saturating_sub(chapters))
    }

    /// Negative when `other` comes later.
    pub fn since(self, other: Self) -> i32 {
        self.0.wrapping_sub(other.0).cast_signed()
    }
}

impl fmt::Display for ChapterNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A place in reading order. `extra` is 0 for a chapter, and counts the unnumbered pieces (番外, notices) after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Type)]
pub struct ChapterKey {
    pub number: ChapterNumber,
    pub extra: u32,
}

impl From<ChapterNumber> for ChapterKey {
    fn from(number: ChapterNumber) -> Self {
        Self { number, extra: 0 }
    }
}

/// The first and the last chapter, both included. In JSON it is `[first, last]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
pub struct ChapterRange(pub ChapterNumber, pub ChapterNumber);

impl ChapterRange {
    pub const ALL: Self = Self(ChapterNumber(0), ChapterNumber::MAX);

    pub fn first(self) -> ChapterNumber {
        self.0
    }

    pub fn last(self) -> ChapterNumber {
        self.1
    }

    /// How many chapters it covers.
    pub fn width(self) -> i32 {
        self.1.since(self.0) + 1
    }

    pub fn label(self) -> Phrase {
        let Self(first, last) = self;
        if first == last {
            phrase!("第{first}章", "chapter {first}")
        } else {
            phrase!("第{first}–{last}章", "chapters {first}–{last}")
        }
    }

    pub fn contains(self, chapter: ChapterNumber) -> bool {
        (self.0..=self.1).contains(&chapter)
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = ChapterNumber> {
        (self.0.0..=self.1.0).map(ChapterNumber)
    }
}

impl RangeBounds<ChapterNumber> for ChapterRange {
    fn start_bound(&self) -> Bound<&ChapterNumber> {
        Bound::Included(&self.0)
    }

    fn end_bound(&self) -> Bound<&ChapterNumber> {
        Bound::Included(&self.1)
    }
}

impl From<ChapterNumber> for ChapterRange {
    fn from(chapter: ChapterNumber) -> Self {
        Self(chapter, chapter)
    }
}
