use crate::support::Shell;

#[test]
fn a_debt_is_amended_and_its_amendments_taken_back() {
    let shell = Shell::with_sample();
    let before = shell.rows("debts");
    assert_eq!(shell.rows("debt extend 8 --due 15 --note 再等等")[0]["status"], "active");
    assert_eq!(shell.rows("debt write-off 8 --constraint SOFT_MICROPAYOFF --note 不还了")[0]["status"], "written_off");
    let refused = shell.run("debt settle 8 --note 补过了");
    assert!(refused.code == 2 && refused.err.contains("is closed"), "{}", refused.err);
    assert!(shell.run("debt statement 8").out.contains("extended to chapter 15"));
    assert_eq!(shell.run("undo").code, 0);
    assert_eq!(shell.rows("debt revoke 8")[0]["status"], "overdue");
    assert_eq!(shell.rows("debts"), before);
}
