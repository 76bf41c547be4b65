//! Learns `endings.tsv` from `crates/story/training/endings.txt`, by logistic regression on top of the signs:
//! `cargo test -p fumai-story learn -- --ignored --nocapture`. It first reports on serials left out of the learning.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::ops::Range;

use super::super::hook;
use super::super::learnt::UNIT;
use super::super::passage;
use super::super::signs::Quality;
use super::*;

const FOLDS: usize = 5;
const EPOCHS: usize = 20;
const STEP: f32 = 0.2;
const SHRINK: f32 = 0.002;
/// A total of 2 is odds of e to 1.
const SHARPNESS: f32 = 0.5;
/// A gram of fewer serials is a name or an accident.
const FEWEST_SERIALS: usize = 4;
/// Places in `hook::QUALITIES`: two that are each a yes or a no, then the kinds, which exclude one another.
const HOOK: usize = 0;
const PULL: usize = 1;
const KINDS: Range<usize> = 2..hook::QUALITIES.len();

struct Example {
    serial: usize,
    by_signs: Vec<f32>,
    /// Places in the list of grams, each with its nearness.
    grams: Vec<(usize, f32)>,
    /// For each quality, whether it holds.
    truth: Vec<bool>,
}

struct Lesson {
    grams: Vec<String>,
    examples: Vec<Example>,
}

fn holds(kind: &str, strength: &str, quality: Quality) -> bool {
    match quality {
        Quality::Hook => kind != "none",
        Quality::Pull => Strength::parse(strength) >= Some(Strength::Medium),
        _ => HookKind::parse(kind).is_some_and(|kind| hook::KINDS.contains(&(kind, quality))),
    }
}

impl Lesson {
    /// Each line is a serial's number, a kind, a strength, and then paragraphs separated by `/`.
    fn read() -> Self {
        let (file, cast) = (fs::read_to_string("training/endings.txt").unwrap(), Cast::default());
        let mut serials_of: BTreeMap<String, BTreeSet<usize>> = BTreeMap::new();
        let mut rows = Vec::new();
        for line in file.lines().filter(|line| !line.starts_with('#')) {
            let (labels, text) = line.split_once(" | ").unwrap();
            let (labels, prose) = (labels.split(' ').collect::<Vec<_>>(), text.replace('/', "\n"));
            let (serial, (by_signs, grams)) =
                (labels[0].parse().unwrap(), hook::evidence(&prose, &passage::split(&prose, &cast)));
            for gram in grams.keys() {
                serials_of.entry(gram.clone()).or_default().insert(serial);
            }
            rows.push((serial, by_signs, grams, labels));
        }
        serials_of.retain(|_, serials| serials.len() >= FEWEST_SERIALS);
        let known: Vec<_> = serials_of.into_keys().collect();
        let examples = rows.into_iter().map(|(serial, by_signs, grams, labels)| Example {
            serial,
            by_signs: hook::QUALITIES.iter().map(|quality| by_signs.of(*quality)).collect(),
            grams: grams.iter().filter_map(|(gram, near)| Some((known.binary_search(gram).ok()?, *near))).collect(),
            truth: hook::QUALITIES.iter().map(|quality| holds(labels[1], labels[2], *quality)).collect(),
        });
        Self { examples: examples.collect(), grams: known }
    }

    fn learn(&self, from: impl Fn(&Example) -> bool) -> Vec<Vec<f32>> {
        let mut weights = vec![vec![0.0; KINDS.end]; self.grams.len()];
        let mut order: Vec<_> = self.examples.iter().enumerate().filter(|(_, example)| from(example)).collect();
        order.sort_by_key(|(place, _)| (*place as u32).wrapping_mul(0x9e37_79b1));
        for epoch in 0..EPOCHS {
            let step = STEP / (1.0 + epoch as f32 / 2.0);
            for (_, example) in &order {
                let errors = Self::errors(example, &example.totals(&weights));
                for (gram, nearness) in &example.grams {
                    for (weight, error) in weights[*gram].iter_mut().zip(&errors) {
                        *weight += step * (error * nearness - SHRINK * *weight);
                    }
                }
            }
        }
        weights
    }

    /// An ending with no hook says nothing of the kinds.
    fn errors(Example { truth, .. }: &Example, totals: &[f32]) -> Vec<f32> {
        let odds: Vec<_> = totals.iter().map(|total| (total * SHARPNESS).exp()).collect();
        let (of_kinds, has_kind) = (odds[KINDS].iter().sum::<f32>(), truth[KINDS].contains(&true));
        let error = |at: usize| match KINDS.contains(&at) {
            false => f32::from(truth[at]) - odds[at] / (1.0 + odds[at]),
            true => f32::from(has_kind) * (f32::from(truth[at]) - odds[at] / of_kinds),
        };
        (0..odds.len()).map(error).collect()
    }

    /// Every example, with its totals by weights that were learnt without its serial.
    fn left_out(&self) -> Vec<(&Example, Vec<f32>)> {
        let fold = |fold: usize| {
            let weights = self.learn(|example| example.serial % FOLDS != fold);
            let own = self.examples.iter().filter(move |example| example.serial % FOLDS == fold);
            own.map(move |example| (example, example.totals(&weights)))
        };
        (0..FOLDS).flat_map(fold).collect()
    }

    fn write(&self) {
        let lines = self.grams.iter().zip(self.learn(|_| true)).map(|(gram, weights)| {
            let weights: Vec<_> = weights.iter().map(|weight| ((weight * UNIT).round() as i16).to_string()).collect();
            format!("{gram}\t{}\n", weights.join(" "))
        });
        fs::write("src/reader/endings.tsv", lines.collect::<String>()).unwrap();
    }
}

impl Example {
    fn is_of_the_likeliest_kind(&self, totals: &[f32]) -> bool {
        self.truth[KINDS.max_by(|a, b| totals[*a].total_cmp(&totals[*b])).unwrap()]
    }

    fn totals(&self, weights: &[Vec<f32>]) -> Vec<f32> {
        let mut totals = self.by_signs.clone();
        for (gram, nearness) in &self.grams {
            totals.iter_mut().zip(&weights[*gram]).for_each(|(total, weight)| *total += nearness * weight);
        }
        totals
    }
}

/// Asserts that learning does better than the signs alone.
fn compare(what: &str, left_out: &[(&Example, Vec<f32>)], is_right: impl Fn(&Example, &[f32]) -> bool) {
    let alone = left_out.iter().filter(|(example, _)| is_right(example, &example.by_signs)).count();
    let learnt = left_out.iter().filter(|(example, totals)| is_right(example, totals)).count();
    println!("{what}, of {}: {alone} by the signs alone, {learnt} with what is learnt", left_out.len());
    assert!(learnt >= alone, "{what}");
}

#[test]
#[ignore = "rewrites endings.tsv"]
fn learn_endings() {
    let lesson = Lesson::read();
    let left_out = lesson.left_out();
    let sees_hook = |totals: &[f32]| totals[PULL] >= 0.0 || totals[HOOK] >= hook::HOOK_FROM;
    let pulling = left_out.iter().filter(|(example, _)| example.truth[PULL]);
    println!("Real hooks missed: {}", pulling.filter(|(_, totals)| !sees_hook(totals)).count());
    compare("Pulls or not", &left_out, |example, totals| example.truth[PULL] == (totals[PULL] >= 0.0));
    compare("Kind", &left_out, |example, totals| {
        if sees_hook(totals) { example.is_of_the_likeliest_kind(totals) } else { !example.truth[HOOK] }
    });
    lesson.write();
}
