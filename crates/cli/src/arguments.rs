//! Values that several commands take.

use std::path::Path;

use fumai_book::Fault;
use fumai_book::text::{ChapterNumber, ChapterRange, Language, amount, decode, numeral, phrase};

/// `42`, `４２` or `第四十二章`.
pub fn chapter(text: &str) -> Result<ChapterNumber, String> {
    let number = numeral::parse(text.trim().trim_start_matches('第').trim_end_matches('章')).map(ChapterNumber);
    let expected = || format!("expected a chapter number from 0 to {}", ChapterNumber::MAX);
    number.filter(|number| *number <= ChapterNumber::MAX).ok_or_else(expected)
}

/// `42`, `1-120` or `all`.
pub fn range(text: &str) -> Result<ChapterRange, String> {
    if text == "all" {
        return Ok(ChapterRange::ALL);
    }
    let (first, last) = text.split_once(['-', '–', '~']).unwrap_or((text, text));
    match (chapter(first), chapter(last)) {
        (Ok(first), Ok(last)) if first <= last => Ok(ChapterRange(first, last)),
        (Ok(_), Ok(_)) => Err("the range ends before it begins".to_owned()),
        _ => Err("expected a chapter (42), a range (1-120) or all".to_owned()),
    }
}

/// `3000`, `3,000`, `3千` or `5万`.
pub fn amount(text: &str) -> Result<u32, String> {
    let number = amount::read(text).filter(|number| number.fract() == 0.0 && (1.0..=u32::MAX.into()).contains(number));
    number.map(|number| number as u32).ok_or_else(|| "expected a whole number, such as 3000, 3千 or 5万".to_owned())
}

pub fn text_file(path: &Path) -> Result<String, Fault> {
    let name = path.display();
    let unreadable =
        |cause| Fault::new("file_unreadable", phrase!("读不了 {name}：{cause}", "{name} cannot be read: {cause}"));
    Ok(decode::decode(&std::fs::read(path).map_err(unreadable)?, None)?.text)
}

pub fn language(text: &str) -> Result<Language, String> {
    match text {
        "zh" => Ok(Language::Zh),
        "en" => Ok(Language::En),
        _ => Err("expected zh or en".to_owned()),
    }
}

/// Chinese, unless the system asks for something else.
pub fn system_language() -> Language {
    let foreign = |locale: String| !locale.starts_with("zh") && !["C", "POSIX"].contains(&locale.as_str());
    if sys_locale::get_locale().is_some_and(foreign) { Language::En } else { Language::Zh }
}
