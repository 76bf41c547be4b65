//! Telling a person's name from the other things that a heading may be.

use fumai_text::{chapter_ref, markup, numeral, script, section};

use super::Card;
use super::read::{extend, role};
use crate::documents::words::{CardKey, WORDS};
use crate::names::{given_name, is_common_word};

fn holds_any(text: &str, words: &[String]) -> bool {
    let text = script::simplify(&text.to_lowercase());
    words.iter().any(|word| text.contains(word))
}

/// Whether a heading groups several people, as 核心配角 does.
pub(super) fn is_group(title: &str) -> bool {
    holds_any(markup::aside(title).0, &WORDS.lists.groups)
}

/// Whether a heading promises people, as 主要人物 and 角色介绍 do, and 主角的金手指 and 势力 do not.
pub fn is_cast(title: &str) -> bool {
    let title = script::simplify(&markup::plain(title).to_lowercase());
    let main = markup::aside(&title).0.trim_end_matches(|c: char| !c.is_alphabetic());
    let without = |words: &[String], text| words.iter().find_map(|word| str::strip_suffix(text, word.as_str()));
    let subject = std::iter::successors(Some(main), |text| without(&WORDS.lists.listings, text)).last().unwrap_or(main);
    let mut nouns = WORDS.lists.roles.iter().chain(&WORDS.lists.casts);
    subject.chars().count() <= 20 && !subject.contains(['，', '。']) && nouns.any(|noun| subject.ends_with(noun))
}

/// Whether a heading names a topic, such as 外貌.
pub(super) fn is_topic(title: &str) -> bool {
    holds_any(markup::aside(title).0, &WORDS.lists.topics)
}

/// In Latin letters, with or without accents.
pub(super) fn is_latin(text: &str) -> bool {
    text.chars().all(|c| c < '\u{250}' && c != '·')
}

/// No longer than names are, as a rule.
pub(super) fn is_short(name: &str) -> bool {
    name.chars().count() <= 4 || is_latin(name) || name.contains('·')
}

pub(super) fn has_surname(name: &str) -> bool {
    let name = script::simplify(name);
    let given = given_name(&name).unwrap_or_default();
    let is_compound = !given.is_empty() && name.chars().count() - given.chars().count() == 2;
    let is_plain = (2..=3).contains(&name.chars().count()) && name.starts_with(|c| WORDS.lists.surnames.contains(c));
    (is_plain || (is_compound && given.chars().count() <= 2)) && !is_common_word(&name)
}

/// Whether a name is that of a sect, a clan or a firm. `title` is the whole heading, with any remark in brackets.
pub(super) fn is_organization(name: &str, title: &str) -> bool {
    let ends_like_one = name.ends_with(|c| WORDS.lists.body_endings.contains(c)) && !has_surname(name);
    let is_an_office = ["祭司", "上司", "掌门", "管家", "东家", "当家", "主教"].iter().any(|word| name.ends_with(word));
    let is_called_one = ["势力", "组织"].iter().any(|word| markup::aside(title).1.trim_start_matches("作为") == *word);
    (ends_like_one && !is_an_office) || is_called_one || WORDS.lists.bodies.iter().any(|word| name.ends_with(word))
}

/// Whether a heading continues the person above it, although it is at the same level.
pub(super) fn is_facet(title: &str) -> bool {
    holds_any(markup::aside(title).0, &WORDS.lists.facets) && !is_group(title) && person(title).is_none()
}

/// The known character meant by a heading such as `男主当前状态` or `沈照的现状`.
pub(super) fn subject_of_state<'c>(title: &str, known: &'c [Card]) -> Option<&'c Card> {
    let title = markup::plain(title);
    let main = markup::aside(bare(&title)).0;
    let end = ["当前", "目前", "最新", "状态", "现状"].iter().filter_map(|word| main.find(word)).min();
    let who = bare(&main[..end.unwrap_or(main.len())]).trim_end_matches('的');
    let only = |is_meant: &dyn Fn(&Card) -> bool| {
        let mut meant = known.iter().filter(|card| is_meant(card));
        meant.next().filter(|_| meant.next().is_none())
    };
    match role(who) {
        Some(tag) => only(&|card| card.tags.contains(&tag)).or_else(|| match tag.as_str() {
            "主角" => only(&Card::is_lead).or_else(|| only(&|card| card.has_tag(&["男主"]))),
            "男主" => only(&|card| card.has_tag(&["主角"])),
            _ => None,
        }),
        None => only(&|card| card.name == who).or_else(|| only(&|card| card.aliases.iter().any(|alias| alias == who))),
    }
}

/// Without the marks and the numbering around it.
fn bare(text: &str) -> &str {
    let text = markup::bullet(text).unwrap_or(text).trim_start_matches(|c: char| !c.is_alphanumeric());
    let unnumbered =
        numeral::leading(text).and_then(|(_, bytes)| text[bytes..].strip_prefix(['、', '.', '）', ')', ' ']));
    unnumbered.unwrap_or(text).trim_matches(|c: char| !c.is_alphanumeric() && !"（）()".contains(c))
}

fn is_name(name: &str) -> bool {
    let longest = if is_latin(name) || name.contains('·') { 24 } else { 6 };
    (1..=longest).contains(&name.chars().count())
        && name.chars().all(|c| c.is_alphanumeric() || "·•. -_'".contains(c))
        && name.contains(char::is_alphabetic)
        && !WORDS.lists.nameless.iter().chain(&WORDS.lists.placeholders).any(|word| name.eq_ignore_ascii_case(word))
        && !(name.contains('的') || is_topic(name) || is_group(name) || section::is_volume(name))
        && chapter_ref::leading(name).is_none()
}

/// The aliases in the brackets after a name: `关羽（字云长、关公）` has two, `唐豆豆（损友）` has none.
fn aliases(name: &str, aside: &str) -> Vec<String> {
    let labelled = markup::field(aside).filter(|(label, _)| WORDS.cards.meaning(label) == Some(CardKey::Aliases));
    if let Some((_, items)) = labelled {
        return markup::list(items);
    }
    let alias = |item: String| {
        let labels = ["别名", "又名", "又称", "外号", "绰号", "人称", "字", "号"];
        let said = labels.iter().find_map(|label| item.strip_prefix(label));
        let length = item.chars().count();
        let describes = holds_any(&item, &WORDS.lists.descriptions);
        let is_short_form = length <= if describes { 3 } else { 4 } && item.chars().any(|c| name.contains(c));
        let is_byname = length <= 3 && !describes && !item.contains(char::is_numeric);
        let alias = said.or((is_short_form || is_byname).then_some(&item)).map(bare);
        alias.filter(|alias| is_name(alias) && role(alias).is_none() && alias.chars().count() > 1).map(str::to_owned)
    };
    markup::list(aside).into_iter().filter_map(alias).collect()
}

/// The person in `林夜`, `主角：萧夜`, `唐豆豆（损友）`, `沈照 - 男主` or `沈照人物卡`.
pub fn person(title: &str) -> Option<Card> {
    let title = markup::plain(title);
    let (main, aside) = markup::aside(bare(&title));
    let parts = ["：", ":", "——", " - ", " — ", " · ", "|", "｜", "】"].iter().find_map(|mark| main.split_once(mark));
    // A Chinese name has no space in it, unless to pad two characters.
    let spaced = main.split_once([' ', '　', '/']).filter(|(left, _)| !is_latin(left) && left.chars().count() > 1);
    let parts = parts.or(spaced);
    let (label, name) = match parts.map(|(left, right)| (bare(left), bare(right))) {
        Some((left, right)) if is_group(left) || left.contains("线") => (left, right),
        Some((left, right)) => (right, left),
        None => ("", bare(main)),
    };
    let suffixes = ["人物卡", "角色卡", "人物小传", "小传", "人设"];
    let name = suffixes.iter().find_map(|suffix| name.strip_suffix(suffix)).unwrap_or(name);
    // 漕帮帮主·陆青 is a title and a name, but 哈利·波特 is one name.
    let titled = name.split_once(['·', '・', '•', '-']).filter(|(title, name)| {
        title.chars().count() > 3 && holds_any(title, &WORDS.lists.descriptions) && name.trim().chars().count() <= 3
    });
    let mut card = Card { name: bare(titled.map_or(name, |(_, name)| name)).to_owned(), ..Card::default() };
    card.aliases = aliases(&card.name, aside);
    // 漕帮帮主（韩五）
    let is_office = !has_surname(&card.name) && holds_any(&card.name, &WORDS.lists.descriptions);
    if is_office && card.aliases == [aside] && has_surname(aside) && !aside.starts_with(['老', '小', '阿']) {
        std::mem::swap(&mut card.name, &mut card.aliases[0]);
    }
    extend(&mut card.aliases, titled.map(|(title, _)| bare(title).to_owned()));
    extend(&mut card.tags, markup::list(&format!("{label}、{aside}")).iter().filter_map(|word| role(word)));
    (is_name(&card.name) && !title.split(char::is_alphanumeric).take(1).any(|marks| marks.contains('《')))
        .then_some(card)
}
