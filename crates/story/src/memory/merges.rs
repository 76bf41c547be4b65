//! The names that the author has declared to mean the same character or thing.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Merge;
use crate::replay::{Scope, Slot};

/// For each scope, every merged name with the name that it goes by now. Clones share one table.
#[derive(Debug, Clone, Default)]
pub struct Merges(Arc<BTreeMap<Scope, BTreeMap<String, String>>>);

impl Merges {
    /// Chains are followed to their end, and a merge that would close a circle is passed over.
    pub(crate) fn new(merges: impl IntoIterator<Item = Merge>) -> Self {
        let mut scopes: BTreeMap<Scope, BTreeMap<String, String>> = BTreeMap::new();
        for Merge { scope, name, same_as } in merges.into_iter().filter(|merge| merge.scope != Scope::World) {
            let keepers = scopes.entry(scope).or_default();
            let [name, keeper] =
                [name, same_as].map(|name| keepers.get(name.trim()).map_or(name.trim(), String::as_str).to_owned());
            if name != keeper && !name.is_empty() && !keeper.is_empty() {
                keepers.values_mut().filter(|old| **old == name).for_each(|old| old.clone_from(&keeper));
                keepers.insert(name, keeper);
            }
        }
        Self(Arc::new(scopes))
    }

    /// The name that `name` goes by, which is itself unless it was merged.
    pub(crate) fn keeper<'a>(&'a self, scope: Scope, name: &'a str) -> &'a str {
        self.0.get(&scope).and_then(|keepers| keepers.get(name)).map_or(name, String::as_str)
    }

    /// Each merged name and its keeper.
    pub(crate) fn pairs(&self, scope: Scope) -> impl Iterator<Item = (&str, &str)> {
        self.0.get(&scope).into_iter().flatten().map(|(name, keeper)| (name.as_str(), keeper.as_str()))
    }

    /// All the names merged with `name`, the kept one first.
    pub fn kin<'a>(&'a self, scope: Scope, name: &'a str) -> Vec<&'a str> {
        let keeper = self.keeper(scope, name);
        [keeper].into_iter().chain(self.pairs(scope).filter(|pair| pair.1 == keeper).map(|pair| pair.0)).collect()
    }

    /// The slot under kept names. A character in a field's key, as in `关系.道长`, is renamed too.
    pub(crate) fn slot(&self, slot: &Slot) -> Slot {
        let field = match slot.field.split_once('.') {
            Some((field, key)) => format!("{field}.{}", self.keeper(Scope::Characters, key)),
            None => slot.field.clone(),
        };
        Slot { scope: slot.scope, entity: self.keeper(slot.scope, &slot.entity).to_owned(), field }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chain_ends_at_one_name_and_a_circle_is_never_closed() {
        let pairs = [("锈剑", "古剑"), ("古剑", "青霜"), ("青霜", "锈剑")];
        let merges = Merges::new(pairs.map(|(name, same_as)| Merge {
            scope: Scope::Items,
            name: name.into(),
            same_as: same_as.into(),
        }));
        assert_eq!(["锈剑", "古剑", "青霜"].map(|name| merges.keeper(Scope::Items, name)), ["青霜"; 3]);
        assert_eq!(merges.keeper(Scope::Locations, "古剑"), "古剑");
    }
}
