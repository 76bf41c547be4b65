//! The zip of XML files that both DOCX and EPUB are.

use std::io::{self, Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

pub(super) use quick_xml::escape::escape;

pub(super) struct ZipBuilder(ZipWriter<Cursor<Vec<u8>>>);

impl ZipBuilder {
    pub fn new() -> Self {
        Self(ZipWriter::new(Cursor::default()))
    }

    pub fn store(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.0.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))?;
        self.0.write_all(text.as_bytes())
    }

    pub fn xml(&mut self, name: &str, root: &str) -> io::Result<()> {
        // The higher levels take several times as long over Chinese text.
        self.0.start_file(name, SimpleFileOptions::default().compression_level(Some(2)))?;
        self.0.write_all(b"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n")?;
        self.0.write_all(root.as_bytes())
    }

    pub fn finish(self) -> io::Result<Vec<u8>> {
        Ok(self.0.finish()?.into_inner())
    }
}
