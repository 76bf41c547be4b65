//! Builds the interface before embedding it, so that `cargo build` alone gives a whole app.

use std::path::{Path, PathBuf};
use std::{env, fs, process::Command, time::SystemTime};

const BUILT_PAGE: &str = "ui/dist/index.html";
const SETTINGS: [&str; 3] = ["package.json", "package-lock.json", "vite.config.ts"];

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
    let sources: Vec<_> =
        entries(Path::new("ui")).filter(|path| !path.ends_with("dist")).chain(SETTINGS.map(PathBuf::from)).collect();
    for path in sources.iter().chain([&PathBuf::from(BUILT_PAGE)]) {
        println!("cargo:rerun-if-changed={}", path.display());
    }
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        npm(&["ci"]);
    }
    let newest = sources.iter().filter_map(modified).max().expect("the interface has sources");
    if modified(BUILT_PAGE) < Some(newest) {
        npm(&["run", "build"]);
        // Dated like its sources, or Cargo would take it for a change and build everything a second time.
        let page = fs::File::options().write(true).open(BUILT_PAGE);
        page.and_then(|page| page.set_modified(newest)).expect("the interface was just built");
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// When a file, or anything in a folder, last changed.
fn modified(path: impl AsRef<Path>) -> Option<SystemTime> {
    let own = fs::metadata(&path).ok()?.modified().ok();
    entries(path.as_ref()).map(modified).chain([own]).max()?
}

fn npm(arguments: &[&str]) {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let status = Command::new(program).args(arguments).status().expect("building Fumai needs Node.js and npm");
    assert!(status.success(), "`npm {}` failed", arguments.join(" "));
}
