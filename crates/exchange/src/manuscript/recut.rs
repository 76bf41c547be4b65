//! The author's own changes to a split.

use fumai_text::chapter::ChapterText;
use fumai_text::{count, sentence};

use super::{Manuscript, Piece, Place};
use crate::prelude::*;

/// Pieces count from 0, as they stand after the recuts before this one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "to", rename_all = "snake_case")]
pub enum Recut {
    /// The piece's heading is false: join the piece to the one before it.
    Join { piece: u32 },
    /// One of the piece's [`Piece::lines`] is a heading: cut there.
    Cut { piece: u32, line: u32 },
}

impl Piece {
    /// The lines under the heading that say anything.
    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        lines(&self.text).filter(|line| !line.is_blank()).skip(1)
    }

    /// The number in the heading, which is not always the piece's.
    fn stated_number(&self) -> Option<ChapterNumber> {
        Heading::opening(self.text.lines().next()?)?.number()
    }
}

impl Manuscript {
    /// Whether no heading was found in it, nor a number in its file's name.
    pub(crate) fn is_unheaded(&self) -> bool {
        matches!(&self.pieces[..], [only] if only.place == Place::Next)
    }

    /// Cuts an unheaded text at the first paragraph's end after each `length`, or a sentence's in a longer paragraph.
    pub(crate) fn split_by_length(&mut self, length: u32) {
        let Some(whole) = self.pieces.first().filter(|_| self.is_unheaded()) else { return };
        let text = ChapterText::parse(&whole.text);
        let body = text.body();
        let ends = lines(body).flat_map(|line| {
            let inner = (count::length(line.text) > length).then(|| sentence::sentences(line.text));
            inner.into_iter().flatten().map(move |sentence| line.start + sentence.end).chain([line.next])
        });
        let mut starts = vec![0];
        let mut counted = 0;
        let mut so_far = 0;
        for end in ends {
            so_far += count::length(&body[counted..end]);
            counted = end;
            if so_far >= length.max(1) {
                starts.push(end);
                so_far = 0;
            }
        }
        // A scrap at the end stays with the last chapter.
        if so_far <= length / 3 && starts.len() > 1 {
            starts.pop();
        }
        let end = body.len();
        let parts = starts.iter().zip(starts.iter().skip(1).chain([&end])).zip(1..);
        let piece = |((&start, &end), nth): ((&usize, &usize), u32)| {
            Piece::new(Place::Next, whole.volume.clone(), &format!("{}（{nth}）", text.title()), &body[start..end])
        };
        self.pieces = parts.map(piece).collect();
        self.warnings.clear();
    }

    /// Applies a recut. One that names no existing piece or line does nothing.
    pub(crate) fn recut(&mut self, recut: Recut) {
        let done = match recut {
            Recut::Join { piece } => self.join(piece as usize),
            Recut::Cut { piece, line } => self.cut(piece as usize, line as usize),
        };
        if done.is_some() {
            // The warnings were about the guessed split.
            self.warnings.clear();
        }
    }

    fn join(&mut self, at: usize) -> Option<()> {
        let false_one = (at < self.pieces.len() && self.pieces.len() > 1).then(|| self.pieces.remove(at))?;
        let before = at.checked_sub(1).map_or(&mut self.front_matter, |before| &mut self.pieces[before].text);
        before.push_str(&false_one.text.replacen("\n\n", "\n", 1));
        // If the next heading has the same number, it was left unnumbered because of the false one.
        let is_heir = |piece: &&mut Piece| piece.place == Place::Extra && piece.stated_number() == false_one.number();
        if let Some(heir) = self.pieces.get_mut(at).filter(is_heir).filter(|_| false_one.number().is_some()) {
            heir.place = false_one.place;
        }
        Some(())
    }

    /// The new piece takes a number that is free between its neighbours, or else stays unnumbered.
    fn cut(&mut self, at: usize, line: usize) -> Option<()> {
        let piece = self.pieces.get(at)?;
        let line = piece.lines().nth(line)?;
        let before = self.pieces[..=at].iter().rev().find_map(Piece::number).unwrap_or_default();
        let after = self.pieces[at + 1..].iter().find_map(Piece::number);
        let is_free = |number: &ChapterNumber| *number > before && after.is_none_or(|after| *number < after);
        let stated = Heading::opening(line.text).and_then(|heading| heading.number());
        let place = match piece.place {
            Place::Next => Place::Next,
            _ => stated.into_iter().chain([before.plus(1)]).find(is_free).map_or(Place::Extra, Place::Numbered),
        };
        let new = Piece::new(place, piece.volume.clone(), line.text, &piece.text[line.next..]);
        self.pieces[at].text = super::tidy(&piece.text[..line.start]);
        self.pieces.insert(at + 1, new);
        Some(())
    }
}
