use fumai_book::text::{Phrase, Result};
use fumai_book::{Conflict, Mend, Problem, TypedIn};
use specta::specta;
use tauri::{State, command};

use crate::done::Done;
use crate::session::Session;

forward! {
    doctor() -> Vec<Problem>;
    mend(repair: Mend) -> Done<()>;
    conflict(copy: String => as_str) -> Conflict;
    settle_conflict(copy: String => as_str, keep_copy: bool) -> Done<()>;
}

#[command]
#[specta]
pub async fn diagnostics(session: State<'_, Session>) -> Result<String> {
    Ok(session.log.diagnostics(session.book().ok().as_ref()))
}

#[command(async)]
#[specta]
pub fn rescue_text(session: State<'_, Session>, place: TypedIn, text: String) -> Result<Phrase> {
    session.rescue()?.keep(&place, &text).inspect_err(|fault| session.log.fault("rescue_text", fault))
}

#[command(async)]
#[specta]
pub fn withdraw_rescue(session: State<'_, Session>, place: TypedIn) -> Result<()> {
    session.rescue()?.withdraw(&place)
}
