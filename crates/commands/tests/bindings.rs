use std::{env, fs, path::Path};

/// With `UPDATE_BINDINGS=1` this writes the file instead of comparing it.
#[test]
fn the_bindings_are_fresh() {
    let generated = fumai_commands::bindings().unwrap();
    let committed = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../ui/bindings.ts");
    // Git may check the file out with Windows line ends.
    if fs::read_to_string(&committed).unwrap_or_default().replace("\r\n", "\n") != generated {
        assert!(
            env::var_os("UPDATE_BINDINGS").is_some(),
            "ui/bindings.ts is stale: run this test with UPDATE_BINDINGS=1"
        );
        fs::write(committed, generated).unwrap();
    }
}
