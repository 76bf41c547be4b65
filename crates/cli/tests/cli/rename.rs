use crate::support::Shell;

#[test]
fn a_rename_is_tried_then_made_and_leaves_no_chapter_stale() {
    let shell = Shell::with_sample();
    let stages = || shell.rows("chapters").iter().map(|row| row["stage"].clone()).collect::<Vec<_>>();
    let before = stages();
    let tried = shell.run("rename 管九斤 管八两 --dry-run");
    assert!(tried.err.contains("--given-name 八两") && tried.err.contains("Published chapters"), "{}", tried.err);
    assert!(shell.path("书/设定/人物/管九斤.md").exists());
    let refused = shell.run("rename 管九斤 卜迟");
    assert!(refused.code == 2 && refused.err.contains("merge"), "{}", refused.err);

    assert!(shell.rows("rename 管九斤 管八两 --given-name 八两").iter().any(|row| row["renamed"] == true));
    assert_eq!((shell.rows("search 管九斤").len(), stages()), (0, before));
    assert_eq!(shell.rows("storylines")[0]["members"][0], "管八两");
}
