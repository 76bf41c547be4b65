//! `fumai model`.

use std::io;
use std::num::ParseIntError;

use clap::ValueEnum;
use fumai_book::ModelRole;
use fumai_book::model::{Backend, Client, JsonMode, ModelProfile, Preset, Prices, Thinking};
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use super::*;

/// Set up the model services that draft and read
#[derive(clap::Subcommand)]
pub enum Model {
    /// Your profiles
    List,
    /// The services that --preset knows
    Presets,
    /// Add a profile; the first is used for drafting and reading
    Add(Fields),
    /// Change a profile
    Set(Fields),
    /// Remove a profile and its key
    Remove { name: String },
    /// Choose the profile that drafts or reads
    Use {
        name: String,
        /// By default both
        #[arg(long = "for")]
        work: Option<Work>,
    },
    /// The models that a profile's service offers
    Models { name: String },
    /// Ask the model for one word, with the settings of a real draft and a real reading
    Test { name: String },
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Work {
    Drafting,
    Reading,
}

#[derive(clap::Args)]
pub struct Fields {
    name: String,
    /// A known service; see fumai model presets
    #[arg(long, value_parser = preset)]
    preset: Option<Preset>,
    /// openai, anthropic, gemini, ollama or opencode
    #[arg(long, value_parser = named::<Backend>)]
    backend: Option<Backend>,
    /// The service's address, or the path of opencode
    #[arg(long)]
    url: Option<String>,
    /// The model's name at the service
    #[arg(long)]
    model: Option<String>,
    /// Read a key from standard input and put it in the system's keychain
    #[arg(long)]
    key_stdin: bool,
    /// Take the key out of the keychain
    #[arg(long, conflicts_with = "key_stdin")]
    forget_key: bool,
    /// The environment variable that holds the key
    #[arg(long, value_name = "NAME")]
    key_variable: Option<String>,
    /// How a reading is held to JSON: schema, object or prompt
    #[arg(long, value_parser = named::<JsonMode>)]
    json_mode: Option<JsonMode>,
    /// When the model thinks before it answers, which costs more: off, reading or always
    #[arg(long, value_name = "WHEN", value_parser = named::<Thinking>)]
    thinking: Option<Thinking>,
    /// The most tokens in a reply, or auto
    #[arg(long, value_name = "TOKENS", value_parser = output_limit)]
    output_limit: Option<OutputLimit>,
    /// The price of a million tokens of input
    #[arg(long, value_name = "PRICE", requires = "output_price")]
    input_price: Option<f64>,
    /// Of cached input; by default the same
    #[arg(long, value_name = "PRICE", requires = "input_price")]
    cached_price: Option<f64>,
    /// Of output
    #[arg(long, value_name = "PRICE", requires = "input_price")]
    output_price: Option<f64>,
    /// Of the prices
    #[arg(long, default_value = "CNY", requires = "input_price")]
    currency: String,
}

/// `None` is automatic.
#[derive(Clone, Copy)]
struct OutputLimit(Option<u32>);

fn output_limit(typed: &str) -> Result<OutputLimit, ParseIntError> {
    (typed != "auto").then(|| typed.parse()).transpose().map(OutputLimit)
}

fn preset(id: &str) -> Result<Preset, &'static str> {
    Preset::all().into_iter().find(|preset| preset.id == id).ok_or("see fumai model presets")
}

fn named<T: for<'a> Deserialize<'a>>(name: &str) -> Result<T, Error> {
    T::deserialize(StrDeserializer::new(name))
}

impl Fields {
    fn save(self, library: &Library, old: ModelProfile) -> Result<ModelProfile> {
        let base = self.preset.map_or_else(|| old.clone(), Preset::profile);
        let priced = |(input, output)| Prices { input, cached: self.cached_price, output, currency: self.currency };
        let mut profile = ModelProfile {
            backend: self.backend.unwrap_or(base.backend),
            base_url: self.url.unwrap_or_else(|| base.base_url.clone()),
            json_mode: self.json_mode.unwrap_or(base.json_mode),
            model: self.model.unwrap_or(old.model),
            output_limit: self.output_limit.map_or(old.output_limit, |limit| limit.0),
            thinking: self.thinking.unwrap_or(old.thinking),
            preset: base.preset.clone(),
            prices: self.input_price.zip(self.output_price).map(priced).or(old.prices),
            ..old
        };
        profile.key_variable = self.key_variable.or_else(|| base.key_variable_for(&profile));
        // The newline makes empty input a malformed key, and not an order to forget the stored one.
        let typed = self.key_stdin.then(|| io::stdin().lines().next().and_then(Result::ok).unwrap_or_default() + "\n");
        library.save_model(profile, typed.as_deref().or(self.forget_key.then_some("")))
    }
}

impl Model {
    pub fn run(self, _: &Context, out: &Output) -> Result<Outcome> {
        let library = Library::for_user()?;
        let client = |name: &str| Client::new(library.model_named(name)?);
        match self {
            Self::List => list(&library, out)?,
            Self::Presets => {
                let header = phrase!("预设|服务|地址|密钥变量", "Preset|Service|Address|Key variable");
                out.table(&Preset::all(), header, |row| cells![row.id, row.name, row.base_url, row.key_variable]);
            }
            Self::Models { name } => {
                let names = wait_for(client(&name)?.models())?;
                let rows: Vec<_> = names.iter().map(|model| json!({ "model": model })).collect();
                out.each(&rows, |row| row["model"].as_str());
            }
            Self::Test { name } => {
                let said = wait_for(client(&name)?.test())?;
                out.one(&json!({ "message": said }), &said);
            }
            Self::Add(fields) => {
                let new = ModelProfile { name: fields.name.clone(), ..ModelProfile::default() };
                fields.save(&library, new)?;
                list(&library, out)?;
            }
            Self::Set(fields) => {
                let old = library.model_named(&fields.name)?;
                fields.save(&library, old)?;
                list(&library, out)?;
            }
            Self::Remove { name } => {
                library.remove_model(&name)?;
                list(&library, out)?;
            }
            Self::Use { name, work } => {
                for (named, role) in [(Work::Drafting, ModelRole::Drafting), (Work::Reading, ModelRole::Reading)] {
                    if work.is_none_or(|work| work == named) {
                        library.choose_model(role, Some(&name))?;
                    }
                }
                list(&library, out)?;
            }
        }
        Ok(Outcome::Done)
    }
}

#[derive(Serialize)]
struct Row {
    #[serde(flatten)]
    profile: ModelProfile,
    final_url: String,
    has_key: bool,
    drafting: bool,
    reading: bool,
}

fn list(library: &Library, out: &Output) -> Result<()> {
    let models = library.models()?;
    if models.profiles.is_empty() {
        out.note(phrase!(
            "还没有模型。用 fumai model add 添加。",
            "There are no profiles. Add one with fumai model add."
        ));
    }
    let rows = models.profiles.into_iter().map(|row| Row {
        drafting: models.drafting.as_ref() == Some(&row.profile.id),
        reading: models.reading.as_ref() == Some(&row.profile.id),
        profile: row.profile,
        final_url: row.final_url,
        has_key: row.has_key,
    });
    let header = phrase!("名字|模型|地址|密钥|写稿|审读", "Name|Model|Address|Key|Drafts|Reads");
    out.table(&rows.collect::<Vec<_>>(), header, |row| {
        let [key, drafts, reads] = [row.has_key, row.drafting, row.reading].map(|on| on.then_some("✓"));
        cells![row.profile.name, row.profile.model, row.final_url, key, drafts, reads]
    });
    Ok(())
}
