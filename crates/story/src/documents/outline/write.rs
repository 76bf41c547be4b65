//! Changing an outline in place.

use std::collections::{BTreeMap, BTreeSet};

use fumai_text::chapter_ref::{self, Renumber};
use fumai_text::source::{self, Splice};
use fumai_text::{ChapterNumber, ChapterRange, markup, section, table};

use super::read::{self, PlanForm, PlanPiece};
use super::{Plan, passage};
use crate::documents::merge::merge_apart;
use crate::documents::revision::Replacement;
use crate::documents::{Clash, Merged, Said};

const CANONICAL: PlanForm = PlanForm::Marked(2);

impl Plan {
    fn is_empty(&self) -> bool {
        [&self.title, &self.text, &self.instruction].iter().all(|part| part.trim().is_empty())
    }

    fn one_line_title(&self) -> String {
        self.title.split(['\r', '\n']).collect::<Vec<_>>().join(" ").trim().to_owned()
    }

    fn heading(&self, form: PlanForm) -> String {
        let marks = if let PlanForm::Marked(level) = form { "#".repeat(level.into()) } else { String::new() };
        format!("{marks} 第{}章 {}", chapter_ref::write(self.chapters), self.one_line_title()).trim().to_owned()
    }

    /// The plan as a section. Lines that would end or split the section are escaped with a backslash.
    fn section(&self, form: PlanForm, heading: &str) -> String {
        let escaped = |text: &str| {
            let is_special = |line: &str| {
                read::ends(form, self.chapters, line) || read::is_instruction_heading(line) || line.starts_with('\\')
            };
            let text = source::tidy(text);
            let lines = text.lines().map(|line| format!("{}{line}", if is_special(line) { "\\" } else { "" }));
            lines.collect::<Vec<_>>().join("\n")
        };
        let instruction = Some(escaped(&self.instruction)).filter(|text| !text.is_empty());
        let parts = [heading.to_owned(), escaped(&self.text)].into_iter().filter(|part| !part.is_empty());
        parts.chain(instruction.map(|text| format!("### 写作提示\n\n{text}"))).collect::<Vec<_>>().join("\n\n")
    }
}

impl PlanPiece<'_> {
    fn is_section(&self) -> bool {
        matches!(self.form, PlanForm::Marked(_) | PlanForm::Bare)
    }

    /// The heading as the author wrote it, with the new title.
    fn retitled(&self, plan: &Plan) -> String {
        let line = self.line.text;
        let old = &self.plan.title;
        let new = plan.one_line_title();
        let after_number = source::span(line, self.mention.text).end;
        match line[after_number..].split_once(old.as_str()).filter(|_| !old.is_empty() && !new.is_empty()) {
            Some((before, after)) => format!("{}{before}{new}{after}", &line[..after_number]),
            None if *old == new && self.form != PlanForm::Bare => line.to_owned(),
            None => plan.heading(self.form),
        }
    }
}

/// Writes `plans`, replacing all that the outline said of their chapters. An empty plan is removed.
pub fn save(text: &str, plans: &[Plan]) -> String {
    let pieces = read::pieces(text).items;
    let plans: BTreeMap<_, _> = plans.iter().map(|plan| (plan.chapters, plan)).collect();
    let mut splice = Splice::new(text);
    let mut placed = BTreeSet::new();
    let mut sections = BTreeMap::new();
    for piece in &pieces {
        match plans.get(&piece.plan.chapters) {
            Some(plan) if piece.is_section() && !plan.is_empty() && placed.insert(plan.chapters) => {
                splice.replace(source::without_rule(piece.whole), plan.section(piece.form, &piece.retitled(plan)));
            }
            Some(_) => {
                splice.replace(piece.whole, "");
                continue;
            }
            None => {}
        }
        if piece.is_section() {
            sections.entry(piece.plan.chapters).or_insert(piece);
        }
    }
    let mut at_end = Vec::new();
    for plan in plans.into_values().filter(|plan| !plan.is_empty() && !placed.contains(&plan.chapters)) {
        let written = |form| plan.section(form, &plan.heading(form));
        // Never insert after a range's plan: the new section would swallow the plans that follow it.
        let earlier = sections.range(..plan.chapters).rev().find(|(range, _)| range.first() == range.last());
        if let Some((_, piece)) = earlier {
            splice.after(piece.whole.trim_end(), format!("\n\n{}", written(piece.form)));
        } else if let Some((_, piece)) = sections.range(plan.chapters..).next() {
            splice.before(piece.whole, format!("{}\n\n", written(piece.form)));
        } else {
            at_end.push(written(CANONICAL));
        }
    }
    let saved = splice.finish();
    if at_end.is_empty() { saved } else { source::append(&saved, &at_end.join("\n\n")) }
}

/// Renumbers the chapters named in the plans or in the main outline.
pub fn shift(text: &str, to: Renumber<'_>) -> String {
    let planned = read::pieces(text).items.into_iter().map(|piece| piece.mention.text);
    let spanned = section::sections(text).into_iter().flat_map(|section| passage::stated(&section));
    chapter_ref::shift(text, planned.chain(spanned.map(|mention| mention.text)), to)
}

/// Moves a moved chapter's plan next to its new neighbour's: after the previous chapter's if `moved_later`, otherwise
/// before the next chapter's.
pub fn reorder(text: &str, chapter: ChapterNumber, moved_later: bool) -> String {
    let pieces = read::pieces(text).items;
    let Some(own) = pieces.iter().find(|piece| piece.plan.chapters == chapter.into()) else { return text.to_owned() };
    let at = |piece: &PlanPiece<'_>| source::span(text, piece.whole).start;
    // A row cannot go to another table, whose columns may differ.
    let is_alike = |piece: &&PlanPiece<'_>| {
        let between = || source::lines(&text[at(piece).min(at(own))..at(piece).max(at(own))]);
        piece.form == own.form && (own.form != PlanForm::Row || between().all(|line| !line.text.trim().is_empty()))
    };
    let mut singles = pieces.iter().filter(|piece| piece.plan.chapters.first() == piece.plan.chapters.last());
    let plan = source::without_rule(own.whole);
    let gap = if own.is_section() { "\n\n" } else { "\n" };
    let mut splice = Splice::new(text);
    let neighbour = match moved_later {
        true => singles.rfind(|piece| piece.plan.chapters.first() < chapter).filter(|piece| at(piece) > at(own)),
        false => singles.find(|piece| piece.plan.chapters.first() > chapter).filter(|piece| at(piece) < at(own)),
    };
    match neighbour.filter(is_alike) {
        Some(piece) if moved_later => splice.after(source::without_rule(piece.whole), format!("{gap}{plan}")),
        Some(piece) => splice.before(piece.whole, format!("{plan}{gap}")),
        None => return text.to_owned(),
    };
    splice.replace(own.whole, "").finish()
}

/// Lowers the headings inside a plan to level 3 or below, under the chapter's own.
fn deepened(text: &str) -> String {
    let top = text.lines().filter_map(section::marked_heading).map(|(level, _)| level).min().unwrap_or(3);
    let lines = text.lines().map(|line| match section::marked_heading(line) {
        Some((level, title)) if top < 3 => format!("{} {title}", "#".repeat(usize::from((level + 3 - top).min(6)))),
        _ => line.to_owned(),
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn describe(plan: &Plan) -> String {
    [plan.title.as_str(), &plan.text, &plan.instruction].join("\n").trim().to_owned()
}

fn merge_plans(ours: &str, theirs: Vec<Plan>, said: &mut Said) -> Merged {
    let own: BTreeMap<ChapterRange, _> =
        read::parse(ours).items.into_iter().map(|plan| (plan.chapters, plan)).collect();
    let mut merged = Merged::default();
    let mut new = Vec::new();
    for mut plan in theirs {
        plan.text = deepened(&plan.text);
        let subject = format!("第{}章", chapter_ref::write(plan.chapters));
        if said.repeats(&subject, &describe(&plan)) {
            continue;
        }
        match own.get(&plan.chapters) {
            Some(own)
                if markup::folded(&describe(own)).contains(&markup::folded(&describe(&plan)))
                    && said.gave(&subject, &describe(own)) != Some(true) =>
            {
                continue;
            }
            Some(own) if own.is_placeholder() && own.instruction.is_empty() && !plan.is_placeholder() => {
                plan.title = if plan.title.is_empty() { own.title.clone() } else { plan.title };
            }
            Some(own) => {
                let (ours, theirs) = (describe(own), describe(&plan));
                if plan.instruction.is_empty() {
                    plan.instruction.clone_from(&own.instruction);
                }
                merged.clashes.push(Clash { subject, ours, theirs, replacement: Replacement::Plan(plan) });
                continue;
            }
            None if plan.is_empty() => plan.text = "待定".to_owned(),
            None => {}
        }
        merged.added += 1;
        new.push(plan);
    }
    Merged { text: save(ours, &new), ..merged }
}

/// Plans match by their chapters, and fill in a placeholder. The text around them goes at the end.
pub fn merge(ours: &str, theirs: &str, said: &mut Said) -> Merged {
    let imported = read::pieces(theirs);
    let mut remainder = Splice::new(theirs);
    let lines: BTreeSet<_> = imported.items.iter().map(|piece| piece.line.number).collect();
    let is_all_plans = |table: &&table::Table| table.rows.iter().all(|row| lines.contains(&row.line.number));
    remainder.remove(table::tables(theirs).iter().filter(is_all_plans).map(|table| table.whole(theirs)));
    remainder.remove(imported.items.iter().map(|piece| piece.whole));
    let merged = merge_plans(ours, read::join(imported.items.into_iter().map(|piece| piece.plan)), said);
    let text = merge_apart(&merged.text, &remainder.finish());
    Merged { text, problems: imported.problems, ..merged }
}

/// Like [`merge`], for a file that may be one chapter's plan with the chapter only in its name.
pub fn merge_file(ours: &str, file_stem: &str, theirs: &str, said: &mut Said) -> Merged {
    match chapter_ref::leading(file_stem).filter(|_| read::pieces(theirs).items.is_empty()) {
        Some((mention, rest)) => merge_plans(ours, vec![read::plan(CANONICAL, &mention, rest, theirs)], said),
        None => merge(ours, theirs, said),
    }
}
