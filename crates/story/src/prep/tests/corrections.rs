use super::support::{card, correction, inputs};
use crate::cast::Cast;
use crate::documents::corrections::Correction;
use crate::documents::corrections::CorrectionKind::{Character, Plot, Prose, Setting};

fn weights(corrections: &[Correction]) -> Vec<(u32, String)> {
    let cast = Cast::new(vec![card("林夜", &["夜哥"], &[]), card("苏婉", &[], &[])]);
    let mut inputs = inputs(&cast, 42, "夜探地宫");
    inputs.corrections = corrections.to_vec();
    inputs.brief(&[]).corrections.iter().map(|own| (own.row.chapter.0, format!("{:.2}", own.weight))).collect()
}

#[test]
fn a_correction_fades_and_is_dropped() {
    let log = [41, 38, 42, 43].map(|chapter| correction(chapter, Character, &chapter.to_string(), "称呼写错"));
    assert_eq!(weights(&log), [(41, "2.80".into())]);
}

#[test]
fn three_about_one_person_stay_however_the_person_is_named() {
    let log = [("林夜", "口吻不对"), ("夜哥", "口吻不对"), ("", "夜哥对苏婉的称呼不对")]
        .map(|(subject, description)| correction(38, Character, subject, description));
    assert_eq!(weights(&log), vec![(38, "1.44".to_owned()); 3]);
    assert_eq!(weights(&log[..2]), []);
}

#[test]
fn corrections_about_nobody_do_not_recur() {
    assert_eq!(weights(&[38; 3].map(|chapter| correction(chapter, Character, "", "口吻不对"))), []);
}

#[test]
fn the_window_is_ten_chapters() {
    let recurring = |chapter| weights(&[chapter; 3].map(|chapter| correction(chapter, Plot, "林夜", "时间不对"))).len();
    assert_eq!([32, 31].map(recurring), [3, 0]);
}

#[test]
fn the_five_heaviest_are_shown() {
    let log = [(41, Prose), (41, Setting), (41, Plot), (40, Plot), (40, Setting), (41, Character)];
    let shown = weights(&log.map(|(chapter, kind)| correction(chapter, kind, "", "有误")));
    assert_eq!(shown.iter().map(|(_, weight)| weight).collect::<Vec<_>>(), ["3.50", "2.80", "2.45", "2.10", "1.47"]);
}
