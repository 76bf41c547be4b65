//! Merges each settings document into the book's own of that kind.

use fumai_exchange::{Source, SourceKind};
use fumai_story::documents::outline::{self, Plan};
use fumai_story::documents::{Merged, Said, corrections, merge_text, secrets, storylines, threads, word_list};

use super::report::FileOutcome;
use super::staging::Staging;
use crate::prelude::*;
use crate::storage::STYLE_GUIDE;

impl Staging<'_> {
    pub fn add_document(&mut self, source: &Source, kind: SourceKind) -> Result<FileOutcome> {
        let source = &self.with_secrets_marked(source, kind);
        let stem = source.stem();
        let text = source.text.as_str();
        match kind {
            SourceKind::Outline if is_blank_template(text) => self.keep_unread(source, kind),
            SourceKind::Outline if source.sorted.are_plans => {
                let counted = |n| phrase!("{n} 条章节规划", "new plans: {n}");
                self.add_items(source, layout::PLANS, |ours, said| outline::merge_file(ours, stem, text, said), counted)
            }
            SourceKind::Outline => self.add_text(source, layout::MAIN_OUTLINE),
            SourceKind::Threads if !threads::parse(text).items.is_empty() => {
                let counted = |n| phrase!("{n} 条伏笔", "new threads: {n}");
                self.add_items(source, layout::THREADS, |ours, said| threads::merge(ours, text, said), counted)
            }
            SourceKind::Corrections if !corrections::parse(text).items.is_empty() => {
                let counted = |n| phrase!("{n} 条修正记录", "new corrections: {n}");
                self.add_items(source, layout::CORRECTIONS, |ours, said| corrections::merge(ours, text, said), counted)
            }
            SourceKind::Storylines if !storylines::parse(text).items.is_empty() => {
                let counted = |n| phrase!("{n} 条故事线", "new storylines: {n}");
                self.add_items(source, layout::STORYLINES, |ours, said| storylines::merge(ours, text, said), counted)
            }
            SourceKind::Threads | SourceKind::Corrections | SourceKind::Storylines => self.keep_unread(source, kind),
            SourceKind::Characters | SourceKind::State => self.add_cards(source, kind),
            SourceKind::World => self.add_text(source, layout::WORLD),
            SourceKind::Timeline => self.add_text(source, layout::TIMELINE),
            SourceKind::Style => self.add_text(source, layout::STYLE),
            SourceKind::Words => match word_list::rewritten(text) {
                list if list.is_empty() => self.keep_unread(source, kind),
                list => {
                    let counted = |n| phrase!("{n} 个词", "new words: {n}");
                    self.add_items(source, layout::BANNED_WORDS, |ours, _| word_list::merge(ours, &list), counted)
                }
            },
            SourceKind::Notes | SourceKind::Manuscript => self.keep(source, stem, text),
        }
    }

    /// Only documents about people and the world are marked: plans and threads are the author's alone anyway.
    fn with_secrets_marked(&mut self, source: &Source, kind: SourceKind) -> Source {
        use SourceKind::{Characters, Notes, State, Timeline, World};
        if !matches!(kind, Characters | State | World | Timeline | Notes) || source.is_data() {
            return source.clone();
        }
        let (text, marked) = secrets::mark(&source.text);
        if let [first, ..] = &marked[..] {
            let count = marked.len();
            let mark = secrets::MARK;
            let what = phrase!(
                "“{first}”等 {count} 处标为（{mark}）；如果读者已经知道，导入后删去这个标记即可",
                "marked ({mark}), unknown to the reader: {count}, from “{first}”; delete the mark where the reader knows"
            );
            self.warn(source, &what);
        }
        Source { text, ..source.clone() }
    }

    /// Keeps a file in which nothing of its kind was found.
    pub fn keep_unread(&mut self, source: &Source, kind: SourceKind) -> Result<FileOutcome> {
        let outcome = self.keep(source, source.stem(), &source.text)?;
        let kept = &outcome.destination;
        let what = phrase!("没有从中认出{kind}，原文存在 {kept}", "no {kind} found in it; it is kept in {kept}"; kind = kind.label());
        self.warn(source, &what);
        Ok(outcome)
    }

    fn add_items(
        &mut self,
        source: &Source,
        path: &'static str,
        merge: impl FnOnce(&str, &mut Said) -> Merged,
        counted: impl FnOnce(u32) -> Phrase,
    ) -> Result<FileOutcome> {
        let (added, changed) = self.merge(source, &layout::fixed(path), merge)?;
        Ok(FileOutcome::new(path, added, changed, counted(added)))
    }

    fn add_text(&mut self, source: &Source, path: &'static str) -> Result<FileOutcome> {
        let (clashes, theirs) = self.rewritten(source, &layout::fixed(path), "", &source.text);
        let merge = |ours: &str, _: &mut Said| {
            // The guide that every book starts with gives way to the author's own.
            let own = if ours == STYLE_GUIDE { "" } else { ours };
            let (clashes, theirs) = if own.is_empty() { (Vec::new(), &source.text) } else { (clashes, &theirs) };
            let text = merge_text(own, theirs);
            let is_new = text != own;
            let text = if is_new { text } else { ours.to_owned() };
            Merged { text, added: is_new.into(), clashes, problems: Vec::new() }
        };
        self.add_items(source, path, merge, |_| phrase!("已并入", "merged"))
    }
}

/// Whether an outline has plans, but nothing is written in any of them.
fn is_blank_template(text: &str) -> bool {
    let plans = outline::parse(text).items;
    let is_blank = |plan: &Plan| {
        let all = [&plan.title, &plan.text, &plan.instruction].map(String::as_str).join("\n");
        Plan { text: all, ..Plan::empty(plan.chapters) }.is_placeholder()
    };
    !plans.is_empty() && plans.iter().all(is_blank)
}
