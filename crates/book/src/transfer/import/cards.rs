//! Turns a document about people into a card for each, or adds to the cards that they have.

use fumai_exchange::{Source, SourceKind};
use fumai_story::documents::cards::{self, Card, CardField, CardFile};
use fumai_story::documents::{Said, merge_text};
use fumai_text::chapter_ref;
use fumai_text::script::simplified;

use super::contents;
use super::report::{FileOutcome, excerpt};
use super::staging::Staging;
use crate::prelude::*;

const TOP_LINES: usize = 5;
const DATE_CUES: [&str; 7] = ["截至", "截止", "基线", "更新至", "更新到", "最后更新", "当前章"];

impl Staging<'_> {
    pub fn add_cards(&mut self, source: &Source, kind: SourceKind) -> Result<FileOutcome> {
        // With 状态 in the file's name, the parser dates every field to the last written chapter.
        let undated = kind == SourceKind::State && !source.stem().contains("状态");
        let known = if kind == SourceKind::State { self.cards_alone() } else { Vec::new() };
        let stem = if undated { "状态追踪" } else { source.stem() };
        let last = self.chapters.last();
        let listed = source.sorted.people.as_deref();
        let mut split = cards::split_among(&known, listed, stem, &source.text, stated_date(&source.text).or(last));
        self.warn_of_lines(source, &split.problems);
        if split.cards.is_empty() {
            return self.keep_unread(source, kind);
        }
        self.people = split.cards.iter().map(|file| contents::person(&file.card)).collect();
        self.leave_out_false_people(source, &mut split);
        let mut known = self.card_files.take().unwrap_or_else(|| self.cards());
        let mut added = 0;
        let mut changed = false;
        for theirs in &split.cards {
            let own = card_of(&theirs.card, &known, &split.cards);
            let (is_new, is_changed) = self.add_card(source, kind, own, theirs.clone())?;
            if is_new > 0 {
                known.push((theirs.card.clone(), layout::card(&theirs.card.name)?));
            }
            added += is_new;
            changed |= is_changed;
        }
        self.card_files = Some(known);
        if let Some(ahead) = split.cards.iter().filter_map(|file| file.card.as_of).max().filter(|at| Some(*at) > last) {
            let what = phrase!(
                "写的是第{ahead}章末的状态，正文还没到那里；这些值从那以后才算数",
                "it gives the state after chapter {ahead}, which is not written yet; the values hold only from then on"
            );
            self.warn(source, &what);
        }
        if split.remainder.lines().any(|line| !line.starts_with('#') && line.contains(char::is_alphanumeric)) {
            let kept = self.keep(source, source.stem(), &split.remainder)?.destination;
            let what = phrase!("不属于某个人物的部分存在 {kept}", "what is about no one person is kept in {kept}");
            self.warn(source, &what);
        }
        Ok(FileOutcome::new(layout::CARDS, added, changed, phrase!("{added} 个人物", "new characters: {added}")))
    }

    /// Makes a card, or merges into `own` what the file did not say last time. Returns 1 for a new card, and whether
    /// anything changed.
    pub fn add_card(
        &mut self,
        source: &Source,
        kind: SourceKind,
        own: Option<BookPath>,
        CardFile { mut card, notes }: CardFile,
    ) -> Result<(u32, bool)> {
        let new = layout::card(&card.name)?;
        let own = own.or_else(|| self.existing(&new));
        let path = own.as_ref().unwrap_or(&new);
        let owner = format!("{}·", card.name);
        let (rewritten, new_notes) = self.rewritten(source, path, &owner, &notes);
        let whole = card.clone();
        let said = self.said(source, path);
        let mut is_news = |what: &str, value: &str| !said.repeats(&format!("{owner}{what}"), value);
        let is_deleted = !is_news("", "") && own.is_none();
        card.state.retain(|stated| is_news(&stated.field, &stated.value));
        card.aliases.retain(|alias| is_news(&format!("别名 {alias}"), ""));
        card.tags.retain(|tag| is_news(&format!("标签 {tag}"), ""));
        card.until.take_if(|until| !is_news("退场章", &until.to_string()));
        if is_deleted && card.state.is_empty() && merge_text("", &new_notes).trim().is_empty() {
            return Ok((0, false));
        }
        let is_updated = own.is_some() && self.update_card(source, kind, path, &card)?;
        let theirs = if own.is_some() { CardFile { card, notes: new_notes } } else { CardFile { card: whole, notes } };
        let merge = |ours: &str, _: &mut Said| {
            let mut merged = cards::merge(own.as_ref().map(|path| (layout::stem(path), ours)), &theirs);
            merged.clashes.extend(rewritten);
            merged
        };
        self.merge(source, path, merge).map(|(added, changed)| (added, changed || is_updated))
    }

    /// Drops the names that the author says are not people. Their text joins the remainder.
    fn leave_out_false_people(&self, source: &Source, split: &mut cards::Split) {
        let Some(choice) = self.request.choice(&source.name) else { return };
        for file in split.cards.extract_if(.., |file| choice.not_people.contains(&file.card.name)) {
            let Card { name, aliases, tags, state, .. } = file.card;
            let fields = state.iter().map(|CardField { field, value }| format!("- {field}：{value}"));
            let lines: Vec<_> = aliases.into_iter().chain(tags).chain(fields).chain([file.notes]).collect();
            split.remainder += &format!("\n\n## {name}\n\n{}\n", lines.join("\n").trim());
        }
    }

    /// Updates a card to a later state. Not in a book with records, where the card's new date would override them.
    fn update_card(&mut self, source: &Source, kind: SourceKind, path: &BookPath, later: &Card) -> Result<bool> {
        if later.as_of.is_none() || self.has_records() {
            return Ok(false);
        }
        let text = self.read(path)?;
        let own = cards::parse_card(layout::stem(path), &text).items.pop().unwrap_or_default();
        // A value that has changed in the book too is left to clash.
        let said = self.said(source, path);
        let mut later = later.clone();
        later.state.retain(|CardField { field, .. }| {
            own.value(field).and_then(|ours| said.gave(&format!("{}·{field}", later.name), ours)) != Some(false)
        });
        // Within one import, moving a card on is what a state document is for. The card's own date is only a guess.
        let is_old = self.book.is_some_and(|book| book.read(path).is_ok_and(|text| text.is_some()));
        if kind == SourceKind::State && !is_old {
            later.as_of = later.as_of.max(own.as_of);
        }
        let updated = cards::update(layout::stem(path), &text, &later, kind == SourceKind::State);
        let Some((text, replaced)) = updated else { return Ok(false) };
        self.write(path.clone(), text);
        for CardField { field, value } in replaced.into_iter().filter(|_| is_old) {
            let name = &later.name;
            let old = excerpt(&value);
            let new = excerpt(later.value(&field).unwrap_or_default());
            let what = phrase!(
                "{name}·{field}：更新为“{new}”，原来的“{old}”记在卡上",
                "{name}·{field}: now “{new}”; the earlier “{old}” is noted on the card"
            );
            self.warn(source, &what);
        }
        Ok(true)
    }
}

/// The book's card for `person`, who is one of a document's `people`. An alias counts only if it points at one card,
/// whose name the document does not give to someone else: one person's alias may be another's name.
fn card_of(person: &Card, known: &[(Card, BookPath)], people: &[CardFile]) -> Option<BookPath> {
    let name = &person.name;
    let named = known.iter().find(|(card, _)| card.name.chars().map(simplified).eq(name.chars().map(simplified)));
    let by_alias = || {
        let is_apart = |card: &Card| people.iter().any(|other| other.card.name == card.name);
        let is_alike = |card: &Card| card.aliases.contains(name) || person.aliases.contains(&card.name);
        let mut found = known.iter().filter(|(card, _)| is_alike(card) && !is_apart(card));
        found.next().filter(|_| found.next().is_none())
    };
    let found = named.or_else(|| known.iter().find(|(card, _)| card.former_names.contains(name))).or_else(by_alias);
    found.map(|(_, path)| path.clone())
}

/// The chapter that a document says at its top that it is up to date with, as in 截至第10章.
fn stated_date(text: &str) -> Option<ChapterNumber> {
    let mut top = text.lines().filter(|line| !line.trim().is_empty()).take(TOP_LINES);
    top.find_map(|line| {
        let after = DATE_CUES.iter().find_map(|cue| line.split_once(cue))?.1;
        chapter_ref::mentions(after, chapter_ref::Context::Text).first().map(|mention| mention.range().last())
    })
}
