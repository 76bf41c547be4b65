//! The answer of a command whose change the window offers to undo.

use fumai_book::Book;
use fumai_book::store::ChangeId;
use serde::Serialize;
use specta::Type;

#[derive(Serialize, Type)]
pub struct Done<T> {
    value: T,
    /// `None` if the command changed nothing.
    change: Option<ChangeId>,
}

/// Makes a command's answer from what the book returned: that itself, or a [`Done`].
pub trait Answer<T> {
    /// `book` is the handle that this command alone has used.
    fn of(value: T, book: &Book) -> Self;
}

impl<T> Answer<T> for T {
    fn of(value: T, _: &Book) -> Self {
        value
    }
}

impl<T> Answer<T> for Done<T> {
    fn of(value: T, book: &Book) -> Self {
        Self { value, change: book.last_change() }
    }
}
