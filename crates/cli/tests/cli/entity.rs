use crate::support::Shell;

#[test]
fn an_entity_is_shown_corrected_pinned_merged_and_parted() {
    let shell = Shell::with_sample();
    let everyone = shell.rows("characters");
    assert!(shell.run("entity 九斤 --at 1").out.starts_with("管九斤 (character), after chapter 1"));
    assert!(shell.run("entity 九斤 --at 11 --correct 封条＝9").out.contains("封条: 9 (chapter 11, your correction)"));
    assert_eq!(shell.rows("entity 九斤 --pin 封条")[0]["pinned"][0], "封条");
    assert!(shell.rows("prep 12")[0]["markdown"].as_str().unwrap().contains("管九斤·封条：9"));
    assert_eq!(shell.rows("entity 卜迟 --merge-into 闵三省")[0]["name"], "闵三省");
    assert_eq!(shell.rows("characters").len(), everyone.len() - 1);
    for change in ["卜迟 --part", "九斤 --unpin 封条", "九斤 --at 11 --withdraw 封条"] {
        assert_eq!(shell.run(&format!("entity {change}")).code, 0, "{change}");
    }
    assert_eq!(shell.rows("characters"), everyone);
    let slip = shell.run("entity 管九两");
    assert!(slip.code == 2 && slip.err.contains("管九斤"), "{}", slip.err);
    assert_eq!(shell.run("entity --pin 封条").code, 2);
}
