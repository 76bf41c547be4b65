//! Where the book and an imported document disagree. The book's side stays unless the author takes the other.

use fumai_exchange::Source;
use fumai_story::documents::{Clash, revision};

use super::report::ImportClash;
use super::staging::Staging;
use crate::prelude::*;

impl Staging<'_> {
    /// Shows the author both sides, and says whether they took the imported one.
    pub fn takes_theirs(&mut self, source: &Source, subject: String, ours: String, theirs: String) -> bool {
        let source = source.name.display().to_string();
        let id = format!("{source}\n{subject}");
        let taken = self.request.takes_theirs(&id);
        self.report.clashes.push(ImportClash { id, source, subject, ours, theirs, taken });
        taken
    }

    /// Applies the imported side to `text`, the new text of `path`, for each clash that is decided that way.
    pub fn settle(&mut self, source: &Source, path: &BookPath, text: String, clashes: Vec<Clash>) -> String {
        let mut taken = Vec::new();
        for clash in clashes {
            if clash.only_adds() || self.takes_theirs(source, clash.subject, clash.ours, clash.theirs) {
                taken.push(clash.replacement);
            }
        }
        revision::replace(layout::stem(path), text, taken)
    }

    /// The passages of `path` that `theirs` rewrites, and the rest of `theirs`. Only what the book had before counts:
    /// two documents of one import are not versions of each other.
    pub fn rewritten(&self, path: &BookPath, theirs: &str) -> (Vec<Clash>, String) {
        match self.before(path) {
            Some(ours) => revision::rewritten(&ours, theirs),
            None => (Vec::new(), theirs.to_owned()),
        }
    }
}
