//! Builds the interface before embedding it, so that `cargo build` alone gives a whole app.

use std::{env, fs, process::Command, time::SystemTime};

const INTERFACE_SOURCES: [&str; 4] = ["ui", "package.json", "package-lock.json", "vite.config.ts"];

fn main() {
    let served_elsewhere = env::var("TAURI_CONFIG").is_ok_and(|config| config.contains("frontendDist"));
    if !tauri_build::is_dev() && !served_elsewhere {
        build_interface();
    }
    println!("cargo:rerun-if-changed=src-tauri/capabilities");
    let attributes = tauri_build::Attributes::new().capabilities_path_pattern("src-tauri/capabilities/*.json");
    tauri_build::try_build(attributes).expect("tauri.conf.json and the capabilities should be valid");
}

fn build_interface() {
    for source in INTERFACE_SOURCES {
        println!("cargo:rerun-if-changed={source}");
    }
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        npm(&["ci"]);
    }
    // The output lies among the sources: writing it on every run would make every next build stale.
    if modified("ui/dist/index.html") < INTERFACE_SOURCES.into_iter().filter_map(modified).max() {
        npm(&["run", "build"]);
    }
}

/// When a file, or anything in a folder but the built interface, last changed.
fn modified(path: impl AsRef<std::path::Path>) -> Option<SystemTime> {
    let inside = fs::read_dir(&path).into_iter().flatten().flatten().filter(|entry| entry.file_name() != "dist");
    inside.map(|entry| modified(entry.path())).chain([fs::metadata(path).ok()?.modified().ok()]).max()?
}

fn npm(arguments: &[&str]) {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let status = Command::new(program).args(arguments).status().expect("building Fumai needs Node.js and npm");
    assert!(status.success(), "`npm {}` failed", arguments.join(" "));
}
