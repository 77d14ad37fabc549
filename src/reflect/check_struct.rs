//! The macro that describes a host's struct, for comparison with a block.

/// Checks a `#[repr(C)]` struct against a block, and names the first member that differs.
///
/// It takes a [`Block`](crate::reflect::Block), and the struct with its fields in any order. It gives
/// a `Result` with a [`FieldMismatch`](crate::reflect::FieldMismatch).
///
/// ```
/// use spirv_view::check_struct;
///
/// #[repr(C)]
/// struct Camera {
///     view: [[f32; 4]; 4],
///     projection: [[f32; 4]; 4],
///     near: f32,
///     eye: [f32; 3],
/// }
///
/// # let reflection = spirv_view::reflect::Reflection::from_words(spirv_view::include_spirv!(
/// #     concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv")))?;
/// let block = reflection.binding_named("camera").and_then(|camera| camera.block()).unwrap();
/// let mismatch = check_struct!(block, Camera { view, projection, near, eye }).unwrap_err();
/// assert_eq!(mismatch.to_string(), "member eye is at offset 128, but its field is at 132");
/// # Ok::<(), spirv_view::Error>(())
/// ```
///
/// - A member takes the field of its name, or else one that differs only in case and underscores.
///   `field as "name"` gives a field another name. A member without a name takes the field at its
///   offset.
/// - Each member needs a field, but for a runtime array, which may have one such as `[T; 0]`. Each
///   listed field needs a member, but for padding, whose name starts with `_`.
/// - Offsets and sizes must agree. A struct or a vector of three may include the padding after it,
///   and an array or a matrix must leave out padding that holds the next member.
/// - A field of plain numbers must have the [type](crate::reflect::Placement::write) that its member
///   takes. Of other types, only the size is known, so check a nested struct against its own block.
#[macro_export]
macro_rules! check_struct {
    ($block:expr, $ty:path { $($field:tt $(as $name:literal)?),* $(,)? } $(,)?) => {
        $crate::reflect::__private::check_fields($block, &[$({
            let [.., name] = [::core::stringify!($field) $(, $name)?];
            let probe = $crate::reflect::__private::FieldProbe::new(
                name,
                ::core::mem::offset_of!($ty, $field),
                |host: &$ty| &raw const host.$field,
            );
            probe.field(probe.number(), probe.element_size())
        }),*])
    };
}
