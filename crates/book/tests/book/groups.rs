//! The groups of the crate depend one way.

use std::path::Path;

use crate::support::snapshot;

#[test]
fn each_group_uses_only_those_that_lib_lists_before_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let lib = std::fs::read_to_string(source.join("lib.rs")).unwrap();
    let groups: Vec<_> = lib.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    let mut checked = 0;
    for (path, bytes) in snapshot(&source) {
        let folder = Path::new(path.iter().next().unwrap()).with_extension("");
        let Some(own) = groups.iter().position(|group| folder == Path::new(group)) else { continue };
        for rest in String::from_utf8(bytes).unwrap().split("crate::").skip(1) {
            let used = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            // Through the crate's root, a group could reach any other unseen.
            assert!(used == "Book" || groups[..=own].contains(&used), "{} uses crate::{used}", path.display());
            checked += 1;
        }
    }
    assert!(checked > 0);
}
