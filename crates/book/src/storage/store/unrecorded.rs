//! Writing bookkeeping, which is worth no version and must not stand in the way of an undo.

use fumai_text::Result;

use super::{BookPath, Journal, Lock, Store};

impl Store {
    pub fn replace_unrecorded(&self, lock: &Lock, path: &BookPath, bytes: &[u8]) -> Result<()> {
        lock.require_writable(&self.disk)?;
        Ok(Journal::new(&self.disk).replace(path, bytes)?)
    }
}
