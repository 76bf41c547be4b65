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

mod chapters;
mod import;
mod library;

pub fn all() -> tauri_specta::Commands<tauri::Wry> {
    tauri_specta::collect_commands![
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
        import::choose_sources,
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
    ]
}
