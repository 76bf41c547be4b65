//! Splits a plan into sentences, each with the kind that its label gives it. A plan may be written as prose, a list,
//! labelled fields or a two-column table.

use fumai_text::{count, sentence};

use super::cues::CUES;

const LONGEST_LABEL: usize = 14;
/// In a plan with no labels, this many characters are taken as the core event.
const LONGEST_CORE: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum BeatKind {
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
    pub kind: BeatKind,
    pub label: String,
    pub text: String,
}

pub(super) struct Beats(Vec<Beat>);

/// What a plan says is to happen, without its labels and its notes on length or style.
pub fn plan_story(title: &str, text: &str, instruction: &str) -> String {
    Beats::of(text).all().map(|beat| beat.text.as_str()).chain([title, instruction]).collect::<Vec<_>>().join("\n")
}

pub fn core_event(plan: &str) -> String {
    Beats::of(plan).core_event()
}

impl Beats {
    pub fn of(plan: &str) -> Self {
        let mut beats = Vec::new();
        let unlabelled = (BeatKind::Story, String::new());
        let mut section = unlabelled.clone();
        for raw in plan.split(['\n', '\r']) {
            let text = plain(raw);
            let listed = raw.trim_start().starts_with(|c: char| "-•·+".contains(c) || c.is_numeric())
                || raw.trim_start().starts_with("* ");
            if raw.trim_start().starts_with('#') || text.ends_with(['：', ':']) {
                section = (kind_of(&text).unwrap_or(BeatKind::Story), text);
                continue;
            }
            // A field of its own ends the list that stood under the last heading.
            if !listed && split_label(&text).is_some() {
                section = unlabelled.clone();
            }
            let mut current = section.clone();
            for mut piece in text.split_inclusive(['。', '；', ';']) {
                if let Some((label, value)) = split_label(piece)
                    && let Some(kind) = kind_of(label)
                    && section.0 != BeatKind::Aside
                {
                    current = (kind, label.to_owned());
                    piece = value;
                }
                if !is_blank(piece) {
                    beats.push(Beat { kind: current.0, label: current.1.clone(), text: piece.trim().to_owned() });
                }
            }
        }
        beats.retain(|beat| beat.kind != BeatKind::Aside);
        Self(beats)
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Beat> {
        self.0.iter()
    }

    pub fn of_kind(&self, kind: BeatKind) -> impl DoubleEndedIterator<Item = &Beat> {
        self.all().filter(move |beat| beat.kind == kind)
    }

    /// The event whose label has 核心, else the first event, else the plan's first sentences.
    pub fn core_event(&self) -> String {
        let named = self.of_kind(BeatKind::Event).find(|beat| beat.label.contains("核心"));
        let joined = |keep: &dyn Fn(&Beat) -> bool| -> String {
            let kept = self.all().filter(|beat| keep(beat));
            let lines: Vec<_> = kept.map(|beat| beat.text.trim_end_matches(['。', '；', ';'])).collect();
            lines.join("。")
        };
        if let Some(first) = named.or_else(|| self.of_kind(BeatKind::Event).next()) {
            return joined(&|beat| beat.label == first.label);
        }
        sentence::cut(&joined(&|beat| beat.kind == BeatKind::Story), LONGEST_CORE).to_owned()
    }

    /// The beats labelled as a hook or, if there are none, the last beat.
    pub fn ending(&self) -> Vec<&Beat> {
        let hooks: Vec<_> = self.of_kind(BeatKind::Hook).collect();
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

fn kind_of(label: &str) -> Option<BeatKind> {
    let label = label.to_lowercase();
    let parts = [
        (&CUES.aside_labels, BeatKind::Aside),
        (&CUES.hook_labels, BeatKind::Hook),
        (&CUES.conflict_labels, BeatKind::Conflict),
        (&CUES.world_labels, BeatKind::World),
        (&CUES.event_labels, BeatKind::Event),
    ];
    parts.into_iter().find(|(words, _)| words.is_in(&label)).map(|(_, kind)| kind)
}

/// Nothing but punctuation, or a word such as 无 with at most a remark after it.
fn is_blank(text: &str) -> bool {
    let first = text.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty());
    first.is_none_or(|word| {
        CUES.blanks.has(&word.to_ascii_lowercase()) || (word.starts_with("无明") && count::length(word) <= 6)
    })
}
