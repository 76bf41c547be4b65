//! The author's own summary of a chapter and note for tomorrow, saved as they are typed.

use fumai_story::record::Annotations;

use crate::bible::Typed;
use crate::prelude::*;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Remarks {
    /// None leaves the reader's.
    pub summary: Option<String>,
    pub note: String,
}

impl Remarks {
    fn of(annotations: &Annotations) -> Self {
        Self { summary: annotations.summary.clone(), note: annotations.note.clone() }
    }
}

impl Book {
    pub fn remarks(&self, chapter: ChapterNumber) -> Result<Remarks> {
        Ok(Remarks::of(&self.snapshot()?.annotations(chapter)?))
    }

    /// Writes only what differs from `based_on`. Words that another program put there meanwhile are handed back.
    pub fn type_remarks(&self, chapter: ChapterNumber, typed: Remarks, based_on: Remarks) -> Result<Typed<Remarks>> {
        let mut tx = self.transaction()?;
        let summary = typed.summary.map(|text| text.trim().to_owned()).filter(|text| !text.is_empty());
        let note = typed.note.trim().to_owned();
        let mut displaced = Vec::new();
        let saved = tx.annotate(chapter, |own| {
            if summary != based_on.summary {
                let theirs = std::mem::replace(&mut own.summary, summary);
                displaced
                    .extend(theirs.filter(|text| ![&based_on.summary, &own.summary].contains(&&Some(text.clone()))));
            }
            if note != based_on.note {
                let theirs = std::mem::replace(&mut own.note, note);
                displaced.extend(Some(theirs).filter(|text| !["", &based_on.note, &own.note].contains(&text.as_str())));
            }
            Remarks::of(own)
        })?;
        tx.commit(CauseKind::Typing, phrase!("批注第{chapter}章", "Annotate chapter {chapter}"))?;
        let theirs = displaced.join(" / ");
        let conflict = (!displaced.is_empty())
            .then(|| phrase!("这里刚在别处改成过：{theirs}", "Meanwhile this had been changed elsewhere to: {theirs}"));
        Ok(Typed { saved, conflict })
    }
}
