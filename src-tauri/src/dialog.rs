//! The system's dialogs. What the author picks in a file dialog joins the paths that the page may name.

use std::path::PathBuf;

use fumai_book::text::{Language, Phrase, Result, phrase};
use tauri::{Window, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, MessageDialogButtons};
use tauri_plugin_fs::FsExt;
use tokio::sync::oneshot;

use crate::error::ShellError;

fn dialog(window: &Window, title: &str) -> FileDialogBuilder<Wry> {
    window.dialog().file().set_parent(window).set_title(title)
}

pub async fn pick_folder(window: &Window, title: &str) -> Option<PathBuf> {
    let (answer, answered) = oneshot::channel();
    dialog(window, title).pick_folder(|folder| drop(answer.send(folder)));
    answered.await.ok()??.into_path().ok()
}

/// Empty if the author cancels.
pub async fn pick_files(window: &Window, title: &str) -> Vec<PathBuf> {
    let (answer, answered) = oneshot::channel();
    dialog(window, title).pick_files(|files| drop(answer.send(files)));
    let files = answered.await.ok().flatten().unwrap_or_default();
    let paths: Vec<_> = files.into_iter().filter_map(|file| file.into_path().ok()).collect();
    for path in &paths {
        // A path that cannot be granted is refused by name when it is used.
        window.fs_scope().allow_file(path).ok();
    }
    paths
}

/// The dialog itself asks before a file is replaced.
pub async fn pick_destination(window: &Window, title: &str, name: &str) -> Option<PathBuf> {
    let (answer, answered) = oneshot::channel();
    dialog(window, title).set_file_name(name).save_file(|file| drop(answer.send(file)));
    answered.await.ok()??.into_path().ok()
}

/// Closing the dialog is a no.
pub async fn allows(window: &Window, title: &Phrase, question: &Phrase, language: Language) -> bool {
    let [yes, no] = [phrase!("允许", "Allow"), phrase!("取消", "Cancel")].map(|word| word.text(language).to_owned());
    let message = window.dialog().message(question.text(language)).title(title.text(language)).parent(window);
    let (answer, answered) = oneshot::channel();
    message.buttons(MessageDialogButtons::OkCancelCustom(yes, no)).show(|allowed| _ = answer.send(allowed));
    answered.await.unwrap_or(false)
}

/// Refuses a path that came from neither a dialog nor a real drop.
pub fn ensure_granted(window: &Window, paths: &[String]) -> Result<()> {
    match paths.iter().find(|path| !window.fs_scope().is_allowed(path)) {
        Some(path) => Err(ShellError::NotGranted(path.clone()).into()),
        None => Ok(()),
    }
}
