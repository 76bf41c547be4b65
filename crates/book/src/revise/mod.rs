//! Changes that reach through the whole book: renumbering its chapters, and renaming a character.

mod rename;
pub(crate) mod reshape;

pub use rename::*;
pub use reshape::*;
