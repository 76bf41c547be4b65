//! The desktop shell: a window whose requests go to the table of commands.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg(target_os = "linux")]
mod app_image;
mod host;
mod menu;
mod navigation;
mod placement;
#[cfg(target_os = "linux")]
mod rendering;

use fumai_book::Library;
use fumai_commands::Session;
use serde_json::Value;
use tauri::ipc::{InvokeError, Response};
use tauri::webview::PageLoadEvent;
use tauri::{AppHandle, Manager, async_runtime};

use crate::host::{Desktop, WINDOW};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    #[cfg(target_os = "linux")]
    {
        app_image::hand_arguments_to_command_line()?;
        rendering::draw_plainly_without_gpu();
        rendering::exit_without_display();
    }
    let app = tauri::Builder::default()
        .plugin(tauri_plugin_single_instance::init(|app, _, _| come_forward(app)))
        .plugin(tauri_plugin_window_state::Builder::new().build())
        .plugin(tauri_plugin_fs::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(navigation::guard())
        .menu(menu::empty_bar)
        .on_menu_event(menu::on_chosen)
        .on_page_load(|webview, load| {
            // By now last time's size and place are back, which some systems do only after `setup`.
            if load.event() == PageLoadEvent::Finished {
                placement::fit_to_screen(&webview.window()).ok();
            }
        })
        .invoke_handler(tauri::generate_handler![run])
        .build(tauri::generate_context!())?;
    let runtime = async_runtime::handle().inner().clone();
    app.manage(Session::new(Library::for_user()?, Desktop(app.handle().clone()), runtime));
    app.run(|_, _| {});
    Ok(())
}

/// Each command has a thread to itself, so a save never waits behind a slow read. Its JSON goes out as it is.
#[tauri::command]
async fn run(app: AppHandle, name: String, inputs: Value) -> Result<Response, InvokeError> {
    let answer = async_runtime::spawn_blocking(move || app.state::<Session>().run(&name, &inputs)).await?;
    Ok(Response::new(answer?))
}

/// Starting the app again shows the window that is already open, if the system allows it.
fn come_forward(app: &AppHandle) {
    if let Some(window) = app.get_webview_window(WINDOW) {
        window.unminimize().and_then(|()| window.set_focus()).ok();
    }
}
