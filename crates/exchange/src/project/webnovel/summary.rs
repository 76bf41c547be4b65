//! A chapter's summary file: front matter in some versions, then sections.

use fumai_text::{front_matter, line, markup};

#[derive(Default)]
pub struct SummaryFile {
    pub plot: String,
    /// Lines such as `[推进] 玉简的来历`.
    pub threads: Vec<String>,
    pub carry_forward: Vec<String>,
    pub place: String,
    pub people: Vec<String>,
    pub changes: Vec<String>,
    pub hook: String,
    pub hook_strength: String,
}

impl SummaryFile {
    pub fn parse(text: &str) -> Self {
        let mut summary = Self::default();
        // Version 6 puts a heading of its own before the front matter.
        let opening =
            text.find("---").filter(|at| text[..*at].lines().all(|line| line.is_empty() || line.starts_with('#')));
        let text = &text[opening.unwrap_or(0)..];
        for entry in front_matter::parse(text).iter().flat_map(|front| &front.entries) {
            match entry.key.as_str() {
                "location" => summary.place = entry.text(),
                "characters" => summary.people = entry.list(),
                "state_changes" => summary.changes = entry.list(),
                "hook_type" => summary.hook = entry.text(),
                "hook_strength" => summary.hook_strength = entry.text(),
                _ => {}
            }
        }
        let mut heading = "摘要";
        for line in line::lines(front_matter::body(text)).map(|line| line.trimmed()) {
            let said = markup::plain(markup::bullet(line).unwrap_or(line));
            if line.starts_with('#') {
                // A title, of level 1, opens the summary itself.
                heading = if line.starts_with("##") { line } else { "摘要" };
            } else if !said.contains(char::is_alphanumeric) {
                continue;
            } else if heading.contains("伏笔") {
                summary.threads.push(said);
            } else if heading.contains("承接") {
                summary.carry_forward.push(said);
            } else if ["摘要", "剧情", "概要"].iter().any(|word| heading.contains(word)) {
                summary.plot += &said;
            }
        }
        summary
    }
}
