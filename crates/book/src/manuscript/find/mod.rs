//! The window's search over chapters, settings and summaries, and replacing what it found.

mod replace;
mod sources;
mod wanted;

use fumai_text::offset::Span;

pub use replace::*;
pub(crate) use sources::*;
pub(crate) use wanted::*;

use crate::manuscript::problems::{left_out_quickly, left_out_with_links};
use crate::prelude::*;
use crate::storage::Problem;
use crate::storage::store::ContentHash;

/// Once this many hits are listed, the remaining groups are only counted.
pub(crate) const LISTED: usize = 300;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct FindQuery {
    /// Taken literally.
    pub text: String,
    /// A character's name also finds their other names. Never when replacing.
    pub aliases: bool,
    /// The chapter whose hits come first.
    pub first: Option<ChapterKey>,
    /// Looks in that chapter alone.
    pub only_first: bool,
    /// Looks only where words can be replaced, and gives each group its version.
    pub replacing: bool,
    /// The groups whose hits are listed however many come before them.
    pub unfolded: Vec<String>,
    /// Stops at the group that brings the list to this many hits, for a search that runs at every key. The counts are
    /// still the whole book's.
    pub most_hits: Option<u32>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Findings {
    /// The other names of the character that the text names, whether or not they were looked for.
    pub other_names: Vec<String>,
    pub total: u32,
    /// How many chapters have a hit.
    pub chapters: u32,
    pub groups: Vec<HitGroup>,
    /// The files that were not looked through, each with the reason.
    pub left_out: Vec<Problem>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct HitGroup {
    /// A file's path, or for a summary its chapter's number.
    pub id: String,
    pub place: HitPlace,
    pub title: String,
    pub count: u32,
    /// All of them, or none.
    pub hits: Vec<Hit>,
    /// The hits that start unticked. Only a rename has any.
    pub doubts: Vec<DoubtfulHit>,
    pub version: Option<ContentHash>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct DoubtfulHit {
    /// Counted from 0.
    pub nth: u32,
    /// The longer word that it may be part of.
    pub word: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum HitPlace {
    Chapter { key: ChapterKey, published: bool },
    Summary { chapter: ChapterNumber },
    Card,
    Document,
    MainOutline,
    Plans,
    Threads,
    Storylines,
    Corrections,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Hit {
    pub before: String,
    pub text: String,
    pub after: String,
    /// In the text as the editor holds it.
    pub span: Span,
}

impl Book {
    /// The first chapter, the settings, the other chapters and the summaries, in that order.
    pub fn find(&self, query: &FindQuery) -> Result<Findings> {
        let book = self.snapshot()?;
        let other_names = wanted::other_names(&book.cast(), &query.text);
        let wanted = Wanted::new(&query.text, if query.aliases && !query.replacing { &other_names } else { &[] })?;
        let (sources, mut left_out) = rayon::join(
            || sources::gather(&book, query),
            || if query.replacing { left_out_with_links(&book) } else { left_out_quickly(&book) },
        );
        if let Some(only) = query.first.filter(|_| query.only_first) {
            left_out.retain(|problem| problem.chapter() == Some(only));
        }

        let (counted, unread) = read_each(&book, &sources, |source, text| {
            let count = wanted.count(source.searched(&text)) as u32;
            let version = (query.replacing && count > 0).then(|| ContentHash::of(text.as_bytes()));
            (count > 0).then_some((source, text, count, version))
        });
        left_out.extend(unread);

        let mut findings = Findings { left_out, ..Findings::default() };
        for (source, text, count, version) in counted.into_iter().flatten() {
            if query.most_hits.is_none_or(|most| findings.total < most) {
                let group = source.group(&book);
                let listed = (findings.total as usize) < LISTED || query.unfolded.contains(&group.id);
                let hits = if listed { wanted.hits(source.searched(&text)) } else { Vec::new() };
                findings.groups.push(HitGroup { count, hits, version, ..group });
            }
            findings.total += count;
            findings.chapters += u32::from(matches!(source, Searched::Chapter(_)));
        }
        Ok(Findings { other_names, ..findings })
    }

    /// Brings the book's text into memory, so that the first search need not wait for the disk.
    pub fn load_prose(&self) -> Result<()> {
        let book = self.snapshot()?;
        read_each(&book, &whole_files(&book), |_, _| ());
        Ok(())
    }
}

faults! {
    pub(crate) enum FindError {
        NotOneLine => "search_invalid",
            phrase!("请输入要找的字词，不能跨行", "Give some text to find, on one line");
        ReplacementNotOneLine => "replacement_invalid",
            phrase!("换上的字词不能跨行", "The replacement must be on one line");
        NotReplaceable(path: String) => "not_replaceable",
            phrase!("{path} 里的字词不能替换", "Words in {path} cannot be replaced");
        ChangedSincePreview(path: String) => "changed_since_preview",
            phrase!(
                "{path} 在预览之后改过，一处也没有替换",
                "{path} has changed since the preview, so nothing was replaced"
            ),
            phrase!("请重新看一遍预览再替换。", "Look over the preview again, then replace.");
    }
}
