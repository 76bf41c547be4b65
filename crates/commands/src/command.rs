//! What a line of the table becomes.

use std::ops::Deref;

use fumai_book::store::ChangeId;
use fumai_book::{Book, Changed, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use specta::datatype::DataType;
use specta::{Type, Types};

use crate::Session;
use crate::error::CommandError;

pub struct Command {
    pub name: &'static str,
    pub access: Access,
    pub signature: fn(&mut Types) -> Signature,
    pub(crate) run: fn(&Call, &Value) -> Result<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    /// A read whose answer no chapter's text can change, so typing is no reason to ask again. If in doubt, use `Read`.
    Lookup,
    /// Its output is sent inside a [`Done`].
    Write,
    /// A write whose whole [`Done`] the page gets, so that it can offer to undo it.
    Undoable,
}

pub struct Signature {
    pub inputs: Vec<(&'static str, DataType)>,
    pub output: DataType,
}

/// The answer of a command that writes.
#[derive(Serialize, Type)]
pub struct Done<T> {
    value: T,
    /// What an undo would name. `None` if the command changed nothing, or only saved typing.
    change: Option<ChangeId>,
    /// What it did to the book, in order.
    changes: Vec<Changed>,
}

/// One running command: the session, and the book that was open when it began.
pub(crate) struct Call<'s> {
    pub session: &'s Session,
    /// A handle of its own, which tells this command's changes from those of others.
    pub open_book: Option<Book>,
}

impl Deref for Call<'_> {
    type Target = Session;

    fn deref(&self) -> &Session {
        self.session
    }
}

impl Call<'_> {
    pub fn book(&self) -> Result<&Book> {
        Ok(self.open_book.as_ref().ok_or(CommandError::NoOpenBook)?)
    }

    pub fn answer(&self, access: Access, value: impl Serialize) -> Result<String> {
        let json = match access {
            Access::Read | Access::Lookup => serde_json::to_string(&value),
            Access::Write | Access::Undoable => {
                let change = self.open_book.as_ref().and_then(Book::last_change);
                let changes = self.open_book.as_ref().map(Book::changes_made).unwrap_or_default();
                serde_json::to_string(&Done { value, change, changes })
            }
        };
        json.map_err(|_| CommandError::Internal.into())
    }
}

/// An input that is left out counts as null.
pub(crate) fn input<T: DeserializeOwned>(inputs: &Value, name: &'static str) -> Result<T> {
    T::deserialize(&inputs[name]).map_err(|cause| CommandError::BadInput(name, cause).into())
}

/// Gives an input to a method in the form that the method takes, so that the table need not say which are borrowed.
pub(crate) trait Pass<'a, Parameter> {
    fn pass(&'a self) -> Parameter;
}

impl<'a, T: Clone> Pass<'a, T> for T {
    fn pass(&'a self) -> T {
        self.clone()
    }
}

impl<'a, T> Pass<'a, &'a T> for T {
    fn pass(&'a self) -> &'a T {
        self
    }
}

impl<'a> Pass<'a, &'a str> for String {
    fn pass(&'a self) -> &'a str {
        self
    }
}

impl<'a, T> Pass<'a, &'a [T]> for Vec<T> {
    fn pass(&'a self) -> &'a [T] {
        self
    }
}

impl<'a, T> Pass<'a, Option<&'a T>> for Option<T> {
    fn pass(&'a self) -> Option<&'a T> {
        self.as_ref()
    }
}

impl<'a> Pass<'a, Option<&'a str>> for Option<String> {
    fn pass(&'a self) -> Option<&'a str> {
        self.as_deref()
    }
}

/// Makes `COMMANDS` from the table. Its first word names the [`Call`] for the lines to use.
macro_rules! table {
    ($call:ident: $($access:ident $name:ident($($input:ident: $kind:ty),*) -> $output:ty $(= $body:expr)?;)*) => {
        pub static COMMANDS: &[Command] = &[$(Command {
            name: stringify!($name),
            access: Access::$access,
            signature: |types| Signature {
                inputs: vec![$((stringify!($input), <$kind>::definition(types))),*],
                output: <$output>::definition(types),
            },
            run: |$call, _inputs| {
                $(let $input: $kind = input(_inputs, stringify!($input))?;)*
                let output: Result<$output> = table!(@run $call.$name($($input),*) $($body)?);
                $call.answer(Access::$access, output?)
            },
        }),*];
    };
    (@run $call:ident.$name:ident($($input:ident),*)) => { $call.book()?.$name($(Pass::pass(&$input)),*) };
    (@run $call:ident.$name:ident($($input:ident),*) $body:expr) => { $body };
}
pub(crate) use table;
