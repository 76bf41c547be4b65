use fumai_book::story::drift::PlanDrift;
use fumai_book::story::prep::Forecast;
use fumai_book::text::{ChapterKey, ChapterNumber, Result};
use fumai_book::writing::TypedRun;
use fumai_book::{PlatformCopy, Stock, WritingDay, WritingMonth, today};
use tauri::State;

use crate::session::Session;

forward! {
    stock() -> Stock;
    mark_published(chapter: ChapterNumber) -> ();
    mark_unpublished(chapter: ChapterNumber) -> ();
    platform_copy(key: ChapterKey, indented: bool) -> PlatformCopy;
    start_volume(chapter: ChapterNumber, name: String => as_str) -> ();
    rename_volume(folder: String => as_str, name: String => as_str) -> ();
    merge_volume(folder: String => as_str) -> ();
    plan_forecast(chapter: ChapterNumber) -> Option<Forecast>;
    plan_drift() -> Option<PlanDrift>;
    shift_plans(from: ChapterNumber, by: i32) -> ();
}

#[tauri::command]
#[specta::specta]
pub async fn count_save(session: State<'_, Session>, typed: Vec<TypedRun>, pasted: u32) -> Result<()> {
    session.book()?.count_save(&typed, pasted, today()).await
}

#[tauri::command]
#[specta::specta]
pub async fn count_generated(session: State<'_, Session>, count: u32) -> Result<()> {
    session.book()?.count_generated(count, today()).await
}

#[tauri::command]
#[specta::specta]
pub async fn writing_day(session: State<'_, Session>) -> Result<WritingDay> {
    session.book()?.writing_day(today()).await
}

#[tauri::command]
#[specta::specta]
pub async fn writing_month(session: State<'_, Session>, months_back: u16) -> Result<WritingMonth> {
    session.book()?.writing_month(months_back, today()).await
}
