//! Opening a vector of words.

use spirv_view::{Module, Words};

use crate::support::fixtures;

fn in_both_byte_orders(words: &[u32]) -> [Vec<u32>; 2] {
    [words.to_vec(), words.iter().map(|word| word.swap_bytes()).collect()]
}

#[test]
fn a_vector_is_opened_where_it_is() {
    let native = fixtures::words("vulkan/lit_vertex");
    for given in in_both_byte_orders(&native) {
        let address = given.as_ptr();
        let kept = Words::from_vec(given).unwrap().into_vec();
        assert_eq!((kept.as_ptr(), &kept), (address, &native));
    }
}

#[test]
fn a_faulty_vector_gives_the_error_of_its_slice() {
    let native = fixtures::words("vulkan/lit_vertex");
    for faulty in [&native[..0], &[0; 8], &native[..3], &native[..6]] {
        for given in in_both_byte_orders(faulty) {
            assert_eq!(Words::from_vec(given).unwrap_err(), Module::new(faulty).unwrap_err());
        }
    }
}
