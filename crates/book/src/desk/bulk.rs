//! Carrying much of the book to new names at once. Guessing an encoding costs more than all else that is done to such
//! a file, so each takes its own along.

use fumai_text::Result;
use rayon::prelude::*;

use super::Desk;
use crate::error::BookError;
use crate::store::BookPath;

/// A file that leaves its name, arrives under one with these bytes, or both.
pub(crate) struct Relocation {
    pub from: Option<BookPath>,
    pub to: Option<(BookPath, Vec<u8>)>,
    pub keeps_encoding: bool,
}

impl Desk {
    /// For a desk that has just scanned the folder.
    pub async fn recall_encodings(&mut self) -> Result<()> {
        let indexed = self.encodings_in("").await?.into_iter();
        self.files.encodings.extend(indexed.filter_map(|(path, encoding)| Some((path, encoding?))));
        Ok(())
    }

    /// Reads side by side what would otherwise be read one by one.
    pub fn read_ahead<'a>(&mut self, paths: impl Iterator<Item = &'a BookPath>) -> Result<()> {
        let files = &self.files;
        let unread: Vec<_> =
            paths.filter(|path| !files.staged.contains_key(*path) && !files.seen.contains_key(*path)).collect();
        let read = unread.into_par_iter().map(|path| Ok((path.clone(), files.store.read(path)?)));
        let read = read.collect::<Result<Vec<_>>>()?;
        self.files.seen.extend(read);
        Ok(())
    }

    /// Any of the files may take another's name. One that is missing is passed over.
    pub fn rename_all(&mut self, moves: Vec<(BookPath, BookPath)>) -> Result<()> {
        self.read_ahead(moves.iter().map(|(from, _)| from))?;
        let mut relocations = Vec::new();
        for (from, to) in moves {
            let Some(bytes) = self.read_bytes(&from)?.map(<[u8]>::to_vec) else { continue };
            relocations.push(Relocation { from: Some(from), to: Some((to, bytes)), keeps_encoding: true });
        }
        self.relocate(relocations)?.map_err(|taken| BookError::NameTaken(taken).into())
    }

    /// Any of the files may take a name that another of them leaves. The inner error is one that is not free.
    pub fn relocate(&mut self, relocations: Vec<Relocation>) -> Result<Result<(), BookPath>> {
        let mut left = Vec::new();
        let mut arrivals = Vec::new();
        for Relocation { from, to, keeps_encoding } in relocations {
            let encoding = from.as_ref().and_then(|from| self.files.encodings.remove(from)).filter(|_| keeps_encoding);
            if let Some(from) = from {
                self.remove(&from)?;
                to.iter().for_each(|(to, _)| self.moved(&from, to));
                left.push(from);
            }
            arrivals.extend(to.map(|(to, bytes)| (to, bytes, encoding)));
        }
        for (to, bytes, encoding) in arrivals {
            if self.read_bytes(&to)?.is_some() {
                // Where names ignore case, `Abc.txt` seems taken by the `abc.txt` that is leaving.
                if self.files.staged.contains_key(&to) || !left.iter().any(|from| from.is_twin_of(&to)) {
                    return Ok(Err(to));
                }
                self.files.seen.insert(to.clone(), None);
            }
            self.write_bytes(to.clone(), bytes)?;
            self.files.encodings.extend(encoding.map(|encoding| (to, encoding)));
        }
        Ok(Ok(()))
    }
}
