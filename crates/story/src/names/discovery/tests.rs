use super::*;

const CHAPTERS: [&str; 2] = [
    "雾很大。周萤看着河面，忽然说：“船不会来了。”\n何三更笑道：“再等等。”\n周萤摇头。她对何三更一向没有办法。\n\
     三更说：“你先回去。”\n声音很轻。她忽然觉得冷，跟三更要了件衣裳。",
    "何三更点头，把灯递给周萤。\n三更问：“冷吗？”\n三更看着她，叫三更的人总是半夜才醒。\n\
     欧阳渡说：“上船。”\n周萤问：“去哪里？”\n欧阳渡没有回答。忽然说起风了，他的声音很哑。\n\
     何三更皱眉，向欧阳渡拱手。老何说：“走吧。”\n老何笑了。周萤跟老何上了船。",
];

fn chapters(stories: &[&str]) -> Vec<(ChapterNumber, String)> {
    (1..).map(ChapterNumber).zip(stories.iter().map(|story| story.to_string())).collect()
}

#[test]
fn people_are_found_and_other_words_are_not() {
    let found = discover(&chapters(&CHAPTERS));
    let names: Vec<_> = found.iter().map(|name| (name.name.as_str(), name.mentions, name.chapters)).collect();
    assert_eq!(names, [("三更", 5, 2), ("周萤", 5, 2), ("何三更", 4, 2), ("欧阳渡", 3, 1), ("老何", 3, 1)]);
    let late = found.iter().find(|name| name.name == "欧阳渡").unwrap();
    assert_eq!((late.first_chapter, late.quote.as_str()), (ChapterNumber(2), "欧阳渡说：“上船。”"));
}

#[test]
fn a_short_name_is_tied_to_the_only_full_name_that_fits() {
    let person = |name: &str| ProposedName { name: name.into(), ..discover(&chapters(&CHAPTERS)).remove(0) };
    let names = ["何三更", "周萤", "周岸"].map(person);
    let owners = ["三更", "老何", "何师兄", "阿萤", "老周", "何母"].map(|short| full_name(&person(short), &names));
    assert_eq!(owners.map(Option::unwrap_or_default), ["何三更", "何三更", "何三更", "周萤", "", ""]);
}

#[test]
fn a_text_without_people_has_no_cast() {
    assert_eq!(discover(&chapters(&["", "Rain. 𠮷𠮷", "雨下了一夜。"])), []);
}
