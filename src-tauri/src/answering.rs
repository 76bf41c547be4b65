//! Every command answers, even one that panics. Tauri by itself would leave the window waiting for ever.

use std::panic::{AssertUnwindSafe, catch_unwind};

use fumai_book::text::{Fault, phrase};
use tauri::Manager;
use tauri::http::HeaderValue;
use tauri::ipc::{CallbackFn, Invoke, InvokeResolver, InvokeResponse};
use tauri::webview::InvokeRequest;

/// Marks a request whose answer already has its [`Owed`].
const WATCHED: &str = "fumai-watched";

/// A command that panics drops its way of answering unused, and Tauri does not tell of that. So each request is sent
/// round once more, with a way of answering that notices.
pub fn always(commands: impl Fn(Invoke) -> bool) -> impl Fn(Invoke) -> bool {
    move |invoke| {
        let webview = invoke.message.webview();
        let url = webview.url().ok().filter(|_| !invoke.message.headers().contains_key(WATCHED));
        let Some(url) = url else { return catch_unwind(AssertUnwindSafe(|| commands(invoke))).unwrap_or(true) };
        let mut headers = invoke.message.headers().clone();
        headers.insert(WATCHED, HeaderValue::from_static("yes"));
        let request = InvokeRequest {
            cmd: invoke.message.command().to_owned(),
            callback: CallbackFn(0),
            error: CallbackFn(0),
            url,
            body: invoke.message.payload().clone(),
            headers,
            invoke_key: webview.app_handle().invoke_key().to_owned(),
        };
        let owed = Owed(Some(invoke.resolver));
        webview.on_message(request, Box::new(move |_, _, response, _, _| owed.give(response)));
        true
    }
}

/// An answer that the window is waiting for.
struct Owed(Option<InvokeResolver>);

impl Owed {
    fn give(mut self, response: InvokeResponse) {
        match (self.0.take(), response) {
            (Some(window), InvokeResponse::Ok(answer)) => window.resolve(answer),
            (Some(window), InvokeResponse::Err(error)) => window.invoke_error(error),
            (None, _) => {}
        }
    }
}

impl Drop for Owed {
    fn drop(&mut self) {
        let Some(window) = self.0.take() else { return };
        let message =
            phrase!("伏脉自己出了错，这一步没有做完。", "Fumai made an error of its own, and did not finish this.");
        let advice = phrase!(
            "已保存的文字不受影响。如果再试还是这样，请在“帮助 › 检查这本书”里复制诊断信息，发给我们。",
            "Your saved text is safe. If it happens again, copy the diagnostics under Help › Check this book, and send them to us."
        );
        window.reject(Fault::new("internal_error", message).advise(advice));
    }
}
