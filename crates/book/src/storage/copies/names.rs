//! The names that sync tools give to the losing side of a conflict.

use crate::storage::layout;
use crate::storage::store::BookPath;

/// What follows the file's own name: Syncthing, 坚果云 (two), 百度网盘, OneDrive (two).
const MARKS: [&str; 6] = [".sync-conflict-", "-NSConflict", "-冲突-", "_冲突文件", "-DESKTOP-", "-LAPTOP-"];
/// In the last brackets: Dropbox, Nextcloud, Seafile and 百度网盘.
const BRACKETED: [&str; 6] = ["conflicted copy", "Case Conflict", "SFConflict", "冲突副本", "衝突的複本", "冲突文件"];

/// The file of which `path` says that it is a copy.
pub(crate) fn marked_original(path: &BookPath) -> Option<BookPath> {
    let stem = layout::stem(path);
    // Every file is asked this, and few have any of these signs.
    stem.contains(['-', '_', '(', '（']).then_some(())?;
    // A title may speak of 冲突 too, but has no date after it.
    let find = |text: &str, mark: &str| {
        text.find(mark).filter(|&at| mark.is_ascii() || text[at..].matches(|c: char| c.is_ascii_digit()).count() >= 4)
    };
    let marked = MARKS.iter().filter_map(|mark| find(stem, mark)).min().map(|at| &stem[..at]);
    let bracketed = brackets(stem).filter(|(_, inside)| BRACKETED.iter().any(|mark| find(inside, mark).is_some()));
    with_stem(path, marked.or(bracketed.map(|(own, _)| own))?)
}

/// Files of which `path` is a copy if they exist: iCloud and 百度网盘 only add a number, and OneDrive a computer's name.
pub(crate) fn possible_originals(path: &BookPath) -> impl Iterator<Item = BookPath> {
    let stem = layout::stem(path);
    let hyphenated = stem.match_indices('-').map(|(at, _)| stem.split_at(at));
    let computer = hyphenated.filter(|(_, name)| name.contains(|c: char| c.is_ascii_uppercase()));
    unnumbered(stem).into_iter().chain(computer.map(|(own, _)| own)).filter_map(|own| with_stem(path, own))
}

/// A stem that nothing here takes for a copy's, for a file that the app names itself.
pub(crate) fn unlike_a_copy(stem: String) -> String {
    let is_suspect = BookPath::new(&format!("{stem}.md")).is_ok_and(|path| possible_originals(&path).next().is_some());
    if is_suspect { stem.replace([' ', '-', '('], "_").replace('（', "_") } else { stem }
}

pub(crate) fn unnumbered(stem: &str) -> Option<&str> {
    let is_count = |(_, n): &(&str, &str)| n.parse::<u16>().is_ok();
    brackets(stem).filter(is_count).or(stem.rsplit_once(' ').filter(is_count)).map(|(own, _)| own)
}

pub(crate) fn with_stem(path: &BookPath, stem: &str) -> Option<BookPath> {
    let folder = path.as_str().strip_suffix(path.file_name())?;
    let ending = &path.file_name()[layout::stem(path).len()..];
    BookPath::new(&format!("{folder}{stem}{ending}")).ok()
}

/// What stands before the closing brackets, and in them.
fn brackets(stem: &str) -> Option<(&str, &str)> {
    let (before, inside) = stem.strip_suffix([')', '）'])?.rsplit_once(['(', '（'])?;
    Some((before.trim_end(), inside))
}
