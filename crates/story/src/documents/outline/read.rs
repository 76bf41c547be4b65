//! Reading plans from headings, list items and table rows.

use std::collections::BTreeMap;

use fumai_text::chapter_ref::{self, ChapterRef};
use fumai_text::line::Line;
use fumai_text::{ChapterRange, markup, phrase, section, source, table};

use super::Plan;
use crate::documents::words::{Column, WORDS};
use crate::documents::{LineProblem, Parsed};

/// The most chapters that one plan may cover; more is a typo.
const LONGEST_RANGE: i32 = 3_000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum PlanForm {
    /// Under `#` marks of this level.
    Marked(u8),
    /// Under a line of plain text: `第3章 题`, `【第三章】`.
    Bare,
    /// `- 第3章：…`
    Item,
    Row,
}

/// One place where an outline plans a chapter.
pub(super) struct PlanPiece<'a> {
    pub form: PlanForm,
    pub line: Line<'a>,
    pub mention: ChapterRef<'a>,
    pub whole: &'a str,
    pub plan: Plan,
}

pub(super) fn is_instruction_heading(line: &str) -> bool {
    line.len() < 40 && WORDS.plans.meaning(line) == Some(Column::Instruction) && markup::aside(line).1.is_empty()
}

/// The plan that a line starts, if it starts one. In running text 第3章用倒叙 starts none.
pub(super) fn start(line: &str) -> Option<(PlanForm, ChapterRef<'_>, &str)> {
    if let Some((level, title)) = section::marked_heading(line) {
        let after_volume =
            || title.split_once(['卷', '部']).filter(|_| section::is_volume(title)).map(|(_, rest)| rest);
        let in_volume = || chapter_ref::leading(after_volume()?).filter(|(mention, _)| mention.numbers.len() == 1);
        let (mention, rest) = chapter_ref::leading(title).or_else(in_volume)?;
        return Some((PlanForm::Marked(level), mention, rest));
    }
    let item = markup::bullet(line);
    let text = item.unwrap_or(line).trim();
    let (mention, rest) =
        chapter_ref::leading(text).filter(|_| !text.starts_with(['\\', '|', '｜', '>', '（', '(']))?;
    let is_set_off = !rest.starts_with(|c: char| c.is_alphanumeric() || "，,。".contains(c));
    let is_glued_title = item.is_none()
        && mention.text.ends_with('章')
        && rest.chars().count() <= 10
        && rest.chars().all(char::is_alphanumeric);
    let form = if item.is_some() { PlanForm::Item } else { PlanForm::Bare };
    (is_set_off || is_glued_title).then_some((form, mention, rest))
}

/// Whether a line ends the plan above it. A range's plan ends where that of a chapter within it starts.
pub(super) fn ends(form: PlanForm, chapters: ChapterRange, line: &str) -> bool {
    let is_inner = || start(line).is_some_and(|(_, inner, _)| chapters.contains(inner.range().first()));
    if chapters.first() != chapters.last() && is_inner() {
        return true;
    }
    let heading = section::marked_heading(line).filter(|_| !is_instruction_heading(line));
    match (form, heading) {
        (PlanForm::Marked(level), Some((other, _))) => other <= level || start(line).is_some(),
        (PlanForm::Marked(_), None) => false,
        (_, Some(_)) => true,
        (PlanForm::Bare, None) => {
            let is_volume =
                section::is_volume(line) && !line.contains(['。', '，', '\\']) && markup::bullet(line).is_none();
            is_volume || start(line).is_some_and(|(form, ..)| form == PlanForm::Bare)
        }
        (PlanForm::Item | PlanForm::Row, None) => {
            start(line).is_some() || line.starts_with(|c: char| !c.is_whitespace())
        }
    }
}

/// A plan's text, unescaped and without the divider at its end.
fn text_of(body: &str) -> String {
    let lines = source::lines(source::without_rule(body)).map(|line| line.text.trim_end());
    let lines = lines.skip_while(|line| line.is_empty()).map(|line| line.strip_prefix('\\').unwrap_or(line));
    lines.collect::<Vec<_>>().join("\n")
}

pub(super) fn plan(form: PlanForm, mention: &ChapterRef<'_>, rest: &str, body: &str) -> Plan {
    let split = source::lines(body).find(|line| is_instruction_heading(line.text) && !line.text.starts_with('\\'));
    let split = split.map_or(body.len()..body.len(), |line| source::span(body, line.whole));
    let mut text = text_of(&body[..split.start]);
    let instruction = text_of(&body[split.end..]);
    let title = markup::plain(
        rest.trim_start_matches(|c: char| c.is_whitespace() || "*】]：:.、-—|｜·=".contains(c)).trim_end_matches('='),
    );
    let is_bracketed = title.ends_with('】') && !title.contains('【');
    let unwrapped =
        title.strip_prefix('《').and_then(|title| title.strip_suffix('》')).filter(|title| !title.contains('《'));
    let mut title = unwrapped.unwrap_or(if is_bracketed { title.trim_end_matches('】') } else { &title }).to_owned();
    // On a line of its own, `第3章：他下山了。` is the plan and not its title.
    let is_sentence =
        title.contains('。') || (text.is_empty() && (title.contains('，') || rest.starts_with(['：', ':'])));
    if form == PlanForm::Item || (form == PlanForm::Bare && is_sentence) {
        text = source::tidy(&format!("{}\n{text}", std::mem::take(&mut title)));
    }
    Plan { chapters: mention.range(), title, text, instruction }
}

/// The rows of each table that has a column of chapters. Other columns become `label：text` lines.
fn rows<'a>(text: &'a str, problems: &mut Vec<LineProblem>) -> Vec<PlanPiece<'a>> {
    let mut pieces = Vec::new();
    for table in table::tables(text) {
        let columns: Vec<_> = table.header.cells.iter().map(|label| WORDS.plans.meaning(label)).collect();
        let place = |column| columns.iter().position(|known| *known == Some(column));
        let is_plan = |&at: &usize| at == 0 || place(Column::Title).or(place(Column::Content)).is_some();
        let Some(chapter_at) = place(Column::Chapter).filter(is_plan) else { continue };
        for row in &table.rows {
            let cell = row.cells.get(chapter_at).copied().unwrap_or_default();
            let Some(mention) = chapter_ref::mentions(cell, chapter_ref::Context::Cell).into_iter().next() else {
                let message = phrase!("看不出“{cell}”是第几章", "“{cell}” names no chapter");
                problems.push(LineProblem { line: row.line.number, message });
                continue;
            };
            let said = |column| place(column).and_then(|at| row.cells.get(at)).map(|cell| table::cell_text(cell));
            let is_other =
                |at: usize| columns.get(at).copied().flatten().is_none_or(|column| place(column) != Some(at));
            let others = row.cells.iter().enumerate().filter(|&(at, cell)| is_other(at) && !markup::is_blank(cell));
            let label = |at: usize| markup::plain(table.header.cells.get(at).unwrap_or(&"其他"));
            let others = others.map(|(at, cell)| format!("{}：{}", label(at), table::cell_text(cell)));
            let lines: Vec<_> = said(Column::Content).into_iter().chain(others).collect();
            let beside_number =
                || chapter_ref::leading(cell).map(|(mention, rest)| plan(PlanForm::Row, &mention, rest, "").title);
            let title = said(Column::Title).map(|title| markup::plain(&title)).or_else(beside_number);
            let plan = Plan {
                chapters: mention.range(),
                title: title.unwrap_or_default(),
                text: source::tidy(&lines.join("\n")),
                instruction: said(Column::Instruction).unwrap_or_default(),
            };
            pieces.push(PlanPiece { form: PlanForm::Row, line: row.line, mention, whole: row.line.whole, plan });
        }
    }
    pieces
}

/// Every plan, in the document's order. Lists and tables inside a chapter's section belong to that chapter.
pub(super) fn pieces(text: &str) -> Parsed<PlanPiece<'_>> {
    let mut faults = Vec::new();
    let has_bars = text.contains('|') || text.contains('｜') || text.contains('\t');
    let mut rows = if has_bars { rows(text, &mut faults) } else { Vec::new() }.into_iter().peekable();
    let mut parsed = Parsed::default();
    let mut faults = faults.into_iter().peekable();
    let mut lines = source::lines(text).peekable();
    while let Some(line) = lines.next() {
        while rows.next_if(|row| row.line.number < line.number).is_some() {}
        while faults.next_if(|fault| fault.line < line.number).is_some() {}
        parsed.problems.extend(faults.next_if(|fault| fault.line == line.number));
        let piece = rows.next_if(|row| row.line.number == line.number).or_else(|| {
            let (form, mention, rest) = start(line.text)?;
            let mut whole = line.whole;
            while let Some(next) = lines.next_if(|next| !ends(form, mention.range(), next.text)) {
                whole = source::through(text, whole, next.whole);
            }
            let plan = plan(form, &mention, rest, &whole[line.whole.len()..]);
            Some(PlanPiece { form, line, mention, whole, plan })
        });
        match piece {
            Some(piece) if piece.plan.chapters.width() > LONGEST_RANGE => {
                let message =
                    phrase!("一条规划最多涵盖{LONGEST_RANGE}章", "One plan may cover at most {LONGEST_RANGE} chapters");
                parsed.problems.push(LineProblem { line: line.number, message });
            }
            piece => parsed.items.extend(piece),
        }
    }
    parsed
}

/// One plan for each chapter or range, in order. What is said of it in several places, as in 第2B章, is joined.
pub(super) fn join(pieces: impl IntoIterator<Item = Plan>) -> Vec<Plan> {
    let mut plans: BTreeMap<ChapterRange, Plan> = BTreeMap::new();
    for piece in pieces {
        let Some(plan) = plans.get_mut(&piece.chapters) else {
            plans.insert(piece.chapters, piece);
            continue;
        };
        if plan.title.is_empty() {
            plan.title.clone_from(&piece.title);
        }
        let title = if piece.title == plan.title { "" } else { &piece.title };
        plan.text = source::tidy(&format!("{}\n\n{}", plan.text, format!("{title}\n{}", piece.text).trim()));
        plan.instruction = source::tidy(&format!("{}\n{}", plan.instruction, piece.instruction));
    }
    plans.into_values().collect()
}

/// Each plan's chapters and text, in the document's order.
pub fn places(text: &str) -> Vec<(ChapterRange, &str)> {
    pieces(text).items.into_iter().map(|piece| (piece.plan.chapters, piece.whole)).collect()
}

/// A chapter may have its own plan and lie in a range's too.
pub fn parse(text: &str) -> Parsed<Plan> {
    let Parsed { items, problems } = pieces(text);
    Parsed { items: join(items.into_iter().map(|piece| piece.plan)), problems }
}
