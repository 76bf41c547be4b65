//! Some models think aloud between `<think>` tags. None of that is story text or part of a reading.

/// The reply without its reasoning, even if the opening or the closing tag is missing.
pub fn without(reply: &str) -> &str {
    let answer = reply.rsplit("</think>").next().unwrap_or(reply);
    answer.split("<think>").next().unwrap_or(answer)
}
