//! Printing: JSON Lines for programs, or text for people, in one language.

use std::io::{self, Write};

use fumai_book::story::ledger::Amount;
use fumai_book::text::{ChapterNumber, Language, Phrase, phrase};
use fumai_book::{Fault, Problem};
use serde::Serialize;
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
    pub language: Language,
}

impl Output {
    pub fn say<'a>(&self, phrase: &'a Phrase) -> &'a str {
        phrase.text(self.language)
    }

    /// One object as JSON, or `text`.
    pub fn one(&self, item: &impl Serialize, text: impl Text) {
        self.each(std::slice::from_ref(item), |_| &text);
    }

    /// A line of JSON for each item, or what `describe` says of each.
    pub fn each<'a, T: Serialize, Said: Text>(&self, items: &'a [T], describe: impl Fn(&'a T) -> Said) {
        let line = |item| if self.json { self.json_line(item) } else { harmless(self.say(&describe(item).phrase())) };
        print(io::stdout(), items.iter().map(line));
    }

    /// A line of JSON for each item, or aligned columns under `header`, whose titles are split by `|`.
    pub fn table<T: Serialize>(&self, items: &[T], header: Phrase, cells: impl Fn(&T) -> Vec<Phrase>) {
        if self.json || items.is_empty() {
            return self.each(items, |_| "");
        }
        let titles: Vec<String> = self.say(&header).split('|').map(str::to_owned).collect();
        let row = |item| cells(item).iter().map(|cell| self.say(cell).to_owned()).collect();
        let mut widths = vec![0; titles.len()];
        let rows: Vec<_> = [titles].into_iter().chain(items.iter().map(row)).collect();
        for row in &rows {
            widths.iter_mut().zip(row).for_each(|(width, cell)| *width = cell.width().max(*width));
        }
        let pad = |(cell, width): (&String, &usize)| cell.replace('\n', " ") + &" ".repeat(width - cell.width() + 2);
        print(
            io::stdout(),
            rows.iter().map(|row| harmless(row.iter().zip(&widths).map(pad).collect::<String>().trim_end())),
        );
    }

    /// Progress and warnings go to standard error.
    pub fn note(&self, text: impl Text) {
        print(io::stderr(), [harmless(self.say(&text.phrase()))]);
    }

    pub fn notes(&self, texts: impl IntoIterator<Item: Text>) {
        texts.into_iter().for_each(|text| self.note(text));
    }

    pub fn fault(&self, fault: &Fault) {
        self.note(&fault.message);
        self.notes(&fault.advice);
    }

    /// Names each file that a command passed over, after the words that say what was not done to it.
    pub fn left_out(&self, undone: Phrase, files: &[Problem]) {
        for Problem { message, .. } in files {
            self.note(phrase!("⚠️ {undone}：{message}", "⚠️ {undone}: {message}"; undone, message));
        }
    }

    fn json_line(&self, item: &impl Serialize) -> String {
        let mut value = serde_json::to_value(item).unwrap_or_default();
        self.choose_language(&mut value);
        value.to_string()
    }

    /// Turns each [`Phrase`] into a plain string.
    fn choose_language(&self, value: &mut Value) {
        match value {
            Value::Object(fields) if fields.keys().eq(["zh", "en"]) => {
                *value = fields[if self.language == Language::Zh { "zh" } else { "en" }].take();
            }
            Value::Object(fields) => fields.values_mut().for_each(|value| self.choose_language(value)),
            Value::Array(items) => items.iter_mut().for_each(|value| self.choose_language(value)),
            _ => {}
        }
    }
}

/// A book's text must not be able to give orders to the terminal.
fn harmless(text: &str) -> String {
    text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "")
}

/// A reader that has gone, as `head` does, is no failure.
fn print(stream: impl Write, lines: impl IntoIterator<Item = String>) {
    let mut stream = io::BufWriter::new(stream);
    lines.into_iter().try_for_each(|line| writeln!(stream, "{line}")).and_then(|()| stream.flush()).ok();
}

/// What can be printed. Nothing is empty, and a list is a line for each of its items.
pub trait Text {
    fn phrase(&self) -> Phrase;
}

impl Text for Phrase {
    fn phrase(&self) -> Phrase {
        self.clone()
    }
}

impl<T: Text + ?Sized> Text for &T {
    fn phrase(&self) -> Phrase {
        (**self).phrase()
    }
}

impl<T: Text> Text for Option<T> {
    fn phrase(&self) -> Phrase {
        self.as_ref().map(T::phrase).unwrap_or_default()
    }
}

impl<T: Text> Text for Vec<T> {
    fn phrase(&self) -> Phrase {
        let (zh, en): (Vec<_>, Vec<_>) = self.iter().map(T::phrase).map(|line| (line.zh, line.en)).unzip();
        Phrase { zh: zh.join("\n"), en: en.join("\n") }
    }
}

macro_rules! same_in_both_languages {
    ($($kind:ty),+) => {$(
        impl Text for $kind {
            fn phrase(&self) -> Phrase {
                Phrase::verbatim(&self.to_string())
            }
        }
    )+};
}
same_in_both_languages!(str, String, u8, u32, ChapterNumber, Amount);

/// A row of a table.
macro_rules! cells {
    ($($cell:expr),+ $(,)?) => { vec![$($cell.phrase()),+] };
}
pub(crate) use cells;
