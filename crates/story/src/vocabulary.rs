//! Closed sets of words, each with its spelling in files and its label for people.

/// Declares such a set: `Variant = "spelling in files", "Chinese label", "English label";`.
#[macro_export]
macro_rules! vocabulary {
    ($(#[$doc:meta])* $set:ident { $($(#[$own:meta])* $variant:ident = $name:tt, $zh:literal, $en:literal;)+ }) => {
        $(#[$doc])*
        #[derive(
            Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize, specta::Type,
            schemars::JsonSchema,
        )]
        pub enum $set {
            $($(#[$own])* #[serde(rename = $name)] $variant,)+
        }

        impl $set {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The spelling in files and in JSON.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }

            pub fn label(self) -> fumai_text::Phrase {
                match self {
                    $(Self::$variant => fumai_text::Phrase::new($zh, $en),)+
                }
            }

            /// Accepts the spelling in files or either label, in any case.
            pub fn parse(word: &str) -> Option<Self> {
                let word = word.trim();
                $(if [$name, $zh, $en].iter().any(|known| known.eq_ignore_ascii_case(word)) {
                    return Some(Self::$variant);
                })+
                None
            }
        }
    };
}
