//! Renaming a character everywhere, as one change.

mod edits;
mod files;
mod person;
mod preview;
mod records;
mod sieve;
mod survey;

use edits::Edits;
use person::Person;
pub use preview::*;
use survey::NameSearch;

use crate::bible;
use crate::bible::memory::restamp_digests;
use crate::manuscript::find::ReplaceChoice;
use crate::prelude::*;

#[derive(Debug, Clone, Default, PartialEq, Deserialize, Type)]
pub struct RenameRequest {
    /// A name, or an alias to change by itself. The character needs no card.
    pub old: String,
    pub new: String,
    /// What the given name becomes, if that is to change too.
    pub given_name: Option<String>,
    /// The groups whose hits are listed however many come before them.
    pub unfolded: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct NameChange {
    pub old: String,
    pub new: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Renamed {
    pub hits: u32,
    /// Where the character's card is now.
    pub card: Option<String>,
}

impl Book {
    /// Changes the ticked hits of a preview. The card's names, the names of files and volumes, and the records follow.
    pub fn rename(&self, request: &RenameRequest, choices: &[ReplaceChoice]) -> Result<Renamed> {
        let mut tx = self.transaction()?;
        let person = Person::asked_for(&tx, request)?;
        person.check_new_names(&tx)?;
        let survey = NameSearch::of(&tx, &person)?;
        let edits = Edits::new(&survey.sieve, &survey.files, choices)?;

        // Asked first: any query after the staging would index the staged files twice.
        let records = tx.files_in(layout::RECORDS);
        let chapters = tx.chapter_files(ChapterRange::ALL);
        let doubled: HashSet<_> =
            chapters.windows(2).filter(|pair| pair[0].key == pair[1].key).map(|pair| pair[0].key).collect();
        let mut card = None;
        if let Some((from, old)) = &person.card {
            let names = files::renamed_card(old, &person, &survey.sieve);
            let moves = names.name != old.name;
            let to = if moves { bible::card_place(&tx, &names.name, Some(from))? } else { from.clone() };
            card = Some((from, to, names));
        }

        let before = Snapshot::clone(&tx);
        files::stage(&mut tx, &edits, &person, &doubled)?;
        records::stage(&mut tx, records, &edits)?;
        let hits = edits.files.iter().map(|edit| edit.ticked.len() as u32).sum();
        let renamed = Renamed { hits, card: card.as_ref().map(|(_, to, _)| to.to_string()) };
        if let Some((from, to, names)) = card {
            files::stage_card(&mut tx, from, &to, names)?;
        }
        files::stage_volumes(&mut tx, &edits, &chapters, &doubled)?;
        restamp_digests(&mut tx, &before)?;
        let NameChange { old, new } = person.name();
        tx.commit(CauseKind::Replace, phrase!("把“{old}”改名为“{new}”", "Rename “{old}” to “{new}”"))?;
        Ok(renamed)
    }
}

const LONGEST_NAME: usize = 24;

faults! {
    enum RenameError {
        Unknown(name: String) => "name_unknown",
            phrase!("书里没有叫“{name}”的人", "Nobody in the book is called “{name}”");
        Empty => "name_empty",
            phrase!("名字不能空着", "A name cannot be empty");
        Unusable(name: String) => "name_unusable",
            phrase!("“{name}”不能用作名字", "“{name}” cannot be a name"),
            phrase!(
                "名字最多 {LONGEST_NAME} 个字，除了间隔号（·）和连字符，不带标点。",
                "A name has up to {LONGEST_NAME} characters, and no punctuation but · and the hyphen."
            );
        Same(name: String) => "name_unchanged",
            phrase!("新名字和“{name}”一样", "The new name is “{name}” too");
        Taken(name: String, owner: String) => "name_taken",
            if name == owner {
                phrase!("书里已经有一个“{name}”", "Another character is called “{name}”")
            } else {
                phrase!("“{name}”已经是{owner}的名字", "“{name}” is already a name of {owner}")
            },
            phrase!(
                "如果两个名字是同一个人，请到“记忆”里合并；否则换一个名字。",
                "If the two are one person, merge them in Memory. Otherwise choose another name."
            );
        NoGivenName(name: String) => "no_given_name",
            phrase!("“{name}”的别名里没有去掉姓的叫法", "No alias of “{name}” is the name without its surname");
    }
}
