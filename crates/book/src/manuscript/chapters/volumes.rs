//! Starting, renaming and merging volumes. A volume is a folder, so each of these only moves files.

use fumai_text::heading::{self, Heading, HeadingKind};
use fumai_text::{file_name, numeral};

use super::file::start_chapter;
use crate::prelude::*;
use crate::storage::layout::{FileKind, MANUSCRIPT};

/// Chapters in a row that share a folder.
struct Volume {
    folder: Option<String>,
    chapters: Vec<ChapterEntry>,
}

fn number_of(line: &str) -> Option<u32> {
    let HeadingKind::Volume(number) = Heading::opening(line)?.kind else { return None };
    Some(number)
}

/// In the author's own numerals.
fn renumbered(line: &str, number: u32) -> String {
    let mut line = line.to_owned();
    if let Some(at) = Heading::opening(&line).map(|heading| heading.numeral) {
        let written = numeral::write_like(number, &line[at.clone()]);
        line.replace_range(at, &written);
    }
    line
}

/// A name typed with a number, such as 第三卷 风起, gives only its words.
fn words_of(name: &str) -> &str {
    Heading::parse(name).filter(|_| number_of(name).is_some()).map_or(name.trim(), |heading| heading.title)
}

/// The words that the author can change: all but the number.
fn volume_name(folder: &str) -> &str {
    Heading::opening(folder).filter(|_| number_of(folder).is_some()).map_or(folder, |heading| heading.title)
}

fn renamed(folder: &str, name: &str) -> String {
    let name = words_of(name);
    file_name::safe(&number_of(folder).map_or_else(|| name.to_owned(), |_| heading::retitle(folder, name)))
}

impl Book {
    /// `chapter` and the rest of its volume become a new one, and later volumes count on from it. Earlier chapters that
    /// had no volume become the first.
    pub fn start_volume(&self, chapter: ChapterNumber, name: &str) -> Result<()> {
        let mut tx = self.transaction()?;
        let key = ChapterKey::from(chapter);
        if !tx.plans(chapter.into()).is_empty() {
            start_chapter(&mut tx, chapter)?;
        }
        let volumes = volumes(&tx);
        let holds = |volume: &Volume| volume.chapters.iter().any(|entry| entry.key == key);
        let at = volumes.iter().position(holds).ok_or_else(|| super::missing(key))?;
        let (before, rest) =
            volumes[at].chapters.split_at(volumes[at].chapters.partition_point(|entry| entry.key < key));
        let before: Vec<_> = before.iter().filter(|entry| entry.key.number.0 > 0).collect();
        if before.is_empty() && volumes[at].folder.is_some() {
            return Err(VolumeError::AlreadyStarts(chapter).into());
        }
        let earlier: Vec<_> = volumes[..=at].iter().filter_map(|volume| volume.folder.as_deref()).collect();
        let needs_first = earlier.is_empty() && !before.is_empty();
        let model = earlier.iter().rev().find_map(|folder| Some((*folder, number_of(folder)?)));
        let (model, previous) = model.unwrap_or(("第01卷", earlier.len() as u32 + u32::from(needs_first)));
        let number = previous.saturating_add(1);
        renumber_volumes(&mut tx, &volumes[at + 1..], number.saturating_add(1))?;
        let folder = renamed(&renumbered(model, number), name);
        for entry in rest {
            move_to_volume(&mut tx, &entry.path, &folder)?;
        }
        for entry in before.into_iter().filter(|_| needs_first) {
            move_to_volume(&mut tx, &entry.path, model)?;
        }
        let label = phrase!("从第{chapter}章另起一卷", "Start a volume at chapter {chapter}");
        tx.commit(CauseKind::Edit, label)
    }

    /// The volume keeps its number.
    pub fn rename_volume(&self, folder: &str, name: &str) -> Result<()> {
        let mut tx = self.transaction()?;
        let volumes = volumes(&tx);
        let new = renamed(folder, name);
        position_of(&volumes, folder)?;
        if new.is_empty() {
            return Err(VolumeError::Nameless.into());
        }
        let mut others = volumes.iter().filter_map(|volume| volume.folder.as_deref()).filter(|other| *other != folder);
        if others.any(|other| other.to_lowercase() == new.to_lowercase()) {
            return Err(VolumeError::Taken(new).into());
        }
        let files = tx.files_in(MANUSCRIPT);
        rename_folder(&mut tx, &files, folder, &new)?;
        tx.commit(CauseKind::Edit, phrase!("改卷名为“{new}”", "Rename a volume as “{new}”"))
    }

    /// Into the volume before it; later volumes count on from that one.
    pub fn merge_volume(&self, folder: &str) -> Result<()> {
        let mut tx = self.transaction()?;
        let volumes = volumes(&tx);
        let at = position_of(&volumes, folder)?;
        let previous =
            volumes[..at].iter().rev().find_map(|volume| volume.folder.as_deref()).ok_or(VolumeError::First)?;
        for path in tx.files_in(&format!("{MANUSCRIPT}/{folder}")) {
            move_to_volume(&mut tx, &path, previous)?;
        }
        if let Some(number) = number_of(folder) {
            let later: Vec<_> =
                volumes.into_iter().skip(at).filter(|volume| volume.folder.as_deref() != Some(folder)).collect();
            renumber_volumes(&mut tx, &later, number)?;
        }
        let label = phrase!("把“{folder}”并入上一卷", "Merge “{folder}” into the volume before");
        tx.commit(CauseKind::Edit, label)
    }
}

fn position_of(volumes: &[Volume], folder: &str) -> Result<usize> {
    let found = volumes.iter().position(|volume| volume.folder.as_deref() == Some(folder));
    found.ok_or_else(|| VolumeError::Missing(folder.to_owned()).into())
}

fn volumes(book: &Snapshot) -> Vec<Volume> {
    let chapters = book.chapter_files(ChapterRange::ALL);
    let folder = |entry: &ChapterEntry| layout::volume_of(&entry.path).map(str::to_owned);
    let volumes = chapters.chunk_by(|a, b| layout::volume_of(&a.path) == layout::volume_of(&b.path));
    volumes.map(|volume| Volume { folder: folder(&volume[0]), chapters: volume.to_vec() }).collect()
}

/// If the next numbered volume is off `next` by one, it and all after it move by that one.
fn renumber_volumes(tx: &mut Transaction, later: &[Volume], next: u32) -> Result<()> {
    let numbered = later.iter().filter_map(|volume| volume.folder.as_deref());
    let mut numbered: Vec<_> = numbered.filter_map(|folder| Some((number_of(folder)?, folder))).collect();
    let step = match numbered.first() {
        Some(&(first, _)) if first.checked_add(1) == Some(next) => 1,
        Some(&(first, _)) if first.checked_sub(1) == Some(next) => -1,
        _ => return Ok(()),
    };
    // Each moves into a name that has just been left.
    numbered.sort_unstable();
    numbered.dedup();
    if step > 0 {
        numbered.reverse();
    }
    let files = tx.files_in(MANUSCRIPT);
    for (number, folder) in numbered {
        rename_folder(tx, &files, folder, &renumbered(folder, number.saturating_add_signed(step)))?;
    }
    Ok(())
}

pub(crate) fn rename_folder(tx: &mut Transaction, files: &[BookPath], from: &str, to: &str) -> Result<()> {
    let prefix = format!("{MANUSCRIPT}/{from}/");
    for (path, name) in files.iter().filter_map(|path| Some((path, path.as_str().strip_prefix(&prefix)?))) {
        let moved = BookPath::new(&format!("{MANUSCRIPT}/{to}/{name}"))?;
        move_file(tx, path, &moved)?;
        if matches!(FileKind::of(path), FileKind::Chapter(key) if key.extra > 0) {
            rehead_epigraph(tx, moved, from, to)?;
        }
    }
    Ok(())
}

/// A volume's epigraph has the volume's heading for its own.
fn rehead_epigraph(tx: &mut Transaction, path: BookPath, from: &str, to: &str) -> Result<()> {
    tx.revise(path, |file| {
        let text = ChapterText::parse(file);
        let own = number_of(text.heading()).filter(|own| Some(*own) == number_of(from));
        let line = own.and(number_of(to)).map(|number| renumbered(text.heading(), number));
        Ok(line.map_or_else(|| file.to_owned(), |line| text.with_heading(&heading::retitle(&line, volume_name(to)))))
    })
}

fn move_to_volume(tx: &mut Transaction, path: &BookPath, folder: &str) -> Result<()> {
    move_file(tx, path, &BookPath::new(&format!("{MANUSCRIPT}/{folder}/{}", path.file_name()))?)
}

fn move_file(tx: &mut Transaction, from: &BookPath, to: &BookPath) -> Result<()> {
    if from == to {
        return Ok(());
    }
    if !from.is_twin_of(to) && tx.read_bytes(to)?.is_some() {
        return Err(VolumeError::InTheWay(to.clone()).into());
    }
    tx.rename(from, to.clone())
}

faults! {
    enum VolumeError {
        AlreadyStarts(chapter: ChapterNumber) => "volume_starts_here",
            phrase!("第{chapter}章已经是一卷的开头", "A volume already starts at chapter {chapter}"),
            phrase!("要改卷名，请用这一卷的菜单。", "To rename it, use the volume's menu.");
        Missing(folder: String) => "volume_missing",
            phrase!("书里没有“{folder}”这一卷", "The book has no volume “{folder}”"),
            phrase!("它可能刚在别处改过名。", "It may just have been renamed elsewhere.");
        Nameless => "volume_nameless",
            phrase!("这一卷没有卷号，卷名不能空着", "A volume with no number needs a name"),
            phrase!("请换一个卷名。", "Give it another name.");
        Taken(name: String) => "volume_taken",
            phrase!("已经有一卷叫“{name}”", "There is already a volume “{name}”"),
            phrase!("请换一个卷名。", "Give it another name.");
        First => "volume_is_first",
            phrase!("这是第一卷，前面没有可以并入的卷", "This is the first volume, so none comes before it"),
            phrase!("可以把下一卷并进来。", "You can merge the next one into it.");
        InTheWay(path: BookPath) => "volume_file_taken",
            phrase!("那一卷里已有同名的文件：{path}", "That volume has a file of the same name: {path}"),
            phrase!("先给其中一个改名，或把它移走。", "First rename one of the two, or move it away.");
    }
}
