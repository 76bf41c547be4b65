//! The two prompts of verifying: one asks for a chapter's claims, and one sets each beside what the book said before.

use fumai_model::prompt::{self, ClaimsMaterial, PairedClaim, VerifyMaterial};
use fumai_story::recall::Query;
use fumai_story::record::Claim;
use fumai_story::replay::Moment;
use fumai_text::quote::QuoteFinder;

use super::*;
use crate::bible::memory::still_said;
use crate::manuscript::{Page, recall_each};

/// In characters: how much of a claim's sentence is shown on either side of it.
const AROUND: usize = 24;
const MOST_PASSAGES: usize = 14;
const MOST_FACTS: usize = 2;

pub(crate) fn claims_prompt(book: &Snapshot, page: &Page) -> Result<Prompt> {
    compose(
        book,
        ClaimsMaterial { setting: prompt_setting(book, page.chapter), prose: paragraphs(page.prose()) },
        u32::MAX,
    )
}

pub(crate) fn comparing_prompt(book: &Snapshot, page: &Page, claims: &[Claim]) -> Result<Prompt> {
    let (prose, finder) = (page.prose(), QuoteFinder::new(page.prose()));
    let paired = |claim: &Claim| {
        let bytes = finder.find(&claim.quote)?;
        let whole = sentence::around(prose, bytes.clone());
        let before = sentence::last_chars(&prose[whole.start.min(bytes.start)..bytes.start], AROUND);
        let after = sentence::first_chars(&prose[bytes.end..whole.end.max(bytes.end)], AROUND);
        let sentence = paragraphs(&[before, &prose[bytes], after].concat()).replace('\n', "");
        Some((
            format!("{} {}", claim.seek, claim.quote),
            PairedClaim { sentence, about: compact(&claim.seek, AROUND), earlier: Vec::new() },
        ))
    };
    let (queries, claims): (Vec<String>, Vec<_>) = claims.iter().filter_map(paired).unzip();
    let evidence = evidence_for(book, page.chapter, &queries.iter().map(String::as_str).collect::<Vec<_>>());
    let fill = |material: &mut VerifyMaterial, mut room: usize| {
        material.claims.iter_mut().for_each(|claim| claim.earlier.clear());
        for (claim, earlier) in &evidence {
            let Some(left) = room.checked_sub(earlier.text.chars().count() + earlier.title.len() / 2) else { break };
            room = left;
            material.claims[*claim].earlier.push(earlier.clone());
        }
    };
    let material = VerifyMaterial { setting: prompt_setting(book, page.chapter), claims };
    let own = own_template::<VerifyMaterial>(book)?;
    Prompt::compose_filling(material, own.as_deref(), prompt::VERIFY_ALLOWANCE, 0..usize::MAX, fill)
}

/// Each with the place of the query that found it: every query's best, then every one's second best, and so on.
fn evidence_for(book: &Snapshot, chapter: ChapterNumber, queries: &[&str]) -> Vec<(usize, Titled)> {
    let (all, cast) = (book.facts(), book.cast());
    let holding: Vec<_> =
        all.iter().filter(|fact| fact.holds_at(Moment::before(chapter)) && !fact.quote.is_empty()).collect();
    let mut ranked = Vec::new();
    for (place, passages) in recall_each(book, queries, Some(chapter), MOST_PASSAGES).into_iter().enumerate() {
        let best =
            Query::new(queries[place], &cast).best_of(holding.iter().map(|fact| fact.text.as_str()), MOST_FACTS, 0.7);
        let facts = still_said(book, best.into_iter().map(|at| holding[at])).into_iter().map(|fact| Titled {
            title: format!("第{}章", fact.chapter),
            text: prompt::fenced(&format!("{}（大意：{}）", fact.quote, fact.statement())),
        });
        ranked.extend(facts.enumerate().map(|(rank, fact)| (rank * 2, place, fact)));
        ranked.extend(passages.iter().enumerate().map(|(rank, passage)| (rank, place, titled_passage(passage))));
    }
    ranked.sort_by_key(|(rank, ..)| *rank);
    let mut listed = HashSet::new();
    ranked.into_iter().filter(|(.., own)| listed.insert(own.text.clone())).map(|(_, place, own)| (place, own)).collect()
}
