//! Word lists and other data that are built into the program.

/// Declares a static that is parsed from a TOML file beside the caller when it is first used:
/// `embedded!(static WORDS: Words = "words.toml");`. The calling crate needs `toml`.
#[macro_export]
macro_rules! embedded {
    ($visibility:vis static $name:ident: $kind:ty = $file:literal) => {
        $visibility static $name: std::sync::LazyLock<$kind> =
            std::sync::LazyLock::new(|| toml::from_str(include_str!($file)).expect(concat!($file, " is valid")));
    };
}
