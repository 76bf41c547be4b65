//! Staging the chapters, the settings and the character's own card, under their new names.

use fumai_story::documents::cards::{self, Card};
use fumai_text::quote::QuoteFinder;

use super::edits::{Edits, FileEdit};
use super::person::Person;
use super::sieve::{Sieve, Whose};
use crate::manuscript::chapters::rename_folder;
use crate::manuscript::find::{FindError, HitPlace};
use crate::prelude::*;

/// A chapter's file is named as its heading goes. None if the name stays.
fn new_path(edits: &Edits<'_>, edit: &FileEdit<'_>, path: &BookPath) -> Option<BookPath> {
    let stem = Some(layout::stem(path)).filter(|stem| edits.may_change(stem))?;
    let new_stem = match edit.file.source.place {
        HitPlace::Chapter { .. } => {
            let (_, title) = layout::split_chapter_name(path)?;
            let new_title = edits.requote(title, edit, &QuoteFinder::new(&edit.file.text));
            format!("{}{}", &stem[..stem.len() - title.len()], fumai_text::file_name::safe(&new_title))
        }
        HitPlace::Card => edits.follow(stem),
        _ if path.as_str().starts_with(layout::NOTES) => edits.follow(stem),
        _ => return None,
    };
    path.parent()?.child(&format!("{new_stem}{}", &path.file_name()[stem.len()..])).filter(|new| new != path)
}

/// Of two files with one of the keys in `doubled`, their names decide which is the chapter, so those stay.
pub(super) fn stage(
    tx: &mut Transaction,
    edits: &Edits<'_>,
    person: &Person,
    doubled: &HashSet<ChapterKey>,
) -> Result<()> {
    let paths: Vec<_> = edits.files.iter().map(|edit| BookPath::new(&edit.file.source.id)).collect::<Result<_>>()?;
    tx.read_ahead(paths.iter())?;
    for (edit, mut path) in edits.files.iter().zip(paths) {
        if tx.read(&path)?.as_ref() != Some(&edit.file.text) {
            return Err(FindError::ChangedSincePreview(path.to_string()).into());
        }
        let stays = person.card.as_ref().is_some_and(|(own, _)| *own == path)
            || matches!(edit.file.source.place, HitPlace::Chapter { key, .. } if doubled.contains(&key));
        if let Some(new) = new_path(edits, edit, &path).filter(|_| !stays)
            && tx.read_bytes(&new)?.is_none()
        {
            tx.rename(&path, new.clone())?;
            path = new;
        }
        if !edit.ticked.is_empty() {
            tx.write(path, edit.text.as_str())?;
        }
    }
    Ok(())
}

/// Renames each volume whose name holds the character's. One that holds a doubled chapter stays, as that file does.
pub(super) fn stage_volumes(
    tx: &mut Transaction,
    edits: &Edits<'_>,
    chapters: &[ChapterEntry],
    doubled: &HashSet<ChapterKey>,
) -> Result<()> {
    let volumes: BTreeSet<_> = chapters.iter().filter_map(|entry| layout::volume_of(&entry.path)).collect();
    for volume in volumes.iter().copied().filter(|volume| edits.may_change(volume)) {
        let new = edits.follow(volume);
        let is_inside = |path: &BookPath| layout::volume_of(path) == Some(volume);
        let holds_doubled = chapters.iter().any(|entry| is_inside(&entry.path) && doubled.contains(&entry.key));
        if !holds_doubled && !volumes.contains(new.as_str()) {
            let mut files = tx.files_in(layout::MANUSCRIPT);
            files.retain(is_inside);
            rename_folder(tx, &files, volume, &new)?;
        }
    }
    Ok(())
}

/// Each name that leaves the card becomes a former one, by which unticked passages and other tools still mean them.
pub(super) fn renamed_card(old: &Card, person: &Person, sieve: &Sieve) -> Card {
    let change = person.name();
    let name = if old.name == change.old { &change.new } else { &old.name };
    let follow = |alias: &String| {
        sieve.put(alias, sieve.sift(alias).into_iter().filter(|hit| hit.whose == Whose::Theirs).map(|hit| hit.bytes))
    };
    let mut listed = HashSet::from([name.clone()]);
    let aliases = old.aliases.iter().map(follow).chain([change.new.clone()]);
    let aliases = aliases.filter(|alias| listed.insert(alias.clone())).collect();
    let former_names = old.former_names.iter().chain(old.names()).filter(|name| listed.insert((*name).clone()));
    Card { name: name.clone(), aliases, former_names: former_names.cloned().collect(), ..Card::default() }
}

/// Gives the card at `from` the names on `names`, and moves it.
pub(super) fn stage_card(tx: &mut Transaction, from: &BookPath, to: &BookPath, names: Card) -> Result<()> {
    if from != to {
        tx.rename(from, to.clone())?;
    }
    tx.revise(to.clone(), |text| {
        Ok(cards::edit(layout::stem(to), text, |card| {
            card.name = names.name;
            card.aliases = names.aliases;
            card.former_names = names.former_names;
        }))
    })
}
