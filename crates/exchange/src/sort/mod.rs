//! What each section of the documents is. A file may hold a blurb, a world, a cast, plans and threads.

mod forms;
mod layout;
#[cfg(test)]
mod tests;

use fumai_story::documents::cards;
use fumai_story::names::Presence;
use fumai_text::script;
use rayon::prelude::*;

use crate::kind::{self, workshop};
use crate::prelude::*;
use crate::{ImportRequest, Proposals, SetAside};
use layout::Layout;

/// When two documents clash the first wins, so those with these words in their name are imported first.
const DETAILED: [&str; 4] = ["详细", "细纲", "章纲", "章节"];

/// Some lines of a document, counted from 1, and what they are taken for.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct DocumentSection {
    pub first: u32,
    pub last: u32,
    pub title: String,
    pub kind: SourceKind,
}

/// What sorting found out about a document, or about the part of one that is of one kind.
#[derive(Debug, Clone, Default)]
pub struct Sorted {
    pub sections: Vec<DocumentSection>,
    /// Who gets a card. None leaves it to the text.
    pub people: Option<Vec<String>>,
    /// Whether an outline goes chapter by chapter, as the main outline does not.
    pub are_plans: bool,
}

/// What the import has files of their own for. A passing mention elsewhere stays where it is.
#[derive(Default)]
struct Covered {
    kinds: HashSet<SourceKind>,
    story: bool,
    plans: bool,
    /// In simplified characters.
    people: HashSet<String>,
}

impl Proposals {
    /// Sorts what is not manuscript. Each file comes with its kind if the author or a tool has settled that.
    pub(crate) fn label(&mut self, mut files: Vec<(Option<SourceKind>, Source)>, request: &ImportRequest) {
        files.retain(|(settled, source)| {
            let fault = workshop::refusal(source).filter(|_| settled.is_none());
            fault.map(|fault| self.leave_out(source, fault)).is_none()
        });
        let story = self.manuscripts.iter().filter(|_| !files.is_empty()).map(|(source, _)| source.text.as_str());
        let story = Presence::in_story(&story.collect::<Vec<_>>());
        self.warnings.extend(forms::number_plans(&mut files, &self.manuscripts));
        let mut layouts: Vec<_> =
            files.into_par_iter().map(|(kind, source)| Layout::new(kind, source, &story)).collect();
        let mut covered = Covered { story: !self.manuscripts.is_empty(), ..Covered::default() };
        covered.kinds.extend((!self.projects.is_empty()).then_some(SourceKind::Threads));
        for layout in &layouts {
            covered.kinds.insert(layout.kind);
            covered.plans |= layout.is_plans();
            let people = layout.people.iter().filter(|_| layout.kind == SourceKind::Characters);
            covered.people.extend(people.map(|person| script::simplify(&person.name)));
        }
        layouts.par_iter_mut().for_each(|layout| layout.sort(&covered));
        covered.people.extend(layouts.iter().flat_map(Layout::entered));
        for mut layout in layouts {
            let chosen = request.choice(&layout.source.name);
            layout.overrule(chosen.map_or(&[], |choice| &choice.sections), &story);
            layout.copy_people(&mut covered.people);
            let (mut parts, source) = layout.parts();
            if workshop::is_about_the_folder(&source) && request.kind_of(&source.name).is_none() {
                parts.retain(|(kind, _)| matches!(kind, SourceKind::Characters | SourceKind::World));
                parts.retain(|(_, part)| !workshop::speaks_of_files(&part.text));
                let taken = phrase!("只导入了其中的人物和世界观", "only its people and its world are imported");
                match parts.is_empty() {
                    true => self.leave_out(&source, workshop::Workshop::Readme.into()),
                    false => self.warnings.push(source.about(&taken)),
                }
            }
            self.documents.extend(parts);
        }
        for (kind, source) in &mut self.documents {
            let Some(table) = kind.table() else { continue };
            let chosen = request.choice(&source.name).map_or(&[][..], |choice| &choice.columns);
            let (columns, text) = table.relabel(&source.text, chosen);
            // Naming a column may be what makes plans of a table, or shows its people.
            if text != source.text {
                source.sorted.are_plans |= kind::is_plan(source.stem(), &text);
                let found = cards::find(source.stem(), &text, true, &story).into_iter().map(|person| person.name);
                source.sorted.people = source.sorted.people.is_some().then(|| found.collect());
            }
            self.columns.insert((source.name.clone(), *kind), columns);
            source.text = text;
        }
        self.documents.sort_by_key(|(kind, source)| (*kind, !DETAILED.iter().any(|word| source.stem().contains(word))));
    }

    fn leave_out(&mut self, source: &Source, fault: Fault) {
        let fault = Fault { message: source.about(&fault.message), ..fault };
        self.skipped.push(fault.clone());
        self.set_aside.push(SetAside { source: source.name.display().to_string(), fault: Some(fault) });
    }
}
