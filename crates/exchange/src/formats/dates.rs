//! A spreadsheet takes chapters 3-5 for the fifth of March. In a column of chapters, that is undone or reported.

use fumai_text::{Phrase, phrase};

use super::grid::{self, GridRow};
use super::{Extracted, FormatError};

const CHAPTER_WORDS: [&str; 13] =
    ["章", "回收", "埋", "铺垫", "出处", "首次出现", "推进", "揭晓", "交汇", "chapter", "planted", "target", "payoff"];
const DATE_WORDS: [&str; 6] = ["日期", "date", "标题", "章名", "内容", "字数"];
const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
/// A spreadsheet gives the current year to a date typed without one. So an earlier year was typed, like the 4 in 4/7/8,
/// and the cell was no range.
const FIRST_CURRENT_YEAR: u32 = 2015;

/// A sheet's rows as text.
pub(super) fn sheet(rows: Vec<GridRow>) -> Result<Extracted, FormatError> {
    let mut notices = Vec::new();
    let text = grid::markdown(rows, &mut |label, cell| mend(label, cell, &mut notices))?;
    Ok(Extracted { text, notices, ..Extracted::default() })
}

fn mend(label: &str, cell: &str, notices: &mut Vec<Phrase>) -> Option<String> {
    let names = |words: &[&str]| words.iter().any(|word| label.to_lowercase().contains(word));
    if cell.len() > 24 || !names(&CHAPTER_WORDS) || names(&DATE_WORDS) {
        return None;
    }
    if cell.contains(['.', 'E'])
        && let Ok(number) = cell.parse::<f64>()
    {
        return (number.fract() == 0.0).then(|| number.to_string());
    }
    if cell.starts_with('#') && cell.ends_with(['!', '?']) {
        notices.push(phrase!(
            "“{label}”一栏的 {cell} 是公式出错，按没有填来读",
            "Under “{label}”, {cell} is a formula's error, and is read as empty"
        ));
        return Some(String::new());
    }
    let (year, month, day) = date(cell)?;
    // A range rises, so it does not matter whether the day or the month came first.
    let range = match year {
        Some(year) if day == 1 && year % 100 >= 30 => Some((month, year % 100)),
        Some(year) if year < FIRST_CURRENT_YEAR => None,
        _ if month == day || names(&["时间"]) => None,
        _ => Some((month.min(day), month.max(day))),
    };
    Some(match range {
        Some((first, last)) => {
            notices.push(phrase!(
                "“{label}”一栏的 {cell} 像是被表格软件改成了日期，已还原为第{first}-{last}章",
                "Under “{label}”, {cell} looks like a range that the spreadsheet made a date; it is read as chapters {first}-{last}"
            ));
            format!("{first}-{last}")
        }
        None => {
            notices.push(phrase!(
                "“{label}”一栏的 {cell} 是日期，没有当作章号；如果本是章号，请写成“第3-5章”这样",
                "Under “{label}”, {cell} is a date and names no chapter; if it was one, write it as 第3-5章"
            ));
            format!("{}{month}月{day}日", year.map(|year| format!("{year}年")).unwrap_or_default())
        }
    })
}

/// Year, month and day, as a spreadsheet shows them: 3月5日, 2026/3/5, 3/5/2026, 5-Mar, Oct-45.
fn date(cell: &str) -> Option<(Option<u32>, u32, u32)> {
    let cell = cell.to_lowercase();
    let cell = cell.trim_end_matches(" 00:00:00").trim_end_matches(" 0:00");
    let words: Vec<_> = cell.split(['-', '/', '.', '年', '月', '日']).filter(|word| !word.is_empty()).collect();
    let numbers: Vec<u32> = words.iter().filter_map(|word| word.parse().ok()).collect();
    let named = MONTHS.iter().zip(1..).find(|(name, _)| words.contains(name)).map(|(_, month)| month);
    let (year, month, day) = match (named, &numbers[..]) {
        _ if numbers.len() + usize::from(named.is_some()) != words.len() => return None,
        (Some(month), &[year]) if year > 31 => (Some(year), month, 1),
        (Some(month), &[day]) => (None, month, day),
        (Some(month), &[day, year]) => (Some(year % 100 + 2000), month, day),
        (None, &[year, month]) if cell.ends_with('月') => (Some(year), month, 1),
        (None, &[month, day]) if cell.ends_with('日') => (None, month, day),
        (None, &[year @ 1900..=2099, month, day] | &[month, day, year @ 1900..=2099]) => (Some(year), month, day),
        _ => return None,
    };
    (month.min(day) <= 12 && month.max(day) <= 31).then_some((year, month, day))
}
