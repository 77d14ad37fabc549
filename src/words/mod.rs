//! The layer that knows no grammar: the header, framing, strings and bytes.

pub(crate) mod bytes;
pub(crate) mod framing;
pub(crate) mod generator;
pub(crate) mod header;
pub(crate) mod sniff;
pub(crate) mod string;
