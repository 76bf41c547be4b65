use std::fs;

use crate::support::Shell;

#[test]
fn doctor_exits_1_until_the_book_is_mended() {
    let shell = Shell::with_sample();
    assert_eq!(shell.run("doctor").code, 0);
    let volume = shell.path("书/正文/第02卷 上门收租");
    fs::rename(volume.join("0011 随身行李.txt"), volume.join("0020 随身行李.txt")).unwrap();
    let ran = shell.run("doctor");
    assert!(ran.code == 1 && ran.out.contains("matches the prose of chapter 20"), "{}", ran.out);
    assert_eq!(shell.rows("doctor")[0]["mend"], "relink");
    assert_eq!(shell.run("doctor --mend").code, 0);
    assert!(shell.path("书/记录/0020.json").exists());
}
