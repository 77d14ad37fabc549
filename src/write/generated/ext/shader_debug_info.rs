// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `DebugInfoNone`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugInfoNone(Draft);

impl DebugInfoNone {
    const SHAPE: &Shape = &Shape::extended(0);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugInfoNone<'_>> for DebugInfoNone {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugInfoNone<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugInfoNone {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugCompilationUnit`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugCompilationUnit(Draft);

impl DebugCompilationUnit {
    const SHAPE: &Shape = &Shape::extended(4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        version: Id,
        dwarf_version: Id,
        source: Id,
        language: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                1,
                version.0,
                dwarf_version.0,
                source.0,
                language.0,
            ],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Version*.
    #[inline]
    pub fn with_version(self, version: Id) -> Self {
        Self(self.0.with_word(4, version.0))
    }

    /// Sets *DWARF Version*.
    #[inline]
    pub fn with_dwarf_version(self, dwarf_version: Id) -> Self {
        Self(self.0.with_word(5, dwarf_version.0))
    }

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: Id) -> Self {
        Self(self.0.with_word(6, source.0))
    }

    /// Sets *Language*.
    #[inline]
    pub fn with_language(self, language: Id) -> Self {
        Self(self.0.with_word(7, language.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugCompilationUnit<'_>> for DebugCompilationUnit {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugCompilationUnit<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugCompilationUnit {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugTypeBasic`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugTypeBasic(Draft);

impl DebugTypeBasic {
    const SHAPE: &Shape = &Shape::extended(4).then(&[optional("fp_encoding", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        name: Id,
        size: Id,
        encoding: Id,
        flags: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 2, name.0, size.0, encoding.0, flags.0],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: Id) -> Self {
        Self(self.0.with_word(4, name.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(5, size.0))
    }

    /// Sets *Encoding*.
    #[inline]
    pub fn with_encoding(self, encoding: Id) -> Self {
        Self(self.0.with_word(6, encoding.0))
    }

    /// Sets *Flags*.
    #[inline]
    pub fn with_flags(self, flags: Id) -> Self {
        Self(self.0.with_word(7, flags.0))
    }

    /// Sets *FPEncoding*.
    #[inline]
    pub fn with_fp_encoding(self, fp_encoding: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(8, &fp_encoding.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugTypeBasic<'_>> for DebugTypeBasic {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugTypeBasic<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugTypeBasic {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugTypePointer`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugTypePointer(Draft);

impl DebugTypePointer {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        base_type: Id,
        storage_class: Id,
        flags: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 3, base_type.0, storage_class.0, flags.0],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Base Type*.
    #[inline]
    pub fn with_base_type(self, base_type: Id) -> Self {
        Self(self.0.with_word(4, base_type.0))
    }

    /// Sets *Storage Class*.
    #[inline]
    pub fn with_storage_class(self, storage_class: Id) -> Self {
        Self(self.0.with_word(5, storage_class.0))
    }

    /// Sets *Flags*.
    #[inline]
    pub fn with_flags(self, flags: Id) -> Self {
        Self(self.0.with_word(6, flags.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugTypePointer<'_>> for DebugTypePointer {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugTypePointer<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugTypePointer {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugTypeQualifier`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugTypeQualifier(Draft);

impl DebugTypeQualifier {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, base_type: Id, type_qualifier: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 4, base_type.0, type_qualifier.0],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Base Type*.
    #[inline]
    pub fn with_base_type(self, base_type: Id) -> Self {
        Self(self.0.with_word(4, base_type.0))
    }

    /// Sets *Type Qualifier*.
    #[inline]
    pub fn with_type_qualifier(self, type_qualifier: Id) -> Self {
        Self(self.0.with_word(5, type_qualifier.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugTypeQualifier<'_>> for DebugTypeQualifier {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugTypeQualifier<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugTypeQualifier {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugTypeArray`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugTypeArray(Draft);

impl DebugTypeArray {
    const SHAPE: &Shape = &Shape::extended(1).then(&[optional("component_counts", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        base_type: Id,
        component_counts: &[Id],
    ) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 5, base_type.0]))
            .with_component_counts(component_counts)
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Base Type*.
    #[inline]
    pub fn with_base_type(self, base_type: Id) -> Self {
        Self(self.0.with_word(4, base_type.0))
    }

    /// Sets *Component Counts*.
    #[inline]
    pub fn with_component_counts(self, component_counts: &[Id]) -> Self {
        Self(self.0.with(5, &component_counts))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugTypeArray<'_>> for DebugTypeArray {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugTypeArray<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugTypeArray {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugTypeVector`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugTypeVector(Draft);

impl DebugTypeVector {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        base_type: Id,
        component_count: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 6, base_type.0, component_count.0],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Base Type*.
    #[inline]
    pub fn with_base_type(self, base_type: Id) -> Self {
        Self(self.0.with_word(4, base_type.0))
    }

    /// Sets *Component Count*.
    #[inline]
    pub fn with_component_count(self, component_count: Id) -> Self {
        Self(self.0.with_word(5, component_count.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugTypeVector<'_>> for DebugTypeVector {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugTypeVector<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugTypeVector {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugTypedef`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugTypedef(Draft);

impl DebugTypedef {
    const SHAPE: &Shape = &Shape::extended(6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        name: Id,
        base_type: Id,
        source: Id,
        line: Id,
        column: Id,
        parent: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                7,
                name.0,
                base_type.0,
                source.0,
                line.0,
                column.0,
                parent.0,
            ],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: Id) -> Self {
        Self(self.0.with_word(4, name.0))
    }

    /// Sets *Base Type*.
    #[inline]
    pub fn with_base_type(self, base_type: Id) -> Self {
        Self(self.0.with_word(5, base_type.0))
    }

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: Id) -> Self {
        Self(self.0.with_word(6, source.0))
    }

    /// Sets *Line*.
    #[inline]
    pub fn with_line(self, line: Id) -> Self {
        Self(self.0.with_word(7, line.0))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: Id) -> Self {
        Self(self.0.with_word(8, column.0))
    }

    /// Sets *Parent*.
    #[inline]
    pub fn with_parent(self, parent: Id) -> Self {
        Self(self.0.with_word(9, parent.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugTypedef<'_>> for DebugTypedef {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugTypedef<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugTypedef {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugTypeFunction`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugTypeFunction(Draft);

impl DebugTypeFunction {
    const SHAPE: &Shape = &Shape::extended(2).then(&[optional("parameter_types", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        flags: Id,
        return_type: Id,
        parameter_types: &[Id],
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 8, flags.0, return_type.0],
        ))
        .with_parameter_types(parameter_types)
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Flags*.
    #[inline]
    pub fn with_flags(self, flags: Id) -> Self {
        Self(self.0.with_word(4, flags.0))
    }

    /// Sets *Return Type*.
    #[inline]
    pub fn with_return_type(self, return_type: Id) -> Self {
        Self(self.0.with_word(5, return_type.0))
    }

    /// Sets *Parameter Types*.
    #[inline]
    pub fn with_parameter_types(self, parameter_types: &[Id]) -> Self {
        Self(self.0.with(6, &parameter_types))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugTypeFunction<'_>> for DebugTypeFunction {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugTypeFunction<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugTypeFunction {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugTypeEnum`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugTypeEnum(Draft);

impl DebugTypeEnum {
    const SHAPE: &Shape = &Shape::extended(8).then(&[optional("values_and_names", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        name: Id,
        underlying_type: Id,
        source: Id,
        line: Id,
        column: Id,
        parent: Id,
        size: Id,
        flags: Id,
        values_and_names: &[(Id, Id)],
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                9,
                name.0,
                underlying_type.0,
                source.0,
                line.0,
                column.0,
                parent.0,
                size.0,
                flags.0,
            ],
        ))
        .with_values_and_names(values_and_names)
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: Id) -> Self {
        Self(self.0.with_word(4, name.0))
    }

    /// Sets *Underlying Type*.
    #[inline]
    pub fn with_underlying_type(self, underlying_type: Id) -> Self {
        Self(self.0.with_word(5, underlying_type.0))
    }

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: Id) -> Self {
        Self(self.0.with_word(6, source.0))
    }

    /// Sets *Line*.
    #[inline]
    pub fn with_line(self, line: Id) -> Self {
        Self(self.0.with_word(7, line.0))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: Id) -> Self {
        Self(self.0.with_word(8, column.0))
    }

    /// Sets *Parent*.
    #[inline]
    pub fn with_parent(self, parent: Id) -> Self {
        Self(self.0.with_word(9, parent.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(10, size.0))
    }

    /// Sets *Flags*.
    #[inline]
    pub fn with_flags(self, flags: Id) -> Self {
        Self(self.0.with_word(11, flags.0))
    }

    /// Sets *Value, Name, Value, Name, ...*.
    #[inline]
    pub fn with_values_and_names(self, values_and_names: &[(Id, Id)]) -> Self {
        Self(self.0.with(12, &values_and_names))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugTypeEnum<'_>> for DebugTypeEnum {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugTypeEnum<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugTypeEnum {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugTypeComposite`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugTypeComposite(Draft);

impl DebugTypeComposite {
    const SHAPE: &Shape = &Shape::extended(9).then(&[optional("members", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        name: Id,
        tag: Id,
        source: Id,
        line: Id,
        column: Id,
        parent: Id,
        linkage_name: Id,
        size: Id,
        flags: Id,
        members: &[Id],
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                10,
                name.0,
                tag.0,
                source.0,
                line.0,
                column.0,
                parent.0,
                linkage_name.0,
                size.0,
                flags.0,
            ],
        ))
        .with_members(members)
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: Id) -> Self {
        Self(self.0.with_word(4, name.0))
    }

    /// Sets *Tag*.
    #[inline]
    pub fn with_tag(self, tag: Id) -> Self {
        Self(self.0.with_word(5, tag.0))
    }

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: Id) -> Self {
        Self(self.0.with_word(6, source.0))
    }

    /// Sets *Line*.
    #[inline]
    pub fn with_line(self, line: Id) -> Self {
        Self(self.0.with_word(7, line.0))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: Id) -> Self {
        Self(self.0.with_word(8, column.0))
    }

    /// Sets *Parent*.
    #[inline]
    pub fn with_parent(self, parent: Id) -> Self {
        Self(self.0.with_word(9, parent.0))
    }

    /// Sets *Linkage Name*.
    #[inline]
    pub fn with_linkage_name(self, linkage_name: Id) -> Self {
        Self(self.0.with_word(10, linkage_name.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(11, size.0))
    }

    /// Sets *Flags*.
    #[inline]
    pub fn with_flags(self, flags: Id) -> Self {
        Self(self.0.with_word(12, flags.0))
    }

    /// Sets *Members*.
    #[inline]
    pub fn with_members(self, members: &[Id]) -> Self {
        Self(self.0.with(13, &members))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugTypeComposite<'_>> for DebugTypeComposite {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugTypeComposite<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugTypeComposite {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugTypeMember`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugTypeMember(Draft);

impl DebugTypeMember {
    const SHAPE: &Shape = &Shape::extended(8).then(&[optional("value", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        name: Id,
        ty: Id,
        source: Id,
        line: Id,
        column: Id,
        offset: Id,
        size: Id,
        flags: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                11,
                name.0,
                ty.0,
                source.0,
                line.0,
                column.0,
                offset.0,
                size.0,
                flags.0,
            ],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: Id) -> Self {
        Self(self.0.with_word(4, name.0))
    }

    /// Sets *Type*.
    #[inline]
    pub fn with_ty(self, ty: Id) -> Self {
        Self(self.0.with_word(5, ty.0))
    }

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: Id) -> Self {
        Self(self.0.with_word(6, source.0))
    }

    /// Sets *Line*.
    #[inline]
    pub fn with_line(self, line: Id) -> Self {
        Self(self.0.with_word(7, line.0))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: Id) -> Self {
        Self(self.0.with_word(8, column.0))
    }

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(9, offset.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(10, size.0))
    }

    /// Sets *Flags*.
    #[inline]
    pub fn with_flags(self, flags: Id) -> Self {
        Self(self.0.with_word(11, flags.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(12, &value.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugTypeMember<'_>> for DebugTypeMember {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugTypeMember<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugTypeMember {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugTypeInheritance`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugTypeInheritance(Draft);

impl DebugTypeInheritance {
    const SHAPE: &Shape = &Shape::extended(4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        parent: Id,
        offset: Id,
        size: Id,
        flags: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 12, parent.0, offset.0, size.0, flags.0],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Parent*.
    #[inline]
    pub fn with_parent(self, parent: Id) -> Self {
        Self(self.0.with_word(4, parent.0))
    }

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(5, offset.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(6, size.0))
    }

    /// Sets *Flags*.
    #[inline]
    pub fn with_flags(self, flags: Id) -> Self {
        Self(self.0.with_word(7, flags.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugTypeInheritance<'_>> for DebugTypeInheritance {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugTypeInheritance<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugTypeInheritance {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugTypePtrToMember`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugTypePtrToMember(Draft);

impl DebugTypePtrToMember {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, member_type: Id, parent: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 13, member_type.0, parent.0],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Member Type*.
    #[inline]
    pub fn with_member_type(self, member_type: Id) -> Self {
        Self(self.0.with_word(4, member_type.0))
    }

    /// Sets *Parent*.
    #[inline]
    pub fn with_parent(self, parent: Id) -> Self {
        Self(self.0.with_word(5, parent.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugTypePtrToMember<'_>> for DebugTypePtrToMember {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugTypePtrToMember<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugTypePtrToMember {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugTypeTemplate`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugTypeTemplate(Draft);

impl DebugTypeTemplate {
    const SHAPE: &Shape = &Shape::extended(1).then(&[optional("parameters", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, target: Id, parameters: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 14, target.0]))
            .with_parameters(parameters)
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Target*.
    #[inline]
    pub fn with_target(self, target: Id) -> Self {
        Self(self.0.with_word(4, target.0))
    }

    /// Sets *Parameters*.
    #[inline]
    pub fn with_parameters(self, parameters: &[Id]) -> Self {
        Self(self.0.with(5, &parameters))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugTypeTemplate<'_>> for DebugTypeTemplate {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugTypeTemplate<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugTypeTemplate {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugTypeTemplateParameter`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugTypeTemplateParameter(Draft);

impl DebugTypeTemplateParameter {
    const SHAPE: &Shape = &Shape::extended(6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        name: Id,
        actual_type: Id,
        value: Id,
        source: Id,
        line: Id,
        column: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                15,
                name.0,
                actual_type.0,
                value.0,
                source.0,
                line.0,
                column.0,
            ],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: Id) -> Self {
        Self(self.0.with_word(4, name.0))
    }

    /// Sets *Actual Type*.
    #[inline]
    pub fn with_actual_type(self, actual_type: Id) -> Self {
        Self(self.0.with_word(5, actual_type.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(6, value.0))
    }

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: Id) -> Self {
        Self(self.0.with_word(7, source.0))
    }

    /// Sets *Line*.
    #[inline]
    pub fn with_line(self, line: Id) -> Self {
        Self(self.0.with_word(8, line.0))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: Id) -> Self {
        Self(self.0.with_word(9, column.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugTypeTemplateParameter<'_>>
    for DebugTypeTemplateParameter
{
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugTypeTemplateParameter<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugTypeTemplateParameter {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugTypeTemplateTemplateParameter`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugTypeTemplateTemplateParameter(Draft);

impl DebugTypeTemplateTemplateParameter {
    const SHAPE: &Shape = &Shape::extended(5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        name: Id,
        template_name: Id,
        source: Id,
        line: Id,
        column: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                16,
                name.0,
                template_name.0,
                source.0,
                line.0,
                column.0,
            ],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: Id) -> Self {
        Self(self.0.with_word(4, name.0))
    }

    /// Sets *Template Name*.
    #[inline]
    pub fn with_template_name(self, template_name: Id) -> Self {
        Self(self.0.with_word(5, template_name.0))
    }

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: Id) -> Self {
        Self(self.0.with_word(6, source.0))
    }

    /// Sets *Line*.
    #[inline]
    pub fn with_line(self, line: Id) -> Self {
        Self(self.0.with_word(7, line.0))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: Id) -> Self {
        Self(self.0.with_word(8, column.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugTypeTemplateTemplateParameter<'_>>
    for DebugTypeTemplateTemplateParameter
{
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugTypeTemplateTemplateParameter<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugTypeTemplateTemplateParameter {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugTypeTemplateParameterPack`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugTypeTemplateParameterPack(Draft);

impl DebugTypeTemplateParameterPack {
    const SHAPE: &Shape =
        &Shape::extended(4).then(&[optional("template_parameters", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        name: Id,
        source: Id,
        line: Id,
        column: Id,
        template_parameters: &[Id],
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 17, name.0, source.0, line.0, column.0],
        ))
        .with_template_parameters(template_parameters)
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: Id) -> Self {
        Self(self.0.with_word(4, name.0))
    }

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: Id) -> Self {
        Self(self.0.with_word(5, source.0))
    }

    /// Sets *Line*.
    #[inline]
    pub fn with_line(self, line: Id) -> Self {
        Self(self.0.with_word(6, line.0))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: Id) -> Self {
        Self(self.0.with_word(7, column.0))
    }

    /// Sets *Template Parameters*.
    #[inline]
    pub fn with_template_parameters(self, template_parameters: &[Id]) -> Self {
        Self(self.0.with(8, &template_parameters))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugTypeTemplateParameterPack<'_>>
    for DebugTypeTemplateParameterPack
{
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugTypeTemplateParameterPack<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugTypeTemplateParameterPack {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugGlobalVariable`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugGlobalVariable(Draft);

impl DebugGlobalVariable {
    const SHAPE: &Shape =
        &Shape::extended(9).then(&[optional("static_member_declaration", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        name: Id,
        ty: Id,
        source: Id,
        line: Id,
        column: Id,
        parent: Id,
        linkage_name: Id,
        variable: Id,
        flags: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                18,
                name.0,
                ty.0,
                source.0,
                line.0,
                column.0,
                parent.0,
                linkage_name.0,
                variable.0,
                flags.0,
            ],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: Id) -> Self {
        Self(self.0.with_word(4, name.0))
    }

    /// Sets *Type*.
    #[inline]
    pub fn with_ty(self, ty: Id) -> Self {
        Self(self.0.with_word(5, ty.0))
    }

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: Id) -> Self {
        Self(self.0.with_word(6, source.0))
    }

    /// Sets *Line*.
    #[inline]
    pub fn with_line(self, line: Id) -> Self {
        Self(self.0.with_word(7, line.0))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: Id) -> Self {
        Self(self.0.with_word(8, column.0))
    }

    /// Sets *Parent*.
    #[inline]
    pub fn with_parent(self, parent: Id) -> Self {
        Self(self.0.with_word(9, parent.0))
    }

    /// Sets *Linkage Name*.
    #[inline]
    pub fn with_linkage_name(self, linkage_name: Id) -> Self {
        Self(self.0.with_word(10, linkage_name.0))
    }

    /// Sets *Variable*.
    #[inline]
    pub fn with_variable(self, variable: Id) -> Self {
        Self(self.0.with_word(11, variable.0))
    }

    /// Sets *Flags*.
    #[inline]
    pub fn with_flags(self, flags: Id) -> Self {
        Self(self.0.with_word(12, flags.0))
    }

    /// Sets *Static Member Declaration*.
    #[inline]
    pub fn with_static_member_declaration(
        self,
        static_member_declaration: impl Into<Option<Id>>,
    ) -> Self {
        Self(self.0.with(13, &static_member_declaration.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugGlobalVariable<'_>> for DebugGlobalVariable {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugGlobalVariable<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugGlobalVariable {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugFunctionDeclaration`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugFunctionDeclaration(Draft);

impl DebugFunctionDeclaration {
    const SHAPE: &Shape = &Shape::extended(8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        name: Id,
        ty: Id,
        source: Id,
        line: Id,
        column: Id,
        parent: Id,
        linkage_name: Id,
        flags: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                19,
                name.0,
                ty.0,
                source.0,
                line.0,
                column.0,
                parent.0,
                linkage_name.0,
                flags.0,
            ],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: Id) -> Self {
        Self(self.0.with_word(4, name.0))
    }

    /// Sets *Type*.
    #[inline]
    pub fn with_ty(self, ty: Id) -> Self {
        Self(self.0.with_word(5, ty.0))
    }

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: Id) -> Self {
        Self(self.0.with_word(6, source.0))
    }

    /// Sets *Line*.
    #[inline]
    pub fn with_line(self, line: Id) -> Self {
        Self(self.0.with_word(7, line.0))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: Id) -> Self {
        Self(self.0.with_word(8, column.0))
    }

    /// Sets *Parent*.
    #[inline]
    pub fn with_parent(self, parent: Id) -> Self {
        Self(self.0.with_word(9, parent.0))
    }

    /// Sets *Linkage Name*.
    #[inline]
    pub fn with_linkage_name(self, linkage_name: Id) -> Self {
        Self(self.0.with_word(10, linkage_name.0))
    }

    /// Sets *Flags*.
    #[inline]
    pub fn with_flags(self, flags: Id) -> Self {
        Self(self.0.with_word(11, flags.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugFunctionDeclaration<'_>>
    for DebugFunctionDeclaration
{
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugFunctionDeclaration<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugFunctionDeclaration {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugFunction`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugFunction(Draft);

impl DebugFunction {
    const SHAPE: &Shape = &Shape::extended(9).then(&[optional("declaration", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        name: Id,
        ty: Id,
        source: Id,
        line: Id,
        column: Id,
        parent: Id,
        linkage_name: Id,
        flags: Id,
        scope_line: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                20,
                name.0,
                ty.0,
                source.0,
                line.0,
                column.0,
                parent.0,
                linkage_name.0,
                flags.0,
                scope_line.0,
            ],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: Id) -> Self {
        Self(self.0.with_word(4, name.0))
    }

    /// Sets *Type*.
    #[inline]
    pub fn with_ty(self, ty: Id) -> Self {
        Self(self.0.with_word(5, ty.0))
    }

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: Id) -> Self {
        Self(self.0.with_word(6, source.0))
    }

    /// Sets *Line*.
    #[inline]
    pub fn with_line(self, line: Id) -> Self {
        Self(self.0.with_word(7, line.0))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: Id) -> Self {
        Self(self.0.with_word(8, column.0))
    }

    /// Sets *Parent*.
    #[inline]
    pub fn with_parent(self, parent: Id) -> Self {
        Self(self.0.with_word(9, parent.0))
    }

    /// Sets *Linkage Name*.
    #[inline]
    pub fn with_linkage_name(self, linkage_name: Id) -> Self {
        Self(self.0.with_word(10, linkage_name.0))
    }

    /// Sets *Flags*.
    #[inline]
    pub fn with_flags(self, flags: Id) -> Self {
        Self(self.0.with_word(11, flags.0))
    }

    /// Sets *Scope Line*.
    #[inline]
    pub fn with_scope_line(self, scope_line: Id) -> Self {
        Self(self.0.with_word(12, scope_line.0))
    }

    /// Sets *Declaration*.
    #[inline]
    pub fn with_declaration(self, declaration: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(13, &declaration.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugFunction<'_>> for DebugFunction {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugFunction<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugFunction {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugLexicalBlock`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugLexicalBlock(Draft);

impl DebugLexicalBlock {
    const SHAPE: &Shape = &Shape::extended(4).then(&[optional("name", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        source: Id,
        line: Id,
        column: Id,
        parent: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 21, source.0, line.0, column.0, parent.0],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: Id) -> Self {
        Self(self.0.with_word(4, source.0))
    }

    /// Sets *Line*.
    #[inline]
    pub fn with_line(self, line: Id) -> Self {
        Self(self.0.with_word(5, line.0))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: Id) -> Self {
        Self(self.0.with_word(6, column.0))
    }

    /// Sets *Parent*.
    #[inline]
    pub fn with_parent(self, parent: Id) -> Self {
        Self(self.0.with_word(7, parent.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(8, &name.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugLexicalBlock<'_>> for DebugLexicalBlock {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugLexicalBlock<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugLexicalBlock {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugLexicalBlockDiscriminator`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugLexicalBlockDiscriminator(Draft);

impl DebugLexicalBlockDiscriminator {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        source: Id,
        discriminator: Id,
        parent: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 22, source.0, discriminator.0, parent.0],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: Id) -> Self {
        Self(self.0.with_word(4, source.0))
    }

    /// Sets *Discriminator*.
    #[inline]
    pub fn with_discriminator(self, discriminator: Id) -> Self {
        Self(self.0.with_word(5, discriminator.0))
    }

    /// Sets *Parent*.
    #[inline]
    pub fn with_parent(self, parent: Id) -> Self {
        Self(self.0.with_word(6, parent.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugLexicalBlockDiscriminator<'_>>
    for DebugLexicalBlockDiscriminator
{
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugLexicalBlockDiscriminator<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugLexicalBlockDiscriminator {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugScope`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugScope(Draft);

impl DebugScope {
    const SHAPE: &Shape = &Shape::extended(1).then(&[optional("inlined_at", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, scope: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 23, scope.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Scope*.
    #[inline]
    pub fn with_scope(self, scope: Id) -> Self {
        Self(self.0.with_word(4, scope.0))
    }

    /// Sets *Inlined At*.
    #[inline]
    pub fn with_inlined_at(self, inlined_at: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(5, &inlined_at.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugScope<'_>> for DebugScope {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugScope<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugScope {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugNoScope`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugNoScope(Draft);

impl DebugNoScope {
    const SHAPE: &Shape = &Shape::extended(0);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 24]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugNoScope<'_>> for DebugNoScope {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugNoScope<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugNoScope {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugInlinedAt`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugInlinedAt(Draft);

impl DebugInlinedAt {
    const SHAPE: &Shape = &Shape::extended(2).then(&[optional("inlined", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, line: Id, scope: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 25, line.0, scope.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Line*.
    #[inline]
    pub fn with_line(self, line: Id) -> Self {
        Self(self.0.with_word(4, line.0))
    }

    /// Sets *Scope*.
    #[inline]
    pub fn with_scope(self, scope: Id) -> Self {
        Self(self.0.with_word(5, scope.0))
    }

    /// Sets *Inlined*.
    #[inline]
    pub fn with_inlined(self, inlined: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(6, &inlined.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugInlinedAt<'_>> for DebugInlinedAt {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugInlinedAt<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugInlinedAt {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugLocalVariable`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugLocalVariable(Draft);

impl DebugLocalVariable {
    const SHAPE: &Shape = &Shape::extended(7).then(&[optional("arg_number", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        name: Id,
        ty: Id,
        source: Id,
        line: Id,
        column: Id,
        parent: Id,
        flags: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                26,
                name.0,
                ty.0,
                source.0,
                line.0,
                column.0,
                parent.0,
                flags.0,
            ],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: Id) -> Self {
        Self(self.0.with_word(4, name.0))
    }

    /// Sets *Type*.
    #[inline]
    pub fn with_ty(self, ty: Id) -> Self {
        Self(self.0.with_word(5, ty.0))
    }

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: Id) -> Self {
        Self(self.0.with_word(6, source.0))
    }

    /// Sets *Line*.
    #[inline]
    pub fn with_line(self, line: Id) -> Self {
        Self(self.0.with_word(7, line.0))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: Id) -> Self {
        Self(self.0.with_word(8, column.0))
    }

    /// Sets *Parent*.
    #[inline]
    pub fn with_parent(self, parent: Id) -> Self {
        Self(self.0.with_word(9, parent.0))
    }

    /// Sets *Flags*.
    #[inline]
    pub fn with_flags(self, flags: Id) -> Self {
        Self(self.0.with_word(10, flags.0))
    }

    /// Sets *Arg Number*.
    #[inline]
    pub fn with_arg_number(self, arg_number: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(11, &arg_number.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugLocalVariable<'_>> for DebugLocalVariable {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugLocalVariable<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugLocalVariable {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugInlinedVariable`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugInlinedVariable(Draft);

impl DebugInlinedVariable {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, variable: Id, inlined: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 27, variable.0, inlined.0],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Variable*.
    #[inline]
    pub fn with_variable(self, variable: Id) -> Self {
        Self(self.0.with_word(4, variable.0))
    }

    /// Sets *Inlined*.
    #[inline]
    pub fn with_inlined(self, inlined: Id) -> Self {
        Self(self.0.with_word(5, inlined.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugInlinedVariable<'_>> for DebugInlinedVariable {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugInlinedVariable<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugInlinedVariable {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugDeclare`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugDeclare(Draft);

impl DebugDeclare {
    const SHAPE: &Shape = &Shape::extended(3).then(&[optional("indexes", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        local_variable: Id,
        variable: Id,
        expression: Id,
        indexes: &[Id],
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 28, local_variable.0, variable.0, expression.0],
        ))
        .with_indexes(indexes)
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Local Variable*.
    #[inline]
    pub fn with_local_variable(self, local_variable: Id) -> Self {
        Self(self.0.with_word(4, local_variable.0))
    }

    /// Sets *Variable*.
    #[inline]
    pub fn with_variable(self, variable: Id) -> Self {
        Self(self.0.with_word(5, variable.0))
    }

    /// Sets *Expression*.
    #[inline]
    pub fn with_expression(self, expression: Id) -> Self {
        Self(self.0.with_word(6, expression.0))
    }

    /// Sets *Indexes*.
    #[inline]
    pub fn with_indexes(self, indexes: &[Id]) -> Self {
        Self(self.0.with(7, &indexes))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugDeclare<'_>> for DebugDeclare {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugDeclare<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugDeclare {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugValue`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugValue(Draft);

impl DebugValue {
    const SHAPE: &Shape = &Shape::extended(3).then(&[optional("indexes", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        local_variable: Id,
        value: Id,
        expression: Id,
        indexes: &[Id],
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 29, local_variable.0, value.0, expression.0],
        ))
        .with_indexes(indexes)
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Local Variable*.
    #[inline]
    pub fn with_local_variable(self, local_variable: Id) -> Self {
        Self(self.0.with_word(4, local_variable.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: Id) -> Self {
        Self(self.0.with_word(5, value.0))
    }

    /// Sets *Expression*.
    #[inline]
    pub fn with_expression(self, expression: Id) -> Self {
        Self(self.0.with_word(6, expression.0))
    }

    /// Sets *Indexes*.
    #[inline]
    pub fn with_indexes(self, indexes: &[Id]) -> Self {
        Self(self.0.with(7, &indexes))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugValue<'_>> for DebugValue {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugValue<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugValue {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugOperation`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugOperation(Draft);

impl DebugOperation {
    const SHAPE: &Shape = &Shape::extended(1).then(&[optional("operands", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, op_code: Id, operands: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 30, op_code.0]))
            .with_operands(operands)
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *OpCode*.
    #[inline]
    pub fn with_op_code(self, op_code: Id) -> Self {
        Self(self.0.with_word(4, op_code.0))
    }

    /// Sets *Operands ...*.
    #[inline]
    pub fn with_operands(self, operands: &[Id]) -> Self {
        Self(self.0.with(5, &operands))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugOperation<'_>> for DebugOperation {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugOperation<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugOperation {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugExpression`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugExpression(Draft);

impl DebugExpression {
    const SHAPE: &Shape = &Shape::extended(0).then(&[optional("operands", Extent::Rest)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, operands: &[Id]) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 31]))
            .with_operands(operands)
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Operands ...*.
    #[inline]
    pub fn with_operands(self, operands: &[Id]) -> Self {
        Self(self.0.with(4, &operands))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugExpression<'_>> for DebugExpression {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugExpression<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugExpression {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugMacroDef`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugMacroDef(Draft);

impl DebugMacroDef {
    const SHAPE: &Shape = &Shape::extended(3).then(&[optional("value", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, source: Id, line: Id, name: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 32, source.0, line.0, name.0],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: Id) -> Self {
        Self(self.0.with_word(4, source.0))
    }

    /// Sets *Line*.
    #[inline]
    pub fn with_line(self, line: Id) -> Self {
        Self(self.0.with_word(5, line.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: Id) -> Self {
        Self(self.0.with_word(6, name.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(7, &value.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugMacroDef<'_>> for DebugMacroDef {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugMacroDef<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugMacroDef {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugMacroUndef`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugMacroUndef(Draft);

impl DebugMacroUndef {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        source: Id,
        line: Id,
        macro_definition: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 33, source.0, line.0, macro_definition.0],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: Id) -> Self {
        Self(self.0.with_word(4, source.0))
    }

    /// Sets *Line*.
    #[inline]
    pub fn with_line(self, line: Id) -> Self {
        Self(self.0.with_word(5, line.0))
    }

    /// Sets *Macro*.
    #[inline]
    pub fn with_macro_definition(self, macro_definition: Id) -> Self {
        Self(self.0.with_word(6, macro_definition.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugMacroUndef<'_>> for DebugMacroUndef {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugMacroUndef<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugMacroUndef {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugImportedEntity`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugImportedEntity(Draft);

impl DebugImportedEntity {
    const SHAPE: &Shape = &Shape::extended(7);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        name: Id,
        tag: Id,
        source: Id,
        entity: Id,
        line: Id,
        column: Id,
        parent: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                34,
                name.0,
                tag.0,
                source.0,
                entity.0,
                line.0,
                column.0,
                parent.0,
            ],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Name*.
    #[inline]
    pub fn with_name(self, name: Id) -> Self {
        Self(self.0.with_word(4, name.0))
    }

    /// Sets *Tag*.
    #[inline]
    pub fn with_tag(self, tag: Id) -> Self {
        Self(self.0.with_word(5, tag.0))
    }

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: Id) -> Self {
        Self(self.0.with_word(6, source.0))
    }

    /// Sets *Entity*.
    #[inline]
    pub fn with_entity(self, entity: Id) -> Self {
        Self(self.0.with_word(7, entity.0))
    }

    /// Sets *Line*.
    #[inline]
    pub fn with_line(self, line: Id) -> Self {
        Self(self.0.with_word(8, line.0))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: Id) -> Self {
        Self(self.0.with_word(9, column.0))
    }

    /// Sets *Parent*.
    #[inline]
    pub fn with_parent(self, parent: Id) -> Self {
        Self(self.0.with_word(10, parent.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugImportedEntity<'_>> for DebugImportedEntity {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugImportedEntity<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugImportedEntity {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugSource`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugSource(Draft);

impl DebugSource {
    const SHAPE: &Shape = &Shape::extended(1).then(&[optional("text", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, file: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 35, file.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *File*.
    #[inline]
    pub fn with_file(self, file: Id) -> Self {
        Self(self.0.with_word(4, file.0))
    }

    /// Sets *Text*.
    #[inline]
    pub fn with_text(self, text: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(5, &text.into()))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugSource<'_>> for DebugSource {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugSource<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugSource {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugFunctionDefinition`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugFunctionDefinition(Draft);

impl DebugFunctionDefinition {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, function: Id, definition: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 101, function.0, definition.0],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Function*.
    #[inline]
    pub fn with_function(self, function: Id) -> Self {
        Self(self.0.with_word(4, function.0))
    }

    /// Sets *Definition*.
    #[inline]
    pub fn with_definition(self, definition: Id) -> Self {
        Self(self.0.with_word(5, definition.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugFunctionDefinition<'_>> for DebugFunctionDefinition {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugFunctionDefinition<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugFunctionDefinition {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugSourceContinued`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugSourceContinued(Draft);

impl DebugSourceContinued {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, text: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 102, text.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Text*.
    #[inline]
    pub fn with_text(self, text: Id) -> Self {
        Self(self.0.with_word(4, text.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugSourceContinued<'_>> for DebugSourceContinued {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugSourceContinued<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugSourceContinued {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugLine`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugLine(Draft);

impl DebugLine {
    const SHAPE: &Shape = &Shape::extended(5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        source: Id,
        line_start: Id,
        line_end: Id,
        column_start: Id,
        column_end: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                103,
                source.0,
                line_start.0,
                line_end.0,
                column_start.0,
                column_end.0,
            ],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: Id) -> Self {
        Self(self.0.with_word(4, source.0))
    }

    /// Sets *Line Start*.
    #[inline]
    pub fn with_line_start(self, line_start: Id) -> Self {
        Self(self.0.with_word(5, line_start.0))
    }

    /// Sets *Line End*.
    #[inline]
    pub fn with_line_end(self, line_end: Id) -> Self {
        Self(self.0.with_word(6, line_end.0))
    }

    /// Sets *Column Start*.
    #[inline]
    pub fn with_column_start(self, column_start: Id) -> Self {
        Self(self.0.with_word(7, column_start.0))
    }

    /// Sets *Column End*.
    #[inline]
    pub fn with_column_end(self, column_end: Id) -> Self {
        Self(self.0.with_word(8, column_end.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugLine<'_>> for DebugLine {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugLine<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugLine {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugNoLine`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugNoLine(Draft);

impl DebugNoLine {
    const SHAPE: &Shape = &Shape::extended(0);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 104]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugNoLine<'_>> for DebugNoLine {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugNoLine<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugNoLine {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugBuildIdentifier`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugBuildIdentifier(Draft);

impl DebugBuildIdentifier {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, identifier: Id, flags: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 105, identifier.0, flags.0],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Identifier*.
    #[inline]
    pub fn with_identifier(self, identifier: Id) -> Self {
        Self(self.0.with_word(4, identifier.0))
    }

    /// Sets *Flags*.
    #[inline]
    pub fn with_flags(self, flags: Id) -> Self {
        Self(self.0.with_word(5, flags.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugBuildIdentifier<'_>> for DebugBuildIdentifier {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugBuildIdentifier<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugBuildIdentifier {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugStoragePath`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugStoragePath(Draft);

impl DebugStoragePath {
    const SHAPE: &Shape = &Shape::extended(1);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, set: Id, path: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 106, path.0]))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Path*.
    #[inline]
    pub fn with_path(self, path: Id) -> Self {
        Self(self.0.with_word(4, path.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugStoragePath<'_>> for DebugStoragePath {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugStoragePath<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugStoragePath {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugEntryPoint`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugEntryPoint(Draft);

impl DebugEntryPoint {
    const SHAPE: &Shape = &Shape::extended(4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        entry_point: Id,
        compilation_unit: Id,
        compiler_signature: Id,
        command_line_arguments: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                107,
                entry_point.0,
                compilation_unit.0,
                compiler_signature.0,
                command_line_arguments.0,
            ],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Entry Point*.
    #[inline]
    pub fn with_entry_point(self, entry_point: Id) -> Self {
        Self(self.0.with_word(4, entry_point.0))
    }

    /// Sets *Compilation Unit*.
    #[inline]
    pub fn with_compilation_unit(self, compilation_unit: Id) -> Self {
        Self(self.0.with_word(5, compilation_unit.0))
    }

    /// Sets *Compiler Signature*.
    #[inline]
    pub fn with_compiler_signature(self, compiler_signature: Id) -> Self {
        Self(self.0.with_word(6, compiler_signature.0))
    }

    /// Sets *Command-line Arguments*.
    #[inline]
    pub fn with_command_line_arguments(self, command_line_arguments: Id) -> Self {
        Self(self.0.with_word(7, command_line_arguments.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugEntryPoint<'_>> for DebugEntryPoint {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugEntryPoint<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugEntryPoint {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugTypeMatrix`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugTypeMatrix(Draft);

impl DebugTypeMatrix {
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        vector_type: Id,
        vector_count: Id,
        column_major: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                108,
                vector_type.0,
                vector_count.0,
                column_major.0,
            ],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Vector Type*.
    #[inline]
    pub fn with_vector_type(self, vector_type: Id) -> Self {
        Self(self.0.with_word(4, vector_type.0))
    }

    /// Sets *Vector Count*.
    #[inline]
    pub fn with_vector_count(self, vector_count: Id) -> Self {
        Self(self.0.with_word(5, vector_count.0))
    }

    /// Sets *Column Major*.
    #[inline]
    pub fn with_column_major(self, column_major: Id) -> Self {
        Self(self.0.with_word(6, column_major.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugTypeMatrix<'_>> for DebugTypeMatrix {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugTypeMatrix<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugTypeMatrix {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugTypeVectorIdEXT`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugTypeVectorIdEXT(Draft);

impl DebugTypeVectorIdEXT {
    const SHAPE: &Shape = &Shape::extended(2);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        component_type: Id,
        component_count: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 109, component_type.0, component_count.0],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Component Type*.
    #[inline]
    pub fn with_component_type(self, component_type: Id) -> Self {
        Self(self.0.with_word(4, component_type.0))
    }

    /// Sets *Component Count*.
    #[inline]
    pub fn with_component_count(self, component_count: Id) -> Self {
        Self(self.0.with_word(5, component_count.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugTypeVectorIdEXT<'_>> for DebugTypeVectorIdEXT {
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugTypeVectorIdEXT<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugTypeVectorIdEXT {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugTypeCooperativeMatrixKHR`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugTypeCooperativeMatrixKHR(Draft);

impl DebugTypeCooperativeMatrixKHR {
    const SHAPE: &Shape = &Shape::extended(5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        component_type: Id,
        scope: Id,
        rows: Id,
        columns: Id,
        usage: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                110,
                component_type.0,
                scope.0,
                rows.0,
                columns.0,
                usage.0,
            ],
        ))
    }

    /// Sets the `result_type`.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets the `result_id`.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets the `set`.
    #[inline]
    pub fn with_set(self, set: Id) -> Self {
        Self(self.0.with_word(2, set.0))
    }

    /// Sets *Component Type*.
    #[inline]
    pub fn with_component_type(self, component_type: Id) -> Self {
        Self(self.0.with_word(4, component_type.0))
    }

    /// Sets *Scope*.
    #[inline]
    pub fn with_scope(self, scope: Id) -> Self {
        Self(self.0.with_word(5, scope.0))
    }

    /// Sets *Rows*.
    #[inline]
    pub fn with_rows(self, rows: Id) -> Self {
        Self(self.0.with_word(6, rows.0))
    }

    /// Sets *Columns*.
    #[inline]
    pub fn with_columns(self, columns: Id) -> Self {
        Self(self.0.with_word(7, columns.0))
    }

    /// Sets *Use*.
    #[inline]
    pub fn with_usage(self, usage: Id) -> Self {
        Self(self.0.with_word(8, usage.0))
    }

    /// Sets whether it is an `OpExtInstWithForwardRefsKHR`, which may use later ids.
    #[inline]
    pub fn with_forward_refs(self, has_any: bool) -> Self {
        Self(self.0.with_forward_refs(has_any))
    }
}

impl From<crate::ext::shader_debug_info::DebugTypeCooperativeMatrixKHR<'_>>
    for DebugTypeCooperativeMatrixKHR
{
    #[inline]
    fn from(view: crate::ext::shader_debug_info::DebugTypeCooperativeMatrixKHR<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugTypeCooperativeMatrixKHR {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
