//! Records that follow their prose to the number that it has now.

use std::collections::{BTreeMap, HashSet};

use fumai_text::{ChapterNumber, Result, phrase};

use crate::desk::Desk;
use crate::layout;
use crate::problems::Stray;
use crate::store::{BookPath, Cause, CauseKind};

/// The author's decisions go with the record that they are about.
const PARTS: [fn(ChapterNumber) -> BookPath; 2] = [layout::record, layout::annotations];

impl Desk {
    /// The moves that replace no file: each goes to a free place, or to one that another move leaves.
    pub(crate) fn safe_relinks(&self, strays: &[Stray]) -> BTreeMap<ChapterNumber, ChapterNumber> {
        let mut claimed = HashSet::new();
        let wanted = strays.iter().filter_map(|&(from, to, _)| Some((from, to?)));
        let mut moves: BTreeMap<_, _> = wanted.filter(|&(_, to)| claimed.insert(to)).collect();
        let exists = |path: BookPath| self.store().stamp(&path) != Ok(None);
        let collides = |from, to| PARTS.iter().any(|part| exists(part(from)) && exists(part(to)));
        let arriving: BTreeMap<_, _> = moves.iter().map(|(&from, &to)| (to, from)).collect();
        let ends: Vec<_> = arriving.keys().copied().filter(|to| !moves.contains_key(to)).collect();
        for mut to in ends {
            // A record that cannot leave holds up the one behind it.
            while let Some(&from) = arriving.get(&to).filter(|&&from| collides(from, to)) {
                moves.remove(&from);
                to = from;
            }
        }
        moves
    }

    pub(super) async fn relink(mut self) -> Result<()> {
        let strays = self.strays().await?;
        let relinks = self.safe_relinks(&strays).into_iter();
        self.rename_all(relinks.flat_map(|(from, to)| PARTS.map(|part| (part(from), part(to)))).collect())?;
        self.commit(Cause::new(CauseKind::Edit, phrase!("重新对上定稿记录", "Relink records"))).await
    }
}
