//! A small book for the rules' tests.

use fumai_text::ChapterNumber;

use super::{Gist, Inquiry, Lore, Topic};
use crate::cast::Cast;
use crate::continuity::{Slip, shortlist};
use crate::documents::cards::{Card, CardField};
use crate::reading::{Citation, Op, Reader, Reading};
use crate::replay::events;

#[derive(Default)]
pub struct Trial {
    pub world: &'static str,
    /// A field of 赵虎's card, and its value.
    pub card: Option<(&'static str, &'static str)>,
    /// Each with its chapter, op, path and value.
    pub ops: Vec<(u32, &'static str, &'static str, &'static str)>,
}

pub fn op(op: &str, path: &str, value: &str, quote: &str) -> Op {
    let citation = Citation::new(quote, Reader::Model);
    Op { op: op.into(), path: path.into(), value: value.into(), citation, ..Op::default() }
}

impl Trial {
    pub fn with_ops(ops: &[(u32, &'static str, &'static str, &'static str)]) -> Self {
        Self { ops: ops.to_vec(), ..Self::default() }
    }

    /// The last chapter's slips, which are the same whether it is checked alone or with the whole book.
    pub fn slips(&self, chapters: &[&str]) -> Vec<Slip> {
        let alone = self.check(chapters, chapters.len() - 1).remove(0);
        assert_eq!(self.check(chapters, 0).last(), Some(&alone));
        alone
    }

    pub fn fires(&self, chapters: &[&str]) -> bool {
        !self.slips(chapters).is_empty()
    }

    fn check(&self, chapters: &[&str], skipped: usize) -> Vec<Vec<Slip>> {
        let mut cards = [("赵虎", "虎爷"), ("周萤", "阿萤"), ("林雪", "掌门"), ("莫若水", "水姑娘")]
            .map(|(name, alias)| Card { name: name.into(), aliases: vec![alias.into()], ..Card::default() });
        cards[0].state.extend(self.card.map(|(field, value)| CardField { field: field.into(), value: value.into() }));
        let cast = Cast::new(cards.into());
        let read = |(number, prose): (u32, &&str)| {
            let own = self.ops.iter().filter(|(chapter, ..)| *chapter == number);
            let ops = own.map(|(_, action, path, value)| op(action, path, value, prose)).collect();
            (ChapterNumber(number), prose.to_string(), Reading { ops, ..Reading::default() })
        };
        let book: Vec<_> = (1..).zip(chapters).map(read).collect();
        let changes: Vec<_> =
            book.iter().flat_map(|(chapter, _, reading)| events(*chapter, reading, false).0).collect();
        let lore = Lore::new(&cast, self.world, &changes);
        let staged: Vec<_> =
            book[skipped..].iter().map(|(chapter, prose, reading)| lore.stage(*chapter, prose, &reading.ops)).collect();
        let all = || book.iter().flat_map(|(chapter, prose, _)| Gist::of(*chapter, prose));
        let gists = Topic::ALL.map(|topic| (topic, all().filter(|gist| gist.topic == topic).collect()));
        let mut inquiry = Inquiry::open(&lore, &staged, &gists);
        book.iter().for_each(|(chapter, prose, _)| inquiry.hear(*chapter, prose));
        inquiry.close().into_iter().map(shortlist).collect()
    }
}

/// Fails with every case for which `fires` is not `expected`.
#[track_caller]
pub fn assert_all(expected: bool, cases: &[&str], fires: impl Fn(&str) -> bool) {
    let wrong: Vec<_> = cases.iter().filter(|case| fires(case) != expected).collect();
    assert!(wrong.is_empty(), "should fire: {expected}: {wrong:#?}");
}
