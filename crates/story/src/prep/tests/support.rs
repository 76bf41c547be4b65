use fumai_text::{ChapterNumber, ChapterRange};

use crate::cast::Cast;
use crate::documents::cards::Card;
use crate::documents::corrections::{Correction, CorrectionKind};
use crate::documents::outline::Plan;
use crate::prep::{Brief, Budget, EarlierChapter, Inputs};
use crate::reading::Reading;
use crate::replay::Thread;

pub fn card(name: &str, aliases: &[&str], tags: &[&str]) -> Card {
    let owned = |words: &[&str]| words.iter().map(|word| (*word).to_owned()).collect();
    Card { name: name.into(), aliases: owned(aliases), tags: owned(tags), ..Card::default() }
}

pub fn inputs<'a>(cast: &'a Cast, chapter: u32, plan: &str) -> Inputs<'a> {
    let chapter = ChapterNumber(chapter);
    Inputs {
        chapter,
        budget: Budget::default(),
        target_length: 2500,
        cast,
        nicknames: Vec::new(),
        plan: Some(Plan {
            chapters: chapter.into(),
            title: String::new(),
            text: plan.into(),
            instruction: String::new(),
        }),
        main_outline: String::new(),
        earlier: Vec::new(),
        threads: Vec::new(),
        unread: Vec::new(),
        corrections: Vec::new(),
        notes: Vec::new(),
        guides: Vec::new(),
        draft: None,
        pinned: Vec::new(),
        flips: Default::default(),
        missing: Vec::new(),
    }
}

pub fn written(number: u32, prose: &str) -> EarlierChapter {
    let (title, reading) = (String::new(), Reading::default());
    EarlierChapter {
        number: ChapterNumber(number),
        title,
        prose: prose.into(),
        reading,
        recorded: true,
        published: false,
        pending: false,
    }
}

/// Planted in chapter 3.
pub fn thread(id: &str, target: Option<u32>) -> Thread {
    Thread {
        id: id.into(),
        content: "渡口那条没人认领的船，舱里锁着一口箱子".into(),
        planted_chapter: Some(ChapterNumber(3)),
        last_touched: Some(ChapterNumber(3)),
        target: target.map(|chapter| ChapterRange::from(ChapterNumber(chapter))),
        ..Thread::default()
    }
}

pub fn correction(chapter: u32, kind: CorrectionKind, subject: &str, description: &str) -> Correction {
    let (subject, description) = (subject.into(), description.into());
    Correction { chapter: ChapterNumber(chapter), kind, subject, description, remedy: String::new() }
}

pub fn ids(brief: &Brief) -> Vec<&str> {
    brief.threads.iter().map(|thread| thread.id.as_str()).collect()
}
