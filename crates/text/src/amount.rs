//! A number as an author types it into a field: 3000, ３，０００字, 3千, 1.5万, 三千五, 5w, 第十二章, ０。５元.

use crate::markup::narrow;
use crate::numeral;

/// None unless the text holds exactly one number, which is not negative.
pub fn read(typed: &str) -> Option<f64> {
    let text: String = typed.chars().map(narrow).filter(|c| !c.is_whitespace()).collect();
    let text = text.replace('。', ".").to_ascii_lowercase();
    let (before, from_number) = text.split_at(text.find(|c| numeral::is_numeral(c) || c == '.')?);
    let (value, after) = if before.ends_with('第') {
        numeral::leading(from_number).map(|(number, end)| (f64::from(number), &from_number[end..]))?
    } else {
        sum(from_number)?
    };
    (!before.ends_with('-') && !after.contains(numeral::is_numeral)).then_some(value)
}

/// The value of the number that `text` starts with, and what follows it.
fn sum(mut text: &str) -> Option<(f64, &str)> {
    // Each with the unit that it was last multiplied by.
    let mut terms: Vec<(f64, f64)> = Vec::new();
    loop {
        let skips_places = text.starts_with(['零', '〇']);
        let (figure, rest) = figure(text)?;
        let Some((unit, rest)) = unit(rest) else {
            // 三千五 is 3,500, and 三千零五 is 3,005.
            let is_next_place = !skips_places && text[..text.len() - rest.len()].chars().count() == 1;
            let place = terms.last().filter(|_| is_next_place).map_or(1.0, |(_, unit)| unit / 10.0);
            let total = terms.iter().map(|(value, _)| value).sum::<f64>() + figure.unwrap_or(0.0) * place;
            return (figure.is_some() || !terms.is_empty()).then_some(((total * 1e6).round() / 1e6, rest));
        };
        let smaller = terms.split_off(terms.partition_point(|(_, earlier)| *earlier > unit));
        let count = smaller.iter().map(|(value, _)| *value).chain(figure).reduce(|sum, value| sum + value);
        terms.push((count.unwrap_or(1.0) * unit, unit));
        text = rest;
    }
}

/// The digits that `text` starts with, if any. None if they make no number.
fn figure(text: &str) -> Option<(Option<f64>, &str)> {
    let is_chinese_digit = |c: char| !c.is_ascii() && numeral::is_numeral(c) && unit(&c.to_string()).is_none();
    let rest = text.trim_start_matches(is_chinese_digit);
    if rest.len() < text.len() {
        return Some((Some(numeral::parse(&text[..text.len() - rest.len()])?.into()), rest));
    }
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.' || c == ',');
    let digits = text[..text.len() - rest.len()].trim_end_matches(['.', ',']);
    if digits.is_empty() {
        return Some((None, rest));
    }
    let whole = digits.split('.').next().unwrap_or_default();
    let is_grouped = !whole.starts_with('0') && whole.split(',').skip(1).all(|group| (3..=4).contains(&group.len()));
    Some((Some(digits.replace(',', if is_grouped { "" } else { "." }).parse().ok()?), rest))
}

fn unit(text: &str) -> Option<(f64, &str)> {
    let mut chars = text.chars();
    let first = chars.next()?;
    let unit = match first {
        '十' | '拾' => 1e1,
        '百' | '佰' => 1e2,
        '千' | '仟' | 'k' => 1e3,
        '万' | '萬' | 'w' => 1e4,
        'm' => 1e6,
        '亿' | '億' => 1e8,
        _ => return None,
    };
    // The w of “3000 words” is no unit.
    let opens_word = first.is_ascii() && chars.as_str().starts_with(|c: char| c.is_ascii_alphabetic());
    (!opens_word).then_some((unit, chars.as_str()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_authors_type() {
        for (number, spellings) in [
            (3000.0, "3000|３０００|3,000|３，０００字|3千|三千|3k|3 000|约3000字|3000 words"),
            (3500.0, "3.5千|3千5|三千五|三千五百|3千500"),
            (3005.0, "三千零五|3005"),
            (50_000.0, "5万|五万|5W|5,0000"),
            (11_000.0, "1.1万|一万一"),
            (1_500_000.0, "150万|一百五十万|1.5M|1,500,000"),
            (12.0, "第１２章|第十二章|十二|12."),
            (0.5, "0.5|.5|０。５元|0,5|¥0.50"),
        ] {
            for typed in spellings.split('|') {
                assert_eq!(read(typed), Some(number), "{typed}");
            }
        }
    }

    #[test]
    fn anything_but_one_number_is_none() {
        for typed in ["", "很多", "3000-4000", "3千到4千", "-5", "1.2.3", "。"] {
            assert_eq!(read(typed), None, "{typed}");
        }
    }
}
