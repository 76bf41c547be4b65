//! Writes `ui/bindings.ts` from the table.

use std::borrow::Cow;

use specta::datatype::DataType;
use specta::{Format, FormatError, Type, Types};
use specta_typescript::{Error, Exporter, FrameworkExporter, Typescript, semantic};

use crate::command::{Done, Signature};
use crate::{Access, COMMANDS, Command, Event};

const PRELUDE: &str = "// Generated from crates/commands/src/table.rs. Do not edit.

import { read, undoable, write } from './shared/shell/send';";

pub fn bindings() -> Result<String, Error> {
    let mut types = Types::default();
    Event::definition(&mut types);
    Done::<()>::definition(&mut types);
    let signatures: Vec<_> = COMMANDS.iter().map(|command| (command.signature)(&mut types)).collect();
    let commands = move |exporter: FrameworkExporter| {
        let lines = COMMANDS.iter().zip(&signatures).map(|(command, signature)| line(&exporter, command, signature));
        let lines: String = lines.collect::<Result<_, _>>()?;
        let lookups = COMMANDS.iter().filter(|command| command.access == Access::Lookup);
        let lookups: Vec<_> = lookups.map(|command| camel_case(command.name)).collect();
        Ok(format!("export const commands = {{\n{lines}}};\n\nexport const lookups = {lookups:?};\n").into())
    };
    Exporter::from(Typescript::default()).framework_prelude(PRELUDE).framework_runtime(commands).export(&types, Json)
}

fn line(exporter: &FrameworkExporter, command: &Command, signature: &Signature) -> Result<String, Error> {
    let Command { name, access, .. } = command;
    let send = match access {
        Access::Read | Access::Lookup => "read",
        Access::Write => "write",
        Access::Undoable => "undoable",
    };
    let typed = signature.inputs.iter().map(|(input, kind)| Ok(format!("{input}: {}", exporter.reference(kind)?)));
    let parameters = typed.collect::<Result<Vec<_>, Error>>()?.join(", ");
    let inputs = signature.inputs.iter().map(|(input, _)| *input).collect::<Vec<_>>().join(", ");
    let output = exporter.reference(&signature.output)?;
    Ok(format!("\t{}: ({parameters}) => {send}<{output}>({name:?}, {{{inputs}}}),\n", camel_case(name)))
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |joined, word| joined + &word[..1].to_uppercase() + &word[1..])
}

/// Types as serde writes them. A float is a plain `number`, since none is ever NaN.
struct Json;

impl Format for Json {
    fn map_types(&self, types: &Types) -> Result<Cow<'_, Types>, FormatError> {
        let types = specta_serde::Format.map_types(types)?;
        Ok(Cow::Owned(semantic::Configuration::empty().enable_lossless_floats().apply_types(&types).into_owned()))
    }

    fn map_type(&self, types: &Types, kind: &DataType) -> Result<Cow<'_, DataType>, FormatError> {
        specta_serde::Format.map_type(types, kind)
    }
}
