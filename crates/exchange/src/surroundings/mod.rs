//! Tells a chapter's story from what surrounds it, by the look of each line and by what recurs in the other chapters.
//! All that is found moves under the chapter reader's end line, so that the rules here can change and no book does.

mod edges;
mod inline;
mod lines;
#[cfg(test)]
mod tests;

use fumai_text::chapter::{ChapterText, STORY_END, prose_span};
use fumai_text::{count, front_matter, sentence};
use rayon::prelude::*;

use self::lines::{Shape, Shaped};
use crate::prelude::*;

/// Chapters are sampled, since what recurs shows in this many.
const SAMPLED: usize = 300;
const EXAMPLES: usize = 20;
const EXAMPLE_CHARS: usize = 400;

/// One kind of thing that was found in the chapters.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Surrounding {
    pub id: String,
    pub label: Phrase,
    /// Whether it stays in the story.
    pub is_story: bool,
    pub chapters: u32,
    /// The longest first, as the likeliest to be story after all.
    pub examples: Vec<String>,
}

impl Surrounding {
    /// Counts `found`, which is from one chapter, in `all`.
    pub fn gather(all: &mut Vec<Self>, found: Self) {
        let Some(known) = all.iter_mut().find(|known| known.id == found.id) else { return all.push(found) };
        known.chapters += 1;
        known.examples.extend(found.examples);
        known.examples.sort_by(|a, b| b.len().cmp(&a.len()).then(a.cmp(b)));
        known.examples.dedup();
        known.examples.truncate(EXAMPLES);
    }
}

/// In how many chapters each line stands near the start, and near the end.
#[derive(Debug, Default)]
pub struct Habits {
    chapters: usize,
    heads: HashMap<String, usize>,
    tails: HashMap<String, usize>,
}

impl Habits {
    pub fn of(files: &[&str]) -> Self {
        let keys = |lines: Vec<Shaped>, edge: usize| -> HashSet<_> {
            let near =
                lines.into_iter().enumerate().filter(|(at, it)| it.shape != Shape::Prose || at.abs_diff(edge) < 3);
            near.map(|(_, it)| it.key).filter(|key| !key.is_empty()).collect()
        };
        let both = |file: &&str| {
            let prose = ChapterText::parse(file).prose();
            let tail = edges::tail(prose);
            let last = tail.len().saturating_sub(1);
            (keys(edges::head(prose), 0), keys(tail, last))
        };
        let found: Vec<_> = files.par_iter().step_by(files.len() / SAMPLED + 1).map(both).collect();
        let mut habits = Self { chapters: found.len(), ..Self::default() };
        for (heads, tails) in found {
            heads.into_iter().for_each(|key| *habits.heads.entry(key).or_default() += 1);
            tails.into_iter().for_each(|key| *habits.tails.entry(key).or_default() += 1);
        }
        habits
    }

    fn recurs(&self, among: &HashMap<String, usize>, line: &Shaped) -> bool {
        among.get(&line.key).is_some_and(|count| *count >= (self.chapters / 4).clamp(2, 5))
    }

    /// How many lines at an edge stand there in most chapters.
    fn refrain<'a>(&self, among: &HashMap<String, usize>, edge: impl Iterator<Item = &'a Shaped<'a>>) -> usize {
        edge.take_while(|it| {
            Heading::parse(it.line.text).is_none()
                && among.get(&it.key).is_some_and(|count| *count >= (self.chapters / 2).max(3))
        })
        .count()
    }

    /// A chapter's file with its story alone above the end line, and what was found. `overruled` has the ids that
    /// the author judges the other way.
    pub fn part(&self, file: &str, is_markdown: bool, overruled: &[String]) -> (String, Vec<Surrounding>) {
        if file.contains(STORY_END) {
            return (file.to_owned(), Vec::new());
        }
        let mut found = Vec::new();
        let mut takes = |id: &str, label: Phrase, text: &str, is_doubtful: bool| {
            let is_story = is_doubtful != overruled.iter().any(|own| own == id);
            let examples = vec![sentence::abridged(text.trim_matches(is_blank), EXAMPLE_CHARS)];
            let has_words = text.contains(char::is_alphanumeric);
            found.extend(has_words.then(|| Surrounding { id: id.to_owned(), label, is_story, chapters: 1, examples }));
            has_words && !is_story
        };
        let chapter = ChapterText::parse(file);
        let length = count::length(chapter.prose());
        let (mut body, mut comments) = inline::without_comments(chapter.body(), is_markdown);
        if !takes("comments", phrase!("批注", "Comments"), &comments, false) {
            (body, comments) = (chapter.body().to_owned(), String::new());
        }

        let properties = front_matter::parse(&body)
            .filter(|top| top.strays.is_empty() && top.entries.iter().any(|it| it.whole.contains(": ")));
        let from = properties.map_or(0, |top| body.len() - top.body.len());
        let from = from + prose_span(&body[from..]).start;
        let head = edges::head(&body[from..]);
        let header = edges::header(&head, length, chapter.title(), |it| self.recurs(&self.heads, it));
        let start_of = |at: usize| head.get(at).map_or(body.len(), |it| from + it.line.start);
        let known = prose_span(&body).start;
        let mut start = start_of(header).max(known);
        if !takes("header", phrase!("章首的信息", "Headers"), &body[known..start], false) {
            start = known;
        }
        let refrain = start_of(header + self.refrain(&self.heads, head[header..].iter())).max(start);
        if takes("opening", phrase!("各章相同的开头", "Recurring openings"), &body[start..refrain], true) {
            start = refrain;
        }

        let prose = prose_span(&body[start..]);
        let (start, known) = (start + prose.start, start + prose.end);
        let tail = edges::tail(&body[start..known]);
        let closing = edges::closing(&tail, length, |it| self.recurs(&self.tails, it)).unwrap_or(tail.len());
        let end_of = |at: usize| tail.get(at).map_or(known, |it| start + it.line.start);
        let mut end = end_of(closing);
        // Each habit is judged apart, so that the author can keep one in the story.
        let opener = tail[closing..].iter().find(|it| it.shape != Shape::Rule);
        let habit = opener.filter(|it| self.recurs(&self.tails, it)).map_or("", |it| &it.key);
        let id = format!("closing {habit}");
        if !takes(id.trim(), phrase!("章末的附记", "Closing notes"), &body[end..known], false) {
            end = known;
        }
        let refrain = end_of(closing - self.refrain(&self.tails, tail[..closing].iter().rev()));
        if end == end_of(closing)
            && takes("ending", phrase!("各章相同的结尾", "Recurring endings"), &body[refrain..end], true)
        {
            end = refrain;
        }

        let (mut story, mut marks) = inline::without_marks(&body[start..end], &body[end..], is_markdown);
        if !takes("marks", phrase!("链接和标记", "Links and marks"), &marks, false) {
            (story, marks) = (body[start..end].to_owned(), String::new());
        }
        if !story.contains(char::is_alphanumeric) {
            return (file.to_owned(), Vec::new());
        }
        if found.iter().all(|it| it.is_story) {
            return (file.to_owned(), found);
        }
        let parts =
            [STORY_END, &body[..start], &body[end..], &comments, &marks].map(|part| part.trim_matches(is_blank));
        let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        (chapter.with_body(&format!("{}\n\n{}\n", story.trim_end_matches(is_blank), parts.join("\n\n"))), found)
    }
}
