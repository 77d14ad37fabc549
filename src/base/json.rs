//! Building blocks for the `Serialize` implementations, whose keys are API.

use core::fmt::Display;

use serde::{Serialize, Serializer};

/// Serializes a map with these keys, in this order.
macro_rules! object {
    ($serializer:expr; $($key:literal: $value:expr),* $(,)?) => {{
        use serde::ser::SerializeMap;
        let mut map = $serializer.serialize_map(Some([$($key),*].len()))?;
        $(map.serialize_entry($key, &$value)?;)*
        map.end()
    }};
}

/// Implements `Serialize` for `Json<$ty>`.
macro_rules! json {
    ($ty:ty, |$value:pat_param, $serializer:ident| $body:expr) => {
        impl Serialize for Json<$ty> {
            fn serialize<S: Serializer>(&self, $serializer: S) -> Result<S::Ok, S::Error> {
                let $value = self.0;
                $body
            }
        }
    };
}

pub(crate) use {json, object};

/// The JSON form of a value, with no check on its size.
#[derive(Clone)]
pub(crate) struct Json<T>(pub(crate) T);

/// Serializes as the text that the value prints.
#[derive(Clone)]
pub(crate) struct Text<T>(pub(crate) T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// Serializes as the iterator's items.
pub(crate) struct Seq<I>(pub(crate) I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Seq<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}
