//! Some models think aloud between `<think>` tags. None of that is story text or part of a reading.

/// Also when the reasoning is never closed, or only its closing tag is there.
pub fn without(reply: &str) -> &str {
    let answer = reply.rsplit("</think>").next().unwrap_or(reply);
    answer.split("<think>").next().unwrap_or(answer)
}
