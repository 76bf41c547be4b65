//! Changes that reach through the whole book: renumbering its chapters, and renaming a character.

mod rename;
pub(crate) mod reshape;

pub use rename::{DoubtfulWord, KeptName, NameChange, RenamePreview, RenameRequest, Renamed};
pub use reshape::{Shifted, SplitPlace, SplitPreview, key_after};
