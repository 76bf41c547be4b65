//! Floors on a small set of endings and openings, so that a change to the signs cannot quietly make the guesses worse.

use super::*;

/// Each line is labels and then paragraphs, separated by `/`.
fn rows(file: &str) -> impl Iterator<Item = (Vec<&str>, Reading)> {
    file.lines().filter(|line| !line.starts_with('#')).map(|line| {
        let (labels, text) = line.split_once('|').unwrap();
        (labels.split_whitespace().collect(), guess(&text.trim().replace('/', "\n")).reading)
    })
}

fn assert_share(what: &str, outcomes: impl Iterator<Item = bool>, floor: usize) {
    let outcomes: Vec<_> = outcomes.collect();
    let right = outcomes.iter().filter(|right| **right).count();
    println!("{what}: {right} of {}", outcomes.len());
    assert!(right * 100 / outcomes.len() >= floor, "{what}: {right} of {}", outcomes.len());
}

#[test]
fn endings_are_mostly_guessed_right() {
    let pulls = |strength: Option<Strength>| strength >= Some(Strength::Medium);
    let endings: Vec<_> = rows(include_str!("endings.txt"))
        .map(|(labels, reading)| (HookKind::parse(labels[0]), pulls(Strength::parse(labels[1])), reading.hook))
        .collect();
    let kinds = endings.iter().map(|(kind, _, hook)| hook.as_ref().map(|hook| hook.kind) == *kind);
    assert_share("kind", kinds, 45);
    let pull = endings.iter().map(|(_, pull, hook)| pulls(hook.as_ref().map(|hook| hook.strength)) == *pull);
    assert_share("pulls or not", pull, 75);
    assert_share("seen", endings.iter().filter(|(_, pull, _)| *pull).map(|(.., hook)| hook.is_some()), 90);
}

#[test]
fn openings_are_mostly_guessed_right() {
    let right =
        rows(include_str!("openings.txt")).map(|(labels, reading)| reading.opening == Opening::parse(labels[0]));
    assert_share("opening", right, 80);
}
