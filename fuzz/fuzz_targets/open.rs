//! Opens bytes in every way, and walks the module in every way.
//!
//! These must hold:
//!
//! - Aligned, unaligned and byte-swapped bytes agree.
//! - `Reader` and `Module::new` agree, also on the first error, as does `Reflection::from_words`.
//! - Instructions, sections and blocks tile.
//! - `IdIndex` agrees with a plain map, in either storage.

#![no_main]

use std::collections::BTreeMap;

use spirv_view::reflect::Reflection;
use spirv_view::{
    ErrorKind, Id, IdIndex, Instruction, Module, Opcode, OptionalStr, Reader, Result, Str, Words,
    op,
};
use spirv_view_fuzz::{ok, show, target};

target!(bytes: check);

const HEADER_WORDS: usize = 5;

fn check(bytes: &[u8]) {
    let opened = open_at(bytes, 0);
    (1..4).for_each(|shift| assert_eq!(open_at(bytes, shift), opened));
    let (chunks, rest) = bytes.as_chunks::<4>();
    let words: Vec<u32> = chunks.iter().map(|chunk| u32::from_ne_bytes(*chunk)).collect();
    let swapped: Vec<u32> = words.iter().map(|word| word.swap_bytes()).collect();
    match (open_at(&[bytemuck::cast_slice(&swapped), rest].concat(), 0), &opened) {
        // The guess at what a foreign file is depends on the order of its bytes.
        (Err(swapped), Err(error)) => assert_eq!(swapped.offset(), error.offset()),
        (swapped, _) => assert_eq!(swapped, opened),
    }

    // `Module::new` walks several streams at once, and the reader one.
    let read: Result<Vec<_>> = Reader::new(&words).and_then(Iterator::collect);
    assert_eq!(Module::new(&words).map(|module| module.instructions().collect()), read);
    assert!(read.is_err() || !rest.is_empty() || opened.as_ref() == Ok(&words));

    if rest.is_empty() {
        let taken = Words::from_vec(words.clone()).map(Words::into_vec);
        assert_eq!(
            taken.as_ref().map_err(|it| it.offset()),
            opened.as_ref().map_err(|it| it.offset())
        );
        assert_eq!(Words::from_vec(swapped).map(Words::into_vec).ok(), taken.ok());
    }

    // Reflection can check the framing in its own pass.
    let summary =
        |reflection: Reflection<'_>| (reflection.bindings().len(), reflection.entry_points().len());
    let in_two_passes = Module::new(&words).and_then(Reflection::new);
    assert_eq!(Reflection::from_words(&words).map(summary), in_two_passes.map(summary));

    if let Some(words) = ok(opened) {
        let module = Module::new(&words).unwrap();
        show(module);
        check_tiling(module);
        check_functions(module);
        check_index(module);
        let names = module.instructions().filter_map(|raw| raw.cast::<op::Name>()?.name().ok());
        names.clone().zip(names.skip(1)).for_each(|(name, next)| check_string(name, next));
    }
}

/// Opens a copy that starts `shift` bytes past a word boundary.
fn open_at(bytes: &[u8], shift: usize) -> Result<Vec<u32>> {
    let mut buffer = vec![0u32; bytes.len() / 4 + 2];
    let copy = &mut bytemuck::cast_slice_mut(&mut buffer)[shift..][..bytes.len()];
    copy.copy_from_slice(bytes);
    let opened = Words::from_bytes(copy).map(Words::into_vec);
    let words = |module: Module<'_>| module.words().to_vec();
    assert_eq!(Module::copy_from_bytes(copy, &mut vec![0; bytes.len() / 4]).map(words), opened);
    match Module::from_bytes(copy) {
        Err(error) if error.kind() == ErrorKind::Misaligned => assert_ne!(shift, 0),
        Err(error) if error.kind() == ErrorKind::ByteSwapped => {}
        borrowed => assert_eq!(borrowed.map(words), opened),
    }
    assert!(opened.as_ref().err().is_none_or(|error| error.offset() <= bytes.len() / 4));
    opened
}

fn check_tiling(module: Module<'_>) {
    let mut offset = HEADER_WORDS;
    for raw in module.instructions() {
        let count = module.words()[offset] as usize >> 16;
        assert_eq!((raw.offset(), raw.words()), (offset, &module.words()[offset..][..count]));
        offset += count;
    }
    assert_eq!(offset, module.words().len());

    let sections = module.sections();
    assert!(sections.clone().is_sorted_by(|a, b| a.kind() < b.kind()));
    assert!(sections.clone().flat_map(|section| section.instructions()).eq(module.instructions()));
    for section in sections {
        assert_eq!(module.section(section.kind()).words(), section.instructions().words());
    }
}

fn check_functions(module: Module<'_>) {
    let starts: Vec<_> =
        module.instructions().filter(|raw| raw.opcode() == Opcode::Function).collect();
    assert_eq!(module.functions().count(), starts.len());
    for (function, start) in module.functions().zip(starts) {
        let Some(function) = ok(function) else { continue };
        let body = function.instructions();
        assert_eq!(function.definition().raw(), start);
        assert_eq!(body.offset(), start.offset() + start.words().len());
        assert_eq!(
            module.words()[body.offset() + body.words().len()] as u16,
            Opcode::FunctionEnd.0
        );

        let is_heading = |raw: &Instruction<'_>| raw.opcode() != Opcode::Label;
        let heading = body.clone().take_while(is_heading);
        let parameters = heading.filter(|raw| raw.opcode() == Opcode::FunctionParameter);
        assert!(function.parameters().map(|parameter| parameter.raw()).eq(parameters));
        let mut rest = body.skip_while(is_heading);
        for block in function.blocks() {
            assert_eq!(rest.next().unwrap().result_id(), Some(block.label()));
            block.instructions().for_each(|raw| assert_eq!(rest.next(), Some(raw)));
            assert!(block.terminator().is_none_or(|raw| raw.opcode().is_block_terminator()));
            assert!(block.merge().is_none_or(|raw| block.instructions().any(|own| own == raw)));
        }
        assert_eq!(rest.next(), None);
    }
}

/// Each comparison agrees with that of the bytes, against the string, its halves and another.
fn check_string(string: Str<'_>, other: Str<'_>) {
    let bytes: Vec<u8> = string.bytes().collect();
    let (own, other) = (String::from(string), String::from(other));
    assert_eq!(own, String::from_utf8_lossy(&bytes));
    let (start, end) = own.split_at_checked(own.len() / 2).unwrap_or_default();
    for text in [&own, &other, start, end, &format!("\0{own}"), &format!("{own}\0")] {
        let (wanted, owned) = (text.as_bytes(), text.to_owned());
        let equal =
            [string == text, text == string, *text == string, string == owned, owned == string];
        assert_eq!(equal, [bytes == wanted; 5]);
        let expected = [bytes == wanted, bytes.starts_with(wanted), bytes.ends_with(wanted)];
        assert_eq!([string.starts_with(text), string.ends_with(text)], expected[1..]);
        let ask = |it: Option<Str<'_>>| [it.is(text), it.starts_with(text), it.ends_with(text)];
        assert_eq!((ask(Some(string)), ask(None)), (expected, [false; 3]));
    }
}

fn check_index(module: Module<'_>) {
    let mut naive: BTreeMap<Id, Instruction<'_>> = BTreeMap::new();
    naive.extend(module.instructions().filter_map(|raw| Some((raw.result_id()?, raw))));
    naive.remove(&Id(0));
    let mut storage = vec![u32::MAX; IdIndex::storage_len(module)];
    assert!(storage.len() <= 2 * module.words().len());
    assert!(IdIndex::new_in(module, &mut storage[1..]).is_err());
    let (owned, borrowed) = (IdIndex::new(module), IdIndex::new_in(module, &mut storage).unwrap());
    let neighbours = naive.keys().flat_map(|id| [id.0 - 1, id.0, id.0.wrapping_add(1)]);
    for id in neighbours.chain([0, u32::MAX]).map(Id) {
        let expected = naive.get(&id).copied();
        assert_eq!((owned.get(id), borrowed.get(id)), (expected, expected), "{id}");
    }
}
