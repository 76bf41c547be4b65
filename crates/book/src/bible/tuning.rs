//! The genre's profile as this book has tuned it. `book.toml` holds only what differs from the genre.

use fumai_story::ledger::Rationale;
use fumai_story::profile::{Dial, Genre, Profile};
use toml_edit::{DocumentMut, Item, Value};

use super::details::set_in;
use crate::prelude::*;
use crate::storage::config::Config;

const TABLE: &str = "profile";

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Tuning {
    pub genre: Phrase,
    /// What chapters are judged by from now on.
    pub profile: Profile,
    pub dials: Vec<DialLine>,
    /// Those that can be chosen. The author's own choice is a reason in any book.
    pub rationales: Vec<Term<Rationale>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct DialLine {
    pub dial: Dial,
    pub label: Phrase,
    /// As it would be typed. None for a choice or a list.
    pub number: Option<String>,
    /// The genre's own value, in words.
    pub usual: Phrase,
    pub tuned: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Term<Word> {
    pub value: Word,
    pub label: Phrase,
}

fn override_value(document: &mut DocumentMut, dial: Dial, value: Option<Value>) {
    if let Some(value) = value {
        set_in(document, TABLE, dial.name(), value);
    } else if let Some(table) = document.get_mut(TABLE).and_then(Item::as_table_like_mut) {
        table.remove(dial.name());
        if table.is_empty() {
            document.remove(TABLE);
        }
    }
}

/// Gives those dials the values that they have in `profile`.
pub(crate) fn tune(tx: &mut Transaction, dials: &[Dial], profile: &Profile) -> Result<()> {
    tx.config.profile()?;
    let usual = &Genre::named(&tx.config.genre).profile;
    tx.revise(layout::fixed(layout::CONFIG), |text| {
        Config::edit(text, |document| {
            for &dial in dials {
                let own = dial.stored(profile).filter(|value| Some(value) != dial.stored(usual).as_ref());
                override_value(document, dial, own.and_then(|value| value.to_string().parse().ok()));
            }
        })
    })
}

impl Book {
    pub fn tuning(&self) -> Result<Tuning> {
        let config = self.snapshot()?.config;
        let profile = config.profile()?;
        let genre = Genre::named(&config.genre);
        let line = |&dial: &Dial| DialLine {
            dial,
            label: dial.label(),
            number: dial.number(&profile).map(|number| number.to_string()),
            usual: dial.reading(&genre.profile),
            tuned: dial.stored(&profile) != dial.stored(&genre.profile),
        };
        let rationales = Rationale::ALL.iter().filter(|rationale| **rationale != Rationale::EditorialIntent);
        Ok(Tuning {
            genre: Phrase { zh: genre.names.first().cloned().unwrap_or_default(), en: genre.english.clone() },
            dials: Dial::ALL.iter().map(line).collect(),
            rationales: rationales.map(|&value| Term { value, label: value.label() }).collect(),
            profile,
        })
    }

    /// Sets one value as the author typed it. A list has spaces between its items.
    pub fn tune(&self, dial: Dial, typed: &str) -> Result<()> {
        let mut tx = self.transaction()?;
        let profile = tx.config.profile()?.with(dial, typed)?;
        let name = dial.label();
        tune(&mut tx, &[dial], &profile)?;
        tx.commit(CauseKind::Edit, phrase!("调整“{name}”", "Tune \"{name}\""; name))
    }

    /// Gives those dials the genre's own values again.
    pub fn untune(&self, dials: &[Dial]) -> Result<()> {
        let mut tx = self.transaction()?;
        let usual = &Genre::named(&tx.config.genre).profile;
        tune(&mut tx, dials, usual)?;
        tx.commit(CauseKind::Edit, phrase!("恢复题材的尺度", "Return to the genre's values"))
    }
}
