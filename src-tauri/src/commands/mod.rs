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
            session.book()?.$name($($argument$(.$lend())?),*).await
        }
    )*};
}

mod cast;
mod chapters;
mod debts;
pub mod export;
pub mod import;
mod library;
mod pull;
mod review;
mod settings;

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
        export::export_book,
        export::preview_export,
        import::cancel_import,
        import::choose_sources,
        import::import_lines,
        import::import_book,
        import::import_files,
        import::preview_import,
        library::choose_book,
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
    ]
}
