use super::SourceKind::{self, *};
use crate::source::Source;

fn kind(name: &str, text: &str) -> SourceKind {
    SourceKind::of(&Source { name: name.into(), text: text.to_owned(), ..Source::default() })
}

#[test]
fn a_name_tells_the_kind() {
    for (name, want) in [
        ("伏笔追踪表.md", Threads),
        ("Foreshadowing.md", Threads),
        ("书/大纲/第1卷-时间线.md", Timeline),
        ("书/大纲/第3章.md", Outline),
        ("书/角色库/配角/林夜.md", Characters),
        ("主角光环/设定/地图.md", Notes),
        ("planet.md", Notes),
    ] {
        assert_eq!(kind(name, "一句话。"), want, "{name}");
    }
}

#[test]
fn a_kind_is_named_in_either_language() {
    assert_eq!(["threads", "伏笔"].map(str::parse), [Ok(Threads), Ok(Threads)]);
    assert_eq!("poems".parse::<SourceKind>().unwrap_err().code, "kind_unknown");
}
