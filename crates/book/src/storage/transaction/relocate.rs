//! Giving files other names, in such a way that history follows them.

use fumai_text::Result;
use rayon::prelude::*;

use super::Transaction;
use crate::storage::error::BookError;
use crate::storage::store::BookPath;

/// A file that leaves its name, arrives under one with these bytes, or both.
pub(crate) struct Relocation {
    pub from: Option<BookPath>,
    pub to: Option<(BookPath, Vec<u8>)>,
}

impl Transaction<'_> {
    /// Replaces whatever is at `to`. Does nothing if `from` is missing.
    pub fn rename(&mut self, from: &BookPath, to: BookPath) -> Result<()> {
        let Some(bytes) = self.read_bytes(from)? else { return Ok(()) };
        if from.is_twin_of(&to) && self.read_bytes(&to)?.as_ref() == Some(&bytes) {
            self.files().assume_missing(&to);
        }
        self.remove(from)?;
        let first_name = self.moves.remove(from);
        self.moved(first_name.as_ref().unwrap_or(from), &to);
        self.write(to, bytes)
    }

    /// Lets history follow a text that is removed from one file and written to another.
    pub fn moved(&mut self, from: &BookPath, to: &BookPath) {
        if from != to {
            self.moves.insert(to.clone(), from.clone());
        }
    }

    /// Reads side by side what would otherwise be read one by one.
    pub fn read_ahead<'a>(&self, paths: impl Iterator<Item = &'a BookPath>) -> Result<()> {
        let files = self.files();
        paths.collect::<Vec<_>>().into_par_iter().try_for_each(|path| files.read(path).map(drop))
    }

    /// Any of the files may take another's name. One that is missing is passed over.
    pub fn rename_all(&mut self, moves: Vec<(BookPath, BookPath)>) -> Result<()> {
        self.read_ahead(moves.iter().map(|(from, _)| from))?;
        let mut relocations = Vec::new();
        for (from, to) in moves {
            let Some(bytes) = self.read_bytes(&from)? else { continue };
            relocations.push(Relocation { from: Some(from), to: Some((to, bytes)) });
        }
        self.relocate(relocations)?.map_err(|taken| BookError::NameTaken(taken).into())
    }

    /// Any of the files may take a name that another of them leaves. The inner error is a name that is not free.
    pub fn relocate(&mut self, relocations: Vec<Relocation>) -> Result<Result<(), BookPath>> {
        let mut left = Vec::new();
        let mut arrivals = Vec::new();
        for Relocation { from, to } in relocations {
            if let Some(from) = from {
                self.remove(&from)?;
                to.iter().for_each(|(to, _)| self.moved(&from, to));
                left.push(from);
            }
            arrivals.extend(to);
        }
        for (to, bytes) in arrivals {
            if self.read_bytes(&to)?.is_some() {
                if self.files().staged.contains_key(&to) || !left.iter().any(|from| from.is_twin_of(&to)) {
                    return Ok(Err(to));
                }
                self.files().assume_missing(&to);
            }
            self.write(to, bytes)?;
        }
        Ok(Ok(()))
    }
}
