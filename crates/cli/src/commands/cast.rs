//! Finding a book's people in its text.

use fumai_book::{CastChoice, ProposedName};

use super::*;

/// Propose characters found in the text, and make cards for them
#[derive(clap::Args)]
pub struct Cast {
    /// Make a card for each of these, as NAME or NAME=ALIAS,ALIAS
    #[arg(long, value_name = "PERSON", num_args = 1..)]
    create: Vec<String>,
    /// Tag the most present of them 主角
    #[arg(long, requires = "create")]
    lead: bool,
}

impl Cast {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let proposed = book.propose_cast()?;
        if !self.create.is_empty() {
            let choices: Vec<_> = self.create.iter().flat_map(|person| choices(person, &proposed)).collect();
            let cards = book.adopt_cast(&choices, self.lead)?;
            out.table(&cards, phrase!("人物|别名|标签", "Name|Aliases|Tags"), |card| {
                cells![card.name, card.aliases.join("、"), card.tags.join("、")]
            });
            return Ok(Outcome::Done);
        }
        if proposed.is_empty() {
            out.note(phrase!("正文里没有找到还没建卡的人物。", "The text names nobody who has no card."));
        }
        let header = phrase!("名字|次数|章数|首次出现|可能就是", "Name|Mentions|Chapters|First in|May be");
        out.table(&proposed, header, |found| {
            cells![found.name, found.mentions, found.chapters, found.first_chapter, found.same_as]
        });
        Ok(Outcome::Done)
    }
}

fn choices(person: &str, proposed: &[ProposedName]) -> Vec<CastChoice> {
    let names: Vec<_> = person.split(['=', '＝', ',', '，', '、']).map(str::trim).collect();
    let choice = |(index, name): (usize, &&str)| CastChoice {
        name: (*name).to_owned(),
        alias_of: (index > 0).then(|| names[0].to_owned()),
        mentions: proposed.iter().find(|found| found.name == *name).map_or(0, |found| found.mentions),
    };
    names.iter().enumerate().map(choice).collect()
}
