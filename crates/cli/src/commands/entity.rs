//! `fumai entity`.

use fumai_book::story::memory::{Entity as Key, KnownFact, Tie};
use fumai_book::story::replay::{Moment, Scope, Turn, ValueOrigin};
use fumai_book::{Companion, Recalled};

use super::recall::describe_passage;
use super::*;

/// Show a character, item, place or faction, or correct, pin or merge it; without a name, say who has been away too long
#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("change").requires("name")))]
pub struct Entity {
    /// Any of its names, or 世界 for the world
    name: Option<String>,
    /// Needed where two kinds share the name: character, item, location or faction
    #[arg(long, value_parser = scope, requires = "name")]
    kind: Option<Scope>,
    /// At the end of this chapter; by default the last written
    #[arg(long, value_name = "N", value_parser = arguments::chapter, requires = "name")]
    at: Option<ChapterNumber>,
    /// Correct a value at that chapter; an empty VALUE clears it
    #[arg(long, value_name = "FIELD=VALUE", value_parser = assignment, group = "change")]
    correct: Option<(String, String)>,
    /// Take back that chapter's correction of a field
    #[arg(long, value_name = "FIELD", group = "change")]
    withdraw: Option<String>,
    /// Put a field into every brief
    #[arg(long, value_name = "FIELD", group = "change")]
    pin: Option<String>,
    /// Take it out again
    #[arg(long, value_name = "FIELD", group = "change")]
    unpin: Option<String>,
    /// Merge it into another of its kind, whose name it takes
    #[arg(long, value_name = "OTHER", group = "change")]
    merge_into: Option<String>,
    /// Part NAME from the one that it was merged into
    #[arg(long, group = "change")]
    part: bool,
}

fn scope(text: &str) -> Result<Scope, String> {
    Scope::parse(text).ok_or_else(|| "expected character, item, location, faction or world".to_owned())
}

fn assignment(text: &str) -> Result<(String, String), String> {
    let (field, value) = text.split_once(['=', '＝']).ok_or("expected FIELD=VALUE, such as 位置=县城")?;
    Ok((field.to_owned(), value.to_owned()))
}

/// A page as it stands at one chapter.
#[derive(Serialize)]
struct Shown<'a> {
    #[serde(flatten)]
    entity: &'a Key,
    aliases: &'a [String],
    at: ChapterNumber,
    state: Vec<&'a Turn>,
    pinned: &'a [String],
    history: Vec<&'a Turn>,
    appears: &'a [ChapterRange],
    ties: Vec<&'a Tie>,
    companions: &'a [Companion],
    facts: Vec<&'a KnownFact>,
    first_description: Option<&'a Recalled>,
    last_sighting: Option<&'a Recalled>,
}

impl Entity {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let Some(name) = self.name else {
            let away = book.memory_board()?.away;
            if away.is_empty() {
                out.note(phrase!("没有谁久未出场。", "Nobody has been away too long."));
            }
            let header = phrase!("久未出场|最后一次|已隔章数", "Away too long|Last seen|Chapters since");
            out.table(&away, header, |row| cells![row.name, row.last_seen, row.chapters_away]);
            return Ok(Outcome::Done);
        };
        let mut entity = book.entity_named(&name, self.kind)?;
        let at = match self.at {
            Some(at) => at,
            None => book.status()?.last_written.unwrap_or_default(),
        };
        if let Some((field, value)) = &self.correct {
            book.correct_value(entity.clone(), field, at, value)?;
        } else if let Some(field) = &self.withdraw {
            book.withdraw_correction(entity.clone(), field, at)?;
        } else if let Some(field) = self.pin.as_ref().or(self.unpin.as_ref()) {
            book.pin_field(entity.clone(), field, self.pin.is_some())?;
        } else if let Some(other) = &self.merge_into {
            entity = book.merge_entities(entity, other)?;
        } else if self.part {
            book.part_entity(Key::new(entity.scope, &name))?;
        }
        let page = book.entity_page(entity)?;
        let shown = Shown {
            entity: &page.entity,
            aliases: &page.aliases,
            at,
            state: page.state_after(at),
            pinned: &page.pinned,
            history: page.history.iter().filter(|turn| turn.chapter <= Some(at)).collect(),
            appears: &page.stretches,
            ties: page.ties.iter().filter(|tie| tie.holds_after(at)).collect(),
            companions: &page.companions,
            facts: page.facts.iter().filter(|fact| fact.holds_at(Moment::after(at))).collect(),
            first_description: page.first_description.as_ref(),
            last_sighting: page.last_sighting.as_ref(),
        };
        out.one(&shown, shown.lines());
        Ok(Outcome::Done)
    }
}

impl Shown<'_> {
    fn lines(&self) -> Vec<Phrase> {
        let name = self.entity.title();
        let kind = self.entity.scope.label();
        let at = self.at;
        let mut lines =
            vec![phrase!("{name}（{kind}），第{at}章末", "{name} ({kind}), after chapter {at}"; name, kind)];
        let aliases = self.aliases.join("、");
        lines.extend((!aliases.is_empty()).then(|| phrase!("又称 {aliases}", "Also called {aliases}")));
        if let Some((ChapterRange(first, _), ChapterRange(_, last))) = self.appears.first().zip(self.appears.last()) {
            lines.push(phrase!("初见第{first}章，最近第{last}章", "First in chapter {first}, last in chapter {last}"));
        }
        let state = self.state.iter().map(|turn @ Turn { slot, value, .. }| {
            let field = &slot.field;
            let source = source(turn);
            let pin =
                if self.pinned.contains(field) { phrase!("，已钉进备料", ", pinned") } else { Phrase::default() };
            phrase!("  {field}：{value}（{source}{pin}）", "  {field}: {value} ({source}{pin})"; source, pin)
        });
        let history =
            self.history.iter().filter(|turn| turn.chapter.is_some()).map(|turn @ Turn { slot, value, .. }| {
                let field = if self.entity.owns(slot) { slot.field.clone() } else { slot.label() };
                let source = source(turn);
                phrase!("  {field} → {value}（{source}）", "  {field} → {value} ({source})"; source)
            });
        let ties = self.ties.iter().map(|Tie { other, inward, field, nature, .. }| {
            let (from, to) = if *inward { (other, self.entity) } else { (self.entity, other) };
            Phrase::verbatim(format!("  {} —{field}→ {} {nature}", from.name, to.name).trim_end())
        });
        let companions = self
            .companions
            .iter()
            .map(|Companion { name, chapters }| phrase!("  {name}：{chapters} 章", "  {name}: {chapters}"));
        let sections: [(Phrase, Vec<Phrase>); 7] = [
            (
                phrase!("\n初次描写", "\nFirst described"),
                self.first_description.map(describe_passage).into_iter().collect(),
            ),
            (phrase!("\n最近露面", "\nLast seen"), self.last_sighting.map(describe_passage).into_iter().collect()),
            (
                phrase!("\n事实", "\nFacts"),
                self.facts.iter().map(|fact| format!("  {}", fact.line()).phrase()).collect(),
            ),
            (phrase!("\n状态", "\nState"), state.collect()),
            (phrase!("\n经历", "\nHistory"), history.collect()),
            (phrase!("\n牵连", "\nTies"), ties.collect()),
            (phrase!("\n同章最多", "\nShares most chapters with"), companions.collect()),
        ];
        for (title, rows) in sections.into_iter().filter(|(_, rows)| !rows.is_empty()) {
            lines.extend([title].into_iter().chain(rows));
        }
        lines
    }
}

fn source(Turn { chapter, quote, origin, rewritten, .. }: &Turn) -> Phrase {
    let chapter = chapter.unwrap_or_default();
    match origin {
        ValueOrigin::Card => phrase!("人物卡", "the card"),
        ValueOrigin::Correction => phrase!("第{chapter}章，你的更正", "chapter {chapter}, your correction"),
        ValueOrigin::Pending => phrase!("第{chapter}章，待定稿 {quote}", "chapter {chapter}, not final {quote}"),
        ValueOrigin::Record if *rewritten => {
            phrase!("第{chapter}章，原句已不在：{quote}", "chapter {chapter}, which no longer says: {quote}")
        }
        ValueOrigin::Record if quote.is_empty() => phrase!("第{chapter}章", "chapter {chapter}"),
        ValueOrigin::Record => phrase!("第{chapter}章：{quote}", "chapter {chapter}: {quote}"),
    }
}
