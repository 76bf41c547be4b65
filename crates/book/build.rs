//! Fingerprints the code that decides what the index holds, so that an index built by other code is rebuilt.

use std::path::Path;
use std::{fs, io};

const SOURCES: [&str; 5] =
    ["../text/src", "../story/src", "../story/data", "src/storage/index", "src/storage/layout.rs"];

fn main() -> io::Result<()> {
    let mut hasher = blake3::Hasher::new();
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
        absorb(Path::new(source), &mut hasher)?;
    }
    // The sample is embedded, and the compiler cannot see a file being added to it.
    println!("cargo::rerun-if-changed=sample");
    println!("cargo::rustc-env=INDEX_FINGERPRINT={}", &hasher.finalize().to_hex()[..16]);
    Ok(())
}

fn absorb(path: &Path, hasher: &mut blake3::Hasher) -> io::Result<()> {
    if path.is_file() {
        hasher.update(&fs::read(path)?);
        return Ok(());
    }
    let mut children = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    children.sort();
    children.iter().try_for_each(|child| absorb(child, hasher))
}
