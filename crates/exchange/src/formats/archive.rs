//! A ZIP archive, read in memory only: its entries' names never reach the disk.

use std::collections::HashMap;
use std::io::{self, Cursor, Read, Write};

use fumai_text::decode::salvage;
use zip::ZipArchive;
use zip::result::ZipError;

use super::{ByteBudget, FormatError, MAX_BYTES};

pub(super) struct ZipReader<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    entries: HashMap<String, usize>,
    unpacked: ByteBudget,
}

/// An entry's name for lookups, since programs differ in case and slashes.
fn key(name: &str) -> String {
    name.replace('\\', "/").trim_start_matches('/').to_lowercase()
}

impl<'a> ZipReader<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, FormatError> {
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| FormatError::Damaged)?;
        let mut entries = HashMap::new();
        let mut size = 0u64;
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(|_| FormatError::Damaged)?;
            size = size.saturating_add(entry.size());
            entries.extend(entry.name().ok().map(|name| (key(&name), index)));
        }
        if size > MAX_BYTES {
            return Err(FormatError::UnpacksTooLarge);
        }
        Ok(Self { zip, entries, unpacked: ByteBudget::default() })
    }

    pub fn has(&self, name: &str) -> bool {
        self.entries.contains_key(&key(name))
    }

    /// An entry that may be absent.
    pub fn text(&mut self, name: &str) -> Result<Option<String>, FormatError> {
        let Some(&index) = self.entries.get(&key(name)) else { return Ok(None) };
        let mut bytes = Vec::new();
        self.unpack(index, &mut bytes)?;
        Ok(Some(salvage(&bytes, None).map_err(|_| FormatError::Damaged)?.text))
    }

    pub fn required(&mut self, name: &str) -> Result<String, FormatError> {
        self.text(name)?.ok_or(FormatError::Damaged)
    }

    /// Checks that no entry unpacks to more than its stated size, which the spreadsheet library takes on trust.
    pub fn verify(&mut self) -> Result<(), FormatError> {
        (0..self.zip.len()).try_for_each(|index| self.unpack(index, &mut io::sink()))
    }

    fn unpack(&mut self, index: usize, to: &mut impl Write) -> Result<(), FormatError> {
        let entry = self.zip.by_index(index).map_err(|error| match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => FormatError::Locked,
            _ => FormatError::Damaged,
        })?;
        let stated = entry.size();
        self.unpacked.spend(usize::try_from(stated).unwrap_or(usize::MAX))?;
        match io::copy(&mut entry.take(stated + 1), to) {
            Ok(size) if size <= stated => Ok(()),
            _ => Err(FormatError::Damaged),
        }
    }
}

/// The entry that a link in the entry `from` points to.
pub(super) fn resolve(from: &str, link: &str) -> String {
    let link = percent_encoding::percent_decode_str(link.split('#').next().unwrap_or(link)).decode_utf8_lossy();
    let mut path: Vec<_> = if link.starts_with('/') { Vec::new() } else { from.split('/').collect() };
    path.pop();
    for step in link.split('/') {
        match step {
            ".." => drop(path.pop()),
            "." | "" => {}
            name => path.push(name),
        }
    }
    path.join("/")
}
