//! The desktop shell: a window, and typed commands that hand its requests to a `Book`.

mod answering;
mod commands;
mod consent;
mod dialog;
mod done;
mod error;
mod menu;
mod navigation;
mod placement;
mod session;
mod upkeep;

use fumai_book::Library;
use specta_typescript::semantic;
use tauri::webview::PageLoadEvent;
use tauri::{AppHandle, Manager};
use tauri_specta::{Builder, ErrorHandlingMode, collect_events};

use crate::session::{BookChanged, Session};

/// Everything that the page can ask or hear. `ui/bindings.ts` is generated from it.
pub fn interface() -> Builder<tauri::Wry> {
    Builder::new()
        .commands(commands::all())
        .events(collect_events![
            BookChanged,
            upkeep::BackupFailed,
            menu::MenuChosen,
            commands::import::ImportAdvanced,
            commands::drafting::ModelAdvanced
        ])
        .error_handling(ErrorHandlingMode::Throw)
        .disable_serde_phases()
        .semantic_types(semantic::Configuration::empty().enable_lossless_floats())
}

pub fn run() -> Result<(), Box<dyn std::error::Error>> {
    let interface = interface();
    tauri::Builder::default()
        .plugin(tauri_plugin_single_instance::init(|app, _, _| come_forward(app)))
        .plugin(tauri_plugin_window_state::Builder::new().build())
        .plugin(tauri_plugin_fs::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(navigation::guard())
        .manage(consent::Agreed::default())
        .manage(commands::import::Importing::default())
        .manage(Session::new(Library::for_user()?))
        .menu(menu::empty_bar)
        .on_menu_event(menu::on_chosen)
        .on_page_load(|webview, load| {
            // By now last time's size and place are back, which some systems do only after `setup`.
            if load.event() == PageLoadEvent::Finished {
                placement::fit_to_screen(&webview.window()).ok();
            }
        })
        .invoke_handler(answering::always(interface.invoke_handler()))
        .setup(move |app| {
            interface.mount_events(app);
            Ok(())
        })
        .run(tauri::generate_context!())?;
    Ok(())
}

/// Starting the app again shows the window that is already open, if the system allows it.
fn come_forward(app: &AppHandle) {
    if let Some(window) = app.get_webview_window("main") {
        window.unminimize().and_then(|()| window.set_focus()).ok();
    }
}
