//! Traditional and simplified characters.

use std::sync::LazyLock;

/// OpenCC's table: a traditional character, a tab, then its simplified forms with the usual one first.
const TABLE: &str = hanconv::RawDictionary::TSCharacters.text();

static FORMS: LazyLock<Vec<(char, char)>> = LazyLock::new(|| {
    let pair = |line: &str| {
        let (traditional, simplified) = line.split_once('\t').filter(|_| !line.starts_with('#'))?;
        traditional.chars().next().zip(simplified.chars().next())
    };
    // The table leaves 著 alone, which traditional prose also writes for 着.
    let mut forms: Vec<_> = TABLE.lines().filter_map(pair).chain([('著', '着'), ('妳', '你')]).collect();
    forms.retain(|(traditional, simplified)| traditional != simplified);
    forms.sort_unstable();
    forms
});

/// Each traditional character with its simplified form.
pub fn forms() -> &'static [(char, char)] {
    &FORMS
}

pub fn simplified(c: char) -> char {
    FORMS.binary_search_by_key(&c, |form| form.0).map_or(c, |at| FORMS[at].1)
}

pub fn simplify(text: &str) -> String {
    text.chars().map(simplified).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_traditional_characters_change() {
        assert_eq!("頭髮裡的𠮷, 发".chars().map(super::simplified).collect::<String>(), "头发里的𠮷, 发");
    }
}
