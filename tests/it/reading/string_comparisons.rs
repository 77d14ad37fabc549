//! Literal strings beside Rust's own.

use spirv_view::{Opcode, OptionalStr, Str, op};

use super::{last, only};
use crate::support::builder::string;

fn with_str(bytes: impl AsRef<[u8]>, test: impl FnOnce(Str<'_>)) {
    let builder = only(Opcode::Extension, &string(bytes));
    test(last(&builder).cast::<op::Extension>().unwrap().name().unwrap());
}

#[test]
fn every_comparison_agrees_with_the_standard_library() {
    let texts = ["", "a", "d", "abc", "bcd", "abcd", "abcdé", "dé", "abcdabcd"];
    for text in texts {
        with_str(text, |ours| {
            assert_eq!(String::from(ours), text);
            for other in texts.into_iter().chain(["\0", "d\0"]) {
                let (owned, name) = (other.to_owned(), Some(ours));
                let forwards = [ours == *other, ours == other, ours == owned, name.is(other)];
                let backwards = [*other == ours, other == ours, owned == ours];
                assert_eq!((forwards, backwards), ([text == other; 4], [text == other; 3]));
                assert_eq!(name.starts_with(other), text.starts_with(other), "{text} {other}");
                assert_eq!(name.ends_with(other), text.ends_with(other), "{text} {other}");
            }
        });
    }
}

#[test]
fn an_absent_name_is_not_an_empty_one() {
    let name: Option<Str<'_>> = None;
    assert!(!name.is("") && !name.starts_with("") && !name.ends_with(""));
}

#[test]
fn invalid_text_is_replaced_in_a_string_but_not_in_a_comparison() {
    with_str(b"a\xFFz", |ours| {
        let owned = String::from(ours);
        assert_eq!(owned, "a\u{FFFD}z");
        assert!(ours != owned && ours.ends_with("z"));
    });
}
