//! Sending one call until a web service takes it up. Every request before that was refused, and so was free.

use std::time::Duration;

use super::pace::Pace;
use super::terms::Terms;
use super::transcript::{CallResult, Transcript};
use super::transport::Transport;
use crate::error::Trouble;

const MOST_CHANGES: u32 = 8;

/// Leaves `terms` as they were last sent.
pub async fn until_taken_up(
    transport: &Transport,
    terms: &mut Terms<'_>,
    mut pace: Pace,
    silence: Duration,
    transcript: &mut Transcript<'_>,
) -> CallResult {
    let mut guesses = None;
    let mut changes = 0;
    loop {
        pace.wait(transcript).await;
        transcript.is_sent = true;
        let error = match transport.complete(terms, silence, transcript).await {
            Err(error) if is_free(error.trouble) && !transcript.has_begun() => error,
            outcome => return outcome,
        };
        transcript.is_sent = false;
        let guess = || guesses.get_or_insert_with(|| terms.guesses().into_iter()).next();
        let is_unexplained = error.trouble == Trouble::Refused;
        match terms.adapted_to(&error).or_else(|| is_unexplained.then(guess).flatten()) {
            Some(changed) if changes < MOST_CHANGES => {
                *terms = changed;
                changes += 1;
            }
            _ => {
                if !pace.back_off(&error, transcript).await {
                    return Err(error);
                }
            }
        }
    }
}

/// A filter that answers with an error has stopped the prompt. One that ends a reply is no error here, and is paid for.
fn is_free(trouble: Trouble) -> bool {
    trouble.is_refusal() || trouble == Trouble::Filtered
}
