//! `fumai storylines`.

use fumai_book::story::documents::storylines::Storyline;
use fumai_book::story::summary::CrossReference;
use fumai_book::{ChapterLeak, StorylineCourse};

use super::*;

/// Each storyline's cast, turns on stage and memory
#[derive(clap::Args)]
pub struct Storylines {
    /// List the chapters that touch another line outside their convergence, with the passages
    #[arg(long)]
    leaks: bool,
}

impl Storylines {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let board = book.storyline_board(if self.leaks { u32::MAX } else { 0 })?;
        if self.leaks {
            out.each(&board.leaks, describe_leak);
        } else {
            out.each(&board.lines, describe_course);
        }
        match board.leaking {
            _ if board.lines.is_empty() => out.note(phrase!(
                "这本书没有列出故事线。在 设定/故事线.md 里写下每条线的名称、成员和交汇章。",
                "The book lists no storylines. Give each a name, members and convergence chapters in 设定/故事线.md."
            )),
            0 => out.note(phrase!("没有串线。", "No line leaks into another.")),
            _ if self.leaks => {}
            leaking => out.note(phrase!(
                "有 {leaking} 章写到了别的线；加 --leaks 看原句。",
                "Chapters that touch another line: {leaking}. Add --leaks for the passages."
            )),
        }
        Ok(Outcome::Done)
    }
}

fn describe_course(course: &StorylineCourse) -> Vec<Phrase> {
    let StorylineCourse { line, chapters, off_stage, memory, .. } = course;
    let Storyline { name, convergence_text: meets, .. } = line;
    let members = line.members.join("、");
    let stage = match course.last_on_stage {
        None => phrase!("{name}：还没有登场", "{name}: not on stage yet"),
        Some(_) if *off_stage == 0 => {
            phrase!("{name}：共 {chapters} 章，正在台前", "{name}: {chapters} so far, on stage now")
        }
        Some(last) => phrase!(
            "{name}：共 {chapters} 章，第{last}章之后已有 {off_stage} 章没写",
            "{name}: {chapters} so far, off stage for {off_stage} since chapter {last}"
        ),
    };
    let mut lines = vec![stage];
    lines.extend((!members.is_empty()).then(|| phrase!("  成员：{members}", "  Cast: {members}")));
    lines.extend((!meets.is_empty()).then(|| phrase!("  交汇章：{meets}", "  Converges in: {meets}")));
    lines.extend((!memory.is_empty()).then(|| phrase!("  记忆：{memory}", "  Memory: {memory}")));
    lines
}

fn describe_leak(leak: &ChapterLeak) -> Vec<Phrase> {
    let ChapterLeak { chapter, title, storyline, .. } = leak;
    let heading = phrase!("第{chapter}章 {title}（{storyline}）", "Chapter {chapter} {title} ({storyline})");
    let violation =
        leak.violation.iter().map(|detail| phrase!("  串线（LS-005）：{detail}", "  Leak (LS-005): {detail}"));
    let passages = leak.cross_references.iter().map(|CrossReference { entity, source_name, context, .. }| {
        phrase!("  {entity}（{source_name}）：{context}", "  {entity} ({source_name}): {context}")
    });
    [heading].into_iter().chain(violation).chain(passages).collect()
}
