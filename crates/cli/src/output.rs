//! Printing: JSON Lines for programs, or text for people, in one language.

use std::io::{self, Write};

use fumai_book::Fault;
use fumai_book::text::{Language, Phrase};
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

    pub fn lines(&self, phrases: impl IntoIterator<Item = Phrase>) -> String {
        phrases.into_iter().map(|phrase| self.say(&phrase).to_owned()).collect::<Vec<_>>().join("\n")
    }

    /// One object as JSON, or what `describe` says of it.
    pub fn one<T: Serialize>(&self, item: &T, describe: impl Fn(&T) -> String) {
        self.each(std::slice::from_ref(item), describe);
    }

    /// A line of JSON for each item, or what `describe` says of each.
    pub fn each<T: Serialize>(&self, items: &[T], describe: impl Fn(&T) -> String) {
        let lines = items.iter().map(|item| if self.json { self.json_line(item) } else { harmless(&describe(item)) });
        print(io::stdout(), lines);
    }

    /// A line of JSON for each item, or aligned columns under `header`, whose titles are split by `|`.
    pub fn table<T: Serialize>(&self, items: &[T], header: &Phrase, cells: impl Fn(&T) -> Vec<String>) {
        if self.json || items.is_empty() {
            return self.each(items, |_| String::new());
        }
        let titles: Vec<String> = self.say(header).split('|').map(str::to_owned).collect();
        let mut widths = vec![0; titles.len()];
        let rows: Vec<_> = [titles].into_iter().chain(items.iter().map(cells)).collect();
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
    pub fn note(&self, phrase: &Phrase) {
        print(io::stderr(), [harmless(self.say(phrase))]);
    }

    pub fn fault(&self, fault: &Fault) {
        [&fault.message].into_iter().chain(&fault.advice).for_each(|phrase| self.note(phrase));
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

/// An empty cell for none.
pub fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
