use fumai_book::story::ledger::{AmendmentAction, Debt, StatementLine};
use fumai_book::{DebtBoard, DebtKey, StatementEntry};

forward! {
    debt_board() -> DebtBoard;
    debt_statement(key: DebtKey) -> Vec<StatementEntry>;
    amend_debt(key: DebtKey, action: AmendmentAction, note: String => as_str) -> Debt;
    revoke_amendment(key: DebtKey, line: StatementLine) -> Debt;
}
