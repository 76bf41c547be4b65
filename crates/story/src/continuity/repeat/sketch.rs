//! Finding where a chapter may repeat another, without reading the others.
//!
//! The index keeps a hash of four characters out of every ten. A chapter that is checked is hashed at every character,
//! so a shared passage shows as several of one chapter's samples at the right distances, even if words have changed.

use std::ops::Range;

use fumai_text::count::is_han;

pub(super) const GRAM: usize = 4;
pub(super) const STRIDE: usize = 10;
/// A hash is written as three letters of six bits.
const CODES: usize = 1 << 18;
/// Of a wording that is everywhere, only the first uses are followed up.
const MOST_USES: usize = 32;
/// How far two samples of one passage may lie apart, and how much rewording may shift them.
const MAX_GAP: usize = 5 * STRIDE;
const MAX_DRIFT: usize = 10;
const END: u32 = u32::MAX;

pub(super) fn han_of(prose: &str) -> Vec<char> {
    prose.chars().filter(|&c| is_han(c)).collect()
}

/// Where a chapter's sample starts. The steps are uneven, so that edits at even steps cannot spoil every sample.
fn sampled(index: usize) -> usize {
    index * STRIDE + [0, 5, 1, 6, 2][index % 5]
}

fn code(gram: &[char]) -> usize {
    (gram.iter().fold(0u64, |hash, &c| (hash ^ u64::from(c)).wrapping_mul(0x9e37_79b9_7f4a_7c15)) >> 46) as usize
}

/// In letters that JSON does not escape.
pub fn sketch(prose: &str) -> String {
    let letter = |bits: usize| char::from(b'0' + bits as u8 + u8::from(bits >= usize::from(b'\\' - b'0')));
    let han = han_of(prose);
    (0..)
        .map_while(|index| han.get(sampled(index)..sampled(index) + GRAM))
        .map(code)
        .flat_map(|code| [code >> 12, code >> 6 & 63, code & 63])
        .map(letter)
        .collect()
}

fn read_code(letters: &[u8]) -> usize {
    let bits = |letter: u8| usize::from(letter.wrapping_sub(b'0' + u8::from(letter > b'\\')) & 63);
    bits(letters[0]) << 12 | bits(letters[1]) << 6 | bits(letters[2])
}

/// The samples of a book's chapters, by hash.
pub(in crate::continuity) struct Sketches {
    /// For each hash, its first sample. Each sample links to the next of the same hash.
    first: Vec<u32>,
    samples: Vec<Sample>,
}

struct Sample {
    place: u32,
    at: u32,
    next: u32,
}

/// Samples of one earlier chapter that line up with the one being checked. Positions count Han characters.
pub(super) struct Lead {
    pub place: usize,
    pub here: Range<usize>,
    /// Each sample's position here and there.
    pub anchors: Vec<(usize, usize)>,
}

impl Sketches {
    /// `sketches` are in the backlist's order. Only what one of `checked` could match is kept.
    pub fn new(sketches: &[&str], checked: &[&str]) -> Self {
        // A few dozen chapters want most hashes anyway.
        let mut wanted = vec![checked.len() > 50; CODES];
        for prose in checked.iter().filter(|_| checked.len() <= 50) {
            han_of(prose).windows(GRAM).for_each(|gram| wanted[code(gram)] = true);
        }
        let mut first = vec![END; CODES];
        let mut samples = Vec::new();
        for (place, sketch) in sketches.iter().enumerate().rev() {
            for (index, code) in sketch.as_bytes().chunks_exact(3).map(read_code).enumerate().rev() {
                if wanted[code] {
                    let next = std::mem::replace(&mut first[code], samples.len() as u32);
                    samples.push(Sample { place: place as u32, at: sampled(index) as u32, next });
                }
            }
        }
        Self { first, samples }
    }

    /// Into the first `earlier` chapters, the likeliest first.
    pub(super) fn leads(&self, han: &[char], earlier: usize) -> Vec<Lead> {
        let mut hits = Vec::new();
        for (here, gram) in han.windows(GRAM).enumerate() {
            let sample = |index: u32| self.samples.get(index as usize);
            let uses = std::iter::successors(sample(self.first[code(gram)]), |own| sample(own.next));
            let uses = uses.take(MOST_USES).take_while(|own| (own.place as usize) < earlier);
            hits.extend(uses.map(|own| (own.place, here as u32, own.at)));
        }
        hits.sort_unstable();
        let mut leads = Vec::new();
        for chapter in hits.chunk_by(|a, b| a.0 == b.0) {
            let mut taken = vec![false; chapter.len()];
            for (index, &(place, here, there)) in chapter.iter().enumerate() {
                if taken[index] {
                    continue;
                }
                let mut last = (here as usize, there as usize);
                let mut anchors = Vec::new();
                for (later, hit) in chapter.iter().enumerate().skip(index + 1) {
                    let next = (hit.1 as usize, hit.2 as usize);
                    if next.0 > last.0 + MAX_GAP {
                        break;
                    }
                    if next.1 > last.1 && (next.0 - last.0).abs_diff(next.1 - last.1) <= MAX_DRIFT {
                        anchors.push(std::mem::replace(&mut last, next));
                        taken[later] = true;
                    }
                }
                if !anchors.is_empty() {
                    anchors.push(last);
                    leads.push(Lead { place: place as usize, here: here as usize..last.0 + GRAM, anchors });
                }
            }
        }
        leads.sort_by_key(|lead| std::cmp::Reverse(lead.anchors.len()));
        leads
    }
}
