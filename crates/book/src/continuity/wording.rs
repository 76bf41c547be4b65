//! The rules of wording, run on a book.

use std::sync::Arc;

use fumai_story::continuity::Slip;
use fumai_story::continuity::wording::{self, Backlist, Banned, KnownNames, NameUses, PetPhrase, Sketches, Stranger};
use fumai_story::documents::word_list;
use fumai_story::mishap::findings_of;
use fumai_text::chapter::ChapterText;
use fumai_text::{ChapterNumber, ChapterRange, Result, line};
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::json;

use crate::desk::{Desk, text_in};
use crate::index::{ChapterEntry, Sketch, cached};
use crate::review::Page;
use crate::store::BookPath;
use crate::{Book, layout};

/// With more strangers than this, every chapter's names are loaded rather than searched.
const FEW_STRANGERS: usize = 8;

/// A chapter's file, its encoding and its samples.
#[derive(Deserialize)]
struct Sketched {
    path: BookPath,
    encoding: Option<String>,
    sketch: Sketch,
}

fn prose_in(file: &str) -> String {
    line::with_line_ends(ChapterText::parse(file).prose(), "\n")
}

impl Book {
    /// The turns of phrase that the narration uses most.
    pub async fn pet_phrases(&self) -> Result<Vec<PetPhrase>> {
        let mut desk = self.look().await?;
        let cast = desk.cast().await?;
        let entries = desk.chapter_files(ChapterRange(ChapterNumber(0), ChapterNumber::MAX)).await?;
        let store = desk.store();
        let read = |entry: &ChapterEntry| Some((entry.key.number, prose_in(&entry.text(store).ok()?)));
        let chapters: Vec<_> = entries.par_iter().filter(|entry| entry.key.extra == 0).filter_map(read).collect();
        drop(desk);
        Ok(wording::pet_phrases(&chapters, &cast))
    }
}

impl Desk {
    pub(super) async fn slips_of_wording(&mut self, pages: &[&Page]) -> Result<Vec<Vec<Slip>>> {
        let checked: Vec<_> = pages.iter().map(|page| page.prose()).collect();
        let cast = self.cast().await?;
        let names = KnownNames::new(&cast);
        let strangers: Vec<_> = checked.par_iter().map(|prose| findings_of(|| names.strangers(prose))).collect();
        let uses = self.name_uses(strangers.iter().flatten().map(|stranger| stranger.word).collect()).await?;

        // A list that cannot be read says why when it is opened, and must not stop the check.
        let list = self.read(&layout::fixed(layout::BANNED_WORDS)).ok().flatten().unwrap_or_default();
        let banned = Banned::new(word_list::parse(&list), &checked);

        let (all, last) = (self.sketches().await?, pages.last().map(|page| page.chapter).unwrap_or_default());
        let earlier = &all[..all.partition_point(|own| own.sketch.chapter < last)];
        let samples: Vec<_> = earlier.iter().map(|own| own.sketch.samples.as_str()).collect();
        let (sketches, store) = (Sketches::new(&samples, &checked), self.store());
        let backlist = Backlist::new(earlier.iter().map(|own| own.sketch.chapter), |place| {
            let Sketched { path, encoding, .. } = &earlier[place];
            prose_in(&text_in(store, path, encoding.as_deref()).unwrap_or_default())
        });

        let slips = |(page, strangers): (&&Page, &Vec<Stranger<'_>>)| {
            let (chapter, prose) = (page.chapter, page.prose());
            let (mut slips, pet_phrase) = rayon::join(
                || findings_of(|| wording::repeats(chapter, prose, &sketches, &backlist)),
                || findings_of(|| wording::pet_phrase(chapter, prose, &cast, &backlist)),
            );
            slips.extend(pet_phrase);
            slips.extend(findings_of(|| Stranger::slips(strangers, chapter, prose, &uses)));
            slips.extend(findings_of(|| banned.slips(prose)));
            slips.extend(findings_of(|| wording::leftovers(prose)));
            slips
        };
        Ok(pages.par_iter().zip(&strangers).map(slips).collect())
    }

    /// In reading order.
    async fn sketches(&mut self) -> Result<Arc<Vec<Sketched>>> {
        // Joined as text and sorted here, since SQLite would parse and copy each long row to do either.
        let sql = "SELECT '[' || json_quote(file) || ',' || json_quote(encoding) || ',' || doc || ']' AS doc
                   FROM sketches JOIN files ON path = file";
        Ok(cached!(self, {
            let mut rows: Vec<Sketched> = self.index().await?.select(sql, json!([])).await?;
            rows.sort_by_cached_key(|own| (own.sketch.chapter, own.path.as_str().len(), own.path.clone()));
            rows.dedup_by_key(|own| own.sketch.chapter);
            rows
        }))
    }

    async fn name_uses<'a>(&mut self, mut words: Vec<&'a str>) -> Result<NameUses<'a>> {
        words.sort_unstable();
        words.dedup();
        let all = "SELECT json_array(chapter, doc ->> 'names') AS doc FROM standing_names";
        let chapters = match words.len() {
            0 => Vec::new(),
            1..=FEW_STRANGERS => {
                let holds = vec!["instr(standing_names.doc, ?)"; words.len()].join(" OR ");
                self.index().await?.select(&format!("{all} WHERE {holds}"), json!(words)).await?
            }
            _ => self.index().await?.select(all, json!([])).await?,
        };
        Ok(NameUses::of(words.into_iter(), &chapters))
    }
}
