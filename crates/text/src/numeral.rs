//! Numbers as authors write them: 12, １２, 十二, 一百二 (102), 一一零 (110).

const DIGITS: [char; 10] = ['零', '一', '二', '三', '四', '五', '六', '七', '八', '九'];

enum Symbol {
    Digit(u32),
    Unit(u32),
    /// 廿 and 卅, which are a digit and a unit in one.
    Tens(u32),
}

fn arabic(c: char) -> Option<u32> {
    match c {
        '０'..='９' => Some(u32::from(c) - u32::from('０')),
        _ => c.to_digit(10),
    }
}

fn symbol(c: char) -> Option<Symbol> {
    Some(match c {
        '零' | '〇' | '○' => Symbol::Digit(0),
        '一' | '壹' => Symbol::Digit(1),
        '二' | '两' | '兩' | '贰' | '貳' => Symbol::Digit(2),
        '三' | '叁' => Symbol::Digit(3),
        '四' | '肆' => Symbol::Digit(4),
        '五' | '伍' => Symbol::Digit(5),
        '六' | '陆' | '陸' => Symbol::Digit(6),
        '七' | '柒' => Symbol::Digit(7),
        '八' | '捌' => Symbol::Digit(8),
        '九' | '玖' => Symbol::Digit(9),
        '十' | '拾' => Symbol::Unit(10),
        '百' | '佰' => Symbol::Unit(100),
        '千' | '仟' => Symbol::Unit(1_000),
        '万' | '萬' => Symbol::Unit(10_000),
        '廿' => Symbol::Tens(20),
        '卅' => Symbol::Tens(30),
        _ => return None,
    })
}

/// Whether a character can be part of a number, in any script.
pub fn is_numeral(c: char) -> bool {
    arabic(c).is_some() || symbol(c).is_some()
}

/// The number that is the whole of `text`, less the white space around it.
pub fn parse(text: &str) -> Option<u32> {
    let text = text.trim();
    leading(text).filter(|&(_, bytes)| bytes == text.len()).map(|(number, _)| number)
}

/// The number that `text` starts with, and its length in bytes. Arabic digits and Chinese numerals never mix.
pub fn leading(text: &str) -> Option<(u32, usize)> {
    let in_arabic = arabic(text.chars().next()?).is_some();
    let end = text.find(|c| if in_arabic { arabic(c).is_none() } else { symbol(c).is_none() }).unwrap_or(text.len());
    let run = text.get(..end).filter(|run| !run.is_empty())?;
    let number = if in_arabic { run.chars().filter_map(arabic).try_fold(0, push_digit) } else { chinese_value(run) };
    number.map(|number| (number, end))
}

fn push_digit(number: u32, digit: u32) -> Option<u32> {
    number.checked_mul(10)?.checked_add(digit)
}

fn chinese_value(run: &str) -> Option<u32> {
    let mut total = 0;
    let mut digits = None;
    let mut ceiling = u32::MAX;
    for symbol in run.chars().filter_map(symbol) {
        let (times, unit) = match symbol {
            Symbol::Digit(digit) => {
                digits = Some(push_digit(digits.unwrap_or(0), digit)?);
                continue;
            }
            Symbol::Unit(unit) => (digits.take().map_or(1, |digits| digits.max(1)), unit),
            Symbol::Tens(tens) if digits.take().unwrap_or(0) == 0 => (tens / 10, 10),
            Symbol::Tens(_) => return None,
        };
        if unit >= ceiling || times > 9 {
            return None;
        }
        total += times * unit;
        ceiling = unit;
    }
    let rest = digits.unwrap_or(0);
    (rest < ceiling).then(|| total + rest)
}

/// The ordinary Chinese form: 十二, 一百零二, 一千二百一十. From 100,000 on, digit by digit.
pub fn chinese(number: u32) -> String {
    if number == 0 || number >= 100_000 {
        return digit_by_digit(number, '零');
    }
    let mut out = String::new();
    let mut skipped = false;
    for (unit, name) in [(10_000, "万"), (1_000, "千"), (100, "百"), (10, "十"), (1, "")] {
        let digit = number / unit % 10;
        if digit == 0 {
            skipped = !out.is_empty();
            continue;
        }
        if std::mem::take(&mut skipped) {
            out.push('零');
        }
        if !(10..20).contains(&number) || unit == 1 {
            out.push(DIGITS[digit as usize]);
        }
        out.push_str(name);
    }
    out
}

fn digit_by_digit(number: u32, zero: char) -> String {
    number.to_string().chars().filter_map(arabic).map(|d| if d == 0 { zero } else { DIGITS[d as usize] }).collect()
}

/// Writes `number` in the style of the numeral `model`: its script, its padding and its zero.
pub fn write_like(number: u32, model: &str) -> String {
    let width = model.chars().count();
    let Some(first) = model.chars().next() else { return number.to_string() };
    if let Some(digit) = arabic(first) {
        let width = if digit == 0 { width } else { 0 };
        let plain = format!("{number:0width$}");
        let widen = |c| char::from_u32(u32::from(c) - u32::from('0') + u32::from('０'));
        return if first.is_ascii() { plain } else { plain.chars().filter_map(widen).collect() };
    }
    if width > 1 && model.chars().all(|c| matches!(symbol(c), Some(Symbol::Digit(_)))) {
        return digit_by_digit(number, model.chars().find(|c| matches!(c, '〇' | '○')).unwrap_or('零'));
    }
    chinese(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_every_script() {
        let cases =
            [("12", 12), (" 0031 ", 31), ("１２", 12), ("十二", 12), ("二十", 20), ("一百二", 102), ("一一零", 110)];
        let more = [
            ("一百十一", 111),
            ("两千零三", 2003),
            ("一〇一", 101),
            ("廿三", 23),
            ("壹佰贰拾", 120),
            ("一千零十", 1010),
        ];
        for (text, number) in cases.into_iter().chain(more) {
            assert_eq!(parse(text), Some(number), "{text}");
        }
    }

    #[test]
    fn refuses_what_is_no_number() {
        for text in ["", "章", "12章", "十十", "十百", "三四十", "十二三", "99999999999", "1二"] {
            assert_eq!(parse(text), None, "{text}");
        }
    }

    #[test]
    fn a_leading_number_stops_where_its_script_does() {
        assert_eq!(leading("12一剑"), Some((12, 2)));
        assert_eq!(leading("三至五章"), Some((3, 3)));
    }

    #[test]
    fn every_style_reads_back() {
        for number in (0..1_200).chain([10_000, 10_010, 20_300, 99_999, 100_000]) {
            for model in ["7", "007", "１２", "十二", "一〇一"] {
                assert_eq!(parse(&write_like(number, model)), Some(number), "{number} like {model}");
            }
        }
    }

    #[test]
    fn keeps_the_style() {
        let written = ["7", "0007", "１２", "九", "一〇一"].map(|model| write_like(110, model));
        assert_eq!(written, ["110", "0110", "１１０", "一百一十", "一一〇"]);
        assert_eq!([10, 15, 102, 1010].map(chinese), ["十", "十五", "一百零二", "一千零一十"]);
    }
}
