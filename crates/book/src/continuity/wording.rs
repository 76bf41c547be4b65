//! The rules of wording, run on a book.

use fumai_story::continuity::Slip;
use fumai_story::continuity::wording::{self, Backlist, Banned, KnownNames, NameUses, PetPhrase, Sketches, Stranger};
use fumai_story::documents::word_list;
use fumai_text::chapter::ChapterText;
use fumai_text::{ChapterNumber, ChapterRange, Result, line};
use rayon::prelude::*;
use serde_json::json;

use crate::desk::{Desk, text_of};
use crate::index::{ChapterEntry, Sketch};
use crate::review::Page;
use crate::store::BookPath;
use crate::{Book, layout};

/// With more strangers than this, every chapter's names are loaded rather than searched.
const FEW_STRANGERS: usize = 8;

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
        let strangers: Vec<_> = checked.par_iter().map(|prose| names.strangers(prose)).collect();
        let uses = self.name_uses(strangers.iter().flatten().map(|stranger| stranger.word).collect()).await?;

        // A list that cannot be read says why when it is opened, and must not stop the check.
        let list = self.read(&layout::fixed(layout::BANNED_WORDS)).ok().flatten().unwrap_or_default();
        let banned = Banned::new(word_list::parse(&list), &checked);

        let earlier = self.sketches_before(pages.last().map(|page| page.chapter).unwrap_or_default()).await?;
        let sketches =
            Sketches::new(&earlier.iter().map(|(_, own)| own.samples.as_str()).collect::<Vec<_>>(), &checked);
        let store = self.store();
        let backlist = Backlist::new(earlier.iter().map(|(_, own)| own.chapter), |place| {
            let path = &earlier[place].0;
            let file = store.read(path).and_then(|bytes| text_of(path, bytes.as_deref()));
            prose_in(&file.ok().flatten().unwrap_or_default())
        });

        let slips = |(page, strangers): (&&Page, &Vec<Stranger<'_>>)| {
            let (chapter, prose) = (page.chapter, page.prose());
            let mut slips = wording::repeats(chapter, prose, &sketches, &backlist);
            slips.extend(wording::pet_phrase(chapter, prose, &cast, &backlist));
            slips.extend(Stranger::slips(strangers, chapter, prose, &uses));
            slips.extend(banned.slips(prose));
            slips.extend(wording::leftovers(prose));
            slips
        };
        Ok(pages.par_iter().zip(&strangers).map(slips).collect())
    }

    async fn sketches_before(&mut self, chapter: ChapterNumber) -> Result<Vec<(BookPath, Sketch)>> {
        // Joined as text and sorted here, since SQLite would parse and copy each long row to do either.
        let sql = "SELECT '[' || json_quote(file) || ',' || doc || ']' AS doc FROM sketches WHERE chapter < ?";
        let mut rows: Vec<(BookPath, Sketch)> = self.index().await?.select(sql, json!([chapter])).await?;
        rows.sort_by(|(a, x), (b, y)| (x.chapter, a.as_str().len(), a).cmp(&(y.chapter, b.as_str().len(), b)));
        rows.dedup_by_key(|(_, sketch)| sketch.chapter);
        Ok(rows)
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
