//! Literal strings.

use std::collections::HashSet;

use proptest::prelude::*;
use spirv_view::{ErrorKind, Opcode, Str, op};

use super::{last, only, seeded};
use crate::support::builder::{Builder, string};

fn text(builder: &Builder) -> spirv_view::Result<Str<'_>> {
    last(builder).cast::<op::Extension>().unwrap().name()
}

#[test]
fn bytes_after_the_terminator_do_not_count() {
    let [clean, dirty] = [0x6261, 0x7A00_6261].map(|word| only(Opcode::Extension, &[word]));
    let (clean, dirty) = (text(&clean).unwrap(), text(&dirty).unwrap());
    assert!(dirty == "ab" && dirty != "a" && dirty != "ab\0");
    assert!(dirty.starts_with("a") && !dirty.starts_with("abc"));
    assert_eq!(HashSet::from([clean, dirty]).len(), 1);
    assert!(Str::default() < clean && Str::default().is_empty());
}

#[test]
fn debug_escapes_and_display_pads() {
    let builder = only(Opcode::Extension, &string(b"a\x1B\"\xFF"));
    assert_eq!(format!("{:?}", text(&builder).unwrap()), "\"a\\u{1b}\\\"\u{FFFD}\"");
    assert_eq!(format!("{:>6}", text(&builder).unwrap()), "  a\x1B\"\u{FFFD}");
}

#[test]
fn an_unterminated_string_hides_what_follows() {
    let builder = only(Opcode::EntryPoint, &[0, 1, 0x6E69_616D]);
    let entry = last(&builder).cast::<op::EntryPoint>().unwrap();
    assert_error!(entry.name(), 5, ErrorKind::UnterminatedString);
    assert_error!(entry.interface(), 5, ErrorKind::UnterminatedString);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_bytes_read_back_and_print_as_the_standard_library_does(
        pieces in prop::collection::vec(
            prop_oneof![
                (1..=255u8).prop_map(|byte| vec![byte]),
                (prop::char::range('\x01', char::MAX), 1..6usize)
                    .prop_map(|(c, kept)| c.to_string().bytes().take(kept).collect()),
            ],
            0..10,
        ),
        width in 0..12usize,
        precision in 0..12usize,
    ) {
        let bytes = pieces.concat();
        let builder = only(Opcode::Extension, &[string(&bytes), vec![7]].concat());
        let (read, lossy) = (text(&builder).unwrap(), String::from_utf8_lossy(&bytes));
        assert_eq!((read.len(), read.is_empty()), (bytes.len(), bytes.is_empty()));
        assert_eq!((read.bytes().collect(), read.words()), (bytes.clone(), &*string(&bytes)));
        assert_eq!((&*read.to_string(), &read.to_string_lossy()), (&*lossy, &lossy));
        assert_eq!(
            format!("{read:width$}|{read:*^width$.precision$}"),
            format!("{lossy:width$}|{lossy:*^width$.precision$}"),
        );
        #[cfg(target_endian = "little")]
        {
            assert_eq!((read.as_bytes(), read.to_c_str().to_bytes()), (&*bytes, &*bytes));
            assert_eq!(read.to_str(), std::str::from_utf8(&bytes));
        }
    }
}
