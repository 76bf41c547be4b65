//! Where the book and a file differ, the last import tells which of them changed.

use fumai_exchange::Source;
use fumai_story::documents::{Clash, Said, Statements, revision};

use super::report::ImportClash;
use super::staging::Staging;
use crate::prelude::*;
use crate::storage::json;

/// By the file's name, and then by the part of the book that it went to.
#[derive(Default)]
pub(super) struct LastImport {
    stored: BTreeMap<String, BTreeMap<String, Statements>>,
    said: BTreeMap<(String, String), Said>,
}

impl Staging<'_> {
    pub fn recall_last_import(&mut self) {
        self.last.stored = self.parsed(&layout::fixed(layout::LAST_IMPORT)).unwrap_or_default();
    }

    pub fn remember_import(&mut self) {
        let mut stored = self.last.stored.clone();
        for ((name, part), said) in std::mem::take(&mut self.last.said) {
            let earlier = stored.get(&name).and_then(|parts| parts.get(&part));
            if said.now.iter().any(|(subject, now)| earlier.and_then(|it| it.get(subject)) != Some(now)) {
                stored.entry(name).or_default().insert(part, said.now);
            }
        }
        if stored != self.last.stored {
            self.write(layout::fixed(layout::LAST_IMPORT), json::rewrite(None, &stored));
        }
    }

    /// What `source` says about `path`, and what it said last time.
    pub fn said(&mut self, source: &Source, path: &BookPath) -> &mut Said {
        let folder = [layout::CARDS, layout::NOTES].into_iter().find(|folder| layout::inside(path, folder).is_some());
        let part = folder.unwrap_or(path.as_str());
        let name = source.name.display().to_string().replace('\\', "/");
        let LastImport { stored, said } = &mut self.last;
        said.entry((name.clone(), part.to_owned())).or_insert_with(|| {
            let own = stored.get(&name).and_then(|parts| parts.get(part));
            let alike = || stored.iter().filter(|it| is_version_of(source, it.0)).find_map(|it| it.1.get(part));
            // A document that is gone altogether is brought back whole.
            let is_there = self.book.is_some_and(|book| match folder {
                Some(folder) => !book.files_in(folder).is_empty(),
                None => book.read(path).is_ok_and(|text| text.is_some_and(|text| !text.trim().is_empty())),
            });
            // One paste is no newer version of another.
            let earlier = own.or_else(alike).filter(|_| is_there && !source.is_pasted()).cloned().unwrap_or_default();
            Said::after(earlier, own.is_some(), self.request.prefer_theirs)
        })
    }

    /// A change that only the file made is taken. Otherwise the book's side stays. The author sees both sides and
    /// may say otherwise. Returns whether the imported side is taken.
    pub fn takes_theirs(&mut self, source: &Source, path: &BookPath, clash: &Clash) -> bool {
        let Clash { subject, ours, theirs, .. } = clash.clone();
        let is_update = self.said(source, path).only_file_changed(&subject, &ours, &theirs);
        let name = source.name.display().to_string();
        let id = format!("{name}\n{path}\n{subject}");
        let taken = if is_update { !self.request.overruled.contains(&id) } else { self.request.takes_theirs(&id) };
        // Two documents of a first import that disagree are settled for good.
        if !taken && self.book.is_some_and(|book| book.read(path).is_ok_and(|text| text.is_some())) {
            self.said(source, path).decline(clash);
        }
        let list = if is_update { &mut self.report.updates } else { &mut self.report.clashes };
        list.push(ImportClash { id, source: name, subject, ours, theirs, taken });
        taken
    }

    /// Applies the imported side to `text`, the new text of `path`, for each clash that is decided that way.
    pub fn settle(&mut self, source: &Source, path: &BookPath, text: String, mut clashes: Vec<Clash>) -> String {
        clashes.retain(|clash| {
            let has_history = self.said(source, path).gave(&clash.subject, &clash.ours).is_some();
            (clash.only_adds() && !has_history) || self.takes_theirs(source, path, clash)
        });
        revision::replace(layout::stem(path), text, clashes.into_iter().map(|clash| clash.replacement).collect())
    }

    /// The passages of `path` that `theirs` rewrites, and the rest of `theirs`. Only what the book had before counts:
    /// two documents of one import are not versions of each other.
    pub fn rewritten(&mut self, source: &Source, path: &BookPath, owner: &str, theirs: &str) -> (Vec<Clash>, String) {
        let ours = self.book.and_then(|book| book.read(path).ok()?).unwrap_or_default();
        revision::rewritten(owner, &ours, theirs, self.said(source, path))
    }
}

/// Whether a file may be the one called `name`, moved or saved under a name such as 人物(2) or 人物 新版.
fn is_version_of(source: &Source, name: &str) -> bool {
    let stem = Path::new(name).file_stem().and_then(|stem| stem.to_str());
    stem.and_then(|stem| source.stem().strip_prefix(stem)).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
}
