//! Prep (备料): what an author needs at hand to write a chapter, from what was true before it.

mod beats;
mod brief;
mod budget;
mod characters;
mod corrections;
mod cues;
mod drop_off;
mod fit;
mod forecast;
mod inputs;
mod markdown;
mod missing;
mod previous;
mod related;
#[cfg(test)]
mod tests;
mod threads;

pub use brief::{
    Brief, BriefChange, BriefCharacter, BriefCut, BriefGuide, BriefHook, BriefPin, BriefPlan, BriefPrevious,
    BriefRecap, BriefSection, BriefShare,
};
pub use budget::Budget;
pub use corrections::{CORRECTION_WINDOW, WeightedCorrection};
pub use drop_off::{DraftText, DropOff, DropOffPlace, DropOffRisk, drop_offs};
pub use forecast::{FactorReading, Forecast, ForecastFactor, ForecastFlips, forecast};
pub use inputs::{Inputs, looks_back_on};
pub use missing::{MissingInput, MissingKind};
pub use previous::EarlierChapter;
pub use related::{Note, RelatedSection};
pub use threads::{BriefThread, ThreadClass, rank_threads};
