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
/// It sees into numbers and arrays of them. The rest must be stated, in this order:
///
/// | Write | For |
/// |---|---|
/// | `fog as "g_fog"` | A field whose member has another name |
/// | `bones in row_major` | Matrices that hold their rows. Otherwise they are `in column_major` |
/// | `view: [[f32; 4]; 4]` | A type such as a maths library's, by the numbers that it holds |
/// | `lights: Light { position, color }` | A struct, or arrays of it, with its own fields |
///
/// - A member takes the field of its name, or else one that differs only in case and underscores.
///   A member without a name takes the field at its offset.
/// - Each member needs a field, but for a runtime array, which may have one such as `[T; 0]`. Each
///   listed field needs a member, but for padding, whose name starts with `_`.
/// - Offsets, sizes, lengths and strides must agree. A struct, a vector of three, an array's element
///   and a matrix's vector may include the padding after them.
/// - Numbers must have the [type](crate::reflect::Placement::write) that their member takes.
/// - A flat array may stand for a square matrix without padding, or for a struct that has no gaps
///   and one type of number.
/// - A struct of one field may pad an element. Where the next member lies in the padding of an array
///   or a matrix, a struct of two fields holds the padded elements and then the bare last one.
#[macro_export]
macro_rules! check_struct {
    ($block:expr, $ty:path { $($fields:tt)* } $(,)?) => {
        $crate::reflect::__private::check_fields($block, &$crate::__fields!($ty { $($fields)* }))
    };
}

/// Makes an array that describes the listed fields. Not part of the API.
#[doc(hidden)]
#[macro_export]
macro_rules! __fields {
    ($ty:ty { $(
        $field:tt $(as $name:literal)? $(in $order:ident)? $(: $stated:ty $({ $($inner:tt)* })?)?
    ),* $(,)? }) => {
        [$({
            let [.., name] = [::core::stringify!($field) $(, $name)?];
            let probe = $crate::reflect::__private::FieldProbe::new(
                name,
                ::core::mem::offset_of!($ty, $field),
                |host: &$ty| &raw const host.$field,
            );
            $crate::__fields!(@field probe $(, $stated $({ $($inner)* })?)?) $(.$order())?
        }),*]
    };
    (@field $probe:ident) => {
        $probe.holding($probe.numbers())
    };
    (@field $probe:ident, $stated:ty) => {
        $probe.stated_as::<$stated>($probe.numbers(), $probe.stride())
    };
    (@field $probe:ident, $stated:ty { $($inner:tt)* }) => {
        $probe.holding_struct::<$stated, _>(&$crate::__fields!($stated { $($inner)* }))
    };
}
