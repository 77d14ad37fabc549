//! The bytes that a kernel's arguments take.

use spirv_view::reflect::KernelArg;

use crate::support::assembly::declaring;

/// Asks about the only argument of a kernel. It has the type `%T`, and these decorations.
fn argument<T>(types: &str, decorations: &str, question: impl FnOnce(KernelArg<'_>) -> T) -> T {
    let module = declaring(&format!(
        "{types}; EntryPoint Kernel %kernel \"kernel\"; %kernel = Function %void 0 %action
        %x = FunctionParameter %T {decorations}; %l = Label; Return; FunctionEnd"
    ));
    let reflection = module.reflect();
    let kernel = reflection.entry_point_named("kernel").unwrap().kernel().unwrap();
    question(kernel.args().next().unwrap())
}

#[test]
fn a_value_has_its_own_size_and_a_handle_a_pointers() {
    let size = |ty| argument(&format!("%T = {ty}"), "", |it| (it.is_by_value(), it.size()));
    assert_eq!(size("TypeInt 16 0"), (true, Some(2)));
    assert_eq!(size("TypeVector %f64 3"), (true, Some(32)));
    assert_eq!(size("TypePointer CrossWorkgroup %f32"), (false, Some(8)));
    assert_eq!(size("TypePointer Workgroup %f32"), (false, None));
    assert_eq!(size("TypeImage %void 2D 0 0 0 0 Unknown ReadOnly"), (false, Some(8)));
}

#[test]
fn a_struct_is_laid_out_as_in_opencl_c() {
    let layout = |decoration| {
        let types = format!(
            "%u8 = TypeInt 8 0; %S = TypeStruct %u8 %vec3 %u32 {decoration}; %T = TypePointer Function %S"
        );
        argument(&types, "@FuncParamAttr ByVal", |arg| {
            let offsets: Vec<_> = arg.block().unwrap().members().map(|it| it.offset()).collect();
            (offsets, arg.size().unwrap())
        })
    };
    assert_eq!(layout(""), (vec![0, 16, 32], 48));
    assert_eq!(layout("@CPacked"), (vec![0, 1, 17], 21));
}

#[test]
fn unified_memory_is_global() {
    for class in ["DeviceOnlyALTERA", "HostOnlyALTERA"] {
        let types = format!("%T = TypePointer {class} %f32");
        assert_eq!(argument(&types, "", |arg| arg.address().to_string()), "global");
    }
}
