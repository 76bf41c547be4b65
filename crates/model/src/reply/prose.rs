//! The story text in a model's reply.

use fumai_text::heading::Heading;
use fumai_text::{Fault, Result, phrase};

use crate::reasoning;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct DraftReply {
    /// A paragraph to a line.
    pub text: String,
    /// The drafting model's notes on what changed. The reading step treats them as hints only.
    pub hints: String,
}

/// What stands between `<novel>` tags, or else the whole reply, less reasoning and a repeated heading.
/// A reply that was cut off has no closing tag, and gives all that follows the opening one.
pub fn prose(reply: &str) -> Result<DraftReply> {
    let reply = reasoning::without(reply);
    let hints = tagged(reply, "hints").unwrap_or_default().trim().to_owned();
    let story = tagged(reply, "novel").unwrap_or_else(|| reply.split("</novel>").next().unwrap_or_default());
    let story = story.split("<hints>").next().unwrap_or_default();
    let mut lines =
        story.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("```")).peekable();
    lines.next_if(|first| {
        first.starts_with('#') || Heading::parse(first.trim_matches('*')).is_some() && !first.ends_with(['。', '”'])
    });
    let text = lines.collect::<Vec<_>>().join("\n");
    if text.is_empty() {
        return Err(Fault::new("reply_empty", phrase!("回复里没有正文", "There is no story text in the reply"))
            .advise(phrase!("请再试一次，或完整复制模型的回复。", "Try again, or copy the model's whole reply.")));
    }
    Ok(DraftReply { text, hints })
}

/// The text inside a tag. The longest is taken, since a reply may mention the tag before it uses it.
fn tagged<'a>(reply: &'a str, tag: &str) -> Option<&'a str> {
    let (open, close) = (format!("<{tag}>"), format!("</{tag}>"));
    reply.split(&open).skip(1).filter_map(|rest| rest.split(&close).next()).max_by_key(|part| part.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_story_is_taken() {
        for reply in [
            "船来了。\n\n　　她上了船。",
            "好的，我会放在 <novel> 和 </novel> 之间。\n<novel>\n第十三章 渡口\n船来了。\n她上了船。\n</novel>\n希望你喜欢",
            "<think>先想想<novel>草稿草稿草稿草稿草稿草稿草稿</novel></think>```\n# 渡口\n船来了。\r\n她上了船。\n```",
            "<novel>船来了。\n她上了船。",
            "第十三章 渡口\r船来了。\r她上了船。",
            "船来了。\n她上了船。\n<hints>位置变了</hints>",
        ] {
            assert_eq!(prose(reply).unwrap().text, "船来了。\n她上了船。", "{reply}");
        }
    }

    #[test]
    fn hints_are_kept_apart_and_no_text_is_an_error() {
        assert_eq!(prose("<novel>船来了。</novel><hints> 她到了对岸 </hints>").unwrap().hints, "她到了对岸");
        assert_eq!(prose("<think>想了很久").unwrap_err().code, "reply_empty");
    }
}
