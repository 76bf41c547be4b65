//! Summaries in layers: of an arc, of a volume, and of the book so far. Each is made from the layer below, and goes
//! stale when that changes. A digest is kept with the last chapter that it covers, so it follows any renumbering.

use crate::prelude::*;
use crate::reading::Reader;

/// Chapters to an arc, and arcs to a volume, where the author has not drawn them.
const USUAL: usize = 10;
/// The bounds on the chapters of a plan that is taken for an arc.
const PLANNED_ARC: std::ops::RangeInclusive<i32> = 3..=30;

vocabulary!(Layer {
    Arc = "arc", "单元", "arc";
    Volume = "volume", "卷", "volume";
    Book = "book", "全书", "book";
});

impl Layer {
    /// In characters: how long a model is asked to make it.
    pub fn length(self) -> usize {
        match self {
            Self::Arc => 200,
            Self::Volume => 260,
            Self::Book => 480,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Digest {
    pub layer: Layer,
    pub text: String,
    /// A hash of the texts that it was made from.
    pub sources: String,
    pub by: Reader,
}

/// A written chapter, as the layers see it.
pub struct Gist<'a> {
    pub chapter: ChapterNumber,
    pub volume: Option<&'a str>,
    pub summary: &'a str,
    pub digests: Vec<&'a Digest>,
}

/// A stretch of the book that has a digest, or is due one.
#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct StoryPart {
    pub layer: Layer,
    pub chapters: ChapterRange,
    /// Empty until it is written.
    pub text: String,
    /// What it was made from has changed since. The author's own words never go stale.
    pub stale: bool,
    pub by_author: bool,
    /// The hash that a digest made now would carry.
    #[serde(skip)]
    pub sources: String,
    /// The places of the parts that it is made from. An arc has none: it is made from its chapters' summaries.
    #[serde(skip)]
    pub made_from: Vec<usize>,
}

impl StoryPart {
    pub fn is_current(&self) -> bool {
        !self.text.is_empty() && !self.stale
    }

    /// `第1-10章`, or for the book `全书到第40章`.
    pub fn title(&self) -> Phrase {
        let (chapters, last) = (self.chapters.label(), self.chapters.last());
        if self.layer == Layer::Book {
            phrase!("全书到第{last}章", "The book to chapter {last}")
        } else {
            chapters
        }
    }

    fn new<'a>(layer: Layer, first: ChapterNumber, last: &Gist, sources: impl Iterator<Item = &'a str>) -> Self {
        let mut hasher = blake3::Hasher::new();
        sources.for_each(|text| _ = hasher.update(text.as_bytes()));
        let sources = hasher.finalize().to_hex()[..16].to_owned();
        let digest = last.digest(layer);
        let by_author = digest.is_some_and(|digest| digest.by == Reader::Author);
        Self {
            layer,
            chapters: ChapterRange(first, last.chapter),
            text: digest.map(|digest| digest.text.clone()).unwrap_or_default(),
            stale: !by_author && digest.is_some_and(|digest| digest.sources != sources),
            by_author,
            sources,
            made_from: Vec::new(),
        }
    }

    fn over(layer: Layer, made_from: Vec<usize>, parts: &[Self], last: &Gist) -> Self {
        let first = parts[made_from[0]].chapters.first();
        let part = Self::new(layer, first, last, made_from.iter().map(|&place| parts[place].text.as_str()));
        let is_undermined =
            !part.by_author && !part.text.is_empty() && made_from.iter().any(|&place| parts[place].stale);
        Self { stale: part.stale || is_undermined, made_from, ..part }
    }
}

impl Gist<'_> {
    fn digest(&self, layer: Layer) -> Option<&Digest> {
        self.digests.iter().copied().find(|digest| digest.layer == layer)
    }
}

/// Every part, each after those that it is made from. `planned` holds the ranges of the author's plans.
pub fn story_parts(gists: &[Gist], planned: &[ChapterRange]) -> Vec<StoryPart> {
    let planned = planned.iter().filter(|range| PLANNED_ARC.contains(&range.width()));
    let planned_ends: HashSet<_> = planned.map(|range| range.last()).collect();
    let ends_volume = |at: usize| {
        let is_last_of_folder = gists.get(at + 1).is_some_and(|next| next.volume != gists[at].volume);
        (is_last_of_folder && gists[at].chapter != ChapterNumber::PROLOGUE) || gists[at].digest(Layer::Volume).is_some()
    };
    let ends_arc =
        |at: usize| ends_volume(at) || !gists[at].digests.is_empty() || planned_ends.contains(&gists[at].chapter);
    let arcs = stretches(gists.len(), ends_arc, USUAL);
    let last_of = |arc: usize| arcs[arc].end - 1;
    let mut parts: Vec<_> = (arcs.iter().map(|arc| &gists[arc.clone()]))
        .map(|own| StoryPart::new(Layer::Arc, own[0].chapter, &own[own.len() - 1], own.iter().map(|gist| gist.summary)))
        .collect();

    let mut volumes = Vec::new();
    for own in stretches(arcs.len(), |arc| ends_volume(last_of(arc)), USUAL * 3 / 2) {
        volumes.push((own.end, parts.len()));
        parts.push(StoryPart::over(Layer::Volume, own.clone().collect(), &parts, &gists[last_of(own.end - 1)]));
    }
    let has_page =
        |arc: &usize| (*arc > 0 && arc + 1 == arcs.len()) || gists[last_of(*arc)].digest(Layer::Book).is_some();
    for arc in (0..arcs.len()).filter(has_page) {
        let past = &volumes[..volumes.partition_point(|(end, _)| *end <= arc)];
        let made_from = past.iter().map(|(_, place)| *place).chain(past.last().map_or(0, |(end, _)| *end)..=arc);
        parts.push(StoryPart::over(Layer::Book, made_from.collect(), &parts, &gists[last_of(arc)]));
    }
    parts
}

/// Cuts `0..count` after each end, and a long stretch into tens. What follows the last end is cut only while
/// `least_open` of it are left, and the rest is still growing.
fn stretches(count: usize, is_end: impl Fn(usize) -> bool, least_open: usize) -> Vec<Range<usize>> {
    let mut all = Vec::new();
    let mut start = 0;
    for end in (0..count).filter(|&at| is_end(at)).map(|at| at + 1).chain([usize::MAX]) {
        let least = if end == usize::MAX { least_open } else { USUAL * 3 / 2 };
        while end.min(count) - start >= least {
            all.push(start..start + USUAL);
            start += USUAL;
        }
        all.extend((end <= count).then_some(start..end));
        start = end;
    }
    all
}

/// The places of the parts to write in one reply, in order. `is_coming` says that the same reply gives a chapter's
/// summary, and `is_waiting` that a chapter has yet to be read. At most `most_arcs` are made from older summaries alone.
pub fn digests_due(
    parts: &[StoryPart],
    is_coming: impl Fn(ChapterNumber) -> bool,
    is_waiting: impl Fn(ChapterNumber) -> bool,
    mut most_arcs: usize,
) -> Vec<usize> {
    let latest_page = parts.iter().rposition(|part| part.layer == Layer::Book);
    let mut due = Vec::new();
    for (place, part) in parts.iter().enumerate().filter(|(_, part)| !part.by_author) {
        let chapters = || part.chapters.iter();
        let is_due = match part.layer {
            Layer::Arc if chapters().any(|chapter| is_waiting(chapter) && !is_coming(chapter)) => false,
            Layer::Arc if chapters().any(&is_coming) => true,
            Layer::Arc => !part.is_current() && most_arcs.checked_sub(1).inspect(|left| most_arcs = *left).is_some(),
            Layer::Book if Some(place) != latest_page => false,
            Layer::Volume | Layer::Book => {
                let mut sources = part.made_from.iter();
                sources.clone().all(|source| due.contains(source) || parts[*source].is_current())
                    && (!part.is_current() || sources.any(|source| due.contains(source)))
            }
        };
        due.extend(is_due.then_some(place));
    }
    due
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `volumes` holds the last chapter of each but the last.
    fn spans(count: u32, volumes: &[u32], planned: &[ChapterRange], layer: Layer) -> Vec<(u32, u32)> {
        let gist = |number| Gist {
            chapter: ChapterNumber(number),
            volume: Some(["一", "二", "三"][volumes.partition_point(|last| *last < number)]),
            summary: "渡河。",
            digests: Vec::new(),
        };
        let parts = story_parts(&(1..=count).map(gist).collect::<Vec<_>>(), planned);
        parts.iter().filter(|part| part.layer == layer).map(|part| (part.chapters.0.0, part.chapters.1.0)).collect()
    }

    #[test]
    fn arcs_are_tens_unless_a_volume_or_a_plan_ends_them() {
        assert_eq!(spans(29, &[], &[], Layer::Arc), [(1, 10), (11, 20)]);
        assert_eq!(spans(35, &[23], &[], Layer::Arc), [(1, 10), (11, 23), (24, 33)]);
        assert_eq!(spans(17, &[], &[ChapterRange(ChapterNumber(1), ChapterNumber(6))], Layer::Arc), [(1, 6), (7, 16)]);
        assert_eq!(spans(9, &[], &[], Layer::Arc), []);
    }

    #[test]
    fn a_book_without_volumes_gets_them_by_the_hundred() {
        assert_eq!(spans(60, &[23], &[], Layer::Volume), [(1, 23)]);
        assert_eq!(spans(260, &[], &[], Layer::Volume), [(1, 100), (101, 200)]);
        assert_eq!(spans(265, &[], &[], Layer::Book), [(1, 260)]);
    }
}
