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
}

impl From<crate::ext::opencl_debug_info::DebugInfoNone<'_>> for DebugInfoNone {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugInfoNone<'_>) -> Self {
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
        version: u32,
        dwarf_version: u32,
        source: Id,
        language: crate::enums::SourceLanguage,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 1, version, dwarf_version, source.0, language.0],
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
    pub fn with_version(self, version: u32) -> Self {
        Self(self.0.with_word(4, version))
    }

    /// Sets *DWARF Version*.
    #[inline]
    pub fn with_dwarf_version(self, dwarf_version: u32) -> Self {
        Self(self.0.with_word(5, dwarf_version))
    }

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: Id) -> Self {
        Self(self.0.with_word(6, source.0))
    }

    /// Sets *Language*.
    #[inline]
    pub fn with_language(self, language: crate::enums::SourceLanguage) -> Self {
        Self(self.0.with_word(7, language.0))
    }
}

impl From<crate::ext::opencl_debug_info::DebugCompilationUnit<'_>> for DebugCompilationUnit {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugCompilationUnit<'_>) -> Self {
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
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        name: Id,
        size: Id,
        encoding: crate::ext::opencl_debug_info::enums::DebugBaseTypeAttributeEncoding,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 2, name.0, size.0, encoding.0],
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
    pub fn with_encoding(
        self,
        encoding: crate::ext::opencl_debug_info::enums::DebugBaseTypeAttributeEncoding,
    ) -> Self {
        Self(self.0.with_word(6, encoding.0))
    }
}

impl From<crate::ext::opencl_debug_info::DebugTypeBasic<'_>> for DebugTypeBasic {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugTypeBasic<'_>) -> Self {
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
        storage_class: crate::enums::StorageClass,
        flags: crate::ext::opencl_debug_info::enums::DebugInfoFlags,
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
    pub fn with_storage_class(self, storage_class: crate::enums::StorageClass) -> Self {
        Self(self.0.with_word(5, storage_class.0))
    }

    /// Sets *Flags*.
    #[inline]
    pub fn with_flags(self, flags: crate::ext::opencl_debug_info::enums::DebugInfoFlags) -> Self {
        Self(self.0.with_word(6, flags.0))
    }
}

impl From<crate::ext::opencl_debug_info::DebugTypePointer<'_>> for DebugTypePointer {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugTypePointer<'_>) -> Self {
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
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        base_type: Id,
        type_qualifier: crate::ext::opencl_debug_info::enums::DebugTypeQualifier,
    ) -> Self {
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
    pub fn with_type_qualifier(
        self,
        type_qualifier: crate::ext::opencl_debug_info::enums::DebugTypeQualifier,
    ) -> Self {
        Self(self.0.with_word(5, type_qualifier.0))
    }
}

impl From<crate::ext::opencl_debug_info::DebugTypeQualifier<'_>> for DebugTypeQualifier {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugTypeQualifier<'_>) -> Self {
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
}

impl From<crate::ext::opencl_debug_info::DebugTypeArray<'_>> for DebugTypeArray {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugTypeArray<'_>) -> Self {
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
        component_count: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 6, base_type.0, component_count],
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
    pub fn with_component_count(self, component_count: u32) -> Self {
        Self(self.0.with_word(5, component_count))
    }
}

impl From<crate::ext::opencl_debug_info::DebugTypeVector<'_>> for DebugTypeVector {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugTypeVector<'_>) -> Self {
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
        line: u32,
        column: u32,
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
                line,
                column,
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
    pub fn with_line(self, line: u32) -> Self {
        Self(self.0.with_word(7, line))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: u32) -> Self {
        Self(self.0.with_word(8, column))
    }

    /// Sets *Parent*.
    #[inline]
    pub fn with_parent(self, parent: Id) -> Self {
        Self(self.0.with_word(9, parent.0))
    }
}

impl From<crate::ext::opencl_debug_info::DebugTypedef<'_>> for DebugTypedef {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugTypedef<'_>) -> Self {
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
        flags: crate::ext::opencl_debug_info::enums::DebugInfoFlags,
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
    pub fn with_flags(self, flags: crate::ext::opencl_debug_info::enums::DebugInfoFlags) -> Self {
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
}

impl From<crate::ext::opencl_debug_info::DebugTypeFunction<'_>> for DebugTypeFunction {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugTypeFunction<'_>) -> Self {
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
        line: u32,
        column: u32,
        parent: Id,
        size: Id,
        flags: crate::ext::opencl_debug_info::enums::DebugInfoFlags,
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
                line,
                column,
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
    pub fn with_line(self, line: u32) -> Self {
        Self(self.0.with_word(7, line))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: u32) -> Self {
        Self(self.0.with_word(8, column))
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
    pub fn with_flags(self, flags: crate::ext::opencl_debug_info::enums::DebugInfoFlags) -> Self {
        Self(self.0.with_word(11, flags.0))
    }

    /// Sets *Value, Name, Value, Name, ...*.
    #[inline]
    pub fn with_values_and_names(self, values_and_names: &[(Id, Id)]) -> Self {
        Self(self.0.with(12, &values_and_names))
    }
}

impl From<crate::ext::opencl_debug_info::DebugTypeEnum<'_>> for DebugTypeEnum {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugTypeEnum<'_>) -> Self {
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
        tag: crate::ext::opencl_debug_info::enums::DebugCompositeType,
        source: Id,
        line: u32,
        column: u32,
        parent: Id,
        linkage_name: Id,
        size: Id,
        flags: crate::ext::opencl_debug_info::enums::DebugInfoFlags,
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
                line,
                column,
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
    pub fn with_tag(self, tag: crate::ext::opencl_debug_info::enums::DebugCompositeType) -> Self {
        Self(self.0.with_word(5, tag.0))
    }

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: Id) -> Self {
        Self(self.0.with_word(6, source.0))
    }

    /// Sets *Line*.
    #[inline]
    pub fn with_line(self, line: u32) -> Self {
        Self(self.0.with_word(7, line))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: u32) -> Self {
        Self(self.0.with_word(8, column))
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
    pub fn with_flags(self, flags: crate::ext::opencl_debug_info::enums::DebugInfoFlags) -> Self {
        Self(self.0.with_word(12, flags.0))
    }

    /// Sets *Members*.
    #[inline]
    pub fn with_members(self, members: &[Id]) -> Self {
        Self(self.0.with(13, &members))
    }
}

impl From<crate::ext::opencl_debug_info::DebugTypeComposite<'_>> for DebugTypeComposite {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugTypeComposite<'_>) -> Self {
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
    const SHAPE: &Shape = &Shape::extended(9).then(&[optional("value", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        name: Id,
        ty: Id,
        source: Id,
        line: u32,
        column: u32,
        parent: Id,
        offset: Id,
        size: Id,
        flags: crate::ext::opencl_debug_info::enums::DebugInfoFlags,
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
                line,
                column,
                parent.0,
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
    pub fn with_line(self, line: u32) -> Self {
        Self(self.0.with_word(7, line))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: u32) -> Self {
        Self(self.0.with_word(8, column))
    }

    /// Sets *Parent*.
    #[inline]
    pub fn with_parent(self, parent: Id) -> Self {
        Self(self.0.with_word(9, parent.0))
    }

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(10, offset.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(11, size.0))
    }

    /// Sets *Flags*.
    #[inline]
    pub fn with_flags(self, flags: crate::ext::opencl_debug_info::enums::DebugInfoFlags) -> Self {
        Self(self.0.with_word(12, flags.0))
    }

    /// Sets *Value*.
    #[inline]
    pub fn with_value(self, value: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(13, &value.into()))
    }
}

impl From<crate::ext::opencl_debug_info::DebugTypeMember<'_>> for DebugTypeMember {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugTypeMember<'_>) -> Self {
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
    const SHAPE: &Shape = &Shape::extended(5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        child: Id,
        parent: Id,
        offset: Id,
        size: Id,
        flags: crate::ext::opencl_debug_info::enums::DebugInfoFlags,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 12, child.0, parent.0, offset.0, size.0, flags.0],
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

    /// Sets *Child*.
    #[inline]
    pub fn with_child(self, child: Id) -> Self {
        Self(self.0.with_word(4, child.0))
    }

    /// Sets *Parent*.
    #[inline]
    pub fn with_parent(self, parent: Id) -> Self {
        Self(self.0.with_word(5, parent.0))
    }

    /// Sets *Offset*.
    #[inline]
    pub fn with_offset(self, offset: Id) -> Self {
        Self(self.0.with_word(6, offset.0))
    }

    /// Sets *Size*.
    #[inline]
    pub fn with_size(self, size: Id) -> Self {
        Self(self.0.with_word(7, size.0))
    }

    /// Sets *Flags*.
    #[inline]
    pub fn with_flags(self, flags: crate::ext::opencl_debug_info::enums::DebugInfoFlags) -> Self {
        Self(self.0.with_word(8, flags.0))
    }
}

impl From<crate::ext::opencl_debug_info::DebugTypeInheritance<'_>> for DebugTypeInheritance {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugTypeInheritance<'_>) -> Self {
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
}

impl From<crate::ext::opencl_debug_info::DebugTypePtrToMember<'_>> for DebugTypePtrToMember {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugTypePtrToMember<'_>) -> Self {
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
}

impl From<crate::ext::opencl_debug_info::DebugTypeTemplate<'_>> for DebugTypeTemplate {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugTypeTemplate<'_>) -> Self {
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
        line: u32,
        column: u32,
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
                line,
                column,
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
    pub fn with_line(self, line: u32) -> Self {
        Self(self.0.with_word(8, line))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: u32) -> Self {
        Self(self.0.with_word(9, column))
    }
}

impl From<crate::ext::opencl_debug_info::DebugTypeTemplateParameter<'_>>
    for DebugTypeTemplateParameter
{
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugTypeTemplateParameter<'_>) -> Self {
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
        line: u32,
        column: u32,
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
                line,
                column,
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
    pub fn with_line(self, line: u32) -> Self {
        Self(self.0.with_word(7, line))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: u32) -> Self {
        Self(self.0.with_word(8, column))
    }
}

impl From<crate::ext::opencl_debug_info::DebugTypeTemplateTemplateParameter<'_>>
    for DebugTypeTemplateTemplateParameter
{
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugTypeTemplateTemplateParameter<'_>) -> Self {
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
        line: u32,
        column: u32,
        template_parameters: &[Id],
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 17, name.0, source.0, line, column],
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
    pub fn with_line(self, line: u32) -> Self {
        Self(self.0.with_word(6, line))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: u32) -> Self {
        Self(self.0.with_word(7, column))
    }

    /// Sets *Template Parameters*.
    #[inline]
    pub fn with_template_parameters(self, template_parameters: &[Id]) -> Self {
        Self(self.0.with(8, &template_parameters))
    }
}

impl From<crate::ext::opencl_debug_info::DebugTypeTemplateParameterPack<'_>>
    for DebugTypeTemplateParameterPack
{
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugTypeTemplateParameterPack<'_>) -> Self {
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
        line: u32,
        column: u32,
        parent: Id,
        linkage_name: Id,
        variable: Id,
        flags: crate::ext::opencl_debug_info::enums::DebugInfoFlags,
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
                line,
                column,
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
    pub fn with_line(self, line: u32) -> Self {
        Self(self.0.with_word(7, line))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: u32) -> Self {
        Self(self.0.with_word(8, column))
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
    pub fn with_flags(self, flags: crate::ext::opencl_debug_info::enums::DebugInfoFlags) -> Self {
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
}

impl From<crate::ext::opencl_debug_info::DebugGlobalVariable<'_>> for DebugGlobalVariable {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugGlobalVariable<'_>) -> Self {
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
        line: u32,
        column: u32,
        parent: Id,
        linkage_name: Id,
        flags: crate::ext::opencl_debug_info::enums::DebugInfoFlags,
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
                line,
                column,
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
    pub fn with_line(self, line: u32) -> Self {
        Self(self.0.with_word(7, line))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: u32) -> Self {
        Self(self.0.with_word(8, column))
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
    pub fn with_flags(self, flags: crate::ext::opencl_debug_info::enums::DebugInfoFlags) -> Self {
        Self(self.0.with_word(11, flags.0))
    }
}

impl From<crate::ext::opencl_debug_info::DebugFunctionDeclaration<'_>>
    for DebugFunctionDeclaration
{
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugFunctionDeclaration<'_>) -> Self {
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
    const SHAPE: &Shape = &Shape::extended(10).then(&[optional("declaration", Extent::Word)]);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        name: Id,
        ty: Id,
        source: Id,
        line: u32,
        column: u32,
        parent: Id,
        linkage_name: Id,
        flags: crate::ext::opencl_debug_info::enums::DebugInfoFlags,
        scope_line: u32,
        function: Id,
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
                line,
                column,
                parent.0,
                linkage_name.0,
                flags.0,
                scope_line,
                function.0,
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
    pub fn with_line(self, line: u32) -> Self {
        Self(self.0.with_word(7, line))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: u32) -> Self {
        Self(self.0.with_word(8, column))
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
    pub fn with_flags(self, flags: crate::ext::opencl_debug_info::enums::DebugInfoFlags) -> Self {
        Self(self.0.with_word(11, flags.0))
    }

    /// Sets *Scope Line*.
    #[inline]
    pub fn with_scope_line(self, scope_line: u32) -> Self {
        Self(self.0.with_word(12, scope_line))
    }

    /// Sets *Function*.
    #[inline]
    pub fn with_function(self, function: Id) -> Self {
        Self(self.0.with_word(13, function.0))
    }

    /// Sets *Declaration*.
    #[inline]
    pub fn with_declaration(self, declaration: impl Into<Option<Id>>) -> Self {
        Self(self.0.with(14, &declaration.into()))
    }
}

impl From<crate::ext::opencl_debug_info::DebugFunction<'_>> for DebugFunction {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugFunction<'_>) -> Self {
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
        line: u32,
        column: u32,
        parent: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 21, source.0, line, column, parent.0],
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
    pub fn with_line(self, line: u32) -> Self {
        Self(self.0.with_word(5, line))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: u32) -> Self {
        Self(self.0.with_word(6, column))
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
}

impl From<crate::ext::opencl_debug_info::DebugLexicalBlock<'_>> for DebugLexicalBlock {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugLexicalBlock<'_>) -> Self {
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
        discriminator: u32,
        parent: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 22, source.0, discriminator, parent.0],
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
    pub fn with_discriminator(self, discriminator: u32) -> Self {
        Self(self.0.with_word(5, discriminator))
    }

    /// Sets *Parent*.
    #[inline]
    pub fn with_parent(self, parent: Id) -> Self {
        Self(self.0.with_word(6, parent.0))
    }
}

impl From<crate::ext::opencl_debug_info::DebugLexicalBlockDiscriminator<'_>>
    for DebugLexicalBlockDiscriminator
{
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugLexicalBlockDiscriminator<'_>) -> Self {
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
}

impl From<crate::ext::opencl_debug_info::DebugScope<'_>> for DebugScope {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugScope<'_>) -> Self {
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
}

impl From<crate::ext::opencl_debug_info::DebugNoScope<'_>> for DebugNoScope {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugNoScope<'_>) -> Self {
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
    pub fn new(result_type: Id, result_id: Id, set: Id, line: u32, scope: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, set.0, 25, line, scope.0]))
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
    pub fn with_line(self, line: u32) -> Self {
        Self(self.0.with_word(4, line))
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
}

impl From<crate::ext::opencl_debug_info::DebugInlinedAt<'_>> for DebugInlinedAt {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugInlinedAt<'_>) -> Self {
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
        line: u32,
        column: u32,
        parent: Id,
        flags: crate::ext::opencl_debug_info::enums::DebugInfoFlags,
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
                line,
                column,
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
    pub fn with_line(self, line: u32) -> Self {
        Self(self.0.with_word(7, line))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: u32) -> Self {
        Self(self.0.with_word(8, column))
    }

    /// Sets *Parent*.
    #[inline]
    pub fn with_parent(self, parent: Id) -> Self {
        Self(self.0.with_word(9, parent.0))
    }

    /// Sets *Flags*.
    #[inline]
    pub fn with_flags(self, flags: crate::ext::opencl_debug_info::enums::DebugInfoFlags) -> Self {
        Self(self.0.with_word(10, flags.0))
    }

    /// Sets *Arg Number*.
    #[inline]
    pub fn with_arg_number(self, arg_number: impl Into<Option<u32>>) -> Self {
        Self(self.0.with(11, &arg_number.into()))
    }
}

impl From<crate::ext::opencl_debug_info::DebugLocalVariable<'_>> for DebugLocalVariable {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugLocalVariable<'_>) -> Self {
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
}

impl From<crate::ext::opencl_debug_info::DebugInlinedVariable<'_>> for DebugInlinedVariable {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugInlinedVariable<'_>) -> Self {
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
    const SHAPE: &Shape = &Shape::extended(3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        local_variable: Id,
        variable: Id,
        expression: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 28, local_variable.0, variable.0, expression.0],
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
}

impl From<crate::ext::opencl_debug_info::DebugDeclare<'_>> for DebugDeclare {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugDeclare<'_>) -> Self {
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
}

impl From<crate::ext::opencl_debug_info::DebugValue<'_>> for DebugValue {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugValue<'_>) -> Self {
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
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        op_code: crate::ext::opencl_debug_info::enums::DebugOperation,
        operands: &[u32],
    ) -> Self {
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
    pub fn with_op_code(
        self,
        op_code: crate::ext::opencl_debug_info::enums::DebugOperation,
    ) -> Self {
        Self(self.0.with_word(4, op_code.0))
    }

    /// Sets *Operands ...*.
    #[inline]
    pub fn with_operands(self, operands: &[u32]) -> Self {
        Self(self.0.with(5, &operands))
    }
}

impl From<crate::ext::opencl_debug_info::DebugOperation<'_>> for DebugOperation {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugOperation<'_>) -> Self {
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
}

impl From<crate::ext::opencl_debug_info::DebugExpression<'_>> for DebugExpression {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugExpression<'_>) -> Self {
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
    pub fn new(result_type: Id, result_id: Id, set: Id, source: Id, line: u32, name: Id) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 32, source.0, line, name.0],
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
    pub fn with_line(self, line: u32) -> Self {
        Self(self.0.with_word(5, line))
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
}

impl From<crate::ext::opencl_debug_info::DebugMacroDef<'_>> for DebugMacroDef {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugMacroDef<'_>) -> Self {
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
        line: u32,
        macro_definition: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, set.0, 33, source.0, line, macro_definition.0],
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
    pub fn with_line(self, line: u32) -> Self {
        Self(self.0.with_word(5, line))
    }

    /// Sets *Macro*.
    #[inline]
    pub fn with_macro_definition(self, macro_definition: Id) -> Self {
        Self(self.0.with_word(6, macro_definition.0))
    }
}

impl From<crate::ext::opencl_debug_info::DebugMacroUndef<'_>> for DebugMacroUndef {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugMacroUndef<'_>) -> Self {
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
        tag: crate::ext::opencl_debug_info::enums::DebugImportedEntity,
        source: Id,
        entity: Id,
        line: u32,
        column: u32,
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
                line,
                column,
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
    pub fn with_tag(self, tag: crate::ext::opencl_debug_info::enums::DebugImportedEntity) -> Self {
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
    pub fn with_line(self, line: u32) -> Self {
        Self(self.0.with_word(8, line))
    }

    /// Sets *Column*.
    #[inline]
    pub fn with_column(self, column: u32) -> Self {
        Self(self.0.with_word(9, column))
    }

    /// Sets *Parent*.
    #[inline]
    pub fn with_parent(self, parent: Id) -> Self {
        Self(self.0.with_word(10, parent.0))
    }
}

impl From<crate::ext::opencl_debug_info::DebugImportedEntity<'_>> for DebugImportedEntity {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugImportedEntity<'_>) -> Self {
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
}

impl From<crate::ext::opencl_debug_info::DebugSource<'_>> for DebugSource {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugSource<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugSource {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `DebugModuleINTEL`. Capability: `DebugInfoModuleINTEL`.
#[derive(Clone, Debug)]
#[must_use]
pub struct DebugModuleINTEL(Draft);

impl DebugModuleINTEL {
    const SHAPE: &Shape = &Shape::extended(8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        set: Id,
        name: Id,
        source: Id,
        parent: Id,
        line: u32,
        configuration_macros: Id,
        include_path: Id,
        api_notes_file: Id,
        is_declaration: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                set.0,
                36,
                name.0,
                source.0,
                parent.0,
                line,
                configuration_macros.0,
                include_path.0,
                api_notes_file.0,
                is_declaration,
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

    /// Sets *Source*.
    #[inline]
    pub fn with_source(self, source: Id) -> Self {
        Self(self.0.with_word(5, source.0))
    }

    /// Sets *Parent*.
    #[inline]
    pub fn with_parent(self, parent: Id) -> Self {
        Self(self.0.with_word(6, parent.0))
    }

    /// Sets *Line*.
    #[inline]
    pub fn with_line(self, line: u32) -> Self {
        Self(self.0.with_word(7, line))
    }

    /// Sets *ConfigurationMacros*.
    #[inline]
    pub fn with_configuration_macros(self, configuration_macros: Id) -> Self {
        Self(self.0.with_word(8, configuration_macros.0))
    }

    /// Sets *IncludePath*.
    #[inline]
    pub fn with_include_path(self, include_path: Id) -> Self {
        Self(self.0.with_word(9, include_path.0))
    }

    /// Sets *APINotesFile*.
    #[inline]
    pub fn with_api_notes_file(self, api_notes_file: Id) -> Self {
        Self(self.0.with_word(10, api_notes_file.0))
    }

    /// Sets *IsDeclaration*.
    #[inline]
    pub fn with_is_declaration(self, is_declaration: u32) -> Self {
        Self(self.0.with_word(11, is_declaration))
    }
}

impl From<crate::ext::opencl_debug_info::DebugModuleINTEL<'_>> for DebugModuleINTEL {
    #[inline]
    fn from(view: crate::ext::opencl_debug_info::DebugModuleINTEL<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for DebugModuleINTEL {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
