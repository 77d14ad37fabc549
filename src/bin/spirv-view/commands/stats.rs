//! `spirv-view stats`.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::Write;

use serde_json::{Value, json};
use spirv_view::module::SectionKind;
use spirv_view::{Header, Module, Opcode};

use crate::batch::Batch;
use crate::failure::Result;
use crate::table::Align::{Left, Right};
use crate::table::Table;

/// Show the header, and where the bytes go, by section and by opcode
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spirv-view stats shader.spv
  spirv-view stats --json shaders/")]
pub struct Stats {
    #[command(flatten)]
    batch: Batch,
}

impl Stats {
    pub fn run(self) -> Result {
        self.batch.run(|module, report| {
            let sizes = Sizes::of(module);
            if self.batch.json { report.json(&sizes.json()) } else { sizes.write(report.text()) }
        })
    }
}

#[derive(Clone, Copy, Default)]
struct Size {
    instructions: usize,
    bytes: usize,
}

impl Size {
    fn add(&mut self, words: &[u32]) {
        self.instructions += 1;
        self.bytes += size_of_val(words);
    }
}

struct Sizes {
    header: Header,
    total: Size,
    /// In the module's order, after the header.
    sections: Vec<(&'static str, Size)>,
    /// Largest first.
    opcodes: Vec<(Opcode, Size)>,
}

impl Sizes {
    fn of(module: Module<'_>) -> Self {
        let bytes = size_of_val(module.words());
        let header_bytes = module.instructions().next().map_or(bytes, |first| first.offset() * 4);
        let mut sections = vec![("header", Size { instructions: 0, bytes: header_bytes })];
        let mut opcodes = BTreeMap::<Opcode, Size>::new();
        for section in module.sections() {
            let mut size = Size::default();
            for instruction in section.instructions() {
                size.add(instruction.words());
                opcodes.entry(instruction.opcode()).or_default().add(instruction.words());
            }
            sections.push((section_name(section.kind()), size));
        }
        let mut opcodes: Vec<_> = opcodes.into_iter().collect();
        opcodes.sort_by_key(|(_, size)| Reverse(size.bytes));
        let instructions = sections.iter().map(|(_, size)| size.instructions).sum();
        Self { header: module.header(), total: Size { instructions, bytes }, sections, opcodes }
    }

    fn json(&self) -> Value {
        let section = |(name, Size { instructions, bytes }): &(&str, Size)| json!({ "name": name, "instructions": instructions, "bytes": bytes });
        let opcode = |(opcode, size): &(Opcode, Size)| {
            json!({
                "name": opcode.name(),
                "opcode": opcode.0,
                "instructions": size.instructions,
                "bytes": size.bytes,
            })
        };
        let generator = self.header.generator();
        json!({
            "version": self.header.version().to_string(),
            "generator": {
                "name": generator.name(),
                "id": generator.id(),
                "version": generator.version(),
            },
            "bound": self.header.bound(),
            "schema": self.header.schema(),
            "instructions": self.total.instructions,
            "bytes": self.total.bytes,
            "sections": Value::from_iter(self.sections.iter().map(section)),
            "opcodes": Value::from_iter(self.opcodes.iter().map(opcode)),
        })
    }

    fn write(&self, out: &mut dyn Write) -> Result {
        let generator = self.header.generator();
        let mut facts = Table::new(&[("", Left), ("", Left)]);
        facts.row(&[&"Version", &self.header.version()]);
        facts.row(&[&"Generator", &format!("{generator}, version {}", generator.version())]);
        facts.row(&[&"Bound", &self.header.bound()]);
        facts.row(&[&"Schema", &self.header.schema()]);
        facts.row(&[&"Instructions", &self.total.instructions]);
        facts.row(&[&"Bytes", &self.total.bytes]);
        facts.write(out)?;
        self.write_shares("Section", &self.sections, out)?;
        self.write_shares("Opcode", &self.opcodes, out)
    }

    fn write_shares(
        &self,
        heading: &str,
        rows: &[(impl std::fmt::Display, Size)],
        out: &mut dyn Write,
    ) -> Result {
        let columns = [(heading, Left), ("Count", Right), ("Bytes", Right), ("Share", Right)];
        let mut table = Table::new(&columns);
        for (name, size) in rows {
            let share = 100.0 * size.bytes as f64 / self.total.bytes as f64;
            table.row(&[name, &size.instructions, &size.bytes, &format!("{share:.1}%")]);
        }
        writeln!(out)?;
        Ok(table.write(out)?)
    }
}

fn section_name(kind: SectionKind) -> &'static str {
    match kind {
        SectionKind::Capabilities => "capabilities",
        SectionKind::Extensions => "extensions",
        SectionKind::Imports => "imports",
        SectionKind::MemoryModel => "memory_model",
        SectionKind::EntryPoints => "entry_points",
        SectionKind::ExecutionModes => "execution_modes",
        SectionKind::Debug => "debug",
        SectionKind::Annotations => "annotations",
        SectionKind::Declarations => "declarations",
        SectionKind::FunctionDeclarations => "function_declarations",
        SectionKind::FunctionDefinitions => "function_definitions",
        SectionKind::Graphs => "graphs",
        _ => "other",
    }
}
