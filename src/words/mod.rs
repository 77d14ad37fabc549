//! The layer that knows no grammar: the header, framing, ids, strings and bytes.

pub(crate) mod bytes;
pub(crate) mod framing;
pub(crate) mod header;
pub(crate) mod id;
pub(crate) mod sniff;
pub(crate) mod string;
