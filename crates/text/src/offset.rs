//! Positions in UTF-16 code units, which the window's editor uses.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use specta::Type;

/// A passage in UTF-16 code units. Rust code keeps byte ranges, and converts only for the window.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
pub struct Span {
    pub from: u32,
    pub to: u32,
}

impl Span {
    /// An offset inside a character or past the end moves back to the nearest boundary.
    pub fn of(text: &str, bytes: Range<usize>) -> Self {
        let start = text.floor_char_boundary(bytes.start);
        let end = text.floor_char_boundary(bytes.end).max(start);
        let units = |part: &str| crate::count::saturate(part.encode_utf16().count());
        let from = units(&text[..start]);
        Self { from, to: from.saturating_add(units(&text[start..end])) }
    }

    /// The bytes of `text` that it covers, kept inside the text.
    pub fn bytes_in(self, text: &str) -> Range<usize> {
        let byte = |offset: u32| {
            let mut units = 0;
            let beyond = text.char_indices().find(|(_, c)| {
                units += c.len_utf16() as u32;
                units > offset
            });
            beyond.map_or(text.len(), |(at, _)| at)
        };
        byte(self.from)..byte(self.to.max(self.from))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rare_character_is_two_units() {
        assert_eq!(Span::of("a𠮷田𠮷", 5..12), Span { from: 3, to: 6 });
        assert_eq!(Span { from: 3, to: 6 }.bytes_in("a𠮷田𠮷"), 5..12);
    }

    #[test]
    fn stray_offsets_are_brought_inside() {
        assert_eq!(Span::of("𠮷田", 2..99), Span { from: 0, to: 3 });
    }
}
