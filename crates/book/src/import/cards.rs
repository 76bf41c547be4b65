//! Turns a document about people into a card for each, or adds to the cards that they have.

use std::collections::HashMap;

use fumai_exchange::{Source, SourceKind};
use fumai_story::documents::cards;
use fumai_text::{Result, phrase};

use super::report::Outcome;
use super::staging::Staging;
use crate::layout;
use crate::store::BookPath;

/// The file of each name, present or former. Aliases are left out: one person's alias may be another's name.
pub(super) type CardFiles = HashMap<String, BookPath>;

impl Staging<'_> {
    /// `files` is filled on first use, since few imports need every card read.
    pub fn add_cards(&mut self, source: &Source, kind: SourceKind, files: &mut Option<CardFiles>) -> Result<Outcome> {
        // A name that speaks of state dates every field from the last written chapter.
        let undated = kind == SourceKind::State && !source.stem().contains("状态");
        let split = cards::split(if undated { "状态追踪" } else { source.stem() }, &source.text, self.chapters.last());
        self.warn_of_lines(source, &split.problems);
        if split.cards.is_empty() {
            return self.keep_unread(source, kind);
        }
        let files = files.get_or_insert_with(|| self.card_files_by_name());
        let (mut added, mut changed) = (0, false);
        for theirs in &split.cards {
            let new = layout::card(&theirs.card.name)?;
            let own = files.get(&theirs.card.name).cloned().or_else(|| self.existing(&new));
            let merge = |ours: &str| cards::merge(own.as_ref().map(|path| (layout::stem(path), ours)), theirs);
            let (is_new, is_changed) = self.merge(source, own.as_ref().unwrap_or(&new), merge)?;
            added += is_new;
            changed |= is_changed;
        }
        if split.remainder.lines().any(|line| !line.starts_with('#') && line.contains(char::is_alphanumeric)) {
            let kept = self.keep(source, source.stem(), &split.remainder)?.destination;
            self.warn(
                source,
                &phrase!("不属于某个人物的部分存在 {kept}", "what is about no one person is kept in {kept}"),
            );
        }
        Ok(Outcome::new(layout::CARDS, added, changed, phrase!("{added} 个人物", "new characters: {added}")))
    }

    fn card_files_by_name(&mut self) -> CardFiles {
        let mut files = CardFiles::new();
        for path in self.card_files() {
            // An unreadable card still goes by its file's name, and is reported if something would merge into it.
            let text = self.read(&path).unwrap_or_default();
            for card in cards::parse_card(layout::stem(&path), &text).items {
                for former in card.former_names {
                    files.entry(former).or_insert_with(|| path.clone());
                }
                files.insert(card.name, path.clone());
            }
        }
        files
    }
}
