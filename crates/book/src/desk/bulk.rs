//! Carrying much of the book to new names at once. Guessing an encoding costs more than all else that is done to such
//! a file, so each takes its own along.

use std::collections::HashMap;

use fumai_text::Result;
use rayon::prelude::*;

use super::Desk;
use crate::store::BookPath;

impl Desk {
    /// For a desk that has just scanned the folder.
    pub async fn recall_encodings(&mut self) -> Result<()> {
        let indexed = self.indexed_encodings().await?;
        self.files.encodings.extend(indexed);
        Ok(())
    }

    /// After an undo, while the index still has the files under the names that they had.
    pub(super) async fn carry_encodings(&mut self, moves: &[(BookPath, BookPath)]) -> Result<()> {
        if !moves.is_empty() {
            let mut indexed = self.indexed_encodings().await?;
            self.files
                .encodings
                .extend(moves.iter().filter_map(|(from, to)| Some((to.clone(), indexed.remove(from)?))));
        }
        Ok(())
    }

    async fn indexed_encodings(&mut self) -> Result<HashMap<BookPath, String>> {
        Ok(self.encodings_in("").await?.into_iter().filter_map(|(path, encoding)| Some((path, encoding?))).collect())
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
        let mut lifted = Vec::new();
        for (from, to) in moves {
            let Some(bytes) = self.read_bytes(&from)?.map(<[u8]>::to_vec) else { continue };
            self.remove(&from)?;
            self.moved(&from, &to);
            lifted.push((to, bytes, self.files.encodings.remove(&from)));
        }
        for (to, bytes, encoding) in lifted {
            self.write_bytes(to.clone(), bytes)?;
            self.files.encodings.extend(encoding.map(|encoding| (to, encoding)));
        }
        Ok(())
    }
}
