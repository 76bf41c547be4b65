//! The small marks of a settings document: emphasis, bullets, `label：value` lines and lists.

/// Without emphasis and code marks.
pub fn plain(text: &str) -> String {
    let text = text.trim();
    if text.contains(['*', '~', '`', '\u{feff}']) {
        text.replace(['`', '\u{feff}'], "").replace("**", "").replace("~~", "").trim().to_owned()
    } else {
        text.to_owned()
    }
}

/// Full-width letters, digits and punctuation as ASCII.
pub fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        _ => c,
    }
}

/// Only the letters and digits, half-width and in lower case, for comparing labels loosely.
pub fn folded(text: &str) -> String {
    text.chars().map(narrow).filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect()
}

/// What follows a list marker: `- `, `* `, `1. `, `·`.
pub fn bullet(line: &str) -> Option<&str> {
    let line = line.trim();
    let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = match line.len() - after_digits.len() {
        0 => line.strip_prefix("* ").or_else(|| line.strip_prefix(['-', '+', '·', '•', '－', '●'])),
        1 | 2 => after_digits.strip_prefix(['.', '、', '．', ')']),
        _ => None,
    };
    rest.filter(|rest| !rest.starts_with('-')).map(str::trim)
}

/// The label and the value of `- 别名：x`, `**位置**：x`, `状态: x` or `【身份】x`.
pub fn field(line: &str) -> Option<(&str, &str)> {
    let line = bullet(line).unwrap_or(line).trim();
    let bracketed = line.strip_prefix('【').and_then(|rest| rest.split_once('】')).filter(|(_, rest)| !rest.is_empty());
    let (label, value) = bracketed.or_else(|| line.split_once(['：', ':']))?;
    let value = if label.matches("**").count() == 1 { value.strip_prefix("**").unwrap_or(value) } else { value };
    let label = label.trim_matches(|c: char| c == '*' || c.is_whitespace());
    let is_label =
        (1..=16).contains(&label.chars().count()) && !label.contains(['。', '，', '！', '？', '#', '|', '“']);
    is_label.then(|| (label, value.trim_start_matches(['：', ':']).trim()))
}

/// `唐豆豆（损友）` as `唐豆豆` and `损友`.
pub fn aside(text: &str) -> (&str, &str) {
    match text.split_once(['（', '(']) {
        Some((main, rest)) => (main.trim(), rest.split(['）', ')']).next().unwrap_or(rest).trim()),
        None => (text.trim(), &text[text.len()..]),
    }
}

/// Whether a cell says nothing: empty, a dash or 无.
pub fn is_blank(text: &str) -> bool {
    matches!(text.trim(), "无" | "暂无") || text.chars().all(|c| c.is_whitespace() || "-—–－/".contains(c))
}

/// The items of `甲、乙` or `[甲, "乙/丙"]`, each once. Quotation marks and brackets hold an item together.
pub fn list(text: &str) -> Vec<String> {
    let text = text.trim();
    let mut rest = text.strip_prefix('[').and_then(|inner| inner.strip_suffix(']')).unwrap_or(text);
    let mut items = Vec::new();
    while !rest.is_empty() {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || is_separator(c));
        let (item, after) = quoted(rest).unwrap_or_else(|| bare_item(rest));
        if !item.is_empty() && !items.contains(&item) {
            items.push(item);
        }
        rest = after;
    }
    items
}

fn is_separator(c: char) -> bool {
    matches!(c, '，' | ',' | '、' | '/' | '／' | '；' | ';' | '\n' | '\r')
}

fn bare_item(text: &str) -> (String, &str) {
    let mut in_brackets = false;
    let end = text.find(|c| {
        in_brackets = matches!(c, '（' | '(') || (in_brackets && !matches!(c, '）' | ')' | '\n' | '\r'));
        !in_brackets && is_separator(c)
    });
    let (item, rest) = text.split_at(end.unwrap_or(text.len()));
    let item = plain(item);
    let item = item.trim_matches(['“', '”', '「', '」', '\'', '。']);
    (if is_blank(item) { String::new() } else { item.to_owned() }, rest)
}

/// The string in double quotes that `text` starts with, and what follows it.
pub(crate) fn quoted(text: &str) -> Option<(String, &str)> {
    let mut out = String::new();
    let mut chars = text.strip_prefix('"')?.chars();
    loop {
        match chars.next()? {
            '"' => return Some((out, chars.as_str())),
            '\\' => out.push(chars.next().map(|c| if c == 'n' { '\n' } else { c })?),
            c => out.push(c),
        }
    }
}

/// The inverse of [`quoted`].
pub(crate) fn quote(text: &str) -> String {
    format!("\"{}\"", crate::source::with_lf(text).replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
}

/// The inverse of [`list`].
pub fn join(items: &[String], separator: &str) -> String {
    let is_simple = |item: &str| !is_blank(item) && item.chars().all(|c| c.is_alphanumeric() || c == '·');
    let written = items.iter().map(|item| if is_simple(item) { item.clone() } else { quote(item) });
    written.collect::<Vec<_>>().join(separator)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_in_every_dress() {
        for line in
            ["- 位置：山村", "* **位置**: 山村", "**位置：** 山村", "　位置 ：山村 ", "【位置】山村", "2. 位置：山村"]
        {
            assert_eq!(field(line), Some(("位置", "山村")), "{line}");
        }
        assert_eq!(field("他回过头，说：走吧"), None);
    }

    #[test]
    fn lists_read_back() {
        assert_eq!(list("阿照，“小沈”/ 沈师兄（同门、晚辈）、无"), ["阿照", "小沈", "沈师兄（同门、晚辈）"]);
        let items = ["A/B", "无", "说\"话\"", "[甲]", "乙"].map(String::from);
        assert_eq!(list(&join(&items, "、")), items);
    }
}
