//! The one shape in which an error reaches a person.

use std::fmt;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::Phrase;

pub type Result<T, E = Fault> = std::result::Result<T, E>;

/// Each area lists its errors in one [`faults!`](crate::faults) table.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Fault {
    /// Stable, for programs and tests: `chapter_missing`.
    pub code: String,
    /// The cause and the place.
    pub message: Phrase,
    /// What to do next.
    pub advice: Option<Phrase>,
}

impl Fault {
    pub fn new(code: &str, message: Phrase) -> Self {
        Self { code: code.to_owned(), message, advice: None }
    }

    #[must_use]
    pub fn advise(self, advice: Phrase) -> Self {
        Self { advice: Some(advice), ..self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message.en)
    }
}

impl std::error::Error for Fault {}

/// Declares an error enum together with the [`Fault`] that each variant turns into. A row is
/// `Variant(field: Type) => "code", message, advice;`. The phrases may use the fields, and the advice may be left out.
#[macro_export]
macro_rules! faults {
    ($(#[$attribute:meta])* $visibility:vis enum $error:ident $(<$lifetime:lifetime>)? {
        $(
            $(#[$doc:meta])*
            $variant:ident $(($($item:ident: $item_type:ty),+))? $({ $($field:ident: $field_type:ty),+ })?
                => $code:expr, $message:expr $(, $advice:expr)?;
        )+
    }) => {
        $(#[$attribute])*
        $visibility enum $error $(<$lifetime>)? {
            $($(#[$doc])* $variant $(($($item_type),+))? $({ $($field: $field_type),+ })?,)+
        }

        impl $(<$lifetime>)? From<$error $(<$lifetime>)?> for $crate::Fault {
            fn from(error: $error $(<$lifetime>)?) -> Self {
                match error {
                    $($error::$variant $(($($item),+))? $({ $($field),+ })? => {
                        Self::new($code, $message)$(.advise($advice))?
                    })+
                }
            }
        }
    };
}
