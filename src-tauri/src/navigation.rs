//! The window shows the app's own pages and nothing else. Going to an address would send it whatever the address holds,
//! and the content security policy cannot forbid that.

use tauri::plugin::{Builder, TauriPlugin};
use tauri::{Manager, Url, Webview, Wry};

/// WebView2 has no custom schemes.
const OWN_ORIGIN: &str = if cfg!(windows) { "http://tauri.localhost/" } else { "tauri://localhost/" };

pub fn guard() -> TauriPlugin<Wry> {
    Builder::new("navigation").on_navigation(is_own).build()
}

fn is_own(webview: &Webview, url: &Url) -> bool {
    let development = webview.config().build.dev_url.clone().filter(|_| tauri::is_dev());
    let own = development.or_else(|| OWN_ORIGIN.parse().ok());
    own.is_some_and(|own| own.scheme() == url.scheme() && own.authority() == url.authority())
}
