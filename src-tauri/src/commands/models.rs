//! A key comes in from the window and never goes back.

use fumai_book::model::{ModelProfile, Preset};
use fumai_book::text::{Phrase, Result};
use fumai_book::{ModelRole, Models};
use specta::specta;
use tauri::{State, command};

use crate::session::Session;

#[command]
#[specta]
pub fn model_presets() -> Vec<Preset> {
    Preset::all()
}

#[command]
#[specta]
pub fn model_url(profile: ModelProfile) -> String {
    profile.final_url()
}

#[command(async)]
#[specta]
pub fn models(session: State<'_, Session>) -> Result<Models> {
    session.library.models()
}

#[command(async)]
#[specta]
pub fn save_model(session: State<'_, Session>, profile: ModelProfile, key: Option<String>) -> Result<ModelProfile> {
    session.library.save_model(profile, key.as_deref())
}

#[command(async)]
#[specta]
pub fn remove_model(session: State<'_, Session>, id: String) -> Result<()> {
    session.library.remove_model(&id)
}

#[command(async)]
#[specta]
pub fn choose_model(session: State<'_, Session>, role: ModelRole, id: Option<String>) -> Result<()> {
    session.library.choose_model(role, id.as_deref())
}

#[command]
#[specta]
pub async fn service_models(
    session: State<'_, Session>,
    profile: ModelProfile,
    key: Option<String>,
) -> Result<Vec<String>> {
    session.library.trial_client(profile, key.as_deref())?.models().await
}

#[command]
#[specta]
pub async fn test_model(session: State<'_, Session>, profile: ModelProfile, key: Option<String>) -> Result<Phrase> {
    session.library.trial_client(profile, key.as_deref())?.test().await
}
