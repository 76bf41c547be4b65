//! A chapter's summary as tools write it in Markdown.

use fumai_story::reading::Reading;
use fumai_text::{markup, section, source};

const GIST: [&str; 6] = ["梗概", "摘要", "概要", "剧情", "内容", "核心事件"];
const EVENTS: &str = "关键事件";

/// The summary is a field such as 梗概, or else all that stands above the first subheading.
pub(super) fn read(text: &str, reading: &mut Reading) {
    let is_heading = |line: &&str| section::marked_heading(line).is_some();
    let lines = source::lines(text).map(|line| line.text.trim()).filter(|line| !markup::is_blank(line));
    let opening: Vec<_> = lines.skip_while(is_heading).take_while(|line| !is_heading(line)).collect();
    let field = |labels: &[&str]| {
        let mut fields = source::lines(text).filter_map(|line| markup::field(line.text));
        let is_wanted = |label: &str| labels.iter().any(|wanted| label.ends_with(wanted));
        fields.find(|(label, value)| is_wanted(label) && !value.is_empty()).map(|(_, value)| markup::plain(value))
    };
    let plain = |line: &str| markup::plain(markup::bullet(line).unwrap_or(line));
    reading.summary = field(&GIST).unwrap_or_else(|| opening.into_iter().map(plain).collect::<Vec<_>>().join("\n"));
    reading.storyline_id = field(&["storyline_id"]).unwrap_or_default();
    let sections = section::sections(text);
    let listed = sections.iter().filter(|it| it.title.contains(EVENTS)).flat_map(|it| source::lines(it.body));
    let listed = listed.filter_map(|line| markup::bullet(line.text)).map(markup::plain);
    reading.key_events = listed.chain(field(&[EVENTS])).collect();
}
