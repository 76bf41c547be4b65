//! `fumai debt`.

use fumai_book::DebtKey;
use fumai_book::story::ledger::{AmendmentAction, AmendmentRefusal, Debt as Standing, parse_constraint};

use super::*;

/// Show one debt's statement, or settle, extend or write it off
#[derive(clap::Subcommand)]
pub enum Debt {
    /// Every event of the debt, a line each
    Statement(Which),
    /// Count it as repaid
    Settle(Noted),
    /// Move its due chapter later; interest goes on
    Extend {
        #[command(flatten)]
        noted: Noted,
        /// The new due chapter
        #[arg(long, value_name = "M", value_parser = arguments::chapter)]
        due: ChapterNumber,
    },
    /// Give up repaying it
    WriteOff(Noted),
    /// Take back its latest settlement, extension or write-off
    Revoke(Which),
}

#[derive(clap::Args)]
pub struct Which {
    /// The chapter that signed the contract
    #[arg(value_name = "N", value_parser = arguments::chapter)]
    chapter: ChapterNumber,
    /// Needed where the chapter signed more than one
    #[arg(long)]
    constraint: Option<String>,
}

#[derive(clap::Args)]
pub struct Noted {
    #[command(flatten)]
    which: Which,
    /// Why; it stays on the statement
    #[arg(long)]
    note: String,
}

impl Which {
    fn key(&self) -> Result<DebtKey> {
        Ok(DebtKey { chapter: self.chapter, constraint: self.constraint.as_deref().map(parse_constraint).transpose()? })
    }
}

impl Debt {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let amend = |noted: Noted, action| book.amend_debt(noted.which.key()?, action, &noted.note);
        let debt = match self {
            Self::Statement(which) => {
                let lines: Vec<_> = book.debt_statement(which.key()?)?.into_iter().map(|entry| entry.line).collect();
                let header = phrase!("章|事项|变动|余额|备注", "Chapter|Event|Amount|Balance|Note");
                out.table(&lines, header, |line| {
                    cells![line.chapter, line.label(), line.amount, line.balance, line.note]
                });
                return Ok(Outcome::Done);
            }
            Self::Settle(noted) => amend(noted, AmendmentAction::Settle)?,
            Self::Extend { noted, due } => amend(noted, AmendmentAction::Extend { due_chapter: due })?,
            Self::WriteOff(noted) => amend(noted, AmendmentAction::WriteOff)?,
            Self::Revoke(which) => {
                let statement = book.debt_statement(which.key()?)?;
                let latest = statement.into_iter().rfind(|entry| entry.line.action.is_some());
                book.revoke_amendment(which.key()?, latest.ok_or(AmendmentRefusal::NotAnAmendment)?.line)?
            }
        };
        let Standing { source_chapter, balance, due_chapter, .. } = debt;
        let constraint = debt.constraint_type.label();
        let status = debt.status.label();
        let said = phrase!(
            "第{source_chapter}章“{constraint}”的欠账：{status}，余额 {balance}，期限第{due_chapter}章。要撤销，运行 fumai undo。",
            "Chapter {source_chapter}, {constraint}: {status}, balance {balance}, due at chapter {due_chapter}. To take it back, run fumai undo.";
            constraint, status
        );
        out.one(&debt, &said);
        Ok(Outcome::Done)
    }
}
