//! The files that an author brings. They are only ever read.

mod leftover;

use std::fs;
use std::io;

use fumai_text::file_name;
use rayon::prelude::*;

use crate::formats::{self, Extracted, FormatError};
use crate::prelude::*;
use crate::sort::Sorted;
use leftover::{is_backup_folder, is_clutter, is_leftover, original_of};

pub(crate) const PASTED: &str = "粘贴的文字.md";
const MAX_FILES: usize = 50_000;

#[derive(Debug, Clone, Default)]
pub struct Source {
    /// The file's name, after the names of the folders from the imported one down. A workbook of several sheets
    /// counts as their folder.
    pub name: PathBuf,
    pub text: String,
    /// Empty for a format that leaves no choice.
    pub encoding: &'static str,
    /// What reading it mended or left out.
    pub notices: Vec<Phrase>,
    pub sorted: Sorted,
}

impl Source {
    pub fn is_pasted(&self) -> bool {
        self.name == Path::new(PASTED)
    }

    pub fn stem(&self) -> &str {
        stem(&self.name)
    }

    /// Says in which file something was noticed.
    pub fn about(&self, what: &Phrase) -> Phrase {
        about(&self.name, what)
    }
}

pub(crate) fn stem(path: &Path) -> &str {
    path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}

pub(crate) fn about(name: &Path, what: &Phrase) -> Phrase {
    phrase!("{name}：{what}", "{name}: {what}", name = name.display(); what)
}

faults! {
    enum SourceError {
        Missing => "source_missing",
            phrase!("找不到这个文件", "there is no such file"),
            phrase!("请核对路径。", "Check the path.");
        Unreadable(cause: io::Error) => "source_unreadable",
            phrase!("读不了（{cause}）", "it cannot be read ({cause})"),
            phrase!(
                "关掉正在使用它的程序，或检查权限。",
                "Close the program that is using it, or check its permissions."
            );
        Empty => "source_empty",
            phrase!("文件是空的，没有文字", "the file is empty"),
            phrase!("看看它是否已经保存或下载完。", "See whether it was saved or downloaded in full.");
        EmptyFolder => "source_empty",
            phrase!("文件夹里没有可导入的文件", "the folder holds no file to import"),
            phrase!("请选择放着稿件的文件夹。", "Choose the folder that holds the manuscript.");
        TooMany => "source_too_many",
            phrase!("文件夹里的文件超过 {MAX_FILES} 个", "the folder holds more than {MAX_FILES} files"),
            phrase!("只选择这本书所在的文件夹。", "Choose only the folder of this book.");
        Leftover => "source_leftover",
            phrase!("是编辑软件留下的锁文件或备份", "it is an editor's lock file or backup"),
            phrase!("导入它旁边的原文件即可。", "Import the original beside it.");
        Backups => "source_leftover",
            phrase!("是放备份或旧稿的文件夹", "it is a folder of backups or old drafts"),
            phrase!("如果要用里面的稿子，单独导入它。", "If you want what it holds, import it by itself.");
        Hidden => "source_hidden",
            phrase!("是隐藏文件", "it is a hidden file"),
            phrase!("如果确是稿件，去掉名字开头的点。", "If it is part of the book, take the dot off its name.");
        NotAFile => "source_not_a_file",
            phrase!("是链接或设备，不是普通文件", "it is a link or a device, not an ordinary file"),
            phrase!("请直接选择原文件。", "Choose the file itself.");
    }
}

impl From<io::Error> for SourceError {
    fn from(cause: io::Error) -> Self {
        if cause.kind() == io::ErrorKind::NotFound { Self::Missing } else { Self::Unreadable(cause) }
    }
}

/// A file to read, or why it is not read.
type FoundFile = (PathBuf, Result<PathBuf, SourceError>);

/// Reads files and whole folders. A file that cannot be read has a fault that names it, and stops no other.
pub fn read_all(paths: &[PathBuf]) -> Vec<Result<Source>> {
    scan(paths, &|_| None).into_iter().map(|(_, source)| source).collect()
}

/// As [`read_all`], with each name. `encoding` gives, by name, an encoding that the author has chosen.
pub fn scan(paths: &[PathBuf], encoding: &(dyn Fn(&Path) -> Option<String> + Sync)) -> Vec<(PathBuf, Result<Source>)> {
    let sources = |(name, path): FoundFile| {
        let source = |Extracted { sheet, text, encoding, notices }| {
            let name = sheet.map_or_else(|| name.clone(), |sheet| name.join(file_name::safe(&sheet) + ".md"));
            (name.clone(), Ok(Source { name, text, encoding, notices, sorted: Sorted::default() }))
        };
        match path.map_err(Fault::from).and_then(|path| read(&path, encoding(&name).as_deref())) {
            Ok(parts) => parts.into_iter().map(source).collect(),
            Err(fault) => vec![(name.clone(), Err(Fault { message: about(&name, &fault.message), ..fault }))],
        }
    };
    paths.iter().flat_map(|path| find(path)).collect::<Vec<_>>().into_par_iter().flat_map_iter(sources).collect()
}

fn find(path: &Path) -> Vec<FoundFile> {
    let absolute = match fs::canonicalize(path) {
        Ok(absolute) => absolute,
        Err(cause) => return vec![(path.to_owned(), Err(cause.into()))],
    };
    let name = PathBuf::from(&*path.file_name().or(absolute.file_name()).unwrap_or_default().to_string_lossy());
    if !absolute.is_dir() {
        return vec![file(name, absolute.is_file().then_some(absolute))];
    }
    let mut found = Vec::new();
    match walk(&absolute, &name, &mut found) {
        Err(error) => vec![(name, Err(error))],
        Ok(()) if found.is_empty() => vec![(name, Err(SourceError::EmptyFolder))],
        Ok(()) => found,
    }
}

/// Follows no link, and passes over hidden files and folders, where other programs keep their keys and caches.
fn walk(folder: &Path, name: &Path, found: &mut Vec<FoundFile>) -> Result<(), SourceError> {
    let mut entries: Vec<_> = fs::read_dir(folder).and_then(Iterator::collect)?;
    entries.sort_by_cached_key(fs::DirEntry::file_name);
    for entry in entries {
        let own = entry.file_name().to_string_lossy().into_owned();
        if (own.starts_with('.') && !is_leftover(&own)) || is_clutter(&own) {
            continue;
        }
        let name = name.join(&own);
        match entry.file_type() {
            Ok(kind) if kind.is_dir() && is_backup_folder(&own) => found.push((name, Err(SourceError::Backups))),
            _ if original_of(&own).is_some_and(|original| folder.join(original).exists()) => {
                found.push((name, Err(SourceError::Leftover)));
            }
            Ok(kind) if kind.is_dir() => match walk(&entry.path(), &name, found) {
                Err(SourceError::TooMany) => return Err(SourceError::TooMany),
                Err(error) => found.push((name, Err(error))),
                Ok(()) => {}
            },
            kind => found.push(file(name, kind.is_ok_and(|kind| kind.is_file()).then(|| entry.path()))),
        }
        if found.len() > MAX_FILES {
            return Err(SourceError::TooMany);
        }
    }
    Ok(())
}

fn file(name: PathBuf, path: Option<PathBuf>) -> FoundFile {
    let own = name.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let path = match path {
        _ if is_leftover(&own) => Err(SourceError::Leftover),
        _ if own.starts_with('.') => Err(SourceError::Hidden),
        path => path.ok_or(SourceError::NotAFile),
    };
    (name, path)
}

fn read(path: &Path, encoding: Option<&str>) -> Result<Vec<Extracted>> {
    if fs::metadata(path).map_err(SourceError::from)?.len() > formats::MAX_BYTES {
        return Err(FormatError::TooLarge.into());
    }
    let bytes = fs::read(path).map_err(SourceError::from)?;
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut parts = formats::read(&bytes, &extension, encoding)?;
    parts.retain(|part| !part.text.chars().all(is_blank));
    if parts.is_empty() { Err(SourceError::Empty.into()) } else { Ok(parts) }
}
