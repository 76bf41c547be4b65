//! Keys live in the system's keychain or in an environment variable, and nowhere else.

use std::{env, fmt, thread};

use fumai_text::Result;
use keyring::{Entry, Error};

use crate::ModelProfile;
use crate::error::SetupError;

#[derive(Clone)]
pub(crate) struct ApiKey(String);

impl ApiKey {
    pub fn new(typed: &str) -> Result<Self> {
        let key = typed.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\u{200b}\"'".contains(c));
        let key = key.strip_prefix("Bearer ").unwrap_or(key);
        if key.is_empty() || !key.chars().all(|c| c.is_ascii_graphic()) {
            return Err(SetupError::KeyShape.into());
        }
        Ok(Self(key.to_owned()))
    }

    /// A key that was stored for this profile wins over its variable.
    pub fn of(profile: &ModelProfile) -> Result<Option<Self>> {
        let stored = profile.key_stored.then(|| in_keychain(&profile.id, Entry::get_password));
        let key = match stored {
            Some(Ok(Some(key))) => Some(key),
            Some(Err(fault)) => Some(from_variable(profile).ok_or(fault)?),
            _ => from_variable(profile),
        };
        key.as_deref().map(Self::new).transpose()
    }

    pub fn secret(&self) -> &str {
        &self.0
    }

    /// A service may echo the key in an error, whole or with its middle starred out.
    pub fn hide_in(&self, text: &str) -> String {
        let text = text.replace(&self.0, "•••");
        let in_key = |c: char| c.is_ascii_alphanumeric() || "-_*".contains(c);
        let is_part = |word: &&str| word.contains("***") || word.len() >= 12 && self.0.contains(word);
        text.split(|c| !in_key(c)).filter(is_part).fold(text.clone(), |text, part| text.replace(part, "•••"))
    }
}

impl fmt::Debug for ApiKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Key(•••)")
    }
}

pub fn store(profile_id: &str, key: &str) -> Result<()> {
    let key = ApiKey::new(key)?;
    in_keychain(profile_id, |entry| entry.set_password(key.secret())).map(drop)
}

pub fn forget(profile_id: &str) -> Result<()> {
    in_keychain(profile_id, Entry::delete_credential).map(drop)
}

pub fn has(profile: &ModelProfile) -> bool {
    profile.key_stored || from_variable(profile).is_some()
}

fn from_variable(profile: &ModelProfile) -> Option<String> {
    env::var(profile.key_variable.as_ref()?).ok().filter(|key| !key.trim().is_empty())
}

/// On a thread of its own, because the Linux keychain starts a runtime and cannot do so inside ours.
fn in_keychain<T: Send>(id: &str, act: impl FnOnce(&Entry) -> keyring::Result<T> + Send) -> Result<Option<T>> {
    match thread::scope(|scope| scope.spawn(|| act(&Entry::new("fumai", id)?)).join()) {
        Ok(Ok(answer)) => Ok(Some(answer)),
        Ok(Err(Error::NoEntry)) => Ok(None),
        _ => Err(SetupError::NoKeychain.into()),
    }
}
