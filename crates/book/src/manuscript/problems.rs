//! What is wrong in a book: files that do not parse, and files that disagree with each other.

use fumai_text::heading::Heading;

use super::strays::{Stray, safe_relinks, stray_records};
use crate::prelude::*;
use crate::storage::copies::synced_from;
use crate::storage::{Mend, Problem};

impl Book {
    /// The files that may hold story and that no count, search or export takes in, each with the reason.
    pub fn left_out(&self) -> Result<Vec<Problem>> {
        Ok(left_out_with_links(&self.snapshot()?))
    }
}

/// As [`Book::left_out`], but quick enough to ask at every key: it does not walk the folders for links.
pub(crate) fn left_out_quickly(book: &Snapshot) -> Vec<Problem> {
    all_problems(book).into_iter().filter(may_hold_story).collect()
}

pub(crate) fn left_out_with_links(book: &Snapshot) -> Vec<Problem> {
    let mut left_out = left_out_quickly(book);
    left_out.extend(book.store().links().iter().map(link).filter(may_hold_story));
    left_out
}

/// Files such as `0005 夜航.docx`, named for a chapter that the book lacks. One beside its chapter is a spare copy.
fn chapters_in_other_formats(book: &Snapshot) -> Vec<Problem> {
    let is_lacking = |path: &&BookPath| {
        let numbered = layout::split_chapter_name(path).map(|(key, _)| key);
        let key = numbered.or_else(|| Some(Heading::opening(layout::stem(path))?.number()?.into()));
        key.is_some_and(|key| book.chapter(key).is_none_or(|own| own.length == 0))
    };
    let is_unread = |path: &&BookPath| layout::inside(path, layout::MANUSCRIPT).is_some() && !layout::is_text(path);
    let mut paths: Vec<_> = book.index().paths().filter(is_unread).filter(is_lacking).collect();
    paths.sort_unstable();
    paths.into_iter().map(other_format).collect()
}

pub(crate) fn all_problems(book: &Snapshot) -> Vec<Problem> {
    let mut of_files = book.index().all::<Problem>().to_vec();
    of_files.sort_by(|a, b| a.path.cmp(&b.path));
    let config = book.config.fault.clone().map(|fault| Problem::new(&layout::CONFIG, fault));
    let mut problems: Vec<_> = config.into_iter().chain(of_files).collect();
    problems.extend(book.twins(ChapterRange::ALL).filter_map(|twin| second_file(book, twin)));
    problems.extend(chapters_in_other_formats(book));
    let relinks = safe_relinks(book);
    problems.extend(stray_records(book).iter().filter_map(|stray| {
        Some(Problem { mend: relinks.contains_key(&stray.chapter).then_some(Mend::Relink), ..stray_record(stray)? })
    }));
    let copies: Vec<_> = conflict_copies(book).into_iter().map(conflict_copy).collect();
    let copied: HashSet<_> = copies.iter().map(|copy| &copy.path).collect();
    problems.retain(|problem| !copied.contains(&problem.path));
    [copies, problems].concat()
}

/// The other side of each conflict, whether a sync tool or Fumai made it, with the file that its name points to.
pub(crate) fn conflict_copies(book: &Snapshot) -> Vec<(BookPath, Option<BookPath>)> {
    // A chapter or a record that is in order is no copy, and those are most of a book.
    let is_elsewhere =
        |path: &&BookPath| [layout::MANUSCRIPT, layout::RECORDS].iter().all(|top| layout::inside(path, top).is_none());
    let faulty = book.index().stored::<Problem>(..).map(|row| &row.file);
    let mut suspects: BTreeSet<_> = book.index().paths().filter(is_elsewhere).chain(faulty).cloned().collect();
    let doubled = book.twins(ChapterRange::ALL).flat_map(|twin| book.chapter_files(twin.key.number.into()));
    suspects.extend(doubled.map(|entry| entry.path));
    let suspects = suspects.into_iter().chain(book.store().beside_config());
    let synced = suspects.filter_map(|path| synced_from(book, &path).map(|own| (path, Some(own))));
    synced.chain(book.store().kept_aside().into_iter().map(|path| (path, None))).collect()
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

fn conflict_copy((path, original): (BookPath, Option<BookPath>)) -> Problem {
    let message = match original {
        Some(own) => phrase!(
            "{path} 像是同步工具给 {own} 留下的冲突副本，没有算进书里",
            "{path} looks like a sync tool's conflict copy of {own}, and is left out"
        ),
        None => phrase!(
            "{path} 是没能存回原处的另一份文字，还没有算进书里",
            "{path} holds a version that could not be saved in its place, and is left out"
        ),
    };
    let advice = phrase!("对照两份，留下要的那份。", "Compare the two, and keep the one you want.");
    Problem::new(&path, Fault::new("conflict_copy", message).advise(advice))
}

fn second_file(book: &Snapshot, ChapterEntry { key, path, .. }: &ChapterEntry) -> Option<Problem> {
    let chapter = key.number;
    let used = book.chapter(*key)?.path;
    let message = phrase!(
        "第{chapter}章有两个文件：用的是 {used}，没有用 {path}",
        "Chapter {chapter} has two files: {used} is used, and {path} is not"
    );
    let advice =
        phrase!("留下要的那个，另一个改章号或移走。", "Keep the one you want; renumber the other or move it away.");
    Some(Problem::new(path, Fault::new("chapter_has_two_files", message).advise(advice)))
}

fn stray_record(&Stray { chapter, matching, has_file }: &Stray) -> Option<Problem> {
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
        None if !has_file => (
            phrase!("第{chapter}章有定稿记录，却没有正文", "Chapter {chapter} has a record but no text"),
            phrase!("把正文放回来，或删掉 {path}。", "Put the chapter back, or delete {path}."),
        ),
        None => return None,
    };
    Some(Problem::new(&path, Fault::new("record_astray", message).advise(advice)))
}
