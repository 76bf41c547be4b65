use crate::support::Shell;

#[test]
fn a_deleted_chapter_and_a_backup_come_back() {
    let shell = Shell::with_sample();
    let made = shell.rows("backup").remove(0);
    assert_eq!(shell.rows("backup")[0]["unchanged"], true);
    assert_eq!(shell.run("chapter delete 2").code, 0);
    assert_eq!(shell.rows("history")[0]["title"], "鹅知道");
    assert_eq!(shell.run("history --restore 2").code, 2);
    assert_eq!(shell.rows("history --restore 1")[0]["chapter"], 2);
    assert_eq!(shell.rows("history 2")[0]["current"], true);

    std::fs::copy(made["backup"]["file"].as_str().unwrap(), shell.path("a.zip")).unwrap();
    let folder = shell.rows("backup --restore a.zip").remove(0);
    assert!(shell.path(folder["folder"].as_str().unwrap()).join("记录/0002.json").exists());
}
