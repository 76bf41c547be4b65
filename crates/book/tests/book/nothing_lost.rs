//! Whatever is done to a book, in any order, every sentence that was saved can be found by a route that the guide gives.

use std::collections::BTreeSet;
use std::fs;

use fumai_book::store::{CauseKind, Store, UndoLimits};
use fumai_book::story::documents::outline::Plan;
use fumai_book::story::memory::Entity;
use fumai_book::story::replay::Scope;
use fumai_book::story::reshape::Reshaping;
use fumai_book::text::{ChapterKey, ChapterNumber};
use fumai_book::{CheckOptions, DraftOrder, ImportRequest, OpenChapter, RenameRequest, Result, SplitPlace, Versioned};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::serial::reading;
use crate::support::{TestBook, ch, snapshot};
use crate::undo::replace;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Act {
    Type,
    Rewrite,
    Backspace,
    Empty,
    /// Saves from an editor that opened its chapter several acts ago.
    TypeLate,
    Retitle,
    Add,
    Insert,
    Delete,
    Move,
    Split,
    Merge,
    Volume,
    Replace,
    Rename,
    Import,
    Draft,
    Read,
    Finalize,
    Correct,
    Publish,
    PlanIt,
    Note,
    DeleteNote,
    Settle,
    Restore,
    BringBack,
    OutsideAppend,
    OutsideOverwrite,
    OutsideAdd,
    OutsideRename,
    OutsideDelete,
    Undo,
    Redo,
    Revert,
    Archive,
    Reopen,
}

use Act::*;

#[rustfmt::skip]
const ACTS: &[Act] = &[
    Type, Type, Type, Rewrite, Backspace, Empty, TypeLate, TypeLate, Retitle, Add, Insert, Delete, Delete, Move, Split, Merge,
    Volume, Replace, Rename, Import, Draft, Read, Finalize, Correct, Publish, PlanIt, Note, DeleteNote, Settle, Restore,
    BringBack, BringBack, OutsideAppend, OutsideOverwrite, OutsideAdd, OutsideRename, OutsideDelete,
    Undo, Undo, Undo, Undo, Redo, Redo, Revert, Revert, Revert, Archive, Reopen,
];

const NOTE: &str = "设定/资料/随记.md";

struct Walk {
    book: TestBook,
    sentences: u32,
    /// By Fumai.
    saved: BTreeSet<String>,
    /// By another program, which may also take them away unseen.
    written_outside: BTreeSet<String>,
    /// An import that is undone leaves these in the author's own file.
    imported: BTreeSet<String>,
    editor: Option<OpenChapter>,
}

/// The words around the sentence are what renaming and replacing change.
fn paragraph(sentence: &str) -> String {
    format!("周萤在船上说，{sentence}。\n")
}

impl Walk {
    /// Ten characters that no other sentence has.
    fn sentence(&mut self) -> String {
        self.sentences += 1;
        (0..10).map(|place| char::from_u32(0x3400 + self.sentences * 10 + place).unwrap()).collect()
    }

    fn save(&mut self, open: &OpenChapter, edit: impl FnOnce(&str, &str) -> String) -> Result<()> {
        let sentence = self.sentence();
        let body = edit(&open.body, &paragraph(&sentence));
        self.book.type_chapter(open.key, &body, None, &open.version)?;
        self.saved.extend(body.contains(&sentence).then_some(sentence));
        Ok(())
    }

    fn edit(&mut self, at: ChapterNumber, edit: impl FnOnce(&str, &str) -> String) -> Result<()> {
        self.save(&self.book.open_chapter(at.into())?, edit)
    }

    fn write_outside(&mut self, path: &str, before: &str) {
        let sentence = self.sentence();
        self.book.write(path, format!("{before}{}", paragraph(&sentence)));
        self.written_outside.insert(sentence);
    }

    fn destroy_outside(&mut self, path: &str) {
        let text = self.book.read(path);
        self.written_outside.retain(|sentence| !text.contains(sentence));
        fs::remove_file(self.book.path(path)).unwrap();
    }

    fn perform(&mut self, act: Act, at: ChapterNumber, other: u32) -> Result<()> {
        let book = self.book.book.clone();
        let rows = book.chapters()?;
        let file = rows.iter().find(|row| row.key == at.into()).and_then(|row| row.path.clone());
        let last = rows.iter().filter(|row| row.path.is_some()).map(|row| row.key.number).max().unwrap_or_default();
        let choice = |count: usize| other as usize % count.max(1);
        match (act, file) {
            (Type, _) => self.edit(at, |body, new| format!("{body}{new}"))?,
            (Rewrite, _) => self.edit(at, |body, new| new.to_owned() + body.split_once('\n').unwrap_or_default().1)?,
            (Empty, _) => self.edit(at, |_, _| String::new())?,
            (Backspace, _) => {
                self.edit(at, |body, new| format!("{body}{new}"))?;
                for _ in 0..7 {
                    self.edit(at, |body, _| body.chars().take(body.chars().count().saturating_sub(3)).collect())?;
                }
            }
            (TypeLate, _) => match self.editor.take() {
                Some(open) => self.save(&open, |body, new| format!("{body}{new}"))?,
                None => self.editor = Some(book.open_chapter(at.into())?),
            },
            (Retitle, _) => {
                let open = book.open_chapter(at.into())?;
                book.type_chapter(open.key, &open.body, Some(&format!("题{other}")), &open.version)?;
            }
            (Add, _) => drop(book.add_chapter()?),
            (Insert, _) => drop(book.insert_chapter(at, "")?),
            (Delete, _) => drop(book.delete_chapter(at)?),
            (Move, _) => drop(book.move_chapter(at, ch(other % 5 + 1))?),
            (Split, _) => drop(book.split_chapter(at, SplitPlace::Middle, "")?),
            (Merge, _) => drop(book.merge_chapters(at)?),
            (Volume, _) => book.start_volume(at, "卷")?,
            (Replace, _) => replace(&book, ["船", "舟"][choice(2)], ["舟", "船"][choice(2)])?,
            (Rename, _) => {
                let request = RenameRequest { old: "周萤".into(), new: "苏晴".into(), ..RenameRequest::default() };
                book.rename(&request, &book.preview_rename(&request)?.choices(&[]))?;
            }
            (Import, _) => {
                let (sentence, source) = (self.sentence(), self.book.outside("续.txt"));
                fs::write(&source, format!("第{}章 续\n\n{}", last.plus(1), paragraph(&sentence))).unwrap();
                let request = ImportRequest { sources: vec![source.display().to_string()], ..Default::default() };
                self.book.import(&request)?;
                self.imported.extend(self.in_the_folder().contains(&sentence).then_some(sentence));
            }
            (Draft, _) => {
                let sentence = self.sentence();
                book.paste_draft(&DraftOrder { chapter: at, length: None, continues: None }, &paragraph(&sentence))?;
                if let Some(candidate) = book.draft_candidates(at)?.first() {
                    book.accept_candidate(at, &candidate.id)?;
                }
                self.saved.insert(sentence);
            }
            (Read, _) => {
                let readings = reading(other, 2).to_string();
                book.check_with(at.into(), CheckOptions { readings: Some(&readings), transition: false })?;
            }
            (Finalize, _) => drop(book.finalize(at.into(), true)?),
            (Correct, _) => book.correct_value(Entity::new(Scope::Characters, "周萤"), "位置", at, "河心")?,
            (Publish, _) => book.mark_published(at)?,
            (PlanIt, _) => {
                let old = book.plan(at.into())?;
                book.save_plan(&Plan { text: format!("打算{other}"), ..old.clone() }, Some(&old))?;
            }
            (Note, _) => {
                let open =
                    if self.book.path(NOTE).exists() { book.open_document(NOTE) } else { book.create_note("随记") }?;
                let sentence = self.sentence();
                book.save_document(NOTE, &paragraph(&sentence), &open.text)?;
                self.saved.insert(sentence);
            }
            (DeleteNote, _) => book.delete_note(NOTE)?,
            (Settle, _) => {
                if let Some(copy) = self.copies().first() {
                    book.settle_conflict(copy, choice(2) == 0)?;
                }
            }
            (Restore, _) => {
                let of = Versioned::Chapter(at.into());
                let versions = book.versions(&of)?;
                if let Some(version) = versions.get(choice(versions.len())) {
                    book.restore_version(&of, &version.id)?;
                }
            }
            (BringBack, _) => {
                let deleted = book.deleted()?;
                if let Some(row) = deleted.get(choice(deleted.len())) {
                    book.bring_back(&row.id).unwrap();
                }
            }
            (OutsideAppend, Some(file)) => self.write_outside(&file, &self.book.read(&file)),
            (OutsideOverwrite, Some(file)) => {
                self.destroy_outside(&file);
                self.write_outside(&file, &format!("第{at}章\n\n"));
            }
            (OutsideAdd, _) => {
                self.write_outside(&format!("正文/{} 外.txt", last.plus(1)), &format!("第{}章 外\n\n", last.plus(1)))
            }
            (OutsideRename, Some(file)) => {
                fs::rename(self.book.path(&file), self.book.path(&file).with_file_name(format!("{at} 改{other}.txt")))
                    .unwrap();
            }
            (OutsideDelete, Some(file)) => self.destroy_outside(&file),
            (OutsideAppend | OutsideOverwrite | OutsideRename | OutsideDelete, None) => {}
            (Undo | Redo | Revert, _) => {
                let changes = book.recent_changes()?;
                let story = self.story();
                let reversal = match (act, changes.get(choice(changes.len()))) {
                    (Revert, Some(change)) => book.revert(&change.id)?,
                    (Redo, _) => book.redo()?,
                    _ => book.undo()?,
                };
                let only_recuts = matches!(reversal.shift, Some(Reshaping::Split(_) | Reshaping::Merge(_)));
                if only_recuts || reversal.change.cause.kind == CauseKind::Replace {
                    assert_eq!(self.story(), story);
                }
                if reversal.change.cause.kind == CauseKind::Import {
                    let left = self.in_the_folder();
                    self.imported.retain(|sentence| left.contains(sentence));
                }
            }
            (Archive, _) => Store::open(book.root())?
                .archive(UndoLimits { changes: choice(3), bytes: 1 << 20, undoable: 0 })
                .unwrap(),
            (Reopen, _) => self.book.reopen(),
        }
        Ok(())
    }

    /// The sentences of the listed chapters, in reading order.
    fn story(&self) -> String {
        let rows = self.book.chapters().unwrap().into_iter().filter_map(|row| row.path);
        let text: String = rows.map(|path| self.book.read(&path)).collect();
        text.chars().filter(|c| ('\u{3400}'..'\u{4dc0}').contains(c)).collect()
    }

    fn in_the_folder(&self) -> String {
        self.book.snapshot().into_values().map(|bytes| String::from_utf8(bytes).unwrap()).collect()
    }

    fn copies(&self) -> Vec<String> {
        let folder = self.book.path("冲突副本");
        let names = folder.exists().then(|| snapshot(&folder).into_keys()).into_iter().flatten();
        names.map(|name| format!("冲突副本/{}", name.display())).collect()
    }

    /// Brings back all that is listed as deleted, then reads every version of every listed chapter, note and copy.
    fn findable(&self) -> String {
        for _ in 0..self.book.deleted().unwrap().len() {
            let Some(row) = self.book.deleted().unwrap().into_iter().next() else { break };
            self.book.bring_back(&row.id).unwrap();
        }
        assert_eq!(self.book.deleted().unwrap(), []);
        let chapters = self.book.chapters().unwrap().into_iter().map(|row| Versioned::Chapter(row.key));
        let mut found = String::new();
        for of in chapters.chain(self.copies().into_iter().chain([NOTE.to_owned()]).map(Versioned::File)) {
            for version in self.book.versions(&of).unwrap() {
                found += &self.book.version_text(&of, &version.id).unwrap();
            }
        }
        found
    }

    /// No chapter's file is hidden behind another of its number.
    fn assert_all_listed(&self) {
        let listed: BTreeSet<ChapterKey> =
            self.book.chapters().unwrap().into_iter().filter(|row| row.path.is_some()).map(|row| row.key).collect();
        let files: Vec<_> = self.book.snapshot().into_keys().filter(|path| path.starts_with("正文")).collect();
        assert_eq!(listed.len(), files.len(), "{files:?}");
    }
}

fn walk(acts: Vec<(Act, u32, u32)>) {
    let book = TestBook::new("general", &[("设定/人物/周萤.md", "---\n位置: 渡口\n---\n")]);
    let sets = Default::default;
    let mut walk = Walk { book, sentences: 0, saved: sets(), written_outside: sets(), imported: sets(), editor: None };
    for number in [1, 1, 2, 2, 3, 3] {
        walk.perform(Type, ch(number), 0).unwrap();
    }
    for (act, at, other) in acts {
        let before = walk.book.snapshot();
        if let Err(refusal) = walk.perform(act, ch(at), other) {
            assert!(
                !["history_damaged", "changed_meanwhile", "name_taken"].contains(&&*refusal.code),
                "{act:?}: {refusal}"
            );
            assert!(!matches!(act, Undo | Redo | Revert) || walk.book.snapshot() == before, "{act:?}: {refusal}");
        }
        walk.book.refresh().unwrap();
        walk.assert_all_listed();
    }
    let found = walk.findable();
    walk.assert_all_listed();
    let wanted = walk.saved.iter().chain(&walk.written_outside).chain(&walk.imported);
    assert_eq!(wanted.filter(|sentence| !found.contains(*sentence)).collect::<Vec<_>>(), Vec::<&String>::new());
}

proptest! {
    #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(12), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_sentence_ever_saved_can_be_found(
        acts in prop::collection::vec((prop::sample::select(ACTS), 1..5u32, 0..60u32), 1..40),
    ) {
        walk(acts);
    }
}
