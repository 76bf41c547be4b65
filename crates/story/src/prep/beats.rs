//! A plan as a run of sentences, each with the part that its label gives it. Authors write plans as prose, lists,
//! labelled fields and two-column tables; all come out alike.

use fumai_text::{count, sentence};

use super::cues::CUES;

const LONGEST_LABEL: usize = 14;
/// Where a plan with no labels stops being the core event.
const LONGEST_CORE: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Story,
    Event,
    Conflict,
    Hook,
    World,
    /// Notes about the chapter, such as its length or what to avoid.
    Aside,
}

#[derive(Debug)]
pub(super) struct Beat {
    pub part: Part,
    pub label: String,
    pub text: String,
}

pub(super) struct Beats(Vec<Beat>);

impl Beats {
    pub fn of(plan: &str) -> Self {
        let mut beats = Vec::new();
        let unlabelled = (Part::Story, String::new());
        let mut section = unlabelled.clone();
        for raw in plan.split(['\n', '\r']) {
            let text = plain(raw);
            let listed = raw.trim_start().starts_with(|c: char| "-•·+".contains(c) || c.is_numeric())
                || raw.trim_start().starts_with("* ");
            if raw.trim_start().starts_with('#') || text.ends_with(['：', ':']) {
                section = (part_of(&text).unwrap_or(Part::Story), text);
                continue;
            }
            // A field of its own ends the list that stood under the last heading.
            if !listed && split_label(&text).is_some() {
                section = unlabelled.clone();
            }
            let mut current = section.clone();
            for mut piece in text.split_inclusive(['。', '；', ';']) {
                if let Some((label, value)) = split_label(piece)
                    && let Some(part) = part_of(label)
                    && section.0 != Part::Aside
                {
                    current = (part, label.to_owned());
                    piece = value;
                }
                if !is_blank(piece) {
                    beats.push(Beat { part: current.0, label: current.1.clone(), text: piece.trim().to_owned() });
                }
            }
        }
        beats.retain(|beat| beat.part != Part::Aside);
        Self(beats)
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Beat> {
        self.0.iter()
    }

    pub fn playing(&self, part: Part) -> impl DoubleEndedIterator<Item = &Beat> {
        self.all().filter(move |beat| beat.part == part)
    }

    /// The field that calls itself the core, else the first that tells an event, else the first sentences.
    pub fn core_event(&self) -> String {
        let named = self.playing(Part::Event).find(|beat| beat.label.contains("核心"));
        let joined = |keep: &dyn Fn(&Beat) -> bool| -> String {
            let kept = self.all().filter(|beat| keep(beat));
            let lines: Vec<_> = kept.map(|beat| beat.text.trim_end_matches(['。', '；', ';'])).collect();
            lines.join("。")
        };
        if let Some(first) = named.or_else(|| self.playing(Part::Event).next()) {
            return joined(&|beat| beat.label == first.label);
        }
        sentence::cut(&joined(&|beat| beat.part == Part::Story), LONGEST_CORE).to_owned()
    }

    /// What the plan calls its hook or, when it names none, how it ends.
    pub fn ending(&self) -> Vec<&Beat> {
        let hooks: Vec<_> = self.playing(Part::Hook).collect();
        if hooks.is_empty() { self.0.last().into_iter().collect() } else { hooks }
    }
}

/// A line without its Markdown. A table's row becomes `first cell：the rest`.
fn plain(line: &str) -> String {
    let line = line.replace(['*', '`', '【'], "").replace('】', "：").replace("：：", "：");
    let line = line.trim();
    if let Some(row) = line.strip_prefix('|') {
        let cells: Vec<_> = row.split('|').map(str::trim).filter(|cell| !cell.is_empty()).collect();
        return cells.join("：");
    }
    let line = line.trim_start_matches(|c: char| "#>-+•·".contains(c) || c.is_whitespace());
    let unnumbered = line.trim_start_matches(char::is_numeric).strip_prefix(['.', '、', '．', ')', '）']);
    unnumbered.unwrap_or(line).trim().to_owned()
}

fn split_label(text: &str) -> Option<(&str, &str)> {
    text.split_once(['：', ':']).filter(|(label, _)| label.chars().count() <= LONGEST_LABEL && !label.contains('，'))
}

fn part_of(label: &str) -> Option<Part> {
    let label = label.to_lowercase();
    let parts = [
        (&CUES.aside_labels, Part::Aside),
        (&CUES.hook_labels, Part::Hook),
        (&CUES.conflict_labels, Part::Conflict),
        (&CUES.world_labels, Part::World),
        (&CUES.event_labels, Part::Event),
    ];
    parts.into_iter().find(|(words, _)| words.iter().any(|word| label.contains(word))).map(|(_, part)| part)
}

/// Nothing but punctuation, or a word such as 无 with at most a remark after it.
fn is_blank(text: &str) -> bool {
    let first = text.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty());
    first.is_none_or(|word| CUES.blanks.has(word) || (word.starts_with("无明") && count::length(word) <= 6))
}
