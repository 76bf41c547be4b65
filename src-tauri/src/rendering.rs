//! What Linux may lack for drawing the window: a graphics device, or a display at all.

use std::env;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{self, Command};

use fumai_book::text::phrase;

const PLAIN_DRAWING: &str = "WEBKIT_DISABLE_COMPOSITING_MODE";

/// Without a graphics device, WebKitGTK emulates one, which makes every frame several times slower than plain drawing.
/// Replaces this process with one that has the variable: a running program cannot safely set its own.
pub fn draw_plainly_without_gpu() {
    // WebDriver's screenshot of a plainly drawn page never returns, so whoever drives the window chooses.
    let is_chosen = [PLAIN_DRAWING, "TAURI_WEBVIEW_AUTOMATION"].iter().any(|name| env::var_os(name).is_some());
    if is_chosen || Path::new("/dev/dri").exists() {
        return;
    }
    let Ok(program) = env::current_exe() else { return };
    // This returns only if it fails, and then the window is merely slower.
    let _ = Command::new(program).args(env::args_os().skip(1)).env(PLAIN_DRAWING, "1").exec();
}

/// Tauri would panic.
pub fn exit_without_display() {
    if gtk::init().is_err() {
        let notice = phrase!(
            "没有可用的图形界面，打不开伏脉的窗口。在终端里请用命令行：fumai --help",
            "There is no display to open Fumai's window on. In a terminal, use the command line: fumai --help"
        );
        eprintln!("{}\n{}", notice.zh, notice.en);
        process::exit(1);
    }
}
