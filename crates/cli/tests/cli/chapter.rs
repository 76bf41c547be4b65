use crate::support::Shell;

#[test]
fn reshaping_warns_of_published_chapters_on_standard_error() {
    let shell = Shell::with_sample();
    for command in ["insert 2", "delete 2", "move 12 2", "split 2 --title 下", "merge 2"] {
        let ran = shell.run(&format!("chapter {command}"));
        assert!(ran.code == 0 && ran.err.contains("Readers already have chapters 2–"), "{command}: {}", ran.err);
        assert_eq!(shell.run("undo").code, 0);
    }
    assert_eq!(shell.run("chapter move 11 12").err, "");
    assert_eq!(shell.rows("chapter split 12")[0]["chapter"], 13);
    assert!(shell.run("chapter split 12 --at 绝无此句").err.contains("not in chapter 12"));
}
