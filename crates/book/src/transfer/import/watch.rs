//! How far an import has come, and the chance to stop it.

use std::sync::{Arc, OnceLock};

use crate::prelude::*;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct ImportProgress {
    /// From 1.
    pub step: u32,
    pub steps: u32,
    pub doing: Phrase,
    pub can_cancel: bool,
}

#[derive(PartialEq)]
enum Fate {
    Cancelled,
    Written,
}

/// Clones watch one import.
#[derive(Clone)]
pub struct ImportWatch {
    tell: Arc<dyn Fn(ImportProgress) + Send + Sync>,
    /// Set once, by a cancel or by the start of writing, whichever comes first.
    fate: Arc<OnceLock<Fate>>,
}

impl Default for ImportWatch {
    fn default() -> Self {
        Self::new(|_| {})
    }
}

impl ImportWatch {
    pub fn new(tell: impl Fn(ImportProgress) + Send + Sync + 'static) -> Self {
        Self { tell: Arc::new(tell), fate: Arc::default() }
    }

    /// False once writing has begun: the import then ends whole, and can be undone.
    pub fn cancel(&self) -> bool {
        *self.fate.get_or_init(|| Fate::Cancelled) == Fate::Cancelled
    }

    /// The last chance to stop, before anything is written.
    pub(super) fn go_ahead(&self) -> Result<()> {
        match self.fate.get_or_init(|| Fate::Written) {
            Fate::Written => Ok(()),
            Fate::Cancelled => Err(Fault::new(
                "cancelled",
                phrase!("导入已取消，没有改动", "The import was cancelled; nothing changed"),
            )),
        }
    }

    pub(super) fn at(&self, step: u32, doing: Phrase) {
        (self.tell)(ImportProgress { step, steps: 3, doing, can_cancel: self.fate.get().is_none() });
    }
}
