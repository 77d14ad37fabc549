//! Reads a generated C header as a compiler would, and finds the shader's numbers in it.
//!
//! It shares no code with the generator. The fuzz target uses it too.

use std::collections::{HashMap, HashSet};

use spirv_view::number::{NumberKind, NumberType};
use spirv_view::reflect::{Block, Placement, Reflection, TypeKind};

/// How many of a block's leaves are looked for.
const LEAVES: usize = 200;

#[derive(Default)]
struct Struct {
    comments: String,
    fields: Vec<Field>,
    overlays: Vec<String>,
    packing: Option<u64>,
    size: u64,
    alignment: u64,
}

struct Field {
    name: String,
    ty: String,
    offset: u64,
    size: u64,
    /// Padding has no comment.
    comment: Option<String>,
}

pub struct Header(HashMap<String, Struct>);

impl Header {
    /// Panics if a name is repeated, a compiler would add padding, or an assertion fails or is absent.
    pub fn parse(text: &str) -> Self {
        let (mut header, mut open) = (Self(HashMap::new()), Struct::default());
        let mut expected = HashSet::new();
        for line in text.lines() {
            assert!(line.bytes().all(|byte| matches!(byte, b' '..=b'~')), "{line:?}");
            if line.starts_with("// ") {
                open.comments += line;
            } else if let Some(packing) = line.strip_prefix("#pragma pack(push, ") {
                open.packing = Some(packing.trim_end_matches(')').parse().unwrap());
            } else if let Some(note) = line.strip_prefix("    // ") {
                let overlay = note.split_once("overlaps another: see `");
                open.overlays.extend(overlay.map(|(_, it)| it.trim_end_matches("`.").to_owned()));
            } else if line.starts_with("    ") && !line.contains("SPIRV_VIEW_ASSERT(offsetof") {
                header.add_field(&mut open, line.trim());
            } else if let Some(name) = line.strip_prefix("} ").and_then(|it| it.strip_suffix(';')) {
                assert!(open.size > 0 && open.size.is_multiple_of(open.alignment), "{name}");
                let names: HashSet<_> = open.fields.iter().map(|field| &field.name).collect();
                assert_eq!(names.len(), open.fields.len(), "{name}");
                expected.extend(open.assertions(name));
                assert!(
                    header.0.insert(name.into(), std::mem::take(&mut open)).is_none(),
                    "{name}"
                );
            } else if line.starts_with("SPIRV_VIEW_ASSERT") {
                assert!(expected.remove(line), "{line}");
            }
        }
        assert!(expected.is_empty(), "{expected:?}");
        header
    }

    fn size_and_alignment(&self, ty: &str) -> (u64, u64) {
        let bytes = match ty {
            "uint8_t" | "int8_t" => 1,
            "uint16_t" | "int16_t" => 2,
            "uint32_t" | "int32_t" | "float" => 4,
            "uint64_t" | "int64_t" | "double" => 8,
            _ => return (self.0[ty].size, self.0[ty].alignment),
        };
        (bytes, bytes)
    }

    fn add_field(&self, open: &mut Struct, line: &str) {
        let (declaration, comment) = line.split_once(';').unwrap();
        let (ty, declarator) = declaration.trim_start_matches("struct ").split_once(' ').unwrap();
        let mut parts = declarator.split('[');
        let name = parts.next().unwrap().to_owned();
        let count: u64 = parts.map(|it| it.trim_end_matches(']').parse::<u64>().unwrap()).product();
        let (size, alignment) = self.size_and_alignment(ty);
        let alignment = alignment.min(open.packing.unwrap_or(u64::MAX));
        assert!(count > 0 && open.size.is_multiple_of(alignment), "{line}");

        let comment = comment.strip_prefix(" // At ").map(str::to_owned);
        let (ty, offset, size) = (ty.to_owned(), open.size, size * count);
        open.fields.push(Field { name, ty, offset, size, comment });
        (open.size, open.alignment) = (offset + size, open.alignment.max(alignment));
    }

    /// Whether the struct has a number of this type at this offset, or says that it has only bytes.
    fn holds(&self, name: &str, offset: u64, number: &str) -> bool {
        let mut pending = vec![(name, offset)];
        let mut seen = HashSet::new();
        while let Some((name, offset)) = pending.pop() {
            if !seen.insert((name, offset)) {
                continue;
            }
            let found = &self.0[name];
            pending.extend(found.overlays.iter().map(|overlay| (overlay.as_str(), offset)));
            for field in &found.fields {
                let is_endless = field.comment.as_ref().is_some_and(|it| it.contains("goes on"));
                let inside =
                    offset.checked_sub(field.offset).filter(|at| *at < field.size || is_endless);
                let Some((inside, comment)) = inside.zip(field.comment.as_ref()) else { continue };
                let inside = inside % self.size_and_alignment(&field.ty).0;
                if comment.contains(", as bytes") || (field.ty == number && inside == 0) {
                    return true;
                } else if self.0.contains_key(&field.ty) {
                    pending.push((&field.ty, inside));
                }
            }
        }
        false
    }

    /// Checks each buffer and block of push constants, and returns how many numbers it found.
    pub fn check(&self, reflection: &Reflection<'_>) -> usize {
        let buffers = reflection
            .bindings()
            .filter_map(|it| Some((format!("// Binding {}", it.slot()), it.block()?)));
        let pushed = reflection.push_constants().map(|it| ("// Push constants".into(), it.block()));
        let check = |(role, block): (String, Block<'_>)| {
            let numbers = numbers(block);
            let fits = |(name, found): (&String, &Struct)| {
                (found.comments.contains(&role) || found.comments.contains("And others"))
                    && numbers.iter().all(|(offset, ty)| self.holds(name, *offset, ty))
            };
            assert!(self.0.iter().any(fits), "{role}: {numbers:?}");
            numbers.len()
        };
        buffers.chain(pushed).map(check).sum()
    }
}

impl Struct {
    fn assertions(&self, owner: &str) -> Vec<String> {
        let data = self.fields.iter().filter(|field| field.comment.is_some());
        let fields = data.map(|Field { name, offset, size, .. }| {
            format!("SPIRV_VIEW_ASSERT_FIELD({owner}, {name}, {offset}, {size});")
        });
        fields.chain([format!("SPIRV_VIEW_ASSERT(sizeof({owner}) == {});", self.size)]).collect()
    }
}

/// The offset and the C type of the first and the last number of each leaf.
fn numbers(block: Block<'_>) -> Vec<(u64, String)> {
    let mut found = Vec::new();
    for leaf in block.leaves().take(LEAVES).filter(|leaf| !is_in_stray_array(block, leaf.path())) {
        let corners = match leaf.ty().kind() {
            TypeKind::Vector { count, .. } => vec!["[0]".into(), format!("[{}]", count - 1)],
            TypeKind::Matrix { columns, rows, .. } => {
                vec![format!("[{}][0]", columns - 1), format!("[0][{}]", rows - 1)]
            }
            TypeKind::Number(_) | TypeKind::Pointer(_) => vec![String::new()],
            _ => vec![],
        };
        let place = |corner| block.locate(&format!("{}{corner}", leaf.path())).unwrap();
        found.extend(corners.into_iter().map(place).map(|it| (it.offset(), c_type(it))));
    }
    found
}

/// Whether the path leads through a runtime array that does not end the block, and so has no room.
fn is_in_stray_array(block: Block<'_>, path: &str) -> bool {
    let ends_the_block = |array: Placement<'_>| {
        let later = block.members().filter(|it| u64::from(it.offset()) >= array.offset());
        let last = block.runtime_array().filter(|last| last.array_stride() > Some(0));
        last.is_some_and(|last| last.ty().id() == array.ty().id())
            && array.offset() == block.size()
            && later.count() == 1
    };
    let arrays = path.match_indices('[').filter_map(|(at, _)| block.locate(&path[..at]).ok());
    arrays
        .filter(|array| matches!(array.ty().kind(), TypeKind::Array { length: None, .. }))
        .any(|array| !ends_the_block(array))
}

fn c_type(place: Placement<'_>) -> String {
    let bits = place.size() * 8;
    match (place.ty().number_type().map(NumberType::kind), bits) {
        (Some(NumberKind::Float), 32) => "float".into(),
        (Some(NumberKind::Float), 64) => "double".into(),
        (Some(NumberKind::Signed), _) => format!("int{bits}_t"),
        _ => format!("uint{bits}_t"),
    }
}
