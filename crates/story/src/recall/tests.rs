use super::*;
use crate::cast::Cast;
use crate::documents::cards::Card;

const FILLER: &str = "河水一夜没有停，雾从对岸漫过来，把渡口的石阶一级一级吞下去，又一级一级吐出来。";

fn cast() -> Cast {
    let lead = Card { aliases: vec!["阿萤".into()], tags: vec!["主角".into()], ..Card::named("周萤") };
    Cast::new(vec![lead, Card::named("何三更")])
}

/// The best passage, with its chapter's place.
fn best<'a>(text: &str, chapters: &[&'a str]) -> Option<(usize, &'a str)> {
    let query = Query::new(text, &cast());
    let search = Search::new(&query, chapters.iter().map(|prose| query.tally(prose)).collect());
    let found = search
        .shortlist(10)
        .into_iter()
        .flat_map(|at| search.passages(at, chapters[at]).into_iter().map(move |passage| (at, passage)));
    let (at, passage) = found.max_by(|a, b| a.1.score.total_cmp(&b.1.score))?;
    Some((at, &chapters[at][passage.bytes]))
}

#[test]
fn a_role_or_an_alias_finds_the_person() {
    let chapters = ["何三更的左腕上有一道疤。", "阿萤的左腕上有一道疤。", FILLER];
    assert_eq!(best("主角手腕的疤", &chapters).unwrap().0, 1);
    assert_eq!(best("周萤手腕的疤", &chapters).unwrap().0, 1);
    assert_eq!(best("何三更手腕的疤", &["阿萤的左腕上有一道疤。", "三更的左腕上有一道疤。"]).unwrap().0, 1);
}

#[test]
fn either_script_finds_the_other() {
    assert_eq!(best("头发里的银簪", &[FILLER, "她的頭髮裡插著銀簪。"]).unwrap().0, 1);
    assert_eq!(best("周螢的銀簪", &["何三更有一支银簪。", "阿萤有一支银簪。"]).unwrap().0, 1);
    assert_eq!(best("B12 仓库", &["a11仓库空着。", "Ｂ１２仓库空着。"]).unwrap().0, 1);
}

#[test]
fn a_pronoun_borrows_the_name_before_it() {
    let of = |name: &str| {
        format!("{name}上了船。{FILLER}她把铜灯挂在船头，灯罩上缺了一角，用桑皮纸糊着，透出一点发黄的光来。")
    };
    let (at, passage) =
        best("周萤的铜灯", &[&of("何三更"), &of("周萤")]).map(|(at, text)| (at, text.to_owned())).unwrap();
    assert!(at == 1 && passage.starts_with("她把铜灯"), "{passage}");
}

#[test]
fn nothing_in_common_finds_nothing() {
    assert_eq!(best("芭蕉", &[FILLER]), None);
    assert!(Query::new("的了？！", &cast()).is_empty() && best("", &[FILLER, ""]).is_none());
}

#[test]
fn prose_without_stops_is_still_cut_short() {
    let prose = format!("{}𠮷田的铜灯{}", "水".repeat(900), "雾，".repeat(400));
    let passage = best("𠮷田的铜灯", &[&prose]).unwrap().1;
    assert!(passage.contains("铜灯") && passage.chars().count() <= 200, "{passage}");
}

#[test]
fn short_texts_need_more_than_a_character_in_common() {
    let query = Query::new("周萤修好了铜灯", &cast());
    assert_eq!(query.best_of(["灯市很热闹", "铜灯缺了一角", "阿萤的铜灯是师父给的"], 5, 0.0), [2, 1]);
}

#[test]
fn marks_join_into_words() {
    let query = Query::new("周萤的青铜灯", &cast());
    let text = "阿萤提着青铜灯。";
    let marks = Search::new(&query, vec![query.tally(text)]).marks(text);
    assert_eq!(marks.into_iter().map(|mark| &text[mark]).collect::<Vec<_>>(), ["阿萤", "青铜灯"]);
}
