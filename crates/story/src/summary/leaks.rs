//! Leaks between storylines (LS-005): mentions of what belongs only to other lines.

use fumai_text::sentence;

use crate::cast::{Cast, Mention};
use crate::documents::cards::Card;
use crate::documents::storylines::Storyline;
use crate::prelude::*;
use crate::reading::{LeakRisk, Reading};

/// The id and the name of the only line in a book that lists none.
const MAIN: &str = "main";
const MAIN_NAME: &str = "主线";

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct CrossReference {
    pub entity: String,
    /// The id of the line that it belongs to, and that line's name.
    pub source_storyline: String,
    pub source_name: String,
    /// The sentence that mentions it.
    pub context: String,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Leaks {
    pub cross_references: Vec<CrossReference>,
    pub risk: LeakRisk,
    pub detail: String,
    /// One of the lines involved meets another in this chapter.
    pub converges: bool,
    /// A high risk outside a convergence chapter.
    pub is_violation: bool,
}

/// The id of the line that `name` is the id or name of; otherwise the book's first.
pub fn storyline_id<'a>(storylines: &'a [Storyline], name: &str) -> &'a str {
    let named = storylines.iter().find(|line| line.id.eq_ignore_ascii_case(name.trim()) || line.name == name.trim());
    named.or(storylines.first()).map_or(MAIN, |line| &line.id)
}

/// What people call the line with that id.
pub fn storyline_name<'a>(storylines: &'a [Storyline], id: &str) -> &'a str {
    let line = storylines.iter().find(|line| line.id == id);
    line.map_or(MAIN_NAME, |line| if line.name.is_empty() { &line.id } else { &line.name })
}

impl Reading {
    /// The detail of a leak that its reader calls high. Without a detail, it is not.
    pub fn high_leak(&self) -> Option<&str> {
        (self.leak_risk == LeakRisk::High && !self.leak_detail.trim().is_empty()).then_some(&self.leak_detail)
    }
}

pub fn leaks(chapter: ChapterNumber, prose: &str, reading: &Reading, storylines: &[Storyline], cast: &Cast) -> Leaks {
    let leaks = Roster::new(storylines, cast).leaks(chapter, prose, &reading.storyline_id, reading.high_leak());
    if leaks.risk == LeakRisk::Low { Leaks { detail: reading.leak_detail.clone(), ..leaks } } else { leaks }
}

/// The storylines' members, ready to be found in any number of chapters.
pub struct Roster<'a> {
    storylines: &'a [Storyline],
    /// The members, places and things among them, and whoever has a longer name that holds one of theirs.
    names: Cast,
    lines_of: HashMap<&'a str, Vec<&'a Storyline>>,
}

impl<'a> Roster<'a> {
    pub fn new(storylines: &'a [Storyline], cast: &'a Cast) -> Self {
        let mut lines_of: HashMap<_, Vec<_>> = HashMap::new();
        for line in storylines {
            line.members.iter().for_each(|member| lines_of.entry(cast.canonical(member)).or_default().push(line));
        }
        let card = |name: &'a str| {
            let aliases = cast.spellings(name).into_iter().skip(1).map(str::to_owned).collect();
            Card { name: name.to_owned(), aliases, ..Card::default() }
        };
        let spellings: Vec<_> = lines_of.keys().flat_map(|&member| cast.spellings(member)).collect();
        let holds_one =
            |name: &String| spellings.iter().any(|spelling| name.len() > spelling.len() && name.contains(spelling));
        let longer = (cast.cards().iter())
            .filter(|other| !lines_of.contains_key(other.name.as_str()))
            .filter(|other| holds_one(&other.name) || other.aliases.iter().chain(&other.former_names).any(holds_one));
        let names = lines_of.keys().copied().chain(longer.map(|other| other.name.as_str()));
        Self { storylines, names: Cast::new(names.map(card).collect()), lines_of }
    }

    fn members_in(&self, text: &str) -> impl Iterator<Item = (Mention<'_>, &[&'a Storyline])> {
        self.names.mentions(text).into_iter().filter_map(|mention| {
            let lines = self.lines_of.get(mention.card.name.as_str())?;
            Some((mention, lines.as_slice()))
        })
    }

    /// The id of the line whose members `text` names most often; the first, if none leads.
    pub fn likeliest(&self, text: &str) -> &'a str {
        let named: Vec<_> = self.members_in(text).flat_map(|(_, lines)| lines).collect();
        let presence = |line: &&Storyline| named.iter().filter(|other| other.id == line.id).count();
        self.storylines.iter().rev().max_by_key(presence).map_or(MAIN, |line| &line.id)
    }

    /// `high` is the detail of a leak that a reader calls high. A book with one line has no leaks.
    pub fn leaks(&self, chapter: ChapterNumber, prose: &str, own_id: &str, high: Option<&str>) -> Leaks {
        let (prose, high) = if self.storylines.len() > 1 { (prose, high) } else { ("", None) };
        let cross_references = self.cross_references(prose, own_id);
        let risk = match cross_references[..] {
            _ if high.is_some() => LeakRisk::High,
            [] => LeakRisk::None,
            _ => LeakRisk::Low,
        };
        let involved = |line: &&Storyline| {
            line.id == own_id || cross_references.iter().any(|other| other.source_storyline == line.id)
        };
        let mut meetings = self.storylines.iter().filter(involved).flat_map(|line| &line.convergence);
        let converges = meetings.any(|range| range.contains(chapter));
        let detail = high.unwrap_or_default().to_owned();
        Leaks { is_violation: high.is_some() && !converges, converges, cross_references, risk, detail }
    }

    fn cross_references(&self, prose: &str, own_id: &str) -> Vec<CrossReference> {
        let mut sentences = sentence::sentences(prose).peekable();
        let mut references: Vec<_> = (self.members_in(prose))
            .filter(|(_, lines)| lines.iter().all(|line| line.id != own_id))
            .filter_map(|(mention, lines)| {
                while sentences.next_if(|sentence| sentence.end <= mention.bytes.start).is_some() {}
                let source = &lines.first()?.id;
                Some(CrossReference {
                    entity: mention.card.name.clone(),
                    source_storyline: source.clone(),
                    source_name: storyline_name(self.storylines, source).to_owned(),
                    context: prose[sentences.peek()?.clone()].to_owned(),
                })
            })
            .collect();
        references.dedup();
        references
    }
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
