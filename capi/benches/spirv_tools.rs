//! The other side of the row `validate/spirv-val`: `spvValidateWithOptions`, in the same process.
//!
//! It loads the `libSPIRV-Tools-shared.so` that `$SPIRV_TOOLS_LIBRARY` names. It is in this folder
//! because no other may have unsafe code.

use std::ffi::{c_int, c_void};
use std::ptr;

use libloading::Library;

use super::corpus::Shader;

/// `SPV_ENV_VULKAN_1_3`.
const VULKAN_1_3: c_int = 25;

/// `spv_const_binary_t`.
#[repr(C)]
struct Binary {
    code: *const u32,
    word_count: usize,
}

type Handle = *mut c_void;
type Validate = unsafe extern "C" fn(Handle, Handle, *const Binary, *mut Handle) -> c_int;

/// The context and the options are made once, as our validator is.
struct Validator {
    validate: Validate,
    context: Handle,
    options: Handle,
}

thread_local! {
    static VALIDATOR: Option<Validator> = load();
}

fn load() -> Option<Validator> {
    let Some(path) = std::env::var_os("SPIRV_TOOLS_LIBRARY") else {
        eprintln!("This row needs the path of libSPIRV-Tools-shared.so in SPIRV_TOOLS_LIBRARY.");
        return None;
    };
    type Context = unsafe extern "C" fn(c_int) -> Handle;
    type Options = unsafe extern "C" fn() -> Handle;
    type Set = unsafe extern "C" fn(Handle, bool);
    // SAFETY: these are the signatures of `libspirv.h`, and the library is never unloaded.
    unsafe {
        let library = Box::leak(Box::new(Library::new(path).unwrap()));
        let context = library.get::<Context>(b"spvContextCreate").unwrap()(VULKAN_1_3);
        let options = library.get::<Options>(b"spvValidatorOptionsCreate").unwrap()();
        library.get::<Set>(b"spvValidatorOptionsSetScalarBlockLayout").unwrap()(options, true);
        let validate = *library.get(b"spvValidateWithOptions").unwrap();
        Some(Validator { validate, context, options })
    }
}

pub fn is_loaded(_: &Shader) -> bool {
    VALIDATOR.with(Option::is_some)
}

pub fn validate(shader: &Shader) -> Option<u64> {
    let binary = Binary { code: shader.words.as_ptr(), word_count: shader.words.len() };
    VALIDATOR.with(|validator| {
        let Validator { validate, context, options } = *validator.as_ref()?;
        // SAFETY: the handles live for ever, the words outlive the call, and the diagnostic may be null.
        (unsafe { validate(context, options, &binary, ptr::null_mut()) } == 0).then_some(0)
    })
}
