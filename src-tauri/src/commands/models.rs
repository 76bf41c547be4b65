//! A key comes in from the window and never goes back. A profile from the page is used only with the author's consent.

use fumai_book::model::{ModelProfile, Preset};
use fumai_book::text::{Language, Phrase, Result};
use fumai_book::{ModelRole, Models};
use serde::Serialize;
use specta::{Type, specta};
use tauri::{State, Window, command};

use crate::consent;
use crate::session::Session;

#[command]
#[specta]
pub fn model_presets() -> Vec<Preset> {
    Preset::all()
}

#[derive(Serialize, Type)]
pub struct ModelUrl {
    url: String,
    /// The key variable that the form began with, unless the server has changed since.
    kept_variable: Option<String>,
}

#[command]
#[specta]
pub fn model_url(profile: ModelProfile, initial: ModelProfile) -> ModelUrl {
    ModelUrl { url: profile.final_url(), kept_variable: initial.key_variable_for(&profile) }
}

#[command(async)]
#[specta]
pub fn models(session: State<'_, Session>) -> Result<Models> {
    session.library.models()
}

#[command]
#[specta]
pub async fn save_model(
    session: State<'_, Session>,
    window: Window,
    profile: ModelProfile,
    key: Option<String>,
    language: Language,
) -> Result<ModelProfile> {
    consent::ensure(&window, &profile, language).await?;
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
    window: Window,
    profile: ModelProfile,
    key: Option<String>,
    language: Language,
) -> Result<Vec<String>> {
    consent::ensure(&window, &profile, language).await?;
    session.library.trial_client(profile, key.as_deref())?.models().await
}

#[command]
#[specta]
pub async fn test_model(
    session: State<'_, Session>,
    window: Window,
    profile: ModelProfile,
    key: Option<String>,
    language: Language,
) -> Result<Phrase> {
    consent::ensure(&window, &profile, language).await?;
    session.library.trial_client(profile, key.as_deref())?.test().await
}
