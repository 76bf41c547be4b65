//! Turns a document about people into a card for each, or adds to the cards that they have.

use fumai_exchange::{Source, SourceKind};
use fumai_story::documents::cards::{self, Card, CardField};

use super::contents;
use super::report::{FileOutcome, excerpt};
use super::staging::Staging;
use crate::prelude::*;

impl Staging<'_> {
    pub fn add_cards(&mut self, source: &Source, kind: SourceKind) -> Result<FileOutcome> {
        // With 状态 in the file's name, the parser dates every field to the last written chapter.
        let undated = kind == SourceKind::State && !source.stem().contains("状态");
        let known = if kind == SourceKind::State { self.cards_alone() } else { Vec::new() };
        let stem = if undated { "状态追踪" } else { source.stem() };
        let mut split = cards::split_among(&known, stem, &source.text, self.chapters.last());
        self.warn_of_lines(source, &split.problems);
        if split.cards.is_empty() {
            return self.keep_unread(source, kind);
        }
        self.people = split.cards.iter().map(|file| contents::person(&file.card)).collect();
        self.leave_out_false_people(source, &mut split);
        let files = self.card_files.take().unwrap_or_else(|| self.card_files_by_name());
        let mut added = 0;
        let mut changed = false;
        for theirs in &split.cards {
            let new = layout::card(&theirs.card.name)?;
            let own = files.get(&theirs.card.name).cloned().or_else(|| self.existing(&new));
            if let Some(path) = &own {
                changed |= self.update_card(source, kind, path, &theirs.card)?;
            }
            let (rewritten, notes) = self.rewritten(own.as_ref().unwrap_or(&new), &theirs.notes);
            let theirs = &cards::CardFile { card: theirs.card.clone(), notes };
            let merge = |ours: &str| {
                let mut merged = cards::merge(own.as_ref().map(|path| (layout::stem(path), ours)), theirs);
                merged.clashes.extend(rewritten);
                merged
            };
            let (is_new, is_changed) = self.merge(source, own.as_ref().unwrap_or(&new), merge)?;
            added += is_new;
            changed |= is_changed;
        }
        self.card_files = Some(files);
        if split.remainder.lines().any(|line| !line.starts_with('#') && line.contains(char::is_alphanumeric)) {
            let kept = self.keep(source, source.stem(), &split.remainder)?.destination;
            let what = phrase!("不属于某个人物的部分存在 {kept}", "what is about no one person is kept in {kept}");
            self.warn(source, &what);
        }
        Ok(FileOutcome::new(layout::CARDS, added, changed, phrase!("{added} 个人物", "new characters: {added}")))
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
        let updated = cards::update(layout::stem(path), &self.read(path)?, later, kind == SourceKind::State);
        let Some((text, replaced)) = updated else { return Ok(false) };
        self.write(path.clone(), text);
        for CardField { field, value } in replaced {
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

    /// By each name, present or former. Aliases are left out: one person's alias may be another's name.
    fn card_files_by_name(&self) -> HashMap<String, BookPath> {
        let mut files = HashMap::new();
        for (card, path) in self.cards() {
            for former in card.former_names {
                files.entry(former).or_insert_with(|| path.clone());
            }
            files.insert(card.name, path);
        }
        files
    }
}
