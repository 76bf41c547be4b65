//! What is wrong in a book: files that do not parse, and files that disagree with each other.

use std::collections::HashSet;

use fumai_text::heading::Heading;
use fumai_text::{ChapterKey, ChapterNumber, Fault, Result, phrase};
use serde_json::json;

use crate::desk::Desk;
use crate::doctor::copies;
use crate::index::cached;
use crate::store::BookPath;
use crate::{Book, Mend, Problem, layout};

const TWINS: &str = "
    SELECT json_array(number, json_group_array(file ORDER BY length(file), file)) AS doc FROM chapters
    WHERE (number, extra) IN (SELECT number, extra FROM chapters GROUP BY number, extra HAVING count(*) > 1)
    GROUP BY number, extra";

/// Files among the chapters that the index has read nothing from.
const UNREAD: &str = "
    SELECT json_quote(path) AS doc FROM files
    WHERE path GLOB '正文/*' AND path NOT IN (SELECT file FROM chapters UNION ALL SELECT file FROM problems)";

/// Records that have no chapter, or are stale, beside an unrecorded chapter whose prose they match.
const STRAYS: &str = "
    SELECT json_array(chapter, (
        SELECT min(number) FROM chapters
        WHERE extra = 0 AND length > 0 AND chapters.prose_hash = own.prose_hash
          AND NOT EXISTS (SELECT 1 FROM readings WHERE chapter = number AND NOT pending AND prose_hash = own.prose_hash)
    ), EXISTS (SELECT 1 FROM chapters WHERE number = chapter AND extra = 0)) AS doc
    FROM readings AS own
    WHERE NOT pending AND NOT EXISTS (SELECT 1 FROM chapters WHERE number = chapter AND extra = 0 AND prose_hash = own.prose_hash)";

/// A record, the chapter whose prose it matches, and whether its own chapter has a file.
pub(crate) type Stray = (ChapterNumber, Option<ChapterNumber>, u8);

impl Book {
    /// The files that may hold story and that no count, search or export takes in, each with the reason.
    pub async fn left_out(&self) -> Result<Vec<Problem>> {
        self.look().await?.left_out_with_links().await
    }
}

impl Desk {
    /// As [`Book::left_out`], but quick enough to ask at every key: it does not walk the folders for links.
    pub(crate) async fn left_out(&mut self) -> Result<Vec<Problem>> {
        Ok(self.problems().await?.into_iter().filter(may_hold_story).collect())
    }

    pub(crate) async fn left_out_with_links(&mut self) -> Result<Vec<Problem>> {
        let mut left_out = self.left_out().await?;
        left_out.extend(self.store().links().iter().map(link).filter(may_hold_story));
        Ok(left_out)
    }

    /// Files such as `0005 夜航.docx`, named for a chapter that the book lacks. One beside its chapter is a spare copy.
    async fn chapters_in_other_formats(&mut self) -> Result<Vec<Problem>> {
        let unread = cached!(self, self.index().await?.select::<BookPath>(UNREAD, json!([])).await?);
        let mut problems = Vec::new();
        for path in unread.iter() {
            let numbered = layout::split_chapter_name(path).map(|(key, _)| key);
            let key = numbered.or_else(|| Some(Heading::opening(layout::stem(path))?.number()?.into()));
            if let Some(key) = key
                && self.chapter(key).await?.is_none_or(|own| own.length == 0)
            {
                problems.push(other_format(path));
            }
        }
        Ok(problems)
    }

    pub(crate) async fn problems(&mut self) -> Result<Vec<Problem>> {
        let config = self.config.fault.clone().map(|fault| Problem::new(&layout::CONFIG, fault));
        let index = self.index().await?;
        let mut problems: Vec<_> =
            config.into_iter().chain(index.rows("ORDER BY file, rowid", json!([])).await?).collect();
        problems.extend(index.select(TWINS, json!([])).await?.into_iter().flat_map(twins));
        problems.extend(self.chapters_in_other_formats().await?);
        let strays = self.strays().await?;
        let relinks = self.safe_relinks(&strays);
        problems.extend(strays.into_iter().filter_map(|stray| {
            Some(Problem { mend: relinks.contains_key(&stray.0).then_some(Mend::Relink), ..stray_record(stray)? })
        }));
        let copies: Vec<_> = self.conflict_copies().await?.into_iter().map(copies::reported).collect();
        let copied: HashSet<_> = copies.iter().map(|copy| &copy.path).collect();
        problems.retain(|problem| !copied.contains(&problem.path));
        Ok([copies, problems].concat())
    }

    pub(crate) async fn strays(&mut self) -> Result<Vec<Stray>> {
        Ok(cached!(self, self.index().await?.select::<Stray>(STRAYS, json!([])).await?).to_vec())
    }
}

impl Problem {
    /// The chapter that its file is named for.
    pub(crate) fn chapter(&self) -> Option<ChapterKey> {
        Some(layout::split_chapter_name(&BookPath::new(&self.path).ok()?)?.0)
    }
}

/// It lies among the chapters, or is a chapter's text that was kept aside in a conflict.
fn may_hold_story(problem: &Problem) -> bool {
    let top = problem.path.split('/').next().unwrap_or_default();
    let is_kept_aside = !layout::TOP_LEVEL.contains(&top) && !problem.path.ends_with(".json");
    top == layout::MANUSCRIPT || (is_kept_aside && problem.chapter().is_some())
}

fn other_format(path: &BookPath) -> Problem {
    let message = phrase!("{path} 不是 TXT 或 Markdown，没有算进书里", "{path} is left out: it is not TXT or Markdown");
    let advice =
        phrase!("如果它是一章，请导入它；否则把它移走。", "Import it if it is a chapter, or else move it away.");
    Problem::new(path, Fault::new("chapter_not_text", message).advise(advice))
}

pub(crate) fn link(path: &BookPath) -> Problem {
    let message = phrase!("{path} 是一个链接，没有算进书里", "{path} is a link, and is left out");
    let advice = phrase!("把它换成真正的文件或文件夹。", "Replace it with a real file or folder.");
    Problem::new(path, Fault::new("path_is_link", message).advise(advice))
}

fn twins((chapter, mut files): (ChapterNumber, Vec<String>)) -> impl Iterator<Item = Problem> {
    let used = files.remove(0);
    files.into_iter().map(move |path| {
        let message = phrase!(
            "第{chapter}章有两个文件：用的是 {used}，没有用 {path}",
            "Chapter {chapter} has two files: {used} is used, and {path} is not"
        );
        let advice =
            phrase!("留下要的那个，另一个改章号或移走。", "Keep the one you want; renumber the other or move it away.");
        Problem::new(&path, Fault::new("chapter_has_two_files", message).advise(advice))
    })
}

fn stray_record((chapter, matching, has_file): Stray) -> Option<Problem> {
    let path = layout::record(chapter).to_string();
    let (message, advice) = match matching {
        Some(other) => {
            let relinked = layout::record(other);
            (
                phrase!(
                    "第{chapter}章的定稿记录对得上的是第{other}章的正文",
                    "The record of chapter {chapter} matches the prose of chapter {other}"
                ),
                phrase!(
                    "如果是章号变了，把 {path} 改名为 {relinked}。",
                    "If the chapter was renumbered, rename {path} to {relinked}."
                ),
            )
        }
        None if has_file == 0 => (
            phrase!("第{chapter}章有定稿记录，却没有正文", "Chapter {chapter} has a record but no text"),
            phrase!("把正文放回来，或删掉 {path}。", "Put the chapter back, or delete {path}."),
        ),
        None => return None,
    };
    Some(Problem::new(&path, Fault::new("record_astray", message).advise(advice)))
}
