//! The other side of the rows `validate/spirv-val` and `prune/spirv-opt`, in the same process.
//!
//! It loads the `libSPIRV-Tools-opt.so` that `$SPIRV_TOOLS_LIBRARY` names. It is in this folder
//! because no other may have unsafe code.

use std::ffi::{CStr, c_char, c_int, c_void};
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
struct Tools {
    library: &'static Library,
    validate: Validate,
    context: Handle,
    options: Handle,
}

thread_local! {
    static TOOLS: Option<Tools> = load();
}

fn load() -> Option<Tools> {
    let Some(path) = std::env::var_os("SPIRV_TOOLS_LIBRARY") else {
        eprintln!("This row needs the path of libSPIRV-Tools-opt.so in SPIRV_TOOLS_LIBRARY.");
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
        Some(Tools { library, validate, context, options })
    }
}

pub fn is_loaded(_: &Shader) -> bool {
    TOOLS.with(Option::is_some)
}

pub fn validate(shader: &Shader) -> Option<u64> {
    let binary = Binary { code: shader.words.as_ptr(), word_count: shader.words.len() };
    TOOLS.with(|tools| {
        let Tools { validate, context, options, .. } = *tools.as_ref()?;
        // SAFETY: the handles live for ever, the words outlive the call, and the diagnostic may be null.
        (unsafe { validate(context, options, &binary, ptr::null_mut()) } == 0).then_some(0)
    })
}

/// Those that do what pruning does.
const PASSES: [&CStr; 8] = [
    c"--freeze-spec-const",
    c"--fold-spec-const-op-composite",
    c"--ccp",
    c"--eliminate-dead-branches",
    c"--merge-blocks",
    c"--eliminate-dead-code-aggressive",
    c"--eliminate-dead-functions",
    c"--eliminate-dead-const",
];

/// An optimizer can run only once. It does not validate here, as pruning does not.
pub fn prune(shader: &Shader) -> Option<u64> {
    type Create = unsafe extern "C" fn(c_int) -> Handle;
    type Register = unsafe extern "C" fn(Handle, *const c_char) -> bool;
    type Options = unsafe extern "C" fn() -> Handle;
    type Set = unsafe extern "C" fn(Handle, bool);
    type Run = unsafe extern "C" fn(Handle, *const u32, usize, *mut Handle, Handle) -> c_int;
    type Destroy = unsafe extern "C" fn(Handle);
    let library = TOOLS.with(|tools| Some(tools.as_ref()?.library))?;
    // SAFETY: these are the signatures of `libspirv.h`, and each object is destroyed once, at the end.
    unsafe {
        let optimizer = library.get::<Create>(b"spvOptimizerCreate").ok()?(VULKAN_1_3);
        let register = library.get::<Register>(b"spvOptimizerRegisterPassFromFlag").ok()?;
        assert!(PASSES.iter().all(|pass| register(optimizer, pass.as_ptr())));
        let options = library.get::<Options>(b"spvOptimizerOptionsCreate").ok()?();
        library.get::<Set>(b"spvOptimizerOptionsSetRunValidator").ok()?(options, false);
        let (words, mut result) = (shader.words, ptr::null_mut());
        let run = library.get::<Run>(b"spvOptimizerRun").ok()?;
        let status = run(optimizer, words.as_ptr(), words.len(), &mut result, options);
        library.get::<Destroy>(b"spvBinaryDestroy").ok()?(result);
        library.get::<Destroy>(b"spvOptimizerOptionsDestroy").ok()?(options);
        library.get::<Destroy>(b"spvOptimizerDestroy").ok()?(optimizer);
        (status == 0).then_some(0)
    }
}
