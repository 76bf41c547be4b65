//! The files under 记录 follow the chapters, so that none goes stale and every quotation is still found.

use fumai_text::quote::{QuoteFinder, normalized};
use rayon::prelude::*;
use serde_json::Value;

use super::edits::{Edits, FileEdit};
use crate::manuscript::find::HitPlace;
use crate::prelude::*;
use crate::storage::layout::FileKind;
use crate::storage::{json, text_of};

/// Fields that hold a passage of the prose.
const QUOTATIONS: [&str; 2] = ["quote", "hookless_ending"];
/// Fields whose words are the format's own, and so never a name.
const VOCABULARY: [&str; 14] = [
    "aspect",
    "tier",
    "layer",
    "sources",
    "type",
    "strength",
    "opening",
    "op",
    "by",
    "scope",
    "rule",
    "profile",
    "outcome",
    "leak_risk",
];

struct Rewriter<'a> {
    edits: &'a Edits<'a>,
    /// Each changed chapter's new hash, by its old one.
    hashes: &'a HashMap<String, String>,
    /// The file's chapter, if that holds the name.
    chapter: Option<(&'a FileEdit<'a>, QuoteFinder<'a>)>,
    /// The file belongs to no chapter, and may quote any.
    is_books_own: bool,
}

impl Rewriter<'_> {
    fn quotation(&self, quote: &str) -> String {
        if let Some((edit, finder)) = &self.chapter {
            return self.edits.requote(quote, edit, finder);
        }
        let is_sought = self.is_books_own && self.edits.may_change(quote);
        let is_source =
            |edit: &&FileEdit<'_>| is_sought && chapter_of(edit).is_some() && edit.file.text.contains(quote);
        match self.edits.files.iter().find(is_source) {
            Some(edit) => self.edits.requote(quote, edit, &QuoteFinder::new(&edit.file.text)),
            None => self.edits.follow(quote),
        }
    }

    fn rewrite(&self, field: &str, value: &mut Value) {
        match value {
            _ if VOCABULARY.contains(&field) => {}
            Value::String(text) if QUOTATIONS.contains(&field) => *text = self.quotation(text),
            Value::String(text) if field == "prose_hash" => {
                if let Some(hash) = self.hashes.get(text.as_str()) {
                    text.clone_from(hash);
                }
            }
            Value::String(text) if self.edits.may_change(text) => *text = self.edits.follow(text),
            Value::Array(items) => items.iter_mut().for_each(|item| self.rewrite(field, item)),
            Value::Object(fields) => {
                fields.iter_mut().for_each(|(field, value)| self.rewrite(field, value));
                // A ruling names its observation by the normalized quotation.
                if let ("struck" | "confirmed", Some(Value::String(quote))) = (field, fields.get_mut("quote")) {
                    *quote = normalized(quote);
                }
                if field == "same_as" {
                    let renamed = |(name, known): (String, Value)| (self.edits.follow(&name), known);
                    *fields = std::mem::take(fields).into_iter().map(renamed).collect();
                }
            }
            _ => {}
        }
    }

    /// None if nothing in it changes. A file that has to change and does not parse stops the rename.
    fn file(&self, path: &BookPath, text: &str) -> Result<Option<String>> {
        let old: Value = match json::parse(path, text) {
            Err(_) if self.chapter.is_none() && !self.edits.may_change(text) => return Ok(None),
            parsed => parsed?,
        };
        let mut new = old.clone();
        self.rewrite("", &mut new);
        Ok((new != old).then(|| format!("{new:#}\n")))
    }
}

fn chapter_of(edit: &FileEdit<'_>) -> Option<ChapterKey> {
    if let HitPlace::Chapter { key, .. } = edit.file.source.place { Some(key) } else { None }
}

fn hashes(edits: &Edits<'_>) -> HashMap<String, String> {
    let changed = edits.files.par_iter().filter(|edit| chapter_of(edit).is_some() && !edit.ticked.is_empty());
    let hash = |text: &str| ChapterText::parse(text).prose_hash();
    changed.map(|edit| (hash(&edit.file.text), hash(&edit.text))).collect()
}

/// `paths` are the files under 记录.
pub(super) fn stage(tx: &mut Transaction, paths: Vec<BookPath>, edits: &Edits<'_>) -> Result<()> {
    let numbered = |edit| Some((chapter_of(edit).filter(|key| key.extra == 0)?.number, edit));
    let chapters: HashMap<ChapterNumber, &FileEdit<'_>> = edits.files.iter().filter_map(numbered).collect();
    let hashes = &hashes(edits);
    let mut files = Vec::new();
    tx.read_ahead(paths.iter().filter(|path| FileKind::of(path) != FileKind::Other))?;
    for path in paths {
        let number = match FileKind::of(&path) {
            FileKind::Record(number)
            | FileKind::Pending(number)
            | FileKind::Annotations(number)
            | FileKind::Drafts(number) => Some(number),
            _ if [layout::DISMISSED, layout::MEMORY].contains(&path.as_str()) => None,
            _ => continue,
        };
        let bytes = tx.read_bytes(&path)?;
        files.push((path, number, bytes));
    }
    let rewrite = |(path, number, bytes): (BookPath, Option<ChapterNumber>, Option<Vec<u8>>)| {
        let edit = number.and_then(|number| chapters.get(&number).copied());
        let chapter = edit.map(|edit| (edit, QuoteFinder::new(&edit.file.text)));
        let rewriter = Rewriter { edits, hashes, chapter, is_books_own: number.is_none() };
        let new = rewriter.file(&path, &text_of(&path, bytes.as_deref())?.unwrap_or_default())?;
        Ok(new.map(|new| (path, new)))
    };
    let rewritten: Vec<_> = files.into_par_iter().map(rewrite).collect::<Result<_>>()?;
    rewritten.into_iter().flatten().try_for_each(|(path, text)| tx.write(path, text))
}
