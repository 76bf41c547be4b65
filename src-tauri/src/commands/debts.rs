use fumai_book::story::ledger::{AmendmentAction, Debt, StatementLine};
use fumai_book::{DebtBoard, DebtKey, StatementEntry};

use crate::done::Done;

forward! {
    debt_board() -> DebtBoard;
    debt_statement(key: DebtKey) -> Vec<StatementEntry>;
    amend_debt(key: DebtKey, action: AmendmentAction, note: String => as_str) -> Done<Debt>;
    revoke_amendment(key: DebtKey, line: StatementLine) -> Done<Debt>;
}
