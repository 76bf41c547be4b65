//! The continuity rules against `planted.toml`: each fault 1, 50 and 500 chapters after its fact, among look-alikes.
//! Run it with `--nocapture` for the figures.

use std::collections::BTreeMap;

use fumai_book::story::continuity::SlipRule;
use fumai_book::text::ChapterRange;
use fumai_book::text::chapter::ChapterText;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::{TestBook, ch};

const DISTANCES: [u32; 3] = [1, 50, 500];
const LEAST_FOUND: f64 = 0.9;
const MOST_LOOK_ALIKES: f64 = 0.1;

#[derive(Deserialize)]
struct Set {
    world: String,
    banned: String,
    #[serde(flatten)]
    rules: BTreeMap<SlipRule, Cases>,
}

#[derive(Deserialize)]
struct Cases {
    faults: Vec<Case>,
    look_alikes: Vec<Case>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Case {
    cards: Vec<String>,
    fact: String,
    ops: Vec<String>,
    then: String,
    then_ops: Vec<String>,
    later: String,
    later_ops: Vec<String>,
    thread: Option<String>,
    planted: bool,
    resolved_in_table: bool,
}

struct Placed<'a> {
    rule: SlipRule,
    is_fault: bool,
    case: &'a Case,
    fact_at: u32,
    later_at: u32,
}

#[derive(Default)]
struct Chapter {
    lines: Vec<String>,
    ops: Vec<Value>,
}

impl Chapter {
    fn tell(&mut self, text: &str, ops: &[String], thread: u32) {
        self.lines.extend((!text.is_empty()).then(|| text.to_owned()));
        self.ops.extend(ops.iter().map(|op| match op.split(' ').collect::<Vec<_>>()[..] {
            [op, path, value] => json!({"op": op, "path": format!("characters.{path}"), "value": value, "quote": text}),
            [op, value] => json!({"op": op, "path": format!("F{thread}"), "value": value, "quote": text}),
            _ => panic!("not an op: {op}"),
        }));
    }
}

/// Runs of facts, each followed at `distance` by the run of their later chapters.
fn place(set: &Set, distance: u32) -> Vec<Placed<'_>> {
    let cases = set.rules.iter().flat_map(|(rule, Cases { faults, look_alikes })| {
        faults.iter().map(|case| (*rule, true, case)).chain(look_alikes.iter().map(|case| (*rule, false, case)))
    });
    let placed = cases.zip(0..).map(|((rule, is_fault, case), place)| {
        let fact_at = 2 + place / distance * 2 * distance + place % distance;
        Placed { rule, is_fault, case, fact_at, later_at: fact_at + distance }
    });
    placed.collect()
}

fn filler(number: usize) -> String {
    let when = ["清早", "晌午", "傍晚", "入夜", "雨停后", "第二天", "散场时"][number % 7];
    let who = ["掌柜", "邻居", "车夫", "那少年", "看门的"][number % 5];
    let what = ["扫了院子", "添了灯油", "数完零钱", "喂过马", "关好窗", "劈了柴", "晾上衣裳", "烧开水", "补好篱笆"]
        [number % 9];
    format!("{when}，{who}{what}。")
}

fn card(spec: &str) -> (String, String) {
    let (names, field) = spec.split_once(' ').unwrap_or((spec, ""));
    let (name, alias) = names.split_once('/').unwrap_or((names, ""));
    (format!("设定/人物/{name}.md"), format!("---\naliases: [{alias}]\n{}\n---\n", field.replace('=', ": ")))
}

fn build(set: &Set, placed: &[Placed<'_>]) -> TestBook {
    let book = TestBook::new("general", &[("设定/世界观.md", &set.world), ("设定/禁用词.md", &set.banned)]);
    book.write("正文/0001.txt", "开篇。");
    let profile = book.review(ch(1)).unwrap().profile;
    let mut chapters: BTreeMap<u32, Chapter> = BTreeMap::new();
    let mut threads = String::from("|ID|内容|铺垫章|状态|实际回收章|\n|-|-|-|-|-|\n");
    for &Placed { case, fact_at, later_at, .. } in placed {
        case.cards.iter().map(|spec| card(spec)).for_each(|(path, text)| book.write(&path, text));
        chapters.entry(fact_at).or_default().tell(&case.fact, &case.ops, fact_at);
        chapters.entry(later_at).or_default().tell(&case.later, &case.later_ops, fact_at);
        if let Some(content) = &case.thread {
            let planted_at = if case.planted { fact_at } else { later_at + (later_at - fact_at) };
            let ending = if case.resolved_in_table { format!("已回收|{later_at}") } else { "已埋|".into() };
            threads += &format!("|F{fact_at}|{content}|{planted_at}|{ending}|\n");
        }
    }
    book.write("设定/伏笔.md", threads);
    let is_checked = |number: u32| placed.iter().any(|case| case.later_at == number);
    for &Placed { case, fact_at, later_at, .. } in placed {
        let half_way = (fact_at..=fact_at.midpoint(later_at)).rfind(|number| !is_checked(*number)).unwrap();
        chapters.entry(half_way).or_default().tell(&case.then, &case.then_ops, fact_at);
    }
    for number in 1..=placed.last().unwrap().later_at {
        let Chapter { mut lines, ops } = chapters.remove(&number).unwrap_or_default();
        // More text in a chapter that is checked would be judged along with its case.
        if !is_checked(number) {
            lines.insert(0, filler(number as usize));
        }
        let text = format!("第{number}章\n\n{}\n", lines.join("\n"));
        if !ops.is_empty() {
            let prose_hash = ChapterText::parse(&text).prose_hash();
            let record =
                json!({"prose_hash": prose_hash, "outcome": null, "reading": {"ops": ops}, "profile": profile});
            book.write(&format!("记录/{number:04}.json"), record.to_string());
        }
        book.write(&format!("正文/{number:04}.txt"), text);
    }
    book.refresh().unwrap();
    assert_eq!(book.status().unwrap().problems, []);
    book
}

#[test]
fn planted_faults_are_found_and_look_alikes_are_left_alone() {
    let set: Set = toml::from_str(include_str!("planted.toml")).unwrap();
    // For faults and for look-alikes, whether each one fired.
    let mut outcomes: BTreeMap<(SlipRule, u32), [Vec<bool>; 2]> = BTreeMap::new();
    for distance in DISTANCES {
        let placed = place(&set, distance);
        let range = ChapterRange(ch(placed[0].later_at), ch(placed.last().unwrap().later_at));
        let checked = build(&set, &placed).check(range).unwrap();
        for Placed { rule, is_fault, case, later_at, .. } in placed {
            let slips = &checked[(later_at - range.first().0) as usize].continuity;
            let fired = slips.iter().any(|slip| slip.rule == rule);
            if fired != is_fault {
                let verdict = if is_fault { "missed" } else { "look-alike fired" };
                println!("{verdict}: {} at {distance}: {}", rule.name(), case.later.replace('\n', " "));
            }
            for other in slips.iter().filter(|slip| slip.rule != rule) {
                println!(
                    "another rule fired: {} at {distance} on {}: {}",
                    other.rule.name(),
                    other.subject,
                    other.quote
                );
            }
            outcomes.entry((rule, distance)).or_default()[usize::from(!is_fault)].push(fired);
        }
    }
    let tally = |fired: &[bool]| (fired.iter().filter(|fired| **fired).count(), fired.len());
    for ((rule, distance), sides) in &outcomes {
        let [(found, faults), (fired, alike)] = sides.each_ref().map(|side| tally(side));
        println!("{:12} at {distance:3}: found {found:2}/{faults:2}, look-alikes fired {fired}/{alike}", rule.name());
    }
    let [(found, faults), (fired, alike)] =
        [0, 1].map(|side| tally(&outcomes.values().flat_map(|sides| sides[side].clone()).collect::<Vec<_>>()));
    println!("in all: found {found}/{faults}, look-alikes fired {fired}/{alike}");
    assert!(found as f64 >= faults as f64 * LEAST_FOUND, "found {found} of {faults}");
    assert!(fired as f64 <= alike as f64 * MOST_LOOK_ALIKES, "{fired} of {alike} look-alikes fired");
}
