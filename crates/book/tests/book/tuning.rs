//! Tuning the genre's profile, by hand and by adopting a style.

use fumai_book::story::check::Constraint;
use fumai_book::story::profile::Dial;
use serde_json::{Value, json};

use crate::serial::{ENDING, reading};
use crate::support::{TestBook, ch};

fn hooked(mut reading: Value, kind: &str, strength: &str) -> Value {
    reading["hook"] = json!({"type": kind, "strength": strength, "quote": ENDING});
    reading
}

/// Chapter `number`, with that fault and no other that tuning must lift.
fn faulty(constraint: Constraint, number: u32) -> Value {
    let mut sound = reading(number, 1);
    match constraint {
        Constraint::HookStrength => sound["hook"]["strength"] = json!("weak"),
        Constraint::HookType => return hooked(sound, "情绪钩", "medium"),
        Constraint::Payoffs => return reading(number, 0),
        Constraint::PatternRepeat => return hooked(sound, "危机钩", "medium"),
        Constraint::Expectations => sound["new_expectations"] = json!(["灯", "船", "水"]),
    }
    sound
}

#[test]
fn only_what_differs_from_the_genre_is_written() {
    let book = TestBook::new("修仙", &[]);
    let before = book.read("book.toml");
    for (dial, typed) in
        [(Dial::Payoffs, " ２ 处"), (Dial::Interest, "7.5％"), (Dial::Hooks, "情绪钩 危机钩"), (Dial::Stagnation, "4")]
    {
        book.tune(dial, typed).unwrap();
    }
    let written = "\n[profile]\npayoffs = 2\ninterest = 0.075\nhooks = [\"情绪钩\", \"危机钩\"]\n";
    assert_eq!(book.read("book.toml"), format!("{before}{written}"));
    let dials = book.tuning().unwrap().dials;
    let tuned: Vec<_> =
        dials.iter().filter(|line| line.tuned).map(|line| (line.number.as_deref(), &*line.usual.zh)).collect();
    assert_eq!(tuned, [(None, "危机、渴望、悬念、选择"), (Some("2"), "1 处"), (Some("7.5"), "10%")]);

    book.tune(Dial::Payoffs, "1").unwrap();
    book.untune(&[Dial::Interest, Dial::Hooks]).unwrap();
    assert_eq!(book.read("book.toml"), before);
}

#[test]
fn nonsense_is_refused_with_its_cause_whether_typed_or_in_the_file() {
    let book = TestBook::new("修仙", &[]);
    let before = book.snapshot();
    for (dial, typed, cause) in [
        (Dial::Stagnation, "0", "1 到 60"),
        (Dial::Payoffs, "1.5", "整数"),
        (Dial::Payoffs, "", "整数"),
        (Dial::Interest, "-3", "0 到 100"),
        (Dial::DebtMultiplier, "NaN", "0 到 10"),
        (Dial::Hooks, "", "至少要留一种"),
        (Dial::Hooks, "危机钩 危机钩", "两遍"),
        (Dial::HookBaseline, "狠", "没有这个选项"),
    ] {
        let message = book.tune(dial, typed).unwrap_err().message.zh;
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(book.snapshot(), before);

    book.write("book.toml", book.read("book.toml") + "[profile]\nstagnation = 0\n");
    book.refresh().unwrap();
    assert!(book.tuning().unwrap_err().message.zh.contains("1 到 60"));
}

#[test]
fn the_third_time_a_finding_can_become_the_style_and_records_stay_as_judged() {
    for &constraint in Constraint::ALL {
        // A run is first a finding in its third chapter.
        let third = if constraint == Constraint::PatternRepeat { 5 } else { 3 };
        let book = TestBook::serial("修仙", third);
        book.record(1, (1..third - 1).map(|number| faulty(constraint, number)));
        book.read_as(third - 1, faulty(constraint, third - 1));
        assert_eq!(book.style_offers(ch(third - 1)).unwrap(), [], "{constraint:?}");
        assert_eq!(book.adopt_style(ch(third - 1), constraint).unwrap_err().code, "no_style_offer");
        assert_eq!(book.refusal(third - 1), None);

        book.read_as(third, faulty(constraint, third));
        let offers = book.style_offers(ch(third)).unwrap();
        assert_eq!(offers.iter().map(|offer| (offer.constraint, offer.times)).collect::<Vec<_>>(), [(constraint, 3)]);

        let before = book.snapshot();
        book.adopt_style(ch(third), constraint).unwrap();
        assert_eq!(book.review(ch(third)).unwrap().report.finding(constraint), None);
        let past = book.review(ch(third - 1)).unwrap();
        assert!(past.up_to_date && past.report.finding(constraint).is_some(), "{constraint:?}");
        book.undo().unwrap();
        assert_eq!(book.snapshot(), before);
    }
}

#[test]
fn other_hooks_and_faults_tuned_away_do_not_count() {
    let book = TestBook::serial("言情", 3);
    book.tune(Dial::Payoffs, "2").unwrap();
    for number in 1..=2 {
        book.read_as(number, hooked(reading(number, 1), "悬念钩", "medium"));
        book.finalize(ch(number).into(), true).unwrap();
    }
    book.untune(&[Dial::Payoffs]).unwrap();
    let report = book.read_as(3, hooked(reading(3, 0), "危机钩", "medium"));
    assert_eq!(report.soft_suggestions.len(), 2);
    assert_eq!(book.style_offers(ch(3)).unwrap(), []);
}
