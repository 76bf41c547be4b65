//! Every line that might be a heading.

use super::Volume;
use crate::prelude::*;

#[derive(Debug, Clone)]
pub(super) struct MaybeHeading<'a> {
    pub line: Line<'a>,
    pub heading: Heading<'a>,
    /// No text comes between it and the next candidate.
    pub bodiless: bool,
}

impl MaybeHeading<'_> {
    /// A chapter's number as written.
    pub fn number(&self) -> Option<u32> {
        if let HeadingKind::Chapter(number) = self.heading.kind { Some(number) } else { None }
    }

    /// Whether it is clearly a heading, whatever the numbers around it.
    pub fn is_clean(&self) -> bool {
        self.heading.set_off && self.heading.stands_alone()
    }

    /// The volume that this line opens, or that it names before its chapter.
    pub fn volume(&self) -> Option<Volume> {
        let heading = if self.number().is_some() { Heading::parse(self.heading.prefix)? } else { self.heading.clone() };
        volume_of(&heading)
    }
}

/// Without the （2/3） of a chapter that was saved from a site page by page.
pub(super) fn unpaged(title: &str) -> &str {
    let is_page =
        |mark: &str| mark.contains(['/', '页']) && mark.chars().all(|c| c.is_numeric() || "/第共页 ".contains(c));
    let marked = title.trim_end().strip_suffix([')', '）']).and_then(|rest| rest.rsplit_once(['(', '（']));
    marked.filter(|(_, mark)| is_page(mark)).map_or(title, |(words, _)| words.trim_end())
}

pub(super) fn volume_of(heading: &Heading) -> Option<Volume> {
    let HeadingKind::Volume(number) = heading.kind else { return None };
    Some(Volume { number, name: heading.title.to_owned() })
}

pub(super) fn find(text: &str) -> Vec<MaybeHeading<'_>> {
    let mut found = Vec::<MaybeHeading>::new();
    let mut prefixes = HashMap::<&str, usize>::new();
    let mut repeated_prefix = None;
    for line in lines(text) {
        // A prefix that every chapter has may stand before 附录 too.
        let unprefixed = || {
            let text = line.trimmed().strip_prefix(repeated_prefix?)?;
            Heading::parse(text).filter(|heading| heading.form == Form::Named).map(|h| (Line { text, ..line }, h))
        };
        match Heading::opening(line.text).filter(is_plausible).map(|heading| (line, heading)).or_else(unprefixed) {
            Some((line, heading)) => {
                let seen = prefixes.entry(heading.prefix).and_modify(|count| *count += 1).or_insert(1);
                if *seen > 1 && !heading.prefix.is_empty() {
                    repeated_prefix = Some(heading.prefix);
                }
                // A bare number right under another kind of heading is that chapter's first section.
                if let Some(last) = found.last_mut().filter(|last| last.heading.form != heading.form) {
                    last.bodiless &= !heading.form.is_wordless();
                }
                // 第1-3章 above 第1章 only gathers chapters.
                found.pop_if(|last| {
                    last.heading.joins > 0
                        && (last.heading.kind, last.heading.form) == (heading.kind, heading.form)
                        && heading.joins == 0
                });
                found.push(MaybeHeading { line, heading, bodiless: true });
            }
            None => {
                if let Some(last) = found.last_mut().filter(|last| last.bodiless) {
                    last.bodiless = !line.text.contains(char::is_alphanumeric);
                }
            }
        }
    }
    for candidate in &mut found {
        candidate.bodiless &= !candidate.heading.title.contains('。');
    }
    found
}

fn is_plausible(heading: &Heading) -> bool {
    let HeadingKind::Chapter(number) = heading.kind else { return heading.stands_alone() };
    // 第四回中既将… speaks of a chapter and opens none.
    let mentions =
        !heading.set_off && heading.title.starts_with(['中', '里', '裡', '的', '是', '说', '說', '时', '写', '讲']);
    let may_run_on = matches!(heading.form, Form::Unit(_) | Form::English) && !mentions;
    number <= ChapterNumber::MAX.0 && (may_run_on || heading.stands_alone())
}
