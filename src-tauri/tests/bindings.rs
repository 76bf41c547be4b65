// On Windows only the app gets the manifest without which a program that links Tauri does not start.
#![cfg(not(windows))]

use std::{env, fs, path::Path};

/// With `UPDATE_BINDINGS=1` this writes the file instead of comparing it.
#[test]
fn the_bindings_are_fresh() {
    let generated = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bindings.ts");
    fumai_shell::interface().export(specta_typescript::Typescript::default(), &generated).unwrap();
    let committed = Path::new(env!("CARGO_MANIFEST_DIR")).join("ui/bindings.ts");
    if fs::read(&committed).ok() != Some(fs::read(&generated).unwrap()) {
        assert!(
            env::var_os("UPDATE_BINDINGS").is_some(),
            "ui/bindings.ts is stale: run this test with UPDATE_BINDINGS=1"
        );
        fs::copy(generated, committed).unwrap();
    }
}
