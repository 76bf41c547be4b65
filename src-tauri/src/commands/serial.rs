use fumai_book::story::drift::PlanDrift;
use fumai_book::story::prep::Forecast;
use fumai_book::text::{ChapterKey, ChapterNumber, Result};
use fumai_book::writing::TypedRun;
use fumai_book::{PlatformCopy, Stock, WritingDay, WritingMonth, today};
use tauri::State;

use crate::done::Done;
use crate::session::Session;

forward! {
    stock() -> Stock;
    mark_published(chapter: ChapterNumber) -> Done<()>;
    mark_unpublished(chapter: ChapterNumber) -> Done<()>;
    platform_copy(key: ChapterKey, indented: bool) -> PlatformCopy;
    start_volume(chapter: ChapterNumber, name: String => as_str) -> Done<()>;
    rename_volume(folder: String => as_str, name: String => as_str) -> Done<()>;
    merge_volume(folder: String => as_str) -> Done<()>;
    plan_forecast(chapter: ChapterNumber) -> Option<Forecast>;
    plan_drift() -> Option<PlanDrift>;
    shift_plans(from: ChapterNumber, by: i32) -> Done<()>;
}

#[tauri::command]
#[specta::specta]
pub async fn count_save(session: State<'_, Session>, typed: Vec<TypedRun>, pasted: u32) -> Result<()> {
    session.book()?.count_save(&typed, pasted, today())
}

#[tauri::command]
#[specta::specta]
pub async fn count_generated(session: State<'_, Session>, count: u32) -> Result<()> {
    session.book()?.count_generated(count, today())
}

#[tauri::command]
#[specta::specta]
pub async fn writing_day(session: State<'_, Session>) -> Result<WritingDay> {
    session.book()?.writing_day(today())
}

#[tauri::command]
#[specta::specta]
pub async fn writing_month(session: State<'_, Session>, months_back: u16) -> Result<WritingMonth> {
    session.book()?.writing_month(months_back, today())
}
