//! Holds chapters against the facts, then reads the chapters in between for whatever would explain a disagreement.

use std::cell::LazyCell;
use std::collections::HashMap;

use fumai_text::quote::QuoteFinder;
use fumai_text::{ChapterNumber, ChapterRange};

use super::{Gist, Lore, Source, Staged, Topic, gist};
use crate::continuity::Slip;
use crate::continuity::dead::{self, Dead};
use crate::continuity::item::{self, Loss, Lost};
use crate::continuity::rank::{self, Ranks};
use crate::continuity::telling::{GRAMMAR, Scene};
use crate::mishap::findings_of;

/// A guess gives way once later chapters have gone against it this often.
const OUTVOTED: usize = 3;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Matter {
    Death,
    Rank,
    Loss(Loss),
}

pub(crate) struct Suspicion {
    pub slip: Slip,
    pub matter: Matter,
    pub source: Source,
}

/// What one chapter says to a fact.
#[derive(Default)]
pub(crate) struct Heard {
    /// From where on the fact no longer holds.
    pub ends_at: Option<usize>,
    /// How often the chapter goes against it without a word of explanation.
    pub denials: usize,
}

/// A fact that some chapter disagrees with.
struct Case {
    subject: String,
    matter: Matter,
    source: Source,
    /// The last chapter that disagrees.
    until: ChapterNumber,
    denials: usize,
    closed: Option<(ChapterNumber, usize)>,
}

impl Case {
    fn is_open_in(&self, chapter: ChapterNumber) -> bool {
        self.closed.is_none() && (self.source.chapter..=self.until).contains(&chapter)
    }
}

pub struct Inquiry<'a> {
    lore: &'a Lore<'a>,
    cases: Vec<Case>,
    /// For each chapter being checked, its slips with their cases.
    suspected: Vec<(ChapterNumber, Vec<(Slip, usize)>)>,
}

impl<'a> Inquiry<'a> {
    /// `chapters` and each topic's gists are in story order.
    pub fn open(lore: &'a Lore<'a>, chapters: &[Staged], gists: &[(Topic, Vec<Gist>)]) -> Self {
        let mut inquiry = Self { lore, cases: Vec::new(), suspected: Vec::new() };
        let Some((first, last)) = chapters.first().zip(chapters.last()) else { return inquiry };
        let mut facts = lore.facts.clone();
        for (topic, gists) in gists {
            let wanted = lore.wanted(*topic, chapters).into_iter().collect();
            facts.extend(gist::facts(lore, gists, &wanted, &(first.chapter..=last.chapter)));
        }
        facts.sort_by_key(|fact| (fact.source.chapter, fact.source.origin));
        let (mut dead, mut ranks, mut lost) = (Dead::new(&facts), Ranks::new(&lore.ladders, &facts), Lost::default());
        let (mut facts, mut numbers) = (facts.iter().peekable(), HashMap::new());
        for staged in chapters {
            while let Some(fact) = facts.next_if(|fact| fact.source.chapter < staged.chapter) {
                dead.learn(fact);
                ranks.learn(fact);
                lost.learn(fact);
            }
            let mut slips = Vec::new();
            let suspicions = [
                findings_of(|| dead.suspect(staged)),
                findings_of(|| ranks.suspect(staged)),
                findings_of(|| lost.suspect(staged)),
            ];
            for Suspicion { slip, matter, source } in suspicions.into_iter().flatten() {
                let (subject, until) = (slip.subject.clone(), staged.chapter);
                let number = *numbers.entry((subject.clone(), matter.clone(), source.clone())).or_insert_with(|| {
                    inquiry.cases.push(Case { subject, matter, source, until, denials: 0, closed: None });
                    inquiry.cases.len() - 1
                });
                inquiry.cases[number].until = until;
                slips.push((slip, number));
            }
            inquiry.suspected.push((staged.chapter, slips));
        }
        inquiry
    }

    /// The chapters that may have to be heard, in order. Mostly there are none.
    pub fn span(&self) -> Option<ChapterRange> {
        let first = self.cases.iter().map(|case| case.source.chapter).min()?;
        Some(ChapterRange(first, self.cases.iter().map(|case| case.until).max()?))
    }

    pub fn wants(&self, chapter: ChapterNumber) -> bool {
        self.cases.iter().any(|case| case.is_open_in(chapter))
    }

    pub fn hear(&mut self, chapter: ChapterNumber, prose: &str) {
        let lore = self.lore;
        let scene = LazyCell::new(|| Scene::of(prose, lore.cast));
        for case in self.cases.iter_mut().filter(|case| case.is_open_in(chapter)) {
            if !lore.cast.spellings(&case.subject).iter().any(|spelling| prose.contains(spelling)) {
                continue;
            }
            let is_own = chapter == case.source.chapter;
            let told = || QuoteFinder::new(prose).find_last(&case.source.quote).map_or(prose.len(), |quote| quote.end);
            let from = if is_own { told() } else { 0 };
            let heard = findings_of(|| match &case.matter {
                Matter::Death => dead::hear(&scene, &case.subject, from),
                Matter::Rank => rank::hear(&scene, &case.subject, from),
                Matter::Loss(loss) => item::hear(&scene, &lore.items, &case.subject, loss, from),
            });
            // A writer does not forget within the chapter: there, one denial shows that the guess was wrong.
            case.denials += heard.denials * if is_own { OUTVOTED } else { 1 };
            let is_rewound =
                || scene.words(&GRAMMAR.rewinding).any(|word| word.start >= from && scene.happens(word.start));
            let gives_way = case.source.is_guess() && (case.denials >= OUTVOTED || is_own && is_rewound());
            case.closed = heard.ends_at.or(gives_way.then_some(usize::MAX)).map(|at| (chapter, at));
        }
    }

    /// For each chapter being checked, the slips that nothing explains.
    pub fn close(self) -> Vec<Vec<Slip>> {
        let standing = |(chapter, slips): (ChapterNumber, Vec<(Slip, usize)>)| {
            let stands = |(slip, case): &(Slip, usize)| {
                self.cases[*case].closed.is_none_or(|at| at >= (chapter, slip.bytes.end))
            };
            slips.into_iter().filter(stands).map(|(slip, _)| slip).collect()
        };
        self.suspected.into_iter().map(standing).collect()
    }
}
