//! Leaks between storylines (LS-005): mentions of what belongs only to other lines.

use std::ops::Range;

use fumai_text::{ChapterNumber, sentence};
use serde::Serialize;
use specta::Type;

use crate::cast::Cast;
use crate::documents::cards::Card;
use crate::documents::storylines::Storyline;
use crate::reading::{LeakRisk, Reading};

/// The id of the only line in a book that lists none.
const MAIN: &str = "main";

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct CrossReference {
    pub entity: String,
    pub source_storyline: String,
    /// The sentence that mentions it.
    pub context: String,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Leaks {
    pub cross_references: Vec<CrossReference>,
    pub risk: LeakRisk,
    pub detail: String,
    /// A high risk outside a convergence chapter.
    pub is_violation: bool,
}

/// The id of the line that `name` is the id or name of; otherwise the book's first.
pub fn storyline_id<'a>(storylines: &'a [Storyline], name: &str) -> &'a str {
    let named = storylines.iter().find(|line| line.id.eq_ignore_ascii_case(name.trim()) || line.name == name.trim());
    named.or(storylines.first()).map_or(MAIN, |line| &line.id)
}

/// The line whose members `text` names most often; the first, if none leads.
pub fn likeliest_storyline<'a>(text: &str, storylines: &'a [Storyline], cast: &Cast) -> &'a str {
    let presence = |line: &&Storyline| {
        line.members
            .iter()
            .flat_map(|member| cast.spellings(member))
            .map(|name| text.matches(name).count())
            .sum::<usize>()
    };
    storylines.iter().rev().max_by_key(presence).map_or(MAIN, |line| &line.id)
}

pub fn leaks(chapter: ChapterNumber, prose: &str, reading: &Reading, storylines: &[Storyline], cast: &Cast) -> Leaks {
    let cross_references = cross_references(prose, &reading.storyline_id, storylines, cast);
    let called_high =
        reading.leak_risk == LeakRisk::High && !reading.leak_detail.trim().is_empty() && storylines.len() > 1;
    let risk = match cross_references[..] {
        _ if called_high => LeakRisk::High,
        [] => LeakRisk::None,
        _ => LeakRisk::Low,
    };
    let involved = |line: &&Storyline| {
        line.id == reading.storyline_id || cross_references.iter().any(|other| other.source_storyline == line.id)
    };
    let converges =
        storylines.iter().filter(involved).flat_map(|line| &line.convergence).any(|range| range.contains(chapter));
    let detail = if risk == LeakRisk::None { String::new() } else { reading.leak_detail.clone() };
    Leaks { is_violation: called_high && !converges, cross_references, risk, detail }
}

fn cross_references(prose: &str, own_id: &str, storylines: &[Storyline], cast: &Cast) -> Vec<CrossReference> {
    if storylines.len() < 2 {
        return Vec::new();
    }
    // Places and things join the cast, so that the longest name wins among them all.
    let things = storylines.iter().flat_map(|line| &line.members).filter(|member| cast.resolve(member).is_none());
    let everything = Cast::new(
        cast.cards().iter().cloned().chain(things.map(|name| Card { name: name.clone(), ..Card::default() })).collect(),
    );
    let sentences: Vec<Range<usize>> = sentence::sentences(prose).collect();
    let mut references: Vec<_> = (everything.mentions(prose).into_iter())
        .filter_map(|mention| {
            let entity = &mention.card.name;
            let mut lines =
                storylines.iter().filter(|line| line.members.iter().any(|member| cast.canonical(member) == entity));
            let source = lines.clone().next().filter(|_| lines.all(|line| line.id != own_id))?;
            let sentence = sentences.get(sentences.partition_point(|sentence| sentence.end <= mention.bytes.start))?;
            Some(CrossReference {
                entity: entity.clone(),
                source_storyline: source.id.clone(),
                context: prose[sentence.clone()].to_owned(),
            })
        })
        .collect();
    references.dedup();
    references
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cast::tests::cast;

    const PROSE: &str = "周萤撑着船。她听说沈大人进了司天监。";

    fn line(id: &str, members: &[&str]) -> Storyline {
        let members = members.iter().map(|&member| member.into()).collect();
        Storyline { id: id.into(), members, convergence: vec![ChapterNumber(9).into()], ..Storyline::default() }
    }

    fn judged(chapter: u32, prose: &str, risk: LeakRisk, detail: &str, lines: usize) -> Leaks {
        let storylines = [line("river", &["周萤"]), line("capital", &["沈砚", "司天监", "周萤"])];
        let reading =
            Reading { storyline_id: "river".into(), leak_risk: risk, leak_detail: detail.into(), ..Reading::default() };
        leaks(ChapterNumber(chapter), prose, &reading, &storylines[..lines], &cast(&[&["周萤"], &["沈砚", "沈大人"]]))
    }

    #[test]
    fn members_of_other_lines_alone_are_listed_with_their_sentence() {
        let leaks = judged(3, PROSE, LeakRisk::None, "", 2);
        let found: Vec<_> =
            leaks.cross_references.iter().map(|other| (other.entity.as_str(), other.context.as_str())).collect();
        assert_eq!(found, [("沈砚", "她听说沈大人进了司天监。"), ("司天监", "她听说沈大人进了司天监。")]);
        assert_eq!((leaks.risk, leaks.is_violation), (LeakRisk::Low, false));
        assert_eq!(judged(3, "周萤撑着船。", LeakRisk::Low, "", 2).risk, LeakRisk::None);
    }

    #[test]
    fn high_needs_a_detail_and_is_allowed_where_lines_meet() {
        assert!(judged(3, PROSE, LeakRisk::High, "她不该知道", 2).is_violation);
        assert!(!judged(9, PROSE, LeakRisk::High, "她不该知道", 2).is_violation);
        assert_eq!(judged(3, PROSE, LeakRisk::High, "", 2).risk, LeakRisk::Low);
        assert_eq!(judged(3, PROSE, LeakRisk::High, "她不该知道", 1).risk, LeakRisk::None);
    }
}
