//! Writes small shaders, valid or not, in a shorthand of SPIR-V assembly.
//!
//! Opcodes have no `Op`, and a `;` ends an instruction as a line does. Beyond that:
//!
//! | Shorthand | Meaning |
//! |---|---|
//! | `%v = Global Uniform %T` | A variable named `v`, after its pointer type `%v_ptr` |
//! | `... @Location 1` | A decoration of the result |
//! | `... @2:Offset 16` | A decoration of its member 2 |
//! | `... @Slot 1 2` | A descriptor set and a binding |
//! | `"a<CR><LF>"` | A string with a carriage return and a line feed |

use std::collections::HashMap;

use spirv_view::grammar::{Entry, OperandKind};
use spirv_view::reflect::{EntryPoint, Reflection};
use spirv_view::{Error, Id, Module, Opcode};

use super::builder::{Builder, string};

/// What every shader may use.
const PRELUDE: &str = "
    %void = TypeVoid; %action = TypeFunction %void; %bool = TypeBool; %true = ConstantTrue %bool
    %u32 = TypeInt 32 0; %i32 = TypeInt 32 1; %u64 = TypeInt 64 0
    %f32 = TypeFloat 32; %f64 = TypeFloat 64
    %vec2 = TypeVector %f32 2; %vec3 = TypeVector %f32 3; %vec4 = TypeVector %f32 4
    %0 = Constant %u32 0; %1 = Constant %u32 1; %2 = Constant %u32 2; %3 = Constant %u32 3
    %Cell = TypeStruct %u32 @Block @0:Offset 0
    %sampler = TypeSampler; %texture = TypeImage %f32 2D 0 0 0 1 Unknown
    %combined = TypeSampledImage %texture; %image = TypeImage %u32 2D 0 0 0 2 R32ui";

#[derive(Default)]
pub struct Assembly {
    pub words: Vec<u32>,
    ids: HashMap<String, u32>,
    interface: Vec<u32>,
}

/// A module whose entry point `main` lists every input and output. `body` may start more functions.
pub fn shader(stage: &str, declarations: &str, body: &str) -> Assembly {
    let mut assembly = Assembly::default();
    let (mut annotations, mut rest) = (Vec::new(), Vec::new());
    let main = "%main = Function %void 0 %action; %start = Label";
    let parts = [PRELUDE, declarations, main, body, "Return; FunctionEnd"];
    for line in parts.iter().flat_map(|part| part.split(['\n', ';'])) {
        assembly.line(line, &mut annotations, &mut rest);
    }
    let interface: String = assembly.interface.iter().map(|id| format!(" {id}")).collect();
    let entry = assembly.encode(None, &format!("EntryPoint {stage} %main \"main\"{interface}"));
    assembly.words = [Builder::default().words, entry, annotations, rest].concat();
    assembly.words[3] = assembly.ids.len() as u32 + 1;
    assembly
}

/// A compute shader that does nothing.
pub fn declaring(declarations: &str) -> Assembly {
    shader("GLCompute", declarations, "")
}

/// The first entry point.
pub fn entry<'r>(reflection: &'r Reflection<'_>) -> EntryPoint<'r> {
    reflection.entry_points().next().unwrap()
}

impl Assembly {
    pub fn module(&self) -> Module<'_> {
        Module::new(&self.words).unwrap()
    }

    #[track_caller]
    pub fn reflect(&self) -> Reflection<'_> {
        Reflection::new(self.module()).unwrap()
    }

    #[track_caller]
    pub fn error(&self) -> Error {
        Reflection::new(self.module()).unwrap_err()
    }

    pub fn id(&self, name: &str) -> Id {
        Id(self.ids[name])
    }

    /// Where the last definition of `%name` starts.
    pub fn offset(&self, name: &str) -> usize {
        let defines = |raw: &spirv_view::Instruction<'_>| raw.result_id() == Some(self.id(name));
        self.module().instructions().filter(defines).last().unwrap().offset()
    }

    /// Adds instructions at the end of the module. They can have no decorations.
    pub fn append(&mut self, text: &str) {
        let mut words = std::mem::take(&mut self.words);
        text.split(';').for_each(|line| self.line(line, &mut Vec::new(), &mut words));
        words[3] = self.ids.len() as u32 + 1;
        self.words = words;
    }

    /// Encodes one instruction with this module's ids, for a test to put where it likes.
    pub fn encode(&mut self, result: Option<&str>, text: &str) -> Vec<u32> {
        let mut tokens = text.split(' ').filter(|token| !token.is_empty());
        let name = tokens.next().unwrap();
        let named = |name: &str| Opcode::from_name(&format!("Op{name}"));
        let opcode = named(name).unwrap_or_else(|| Opcode(name.parse().expect(name)));
        let kinds_of = |entry: &Entry| entry.operands().map(|operand| operand.kind());
        let mut kinds: Vec<OperandKind> = opcode.entry().into_iter().flat_map(kinds_of).collect();
        let mut words = vec![0];
        for token in tokens {
            if let Some(name) = token.strip_prefix('%') {
                words.push(self.number(name));
            } else if token.starts_with('"') {
                let text = token.trim_matches('"').replace("<LF>", "\n").replace("<CR>", "\r");
                words.extend(string(&text));
            } else if let Ok(number) = token.parse::<i64>() {
                words.push(number as u32);
            } else if let Some(found) = kinds.iter().find_map(|kind| kind.enumerant_named(token)) {
                words.push(found.number());
                kinds.splice(..0, kinds_of(found));
            } else {
                words.push(named(token).expect(token).0.into());
            }
        }
        if let Some(result) = result {
            words.insert(1 + usize::from(opcode.has_result_type()), self.number(result));
        }
        words[0] = (words.len() as u32) << 16 | u32::from(opcode.0);
        words
    }

    fn number(&mut self, name: &str) -> u32 {
        let fresh = self.ids.len() as u32 + 1;
        *self.ids.entry(name.to_owned()).or_insert(fresh)
    }

    fn line(&mut self, line: &str, annotations: &mut Vec<u32>, rest: &mut Vec<u32>) {
        let mut pieces = line.trim().split('@');
        let Some(text) = pieces.next().filter(|text| !text.is_empty()) else { return };
        let Some((name, text)) = text.strip_prefix('%').and_then(|text| text.split_once(" = "))
        else {
            let words = self.encode(None, text);
            let prefixes = ["EntryPoint", "Execution", "Name", "Member", "Decorate", "Source"];
            let is_early = prefixes.iter().any(|prefix| text.starts_with(prefix))
                || text.starts_with("GroupDecorate");
            return if is_early { annotations.extend(words) } else { rest.extend(words) };
        };
        if text == "DecorationGroup" || text.starts_with("Alias") {
            return annotations.extend(self.encode(Some(name), text));
        }
        let mut notes: Vec<String> = Vec::new();
        if let Some((class, ty)) = text.strip_prefix("Global ").and_then(|it| it.split_once(' ')) {
            let pointer = format!("{name}_ptr");
            rest.extend(self.encode(Some(&pointer), &format!("TypePointer {class} {ty}")));
            rest.extend(self.encode(Some(name), &format!("Variable %{pointer} {class}")));
            notes.push(format!("Name %{name} \"{name}\""));
            if matches!(class, "Input" | "Output") {
                self.interface.push(self.ids[name]);
            }
        } else if text.starts_with("String") || text.starts_with("ExtInstImport") {
            annotations.extend(self.encode(Some(name), text));
        } else {
            rest.extend(self.encode(Some(name), text));
        }
        for piece in pieces {
            let slot = piece.strip_prefix("Slot ").and_then(|slot| slot.split_once(' '));
            notes.extend(match (slot, piece.split_once(':')) {
                (Some((set, binding)), _) => vec![
                    format!("Decorate %{name} DescriptorSet {set}"),
                    format!("Decorate %{name} Binding {binding}"),
                ],
                (_, Some((member, it))) => vec![format!("MemberDecorate %{name} {member} {it}")],
                _ => vec![format!("Decorate %{name} {piece}")],
            });
        }
        notes.iter().for_each(|note| annotations.extend(self.encode(None, note)));
    }
}
