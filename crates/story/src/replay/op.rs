//! Interpreting an op as a change of state or a thread's event.

use super::Value;
use crate::documents::threads::ThreadStatus;
use crate::prelude::*;
use crate::reading::{Citation, Op, Reader};

vocabulary!(#[derive(Default)] Scope {
    #[default]
    Characters = "characters", "人物", "character";
    Items = "items", "物品", "item";
    Locations = "locations", "地点", "location";
    Factions = "factions", "势力", "faction";
    World = "world_state", "世界", "world";
});

vocabulary!(Action {
    Set = "set", "变为", "becomes";
    Inc = "inc", "增减", "changes by";
    Add = "add", "加上", "gains";
    Remove = "remove", "去掉", "loses";
});

const FORESHADOW: &str = "foreshadow";

/// One value of the story's state. The world has an empty `entity`; a key is part of `field`: `关系.周萤`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, specta::Type)]
pub struct Slot {
    pub scope: Scope,
    pub entity: String,
    pub field: String,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    State { slot: Slot, action: Action },
    Thread { thread: String, status: ThreadStatus },
}

impl Op {
    pub(crate) fn on_thread(thread: &str, status: ThreadStatus, citation: Citation) -> Self {
        let value = thread_event_label(status).en.as_str().into();
        Self { op: FORESHADOW.to_owned(), path: thread.to_owned(), value, citation, ..Self::default() }
    }

    /// What the op does, or why it is invalid. `subject`, if set, replaces the name in its path.
    pub fn effect(&self) -> Result<Effect, Phrase> {
        let op = self.op.trim();
        let path = self.path.trim();
        if op == FORESHADOW && !path.is_empty() {
            let thread = self.subject.as_deref().unwrap_or(path).to_owned();
            return Ok(Effect::Thread { thread, status: thread_status(&self.value.to_string())? });
        }
        let mut slot = parse_path(path)
            .ok_or_else(|| phrase!("看不懂要改的是什么：{path}", "Not a path into the story's state: {path}"))?;
        let action =
            Action::parse(op).ok_or_else(|| phrase!("没有“{op}”这种改动", "There is no op called \"{op}\""))?;
        if let Some(subject) = &self.subject {
            slot.entity.clone_from(subject);
        }
        if action != Action::Set && self.value.is_unset() {
            return Err(phrase!("没有写改动的内容", "The op has no value"));
        }
        Ok(Effect::State { slot, action })
    }

    /// The value that it changes, if it is a valid change of state.
    pub fn slot(&self) -> Option<Slot> {
        if let Ok(Effect::State { slot, .. }) = self.effect() { Some(slot) } else { None }
    }

    /// Whether another tool's record only sets a value to what it was.
    pub fn is_imported_echo(&self) -> bool {
        let is_set = Action::parse(&self.op) == Some(Action::Set);
        is_set && self.citation.by == Reader::Imported && self.replaced.as_ref() == Some(&self.value)
    }

    /// The thread and its new status, if it is a valid event of a thread.
    pub fn thread_event(&self) -> Option<(String, ThreadStatus)> {
        if let Ok(Effect::Thread { thread, status }) = self.effect() { Some((thread, status)) } else { None }
    }
}

fn parse_path(path: &str) -> Option<Slot> {
    let (scope, rest) = path.split_once('.')?;
    let scope = Scope::parse(scope)?;
    let (entity, field) =
        if scope == Scope::World { ("", rest) } else { rest.split_once('.').filter(|(name, _)| !name.is_empty())? };
    (!field.is_empty()).then(|| Slot { scope, entity: entity.trim().to_owned(), field: field.trim().to_owned() })
}

const THREAD_EVENTS: [(ThreadStatus, &str, &str); 4] = [
    (ThreadStatus::Planted, "planted", "埋设"),
    (ThreadStatus::Advanced, "advanced", "推进"),
    (ThreadStatus::Resolved, "resolved", "回收"),
    (ThreadStatus::Abandoned, "abandoned", "废弃"),
];

fn thread_status(word: &str) -> Result<ThreadStatus, Phrase> {
    let known = THREAD_EVENTS.iter().find(|(_, en, zh)| word.eq_ignore_ascii_case(en) || word == *zh);
    known.map(|(status, ..)| *status).ok_or_else(|| {
        phrase!(
            "伏笔只能埋设、推进、回收或废弃，不能“{word}”",
            "A thread is planted, advanced, resolved or abandoned, not \"{word}\""
        )
    })
}

/// The event that leads to `status`; its English word is an op's value.
pub fn thread_event_label(status: ThreadStatus) -> Phrase {
    let known = THREAD_EVENTS.iter().find(|(known, ..)| *known == status);
    known.map_or_else(|| phrase!("计划", "planned"), |(_, en, zh)| Phrase::new(*zh, *en))
}

impl Action {
    pub(crate) fn apply(self, old: &Value, value: &Value) -> Result<Value, Phrase> {
        let operands = || if let Value::List(items) = value { items.clone() } else { vec![value.to_string()] };
        match self {
            Self::Set => Ok(value.clone()),
            Self::Inc => {
                let not_a_number = |text: &Value| phrase!("“{text}”不是数字，无法增减", "\"{text}\" is not a number");
                let (held, unit) = old.quantity().ok_or_else(|| not_a_number(old))?;
                let (step, _) = value.quantity().ok_or_else(|| not_a_number(value))?;
                // Rounded, so that 0.1 + 0.2 reads as 0.3.
                let sum = ((held + step) * 1e6).round() / 1e6;
                Ok(if unit.is_empty() { Value::Number(sum) } else { Value::Text(format!("{sum}{unit}")) })
            }
            Self::Add | Self::Remove => {
                let mut items = old.items();
                for operand in operands() {
                    match self {
                        Self::Remove => items.retain(|item| *item != operand),
                        _ if !items.contains(&operand) => items.push(operand),
                        _ => {}
                    }
                }
                Ok(if items == old.items() { old.clone() } else { Value::List(items) })
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn applied(action: Action, old: &str, value: &str) -> Option<String> {
        action.apply(&old.into(), &value.into()).ok().map(|value| value.to_string())
    }

    #[test]
    fn inc_starts_from_zero_and_keeps_a_unit() {
        assert_eq!(applied(Action::Inc, "", "5").unwrap(), "5");
        assert_eq!(applied(Action::Inc, "300两", "-20").unwrap(), "280两");
        assert_eq!(applied(Action::Inc, "很多", "1"), None);
        assert_eq!(applied(Action::Inc, "3万", "500"), None);
    }

    #[test]
    fn a_list_holds_each_item_once() {
        assert_eq!(applied(Action::Add, "竹篙、灯", "灯").unwrap(), "竹篙、灯");
        assert_eq!(applied(Action::Add, "无", "灯").unwrap(), "灯");
        assert_eq!(applied(Action::Remove, "竹篙，灯", "竹篙").unwrap(), "灯");
    }

    #[test]
    fn paths_name_a_scope_an_entity_and_a_field() {
        let slot = |path| parse_path(path).map(|slot| (slot.scope, slot.entity, slot.field));
        assert_eq!(slot("characters.周萤.关系.老何"), Some((Scope::Characters, "周萤".into(), "关系.老何".into())));
        assert_eq!(slot("world_state.季节"), Some((Scope::World, String::new(), "季节".into())));
        assert_eq!(["characters.周萤", "pets.猫.名", "周萤", "items..主人"].map(slot), [None, None, None, None]);
    }
}
