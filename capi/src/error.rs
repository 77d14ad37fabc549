//! How a function reports its outcome to C.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::format;
use alloc::string::ToString;
use core::ffi::c_char;
use core::fmt::Display;
use core::mem::MaybeUninit;

use spirv_view::Error;
use spirv_view::edit::{EditError, StageError};
use spirv_view::pipeline::PipelineError;
use spirv_view::reflect::PathError;
use spirv_view::validate::ValidationError;

use crate::SPVV_NONE;

pub type spvv_result = u32;
pub const SPVV_OK: spvv_result = 0;
pub const SPVV_INVALID_ARGUMENT: spvv_result = 1;
pub const SPVV_INVALID_MODULE: spvv_result = 2;
pub const SPVV_LIMIT: spvv_result = 3;
pub const SPVV_NOT_FOUND: spvv_result = 4;
pub const SPVV_BAD_VALUE: spvv_result = 5;
pub const SPVV_CONFLICT: spvv_result = 6;
pub const SPVV_OTHER: spvv_result = 7;
pub const SPVV_UNKNOWN: spvv_result = 8;
pub const SPVV_UNSUPPORTED: spvv_result = 9;

#[repr(C)]
pub struct spvv_error {
    pub code: spvv_result,
    pub kind: u32,
    pub word_offset: u32,
    pub entry_point_position: u32,
    pub message: [c_char; 512],
}

/// A pointer that a function writes through, and which may be null.
pub type Out<'a, T> = Option<&'a mut MaybeUninit<T>>;

/// A pointer to an object that C is to destroy, or null.
pub type Owned<T> = Option<Box<T>>;

pub(crate) type Result<T = ()> = core::result::Result<T, Failure>;

#[derive(Clone)]
pub(crate) struct Failure {
    code: spvv_result,
    kind: u32,
    word_offset: u32,
    entry_point_position: u32,
    message: Cow<'static, str>,
}

impl Failure {
    /// With a literal message, this allocates nothing.
    pub(crate) fn new(code: spvv_result, message: impl Into<Cow<'static, str>>) -> Self {
        let message = message.into();
        Self { code, kind: 0, word_offset: SPVV_NONE, entry_point_position: SPVV_NONE, message }
    }

    #[cold]
    pub(crate) fn argument(name: &str, fault: &str) -> Self {
        Self::new(SPVV_INVALID_ARGUMENT, format!("`{name}` {fault}"))
    }

    pub(crate) fn too_many_records() -> Self {
        Self::new(SPVV_LIMIT, "the results would take over 64 MiB and 64 bytes for each word")
    }

    pub(crate) fn at(self, word_offset: usize) -> Self {
        Self { word_offset: word_offset as u32, ..self }
    }

    pub(crate) fn in_stage(self, position: usize) -> Self {
        Self { entry_point_position: position as u32, ..self }
    }

    #[cold]
    pub(crate) fn of_kind(kind: u32, error: &dyn Display) -> Self {
        Self { kind, ..Self::new(result_of(kind), error.to_string()) }
    }
}

/// Sorts the codes of `docs/errors.md` into C's few.
fn result_of(kind: u32) -> spvv_result {
    match kind {
        // Only a cursor minds alignment and byte order, which the first two are about.
        106 | 107 | 608 | 623 => SPVV_INVALID_ARGUMENT,
        116 | 607 | 708 => SPVV_LIMIT,
        502 | 503 | 601 | 603 | 610 | 612 | 613 | 615 | 704 | 709 | 807 => SPVV_NOT_FOUND,
        408 | 411..=414 | 501 | 504 | 505 | 702 | 705..=707 | 714 | 723..=725 | 731 | 732 => {
            SPVV_BAD_VALUE
        }
        602 | 611 | 614 | 616..=620 | 701 | 703 | 712 | 715..=721 | 727..=730 => SPVV_CONFLICT,
        621 | 622 | 801..=806 => SPVV_UNSUPPORTED,
        1001 => SPVV_UNKNOWN,
        101..=499 | 713 | 1002..=1099 => SPVV_INVALID_MODULE,
        _ => SPVV_OTHER,
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::of_kind(error.code(), &error).at(error.offset())
    }
}

impl From<PathError> for Failure {
    fn from(error: PathError) -> Self {
        Self::of_kind(error.code(), &error)
    }
}

impl From<EditError> for Failure {
    fn from(error: EditError) -> Self {
        match error {
            EditError::Module(error) => error.into(),
            EditError::Unconvertible { offset, .. } | EditError::NoWebGpuForm { offset, .. } => {
                Self::of_kind(error.code(), &error).at(offset)
            }
            EditError::Invalid(error) => (*error).into(),
            other => Self::of_kind(other.code(), &other),
        }
    }
}

impl From<StageError> for Failure {
    fn from(error: StageError) -> Self {
        Self::from(error.error).in_stage(error.stage)
    }
}

impl From<ValidationError> for Failure {
    fn from(error: ValidationError) -> Self {
        Self::of_kind(error.code(), &error).at(error.offset())
    }
}

impl From<PipelineError> for Failure {
    fn from(error: PipelineError) -> Self {
        let entry_point_position = error.entry_point_position().map_or(SPVV_NONE, |at| at as u32);
        match error {
            PipelineError::Module { error, .. } => Self { entry_point_position, ..error.into() },
            other => Self::of_kind(other.code(), &other),
        }
    }
}

/// Fills `error`, on success too, and gives the code to return.
pub(crate) fn report(error: Out<'_, spvv_error>, outcome: Result) -> spvv_result {
    let Failure { code, kind, word_offset, entry_point_position, message: text } =
        outcome.err().unwrap_or(Failure::new(SPVV_OK, ""));
    if let Some(error) = error {
        let error = error.write(spvv_error {
            code,
            kind,
            word_offset,
            entry_point_position,
            message: [0; 512],
        });
        let part = start_of(&text, error.message.len() - 1);
        for (slot, byte) in error.message.iter_mut().zip(part.bytes()) {
            *slot = byte as c_char;
        }
    }
    code
}

/// As many whole characters as fit in `longest` bytes.
pub(crate) fn start_of(text: &str, longest: usize) -> &str {
    (0..=longest.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

/// Gives C a new object, or null and the reason.
pub(crate) fn create<T>(
    object: Out<'_, Owned<T>>,
    error: Out<'_, spvv_error>,
    make: impl FnOnce() -> Result<T>,
) -> spvv_result {
    let Some(object) = object else {
        return report(error, Err(Failure::new(SPVV_INVALID_ARGUMENT, "the output is null")));
    };
    let object = object.write(None);
    report(error, make().map(|made| *object = Some(Box::new(made))))
}

pub(crate) fn write<T>(output: Out<'_, T>, value: T) {
    if let Some(output) = output {
        output.write(value);
    }
}
