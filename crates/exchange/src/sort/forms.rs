//! Rewrites what authors lay out by eye into the forms that the book's parsers read.

use fumai_story::documents::outline;
use fumai_text::source::{self, Splice};
use fumai_text::{count, markup, numeral, section, table};

use crate::kind::{self, named};
use crate::manuscript::Manuscript;
use crate::prelude::*;

/// Marks as headings the lines of plain text that only name a kind, such as 人物 and 大纲, if several kinds are named.
pub(super) fn with_titles_marked(text: &str) -> String {
    let sections = section::sections(text);
    let is_marked = sections.iter().any(|section| section::marked_heading(section.heading.text).is_some());
    let is_title = |line: &Line<'_>| {
        let words = markup::plain(line.text);
        let is_bare = !words.trim_end_matches(['：', ':']).contains(['：', ':', '\t', '|', '。', '-']);
        line.text.len() < 40 && is_bare && kind::is_only_a_kind(&words) && text.matches(line.whole).count() == 1
    };
    let titles: Vec<_> = source::lines(text).filter(|line| !is_marked && is_title(line)).collect();
    let is_heading = |line: &Line<'_>| sections.iter().any(|it| it.level == 1 && it.heading.number == line.number);
    if titles.iter().map(|line| named(line.text)).collect::<HashSet<_>>().len() < 2 || titles.iter().all(is_heading) {
        return text.to_owned();
    }
    let mut marked = Splice::new(text);
    for line in &titles {
        marked.replace(line.text, format!("# {}", line.trimmed()));
    }
    for it in sections.iter().filter(|it| it.level < 4 && titles.iter().all(|line| line.number != it.heading.number)) {
        marked.replace(it.heading.text, format!("{} {}", "#".repeat(usize::from(it.level) + 1), it.heading.trimmed()));
    }
    marked.finish()
}

/// JSON as Markdown: an object is a section under its name, and its plain values are fields.
pub(super) fn outlined(label: &str, data: &Json, level: usize) -> String {
    let is_plain =
        |data: &Json| !data.is_object() && data.as_array().is_none_or(|items| !items.iter().any(Json::is_object));
    let said = |data: &Json| data.as_str().map_or_else(|| data.to_string(), fumai_text::line::on_one_line);
    match data {
        Json::Object(fields) => {
            let name = ["name", "姓名", "名字"].iter().find_map(|key| data[key].as_str());
            let (plain, inner): (Vec<_>, Vec<_>) = fields.iter().partition(|(_, value)| is_plain(value));
            let body: String =
                plain.into_iter().chain(inner).map(|(key, value)| outlined(key, value, level + 1)).collect();
            format!("{} {}\n{body}", "#".repeat(level.min(6)), name.unwrap_or(label))
        }
        Json::Array(items) if !is_plain(data) => items.iter().map(|item| outlined(label, item, level)).collect(),
        Json::Array(items) => format!("- {label}：{}\n", items.iter().map(said).collect::<Vec<_>>().join("、")),
        _ => format!("- {label}：{}\n", said(data)),
    }
}

/// Whether a section is a list of threads: its title says so, and nearly all its lines are items.
pub(super) fn lists_threads(section: &str, title: &str) -> bool {
    let said: Vec<_> = source::lines(section).skip(1).filter(|line| !line.is_blank()).collect();
    let items: Vec<_> = said.iter().filter_map(|line| markup::bullet(line.text)).collect();
    let title = markup::aside(title).0.trim_end_matches(['：', ':']);
    let is_ticked = items.iter().all(|item| ticked(item).is_some()) && title.ends_with(['坑', '念', '谜']);
    let is_titled = ["伏笔", "伏笔清单", "伏笔列表"].iter().any(|end| title.ends_with(end));
    (is_ticked || is_titled) && items.len() > 1 && items.len() * 5 >= said.len() * 4
}

fn ticked(item: &str) -> Option<(bool, &str)> {
    let (mark, rest) = item.strip_prefix('[')?.split_once(']')?;
    matches!(mark, "" | " " | "x" | "X").then(|| (!mark.trim().is_empty(), rest.trim()))
}

/// A list of threads as a table. The first two chapters that an item names are where it is planted and due.
pub(super) fn with_threads_in_tables(text: &str) -> String {
    let mut tabled = Splice::new(text);
    let is_list = |it: &section::Section<'_>| {
        lists_threads(it.own_text(), it.title) && fumai_story::documents::threads::parse(it.own_text()).items.is_empty()
    };
    for section in section::sections(text).into_iter().filter(is_list) {
        let mut rows = "\n| 内容 | 铺垫章 | 计划回收章 | 状态 |\n| --- | --- | --- | --- |\n".to_owned();
        for (line, item) in source::lines(section.body).filter_map(|line| Some((line, markup::bullet(line.text)?))) {
            let (is_done, content) = ticked(item).unwrap_or((false, item));
            let named = fumai_text::chapter_ref::mentions(content, fumai_text::chapter_ref::Context::Text);
            let chapter = |at: usize| named.get(at).filter(|_| named.len() > 1).map_or("", |mention| mention.text);
            let status = if is_done { "已回收" } else { "" };
            rows += &(table::compose([&table::escape(content), chapter(0), chapter(1), status]) + "\n");
            tabled.replace(line.whole, "");
        }
        tabled.after(section.body, rows + "\n");
    }
    tabled.finish()
}

/// A line that opens with a number alone: `38 · 题`, or `2.1` for the first chapter of the second volume.
struct BareNumber<'a> {
    line: &'a str,
    volume: Option<u32>,
    number: u32,
    title: &'a str,
}

/// `1. 题` is how any list goes, so it counts only where `is_by_chapter` says that chapters are meant.
fn bare_number(line: &str, is_by_chapter: bool) -> Option<BareNumber<'_>> {
    let digits = |text| numeral::leading(text).filter(|_| str::starts_with(text, |c: char| c.is_ascii_digit()));
    let start = line.trim_start_matches(['#', '*', ' ', '【', '[']);
    let (first, bytes) = digits(start)?;
    let second = start[bytes..].strip_prefix('.').and_then(digits);
    let rest = &start[bytes + second.map_or(0, |(_, bytes)| bytes + 1)..];
    let title = rest.trim_start_matches(|c: char| c.is_whitespace() || "*】]·|｜：:.、".contains(c));
    let is_set_off = second.is_none() && rest.trim_start().starts_with(['·', '|', '｜']);
    let is_plan = title.is_empty() || is_set_off || (is_by_chapter && title.len() < rest.len());
    let (volume, number) = second.map_or((None, first), |(number, _)| (Some(first), number));
    is_plan.then_some(BareNumber { line, volume, number, title })
}

/// The bare numbers of an outline that names no chapters, if each follows the one before.
fn bare_plans<'a>(source: &'a Source) -> Vec<BareNumber<'a>> {
    let is_by_chapter = source.stem().contains('章') || source.stem().contains("细纲");
    let mut found: Vec<_> =
        source::lines(&source.text).filter_map(|line| bare_number(line.text, is_by_chapter)).collect();
    // The steps inside a plan are numbered too, in another dress.
    let dress = |it: &BareNumber<'_>| (it.line.chars().next().filter(|c| !c.is_ascii_digit()), it.volume.is_some());
    let first = found.first().map(dress);
    found.retain(|it| Some(dress(it)) == first);
    let follows = |a: &BareNumber<'_>, b: &BareNumber<'_>| {
        (a.volume == b.volume && b.number == a.number.saturating_add(1)) || (b.volume > a.volume && b.number == 1)
    };
    let is_run = found.len() > 2 && found.windows(2).all(|pair| follows(&pair[0], &pair[1]));
    let says_enough = count::length(&source.text) as usize > found.len() * 10;
    if is_run && says_enough && outline::places(&source.text).len() < found.len() / 2 { found } else { Vec::new() }
}

/// Gives plans with bare numbers their chapters. Returns a warning for each volume whose start had to be inferred.
pub(super) fn number_plans(files: &mut [(Option<SourceKind>, Source)], story: &[(Source, Manuscript)]) -> Vec<Phrase> {
    let is_outline = |(settled, source): &&mut (Option<SourceKind>, Source)| {
        settled.unwrap_or_else(|| SourceKind::of(source)) == SourceKind::Outline
    };
    let mut outlines: Vec<_> = files.iter_mut().filter(is_outline).map(|(_, source)| source).collect();
    outlines.sort_by_cached_key(|source| bare_plans(source).first().map(|plan| plan.volume));
    let written = story.iter().flat_map(|(_, manuscript)| &manuscript.pieces);
    let mut before = HashMap::from([(1, 0)]);
    for (volume, chapter) in written.filter_map(|piece| Some((piece.volume.as_ref()?.number, piece.number()?))) {
        before.entry(volume).or_insert(chapter.0.saturating_sub(1));
    }
    let mut warnings = Vec::new();
    let mut last = 0;
    for source in outlines {
        let mut numbered = Splice::new(&source.text);
        for BareNumber { line, volume, number, title } in bare_plans(source) {
            if let Some(volume) = volume.filter(|volume| last > 0 && !before.contains_key(volume)) {
                before.insert(volume, last);
                let what = phrase!(
                    "第{volume}卷的章纲接在第{last}章之后编号",
                    "the plans of volume {volume} are numbered on from chapter {last}"
                );
                warnings.push(source.about(&what));
            }
            let Some(before) = volume.map_or(Some(&0), |volume| before.get(&volume)) else { continue };
            last = before.saturating_add(number);
            let level = section::marked_heading(line).map_or(4, |(level, _)| level.into());
            numbered.replace(line, format!("{} 第{last}章 {}", "#".repeat(level), title.replace("**", "")));
        }
        source.text = numbered.finish();
    }
    warnings
}
