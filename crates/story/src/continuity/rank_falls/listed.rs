//! The ladders that a book lists in its 世界观.

use fumai_text::line::lines;
use fumai_text::numeral::is_numeral;

use super::WORDS;

const ARROWS: [&str; 9] = ["-->", "->", "=>", "⇒", "➡", "➜", "＜", "<", "⟶"];
/// The characters in a step's name.
const STEP: std::ops::RangeInclusive<usize> = 2..=6;

/// Each from its lowest step to its highest.
pub(super) fn ladders(world: &str) -> Vec<Vec<String>> {
    let mut found = Vec::new();
    // The steps of the numbered list or table being read.
    let mut column = Vec::new();
    // What the last heading says: that it is about ranks, that it is more than the file's title, that steps run down.
    let mut is_about_ranks = false;
    let mut is_titled = false;
    let mut falls = false;
    let mut keep = |mut steps: Vec<String>, falls: bool| {
        if falls {
            steps.reverse();
        }
        found.extend((steps.len() > 1).then_some(steps));
    };
    for line in lines(world).map(|line| line.trimmed()).filter(|line| !line.is_empty()) {
        let row = first_cell(line).filter(|_| is_about_ranks && !line.contains('→'));
        if let Some(cell) = row {
            column.extend(step(cell).filter(|step| !WORDS.noun.is_in(step) && !WORDS.column.has(step)));
            continue;
        }
        if line.starts_with(['-', '*']) && !column.is_empty() {
            continue;
        }
        keep(std::mem::take(&mut column), falls);
        if line.starts_with('#') || line.trim_end_matches('*').ends_with(['：', ':']) {
            is_about_ranks = WORDS.noun.is_in(line);
            is_titled = !line.starts_with("# ");
            falls = WORDS.falling.is_in(line);
            continue;
        }
        for sentence in line.split(['。', '；']) {
            let (label, steps) = chain(sentence);
            let is_known = steps.iter().filter(|step| is_common_step(step)).count() > 1;
            let is_plain = sentence.contains('→') && label.is_empty() && !is_titled;
            if WORDS.noun.is_in(label) || (is_about_ranks || is_known || is_plain) && !sentence.contains('、') {
                keep(steps, WORDS.falling.is_in(sentence) || falls);
            }
        }
    }
    keep(column, falls);
    found
}

fn is_common_step(step: &str) -> bool {
    WORDS.ladders.iter().any(|ladder| ladder.split([' ', '/']).any(|known| known == step))
}

/// What stands before the steps, and the steps.
fn chain(sentence: &str) -> (&str, Vec<String>) {
    let sentence = sentence.trim_start_matches(['-', '*', '>', ' ']);
    let first_link = sentence.find(['→', '、']).or_else(|| ARROWS.iter().find_map(|arrow| sentence.find(arrow)));
    let Some(first_link) = first_link else { return ("", Vec::new()) };
    let opener = WORDS.listing.find(&sentence[..first_link]).last().map_or(0, |word| word.end);
    let (label, list) = sentence.split_at(opener);
    let list = ARROWS.iter().fold(without_brackets(list), |list, arrow| list.replace(arrow, "→"));
    let link = if list.contains('→') { '→' } else { '、' };
    (label, list.split(link).filter_map(step).collect())
}

/// Of a table's row or a numbered item.
fn first_cell(line: &str) -> Option<&str> {
    if line.starts_with('|') {
        return line.split('|').map(str::trim).find(|cell| !cell.chars().all(is_numeral));
    }
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.strip_prefix(['.', '、', '．', ')']).filter(|_| rest.len() < line.len())
}

fn step(text: &str) -> Option<String> {
    let text = without_brackets(text);
    let name =
        text.trim_matches(|c: char| !c.is_alphanumeric()).split(|c: char| !c.is_alphanumeric() && c != '/').next()?;
    let spellings: Vec<_> = name.split('/').map(without_ending).collect();
    spellings.iter().all(|name| STEP.contains(&name.chars().count())).then(|| spellings.join("/"))
}

/// 听潮境 is 听潮.
fn without_ending(name: &str) -> &str {
    let mut cuts = name.char_indices().skip(2).map(|(at, _)| name.split_at(at));
    cuts.find(|(_, ending)| WORDS.realm_ending.has(ending)).map_or(name, |(short, _)| short)
}

fn without_brackets(text: &str) -> String {
    text.split(['（', '('])
        .enumerate()
        .map(|(n, part)| if n == 0 { part } else { part.split_once(['）', ')']).map_or("", |(_, rest)| rest) })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ladder_is_a_line_a_sentence_a_list_or_a_table() {
        for world in [
            "听潮 → 观海 → 覆浪",
            "## 渡口\r\n- **境界**：听潮境（一至九层）->观海境->覆浪境",
            "这里的境界依次是听潮、观海、覆浪。修满了就走。",
            "段位从高到低：覆浪、观海、听潮",
            "## 修炼等级\n1. 听潮：能闻水声\n2. **观海**\n3. 覆浪（罕见）",
            "## 境界\n|境界|寿元|\n|-|-|\n|听潮|百年|\n|观海|三百|\n|覆浪|千年|\n## 别的",
        ] {
            assert_eq!(ladders(world), [["听潮", "观海", "覆浪"]], "{world}");
        }
    }

    #[test]
    fn a_route_is_no_ladder() {
        assert!(ladders("## 地图\n渡口 → 县城 → 省城\n特产：鲤鱼、莲藕、菱角").is_empty());
    }
}
