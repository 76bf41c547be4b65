//! The sample book, embedded from the `sample` folder.

use include_dir::{Dir, File, include_dir};

use crate::Book;
use crate::storage::prelude::*;
use crate::storage::store::BookPath;

static SAMPLE: Dir = include_dir!("$CARGO_MANIFEST_DIR/sample");

impl Book {
    /// Makes a copy of the sample book in `folder`, for the author to play with.
    pub fn create_sample(folder: &Path) -> Result<Self> {
        let copy = |file: &File| {
            let path = file.path().to_string_lossy().replace('\\', "/");
            Ok((BookPath::new(&path)?, file.contents().to_vec()))
        };
        Self::create_from(folder, files(&SAMPLE).into_iter().map(copy).collect::<Result<Vec<_>>>()?)
    }
}

/// Without dot files, such as the index left by opening the sample where it lies.
fn files<'a>(folder: &'a Dir<'a>) -> Vec<&'a File<'a>> {
    let shown = |path: &Path| path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."));
    let below = folder.dirs().filter(|inner| shown(inner.path())).flat_map(files);
    folder.files().filter(|file| shown(file.path())).chain(below).collect()
}
