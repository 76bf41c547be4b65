//! What the commands need of the window: its events, its menus and the system's dialogs.

use std::path::PathBuf;
use std::sync::mpsc;

use fumai_book::text::{Fault, Language, Result, phrase};
use fumai_commands::{Event, Host, MenuSection};
use tauri::{AppHandle, Emitter, Manager, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, MessageDialogButtons};
use tauri_plugin_fs::FsExt;

use crate::menu;

pub const WINDOW: &str = "main";

pub struct Desktop(pub AppHandle);

impl Desktop {
    /// None once the window has closed.
    fn file_dialog(&self, title: &str) -> Option<FileDialogBuilder<Wry>> {
        let window = self.0.get_webview_window(WINDOW)?;
        Some(window.dialog().file().set_parent(&window).set_title(title))
    }
}

impl Host for Desktop {
    fn tell(&self, event: Event) {
        // A window that has closed needs no news.
        self.0.emit("event", event).ok();
    }

    fn pick_folder(&self, title: &str) -> Option<PathBuf> {
        self.file_dialog(title)?.blocking_pick_folder()?.into_path().ok()
    }

    fn pick_files(&self, title: &str) -> Vec<PathBuf> {
        let files = self.file_dialog(title).and_then(FileDialogBuilder::blocking_pick_files).unwrap_or_default();
        let paths: Vec<_> = files.into_iter().filter_map(|file| file.into_path().ok()).collect();
        for path in &paths {
            // A path that cannot be granted is refused by name when it is used.
            self.0.fs_scope().allow_file(path).ok();
        }
        paths
    }

    fn pick_destination(&self, title: &str, name: &str) -> Option<PathBuf> {
        self.file_dialog(title)?.set_file_name(name).blocking_save_file()?.into_path().ok()
    }

    fn is_granted(&self, path: &str) -> bool {
        self.0.fs_scope().is_allowed(path)
    }

    /// Closing the dialog is a no.
    fn allows(&self, title: &str, question: &str, language: Language) -> bool {
        let Some(window) = self.0.get_webview_window(WINDOW) else { return false };
        let yes = phrase!("允许", "Allow").text(language).to_owned();
        let no = phrase!("取消", "Cancel").text(language).to_owned();
        let message = window.dialog().message(question).title(title).parent(&window);
        message.buttons(MessageDialogButtons::OkCancelCustom(yes, no)).blocking_show()
    }

    /// On the main thread, so that two calls cannot interleave.
    fn set_menus(&self, language: Language, sections: Vec<MenuSection>) -> Result<()> {
        let app = self.0.clone();
        let (report, outcome) = mpsc::channel();
        let asked = self.0.run_on_main_thread(move || drop(report.send(menu::fill(&app, language, &sections))));
        asked.and_then(|()| outcome.recv().unwrap_or(Ok(()))).map_err(|cause| {
            Fault::new("menu_failed", phrase!("菜单没能更新：{cause}", "The menus could not be updated: {cause}"))
        })
    }
}
