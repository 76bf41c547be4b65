//! The reading in a model's reply, with small slips of syntax repaired.

use fumai_story::reading::{self, Reading};
use fumai_text::Result;

use super::json::repaired;
use crate::reasoning;

pub fn reading(reply: &str) -> Result<Reading> {
    let reply = reasoning::without(reply);
    reading::parse_reply(reply).or_else(|fault| {
        // A reply that was cut off is never repaired into half a reading.
        let object = whole_object(reply).filter(|_| fault.code == "reading_malformed");
        object.and_then(repaired).and_then(|json| reading::parse_reply(&json).ok()).ok_or(fault)
    })
}

/// Several readings. If they do not parse as they are, each line that begins an object is repaired by itself.
pub fn readings(replies: &str) -> Result<Vec<Reading>> {
    // Each reply may have reasoning of its own.
    let replies: String = replies.split("<think>").enumerate().map(answer_in).collect();
    reading::parse_replies(&replies).or_else(|fault| {
        let lines = replies.lines().filter(|line| line.trim_start().starts_with('{'));
        let repaired = lines.map(reading).collect::<Result<Vec<_>>>();
        repaired.ok().filter(|readings| !readings.is_empty()).ok_or(fault)
    })
}

/// The answer in one piece of a reply that was split at `<think>`: what follows the closing tag.
fn answer_in((place, piece): (usize, &str)) -> &str {
    if place == 0 || piece.contains("</think>") { reasoning::without(piece) } else { "" }
}

/// From the first brace to the last, if as many close as open.
fn whole_object(reply: &str) -> Option<&str> {
    let object = reply.get(reply.find('{')?..=reply.rfind('}')?)?;
    (object.matches('{').count() == object.matches('}').count()).then_some(object)
}

/// The JSON Schema of a reading, for services that can hold a reply to one.
pub fn reading_schema() -> serde_json::Value {
    let settings = schemars::generate::SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<Reading>().to_value()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slips_of_syntax_are_repaired_and_values_left_alone() {
        for (reply, summary) in [
            (
                "<think>{\"summary\": \"草稿\"}</think>```json\n{\"summary\": \"渡河，1,000 文。\",}\n```",
                "渡河，1,000 文。",
            ),
            (r#"{"summary": "她说"走"就走了。", "progress": true}"#, "她说\"走\"就走了。"),
        ] {
            assert_eq!(reading(reply).unwrap().summary, summary);
        }
    }

    #[test]
    fn a_cut_off_reply_is_refused_even_with_a_slip_before_the_cut() {
        assert_eq!(
            reading(r#"{"hook": {"type": "危机钩", "strength": "weak"}, "ops": [{"op""#).unwrap_err().code,
            "reading_cut_off"
        );
        assert!(reading(r#"{"key_events": ["a",], "ops": [{"op": "set"}, {"op": "in"#).is_err());
    }

    #[test]
    fn the_schema_offers_the_vocabulary_and_none_of_the_apps_own_fields() {
        let schema = reading_schema().to_string();
        assert!(schema.contains("危机钩") && schema.contains("carry_forward"));
        assert_eq!(reading_schema()["required"], serde_json::json!(["hook", "summary"]));
        assert!(!schema.contains("\"standing\"") && !schema.contains("\"by\"") && !schema.contains("\"replaced\""));
    }
}
