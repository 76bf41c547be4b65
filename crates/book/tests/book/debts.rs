use fumai_book::story::check::Constraint;
use fumai_book::story::ledger::ContractStatus;

use crate::serial::{reading, terms};
use crate::support::{TestBook, ch};

/// A 爽文 whose chapter 2 waives its payoffs, due at 5; chapters 3 to 6 repay nothing.
async fn indebted() -> TestBook {
    let book = TestBook::serial("爽文", 6).await;
    book.read_as(2, reading(2, 1)).await;
    book.sign(ch(2), terms(Constraint::Payoffs)).await.unwrap();
    assert_eq!(book.debts(Some(ch(2))).await.unwrap(), [], "it takes effect with finalizing");
    book.try_finalize(2).await;
    book.record(3, (3..=6).map(|number| reading(number, 2))).await;
    book
}

async fn standing(book: &TestBook) -> (f64, ContractStatus) {
    let debt = book.debts(None).await.unwrap().remove(0);
    (debt.balance.decimal(), debt.contract_status)
}

#[tokio::test]
async fn a_debt_follows_the_records_through_rewrites() {
    let book = indebted().await;
    assert_eq!(standing(&book).await, (1.4641, ContractStatus::Overdue));
    assert_eq!(book.review(ch(5)).await.unwrap().report.metrics.debt_balance.decimal(), 1.21);
    book.read_as(3, reading(3, 4)).await;
    assert_eq!(standing(&book).await.0, 1.4641, "a pending reading never touches the ledger");
    book.try_finalize(3).await;
    assert_eq!(standing(&book).await, (0.0, ContractStatus::Fulfilled));
    book.record(3, [reading(3, 2)]).await;
    assert_eq!(standing(&book).await, (1.4641, ContractStatus::Overdue));
    book.record(2, [reading(2, 2)]).await;
    assert_eq!(standing(&book).await, (0.0, ContractStatus::Lapsed));
}

#[tokio::test]
async fn a_contract_is_signed_once_and_survives_a_new_reading() {
    let book = TestBook::serial("爽文", 1).await;
    let mut weak = reading(1, 0);
    weak["hook"]["strength"] = "weak".into();
    book.read_as(1, weak.clone()).await;
    assert_eq!(book.refusal(1).await.unwrap(), "not_passed");
    book.sign(ch(1), terms(Constraint::Payoffs)).await.unwrap();
    assert_eq!(book.sign(ch(1), terms(Constraint::Payoffs)).await.unwrap_err().code, "contract_exists");
    assert!(book.read_as(1, weak).await.pass);
    assert_eq!(book.refusal(1).await, None);
}
