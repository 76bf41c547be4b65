//! The page shows text from strangers and models, so it is not trusted to say which program runs or where text and keys
//! go. The author is asked in the system's own dialog, which the page can neither word nor answer.

use fumai_book::model::{ModelProfile, Reach};
use fumai_book::text::{Language, Result, phrase};
use tauri::{Manager, Window};
use tokio::sync::Mutex;

use crate::dialog;
use crate::error::ShellError;
use crate::session::Session;

/// What the author has agreed to since the app started, so that listing, testing and saving ask once between them.
#[derive(Default)]
pub struct Agreed(Mutex<Vec<Reach>>);

/// Asks only about what no saved profile reaches already.
pub async fn ensure(window: &Window, profile: &ModelProfile, language: Language) -> Result<()> {
    let Some(reach) = window.state::<Session>().library.new_reach(profile)? else { return Ok(()) };
    // Held while the dialog is open, so that questions come one at a time.
    let mut agreed = window.state::<Agreed>().inner().0.lock().await;
    if !agreed.iter().any(|earlier| earlier.covers(&reach)) {
        let title = phrase!("确认模型服务", "Confirm the model service");
        if !dialog::allows(window, &title, &reach.question(), language).await {
            return Err(ShellError::NotAllowed.into());
        }
        agreed.push(reach);
    }
    Ok(())
}
