//! Keeps a list alive through the changes that would erase what it starts from: finalizing, deleting and moving.

use fumai_story::record::Record;
use fumai_story::retcon::{Edition, Former, Gone, Kept};
use fumai_text::{ChapterNumber, ChapterRange, Result};

use super::cases::{Case, with_next};
use super::inquiry::{Answer, Inquiry};
use super::past::Past;
use crate::desk::Desk;
use crate::index::ChapterEntry;

impl Answer {
    /// The editions that still leave something to do, and the ticks that still mean something.
    fn to_keep(&self, chapter: ChapterNumber) -> Kept {
        let mut formers: Vec<_> = self.open_cases(chapter).map(|case| case.was.clone()).collect();
        formers.dedup();
        Kept {
            formers,
            done: self.list(chapter).items().filter(|item| item.done).map(|item| item.id.clone()).collect(),
        }
    }
}

impl Desk {
    /// After finalizing, given each chapter with the record that it had until then.
    pub(crate) async fn keep_retcons(&mut self, superseded: &[(ChapterNumber, Option<Record>)]) -> Result<()> {
        let answer = self.inquire_after(superseded, &Past::default()).await?.answer(self.store())?;
        for (chapter, _) in superseded {
            self.annotate(*chapter, |annotations| annotations.retcon = answer.to_keep(*chapter))?;
        }
        Ok(())
    }

    /// Before the chapter is deleted, or moved to just after `passing`: what those after it will miss.
    pub(crate) async fn departure(&mut self, chapter: ChapterNumber, passing: Option<ChapterNumber>) -> Result<Kept> {
        Ok(self.inquire_into_leaving(chapter, passing).await?.answer(self.store())?.to_keep(chapter))
    }

    /// Afterwards: the chapter that has taken its place keeps the list.
    pub(crate) fn keep_departure(&mut self, successor: ChapterNumber, departure: Kept) -> Result<()> {
        if departure.formers.is_empty() {
            return Ok(());
        }
        self.annotate(successor, |annotations| {
            annotations.retcon = std::mem::take(&mut annotations.retcon).joined(departure)
        })
    }

    /// After a chapter has been moved earlier, `from` and `to` those numbers. It keeps a list of what it took from the
    /// chapters that it passed, and of what they did not know of it.
    pub(crate) async fn keep_overtaking(&mut self, from: ChapterNumber, to: ChapterNumber) -> Result<()> {
        let entries = self.numbered_chapters().await?;
        let passed = ChapterRange(to.plus(1), from);
        let passed: Vec<_> = entries.iter().filter(|entry| passed.contains(entry.key.number)).collect();
        let Some(((moved, _), last)) = with_next(&entries, to).zip(passed.last()) else { return Ok(()) };
        let nothing = Edition { prose: Some(String::new()), ..Edition::default() };
        let was = Former { edition: nothing, gone: None, ahead_of: Some(last.prose_hash.clone()) };
        let later = ChapterRange(to.plus(1), last.key.number);
        let mut cases = vec![Case { chapter: to, later, was, now: self.present_edition(moved).await? }];
        for entry in &passed {
            let mut edition = self.present_edition(entry).await?;
            // It answered the ending of the chapter just before it, and of no other.
            edition.promise.take_if(|_| entry.key != last.key);
            let gone = Gone { title: entry.title.clone(), prose_hash: entry.prose_hash.clone(), overtaken: true };
            let was = Former {
                edition: self.with_plantings(edition, entry.key.number).await?,
                gone: Some(gone),
                ahead_of: None,
            };
            cases.push(Case { chapter: to, later: to.into(), was, now: Edition::default() });
        }
        let answer = self.inquire(cases, entries).await?.answer_staged(self)?;
        let formers = answer.open_cases(to).map(|case| case.was.clone()).collect();
        self.keep_departure(to, Kept { formers, done: Vec::new() })
    }

    async fn present_edition(&mut self, entry: &ChapterEntry) -> Result<Edition> {
        let record = self.record(entry.key.number)?;
        let annotations = self.annotations(entry.key.number)?;
        Ok(self.editions(entry, record.as_ref(), None, &annotations).await?.1)
    }

    pub(super) async fn inquire_into_leaving(
        &mut self,
        chapter: ChapterNumber,
        passing: Option<ChapterNumber>,
    ) -> Result<Inquiry> {
        let entries = self.numbered_chapters().await?;
        let Some((entry, Some(_))) = with_next(&entries, chapter) else { return Ok(Inquiry::default()) };
        let (subject, annotations) = ([(chapter, self.record(chapter)?)], self.annotations(chapter)?);
        let old_prose = self.old_proses(&subject, &entries, &Past::default()).pop().flatten();
        let (was, now) = self.editions(entry, subject[0].1.as_ref(), old_prose, &annotations).await?;
        // The author may well have emptied the chapter before deleting it.
        let mut editions = vec![self.with_plantings(was, chapter).await?, self.with_plantings(now, chapter).await?];
        editions.dedup();
        let mut formers = annotations.retcon.formers;
        formers.retain(|_| passing.is_none());
        formers.extend(editions.into_iter().map(|edition| Former { edition, ..Former::default() }));
        let gone = Gone { title: entry.title.clone(), prose_hash: entry.prose_hash.clone(), overtaken: false };
        let later = ChapterRange(chapter.plus(1), passing.unwrap_or(ChapterNumber::MAX));
        let cases = formers.into_iter().map(|former| {
            let was = Former { gone: former.gone.or_else(|| Some(gone.clone())), ..former };
            Case { chapter, later, was, now: Edition::default() }
        });
        let cases = cases.collect();
        self.inquire(cases, entries).await
    }
}
