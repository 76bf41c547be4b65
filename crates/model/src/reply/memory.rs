//! The replies to moving in, to verifying, to a question and to sorting a document.

use fumai_story::memory::Layer;
use fumai_story::reading::{self, Reading};
use fumai_story::record::{Claim, Contradiction};
use fumai_text::{ChapterNumber, numeral};
use serde_json::Value;

use super::json::{Object, last_with, objects, opens_any};
use crate::reasoning;

/// The parts of a reply to moving in that are whole.
#[derive(Debug, Default)]
pub struct Memories {
    pub chapters: Vec<(ChapterNumber, Reading)>,
    /// Each with the last chapter that it covers.
    pub digests: Vec<(Layer, ChapterNumber, String)>,
}

pub enum Verifying {
    Claims(Vec<Claim>),
    Contradictions(Vec<Contradiction>),
}

pub fn memories(reply: &str) -> Memories {
    let has = |object: &Object, fields: [&str; 2]| fields.iter().all(|field| object.contains_key(*field));
    let mut memories = Memories::default();
    for object in objects(reply, |object| has(object, ["chapter", "summary"]) || has(object, ["layer", "to"])) {
        match Layer::parse(&words(object.get("layer"))).zip(chapter(object.get("to"))) {
            Some((layer, last)) => memories.digests.push((layer, last, words(object.get("text")))),
            None => memories.chapters.extend(chapter(object.get("chapter")).zip(remembered(object))),
        }
    }
    memories
}

/// An op that makes no sense is not worth the whole chapter.
fn remembered(mut object: Object) -> Option<Reading> {
    let points: Vec<_> = items(&object, "carry_forward").map(|point| words(Some(point))).collect();
    object.retain(|field, _| ["summary", "facts", "ops"].contains(&field.as_str()));
    let alone = |op: &Value| reading::from_object(Object::from_iter([("ops".to_owned(), vec![op.clone()].into())]));
    let ops: Vec<_> = items(&object, "ops").filter(|op| alone(op).is_ok()).cloned().collect();
    object.insert("summary".to_owned(), words(object.get("summary")).into());
    object.insert("ops".to_owned(), ops.into());
    object.insert("carry_forward".to_owned(), points.into());
    reading::from_object(object).ok()
}

/// Without what the prompt set around the passage.
fn bare_passage(quoted: &str) -> String {
    let is_label = |label: &str| label.starts_with('第') && chapter(Some(&label.into())).is_some();
    let passage = quoted.split_once('：').filter(|(label, _)| is_label(label)).map_or(quoted, |(_, passage)| passage);
    passage.split("（大意").next().unwrap_or_default().to_owned()
}

/// Either step's answer. None if the reply holds neither, or is cut off.
pub fn verifying(reply: &str) -> Option<Verifying> {
    let lists = |object: &Object, field: &str| object.get(field).is_some_and(Value::is_array);
    let answer = last_with(reply, &["claims", "contradictions"])
        .filter(|own| lists(own, "claims") || lists(own, "contradictions"))?;
    let claim = |item: &Value| Claim { quote: words(item.get("quote")), seek: words(item.get("seek")) };
    let contradiction = |item: &Value| Contradiction {
        topic: words(item.get("topic")),
        quote: words(item.get("quote")),
        earlier: bare_passage(&words(item.get("earlier"))),
        earlier_chapter: chapter(item.get("chapter")).unwrap_or_default(),
        why: words(item.get("why")),
    };
    Some(match lists(&answer, "contradictions") {
        true => Verifying::Contradictions(items(&answer, "contradictions").map(contradiction).collect()),
        false => Verifying::Claims(items(&answer, "claims").map(claim).collect()),
    })
}

/// The answer to a question, and its quotations with the chapters that they are said to be in. A reply in plain words
/// is all answer, and one that is cut off is none.
pub fn answer(reply: &str) -> (String, Vec<(Option<ChapterNumber>, String)>) {
    let Some(object) = last_with(reply, &["answer"]) else {
        let plain = Some(reasoning::without(reply).trim()).filter(|text| !opens_any(text, &["answer"]));
        return (plain.unwrap_or_default().to_owned(), Vec::new());
    };
    let quoted = |item: &Value| (chapter(item.get("chapter")), bare_passage(&words(item.get("quote").or(Some(item)))));
    let quotes = items(&object, "quotes").map(quoted);
    (words(object.get("answer")), quotes.filter(|(_, quote)| !quote.is_empty()).collect())
}

/// Where a model says that a section of a document starts, and what it is.
pub struct SectionStart {
    pub line: u32,
    pub quote: String,
    pub kind: String,
    /// Of the person that it describes.
    pub name: String,
}

pub fn section_starts(reply: &str) -> Vec<SectionStart> {
    let start = |item: &Value| SectionStart {
        line: numeral::parse(&words(item.get("line"))).unwrap_or_default(),
        quote: words(item.get("quote")),
        kind: words(item.get("kind")),
        name: words(item.get("name")),
    };
    last_with(reply, &["sections"]).iter().flat_map(|object| items(object, "sections")).map(start).collect()
}

fn items<'a>(object: &'a Object, field: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    object.get(field).and_then(Value::as_array).into_iter().flatten()
}

fn words(value: Option<&Value>) -> String {
    match value {
        Some(Value::String(text)) => text.trim().to_owned(),
        Some(Value::Number(number)) => number.to_string(),
        Some(Value::Array(items)) => items.iter().map(|item| words(Some(item))).collect::<Vec<_>>().join(" "),
        _ => String::new(),
    }
}

/// `12`, `"12"` or `"第十二章"`.
fn chapter(value: Option<&Value>) -> Option<ChapterNumber> {
    numeral::parse(words(value).trim_start_matches('第').trim_end_matches(['章', '回'])).map(ChapterNumber)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(reply: &str) -> Vec<u32> {
        memories(reply).chapters.iter().map(|(chapter, _)| chapter.0).collect()
    }

    #[test]
    fn a_reply_that_is_cut_off_gives_the_chapters_that_are_whole() {
        let reply = r#"好的：```json
{"chapters":[{"chapter":1,"summary":"甲","facts":[{"about":"周萤","text":"怕水"}]},
{"chapter":"第2章","summary":"她说"走"就走了",},
{"chapter":3,"summary":"丙","facts":[{"about":"周萤","text":"左"},{"abo"#;
        assert_eq!(read(reply), [1, 2]);
    }

    #[test]
    fn a_fact_in_other_words_is_still_filed() {
        let reply =
            r#"{"chapter":1,"summary":"甲","facts":[{"kind":"角色","aspect":"长相","text":"高","known_by":"甲、乙"}]}"#;
        assert_eq!(memories(reply).chapters[0].1.facts[0].known_by, ["甲", "乙"]);
    }

    #[test]
    fn one_odd_item_does_not_cost_the_chapter() {
        let facts = r#"["高",{"about":["甲","乙"],"text":100,"quote":["一百"],"replaces":["旧"]},{"text":{"a":1}}]"#;
        let reply = format!(
            r#"{{"chapter":1,"summary":"甲","opening":"?","facts":{facts},"ops":[{{"path":3}},{{"path":"V1"}}]}}"#
        );
        let reading = memories(&reply).chapters.remove(0).1;
        assert_eq!(
            (reading.facts[0].about.as_str(), reading.facts[0].text.as_str(), reading.ops.len()),
            ("甲", "100", 1)
        );
    }

    #[test]
    fn a_quotation_loses_what_the_prompt_set_around_it() {
        let (_, quotes) = answer(r#"{"answer":"是","quotes":["第3章：他说：走（大意：走了）"]}"#);
        assert_eq!(quotes, [(None, "他说：走".to_owned())]);
        assert_eq!(answer(r#"{"answer":"是","quotes":[{"cha"#).0, "");
    }

    #[test]
    fn a_cut_off_verdict_is_not_taken_for_a_clean_one() {
        assert!(verifying(r#"格式是 {"contradictions":[]}。{"contradictions":[{"top"#).is_none());
        assert!(verifying(r#"{"contradictions":[{"topic":"灯","quote":"甲"},{"top"#).is_none());
        assert!(
            matches!(verifying(r#"没有。{"contradictions": []}"#), Some(Verifying::Contradictions(none)) if none.is_empty())
        );
    }
}
