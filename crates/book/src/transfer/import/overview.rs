//! What a report leads with: the people, and the things to look at.

use fumai_exchange::{ImportRequest, SourceKind};

use super::report::{ImportReport, ImportedFile};
use crate::prelude::*;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ImportedPerson {
    pub name: String,
    pub detail: String,
    pub source: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ImportConcern {
    pub what: Phrase,
    /// The other warnings about the same file.
    pub more: Vec<Phrase>,
    pub place: Option<ConcernPlace>,
}

/// Where in the preview a concern is settled.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum ConcernPlace {
    Options,
    Clashes,
    Chapters,
    Source(String),
}

impl ImportReport {
    pub(super) fn sum_up(&mut self, request: &ImportRequest) {
        self.people = self.people(request);
        self.concerns = self.concerns(request);
    }

    fn people(&self, request: &ImportRequest) -> Vec<ImportedPerson> {
        let mut people = Vec::new();
        let mut seen = HashSet::new();
        for file in self.files.iter().filter(|file| matches!(file.kind, SourceKind::Characters | SourceKind::State)) {
            let unticked = request.choice(Path::new(&file.source)).map_or(&[][..], |choice| &choice.not_people);
            for item in file.items.iter().filter(|item| !unticked.contains(&item.name) && seen.insert(&item.name)) {
                let (name, detail) = (item.name.clone(), item.detail.clone());
                people.push(ImportedPerson { name, detail, source: file.source.clone() });
            }
        }
        people
    }

    fn concerns(&self, request: &ImportRequest) -> Vec<ImportConcern> {
        let mut concerns = Vec::new();
        let mut add = |what, place| concerns.push(ImportConcern { what, more: Vec::new(), place });
        if !self.options.is_empty() && request.manuscript.is_none() {
            let count = self.options.len();
            let what = match self.options.iter().find(|option| option.chosen).map(|option| &option.source) {
                Some(source) => phrase!(
                    "拿不准哪份是正文：{count} 份里暂取 {source}",
                    "Unsure which of {count} is the manuscript; {source} is taken"
                ),
                None => phrase!(
                    "拿不准哪份是正文：读着像小说的都放在资料里，一份也没有取",
                    "Unsure which is the manuscript: all that reads as story lies among notes, so none is taken"
                ),
            };
            add(what, Some(ConcernPlace::Options));
        }
        if let count @ 1.. = self.clashes.len() {
            add(phrase!("{count} 处与书里不同", "Clashes with the book: {count}"), Some(ConcernPlace::Clashes));
        }
        if let count @ 1.. = self.chapters.iter().filter(|chapter| !chapter.flags.is_empty()).count() {
            let what = phrase!(
                "{count} 章有疑问：前面缺章、像是重复或长短反常",
                "Chapters that follow a gap, may repeat another or have an odd length: {count}"
            );
            add(what, Some(ConcernPlace::Chapters));
        }
        // Nobody expects a backup or a script to come in.
        let is_missed = |fault: &Fault| !["source_leftover", "source_workshop"].contains(&&*fault.code);
        let unread: Vec<_> = self.set_aside.iter().filter(|file| file.fault.as_ref().is_some_and(is_missed)).collect();
        if let [first, ..] = unread[..] {
            let what = phrase!("{count} 个文件读不了", "Files that cannot be read: {count}", count = unread.len());
            add(what, Some(ConcernPlace::Source(first.source.clone())));
        }
        let sources: HashSet<_> = self.files.iter().map(|ImportedFile { source, .. }| source.as_str()).collect();
        let mut firsts = HashMap::new();
        for warning in &self.warnings {
            let mut starts = warning.zh.match_indices('：').map(|(at, _)| &warning.zh[..at]);
            let source = starts.find(|start| sources.contains(start));
            let at = source.map_or(concerns.len(), |source| *firsts.entry(source).or_insert(concerns.len()));
            let place = source.map(|source| ConcernPlace::Source(source.to_owned()));
            match concerns.get_mut(at) {
                Some(first) => first.more.push(warning.clone()),
                None => concerns.push(ImportConcern { what: warning.clone(), more: Vec::new(), place }),
            }
        }
        concerns
    }

    /// The length of the latest chapters, to the nearest hundred, if there are enough to tell.
    pub(super) fn usual_length(&self) -> Option<u32> {
        let numbered = self.chapters.iter().rev().filter(|chapter| chapter.key.extra == 0 && chapter.key.number.0 > 0);
        let mut lengths: Vec<_> = numbered.take(30).map(|chapter| chapter.length).collect();
        lengths.sort_unstable();
        let median = (lengths.get(lengths.len() / 2).filter(|_| lengths.len() > 2)? + 50) / 100 * 100;
        (500..=20_000).contains(&median).then_some(median)
    }
}
