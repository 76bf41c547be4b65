//! The window's commands, a file per area. They hold no logic.

/// Declares commands that only hand their arguments to the open book's method of the same name.
/// `text: String => as_str` lends an argument instead of giving it.
macro_rules! forward {
    ($($name:ident($($argument:ident: $kind:ty $(=> $lend:ident)?),* $(,)?) -> $answer:ty;)*) => {$(
        #[tauri::command]
        #[specta::specta]
        pub async fn $name(
            session: tauri::State<'_, crate::session::Session>,
            $($argument: $kind),*
        ) -> fumai_book::text::Result<$answer> {
            let answer = session.book()?.$name($($argument$(.$lend())?),*).await;
            answer.inspect_err(|fault| session.log.fault(stringify!($name), fault))
        }
    )*};
}

mod cast;
mod chapters;
mod debts;
mod doctor;
pub mod export;
mod find;
mod history;
pub mod import;
mod library;
mod models;
mod pull;
mod review;
mod serial;
mod settings;
mod writing;

pub fn all() -> tauri_specta::Commands<tauri::Wry> {
    tauri_specta::collect_commands![
        cast::adopt_cast,
        cast::propose_cast,
        chapters::add_chapter,
        chapters::chapters,
        chapters::delete_chapter,
        chapters::insert_chapter,
        chapters::open_chapter,
        chapters::refresh,
        chapters::retitle_chapter,
        chapters::save_chapter,
        chapters::status,
        chapters::undo,
        debts::amend_debt,
        debts::debt_board,
        debts::debt_statement,
        debts::revoke_amendment,
        doctor::conflict,
        doctor::diagnostics,
        doctor::doctor,
        doctor::mend,
        doctor::rescue_text,
        doctor::settle_conflict,
        doctor::withdraw_rescue,
        export::export_book,
        export::preview_export,
        find::find,
        find::replace,
        crate::menu::set_menus,
        history::back_up,
        history::backup_board,
        history::choose_backup,
        history::choose_backup_folder,
        history::compare_versions,
        history::deleted_chapters,
        history::pause_backups,
        history::restore_backup,
        history::restore_chapter,
        history::restore_version,
        history::trash_book,
        history::version_text,
        history::versions,
        import::cancel_import,
        import::choose_sources,
        import::import_lines,
        import::import_book,
        import::import_files,
        import::preview_import,
        library::choose_book,
        models::choose_model,
        models::model_presets,
        models::model_url,
        models::models,
        models::remove_model,
        models::save_model,
        models::service_models,
        models::test_model,
        library::close_book,
        library::create_book,
        library::create_sample,
        library::forget_book,
        library::genres,
        library::open_dropped,
        library::open_recent,
        library::preferences,
        library::recent_books,
        library::remember_chapter,
        library::resume_book,
        library::set_appearance,
        pull::appearances,
        pull::ending_to_tag,
        pull::pull_board,
        pull::tag_ending,
        review::accept_reading,
        review::choose_reading,
        review::confirm_card,
        review::decide,
        review::discard_reading,
        review::file_reading,
        review::finalize,
        review::flip_forecast_factor,
        review::prep,
        review::rebase_reading,
        review::review,
        review::review_card,
        review::review_terms,
        review::contract_quote,
        review::plant_thread,
        review::remarks,
        review::sign_all,
        review::type_remarks,
        review::withdraw_contract,
        serial::count_generated,
        serial::count_save,
        serial::mark_published,
        serial::mark_unpublished,
        serial::merge_volume,
        serial::plan_drift,
        serial::plan_forecast,
        serial::platform_copy,
        serial::rename_volume,
        serial::shift_plans,
        serial::start_volume,
        serial::stock,
        serial::writing_day,
        serial::writing_month,
        settings::add_correction,
        settings::add_storyline,
        settings::add_thread,
        settings::cast_members,
        settings::chapters_named,
        settings::character_state,
        settings::corrections,
        settings::create_card,
        settings::create_note,
        settings::delete_card,
        settings::delete_note,
        settings::details,
        settings::documents,
        settings::open_card,
        settings::open_document,
        settings::plan,
        settings::plan_board,
        settings::remove_correction,
        settings::remove_storyline,
        settings::remove_thread,
        settings::save_card,
        settings::save_details,
        settings::save_document,
        settings::save_plan,
        settings::storylines,
        settings::thread_board,
        settings::present_chapter,
        settings::change_threads,
        settings::tuning,
        settings::tune,
        settings::untune,
        settings::style_offers,
        settings::adopt_style,
        settings::type_card,
        settings::type_plan,
        settings::update_correction,
        settings::update_storyline,
        settings::update_thread,
        writing::bookmark,
        writing::measure_text,
        writing::note_opening,
        writing::plan_in_view,
        writing::set_bookmark,
        writing::set_writing_preferences,
        writing::tidy_text,
        writing::writing_preferences,
    ]
}
