//! The author's model profiles, and which of them drafts and which reads. They are the user's, never a book's.

use std::fs::{self, File};
use std::io;
use std::path::Display;

use fumai_model::{Client, ModelProfile, Reach, keys};
use jiff::Timestamp;

use crate::prelude::*;
use crate::storage::store::patiently;
use crate::storage::whole_file;
use crate::user::Library;

const FILE_VERSION: u32 = 1;
/// Before version 1 every profile was given this output limit, so there it is not the author's choice.
const FORMER_LIMIT: u32 = 8192;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum ModelRole {
    Drafting,
    Reading,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct ModelRow {
    pub profile: ModelProfile,
    pub final_url: String,
    pub has_key: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Models {
    pub profiles: Vec<ModelRow>,
    /// A profile's id. With none, the author pastes.
    pub drafting: Option<String>,
    pub reading: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct ModelsFile {
    version: u32,
    profiles: Vec<ModelProfile>,
    drafting: Option<String>,
    reading: Option<String>,
}

impl ModelsFile {
    fn upgraded(mut self) -> Self {
        if self.version == 0 {
            for profile in &mut self.profiles {
                profile.output_limit.take_if(|limit| *limit == FORMER_LIMIT);
            }
        }
        Self { version: FILE_VERSION, ..self }
    }

    fn named(&self, name: &str) -> Result<&ModelProfile> {
        let found = self.profiles.iter().find(|profile| profile.id == name || profile.name == name.trim());
        Ok(found.ok_or_else(|| ModelsError::Unknown(name.to_owned()))?)
    }

    fn choice(&mut self, role: ModelRole) -> &mut Option<String> {
        match role {
            ModelRole::Drafting => &mut self.drafting,
            ModelRole::Reading => &mut self.reading,
        }
    }

    /// A stored key is only ever sent to the server that it was given for.
    fn has_key_for(&self, profile: &ModelProfile) -> bool {
        self.profiles.iter().any(|saved| saved.id == profile.id && saved.key_stored && saved.same_server(profile))
    }
}

impl Library {
    pub fn models(&self) -> Result<Models> {
        let ModelsFile { profiles, drafting, reading, .. } = self.stored_models()?;
        let row =
            |profile: ModelProfile| ModelRow { final_url: profile.final_url(), has_key: keys::has(&profile), profile };
        Ok(Models { profiles: profiles.into_iter().map(row).collect(), drafting, reading })
    }

    pub fn model_for(&self, role: ModelRole) -> Result<ModelProfile> {
        let mut stored = self.stored_models()?;
        let id = stored.choice(role).take().ok_or(ModelsError::NotChosen(role))?;
        stored.named(&id).cloned()
    }

    /// By its name or its id.
    pub fn model_named(&self, name: &str) -> Result<ModelProfile> {
        self.stored_models()?.named(name).cloned()
    }

    /// The program, server or environment variable that this profile would use, and no saved one does.
    pub fn new_reach(&self, profile: &ModelProfile) -> Result<Option<Reach>> {
        let saved = self.stored_models()?.profiles;
        let known: Vec<_> = saved.iter().filter_map(|saved| Reach::of(saved).ok().flatten()).collect();
        Ok(Reach::of(profile)?.filter(|reach| !known.iter().any(|known| known.covers(reach))))
    }

    /// For trying a profile as it stands in a form, with the key typed there if any.
    pub fn trial_client(&self, profile: ModelProfile, key: Option<&str>) -> Result<Client> {
        let key_stored = key.is_none() && self.stored_models()?.has_key_for(&profile);
        Client::with_key(ModelProfile { key_stored, ..profile }, key.filter(|key| !key.is_empty()))
    }

    /// A profile with no id is new, and the first is chosen for both roles. No `key` keeps the stored one, and an
    /// empty one forgets it.
    pub fn save_model(&self, profile: ModelProfile, key: Option<&str>) -> Result<ModelProfile> {
        let mut profile = profile.checked()?;
        self.change_models(|stored| {
            if profile.name.is_empty() {
                return Err(ModelsError::Unnamed.into());
            }
            if stored.profiles.iter().any(|other| other.name == profile.name && other.id != profile.id) {
                return Err(ModelsError::Taken(profile.name).into());
            }
            let place = stored.profiles.iter().position(|saved| saved.id == profile.id);
            if place.is_none() {
                profile.id = format!("{:x}", Timestamp::now().as_nanosecond());
            }
            profile.key_stored = key.map_or_else(|| stored.has_key_for(&profile), |key| !key.is_empty());
            if let Some(key) = key.filter(|key| !key.is_empty()) {
                keys::store(&profile.id, key)?;
            } else if !profile.key_stored && place.is_some_and(|place| stored.profiles[place].key_stored) {
                keys::forget(&profile.id)?;
            }
            if stored.profiles.is_empty() {
                stored.drafting = Some(profile.id.clone());
                stored.reading = Some(profile.id.clone());
            }
            match place {
                Some(place) => stored.profiles[place] = profile.clone(),
                None => stored.profiles.push(profile.clone()),
            }
            Ok(profile)
        })
    }

    /// Removes a profile and its stored key.
    pub fn remove_model(&self, name: &str) -> Result<()> {
        self.change_models(|stored| {
            let ModelProfile { id, key_stored, .. } = stored.named(name)?.clone();
            if key_stored {
                keys::forget(&id)?;
            }
            stored.profiles.retain(|profile| profile.id != id);
            for role in [ModelRole::Drafting, ModelRole::Reading] {
                stored.choice(role).take_if(|chosen| *chosen == id);
            }
            Ok(())
        })
    }

    pub fn choose_model(&self, role: ModelRole, name: Option<&str>) -> Result<()> {
        self.change_models(|stored| {
            *stored.choice(role) = name.map(|name| stored.named(name)).transpose()?.map(|profile| profile.id.clone());
            Ok(())
        })
    }

    fn models_file(&self) -> PathBuf {
        self.user_folder().join("models.json")
    }

    fn stored_models(&self) -> Result<ModelsFile> {
        let file = self.models_file();
        let read = whole_file::read(&file).map_err(|error| ModelsError::File(file.display(), error))?;
        let Some(bytes) = read else { return Ok(ModelsFile::default().upgraded()) };
        let text = fumai_text::decode::decode(&bytes, None)?.text;
        let stored = serde_json::from_str(&text).map_err(|error| ModelsError::Damaged(file.display(), error.line()));
        stored.map(ModelsFile::upgraded).map_err(Into::into)
    }

    /// Under a lock, since the window and the command line may both be at it.
    fn change_models<T>(&self, change: impl FnOnce(&mut ModelsFile) -> Result<T>) -> Result<T> {
        let file = self.models_file();
        let unusable = |error| ModelsError::File(file.display(), error);
        fs::create_dir_all(self.user_folder()).map_err(unusable)?;
        let lock = patiently(|| File::create(file.with_extension("lock"))).map_err(unusable)?;
        lock.lock().map_err(unusable)?;
        let mut stored = self.stored_models()?;
        let answer = change(&mut stored)?;
        let json = serde_json::to_vec_pretty(&stored).map_err(io::Error::from).map_err(unusable)?;
        whole_file::write(&file, &json).map_err(unusable)?;
        Ok(answer)
    }
}

faults! {
    enum ModelsError<'a> {
        NotChosen(role: ModelRole) => "model_not_chosen",
            phrase!(
                "还没有选用来{work}的模型",
                "No model is chosen for {work}";
                work = match role {
                    ModelRole::Drafting => phrase!("写稿", "drafting"),
                    ModelRole::Reading => phrase!("审读", "reading"),
                }
            ),
            phrase!(
                "添加并选用一个模型；或复制提示词，再把回复粘贴回来。",
                "Add and choose one, or copy the prompt and paste the reply."
            );
        Unknown(name: String) => "model_unknown",
            phrase!("没有叫“{name}”的模型设置", "There is no profile named \"{name}\""),
            phrase!("从已添加的模型里选一个。", "Pick one from the list of profiles.");
        Unnamed => "model_name_missing",
            phrase!("这项模型设置还没有名字", "The profile has no name"),
            phrase!("起一个好认的名字。", "Give it one that you will recognize.");
        Taken(name: String) => "model_name_taken",
            phrase!("已经有叫“{name}”的模型设置", "There is already a profile named \"{name}\""),
            phrase!("换一个名字。", "Use another name.");
        File(file: Display<'a>, error: io::Error) => "models_unusable",
            phrase!("无法读写模型设置 {file}：{error}", "Cannot use the profiles at {file}: {error}"),
            phrase!("确认那个文件夹可以写入。", "See that its folder can be written to.");
        Damaged(file: Display<'a>, line: usize) => "models_damaged",
            phrase!("模型设置 {file} 的第 {line} 行读不懂", "Line {line} of {file} cannot be read"),
            phrase!(
                "改正那一行，或删掉这个文件后重新添加模型。",
                "Mend that line, or delete the file and add the profiles again."
            );
    }
}
