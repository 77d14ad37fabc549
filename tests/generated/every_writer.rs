// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use spirv_view::enums::WithParameters;
use spirv_view::ext::{ExtInstruction, ExtOp};
use spirv_view::op::SpecOperation;
use spirv_view::{Op, Opcode, enums, ext, write};

use super::{Outcome, Written, both, run, unknown};

pub fn core(op: Op<'_>) -> Outcome<Written> {
    match op {
        Op::Nop(v) => run(&|| {
            let w = write::Nop::new();
            let (new, w) = (w, write::Nop::from(v));
            let w = w;
            both(&new, &w)
        }),
        Op::Undef(v) => run(&|| {
            let w = write::Undef::new(v.result_type(), v.result_id());
            let (new, w) = (w, write::Undef::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::SourceContinued(v) => run(&|| {
            let w = write::SourceContinued::new(v.continued_source()?);
            let (new, w) = (w, write::SourceContinued::from(v));
            let w = w.with_continued_source(v.continued_source()?);
            both(&new, &w)
        }),
        Op::Source(v) => run(&|| {
            let w = write::Source::new(v.source_language(), v.version()).with_file(v.file());
            let w = match v.source()? {
                Some(text) => w.with_source(text),
                None => w,
            };
            let (new, w) = (w, write::Source::from(v));
            let w = w
                .with_source_language(v.source_language())
                .with_version(v.version())
                .with_file(v.file());
            let w = match v.source()? {
                Some(text) => w.with_source(text),
                None => w,
            };
            both(&new, &w)
        }),
        Op::SourceExtension(v) => run(&|| {
            let w = write::SourceExtension::new(v.extension()?);
            let (new, w) = (w, write::SourceExtension::from(v));
            let w = w.with_extension(v.extension()?);
            both(&new, &w)
        }),
        Op::Name(v) => run(&|| {
            let w = write::Name::new(v.target(), v.name()?);
            let (new, w) = (w, write::Name::from(v));
            let w = w.with_target(v.target()).with_name(v.name()?);
            both(&new, &w)
        }),
        Op::MemberName(v) => run(&|| {
            let w = write::MemberName::new(v.structure_type(), v.member(), v.name()?);
            let (new, w) = (w, write::MemberName::from(v));
            let w = w
                .with_structure_type(v.structure_type())
                .with_member(v.member())
                .with_name(v.name()?);
            both(&new, &w)
        }),
        Op::String(v) => run(&|| {
            let w = write::String::new(v.result_id(), v.string()?);
            let (new, w) = (w, write::String::from(v));
            let w = w.with_result_id(v.result_id()).with_string(v.string()?);
            both(&new, &w)
        }),
        Op::Line(v) => run(&|| {
            let w = write::Line::new(v.file(), v.line(), v.column());
            let (new, w) = (w, write::Line::from(v));
            let w = w.with_file(v.file()).with_line(v.line()).with_column(v.column());
            both(&new, &w)
        }),
        Op::Extension(v) => run(&|| {
            let w = write::Extension::new(v.name()?);
            let (new, w) = (w, write::Extension::from(v));
            let w = w.with_name(v.name()?);
            both(&new, &w)
        }),
        Op::ExtInstImport(v) => run(&|| {
            let w = write::ExtInstImport::new(v.result_id(), v.name()?);
            let (new, w) = (w, write::ExtInstImport::from(v));
            let w = w.with_result_id(v.result_id()).with_name(v.name()?);
            both(&new, &w)
        }),
        Op::ExtInst(v) => run(&|| {
            let w = write::ExtInst::new(
                v.result_type(),
                v.result_id(),
                v.set(),
                v.instruction(),
                v.operands(),
            );
            let (new, w) = (w, write::ExtInst::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_set(v.set())
                .with_instruction(v.instruction())
                .with_operands(v.operands());
            both(&new, &w)
        }),
        Op::MemoryModel(v) => run(&|| {
            let w = write::MemoryModel::new(v.addressing_model(), v.memory_model());
            let (new, w) = (w, write::MemoryModel::from(v));
            let w =
                w.with_addressing_model(v.addressing_model()).with_memory_model(v.memory_model());
            both(&new, &w)
        }),
        Op::EntryPoint(v) => run(&|| {
            let w = write::EntryPoint::new(
                v.execution_model(),
                v.entry_point(),
                v.name()?,
                v.interface()?,
            );
            let (new, w) = (w, write::EntryPoint::from(v));
            let w = w
                .with_execution_model(v.execution_model())
                .with_entry_point(v.entry_point())
                .with_name(v.name()?)
                .with_interface(v.interface()?);
            both(&new, &w)
        }),
        Op::ExecutionMode(v) => run(&|| {
            let w = write::ExecutionMode::new(v.entry_point(), execution_mode(v.mode())?);
            let (new, w) = (w, write::ExecutionMode::from(v));
            let w = w.with_entry_point(v.entry_point()).with_mode(execution_mode(v.mode())?);
            both(&new, &w)
        }),
        Op::Capability(v) => run(&|| {
            let w = write::Capability::new(v.capability());
            let (new, w) = (w, write::Capability::from(v));
            let w = w.with_capability(v.capability());
            both(&new, &w)
        }),
        Op::TypeVoid(v) => run(&|| {
            let w = write::TypeVoid::new(v.result_id());
            let (new, w) = (w, write::TypeVoid::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::TypeBool(v) => run(&|| {
            let w = write::TypeBool::new(v.result_id());
            let (new, w) = (w, write::TypeBool::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::TypeInt(v) => run(&|| {
            let w = write::TypeInt::new(v.result_id(), v.width(), v.signedness());
            let (new, w) = (w, write::TypeInt::from(v));
            let w = w
                .with_result_id(v.result_id())
                .with_width(v.width())
                .with_signedness(v.signedness());
            both(&new, &w)
        }),
        Op::TypeFloat(v) => run(&|| {
            let w = write::TypeFloat::new(v.result_id(), v.width())
                .with_floating_point_encoding(v.floating_point_encoding());
            let (new, w) = (w, write::TypeFloat::from(v));
            let w = w
                .with_result_id(v.result_id())
                .with_width(v.width())
                .with_floating_point_encoding(v.floating_point_encoding());
            both(&new, &w)
        }),
        Op::TypeVector(v) => run(&|| {
            let w = write::TypeVector::new(v.result_id(), v.component_type(), v.component_count());
            let (new, w) = (w, write::TypeVector::from(v));
            let w = w
                .with_result_id(v.result_id())
                .with_component_type(v.component_type())
                .with_component_count(v.component_count());
            both(&new, &w)
        }),
        Op::TypeMatrix(v) => run(&|| {
            let w = write::TypeMatrix::new(v.result_id(), v.column_type(), v.column_count());
            let (new, w) = (w, write::TypeMatrix::from(v));
            let w = w
                .with_result_id(v.result_id())
                .with_column_type(v.column_type())
                .with_column_count(v.column_count());
            both(&new, &w)
        }),
        Op::TypeImage(v) => run(&|| {
            let w = write::TypeImage::new(
                v.result_id(),
                v.sampled_type(),
                v.dim(),
                v.depth(),
                v.arrayed(),
                v.multisampled(),
                v.sampled(),
                v.image_format(),
            )
            .with_access_qualifier(v.access_qualifier());
            let (new, w) = (w, write::TypeImage::from(v));
            let w = w
                .with_result_id(v.result_id())
                .with_sampled_type(v.sampled_type())
                .with_dim(v.dim())
                .with_depth(v.depth())
                .with_arrayed(v.arrayed())
                .with_multisampled(v.multisampled())
                .with_sampled(v.sampled())
                .with_image_format(v.image_format())
                .with_access_qualifier(v.access_qualifier());
            both(&new, &w)
        }),
        Op::TypeSampler(v) => run(&|| {
            let w = write::TypeSampler::new(v.result_id());
            let (new, w) = (w, write::TypeSampler::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::TypeSampledImage(v) => run(&|| {
            let w = write::TypeSampledImage::new(v.result_id(), v.image_type());
            let (new, w) = (w, write::TypeSampledImage::from(v));
            let w = w.with_result_id(v.result_id()).with_image_type(v.image_type());
            both(&new, &w)
        }),
        Op::TypeArray(v) => run(&|| {
            let w = write::TypeArray::new(v.result_id(), v.element_type(), v.length());
            let (new, w) = (w, write::TypeArray::from(v));
            let w = w
                .with_result_id(v.result_id())
                .with_element_type(v.element_type())
                .with_length(v.length());
            both(&new, &w)
        }),
        Op::TypeRuntimeArray(v) => run(&|| {
            let w = write::TypeRuntimeArray::new(v.result_id(), v.element_type());
            let (new, w) = (w, write::TypeRuntimeArray::from(v));
            let w = w.with_result_id(v.result_id()).with_element_type(v.element_type());
            both(&new, &w)
        }),
        Op::TypeStruct(v) => run(&|| {
            let w = write::TypeStruct::new(v.result_id(), v.member_types());
            let (new, w) = (w, write::TypeStruct::from(v));
            let w = w.with_result_id(v.result_id()).with_member_types(v.member_types());
            both(&new, &w)
        }),
        Op::TypeOpaque(v) => run(&|| {
            let w = write::TypeOpaque::new(v.result_id(), v.name()?);
            let (new, w) = (w, write::TypeOpaque::from(v));
            let w = w.with_result_id(v.result_id()).with_name(v.name()?);
            both(&new, &w)
        }),
        Op::TypePointer(v) => run(&|| {
            let w = write::TypePointer::new(v.result_id(), v.storage_class(), v.pointee_type());
            let (new, w) = (w, write::TypePointer::from(v));
            let w = w
                .with_result_id(v.result_id())
                .with_storage_class(v.storage_class())
                .with_pointee_type(v.pointee_type());
            both(&new, &w)
        }),
        Op::TypeFunction(v) => run(&|| {
            let w = write::TypeFunction::new(v.result_id(), v.return_type(), v.parameter_types());
            let (new, w) = (w, write::TypeFunction::from(v));
            let w = w
                .with_result_id(v.result_id())
                .with_return_type(v.return_type())
                .with_parameter_types(v.parameter_types());
            both(&new, &w)
        }),
        Op::TypeEvent(v) => run(&|| {
            let w = write::TypeEvent::new(v.result_id());
            let (new, w) = (w, write::TypeEvent::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::TypeDeviceEvent(v) => run(&|| {
            let w = write::TypeDeviceEvent::new(v.result_id());
            let (new, w) = (w, write::TypeDeviceEvent::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::TypeReserveId(v) => run(&|| {
            let w = write::TypeReserveId::new(v.result_id());
            let (new, w) = (w, write::TypeReserveId::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::TypeQueue(v) => run(&|| {
            let w = write::TypeQueue::new(v.result_id());
            let (new, w) = (w, write::TypeQueue::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::TypePipe(v) => run(&|| {
            let w = write::TypePipe::new(v.result_id(), v.qualifier());
            let (new, w) = (w, write::TypePipe::from(v));
            let w = w.with_result_id(v.result_id()).with_qualifier(v.qualifier());
            both(&new, &w)
        }),
        Op::TypeForwardPointer(v) => run(&|| {
            let w = write::TypeForwardPointer::new(v.pointer_type(), v.storage_class());
            let (new, w) = (w, write::TypeForwardPointer::from(v));
            let w = w.with_pointer_type(v.pointer_type()).with_storage_class(v.storage_class());
            both(&new, &w)
        }),
        Op::ConstantTrue(v) => run(&|| {
            let w = write::ConstantTrue::new(v.result_type(), v.result_id());
            let (new, w) = (w, write::ConstantTrue::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::ConstantFalse(v) => run(&|| {
            let w = write::ConstantFalse::new(v.result_type(), v.result_id());
            let (new, w) = (w, write::ConstantFalse::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::Constant(v) => run(&|| {
            let w = write::Constant::new(v.result_type(), v.result_id(), v.value_words());
            let (new, w) = (w, write::Constant::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_value_words(v.value_words());
            both(&new, &w)
        }),
        Op::ConstantComposite(v) => run(&|| {
            let w = write::ConstantComposite::new(v.result_type(), v.result_id(), v.constituents());
            let (new, w) = (w, write::ConstantComposite::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_constituents(v.constituents());
            both(&new, &w)
        }),
        Op::ConstantSampler(v) => run(&|| {
            let w = write::ConstantSampler::new(
                v.result_type(),
                v.result_id(),
                v.sampler_addressing_mode(),
                v.param(),
                v.sampler_filter_mode(),
            );
            let (new, w) = (w, write::ConstantSampler::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sampler_addressing_mode(v.sampler_addressing_mode())
                .with_param(v.param())
                .with_sampler_filter_mode(v.sampler_filter_mode());
            both(&new, &w)
        }),
        Op::ConstantNull(v) => run(&|| {
            let w = write::ConstantNull::new(v.result_type(), v.result_id());
            let (new, w) = (w, write::ConstantNull::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::SpecConstantTrue(v) => run(&|| {
            let w = write::SpecConstantTrue::new(v.result_type(), v.result_id());
            let (new, w) = (w, write::SpecConstantTrue::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::SpecConstantFalse(v) => run(&|| {
            let w = write::SpecConstantFalse::new(v.result_type(), v.result_id());
            let (new, w) = (w, write::SpecConstantFalse::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::SpecConstant(v) => run(&|| {
            let w = write::SpecConstant::new(v.result_type(), v.result_id(), v.value_words());
            let (new, w) = (w, write::SpecConstant::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_value_words(v.value_words());
            both(&new, &w)
        }),
        Op::SpecConstantComposite(v) => run(&|| {
            let w =
                write::SpecConstantComposite::new(v.result_type(), v.result_id(), v.constituents());
            let (new, w) = (w, write::SpecConstantComposite::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_constituents(v.constituents());
            both(&new, &w)
        }),
        Op::SpecConstantOp(v) => run(&|| {
            let w = write::SpecConstantOp::new(
                v.result_type(),
                v.result_id(),
                spec_operation(v.operation()?)?,
            );
            let (new, w) = (w, write::SpecConstantOp::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_opcode(spec_operation(v.operation()?)?);
            both(&new, &w)
        }),
        Op::Function(v) => run(&|| {
            let w = write::Function::new(
                v.result_type(),
                v.result_id(),
                v.function_control(),
                v.function_type(),
            );
            let (new, w) = (w, write::Function::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_function_control(v.function_control())
                .with_function_type(v.function_type());
            both(&new, &w)
        }),
        Op::FunctionParameter(v) => run(&|| {
            let w = write::FunctionParameter::new(v.result_type(), v.result_id());
            let (new, w) = (w, write::FunctionParameter::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::FunctionEnd(v) => run(&|| {
            let w = write::FunctionEnd::new();
            let (new, w) = (w, write::FunctionEnd::from(v));
            let w = w;
            both(&new, &w)
        }),
        Op::FunctionCall(v) => run(&|| {
            let w = write::FunctionCall::new(
                v.result_type(),
                v.result_id(),
                v.function(),
                v.arguments(),
            );
            let (new, w) = (w, write::FunctionCall::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_function(v.function())
                .with_arguments(v.arguments());
            both(&new, &w)
        }),
        Op::Variable(v) => run(&|| {
            let w = write::Variable::new(v.result_type(), v.result_id(), v.storage_class())
                .with_initializer(v.initializer());
            let (new, w) = (w, write::Variable::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_storage_class(v.storage_class())
                .with_initializer(v.initializer());
            both(&new, &w)
        }),
        Op::ImageTexelPointer(v) => run(&|| {
            let w = write::ImageTexelPointer::new(
                v.result_type(),
                v.result_id(),
                v.image(),
                v.coordinate(),
                v.sample(),
            );
            let (new, w) = (w, write::ImageTexelPointer::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_image(v.image())
                .with_coordinate(v.coordinate())
                .with_sample(v.sample());
            both(&new, &w)
        }),
        Op::Load(v) => run(&|| {
            let w = write::Load::new(v.result_type(), v.result_id(), v.pointer())
                .with_memory_access(v.memory_access().map(memory_access).transpose()?);
            let (new, w) = (w, write::Load::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_memory_access(v.memory_access().map(memory_access).transpose()?);
            both(&new, &w)
        }),
        Op::Store(v) => run(&|| {
            let w = write::Store::new(v.pointer(), v.object())
                .with_memory_access(v.memory_access().map(memory_access).transpose()?);
            let (new, w) = (w, write::Store::from(v));
            let w = w
                .with_pointer(v.pointer())
                .with_object(v.object())
                .with_memory_access(v.memory_access().map(memory_access).transpose()?);
            both(&new, &w)
        }),
        Op::CopyMemory(v) => run(&|| {
            let w = write::CopyMemory::new(v.target(), v.source())
                .with_memory_access(v.memory_access().map(memory_access).transpose()?)
                .with_source_memory_access(
                    v.source_memory_access()?.map(memory_access).transpose()?,
                );
            let (new, w) = (w, write::CopyMemory::from(v));
            let w = w
                .with_target(v.target())
                .with_source(v.source())
                .with_memory_access(v.memory_access().map(memory_access).transpose()?)
                .with_source_memory_access(
                    v.source_memory_access()?.map(memory_access).transpose()?,
                );
            both(&new, &w)
        }),
        Op::CopyMemorySized(v) => run(&|| {
            let w = write::CopyMemorySized::new(v.target(), v.source(), v.size())
                .with_memory_access(v.memory_access().map(memory_access).transpose()?)
                .with_source_memory_access(
                    v.source_memory_access()?.map(memory_access).transpose()?,
                );
            let (new, w) = (w, write::CopyMemorySized::from(v));
            let w = w
                .with_target(v.target())
                .with_source(v.source())
                .with_size(v.size())
                .with_memory_access(v.memory_access().map(memory_access).transpose()?)
                .with_source_memory_access(
                    v.source_memory_access()?.map(memory_access).transpose()?,
                );
            both(&new, &w)
        }),
        Op::AccessChain(v) => run(&|| {
            let w = write::AccessChain::new(v.result_type(), v.result_id(), v.base(), v.indexes());
            let (new, w) = (w, write::AccessChain::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_base(v.base())
                .with_indexes(v.indexes());
            both(&new, &w)
        }),
        Op::InBoundsAccessChain(v) => run(&|| {
            let w = write::InBoundsAccessChain::new(
                v.result_type(),
                v.result_id(),
                v.base(),
                v.indexes(),
            );
            let (new, w) = (w, write::InBoundsAccessChain::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_base(v.base())
                .with_indexes(v.indexes());
            both(&new, &w)
        }),
        Op::PtrAccessChain(v) => run(&|| {
            let w = write::PtrAccessChain::new(
                v.result_type(),
                v.result_id(),
                v.base(),
                v.element(),
                v.indexes(),
            );
            let (new, w) = (w, write::PtrAccessChain::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_base(v.base())
                .with_element(v.element())
                .with_indexes(v.indexes());
            both(&new, &w)
        }),
        Op::ArrayLength(v) => run(&|| {
            let w = write::ArrayLength::new(
                v.result_type(),
                v.result_id(),
                v.structure(),
                v.array_member(),
            );
            let (new, w) = (w, write::ArrayLength::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_structure(v.structure())
                .with_array_member(v.array_member());
            both(&new, &w)
        }),
        Op::GenericPtrMemSemantics(v) => run(&|| {
            let w = write::GenericPtrMemSemantics::new(v.result_type(), v.result_id(), v.pointer());
            let (new, w) = (w, write::GenericPtrMemSemantics::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer());
            both(&new, &w)
        }),
        Op::InBoundsPtrAccessChain(v) => run(&|| {
            let w = write::InBoundsPtrAccessChain::new(
                v.result_type(),
                v.result_id(),
                v.base(),
                v.element(),
                v.indexes(),
            );
            let (new, w) = (w, write::InBoundsPtrAccessChain::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_base(v.base())
                .with_element(v.element())
                .with_indexes(v.indexes());
            both(&new, &w)
        }),
        Op::Decorate(v) => run(&|| {
            let w = write::Decorate::new(v.target(), decoration(v.decoration())?);
            let (new, w) = (w, write::Decorate::from(v));
            let w = w.with_target(v.target()).with_decoration(decoration(v.decoration())?);
            both(&new, &w)
        }),
        Op::MemberDecorate(v) => run(&|| {
            let w = write::MemberDecorate::new(
                v.structure_type(),
                v.member(),
                decoration(v.decoration())?,
            );
            let (new, w) = (w, write::MemberDecorate::from(v));
            let w = w
                .with_structure_type(v.structure_type())
                .with_member(v.member())
                .with_decoration(decoration(v.decoration())?);
            both(&new, &w)
        }),
        Op::DecorationGroup(v) => run(&|| {
            let w = write::DecorationGroup::new(v.result_id());
            let (new, w) = (w, write::DecorationGroup::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::GroupDecorate(v) => run(&|| {
            let w = write::GroupDecorate::new(v.decoration_group(), v.targets());
            let (new, w) = (w, write::GroupDecorate::from(v));
            let w = w.with_decoration_group(v.decoration_group()).with_targets(v.targets());
            both(&new, &w)
        }),
        Op::GroupMemberDecorate(v) => run(&|| {
            let w = write::GroupMemberDecorate::new(
                v.decoration_group(),
                &v.targets().collect::<Vec<_>>(),
            );
            let (new, w) = (w, write::GroupMemberDecorate::from(v));
            let w = w
                .with_decoration_group(v.decoration_group())
                .with_targets(&v.targets().collect::<Vec<_>>());
            both(&new, &w)
        }),
        Op::VectorExtractDynamic(v) => run(&|| {
            let w = write::VectorExtractDynamic::new(
                v.result_type(),
                v.result_id(),
                v.vector(),
                v.index(),
            );
            let (new, w) = (w, write::VectorExtractDynamic::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_vector(v.vector())
                .with_index(v.index());
            both(&new, &w)
        }),
        Op::VectorInsertDynamic(v) => run(&|| {
            let w = write::VectorInsertDynamic::new(
                v.result_type(),
                v.result_id(),
                v.vector(),
                v.component(),
                v.index(),
            );
            let (new, w) = (w, write::VectorInsertDynamic::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_vector(v.vector())
                .with_component(v.component())
                .with_index(v.index());
            both(&new, &w)
        }),
        Op::VectorShuffle(v) => run(&|| {
            let w = write::VectorShuffle::new(
                v.result_type(),
                v.result_id(),
                v.vector_1(),
                v.vector_2(),
                v.components(),
            );
            let (new, w) = (w, write::VectorShuffle::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_vector_1(v.vector_1())
                .with_vector_2(v.vector_2())
                .with_components(v.components());
            both(&new, &w)
        }),
        Op::CompositeConstruct(v) => run(&|| {
            let w =
                write::CompositeConstruct::new(v.result_type(), v.result_id(), v.constituents());
            let (new, w) = (w, write::CompositeConstruct::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_constituents(v.constituents());
            both(&new, &w)
        }),
        Op::CompositeExtract(v) => run(&|| {
            let w = write::CompositeExtract::new(
                v.result_type(),
                v.result_id(),
                v.composite(),
                v.indexes(),
            );
            let (new, w) = (w, write::CompositeExtract::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_composite(v.composite())
                .with_indexes(v.indexes());
            both(&new, &w)
        }),
        Op::CompositeInsert(v) => run(&|| {
            let w = write::CompositeInsert::new(
                v.result_type(),
                v.result_id(),
                v.object(),
                v.composite(),
                v.indexes(),
            );
            let (new, w) = (w, write::CompositeInsert::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_object(v.object())
                .with_composite(v.composite())
                .with_indexes(v.indexes());
            both(&new, &w)
        }),
        Op::CopyObject(v) => run(&|| {
            let w = write::CopyObject::new(v.result_type(), v.result_id(), v.operand());
            let (new, w) = (w, write::CopyObject::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand(v.operand());
            both(&new, &w)
        }),
        Op::Transpose(v) => run(&|| {
            let w = write::Transpose::new(v.result_type(), v.result_id(), v.matrix());
            let (new, w) = (w, write::Transpose::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_matrix(v.matrix());
            both(&new, &w)
        }),
        Op::SampledImage(v) => run(&|| {
            let w =
                write::SampledImage::new(v.result_type(), v.result_id(), v.image(), v.sampler());
            let (new, w) = (w, write::SampledImage::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_image(v.image())
                .with_sampler(v.sampler());
            both(&new, &w)
        }),
        Op::ImageSampleImplicitLod(v) => run(&|| {
            let w = write::ImageSampleImplicitLod::new(
                v.result_type(),
                v.result_id(),
                v.sampled_image(),
                v.coordinate(),
            )
            .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            let (new, w) = (w, write::ImageSampleImplicitLod::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sampled_image(v.sampled_image())
                .with_coordinate(v.coordinate())
                .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            both(&new, &w)
        }),
        Op::ImageSampleExplicitLod(v) => run(&|| {
            let w = write::ImageSampleExplicitLod::new(
                v.result_type(),
                v.result_id(),
                v.sampled_image(),
                v.coordinate(),
                image_operands(v.image_operands())?,
            );
            let (new, w) = (w, write::ImageSampleExplicitLod::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sampled_image(v.sampled_image())
                .with_coordinate(v.coordinate())
                .with_image_operands(image_operands(v.image_operands())?);
            both(&new, &w)
        }),
        Op::ImageSampleDrefImplicitLod(v) => run(&|| {
            let w = write::ImageSampleDrefImplicitLod::new(
                v.result_type(),
                v.result_id(),
                v.sampled_image(),
                v.coordinate(),
                v.dref(),
            )
            .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            let (new, w) = (w, write::ImageSampleDrefImplicitLod::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sampled_image(v.sampled_image())
                .with_coordinate(v.coordinate())
                .with_dref(v.dref())
                .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            both(&new, &w)
        }),
        Op::ImageSampleDrefExplicitLod(v) => run(&|| {
            let w = write::ImageSampleDrefExplicitLod::new(
                v.result_type(),
                v.result_id(),
                v.sampled_image(),
                v.coordinate(),
                v.dref(),
                image_operands(v.image_operands())?,
            );
            let (new, w) = (w, write::ImageSampleDrefExplicitLod::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sampled_image(v.sampled_image())
                .with_coordinate(v.coordinate())
                .with_dref(v.dref())
                .with_image_operands(image_operands(v.image_operands())?);
            both(&new, &w)
        }),
        Op::ImageSampleProjImplicitLod(v) => run(&|| {
            let w = write::ImageSampleProjImplicitLod::new(
                v.result_type(),
                v.result_id(),
                v.sampled_image(),
                v.coordinate(),
            )
            .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            let (new, w) = (w, write::ImageSampleProjImplicitLod::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sampled_image(v.sampled_image())
                .with_coordinate(v.coordinate())
                .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            both(&new, &w)
        }),
        Op::ImageSampleProjExplicitLod(v) => run(&|| {
            let w = write::ImageSampleProjExplicitLod::new(
                v.result_type(),
                v.result_id(),
                v.sampled_image(),
                v.coordinate(),
                image_operands(v.image_operands())?,
            );
            let (new, w) = (w, write::ImageSampleProjExplicitLod::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sampled_image(v.sampled_image())
                .with_coordinate(v.coordinate())
                .with_image_operands(image_operands(v.image_operands())?);
            both(&new, &w)
        }),
        Op::ImageSampleProjDrefImplicitLod(v) => run(&|| {
            let w = write::ImageSampleProjDrefImplicitLod::new(
                v.result_type(),
                v.result_id(),
                v.sampled_image(),
                v.coordinate(),
                v.dref(),
            )
            .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            let (new, w) = (w, write::ImageSampleProjDrefImplicitLod::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sampled_image(v.sampled_image())
                .with_coordinate(v.coordinate())
                .with_dref(v.dref())
                .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            both(&new, &w)
        }),
        Op::ImageSampleProjDrefExplicitLod(v) => run(&|| {
            let w = write::ImageSampleProjDrefExplicitLod::new(
                v.result_type(),
                v.result_id(),
                v.sampled_image(),
                v.coordinate(),
                v.dref(),
                image_operands(v.image_operands())?,
            );
            let (new, w) = (w, write::ImageSampleProjDrefExplicitLod::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sampled_image(v.sampled_image())
                .with_coordinate(v.coordinate())
                .with_dref(v.dref())
                .with_image_operands(image_operands(v.image_operands())?);
            both(&new, &w)
        }),
        Op::ImageFetch(v) => run(&|| {
            let w =
                write::ImageFetch::new(v.result_type(), v.result_id(), v.image(), v.coordinate())
                    .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            let (new, w) = (w, write::ImageFetch::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_image(v.image())
                .with_coordinate(v.coordinate())
                .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            both(&new, &w)
        }),
        Op::ImageGather(v) => run(&|| {
            let w = write::ImageGather::new(
                v.result_type(),
                v.result_id(),
                v.sampled_image(),
                v.coordinate(),
                v.component(),
            )
            .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            let (new, w) = (w, write::ImageGather::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sampled_image(v.sampled_image())
                .with_coordinate(v.coordinate())
                .with_component(v.component())
                .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            both(&new, &w)
        }),
        Op::ImageDrefGather(v) => run(&|| {
            let w = write::ImageDrefGather::new(
                v.result_type(),
                v.result_id(),
                v.sampled_image(),
                v.coordinate(),
                v.dref(),
            )
            .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            let (new, w) = (w, write::ImageDrefGather::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sampled_image(v.sampled_image())
                .with_coordinate(v.coordinate())
                .with_dref(v.dref())
                .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            both(&new, &w)
        }),
        Op::ImageRead(v) => run(&|| {
            let w =
                write::ImageRead::new(v.result_type(), v.result_id(), v.image(), v.coordinate())
                    .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            let (new, w) = (w, write::ImageRead::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_image(v.image())
                .with_coordinate(v.coordinate())
                .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            both(&new, &w)
        }),
        Op::ImageWrite(v) => run(&|| {
            let w = write::ImageWrite::new(v.image(), v.coordinate(), v.texel())
                .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            let (new, w) = (w, write::ImageWrite::from(v));
            let w = w
                .with_image(v.image())
                .with_coordinate(v.coordinate())
                .with_texel(v.texel())
                .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            both(&new, &w)
        }),
        Op::Image(v) => run(&|| {
            let w = write::Image::new(v.result_type(), v.result_id(), v.sampled_image());
            let (new, w) = (w, write::Image::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sampled_image(v.sampled_image());
            both(&new, &w)
        }),
        Op::ImageQueryFormat(v) => run(&|| {
            let w = write::ImageQueryFormat::new(v.result_type(), v.result_id(), v.image());
            let (new, w) = (w, write::ImageQueryFormat::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_image(v.image());
            both(&new, &w)
        }),
        Op::ImageQueryOrder(v) => run(&|| {
            let w = write::ImageQueryOrder::new(v.result_type(), v.result_id(), v.image());
            let (new, w) = (w, write::ImageQueryOrder::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_image(v.image());
            both(&new, &w)
        }),
        Op::ImageQuerySizeLod(v) => run(&|| {
            let w = write::ImageQuerySizeLod::new(
                v.result_type(),
                v.result_id(),
                v.image(),
                v.level_of_detail(),
            );
            let (new, w) = (w, write::ImageQuerySizeLod::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_image(v.image())
                .with_level_of_detail(v.level_of_detail());
            both(&new, &w)
        }),
        Op::ImageQuerySize(v) => run(&|| {
            let w = write::ImageQuerySize::new(v.result_type(), v.result_id(), v.image());
            let (new, w) = (w, write::ImageQuerySize::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_image(v.image());
            both(&new, &w)
        }),
        Op::ImageQueryLod(v) => run(&|| {
            let w = write::ImageQueryLod::new(
                v.result_type(),
                v.result_id(),
                v.sampled_image(),
                v.coordinate(),
            );
            let (new, w) = (w, write::ImageQueryLod::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sampled_image(v.sampled_image())
                .with_coordinate(v.coordinate());
            both(&new, &w)
        }),
        Op::ImageQueryLevels(v) => run(&|| {
            let w = write::ImageQueryLevels::new(v.result_type(), v.result_id(), v.image());
            let (new, w) = (w, write::ImageQueryLevels::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_image(v.image());
            both(&new, &w)
        }),
        Op::ImageQuerySamples(v) => run(&|| {
            let w = write::ImageQuerySamples::new(v.result_type(), v.result_id(), v.image());
            let (new, w) = (w, write::ImageQuerySamples::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_image(v.image());
            both(&new, &w)
        }),
        Op::ConvertFToU(v) => run(&|| {
            let w = write::ConvertFToU::new(v.result_type(), v.result_id(), v.float_value());
            let (new, w) = (w, write::ConvertFToU::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_float_value(v.float_value());
            both(&new, &w)
        }),
        Op::ConvertFToS(v) => run(&|| {
            let w = write::ConvertFToS::new(v.result_type(), v.result_id(), v.float_value());
            let (new, w) = (w, write::ConvertFToS::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_float_value(v.float_value());
            both(&new, &w)
        }),
        Op::ConvertSToF(v) => run(&|| {
            let w = write::ConvertSToF::new(v.result_type(), v.result_id(), v.signed_value());
            let (new, w) = (w, write::ConvertSToF::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_signed_value(v.signed_value());
            both(&new, &w)
        }),
        Op::ConvertUToF(v) => run(&|| {
            let w = write::ConvertUToF::new(v.result_type(), v.result_id(), v.unsigned_value());
            let (new, w) = (w, write::ConvertUToF::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_unsigned_value(v.unsigned_value());
            both(&new, &w)
        }),
        Op::UConvert(v) => run(&|| {
            let w = write::UConvert::new(v.result_type(), v.result_id(), v.unsigned_value());
            let (new, w) = (w, write::UConvert::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_unsigned_value(v.unsigned_value());
            both(&new, &w)
        }),
        Op::SConvert(v) => run(&|| {
            let w = write::SConvert::new(v.result_type(), v.result_id(), v.signed_value());
            let (new, w) = (w, write::SConvert::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_signed_value(v.signed_value());
            both(&new, &w)
        }),
        Op::FConvert(v) => run(&|| {
            let w = write::FConvert::new(v.result_type(), v.result_id(), v.float_value());
            let (new, w) = (w, write::FConvert::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_float_value(v.float_value());
            both(&new, &w)
        }),
        Op::QuantizeToF16(v) => run(&|| {
            let w = write::QuantizeToF16::new(v.result_type(), v.result_id(), v.value());
            let (new, w) = (w, write::QuantizeToF16::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::ConvertPtrToU(v) => run(&|| {
            let w = write::ConvertPtrToU::new(v.result_type(), v.result_id(), v.pointer());
            let (new, w) = (w, write::ConvertPtrToU::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer());
            both(&new, &w)
        }),
        Op::SatConvertSToU(v) => run(&|| {
            let w = write::SatConvertSToU::new(v.result_type(), v.result_id(), v.signed_value());
            let (new, w) = (w, write::SatConvertSToU::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_signed_value(v.signed_value());
            both(&new, &w)
        }),
        Op::SatConvertUToS(v) => run(&|| {
            let w = write::SatConvertUToS::new(v.result_type(), v.result_id(), v.unsigned_value());
            let (new, w) = (w, write::SatConvertUToS::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_unsigned_value(v.unsigned_value());
            both(&new, &w)
        }),
        Op::ConvertUToPtr(v) => run(&|| {
            let w = write::ConvertUToPtr::new(v.result_type(), v.result_id(), v.integer_value());
            let (new, w) = (w, write::ConvertUToPtr::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_integer_value(v.integer_value());
            both(&new, &w)
        }),
        Op::PtrCastToGeneric(v) => run(&|| {
            let w = write::PtrCastToGeneric::new(v.result_type(), v.result_id(), v.pointer());
            let (new, w) = (w, write::PtrCastToGeneric::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer());
            both(&new, &w)
        }),
        Op::GenericCastToPtr(v) => run(&|| {
            let w = write::GenericCastToPtr::new(v.result_type(), v.result_id(), v.pointer());
            let (new, w) = (w, write::GenericCastToPtr::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer());
            both(&new, &w)
        }),
        Op::GenericCastToPtrExplicit(v) => run(&|| {
            let w = write::GenericCastToPtrExplicit::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
                v.storage(),
            );
            let (new, w) = (w, write::GenericCastToPtrExplicit::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_storage(v.storage());
            both(&new, &w)
        }),
        Op::Bitcast(v) => run(&|| {
            let w = write::Bitcast::new(v.result_type(), v.result_id(), v.operand());
            let (new, w) = (w, write::Bitcast::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand(v.operand());
            both(&new, &w)
        }),
        Op::SNegate(v) => run(&|| {
            let w = write::SNegate::new(v.result_type(), v.result_id(), v.operand());
            let (new, w) = (w, write::SNegate::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand(v.operand());
            both(&new, &w)
        }),
        Op::FNegate(v) => run(&|| {
            let w = write::FNegate::new(v.result_type(), v.result_id(), v.operand());
            let (new, w) = (w, write::FNegate::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand(v.operand());
            both(&new, &w)
        }),
        Op::IAdd(v) => run(&|| {
            let w = write::IAdd::new(v.result_type(), v.result_id(), v.operand_1(), v.operand_2());
            let (new, w) = (w, write::IAdd::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::FAdd(v) => run(&|| {
            let w = write::FAdd::new(v.result_type(), v.result_id(), v.operand_1(), v.operand_2());
            let (new, w) = (w, write::FAdd::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::ISub(v) => run(&|| {
            let w = write::ISub::new(v.result_type(), v.result_id(), v.operand_1(), v.operand_2());
            let (new, w) = (w, write::ISub::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::FSub(v) => run(&|| {
            let w = write::FSub::new(v.result_type(), v.result_id(), v.operand_1(), v.operand_2());
            let (new, w) = (w, write::FSub::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::IMul(v) => run(&|| {
            let w = write::IMul::new(v.result_type(), v.result_id(), v.operand_1(), v.operand_2());
            let (new, w) = (w, write::IMul::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::FMul(v) => run(&|| {
            let w = write::FMul::new(v.result_type(), v.result_id(), v.operand_1(), v.operand_2());
            let (new, w) = (w, write::FMul::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::UDiv(v) => run(&|| {
            let w = write::UDiv::new(v.result_type(), v.result_id(), v.operand_1(), v.operand_2());
            let (new, w) = (w, write::UDiv::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::SDiv(v) => run(&|| {
            let w = write::SDiv::new(v.result_type(), v.result_id(), v.operand_1(), v.operand_2());
            let (new, w) = (w, write::SDiv::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::FDiv(v) => run(&|| {
            let w = write::FDiv::new(v.result_type(), v.result_id(), v.operand_1(), v.operand_2());
            let (new, w) = (w, write::FDiv::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::UMod(v) => run(&|| {
            let w = write::UMod::new(v.result_type(), v.result_id(), v.operand_1(), v.operand_2());
            let (new, w) = (w, write::UMod::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::SRem(v) => run(&|| {
            let w = write::SRem::new(v.result_type(), v.result_id(), v.operand_1(), v.operand_2());
            let (new, w) = (w, write::SRem::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::SMod(v) => run(&|| {
            let w = write::SMod::new(v.result_type(), v.result_id(), v.operand_1(), v.operand_2());
            let (new, w) = (w, write::SMod::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::FRem(v) => run(&|| {
            let w = write::FRem::new(v.result_type(), v.result_id(), v.operand_1(), v.operand_2());
            let (new, w) = (w, write::FRem::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::FMod(v) => run(&|| {
            let w = write::FMod::new(v.result_type(), v.result_id(), v.operand_1(), v.operand_2());
            let (new, w) = (w, write::FMod::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::VectorTimesScalar(v) => run(&|| {
            let w = write::VectorTimesScalar::new(
                v.result_type(),
                v.result_id(),
                v.vector(),
                v.scalar(),
            );
            let (new, w) = (w, write::VectorTimesScalar::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_vector(v.vector())
                .with_scalar(v.scalar());
            both(&new, &w)
        }),
        Op::MatrixTimesScalar(v) => run(&|| {
            let w = write::MatrixTimesScalar::new(
                v.result_type(),
                v.result_id(),
                v.matrix(),
                v.scalar(),
            );
            let (new, w) = (w, write::MatrixTimesScalar::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_matrix(v.matrix())
                .with_scalar(v.scalar());
            both(&new, &w)
        }),
        Op::VectorTimesMatrix(v) => run(&|| {
            let w = write::VectorTimesMatrix::new(
                v.result_type(),
                v.result_id(),
                v.vector(),
                v.matrix(),
            );
            let (new, w) = (w, write::VectorTimesMatrix::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_vector(v.vector())
                .with_matrix(v.matrix());
            both(&new, &w)
        }),
        Op::MatrixTimesVector(v) => run(&|| {
            let w = write::MatrixTimesVector::new(
                v.result_type(),
                v.result_id(),
                v.matrix(),
                v.vector(),
            );
            let (new, w) = (w, write::MatrixTimesVector::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_matrix(v.matrix())
                .with_vector(v.vector());
            both(&new, &w)
        }),
        Op::MatrixTimesMatrix(v) => run(&|| {
            let w = write::MatrixTimesMatrix::new(
                v.result_type(),
                v.result_id(),
                v.left_matrix(),
                v.right_matrix(),
            );
            let (new, w) = (w, write::MatrixTimesMatrix::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_left_matrix(v.left_matrix())
                .with_right_matrix(v.right_matrix());
            both(&new, &w)
        }),
        Op::OuterProduct(v) => run(&|| {
            let w = write::OuterProduct::new(
                v.result_type(),
                v.result_id(),
                v.vector_1(),
                v.vector_2(),
            );
            let (new, w) = (w, write::OuterProduct::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_vector_1(v.vector_1())
                .with_vector_2(v.vector_2());
            both(&new, &w)
        }),
        Op::Dot(v) => run(&|| {
            let w = write::Dot::new(v.result_type(), v.result_id(), v.vector_1(), v.vector_2());
            let (new, w) = (w, write::Dot::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_vector_1(v.vector_1())
                .with_vector_2(v.vector_2());
            both(&new, &w)
        }),
        Op::IAddCarry(v) => run(&|| {
            let w =
                write::IAddCarry::new(v.result_type(), v.result_id(), v.operand_1(), v.operand_2());
            let (new, w) = (w, write::IAddCarry::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::ISubBorrow(v) => run(&|| {
            let w = write::ISubBorrow::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::ISubBorrow::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::UMulExtended(v) => run(&|| {
            let w = write::UMulExtended::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::UMulExtended::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::SMulExtended(v) => run(&|| {
            let w = write::SMulExtended::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::SMulExtended::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::Any(v) => run(&|| {
            let w = write::Any::new(v.result_type(), v.result_id(), v.vector());
            let (new, w) = (w, write::Any::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_vector(v.vector());
            both(&new, &w)
        }),
        Op::All(v) => run(&|| {
            let w = write::All::new(v.result_type(), v.result_id(), v.vector());
            let (new, w) = (w, write::All::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_vector(v.vector());
            both(&new, &w)
        }),
        Op::IsNan(v) => run(&|| {
            let w = write::IsNan::new(v.result_type(), v.result_id(), v.x());
            let (new, w) = (w, write::IsNan::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_x(v.x());
            both(&new, &w)
        }),
        Op::IsInf(v) => run(&|| {
            let w = write::IsInf::new(v.result_type(), v.result_id(), v.x());
            let (new, w) = (w, write::IsInf::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_x(v.x());
            both(&new, &w)
        }),
        Op::IsFinite(v) => run(&|| {
            let w = write::IsFinite::new(v.result_type(), v.result_id(), v.x());
            let (new, w) = (w, write::IsFinite::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_x(v.x());
            both(&new, &w)
        }),
        Op::IsNormal(v) => run(&|| {
            let w = write::IsNormal::new(v.result_type(), v.result_id(), v.x());
            let (new, w) = (w, write::IsNormal::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_x(v.x());
            both(&new, &w)
        }),
        Op::SignBitSet(v) => run(&|| {
            let w = write::SignBitSet::new(v.result_type(), v.result_id(), v.x());
            let (new, w) = (w, write::SignBitSet::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_x(v.x());
            both(&new, &w)
        }),
        Op::LessOrGreater(v) => run(&|| {
            let w = write::LessOrGreater::new(v.result_type(), v.result_id(), v.x(), v.y());
            let (new, w) = (w, write::LessOrGreater::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_x(v.x())
                .with_y(v.y());
            both(&new, &w)
        }),
        Op::Ordered(v) => run(&|| {
            let w = write::Ordered::new(v.result_type(), v.result_id(), v.x(), v.y());
            let (new, w) = (w, write::Ordered::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_x(v.x())
                .with_y(v.y());
            both(&new, &w)
        }),
        Op::Unordered(v) => run(&|| {
            let w = write::Unordered::new(v.result_type(), v.result_id(), v.x(), v.y());
            let (new, w) = (w, write::Unordered::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_x(v.x())
                .with_y(v.y());
            both(&new, &w)
        }),
        Op::LogicalEqual(v) => run(&|| {
            let w = write::LogicalEqual::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::LogicalEqual::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::LogicalNotEqual(v) => run(&|| {
            let w = write::LogicalNotEqual::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::LogicalNotEqual::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::LogicalOr(v) => run(&|| {
            let w =
                write::LogicalOr::new(v.result_type(), v.result_id(), v.operand_1(), v.operand_2());
            let (new, w) = (w, write::LogicalOr::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::LogicalAnd(v) => run(&|| {
            let w = write::LogicalAnd::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::LogicalAnd::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::LogicalNot(v) => run(&|| {
            let w = write::LogicalNot::new(v.result_type(), v.result_id(), v.operand());
            let (new, w) = (w, write::LogicalNot::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand(v.operand());
            both(&new, &w)
        }),
        Op::Select(v) => run(&|| {
            let w = write::Select::new(
                v.result_type(),
                v.result_id(),
                v.condition(),
                v.object_1(),
                v.object_2(),
            );
            let (new, w) = (w, write::Select::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_condition(v.condition())
                .with_object_1(v.object_1())
                .with_object_2(v.object_2());
            both(&new, &w)
        }),
        Op::IEqual(v) => run(&|| {
            let w =
                write::IEqual::new(v.result_type(), v.result_id(), v.operand_1(), v.operand_2());
            let (new, w) = (w, write::IEqual::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::INotEqual(v) => run(&|| {
            let w =
                write::INotEqual::new(v.result_type(), v.result_id(), v.operand_1(), v.operand_2());
            let (new, w) = (w, write::INotEqual::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::UGreaterThan(v) => run(&|| {
            let w = write::UGreaterThan::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::UGreaterThan::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::SGreaterThan(v) => run(&|| {
            let w = write::SGreaterThan::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::SGreaterThan::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::UGreaterThanEqual(v) => run(&|| {
            let w = write::UGreaterThanEqual::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::UGreaterThanEqual::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::SGreaterThanEqual(v) => run(&|| {
            let w = write::SGreaterThanEqual::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::SGreaterThanEqual::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::ULessThan(v) => run(&|| {
            let w =
                write::ULessThan::new(v.result_type(), v.result_id(), v.operand_1(), v.operand_2());
            let (new, w) = (w, write::ULessThan::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::SLessThan(v) => run(&|| {
            let w =
                write::SLessThan::new(v.result_type(), v.result_id(), v.operand_1(), v.operand_2());
            let (new, w) = (w, write::SLessThan::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::ULessThanEqual(v) => run(&|| {
            let w = write::ULessThanEqual::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::ULessThanEqual::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::SLessThanEqual(v) => run(&|| {
            let w = write::SLessThanEqual::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::SLessThanEqual::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::FOrdEqual(v) => run(&|| {
            let w =
                write::FOrdEqual::new(v.result_type(), v.result_id(), v.operand_1(), v.operand_2());
            let (new, w) = (w, write::FOrdEqual::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::FUnordEqual(v) => run(&|| {
            let w = write::FUnordEqual::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::FUnordEqual::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::FOrdNotEqual(v) => run(&|| {
            let w = write::FOrdNotEqual::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::FOrdNotEqual::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::FUnordNotEqual(v) => run(&|| {
            let w = write::FUnordNotEqual::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::FUnordNotEqual::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::FOrdLessThan(v) => run(&|| {
            let w = write::FOrdLessThan::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::FOrdLessThan::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::FUnordLessThan(v) => run(&|| {
            let w = write::FUnordLessThan::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::FUnordLessThan::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::FOrdGreaterThan(v) => run(&|| {
            let w = write::FOrdGreaterThan::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::FOrdGreaterThan::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::FUnordGreaterThan(v) => run(&|| {
            let w = write::FUnordGreaterThan::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::FUnordGreaterThan::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::FOrdLessThanEqual(v) => run(&|| {
            let w = write::FOrdLessThanEqual::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::FOrdLessThanEqual::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::FUnordLessThanEqual(v) => run(&|| {
            let w = write::FUnordLessThanEqual::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::FUnordLessThanEqual::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::FOrdGreaterThanEqual(v) => run(&|| {
            let w = write::FOrdGreaterThanEqual::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::FOrdGreaterThanEqual::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::FUnordGreaterThanEqual(v) => run(&|| {
            let w = write::FUnordGreaterThanEqual::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::FUnordGreaterThanEqual::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::ShiftRightLogical(v) => run(&|| {
            let w =
                write::ShiftRightLogical::new(v.result_type(), v.result_id(), v.base(), v.shift());
            let (new, w) = (w, write::ShiftRightLogical::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_base(v.base())
                .with_shift(v.shift());
            both(&new, &w)
        }),
        Op::ShiftRightArithmetic(v) => run(&|| {
            let w = write::ShiftRightArithmetic::new(
                v.result_type(),
                v.result_id(),
                v.base(),
                v.shift(),
            );
            let (new, w) = (w, write::ShiftRightArithmetic::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_base(v.base())
                .with_shift(v.shift());
            both(&new, &w)
        }),
        Op::ShiftLeftLogical(v) => run(&|| {
            let w =
                write::ShiftLeftLogical::new(v.result_type(), v.result_id(), v.base(), v.shift());
            let (new, w) = (w, write::ShiftLeftLogical::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_base(v.base())
                .with_shift(v.shift());
            both(&new, &w)
        }),
        Op::BitwiseOr(v) => run(&|| {
            let w =
                write::BitwiseOr::new(v.result_type(), v.result_id(), v.operand_1(), v.operand_2());
            let (new, w) = (w, write::BitwiseOr::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::BitwiseXor(v) => run(&|| {
            let w = write::BitwiseXor::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::BitwiseXor::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::BitwiseAnd(v) => run(&|| {
            let w = write::BitwiseAnd::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::BitwiseAnd::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::Not(v) => run(&|| {
            let w = write::Not::new(v.result_type(), v.result_id(), v.operand());
            let (new, w) = (w, write::Not::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand(v.operand());
            both(&new, &w)
        }),
        Op::BitFieldInsert(v) => run(&|| {
            let w = write::BitFieldInsert::new(
                v.result_type(),
                v.result_id(),
                v.base(),
                v.insert(),
                v.offset(),
                v.count(),
            );
            let (new, w) = (w, write::BitFieldInsert::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_base(v.base())
                .with_insert(v.insert())
                .with_offset(v.offset())
                .with_count(v.count());
            both(&new, &w)
        }),
        Op::BitFieldSExtract(v) => run(&|| {
            let w = write::BitFieldSExtract::new(
                v.result_type(),
                v.result_id(),
                v.base(),
                v.offset(),
                v.count(),
            );
            let (new, w) = (w, write::BitFieldSExtract::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_base(v.base())
                .with_offset(v.offset())
                .with_count(v.count());
            both(&new, &w)
        }),
        Op::BitFieldUExtract(v) => run(&|| {
            let w = write::BitFieldUExtract::new(
                v.result_type(),
                v.result_id(),
                v.base(),
                v.offset(),
                v.count(),
            );
            let (new, w) = (w, write::BitFieldUExtract::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_base(v.base())
                .with_offset(v.offset())
                .with_count(v.count());
            both(&new, &w)
        }),
        Op::BitReverse(v) => run(&|| {
            let w = write::BitReverse::new(v.result_type(), v.result_id(), v.base());
            let (new, w) = (w, write::BitReverse::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_base(v.base());
            both(&new, &w)
        }),
        Op::BitCount(v) => run(&|| {
            let w = write::BitCount::new(v.result_type(), v.result_id(), v.base());
            let (new, w) = (w, write::BitCount::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_base(v.base());
            both(&new, &w)
        }),
        Op::DPdx(v) => run(&|| {
            let w = write::DPdx::new(v.result_type(), v.result_id(), v.p());
            let (new, w) = (w, write::DPdx::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_p(v.p());
            both(&new, &w)
        }),
        Op::DPdy(v) => run(&|| {
            let w = write::DPdy::new(v.result_type(), v.result_id(), v.p());
            let (new, w) = (w, write::DPdy::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_p(v.p());
            both(&new, &w)
        }),
        Op::Fwidth(v) => run(&|| {
            let w = write::Fwidth::new(v.result_type(), v.result_id(), v.p());
            let (new, w) = (w, write::Fwidth::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_p(v.p());
            both(&new, &w)
        }),
        Op::DPdxFine(v) => run(&|| {
            let w = write::DPdxFine::new(v.result_type(), v.result_id(), v.p());
            let (new, w) = (w, write::DPdxFine::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_p(v.p());
            both(&new, &w)
        }),
        Op::DPdyFine(v) => run(&|| {
            let w = write::DPdyFine::new(v.result_type(), v.result_id(), v.p());
            let (new, w) = (w, write::DPdyFine::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_p(v.p());
            both(&new, &w)
        }),
        Op::FwidthFine(v) => run(&|| {
            let w = write::FwidthFine::new(v.result_type(), v.result_id(), v.p());
            let (new, w) = (w, write::FwidthFine::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_p(v.p());
            both(&new, &w)
        }),
        Op::DPdxCoarse(v) => run(&|| {
            let w = write::DPdxCoarse::new(v.result_type(), v.result_id(), v.p());
            let (new, w) = (w, write::DPdxCoarse::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_p(v.p());
            both(&new, &w)
        }),
        Op::DPdyCoarse(v) => run(&|| {
            let w = write::DPdyCoarse::new(v.result_type(), v.result_id(), v.p());
            let (new, w) = (w, write::DPdyCoarse::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_p(v.p());
            both(&new, &w)
        }),
        Op::FwidthCoarse(v) => run(&|| {
            let w = write::FwidthCoarse::new(v.result_type(), v.result_id(), v.p());
            let (new, w) = (w, write::FwidthCoarse::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_p(v.p());
            both(&new, &w)
        }),
        Op::EmitVertex(v) => run(&|| {
            let w = write::EmitVertex::new();
            let (new, w) = (w, write::EmitVertex::from(v));
            let w = w;
            both(&new, &w)
        }),
        Op::EndPrimitive(v) => run(&|| {
            let w = write::EndPrimitive::new();
            let (new, w) = (w, write::EndPrimitive::from(v));
            let w = w;
            both(&new, &w)
        }),
        Op::EmitStreamVertex(v) => run(&|| {
            let w = write::EmitStreamVertex::new(v.stream());
            let (new, w) = (w, write::EmitStreamVertex::from(v));
            let w = w.with_stream(v.stream());
            both(&new, &w)
        }),
        Op::EndStreamPrimitive(v) => run(&|| {
            let w = write::EndStreamPrimitive::new(v.stream());
            let (new, w) = (w, write::EndStreamPrimitive::from(v));
            let w = w.with_stream(v.stream());
            both(&new, &w)
        }),
        Op::ControlBarrier(v) => run(&|| {
            let w = write::ControlBarrier::new(v.execution(), v.memory(), v.semantics());
            let (new, w) = (w, write::ControlBarrier::from(v));
            let w = w
                .with_execution(v.execution())
                .with_memory(v.memory())
                .with_semantics(v.semantics());
            both(&new, &w)
        }),
        Op::MemoryBarrier(v) => run(&|| {
            let w = write::MemoryBarrier::new(v.memory(), v.semantics());
            let (new, w) = (w, write::MemoryBarrier::from(v));
            let w = w.with_memory(v.memory()).with_semantics(v.semantics());
            both(&new, &w)
        }),
        Op::AtomicLoad(v) => run(&|| {
            let w = write::AtomicLoad::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
                v.memory(),
                v.semantics(),
            );
            let (new, w) = (w, write::AtomicLoad::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_memory(v.memory())
                .with_semantics(v.semantics());
            both(&new, &w)
        }),
        Op::AtomicStore(v) => run(&|| {
            let w = write::AtomicStore::new(v.pointer(), v.memory(), v.semantics(), v.value());
            let (new, w) = (w, write::AtomicStore::from(v));
            let w = w
                .with_pointer(v.pointer())
                .with_memory(v.memory())
                .with_semantics(v.semantics())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::AtomicExchange(v) => run(&|| {
            let w = write::AtomicExchange::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
                v.memory(),
                v.semantics(),
                v.value(),
            );
            let (new, w) = (w, write::AtomicExchange::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_memory(v.memory())
                .with_semantics(v.semantics())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::AtomicCompareExchange(v) => run(&|| {
            let w = write::AtomicCompareExchange::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
                v.memory(),
                v.equal(),
                v.unequal(),
                v.value(),
                v.comparator(),
            );
            let (new, w) = (w, write::AtomicCompareExchange::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_memory(v.memory())
                .with_equal(v.equal())
                .with_unequal(v.unequal())
                .with_value(v.value())
                .with_comparator(v.comparator());
            both(&new, &w)
        }),
        Op::AtomicCompareExchangeWeak(v) => run(&|| {
            let w = write::AtomicCompareExchangeWeak::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
                v.memory(),
                v.equal(),
                v.unequal(),
                v.value(),
                v.comparator(),
            );
            let (new, w) = (w, write::AtomicCompareExchangeWeak::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_memory(v.memory())
                .with_equal(v.equal())
                .with_unequal(v.unequal())
                .with_value(v.value())
                .with_comparator(v.comparator());
            both(&new, &w)
        }),
        Op::AtomicIIncrement(v) => run(&|| {
            let w = write::AtomicIIncrement::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
                v.memory(),
                v.semantics(),
            );
            let (new, w) = (w, write::AtomicIIncrement::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_memory(v.memory())
                .with_semantics(v.semantics());
            both(&new, &w)
        }),
        Op::AtomicIDecrement(v) => run(&|| {
            let w = write::AtomicIDecrement::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
                v.memory(),
                v.semantics(),
            );
            let (new, w) = (w, write::AtomicIDecrement::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_memory(v.memory())
                .with_semantics(v.semantics());
            both(&new, &w)
        }),
        Op::AtomicIAdd(v) => run(&|| {
            let w = write::AtomicIAdd::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
                v.memory(),
                v.semantics(),
                v.value(),
            );
            let (new, w) = (w, write::AtomicIAdd::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_memory(v.memory())
                .with_semantics(v.semantics())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::AtomicISub(v) => run(&|| {
            let w = write::AtomicISub::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
                v.memory(),
                v.semantics(),
                v.value(),
            );
            let (new, w) = (w, write::AtomicISub::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_memory(v.memory())
                .with_semantics(v.semantics())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::AtomicSMin(v) => run(&|| {
            let w = write::AtomicSMin::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
                v.memory(),
                v.semantics(),
                v.value(),
            );
            let (new, w) = (w, write::AtomicSMin::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_memory(v.memory())
                .with_semantics(v.semantics())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::AtomicUMin(v) => run(&|| {
            let w = write::AtomicUMin::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
                v.memory(),
                v.semantics(),
                v.value(),
            );
            let (new, w) = (w, write::AtomicUMin::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_memory(v.memory())
                .with_semantics(v.semantics())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::AtomicSMax(v) => run(&|| {
            let w = write::AtomicSMax::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
                v.memory(),
                v.semantics(),
                v.value(),
            );
            let (new, w) = (w, write::AtomicSMax::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_memory(v.memory())
                .with_semantics(v.semantics())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::AtomicUMax(v) => run(&|| {
            let w = write::AtomicUMax::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
                v.memory(),
                v.semantics(),
                v.value(),
            );
            let (new, w) = (w, write::AtomicUMax::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_memory(v.memory())
                .with_semantics(v.semantics())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::AtomicAnd(v) => run(&|| {
            let w = write::AtomicAnd::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
                v.memory(),
                v.semantics(),
                v.value(),
            );
            let (new, w) = (w, write::AtomicAnd::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_memory(v.memory())
                .with_semantics(v.semantics())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::AtomicOr(v) => run(&|| {
            let w = write::AtomicOr::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
                v.memory(),
                v.semantics(),
                v.value(),
            );
            let (new, w) = (w, write::AtomicOr::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_memory(v.memory())
                .with_semantics(v.semantics())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::AtomicXor(v) => run(&|| {
            let w = write::AtomicXor::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
                v.memory(),
                v.semantics(),
                v.value(),
            );
            let (new, w) = (w, write::AtomicXor::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_memory(v.memory())
                .with_semantics(v.semantics())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::Phi(v) => run(&|| {
            let w =
                write::Phi::new(v.result_type(), v.result_id(), &v.incoming().collect::<Vec<_>>());
            let (new, w) = (w, write::Phi::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_incoming(&v.incoming().collect::<Vec<_>>());
            both(&new, &w)
        }),
        Op::LoopMerge(v) => run(&|| {
            let w = write::LoopMerge::new(
                v.merge_block(),
                v.continue_target(),
                loop_control(v.loop_control())?,
            );
            let (new, w) = (w, write::LoopMerge::from(v));
            let w = w
                .with_merge_block(v.merge_block())
                .with_continue_target(v.continue_target())
                .with_loop_control(loop_control(v.loop_control())?);
            both(&new, &w)
        }),
        Op::SelectionMerge(v) => run(&|| {
            let w = write::SelectionMerge::new(v.merge_block(), v.selection_control());
            let (new, w) = (w, write::SelectionMerge::from(v));
            let w =
                w.with_merge_block(v.merge_block()).with_selection_control(v.selection_control());
            both(&new, &w)
        }),
        Op::Label(v) => run(&|| {
            let w = write::Label::new(v.result_id());
            let (new, w) = (w, write::Label::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::Branch(v) => run(&|| {
            let w = write::Branch::new(v.target_label());
            let (new, w) = (w, write::Branch::from(v));
            let w = w.with_target_label(v.target_label());
            both(&new, &w)
        }),
        Op::BranchConditional(v) => run(&|| {
            let w = write::BranchConditional::new(
                v.condition(),
                v.true_label(),
                v.false_label(),
                v.branch_weights(),
            );
            let (new, w) = (w, write::BranchConditional::from(v));
            let w = w
                .with_condition(v.condition())
                .with_true_label(v.true_label())
                .with_false_label(v.false_label())
                .with_branch_weights(v.branch_weights());
            both(&new, &w)
        }),
        Op::Switch(v) => run(&|| {
            let w = write::Switch::new(v.selector(), v.default(), v.case_words());
            let (new, w) = (w, write::Switch::from(v));
            let w = w
                .with_selector(v.selector())
                .with_default(v.default())
                .with_case_words(v.case_words());
            both(&new, &w)
        }),
        Op::Kill(v) => run(&|| {
            let w = write::Kill::new();
            let (new, w) = (w, write::Kill::from(v));
            let w = w;
            both(&new, &w)
        }),
        Op::Return(v) => run(&|| {
            let w = write::Return::new();
            let (new, w) = (w, write::Return::from(v));
            let w = w;
            both(&new, &w)
        }),
        Op::ReturnValue(v) => run(&|| {
            let w = write::ReturnValue::new(v.value());
            let (new, w) = (w, write::ReturnValue::from(v));
            let w = w.with_value(v.value());
            both(&new, &w)
        }),
        Op::Unreachable(v) => run(&|| {
            let w = write::Unreachable::new();
            let (new, w) = (w, write::Unreachable::from(v));
            let w = w;
            both(&new, &w)
        }),
        Op::LifetimeStart(v) => run(&|| {
            let w = write::LifetimeStart::new(v.pointer(), v.size());
            let (new, w) = (w, write::LifetimeStart::from(v));
            let w = w.with_pointer(v.pointer()).with_size(v.size());
            both(&new, &w)
        }),
        Op::LifetimeStop(v) => run(&|| {
            let w = write::LifetimeStop::new(v.pointer(), v.size());
            let (new, w) = (w, write::LifetimeStop::from(v));
            let w = w.with_pointer(v.pointer()).with_size(v.size());
            both(&new, &w)
        }),
        Op::GroupAsyncCopy(v) => run(&|| {
            let w = write::GroupAsyncCopy::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.destination(),
                v.source(),
                v.num_elements(),
                v.stride(),
                v.event(),
            );
            let (new, w) = (w, write::GroupAsyncCopy::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_destination(v.destination())
                .with_source(v.source())
                .with_num_elements(v.num_elements())
                .with_stride(v.stride())
                .with_event(v.event());
            both(&new, &w)
        }),
        Op::GroupWaitEvents(v) => run(&|| {
            let w = write::GroupWaitEvents::new(v.execution(), v.num_events(), v.events_list());
            let (new, w) = (w, write::GroupWaitEvents::from(v));
            let w = w
                .with_execution(v.execution())
                .with_num_events(v.num_events())
                .with_events_list(v.events_list());
            both(&new, &w)
        }),
        Op::GroupAll(v) => run(&|| {
            let w =
                write::GroupAll::new(v.result_type(), v.result_id(), v.execution(), v.predicate());
            let (new, w) = (w, write::GroupAll::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_predicate(v.predicate());
            both(&new, &w)
        }),
        Op::GroupAny(v) => run(&|| {
            let w =
                write::GroupAny::new(v.result_type(), v.result_id(), v.execution(), v.predicate());
            let (new, w) = (w, write::GroupAny::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_predicate(v.predicate());
            both(&new, &w)
        }),
        Op::GroupBroadcast(v) => run(&|| {
            let w = write::GroupBroadcast::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.value(),
                v.local_id(),
            );
            let (new, w) = (w, write::GroupBroadcast::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_value(v.value())
                .with_local_id(v.local_id());
            both(&new, &w)
        }),
        Op::GroupIAdd(v) => run(&|| {
            let w = write::GroupIAdd::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.x(),
            );
            let (new, w) = (w, write::GroupIAdd::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_x(v.x());
            both(&new, &w)
        }),
        Op::GroupFAdd(v) => run(&|| {
            let w = write::GroupFAdd::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.x(),
            );
            let (new, w) = (w, write::GroupFAdd::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_x(v.x());
            both(&new, &w)
        }),
        Op::GroupFMin(v) => run(&|| {
            let w = write::GroupFMin::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.x(),
            );
            let (new, w) = (w, write::GroupFMin::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_x(v.x());
            both(&new, &w)
        }),
        Op::GroupUMin(v) => run(&|| {
            let w = write::GroupUMin::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.x(),
            );
            let (new, w) = (w, write::GroupUMin::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_x(v.x());
            both(&new, &w)
        }),
        Op::GroupSMin(v) => run(&|| {
            let w = write::GroupSMin::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.x(),
            );
            let (new, w) = (w, write::GroupSMin::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_x(v.x());
            both(&new, &w)
        }),
        Op::GroupFMax(v) => run(&|| {
            let w = write::GroupFMax::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.x(),
            );
            let (new, w) = (w, write::GroupFMax::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_x(v.x());
            both(&new, &w)
        }),
        Op::GroupUMax(v) => run(&|| {
            let w = write::GroupUMax::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.x(),
            );
            let (new, w) = (w, write::GroupUMax::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_x(v.x());
            both(&new, &w)
        }),
        Op::GroupSMax(v) => run(&|| {
            let w = write::GroupSMax::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.x(),
            );
            let (new, w) = (w, write::GroupSMax::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_x(v.x());
            both(&new, &w)
        }),
        Op::ReadPipe(v) => run(&|| {
            let w = write::ReadPipe::new(
                v.result_type(),
                v.result_id(),
                v.pipe(),
                v.pointer(),
                v.packet_size(),
                v.packet_alignment(),
            );
            let (new, w) = (w, write::ReadPipe::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pipe(v.pipe())
                .with_pointer(v.pointer())
                .with_packet_size(v.packet_size())
                .with_packet_alignment(v.packet_alignment());
            both(&new, &w)
        }),
        Op::WritePipe(v) => run(&|| {
            let w = write::WritePipe::new(
                v.result_type(),
                v.result_id(),
                v.pipe(),
                v.pointer(),
                v.packet_size(),
                v.packet_alignment(),
            );
            let (new, w) = (w, write::WritePipe::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pipe(v.pipe())
                .with_pointer(v.pointer())
                .with_packet_size(v.packet_size())
                .with_packet_alignment(v.packet_alignment());
            both(&new, &w)
        }),
        Op::ReservedReadPipe(v) => run(&|| {
            let w = write::ReservedReadPipe::new(
                v.result_type(),
                v.result_id(),
                v.pipe(),
                v.reserve_id(),
                v.index(),
                v.pointer(),
                v.packet_size(),
                v.packet_alignment(),
            );
            let (new, w) = (w, write::ReservedReadPipe::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pipe(v.pipe())
                .with_reserve_id(v.reserve_id())
                .with_index(v.index())
                .with_pointer(v.pointer())
                .with_packet_size(v.packet_size())
                .with_packet_alignment(v.packet_alignment());
            both(&new, &w)
        }),
        Op::ReservedWritePipe(v) => run(&|| {
            let w = write::ReservedWritePipe::new(
                v.result_type(),
                v.result_id(),
                v.pipe(),
                v.reserve_id(),
                v.index(),
                v.pointer(),
                v.packet_size(),
                v.packet_alignment(),
            );
            let (new, w) = (w, write::ReservedWritePipe::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pipe(v.pipe())
                .with_reserve_id(v.reserve_id())
                .with_index(v.index())
                .with_pointer(v.pointer())
                .with_packet_size(v.packet_size())
                .with_packet_alignment(v.packet_alignment());
            both(&new, &w)
        }),
        Op::ReserveReadPipePackets(v) => run(&|| {
            let w = write::ReserveReadPipePackets::new(
                v.result_type(),
                v.result_id(),
                v.pipe(),
                v.num_packets(),
                v.packet_size(),
                v.packet_alignment(),
            );
            let (new, w) = (w, write::ReserveReadPipePackets::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pipe(v.pipe())
                .with_num_packets(v.num_packets())
                .with_packet_size(v.packet_size())
                .with_packet_alignment(v.packet_alignment());
            both(&new, &w)
        }),
        Op::ReserveWritePipePackets(v) => run(&|| {
            let w = write::ReserveWritePipePackets::new(
                v.result_type(),
                v.result_id(),
                v.pipe(),
                v.num_packets(),
                v.packet_size(),
                v.packet_alignment(),
            );
            let (new, w) = (w, write::ReserveWritePipePackets::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pipe(v.pipe())
                .with_num_packets(v.num_packets())
                .with_packet_size(v.packet_size())
                .with_packet_alignment(v.packet_alignment());
            both(&new, &w)
        }),
        Op::CommitReadPipe(v) => run(&|| {
            let w = write::CommitReadPipe::new(
                v.pipe(),
                v.reserve_id(),
                v.packet_size(),
                v.packet_alignment(),
            );
            let (new, w) = (w, write::CommitReadPipe::from(v));
            let w = w
                .with_pipe(v.pipe())
                .with_reserve_id(v.reserve_id())
                .with_packet_size(v.packet_size())
                .with_packet_alignment(v.packet_alignment());
            both(&new, &w)
        }),
        Op::CommitWritePipe(v) => run(&|| {
            let w = write::CommitWritePipe::new(
                v.pipe(),
                v.reserve_id(),
                v.packet_size(),
                v.packet_alignment(),
            );
            let (new, w) = (w, write::CommitWritePipe::from(v));
            let w = w
                .with_pipe(v.pipe())
                .with_reserve_id(v.reserve_id())
                .with_packet_size(v.packet_size())
                .with_packet_alignment(v.packet_alignment());
            both(&new, &w)
        }),
        Op::IsValidReserveId(v) => run(&|| {
            let w = write::IsValidReserveId::new(v.result_type(), v.result_id(), v.reserve_id());
            let (new, w) = (w, write::IsValidReserveId::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_reserve_id(v.reserve_id());
            both(&new, &w)
        }),
        Op::GetNumPipePackets(v) => run(&|| {
            let w = write::GetNumPipePackets::new(
                v.result_type(),
                v.result_id(),
                v.pipe(),
                v.packet_size(),
                v.packet_alignment(),
            );
            let (new, w) = (w, write::GetNumPipePackets::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pipe(v.pipe())
                .with_packet_size(v.packet_size())
                .with_packet_alignment(v.packet_alignment());
            both(&new, &w)
        }),
        Op::GetMaxPipePackets(v) => run(&|| {
            let w = write::GetMaxPipePackets::new(
                v.result_type(),
                v.result_id(),
                v.pipe(),
                v.packet_size(),
                v.packet_alignment(),
            );
            let (new, w) = (w, write::GetMaxPipePackets::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pipe(v.pipe())
                .with_packet_size(v.packet_size())
                .with_packet_alignment(v.packet_alignment());
            both(&new, &w)
        }),
        Op::GroupReserveReadPipePackets(v) => run(&|| {
            let w = write::GroupReserveReadPipePackets::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.pipe(),
                v.num_packets(),
                v.packet_size(),
                v.packet_alignment(),
            );
            let (new, w) = (w, write::GroupReserveReadPipePackets::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_pipe(v.pipe())
                .with_num_packets(v.num_packets())
                .with_packet_size(v.packet_size())
                .with_packet_alignment(v.packet_alignment());
            both(&new, &w)
        }),
        Op::GroupReserveWritePipePackets(v) => run(&|| {
            let w = write::GroupReserveWritePipePackets::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.pipe(),
                v.num_packets(),
                v.packet_size(),
                v.packet_alignment(),
            );
            let (new, w) = (w, write::GroupReserveWritePipePackets::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_pipe(v.pipe())
                .with_num_packets(v.num_packets())
                .with_packet_size(v.packet_size())
                .with_packet_alignment(v.packet_alignment());
            both(&new, &w)
        }),
        Op::GroupCommitReadPipe(v) => run(&|| {
            let w = write::GroupCommitReadPipe::new(
                v.execution(),
                v.pipe(),
                v.reserve_id(),
                v.packet_size(),
                v.packet_alignment(),
            );
            let (new, w) = (w, write::GroupCommitReadPipe::from(v));
            let w = w
                .with_execution(v.execution())
                .with_pipe(v.pipe())
                .with_reserve_id(v.reserve_id())
                .with_packet_size(v.packet_size())
                .with_packet_alignment(v.packet_alignment());
            both(&new, &w)
        }),
        Op::GroupCommitWritePipe(v) => run(&|| {
            let w = write::GroupCommitWritePipe::new(
                v.execution(),
                v.pipe(),
                v.reserve_id(),
                v.packet_size(),
                v.packet_alignment(),
            );
            let (new, w) = (w, write::GroupCommitWritePipe::from(v));
            let w = w
                .with_execution(v.execution())
                .with_pipe(v.pipe())
                .with_reserve_id(v.reserve_id())
                .with_packet_size(v.packet_size())
                .with_packet_alignment(v.packet_alignment());
            both(&new, &w)
        }),
        Op::EnqueueMarker(v) => run(&|| {
            let w = write::EnqueueMarker::new(
                v.result_type(),
                v.result_id(),
                v.queue(),
                v.num_events(),
                v.wait_events(),
                v.ret_event(),
            );
            let (new, w) = (w, write::EnqueueMarker::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_queue(v.queue())
                .with_num_events(v.num_events())
                .with_wait_events(v.wait_events())
                .with_ret_event(v.ret_event());
            both(&new, &w)
        }),
        Op::EnqueueKernel(v) => run(&|| {
            let w = write::EnqueueKernel::new(
                v.result_type(),
                v.result_id(),
                v.queue(),
                v.flags(),
                v.nd_range(),
                v.num_events(),
                v.wait_events(),
                v.ret_event(),
                v.invoke(),
                v.param(),
                v.param_size(),
                v.param_align(),
                v.local_size(),
            );
            let (new, w) = (w, write::EnqueueKernel::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_queue(v.queue())
                .with_flags(v.flags())
                .with_nd_range(v.nd_range())
                .with_num_events(v.num_events())
                .with_wait_events(v.wait_events())
                .with_ret_event(v.ret_event())
                .with_invoke(v.invoke())
                .with_param(v.param())
                .with_param_size(v.param_size())
                .with_param_align(v.param_align())
                .with_local_size(v.local_size());
            both(&new, &w)
        }),
        Op::GetKernelNDrangeSubGroupCount(v) => run(&|| {
            let w = write::GetKernelNDrangeSubGroupCount::new(
                v.result_type(),
                v.result_id(),
                v.nd_range(),
                v.invoke(),
                v.param(),
                v.param_size(),
                v.param_align(),
            );
            let (new, w) = (w, write::GetKernelNDrangeSubGroupCount::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_nd_range(v.nd_range())
                .with_invoke(v.invoke())
                .with_param(v.param())
                .with_param_size(v.param_size())
                .with_param_align(v.param_align());
            both(&new, &w)
        }),
        Op::GetKernelNDrangeMaxSubGroupSize(v) => run(&|| {
            let w = write::GetKernelNDrangeMaxSubGroupSize::new(
                v.result_type(),
                v.result_id(),
                v.nd_range(),
                v.invoke(),
                v.param(),
                v.param_size(),
                v.param_align(),
            );
            let (new, w) = (w, write::GetKernelNDrangeMaxSubGroupSize::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_nd_range(v.nd_range())
                .with_invoke(v.invoke())
                .with_param(v.param())
                .with_param_size(v.param_size())
                .with_param_align(v.param_align());
            both(&new, &w)
        }),
        Op::GetKernelWorkGroupSize(v) => run(&|| {
            let w = write::GetKernelWorkGroupSize::new(
                v.result_type(),
                v.result_id(),
                v.invoke(),
                v.param(),
                v.param_size(),
                v.param_align(),
            );
            let (new, w) = (w, write::GetKernelWorkGroupSize::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_invoke(v.invoke())
                .with_param(v.param())
                .with_param_size(v.param_size())
                .with_param_align(v.param_align());
            both(&new, &w)
        }),
        Op::GetKernelPreferredWorkGroupSizeMultiple(v) => run(&|| {
            let w = write::GetKernelPreferredWorkGroupSizeMultiple::new(
                v.result_type(),
                v.result_id(),
                v.invoke(),
                v.param(),
                v.param_size(),
                v.param_align(),
            );
            let (new, w) = (w, write::GetKernelPreferredWorkGroupSizeMultiple::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_invoke(v.invoke())
                .with_param(v.param())
                .with_param_size(v.param_size())
                .with_param_align(v.param_align());
            both(&new, &w)
        }),
        Op::RetainEvent(v) => run(&|| {
            let w = write::RetainEvent::new(v.event());
            let (new, w) = (w, write::RetainEvent::from(v));
            let w = w.with_event(v.event());
            both(&new, &w)
        }),
        Op::ReleaseEvent(v) => run(&|| {
            let w = write::ReleaseEvent::new(v.event());
            let (new, w) = (w, write::ReleaseEvent::from(v));
            let w = w.with_event(v.event());
            both(&new, &w)
        }),
        Op::CreateUserEvent(v) => run(&|| {
            let w = write::CreateUserEvent::new(v.result_type(), v.result_id());
            let (new, w) = (w, write::CreateUserEvent::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::IsValidEvent(v) => run(&|| {
            let w = write::IsValidEvent::new(v.result_type(), v.result_id(), v.event());
            let (new, w) = (w, write::IsValidEvent::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_event(v.event());
            both(&new, &w)
        }),
        Op::SetUserEventStatus(v) => run(&|| {
            let w = write::SetUserEventStatus::new(v.event(), v.status());
            let (new, w) = (w, write::SetUserEventStatus::from(v));
            let w = w.with_event(v.event()).with_status(v.status());
            both(&new, &w)
        }),
        Op::CaptureEventProfilingInfo(v) => run(&|| {
            let w = write::CaptureEventProfilingInfo::new(v.event(), v.profiling_info(), v.value());
            let (new, w) = (w, write::CaptureEventProfilingInfo::from(v));
            let w = w
                .with_event(v.event())
                .with_profiling_info(v.profiling_info())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::GetDefaultQueue(v) => run(&|| {
            let w = write::GetDefaultQueue::new(v.result_type(), v.result_id());
            let (new, w) = (w, write::GetDefaultQueue::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::BuildNDRange(v) => run(&|| {
            let w = write::BuildNDRange::new(
                v.result_type(),
                v.result_id(),
                v.global_work_size(),
                v.local_work_size(),
                v.global_work_offset(),
            );
            let (new, w) = (w, write::BuildNDRange::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_global_work_size(v.global_work_size())
                .with_local_work_size(v.local_work_size())
                .with_global_work_offset(v.global_work_offset());
            both(&new, &w)
        }),
        Op::ImageSparseSampleImplicitLod(v) => run(&|| {
            let w = write::ImageSparseSampleImplicitLod::new(
                v.result_type(),
                v.result_id(),
                v.sampled_image(),
                v.coordinate(),
            )
            .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            let (new, w) = (w, write::ImageSparseSampleImplicitLod::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sampled_image(v.sampled_image())
                .with_coordinate(v.coordinate())
                .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            both(&new, &w)
        }),
        Op::ImageSparseSampleExplicitLod(v) => run(&|| {
            let w = write::ImageSparseSampleExplicitLod::new(
                v.result_type(),
                v.result_id(),
                v.sampled_image(),
                v.coordinate(),
                image_operands(v.image_operands())?,
            );
            let (new, w) = (w, write::ImageSparseSampleExplicitLod::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sampled_image(v.sampled_image())
                .with_coordinate(v.coordinate())
                .with_image_operands(image_operands(v.image_operands())?);
            both(&new, &w)
        }),
        Op::ImageSparseSampleDrefImplicitLod(v) => run(&|| {
            let w = write::ImageSparseSampleDrefImplicitLod::new(
                v.result_type(),
                v.result_id(),
                v.sampled_image(),
                v.coordinate(),
                v.dref(),
            )
            .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            let (new, w) = (w, write::ImageSparseSampleDrefImplicitLod::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sampled_image(v.sampled_image())
                .with_coordinate(v.coordinate())
                .with_dref(v.dref())
                .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            both(&new, &w)
        }),
        Op::ImageSparseSampleDrefExplicitLod(v) => run(&|| {
            let w = write::ImageSparseSampleDrefExplicitLod::new(
                v.result_type(),
                v.result_id(),
                v.sampled_image(),
                v.coordinate(),
                v.dref(),
                image_operands(v.image_operands())?,
            );
            let (new, w) = (w, write::ImageSparseSampleDrefExplicitLod::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sampled_image(v.sampled_image())
                .with_coordinate(v.coordinate())
                .with_dref(v.dref())
                .with_image_operands(image_operands(v.image_operands())?);
            both(&new, &w)
        }),
        Op::ImageSparseSampleProjImplicitLod(v) => run(&|| {
            let w = write::ImageSparseSampleProjImplicitLod::new(
                v.result_type(),
                v.result_id(),
                v.sampled_image(),
                v.coordinate(),
            )
            .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            let (new, w) = (w, write::ImageSparseSampleProjImplicitLod::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sampled_image(v.sampled_image())
                .with_coordinate(v.coordinate())
                .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            both(&new, &w)
        }),
        Op::ImageSparseSampleProjExplicitLod(v) => run(&|| {
            let w = write::ImageSparseSampleProjExplicitLod::new(
                v.result_type(),
                v.result_id(),
                v.sampled_image(),
                v.coordinate(),
                image_operands(v.image_operands())?,
            );
            let (new, w) = (w, write::ImageSparseSampleProjExplicitLod::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sampled_image(v.sampled_image())
                .with_coordinate(v.coordinate())
                .with_image_operands(image_operands(v.image_operands())?);
            both(&new, &w)
        }),
        Op::ImageSparseSampleProjDrefImplicitLod(v) => run(&|| {
            let w = write::ImageSparseSampleProjDrefImplicitLod::new(
                v.result_type(),
                v.result_id(),
                v.sampled_image(),
                v.coordinate(),
                v.dref(),
            )
            .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            let (new, w) = (w, write::ImageSparseSampleProjDrefImplicitLod::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sampled_image(v.sampled_image())
                .with_coordinate(v.coordinate())
                .with_dref(v.dref())
                .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            both(&new, &w)
        }),
        Op::ImageSparseSampleProjDrefExplicitLod(v) => run(&|| {
            let w = write::ImageSparseSampleProjDrefExplicitLod::new(
                v.result_type(),
                v.result_id(),
                v.sampled_image(),
                v.coordinate(),
                v.dref(),
                image_operands(v.image_operands())?,
            );
            let (new, w) = (w, write::ImageSparseSampleProjDrefExplicitLod::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sampled_image(v.sampled_image())
                .with_coordinate(v.coordinate())
                .with_dref(v.dref())
                .with_image_operands(image_operands(v.image_operands())?);
            both(&new, &w)
        }),
        Op::ImageSparseFetch(v) => run(&|| {
            let w = write::ImageSparseFetch::new(
                v.result_type(),
                v.result_id(),
                v.image(),
                v.coordinate(),
            )
            .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            let (new, w) = (w, write::ImageSparseFetch::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_image(v.image())
                .with_coordinate(v.coordinate())
                .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            both(&new, &w)
        }),
        Op::ImageSparseGather(v) => run(&|| {
            let w = write::ImageSparseGather::new(
                v.result_type(),
                v.result_id(),
                v.sampled_image(),
                v.coordinate(),
                v.component(),
            )
            .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            let (new, w) = (w, write::ImageSparseGather::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sampled_image(v.sampled_image())
                .with_coordinate(v.coordinate())
                .with_component(v.component())
                .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            both(&new, &w)
        }),
        Op::ImageSparseDrefGather(v) => run(&|| {
            let w = write::ImageSparseDrefGather::new(
                v.result_type(),
                v.result_id(),
                v.sampled_image(),
                v.coordinate(),
                v.dref(),
            )
            .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            let (new, w) = (w, write::ImageSparseDrefGather::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sampled_image(v.sampled_image())
                .with_coordinate(v.coordinate())
                .with_dref(v.dref())
                .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            both(&new, &w)
        }),
        Op::ImageSparseTexelsResident(v) => run(&|| {
            let w = write::ImageSparseTexelsResident::new(
                v.result_type(),
                v.result_id(),
                v.resident_code(),
            );
            let (new, w) = (w, write::ImageSparseTexelsResident::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_resident_code(v.resident_code());
            both(&new, &w)
        }),
        Op::NoLine(v) => run(&|| {
            let w = write::NoLine::new();
            let (new, w) = (w, write::NoLine::from(v));
            let w = w;
            both(&new, &w)
        }),
        Op::AtomicFlagTestAndSet(v) => run(&|| {
            let w = write::AtomicFlagTestAndSet::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
                v.memory(),
                v.semantics(),
            );
            let (new, w) = (w, write::AtomicFlagTestAndSet::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_memory(v.memory())
                .with_semantics(v.semantics());
            both(&new, &w)
        }),
        Op::AtomicFlagClear(v) => run(&|| {
            let w = write::AtomicFlagClear::new(v.pointer(), v.memory(), v.semantics());
            let (new, w) = (w, write::AtomicFlagClear::from(v));
            let w =
                w.with_pointer(v.pointer()).with_memory(v.memory()).with_semantics(v.semantics());
            both(&new, &w)
        }),
        Op::ImageSparseRead(v) => run(&|| {
            let w = write::ImageSparseRead::new(
                v.result_type(),
                v.result_id(),
                v.image(),
                v.coordinate(),
            )
            .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            let (new, w) = (w, write::ImageSparseRead::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_image(v.image())
                .with_coordinate(v.coordinate())
                .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            both(&new, &w)
        }),
        Op::SizeOf(v) => run(&|| {
            let w = write::SizeOf::new(v.result_type(), v.result_id(), v.pointer());
            let (new, w) = (w, write::SizeOf::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer());
            both(&new, &w)
        }),
        Op::TypePipeStorage(v) => run(&|| {
            let w = write::TypePipeStorage::new(v.result_id());
            let (new, w) = (w, write::TypePipeStorage::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::ConstantPipeStorage(v) => run(&|| {
            let w = write::ConstantPipeStorage::new(
                v.result_type(),
                v.result_id(),
                v.packet_size(),
                v.packet_alignment(),
                v.capacity(),
            );
            let (new, w) = (w, write::ConstantPipeStorage::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_packet_size(v.packet_size())
                .with_packet_alignment(v.packet_alignment())
                .with_capacity(v.capacity());
            both(&new, &w)
        }),
        Op::CreatePipeFromPipeStorage(v) => run(&|| {
            let w = write::CreatePipeFromPipeStorage::new(
                v.result_type(),
                v.result_id(),
                v.pipe_storage(),
            );
            let (new, w) = (w, write::CreatePipeFromPipeStorage::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pipe_storage(v.pipe_storage());
            both(&new, &w)
        }),
        Op::GetKernelLocalSizeForSubgroupCount(v) => run(&|| {
            let w = write::GetKernelLocalSizeForSubgroupCount::new(
                v.result_type(),
                v.result_id(),
                v.subgroup_count(),
                v.invoke(),
                v.param(),
                v.param_size(),
                v.param_align(),
            );
            let (new, w) = (w, write::GetKernelLocalSizeForSubgroupCount::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_subgroup_count(v.subgroup_count())
                .with_invoke(v.invoke())
                .with_param(v.param())
                .with_param_size(v.param_size())
                .with_param_align(v.param_align());
            both(&new, &w)
        }),
        Op::GetKernelMaxNumSubgroups(v) => run(&|| {
            let w = write::GetKernelMaxNumSubgroups::new(
                v.result_type(),
                v.result_id(),
                v.invoke(),
                v.param(),
                v.param_size(),
                v.param_align(),
            );
            let (new, w) = (w, write::GetKernelMaxNumSubgroups::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_invoke(v.invoke())
                .with_param(v.param())
                .with_param_size(v.param_size())
                .with_param_align(v.param_align());
            both(&new, &w)
        }),
        Op::TypeNamedBarrier(v) => run(&|| {
            let w = write::TypeNamedBarrier::new(v.result_id());
            let (new, w) = (w, write::TypeNamedBarrier::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::NamedBarrierInitialize(v) => run(&|| {
            let w = write::NamedBarrierInitialize::new(
                v.result_type(),
                v.result_id(),
                v.subgroup_count(),
            );
            let (new, w) = (w, write::NamedBarrierInitialize::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_subgroup_count(v.subgroup_count());
            both(&new, &w)
        }),
        Op::MemoryNamedBarrier(v) => run(&|| {
            let w = write::MemoryNamedBarrier::new(v.named_barrier(), v.memory(), v.semantics());
            let (new, w) = (w, write::MemoryNamedBarrier::from(v));
            let w = w
                .with_named_barrier(v.named_barrier())
                .with_memory(v.memory())
                .with_semantics(v.semantics());
            both(&new, &w)
        }),
        Op::ModuleProcessed(v) => run(&|| {
            let w = write::ModuleProcessed::new(v.process()?);
            let (new, w) = (w, write::ModuleProcessed::from(v));
            let w = w.with_process(v.process()?);
            both(&new, &w)
        }),
        Op::ExecutionModeId(v) => run(&|| {
            let w = write::ExecutionModeId::new(v.entry_point(), execution_mode(v.mode())?);
            let (new, w) = (w, write::ExecutionModeId::from(v));
            let w = w.with_entry_point(v.entry_point()).with_mode(execution_mode(v.mode())?);
            both(&new, &w)
        }),
        Op::DecorateId(v) => run(&|| {
            let w = write::DecorateId::new(v.target(), decoration(v.decoration())?);
            let (new, w) = (w, write::DecorateId::from(v));
            let w = w.with_target(v.target()).with_decoration(decoration(v.decoration())?);
            both(&new, &w)
        }),
        Op::GroupNonUniformElect(v) => run(&|| {
            let w = write::GroupNonUniformElect::new(v.result_type(), v.result_id(), v.execution());
            let (new, w) = (w, write::GroupNonUniformElect::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution());
            both(&new, &w)
        }),
        Op::GroupNonUniformAll(v) => run(&|| {
            let w = write::GroupNonUniformAll::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.predicate(),
            );
            let (new, w) = (w, write::GroupNonUniformAll::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_predicate(v.predicate());
            both(&new, &w)
        }),
        Op::GroupNonUniformAny(v) => run(&|| {
            let w = write::GroupNonUniformAny::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.predicate(),
            );
            let (new, w) = (w, write::GroupNonUniformAny::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_predicate(v.predicate());
            both(&new, &w)
        }),
        Op::GroupNonUniformAllEqual(v) => run(&|| {
            let w = write::GroupNonUniformAllEqual::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.value(),
            );
            let (new, w) = (w, write::GroupNonUniformAllEqual::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::GroupNonUniformBroadcast(v) => run(&|| {
            let w = write::GroupNonUniformBroadcast::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.value(),
                v.invocation_id(),
            );
            let (new, w) = (w, write::GroupNonUniformBroadcast::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_value(v.value())
                .with_invocation_id(v.invocation_id());
            both(&new, &w)
        }),
        Op::GroupNonUniformBroadcastFirst(v) => run(&|| {
            let w = write::GroupNonUniformBroadcastFirst::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.value(),
            );
            let (new, w) = (w, write::GroupNonUniformBroadcastFirst::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::GroupNonUniformBallot(v) => run(&|| {
            let w = write::GroupNonUniformBallot::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.predicate(),
            );
            let (new, w) = (w, write::GroupNonUniformBallot::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_predicate(v.predicate());
            both(&new, &w)
        }),
        Op::GroupNonUniformInverseBallot(v) => run(&|| {
            let w = write::GroupNonUniformInverseBallot::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.value(),
            );
            let (new, w) = (w, write::GroupNonUniformInverseBallot::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::GroupNonUniformBallotBitExtract(v) => run(&|| {
            let w = write::GroupNonUniformBallotBitExtract::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.value(),
                v.index(),
            );
            let (new, w) = (w, write::GroupNonUniformBallotBitExtract::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_value(v.value())
                .with_index(v.index());
            both(&new, &w)
        }),
        Op::GroupNonUniformBallotBitCount(v) => run(&|| {
            let w = write::GroupNonUniformBallotBitCount::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.value(),
            );
            let (new, w) = (w, write::GroupNonUniformBallotBitCount::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::GroupNonUniformBallotFindLSB(v) => run(&|| {
            let w = write::GroupNonUniformBallotFindLSB::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.value(),
            );
            let (new, w) = (w, write::GroupNonUniformBallotFindLSB::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::GroupNonUniformBallotFindMSB(v) => run(&|| {
            let w = write::GroupNonUniformBallotFindMSB::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.value(),
            );
            let (new, w) = (w, write::GroupNonUniformBallotFindMSB::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::GroupNonUniformShuffle(v) => run(&|| {
            let w = write::GroupNonUniformShuffle::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.value(),
                v.invocation_id(),
            );
            let (new, w) = (w, write::GroupNonUniformShuffle::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_value(v.value())
                .with_invocation_id(v.invocation_id());
            both(&new, &w)
        }),
        Op::GroupNonUniformShuffleXor(v) => run(&|| {
            let w = write::GroupNonUniformShuffleXor::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.value(),
                v.mask(),
            );
            let (new, w) = (w, write::GroupNonUniformShuffleXor::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_value(v.value())
                .with_mask(v.mask());
            both(&new, &w)
        }),
        Op::GroupNonUniformShuffleUp(v) => run(&|| {
            let w = write::GroupNonUniformShuffleUp::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.value(),
                v.delta(),
            );
            let (new, w) = (w, write::GroupNonUniformShuffleUp::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_value(v.value())
                .with_delta(v.delta());
            both(&new, &w)
        }),
        Op::GroupNonUniformShuffleDown(v) => run(&|| {
            let w = write::GroupNonUniformShuffleDown::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.value(),
                v.delta(),
            );
            let (new, w) = (w, write::GroupNonUniformShuffleDown::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_value(v.value())
                .with_delta(v.delta());
            both(&new, &w)
        }),
        Op::GroupNonUniformIAdd(v) => run(&|| {
            let w = write::GroupNonUniformIAdd::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.value(),
            )
            .with_cluster_size(v.cluster_size());
            let (new, w) = (w, write::GroupNonUniformIAdd::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_value(v.value())
                .with_cluster_size(v.cluster_size());
            both(&new, &w)
        }),
        Op::GroupNonUniformFAdd(v) => run(&|| {
            let w = write::GroupNonUniformFAdd::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.value(),
            )
            .with_cluster_size(v.cluster_size());
            let (new, w) = (w, write::GroupNonUniformFAdd::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_value(v.value())
                .with_cluster_size(v.cluster_size());
            both(&new, &w)
        }),
        Op::GroupNonUniformIMul(v) => run(&|| {
            let w = write::GroupNonUniformIMul::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.value(),
            )
            .with_cluster_size(v.cluster_size());
            let (new, w) = (w, write::GroupNonUniformIMul::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_value(v.value())
                .with_cluster_size(v.cluster_size());
            both(&new, &w)
        }),
        Op::GroupNonUniformFMul(v) => run(&|| {
            let w = write::GroupNonUniformFMul::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.value(),
            )
            .with_cluster_size(v.cluster_size());
            let (new, w) = (w, write::GroupNonUniformFMul::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_value(v.value())
                .with_cluster_size(v.cluster_size());
            both(&new, &w)
        }),
        Op::GroupNonUniformSMin(v) => run(&|| {
            let w = write::GroupNonUniformSMin::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.value(),
            )
            .with_cluster_size(v.cluster_size());
            let (new, w) = (w, write::GroupNonUniformSMin::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_value(v.value())
                .with_cluster_size(v.cluster_size());
            both(&new, &w)
        }),
        Op::GroupNonUniformUMin(v) => run(&|| {
            let w = write::GroupNonUniformUMin::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.value(),
            )
            .with_cluster_size(v.cluster_size());
            let (new, w) = (w, write::GroupNonUniformUMin::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_value(v.value())
                .with_cluster_size(v.cluster_size());
            both(&new, &w)
        }),
        Op::GroupNonUniformFMin(v) => run(&|| {
            let w = write::GroupNonUniformFMin::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.value(),
            )
            .with_cluster_size(v.cluster_size());
            let (new, w) = (w, write::GroupNonUniformFMin::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_value(v.value())
                .with_cluster_size(v.cluster_size());
            both(&new, &w)
        }),
        Op::GroupNonUniformSMax(v) => run(&|| {
            let w = write::GroupNonUniformSMax::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.value(),
            )
            .with_cluster_size(v.cluster_size());
            let (new, w) = (w, write::GroupNonUniformSMax::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_value(v.value())
                .with_cluster_size(v.cluster_size());
            both(&new, &w)
        }),
        Op::GroupNonUniformUMax(v) => run(&|| {
            let w = write::GroupNonUniformUMax::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.value(),
            )
            .with_cluster_size(v.cluster_size());
            let (new, w) = (w, write::GroupNonUniformUMax::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_value(v.value())
                .with_cluster_size(v.cluster_size());
            both(&new, &w)
        }),
        Op::GroupNonUniformFMax(v) => run(&|| {
            let w = write::GroupNonUniformFMax::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.value(),
            )
            .with_cluster_size(v.cluster_size());
            let (new, w) = (w, write::GroupNonUniformFMax::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_value(v.value())
                .with_cluster_size(v.cluster_size());
            both(&new, &w)
        }),
        Op::GroupNonUniformBitwiseAnd(v) => run(&|| {
            let w = write::GroupNonUniformBitwiseAnd::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.value(),
            )
            .with_cluster_size(v.cluster_size());
            let (new, w) = (w, write::GroupNonUniformBitwiseAnd::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_value(v.value())
                .with_cluster_size(v.cluster_size());
            both(&new, &w)
        }),
        Op::GroupNonUniformBitwiseOr(v) => run(&|| {
            let w = write::GroupNonUniformBitwiseOr::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.value(),
            )
            .with_cluster_size(v.cluster_size());
            let (new, w) = (w, write::GroupNonUniformBitwiseOr::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_value(v.value())
                .with_cluster_size(v.cluster_size());
            both(&new, &w)
        }),
        Op::GroupNonUniformBitwiseXor(v) => run(&|| {
            let w = write::GroupNonUniformBitwiseXor::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.value(),
            )
            .with_cluster_size(v.cluster_size());
            let (new, w) = (w, write::GroupNonUniformBitwiseXor::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_value(v.value())
                .with_cluster_size(v.cluster_size());
            both(&new, &w)
        }),
        Op::GroupNonUniformLogicalAnd(v) => run(&|| {
            let w = write::GroupNonUniformLogicalAnd::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.value(),
            )
            .with_cluster_size(v.cluster_size());
            let (new, w) = (w, write::GroupNonUniformLogicalAnd::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_value(v.value())
                .with_cluster_size(v.cluster_size());
            both(&new, &w)
        }),
        Op::GroupNonUniformLogicalOr(v) => run(&|| {
            let w = write::GroupNonUniformLogicalOr::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.value(),
            )
            .with_cluster_size(v.cluster_size());
            let (new, w) = (w, write::GroupNonUniformLogicalOr::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_value(v.value())
                .with_cluster_size(v.cluster_size());
            both(&new, &w)
        }),
        Op::GroupNonUniformLogicalXor(v) => run(&|| {
            let w = write::GroupNonUniformLogicalXor::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.value(),
            )
            .with_cluster_size(v.cluster_size());
            let (new, w) = (w, write::GroupNonUniformLogicalXor::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_value(v.value())
                .with_cluster_size(v.cluster_size());
            both(&new, &w)
        }),
        Op::GroupNonUniformQuadBroadcast(v) => run(&|| {
            let w = write::GroupNonUniformQuadBroadcast::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.value(),
                v.index(),
            );
            let (new, w) = (w, write::GroupNonUniformQuadBroadcast::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_value(v.value())
                .with_index(v.index());
            both(&new, &w)
        }),
        Op::GroupNonUniformQuadSwap(v) => run(&|| {
            let w = write::GroupNonUniformQuadSwap::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.value(),
                v.direction(),
            );
            let (new, w) = (w, write::GroupNonUniformQuadSwap::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_value(v.value())
                .with_direction(v.direction());
            both(&new, &w)
        }),
        Op::CopyLogical(v) => run(&|| {
            let w = write::CopyLogical::new(v.result_type(), v.result_id(), v.operand());
            let (new, w) = (w, write::CopyLogical::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand(v.operand());
            both(&new, &w)
        }),
        Op::PtrEqual(v) => run(&|| {
            let w =
                write::PtrEqual::new(v.result_type(), v.result_id(), v.operand_1(), v.operand_2());
            let (new, w) = (w, write::PtrEqual::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::PtrNotEqual(v) => run(&|| {
            let w = write::PtrNotEqual::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::PtrNotEqual::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::PtrDiff(v) => run(&|| {
            let w =
                write::PtrDiff::new(v.result_type(), v.result_id(), v.operand_1(), v.operand_2());
            let (new, w) = (w, write::PtrDiff::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::ColorAttachmentReadEXT(v) => run(&|| {
            let w =
                write::ColorAttachmentReadEXT::new(v.result_type(), v.result_id(), v.attachment())
                    .with_sample(v.sample());
            let (new, w) = (w, write::ColorAttachmentReadEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_attachment(v.attachment())
                .with_sample(v.sample());
            both(&new, &w)
        }),
        Op::DepthAttachmentReadEXT(v) => run(&|| {
            let w = write::DepthAttachmentReadEXT::new(v.result_type(), v.result_id())
                .with_sample(v.sample());
            let (new, w) = (w, write::DepthAttachmentReadEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sample(v.sample());
            both(&new, &w)
        }),
        Op::StencilAttachmentReadEXT(v) => run(&|| {
            let w = write::StencilAttachmentReadEXT::new(v.result_type(), v.result_id())
                .with_sample(v.sample());
            let (new, w) = (w, write::StencilAttachmentReadEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sample(v.sample());
            both(&new, &w)
        }),
        Op::TypeTensorARM(v) => run(&|| {
            let w = write::TypeTensorARM::new(v.result_id(), v.element_type())
                .with_rank(v.rank())
                .with_shape(v.shape());
            let (new, w) = (w, write::TypeTensorARM::from(v));
            let w = w
                .with_result_id(v.result_id())
                .with_element_type(v.element_type())
                .with_rank(v.rank())
                .with_shape(v.shape());
            both(&new, &w)
        }),
        Op::TensorReadARM(v) => run(&|| {
            let w = write::TensorReadARM::new(
                v.result_type(),
                v.result_id(),
                v.tensor(),
                v.coordinates(),
            )
            .with_tensor_operands(v.tensor_operands().map(tensor_operands).transpose()?);
            let (new, w) = (w, write::TensorReadARM::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_tensor(v.tensor())
                .with_coordinates(v.coordinates())
                .with_tensor_operands(v.tensor_operands().map(tensor_operands).transpose()?);
            both(&new, &w)
        }),
        Op::TensorWriteARM(v) => run(&|| {
            let w = write::TensorWriteARM::new(v.tensor(), v.coordinates(), v.object())
                .with_tensor_operands(v.tensor_operands().map(tensor_operands).transpose()?);
            let (new, w) = (w, write::TensorWriteARM::from(v));
            let w = w
                .with_tensor(v.tensor())
                .with_coordinates(v.coordinates())
                .with_object(v.object())
                .with_tensor_operands(v.tensor_operands().map(tensor_operands).transpose()?);
            both(&new, &w)
        }),
        Op::TensorQuerySizeARM(v) => run(&|| {
            let w = write::TensorQuerySizeARM::new(
                v.result_type(),
                v.result_id(),
                v.tensor(),
                v.dimension(),
            );
            let (new, w) = (w, write::TensorQuerySizeARM::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_tensor(v.tensor())
                .with_dimension(v.dimension());
            both(&new, &w)
        }),
        Op::GraphConstantARM(v) => run(&|| {
            let w =
                write::GraphConstantARM::new(v.result_type(), v.result_id(), v.graph_constant_id());
            let (new, w) = (w, write::GraphConstantARM::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_graph_constant_id(v.graph_constant_id());
            both(&new, &w)
        }),
        Op::GraphEntryPointARM(v) => run(&|| {
            let w = write::GraphEntryPointARM::new(v.graph(), v.name()?, v.interface()?);
            let (new, w) = (w, write::GraphEntryPointARM::from(v));
            let w = w.with_graph(v.graph()).with_name(v.name()?).with_interface(v.interface()?);
            both(&new, &w)
        }),
        Op::GraphARM(v) => run(&|| {
            let w = write::GraphARM::new(v.result_type(), v.result_id());
            let (new, w) = (w, write::GraphARM::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::GraphInputARM(v) => run(&|| {
            let w = write::GraphInputARM::new(
                v.result_type(),
                v.result_id(),
                v.input_index(),
                v.element_index(),
            );
            let (new, w) = (w, write::GraphInputARM::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_input_index(v.input_index())
                .with_element_index(v.element_index());
            both(&new, &w)
        }),
        Op::GraphSetOutputARM(v) => run(&|| {
            let w = write::GraphSetOutputARM::new(v.value(), v.output_index(), v.element_index());
            let (new, w) = (w, write::GraphSetOutputARM::from(v));
            let w = w
                .with_value(v.value())
                .with_output_index(v.output_index())
                .with_element_index(v.element_index());
            both(&new, &w)
        }),
        Op::GraphEndARM(v) => run(&|| {
            let w = write::GraphEndARM::new();
            let (new, w) = (w, write::GraphEndARM::from(v));
            let w = w;
            both(&new, &w)
        }),
        Op::TypeGraphARM(v) => run(&|| {
            let w = write::TypeGraphARM::new(v.result_id(), v.num_inputs(), v.in_out_types());
            let (new, w) = (w, write::TypeGraphARM::from(v));
            let w = w
                .with_result_id(v.result_id())
                .with_num_inputs(v.num_inputs())
                .with_in_out_types(v.in_out_types());
            both(&new, &w)
        }),
        Op::BitcastExtractEXT(v) => run(&|| {
            let w =
                write::BitcastExtractEXT::new(v.result_type(), v.result_id(), v.base(), v.offset());
            let (new, w) = (w, write::BitcastExtractEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_base(v.base())
                .with_offset(v.offset());
            both(&new, &w)
        }),
        Op::TerminateInvocation(v) => run(&|| {
            let w = write::TerminateInvocation::new();
            let (new, w) = (w, write::TerminateInvocation::from(v));
            let w = w;
            both(&new, &w)
        }),
        Op::TypeUntypedPointerKHR(v) => run(&|| {
            let w = write::TypeUntypedPointerKHR::new(v.result_id(), v.storage_class());
            let (new, w) = (w, write::TypeUntypedPointerKHR::from(v));
            let w = w.with_result_id(v.result_id()).with_storage_class(v.storage_class());
            both(&new, &w)
        }),
        Op::UntypedVariableKHR(v) => run(&|| {
            let w =
                write::UntypedVariableKHR::new(v.result_type(), v.result_id(), v.storage_class())
                    .with_data_type(v.data_type())
                    .with_initializer(v.initializer());
            let (new, w) = (w, write::UntypedVariableKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_storage_class(v.storage_class())
                .with_data_type(v.data_type())
                .with_initializer(v.initializer());
            both(&new, &w)
        }),
        Op::UntypedAccessChainKHR(v) => run(&|| {
            let w = write::UntypedAccessChainKHR::new(
                v.result_type(),
                v.result_id(),
                v.base_type(),
                v.base(),
                v.indexes(),
            );
            let (new, w) = (w, write::UntypedAccessChainKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_base_type(v.base_type())
                .with_base(v.base())
                .with_indexes(v.indexes());
            both(&new, &w)
        }),
        Op::UntypedInBoundsAccessChainKHR(v) => run(&|| {
            let w = write::UntypedInBoundsAccessChainKHR::new(
                v.result_type(),
                v.result_id(),
                v.base_type(),
                v.base(),
                v.indexes(),
            );
            let (new, w) = (w, write::UntypedInBoundsAccessChainKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_base_type(v.base_type())
                .with_base(v.base())
                .with_indexes(v.indexes());
            both(&new, &w)
        }),
        Op::SubgroupBallotKHR(v) => run(&|| {
            let w = write::SubgroupBallotKHR::new(v.result_type(), v.result_id(), v.predicate());
            let (new, w) = (w, write::SubgroupBallotKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_predicate(v.predicate());
            both(&new, &w)
        }),
        Op::SubgroupFirstInvocationKHR(v) => run(&|| {
            let w =
                write::SubgroupFirstInvocationKHR::new(v.result_type(), v.result_id(), v.value());
            let (new, w) = (w, write::SubgroupFirstInvocationKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::UntypedPtrAccessChainKHR(v) => run(&|| {
            let w = write::UntypedPtrAccessChainKHR::new(
                v.result_type(),
                v.result_id(),
                v.base_type(),
                v.base(),
                v.element(),
                v.indexes(),
            );
            let (new, w) = (w, write::UntypedPtrAccessChainKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_base_type(v.base_type())
                .with_base(v.base())
                .with_element(v.element())
                .with_indexes(v.indexes());
            both(&new, &w)
        }),
        Op::UntypedInBoundsPtrAccessChainKHR(v) => run(&|| {
            let w = write::UntypedInBoundsPtrAccessChainKHR::new(
                v.result_type(),
                v.result_id(),
                v.base_type(),
                v.base(),
                v.element(),
                v.indexes(),
            );
            let (new, w) = (w, write::UntypedInBoundsPtrAccessChainKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_base_type(v.base_type())
                .with_base(v.base())
                .with_element(v.element())
                .with_indexes(v.indexes());
            both(&new, &w)
        }),
        Op::UntypedArrayLengthKHR(v) => run(&|| {
            let w = write::UntypedArrayLengthKHR::new(
                v.result_type(),
                v.result_id(),
                v.structure(),
                v.pointer(),
                v.array_member(),
            );
            let (new, w) = (w, write::UntypedArrayLengthKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_structure(v.structure())
                .with_pointer(v.pointer())
                .with_array_member(v.array_member());
            both(&new, &w)
        }),
        Op::UntypedPrefetchKHR(v) => run(&|| {
            let w = write::UntypedPrefetchKHR::new(v.pointer_type(), v.num_bytes())
                .with_rw(v.rw())
                .with_locality(v.locality())
                .with_cache_type(v.cache_type());
            let (new, w) = (w, write::UntypedPrefetchKHR::from(v));
            let w = w
                .with_pointer_type(v.pointer_type())
                .with_num_bytes(v.num_bytes())
                .with_rw(v.rw())
                .with_locality(v.locality())
                .with_cache_type(v.cache_type());
            both(&new, &w)
        }),
        Op::FmaKHR(v) => run(&|| {
            let w = write::FmaKHR::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
                v.operand_3(),
            );
            let (new, w) = (w, write::FmaKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2())
                .with_operand_3(v.operand_3());
            both(&new, &w)
        }),
        Op::SubgroupAllKHR(v) => run(&|| {
            let w = write::SubgroupAllKHR::new(v.result_type(), v.result_id(), v.predicate());
            let (new, w) = (w, write::SubgroupAllKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_predicate(v.predicate());
            both(&new, &w)
        }),
        Op::SubgroupAnyKHR(v) => run(&|| {
            let w = write::SubgroupAnyKHR::new(v.result_type(), v.result_id(), v.predicate());
            let (new, w) = (w, write::SubgroupAnyKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_predicate(v.predicate());
            both(&new, &w)
        }),
        Op::SubgroupAllEqualKHR(v) => run(&|| {
            let w = write::SubgroupAllEqualKHR::new(v.result_type(), v.result_id(), v.predicate());
            let (new, w) = (w, write::SubgroupAllEqualKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_predicate(v.predicate());
            both(&new, &w)
        }),
        Op::GroupNonUniformRotateKHR(v) => run(&|| {
            let w = write::GroupNonUniformRotateKHR::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.value(),
                v.delta(),
            )
            .with_cluster_size(v.cluster_size());
            let (new, w) = (w, write::GroupNonUniformRotateKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_value(v.value())
                .with_delta(v.delta())
                .with_cluster_size(v.cluster_size());
            both(&new, &w)
        }),
        Op::SubgroupReadInvocationKHR(v) => run(&|| {
            let w = write::SubgroupReadInvocationKHR::new(
                v.result_type(),
                v.result_id(),
                v.value(),
                v.index(),
            );
            let (new, w) = (w, write::SubgroupReadInvocationKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_value(v.value())
                .with_index(v.index());
            both(&new, &w)
        }),
        Op::ExtInstWithForwardRefsKHR(v) => run(&|| {
            let w = write::ExtInstWithForwardRefsKHR::new(
                v.result_type(),
                v.result_id(),
                v.set(),
                v.instruction(),
                v.operands(),
            );
            let (new, w) = (w, write::ExtInstWithForwardRefsKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_set(v.set())
                .with_instruction(v.instruction())
                .with_operands(v.operands());
            both(&new, &w)
        }),
        Op::UntypedGroupAsyncCopyKHR(v) => run(&|| {
            let w = write::UntypedGroupAsyncCopyKHR::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.destination(),
                v.source(),
                v.element_num_bytes(),
                v.num_elements(),
                v.stride(),
                v.event(),
            )
            .with_destination_memory_operands(
                v.destination_memory_operands().map(memory_access).transpose()?,
            )
            .with_source_memory_operands(
                v.source_memory_operands()?.map(memory_access).transpose()?,
            );
            let (new, w) = (w, write::UntypedGroupAsyncCopyKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_destination(v.destination())
                .with_source(v.source())
                .with_element_num_bytes(v.element_num_bytes())
                .with_num_elements(v.num_elements())
                .with_stride(v.stride())
                .with_event(v.event())
                .with_destination_memory_operands(
                    v.destination_memory_operands().map(memory_access).transpose()?,
                )
                .with_source_memory_operands(
                    v.source_memory_operands()?.map(memory_access).transpose()?,
                );
            both(&new, &w)
        }),
        Op::TraceRayKHR(v) => run(&|| {
            let w = write::TraceRayKHR::new(
                v.accel(),
                v.ray_flags(),
                v.cull_mask(),
                v.sbt_offset(),
                v.sbt_stride(),
                v.miss_index(),
                v.ray_origin(),
                v.ray_tmin(),
                v.ray_direction(),
                v.ray_tmax(),
                v.payload(),
            );
            let (new, w) = (w, write::TraceRayKHR::from(v));
            let w = w
                .with_accel(v.accel())
                .with_ray_flags(v.ray_flags())
                .with_cull_mask(v.cull_mask())
                .with_sbt_offset(v.sbt_offset())
                .with_sbt_stride(v.sbt_stride())
                .with_miss_index(v.miss_index())
                .with_ray_origin(v.ray_origin())
                .with_ray_tmin(v.ray_tmin())
                .with_ray_direction(v.ray_direction())
                .with_ray_tmax(v.ray_tmax())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::ExecuteCallableKHR(v) => run(&|| {
            let w = write::ExecuteCallableKHR::new(v.sbt_index(), v.callable_data());
            let (new, w) = (w, write::ExecuteCallableKHR::from(v));
            let w = w.with_sbt_index(v.sbt_index()).with_callable_data(v.callable_data());
            both(&new, &w)
        }),
        Op::ConvertUToAccelerationStructureKHR(v) => run(&|| {
            let w = write::ConvertUToAccelerationStructureKHR::new(
                v.result_type(),
                v.result_id(),
                v.accel(),
            );
            let (new, w) = (w, write::ConvertUToAccelerationStructureKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_accel(v.accel());
            both(&new, &w)
        }),
        Op::IgnoreIntersectionKHR(v) => run(&|| {
            let w = write::IgnoreIntersectionKHR::new();
            let (new, w) = (w, write::IgnoreIntersectionKHR::from(v));
            let w = w;
            both(&new, &w)
        }),
        Op::TerminateRayKHR(v) => run(&|| {
            let w = write::TerminateRayKHR::new();
            let (new, w) = (w, write::TerminateRayKHR::from(v));
            let w = w;
            both(&new, &w)
        }),
        Op::SDot(v) => run(&|| {
            let w = write::SDot::new(v.result_type(), v.result_id(), v.vector_1(), v.vector_2())
                .with_packed_vector_format(v.packed_vector_format());
            let (new, w) = (w, write::SDot::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_vector_1(v.vector_1())
                .with_vector_2(v.vector_2())
                .with_packed_vector_format(v.packed_vector_format());
            both(&new, &w)
        }),
        Op::UDot(v) => run(&|| {
            let w = write::UDot::new(v.result_type(), v.result_id(), v.vector_1(), v.vector_2())
                .with_packed_vector_format(v.packed_vector_format());
            let (new, w) = (w, write::UDot::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_vector_1(v.vector_1())
                .with_vector_2(v.vector_2())
                .with_packed_vector_format(v.packed_vector_format());
            both(&new, &w)
        }),
        Op::SUDot(v) => run(&|| {
            let w = write::SUDot::new(v.result_type(), v.result_id(), v.vector_1(), v.vector_2())
                .with_packed_vector_format(v.packed_vector_format());
            let (new, w) = (w, write::SUDot::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_vector_1(v.vector_1())
                .with_vector_2(v.vector_2())
                .with_packed_vector_format(v.packed_vector_format());
            both(&new, &w)
        }),
        Op::SDotAccSat(v) => run(&|| {
            let w = write::SDotAccSat::new(
                v.result_type(),
                v.result_id(),
                v.vector_1(),
                v.vector_2(),
                v.accumulator(),
            )
            .with_packed_vector_format(v.packed_vector_format());
            let (new, w) = (w, write::SDotAccSat::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_vector_1(v.vector_1())
                .with_vector_2(v.vector_2())
                .with_accumulator(v.accumulator())
                .with_packed_vector_format(v.packed_vector_format());
            both(&new, &w)
        }),
        Op::UDotAccSat(v) => run(&|| {
            let w = write::UDotAccSat::new(
                v.result_type(),
                v.result_id(),
                v.vector_1(),
                v.vector_2(),
                v.accumulator(),
            )
            .with_packed_vector_format(v.packed_vector_format());
            let (new, w) = (w, write::UDotAccSat::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_vector_1(v.vector_1())
                .with_vector_2(v.vector_2())
                .with_accumulator(v.accumulator())
                .with_packed_vector_format(v.packed_vector_format());
            both(&new, &w)
        }),
        Op::SUDotAccSat(v) => run(&|| {
            let w = write::SUDotAccSat::new(
                v.result_type(),
                v.result_id(),
                v.vector_1(),
                v.vector_2(),
                v.accumulator(),
            )
            .with_packed_vector_format(v.packed_vector_format());
            let (new, w) = (w, write::SUDotAccSat::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_vector_1(v.vector_1())
                .with_vector_2(v.vector_2())
                .with_accumulator(v.accumulator())
                .with_packed_vector_format(v.packed_vector_format());
            both(&new, &w)
        }),
        Op::TypeCooperativeMatrixKHR(v) => run(&|| {
            let w = write::TypeCooperativeMatrixKHR::new(
                v.result_id(),
                v.component_type(),
                v.scope(),
                v.rows(),
                v.columns(),
                v.usage(),
            );
            let (new, w) = (w, write::TypeCooperativeMatrixKHR::from(v));
            let w = w
                .with_result_id(v.result_id())
                .with_component_type(v.component_type())
                .with_scope(v.scope())
                .with_rows(v.rows())
                .with_columns(v.columns())
                .with_usage(v.usage());
            both(&new, &w)
        }),
        Op::CooperativeMatrixLoadKHR(v) => run(&|| {
            let w = write::CooperativeMatrixLoadKHR::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
                v.memory_layout(),
            )
            .with_stride(v.stride())
            .with_memory_operand(v.memory_operand().map(memory_access).transpose()?);
            let (new, w) = (w, write::CooperativeMatrixLoadKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_memory_layout(v.memory_layout())
                .with_stride(v.stride())
                .with_memory_operand(v.memory_operand().map(memory_access).transpose()?);
            both(&new, &w)
        }),
        Op::CooperativeMatrixStoreKHR(v) => run(&|| {
            let w =
                write::CooperativeMatrixStoreKHR::new(v.pointer(), v.object(), v.memory_layout())
                    .with_stride(v.stride())
                    .with_memory_operand(v.memory_operand().map(memory_access).transpose()?);
            let (new, w) = (w, write::CooperativeMatrixStoreKHR::from(v));
            let w = w
                .with_pointer(v.pointer())
                .with_object(v.object())
                .with_memory_layout(v.memory_layout())
                .with_stride(v.stride())
                .with_memory_operand(v.memory_operand().map(memory_access).transpose()?);
            both(&new, &w)
        }),
        Op::CooperativeMatrixMulAddKHR(v) => run(&|| {
            let w = write::CooperativeMatrixMulAddKHR::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.b(),
                v.c(),
            )
            .with_cooperative_matrix_operands(v.cooperative_matrix_operands());
            let (new, w) = (w, write::CooperativeMatrixMulAddKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_b(v.b())
                .with_c(v.c())
                .with_cooperative_matrix_operands(v.cooperative_matrix_operands());
            both(&new, &w)
        }),
        Op::CooperativeMatrixLengthKHR(v) => run(&|| {
            let w = write::CooperativeMatrixLengthKHR::new(v.result_type(), v.result_id(), v.ty());
            let (new, w) = (w, write::CooperativeMatrixLengthKHR::from(v));
            let w =
                w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_ty(v.ty());
            both(&new, &w)
        }),
        Op::ConstantCompositeReplicateEXT(v) => run(&|| {
            let w = write::ConstantCompositeReplicateEXT::new(
                v.result_type(),
                v.result_id(),
                v.value(),
            );
            let (new, w) = (w, write::ConstantCompositeReplicateEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::SpecConstantCompositeReplicateEXT(v) => run(&|| {
            let w = write::SpecConstantCompositeReplicateEXT::new(
                v.result_type(),
                v.result_id(),
                v.value(),
            );
            let (new, w) = (w, write::SpecConstantCompositeReplicateEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::CompositeConstructReplicateEXT(v) => run(&|| {
            let w = write::CompositeConstructReplicateEXT::new(
                v.result_type(),
                v.result_id(),
                v.value(),
            );
            let (new, w) = (w, write::CompositeConstructReplicateEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::TypeRayQueryKHR(v) => run(&|| {
            let w = write::TypeRayQueryKHR::new(v.result_id());
            let (new, w) = (w, write::TypeRayQueryKHR::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::RayQueryInitializeKHR(v) => run(&|| {
            let w = write::RayQueryInitializeKHR::new(
                v.ray_query(),
                v.accel(),
                v.ray_flags(),
                v.cull_mask(),
                v.ray_origin(),
                v.ray_t_min(),
                v.ray_direction(),
                v.ray_t_max(),
            );
            let (new, w) = (w, write::RayQueryInitializeKHR::from(v));
            let w = w
                .with_ray_query(v.ray_query())
                .with_accel(v.accel())
                .with_ray_flags(v.ray_flags())
                .with_cull_mask(v.cull_mask())
                .with_ray_origin(v.ray_origin())
                .with_ray_t_min(v.ray_t_min())
                .with_ray_direction(v.ray_direction())
                .with_ray_t_max(v.ray_t_max());
            both(&new, &w)
        }),
        Op::RayQueryTerminateKHR(v) => run(&|| {
            let w = write::RayQueryTerminateKHR::new(v.ray_query());
            let (new, w) = (w, write::RayQueryTerminateKHR::from(v));
            let w = w.with_ray_query(v.ray_query());
            both(&new, &w)
        }),
        Op::RayQueryGenerateIntersectionKHR(v) => run(&|| {
            let w = write::RayQueryGenerateIntersectionKHR::new(v.ray_query(), v.hit_t());
            let (new, w) = (w, write::RayQueryGenerateIntersectionKHR::from(v));
            let w = w.with_ray_query(v.ray_query()).with_hit_t(v.hit_t());
            both(&new, &w)
        }),
        Op::RayQueryConfirmIntersectionKHR(v) => run(&|| {
            let w = write::RayQueryConfirmIntersectionKHR::new(v.ray_query());
            let (new, w) = (w, write::RayQueryConfirmIntersectionKHR::from(v));
            let w = w.with_ray_query(v.ray_query());
            both(&new, &w)
        }),
        Op::RayQueryProceedKHR(v) => run(&|| {
            let w = write::RayQueryProceedKHR::new(v.result_type(), v.result_id(), v.ray_query());
            let (new, w) = (w, write::RayQueryProceedKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query());
            both(&new, &w)
        }),
        Op::RayQueryGetIntersectionTypeKHR(v) => run(&|| {
            let w = write::RayQueryGetIntersectionTypeKHR::new(
                v.result_type(),
                v.result_id(),
                v.ray_query(),
                v.intersection(),
            );
            let (new, w) = (w, write::RayQueryGetIntersectionTypeKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query())
                .with_intersection(v.intersection());
            both(&new, &w)
        }),
        Op::ImageSampleWeightedQCOM(v) => run(&|| {
            let w = write::ImageSampleWeightedQCOM::new(
                v.result_type(),
                v.result_id(),
                v.texture(),
                v.coordinates(),
                v.weights(),
            );
            let (new, w) = (w, write::ImageSampleWeightedQCOM::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_texture(v.texture())
                .with_coordinates(v.coordinates())
                .with_weights(v.weights());
            both(&new, &w)
        }),
        Op::ImageBoxFilterQCOM(v) => run(&|| {
            let w = write::ImageBoxFilterQCOM::new(
                v.result_type(),
                v.result_id(),
                v.texture(),
                v.coordinates(),
                v.box_size(),
            );
            let (new, w) = (w, write::ImageBoxFilterQCOM::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_texture(v.texture())
                .with_coordinates(v.coordinates())
                .with_box_size(v.box_size());
            both(&new, &w)
        }),
        Op::ImageBlockMatchSSDQCOM(v) => run(&|| {
            let w = write::ImageBlockMatchSSDQCOM::new(
                v.result_type(),
                v.result_id(),
                v.target(),
                v.target_coordinates(),
                v.reference(),
                v.reference_coordinates(),
                v.block_size(),
            );
            let (new, w) = (w, write::ImageBlockMatchSSDQCOM::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_target(v.target())
                .with_target_coordinates(v.target_coordinates())
                .with_reference(v.reference())
                .with_reference_coordinates(v.reference_coordinates())
                .with_block_size(v.block_size());
            both(&new, &w)
        }),
        Op::ImageBlockMatchSADQCOM(v) => run(&|| {
            let w = write::ImageBlockMatchSADQCOM::new(
                v.result_type(),
                v.result_id(),
                v.target(),
                v.target_coordinates(),
                v.reference(),
                v.reference_coordinates(),
                v.block_size(),
            );
            let (new, w) = (w, write::ImageBlockMatchSADQCOM::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_target(v.target())
                .with_target_coordinates(v.target_coordinates())
                .with_reference(v.reference())
                .with_reference_coordinates(v.reference_coordinates())
                .with_block_size(v.block_size());
            both(&new, &w)
        }),
        Op::BitCastArrayQCOM(v) => run(&|| {
            let w = write::BitCastArrayQCOM::new(v.result_type(), v.result_id(), v.source_array());
            let (new, w) = (w, write::BitCastArrayQCOM::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_source_array(v.source_array());
            both(&new, &w)
        }),
        Op::ImageBlockMatchWindowSSDQCOM(v) => run(&|| {
            let w = write::ImageBlockMatchWindowSSDQCOM::new(
                v.result_type(),
                v.result_id(),
                v.target_sampled_image(),
                v.target_coordinates(),
                v.reference_sampled_image(),
                v.reference_coordinates(),
                v.block_size(),
            );
            let (new, w) = (w, write::ImageBlockMatchWindowSSDQCOM::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_target_sampled_image(v.target_sampled_image())
                .with_target_coordinates(v.target_coordinates())
                .with_reference_sampled_image(v.reference_sampled_image())
                .with_reference_coordinates(v.reference_coordinates())
                .with_block_size(v.block_size());
            both(&new, &w)
        }),
        Op::ImageBlockMatchWindowSADQCOM(v) => run(&|| {
            let w = write::ImageBlockMatchWindowSADQCOM::new(
                v.result_type(),
                v.result_id(),
                v.target_sampled_image(),
                v.target_coordinates(),
                v.reference_sampled_image(),
                v.reference_coordinates(),
                v.block_size(),
            );
            let (new, w) = (w, write::ImageBlockMatchWindowSADQCOM::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_target_sampled_image(v.target_sampled_image())
                .with_target_coordinates(v.target_coordinates())
                .with_reference_sampled_image(v.reference_sampled_image())
                .with_reference_coordinates(v.reference_coordinates())
                .with_block_size(v.block_size());
            both(&new, &w)
        }),
        Op::ImageBlockMatchGatherSSDQCOM(v) => run(&|| {
            let w = write::ImageBlockMatchGatherSSDQCOM::new(
                v.result_type(),
                v.result_id(),
                v.target_sampled_image(),
                v.target_coordinates(),
                v.reference_sampled_image(),
                v.reference_coordinates(),
                v.block_size(),
            );
            let (new, w) = (w, write::ImageBlockMatchGatherSSDQCOM::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_target_sampled_image(v.target_sampled_image())
                .with_target_coordinates(v.target_coordinates())
                .with_reference_sampled_image(v.reference_sampled_image())
                .with_reference_coordinates(v.reference_coordinates())
                .with_block_size(v.block_size());
            both(&new, &w)
        }),
        Op::ImageBlockMatchGatherSADQCOM(v) => run(&|| {
            let w = write::ImageBlockMatchGatherSADQCOM::new(
                v.result_type(),
                v.result_id(),
                v.target_sampled_image(),
                v.target_coordinates(),
                v.reference_sampled_image(),
                v.reference_coordinates(),
                v.block_size(),
            );
            let (new, w) = (w, write::ImageBlockMatchGatherSADQCOM::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_target_sampled_image(v.target_sampled_image())
                .with_target_coordinates(v.target_coordinates())
                .with_reference_sampled_image(v.reference_sampled_image())
                .with_reference_coordinates(v.reference_coordinates())
                .with_block_size(v.block_size());
            both(&new, &w)
        }),
        Op::BFloat16MulAddQCOM(v) => run(&|| {
            let w = write::BFloat16MulAddQCOM::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
                v.operand_3(),
            );
            let (new, w) = (w, write::BFloat16MulAddQCOM::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2())
                .with_operand_3(v.operand_3());
            both(&new, &w)
        }),
        Op::CompositeConstructCoopMatQCOM(v) => run(&|| {
            let w = write::CompositeConstructCoopMatQCOM::new(
                v.result_type(),
                v.result_id(),
                v.source_array(),
            );
            let (new, w) = (w, write::CompositeConstructCoopMatQCOM::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_source_array(v.source_array());
            both(&new, &w)
        }),
        Op::CompositeExtractCoopMatQCOM(v) => run(&|| {
            let w = write::CompositeExtractCoopMatQCOM::new(
                v.result_type(),
                v.result_id(),
                v.source_cooperative_matrix(),
            );
            let (new, w) = (w, write::CompositeExtractCoopMatQCOM::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_source_cooperative_matrix(v.source_cooperative_matrix());
            both(&new, &w)
        }),
        Op::ExtractSubArrayQCOM(v) => run(&|| {
            let w = write::ExtractSubArrayQCOM::new(
                v.result_type(),
                v.result_id(),
                v.source_array(),
                v.index(),
            );
            let (new, w) = (w, write::ExtractSubArrayQCOM::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_source_array(v.source_array())
                .with_index(v.index());
            both(&new, &w)
        }),
        Op::ImageGatherQCOM(v) => run(&|| {
            let w = write::ImageGatherQCOM::new(
                v.result_type(),
                v.result_id(),
                v.sampled_image(),
                v.coordinate(),
                v.component(),
                v.mode(),
            )
            .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            let (new, w) = (w, write::ImageGatherQCOM::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sampled_image(v.sampled_image())
                .with_coordinate(v.coordinate())
                .with_component(v.component())
                .with_mode(v.mode())
                .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            both(&new, &w)
        }),
        Op::GroupIAddNonUniformAMD(v) => run(&|| {
            let w = write::GroupIAddNonUniformAMD::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.x(),
            );
            let (new, w) = (w, write::GroupIAddNonUniformAMD::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_x(v.x());
            both(&new, &w)
        }),
        Op::GroupFAddNonUniformAMD(v) => run(&|| {
            let w = write::GroupFAddNonUniformAMD::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.x(),
            );
            let (new, w) = (w, write::GroupFAddNonUniformAMD::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_x(v.x());
            both(&new, &w)
        }),
        Op::GroupFMinNonUniformAMD(v) => run(&|| {
            let w = write::GroupFMinNonUniformAMD::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.x(),
            );
            let (new, w) = (w, write::GroupFMinNonUniformAMD::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_x(v.x());
            both(&new, &w)
        }),
        Op::GroupUMinNonUniformAMD(v) => run(&|| {
            let w = write::GroupUMinNonUniformAMD::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.x(),
            );
            let (new, w) = (w, write::GroupUMinNonUniformAMD::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_x(v.x());
            both(&new, &w)
        }),
        Op::GroupSMinNonUniformAMD(v) => run(&|| {
            let w = write::GroupSMinNonUniformAMD::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.x(),
            );
            let (new, w) = (w, write::GroupSMinNonUniformAMD::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_x(v.x());
            both(&new, &w)
        }),
        Op::GroupFMaxNonUniformAMD(v) => run(&|| {
            let w = write::GroupFMaxNonUniformAMD::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.x(),
            );
            let (new, w) = (w, write::GroupFMaxNonUniformAMD::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_x(v.x());
            both(&new, &w)
        }),
        Op::GroupUMaxNonUniformAMD(v) => run(&|| {
            let w = write::GroupUMaxNonUniformAMD::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.x(),
            );
            let (new, w) = (w, write::GroupUMaxNonUniformAMD::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_x(v.x());
            both(&new, &w)
        }),
        Op::GroupSMaxNonUniformAMD(v) => run(&|| {
            let w = write::GroupSMaxNonUniformAMD::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.x(),
            );
            let (new, w) = (w, write::GroupSMaxNonUniformAMD::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_x(v.x());
            both(&new, &w)
        }),
        Op::FragmentMaskFetchAMD(v) => run(&|| {
            let w = write::FragmentMaskFetchAMD::new(
                v.result_type(),
                v.result_id(),
                v.image(),
                v.coordinate(),
            );
            let (new, w) = (w, write::FragmentMaskFetchAMD::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_image(v.image())
                .with_coordinate(v.coordinate());
            both(&new, &w)
        }),
        Op::FragmentFetchAMD(v) => run(&|| {
            let w = write::FragmentFetchAMD::new(
                v.result_type(),
                v.result_id(),
                v.image(),
                v.coordinate(),
                v.fragment_index(),
            );
            let (new, w) = (w, write::FragmentFetchAMD::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_image(v.image())
                .with_coordinate(v.coordinate())
                .with_fragment_index(v.fragment_index());
            both(&new, &w)
        }),
        Op::ReadClockKHR(v) => run(&|| {
            let w = write::ReadClockKHR::new(v.result_type(), v.result_id(), v.scope());
            let (new, w) = (w, write::ReadClockKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_scope(v.scope());
            both(&new, &w)
        }),
        Op::AllocateNodePayloadsAMDX(v) => run(&|| {
            let w = write::AllocateNodePayloadsAMDX::new(
                v.result_type(),
                v.result_id(),
                v.visibility(),
                v.payload_count(),
                v.node_index(),
            );
            let (new, w) = (w, write::AllocateNodePayloadsAMDX::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_visibility(v.visibility())
                .with_payload_count(v.payload_count())
                .with_node_index(v.node_index());
            both(&new, &w)
        }),
        Op::EnqueueNodePayloadsAMDX(v) => run(&|| {
            let w = write::EnqueueNodePayloadsAMDX::new(v.payload_array());
            let (new, w) = (w, write::EnqueueNodePayloadsAMDX::from(v));
            let w = w.with_payload_array(v.payload_array());
            both(&new, &w)
        }),
        Op::TypeNodePayloadArrayAMDX(v) => run(&|| {
            let w = write::TypeNodePayloadArrayAMDX::new(v.result_id(), v.payload_type());
            let (new, w) = (w, write::TypeNodePayloadArrayAMDX::from(v));
            let w = w.with_result_id(v.result_id()).with_payload_type(v.payload_type());
            both(&new, &w)
        }),
        Op::FinishWritingNodePayloadAMDX(v) => run(&|| {
            let w = write::FinishWritingNodePayloadAMDX::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::FinishWritingNodePayloadAMDX::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::NodePayloadArrayLengthAMDX(v) => run(&|| {
            let w = write::NodePayloadArrayLengthAMDX::new(
                v.result_type(),
                v.result_id(),
                v.payload_array(),
            );
            let (new, w) = (w, write::NodePayloadArrayLengthAMDX::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload_array(v.payload_array());
            both(&new, &w)
        }),
        Op::IsNodePayloadValidAMDX(v) => run(&|| {
            let w = write::IsNodePayloadValidAMDX::new(
                v.result_type(),
                v.result_id(),
                v.payload_type(),
                v.node_index(),
            );
            let (new, w) = (w, write::IsNodePayloadValidAMDX::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload_type(v.payload_type())
                .with_node_index(v.node_index());
            both(&new, &w)
        }),
        Op::ConstantStringAMDX(v) => run(&|| {
            let w = write::ConstantStringAMDX::new(v.result_id(), v.literal_string()?);
            let (new, w) = (w, write::ConstantStringAMDX::from(v));
            let w = w.with_result_id(v.result_id()).with_literal_string(v.literal_string()?);
            both(&new, &w)
        }),
        Op::SpecConstantStringAMDX(v) => run(&|| {
            let w = write::SpecConstantStringAMDX::new(v.result_id(), v.literal_string()?);
            let (new, w) = (w, write::SpecConstantStringAMDX::from(v));
            let w = w.with_result_id(v.result_id()).with_literal_string(v.literal_string()?);
            both(&new, &w)
        }),
        Op::GroupNonUniformQuadAllKHR(v) => run(&|| {
            let w = write::GroupNonUniformQuadAllKHR::new(
                v.result_type(),
                v.result_id(),
                v.predicate(),
            );
            let (new, w) = (w, write::GroupNonUniformQuadAllKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_predicate(v.predicate());
            both(&new, &w)
        }),
        Op::GroupNonUniformQuadAnyKHR(v) => run(&|| {
            let w = write::GroupNonUniformQuadAnyKHR::new(
                v.result_type(),
                v.result_id(),
                v.predicate(),
            );
            let (new, w) = (w, write::GroupNonUniformQuadAnyKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_predicate(v.predicate());
            both(&new, &w)
        }),
        Op::TypeBufferEXT(v) => run(&|| {
            let w = write::TypeBufferEXT::new(v.result_id(), v.storage_class());
            let (new, w) = (w, write::TypeBufferEXT::from(v));
            let w = w.with_result_id(v.result_id()).with_storage_class(v.storage_class());
            both(&new, &w)
        }),
        Op::BufferPointerEXT(v) => run(&|| {
            let w = write::BufferPointerEXT::new(v.result_type(), v.result_id(), v.buffer());
            let (new, w) = (w, write::BufferPointerEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_buffer(v.buffer());
            both(&new, &w)
        }),
        Op::AbortKHR(v) => run(&|| {
            let w = write::AbortKHR::new(v.message_type(), v.message());
            let (new, w) = (w, write::AbortKHR::from(v));
            let w = w.with_message_type(v.message_type()).with_message(v.message());
            both(&new, &w)
        }),
        Op::UntypedImageTexelPointerEXT(v) => run(&|| {
            let w = write::UntypedImageTexelPointerEXT::new(
                v.result_type(),
                v.result_id(),
                v.image_type(),
                v.image(),
                v.coordinate(),
                v.sample(),
            );
            let (new, w) = (w, write::UntypedImageTexelPointerEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_image_type(v.image_type())
                .with_image(v.image())
                .with_coordinate(v.coordinate())
                .with_sample(v.sample());
            both(&new, &w)
        }),
        Op::MemberDecorateIdEXT(v) => run(&|| {
            let w = write::MemberDecorateIdEXT::new(
                v.structure_type(),
                v.member(),
                decoration(v.decoration())?,
            );
            let (new, w) = (w, write::MemberDecorateIdEXT::from(v));
            let w = w
                .with_structure_type(v.structure_type())
                .with_member(v.member())
                .with_decoration(decoration(v.decoration())?);
            both(&new, &w)
        }),
        Op::ConstantSizeOfEXT(v) => run(&|| {
            let w = write::ConstantSizeOfEXT::new(v.result_type(), v.result_id(), v.ty());
            let (new, w) = (w, write::ConstantSizeOfEXT::from(v));
            let w =
                w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_ty(v.ty());
            both(&new, &w)
        }),
        Op::ConstantDataKHR(v) => run(&|| {
            let w = write::ConstantDataKHR::new(v.result_type(), v.result_id(), v.data());
            let (new, w) = (w, write::ConstantDataKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_data(v.data());
            both(&new, &w)
        }),
        Op::SpecConstantDataKHR(v) => run(&|| {
            let w = write::SpecConstantDataKHR::new(v.result_type(), v.result_id(), v.data());
            let (new, w) = (w, write::SpecConstantDataKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_data(v.data());
            both(&new, &w)
        }),
        Op::PoisonKHR(v) => run(&|| {
            let w = write::PoisonKHR::new(v.result_type(), v.result_id());
            let (new, w) = (w, write::PoisonKHR::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::FreezeKHR(v) => run(&|| {
            let w = write::FreezeKHR::new(v.result_type(), v.result_id(), v.value());
            let (new, w) = (w, write::FreezeKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::HitObjectRecordHitMotionNV(v) => run(&|| {
            let w = write::HitObjectRecordHitMotionNV::new(
                v.hit_object(),
                v.acceleration_structure(),
                v.instance_id(),
                v.primitive_id(),
                v.geometry_index(),
                v.hit_kind(),
                v.sbt_record_offset(),
                v.sbt_record_stride(),
                v.origin(),
                v.t_min(),
                v.direction(),
                v.t_max(),
                v.current_time(),
                v.hit_object_attributes(),
            );
            let (new, w) = (w, write::HitObjectRecordHitMotionNV::from(v));
            let w = w
                .with_hit_object(v.hit_object())
                .with_acceleration_structure(v.acceleration_structure())
                .with_instance_id(v.instance_id())
                .with_primitive_id(v.primitive_id())
                .with_geometry_index(v.geometry_index())
                .with_hit_kind(v.hit_kind())
                .with_sbt_record_offset(v.sbt_record_offset())
                .with_sbt_record_stride(v.sbt_record_stride())
                .with_origin(v.origin())
                .with_t_min(v.t_min())
                .with_direction(v.direction())
                .with_t_max(v.t_max())
                .with_current_time(v.current_time())
                .with_hit_object_attributes(v.hit_object_attributes());
            both(&new, &w)
        }),
        Op::HitObjectRecordHitWithIndexMotionNV(v) => run(&|| {
            let w = write::HitObjectRecordHitWithIndexMotionNV::new(
                v.hit_object(),
                v.acceleration_structure(),
                v.instance_id(),
                v.primitive_id(),
                v.geometry_index(),
                v.hit_kind(),
                v.sbt_record_index(),
                v.origin(),
                v.t_min(),
                v.direction(),
                v.t_max(),
                v.current_time(),
                v.hit_object_attributes(),
            );
            let (new, w) = (w, write::HitObjectRecordHitWithIndexMotionNV::from(v));
            let w = w
                .with_hit_object(v.hit_object())
                .with_acceleration_structure(v.acceleration_structure())
                .with_instance_id(v.instance_id())
                .with_primitive_id(v.primitive_id())
                .with_geometry_index(v.geometry_index())
                .with_hit_kind(v.hit_kind())
                .with_sbt_record_index(v.sbt_record_index())
                .with_origin(v.origin())
                .with_t_min(v.t_min())
                .with_direction(v.direction())
                .with_t_max(v.t_max())
                .with_current_time(v.current_time())
                .with_hit_object_attributes(v.hit_object_attributes());
            both(&new, &w)
        }),
        Op::HitObjectRecordMissMotionNV(v) => run(&|| {
            let w = write::HitObjectRecordMissMotionNV::new(
                v.hit_object(),
                v.sbt_index(),
                v.origin(),
                v.t_min(),
                v.direction(),
                v.t_max(),
                v.current_time(),
            );
            let (new, w) = (w, write::HitObjectRecordMissMotionNV::from(v));
            let w = w
                .with_hit_object(v.hit_object())
                .with_sbt_index(v.sbt_index())
                .with_origin(v.origin())
                .with_t_min(v.t_min())
                .with_direction(v.direction())
                .with_t_max(v.t_max())
                .with_current_time(v.current_time());
            both(&new, &w)
        }),
        Op::HitObjectGetWorldToObjectNV(v) => run(&|| {
            let w = write::HitObjectGetWorldToObjectNV::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetWorldToObjectNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetObjectToWorldNV(v) => run(&|| {
            let w = write::HitObjectGetObjectToWorldNV::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetObjectToWorldNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetObjectRayDirectionNV(v) => run(&|| {
            let w = write::HitObjectGetObjectRayDirectionNV::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetObjectRayDirectionNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetObjectRayOriginNV(v) => run(&|| {
            let w = write::HitObjectGetObjectRayOriginNV::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetObjectRayOriginNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectTraceRayMotionNV(v) => run(&|| {
            let w = write::HitObjectTraceRayMotionNV::new(
                v.hit_object(),
                v.acceleration_structure(),
                v.ray_flags(),
                v.cullmask(),
                v.sbt_record_offset(),
                v.sbt_record_stride(),
                v.miss_index(),
                v.origin(),
                v.t_min(),
                v.direction(),
                v.t_max(),
                v.time(),
                v.payload(),
            );
            let (new, w) = (w, write::HitObjectTraceRayMotionNV::from(v));
            let w = w
                .with_hit_object(v.hit_object())
                .with_acceleration_structure(v.acceleration_structure())
                .with_ray_flags(v.ray_flags())
                .with_cullmask(v.cullmask())
                .with_sbt_record_offset(v.sbt_record_offset())
                .with_sbt_record_stride(v.sbt_record_stride())
                .with_miss_index(v.miss_index())
                .with_origin(v.origin())
                .with_t_min(v.t_min())
                .with_direction(v.direction())
                .with_t_max(v.t_max())
                .with_time(v.time())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::HitObjectGetShaderRecordBufferHandleNV(v) => run(&|| {
            let w = write::HitObjectGetShaderRecordBufferHandleNV::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetShaderRecordBufferHandleNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetShaderBindingTableRecordIndexNV(v) => run(&|| {
            let w = write::HitObjectGetShaderBindingTableRecordIndexNV::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetShaderBindingTableRecordIndexNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectRecordEmptyNV(v) => run(&|| {
            let w = write::HitObjectRecordEmptyNV::new(v.hit_object());
            let (new, w) = (w, write::HitObjectRecordEmptyNV::from(v));
            let w = w.with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectTraceRayNV(v) => run(&|| {
            let w = write::HitObjectTraceRayNV::new(
                v.hit_object(),
                v.acceleration_structure(),
                v.ray_flags(),
                v.cullmask(),
                v.sbt_record_offset(),
                v.sbt_record_stride(),
                v.miss_index(),
                v.origin(),
                v.t_min(),
                v.direction(),
                v.t_max(),
                v.payload(),
            );
            let (new, w) = (w, write::HitObjectTraceRayNV::from(v));
            let w = w
                .with_hit_object(v.hit_object())
                .with_acceleration_structure(v.acceleration_structure())
                .with_ray_flags(v.ray_flags())
                .with_cullmask(v.cullmask())
                .with_sbt_record_offset(v.sbt_record_offset())
                .with_sbt_record_stride(v.sbt_record_stride())
                .with_miss_index(v.miss_index())
                .with_origin(v.origin())
                .with_t_min(v.t_min())
                .with_direction(v.direction())
                .with_t_max(v.t_max())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::HitObjectRecordHitNV(v) => run(&|| {
            let w = write::HitObjectRecordHitNV::new(
                v.hit_object(),
                v.acceleration_structure(),
                v.instance_id(),
                v.primitive_id(),
                v.geometry_index(),
                v.hit_kind(),
                v.sbt_record_offset(),
                v.sbt_record_stride(),
                v.origin(),
                v.t_min(),
                v.direction(),
                v.t_max(),
                v.hit_object_attributes(),
            );
            let (new, w) = (w, write::HitObjectRecordHitNV::from(v));
            let w = w
                .with_hit_object(v.hit_object())
                .with_acceleration_structure(v.acceleration_structure())
                .with_instance_id(v.instance_id())
                .with_primitive_id(v.primitive_id())
                .with_geometry_index(v.geometry_index())
                .with_hit_kind(v.hit_kind())
                .with_sbt_record_offset(v.sbt_record_offset())
                .with_sbt_record_stride(v.sbt_record_stride())
                .with_origin(v.origin())
                .with_t_min(v.t_min())
                .with_direction(v.direction())
                .with_t_max(v.t_max())
                .with_hit_object_attributes(v.hit_object_attributes());
            both(&new, &w)
        }),
        Op::HitObjectRecordHitWithIndexNV(v) => run(&|| {
            let w = write::HitObjectRecordHitWithIndexNV::new(
                v.hit_object(),
                v.acceleration_structure(),
                v.instance_id(),
                v.primitive_id(),
                v.geometry_index(),
                v.hit_kind(),
                v.sbt_record_index(),
                v.origin(),
                v.t_min(),
                v.direction(),
                v.t_max(),
                v.hit_object_attributes(),
            );
            let (new, w) = (w, write::HitObjectRecordHitWithIndexNV::from(v));
            let w = w
                .with_hit_object(v.hit_object())
                .with_acceleration_structure(v.acceleration_structure())
                .with_instance_id(v.instance_id())
                .with_primitive_id(v.primitive_id())
                .with_geometry_index(v.geometry_index())
                .with_hit_kind(v.hit_kind())
                .with_sbt_record_index(v.sbt_record_index())
                .with_origin(v.origin())
                .with_t_min(v.t_min())
                .with_direction(v.direction())
                .with_t_max(v.t_max())
                .with_hit_object_attributes(v.hit_object_attributes());
            both(&new, &w)
        }),
        Op::HitObjectRecordMissNV(v) => run(&|| {
            let w = write::HitObjectRecordMissNV::new(
                v.hit_object(),
                v.sbt_index(),
                v.origin(),
                v.t_min(),
                v.direction(),
                v.t_max(),
            );
            let (new, w) = (w, write::HitObjectRecordMissNV::from(v));
            let w = w
                .with_hit_object(v.hit_object())
                .with_sbt_index(v.sbt_index())
                .with_origin(v.origin())
                .with_t_min(v.t_min())
                .with_direction(v.direction())
                .with_t_max(v.t_max());
            both(&new, &w)
        }),
        Op::HitObjectExecuteShaderNV(v) => run(&|| {
            let w = write::HitObjectExecuteShaderNV::new(v.hit_object(), v.payload());
            let (new, w) = (w, write::HitObjectExecuteShaderNV::from(v));
            let w = w.with_hit_object(v.hit_object()).with_payload(v.payload());
            both(&new, &w)
        }),
        Op::HitObjectGetCurrentTimeNV(v) => run(&|| {
            let w = write::HitObjectGetCurrentTimeNV::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetCurrentTimeNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetAttributesNV(v) => run(&|| {
            let w = write::HitObjectGetAttributesNV::new(v.hit_object(), v.hit_object_attribute());
            let (new, w) = (w, write::HitObjectGetAttributesNV::from(v));
            let w = w
                .with_hit_object(v.hit_object())
                .with_hit_object_attribute(v.hit_object_attribute());
            both(&new, &w)
        }),
        Op::HitObjectGetHitKindNV(v) => run(&|| {
            let w =
                write::HitObjectGetHitKindNV::new(v.result_type(), v.result_id(), v.hit_object());
            let (new, w) = (w, write::HitObjectGetHitKindNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetPrimitiveIndexNV(v) => run(&|| {
            let w = write::HitObjectGetPrimitiveIndexNV::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetPrimitiveIndexNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetGeometryIndexNV(v) => run(&|| {
            let w = write::HitObjectGetGeometryIndexNV::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetGeometryIndexNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetInstanceIdNV(v) => run(&|| {
            let w = write::HitObjectGetInstanceIdNV::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetInstanceIdNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetInstanceCustomIndexNV(v) => run(&|| {
            let w = write::HitObjectGetInstanceCustomIndexNV::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetInstanceCustomIndexNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetWorldRayDirectionNV(v) => run(&|| {
            let w = write::HitObjectGetWorldRayDirectionNV::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetWorldRayDirectionNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetWorldRayOriginNV(v) => run(&|| {
            let w = write::HitObjectGetWorldRayOriginNV::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetWorldRayOriginNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetRayTMaxNV(v) => run(&|| {
            let w =
                write::HitObjectGetRayTMaxNV::new(v.result_type(), v.result_id(), v.hit_object());
            let (new, w) = (w, write::HitObjectGetRayTMaxNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetRayTMinNV(v) => run(&|| {
            let w =
                write::HitObjectGetRayTMinNV::new(v.result_type(), v.result_id(), v.hit_object());
            let (new, w) = (w, write::HitObjectGetRayTMinNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectIsEmptyNV(v) => run(&|| {
            let w = write::HitObjectIsEmptyNV::new(v.result_type(), v.result_id(), v.hit_object());
            let (new, w) = (w, write::HitObjectIsEmptyNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectIsHitNV(v) => run(&|| {
            let w = write::HitObjectIsHitNV::new(v.result_type(), v.result_id(), v.hit_object());
            let (new, w) = (w, write::HitObjectIsHitNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectIsMissNV(v) => run(&|| {
            let w = write::HitObjectIsMissNV::new(v.result_type(), v.result_id(), v.hit_object());
            let (new, w) = (w, write::HitObjectIsMissNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::ReorderThreadWithHitObjectNV(v) => run(&|| {
            let w = write::ReorderThreadWithHitObjectNV::new(v.hit_object())
                .with_hint(v.hint())
                .with_bits(v.bits());
            let (new, w) = (w, write::ReorderThreadWithHitObjectNV::from(v));
            let w = w.with_hit_object(v.hit_object()).with_hint(v.hint()).with_bits(v.bits());
            both(&new, &w)
        }),
        Op::ReorderThreadWithHintNV(v) => run(&|| {
            let w = write::ReorderThreadWithHintNV::new(v.hint(), v.bits());
            let (new, w) = (w, write::ReorderThreadWithHintNV::from(v));
            let w = w.with_hint(v.hint()).with_bits(v.bits());
            both(&new, &w)
        }),
        Op::TypeHitObjectNV(v) => run(&|| {
            let w = write::TypeHitObjectNV::new(v.result_id());
            let (new, w) = (w, write::TypeHitObjectNV::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::ImageSampleFootprintNV(v) => run(&|| {
            let w = write::ImageSampleFootprintNV::new(
                v.result_type(),
                v.result_id(),
                v.sampled_image(),
                v.coordinate(),
                v.granularity(),
                v.coarse(),
            )
            .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            let (new, w) = (w, write::ImageSampleFootprintNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sampled_image(v.sampled_image())
                .with_coordinate(v.coordinate())
                .with_granularity(v.granularity())
                .with_coarse(v.coarse())
                .with_image_operands(v.image_operands().map(image_operands).transpose()?);
            both(&new, &w)
        }),
        Op::TypeVectorIdEXT(v) => run(&|| {
            let w =
                write::TypeVectorIdEXT::new(v.result_id(), v.component_type(), v.component_count());
            let (new, w) = (w, write::TypeVectorIdEXT::from(v));
            let w = w
                .with_result_id(v.result_id())
                .with_component_type(v.component_type())
                .with_component_count(v.component_count());
            both(&new, &w)
        }),
        Op::CooperativeVectorMatrixMulNV(v) => run(&|| {
            let w = write::CooperativeVectorMatrixMulNV::new(
                v.result_type(),
                v.result_id(),
                v.input(),
                v.input_interpretation(),
                v.matrix(),
                v.matrix_offset(),
                v.matrix_interpretation(),
                v.m(),
                v.k(),
                v.memory_layout(),
                v.transpose(),
            )
            .with_matrix_stride(v.matrix_stride())
            .with_cooperative_matrix_operands(v.cooperative_matrix_operands());
            let (new, w) = (w, write::CooperativeVectorMatrixMulNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_input(v.input())
                .with_input_interpretation(v.input_interpretation())
                .with_matrix(v.matrix())
                .with_matrix_offset(v.matrix_offset())
                .with_matrix_interpretation(v.matrix_interpretation())
                .with_m(v.m())
                .with_k(v.k())
                .with_memory_layout(v.memory_layout())
                .with_transpose(v.transpose())
                .with_matrix_stride(v.matrix_stride())
                .with_cooperative_matrix_operands(v.cooperative_matrix_operands());
            both(&new, &w)
        }),
        Op::CooperativeVectorOuterProductAccumulateNV(v) => run(&|| {
            let w = write::CooperativeVectorOuterProductAccumulateNV::new(
                v.pointer(),
                v.offset(),
                v.a(),
                v.b(),
                v.memory_layout(),
                v.matrix_interpretation(),
            )
            .with_matrix_stride(v.matrix_stride());
            let (new, w) = (w, write::CooperativeVectorOuterProductAccumulateNV::from(v));
            let w = w
                .with_pointer(v.pointer())
                .with_offset(v.offset())
                .with_a(v.a())
                .with_b(v.b())
                .with_memory_layout(v.memory_layout())
                .with_matrix_interpretation(v.matrix_interpretation())
                .with_matrix_stride(v.matrix_stride());
            both(&new, &w)
        }),
        Op::CooperativeVectorReduceSumAccumulateNV(v) => run(&|| {
            let w =
                write::CooperativeVectorReduceSumAccumulateNV::new(v.pointer(), v.offset(), v.v());
            let (new, w) = (w, write::CooperativeVectorReduceSumAccumulateNV::from(v));
            let w = w.with_pointer(v.pointer()).with_offset(v.offset()).with_v(v.v());
            both(&new, &w)
        }),
        Op::CooperativeVectorMatrixMulAddNV(v) => run(&|| {
            let w = write::CooperativeVectorMatrixMulAddNV::new(
                v.result_type(),
                v.result_id(),
                v.input(),
                v.input_interpretation(),
                v.matrix(),
                v.matrix_offset(),
                v.matrix_interpretation(),
                v.bias(),
                v.bias_offset(),
                v.bias_interpretation(),
                v.m(),
                v.k(),
                v.memory_layout(),
                v.transpose(),
            )
            .with_matrix_stride(v.matrix_stride())
            .with_cooperative_matrix_operands(v.cooperative_matrix_operands());
            let (new, w) = (w, write::CooperativeVectorMatrixMulAddNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_input(v.input())
                .with_input_interpretation(v.input_interpretation())
                .with_matrix(v.matrix())
                .with_matrix_offset(v.matrix_offset())
                .with_matrix_interpretation(v.matrix_interpretation())
                .with_bias(v.bias())
                .with_bias_offset(v.bias_offset())
                .with_bias_interpretation(v.bias_interpretation())
                .with_m(v.m())
                .with_k(v.k())
                .with_memory_layout(v.memory_layout())
                .with_transpose(v.transpose())
                .with_matrix_stride(v.matrix_stride())
                .with_cooperative_matrix_operands(v.cooperative_matrix_operands());
            both(&new, &w)
        }),
        Op::CooperativeMatrixConvertUseEXT(v) => run(&|| {
            let w = write::CooperativeMatrixConvertUseEXT::new(
                v.result_type(),
                v.result_id(),
                v.matrix(),
            );
            let (new, w) = (w, write::CooperativeMatrixConvertUseEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_matrix(v.matrix());
            both(&new, &w)
        }),
        Op::EmitMeshTasksEXT(v) => run(&|| {
            let w = write::EmitMeshTasksEXT::new(
                v.group_count_x(),
                v.group_count_y(),
                v.group_count_z(),
            )
            .with_payload(v.payload());
            let (new, w) = (w, write::EmitMeshTasksEXT::from(v));
            let w = w
                .with_group_count_x(v.group_count_x())
                .with_group_count_y(v.group_count_y())
                .with_group_count_z(v.group_count_z())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SetMeshOutputsEXT(v) => run(&|| {
            let w = write::SetMeshOutputsEXT::new(v.vertex_count(), v.primitive_count());
            let (new, w) = (w, write::SetMeshOutputsEXT::from(v));
            let w = w.with_vertex_count(v.vertex_count()).with_primitive_count(v.primitive_count());
            both(&new, &w)
        }),
        Op::GroupNonUniformPartitionEXT(v) => run(&|| {
            let w =
                write::GroupNonUniformPartitionEXT::new(v.result_type(), v.result_id(), v.value());
            let (new, w) = (w, write::GroupNonUniformPartitionEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::WritePackedPrimitiveIndices4x8NV(v) => run(&|| {
            let w =
                write::WritePackedPrimitiveIndices4x8NV::new(v.index_offset(), v.packed_indices());
            let (new, w) = (w, write::WritePackedPrimitiveIndices4x8NV::from(v));
            let w = w.with_index_offset(v.index_offset()).with_packed_indices(v.packed_indices());
            both(&new, &w)
        }),
        Op::FetchMicroTriangleVertexPositionNV(v) => run(&|| {
            let w = write::FetchMicroTriangleVertexPositionNV::new(
                v.result_type(),
                v.result_id(),
                v.accel(),
                v.instance_id(),
                v.geometry_index(),
                v.primitive_index(),
                v.barycentric(),
            );
            let (new, w) = (w, write::FetchMicroTriangleVertexPositionNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_accel(v.accel())
                .with_instance_id(v.instance_id())
                .with_geometry_index(v.geometry_index())
                .with_primitive_index(v.primitive_index())
                .with_barycentric(v.barycentric());
            both(&new, &w)
        }),
        Op::FetchMicroTriangleVertexBarycentricNV(v) => run(&|| {
            let w = write::FetchMicroTriangleVertexBarycentricNV::new(
                v.result_type(),
                v.result_id(),
                v.accel(),
                v.instance_id(),
                v.geometry_index(),
                v.primitive_index(),
                v.barycentric(),
            );
            let (new, w) = (w, write::FetchMicroTriangleVertexBarycentricNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_accel(v.accel())
                .with_instance_id(v.instance_id())
                .with_geometry_index(v.geometry_index())
                .with_primitive_index(v.primitive_index())
                .with_barycentric(v.barycentric());
            both(&new, &w)
        }),
        Op::CooperativeVectorLoadNV(v) => run(&|| {
            let w = write::CooperativeVectorLoadNV::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
                v.offset(),
            )
            .with_memory_access(v.memory_access().map(memory_access).transpose()?);
            let (new, w) = (w, write::CooperativeVectorLoadNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_offset(v.offset())
                .with_memory_access(v.memory_access().map(memory_access).transpose()?);
            both(&new, &w)
        }),
        Op::CooperativeVectorStoreNV(v) => run(&|| {
            let w = write::CooperativeVectorStoreNV::new(v.pointer(), v.offset(), v.object())
                .with_memory_access(v.memory_access().map(memory_access).transpose()?);
            let (new, w) = (w, write::CooperativeVectorStoreNV::from(v));
            let w = w
                .with_pointer(v.pointer())
                .with_offset(v.offset())
                .with_object(v.object())
                .with_memory_access(v.memory_access().map(memory_access).transpose()?);
            both(&new, &w)
        }),
        Op::HitObjectRecordFromQueryEXT(v) => run(&|| {
            let w = write::HitObjectRecordFromQueryEXT::new(
                v.hit_object(),
                v.ray_query(),
                v.sbt_record_index(),
                v.hit_object_attributes(),
            )
            .with_hit_kind(v.hit_kind());
            let (new, w) = (w, write::HitObjectRecordFromQueryEXT::from(v));
            let w = w
                .with_hit_object(v.hit_object())
                .with_ray_query(v.ray_query())
                .with_sbt_record_index(v.sbt_record_index())
                .with_hit_object_attributes(v.hit_object_attributes())
                .with_hit_kind(v.hit_kind());
            both(&new, &w)
        }),
        Op::HitObjectRecordMissEXT(v) => run(&|| {
            let w = write::HitObjectRecordMissEXT::new(
                v.hit_object(),
                v.ray_flags(),
                v.miss_index(),
                v.ray_origin(),
                v.ray_tmin(),
                v.ray_direction(),
                v.ray_tmax(),
            );
            let (new, w) = (w, write::HitObjectRecordMissEXT::from(v));
            let w = w
                .with_hit_object(v.hit_object())
                .with_ray_flags(v.ray_flags())
                .with_miss_index(v.miss_index())
                .with_ray_origin(v.ray_origin())
                .with_ray_tmin(v.ray_tmin())
                .with_ray_direction(v.ray_direction())
                .with_ray_tmax(v.ray_tmax());
            both(&new, &w)
        }),
        Op::HitObjectRecordMissMotionEXT(v) => run(&|| {
            let w = write::HitObjectRecordMissMotionEXT::new(
                v.hit_object(),
                v.ray_flags(),
                v.miss_index(),
                v.ray_origin(),
                v.ray_tmin(),
                v.ray_direction(),
                v.ray_tmax(),
                v.current_time(),
            );
            let (new, w) = (w, write::HitObjectRecordMissMotionEXT::from(v));
            let w = w
                .with_hit_object(v.hit_object())
                .with_ray_flags(v.ray_flags())
                .with_miss_index(v.miss_index())
                .with_ray_origin(v.ray_origin())
                .with_ray_tmin(v.ray_tmin())
                .with_ray_direction(v.ray_direction())
                .with_ray_tmax(v.ray_tmax())
                .with_current_time(v.current_time());
            both(&new, &w)
        }),
        Op::HitObjectGetIntersectionTriangleVertexPositionsEXT(v) => run(&|| {
            let w = write::HitObjectGetIntersectionTriangleVertexPositionsEXT::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetIntersectionTriangleVertexPositionsEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetRayFlagsEXT(v) => run(&|| {
            let w =
                write::HitObjectGetRayFlagsEXT::new(v.result_type(), v.result_id(), v.hit_object());
            let (new, w) = (w, write::HitObjectGetRayFlagsEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectSetShaderBindingTableRecordIndexEXT(v) => run(&|| {
            let w = write::HitObjectSetShaderBindingTableRecordIndexEXT::new(
                v.hit_object(),
                v.sbt_record_index(),
            );
            let (new, w) = (w, write::HitObjectSetShaderBindingTableRecordIndexEXT::from(v));
            let w = w.with_hit_object(v.hit_object()).with_sbt_record_index(v.sbt_record_index());
            both(&new, &w)
        }),
        Op::HitObjectReorderExecuteShaderEXT(v) => run(&|| {
            let w = write::HitObjectReorderExecuteShaderEXT::new(v.hit_object(), v.payload())
                .with_hint(v.hint())
                .with_bits(v.bits());
            let (new, w) = (w, write::HitObjectReorderExecuteShaderEXT::from(v));
            let w = w
                .with_hit_object(v.hit_object())
                .with_payload(v.payload())
                .with_hint(v.hint())
                .with_bits(v.bits());
            both(&new, &w)
        }),
        Op::HitObjectTraceReorderExecuteEXT(v) => run(&|| {
            let w = write::HitObjectTraceReorderExecuteEXT::new(
                v.hit_object(),
                v.acceleration_structure(),
                v.ray_flags(),
                v.cull_mask(),
                v.sbt_offset(),
                v.sbt_stride(),
                v.miss_index(),
                v.ray_origin(),
                v.ray_tmin(),
                v.ray_direction(),
                v.ray_tmax(),
                v.payload(),
            )
            .with_hint(v.hint())
            .with_bits(v.bits());
            let (new, w) = (w, write::HitObjectTraceReorderExecuteEXT::from(v));
            let w = w
                .with_hit_object(v.hit_object())
                .with_acceleration_structure(v.acceleration_structure())
                .with_ray_flags(v.ray_flags())
                .with_cull_mask(v.cull_mask())
                .with_sbt_offset(v.sbt_offset())
                .with_sbt_stride(v.sbt_stride())
                .with_miss_index(v.miss_index())
                .with_ray_origin(v.ray_origin())
                .with_ray_tmin(v.ray_tmin())
                .with_ray_direction(v.ray_direction())
                .with_ray_tmax(v.ray_tmax())
                .with_payload(v.payload())
                .with_hint(v.hint())
                .with_bits(v.bits());
            both(&new, &w)
        }),
        Op::HitObjectTraceMotionReorderExecuteEXT(v) => run(&|| {
            let w = write::HitObjectTraceMotionReorderExecuteEXT::new(
                v.hit_object(),
                v.acceleration_structure(),
                v.ray_flags(),
                v.cull_mask(),
                v.sbt_offset(),
                v.sbt_stride(),
                v.miss_index(),
                v.ray_origin(),
                v.ray_tmin(),
                v.ray_direction(),
                v.ray_tmax(),
                v.current_time(),
                v.payload(),
            )
            .with_hint(v.hint())
            .with_bits(v.bits());
            let (new, w) = (w, write::HitObjectTraceMotionReorderExecuteEXT::from(v));
            let w = w
                .with_hit_object(v.hit_object())
                .with_acceleration_structure(v.acceleration_structure())
                .with_ray_flags(v.ray_flags())
                .with_cull_mask(v.cull_mask())
                .with_sbt_offset(v.sbt_offset())
                .with_sbt_stride(v.sbt_stride())
                .with_miss_index(v.miss_index())
                .with_ray_origin(v.ray_origin())
                .with_ray_tmin(v.ray_tmin())
                .with_ray_direction(v.ray_direction())
                .with_ray_tmax(v.ray_tmax())
                .with_current_time(v.current_time())
                .with_payload(v.payload())
                .with_hint(v.hint())
                .with_bits(v.bits());
            both(&new, &w)
        }),
        Op::TypeHitObjectEXT(v) => run(&|| {
            let w = write::TypeHitObjectEXT::new(v.result_id());
            let (new, w) = (w, write::TypeHitObjectEXT::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::ReorderThreadWithHintEXT(v) => run(&|| {
            let w = write::ReorderThreadWithHintEXT::new(v.hint(), v.bits());
            let (new, w) = (w, write::ReorderThreadWithHintEXT::from(v));
            let w = w.with_hint(v.hint()).with_bits(v.bits());
            both(&new, &w)
        }),
        Op::ReorderThreadWithHitObjectEXT(v) => run(&|| {
            let w = write::ReorderThreadWithHitObjectEXT::new(v.hit_object())
                .with_hint(v.hint())
                .with_bits(v.bits());
            let (new, w) = (w, write::ReorderThreadWithHitObjectEXT::from(v));
            let w = w.with_hit_object(v.hit_object()).with_hint(v.hint()).with_bits(v.bits());
            both(&new, &w)
        }),
        Op::HitObjectTraceRayEXT(v) => run(&|| {
            let w = write::HitObjectTraceRayEXT::new(
                v.hit_object(),
                v.acceleration_structure(),
                v.ray_flags(),
                v.cull_mask(),
                v.sbt_offset(),
                v.sbt_stride(),
                v.miss_index(),
                v.ray_origin(),
                v.ray_tmin(),
                v.ray_direction(),
                v.ray_tmax(),
                v.payload(),
            );
            let (new, w) = (w, write::HitObjectTraceRayEXT::from(v));
            let w = w
                .with_hit_object(v.hit_object())
                .with_acceleration_structure(v.acceleration_structure())
                .with_ray_flags(v.ray_flags())
                .with_cull_mask(v.cull_mask())
                .with_sbt_offset(v.sbt_offset())
                .with_sbt_stride(v.sbt_stride())
                .with_miss_index(v.miss_index())
                .with_ray_origin(v.ray_origin())
                .with_ray_tmin(v.ray_tmin())
                .with_ray_direction(v.ray_direction())
                .with_ray_tmax(v.ray_tmax())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::HitObjectTraceRayMotionEXT(v) => run(&|| {
            let w = write::HitObjectTraceRayMotionEXT::new(
                v.hit_object(),
                v.acceleration_structure(),
                v.ray_flags(),
                v.cull_mask(),
                v.sbt_offset(),
                v.sbt_stride(),
                v.miss_index(),
                v.ray_origin(),
                v.ray_tmin(),
                v.ray_direction(),
                v.ray_tmax(),
                v.current_time(),
                v.payload(),
            );
            let (new, w) = (w, write::HitObjectTraceRayMotionEXT::from(v));
            let w = w
                .with_hit_object(v.hit_object())
                .with_acceleration_structure(v.acceleration_structure())
                .with_ray_flags(v.ray_flags())
                .with_cull_mask(v.cull_mask())
                .with_sbt_offset(v.sbt_offset())
                .with_sbt_stride(v.sbt_stride())
                .with_miss_index(v.miss_index())
                .with_ray_origin(v.ray_origin())
                .with_ray_tmin(v.ray_tmin())
                .with_ray_direction(v.ray_direction())
                .with_ray_tmax(v.ray_tmax())
                .with_current_time(v.current_time())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::HitObjectRecordEmptyEXT(v) => run(&|| {
            let w = write::HitObjectRecordEmptyEXT::new(v.hit_object());
            let (new, w) = (w, write::HitObjectRecordEmptyEXT::from(v));
            let w = w.with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectExecuteShaderEXT(v) => run(&|| {
            let w = write::HitObjectExecuteShaderEXT::new(v.hit_object(), v.payload());
            let (new, w) = (w, write::HitObjectExecuteShaderEXT::from(v));
            let w = w.with_hit_object(v.hit_object()).with_payload(v.payload());
            both(&new, &w)
        }),
        Op::HitObjectGetCurrentTimeEXT(v) => run(&|| {
            let w = write::HitObjectGetCurrentTimeEXT::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetCurrentTimeEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetAttributesEXT(v) => run(&|| {
            let w = write::HitObjectGetAttributesEXT::new(v.hit_object(), v.hit_object_attribute());
            let (new, w) = (w, write::HitObjectGetAttributesEXT::from(v));
            let w = w
                .with_hit_object(v.hit_object())
                .with_hit_object_attribute(v.hit_object_attribute());
            both(&new, &w)
        }),
        Op::HitObjectGetHitKindEXT(v) => run(&|| {
            let w =
                write::HitObjectGetHitKindEXT::new(v.result_type(), v.result_id(), v.hit_object());
            let (new, w) = (w, write::HitObjectGetHitKindEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetPrimitiveIndexEXT(v) => run(&|| {
            let w = write::HitObjectGetPrimitiveIndexEXT::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetPrimitiveIndexEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetGeometryIndexEXT(v) => run(&|| {
            let w = write::HitObjectGetGeometryIndexEXT::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetGeometryIndexEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetInstanceIdEXT(v) => run(&|| {
            let w = write::HitObjectGetInstanceIdEXT::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetInstanceIdEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetInstanceCustomIndexEXT(v) => run(&|| {
            let w = write::HitObjectGetInstanceCustomIndexEXT::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetInstanceCustomIndexEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetObjectRayOriginEXT(v) => run(&|| {
            let w = write::HitObjectGetObjectRayOriginEXT::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetObjectRayOriginEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetObjectRayDirectionEXT(v) => run(&|| {
            let w = write::HitObjectGetObjectRayDirectionEXT::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetObjectRayDirectionEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetWorldRayDirectionEXT(v) => run(&|| {
            let w = write::HitObjectGetWorldRayDirectionEXT::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetWorldRayDirectionEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetWorldRayOriginEXT(v) => run(&|| {
            let w = write::HitObjectGetWorldRayOriginEXT::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetWorldRayOriginEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetObjectToWorldEXT(v) => run(&|| {
            let w = write::HitObjectGetObjectToWorldEXT::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetObjectToWorldEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetWorldToObjectEXT(v) => run(&|| {
            let w = write::HitObjectGetWorldToObjectEXT::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetWorldToObjectEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetRayTMaxEXT(v) => run(&|| {
            let w =
                write::HitObjectGetRayTMaxEXT::new(v.result_type(), v.result_id(), v.hit_object());
            let (new, w) = (w, write::HitObjectGetRayTMaxEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::ReportIntersectionKHR(v) => run(&|| {
            let w = write::ReportIntersectionKHR::new(
                v.result_type(),
                v.result_id(),
                v.hit(),
                v.hit_kind(),
            );
            let (new, w) = (w, write::ReportIntersectionKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit(v.hit())
                .with_hit_kind(v.hit_kind());
            both(&new, &w)
        }),
        Op::IgnoreIntersectionNV(v) => run(&|| {
            let w = write::IgnoreIntersectionNV::new();
            let (new, w) = (w, write::IgnoreIntersectionNV::from(v));
            let w = w;
            both(&new, &w)
        }),
        Op::TerminateRayNV(v) => run(&|| {
            let w = write::TerminateRayNV::new();
            let (new, w) = (w, write::TerminateRayNV::from(v));
            let w = w;
            both(&new, &w)
        }),
        Op::TraceNV(v) => run(&|| {
            let w = write::TraceNV::new(
                v.accel(),
                v.ray_flags(),
                v.cull_mask(),
                v.sbt_offset(),
                v.sbt_stride(),
                v.miss_index(),
                v.ray_origin(),
                v.ray_tmin(),
                v.ray_direction(),
                v.ray_tmax(),
                v.payload_id(),
            );
            let (new, w) = (w, write::TraceNV::from(v));
            let w = w
                .with_accel(v.accel())
                .with_ray_flags(v.ray_flags())
                .with_cull_mask(v.cull_mask())
                .with_sbt_offset(v.sbt_offset())
                .with_sbt_stride(v.sbt_stride())
                .with_miss_index(v.miss_index())
                .with_ray_origin(v.ray_origin())
                .with_ray_tmin(v.ray_tmin())
                .with_ray_direction(v.ray_direction())
                .with_ray_tmax(v.ray_tmax())
                .with_payload_id(v.payload_id());
            both(&new, &w)
        }),
        Op::TraceMotionNV(v) => run(&|| {
            let w = write::TraceMotionNV::new(
                v.accel(),
                v.ray_flags(),
                v.cull_mask(),
                v.sbt_offset(),
                v.sbt_stride(),
                v.miss_index(),
                v.ray_origin(),
                v.ray_tmin(),
                v.ray_direction(),
                v.ray_tmax(),
                v.time(),
                v.payload_id(),
            );
            let (new, w) = (w, write::TraceMotionNV::from(v));
            let w = w
                .with_accel(v.accel())
                .with_ray_flags(v.ray_flags())
                .with_cull_mask(v.cull_mask())
                .with_sbt_offset(v.sbt_offset())
                .with_sbt_stride(v.sbt_stride())
                .with_miss_index(v.miss_index())
                .with_ray_origin(v.ray_origin())
                .with_ray_tmin(v.ray_tmin())
                .with_ray_direction(v.ray_direction())
                .with_ray_tmax(v.ray_tmax())
                .with_time(v.time())
                .with_payload_id(v.payload_id());
            both(&new, &w)
        }),
        Op::TraceRayMotionNV(v) => run(&|| {
            let w = write::TraceRayMotionNV::new(
                v.accel(),
                v.ray_flags(),
                v.cull_mask(),
                v.sbt_offset(),
                v.sbt_stride(),
                v.miss_index(),
                v.ray_origin(),
                v.ray_tmin(),
                v.ray_direction(),
                v.ray_tmax(),
                v.time(),
                v.payload(),
            );
            let (new, w) = (w, write::TraceRayMotionNV::from(v));
            let w = w
                .with_accel(v.accel())
                .with_ray_flags(v.ray_flags())
                .with_cull_mask(v.cull_mask())
                .with_sbt_offset(v.sbt_offset())
                .with_sbt_stride(v.sbt_stride())
                .with_miss_index(v.miss_index())
                .with_ray_origin(v.ray_origin())
                .with_ray_tmin(v.ray_tmin())
                .with_ray_direction(v.ray_direction())
                .with_ray_tmax(v.ray_tmax())
                .with_time(v.time())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::RayQueryGetIntersectionTriangleVertexPositionsKHR(v) => run(&|| {
            let w = write::RayQueryGetIntersectionTriangleVertexPositionsKHR::new(
                v.result_type(),
                v.result_id(),
                v.ray_query(),
                v.intersection(),
            );
            let (new, w) = (w, write::RayQueryGetIntersectionTriangleVertexPositionsKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query())
                .with_intersection(v.intersection());
            both(&new, &w)
        }),
        Op::TypeAccelerationStructureKHR(v) => run(&|| {
            let w = write::TypeAccelerationStructureKHR::new(v.result_id());
            let (new, w) = (w, write::TypeAccelerationStructureKHR::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::ExecuteCallableNV(v) => run(&|| {
            let w = write::ExecuteCallableNV::new(v.sbt_index(), v.callable_data_id());
            let (new, w) = (w, write::ExecuteCallableNV::from(v));
            let w = w.with_sbt_index(v.sbt_index()).with_callable_data_id(v.callable_data_id());
            both(&new, &w)
        }),
        Op::RayQueryGetIntersectionClusterIdNV(v) => run(&|| {
            let w = write::RayQueryGetIntersectionClusterIdNV::new(
                v.result_type(),
                v.result_id(),
                v.ray_query(),
                v.intersection(),
            );
            let (new, w) = (w, write::RayQueryGetIntersectionClusterIdNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query())
                .with_intersection(v.intersection());
            both(&new, &w)
        }),
        Op::HitObjectGetClusterIdNV(v) => run(&|| {
            let w =
                write::HitObjectGetClusterIdNV::new(v.result_type(), v.result_id(), v.hit_object());
            let (new, w) = (w, write::HitObjectGetClusterIdNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetRayTMinEXT(v) => run(&|| {
            let w =
                write::HitObjectGetRayTMinEXT::new(v.result_type(), v.result_id(), v.hit_object());
            let (new, w) = (w, write::HitObjectGetRayTMinEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetShaderBindingTableRecordIndexEXT(v) => run(&|| {
            let w = write::HitObjectGetShaderBindingTableRecordIndexEXT::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetShaderBindingTableRecordIndexEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetShaderRecordBufferHandleEXT(v) => run(&|| {
            let w = write::HitObjectGetShaderRecordBufferHandleEXT::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetShaderRecordBufferHandleEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectIsEmptyEXT(v) => run(&|| {
            let w = write::HitObjectIsEmptyEXT::new(v.result_type(), v.result_id(), v.hit_object());
            let (new, w) = (w, write::HitObjectIsEmptyEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectIsHitEXT(v) => run(&|| {
            let w = write::HitObjectIsHitEXT::new(v.result_type(), v.result_id(), v.hit_object());
            let (new, w) = (w, write::HitObjectIsHitEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectIsMissEXT(v) => run(&|| {
            let w = write::HitObjectIsMissEXT::new(v.result_type(), v.result_id(), v.hit_object());
            let (new, w) = (w, write::HitObjectIsMissEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::TypeCooperativeMatrixNV(v) => run(&|| {
            let w = write::TypeCooperativeMatrixNV::new(
                v.result_id(),
                v.component_type(),
                v.execution(),
                v.rows(),
                v.columns(),
            );
            let (new, w) = (w, write::TypeCooperativeMatrixNV::from(v));
            let w = w
                .with_result_id(v.result_id())
                .with_component_type(v.component_type())
                .with_execution(v.execution())
                .with_rows(v.rows())
                .with_columns(v.columns());
            both(&new, &w)
        }),
        Op::CooperativeMatrixLoadNV(v) => run(&|| {
            let w = write::CooperativeMatrixLoadNV::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
                v.stride(),
                v.column_major(),
            )
            .with_memory_access(v.memory_access().map(memory_access).transpose()?);
            let (new, w) = (w, write::CooperativeMatrixLoadNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_stride(v.stride())
                .with_column_major(v.column_major())
                .with_memory_access(v.memory_access().map(memory_access).transpose()?);
            both(&new, &w)
        }),
        Op::CooperativeMatrixStoreNV(v) => run(&|| {
            let w = write::CooperativeMatrixStoreNV::new(
                v.pointer(),
                v.object(),
                v.stride(),
                v.column_major(),
            )
            .with_memory_access(v.memory_access().map(memory_access).transpose()?);
            let (new, w) = (w, write::CooperativeMatrixStoreNV::from(v));
            let w = w
                .with_pointer(v.pointer())
                .with_object(v.object())
                .with_stride(v.stride())
                .with_column_major(v.column_major())
                .with_memory_access(v.memory_access().map(memory_access).transpose()?);
            both(&new, &w)
        }),
        Op::CooperativeMatrixMulAddNV(v) => run(&|| {
            let w = write::CooperativeMatrixMulAddNV::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.b(),
                v.c(),
            );
            let (new, w) = (w, write::CooperativeMatrixMulAddNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_b(v.b())
                .with_c(v.c());
            both(&new, &w)
        }),
        Op::CooperativeMatrixLengthNV(v) => run(&|| {
            let w = write::CooperativeMatrixLengthNV::new(v.result_type(), v.result_id(), v.ty());
            let (new, w) = (w, write::CooperativeMatrixLengthNV::from(v));
            let w =
                w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_ty(v.ty());
            both(&new, &w)
        }),
        Op::CooperativeMatrixGetCoordinateEXT(v) => run(&|| {
            let w = write::CooperativeMatrixGetCoordinateEXT::new(
                v.result_type(),
                v.result_id(),
                v.matrix(),
                v.index(),
            );
            let (new, w) = (w, write::CooperativeMatrixGetCoordinateEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_matrix(v.matrix())
                .with_index(v.index());
            both(&new, &w)
        }),
        Op::BeginInvocationInterlockEXT(v) => run(&|| {
            let w = write::BeginInvocationInterlockEXT::new();
            let (new, w) = (w, write::BeginInvocationInterlockEXT::from(v));
            let w = w;
            both(&new, &w)
        }),
        Op::EndInvocationInterlockEXT(v) => run(&|| {
            let w = write::EndInvocationInterlockEXT::new();
            let (new, w) = (w, write::EndInvocationInterlockEXT::from(v));
            let w = w;
            both(&new, &w)
        }),
        Op::CooperativeMatrixReduceEXT(v) => run(&|| {
            let w = write::CooperativeMatrixReduceEXT::new(
                v.result_type(),
                v.result_id(),
                v.matrix(),
                v.reduce(),
                v.combine_func(),
            );
            let (new, w) = (w, write::CooperativeMatrixReduceEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_matrix(v.matrix())
                .with_reduce(v.reduce())
                .with_combine_func(v.combine_func());
            both(&new, &w)
        }),
        Op::CooperativeMatrixLoadTensorNV(v) => run(&|| {
            let w = write::CooperativeMatrixLoadTensorNV::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
                v.object(),
                v.tensor_layout(),
                memory_access(v.memory_operand())?,
                tensor_addressing_operands(v.tensor_addressing_operands()?)?,
            );
            let (new, w) = (w, write::CooperativeMatrixLoadTensorNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_object(v.object())
                .with_tensor_layout(v.tensor_layout())
                .with_memory_operand(memory_access(v.memory_operand())?)
                .with_tensor_addressing_operands(tensor_addressing_operands(
                    v.tensor_addressing_operands()?,
                )?);
            both(&new, &w)
        }),
        Op::CooperativeMatrixStoreTensorNV(v) => run(&|| {
            let w = write::CooperativeMatrixStoreTensorNV::new(
                v.pointer(),
                v.object(),
                v.tensor_layout(),
                memory_access(v.memory_operand())?,
                tensor_addressing_operands(v.tensor_addressing_operands()?)?,
            );
            let (new, w) = (w, write::CooperativeMatrixStoreTensorNV::from(v));
            let w = w
                .with_pointer(v.pointer())
                .with_object(v.object())
                .with_tensor_layout(v.tensor_layout())
                .with_memory_operand(memory_access(v.memory_operand())?)
                .with_tensor_addressing_operands(tensor_addressing_operands(
                    v.tensor_addressing_operands()?,
                )?);
            both(&new, &w)
        }),
        Op::CooperativeMatrixPerElementOpEXT(v) => run(&|| {
            let w = write::CooperativeMatrixPerElementOpEXT::new(
                v.result_type(),
                v.result_id(),
                v.matrix(),
                v.func(),
                v.operands(),
            );
            let (new, w) = (w, write::CooperativeMatrixPerElementOpEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_matrix(v.matrix())
                .with_func(v.func())
                .with_operands(v.operands());
            both(&new, &w)
        }),
        Op::TypeTensorLayoutNV(v) => run(&|| {
            let w = write::TypeTensorLayoutNV::new(v.result_id(), v.dim(), v.clamp_mode());
            let (new, w) = (w, write::TypeTensorLayoutNV::from(v));
            let w =
                w.with_result_id(v.result_id()).with_dim(v.dim()).with_clamp_mode(v.clamp_mode());
            both(&new, &w)
        }),
        Op::TypeTensorViewNV(v) => run(&|| {
            let w = write::TypeTensorViewNV::new(v.result_id(), v.dim(), v.has_dimensions(), v.p());
            let (new, w) = (w, write::TypeTensorViewNV::from(v));
            let w = w
                .with_result_id(v.result_id())
                .with_dim(v.dim())
                .with_has_dimensions(v.has_dimensions())
                .with_p(v.p());
            both(&new, &w)
        }),
        Op::CreateTensorLayoutNV(v) => run(&|| {
            let w = write::CreateTensorLayoutNV::new(v.result_type(), v.result_id());
            let (new, w) = (w, write::CreateTensorLayoutNV::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::TensorLayoutSetDimensionNV(v) => run(&|| {
            let w = write::TensorLayoutSetDimensionNV::new(
                v.result_type(),
                v.result_id(),
                v.tensor_layout(),
                v.dim(),
            );
            let (new, w) = (w, write::TensorLayoutSetDimensionNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_tensor_layout(v.tensor_layout())
                .with_dim(v.dim());
            both(&new, &w)
        }),
        Op::TensorLayoutSetStrideNV(v) => run(&|| {
            let w = write::TensorLayoutSetStrideNV::new(
                v.result_type(),
                v.result_id(),
                v.tensor_layout(),
                v.stride(),
            );
            let (new, w) = (w, write::TensorLayoutSetStrideNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_tensor_layout(v.tensor_layout())
                .with_stride(v.stride());
            both(&new, &w)
        }),
        Op::TensorLayoutSliceNV(v) => run(&|| {
            let w = write::TensorLayoutSliceNV::new(
                v.result_type(),
                v.result_id(),
                v.tensor_layout(),
                v.operands(),
            );
            let (new, w) = (w, write::TensorLayoutSliceNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_tensor_layout(v.tensor_layout())
                .with_operands(v.operands());
            both(&new, &w)
        }),
        Op::TensorLayoutSetClampValueNV(v) => run(&|| {
            let w = write::TensorLayoutSetClampValueNV::new(
                v.result_type(),
                v.result_id(),
                v.tensor_layout(),
                v.value(),
            );
            let (new, w) = (w, write::TensorLayoutSetClampValueNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_tensor_layout(v.tensor_layout())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::CreateTensorViewNV(v) => run(&|| {
            let w = write::CreateTensorViewNV::new(v.result_type(), v.result_id());
            let (new, w) = (w, write::CreateTensorViewNV::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::TensorViewSetDimensionNV(v) => run(&|| {
            let w = write::TensorViewSetDimensionNV::new(
                v.result_type(),
                v.result_id(),
                v.tensor_view(),
                v.dim(),
            );
            let (new, w) = (w, write::TensorViewSetDimensionNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_tensor_view(v.tensor_view())
                .with_dim(v.dim());
            both(&new, &w)
        }),
        Op::TensorViewSetStrideNV(v) => run(&|| {
            let w = write::TensorViewSetStrideNV::new(
                v.result_type(),
                v.result_id(),
                v.tensor_view(),
                v.stride(),
            );
            let (new, w) = (w, write::TensorViewSetStrideNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_tensor_view(v.tensor_view())
                .with_stride(v.stride());
            both(&new, &w)
        }),
        Op::DemoteToHelperInvocation(v) => run(&|| {
            let w = write::DemoteToHelperInvocation::new();
            let (new, w) = (w, write::DemoteToHelperInvocation::from(v));
            let w = w;
            both(&new, &w)
        }),
        Op::IsHelperInvocationEXT(v) => run(&|| {
            let w = write::IsHelperInvocationEXT::new(v.result_type(), v.result_id());
            let (new, w) = (w, write::IsHelperInvocationEXT::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::TensorViewSetClipNV(v) => run(&|| {
            let w = write::TensorViewSetClipNV::new(
                v.result_type(),
                v.result_id(),
                v.tensor_view(),
                v.clip_row_offset(),
                v.clip_row_span(),
                v.clip_col_offset(),
                v.clip_col_span(),
            );
            let (new, w) = (w, write::TensorViewSetClipNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_tensor_view(v.tensor_view())
                .with_clip_row_offset(v.clip_row_offset())
                .with_clip_row_span(v.clip_row_span())
                .with_clip_col_offset(v.clip_col_offset())
                .with_clip_col_span(v.clip_col_span());
            both(&new, &w)
        }),
        Op::TensorLayoutSetBlockSizeNV(v) => run(&|| {
            let w = write::TensorLayoutSetBlockSizeNV::new(
                v.result_type(),
                v.result_id(),
                v.tensor_layout(),
                v.block_size(),
            );
            let (new, w) = (w, write::TensorLayoutSetBlockSizeNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_tensor_layout(v.tensor_layout())
                .with_block_size(v.block_size());
            both(&new, &w)
        }),
        Op::CooperativeMatrixTransposeNV(v) => run(&|| {
            let w = write::CooperativeMatrixTransposeNV::new(
                v.result_type(),
                v.result_id(),
                v.matrix(),
            );
            let (new, w) = (w, write::CooperativeMatrixTransposeNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_matrix(v.matrix());
            both(&new, &w)
        }),
        Op::ConvertUToImageNV(v) => run(&|| {
            let w = write::ConvertUToImageNV::new(v.result_type(), v.result_id(), v.operand());
            let (new, w) = (w, write::ConvertUToImageNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand(v.operand());
            both(&new, &w)
        }),
        Op::ConvertUToSamplerNV(v) => run(&|| {
            let w = write::ConvertUToSamplerNV::new(v.result_type(), v.result_id(), v.operand());
            let (new, w) = (w, write::ConvertUToSamplerNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand(v.operand());
            both(&new, &w)
        }),
        Op::ConvertImageToUNV(v) => run(&|| {
            let w = write::ConvertImageToUNV::new(v.result_type(), v.result_id(), v.operand());
            let (new, w) = (w, write::ConvertImageToUNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand(v.operand());
            both(&new, &w)
        }),
        Op::ConvertSamplerToUNV(v) => run(&|| {
            let w = write::ConvertSamplerToUNV::new(v.result_type(), v.result_id(), v.operand());
            let (new, w) = (w, write::ConvertSamplerToUNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand(v.operand());
            both(&new, &w)
        }),
        Op::ConvertUToSampledImageNV(v) => run(&|| {
            let w =
                write::ConvertUToSampledImageNV::new(v.result_type(), v.result_id(), v.operand());
            let (new, w) = (w, write::ConvertUToSampledImageNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand(v.operand());
            both(&new, &w)
        }),
        Op::ConvertSampledImageToUNV(v) => run(&|| {
            let w =
                write::ConvertSampledImageToUNV::new(v.result_type(), v.result_id(), v.operand());
            let (new, w) = (w, write::ConvertSampledImageToUNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand(v.operand());
            both(&new, &w)
        }),
        Op::SamplerImageAddressingModeNV(v) => run(&|| {
            let w = write::SamplerImageAddressingModeNV::new(v.bit_width());
            let (new, w) = (w, write::SamplerImageAddressingModeNV::from(v));
            let w = w.with_bit_width(v.bit_width());
            both(&new, &w)
        }),
        Op::RawAccessChainNV(v) => run(&|| {
            let w = write::RawAccessChainNV::new(
                v.result_type(),
                v.result_id(),
                v.base(),
                v.byte_stride(),
                v.element_index(),
                v.byte_offset(),
            )
            .with_raw_access_chain_operands(v.raw_access_chain_operands());
            let (new, w) = (w, write::RawAccessChainNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_base(v.base())
                .with_byte_stride(v.byte_stride())
                .with_element_index(v.element_index())
                .with_byte_offset(v.byte_offset())
                .with_raw_access_chain_operands(v.raw_access_chain_operands());
            both(&new, &w)
        }),
        Op::RayQueryGetIntersectionSpherePositionNV(v) => run(&|| {
            let w = write::RayQueryGetIntersectionSpherePositionNV::new(
                v.result_type(),
                v.result_id(),
                v.ray_query(),
                v.intersection(),
            );
            let (new, w) = (w, write::RayQueryGetIntersectionSpherePositionNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query())
                .with_intersection(v.intersection());
            both(&new, &w)
        }),
        Op::RayQueryGetIntersectionSphereRadiusNV(v) => run(&|| {
            let w = write::RayQueryGetIntersectionSphereRadiusNV::new(
                v.result_type(),
                v.result_id(),
                v.ray_query(),
                v.intersection(),
            );
            let (new, w) = (w, write::RayQueryGetIntersectionSphereRadiusNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query())
                .with_intersection(v.intersection());
            both(&new, &w)
        }),
        Op::RayQueryGetIntersectionLSSPositionsNV(v) => run(&|| {
            let w = write::RayQueryGetIntersectionLSSPositionsNV::new(
                v.result_type(),
                v.result_id(),
                v.ray_query(),
                v.intersection(),
            );
            let (new, w) = (w, write::RayQueryGetIntersectionLSSPositionsNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query())
                .with_intersection(v.intersection());
            both(&new, &w)
        }),
        Op::RayQueryGetIntersectionLSSRadiiNV(v) => run(&|| {
            let w = write::RayQueryGetIntersectionLSSRadiiNV::new(
                v.result_type(),
                v.result_id(),
                v.ray_query(),
                v.intersection(),
            );
            let (new, w) = (w, write::RayQueryGetIntersectionLSSRadiiNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query())
                .with_intersection(v.intersection());
            both(&new, &w)
        }),
        Op::RayQueryGetIntersectionLSSHitValueNV(v) => run(&|| {
            let w = write::RayQueryGetIntersectionLSSHitValueNV::new(
                v.result_type(),
                v.result_id(),
                v.ray_query(),
                v.intersection(),
            );
            let (new, w) = (w, write::RayQueryGetIntersectionLSSHitValueNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query())
                .with_intersection(v.intersection());
            both(&new, &w)
        }),
        Op::HitObjectGetSpherePositionNV(v) => run(&|| {
            let w = write::HitObjectGetSpherePositionNV::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetSpherePositionNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetSphereRadiusNV(v) => run(&|| {
            let w = write::HitObjectGetSphereRadiusNV::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetSphereRadiusNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetLSSPositionsNV(v) => run(&|| {
            let w = write::HitObjectGetLSSPositionsNV::new(
                v.result_type(),
                v.result_id(),
                v.hit_object(),
            );
            let (new, w) = (w, write::HitObjectGetLSSPositionsNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectGetLSSRadiiNV(v) => run(&|| {
            let w =
                write::HitObjectGetLSSRadiiNV::new(v.result_type(), v.result_id(), v.hit_object());
            let (new, w) = (w, write::HitObjectGetLSSRadiiNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectIsSphereHitNV(v) => run(&|| {
            let w =
                write::HitObjectIsSphereHitNV::new(v.result_type(), v.result_id(), v.hit_object());
            let (new, w) = (w, write::HitObjectIsSphereHitNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::HitObjectIsLSSHitNV(v) => run(&|| {
            let w = write::HitObjectIsLSSHitNV::new(v.result_type(), v.result_id(), v.hit_object());
            let (new, w) = (w, write::HitObjectIsLSSHitNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_hit_object(v.hit_object());
            both(&new, &w)
        }),
        Op::RayQueryIsSphereHitNV(v) => run(&|| {
            let w = write::RayQueryIsSphereHitNV::new(
                v.result_type(),
                v.result_id(),
                v.ray_query(),
                v.intersection(),
            );
            let (new, w) = (w, write::RayQueryIsSphereHitNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query())
                .with_intersection(v.intersection());
            both(&new, &w)
        }),
        Op::RayQueryIsLSSHitNV(v) => run(&|| {
            let w = write::RayQueryIsLSSHitNV::new(
                v.result_type(),
                v.result_id(),
                v.ray_query(),
                v.intersection(),
            );
            let (new, w) = (w, write::RayQueryIsLSSHitNV::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query())
                .with_intersection(v.intersection());
            both(&new, &w)
        }),
        Op::SubgroupShuffleINTEL(v) => run(&|| {
            let w = write::SubgroupShuffleINTEL::new(
                v.result_type(),
                v.result_id(),
                v.data(),
                v.invocation_id(),
            );
            let (new, w) = (w, write::SubgroupShuffleINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_data(v.data())
                .with_invocation_id(v.invocation_id());
            both(&new, &w)
        }),
        Op::SubgroupShuffleDownINTEL(v) => run(&|| {
            let w = write::SubgroupShuffleDownINTEL::new(
                v.result_type(),
                v.result_id(),
                v.current(),
                v.next(),
                v.delta(),
            );
            let (new, w) = (w, write::SubgroupShuffleDownINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_current(v.current())
                .with_next(v.next())
                .with_delta(v.delta());
            both(&new, &w)
        }),
        Op::SubgroupShuffleUpINTEL(v) => run(&|| {
            let w = write::SubgroupShuffleUpINTEL::new(
                v.result_type(),
                v.result_id(),
                v.previous(),
                v.current(),
                v.delta(),
            );
            let (new, w) = (w, write::SubgroupShuffleUpINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_previous(v.previous())
                .with_current(v.current())
                .with_delta(v.delta());
            both(&new, &w)
        }),
        Op::SubgroupShuffleXorINTEL(v) => run(&|| {
            let w = write::SubgroupShuffleXorINTEL::new(
                v.result_type(),
                v.result_id(),
                v.data(),
                v.value(),
            );
            let (new, w) = (w, write::SubgroupShuffleXorINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_data(v.data())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::SubgroupBlockReadINTEL(v) => run(&|| {
            let w = write::SubgroupBlockReadINTEL::new(v.result_type(), v.result_id(), v.ptr());
            let (new, w) = (w, write::SubgroupBlockReadINTEL::from(v));
            let w =
                w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_ptr(v.ptr());
            both(&new, &w)
        }),
        Op::SubgroupBlockWriteINTEL(v) => run(&|| {
            let w = write::SubgroupBlockWriteINTEL::new(v.ptr(), v.data());
            let (new, w) = (w, write::SubgroupBlockWriteINTEL::from(v));
            let w = w.with_ptr(v.ptr()).with_data(v.data());
            both(&new, &w)
        }),
        Op::SubgroupImageBlockReadINTEL(v) => run(&|| {
            let w = write::SubgroupImageBlockReadINTEL::new(
                v.result_type(),
                v.result_id(),
                v.image(),
                v.coordinate(),
            );
            let (new, w) = (w, write::SubgroupImageBlockReadINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_image(v.image())
                .with_coordinate(v.coordinate());
            both(&new, &w)
        }),
        Op::SubgroupImageBlockWriteINTEL(v) => run(&|| {
            let w = write::SubgroupImageBlockWriteINTEL::new(v.image(), v.coordinate(), v.data());
            let (new, w) = (w, write::SubgroupImageBlockWriteINTEL::from(v));
            let w = w.with_image(v.image()).with_coordinate(v.coordinate()).with_data(v.data());
            both(&new, &w)
        }),
        Op::SubgroupImageMediaBlockReadINTEL(v) => run(&|| {
            let w = write::SubgroupImageMediaBlockReadINTEL::new(
                v.result_type(),
                v.result_id(),
                v.image(),
                v.coordinate(),
                v.width(),
                v.height(),
            );
            let (new, w) = (w, write::SubgroupImageMediaBlockReadINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_image(v.image())
                .with_coordinate(v.coordinate())
                .with_width(v.width())
                .with_height(v.height());
            both(&new, &w)
        }),
        Op::SubgroupImageMediaBlockWriteINTEL(v) => run(&|| {
            let w = write::SubgroupImageMediaBlockWriteINTEL::new(
                v.image(),
                v.coordinate(),
                v.width(),
                v.height(),
                v.data(),
            );
            let (new, w) = (w, write::SubgroupImageMediaBlockWriteINTEL::from(v));
            let w = w
                .with_image(v.image())
                .with_coordinate(v.coordinate())
                .with_width(v.width())
                .with_height(v.height())
                .with_data(v.data());
            both(&new, &w)
        }),
        Op::UCountLeadingZerosINTEL(v) => run(&|| {
            let w =
                write::UCountLeadingZerosINTEL::new(v.result_type(), v.result_id(), v.operand());
            let (new, w) = (w, write::UCountLeadingZerosINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand(v.operand());
            both(&new, &w)
        }),
        Op::UCountTrailingZerosINTEL(v) => run(&|| {
            let w =
                write::UCountTrailingZerosINTEL::new(v.result_type(), v.result_id(), v.operand());
            let (new, w) = (w, write::UCountTrailingZerosINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand(v.operand());
            both(&new, &w)
        }),
        Op::AbsISubINTEL(v) => run(&|| {
            let w = write::AbsISubINTEL::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::AbsISubINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::AbsUSubINTEL(v) => run(&|| {
            let w = write::AbsUSubINTEL::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::AbsUSubINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::IAddSatINTEL(v) => run(&|| {
            let w = write::IAddSatINTEL::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::IAddSatINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::UAddSatINTEL(v) => run(&|| {
            let w = write::UAddSatINTEL::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::UAddSatINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::IAverageINTEL(v) => run(&|| {
            let w = write::IAverageINTEL::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::IAverageINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::UAverageINTEL(v) => run(&|| {
            let w = write::UAverageINTEL::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::UAverageINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::IAverageRoundedINTEL(v) => run(&|| {
            let w = write::IAverageRoundedINTEL::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::IAverageRoundedINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::UAverageRoundedINTEL(v) => run(&|| {
            let w = write::UAverageRoundedINTEL::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::UAverageRoundedINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::ISubSatINTEL(v) => run(&|| {
            let w = write::ISubSatINTEL::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::ISubSatINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::USubSatINTEL(v) => run(&|| {
            let w = write::USubSatINTEL::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::USubSatINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::IMul32x16INTEL(v) => run(&|| {
            let w = write::IMul32x16INTEL::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::IMul32x16INTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::UMul32x16INTEL(v) => run(&|| {
            let w = write::UMul32x16INTEL::new(
                v.result_type(),
                v.result_id(),
                v.operand_1(),
                v.operand_2(),
            );
            let (new, w) = (w, write::UMul32x16INTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1())
                .with_operand_2(v.operand_2());
            both(&new, &w)
        }),
        Op::ConstantFunctionPointerINTEL(v) => run(&|| {
            let w = write::ConstantFunctionPointerINTEL::new(
                v.result_type(),
                v.result_id(),
                v.function(),
            );
            let (new, w) = (w, write::ConstantFunctionPointerINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_function(v.function());
            both(&new, &w)
        }),
        Op::FunctionPointerCallINTEL(v) => run(&|| {
            let w =
                write::FunctionPointerCallINTEL::new(v.result_type(), v.result_id(), v.operand_1());
            let (new, w) = (w, write::FunctionPointerCallINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand_1(v.operand_1());
            both(&new, &w)
        }),
        Op::AsmTargetINTEL(v) => run(&|| {
            let w = write::AsmTargetINTEL::new(v.result_id(), v.asm_target()?);
            let (new, w) = (w, write::AsmTargetINTEL::from(v));
            let w = w.with_result_id(v.result_id()).with_asm_target(v.asm_target()?);
            both(&new, &w)
        }),
        Op::AsmINTEL(v) => run(&|| {
            let w = write::AsmINTEL::new(
                v.result_type(),
                v.result_id(),
                v.asm_type(),
                v.target(),
                v.asm_instructions()?,
                v.constraints()?,
            );
            let (new, w) = (w, write::AsmINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_asm_type(v.asm_type())
                .with_target(v.target())
                .with_asm_instructions(v.asm_instructions()?)
                .with_constraints(v.constraints()?);
            both(&new, &w)
        }),
        Op::AsmCallINTEL(v) => run(&|| {
            let w = write::AsmCallINTEL::new(v.result_type(), v.result_id(), v.asm(), v.argument());
            let (new, w) = (w, write::AsmCallINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_asm(v.asm())
                .with_argument(v.argument());
            both(&new, &w)
        }),
        Op::AtomicFMinEXT(v) => run(&|| {
            let w = write::AtomicFMinEXT::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
                v.memory(),
                v.semantics(),
                v.value(),
            );
            let (new, w) = (w, write::AtomicFMinEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_memory(v.memory())
                .with_semantics(v.semantics())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::AtomicFMaxEXT(v) => run(&|| {
            let w = write::AtomicFMaxEXT::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
                v.memory(),
                v.semantics(),
                v.value(),
            );
            let (new, w) = (w, write::AtomicFMaxEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_memory(v.memory())
                .with_semantics(v.semantics())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::AssumeTrueKHR(v) => run(&|| {
            let w = write::AssumeTrueKHR::new(v.condition());
            let (new, w) = (w, write::AssumeTrueKHR::from(v));
            let w = w.with_condition(v.condition());
            both(&new, &w)
        }),
        Op::ExpectKHR(v) => run(&|| {
            let w = write::ExpectKHR::new(
                v.result_type(),
                v.result_id(),
                v.value(),
                v.expected_value(),
            );
            let (new, w) = (w, write::ExpectKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_value(v.value())
                .with_expected_value(v.expected_value());
            both(&new, &w)
        }),
        Op::DecorateString(v) => run(&|| {
            let w = write::DecorateString::new(v.target(), decoration(v.decoration())?);
            let (new, w) = (w, write::DecorateString::from(v));
            let w = w.with_target(v.target()).with_decoration(decoration(v.decoration())?);
            both(&new, &w)
        }),
        Op::MemberDecorateString(v) => run(&|| {
            let w = write::MemberDecorateString::new(
                v.structure_type(),
                v.member(),
                decoration(v.decoration())?,
            );
            let (new, w) = (w, write::MemberDecorateString::from(v));
            let w = w
                .with_structure_type(v.structure_type())
                .with_member(v.member())
                .with_decoration(decoration(v.decoration())?);
            both(&new, &w)
        }),
        Op::VmeImageINTEL(v) => run(&|| {
            let w = write::VmeImageINTEL::new(
                v.result_type(),
                v.result_id(),
                v.image_type(),
                v.sampler(),
            );
            let (new, w) = (w, write::VmeImageINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_image_type(v.image_type())
                .with_sampler(v.sampler());
            both(&new, &w)
        }),
        Op::TypeVmeImageINTEL(v) => run(&|| {
            let w = write::TypeVmeImageINTEL::new(v.result_id(), v.image_type());
            let (new, w) = (w, write::TypeVmeImageINTEL::from(v));
            let w = w.with_result_id(v.result_id()).with_image_type(v.image_type());
            both(&new, &w)
        }),
        Op::TypeAvcImePayloadINTEL(v) => run(&|| {
            let w = write::TypeAvcImePayloadINTEL::new(v.result_id());
            let (new, w) = (w, write::TypeAvcImePayloadINTEL::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::TypeAvcRefPayloadINTEL(v) => run(&|| {
            let w = write::TypeAvcRefPayloadINTEL::new(v.result_id());
            let (new, w) = (w, write::TypeAvcRefPayloadINTEL::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::TypeAvcSicPayloadINTEL(v) => run(&|| {
            let w = write::TypeAvcSicPayloadINTEL::new(v.result_id());
            let (new, w) = (w, write::TypeAvcSicPayloadINTEL::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::TypeAvcMcePayloadINTEL(v) => run(&|| {
            let w = write::TypeAvcMcePayloadINTEL::new(v.result_id());
            let (new, w) = (w, write::TypeAvcMcePayloadINTEL::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::TypeAvcMceResultINTEL(v) => run(&|| {
            let w = write::TypeAvcMceResultINTEL::new(v.result_id());
            let (new, w) = (w, write::TypeAvcMceResultINTEL::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::TypeAvcImeResultINTEL(v) => run(&|| {
            let w = write::TypeAvcImeResultINTEL::new(v.result_id());
            let (new, w) = (w, write::TypeAvcImeResultINTEL::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::TypeAvcImeResultSingleReferenceStreamoutINTEL(v) => run(&|| {
            let w = write::TypeAvcImeResultSingleReferenceStreamoutINTEL::new(v.result_id());
            let (new, w) = (w, write::TypeAvcImeResultSingleReferenceStreamoutINTEL::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::TypeAvcImeResultDualReferenceStreamoutINTEL(v) => run(&|| {
            let w = write::TypeAvcImeResultDualReferenceStreamoutINTEL::new(v.result_id());
            let (new, w) = (w, write::TypeAvcImeResultDualReferenceStreamoutINTEL::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::TypeAvcImeSingleReferenceStreaminINTEL(v) => run(&|| {
            let w = write::TypeAvcImeSingleReferenceStreaminINTEL::new(v.result_id());
            let (new, w) = (w, write::TypeAvcImeSingleReferenceStreaminINTEL::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::TypeAvcImeDualReferenceStreaminINTEL(v) => run(&|| {
            let w = write::TypeAvcImeDualReferenceStreaminINTEL::new(v.result_id());
            let (new, w) = (w, write::TypeAvcImeDualReferenceStreaminINTEL::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::TypeAvcRefResultINTEL(v) => run(&|| {
            let w = write::TypeAvcRefResultINTEL::new(v.result_id());
            let (new, w) = (w, write::TypeAvcRefResultINTEL::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::TypeAvcSicResultINTEL(v) => run(&|| {
            let w = write::TypeAvcSicResultINTEL::new(v.result_id());
            let (new, w) = (w, write::TypeAvcSicResultINTEL::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL::new(
                v.result_type(),
                v.result_id(),
                v.slice_type(),
                v.qp(),
            );
            let (new, w) =
                (w, write::SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_slice_type(v.slice_type())
                .with_qp(v.qp());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL::new(
                v.result_type(),
                v.result_id(),
                v.reference_base_penalty(),
                v.payload(),
            );
            let (new, w) =
                (w, write::SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_reference_base_penalty(v.reference_base_penalty())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceGetDefaultInterShapePenaltyINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceGetDefaultInterShapePenaltyINTEL::new(
                v.result_type(),
                v.result_id(),
                v.slice_type(),
                v.qp(),
            );
            let (new, w) = (w, write::SubgroupAvcMceGetDefaultInterShapePenaltyINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_slice_type(v.slice_type())
                .with_qp(v.qp());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceSetInterShapePenaltyINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceSetInterShapePenaltyINTEL::new(
                v.result_type(),
                v.result_id(),
                v.packed_shape_penalty(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcMceSetInterShapePenaltyINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_packed_shape_penalty(v.packed_shape_penalty())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL::new(
                v.result_type(),
                v.result_id(),
                v.slice_type(),
                v.qp(),
            );
            let (new, w) = (w, write::SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_slice_type(v.slice_type())
                .with_qp(v.qp());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceSetInterDirectionPenaltyINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceSetInterDirectionPenaltyINTEL::new(
                v.result_type(),
                v.result_id(),
                v.direction_cost(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcMceSetInterDirectionPenaltyINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_direction_cost(v.direction_cost())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL::new(
                v.result_type(),
                v.result_id(),
                v.slice_type(),
                v.qp(),
            );
            let (new, w) = (w, write::SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_slice_type(v.slice_type())
                .with_qp(v.qp());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL::new(
                v.result_type(),
                v.result_id(),
                v.slice_type(),
                v.qp(),
            );
            let (new, w) =
                (w, write::SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_slice_type(v.slice_type())
                .with_qp(v.qp());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL::new(
                v.result_type(),
                v.result_id(),
            );
            let (new, w) = (w, write::SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL::new(
                v.result_type(),
                v.result_id(),
            );
            let (new, w) = (w, write::SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL::new(
                v.result_type(),
                v.result_id(),
            );
            let (new, w) = (w, write::SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceSetMotionVectorCostFunctionINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceSetMotionVectorCostFunctionINTEL::new(
                v.result_type(),
                v.result_id(),
                v.packed_cost_center_delta(),
                v.packed_cost_table(),
                v.cost_precision(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcMceSetMotionVectorCostFunctionINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_packed_cost_center_delta(v.packed_cost_center_delta())
                .with_packed_cost_table(v.packed_cost_table())
                .with_cost_precision(v.cost_precision())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL::new(
                v.result_type(),
                v.result_id(),
                v.slice_type(),
                v.qp(),
            );
            let (new, w) = (w, write::SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_slice_type(v.slice_type())
                .with_qp(v.qp());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL::new(
                v.result_type(),
                v.result_id(),
            );
            let (new, w) = (w, write::SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL::new(
                v.result_type(),
                v.result_id(),
            );
            let (new, w) =
                (w, write::SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceSetAcOnlyHaarINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceSetAcOnlyHaarINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcMceSetAcOnlyHaarINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL::new(
                v.result_type(),
                v.result_id(),
                v.source_field_polarity(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_source_field_polarity(v.source_field_polarity())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL::new(
                v.result_type(),
                v.result_id(),
                v.reference_field_polarity(),
                v.payload(),
            );
            let (new, w) =
                (w, write::SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_reference_field_polarity(v.reference_field_polarity())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL::new(
                v.result_type(),
                v.result_id(),
                v.forward_reference_field_polarity(),
                v.backward_reference_field_polarity(),
                v.payload(),
            );
            let (new, w) =
                (w, write::SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_forward_reference_field_polarity(v.forward_reference_field_polarity())
                .with_backward_reference_field_polarity(v.backward_reference_field_polarity())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceConvertToImePayloadINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceConvertToImePayloadINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcMceConvertToImePayloadINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceConvertToImeResultINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceConvertToImeResultINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcMceConvertToImeResultINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceConvertToRefPayloadINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceConvertToRefPayloadINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcMceConvertToRefPayloadINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceConvertToRefResultINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceConvertToRefResultINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcMceConvertToRefResultINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceConvertToSicPayloadINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceConvertToSicPayloadINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcMceConvertToSicPayloadINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceConvertToSicResultINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceConvertToSicResultINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcMceConvertToSicResultINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceGetMotionVectorsINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceGetMotionVectorsINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcMceGetMotionVectorsINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceGetInterDistortionsINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceGetInterDistortionsINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcMceGetInterDistortionsINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceGetBestInterDistortionsINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceGetBestInterDistortionsINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcMceGetBestInterDistortionsINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceGetInterMajorShapeINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceGetInterMajorShapeINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcMceGetInterMajorShapeINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceGetInterMinorShapeINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceGetInterMinorShapeINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcMceGetInterMinorShapeINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceGetInterDirectionsINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceGetInterDirectionsINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcMceGetInterDirectionsINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceGetInterMotionVectorCountINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceGetInterMotionVectorCountINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcMceGetInterMotionVectorCountINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceGetInterReferenceIdsINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceGetInterReferenceIdsINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcMceGetInterReferenceIdsINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL(v) => run(&|| {
            let w = write::SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL::new(
                v.result_type(),
                v.result_id(),
                v.packed_reference_ids(),
                v.packed_reference_parameter_field_polarities(),
                v.payload(),
            );
            let (new, w) =
                (w, write::SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_packed_reference_ids(v.packed_reference_ids())
                .with_packed_reference_parameter_field_polarities(
                    v.packed_reference_parameter_field_polarities(),
                )
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeInitializeINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeInitializeINTEL::new(
                v.result_type(),
                v.result_id(),
                v.src_coord(),
                v.partition_mask(),
                v.sad_adjustment(),
            );
            let (new, w) = (w, write::SubgroupAvcImeInitializeINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_src_coord(v.src_coord())
                .with_partition_mask(v.partition_mask())
                .with_sad_adjustment(v.sad_adjustment());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeSetSingleReferenceINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeSetSingleReferenceINTEL::new(
                v.result_type(),
                v.result_id(),
                v.ref_offset(),
                v.search_window_config(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcImeSetSingleReferenceINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ref_offset(v.ref_offset())
                .with_search_window_config(v.search_window_config())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeSetDualReferenceINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeSetDualReferenceINTEL::new(
                v.result_type(),
                v.result_id(),
                v.fwd_ref_offset(),
                v.bwd_ref_offset(),
                v.search_window_config(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcImeSetDualReferenceINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_fwd_ref_offset(v.fwd_ref_offset())
                .with_bwd_ref_offset(v.bwd_ref_offset())
                .with_search_window_config(v.search_window_config())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeRefWindowSizeINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeRefWindowSizeINTEL::new(
                v.result_type(),
                v.result_id(),
                v.search_window_config(),
                v.dual_ref(),
            );
            let (new, w) = (w, write::SubgroupAvcImeRefWindowSizeINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_search_window_config(v.search_window_config())
                .with_dual_ref(v.dual_ref());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeAdjustRefOffsetINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeAdjustRefOffsetINTEL::new(
                v.result_type(),
                v.result_id(),
                v.ref_offset(),
                v.src_coord(),
                v.ref_window_size(),
                v.image_size(),
            );
            let (new, w) = (w, write::SubgroupAvcImeAdjustRefOffsetINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ref_offset(v.ref_offset())
                .with_src_coord(v.src_coord())
                .with_ref_window_size(v.ref_window_size())
                .with_image_size(v.image_size());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeConvertToMcePayloadINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeConvertToMcePayloadINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcImeConvertToMcePayloadINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeSetMaxMotionVectorCountINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeSetMaxMotionVectorCountINTEL::new(
                v.result_type(),
                v.result_id(),
                v.max_motion_vector_count(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcImeSetMaxMotionVectorCountINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_max_motion_vector_count(v.max_motion_vector_count())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeSetUnidirectionalMixDisableINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeSetUnidirectionalMixDisableINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcImeSetUnidirectionalMixDisableINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL::new(
                v.result_type(),
                v.result_id(),
                v.threshold(),
                v.payload(),
            );
            let (new, w) =
                (w, write::SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_threshold(v.threshold())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeSetWeightedSadINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeSetWeightedSadINTEL::new(
                v.result_type(),
                v.result_id(),
                v.packed_sad_weights(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcImeSetWeightedSadINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_packed_sad_weights(v.packed_sad_weights())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeEvaluateWithSingleReferenceINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeEvaluateWithSingleReferenceINTEL::new(
                v.result_type(),
                v.result_id(),
                v.src_image(),
                v.ref_image(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcImeEvaluateWithSingleReferenceINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_src_image(v.src_image())
                .with_ref_image(v.ref_image())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeEvaluateWithDualReferenceINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeEvaluateWithDualReferenceINTEL::new(
                v.result_type(),
                v.result_id(),
                v.src_image(),
                v.fwd_ref_image(),
                v.bwd_ref_image(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcImeEvaluateWithDualReferenceINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_src_image(v.src_image())
                .with_fwd_ref_image(v.fwd_ref_image())
                .with_bwd_ref_image(v.bwd_ref_image())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL::new(
                v.result_type(),
                v.result_id(),
                v.src_image(),
                v.ref_image(),
                v.payload(),
                v.streamin_components(),
            );
            let (new, w) =
                (w, write::SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_src_image(v.src_image())
                .with_ref_image(v.ref_image())
                .with_payload(v.payload())
                .with_streamin_components(v.streamin_components());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL::new(
                v.result_type(),
                v.result_id(),
                v.src_image(),
                v.fwd_ref_image(),
                v.bwd_ref_image(),
                v.payload(),
                v.streamin_components(),
            );
            let (new, w) =
                (w, write::SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_src_image(v.src_image())
                .with_fwd_ref_image(v.fwd_ref_image())
                .with_bwd_ref_image(v.bwd_ref_image())
                .with_payload(v.payload())
                .with_streamin_components(v.streamin_components());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL::new(
                v.result_type(),
                v.result_id(),
                v.src_image(),
                v.ref_image(),
                v.payload(),
            );
            let (new, w) =
                (w, write::SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_src_image(v.src_image())
                .with_ref_image(v.ref_image())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL::new(
                v.result_type(),
                v.result_id(),
                v.src_image(),
                v.fwd_ref_image(),
                v.bwd_ref_image(),
                v.payload(),
            );
            let (new, w) =
                (w, write::SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_src_image(v.src_image())
                .with_fwd_ref_image(v.fwd_ref_image())
                .with_bwd_ref_image(v.bwd_ref_image())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL::new(
                v.result_type(),
                v.result_id(),
                v.src_image(),
                v.ref_image(),
                v.payload(),
                v.streamin_components(),
            );
            let (new, w) =
                (w, write::SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_src_image(v.src_image())
                .with_ref_image(v.ref_image())
                .with_payload(v.payload())
                .with_streamin_components(v.streamin_components());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL::new(
                v.result_type(),
                v.result_id(),
                v.src_image(),
                v.fwd_ref_image(),
                v.bwd_ref_image(),
                v.payload(),
                v.streamin_components(),
            );
            let (new, w) =
                (w, write::SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_src_image(v.src_image())
                .with_fwd_ref_image(v.fwd_ref_image())
                .with_bwd_ref_image(v.bwd_ref_image())
                .with_payload(v.payload())
                .with_streamin_components(v.streamin_components());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeConvertToMceResultINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeConvertToMceResultINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcImeConvertToMceResultINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeGetSingleReferenceStreaminINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeGetSingleReferenceStreaminINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcImeGetSingleReferenceStreaminINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeGetDualReferenceStreaminINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeGetDualReferenceStreaminINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcImeGetDualReferenceStreaminINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeStripSingleReferenceStreamoutINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeStripSingleReferenceStreamoutINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcImeStripSingleReferenceStreamoutINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeStripDualReferenceStreamoutINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeStripDualReferenceStreamoutINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcImeStripDualReferenceStreamoutINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL(v) => {
            run(&|| {
                let w = write::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL::new(v.result_type(), v.result_id(), v.payload(), v.major_shape());
                let (new, w) = (w, write::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL::from(v));
                let w = w
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_payload(v.payload())
                    .with_major_shape(v.major_shape());
                both(&new, &w)
            })
        }
        Op::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL(v) => {
            run(&|| {
                let w =
                    write::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL::new(
                        v.result_type(),
                        v.result_id(),
                        v.payload(),
                        v.major_shape(),
                    );
                let (new, w) = (w, write::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL::from(v));
                let w = w
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_payload(v.payload())
                    .with_major_shape(v.major_shape());
                both(&new, &w)
            })
        }
        Op::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL(v) => {
            run(&|| {
                let w = write::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL::new(v.result_type(), v.result_id(), v.payload(), v.major_shape());
                let (new, w) = (w, write::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL::from(v));
                let w = w
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_payload(v.payload())
                    .with_major_shape(v.major_shape());
                both(&new, &w)
            })
        }
        Op::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL(v) => {
            run(&|| {
                let w =
                    write::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL::new(
                        v.result_type(),
                        v.result_id(),
                        v.payload(),
                        v.major_shape(),
                        v.direction(),
                    );
                let (new, w) = (w, write::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL::from(v));
                let w = w
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_payload(v.payload())
                    .with_major_shape(v.major_shape())
                    .with_direction(v.direction());
                both(&new, &w)
            })
        }
        Op::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
                v.major_shape(),
                v.direction(),
            );
            let (new, w) = (
                w,
                write::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL::from(v),
            );
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload())
                .with_major_shape(v.major_shape())
                .with_direction(v.direction());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
                v.major_shape(),
                v.direction(),
            );
            let (new, w) = (
                w,
                write::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL::from(v),
            );
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload())
                .with_major_shape(v.major_shape())
                .with_direction(v.direction());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeGetBorderReachedINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeGetBorderReachedINTEL::new(
                v.result_type(),
                v.result_id(),
                v.image_select(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcImeGetBorderReachedINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_image_select(v.image_select())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeGetTruncatedSearchIndicationINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeGetTruncatedSearchIndicationINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcImeGetTruncatedSearchIndicationINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) =
                (w, write::SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) =
                (w, write::SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL(v) => run(&|| {
            let w = write::SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) =
                (w, write::SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcFmeInitializeINTEL(v) => run(&|| {
            let w = write::SubgroupAvcFmeInitializeINTEL::new(
                v.result_type(),
                v.result_id(),
                v.src_coord(),
                v.motion_vectors(),
                v.major_shapes(),
                v.minor_shapes(),
                v.direction(),
                v.pixel_resolution(),
                v.sad_adjustment(),
            );
            let (new, w) = (w, write::SubgroupAvcFmeInitializeINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_src_coord(v.src_coord())
                .with_motion_vectors(v.motion_vectors())
                .with_major_shapes(v.major_shapes())
                .with_minor_shapes(v.minor_shapes())
                .with_direction(v.direction())
                .with_pixel_resolution(v.pixel_resolution())
                .with_sad_adjustment(v.sad_adjustment());
            both(&new, &w)
        }),
        Op::SubgroupAvcBmeInitializeINTEL(v) => run(&|| {
            let w = write::SubgroupAvcBmeInitializeINTEL::new(
                v.result_type(),
                v.result_id(),
                v.src_coord(),
                v.motion_vectors(),
                v.major_shapes(),
                v.minor_shapes(),
                v.direction(),
                v.pixel_resolution(),
                v.bidirectional_weight(),
                v.sad_adjustment(),
            );
            let (new, w) = (w, write::SubgroupAvcBmeInitializeINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_src_coord(v.src_coord())
                .with_motion_vectors(v.motion_vectors())
                .with_major_shapes(v.major_shapes())
                .with_minor_shapes(v.minor_shapes())
                .with_direction(v.direction())
                .with_pixel_resolution(v.pixel_resolution())
                .with_bidirectional_weight(v.bidirectional_weight())
                .with_sad_adjustment(v.sad_adjustment());
            both(&new, &w)
        }),
        Op::SubgroupAvcRefConvertToMcePayloadINTEL(v) => run(&|| {
            let w = write::SubgroupAvcRefConvertToMcePayloadINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcRefConvertToMcePayloadINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcRefSetBidirectionalMixDisableINTEL(v) => run(&|| {
            let w = write::SubgroupAvcRefSetBidirectionalMixDisableINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcRefSetBidirectionalMixDisableINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcRefSetBilinearFilterEnableINTEL(v) => run(&|| {
            let w = write::SubgroupAvcRefSetBilinearFilterEnableINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcRefSetBilinearFilterEnableINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcRefEvaluateWithSingleReferenceINTEL(v) => run(&|| {
            let w = write::SubgroupAvcRefEvaluateWithSingleReferenceINTEL::new(
                v.result_type(),
                v.result_id(),
                v.src_image(),
                v.ref_image(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcRefEvaluateWithSingleReferenceINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_src_image(v.src_image())
                .with_ref_image(v.ref_image())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcRefEvaluateWithDualReferenceINTEL(v) => run(&|| {
            let w = write::SubgroupAvcRefEvaluateWithDualReferenceINTEL::new(
                v.result_type(),
                v.result_id(),
                v.src_image(),
                v.fwd_ref_image(),
                v.bwd_ref_image(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcRefEvaluateWithDualReferenceINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_src_image(v.src_image())
                .with_fwd_ref_image(v.fwd_ref_image())
                .with_bwd_ref_image(v.bwd_ref_image())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcRefEvaluateWithMultiReferenceINTEL(v) => run(&|| {
            let w = write::SubgroupAvcRefEvaluateWithMultiReferenceINTEL::new(
                v.result_type(),
                v.result_id(),
                v.src_image(),
                v.packed_reference_ids(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcRefEvaluateWithMultiReferenceINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_src_image(v.src_image())
                .with_packed_reference_ids(v.packed_reference_ids())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL(v) => run(&|| {
            let w = write::SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL::new(
                v.result_type(),
                v.result_id(),
                v.src_image(),
                v.packed_reference_ids(),
                v.packed_reference_field_polarities(),
                v.payload(),
            );
            let (new, w) =
                (w, write::SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_src_image(v.src_image())
                .with_packed_reference_ids(v.packed_reference_ids())
                .with_packed_reference_field_polarities(v.packed_reference_field_polarities())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcRefConvertToMceResultINTEL(v) => run(&|| {
            let w = write::SubgroupAvcRefConvertToMceResultINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcRefConvertToMceResultINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicInitializeINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicInitializeINTEL::new(
                v.result_type(),
                v.result_id(),
                v.src_coord(),
            );
            let (new, w) = (w, write::SubgroupAvcSicInitializeINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_src_coord(v.src_coord());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicConfigureSkcINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicConfigureSkcINTEL::new(
                v.result_type(),
                v.result_id(),
                v.skip_block_partition_type(),
                v.skip_motion_vector_mask(),
                v.motion_vectors(),
                v.bidirectional_weight(),
                v.sad_adjustment(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcSicConfigureSkcINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_skip_block_partition_type(v.skip_block_partition_type())
                .with_skip_motion_vector_mask(v.skip_motion_vector_mask())
                .with_motion_vectors(v.motion_vectors())
                .with_bidirectional_weight(v.bidirectional_weight())
                .with_sad_adjustment(v.sad_adjustment())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicConfigureIpeLumaINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicConfigureIpeLumaINTEL::new(
                v.result_type(),
                v.result_id(),
                v.luma_intra_partition_mask(),
                v.intra_neighbour_availabilty(),
                v.left_edge_luma_pixels(),
                v.upper_left_corner_luma_pixel(),
                v.upper_edge_luma_pixels(),
                v.upper_right_edge_luma_pixels(),
                v.sad_adjustment(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcSicConfigureIpeLumaINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_luma_intra_partition_mask(v.luma_intra_partition_mask())
                .with_intra_neighbour_availabilty(v.intra_neighbour_availabilty())
                .with_left_edge_luma_pixels(v.left_edge_luma_pixels())
                .with_upper_left_corner_luma_pixel(v.upper_left_corner_luma_pixel())
                .with_upper_edge_luma_pixels(v.upper_edge_luma_pixels())
                .with_upper_right_edge_luma_pixels(v.upper_right_edge_luma_pixels())
                .with_sad_adjustment(v.sad_adjustment())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicConfigureIpeLumaChromaINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicConfigureIpeLumaChromaINTEL::new(
                v.result_type(),
                v.result_id(),
                v.luma_intra_partition_mask(),
                v.intra_neighbour_availabilty(),
                v.left_edge_luma_pixels(),
                v.upper_left_corner_luma_pixel(),
                v.upper_edge_luma_pixels(),
                v.upper_right_edge_luma_pixels(),
                v.left_edge_chroma_pixels(),
                v.upper_left_corner_chroma_pixel(),
                v.upper_edge_chroma_pixels(),
                v.sad_adjustment(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcSicConfigureIpeLumaChromaINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_luma_intra_partition_mask(v.luma_intra_partition_mask())
                .with_intra_neighbour_availabilty(v.intra_neighbour_availabilty())
                .with_left_edge_luma_pixels(v.left_edge_luma_pixels())
                .with_upper_left_corner_luma_pixel(v.upper_left_corner_luma_pixel())
                .with_upper_edge_luma_pixels(v.upper_edge_luma_pixels())
                .with_upper_right_edge_luma_pixels(v.upper_right_edge_luma_pixels())
                .with_left_edge_chroma_pixels(v.left_edge_chroma_pixels())
                .with_upper_left_corner_chroma_pixel(v.upper_left_corner_chroma_pixel())
                .with_upper_edge_chroma_pixels(v.upper_edge_chroma_pixels())
                .with_sad_adjustment(v.sad_adjustment())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicGetMotionVectorMaskINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicGetMotionVectorMaskINTEL::new(
                v.result_type(),
                v.result_id(),
                v.skip_block_partition_type(),
                v.direction(),
            );
            let (new, w) = (w, write::SubgroupAvcSicGetMotionVectorMaskINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_skip_block_partition_type(v.skip_block_partition_type())
                .with_direction(v.direction());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicConvertToMcePayloadINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicConvertToMcePayloadINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcSicConvertToMcePayloadINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicSetIntraLumaShapePenaltyINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicSetIntraLumaShapePenaltyINTEL::new(
                v.result_type(),
                v.result_id(),
                v.packed_shape_penalty(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcSicSetIntraLumaShapePenaltyINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_packed_shape_penalty(v.packed_shape_penalty())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL::new(
                v.result_type(),
                v.result_id(),
                v.luma_mode_penalty(),
                v.luma_packed_neighbor_modes(),
                v.luma_packed_non_dc_penalty(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_luma_mode_penalty(v.luma_mode_penalty())
                .with_luma_packed_neighbor_modes(v.luma_packed_neighbor_modes())
                .with_luma_packed_non_dc_penalty(v.luma_packed_non_dc_penalty())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL::new(
                v.result_type(),
                v.result_id(),
                v.chroma_mode_base_penalty(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_chroma_mode_base_penalty(v.chroma_mode_base_penalty())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicSetBilinearFilterEnableINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicSetBilinearFilterEnableINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcSicSetBilinearFilterEnableINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicSetSkcForwardTransformEnableINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicSetSkcForwardTransformEnableINTEL::new(
                v.result_type(),
                v.result_id(),
                v.packed_sad_coefficients(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcSicSetSkcForwardTransformEnableINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_packed_sad_coefficients(v.packed_sad_coefficients())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicSetBlockBasedRawSkipSadINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicSetBlockBasedRawSkipSadINTEL::new(
                v.result_type(),
                v.result_id(),
                v.block_based_skip_type(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcSicSetBlockBasedRawSkipSadINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_block_based_skip_type(v.block_based_skip_type())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicEvaluateIpeINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicEvaluateIpeINTEL::new(
                v.result_type(),
                v.result_id(),
                v.src_image(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcSicEvaluateIpeINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_src_image(v.src_image())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicEvaluateWithSingleReferenceINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicEvaluateWithSingleReferenceINTEL::new(
                v.result_type(),
                v.result_id(),
                v.src_image(),
                v.ref_image(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcSicEvaluateWithSingleReferenceINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_src_image(v.src_image())
                .with_ref_image(v.ref_image())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicEvaluateWithDualReferenceINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicEvaluateWithDualReferenceINTEL::new(
                v.result_type(),
                v.result_id(),
                v.src_image(),
                v.fwd_ref_image(),
                v.bwd_ref_image(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcSicEvaluateWithDualReferenceINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_src_image(v.src_image())
                .with_fwd_ref_image(v.fwd_ref_image())
                .with_bwd_ref_image(v.bwd_ref_image())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicEvaluateWithMultiReferenceINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicEvaluateWithMultiReferenceINTEL::new(
                v.result_type(),
                v.result_id(),
                v.src_image(),
                v.packed_reference_ids(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcSicEvaluateWithMultiReferenceINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_src_image(v.src_image())
                .with_packed_reference_ids(v.packed_reference_ids())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL::new(
                v.result_type(),
                v.result_id(),
                v.src_image(),
                v.packed_reference_ids(),
                v.packed_reference_field_polarities(),
                v.payload(),
            );
            let (new, w) =
                (w, write::SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_src_image(v.src_image())
                .with_packed_reference_ids(v.packed_reference_ids())
                .with_packed_reference_field_polarities(v.packed_reference_field_polarities())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicConvertToMceResultINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicConvertToMceResultINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcSicConvertToMceResultINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicGetIpeLumaShapeINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicGetIpeLumaShapeINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcSicGetIpeLumaShapeINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicGetBestIpeLumaDistortionINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicGetBestIpeLumaDistortionINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcSicGetBestIpeLumaDistortionINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicGetBestIpeChromaDistortionINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicGetBestIpeChromaDistortionINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcSicGetBestIpeChromaDistortionINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicGetPackedIpeLumaModesINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicGetPackedIpeLumaModesINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcSicGetPackedIpeLumaModesINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicGetIpeChromaModeINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicGetIpeChromaModeINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcSicGetIpeChromaModeINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::SubgroupAvcSicGetInterRawSadsINTEL(v) => run(&|| {
            let w = write::SubgroupAvcSicGetInterRawSadsINTEL::new(
                v.result_type(),
                v.result_id(),
                v.payload(),
            );
            let (new, w) = (w, write::SubgroupAvcSicGetInterRawSadsINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_payload(v.payload());
            both(&new, &w)
        }),
        Op::VariableLengthArrayINTEL(v) => run(&|| {
            let w =
                write::VariableLengthArrayINTEL::new(v.result_type(), v.result_id(), v.length());
            let (new, w) = (w, write::VariableLengthArrayINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_length(v.length());
            both(&new, &w)
        }),
        Op::SaveMemoryINTEL(v) => run(&|| {
            let w = write::SaveMemoryINTEL::new(v.result_type(), v.result_id());
            let (new, w) = (w, write::SaveMemoryINTEL::from(v));
            let w = w.with_result_type(v.result_type()).with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::RestoreMemoryINTEL(v) => run(&|| {
            let w = write::RestoreMemoryINTEL::new(v.ptr());
            let (new, w) = (w, write::RestoreMemoryINTEL::from(v));
            let w = w.with_ptr(v.ptr());
            both(&new, &w)
        }),
        Op::ArbitraryFloatSinCosPiALTERA(v) => run(&|| {
            let w = write::ArbitraryFloatSinCosPiALTERA::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.m_result(),
                v.subnormal(),
                v.rounding(),
                v.rounding_accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatSinCosPiALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_m_result(v.m_result())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_rounding_accuracy(v.rounding_accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatCastALTERA(v) => run(&|| {
            let w = write::ArbitraryFloatCastALTERA::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatCastALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatCastFromIntALTERA(v) => run(&|| {
            let w = write::ArbitraryFloatCastFromIntALTERA::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.mresult(),
                v.from_sign(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatCastFromIntALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_mresult(v.mresult())
                .with_from_sign(v.from_sign())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatCastToIntALTERA(v) => run(&|| {
            let w = write::ArbitraryFloatCastToIntALTERA::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.to_sign(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatCastToIntALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_to_sign(v.to_sign())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatAddALTERA(v) => run(&|| {
            let w = write::ArbitraryFloatAddALTERA::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.b(),
                v.mb(),
                v.m_result(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatAddALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_b(v.b())
                .with_mb(v.mb())
                .with_m_result(v.m_result())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatSubALTERA(v) => run(&|| {
            let w = write::ArbitraryFloatSubALTERA::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.b(),
                v.mb(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatSubALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_b(v.b())
                .with_mb(v.mb())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatMulALTERA(v) => run(&|| {
            let w = write::ArbitraryFloatMulALTERA::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.b(),
                v.mb(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatMulALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_b(v.b())
                .with_mb(v.mb())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatDivALTERA(v) => run(&|| {
            let w = write::ArbitraryFloatDivALTERA::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.b(),
                v.mb(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatDivALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_b(v.b())
                .with_mb(v.mb())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatGTALTERA(v) => run(&|| {
            let w = write::ArbitraryFloatGTALTERA::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.b(),
                v.mb(),
            );
            let (new, w) = (w, write::ArbitraryFloatGTALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_b(v.b())
                .with_mb(v.mb());
            both(&new, &w)
        }),
        Op::ArbitraryFloatGEALTERA(v) => run(&|| {
            let w = write::ArbitraryFloatGEALTERA::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.b(),
                v.mb(),
            );
            let (new, w) = (w, write::ArbitraryFloatGEALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_b(v.b())
                .with_mb(v.mb());
            both(&new, &w)
        }),
        Op::ArbitraryFloatLTALTERA(v) => run(&|| {
            let w = write::ArbitraryFloatLTALTERA::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.b(),
                v.mb(),
            );
            let (new, w) = (w, write::ArbitraryFloatLTALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_b(v.b())
                .with_mb(v.mb());
            both(&new, &w)
        }),
        Op::ArbitraryFloatLEALTERA(v) => run(&|| {
            let w = write::ArbitraryFloatLEALTERA::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.b(),
                v.mb(),
            );
            let (new, w) = (w, write::ArbitraryFloatLEALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_b(v.b())
                .with_mb(v.mb());
            both(&new, &w)
        }),
        Op::ArbitraryFloatEQALTERA(v) => run(&|| {
            let w = write::ArbitraryFloatEQALTERA::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.b(),
                v.mb(),
            );
            let (new, w) = (w, write::ArbitraryFloatEQALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_b(v.b())
                .with_mb(v.mb());
            both(&new, &w)
        }),
        Op::ArbitraryFloatRecipALTERA(v) => run(&|| {
            let w = write::ArbitraryFloatRecipALTERA::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatRecipALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatRSqrtALTERA(v) => run(&|| {
            let w = write::ArbitraryFloatRSqrtALTERA::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatRSqrtALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatCbrtALTERA(v) => run(&|| {
            let w = write::ArbitraryFloatCbrtALTERA::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatCbrtALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatHypotALTERA(v) => run(&|| {
            let w = write::ArbitraryFloatHypotALTERA::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.b(),
                v.mb(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatHypotALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_b(v.b())
                .with_mb(v.mb())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatSqrtALTERA(v) => run(&|| {
            let w = write::ArbitraryFloatSqrtALTERA::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatSqrtALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatLogINTEL(v) => run(&|| {
            let w = write::ArbitraryFloatLogINTEL::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatLogINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatLog2INTEL(v) => run(&|| {
            let w = write::ArbitraryFloatLog2INTEL::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatLog2INTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatLog10INTEL(v) => run(&|| {
            let w = write::ArbitraryFloatLog10INTEL::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatLog10INTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatLog1pINTEL(v) => run(&|| {
            let w = write::ArbitraryFloatLog1pINTEL::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatLog1pINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatExpINTEL(v) => run(&|| {
            let w = write::ArbitraryFloatExpINTEL::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatExpINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatExp2INTEL(v) => run(&|| {
            let w = write::ArbitraryFloatExp2INTEL::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatExp2INTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatExp10INTEL(v) => run(&|| {
            let w = write::ArbitraryFloatExp10INTEL::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatExp10INTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatExpm1INTEL(v) => run(&|| {
            let w = write::ArbitraryFloatExpm1INTEL::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatExpm1INTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatSinINTEL(v) => run(&|| {
            let w = write::ArbitraryFloatSinINTEL::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatSinINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatCosINTEL(v) => run(&|| {
            let w = write::ArbitraryFloatCosINTEL::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatCosINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatSinCosINTEL(v) => run(&|| {
            let w = write::ArbitraryFloatSinCosINTEL::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatSinCosINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatSinPiINTEL(v) => run(&|| {
            let w = write::ArbitraryFloatSinPiINTEL::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatSinPiINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatCosPiINTEL(v) => run(&|| {
            let w = write::ArbitraryFloatCosPiINTEL::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatCosPiINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatASinINTEL(v) => run(&|| {
            let w = write::ArbitraryFloatASinINTEL::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatASinINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatASinPiINTEL(v) => run(&|| {
            let w = write::ArbitraryFloatASinPiINTEL::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatASinPiINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatACosINTEL(v) => run(&|| {
            let w = write::ArbitraryFloatACosINTEL::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.m1(),
                v.mout(),
                v.enable_subnormals(),
                v.rounding_mode(),
                v.rounding_accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatACosINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_m1(v.m1())
                .with_mout(v.mout())
                .with_enable_subnormals(v.enable_subnormals())
                .with_rounding_mode(v.rounding_mode())
                .with_rounding_accuracy(v.rounding_accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatACosPiINTEL(v) => run(&|| {
            let w = write::ArbitraryFloatACosPiINTEL::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatACosPiINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatATanINTEL(v) => run(&|| {
            let w = write::ArbitraryFloatATanINTEL::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatATanINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatATanPiINTEL(v) => run(&|| {
            let w = write::ArbitraryFloatATanPiINTEL::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatATanPiINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatATan2INTEL(v) => run(&|| {
            let w = write::ArbitraryFloatATan2INTEL::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.b(),
                v.mb(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatATan2INTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_b(v.b())
                .with_mb(v.mb())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatPowINTEL(v) => run(&|| {
            let w = write::ArbitraryFloatPowINTEL::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.b(),
                v.mb(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatPowINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_b(v.b())
                .with_mb(v.mb())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatPowRINTEL(v) => run(&|| {
            let w = write::ArbitraryFloatPowRINTEL::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.b(),
                v.mb(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatPowRINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_b(v.b())
                .with_mb(v.mb())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::ArbitraryFloatPowNINTEL(v) => run(&|| {
            let w = write::ArbitraryFloatPowNINTEL::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.ma(),
                v.b(),
                v.sign_of_b(),
                v.mresult(),
                v.subnormal(),
                v.rounding(),
                v.accuracy(),
            );
            let (new, w) = (w, write::ArbitraryFloatPowNINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_ma(v.ma())
                .with_b(v.b())
                .with_sign_of_b(v.sign_of_b())
                .with_mresult(v.mresult())
                .with_subnormal(v.subnormal())
                .with_rounding(v.rounding())
                .with_accuracy(v.accuracy());
            both(&new, &w)
        }),
        Op::LoopControlINTEL(v) => run(&|| {
            let w = write::LoopControlINTEL::new(v.loop_control_parameters());
            let (new, w) = (w, write::LoopControlINTEL::from(v));
            let w = w.with_loop_control_parameters(v.loop_control_parameters());
            both(&new, &w)
        }),
        Op::AliasDomainDeclINTEL(v) => run(&|| {
            let w = write::AliasDomainDeclINTEL::new(v.result_id()).with_name(v.name());
            let (new, w) = (w, write::AliasDomainDeclINTEL::from(v));
            let w = w.with_result_id(v.result_id()).with_name(v.name());
            both(&new, &w)
        }),
        Op::AliasScopeDeclINTEL(v) => run(&|| {
            let w = write::AliasScopeDeclINTEL::new(v.result_id(), v.alias_domain())
                .with_name(v.name());
            let (new, w) = (w, write::AliasScopeDeclINTEL::from(v));
            let w = w
                .with_result_id(v.result_id())
                .with_alias_domain(v.alias_domain())
                .with_name(v.name());
            both(&new, &w)
        }),
        Op::AliasScopeListDeclINTEL(v) => run(&|| {
            let w = write::AliasScopeListDeclINTEL::new(v.result_id(), v.alias_scopes());
            let (new, w) = (w, write::AliasScopeListDeclINTEL::from(v));
            let w = w.with_result_id(v.result_id()).with_alias_scopes(v.alias_scopes());
            both(&new, &w)
        }),
        Op::FixedSqrtALTERA(v) => run(&|| {
            let w = write::FixedSqrtALTERA::new(
                v.result_type(),
                v.result_id(),
                v.input(),
                v.s(),
                v.i(),
                v.r_i(),
                v.q(),
                v.o(),
            );
            let (new, w) = (w, write::FixedSqrtALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_input(v.input())
                .with_s(v.s())
                .with_i(v.i())
                .with_r_i(v.r_i())
                .with_q(v.q())
                .with_o(v.o());
            both(&new, &w)
        }),
        Op::FixedRecipALTERA(v) => run(&|| {
            let w = write::FixedRecipALTERA::new(
                v.result_type(),
                v.result_id(),
                v.input(),
                v.s(),
                v.i(),
                v.r_i(),
                v.q(),
                v.o(),
            );
            let (new, w) = (w, write::FixedRecipALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_input(v.input())
                .with_s(v.s())
                .with_i(v.i())
                .with_r_i(v.r_i())
                .with_q(v.q())
                .with_o(v.o());
            both(&new, &w)
        }),
        Op::FixedRsqrtALTERA(v) => run(&|| {
            let w = write::FixedRsqrtALTERA::new(
                v.result_type(),
                v.result_id(),
                v.input(),
                v.s(),
                v.i(),
                v.r_i(),
                v.q(),
                v.o(),
            );
            let (new, w) = (w, write::FixedRsqrtALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_input(v.input())
                .with_s(v.s())
                .with_i(v.i())
                .with_r_i(v.r_i())
                .with_q(v.q())
                .with_o(v.o());
            both(&new, &w)
        }),
        Op::FixedSinALTERA(v) => run(&|| {
            let w = write::FixedSinALTERA::new(
                v.result_type(),
                v.result_id(),
                v.input(),
                v.s(),
                v.i(),
                v.r_i(),
                v.q(),
                v.o(),
            );
            let (new, w) = (w, write::FixedSinALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_input(v.input())
                .with_s(v.s())
                .with_i(v.i())
                .with_r_i(v.r_i())
                .with_q(v.q())
                .with_o(v.o());
            both(&new, &w)
        }),
        Op::FixedCosALTERA(v) => run(&|| {
            let w = write::FixedCosALTERA::new(
                v.result_type(),
                v.result_id(),
                v.input(),
                v.s(),
                v.i(),
                v.r_i(),
                v.q(),
                v.o(),
            );
            let (new, w) = (w, write::FixedCosALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_input(v.input())
                .with_s(v.s())
                .with_i(v.i())
                .with_r_i(v.r_i())
                .with_q(v.q())
                .with_o(v.o());
            both(&new, &w)
        }),
        Op::FixedSinCosALTERA(v) => run(&|| {
            let w = write::FixedSinCosALTERA::new(
                v.result_type(),
                v.result_id(),
                v.input(),
                v.s(),
                v.i(),
                v.r_i(),
                v.q(),
                v.o(),
            );
            let (new, w) = (w, write::FixedSinCosALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_input(v.input())
                .with_s(v.s())
                .with_i(v.i())
                .with_r_i(v.r_i())
                .with_q(v.q())
                .with_o(v.o());
            both(&new, &w)
        }),
        Op::FixedSinPiALTERA(v) => run(&|| {
            let w = write::FixedSinPiALTERA::new(
                v.result_type(),
                v.result_id(),
                v.input(),
                v.s(),
                v.i(),
                v.r_i(),
                v.q(),
                v.o(),
            );
            let (new, w) = (w, write::FixedSinPiALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_input(v.input())
                .with_s(v.s())
                .with_i(v.i())
                .with_r_i(v.r_i())
                .with_q(v.q())
                .with_o(v.o());
            both(&new, &w)
        }),
        Op::FixedCosPiALTERA(v) => run(&|| {
            let w = write::FixedCosPiALTERA::new(
                v.result_type(),
                v.result_id(),
                v.input(),
                v.s(),
                v.i(),
                v.r_i(),
                v.q(),
                v.o(),
            );
            let (new, w) = (w, write::FixedCosPiALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_input(v.input())
                .with_s(v.s())
                .with_i(v.i())
                .with_r_i(v.r_i())
                .with_q(v.q())
                .with_o(v.o());
            both(&new, &w)
        }),
        Op::FixedSinCosPiALTERA(v) => run(&|| {
            let w = write::FixedSinCosPiALTERA::new(
                v.result_type(),
                v.result_id(),
                v.input(),
                v.s(),
                v.i(),
                v.r_i(),
                v.q(),
                v.o(),
            );
            let (new, w) = (w, write::FixedSinCosPiALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_input(v.input())
                .with_s(v.s())
                .with_i(v.i())
                .with_r_i(v.r_i())
                .with_q(v.q())
                .with_o(v.o());
            both(&new, &w)
        }),
        Op::FixedLogALTERA(v) => run(&|| {
            let w = write::FixedLogALTERA::new(
                v.result_type(),
                v.result_id(),
                v.input(),
                v.s(),
                v.i(),
                v.r_i(),
                v.q(),
                v.o(),
            );
            let (new, w) = (w, write::FixedLogALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_input(v.input())
                .with_s(v.s())
                .with_i(v.i())
                .with_r_i(v.r_i())
                .with_q(v.q())
                .with_o(v.o());
            both(&new, &w)
        }),
        Op::FixedExpALTERA(v) => run(&|| {
            let w = write::FixedExpALTERA::new(
                v.result_type(),
                v.result_id(),
                v.input(),
                v.s(),
                v.i(),
                v.r_i(),
                v.q(),
                v.o(),
            );
            let (new, w) = (w, write::FixedExpALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_input(v.input())
                .with_s(v.s())
                .with_i(v.i())
                .with_r_i(v.r_i())
                .with_q(v.q())
                .with_o(v.o());
            both(&new, &w)
        }),
        Op::PtrCastToCrossWorkgroupALTERA(v) => run(&|| {
            let w = write::PtrCastToCrossWorkgroupALTERA::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
            );
            let (new, w) = (w, write::PtrCastToCrossWorkgroupALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer());
            both(&new, &w)
        }),
        Op::CrossWorkgroupCastToPtrALTERA(v) => run(&|| {
            let w = write::CrossWorkgroupCastToPtrALTERA::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
            );
            let (new, w) = (w, write::CrossWorkgroupCastToPtrALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer());
            both(&new, &w)
        }),
        Op::ReadPipeBlockingALTERA(v) => run(&|| {
            let w = write::ReadPipeBlockingALTERA::new(
                v.pipe(),
                v.pointer(),
                v.packet_size(),
                v.packet_alignment(),
            );
            let (new, w) = (w, write::ReadPipeBlockingALTERA::from(v));
            let w = w
                .with_pipe(v.pipe())
                .with_pointer(v.pointer())
                .with_packet_size(v.packet_size())
                .with_packet_alignment(v.packet_alignment());
            both(&new, &w)
        }),
        Op::WritePipeBlockingALTERA(v) => run(&|| {
            let w = write::WritePipeBlockingALTERA::new(
                v.pipe(),
                v.pointer(),
                v.packet_size(),
                v.packet_alignment(),
            );
            let (new, w) = (w, write::WritePipeBlockingALTERA::from(v));
            let w = w
                .with_pipe(v.pipe())
                .with_pointer(v.pointer())
                .with_packet_size(v.packet_size())
                .with_packet_alignment(v.packet_alignment());
            both(&new, &w)
        }),
        Op::FPGARegALTERA(v) => run(&|| {
            let w = write::FPGARegALTERA::new(v.result_type(), v.result_id(), v.input());
            let (new, w) = (w, write::FPGARegALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_input(v.input());
            both(&new, &w)
        }),
        Op::RayQueryGetRayTMinKHR(v) => run(&|| {
            let w =
                write::RayQueryGetRayTMinKHR::new(v.result_type(), v.result_id(), v.ray_query());
            let (new, w) = (w, write::RayQueryGetRayTMinKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query());
            both(&new, &w)
        }),
        Op::RayQueryGetRayFlagsKHR(v) => run(&|| {
            let w =
                write::RayQueryGetRayFlagsKHR::new(v.result_type(), v.result_id(), v.ray_query());
            let (new, w) = (w, write::RayQueryGetRayFlagsKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query());
            both(&new, &w)
        }),
        Op::RayQueryGetIntersectionTKHR(v) => run(&|| {
            let w = write::RayQueryGetIntersectionTKHR::new(
                v.result_type(),
                v.result_id(),
                v.ray_query(),
                v.intersection(),
            );
            let (new, w) = (w, write::RayQueryGetIntersectionTKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query())
                .with_intersection(v.intersection());
            both(&new, &w)
        }),
        Op::RayQueryGetIntersectionInstanceCustomIndexKHR(v) => run(&|| {
            let w = write::RayQueryGetIntersectionInstanceCustomIndexKHR::new(
                v.result_type(),
                v.result_id(),
                v.ray_query(),
                v.intersection(),
            );
            let (new, w) = (w, write::RayQueryGetIntersectionInstanceCustomIndexKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query())
                .with_intersection(v.intersection());
            both(&new, &w)
        }),
        Op::RayQueryGetIntersectionInstanceIdKHR(v) => run(&|| {
            let w = write::RayQueryGetIntersectionInstanceIdKHR::new(
                v.result_type(),
                v.result_id(),
                v.ray_query(),
                v.intersection(),
            );
            let (new, w) = (w, write::RayQueryGetIntersectionInstanceIdKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query())
                .with_intersection(v.intersection());
            both(&new, &w)
        }),
        Op::RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR(v) => run(&|| {
            let w = write::RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR::new(
                v.result_type(),
                v.result_id(),
                v.ray_query(),
                v.intersection(),
            );
            let (new, w) = (
                w,
                write::RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR::from(v),
            );
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query())
                .with_intersection(v.intersection());
            both(&new, &w)
        }),
        Op::RayQueryGetIntersectionGeometryIndexKHR(v) => run(&|| {
            let w = write::RayQueryGetIntersectionGeometryIndexKHR::new(
                v.result_type(),
                v.result_id(),
                v.ray_query(),
                v.intersection(),
            );
            let (new, w) = (w, write::RayQueryGetIntersectionGeometryIndexKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query())
                .with_intersection(v.intersection());
            both(&new, &w)
        }),
        Op::RayQueryGetIntersectionPrimitiveIndexKHR(v) => run(&|| {
            let w = write::RayQueryGetIntersectionPrimitiveIndexKHR::new(
                v.result_type(),
                v.result_id(),
                v.ray_query(),
                v.intersection(),
            );
            let (new, w) = (w, write::RayQueryGetIntersectionPrimitiveIndexKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query())
                .with_intersection(v.intersection());
            both(&new, &w)
        }),
        Op::RayQueryGetIntersectionBarycentricsKHR(v) => run(&|| {
            let w = write::RayQueryGetIntersectionBarycentricsKHR::new(
                v.result_type(),
                v.result_id(),
                v.ray_query(),
                v.intersection(),
            );
            let (new, w) = (w, write::RayQueryGetIntersectionBarycentricsKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query())
                .with_intersection(v.intersection());
            both(&new, &w)
        }),
        Op::RayQueryGetIntersectionFrontFaceKHR(v) => run(&|| {
            let w = write::RayQueryGetIntersectionFrontFaceKHR::new(
                v.result_type(),
                v.result_id(),
                v.ray_query(),
                v.intersection(),
            );
            let (new, w) = (w, write::RayQueryGetIntersectionFrontFaceKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query())
                .with_intersection(v.intersection());
            both(&new, &w)
        }),
        Op::RayQueryGetIntersectionCandidateAABBOpaqueKHR(v) => run(&|| {
            let w = write::RayQueryGetIntersectionCandidateAABBOpaqueKHR::new(
                v.result_type(),
                v.result_id(),
                v.ray_query(),
            );
            let (new, w) = (w, write::RayQueryGetIntersectionCandidateAABBOpaqueKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query());
            both(&new, &w)
        }),
        Op::RayQueryGetIntersectionObjectRayDirectionKHR(v) => run(&|| {
            let w = write::RayQueryGetIntersectionObjectRayDirectionKHR::new(
                v.result_type(),
                v.result_id(),
                v.ray_query(),
                v.intersection(),
            );
            let (new, w) = (w, write::RayQueryGetIntersectionObjectRayDirectionKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query())
                .with_intersection(v.intersection());
            both(&new, &w)
        }),
        Op::RayQueryGetIntersectionObjectRayOriginKHR(v) => run(&|| {
            let w = write::RayQueryGetIntersectionObjectRayOriginKHR::new(
                v.result_type(),
                v.result_id(),
                v.ray_query(),
                v.intersection(),
            );
            let (new, w) = (w, write::RayQueryGetIntersectionObjectRayOriginKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query())
                .with_intersection(v.intersection());
            both(&new, &w)
        }),
        Op::RayQueryGetWorldRayDirectionKHR(v) => run(&|| {
            let w = write::RayQueryGetWorldRayDirectionKHR::new(
                v.result_type(),
                v.result_id(),
                v.ray_query(),
            );
            let (new, w) = (w, write::RayQueryGetWorldRayDirectionKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query());
            both(&new, &w)
        }),
        Op::RayQueryGetWorldRayOriginKHR(v) => run(&|| {
            let w = write::RayQueryGetWorldRayOriginKHR::new(
                v.result_type(),
                v.result_id(),
                v.ray_query(),
            );
            let (new, w) = (w, write::RayQueryGetWorldRayOriginKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query());
            both(&new, &w)
        }),
        Op::RayQueryGetIntersectionObjectToWorldKHR(v) => run(&|| {
            let w = write::RayQueryGetIntersectionObjectToWorldKHR::new(
                v.result_type(),
                v.result_id(),
                v.ray_query(),
                v.intersection(),
            );
            let (new, w) = (w, write::RayQueryGetIntersectionObjectToWorldKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query())
                .with_intersection(v.intersection());
            both(&new, &w)
        }),
        Op::RayQueryGetIntersectionWorldToObjectKHR(v) => run(&|| {
            let w = write::RayQueryGetIntersectionWorldToObjectKHR::new(
                v.result_type(),
                v.result_id(),
                v.ray_query(),
                v.intersection(),
            );
            let (new, w) = (w, write::RayQueryGetIntersectionWorldToObjectKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ray_query(v.ray_query())
                .with_intersection(v.intersection());
            both(&new, &w)
        }),
        Op::AtomicFAddEXT(v) => run(&|| {
            let w = write::AtomicFAddEXT::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
                v.memory(),
                v.semantics(),
                v.value(),
            );
            let (new, w) = (w, write::AtomicFAddEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_memory(v.memory())
                .with_semantics(v.semantics())
                .with_value(v.value());
            both(&new, &w)
        }),
        Op::TypeBufferSurfaceINTEL(v) => run(&|| {
            let w = write::TypeBufferSurfaceINTEL::new(v.result_id(), v.access_qualifier());
            let (new, w) = (w, write::TypeBufferSurfaceINTEL::from(v));
            let w = w.with_result_id(v.result_id()).with_access_qualifier(v.access_qualifier());
            both(&new, &w)
        }),
        Op::TypeStructContinuedINTEL(v) => run(&|| {
            let w = write::TypeStructContinuedINTEL::new(v.member_types());
            let (new, w) = (w, write::TypeStructContinuedINTEL::from(v));
            let w = w.with_member_types(v.member_types());
            both(&new, &w)
        }),
        Op::ConstantCompositeContinuedINTEL(v) => run(&|| {
            let w = write::ConstantCompositeContinuedINTEL::new(v.constituents());
            let (new, w) = (w, write::ConstantCompositeContinuedINTEL::from(v));
            let w = w.with_constituents(v.constituents());
            both(&new, &w)
        }),
        Op::SpecConstantCompositeContinuedINTEL(v) => run(&|| {
            let w = write::SpecConstantCompositeContinuedINTEL::new(v.constituents());
            let (new, w) = (w, write::SpecConstantCompositeContinuedINTEL::from(v));
            let w = w.with_constituents(v.constituents());
            both(&new, &w)
        }),
        Op::CompositeConstructContinuedINTEL(v) => run(&|| {
            let w = write::CompositeConstructContinuedINTEL::new(v.constituents());
            let (new, w) = (w, write::CompositeConstructContinuedINTEL::from(v));
            let w = w.with_constituents(v.constituents());
            both(&new, &w)
        }),
        Op::ConvertFToBF16INTEL(v) => run(&|| {
            let w =
                write::ConvertFToBF16INTEL::new(v.result_type(), v.result_id(), v.float_value());
            let (new, w) = (w, write::ConvertFToBF16INTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_float_value(v.float_value());
            both(&new, &w)
        }),
        Op::ConvertBF16ToFINTEL(v) => run(&|| {
            let w = write::ConvertBF16ToFINTEL::new(
                v.result_type(),
                v.result_id(),
                v.b_float16_value(),
            );
            let (new, w) = (w, write::ConvertBF16ToFINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_b_float16_value(v.b_float16_value());
            both(&new, &w)
        }),
        Op::ControlBarrierArriveEXT(v) => run(&|| {
            let w = write::ControlBarrierArriveEXT::new(v.execution(), v.memory(), v.semantics());
            let (new, w) = (w, write::ControlBarrierArriveEXT::from(v));
            let w = w
                .with_execution(v.execution())
                .with_memory(v.memory())
                .with_semantics(v.semantics());
            both(&new, &w)
        }),
        Op::ControlBarrierWaitEXT(v) => run(&|| {
            let w = write::ControlBarrierWaitEXT::new(v.execution(), v.memory(), v.semantics());
            let (new, w) = (w, write::ControlBarrierWaitEXT::from(v));
            let w = w
                .with_execution(v.execution())
                .with_memory(v.memory())
                .with_semantics(v.semantics());
            both(&new, &w)
        }),
        Op::ArithmeticFenceEXT(v) => run(&|| {
            let w = write::ArithmeticFenceEXT::new(v.result_type(), v.result_id(), v.target());
            let (new, w) = (w, write::ArithmeticFenceEXT::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_target(v.target());
            both(&new, &w)
        }),
        Op::TaskSequenceCreateALTERA(v) => run(&|| {
            let w = write::TaskSequenceCreateALTERA::new(
                v.result_type(),
                v.result_id(),
                v.function(),
                v.pipelined(),
                v.use_stall_enable_clusters(),
                v.get_capacity(),
                v.async_capacity(),
            );
            let (new, w) = (w, write::TaskSequenceCreateALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_function(v.function())
                .with_pipelined(v.pipelined())
                .with_use_stall_enable_clusters(v.use_stall_enable_clusters())
                .with_get_capacity(v.get_capacity())
                .with_async_capacity(v.async_capacity());
            both(&new, &w)
        }),
        Op::TaskSequenceAsyncALTERA(v) => run(&|| {
            let w = write::TaskSequenceAsyncALTERA::new(v.sequence(), v.arguments());
            let (new, w) = (w, write::TaskSequenceAsyncALTERA::from(v));
            let w = w.with_sequence(v.sequence()).with_arguments(v.arguments());
            both(&new, &w)
        }),
        Op::TaskSequenceGetALTERA(v) => run(&|| {
            let w = write::TaskSequenceGetALTERA::new(v.result_type(), v.result_id(), v.sequence());
            let (new, w) = (w, write::TaskSequenceGetALTERA::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_sequence(v.sequence());
            both(&new, &w)
        }),
        Op::TaskSequenceReleaseALTERA(v) => run(&|| {
            let w = write::TaskSequenceReleaseALTERA::new(v.sequence());
            let (new, w) = (w, write::TaskSequenceReleaseALTERA::from(v));
            let w = w.with_sequence(v.sequence());
            both(&new, &w)
        }),
        Op::TypeTaskSequenceALTERA(v) => run(&|| {
            let w = write::TypeTaskSequenceALTERA::new(v.result_id());
            let (new, w) = (w, write::TypeTaskSequenceALTERA::from(v));
            let w = w.with_result_id(v.result_id());
            both(&new, &w)
        }),
        Op::SubgroupBlockPrefetchINTEL(v) => run(&|| {
            let w = write::SubgroupBlockPrefetchINTEL::new(v.ptr(), v.num_bytes())
                .with_memory_access(v.memory_access().map(memory_access).transpose()?);
            let (new, w) = (w, write::SubgroupBlockPrefetchINTEL::from(v));
            let w = w
                .with_ptr(v.ptr())
                .with_num_bytes(v.num_bytes())
                .with_memory_access(v.memory_access().map(memory_access).transpose()?);
            both(&new, &w)
        }),
        Op::Subgroup2DBlockLoadINTEL(v) => run(&|| {
            let w = write::Subgroup2DBlockLoadINTEL::new(
                v.element_size(),
                v.block_width(),
                v.block_height(),
                v.block_count(),
                v.src_base_pointer(),
                v.memory_width(),
                v.memory_height(),
                v.memory_pitch(),
                v.coordinate(),
                v.dst_pointer(),
            );
            let (new, w) = (w, write::Subgroup2DBlockLoadINTEL::from(v));
            let w = w
                .with_element_size(v.element_size())
                .with_block_width(v.block_width())
                .with_block_height(v.block_height())
                .with_block_count(v.block_count())
                .with_src_base_pointer(v.src_base_pointer())
                .with_memory_width(v.memory_width())
                .with_memory_height(v.memory_height())
                .with_memory_pitch(v.memory_pitch())
                .with_coordinate(v.coordinate())
                .with_dst_pointer(v.dst_pointer());
            both(&new, &w)
        }),
        Op::Subgroup2DBlockLoadTransformINTEL(v) => run(&|| {
            let w = write::Subgroup2DBlockLoadTransformINTEL::new(
                v.element_size(),
                v.block_width(),
                v.block_height(),
                v.block_count(),
                v.src_base_pointer(),
                v.memory_width(),
                v.memory_height(),
                v.memory_pitch(),
                v.coordinate(),
                v.dst_pointer(),
            );
            let (new, w) = (w, write::Subgroup2DBlockLoadTransformINTEL::from(v));
            let w = w
                .with_element_size(v.element_size())
                .with_block_width(v.block_width())
                .with_block_height(v.block_height())
                .with_block_count(v.block_count())
                .with_src_base_pointer(v.src_base_pointer())
                .with_memory_width(v.memory_width())
                .with_memory_height(v.memory_height())
                .with_memory_pitch(v.memory_pitch())
                .with_coordinate(v.coordinate())
                .with_dst_pointer(v.dst_pointer());
            both(&new, &w)
        }),
        Op::Subgroup2DBlockLoadTransposeINTEL(v) => run(&|| {
            let w = write::Subgroup2DBlockLoadTransposeINTEL::new(
                v.element_size(),
                v.block_width(),
                v.block_height(),
                v.block_count(),
                v.src_base_pointer(),
                v.memory_width(),
                v.memory_height(),
                v.memory_pitch(),
                v.coordinate(),
                v.dst_pointer(),
            );
            let (new, w) = (w, write::Subgroup2DBlockLoadTransposeINTEL::from(v));
            let w = w
                .with_element_size(v.element_size())
                .with_block_width(v.block_width())
                .with_block_height(v.block_height())
                .with_block_count(v.block_count())
                .with_src_base_pointer(v.src_base_pointer())
                .with_memory_width(v.memory_width())
                .with_memory_height(v.memory_height())
                .with_memory_pitch(v.memory_pitch())
                .with_coordinate(v.coordinate())
                .with_dst_pointer(v.dst_pointer());
            both(&new, &w)
        }),
        Op::Subgroup2DBlockPrefetchINTEL(v) => run(&|| {
            let w = write::Subgroup2DBlockPrefetchINTEL::new(
                v.element_size(),
                v.block_width(),
                v.block_height(),
                v.block_count(),
                v.src_base_pointer(),
                v.memory_width(),
                v.memory_height(),
                v.memory_pitch(),
                v.coordinate(),
            );
            let (new, w) = (w, write::Subgroup2DBlockPrefetchINTEL::from(v));
            let w = w
                .with_element_size(v.element_size())
                .with_block_width(v.block_width())
                .with_block_height(v.block_height())
                .with_block_count(v.block_count())
                .with_src_base_pointer(v.src_base_pointer())
                .with_memory_width(v.memory_width())
                .with_memory_height(v.memory_height())
                .with_memory_pitch(v.memory_pitch())
                .with_coordinate(v.coordinate());
            both(&new, &w)
        }),
        Op::Subgroup2DBlockStoreINTEL(v) => run(&|| {
            let w = write::Subgroup2DBlockStoreINTEL::new(
                v.element_size(),
                v.block_width(),
                v.block_height(),
                v.block_count(),
                v.src_pointer(),
                v.dst_base_pointer(),
                v.memory_width(),
                v.memory_height(),
                v.memory_pitch(),
                v.coordinate(),
            );
            let (new, w) = (w, write::Subgroup2DBlockStoreINTEL::from(v));
            let w = w
                .with_element_size(v.element_size())
                .with_block_width(v.block_width())
                .with_block_height(v.block_height())
                .with_block_count(v.block_count())
                .with_src_pointer(v.src_pointer())
                .with_dst_base_pointer(v.dst_base_pointer())
                .with_memory_width(v.memory_width())
                .with_memory_height(v.memory_height())
                .with_memory_pitch(v.memory_pitch())
                .with_coordinate(v.coordinate());
            both(&new, &w)
        }),
        Op::SubgroupMatrixMultiplyAccumulateINTEL(v) => run(&|| {
            let w = write::SubgroupMatrixMultiplyAccumulateINTEL::new(
                v.result_type(),
                v.result_id(),
                v.k_dim(),
                v.matrix_a(),
                v.matrix_b(),
                v.matrix_c(),
            )
            .with_matrix_multiply_accumulate_operands(v.matrix_multiply_accumulate_operands());
            let (new, w) = (w, write::SubgroupMatrixMultiplyAccumulateINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_k_dim(v.k_dim())
                .with_matrix_a(v.matrix_a())
                .with_matrix_b(v.matrix_b())
                .with_matrix_c(v.matrix_c())
                .with_matrix_multiply_accumulate_operands(v.matrix_multiply_accumulate_operands());
            both(&new, &w)
        }),
        Op::BitwiseFunctionINTEL(v) => run(&|| {
            let w = write::BitwiseFunctionINTEL::new(
                v.result_type(),
                v.result_id(),
                v.a(),
                v.b(),
                v.c(),
                v.lut_index(),
            );
            let (new, w) = (w, write::BitwiseFunctionINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_a(v.a())
                .with_b(v.b())
                .with_c(v.c())
                .with_lut_index(v.lut_index());
            both(&new, &w)
        }),
        Op::UntypedVariableLengthArrayINTEL(v) => run(&|| {
            let w = write::UntypedVariableLengthArrayINTEL::new(
                v.result_type(),
                v.result_id(),
                v.element_type(),
                v.length(),
            );
            let (new, w) = (w, write::UntypedVariableLengthArrayINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_element_type(v.element_type())
                .with_length(v.length());
            both(&new, &w)
        }),
        Op::ConditionalExtensionINTEL(v) => run(&|| {
            let w = write::ConditionalExtensionINTEL::new(v.condition(), v.name()?);
            let (new, w) = (w, write::ConditionalExtensionINTEL::from(v));
            let w = w.with_condition(v.condition()).with_name(v.name()?);
            both(&new, &w)
        }),
        Op::ConditionalEntryPointINTEL(v) => run(&|| {
            let w = write::ConditionalEntryPointINTEL::new(
                v.condition(),
                v.execution_model(),
                v.entry_point(),
                v.name()?,
                v.interface()?,
            );
            let (new, w) = (w, write::ConditionalEntryPointINTEL::from(v));
            let w = w
                .with_condition(v.condition())
                .with_execution_model(v.execution_model())
                .with_entry_point(v.entry_point())
                .with_name(v.name()?)
                .with_interface(v.interface()?);
            both(&new, &w)
        }),
        Op::ConditionalCapabilityINTEL(v) => run(&|| {
            let w = write::ConditionalCapabilityINTEL::new(v.condition(), v.capability());
            let (new, w) = (w, write::ConditionalCapabilityINTEL::from(v));
            let w = w.with_condition(v.condition()).with_capability(v.capability());
            both(&new, &w)
        }),
        Op::SpecConstantTargetINTEL(v) => run(&|| {
            let w = write::SpecConstantTargetINTEL::new(
                v.result_type(),
                v.result_id(),
                v.target(),
                v.features(),
            );
            let (new, w) = (w, write::SpecConstantTargetINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_target(v.target())
                .with_features(v.features());
            both(&new, &w)
        }),
        Op::SpecConstantArchitectureINTEL(v) => run(&|| {
            let w = write::SpecConstantArchitectureINTEL::new(
                v.result_type(),
                v.result_id(),
                v.category(),
                v.family(),
                v.opcode(),
                v.architecture(),
            );
            let (new, w) = (w, write::SpecConstantArchitectureINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_category(v.category())
                .with_family(v.family())
                .with_opcode(v.opcode())
                .with_architecture(v.architecture());
            both(&new, &w)
        }),
        Op::SpecConstantCapabilitiesINTEL(v) => run(&|| {
            let w = write::SpecConstantCapabilitiesINTEL::new(
                v.result_type(),
                v.result_id(),
                v.capabilities(),
            );
            let (new, w) = (w, write::SpecConstantCapabilitiesINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_capabilities(v.capabilities());
            both(&new, &w)
        }),
        Op::ConditionalCopyObjectINTEL(v) => run(&|| {
            let w = write::ConditionalCopyObjectINTEL::new(
                v.result_type(),
                v.result_id(),
                v.conditions_and_operands(),
            );
            let (new, w) = (w, write::ConditionalCopyObjectINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_conditions_and_operands(v.conditions_and_operands());
            both(&new, &w)
        }),
        Op::PredicatedLoadINTEL(v) => run(&|| {
            let w = write::PredicatedLoadINTEL::new(
                v.result_type(),
                v.result_id(),
                v.pointer(),
                v.predicate(),
                v.default_value(),
            )
            .with_memory_access(v.memory_access().map(memory_access).transpose()?);
            let (new, w) = (w, write::PredicatedLoadINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_pointer(v.pointer())
                .with_predicate(v.predicate())
                .with_default_value(v.default_value())
                .with_memory_access(v.memory_access().map(memory_access).transpose()?);
            both(&new, &w)
        }),
        Op::PredicatedStoreINTEL(v) => run(&|| {
            let w = write::PredicatedStoreINTEL::new(v.pointer(), v.object(), v.predicate())
                .with_memory_access(v.memory_access().map(memory_access).transpose()?);
            let (new, w) = (w, write::PredicatedStoreINTEL::from(v));
            let w = w
                .with_pointer(v.pointer())
                .with_object(v.object())
                .with_predicate(v.predicate())
                .with_memory_access(v.memory_access().map(memory_access).transpose()?);
            both(&new, &w)
        }),
        Op::GroupIMulKHR(v) => run(&|| {
            let w = write::GroupIMulKHR::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.x(),
            );
            let (new, w) = (w, write::GroupIMulKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_x(v.x());
            both(&new, &w)
        }),
        Op::GroupFMulKHR(v) => run(&|| {
            let w = write::GroupFMulKHR::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.x(),
            );
            let (new, w) = (w, write::GroupFMulKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_x(v.x());
            both(&new, &w)
        }),
        Op::GroupBitwiseAndKHR(v) => run(&|| {
            let w = write::GroupBitwiseAndKHR::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.x(),
            );
            let (new, w) = (w, write::GroupBitwiseAndKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_x(v.x());
            both(&new, &w)
        }),
        Op::GroupBitwiseOrKHR(v) => run(&|| {
            let w = write::GroupBitwiseOrKHR::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.x(),
            );
            let (new, w) = (w, write::GroupBitwiseOrKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_x(v.x());
            both(&new, &w)
        }),
        Op::GroupBitwiseXorKHR(v) => run(&|| {
            let w = write::GroupBitwiseXorKHR::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.x(),
            );
            let (new, w) = (w, write::GroupBitwiseXorKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_x(v.x());
            both(&new, &w)
        }),
        Op::GroupLogicalAndKHR(v) => run(&|| {
            let w = write::GroupLogicalAndKHR::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.x(),
            );
            let (new, w) = (w, write::GroupLogicalAndKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_x(v.x());
            both(&new, &w)
        }),
        Op::GroupLogicalOrKHR(v) => run(&|| {
            let w = write::GroupLogicalOrKHR::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.x(),
            );
            let (new, w) = (w, write::GroupLogicalOrKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_x(v.x());
            both(&new, &w)
        }),
        Op::GroupLogicalXorKHR(v) => run(&|| {
            let w = write::GroupLogicalXorKHR::new(
                v.result_type(),
                v.result_id(),
                v.execution(),
                v.operation(),
                v.x(),
            );
            let (new, w) = (w, write::GroupLogicalXorKHR::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_execution(v.execution())
                .with_operation(v.operation())
                .with_x(v.x());
            both(&new, &w)
        }),
        Op::RoundFToTF32INTEL(v) => run(&|| {
            let w = write::RoundFToTF32INTEL::new(v.result_type(), v.result_id(), v.float_value());
            let (new, w) = (w, write::RoundFToTF32INTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_float_value(v.float_value());
            both(&new, &w)
        }),
        Op::MaskedGatherINTEL(v) => run(&|| {
            let w = write::MaskedGatherINTEL::new(
                v.result_type(),
                v.result_id(),
                v.ptr_vector(),
                v.alignment(),
                v.mask(),
                v.fill_empty(),
            );
            let (new, w) = (w, write::MaskedGatherINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_ptr_vector(v.ptr_vector())
                .with_alignment(v.alignment())
                .with_mask(v.mask())
                .with_fill_empty(v.fill_empty());
            both(&new, &w)
        }),
        Op::MaskedScatterINTEL(v) => run(&|| {
            let w = write::MaskedScatterINTEL::new(
                v.input_vector(),
                v.ptr_vector(),
                v.alignment(),
                v.mask(),
            );
            let (new, w) = (w, write::MaskedScatterINTEL::from(v));
            let w = w
                .with_input_vector(v.input_vector())
                .with_ptr_vector(v.ptr_vector())
                .with_alignment(v.alignment())
                .with_mask(v.mask());
            both(&new, &w)
        }),
        Op::ConvertHandleToImageINTEL(v) => run(&|| {
            let w =
                write::ConvertHandleToImageINTEL::new(v.result_type(), v.result_id(), v.operand());
            let (new, w) = (w, write::ConvertHandleToImageINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand(v.operand());
            both(&new, &w)
        }),
        Op::ConvertHandleToSamplerINTEL(v) => run(&|| {
            let w = write::ConvertHandleToSamplerINTEL::new(
                v.result_type(),
                v.result_id(),
                v.operand(),
            );
            let (new, w) = (w, write::ConvertHandleToSamplerINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand(v.operand());
            both(&new, &w)
        }),
        Op::ConvertHandleToSampledImageINTEL(v) => run(&|| {
            let w = write::ConvertHandleToSampledImageINTEL::new(
                v.result_type(),
                v.result_id(),
                v.operand(),
            );
            let (new, w) = (w, write::ConvertHandleToSampledImageINTEL::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_operand(v.operand());
            both(&new, &w)
        }),
        Op::FDot2MixAcc32VALVE(v) => run(&|| {
            let w = write::FDot2MixAcc32VALVE::new(
                v.result_type(),
                v.result_id(),
                v.vector_1(),
                v.vector_2(),
                v.accumulator(),
            );
            let (new, w) = (w, write::FDot2MixAcc32VALVE::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_vector_1(v.vector_1())
                .with_vector_2(v.vector_2())
                .with_accumulator(v.accumulator());
            both(&new, &w)
        }),
        Op::FDot2MixAcc16VALVE(v) => run(&|| {
            let w = write::FDot2MixAcc16VALVE::new(
                v.result_type(),
                v.result_id(),
                v.vector_1(),
                v.vector_2(),
                v.accumulator(),
            );
            let (new, w) = (w, write::FDot2MixAcc16VALVE::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_vector_1(v.vector_1())
                .with_vector_2(v.vector_2())
                .with_accumulator(v.accumulator());
            both(&new, &w)
        }),
        Op::FDot4MixAcc32VALVE(v) => run(&|| {
            let w = write::FDot4MixAcc32VALVE::new(
                v.result_type(),
                v.result_id(),
                v.vector_1(),
                v.vector_2(),
                v.accumulator(),
            );
            let (new, w) = (w, write::FDot4MixAcc32VALVE::from(v));
            let w = w
                .with_result_type(v.result_type())
                .with_result_id(v.result_id())
                .with_vector_1(v.vector_1())
                .with_vector_2(v.vector_2())
                .with_accumulator(v.accumulator());
            both(&new, &w)
        }),
        _ => unknown(),
    }
}

pub fn extended(op: ExtOp<'_>, call: ExtInstruction<'_>) -> Outcome<Written> {
    let forward = call.raw().opcode() == Opcode::ExtInstWithForwardRefsKHR;
    let set = call.import();
    match op {
        ExtOp::GlslStd450(op) => match op {
            ext::glsl_std_450::Op::Round(v) => run(&|| {
                let w = write::ext::glsl_std_450::Round::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::Round::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::RoundEven(v) => run(&|| {
                let w = write::ext::glsl_std_450::RoundEven::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::RoundEven::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Trunc(v) => run(&|| {
                let w = write::ext::glsl_std_450::Trunc::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::Trunc::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::FAbs(v) => run(&|| {
                let w =
                    write::ext::glsl_std_450::FAbs::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::glsl_std_450::FAbs::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::SAbs(v) => run(&|| {
                let w =
                    write::ext::glsl_std_450::SAbs::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::glsl_std_450::SAbs::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::FSign(v) => run(&|| {
                let w = write::ext::glsl_std_450::FSign::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::FSign::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::SSign(v) => run(&|| {
                let w = write::ext::glsl_std_450::SSign::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::SSign::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Floor(v) => run(&|| {
                let w = write::ext::glsl_std_450::Floor::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::Floor::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Ceil(v) => run(&|| {
                let w =
                    write::ext::glsl_std_450::Ceil::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::glsl_std_450::Ceil::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Fract(v) => run(&|| {
                let w = write::ext::glsl_std_450::Fract::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::Fract::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Radians(v) => run(&|| {
                let w = write::ext::glsl_std_450::Radians::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.degrees(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::Radians::from(v));
                let w = w
                    .with_degrees(v.degrees())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Degrees(v) => run(&|| {
                let w = write::ext::glsl_std_450::Degrees::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.radians(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::Degrees::from(v));
                let w = w
                    .with_radians(v.radians())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Sin(v) => run(&|| {
                let w =
                    write::ext::glsl_std_450::Sin::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::glsl_std_450::Sin::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Cos(v) => run(&|| {
                let w =
                    write::ext::glsl_std_450::Cos::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::glsl_std_450::Cos::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Tan(v) => run(&|| {
                let w =
                    write::ext::glsl_std_450::Tan::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::glsl_std_450::Tan::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Asin(v) => run(&|| {
                let w =
                    write::ext::glsl_std_450::Asin::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::glsl_std_450::Asin::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Acos(v) => run(&|| {
                let w =
                    write::ext::glsl_std_450::Acos::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::glsl_std_450::Acos::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Atan(v) => run(&|| {
                let w = write::ext::glsl_std_450::Atan::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.y_over_x(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::Atan::from(v));
                let w = w
                    .with_y_over_x(v.y_over_x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Sinh(v) => run(&|| {
                let w =
                    write::ext::glsl_std_450::Sinh::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::glsl_std_450::Sinh::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Cosh(v) => run(&|| {
                let w =
                    write::ext::glsl_std_450::Cosh::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::glsl_std_450::Cosh::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Tanh(v) => run(&|| {
                let w =
                    write::ext::glsl_std_450::Tanh::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::glsl_std_450::Tanh::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Asinh(v) => run(&|| {
                let w = write::ext::glsl_std_450::Asinh::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::Asinh::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Acosh(v) => run(&|| {
                let w = write::ext::glsl_std_450::Acosh::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::Acosh::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Atanh(v) => run(&|| {
                let w = write::ext::glsl_std_450::Atanh::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::Atanh::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Atan2(v) => run(&|| {
                let w = write::ext::glsl_std_450::Atan2::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.y(),
                    v.x(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::Atan2::from(v));
                let w = w
                    .with_y(v.y())
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Pow(v) => run(&|| {
                let w = write::ext::glsl_std_450::Pow::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::Pow::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Exp(v) => run(&|| {
                let w =
                    write::ext::glsl_std_450::Exp::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::glsl_std_450::Exp::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Log(v) => run(&|| {
                let w =
                    write::ext::glsl_std_450::Log::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::glsl_std_450::Log::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Exp2(v) => run(&|| {
                let w =
                    write::ext::glsl_std_450::Exp2::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::glsl_std_450::Exp2::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Log2(v) => run(&|| {
                let w =
                    write::ext::glsl_std_450::Log2::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::glsl_std_450::Log2::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Sqrt(v) => run(&|| {
                let w =
                    write::ext::glsl_std_450::Sqrt::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::glsl_std_450::Sqrt::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::InverseSqrt(v) => run(&|| {
                let w = write::ext::glsl_std_450::InverseSqrt::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::InverseSqrt::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Determinant(v) => run(&|| {
                let w = write::ext::glsl_std_450::Determinant::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::Determinant::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::MatrixInverse(v) => run(&|| {
                let w = write::ext::glsl_std_450::MatrixInverse::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::MatrixInverse::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Modf(v) => run(&|| {
                let w = write::ext::glsl_std_450::Modf::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.i(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::Modf::from(v));
                let w = w
                    .with_x(v.x())
                    .with_i(v.i())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::ModfStruct(v) => run(&|| {
                let w = write::ext::glsl_std_450::ModfStruct::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::ModfStruct::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::FMin(v) => run(&|| {
                let w = write::ext::glsl_std_450::FMin::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::FMin::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::UMin(v) => run(&|| {
                let w = write::ext::glsl_std_450::UMin::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::UMin::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::SMin(v) => run(&|| {
                let w = write::ext::glsl_std_450::SMin::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::SMin::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::FMax(v) => run(&|| {
                let w = write::ext::glsl_std_450::FMax::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::FMax::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::UMax(v) => run(&|| {
                let w = write::ext::glsl_std_450::UMax::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::UMax::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::SMax(v) => run(&|| {
                let w = write::ext::glsl_std_450::SMax::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::SMax::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::FClamp(v) => run(&|| {
                let w = write::ext::glsl_std_450::FClamp::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.min_val(),
                    v.max_val(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::FClamp::from(v));
                let w = w
                    .with_x(v.x())
                    .with_min_val(v.min_val())
                    .with_max_val(v.max_val())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::UClamp(v) => run(&|| {
                let w = write::ext::glsl_std_450::UClamp::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.min_val(),
                    v.max_val(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::UClamp::from(v));
                let w = w
                    .with_x(v.x())
                    .with_min_val(v.min_val())
                    .with_max_val(v.max_val())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::SClamp(v) => run(&|| {
                let w = write::ext::glsl_std_450::SClamp::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.min_val(),
                    v.max_val(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::SClamp::from(v));
                let w = w
                    .with_x(v.x())
                    .with_min_val(v.min_val())
                    .with_max_val(v.max_val())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::FMix(v) => run(&|| {
                let w = write::ext::glsl_std_450::FMix::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                    v.a(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::FMix::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_a(v.a())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::IMix(v) => run(&|| {
                let w = write::ext::glsl_std_450::IMix::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                    v.a(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::IMix::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_a(v.a())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Step(v) => run(&|| {
                let w = write::ext::glsl_std_450::Step::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.edge(),
                    v.x(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::Step::from(v));
                let w = w
                    .with_edge(v.edge())
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::SmoothStep(v) => run(&|| {
                let w = write::ext::glsl_std_450::SmoothStep::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.edge0(),
                    v.edge1(),
                    v.x(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::SmoothStep::from(v));
                let w = w
                    .with_edge0(v.edge0())
                    .with_edge1(v.edge1())
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Fma(v) => run(&|| {
                let w = write::ext::glsl_std_450::Fma::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.a(),
                    v.b(),
                    v.c(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::Fma::from(v));
                let w = w
                    .with_a(v.a())
                    .with_b(v.b())
                    .with_c(v.c())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Frexp(v) => run(&|| {
                let w = write::ext::glsl_std_450::Frexp::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.exp(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::Frexp::from(v));
                let w = w
                    .with_x(v.x())
                    .with_exp(v.exp())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::FrexpStruct(v) => run(&|| {
                let w = write::ext::glsl_std_450::FrexpStruct::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::FrexpStruct::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Ldexp(v) => run(&|| {
                let w = write::ext::glsl_std_450::Ldexp::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.exp(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::Ldexp::from(v));
                let w = w
                    .with_x(v.x())
                    .with_exp(v.exp())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::PackSnorm4x8(v) => run(&|| {
                let w = write::ext::glsl_std_450::PackSnorm4x8::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.v(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::PackSnorm4x8::from(v));
                let w = w
                    .with_v(v.v())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::PackUnorm4x8(v) => run(&|| {
                let w = write::ext::glsl_std_450::PackUnorm4x8::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.v(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::PackUnorm4x8::from(v));
                let w = w
                    .with_v(v.v())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::PackSnorm2x16(v) => run(&|| {
                let w = write::ext::glsl_std_450::PackSnorm2x16::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.v(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::PackSnorm2x16::from(v));
                let w = w
                    .with_v(v.v())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::PackUnorm2x16(v) => run(&|| {
                let w = write::ext::glsl_std_450::PackUnorm2x16::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.v(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::PackUnorm2x16::from(v));
                let w = w
                    .with_v(v.v())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::PackHalf2x16(v) => run(&|| {
                let w = write::ext::glsl_std_450::PackHalf2x16::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.v(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::PackHalf2x16::from(v));
                let w = w
                    .with_v(v.v())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::PackDouble2x32(v) => run(&|| {
                let w = write::ext::glsl_std_450::PackDouble2x32::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.v(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::PackDouble2x32::from(v));
                let w = w
                    .with_v(v.v())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::UnpackSnorm2x16(v) => run(&|| {
                let w = write::ext::glsl_std_450::UnpackSnorm2x16::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.p(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::UnpackSnorm2x16::from(v));
                let w = w
                    .with_p(v.p())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::UnpackUnorm2x16(v) => run(&|| {
                let w = write::ext::glsl_std_450::UnpackUnorm2x16::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.p(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::UnpackUnorm2x16::from(v));
                let w = w
                    .with_p(v.p())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::UnpackHalf2x16(v) => run(&|| {
                let w = write::ext::glsl_std_450::UnpackHalf2x16::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.v(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::UnpackHalf2x16::from(v));
                let w = w
                    .with_v(v.v())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::UnpackSnorm4x8(v) => run(&|| {
                let w = write::ext::glsl_std_450::UnpackSnorm4x8::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.p(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::UnpackSnorm4x8::from(v));
                let w = w
                    .with_p(v.p())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::UnpackUnorm4x8(v) => run(&|| {
                let w = write::ext::glsl_std_450::UnpackUnorm4x8::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.p(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::UnpackUnorm4x8::from(v));
                let w = w
                    .with_p(v.p())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::UnpackDouble2x32(v) => run(&|| {
                let w = write::ext::glsl_std_450::UnpackDouble2x32::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.v(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::UnpackDouble2x32::from(v));
                let w = w
                    .with_v(v.v())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Length(v) => run(&|| {
                let w = write::ext::glsl_std_450::Length::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::Length::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Distance(v) => run(&|| {
                let w = write::ext::glsl_std_450::Distance::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.p0(),
                    v.p1(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::Distance::from(v));
                let w = w
                    .with_p0(v.p0())
                    .with_p1(v.p1())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Cross(v) => run(&|| {
                let w = write::ext::glsl_std_450::Cross::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::Cross::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Normalize(v) => run(&|| {
                let w = write::ext::glsl_std_450::Normalize::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::Normalize::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::FaceForward(v) => run(&|| {
                let w = write::ext::glsl_std_450::FaceForward::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.n(),
                    v.i(),
                    v.nref(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::FaceForward::from(v));
                let w = w
                    .with_n(v.n())
                    .with_i(v.i())
                    .with_nref(v.nref())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Reflect(v) => run(&|| {
                let w = write::ext::glsl_std_450::Reflect::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.i(),
                    v.n(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::Reflect::from(v));
                let w = w
                    .with_i(v.i())
                    .with_n(v.n())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::Refract(v) => run(&|| {
                let w = write::ext::glsl_std_450::Refract::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.i(),
                    v.n(),
                    v.eta(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::Refract::from(v));
                let w = w
                    .with_i(v.i())
                    .with_n(v.n())
                    .with_eta(v.eta())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::FindILsb(v) => run(&|| {
                let w = write::ext::glsl_std_450::FindILsb::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.value(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::FindILsb::from(v));
                let w = w
                    .with_value(v.value())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::FindSMsb(v) => run(&|| {
                let w = write::ext::glsl_std_450::FindSMsb::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.value(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::FindSMsb::from(v));
                let w = w
                    .with_value(v.value())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::FindUMsb(v) => run(&|| {
                let w = write::ext::glsl_std_450::FindUMsb::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.value(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::FindUMsb::from(v));
                let w = w
                    .with_value(v.value())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::InterpolateAtCentroid(v) => run(&|| {
                let w = write::ext::glsl_std_450::InterpolateAtCentroid::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.interpolant(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::InterpolateAtCentroid::from(v));
                let w = w
                    .with_interpolant(v.interpolant())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::InterpolateAtSample(v) => run(&|| {
                let w = write::ext::glsl_std_450::InterpolateAtSample::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.interpolant(),
                    v.sample(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::InterpolateAtSample::from(v));
                let w = w
                    .with_interpolant(v.interpolant())
                    .with_sample(v.sample())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::InterpolateAtOffset(v) => run(&|| {
                let w = write::ext::glsl_std_450::InterpolateAtOffset::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.interpolant(),
                    v.offset(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::InterpolateAtOffset::from(v));
                let w = w
                    .with_interpolant(v.interpolant())
                    .with_offset(v.offset())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::NMin(v) => run(&|| {
                let w = write::ext::glsl_std_450::NMin::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::NMin::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::NMax(v) => run(&|| {
                let w = write::ext::glsl_std_450::NMax::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::NMax::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::glsl_std_450::Op::NClamp(v) => run(&|| {
                let w = write::ext::glsl_std_450::NClamp::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.min_val(),
                    v.max_val(),
                );
                let (new, w) = (w, write::ext::glsl_std_450::NClamp::from(v));
                let w = w
                    .with_x(v.x())
                    .with_min_val(v.min_val())
                    .with_max_val(v.max_val())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            _ => unknown(),
        },
        ExtOp::OpenclStd(op) => match op {
            ext::opencl_std::Op::Acos(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Acos::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Acos::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Acosh(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Acosh::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Acosh::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Acospi(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Acospi::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Acospi::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Asin(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Asin::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Asin::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Asinh(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Asinh::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Asinh::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Asinpi(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Asinpi::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Asinpi::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Atan(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Atan::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Atan::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Atan2(v) => run(&|| {
                let w = write::ext::opencl_std::Atan2::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.y(),
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::Atan2::from(v));
                let w = w
                    .with_y(v.y())
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Atanh(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Atanh::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Atanh::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Atanpi(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Atanpi::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Atanpi::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Atan2pi(v) => run(&|| {
                let w = write::ext::opencl_std::Atan2pi::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.y(),
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::Atan2pi::from(v));
                let w = w
                    .with_y(v.y())
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Cbrt(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Cbrt::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Cbrt::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Ceil(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Ceil::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Ceil::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Copysign(v) => run(&|| {
                let w = write::ext::opencl_std::Copysign::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::Copysign::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Cos(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Cos::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Cos::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Cosh(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Cosh::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Cosh::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Cospi(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Cospi::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Cospi::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Erfc(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Erfc::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Erfc::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Erf(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Erf::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Erf::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Exp(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Exp::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Exp::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Exp2(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Exp2::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Exp2::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Exp10(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Exp10::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Exp10::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Expm1(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Expm1::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Expm1::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Fabs(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Fabs::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Fabs::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Fdim(v) => run(&|| {
                let w = write::ext::opencl_std::Fdim::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::Fdim::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Floor(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Floor::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Floor::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Fma(v) => run(&|| {
                let w = write::ext::opencl_std::Fma::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.a(),
                    v.b(),
                    v.c(),
                );
                let (new, w) = (w, write::ext::opencl_std::Fma::from(v));
                let w = w
                    .with_a(v.a())
                    .with_b(v.b())
                    .with_c(v.c())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Fmax(v) => run(&|| {
                let w = write::ext::opencl_std::Fmax::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::Fmax::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Fmin(v) => run(&|| {
                let w = write::ext::opencl_std::Fmin::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::Fmin::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Fmod(v) => run(&|| {
                let w = write::ext::opencl_std::Fmod::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::Fmod::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Fract(v) => run(&|| {
                let w = write::ext::opencl_std::Fract::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.ptr(),
                );
                let (new, w) = (w, write::ext::opencl_std::Fract::from(v));
                let w = w
                    .with_x(v.x())
                    .with_ptr(v.ptr())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Frexp(v) => run(&|| {
                let w = write::ext::opencl_std::Frexp::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.exp(),
                );
                let (new, w) = (w, write::ext::opencl_std::Frexp::from(v));
                let w = w
                    .with_x(v.x())
                    .with_exp(v.exp())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Hypot(v) => run(&|| {
                let w = write::ext::opencl_std::Hypot::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::Hypot::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Ilogb(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Ilogb::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Ilogb::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Ldexp(v) => run(&|| {
                let w = write::ext::opencl_std::Ldexp::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.k(),
                );
                let (new, w) = (w, write::ext::opencl_std::Ldexp::from(v));
                let w = w
                    .with_x(v.x())
                    .with_k(v.k())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Lgamma(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Lgamma::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Lgamma::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::LgammaR(v) => run(&|| {
                let w = write::ext::opencl_std::LgammaR::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.signp(),
                );
                let (new, w) = (w, write::ext::opencl_std::LgammaR::from(v));
                let w = w
                    .with_x(v.x())
                    .with_signp(v.signp())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Log(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Log::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Log::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Log2(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Log2::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Log2::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Log10(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Log10::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Log10::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Log1p(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Log1p::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Log1p::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Logb(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Logb::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Logb::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Mad(v) => run(&|| {
                let w = write::ext::opencl_std::Mad::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.a(),
                    v.b(),
                    v.c(),
                );
                let (new, w) = (w, write::ext::opencl_std::Mad::from(v));
                let w = w
                    .with_a(v.a())
                    .with_b(v.b())
                    .with_c(v.c())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Maxmag(v) => run(&|| {
                let w = write::ext::opencl_std::Maxmag::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::Maxmag::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Minmag(v) => run(&|| {
                let w = write::ext::opencl_std::Minmag::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::Minmag::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Modf(v) => run(&|| {
                let w = write::ext::opencl_std::Modf::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.iptr(),
                );
                let (new, w) = (w, write::ext::opencl_std::Modf::from(v));
                let w = w
                    .with_x(v.x())
                    .with_iptr(v.iptr())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Nan(v) => run(&|| {
                let w = write::ext::opencl_std::Nan::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.nancode(),
                );
                let (new, w) = (w, write::ext::opencl_std::Nan::from(v));
                let w = w
                    .with_nancode(v.nancode())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Nextafter(v) => run(&|| {
                let w = write::ext::opencl_std::Nextafter::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::Nextafter::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Pow(v) => run(&|| {
                let w = write::ext::opencl_std::Pow::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::Pow::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Pown(v) => run(&|| {
                let w = write::ext::opencl_std::Pown::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::Pown::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Powr(v) => run(&|| {
                let w = write::ext::opencl_std::Powr::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::Powr::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Remainder(v) => run(&|| {
                let w = write::ext::opencl_std::Remainder::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::Remainder::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Remquo(v) => run(&|| {
                let w = write::ext::opencl_std::Remquo::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                    v.quo(),
                );
                let (new, w) = (w, write::ext::opencl_std::Remquo::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_quo(v.quo())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Rint(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Rint::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Rint::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Rootn(v) => run(&|| {
                let w = write::ext::opencl_std::Rootn::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::Rootn::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Round(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Round::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Round::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Rsqrt(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Rsqrt::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Rsqrt::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Sin(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Sin::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Sin::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Sincos(v) => run(&|| {
                let w = write::ext::opencl_std::Sincos::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.cosval(),
                );
                let (new, w) = (w, write::ext::opencl_std::Sincos::from(v));
                let w = w
                    .with_x(v.x())
                    .with_cosval(v.cosval())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Sinh(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Sinh::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Sinh::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Sinpi(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Sinpi::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Sinpi::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Sqrt(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Sqrt::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Sqrt::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Tan(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Tan::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Tan::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Tanh(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Tanh::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Tanh::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Tanpi(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Tanpi::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Tanpi::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Tgamma(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Tgamma::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Tgamma::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Trunc(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Trunc::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Trunc::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::HalfCos(v) => run(&|| {
                let w = write::ext::opencl_std::HalfCos::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::HalfCos::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::HalfDivide(v) => run(&|| {
                let w = write::ext::opencl_std::HalfDivide::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::HalfDivide::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::HalfExp(v) => run(&|| {
                let w = write::ext::opencl_std::HalfExp::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::HalfExp::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::HalfExp2(v) => run(&|| {
                let w = write::ext::opencl_std::HalfExp2::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::HalfExp2::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::HalfExp10(v) => run(&|| {
                let w = write::ext::opencl_std::HalfExp10::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::HalfExp10::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::HalfLog(v) => run(&|| {
                let w = write::ext::opencl_std::HalfLog::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::HalfLog::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::HalfLog2(v) => run(&|| {
                let w = write::ext::opencl_std::HalfLog2::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::HalfLog2::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::HalfLog10(v) => run(&|| {
                let w = write::ext::opencl_std::HalfLog10::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::HalfLog10::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::HalfPowr(v) => run(&|| {
                let w = write::ext::opencl_std::HalfPowr::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::HalfPowr::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::HalfRecip(v) => run(&|| {
                let w = write::ext::opencl_std::HalfRecip::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::HalfRecip::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::HalfRsqrt(v) => run(&|| {
                let w = write::ext::opencl_std::HalfRsqrt::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::HalfRsqrt::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::HalfSin(v) => run(&|| {
                let w = write::ext::opencl_std::HalfSin::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::HalfSin::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::HalfSqrt(v) => run(&|| {
                let w = write::ext::opencl_std::HalfSqrt::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::HalfSqrt::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::HalfTan(v) => run(&|| {
                let w = write::ext::opencl_std::HalfTan::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::HalfTan::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::NativeCos(v) => run(&|| {
                let w = write::ext::opencl_std::NativeCos::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::NativeCos::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::NativeDivide(v) => run(&|| {
                let w = write::ext::opencl_std::NativeDivide::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::NativeDivide::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::NativeExp(v) => run(&|| {
                let w = write::ext::opencl_std::NativeExp::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::NativeExp::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::NativeExp2(v) => run(&|| {
                let w = write::ext::opencl_std::NativeExp2::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::NativeExp2::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::NativeExp10(v) => run(&|| {
                let w = write::ext::opencl_std::NativeExp10::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::NativeExp10::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::NativeLog(v) => run(&|| {
                let w = write::ext::opencl_std::NativeLog::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::NativeLog::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::NativeLog2(v) => run(&|| {
                let w = write::ext::opencl_std::NativeLog2::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::NativeLog2::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::NativeLog10(v) => run(&|| {
                let w = write::ext::opencl_std::NativeLog10::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::NativeLog10::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::NativePowr(v) => run(&|| {
                let w = write::ext::opencl_std::NativePowr::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::NativePowr::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::NativeRecip(v) => run(&|| {
                let w = write::ext::opencl_std::NativeRecip::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::NativeRecip::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::NativeRsqrt(v) => run(&|| {
                let w = write::ext::opencl_std::NativeRsqrt::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::NativeRsqrt::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::NativeSin(v) => run(&|| {
                let w = write::ext::opencl_std::NativeSin::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::NativeSin::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::NativeSqrt(v) => run(&|| {
                let w = write::ext::opencl_std::NativeSqrt::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::NativeSqrt::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::NativeTan(v) => run(&|| {
                let w = write::ext::opencl_std::NativeTan::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::NativeTan::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Fclamp(v) => run(&|| {
                let w = write::ext::opencl_std::Fclamp::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.minval(),
                    v.maxval(),
                );
                let (new, w) = (w, write::ext::opencl_std::Fclamp::from(v));
                let w = w
                    .with_x(v.x())
                    .with_minval(v.minval())
                    .with_maxval(v.maxval())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Degrees(v) => run(&|| {
                let w = write::ext::opencl_std::Degrees::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.radians(),
                );
                let (new, w) = (w, write::ext::opencl_std::Degrees::from(v));
                let w = w
                    .with_radians(v.radians())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::FmaxCommon(v) => run(&|| {
                let w = write::ext::opencl_std::FmaxCommon::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::FmaxCommon::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::FminCommon(v) => run(&|| {
                let w = write::ext::opencl_std::FminCommon::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::FminCommon::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Mix(v) => run(&|| {
                let w = write::ext::opencl_std::Mix::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                    v.a(),
                );
                let (new, w) = (w, write::ext::opencl_std::Mix::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_a(v.a())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Radians(v) => run(&|| {
                let w = write::ext::opencl_std::Radians::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.degrees(),
                );
                let (new, w) = (w, write::ext::opencl_std::Radians::from(v));
                let w = w
                    .with_degrees(v.degrees())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Step(v) => run(&|| {
                let w = write::ext::opencl_std::Step::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.edge(),
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::Step::from(v));
                let w = w
                    .with_edge(v.edge())
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Smoothstep(v) => run(&|| {
                let w = write::ext::opencl_std::Smoothstep::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.edge0(),
                    v.edge1(),
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::Smoothstep::from(v));
                let w = w
                    .with_edge0(v.edge0())
                    .with_edge1(v.edge1())
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Sign(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Sign::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Sign::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Cross(v) => run(&|| {
                let w = write::ext::opencl_std::Cross::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.p0(),
                    v.p1(),
                );
                let (new, w) = (w, write::ext::opencl_std::Cross::from(v));
                let w = w
                    .with_p0(v.p0())
                    .with_p1(v.p1())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Distance(v) => run(&|| {
                let w = write::ext::opencl_std::Distance::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.p0(),
                    v.p1(),
                );
                let (new, w) = (w, write::ext::opencl_std::Distance::from(v));
                let w = w
                    .with_p0(v.p0())
                    .with_p1(v.p1())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Length(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Length::new(v.result_type(), v.result_id(), set, v.p());
                let (new, w) = (w, write::ext::opencl_std::Length::from(v));
                let w = w
                    .with_p(v.p())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Normalize(v) => run(&|| {
                let w = write::ext::opencl_std::Normalize::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.p(),
                );
                let (new, w) = (w, write::ext::opencl_std::Normalize::from(v));
                let w = w
                    .with_p(v.p())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::FastDistance(v) => run(&|| {
                let w = write::ext::opencl_std::FastDistance::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.p0(),
                    v.p1(),
                );
                let (new, w) = (w, write::ext::opencl_std::FastDistance::from(v));
                let w = w
                    .with_p0(v.p0())
                    .with_p1(v.p1())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::FastLength(v) => run(&|| {
                let w = write::ext::opencl_std::FastLength::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.p(),
                );
                let (new, w) = (w, write::ext::opencl_std::FastLength::from(v));
                let w = w
                    .with_p(v.p())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::FastNormalize(v) => run(&|| {
                let w = write::ext::opencl_std::FastNormalize::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.p(),
                );
                let (new, w) = (w, write::ext::opencl_std::FastNormalize::from(v));
                let w = w
                    .with_p(v.p())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::SAbs(v) => run(&|| {
                let w =
                    write::ext::opencl_std::SAbs::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::SAbs::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::SAbsDiff(v) => run(&|| {
                let w = write::ext::opencl_std::SAbsDiff::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::SAbsDiff::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::SAddSat(v) => run(&|| {
                let w = write::ext::opencl_std::SAddSat::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::SAddSat::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::UAddSat(v) => run(&|| {
                let w = write::ext::opencl_std::UAddSat::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::UAddSat::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::SHadd(v) => run(&|| {
                let w = write::ext::opencl_std::SHadd::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::SHadd::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::UHadd(v) => run(&|| {
                let w = write::ext::opencl_std::UHadd::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::UHadd::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::SRhadd(v) => run(&|| {
                let w = write::ext::opencl_std::SRhadd::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::SRhadd::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::URhadd(v) => run(&|| {
                let w = write::ext::opencl_std::URhadd::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::URhadd::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::SClamp(v) => run(&|| {
                let w = write::ext::opencl_std::SClamp::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.minval(),
                    v.maxval(),
                );
                let (new, w) = (w, write::ext::opencl_std::SClamp::from(v));
                let w = w
                    .with_x(v.x())
                    .with_minval(v.minval())
                    .with_maxval(v.maxval())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::UClamp(v) => run(&|| {
                let w = write::ext::opencl_std::UClamp::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.minval(),
                    v.maxval(),
                );
                let (new, w) = (w, write::ext::opencl_std::UClamp::from(v));
                let w = w
                    .with_x(v.x())
                    .with_minval(v.minval())
                    .with_maxval(v.maxval())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Clz(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Clz::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Clz::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Ctz(v) => run(&|| {
                let w =
                    write::ext::opencl_std::Ctz::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::Ctz::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::SMadHi(v) => run(&|| {
                let w = write::ext::opencl_std::SMadHi::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.a(),
                    v.b(),
                    v.c(),
                );
                let (new, w) = (w, write::ext::opencl_std::SMadHi::from(v));
                let w = w
                    .with_a(v.a())
                    .with_b(v.b())
                    .with_c(v.c())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::UMadSat(v) => run(&|| {
                let w = write::ext::opencl_std::UMadSat::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                    v.z(),
                );
                let (new, w) = (w, write::ext::opencl_std::UMadSat::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_z(v.z())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::SMadSat(v) => run(&|| {
                let w = write::ext::opencl_std::SMadSat::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                    v.z(),
                );
                let (new, w) = (w, write::ext::opencl_std::SMadSat::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_z(v.z())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::SMax(v) => run(&|| {
                let w = write::ext::opencl_std::SMax::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::SMax::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::UMax(v) => run(&|| {
                let w = write::ext::opencl_std::UMax::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::UMax::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::SMin(v) => run(&|| {
                let w = write::ext::opencl_std::SMin::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::SMin::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::UMin(v) => run(&|| {
                let w = write::ext::opencl_std::UMin::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::UMin::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::SMulHi(v) => run(&|| {
                let w = write::ext::opencl_std::SMulHi::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::SMulHi::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Rotate(v) => run(&|| {
                let w = write::ext::opencl_std::Rotate::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.v(),
                    v.i(),
                );
                let (new, w) = (w, write::ext::opencl_std::Rotate::from(v));
                let w = w
                    .with_v(v.v())
                    .with_i(v.i())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::SSubSat(v) => run(&|| {
                let w = write::ext::opencl_std::SSubSat::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::SSubSat::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::USubSat(v) => run(&|| {
                let w = write::ext::opencl_std::USubSat::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::USubSat::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::UUpsample(v) => run(&|| {
                let w = write::ext::opencl_std::UUpsample::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.hi(),
                    v.lo(),
                );
                let (new, w) = (w, write::ext::opencl_std::UUpsample::from(v));
                let w = w
                    .with_hi(v.hi())
                    .with_lo(v.lo())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::SUpsample(v) => run(&|| {
                let w = write::ext::opencl_std::SUpsample::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.hi(),
                    v.lo(),
                );
                let (new, w) = (w, write::ext::opencl_std::SUpsample::from(v));
                let w = w
                    .with_hi(v.hi())
                    .with_lo(v.lo())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Popcount(v) => run(&|| {
                let w = write::ext::opencl_std::Popcount::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                );
                let (new, w) = (w, write::ext::opencl_std::Popcount::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::SMad24(v) => run(&|| {
                let w = write::ext::opencl_std::SMad24::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                    v.z(),
                );
                let (new, w) = (w, write::ext::opencl_std::SMad24::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_z(v.z())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::UMad24(v) => run(&|| {
                let w = write::ext::opencl_std::UMad24::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                    v.z(),
                );
                let (new, w) = (w, write::ext::opencl_std::UMad24::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_z(v.z())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::SMul24(v) => run(&|| {
                let w = write::ext::opencl_std::SMul24::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::SMul24::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::UMul24(v) => run(&|| {
                let w = write::ext::opencl_std::UMul24::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::UMul24::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Vloadn(v) => run(&|| {
                let w = write::ext::opencl_std::Vloadn::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.offset(),
                    v.p(),
                    v.n(),
                );
                let (new, w) = (w, write::ext::opencl_std::Vloadn::from(v));
                let w = w
                    .with_offset(v.offset())
                    .with_p(v.p())
                    .with_n(v.n())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Vstoren(v) => run(&|| {
                let w = write::ext::opencl_std::Vstoren::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.data(),
                    v.offset(),
                    v.p(),
                );
                let (new, w) = (w, write::ext::opencl_std::Vstoren::from(v));
                let w = w
                    .with_data(v.data())
                    .with_offset(v.offset())
                    .with_p(v.p())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::VloadHalf(v) => run(&|| {
                let w = write::ext::opencl_std::VloadHalf::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.offset(),
                    v.p(),
                );
                let (new, w) = (w, write::ext::opencl_std::VloadHalf::from(v));
                let w = w
                    .with_offset(v.offset())
                    .with_p(v.p())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::VloadHalfn(v) => run(&|| {
                let w = write::ext::opencl_std::VloadHalfn::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.offset(),
                    v.p(),
                    v.n(),
                );
                let (new, w) = (w, write::ext::opencl_std::VloadHalfn::from(v));
                let w = w
                    .with_offset(v.offset())
                    .with_p(v.p())
                    .with_n(v.n())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::VstoreHalf(v) => run(&|| {
                let w = write::ext::opencl_std::VstoreHalf::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.data(),
                    v.offset(),
                    v.p(),
                );
                let (new, w) = (w, write::ext::opencl_std::VstoreHalf::from(v));
                let w = w
                    .with_data(v.data())
                    .with_offset(v.offset())
                    .with_p(v.p())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::VstoreHalfR(v) => run(&|| {
                let w = write::ext::opencl_std::VstoreHalfR::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.data(),
                    v.offset(),
                    v.p(),
                    v.mode(),
                );
                let (new, w) = (w, write::ext::opencl_std::VstoreHalfR::from(v));
                let w = w
                    .with_data(v.data())
                    .with_offset(v.offset())
                    .with_p(v.p())
                    .with_mode(v.mode())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::VstoreHalfn(v) => run(&|| {
                let w = write::ext::opencl_std::VstoreHalfn::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.data(),
                    v.offset(),
                    v.p(),
                );
                let (new, w) = (w, write::ext::opencl_std::VstoreHalfn::from(v));
                let w = w
                    .with_data(v.data())
                    .with_offset(v.offset())
                    .with_p(v.p())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::VstoreHalfnR(v) => run(&|| {
                let w = write::ext::opencl_std::VstoreHalfnR::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.data(),
                    v.offset(),
                    v.p(),
                    v.mode(),
                );
                let (new, w) = (w, write::ext::opencl_std::VstoreHalfnR::from(v));
                let w = w
                    .with_data(v.data())
                    .with_offset(v.offset())
                    .with_p(v.p())
                    .with_mode(v.mode())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::VloadaHalfn(v) => run(&|| {
                let w = write::ext::opencl_std::VloadaHalfn::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.offset(),
                    v.p(),
                    v.n(),
                );
                let (new, w) = (w, write::ext::opencl_std::VloadaHalfn::from(v));
                let w = w
                    .with_offset(v.offset())
                    .with_p(v.p())
                    .with_n(v.n())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::VstoreaHalfn(v) => run(&|| {
                let w = write::ext::opencl_std::VstoreaHalfn::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.data(),
                    v.offset(),
                    v.p(),
                );
                let (new, w) = (w, write::ext::opencl_std::VstoreaHalfn::from(v));
                let w = w
                    .with_data(v.data())
                    .with_offset(v.offset())
                    .with_p(v.p())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::VstoreaHalfnR(v) => run(&|| {
                let w = write::ext::opencl_std::VstoreaHalfnR::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.data(),
                    v.offset(),
                    v.p(),
                    v.mode(),
                );
                let (new, w) = (w, write::ext::opencl_std::VstoreaHalfnR::from(v));
                let w = w
                    .with_data(v.data())
                    .with_offset(v.offset())
                    .with_p(v.p())
                    .with_mode(v.mode())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Shuffle(v) => run(&|| {
                let w = write::ext::opencl_std::Shuffle::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.shuffle_mask(),
                );
                let (new, w) = (w, write::ext::opencl_std::Shuffle::from(v));
                let w = w
                    .with_x(v.x())
                    .with_shuffle_mask(v.shuffle_mask())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Shuffle2(v) => run(&|| {
                let w = write::ext::opencl_std::Shuffle2::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                    v.shuffle_mask(),
                );
                let (new, w) = (w, write::ext::opencl_std::Shuffle2::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_shuffle_mask(v.shuffle_mask())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Printf(v) => run(&|| {
                let w = write::ext::opencl_std::Printf::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.format(),
                    v.additional_arguments(),
                );
                let (new, w) = (w, write::ext::opencl_std::Printf::from(v));
                let w = w
                    .with_format(v.format())
                    .with_additional_arguments(v.additional_arguments())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Prefetch(v) => run(&|| {
                let w = write::ext::opencl_std::Prefetch::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.ptr(),
                    v.num_elements(),
                );
                let (new, w) = (w, write::ext::opencl_std::Prefetch::from(v));
                let w = w
                    .with_ptr(v.ptr())
                    .with_num_elements(v.num_elements())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Bitselect(v) => run(&|| {
                let w = write::ext::opencl_std::Bitselect::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.a(),
                    v.b(),
                    v.c(),
                );
                let (new, w) = (w, write::ext::opencl_std::Bitselect::from(v));
                let w = w
                    .with_a(v.a())
                    .with_b(v.b())
                    .with_c(v.c())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::Select(v) => run(&|| {
                let w = write::ext::opencl_std::Select::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.a(),
                    v.b(),
                    v.c(),
                );
                let (new, w) = (w, write::ext::opencl_std::Select::from(v));
                let w = w
                    .with_a(v.a())
                    .with_b(v.b())
                    .with_c(v.c())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::UAbs(v) => run(&|| {
                let w =
                    write::ext::opencl_std::UAbs::new(v.result_type(), v.result_id(), set, v.x());
                let (new, w) = (w, write::ext::opencl_std::UAbs::from(v));
                let w = w
                    .with_x(v.x())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::UAbsDiff(v) => run(&|| {
                let w = write::ext::opencl_std::UAbsDiff::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::UAbsDiff::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::UMulHi(v) => run(&|| {
                let w = write::ext::opencl_std::UMulHi::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                );
                let (new, w) = (w, write::ext::opencl_std::UMulHi::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_std::Op::UMadHi(v) => run(&|| {
                let w = write::ext::opencl_std::UMadHi::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.a(),
                    v.b(),
                    v.c(),
                );
                let (new, w) = (w, write::ext::opencl_std::UMadHi::from(v));
                let w = w
                    .with_a(v.a())
                    .with_b(v.b())
                    .with_c(v.c())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            _ => unknown(),
        },
        ExtOp::ShaderDebugInfo(op) => match op {
            ext::shader_debug_info::Op::DebugInfoNone(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugInfoNone::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugInfoNone::from(v));
                let w =
                    w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugCompilationUnit(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugCompilationUnit::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.version(),
                    v.dwarf_version(),
                    v.source(),
                    v.language(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugCompilationUnit::from(v));
                let w = w
                    .with_version(v.version())
                    .with_dwarf_version(v.dwarf_version())
                    .with_source(v.source())
                    .with_language(v.language())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugTypeBasic(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugTypeBasic::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.size(),
                    v.encoding(),
                    v.flags(),
                )
                .with_fp_encoding(v.fp_encoding())
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugTypeBasic::from(v));
                let w = w
                    .with_name(v.name())
                    .with_size(v.size())
                    .with_encoding(v.encoding())
                    .with_flags(v.flags())
                    .with_fp_encoding(v.fp_encoding())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugTypePointer(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugTypePointer::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.base_type(),
                    v.storage_class(),
                    v.flags(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugTypePointer::from(v));
                let w = w
                    .with_base_type(v.base_type())
                    .with_storage_class(v.storage_class())
                    .with_flags(v.flags())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugTypeQualifier(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugTypeQualifier::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.base_type(),
                    v.type_qualifier(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugTypeQualifier::from(v));
                let w = w
                    .with_base_type(v.base_type())
                    .with_type_qualifier(v.type_qualifier())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugTypeArray(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugTypeArray::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.base_type(),
                    v.component_counts(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugTypeArray::from(v));
                let w = w
                    .with_base_type(v.base_type())
                    .with_component_counts(v.component_counts())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugTypeVector(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugTypeVector::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.base_type(),
                    v.component_count(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugTypeVector::from(v));
                let w = w
                    .with_base_type(v.base_type())
                    .with_component_count(v.component_count())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugTypedef(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugTypedef::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.base_type(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugTypedef::from(v));
                let w = w
                    .with_name(v.name())
                    .with_base_type(v.base_type())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugTypeFunction(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugTypeFunction::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.flags(),
                    v.return_type(),
                    v.parameter_types(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugTypeFunction::from(v));
                let w = w
                    .with_flags(v.flags())
                    .with_return_type(v.return_type())
                    .with_parameter_types(v.parameter_types())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugTypeEnum(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugTypeEnum::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.underlying_type(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                    v.size(),
                    v.flags(),
                    &v.values_and_names().collect::<Vec<_>>(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugTypeEnum::from(v));
                let w = w
                    .with_name(v.name())
                    .with_underlying_type(v.underlying_type())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_size(v.size())
                    .with_flags(v.flags())
                    .with_values_and_names(&v.values_and_names().collect::<Vec<_>>())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugTypeComposite(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugTypeComposite::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.tag(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                    v.linkage_name(),
                    v.size(),
                    v.flags(),
                    v.members(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugTypeComposite::from(v));
                let w = w
                    .with_name(v.name())
                    .with_tag(v.tag())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_linkage_name(v.linkage_name())
                    .with_size(v.size())
                    .with_flags(v.flags())
                    .with_members(v.members())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugTypeMember(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugTypeMember::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.ty(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.offset(),
                    v.size(),
                    v.flags(),
                )
                .with_value(v.value())
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugTypeMember::from(v));
                let w = w
                    .with_name(v.name())
                    .with_ty(v.ty())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_offset(v.offset())
                    .with_size(v.size())
                    .with_flags(v.flags())
                    .with_value(v.value())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugTypeInheritance(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugTypeInheritance::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.parent(),
                    v.offset(),
                    v.size(),
                    v.flags(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugTypeInheritance::from(v));
                let w = w
                    .with_parent(v.parent())
                    .with_offset(v.offset())
                    .with_size(v.size())
                    .with_flags(v.flags())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugTypePtrToMember(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugTypePtrToMember::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.member_type(),
                    v.parent(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugTypePtrToMember::from(v));
                let w = w
                    .with_member_type(v.member_type())
                    .with_parent(v.parent())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugTypeTemplate(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugTypeTemplate::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.target(),
                    v.parameters(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugTypeTemplate::from(v));
                let w = w
                    .with_target(v.target())
                    .with_parameters(v.parameters())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugTypeTemplateParameter(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugTypeTemplateParameter::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.actual_type(),
                    v.value(),
                    v.source(),
                    v.line(),
                    v.column(),
                )
                .with_forward_refs(forward);
                let (new, w) =
                    (w, write::ext::shader_debug_info::DebugTypeTemplateParameter::from(v));
                let w = w
                    .with_name(v.name())
                    .with_actual_type(v.actual_type())
                    .with_value(v.value())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugTypeTemplateTemplateParameter(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugTypeTemplateTemplateParameter::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.template_name(),
                    v.source(),
                    v.line(),
                    v.column(),
                )
                .with_forward_refs(forward);
                let (new, w) =
                    (w, write::ext::shader_debug_info::DebugTypeTemplateTemplateParameter::from(v));
                let w = w
                    .with_name(v.name())
                    .with_template_name(v.template_name())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugTypeTemplateParameterPack(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugTypeTemplateParameterPack::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.template_parameters(),
                )
                .with_forward_refs(forward);
                let (new, w) =
                    (w, write::ext::shader_debug_info::DebugTypeTemplateParameterPack::from(v));
                let w = w
                    .with_name(v.name())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_template_parameters(v.template_parameters())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugGlobalVariable(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugGlobalVariable::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.ty(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                    v.linkage_name(),
                    v.variable(),
                    v.flags(),
                )
                .with_static_member_declaration(v.static_member_declaration())
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugGlobalVariable::from(v));
                let w = w
                    .with_name(v.name())
                    .with_ty(v.ty())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_linkage_name(v.linkage_name())
                    .with_variable(v.variable())
                    .with_flags(v.flags())
                    .with_static_member_declaration(v.static_member_declaration())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugFunctionDeclaration(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugFunctionDeclaration::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.ty(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                    v.linkage_name(),
                    v.flags(),
                )
                .with_forward_refs(forward);
                let (new, w) =
                    (w, write::ext::shader_debug_info::DebugFunctionDeclaration::from(v));
                let w = w
                    .with_name(v.name())
                    .with_ty(v.ty())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_linkage_name(v.linkage_name())
                    .with_flags(v.flags())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugFunction(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugFunction::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.ty(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                    v.linkage_name(),
                    v.flags(),
                    v.scope_line(),
                )
                .with_declaration(v.declaration())
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugFunction::from(v));
                let w = w
                    .with_name(v.name())
                    .with_ty(v.ty())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_linkage_name(v.linkage_name())
                    .with_flags(v.flags())
                    .with_scope_line(v.scope_line())
                    .with_declaration(v.declaration())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugLexicalBlock(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugLexicalBlock::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                )
                .with_name(v.name())
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugLexicalBlock::from(v));
                let w = w
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_name(v.name())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugLexicalBlockDiscriminator(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugLexicalBlockDiscriminator::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.source(),
                    v.discriminator(),
                    v.parent(),
                )
                .with_forward_refs(forward);
                let (new, w) =
                    (w, write::ext::shader_debug_info::DebugLexicalBlockDiscriminator::from(v));
                let w = w
                    .with_source(v.source())
                    .with_discriminator(v.discriminator())
                    .with_parent(v.parent())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugScope(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugScope::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.scope(),
                )
                .with_inlined_at(v.inlined_at())
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugScope::from(v));
                let w = w
                    .with_scope(v.scope())
                    .with_inlined_at(v.inlined_at())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugNoScope(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugNoScope::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugNoScope::from(v));
                let w =
                    w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugInlinedAt(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugInlinedAt::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.line(),
                    v.scope(),
                )
                .with_inlined(v.inlined())
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugInlinedAt::from(v));
                let w = w
                    .with_line(v.line())
                    .with_scope(v.scope())
                    .with_inlined(v.inlined())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugLocalVariable(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugLocalVariable::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.ty(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                    v.flags(),
                )
                .with_arg_number(v.arg_number())
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugLocalVariable::from(v));
                let w = w
                    .with_name(v.name())
                    .with_ty(v.ty())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_flags(v.flags())
                    .with_arg_number(v.arg_number())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugInlinedVariable(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugInlinedVariable::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.variable(),
                    v.inlined(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugInlinedVariable::from(v));
                let w = w
                    .with_variable(v.variable())
                    .with_inlined(v.inlined())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugDeclare(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugDeclare::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.local_variable(),
                    v.variable(),
                    v.expression(),
                    v.indexes(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugDeclare::from(v));
                let w = w
                    .with_local_variable(v.local_variable())
                    .with_variable(v.variable())
                    .with_expression(v.expression())
                    .with_indexes(v.indexes())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugValue(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugValue::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.local_variable(),
                    v.value(),
                    v.expression(),
                    v.indexes(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugValue::from(v));
                let w = w
                    .with_local_variable(v.local_variable())
                    .with_value(v.value())
                    .with_expression(v.expression())
                    .with_indexes(v.indexes())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugOperation(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugOperation::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.op_code(),
                    v.operands(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugOperation::from(v));
                let w = w
                    .with_op_code(v.op_code())
                    .with_operands(v.operands())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugExpression(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugExpression::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.operands(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugExpression::from(v));
                let w = w
                    .with_operands(v.operands())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugMacroDef(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugMacroDef::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.source(),
                    v.line(),
                    v.name(),
                )
                .with_value(v.value())
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugMacroDef::from(v));
                let w = w
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_name(v.name())
                    .with_value(v.value())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugMacroUndef(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugMacroUndef::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.source(),
                    v.line(),
                    v.macro_definition(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugMacroUndef::from(v));
                let w = w
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_macro_definition(v.macro_definition())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugImportedEntity(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugImportedEntity::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.tag(),
                    v.source(),
                    v.entity(),
                    v.line(),
                    v.column(),
                    v.parent(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugImportedEntity::from(v));
                let w = w
                    .with_name(v.name())
                    .with_tag(v.tag())
                    .with_source(v.source())
                    .with_entity(v.entity())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugSource(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugSource::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.file(),
                )
                .with_text(v.text())
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugSource::from(v));
                let w = w
                    .with_file(v.file())
                    .with_text(v.text())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugFunctionDefinition(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugFunctionDefinition::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.function(),
                    v.definition(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugFunctionDefinition::from(v));
                let w = w
                    .with_function(v.function())
                    .with_definition(v.definition())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugSourceContinued(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugSourceContinued::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.text(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugSourceContinued::from(v));
                let w = w
                    .with_text(v.text())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugLine(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugLine::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.source(),
                    v.line_start(),
                    v.line_end(),
                    v.column_start(),
                    v.column_end(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugLine::from(v));
                let w = w
                    .with_source(v.source())
                    .with_line_start(v.line_start())
                    .with_line_end(v.line_end())
                    .with_column_start(v.column_start())
                    .with_column_end(v.column_end())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugNoLine(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugNoLine::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugNoLine::from(v));
                let w =
                    w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugBuildIdentifier(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugBuildIdentifier::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.identifier(),
                    v.flags(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugBuildIdentifier::from(v));
                let w = w
                    .with_identifier(v.identifier())
                    .with_flags(v.flags())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugStoragePath(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugStoragePath::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.path(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugStoragePath::from(v));
                let w = w
                    .with_path(v.path())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugEntryPoint(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugEntryPoint::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.entry_point(),
                    v.compilation_unit(),
                    v.compiler_signature(),
                    v.command_line_arguments(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugEntryPoint::from(v));
                let w = w
                    .with_entry_point(v.entry_point())
                    .with_compilation_unit(v.compilation_unit())
                    .with_compiler_signature(v.compiler_signature())
                    .with_command_line_arguments(v.command_line_arguments())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugTypeMatrix(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugTypeMatrix::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.vector_type(),
                    v.vector_count(),
                    v.column_major(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugTypeMatrix::from(v));
                let w = w
                    .with_vector_type(v.vector_type())
                    .with_vector_count(v.vector_count())
                    .with_column_major(v.column_major())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugTypeVectorIdEXT(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugTypeVectorIdEXT::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.component_type(),
                    v.component_count(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::shader_debug_info::DebugTypeVectorIdEXT::from(v));
                let w = w
                    .with_component_type(v.component_type())
                    .with_component_count(v.component_count())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::shader_debug_info::Op::DebugTypeCooperativeMatrixKHR(v) => run(&|| {
                let w = write::ext::shader_debug_info::DebugTypeCooperativeMatrixKHR::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.component_type(),
                    v.scope(),
                    v.rows(),
                    v.columns(),
                    v.usage(),
                )
                .with_forward_refs(forward);
                let (new, w) =
                    (w, write::ext::shader_debug_info::DebugTypeCooperativeMatrixKHR::from(v));
                let w = w
                    .with_component_type(v.component_type())
                    .with_scope(v.scope())
                    .with_rows(v.rows())
                    .with_columns(v.columns())
                    .with_usage(v.usage())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            _ => unknown(),
        },
        ExtOp::OpenclDebugInfo(op) => match op {
            ext::opencl_debug_info::Op::DebugInfoNone(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugInfoNone::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                );
                let (new, w) = (w, write::ext::opencl_debug_info::DebugInfoNone::from(v));
                let w =
                    w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugCompilationUnit(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugCompilationUnit::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.version(),
                    v.dwarf_version(),
                    v.source(),
                    v.language(),
                );
                let (new, w) = (w, write::ext::opencl_debug_info::DebugCompilationUnit::from(v));
                let w = w
                    .with_version(v.version())
                    .with_dwarf_version(v.dwarf_version())
                    .with_source(v.source())
                    .with_language(v.language())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugTypeBasic(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugTypeBasic::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.size(),
                    v.encoding(),
                );
                let (new, w) = (w, write::ext::opencl_debug_info::DebugTypeBasic::from(v));
                let w = w
                    .with_name(v.name())
                    .with_size(v.size())
                    .with_encoding(v.encoding())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugTypePointer(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugTypePointer::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.base_type(),
                    v.storage_class(),
                    v.flags(),
                );
                let (new, w) = (w, write::ext::opencl_debug_info::DebugTypePointer::from(v));
                let w = w
                    .with_base_type(v.base_type())
                    .with_storage_class(v.storage_class())
                    .with_flags(v.flags())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugTypeQualifier(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugTypeQualifier::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.base_type(),
                    v.type_qualifier(),
                );
                let (new, w) = (w, write::ext::opencl_debug_info::DebugTypeQualifier::from(v));
                let w = w
                    .with_base_type(v.base_type())
                    .with_type_qualifier(v.type_qualifier())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugTypeArray(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugTypeArray::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.base_type(),
                    v.component_counts(),
                );
                let (new, w) = (w, write::ext::opencl_debug_info::DebugTypeArray::from(v));
                let w = w
                    .with_base_type(v.base_type())
                    .with_component_counts(v.component_counts())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugTypeVector(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugTypeVector::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.base_type(),
                    v.component_count(),
                );
                let (new, w) = (w, write::ext::opencl_debug_info::DebugTypeVector::from(v));
                let w = w
                    .with_base_type(v.base_type())
                    .with_component_count(v.component_count())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugTypedef(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugTypedef::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.base_type(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                );
                let (new, w) = (w, write::ext::opencl_debug_info::DebugTypedef::from(v));
                let w = w
                    .with_name(v.name())
                    .with_base_type(v.base_type())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugTypeFunction(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugTypeFunction::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.flags(),
                    v.return_type(),
                    v.parameter_types(),
                );
                let (new, w) = (w, write::ext::opencl_debug_info::DebugTypeFunction::from(v));
                let w = w
                    .with_flags(v.flags())
                    .with_return_type(v.return_type())
                    .with_parameter_types(v.parameter_types())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugTypeEnum(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugTypeEnum::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.underlying_type(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                    v.size(),
                    v.flags(),
                    &v.values_and_names().collect::<Vec<_>>(),
                );
                let (new, w) = (w, write::ext::opencl_debug_info::DebugTypeEnum::from(v));
                let w = w
                    .with_name(v.name())
                    .with_underlying_type(v.underlying_type())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_size(v.size())
                    .with_flags(v.flags())
                    .with_values_and_names(&v.values_and_names().collect::<Vec<_>>())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugTypeComposite(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugTypeComposite::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.tag(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                    v.linkage_name(),
                    v.size(),
                    v.flags(),
                    v.members(),
                );
                let (new, w) = (w, write::ext::opencl_debug_info::DebugTypeComposite::from(v));
                let w = w
                    .with_name(v.name())
                    .with_tag(v.tag())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_linkage_name(v.linkage_name())
                    .with_size(v.size())
                    .with_flags(v.flags())
                    .with_members(v.members())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugTypeMember(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugTypeMember::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.ty(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                    v.offset(),
                    v.size(),
                    v.flags(),
                )
                .with_value(v.value());
                let (new, w) = (w, write::ext::opencl_debug_info::DebugTypeMember::from(v));
                let w = w
                    .with_name(v.name())
                    .with_ty(v.ty())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_offset(v.offset())
                    .with_size(v.size())
                    .with_flags(v.flags())
                    .with_value(v.value())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugTypeInheritance(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugTypeInheritance::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.child(),
                    v.parent(),
                    v.offset(),
                    v.size(),
                    v.flags(),
                );
                let (new, w) = (w, write::ext::opencl_debug_info::DebugTypeInheritance::from(v));
                let w = w
                    .with_child(v.child())
                    .with_parent(v.parent())
                    .with_offset(v.offset())
                    .with_size(v.size())
                    .with_flags(v.flags())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugTypePtrToMember(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugTypePtrToMember::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.member_type(),
                    v.parent(),
                );
                let (new, w) = (w, write::ext::opencl_debug_info::DebugTypePtrToMember::from(v));
                let w = w
                    .with_member_type(v.member_type())
                    .with_parent(v.parent())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugTypeTemplate(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugTypeTemplate::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.target(),
                    v.parameters(),
                );
                let (new, w) = (w, write::ext::opencl_debug_info::DebugTypeTemplate::from(v));
                let w = w
                    .with_target(v.target())
                    .with_parameters(v.parameters())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugTypeTemplateParameter(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugTypeTemplateParameter::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.actual_type(),
                    v.value(),
                    v.source(),
                    v.line(),
                    v.column(),
                );
                let (new, w) =
                    (w, write::ext::opencl_debug_info::DebugTypeTemplateParameter::from(v));
                let w = w
                    .with_name(v.name())
                    .with_actual_type(v.actual_type())
                    .with_value(v.value())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugTypeTemplateTemplateParameter(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugTypeTemplateTemplateParameter::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.template_name(),
                    v.source(),
                    v.line(),
                    v.column(),
                );
                let (new, w) =
                    (w, write::ext::opencl_debug_info::DebugTypeTemplateTemplateParameter::from(v));
                let w = w
                    .with_name(v.name())
                    .with_template_name(v.template_name())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugTypeTemplateParameterPack(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugTypeTemplateParameterPack::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.template_parameters(),
                );
                let (new, w) =
                    (w, write::ext::opencl_debug_info::DebugTypeTemplateParameterPack::from(v));
                let w = w
                    .with_name(v.name())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_template_parameters(v.template_parameters())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugGlobalVariable(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugGlobalVariable::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.ty(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                    v.linkage_name(),
                    v.variable(),
                    v.flags(),
                )
                .with_static_member_declaration(v.static_member_declaration());
                let (new, w) = (w, write::ext::opencl_debug_info::DebugGlobalVariable::from(v));
                let w = w
                    .with_name(v.name())
                    .with_ty(v.ty())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_linkage_name(v.linkage_name())
                    .with_variable(v.variable())
                    .with_flags(v.flags())
                    .with_static_member_declaration(v.static_member_declaration())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugFunctionDeclaration(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugFunctionDeclaration::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.ty(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                    v.linkage_name(),
                    v.flags(),
                );
                let (new, w) =
                    (w, write::ext::opencl_debug_info::DebugFunctionDeclaration::from(v));
                let w = w
                    .with_name(v.name())
                    .with_ty(v.ty())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_linkage_name(v.linkage_name())
                    .with_flags(v.flags())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugFunction(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugFunction::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.ty(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                    v.linkage_name(),
                    v.flags(),
                    v.scope_line(),
                    v.function(),
                )
                .with_declaration(v.declaration());
                let (new, w) = (w, write::ext::opencl_debug_info::DebugFunction::from(v));
                let w = w
                    .with_name(v.name())
                    .with_ty(v.ty())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_linkage_name(v.linkage_name())
                    .with_flags(v.flags())
                    .with_scope_line(v.scope_line())
                    .with_function(v.function())
                    .with_declaration(v.declaration())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugLexicalBlock(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugLexicalBlock::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                )
                .with_name(v.name());
                let (new, w) = (w, write::ext::opencl_debug_info::DebugLexicalBlock::from(v));
                let w = w
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_name(v.name())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugLexicalBlockDiscriminator(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugLexicalBlockDiscriminator::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.source(),
                    v.discriminator(),
                    v.parent(),
                );
                let (new, w) =
                    (w, write::ext::opencl_debug_info::DebugLexicalBlockDiscriminator::from(v));
                let w = w
                    .with_source(v.source())
                    .with_discriminator(v.discriminator())
                    .with_parent(v.parent())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugScope(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugScope::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.scope(),
                )
                .with_inlined_at(v.inlined_at());
                let (new, w) = (w, write::ext::opencl_debug_info::DebugScope::from(v));
                let w = w
                    .with_scope(v.scope())
                    .with_inlined_at(v.inlined_at())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugNoScope(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugNoScope::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                );
                let (new, w) = (w, write::ext::opencl_debug_info::DebugNoScope::from(v));
                let w =
                    w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugInlinedAt(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugInlinedAt::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.line(),
                    v.scope(),
                )
                .with_inlined(v.inlined());
                let (new, w) = (w, write::ext::opencl_debug_info::DebugInlinedAt::from(v));
                let w = w
                    .with_line(v.line())
                    .with_scope(v.scope())
                    .with_inlined(v.inlined())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugLocalVariable(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugLocalVariable::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.ty(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                    v.flags(),
                )
                .with_arg_number(v.arg_number());
                let (new, w) = (w, write::ext::opencl_debug_info::DebugLocalVariable::from(v));
                let w = w
                    .with_name(v.name())
                    .with_ty(v.ty())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_flags(v.flags())
                    .with_arg_number(v.arg_number())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugInlinedVariable(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugInlinedVariable::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.variable(),
                    v.inlined(),
                );
                let (new, w) = (w, write::ext::opencl_debug_info::DebugInlinedVariable::from(v));
                let w = w
                    .with_variable(v.variable())
                    .with_inlined(v.inlined())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugDeclare(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugDeclare::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.local_variable(),
                    v.variable(),
                    v.expression(),
                );
                let (new, w) = (w, write::ext::opencl_debug_info::DebugDeclare::from(v));
                let w = w
                    .with_local_variable(v.local_variable())
                    .with_variable(v.variable())
                    .with_expression(v.expression())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugValue(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugValue::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.local_variable(),
                    v.value(),
                    v.expression(),
                    v.indexes(),
                );
                let (new, w) = (w, write::ext::opencl_debug_info::DebugValue::from(v));
                let w = w
                    .with_local_variable(v.local_variable())
                    .with_value(v.value())
                    .with_expression(v.expression())
                    .with_indexes(v.indexes())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugOperation(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugOperation::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.op_code(),
                    v.operands(),
                );
                let (new, w) = (w, write::ext::opencl_debug_info::DebugOperation::from(v));
                let w = w
                    .with_op_code(v.op_code())
                    .with_operands(v.operands())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugExpression(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugExpression::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.operands(),
                );
                let (new, w) = (w, write::ext::opencl_debug_info::DebugExpression::from(v));
                let w = w
                    .with_operands(v.operands())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugMacroDef(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugMacroDef::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.source(),
                    v.line(),
                    v.name(),
                )
                .with_value(v.value());
                let (new, w) = (w, write::ext::opencl_debug_info::DebugMacroDef::from(v));
                let w = w
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_name(v.name())
                    .with_value(v.value())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugMacroUndef(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugMacroUndef::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.source(),
                    v.line(),
                    v.macro_definition(),
                );
                let (new, w) = (w, write::ext::opencl_debug_info::DebugMacroUndef::from(v));
                let w = w
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_macro_definition(v.macro_definition())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugImportedEntity(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugImportedEntity::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.tag(),
                    v.source(),
                    v.entity(),
                    v.line(),
                    v.column(),
                    v.parent(),
                );
                let (new, w) = (w, write::ext::opencl_debug_info::DebugImportedEntity::from(v));
                let w = w
                    .with_name(v.name())
                    .with_tag(v.tag())
                    .with_source(v.source())
                    .with_entity(v.entity())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugSource(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugSource::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.file(),
                )
                .with_text(v.text());
                let (new, w) = (w, write::ext::opencl_debug_info::DebugSource::from(v));
                let w = w
                    .with_file(v.file())
                    .with_text(v.text())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::opencl_debug_info::Op::DebugModuleINTEL(v) => run(&|| {
                let w = write::ext::opencl_debug_info::DebugModuleINTEL::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.source(),
                    v.parent(),
                    v.line(),
                    v.configuration_macros(),
                    v.include_path(),
                    v.api_notes_file(),
                    v.is_declaration(),
                );
                let (new, w) = (w, write::ext::opencl_debug_info::DebugModuleINTEL::from(v));
                let w = w
                    .with_name(v.name())
                    .with_source(v.source())
                    .with_parent(v.parent())
                    .with_line(v.line())
                    .with_configuration_macros(v.configuration_macros())
                    .with_include_path(v.include_path())
                    .with_api_notes_file(v.api_notes_file())
                    .with_is_declaration(v.is_declaration())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            _ => unknown(),
        },
        ExtOp::DebugInfo(op) => match op {
            ext::debug_info::Op::DebugInfoNone(v) => run(&|| {
                let w =
                    write::ext::debug_info::DebugInfoNone::new(v.result_type(), v.result_id(), set);
                let (new, w) = (w, write::ext::debug_info::DebugInfoNone::from(v));
                let w =
                    w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugCompilationUnit(v) => run(&|| {
                let w = write::ext::debug_info::DebugCompilationUnit::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.source(),
                    v.version(),
                    v.dwarf_version(),
                );
                let (new, w) = (w, write::ext::debug_info::DebugCompilationUnit::from(v));
                let w = w
                    .with_source(v.source())
                    .with_version(v.version())
                    .with_dwarf_version(v.dwarf_version())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugTypeBasic(v) => run(&|| {
                let w = write::ext::debug_info::DebugTypeBasic::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.size(),
                    v.encoding(),
                );
                let (new, w) = (w, write::ext::debug_info::DebugTypeBasic::from(v));
                let w = w
                    .with_name(v.name())
                    .with_size(v.size())
                    .with_encoding(v.encoding())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugTypePointer(v) => run(&|| {
                let w = write::ext::debug_info::DebugTypePointer::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.base_type(),
                    v.storage_class(),
                    v.literal_flags(),
                );
                let (new, w) = (w, write::ext::debug_info::DebugTypePointer::from(v));
                let w = w
                    .with_base_type(v.base_type())
                    .with_storage_class(v.storage_class())
                    .with_literal_flags(v.literal_flags())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugTypeQualifier(v) => run(&|| {
                let w = write::ext::debug_info::DebugTypeQualifier::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.base_type(),
                    v.type_qualifier(),
                );
                let (new, w) = (w, write::ext::debug_info::DebugTypeQualifier::from(v));
                let w = w
                    .with_base_type(v.base_type())
                    .with_type_qualifier(v.type_qualifier())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugTypeArray(v) => run(&|| {
                let w = write::ext::debug_info::DebugTypeArray::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.base_type(),
                    v.component_counts(),
                );
                let (new, w) = (w, write::ext::debug_info::DebugTypeArray::from(v));
                let w = w
                    .with_base_type(v.base_type())
                    .with_component_counts(v.component_counts())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugTypeVector(v) => run(&|| {
                let w = write::ext::debug_info::DebugTypeVector::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.base_type(),
                    v.component_count(),
                );
                let (new, w) = (w, write::ext::debug_info::DebugTypeVector::from(v));
                let w = w
                    .with_base_type(v.base_type())
                    .with_component_count(v.component_count())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugTypedef(v) => run(&|| {
                let w = write::ext::debug_info::DebugTypedef::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.base_type(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                );
                let (new, w) = (w, write::ext::debug_info::DebugTypedef::from(v));
                let w = w
                    .with_name(v.name())
                    .with_base_type(v.base_type())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugTypeFunction(v) => run(&|| {
                let w = write::ext::debug_info::DebugTypeFunction::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.return_type(),
                    v.paramter_types(),
                );
                let (new, w) = (w, write::ext::debug_info::DebugTypeFunction::from(v));
                let w = w
                    .with_return_type(v.return_type())
                    .with_paramter_types(v.paramter_types())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugTypeEnum(v) => run(&|| {
                let w = write::ext::debug_info::DebugTypeEnum::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.underlying_type(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                    v.size(),
                    v.flags(),
                    &v.values_and_names().collect::<Vec<_>>(),
                );
                let (new, w) = (w, write::ext::debug_info::DebugTypeEnum::from(v));
                let w = w
                    .with_name(v.name())
                    .with_underlying_type(v.underlying_type())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_size(v.size())
                    .with_flags(v.flags())
                    .with_values_and_names(&v.values_and_names().collect::<Vec<_>>())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugTypeComposite(v) => run(&|| {
                let w = write::ext::debug_info::DebugTypeComposite::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.tag(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                    v.size(),
                    v.flags(),
                    v.members(),
                );
                let (new, w) = (w, write::ext::debug_info::DebugTypeComposite::from(v));
                let w = w
                    .with_name(v.name())
                    .with_tag(v.tag())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_size(v.size())
                    .with_flags(v.flags())
                    .with_members(v.members())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugTypeMember(v) => run(&|| {
                let w = write::ext::debug_info::DebugTypeMember::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.ty(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                    v.offset(),
                    v.size(),
                    v.flags(),
                )
                .with_value(v.value());
                let (new, w) = (w, write::ext::debug_info::DebugTypeMember::from(v));
                let w = w
                    .with_name(v.name())
                    .with_ty(v.ty())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_offset(v.offset())
                    .with_size(v.size())
                    .with_flags(v.flags())
                    .with_value(v.value())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugTypeInheritance(v) => run(&|| {
                let w = write::ext::debug_info::DebugTypeInheritance::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.child(),
                    v.parent(),
                    v.offset(),
                    v.size(),
                    v.flags(),
                );
                let (new, w) = (w, write::ext::debug_info::DebugTypeInheritance::from(v));
                let w = w
                    .with_child(v.child())
                    .with_parent(v.parent())
                    .with_offset(v.offset())
                    .with_size(v.size())
                    .with_flags(v.flags())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugTypePtrToMember(v) => run(&|| {
                let w = write::ext::debug_info::DebugTypePtrToMember::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.member_type(),
                    v.parent(),
                );
                let (new, w) = (w, write::ext::debug_info::DebugTypePtrToMember::from(v));
                let w = w
                    .with_member_type(v.member_type())
                    .with_parent(v.parent())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugTypeTemplate(v) => run(&|| {
                let w = write::ext::debug_info::DebugTypeTemplate::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.target(),
                    v.parameters(),
                );
                let (new, w) = (w, write::ext::debug_info::DebugTypeTemplate::from(v));
                let w = w
                    .with_target(v.target())
                    .with_parameters(v.parameters())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugTypeTemplateParameter(v) => run(&|| {
                let w = write::ext::debug_info::DebugTypeTemplateParameter::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.actual_type(),
                    v.value(),
                    v.source(),
                    v.line(),
                    v.column(),
                );
                let (new, w) = (w, write::ext::debug_info::DebugTypeTemplateParameter::from(v));
                let w = w
                    .with_name(v.name())
                    .with_actual_type(v.actual_type())
                    .with_value(v.value())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugTypeTemplateTemplateParameter(v) => run(&|| {
                let w = write::ext::debug_info::DebugTypeTemplateTemplateParameter::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.template_name(),
                    v.source(),
                    v.line(),
                    v.column(),
                );
                let (new, w) =
                    (w, write::ext::debug_info::DebugTypeTemplateTemplateParameter::from(v));
                let w = w
                    .with_name(v.name())
                    .with_template_name(v.template_name())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugTypeTemplateParameterPack(v) => run(&|| {
                let w = write::ext::debug_info::DebugTypeTemplateParameterPack::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.template_parameters(),
                );
                let (new, w) = (w, write::ext::debug_info::DebugTypeTemplateParameterPack::from(v));
                let w = w
                    .with_name(v.name())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_template_parameters(v.template_parameters())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugGlobalVariable(v) => run(&|| {
                let w = write::ext::debug_info::DebugGlobalVariable::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.ty(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                    v.linkage_name(),
                    v.variable(),
                    v.flags(),
                )
                .with_static_member_declaration(v.static_member_declaration());
                let (new, w) = (w, write::ext::debug_info::DebugGlobalVariable::from(v));
                let w = w
                    .with_name(v.name())
                    .with_ty(v.ty())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_linkage_name(v.linkage_name())
                    .with_variable(v.variable())
                    .with_flags(v.flags())
                    .with_static_member_declaration(v.static_member_declaration())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugFunctionDeclaration(v) => run(&|| {
                let w = write::ext::debug_info::DebugFunctionDeclaration::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.ty(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                    v.linkage_name(),
                    v.flags(),
                );
                let (new, w) = (w, write::ext::debug_info::DebugFunctionDeclaration::from(v));
                let w = w
                    .with_name(v.name())
                    .with_ty(v.ty())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_linkage_name(v.linkage_name())
                    .with_flags(v.flags())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugFunction(v) => run(&|| {
                let w = write::ext::debug_info::DebugFunction::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.ty(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                    v.linkage_name(),
                    v.flags(),
                    v.scope_line(),
                    v.function(),
                )
                .with_declaration(v.declaration());
                let (new, w) = (w, write::ext::debug_info::DebugFunction::from(v));
                let w = w
                    .with_name(v.name())
                    .with_ty(v.ty())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_linkage_name(v.linkage_name())
                    .with_flags(v.flags())
                    .with_scope_line(v.scope_line())
                    .with_function(v.function())
                    .with_declaration(v.declaration())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugLexicalBlock(v) => run(&|| {
                let w = write::ext::debug_info::DebugLexicalBlock::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                )
                .with_name(v.name());
                let (new, w) = (w, write::ext::debug_info::DebugLexicalBlock::from(v));
                let w = w
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_name(v.name())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugLexicalBlockDiscriminator(v) => run(&|| {
                let w = write::ext::debug_info::DebugLexicalBlockDiscriminator::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.scope(),
                    v.discriminator(),
                    v.parent(),
                );
                let (new, w) = (w, write::ext::debug_info::DebugLexicalBlockDiscriminator::from(v));
                let w = w
                    .with_scope(v.scope())
                    .with_discriminator(v.discriminator())
                    .with_parent(v.parent())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugScope(v) => run(&|| {
                let w = write::ext::debug_info::DebugScope::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.scope(),
                )
                .with_inlined_at(v.inlined_at());
                let (new, w) = (w, write::ext::debug_info::DebugScope::from(v));
                let w = w
                    .with_scope(v.scope())
                    .with_inlined_at(v.inlined_at())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugNoScope(v) => run(&|| {
                let w =
                    write::ext::debug_info::DebugNoScope::new(v.result_type(), v.result_id(), set);
                let (new, w) = (w, write::ext::debug_info::DebugNoScope::from(v));
                let w =
                    w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugInlinedAt(v) => run(&|| {
                let w = write::ext::debug_info::DebugInlinedAt::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.line(),
                    v.scope(),
                )
                .with_inlined(v.inlined());
                let (new, w) = (w, write::ext::debug_info::DebugInlinedAt::from(v));
                let w = w
                    .with_line(v.line())
                    .with_scope(v.scope())
                    .with_inlined(v.inlined())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugLocalVariable(v) => run(&|| {
                let w = write::ext::debug_info::DebugLocalVariable::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                    v.ty(),
                    v.source(),
                    v.line(),
                    v.column(),
                    v.parent(),
                )
                .with_arg_number(v.arg_number());
                let (new, w) = (w, write::ext::debug_info::DebugLocalVariable::from(v));
                let w = w
                    .with_name(v.name())
                    .with_ty(v.ty())
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_column(v.column())
                    .with_parent(v.parent())
                    .with_arg_number(v.arg_number())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugInlinedVariable(v) => run(&|| {
                let w = write::ext::debug_info::DebugInlinedVariable::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.variable(),
                    v.inlined(),
                );
                let (new, w) = (w, write::ext::debug_info::DebugInlinedVariable::from(v));
                let w = w
                    .with_variable(v.variable())
                    .with_inlined(v.inlined())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugDeclare(v) => run(&|| {
                let w = write::ext::debug_info::DebugDeclare::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.local_variable(),
                    v.variable(),
                    v.expression(),
                );
                let (new, w) = (w, write::ext::debug_info::DebugDeclare::from(v));
                let w = w
                    .with_local_variable(v.local_variable())
                    .with_variable(v.variable())
                    .with_expression(v.expression())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugValue(v) => run(&|| {
                let w = write::ext::debug_info::DebugValue::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.value(),
                    v.expression(),
                    v.indexes(),
                );
                let (new, w) = (w, write::ext::debug_info::DebugValue::from(v));
                let w = w
                    .with_value(v.value())
                    .with_expression(v.expression())
                    .with_indexes(v.indexes())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugOperation(v) => run(&|| {
                let w = write::ext::debug_info::DebugOperation::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.op_code(),
                    v.operands(),
                );
                let (new, w) = (w, write::ext::debug_info::DebugOperation::from(v));
                let w = w
                    .with_op_code(v.op_code())
                    .with_operands(v.operands())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugExpression(v) => run(&|| {
                let w = write::ext::debug_info::DebugExpression::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.operands(),
                );
                let (new, w) = (w, write::ext::debug_info::DebugExpression::from(v));
                let w = w
                    .with_operands(v.operands())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugMacroDef(v) => run(&|| {
                let w = write::ext::debug_info::DebugMacroDef::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.source(),
                    v.line(),
                    v.name(),
                )
                .with_value(v.value());
                let (new, w) = (w, write::ext::debug_info::DebugMacroDef::from(v));
                let w = w
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_name(v.name())
                    .with_value(v.value())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::debug_info::Op::DebugMacroUndef(v) => run(&|| {
                let w = write::ext::debug_info::DebugMacroUndef::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.source(),
                    v.line(),
                    v.macro_definition(),
                );
                let (new, w) = (w, write::ext::debug_info::DebugMacroUndef::from(v));
                let w = w
                    .with_source(v.source())
                    .with_line(v.line())
                    .with_macro_definition(v.macro_definition())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            _ => unknown(),
        },
        ExtOp::DebugPrintf(op) => match op {
            ext::debug_printf::Op::DebugPrintf(v) => run(&|| {
                let w = write::ext::debug_printf::DebugPrintf::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.format(),
                    v.arguments(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::debug_printf::DebugPrintf::from(v));
                let w = w
                    .with_format(v.format())
                    .with_arguments(v.arguments())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            _ => unknown(),
        },
        ExtOp::DebugBreak(op) => match op {
            ext::debug_break::Op::DebugBreak(v) => run(&|| {
                let w =
                    write::ext::debug_break::DebugBreak::new(v.result_type(), v.result_id(), set)
                        .with_forward_refs(forward);
                let (new, w) = (w, write::ext::debug_break::DebugBreak::from(v));
                let w =
                    w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_set(set);
                both(&new, &w)
            }),
            _ => unknown(),
        },
        ExtOp::GraphDebugInfo(op) => match op {
            ext::graph_debug_info::Op::DebugGraph(v) => run(&|| {
                let w = write::ext::graph_debug_info::DebugGraph::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.graph(),
                    v.name(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::graph_debug_info::DebugGraph::from(v));
                let w = w
                    .with_graph(v.graph())
                    .with_name(v.name())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::graph_debug_info::Op::DebugOperation(v) => run(&|| {
                let w = write::ext::graph_debug_info::DebugOperation::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.debug_graph(),
                    v.name(),
                    v.instructions(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::graph_debug_info::DebugOperation::from(v));
                let w = w
                    .with_debug_graph(v.debug_graph())
                    .with_name(v.name())
                    .with_instructions(v.instructions())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::graph_debug_info::Op::DebugTensor(v) => run(&|| {
                let w = write::ext::graph_debug_info::DebugTensor::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.tensor(),
                    v.name(),
                )
                .with_index(v.index())
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::graph_debug_info::DebugTensor::from(v));
                let w = w
                    .with_tensor(v.tensor())
                    .with_name(v.name())
                    .with_index(v.index())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            _ => unknown(),
        },
        ExtOp::ClspvReflection(op) => {
            match op {
                ext::clspv_reflection::Op::Kernel(v) => run(&|| {
                    let w = write::ext::clspv_reflection::Kernel::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.kernel(),
                        v.name(),
                    )
                    .with_num_arguments(v.num_arguments())
                    .with_flags(v.flags())
                    .with_attributes(v.attributes())
                    .with_forward_refs(forward);
                    let (new, w) = (w, write::ext::clspv_reflection::Kernel::from(v));
                    let w = w
                        .with_kernel(v.kernel())
                        .with_name(v.name())
                        .with_num_arguments(v.num_arguments())
                        .with_flags(v.flags())
                        .with_attributes(v.attributes())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::ArgumentInfo(v) => run(&|| {
                    let w = write::ext::clspv_reflection::ArgumentInfo::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.name(),
                    )
                    .with_type_name(v.type_name())
                    .with_address_qualifier(v.address_qualifier())
                    .with_access_qualifier(v.access_qualifier())
                    .with_type_qualifier(v.type_qualifier())
                    .with_forward_refs(forward);
                    let (new, w) = (w, write::ext::clspv_reflection::ArgumentInfo::from(v));
                    let w = w
                        .with_name(v.name())
                        .with_type_name(v.type_name())
                        .with_address_qualifier(v.address_qualifier())
                        .with_access_qualifier(v.access_qualifier())
                        .with_type_qualifier(v.type_qualifier())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::ArgumentStorageBuffer(v) => run(&|| {
                    let w = write::ext::clspv_reflection::ArgumentStorageBuffer::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.decl(),
                        v.ordinal(),
                        v.descriptor_set(),
                        v.binding(),
                    )
                    .with_arg_info(v.arg_info())
                    .with_forward_refs(forward);
                    let (new, w) =
                        (w, write::ext::clspv_reflection::ArgumentStorageBuffer::from(v));
                    let w = w
                        .with_decl(v.decl())
                        .with_ordinal(v.ordinal())
                        .with_descriptor_set(v.descriptor_set())
                        .with_binding(v.binding())
                        .with_arg_info(v.arg_info())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::ArgumentUniform(v) => run(&|| {
                    let w = write::ext::clspv_reflection::ArgumentUniform::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.decl(),
                        v.ordinal(),
                        v.descriptor_set(),
                        v.binding(),
                    )
                    .with_arg_info(v.arg_info())
                    .with_forward_refs(forward);
                    let (new, w) = (w, write::ext::clspv_reflection::ArgumentUniform::from(v));
                    let w = w
                        .with_decl(v.decl())
                        .with_ordinal(v.ordinal())
                        .with_descriptor_set(v.descriptor_set())
                        .with_binding(v.binding())
                        .with_arg_info(v.arg_info())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::ArgumentPodStorageBuffer(v) => run(&|| {
                    let w = write::ext::clspv_reflection::ArgumentPodStorageBuffer::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.decl(),
                        v.ordinal(),
                        v.descriptor_set(),
                        v.binding(),
                        v.offset(),
                        v.size(),
                    )
                    .with_arg_info(v.arg_info())
                    .with_forward_refs(forward);
                    let (new, w) =
                        (w, write::ext::clspv_reflection::ArgumentPodStorageBuffer::from(v));
                    let w = w
                        .with_decl(v.decl())
                        .with_ordinal(v.ordinal())
                        .with_descriptor_set(v.descriptor_set())
                        .with_binding(v.binding())
                        .with_offset(v.offset())
                        .with_size(v.size())
                        .with_arg_info(v.arg_info())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::ArgumentPodUniform(v) => run(&|| {
                    let w = write::ext::clspv_reflection::ArgumentPodUniform::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.decl(),
                        v.ordinal(),
                        v.descriptor_set(),
                        v.binding(),
                        v.offset(),
                        v.size(),
                    )
                    .with_arg_info(v.arg_info())
                    .with_forward_refs(forward);
                    let (new, w) = (w, write::ext::clspv_reflection::ArgumentPodUniform::from(v));
                    let w = w
                        .with_decl(v.decl())
                        .with_ordinal(v.ordinal())
                        .with_descriptor_set(v.descriptor_set())
                        .with_binding(v.binding())
                        .with_offset(v.offset())
                        .with_size(v.size())
                        .with_arg_info(v.arg_info())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::ArgumentPodPushConstant(v) => run(&|| {
                    let w = write::ext::clspv_reflection::ArgumentPodPushConstant::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.decl(),
                        v.ordinal(),
                        v.offset(),
                        v.size(),
                    )
                    .with_arg_info(v.arg_info())
                    .with_forward_refs(forward);
                    let (new, w) =
                        (w, write::ext::clspv_reflection::ArgumentPodPushConstant::from(v));
                    let w = w
                        .with_decl(v.decl())
                        .with_ordinal(v.ordinal())
                        .with_offset(v.offset())
                        .with_size(v.size())
                        .with_arg_info(v.arg_info())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::ArgumentSampledImage(v) => run(&|| {
                    let w = write::ext::clspv_reflection::ArgumentSampledImage::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.decl(),
                        v.ordinal(),
                        v.descriptor_set(),
                        v.binding(),
                    )
                    .with_arg_info(v.arg_info())
                    .with_forward_refs(forward);
                    let (new, w) = (w, write::ext::clspv_reflection::ArgumentSampledImage::from(v));
                    let w = w
                        .with_decl(v.decl())
                        .with_ordinal(v.ordinal())
                        .with_descriptor_set(v.descriptor_set())
                        .with_binding(v.binding())
                        .with_arg_info(v.arg_info())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::ArgumentStorageImage(v) => run(&|| {
                    let w = write::ext::clspv_reflection::ArgumentStorageImage::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.decl(),
                        v.ordinal(),
                        v.descriptor_set(),
                        v.binding(),
                    )
                    .with_arg_info(v.arg_info())
                    .with_forward_refs(forward);
                    let (new, w) = (w, write::ext::clspv_reflection::ArgumentStorageImage::from(v));
                    let w = w
                        .with_decl(v.decl())
                        .with_ordinal(v.ordinal())
                        .with_descriptor_set(v.descriptor_set())
                        .with_binding(v.binding())
                        .with_arg_info(v.arg_info())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::ArgumentSampler(v) => run(&|| {
                    let w = write::ext::clspv_reflection::ArgumentSampler::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.decl(),
                        v.ordinal(),
                        v.descriptor_set(),
                        v.binding(),
                    )
                    .with_arg_info(v.arg_info())
                    .with_forward_refs(forward);
                    let (new, w) = (w, write::ext::clspv_reflection::ArgumentSampler::from(v));
                    let w = w
                        .with_decl(v.decl())
                        .with_ordinal(v.ordinal())
                        .with_descriptor_set(v.descriptor_set())
                        .with_binding(v.binding())
                        .with_arg_info(v.arg_info())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::ArgumentWorkgroup(v) => run(&|| {
                    let w = write::ext::clspv_reflection::ArgumentWorkgroup::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.decl(),
                        v.ordinal(),
                        v.spec_id(),
                        v.elem_size(),
                    )
                    .with_arg_info(v.arg_info())
                    .with_forward_refs(forward);
                    let (new, w) = (w, write::ext::clspv_reflection::ArgumentWorkgroup::from(v));
                    let w = w
                        .with_decl(v.decl())
                        .with_ordinal(v.ordinal())
                        .with_spec_id(v.spec_id())
                        .with_elem_size(v.elem_size())
                        .with_arg_info(v.arg_info())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::SpecConstantWorkgroupSize(v) => run(&|| {
                    let w = write::ext::clspv_reflection::SpecConstantWorkgroupSize::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.x(),
                        v.y(),
                        v.z(),
                    )
                    .with_forward_refs(forward);
                    let (new, w) =
                        (w, write::ext::clspv_reflection::SpecConstantWorkgroupSize::from(v));
                    let w = w
                        .with_x(v.x())
                        .with_y(v.y())
                        .with_z(v.z())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::SpecConstantGlobalOffset(v) => run(&|| {
                    let w = write::ext::clspv_reflection::SpecConstantGlobalOffset::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.x(),
                        v.y(),
                        v.z(),
                    )
                    .with_forward_refs(forward);
                    let (new, w) =
                        (w, write::ext::clspv_reflection::SpecConstantGlobalOffset::from(v));
                    let w = w
                        .with_x(v.x())
                        .with_y(v.y())
                        .with_z(v.z())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::SpecConstantWorkDim(v) => run(&|| {
                    let w = write::ext::clspv_reflection::SpecConstantWorkDim::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.dim(),
                    )
                    .with_forward_refs(forward);
                    let (new, w) = (w, write::ext::clspv_reflection::SpecConstantWorkDim::from(v));
                    let w = w
                        .with_dim(v.dim())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::PushConstantGlobalOffset(v) => run(&|| {
                    let w = write::ext::clspv_reflection::PushConstantGlobalOffset::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.offset(),
                        v.size(),
                    )
                    .with_forward_refs(forward);
                    let (new, w) =
                        (w, write::ext::clspv_reflection::PushConstantGlobalOffset::from(v));
                    let w = w
                        .with_offset(v.offset())
                        .with_size(v.size())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::PushConstantEnqueuedLocalSize(v) => run(&|| {
                    let w = write::ext::clspv_reflection::PushConstantEnqueuedLocalSize::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.offset(),
                        v.size(),
                    )
                    .with_forward_refs(forward);
                    let (new, w) =
                        (w, write::ext::clspv_reflection::PushConstantEnqueuedLocalSize::from(v));
                    let w = w
                        .with_offset(v.offset())
                        .with_size(v.size())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::PushConstantGlobalSize(v) => run(&|| {
                    let w = write::ext::clspv_reflection::PushConstantGlobalSize::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.offset(),
                        v.size(),
                    )
                    .with_forward_refs(forward);
                    let (new, w) =
                        (w, write::ext::clspv_reflection::PushConstantGlobalSize::from(v));
                    let w = w
                        .with_offset(v.offset())
                        .with_size(v.size())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::PushConstantRegionOffset(v) => run(&|| {
                    let w = write::ext::clspv_reflection::PushConstantRegionOffset::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.offset(),
                        v.size(),
                    )
                    .with_forward_refs(forward);
                    let (new, w) =
                        (w, write::ext::clspv_reflection::PushConstantRegionOffset::from(v));
                    let w = w
                        .with_offset(v.offset())
                        .with_size(v.size())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::PushConstantNumWorkgroups(v) => run(&|| {
                    let w = write::ext::clspv_reflection::PushConstantNumWorkgroups::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.offset(),
                        v.size(),
                    )
                    .with_forward_refs(forward);
                    let (new, w) =
                        (w, write::ext::clspv_reflection::PushConstantNumWorkgroups::from(v));
                    let w = w
                        .with_offset(v.offset())
                        .with_size(v.size())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::PushConstantRegionGroupOffset(v) => run(&|| {
                    let w = write::ext::clspv_reflection::PushConstantRegionGroupOffset::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.offset(),
                        v.size(),
                    )
                    .with_forward_refs(forward);
                    let (new, w) =
                        (w, write::ext::clspv_reflection::PushConstantRegionGroupOffset::from(v));
                    let w = w
                        .with_offset(v.offset())
                        .with_size(v.size())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::ConstantDataStorageBuffer(v) => run(&|| {
                    let w = write::ext::clspv_reflection::ConstantDataStorageBuffer::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.descriptor_set(),
                        v.binding(),
                        v.data(),
                    )
                    .with_forward_refs(forward);
                    let (new, w) =
                        (w, write::ext::clspv_reflection::ConstantDataStorageBuffer::from(v));
                    let w = w
                        .with_descriptor_set(v.descriptor_set())
                        .with_binding(v.binding())
                        .with_data(v.data())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::ConstantDataUniform(v) => run(&|| {
                    let w = write::ext::clspv_reflection::ConstantDataUniform::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.descriptor_set(),
                        v.binding(),
                        v.data(),
                    )
                    .with_forward_refs(forward);
                    let (new, w) = (w, write::ext::clspv_reflection::ConstantDataUniform::from(v));
                    let w = w
                        .with_descriptor_set(v.descriptor_set())
                        .with_binding(v.binding())
                        .with_data(v.data())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::LiteralSampler(v) => run(&|| {
                    let w = write::ext::clspv_reflection::LiteralSampler::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.descriptor_set(),
                        v.binding(),
                        v.mask(),
                    )
                    .with_forward_refs(forward);
                    let (new, w) = (w, write::ext::clspv_reflection::LiteralSampler::from(v));
                    let w = w
                        .with_descriptor_set(v.descriptor_set())
                        .with_binding(v.binding())
                        .with_mask(v.mask())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::PropertyRequiredWorkgroupSize(v) => run(&|| {
                    let w = write::ext::clspv_reflection::PropertyRequiredWorkgroupSize::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.kernel(),
                        v.x(),
                        v.y(),
                        v.z(),
                    )
                    .with_forward_refs(forward);
                    let (new, w) =
                        (w, write::ext::clspv_reflection::PropertyRequiredWorkgroupSize::from(v));
                    let w = w
                        .with_kernel(v.kernel())
                        .with_x(v.x())
                        .with_y(v.y())
                        .with_z(v.z())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::SpecConstantSubgroupMaxSize(v) => run(&|| {
                    let w = write::ext::clspv_reflection::SpecConstantSubgroupMaxSize::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.size(),
                    )
                    .with_forward_refs(forward);
                    let (new, w) =
                        (w, write::ext::clspv_reflection::SpecConstantSubgroupMaxSize::from(v));
                    let w = w
                        .with_size(v.size())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::ArgumentPointerPushConstant(v) => run(&|| {
                    let w = write::ext::clspv_reflection::ArgumentPointerPushConstant::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.kernel(),
                        v.ordinal(),
                        v.offset(),
                        v.size(),
                    )
                    .with_arg_info(v.arg_info())
                    .with_forward_refs(forward);
                    let (new, w) =
                        (w, write::ext::clspv_reflection::ArgumentPointerPushConstant::from(v));
                    let w = w
                        .with_kernel(v.kernel())
                        .with_ordinal(v.ordinal())
                        .with_offset(v.offset())
                        .with_size(v.size())
                        .with_arg_info(v.arg_info())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::ArgumentPointerUniform(v) => run(&|| {
                    let w = write::ext::clspv_reflection::ArgumentPointerUniform::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.kernel(),
                        v.ordinal(),
                        v.descriptor_set(),
                        v.binding(),
                        v.offset(),
                        v.size(),
                    )
                    .with_arg_info(v.arg_info())
                    .with_forward_refs(forward);
                    let (new, w) =
                        (w, write::ext::clspv_reflection::ArgumentPointerUniform::from(v));
                    let w = w
                        .with_kernel(v.kernel())
                        .with_ordinal(v.ordinal())
                        .with_descriptor_set(v.descriptor_set())
                        .with_binding(v.binding())
                        .with_offset(v.offset())
                        .with_size(v.size())
                        .with_arg_info(v.arg_info())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::ProgramScopeVariablesStorageBuffer(v) => run(&|| {
                    let w = write::ext::clspv_reflection::ProgramScopeVariablesStorageBuffer::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.descriptor_set(),
                        v.binding(),
                        v.data(),
                    )
                    .with_forward_refs(forward);
                    let (new, w) = (
                        w,
                        write::ext::clspv_reflection::ProgramScopeVariablesStorageBuffer::from(v),
                    );
                    let w = w
                        .with_descriptor_set(v.descriptor_set())
                        .with_binding(v.binding())
                        .with_data(v.data())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::ProgramScopeVariablePointerRelocation(v) => {
                    run(&|| {
                        let w = write::ext::clspv_reflection::ProgramScopeVariablePointerRelocation::new(v.result_type(), v.result_id(), set, v.object_offset(), v.pointer_offset(), v.pointer_size()).with_forward_refs(forward);
                        let (new, w) = (w, write::ext::clspv_reflection::ProgramScopeVariablePointerRelocation::from(v));
                        let w = w
                            .with_object_offset(v.object_offset())
                            .with_pointer_offset(v.pointer_offset())
                            .with_pointer_size(v.pointer_size())
                            .with_result_type(v.result_type())
                            .with_result_id(v.result_id())
                            .with_set(set);
                        both(&new, &w)
                    })
                }
                ext::clspv_reflection::Op::ImageArgumentInfoChannelOrderPushConstant(v) => {
                    run(&|| {
                        let w = write::ext::clspv_reflection::ImageArgumentInfoChannelOrderPushConstant::new(v.result_type(), v.result_id(), set, v.kernel(), v.ordinal(), v.offset(), v.size()).with_forward_refs(forward);
                        let (new, w) = (w, write::ext::clspv_reflection::ImageArgumentInfoChannelOrderPushConstant::from(v));
                        let w = w
                            .with_kernel(v.kernel())
                            .with_ordinal(v.ordinal())
                            .with_offset(v.offset())
                            .with_size(v.size())
                            .with_result_type(v.result_type())
                            .with_result_id(v.result_id())
                            .with_set(set);
                        both(&new, &w)
                    })
                }
                ext::clspv_reflection::Op::ImageArgumentInfoChannelDataTypePushConstant(v) => {
                    run(&|| {
                        let w = write::ext::clspv_reflection::ImageArgumentInfoChannelDataTypePushConstant::new(v.result_type(), v.result_id(), set, v.kernel(), v.ordinal(), v.offset(), v.size()).with_forward_refs(forward);
                        let (new, w) = (w, write::ext::clspv_reflection::ImageArgumentInfoChannelDataTypePushConstant::from(v));
                        let w = w
                            .with_kernel(v.kernel())
                            .with_ordinal(v.ordinal())
                            .with_offset(v.offset())
                            .with_size(v.size())
                            .with_result_type(v.result_type())
                            .with_result_id(v.result_id())
                            .with_set(set);
                        both(&new, &w)
                    })
                }
                ext::clspv_reflection::Op::ImageArgumentInfoChannelOrderUniform(v) => {
                    run(&|| {
                        let w = write::ext::clspv_reflection::ImageArgumentInfoChannelOrderUniform::new(v.result_type(), v.result_id(), set, v.kernel(), v.ordinal(), v.descriptor_set(), v.binding(), v.offset(), v.size()).with_forward_refs(forward);
                        let (new, w) = (w, write::ext::clspv_reflection::ImageArgumentInfoChannelOrderUniform::from(v));
                        let w = w
                            .with_kernel(v.kernel())
                            .with_ordinal(v.ordinal())
                            .with_descriptor_set(v.descriptor_set())
                            .with_binding(v.binding())
                            .with_offset(v.offset())
                            .with_size(v.size())
                            .with_result_type(v.result_type())
                            .with_result_id(v.result_id())
                            .with_set(set);
                        both(&new, &w)
                    })
                }
                ext::clspv_reflection::Op::ImageArgumentInfoChannelDataTypeUniform(v) => {
                    run(&|| {
                        let w = write::ext::clspv_reflection::ImageArgumentInfoChannelDataTypeUniform::new(v.result_type(), v.result_id(), set, v.kernel(), v.ordinal(), v.descriptor_set(), v.binding(), v.offset(), v.size()).with_forward_refs(forward);
                        let (new, w) = (w, write::ext::clspv_reflection::ImageArgumentInfoChannelDataTypeUniform::from(v));
                        let w = w
                            .with_kernel(v.kernel())
                            .with_ordinal(v.ordinal())
                            .with_descriptor_set(v.descriptor_set())
                            .with_binding(v.binding())
                            .with_offset(v.offset())
                            .with_size(v.size())
                            .with_result_type(v.result_type())
                            .with_result_id(v.result_id())
                            .with_set(set);
                        both(&new, &w)
                    })
                }
                ext::clspv_reflection::Op::ArgumentStorageTexelBuffer(v) => run(&|| {
                    let w = write::ext::clspv_reflection::ArgumentStorageTexelBuffer::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.decl(),
                        v.ordinal(),
                        v.descriptor_set(),
                        v.binding(),
                    )
                    .with_arg_info(v.arg_info())
                    .with_forward_refs(forward);
                    let (new, w) =
                        (w, write::ext::clspv_reflection::ArgumentStorageTexelBuffer::from(v));
                    let w = w
                        .with_decl(v.decl())
                        .with_ordinal(v.ordinal())
                        .with_descriptor_set(v.descriptor_set())
                        .with_binding(v.binding())
                        .with_arg_info(v.arg_info())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::ArgumentUniformTexelBuffer(v) => run(&|| {
                    let w = write::ext::clspv_reflection::ArgumentUniformTexelBuffer::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.decl(),
                        v.ordinal(),
                        v.descriptor_set(),
                        v.binding(),
                    )
                    .with_arg_info(v.arg_info())
                    .with_forward_refs(forward);
                    let (new, w) =
                        (w, write::ext::clspv_reflection::ArgumentUniformTexelBuffer::from(v));
                    let w = w
                        .with_decl(v.decl())
                        .with_ordinal(v.ordinal())
                        .with_descriptor_set(v.descriptor_set())
                        .with_binding(v.binding())
                        .with_arg_info(v.arg_info())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::ConstantDataPointerPushConstant(v) => run(&|| {
                    let w = write::ext::clspv_reflection::ConstantDataPointerPushConstant::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.offset(),
                        v.size(),
                        v.data(),
                    )
                    .with_forward_refs(forward);
                    let (new, w) =
                        (w, write::ext::clspv_reflection::ConstantDataPointerPushConstant::from(v));
                    let w = w
                        .with_offset(v.offset())
                        .with_size(v.size())
                        .with_data(v.data())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::ProgramScopeVariablePointerPushConstant(v) => {
                    run(&|| {
                        let w = write::ext::clspv_reflection::ProgramScopeVariablePointerPushConstant::new(v.result_type(), v.result_id(), set, v.offset(), v.size(), v.data()).with_forward_refs(forward);
                        let (new, w) = (w, write::ext::clspv_reflection::ProgramScopeVariablePointerPushConstant::from(v));
                        let w = w
                            .with_offset(v.offset())
                            .with_size(v.size())
                            .with_data(v.data())
                            .with_result_type(v.result_type())
                            .with_result_id(v.result_id())
                            .with_set(set);
                        both(&new, &w)
                    })
                }
                ext::clspv_reflection::Op::PrintfInfo(v) => run(&|| {
                    let w = write::ext::clspv_reflection::PrintfInfo::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.printf_id(),
                        v.format_string(),
                        v.argument_sizes(),
                    )
                    .with_forward_refs(forward);
                    let (new, w) = (w, write::ext::clspv_reflection::PrintfInfo::from(v));
                    let w = w
                        .with_printf_id(v.printf_id())
                        .with_format_string(v.format_string())
                        .with_argument_sizes(v.argument_sizes())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::PrintfBufferStorageBuffer(v) => run(&|| {
                    let w = write::ext::clspv_reflection::PrintfBufferStorageBuffer::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.descriptor_set(),
                        v.binding(),
                        v.buffer_size(),
                    )
                    .with_forward_refs(forward);
                    let (new, w) =
                        (w, write::ext::clspv_reflection::PrintfBufferStorageBuffer::from(v));
                    let w = w
                        .with_descriptor_set(v.descriptor_set())
                        .with_binding(v.binding())
                        .with_buffer_size(v.buffer_size())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::PrintfBufferPointerPushConstant(v) => run(&|| {
                    let w = write::ext::clspv_reflection::PrintfBufferPointerPushConstant::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.offset(),
                        v.size(),
                        v.buffer_size(),
                    )
                    .with_forward_refs(forward);
                    let (new, w) =
                        (w, write::ext::clspv_reflection::PrintfBufferPointerPushConstant::from(v));
                    let w = w
                        .with_offset(v.offset())
                        .with_size(v.size())
                        .with_buffer_size(v.buffer_size())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::NormalizedSamplerMaskPushConstant(v) => run(&|| {
                    let w = write::ext::clspv_reflection::NormalizedSamplerMaskPushConstant::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.kernel(),
                        v.ordinal(),
                        v.offset(),
                        v.size(),
                    )
                    .with_forward_refs(forward);
                    let (new, w) = (
                        w,
                        write::ext::clspv_reflection::NormalizedSamplerMaskPushConstant::from(v),
                    );
                    let w = w
                        .with_kernel(v.kernel())
                        .with_ordinal(v.ordinal())
                        .with_offset(v.offset())
                        .with_size(v.size())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                ext::clspv_reflection::Op::WorkgroupVariableSize(v) => run(&|| {
                    let w = write::ext::clspv_reflection::WorkgroupVariableSize::new(
                        v.result_type(),
                        v.result_id(),
                        set,
                        v.variable(),
                        v.size(),
                    )
                    .with_forward_refs(forward);
                    let (new, w) =
                        (w, write::ext::clspv_reflection::WorkgroupVariableSize::from(v));
                    let w = w
                        .with_variable(v.variable())
                        .with_size(v.size())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                }),
                _ => unknown(),
            }
        }
        ExtOp::VkspReflection(op) => match op {
            ext::vksp_reflection::Op::Configuration(v) => run(&|| {
                let w = write::ext::vksp_reflection::Configuration::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.enabled_extension_names(),
                    v.specialization_info_data_size(),
                    v.specialization_info_data(),
                    v.shader_name(),
                    v.entry_point(),
                    v.group_count_x(),
                    v.group_count_y(),
                    v.group_count_z(),
                    v.dispatch_id(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::vksp_reflection::Configuration::from(v));
                let w = w
                    .with_enabled_extension_names(v.enabled_extension_names())
                    .with_specialization_info_data_size(v.specialization_info_data_size())
                    .with_specialization_info_data(v.specialization_info_data())
                    .with_shader_name(v.shader_name())
                    .with_entry_point(v.entry_point())
                    .with_group_count_x(v.group_count_x())
                    .with_group_count_y(v.group_count_y())
                    .with_group_count_z(v.group_count_z())
                    .with_dispatch_id(v.dispatch_id())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::vksp_reflection::Op::StartCounter(v) => run(&|| {
                let w = write::ext::vksp_reflection::StartCounter::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.name(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::vksp_reflection::StartCounter::from(v));
                let w = w
                    .with_name(v.name())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::vksp_reflection::Op::StopCounter(v) => run(&|| {
                let w = write::ext::vksp_reflection::StopCounter::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.counter(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::vksp_reflection::StopCounter::from(v));
                let w = w
                    .with_counter(v.counter())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::vksp_reflection::Op::PushConstants(v) => run(&|| {
                let w = write::ext::vksp_reflection::PushConstants::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.offset(),
                    v.size(),
                    v.p_values(),
                    v.stage_flags(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::vksp_reflection::PushConstants::from(v));
                let w = w
                    .with_offset(v.offset())
                    .with_size(v.size())
                    .with_p_values(v.p_values())
                    .with_stage_flags(v.stage_flags())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::vksp_reflection::Op::SpecializationMapEntry(v) => run(&|| {
                let w = write::ext::vksp_reflection::SpecializationMapEntry::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.constant_id(),
                    v.offset(),
                    v.size(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::vksp_reflection::SpecializationMapEntry::from(v));
                let w = w
                    .with_constant_id(v.constant_id())
                    .with_offset(v.offset())
                    .with_size(v.size())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::vksp_reflection::Op::DescriptorSetBuffer(v) => run(&|| {
                let w = write::ext::vksp_reflection::DescriptorSetBuffer::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.ds(),
                    v.binding(),
                    v.ty(),
                    v.flags(),
                    v.queue_family_index_count(),
                    v.sharing_mode(),
                    v.size(),
                    v.usage(),
                    v.range(),
                    v.offset(),
                    v.memory_size(),
                    v.memory_type(),
                    v.bind_offset(),
                    v.view_flags(),
                    v.view_format(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::vksp_reflection::DescriptorSetBuffer::from(v));
                let w = w
                    .with_ds(v.ds())
                    .with_binding(v.binding())
                    .with_ty(v.ty())
                    .with_flags(v.flags())
                    .with_queue_family_index_count(v.queue_family_index_count())
                    .with_sharing_mode(v.sharing_mode())
                    .with_size(v.size())
                    .with_usage(v.usage())
                    .with_range(v.range())
                    .with_offset(v.offset())
                    .with_memory_size(v.memory_size())
                    .with_memory_type(v.memory_type())
                    .with_bind_offset(v.bind_offset())
                    .with_view_flags(v.view_flags())
                    .with_view_format(v.view_format())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::vksp_reflection::Op::DescriptorSetImage(v) => run(&|| {
                let w = write::ext::vksp_reflection::DescriptorSetImage::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.ds(),
                    v.binding(),
                    v.ty(),
                    v.image_layout(),
                    v.image_flags(),
                    v.image_type(),
                    v.imageformat(),
                    v.width(),
                    v.height(),
                    v.depth(),
                    v.mip_levels(),
                    v.array_layers(),
                    v.samples(),
                    v.tiling(),
                    v.usage(),
                    v.sharing_mode(),
                    v.queue_family_index_count(),
                    v.initial_layout(),
                    v.aspect_mask(),
                    v.base_mip_level(),
                    v.level_count(),
                    v.base_array_layer(),
                    v.layer_count(),
                    v.view_flags(),
                    v.view_type(),
                    v.view_format(),
                    v.component_a(),
                    v.component_b(),
                    v.component_g(),
                    v.component_r(),
                    v.memory_size(),
                    v.memory_type(),
                    v.bind_offset(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::vksp_reflection::DescriptorSetImage::from(v));
                let w = w
                    .with_ds(v.ds())
                    .with_binding(v.binding())
                    .with_ty(v.ty())
                    .with_image_layout(v.image_layout())
                    .with_image_flags(v.image_flags())
                    .with_image_type(v.image_type())
                    .with_imageformat(v.imageformat())
                    .with_width(v.width())
                    .with_height(v.height())
                    .with_depth(v.depth())
                    .with_mip_levels(v.mip_levels())
                    .with_array_layers(v.array_layers())
                    .with_samples(v.samples())
                    .with_tiling(v.tiling())
                    .with_usage(v.usage())
                    .with_sharing_mode(v.sharing_mode())
                    .with_queue_family_index_count(v.queue_family_index_count())
                    .with_initial_layout(v.initial_layout())
                    .with_aspect_mask(v.aspect_mask())
                    .with_base_mip_level(v.base_mip_level())
                    .with_level_count(v.level_count())
                    .with_base_array_layer(v.base_array_layer())
                    .with_layer_count(v.layer_count())
                    .with_view_flags(v.view_flags())
                    .with_view_type(v.view_type())
                    .with_view_format(v.view_format())
                    .with_component_a(v.component_a())
                    .with_component_b(v.component_b())
                    .with_component_g(v.component_g())
                    .with_component_r(v.component_r())
                    .with_memory_size(v.memory_size())
                    .with_memory_type(v.memory_type())
                    .with_bind_offset(v.bind_offset())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::vksp_reflection::Op::DescriptorSetSampler(v) => run(&|| {
                let w = write::ext::vksp_reflection::DescriptorSetSampler::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.ds(),
                    v.binding(),
                    v.ty(),
                    v.flags(),
                    v.mag_filter(),
                    v.min_filter(),
                    v.mipmap_mode(),
                    v.address_mode_u(),
                    v.address_mode_v(),
                    v.address_mode_w(),
                    v.mip_lod_bias(),
                    v.anisotropy_enable(),
                    v.max_anisotropy(),
                    v.compare_enable(),
                    v.compare_op(),
                    v.min_lod(),
                    v.max_lod(),
                    v.border_color(),
                    v.unnormalized_coordinates(),
                )
                .with_forward_refs(forward);
                let (new, w) = (w, write::ext::vksp_reflection::DescriptorSetSampler::from(v));
                let w = w
                    .with_ds(v.ds())
                    .with_binding(v.binding())
                    .with_ty(v.ty())
                    .with_flags(v.flags())
                    .with_mag_filter(v.mag_filter())
                    .with_min_filter(v.min_filter())
                    .with_mipmap_mode(v.mipmap_mode())
                    .with_address_mode_u(v.address_mode_u())
                    .with_address_mode_v(v.address_mode_v())
                    .with_address_mode_w(v.address_mode_w())
                    .with_mip_lod_bias(v.mip_lod_bias())
                    .with_anisotropy_enable(v.anisotropy_enable())
                    .with_max_anisotropy(v.max_anisotropy())
                    .with_compare_enable(v.compare_enable())
                    .with_compare_op(v.compare_op())
                    .with_min_lod(v.min_lod())
                    .with_max_lod(v.max_lod())
                    .with_border_color(v.border_color())
                    .with_unnormalized_coordinates(v.unnormalized_coordinates())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            _ => unknown(),
        },
        ExtOp::AmdGcnShader(op) => match op {
            ext::amd_gcn_shader::Op::CubeFaceIndexAMD(v) => run(&|| {
                let w = write::ext::amd_gcn_shader::CubeFaceIndexAMD::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.p(),
                );
                let (new, w) = (w, write::ext::amd_gcn_shader::CubeFaceIndexAMD::from(v));
                let w = w
                    .with_p(v.p())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::amd_gcn_shader::Op::CubeFaceCoordAMD(v) => run(&|| {
                let w = write::ext::amd_gcn_shader::CubeFaceCoordAMD::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.p(),
                );
                let (new, w) = (w, write::ext::amd_gcn_shader::CubeFaceCoordAMD::from(v));
                let w = w
                    .with_p(v.p())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::amd_gcn_shader::Op::TimeAMD(v) => run(&|| {
                let w =
                    write::ext::amd_gcn_shader::TimeAMD::new(v.result_type(), v.result_id(), set);
                let (new, w) = (w, write::ext::amd_gcn_shader::TimeAMD::from(v));
                let w =
                    w.with_result_type(v.result_type()).with_result_id(v.result_id()).with_set(set);
                both(&new, &w)
            }),
            _ => unknown(),
        },
        ExtOp::AmdShaderBallot(op) => match op {
            ext::amd_shader_ballot::Op::SwizzleInvocationsAMD(v) => run(&|| {
                let w = write::ext::amd_shader_ballot::SwizzleInvocationsAMD::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.data(),
                    v.offset(),
                );
                let (new, w) = (w, write::ext::amd_shader_ballot::SwizzleInvocationsAMD::from(v));
                let w = w
                    .with_data(v.data())
                    .with_offset(v.offset())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::amd_shader_ballot::Op::SwizzleInvocationsMaskedAMD(v) => run(&|| {
                let w = write::ext::amd_shader_ballot::SwizzleInvocationsMaskedAMD::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.data(),
                    v.mask(),
                );
                let (new, w) =
                    (w, write::ext::amd_shader_ballot::SwizzleInvocationsMaskedAMD::from(v));
                let w = w
                    .with_data(v.data())
                    .with_mask(v.mask())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::amd_shader_ballot::Op::WriteInvocationAMD(v) => run(&|| {
                let w = write::ext::amd_shader_ballot::WriteInvocationAMD::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input_value(),
                    v.write_value(),
                    v.invocation_index(),
                );
                let (new, w) = (w, write::ext::amd_shader_ballot::WriteInvocationAMD::from(v));
                let w = w
                    .with_input_value(v.input_value())
                    .with_write_value(v.write_value())
                    .with_invocation_index(v.invocation_index())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::amd_shader_ballot::Op::MbcntAMD(v) => run(&|| {
                let w = write::ext::amd_shader_ballot::MbcntAMD::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.mask(),
                );
                let (new, w) = (w, write::ext::amd_shader_ballot::MbcntAMD::from(v));
                let w = w
                    .with_mask(v.mask())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            _ => unknown(),
        },
        ExtOp::AmdShaderExplicitVertexParameter(op) => match op {
            ext::amd_shader_explicit_vertex_parameter::Op::InterpolateAtVertexAMD(v) => {
                run(&|| {
                    let w = write::ext::amd_shader_explicit_vertex_parameter::InterpolateAtVertexAMD::new(v.result_type(), v.result_id(), set, v.interpolant(), v.vertex_idx());
                    let (new, w) = (w, write::ext::amd_shader_explicit_vertex_parameter::InterpolateAtVertexAMD::from(v));
                    let w = w
                        .with_interpolant(v.interpolant())
                        .with_vertex_idx(v.vertex_idx())
                        .with_result_type(v.result_type())
                        .with_result_id(v.result_id())
                        .with_set(set);
                    both(&new, &w)
                })
            }
            _ => unknown(),
        },
        ExtOp::AmdShaderTrinaryMinmax(op) => match op {
            ext::amd_shader_trinary_minmax::Op::FMin3AMD(v) => run(&|| {
                let w = write::ext::amd_shader_trinary_minmax::FMin3AMD::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                    v.z(),
                );
                let (new, w) = (w, write::ext::amd_shader_trinary_minmax::FMin3AMD::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_z(v.z())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::amd_shader_trinary_minmax::Op::UMin3AMD(v) => run(&|| {
                let w = write::ext::amd_shader_trinary_minmax::UMin3AMD::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                    v.z(),
                );
                let (new, w) = (w, write::ext::amd_shader_trinary_minmax::UMin3AMD::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_z(v.z())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::amd_shader_trinary_minmax::Op::SMin3AMD(v) => run(&|| {
                let w = write::ext::amd_shader_trinary_minmax::SMin3AMD::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                    v.z(),
                );
                let (new, w) = (w, write::ext::amd_shader_trinary_minmax::SMin3AMD::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_z(v.z())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::amd_shader_trinary_minmax::Op::FMax3AMD(v) => run(&|| {
                let w = write::ext::amd_shader_trinary_minmax::FMax3AMD::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                    v.z(),
                );
                let (new, w) = (w, write::ext::amd_shader_trinary_minmax::FMax3AMD::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_z(v.z())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::amd_shader_trinary_minmax::Op::UMax3AMD(v) => run(&|| {
                let w = write::ext::amd_shader_trinary_minmax::UMax3AMD::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                    v.z(),
                );
                let (new, w) = (w, write::ext::amd_shader_trinary_minmax::UMax3AMD::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_z(v.z())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::amd_shader_trinary_minmax::Op::SMax3AMD(v) => run(&|| {
                let w = write::ext::amd_shader_trinary_minmax::SMax3AMD::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                    v.z(),
                );
                let (new, w) = (w, write::ext::amd_shader_trinary_minmax::SMax3AMD::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_z(v.z())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::amd_shader_trinary_minmax::Op::FMid3AMD(v) => run(&|| {
                let w = write::ext::amd_shader_trinary_minmax::FMid3AMD::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                    v.z(),
                );
                let (new, w) = (w, write::ext::amd_shader_trinary_minmax::FMid3AMD::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_z(v.z())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::amd_shader_trinary_minmax::Op::UMid3AMD(v) => run(&|| {
                let w = write::ext::amd_shader_trinary_minmax::UMid3AMD::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                    v.z(),
                );
                let (new, w) = (w, write::ext::amd_shader_trinary_minmax::UMid3AMD::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_z(v.z())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::amd_shader_trinary_minmax::Op::SMid3AMD(v) => run(&|| {
                let w = write::ext::amd_shader_trinary_minmax::SMid3AMD::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.x(),
                    v.y(),
                    v.z(),
                );
                let (new, w) = (w, write::ext::amd_shader_trinary_minmax::SMid3AMD::from(v));
                let w = w
                    .with_x(v.x())
                    .with_y(v.y())
                    .with_z(v.z())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            _ => unknown(),
        },
        ExtOp::ArmExperimentalMlOperations(op) => match op {
            ext::arm_experimental_ml_operations::Op::Call(v) => run(&|| {
                let w = write::ext::arm_experimental_ml_operations::Call::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.opcode(),
                    v.parameters(),
                );
                let (new, w) = (w, write::ext::arm_experimental_ml_operations::Call::from(v));
                let w = w
                    .with_opcode(v.opcode())
                    .with_parameters(v.parameters())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            _ => unknown(),
        },
        ExtOp::ArmMotionEngine(op) => match op {
            ext::arm_motion_engine::Op::MinSad(v) => run(&|| {
                let w = write::ext::arm_motion_engine::MinSad::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.kernel_sizes(),
                    v.search_window_sizes(),
                    v.input_strides(),
                    v.window_strides(),
                    v.window_offsets(),
                    v.padding(),
                    v.search_pattern(),
                    v.input0(),
                    v.input1(),
                );
                let (new, w) = (w, write::ext::arm_motion_engine::MinSad::from(v));
                let w = w
                    .with_kernel_sizes(v.kernel_sizes())
                    .with_search_window_sizes(v.search_window_sizes())
                    .with_input_strides(v.input_strides())
                    .with_window_strides(v.window_strides())
                    .with_window_offsets(v.window_offsets())
                    .with_padding(v.padding())
                    .with_search_pattern(v.search_pattern())
                    .with_input0(v.input0())
                    .with_input1(v.input1())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::arm_motion_engine::Op::MinSadCost(v) => run(&|| {
                let w = write::ext::arm_motion_engine::MinSadCost::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.kernel_sizes(),
                    v.search_window_sizes(),
                    v.input_strides(),
                    v.window_strides(),
                    v.window_offsets(),
                    v.padding(),
                    v.search_pattern(),
                    v.input0(),
                    v.input1(),
                );
                let (new, w) = (w, write::ext::arm_motion_engine::MinSadCost::from(v));
                let w = w
                    .with_kernel_sizes(v.kernel_sizes())
                    .with_search_window_sizes(v.search_window_sizes())
                    .with_input_strides(v.input_strides())
                    .with_window_strides(v.window_strides())
                    .with_window_offsets(v.window_offsets())
                    .with_padding(v.padding())
                    .with_search_pattern(v.search_pattern())
                    .with_input0(v.input0())
                    .with_input1(v.input1())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::arm_motion_engine::Op::RawSad(v) => run(&|| {
                let w = write::ext::arm_motion_engine::RawSad::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.kernel_sizes(),
                    v.search_window_sizes(),
                    v.input_strides(),
                    v.window_strides(),
                    v.window_offsets(),
                    v.padding(),
                    v.input0(),
                    v.input1(),
                );
                let (new, w) = (w, write::ext::arm_motion_engine::RawSad::from(v));
                let w = w
                    .with_kernel_sizes(v.kernel_sizes())
                    .with_search_window_sizes(v.search_window_sizes())
                    .with_input_strides(v.input_strides())
                    .with_window_strides(v.window_strides())
                    .with_window_offsets(v.window_offsets())
                    .with_padding(v.padding())
                    .with_input0(v.input0())
                    .with_input1(v.input1())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            _ => unknown(),
        },
        ExtOp::Tosa(op) => match op {
            ext::tosa::Op::Argmax(v) => run(&|| {
                let w = write::ext::tosa::Argmax::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.axis(),
                    v.nan_mode(),
                    v.input(),
                );
                let (new, w) = (w, write::ext::tosa::Argmax::from(v));
                let w = w
                    .with_axis(v.axis())
                    .with_nan_mode(v.nan_mode())
                    .with_input(v.input())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::AvgPool2d(v) => run(&|| {
                let w = write::ext::tosa::AvgPool2d::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.kernel(),
                    v.stride(),
                    v.pad(),
                    v.acc_type(),
                    v.input(),
                    v.input_zp(),
                    v.output_zp(),
                );
                let (new, w) = (w, write::ext::tosa::AvgPool2d::from(v));
                let w = w
                    .with_kernel(v.kernel())
                    .with_stride(v.stride())
                    .with_pad(v.pad())
                    .with_acc_type(v.acc_type())
                    .with_input(v.input())
                    .with_input_zp(v.input_zp())
                    .with_output_zp(v.output_zp())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Conv2d(v) => run(&|| {
                let w = write::ext::tosa::Conv2d::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.pad(),
                    v.stride(),
                    v.dilation(),
                    v.acc_type(),
                    v.local_bound(),
                    v.input(),
                    v.weight(),
                    v.bias(),
                    v.input_zp(),
                    v.weight_zp(),
                );
                let (new, w) = (w, write::ext::tosa::Conv2d::from(v));
                let w = w
                    .with_pad(v.pad())
                    .with_stride(v.stride())
                    .with_dilation(v.dilation())
                    .with_acc_type(v.acc_type())
                    .with_local_bound(v.local_bound())
                    .with_input(v.input())
                    .with_weight(v.weight())
                    .with_bias(v.bias())
                    .with_input_zp(v.input_zp())
                    .with_weight_zp(v.weight_zp())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Conv3d(v) => run(&|| {
                let w = write::ext::tosa::Conv3d::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.pad(),
                    v.stride(),
                    v.dilation(),
                    v.acc_type(),
                    v.local_bound(),
                    v.input(),
                    v.weight(),
                    v.bias(),
                    v.input_zp(),
                    v.weight_zp(),
                );
                let (new, w) = (w, write::ext::tosa::Conv3d::from(v));
                let w = w
                    .with_pad(v.pad())
                    .with_stride(v.stride())
                    .with_dilation(v.dilation())
                    .with_acc_type(v.acc_type())
                    .with_local_bound(v.local_bound())
                    .with_input(v.input())
                    .with_weight(v.weight())
                    .with_bias(v.bias())
                    .with_input_zp(v.input_zp())
                    .with_weight_zp(v.weight_zp())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::DepthwiseConv2d(v) => run(&|| {
                let w = write::ext::tosa::DepthwiseConv2d::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.pad(),
                    v.stride(),
                    v.dilation(),
                    v.acc_type(),
                    v.local_bound(),
                    v.input(),
                    v.weight(),
                    v.bias(),
                    v.input_zp(),
                    v.weight_zp(),
                );
                let (new, w) = (w, write::ext::tosa::DepthwiseConv2d::from(v));
                let w = w
                    .with_pad(v.pad())
                    .with_stride(v.stride())
                    .with_dilation(v.dilation())
                    .with_acc_type(v.acc_type())
                    .with_local_bound(v.local_bound())
                    .with_input(v.input())
                    .with_weight(v.weight())
                    .with_bias(v.bias())
                    .with_input_zp(v.input_zp())
                    .with_weight_zp(v.weight_zp())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Fft2d(v) => run(&|| {
                let w = write::ext::tosa::Fft2d::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.inverse(),
                    v.local_bound(),
                    v.input_real(),
                    v.input_imag(),
                );
                let (new, w) = (w, write::ext::tosa::Fft2d::from(v));
                let w = w
                    .with_inverse(v.inverse())
                    .with_local_bound(v.local_bound())
                    .with_input_real(v.input_real())
                    .with_input_imag(v.input_imag())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Matmul(v) => run(&|| {
                let w = write::ext::tosa::Matmul::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.a(),
                    v.b(),
                    v.a_zp(),
                    v.b_zp(),
                );
                let (new, w) = (w, write::ext::tosa::Matmul::from(v));
                let w = w
                    .with_a(v.a())
                    .with_b(v.b())
                    .with_a_zp(v.a_zp())
                    .with_b_zp(v.b_zp())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::MaxPool2d(v) => run(&|| {
                let w = write::ext::tosa::MaxPool2d::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.kernel(),
                    v.stride(),
                    v.pad(),
                    v.nan_mode(),
                    v.input(),
                );
                let (new, w) = (w, write::ext::tosa::MaxPool2d::from(v));
                let w = w
                    .with_kernel(v.kernel())
                    .with_stride(v.stride())
                    .with_pad(v.pad())
                    .with_nan_mode(v.nan_mode())
                    .with_input(v.input())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Rfft2d(v) => run(&|| {
                let w = write::ext::tosa::Rfft2d::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.local_bound(),
                    v.input_real(),
                );
                let (new, w) = (w, write::ext::tosa::Rfft2d::from(v));
                let w = w
                    .with_local_bound(v.local_bound())
                    .with_input_real(v.input_real())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::TransposeConv2d(v) => run(&|| {
                let w = write::ext::tosa::TransposeConv2d::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.out_pad(),
                    v.stride(),
                    v.acc_type(),
                    v.local_bound(),
                    v.input(),
                    v.weight(),
                    v.bias(),
                    v.input_zp(),
                    v.weight_zp(),
                );
                let (new, w) = (w, write::ext::tosa::TransposeConv2d::from(v));
                let w = w
                    .with_out_pad(v.out_pad())
                    .with_stride(v.stride())
                    .with_acc_type(v.acc_type())
                    .with_local_bound(v.local_bound())
                    .with_input(v.input())
                    .with_weight(v.weight())
                    .with_bias(v.bias())
                    .with_input_zp(v.input_zp())
                    .with_weight_zp(v.weight_zp())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Clamp(v) => run(&|| {
                let w = write::ext::tosa::Clamp::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.min_val(),
                    v.max_val(),
                    v.nan_mode(),
                    v.input(),
                );
                let (new, w) = (w, write::ext::tosa::Clamp::from(v));
                let w = w
                    .with_min_val(v.min_val())
                    .with_max_val(v.max_val())
                    .with_nan_mode(v.nan_mode())
                    .with_input(v.input())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Erf(v) => run(&|| {
                let w = write::ext::tosa::Erf::new(v.result_type(), v.result_id(), set, v.input());
                let (new, w) = (w, write::ext::tosa::Erf::from(v));
                let w = w
                    .with_input(v.input())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Sigmoid(v) => run(&|| {
                let w =
                    write::ext::tosa::Sigmoid::new(v.result_type(), v.result_id(), set, v.input());
                let (new, w) = (w, write::ext::tosa::Sigmoid::from(v));
                let w = w
                    .with_input(v.input())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Tanh(v) => run(&|| {
                let w = write::ext::tosa::Tanh::new(v.result_type(), v.result_id(), set, v.input());
                let (new, w) = (w, write::ext::tosa::Tanh::from(v));
                let w = w
                    .with_input(v.input())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Add(v) => run(&|| {
                let w = write::ext::tosa::Add::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                    v.input2(),
                );
                let (new, w) = (w, write::ext::tosa::Add::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_input2(v.input2())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::ArithmeticRightShift(v) => run(&|| {
                let w = write::ext::tosa::ArithmeticRightShift::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.round(),
                    v.input1(),
                    v.input2(),
                );
                let (new, w) = (w, write::ext::tosa::ArithmeticRightShift::from(v));
                let w = w
                    .with_round(v.round())
                    .with_input1(v.input1())
                    .with_input2(v.input2())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::BitwiseAnd(v) => run(&|| {
                let w = write::ext::tosa::BitwiseAnd::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                    v.input2(),
                );
                let (new, w) = (w, write::ext::tosa::BitwiseAnd::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_input2(v.input2())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::BitwiseOr(v) => run(&|| {
                let w = write::ext::tosa::BitwiseOr::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                    v.input2(),
                );
                let (new, w) = (w, write::ext::tosa::BitwiseOr::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_input2(v.input2())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::BitwiseXor(v) => run(&|| {
                let w = write::ext::tosa::BitwiseXor::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                    v.input2(),
                );
                let (new, w) = (w, write::ext::tosa::BitwiseXor::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_input2(v.input2())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Intdiv(v) => run(&|| {
                let w = write::ext::tosa::Intdiv::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                    v.input2(),
                );
                let (new, w) = (w, write::ext::tosa::Intdiv::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_input2(v.input2())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::LogicalAnd(v) => run(&|| {
                let w = write::ext::tosa::LogicalAnd::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                    v.input2(),
                );
                let (new, w) = (w, write::ext::tosa::LogicalAnd::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_input2(v.input2())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::LogicalLeftShift(v) => run(&|| {
                let w = write::ext::tosa::LogicalLeftShift::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                    v.input2(),
                );
                let (new, w) = (w, write::ext::tosa::LogicalLeftShift::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_input2(v.input2())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::LogicalRightShift(v) => run(&|| {
                let w = write::ext::tosa::LogicalRightShift::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                    v.input2(),
                );
                let (new, w) = (w, write::ext::tosa::LogicalRightShift::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_input2(v.input2())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::LogicalOr(v) => run(&|| {
                let w = write::ext::tosa::LogicalOr::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                    v.input2(),
                );
                let (new, w) = (w, write::ext::tosa::LogicalOr::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_input2(v.input2())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::LogicalXor(v) => run(&|| {
                let w = write::ext::tosa::LogicalXor::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                    v.input2(),
                );
                let (new, w) = (w, write::ext::tosa::LogicalXor::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_input2(v.input2())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Maximum(v) => run(&|| {
                let w = write::ext::tosa::Maximum::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.nan_mode(),
                    v.input1(),
                    v.input2(),
                );
                let (new, w) = (w, write::ext::tosa::Maximum::from(v));
                let w = w
                    .with_nan_mode(v.nan_mode())
                    .with_input1(v.input1())
                    .with_input2(v.input2())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Minimum(v) => run(&|| {
                let w = write::ext::tosa::Minimum::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.nan_mode(),
                    v.input1(),
                    v.input2(),
                );
                let (new, w) = (w, write::ext::tosa::Minimum::from(v));
                let w = w
                    .with_nan_mode(v.nan_mode())
                    .with_input1(v.input1())
                    .with_input2(v.input2())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Mul(v) => run(&|| {
                let w = write::ext::tosa::Mul::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                    v.input2(),
                    v.shift(),
                );
                let (new, w) = (w, write::ext::tosa::Mul::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_input2(v.input2())
                    .with_shift(v.shift())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Pow(v) => run(&|| {
                let w = write::ext::tosa::Pow::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                    v.input2(),
                );
                let (new, w) = (w, write::ext::tosa::Pow::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_input2(v.input2())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Sub(v) => run(&|| {
                let w = write::ext::tosa::Sub::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                    v.input2(),
                );
                let (new, w) = (w, write::ext::tosa::Sub::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_input2(v.input2())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Table(v) => run(&|| {
                let w = write::ext::tosa::Table::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                    v.table(),
                );
                let (new, w) = (w, write::ext::tosa::Table::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_table(v.table())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Abs(v) => run(&|| {
                let w = write::ext::tosa::Abs::new(v.result_type(), v.result_id(), set, v.input1());
                let (new, w) = (w, write::ext::tosa::Abs::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::BitwiseNot(v) => run(&|| {
                let w = write::ext::tosa::BitwiseNot::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                );
                let (new, w) = (w, write::ext::tosa::BitwiseNot::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Ceil(v) => run(&|| {
                let w =
                    write::ext::tosa::Ceil::new(v.result_type(), v.result_id(), set, v.input1());
                let (new, w) = (w, write::ext::tosa::Ceil::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Clz(v) => run(&|| {
                let w = write::ext::tosa::Clz::new(v.result_type(), v.result_id(), set, v.input1());
                let (new, w) = (w, write::ext::tosa::Clz::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Cos(v) => run(&|| {
                let w = write::ext::tosa::Cos::new(v.result_type(), v.result_id(), set, v.input1());
                let (new, w) = (w, write::ext::tosa::Cos::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Exp(v) => run(&|| {
                let w = write::ext::tosa::Exp::new(v.result_type(), v.result_id(), set, v.input1());
                let (new, w) = (w, write::ext::tosa::Exp::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Floor(v) => run(&|| {
                let w =
                    write::ext::tosa::Floor::new(v.result_type(), v.result_id(), set, v.input1());
                let (new, w) = (w, write::ext::tosa::Floor::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Log(v) => run(&|| {
                let w = write::ext::tosa::Log::new(v.result_type(), v.result_id(), set, v.input1());
                let (new, w) = (w, write::ext::tosa::Log::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::LogicalNot(v) => run(&|| {
                let w = write::ext::tosa::LogicalNot::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                );
                let (new, w) = (w, write::ext::tosa::LogicalNot::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Negate(v) => run(&|| {
                let w = write::ext::tosa::Negate::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                    v.input1_zp(),
                    v.output_zp(),
                );
                let (new, w) = (w, write::ext::tosa::Negate::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_input1_zp(v.input1_zp())
                    .with_output_zp(v.output_zp())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Reciprocal(v) => run(&|| {
                let w = write::ext::tosa::Reciprocal::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                );
                let (new, w) = (w, write::ext::tosa::Reciprocal::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Rsqrt(v) => run(&|| {
                let w =
                    write::ext::tosa::Rsqrt::new(v.result_type(), v.result_id(), set, v.input1());
                let (new, w) = (w, write::ext::tosa::Rsqrt::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Sin(v) => run(&|| {
                let w = write::ext::tosa::Sin::new(v.result_type(), v.result_id(), set, v.input1());
                let (new, w) = (w, write::ext::tosa::Sin::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Select(v) => run(&|| {
                let w = write::ext::tosa::Select::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                    v.input2(),
                    v.input3(),
                );
                let (new, w) = (w, write::ext::tosa::Select::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_input2(v.input2())
                    .with_input3(v.input3())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Equal(v) => run(&|| {
                let w = write::ext::tosa::Equal::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                    v.input2(),
                );
                let (new, w) = (w, write::ext::tosa::Equal::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_input2(v.input2())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Greater(v) => run(&|| {
                let w = write::ext::tosa::Greater::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                    v.input2(),
                );
                let (new, w) = (w, write::ext::tosa::Greater::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_input2(v.input2())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::GreaterEqual(v) => run(&|| {
                let w = write::ext::tosa::GreaterEqual::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                    v.input2(),
                );
                let (new, w) = (w, write::ext::tosa::GreaterEqual::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_input2(v.input2())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::ReduceAll(v) => run(&|| {
                let w = write::ext::tosa::ReduceAll::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.axis(),
                    v.input(),
                );
                let (new, w) = (w, write::ext::tosa::ReduceAll::from(v));
                let w = w
                    .with_axis(v.axis())
                    .with_input(v.input())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::ReduceAny(v) => run(&|| {
                let w = write::ext::tosa::ReduceAny::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.axis(),
                    v.input(),
                );
                let (new, w) = (w, write::ext::tosa::ReduceAny::from(v));
                let w = w
                    .with_axis(v.axis())
                    .with_input(v.input())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::ReduceMax(v) => run(&|| {
                let w = write::ext::tosa::ReduceMax::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.axis(),
                    v.nan_mode(),
                    v.input(),
                );
                let (new, w) = (w, write::ext::tosa::ReduceMax::from(v));
                let w = w
                    .with_axis(v.axis())
                    .with_nan_mode(v.nan_mode())
                    .with_input(v.input())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::ReduceMin(v) => run(&|| {
                let w = write::ext::tosa::ReduceMin::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.axis(),
                    v.nan_mode(),
                    v.input(),
                );
                let (new, w) = (w, write::ext::tosa::ReduceMin::from(v));
                let w = w
                    .with_axis(v.axis())
                    .with_nan_mode(v.nan_mode())
                    .with_input(v.input())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::ReduceProduct(v) => run(&|| {
                let w = write::ext::tosa::ReduceProduct::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.axis(),
                    v.input(),
                );
                let (new, w) = (w, write::ext::tosa::ReduceProduct::from(v));
                let w = w
                    .with_axis(v.axis())
                    .with_input(v.input())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::ReduceSum(v) => run(&|| {
                let w = write::ext::tosa::ReduceSum::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.axis(),
                    v.input(),
                );
                let (new, w) = (w, write::ext::tosa::ReduceSum::from(v));
                let w = w
                    .with_axis(v.axis())
                    .with_input(v.input())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Concat(v) => run(&|| {
                let w = write::ext::tosa::Concat::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.axis(),
                    v.input1(),
                );
                let (new, w) = (w, write::ext::tosa::Concat::from(v));
                let w = w
                    .with_axis(v.axis())
                    .with_input1(v.input1())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Pad(v) => run(&|| {
                let w = write::ext::tosa::Pad::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                    v.padding(),
                    v.pad_const(),
                );
                let (new, w) = (w, write::ext::tosa::Pad::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_padding(v.padding())
                    .with_pad_const(v.pad_const())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Reshape(v) => run(&|| {
                let w = write::ext::tosa::Reshape::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                    v.shape(),
                );
                let (new, w) = (w, write::ext::tosa::Reshape::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_shape(v.shape())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Reverse(v) => run(&|| {
                let w = write::ext::tosa::Reverse::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.axis(),
                    v.input1(),
                );
                let (new, w) = (w, write::ext::tosa::Reverse::from(v));
                let w = w
                    .with_axis(v.axis())
                    .with_input1(v.input1())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Slice(v) => run(&|| {
                let w = write::ext::tosa::Slice::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                    v.start(),
                    v.size(),
                );
                let (new, w) = (w, write::ext::tosa::Slice::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_start(v.start())
                    .with_size(v.size())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Tile(v) => run(&|| {
                let w = write::ext::tosa::Tile::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.input1(),
                    v.multiples(),
                );
                let (new, w) = (w, write::ext::tosa::Tile::from(v));
                let w = w
                    .with_input1(v.input1())
                    .with_multiples(v.multiples())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Transpose(v) => run(&|| {
                let w = write::ext::tosa::Transpose::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.perms(),
                    v.input1(),
                );
                let (new, w) = (w, write::ext::tosa::Transpose::from(v));
                let w = w
                    .with_perms(v.perms())
                    .with_input1(v.input1())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Gather(v) => run(&|| {
                let w = write::ext::tosa::Gather::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.values(),
                    v.indices(),
                );
                let (new, w) = (w, write::ext::tosa::Gather::from(v));
                let w = w
                    .with_values(v.values())
                    .with_indices(v.indices())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Scatter(v) => run(&|| {
                let w = write::ext::tosa::Scatter::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.values_in(),
                    v.indices(),
                    v.input(),
                );
                let (new, w) = (w, write::ext::tosa::Scatter::from(v));
                let w = w
                    .with_values_in(v.values_in())
                    .with_indices(v.indices())
                    .with_input(v.input())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Resize(v) => run(&|| {
                let w = write::ext::tosa::Resize::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.mode(),
                    v.input(),
                    v.scale(),
                    v.offset(),
                    v.border(),
                );
                let (new, w) = (w, write::ext::tosa::Resize::from(v));
                let w = w
                    .with_mode(v.mode())
                    .with_input(v.input())
                    .with_scale(v.scale())
                    .with_offset(v.offset())
                    .with_border(v.border())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Cast(v) => run(&|| {
                let w = write::ext::tosa::Cast::new(v.result_type(), v.result_id(), set, v.input());
                let (new, w) = (w, write::ext::tosa::Cast::from(v));
                let w = w
                    .with_input(v.input())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            ext::tosa::Op::Rescale(v) => run(&|| {
                let w = write::ext::tosa::Rescale::new(
                    v.result_type(),
                    v.result_id(),
                    set,
                    v.scale32(),
                    v.rounding_mode(),
                    v.per_channel(),
                    v.input_unsigned(),
                    v.output_unsigned(),
                    v.input(),
                    v.multiplier(),
                    v.shift(),
                    v.input_zp(),
                    v.output_zp(),
                );
                let (new, w) = (w, write::ext::tosa::Rescale::from(v));
                let w = w
                    .with_scale32(v.scale32())
                    .with_rounding_mode(v.rounding_mode())
                    .with_per_channel(v.per_channel())
                    .with_input_unsigned(v.input_unsigned())
                    .with_output_unsigned(v.output_unsigned())
                    .with_input(v.input())
                    .with_multiplier(v.multiplier())
                    .with_shift(v.shift())
                    .with_input_zp(v.input_zp())
                    .with_output_zp(v.output_zp())
                    .with_result_type(v.result_type())
                    .with_result_id(v.result_id())
                    .with_set(set);
                both(&new, &w)
            }),
            _ => unknown(),
        },
        _ => unknown(),
    }
}

fn spec_operation(read: SpecOperation<'_>) -> Outcome<write::NewSpecOperation> {
    Ok(match read {
        SpecOperation::SConvert { signed_value, .. } => {
            write::NewSpecOperation::SConvert(signed_value)
        }
        SpecOperation::UConvert { unsigned_value, .. } => {
            write::NewSpecOperation::UConvert(unsigned_value)
        }
        SpecOperation::FConvert { float_value, .. } => {
            write::NewSpecOperation::FConvert(float_value)
        }
        SpecOperation::SNegate { operand, .. } => write::NewSpecOperation::SNegate(operand),
        SpecOperation::Not { operand, .. } => write::NewSpecOperation::Not(operand),
        SpecOperation::IAdd { operand_1, operand_2, .. } => {
            write::NewSpecOperation::IAdd(operand_1, operand_2)
        }
        SpecOperation::ISub { operand_1, operand_2, .. } => {
            write::NewSpecOperation::ISub(operand_1, operand_2)
        }
        SpecOperation::IMul { operand_1, operand_2, .. } => {
            write::NewSpecOperation::IMul(operand_1, operand_2)
        }
        SpecOperation::UDiv { operand_1, operand_2, .. } => {
            write::NewSpecOperation::UDiv(operand_1, operand_2)
        }
        SpecOperation::SDiv { operand_1, operand_2, .. } => {
            write::NewSpecOperation::SDiv(operand_1, operand_2)
        }
        SpecOperation::UMod { operand_1, operand_2, .. } => {
            write::NewSpecOperation::UMod(operand_1, operand_2)
        }
        SpecOperation::SRem { operand_1, operand_2, .. } => {
            write::NewSpecOperation::SRem(operand_1, operand_2)
        }
        SpecOperation::SMod { operand_1, operand_2, .. } => {
            write::NewSpecOperation::SMod(operand_1, operand_2)
        }
        SpecOperation::ShiftRightLogical { base, shift, .. } => {
            write::NewSpecOperation::ShiftRightLogical(base, shift)
        }
        SpecOperation::ShiftRightArithmetic { base, shift, .. } => {
            write::NewSpecOperation::ShiftRightArithmetic(base, shift)
        }
        SpecOperation::ShiftLeftLogical { base, shift, .. } => {
            write::NewSpecOperation::ShiftLeftLogical(base, shift)
        }
        SpecOperation::BitwiseOr { operand_1, operand_2, .. } => {
            write::NewSpecOperation::BitwiseOr(operand_1, operand_2)
        }
        SpecOperation::BitwiseXor { operand_1, operand_2, .. } => {
            write::NewSpecOperation::BitwiseXor(operand_1, operand_2)
        }
        SpecOperation::BitwiseAnd { operand_1, operand_2, .. } => {
            write::NewSpecOperation::BitwiseAnd(operand_1, operand_2)
        }
        SpecOperation::VectorShuffle { vector_1, vector_2, components, .. } => {
            write::NewSpecOperation::VectorShuffle(vector_1, vector_2, components)
        }
        SpecOperation::CompositeExtract { composite, indexes, .. } => {
            write::NewSpecOperation::CompositeExtract(composite, indexes)
        }
        SpecOperation::CompositeInsert { object, composite, indexes, .. } => {
            write::NewSpecOperation::CompositeInsert(object, composite, indexes)
        }
        SpecOperation::LogicalOr { operand_1, operand_2, .. } => {
            write::NewSpecOperation::LogicalOr(operand_1, operand_2)
        }
        SpecOperation::LogicalAnd { operand_1, operand_2, .. } => {
            write::NewSpecOperation::LogicalAnd(operand_1, operand_2)
        }
        SpecOperation::LogicalNot { operand, .. } => write::NewSpecOperation::LogicalNot(operand),
        SpecOperation::LogicalEqual { operand_1, operand_2, .. } => {
            write::NewSpecOperation::LogicalEqual(operand_1, operand_2)
        }
        SpecOperation::LogicalNotEqual { operand_1, operand_2, .. } => {
            write::NewSpecOperation::LogicalNotEqual(operand_1, operand_2)
        }
        SpecOperation::Select { condition, object_1, object_2, .. } => {
            write::NewSpecOperation::Select(condition, object_1, object_2)
        }
        SpecOperation::IEqual { operand_1, operand_2, .. } => {
            write::NewSpecOperation::IEqual(operand_1, operand_2)
        }
        SpecOperation::INotEqual { operand_1, operand_2, .. } => {
            write::NewSpecOperation::INotEqual(operand_1, operand_2)
        }
        SpecOperation::ULessThan { operand_1, operand_2, .. } => {
            write::NewSpecOperation::ULessThan(operand_1, operand_2)
        }
        SpecOperation::SLessThan { operand_1, operand_2, .. } => {
            write::NewSpecOperation::SLessThan(operand_1, operand_2)
        }
        SpecOperation::UGreaterThan { operand_1, operand_2, .. } => {
            write::NewSpecOperation::UGreaterThan(operand_1, operand_2)
        }
        SpecOperation::SGreaterThan { operand_1, operand_2, .. } => {
            write::NewSpecOperation::SGreaterThan(operand_1, operand_2)
        }
        SpecOperation::ULessThanEqual { operand_1, operand_2, .. } => {
            write::NewSpecOperation::ULessThanEqual(operand_1, operand_2)
        }
        SpecOperation::SLessThanEqual { operand_1, operand_2, .. } => {
            write::NewSpecOperation::SLessThanEqual(operand_1, operand_2)
        }
        SpecOperation::UGreaterThanEqual { operand_1, operand_2, .. } => {
            write::NewSpecOperation::UGreaterThanEqual(operand_1, operand_2)
        }
        SpecOperation::SGreaterThanEqual { operand_1, operand_2, .. } => {
            write::NewSpecOperation::SGreaterThanEqual(operand_1, operand_2)
        }
        SpecOperation::QuantizeToF16 { value, .. } => write::NewSpecOperation::QuantizeToF16(value),
        SpecOperation::ConvertFToS { float_value, .. } => {
            write::NewSpecOperation::ConvertFToS(float_value)
        }
        SpecOperation::ConvertSToF { signed_value, .. } => {
            write::NewSpecOperation::ConvertSToF(signed_value)
        }
        SpecOperation::ConvertFToU { float_value, .. } => {
            write::NewSpecOperation::ConvertFToU(float_value)
        }
        SpecOperation::ConvertUToF { unsigned_value, .. } => {
            write::NewSpecOperation::ConvertUToF(unsigned_value)
        }
        SpecOperation::ConvertPtrToU { pointer, .. } => {
            write::NewSpecOperation::ConvertPtrToU(pointer)
        }
        SpecOperation::ConvertUToPtr { integer_value, .. } => {
            write::NewSpecOperation::ConvertUToPtr(integer_value)
        }
        SpecOperation::GenericCastToPtr { pointer, .. } => {
            write::NewSpecOperation::GenericCastToPtr(pointer)
        }
        SpecOperation::PtrCastToGeneric { pointer, .. } => {
            write::NewSpecOperation::PtrCastToGeneric(pointer)
        }
        SpecOperation::Bitcast { operand, .. } => write::NewSpecOperation::Bitcast(operand),
        SpecOperation::FNegate { operand, .. } => write::NewSpecOperation::FNegate(operand),
        SpecOperation::FAdd { operand_1, operand_2, .. } => {
            write::NewSpecOperation::FAdd(operand_1, operand_2)
        }
        SpecOperation::FSub { operand_1, operand_2, .. } => {
            write::NewSpecOperation::FSub(operand_1, operand_2)
        }
        SpecOperation::FMul { operand_1, operand_2, .. } => {
            write::NewSpecOperation::FMul(operand_1, operand_2)
        }
        SpecOperation::FDiv { operand_1, operand_2, .. } => {
            write::NewSpecOperation::FDiv(operand_1, operand_2)
        }
        SpecOperation::FRem { operand_1, operand_2, .. } => {
            write::NewSpecOperation::FRem(operand_1, operand_2)
        }
        SpecOperation::FMod { operand_1, operand_2, .. } => {
            write::NewSpecOperation::FMod(operand_1, operand_2)
        }
        SpecOperation::AccessChain { base, indexes, .. } => {
            write::NewSpecOperation::AccessChain(base, indexes)
        }
        SpecOperation::InBoundsAccessChain { base, indexes, .. } => {
            write::NewSpecOperation::InBoundsAccessChain(base, indexes)
        }
        SpecOperation::PtrAccessChain { base, element, indexes, .. } => {
            write::NewSpecOperation::PtrAccessChain(base, element, indexes)
        }
        SpecOperation::InBoundsPtrAccessChain { base, element, indexes, .. } => {
            write::NewSpecOperation::InBoundsPtrAccessChain(base, element, indexes)
        }
        SpecOperation::UntypedAccessChainKHR { base_type, base, indexes, .. } => {
            write::NewSpecOperation::UntypedAccessChainKHR(base_type, base, indexes)
        }
        SpecOperation::UntypedInBoundsAccessChainKHR { base_type, base, indexes, .. } => {
            write::NewSpecOperation::UntypedInBoundsAccessChainKHR(base_type, base, indexes)
        }
        SpecOperation::UntypedPtrAccessChainKHR { base_type, base, element, indexes, .. } => {
            write::NewSpecOperation::UntypedPtrAccessChainKHR(base_type, base, element, indexes)
        }
        SpecOperation::UntypedInBoundsPtrAccessChainKHR {
            base_type,
            base,
            element,
            indexes,
            ..
        } => write::NewSpecOperation::UntypedInBoundsPtrAccessChainKHR(
            base_type, base, element, indexes,
        ),
        SpecOperation::CooperativeMatrixLengthKHR { ty, .. } => {
            write::NewSpecOperation::CooperativeMatrixLengthKHR(ty)
        }
        SpecOperation::CooperativeMatrixLengthNV { ty, .. } => {
            write::NewSpecOperation::CooperativeMatrixLengthNV(ty)
        }
        _ => unknown()?,
    })
}

fn image_operands(
    read: WithParameters<'_, enums::ImageOperands>,
) -> Outcome<write::NewImageOperands> {
    let (copy, mut bits) = (write::NewImageOperands::try_from(read)?, Vec::new());
    if let Some(a) = read.offsets()? {
        bits.push(write::NewImageOperands::Offsets(a));
    }
    if read.value().contains(enums::ImageOperands::Nontemporal) {
        bits.push(write::NewImageOperands::Nontemporal);
    }
    if read.value().contains(enums::ImageOperands::ZeroExtend) {
        bits.push(write::NewImageOperands::ZeroExtend);
    }
    if read.value().contains(enums::ImageOperands::SignExtend) {
        bits.push(write::NewImageOperands::SignExtend);
    }
    if read.value().contains(enums::ImageOperands::VolatileTexel) {
        bits.push(write::NewImageOperands::VolatileTexel);
    }
    if read.value().contains(enums::ImageOperands::NonPrivateTexel) {
        bits.push(write::NewImageOperands::NonPrivateTexel);
    }
    if let Some(a) = read.make_texel_visible()? {
        bits.push(write::NewImageOperands::MakeTexelVisible(a));
    }
    if let Some(a) = read.make_texel_available()? {
        bits.push(write::NewImageOperands::MakeTexelAvailable(a));
    }
    if let Some(a) = read.min_lod()? {
        bits.push(write::NewImageOperands::MinLod(a));
    }
    if let Some(a) = read.sample()? {
        bits.push(write::NewImageOperands::Sample(a));
    }
    if let Some(a) = read.const_offsets()? {
        bits.push(write::NewImageOperands::ConstOffsets(a));
    }
    if let Some(a) = read.offset()? {
        bits.push(write::NewImageOperands::Offset(a));
    }
    if let Some(a) = read.const_offset()? {
        bits.push(write::NewImageOperands::ConstOffset(a));
    }
    if let Some((a, b)) = read.grad()? {
        bits.push(write::NewImageOperands::Grad(a, b));
    }
    if let Some(a) = read.lod()? {
        bits.push(write::NewImageOperands::Lod(a));
    }
    if let Some(a) = read.bias()? {
        bits.push(write::NewImageOperands::Bias(a));
    }
    if read.value().contains(enums::ImageOperands::None) {
        bits.push(write::NewImageOperands::None);
    }
    super::joined(bits, copy)
}

fn loop_control(read: WithParameters<'_, enums::LoopControl>) -> Outcome<write::NewLoopControl> {
    let (copy, mut bits) = (write::NewLoopControl::try_from(read)?, Vec::new());
    if let Some(a) = read.multiple_wait_queues_qcom()? {
        bits.push(write::NewLoopControl::MultipleWaitQueuesQCOM(a));
    }
    if let Some(a) = read.max_reinvocation_delay_altera()? {
        bits.push(write::NewLoopControl::MaxReinvocationDelayALTERA(a));
    }
    if let Some(a) = read.loop_count_altera()? {
        bits.push(write::NewLoopControl::LoopCountALTERA(a));
    }
    if read.value().contains(enums::LoopControl::NoFusionALTERA) {
        bits.push(write::NewLoopControl::NoFusionALTERA);
    }
    if let Some(a) = read.speculated_iterations_altera()? {
        bits.push(write::NewLoopControl::SpeculatedIterationsALTERA(a));
    }
    if let Some(a) = read.max_interleaving_altera()? {
        bits.push(write::NewLoopControl::MaxInterleavingALTERA(a));
    }
    if let Some(a) = read.loop_coalesce_altera()? {
        bits.push(write::NewLoopControl::LoopCoalesceALTERA(a));
    }
    if let Some(a) = read.pipeline_enable_altera()? {
        bits.push(write::NewLoopControl::PipelineEnableALTERA(a));
    }
    if let Some(a) = read.dependency_array_altera()? {
        bits.push(write::NewLoopControl::DependencyArrayALTERA(a));
    }
    if let Some(a) = read.max_concurrency_altera()? {
        bits.push(write::NewLoopControl::MaxConcurrencyALTERA(a));
    }
    if let Some(a) = read.initiation_interval_altera()? {
        bits.push(write::NewLoopControl::InitiationIntervalALTERA(a));
    }
    if let Some(a) = read.partial_count()? {
        bits.push(write::NewLoopControl::PartialCount(a));
    }
    if let Some(a) = read.peel_count()? {
        bits.push(write::NewLoopControl::PeelCount(a));
    }
    if let Some(a) = read.iteration_multiple()? {
        bits.push(write::NewLoopControl::IterationMultiple(a));
    }
    if let Some(a) = read.max_iterations()? {
        bits.push(write::NewLoopControl::MaxIterations(a));
    }
    if let Some(a) = read.min_iterations()? {
        bits.push(write::NewLoopControl::MinIterations(a));
    }
    if let Some(a) = read.dependency_length()? {
        bits.push(write::NewLoopControl::DependencyLength(a));
    }
    if read.value().contains(enums::LoopControl::DependencyInfinite) {
        bits.push(write::NewLoopControl::DependencyInfinite);
    }
    if read.value().contains(enums::LoopControl::DontUnroll) {
        bits.push(write::NewLoopControl::DontUnroll);
    }
    if read.value().contains(enums::LoopControl::Unroll) {
        bits.push(write::NewLoopControl::Unroll);
    }
    if read.value().contains(enums::LoopControl::None) {
        bits.push(write::NewLoopControl::None);
    }
    super::joined(bits, copy)
}

fn memory_access(read: WithParameters<'_, enums::MemoryAccess>) -> Outcome<write::NewMemoryAccess> {
    let (copy, mut bits) = (write::NewMemoryAccess::try_from(read)?, Vec::new());
    if let Some(a) = read.no_alias_intel_mask()? {
        bits.push(write::NewMemoryAccess::NoAliasINTELMask(a));
    }
    if let Some(a) = read.alias_scope_intel_mask()? {
        bits.push(write::NewMemoryAccess::AliasScopeINTELMask(a));
    }
    if read.value().contains(enums::MemoryAccess::NonPrivatePointer) {
        bits.push(write::NewMemoryAccess::NonPrivatePointer);
    }
    if let Some(a) = read.make_pointer_visible()? {
        bits.push(write::NewMemoryAccess::MakePointerVisible(a));
    }
    if let Some(a) = read.make_pointer_available()? {
        bits.push(write::NewMemoryAccess::MakePointerAvailable(a));
    }
    if read.value().contains(enums::MemoryAccess::Nontemporal) {
        bits.push(write::NewMemoryAccess::Nontemporal);
    }
    if let Some(a) = read.aligned()? {
        bits.push(write::NewMemoryAccess::Aligned(a));
    }
    if read.value().contains(enums::MemoryAccess::Volatile) {
        bits.push(write::NewMemoryAccess::Volatile);
    }
    if read.value().contains(enums::MemoryAccess::None) {
        bits.push(write::NewMemoryAccess::None);
    }
    super::joined(bits, copy)
}

fn execution_mode(
    read: WithParameters<'_, enums::ExecutionMode>,
) -> Outcome<write::NewExecutionMode> {
    Ok(match read.decode()? {
        enums::DecodedExecutionMode::Invocations { count, .. } => {
            write::NewExecutionMode::Invocations(count)
        }
        enums::DecodedExecutionMode::SpacingEqual { .. } => write::NewExecutionMode::SpacingEqual,
        enums::DecodedExecutionMode::SpacingFractionalEven { .. } => {
            write::NewExecutionMode::SpacingFractionalEven
        }
        enums::DecodedExecutionMode::SpacingFractionalOdd { .. } => {
            write::NewExecutionMode::SpacingFractionalOdd
        }
        enums::DecodedExecutionMode::VertexOrderCw { .. } => write::NewExecutionMode::VertexOrderCw,
        enums::DecodedExecutionMode::VertexOrderCcw { .. } => {
            write::NewExecutionMode::VertexOrderCcw
        }
        enums::DecodedExecutionMode::PixelCenterInteger { .. } => {
            write::NewExecutionMode::PixelCenterInteger
        }
        enums::DecodedExecutionMode::OriginUpperLeft { .. } => {
            write::NewExecutionMode::OriginUpperLeft
        }
        enums::DecodedExecutionMode::OriginLowerLeft { .. } => {
            write::NewExecutionMode::OriginLowerLeft
        }
        enums::DecodedExecutionMode::EarlyFragmentTests { .. } => {
            write::NewExecutionMode::EarlyFragmentTests
        }
        enums::DecodedExecutionMode::PointMode { .. } => write::NewExecutionMode::PointMode,
        enums::DecodedExecutionMode::Xfb { .. } => write::NewExecutionMode::Xfb,
        enums::DecodedExecutionMode::DepthReplacing { .. } => {
            write::NewExecutionMode::DepthReplacing
        }
        enums::DecodedExecutionMode::DepthGreater { .. } => write::NewExecutionMode::DepthGreater,
        enums::DecodedExecutionMode::DepthLess { .. } => write::NewExecutionMode::DepthLess,
        enums::DecodedExecutionMode::DepthUnchanged { .. } => {
            write::NewExecutionMode::DepthUnchanged
        }
        enums::DecodedExecutionMode::LocalSize { x_size, y_size, z_size, .. } => {
            write::NewExecutionMode::LocalSize(x_size, y_size, z_size)
        }
        enums::DecodedExecutionMode::LocalSizeHint { x_size, y_size, z_size, .. } => {
            write::NewExecutionMode::LocalSizeHint(x_size, y_size, z_size)
        }
        enums::DecodedExecutionMode::InputPoints { .. } => write::NewExecutionMode::InputPoints,
        enums::DecodedExecutionMode::InputLines { .. } => write::NewExecutionMode::InputLines,
        enums::DecodedExecutionMode::InputLinesAdjacency { .. } => {
            write::NewExecutionMode::InputLinesAdjacency
        }
        enums::DecodedExecutionMode::Triangles { .. } => write::NewExecutionMode::Triangles,
        enums::DecodedExecutionMode::InputTrianglesAdjacency { .. } => {
            write::NewExecutionMode::InputTrianglesAdjacency
        }
        enums::DecodedExecutionMode::Quads { .. } => write::NewExecutionMode::Quads,
        enums::DecodedExecutionMode::Isolines { .. } => write::NewExecutionMode::Isolines,
        enums::DecodedExecutionMode::OutputVertices { vertex_count, .. } => {
            write::NewExecutionMode::OutputVertices(vertex_count)
        }
        enums::DecodedExecutionMode::OutputPoints { .. } => write::NewExecutionMode::OutputPoints,
        enums::DecodedExecutionMode::OutputLineStrip { .. } => {
            write::NewExecutionMode::OutputLineStrip
        }
        enums::DecodedExecutionMode::OutputTriangleStrip { .. } => {
            write::NewExecutionMode::OutputTriangleStrip
        }
        enums::DecodedExecutionMode::VecTypeHint { vector_type, .. } => {
            write::NewExecutionMode::VecTypeHint(vector_type)
        }
        enums::DecodedExecutionMode::ContractionOff { .. } => {
            write::NewExecutionMode::ContractionOff
        }
        enums::DecodedExecutionMode::Initializer { .. } => write::NewExecutionMode::Initializer,
        enums::DecodedExecutionMode::Finalizer { .. } => write::NewExecutionMode::Finalizer,
        enums::DecodedExecutionMode::SubgroupSize { subgroup_size, .. } => {
            write::NewExecutionMode::SubgroupSize(subgroup_size)
        }
        enums::DecodedExecutionMode::SubgroupsPerWorkgroup { subgroups_per_workgroup, .. } => {
            write::NewExecutionMode::SubgroupsPerWorkgroup(subgroups_per_workgroup)
        }
        enums::DecodedExecutionMode::SubgroupsPerWorkgroupId {
            subgroups_per_workgroup, ..
        } => write::NewExecutionMode::SubgroupsPerWorkgroupId(subgroups_per_workgroup),
        enums::DecodedExecutionMode::LocalSizeId { x_size, y_size, z_size, .. } => {
            write::NewExecutionMode::LocalSizeId(x_size, y_size, z_size)
        }
        enums::DecodedExecutionMode::LocalSizeHintId {
            x_size_hint,
            y_size_hint,
            z_size_hint,
            ..
        } => write::NewExecutionMode::LocalSizeHintId(x_size_hint, y_size_hint, z_size_hint),
        enums::DecodedExecutionMode::NonCoherentColorAttachmentReadEXT { .. } => {
            write::NewExecutionMode::NonCoherentColorAttachmentReadEXT
        }
        enums::DecodedExecutionMode::NonCoherentDepthAttachmentReadEXT { .. } => {
            write::NewExecutionMode::NonCoherentDepthAttachmentReadEXT
        }
        enums::DecodedExecutionMode::NonCoherentStencilAttachmentReadEXT { .. } => {
            write::NewExecutionMode::NonCoherentStencilAttachmentReadEXT
        }
        enums::DecodedExecutionMode::SubgroupUniformControlFlowKHR { .. } => {
            write::NewExecutionMode::SubgroupUniformControlFlowKHR
        }
        enums::DecodedExecutionMode::PostDepthCoverage { .. } => {
            write::NewExecutionMode::PostDepthCoverage
        }
        enums::DecodedExecutionMode::DenormPreserve { target_width, .. } => {
            write::NewExecutionMode::DenormPreserve(target_width)
        }
        enums::DecodedExecutionMode::DenormFlushToZero { target_width, .. } => {
            write::NewExecutionMode::DenormFlushToZero(target_width)
        }
        enums::DecodedExecutionMode::SignedZeroInfNanPreserve { target_width, .. } => {
            write::NewExecutionMode::SignedZeroInfNanPreserve(target_width)
        }
        enums::DecodedExecutionMode::RoundingModeRTE { target_width, .. } => {
            write::NewExecutionMode::RoundingModeRTE(target_width)
        }
        enums::DecodedExecutionMode::RoundingModeRTZ { target_width, .. } => {
            write::NewExecutionMode::RoundingModeRTZ(target_width)
        }
        enums::DecodedExecutionMode::NonCoherentTileAttachmentReadQCOM { .. } => {
            write::NewExecutionMode::NonCoherentTileAttachmentReadQCOM
        }
        enums::DecodedExecutionMode::TileShadingRateQCOM { x_rate, y_rate, z_rate, .. } => {
            write::NewExecutionMode::TileShadingRateQCOM(x_rate, y_rate, z_rate)
        }
        enums::DecodedExecutionMode::SubgroupSizeHalfQCOM { .. } => {
            write::NewExecutionMode::SubgroupSizeHalfQCOM
        }
        enums::DecodedExecutionMode::SubgroupSizeFullQCOM { .. } => {
            write::NewExecutionMode::SubgroupSizeFullQCOM
        }
        enums::DecodedExecutionMode::EarlyAndLateFragmentTestsAMD { .. } => {
            write::NewExecutionMode::EarlyAndLateFragmentTestsAMD
        }
        enums::DecodedExecutionMode::StencilRefReplacingEXT { .. } => {
            write::NewExecutionMode::StencilRefReplacingEXT
        }
        enums::DecodedExecutionMode::CoalescingAMDX { .. } => {
            write::NewExecutionMode::CoalescingAMDX
        }
        enums::DecodedExecutionMode::IsApiEntryAMDX { is_entry, .. } => {
            write::NewExecutionMode::IsApiEntryAMDX(is_entry)
        }
        enums::DecodedExecutionMode::MaxNodeRecursionAMDX { number_of_recursions, .. } => {
            write::NewExecutionMode::MaxNodeRecursionAMDX(number_of_recursions)
        }
        enums::DecodedExecutionMode::StaticNumWorkgroupsAMDX { x_size, y_size, z_size, .. } => {
            write::NewExecutionMode::StaticNumWorkgroupsAMDX(x_size, y_size, z_size)
        }
        enums::DecodedExecutionMode::ShaderIndexAMDX { shader_index, .. } => {
            write::NewExecutionMode::ShaderIndexAMDX(shader_index)
        }
        enums::DecodedExecutionMode::MaxNumWorkgroupsAMDX { x_size, y_size, z_size, .. } => {
            write::NewExecutionMode::MaxNumWorkgroupsAMDX(x_size, y_size, z_size)
        }
        enums::DecodedExecutionMode::StencilRefUnchangedFrontAMD { .. } => {
            write::NewExecutionMode::StencilRefUnchangedFrontAMD
        }
        enums::DecodedExecutionMode::StencilRefGreaterFrontAMD { .. } => {
            write::NewExecutionMode::StencilRefGreaterFrontAMD
        }
        enums::DecodedExecutionMode::StencilRefLessFrontAMD { .. } => {
            write::NewExecutionMode::StencilRefLessFrontAMD
        }
        enums::DecodedExecutionMode::StencilRefUnchangedBackAMD { .. } => {
            write::NewExecutionMode::StencilRefUnchangedBackAMD
        }
        enums::DecodedExecutionMode::StencilRefGreaterBackAMD { .. } => {
            write::NewExecutionMode::StencilRefGreaterBackAMD
        }
        enums::DecodedExecutionMode::StencilRefLessBackAMD { .. } => {
            write::NewExecutionMode::StencilRefLessBackAMD
        }
        enums::DecodedExecutionMode::QuadDerivativesKHR { .. } => {
            write::NewExecutionMode::QuadDerivativesKHR
        }
        enums::DecodedExecutionMode::RequireFullQuadsKHR { .. } => {
            write::NewExecutionMode::RequireFullQuadsKHR
        }
        enums::DecodedExecutionMode::SharesInputWithAMDX { node_name, shader_index, .. } => {
            write::NewExecutionMode::SharesInputWithAMDX(node_name, shader_index)
        }
        enums::DecodedExecutionMode::ArithmeticPoisonKHR { .. } => {
            write::NewExecutionMode::ArithmeticPoisonKHR
        }
        enums::DecodedExecutionMode::OutputLinesEXT { .. } => {
            write::NewExecutionMode::OutputLinesEXT
        }
        enums::DecodedExecutionMode::OutputPrimitivesEXT { primitive_count, .. } => {
            write::NewExecutionMode::OutputPrimitivesEXT(primitive_count)
        }
        enums::DecodedExecutionMode::DerivativeGroupQuadsKHR { .. } => {
            write::NewExecutionMode::DerivativeGroupQuadsKHR
        }
        enums::DecodedExecutionMode::DerivativeGroupLinearKHR { .. } => {
            write::NewExecutionMode::DerivativeGroupLinearKHR
        }
        enums::DecodedExecutionMode::OutputTrianglesEXT { .. } => {
            write::NewExecutionMode::OutputTrianglesEXT
        }
        enums::DecodedExecutionMode::PixelInterlockOrderedEXT { .. } => {
            write::NewExecutionMode::PixelInterlockOrderedEXT
        }
        enums::DecodedExecutionMode::PixelInterlockUnorderedEXT { .. } => {
            write::NewExecutionMode::PixelInterlockUnorderedEXT
        }
        enums::DecodedExecutionMode::SampleInterlockOrderedEXT { .. } => {
            write::NewExecutionMode::SampleInterlockOrderedEXT
        }
        enums::DecodedExecutionMode::SampleInterlockUnorderedEXT { .. } => {
            write::NewExecutionMode::SampleInterlockUnorderedEXT
        }
        enums::DecodedExecutionMode::ShadingRateInterlockOrderedEXT { .. } => {
            write::NewExecutionMode::ShadingRateInterlockOrderedEXT
        }
        enums::DecodedExecutionMode::ShadingRateInterlockUnorderedEXT { .. } => {
            write::NewExecutionMode::ShadingRateInterlockUnorderedEXT
        }
        enums::DecodedExecutionMode::Shader64BitIndexingEXT { .. } => {
            write::NewExecutionMode::Shader64BitIndexingEXT
        }
        enums::DecodedExecutionMode::SharedLocalMemorySizeINTEL { size, .. } => {
            write::NewExecutionMode::SharedLocalMemorySizeINTEL(size)
        }
        enums::DecodedExecutionMode::RoundingModeRTPINTEL { target_width, .. } => {
            write::NewExecutionMode::RoundingModeRTPINTEL(target_width)
        }
        enums::DecodedExecutionMode::RoundingModeRTNINTEL { target_width, .. } => {
            write::NewExecutionMode::RoundingModeRTNINTEL(target_width)
        }
        enums::DecodedExecutionMode::FloatingPointModeALTINTEL { target_width, .. } => {
            write::NewExecutionMode::FloatingPointModeALTINTEL(target_width)
        }
        enums::DecodedExecutionMode::FloatingPointModeIEEEINTEL { target_width, .. } => {
            write::NewExecutionMode::FloatingPointModeIEEEINTEL(target_width)
        }
        enums::DecodedExecutionMode::MaxWorkgroupSizeINTEL {
            max_x_size,
            max_y_size,
            max_z_size,
            ..
        } => write::NewExecutionMode::MaxWorkgroupSizeINTEL(max_x_size, max_y_size, max_z_size),
        enums::DecodedExecutionMode::MaxWorkDimINTEL { max_dimensions, .. } => {
            write::NewExecutionMode::MaxWorkDimINTEL(max_dimensions)
        }
        enums::DecodedExecutionMode::NoGlobalOffsetINTEL { .. } => {
            write::NewExecutionMode::NoGlobalOffsetINTEL
        }
        enums::DecodedExecutionMode::NumSIMDWorkitemsINTEL { vector_width, .. } => {
            write::NewExecutionMode::NumSIMDWorkitemsINTEL(vector_width)
        }
        enums::DecodedExecutionMode::SchedulerTargetFmaxMhzINTEL { target_fmax, .. } => {
            write::NewExecutionMode::SchedulerTargetFmaxMhzINTEL(target_fmax)
        }
        enums::DecodedExecutionMode::MaximallyReconvergesKHR { .. } => {
            write::NewExecutionMode::MaximallyReconvergesKHR
        }
        enums::DecodedExecutionMode::FPFastMathDefault { target_type, fast_math_mode, .. } => {
            write::NewExecutionMode::FPFastMathDefault(target_type, fast_math_mode)
        }
        enums::DecodedExecutionMode::OpacityMicromapIdKHR { enable, .. } => {
            write::NewExecutionMode::OpacityMicromapIdKHR(enable)
        }
        enums::DecodedExecutionMode::StreamingInterfaceINTEL { stall_free_return, .. } => {
            write::NewExecutionMode::StreamingInterfaceINTEL(stall_free_return)
        }
        enums::DecodedExecutionMode::RegisterMapInterfaceINTEL { wait_for_done_write, .. } => {
            write::NewExecutionMode::RegisterMapInterfaceINTEL(wait_for_done_write)
        }
        enums::DecodedExecutionMode::NamedBarrierCountINTEL { barrier_count, .. } => {
            write::NewExecutionMode::NamedBarrierCountINTEL(barrier_count)
        }
        enums::DecodedExecutionMode::MaximumRegistersINTEL { number_of_registers, .. } => {
            write::NewExecutionMode::MaximumRegistersINTEL(number_of_registers)
        }
        enums::DecodedExecutionMode::MaximumRegistersIdINTEL { number_of_registers, .. } => {
            write::NewExecutionMode::MaximumRegistersIdINTEL(number_of_registers)
        }
        enums::DecodedExecutionMode::NamedMaximumRegistersINTEL {
            named_maximum_number_of_registers,
            ..
        } => write::NewExecutionMode::NamedMaximumRegistersINTEL(named_maximum_number_of_registers),
        _ => read.into(),
    })
}

fn decoration(read: WithParameters<'_, enums::Decoration>) -> Outcome<write::NewDecoration> {
    Ok(match read.decode()? {
        enums::DecodedDecoration::RelaxedPrecision { .. } => write::NewDecoration::RelaxedPrecision,
        enums::DecodedDecoration::SpecId { spec_id, .. } => write::NewDecoration::SpecId(spec_id),
        enums::DecodedDecoration::Block { .. } => write::NewDecoration::Block,
        enums::DecodedDecoration::BufferBlock { .. } => write::NewDecoration::BufferBlock,
        enums::DecodedDecoration::RowMajor { .. } => write::NewDecoration::RowMajor,
        enums::DecodedDecoration::ColMajor { .. } => write::NewDecoration::ColMajor,
        enums::DecodedDecoration::ArrayStride { array_stride, .. } => {
            write::NewDecoration::ArrayStride(array_stride)
        }
        enums::DecodedDecoration::MatrixStride { matrix_stride, .. } => {
            write::NewDecoration::MatrixStride(matrix_stride)
        }
        enums::DecodedDecoration::GLSLShared { .. } => write::NewDecoration::GLSLShared,
        enums::DecodedDecoration::GLSLPacked { .. } => write::NewDecoration::GLSLPacked,
        enums::DecodedDecoration::CPacked { .. } => write::NewDecoration::CPacked,
        enums::DecodedDecoration::BuiltIn { built_in, .. } => {
            write::NewDecoration::BuiltIn(built_in)
        }
        enums::DecodedDecoration::NoPerspective { .. } => write::NewDecoration::NoPerspective,
        enums::DecodedDecoration::Flat { .. } => write::NewDecoration::Flat,
        enums::DecodedDecoration::Patch { .. } => write::NewDecoration::Patch,
        enums::DecodedDecoration::Centroid { .. } => write::NewDecoration::Centroid,
        enums::DecodedDecoration::Sample { .. } => write::NewDecoration::Sample,
        enums::DecodedDecoration::Invariant { .. } => write::NewDecoration::Invariant,
        enums::DecodedDecoration::Restrict { .. } => write::NewDecoration::Restrict,
        enums::DecodedDecoration::Aliased { .. } => write::NewDecoration::Aliased,
        enums::DecodedDecoration::Volatile { .. } => write::NewDecoration::Volatile,
        enums::DecodedDecoration::Constant { .. } => write::NewDecoration::Constant,
        enums::DecodedDecoration::Coherent { .. } => write::NewDecoration::Coherent,
        enums::DecodedDecoration::NonWritable { .. } => write::NewDecoration::NonWritable,
        enums::DecodedDecoration::NonReadable { .. } => write::NewDecoration::NonReadable,
        enums::DecodedDecoration::Uniform { .. } => write::NewDecoration::Uniform,
        enums::DecodedDecoration::UniformId { execution, .. } => {
            write::NewDecoration::UniformId(execution)
        }
        enums::DecodedDecoration::SaturatedConversion { .. } => {
            write::NewDecoration::SaturatedConversion
        }
        enums::DecodedDecoration::Stream { stream_number, .. } => {
            write::NewDecoration::Stream(stream_number)
        }
        enums::DecodedDecoration::Location { location, .. } => {
            write::NewDecoration::Location(location)
        }
        enums::DecodedDecoration::Component { component, .. } => {
            write::NewDecoration::Component(component)
        }
        enums::DecodedDecoration::Index { index, .. } => write::NewDecoration::Index(index),
        enums::DecodedDecoration::Binding { binding_point, .. } => {
            write::NewDecoration::Binding(binding_point)
        }
        enums::DecodedDecoration::DescriptorSet { descriptor_set, .. } => {
            write::NewDecoration::DescriptorSet(descriptor_set)
        }
        enums::DecodedDecoration::Offset { byte_offset, .. } => {
            write::NewDecoration::Offset(byte_offset)
        }
        enums::DecodedDecoration::XfbBuffer { xfb_buffer_number, .. } => {
            write::NewDecoration::XfbBuffer(xfb_buffer_number)
        }
        enums::DecodedDecoration::XfbStride { xfb_stride, .. } => {
            write::NewDecoration::XfbStride(xfb_stride)
        }
        enums::DecodedDecoration::FuncParamAttr { function_parameter_attribute, .. } => {
            write::NewDecoration::FuncParamAttr(function_parameter_attribute)
        }
        enums::DecodedDecoration::FPRoundingMode { rounding_mode, .. } => {
            write::NewDecoration::FPRoundingMode(rounding_mode)
        }
        enums::DecodedDecoration::FPFastMathMode { fast_math_mode, .. } => {
            write::NewDecoration::FPFastMathMode(fast_math_mode)
        }
        enums::DecodedDecoration::LinkageAttributes { name, linkage_type, .. } => {
            write::NewDecoration::LinkageAttributes(name, linkage_type)
        }
        enums::DecodedDecoration::NoContraction { .. } => write::NewDecoration::NoContraction,
        enums::DecodedDecoration::InputAttachmentIndex { attachment_index, .. } => {
            write::NewDecoration::InputAttachmentIndex(attachment_index)
        }
        enums::DecodedDecoration::Alignment { alignment, .. } => {
            write::NewDecoration::Alignment(alignment)
        }
        enums::DecodedDecoration::MaxByteOffset { max_byte_offset, .. } => {
            write::NewDecoration::MaxByteOffset(max_byte_offset)
        }
        enums::DecodedDecoration::AlignmentId { alignment, .. } => {
            write::NewDecoration::AlignmentId(alignment)
        }
        enums::DecodedDecoration::MaxByteOffsetId { max_byte_offset, .. } => {
            write::NewDecoration::MaxByteOffsetId(max_byte_offset)
        }
        enums::DecodedDecoration::SaturatedToLargestFloat8NormalConversionEXT { .. } => {
            write::NewDecoration::SaturatedToLargestFloat8NormalConversionEXT
        }
        enums::DecodedDecoration::NoSignedWrap { .. } => write::NewDecoration::NoSignedWrap,
        enums::DecodedDecoration::NoUnsignedWrap { .. } => write::NewDecoration::NoUnsignedWrap,
        enums::DecodedDecoration::WeightTextureQCOM { .. } => {
            write::NewDecoration::WeightTextureQCOM
        }
        enums::DecodedDecoration::BlockMatchTextureQCOM { .. } => {
            write::NewDecoration::BlockMatchTextureQCOM
        }
        enums::DecodedDecoration::BlockMatchSamplerQCOM { .. } => {
            write::NewDecoration::BlockMatchSamplerQCOM
        }
        enums::DecodedDecoration::ExplicitInterpAMD { .. } => {
            write::NewDecoration::ExplicitInterpAMD
        }
        enums::DecodedDecoration::NodeSharesPayloadLimitsWithAMDX { payload_type, .. } => {
            write::NewDecoration::NodeSharesPayloadLimitsWithAMDX(payload_type)
        }
        enums::DecodedDecoration::NodeMaxPayloadsAMDX { max_number_of_payloads, .. } => {
            write::NewDecoration::NodeMaxPayloadsAMDX(max_number_of_payloads)
        }
        enums::DecodedDecoration::TrackFinishWritingAMDX { .. } => {
            write::NewDecoration::TrackFinishWritingAMDX
        }
        enums::DecodedDecoration::PayloadNodeNameAMDX { node_name, .. } => {
            write::NewDecoration::PayloadNodeNameAMDX(node_name)
        }
        enums::DecodedDecoration::PayloadNodeBaseIndexAMDX { base_index, .. } => {
            write::NewDecoration::PayloadNodeBaseIndexAMDX(base_index)
        }
        enums::DecodedDecoration::PayloadNodeSparseArrayAMDX { .. } => {
            write::NewDecoration::PayloadNodeSparseArrayAMDX
        }
        enums::DecodedDecoration::PayloadNodeArraySizeAMDX { array_size, .. } => {
            write::NewDecoration::PayloadNodeArraySizeAMDX(array_size)
        }
        enums::DecodedDecoration::PayloadDispatchIndirectAMDX { .. } => {
            write::NewDecoration::PayloadDispatchIndirectAMDX
        }
        enums::DecodedDecoration::ArrayStrideIdEXT { array_stride, .. } => {
            write::NewDecoration::ArrayStrideIdEXT(array_stride)
        }
        enums::DecodedDecoration::OffsetIdEXT { byte_offset, .. } => {
            write::NewDecoration::OffsetIdEXT(byte_offset)
        }
        enums::DecodedDecoration::UTFEncodedKHR { .. } => write::NewDecoration::UTFEncodedKHR,
        enums::DecodedDecoration::OverrideCoverageNV { .. } => {
            write::NewDecoration::OverrideCoverageNV
        }
        enums::DecodedDecoration::PassthroughNV { .. } => write::NewDecoration::PassthroughNV,
        enums::DecodedDecoration::ViewportRelativeNV { .. } => {
            write::NewDecoration::ViewportRelativeNV
        }
        enums::DecodedDecoration::SecondaryViewportRelativeNV { offset, .. } => {
            write::NewDecoration::SecondaryViewportRelativeNV(offset)
        }
        enums::DecodedDecoration::PerPrimitiveEXT { .. } => write::NewDecoration::PerPrimitiveEXT,
        enums::DecodedDecoration::PerViewNV { .. } => write::NewDecoration::PerViewNV,
        enums::DecodedDecoration::PerTaskNV { .. } => write::NewDecoration::PerTaskNV,
        enums::DecodedDecoration::PerVertexKHR { .. } => write::NewDecoration::PerVertexKHR,
        enums::DecodedDecoration::NonUniform { .. } => write::NewDecoration::NonUniform,
        enums::DecodedDecoration::RestrictPointer { .. } => write::NewDecoration::RestrictPointer,
        enums::DecodedDecoration::AliasedPointer { .. } => write::NewDecoration::AliasedPointer,
        enums::DecodedDecoration::MemberOffsetNV { member_offset, .. } => {
            write::NewDecoration::MemberOffsetNV(member_offset)
        }
        enums::DecodedDecoration::HitObjectShaderRecordBufferNV { .. } => {
            write::NewDecoration::HitObjectShaderRecordBufferNV
        }
        enums::DecodedDecoration::HitObjectShaderRecordBufferEXT { .. } => {
            write::NewDecoration::HitObjectShaderRecordBufferEXT
        }
        enums::DecodedDecoration::BankNV { bank, .. } => write::NewDecoration::BankNV(bank),
        enums::DecodedDecoration::BindlessSamplerNV { .. } => {
            write::NewDecoration::BindlessSamplerNV
        }
        enums::DecodedDecoration::BindlessImageNV { .. } => write::NewDecoration::BindlessImageNV,
        enums::DecodedDecoration::BoundSamplerNV { .. } => write::NewDecoration::BoundSamplerNV,
        enums::DecodedDecoration::BoundImageNV { .. } => write::NewDecoration::BoundImageNV,
        enums::DecodedDecoration::CooperativeMatrixTransposeEXT { .. } => {
            write::NewDecoration::CooperativeMatrixTransposeEXT
        }
        enums::DecodedDecoration::SIMTCallINTEL { n, .. } => write::NewDecoration::SIMTCallINTEL(n),
        enums::DecodedDecoration::ReferencedIndirectlyINTEL { .. } => {
            write::NewDecoration::ReferencedIndirectlyINTEL
        }
        enums::DecodedDecoration::ClobberINTEL { register, .. } => {
            write::NewDecoration::ClobberINTEL(register)
        }
        enums::DecodedDecoration::SideEffectsINTEL { .. } => write::NewDecoration::SideEffectsINTEL,
        enums::DecodedDecoration::VectorComputeVariableINTEL { .. } => {
            write::NewDecoration::VectorComputeVariableINTEL
        }
        enums::DecodedDecoration::FuncParamIOKindINTEL { kind, .. } => {
            write::NewDecoration::FuncParamIOKindINTEL(kind)
        }
        enums::DecodedDecoration::VectorComputeFunctionINTEL { .. } => {
            write::NewDecoration::VectorComputeFunctionINTEL
        }
        enums::DecodedDecoration::StackCallINTEL { .. } => write::NewDecoration::StackCallINTEL,
        enums::DecodedDecoration::GlobalVariableOffsetINTEL { offset, .. } => {
            write::NewDecoration::GlobalVariableOffsetINTEL(offset)
        }
        enums::DecodedDecoration::CounterBuffer { counter_buffer, .. } => {
            write::NewDecoration::CounterBuffer(counter_buffer)
        }
        enums::DecodedDecoration::UserSemantic { semantic, .. } => {
            write::NewDecoration::UserSemantic(semantic)
        }
        enums::DecodedDecoration::UserTypeGOOGLE { user_type, .. } => {
            write::NewDecoration::UserTypeGOOGLE(user_type)
        }
        enums::DecodedDecoration::FunctionRoundingModeINTEL {
            target_width,
            fp_rounding_mode,
            ..
        } => write::NewDecoration::FunctionRoundingModeINTEL(target_width, fp_rounding_mode),
        enums::DecodedDecoration::FunctionDenormModeINTEL {
            target_width, fp_denorm_mode, ..
        } => write::NewDecoration::FunctionDenormModeINTEL(target_width, fp_denorm_mode),
        enums::DecodedDecoration::RegisterALTERA { .. } => write::NewDecoration::RegisterALTERA,
        enums::DecodedDecoration::MemoryALTERA { memory_type, .. } => {
            write::NewDecoration::MemoryALTERA(memory_type)
        }
        enums::DecodedDecoration::NumbanksALTERA { banks, .. } => {
            write::NewDecoration::NumbanksALTERA(banks)
        }
        enums::DecodedDecoration::BankwidthALTERA { bank_width, .. } => {
            write::NewDecoration::BankwidthALTERA(bank_width)
        }
        enums::DecodedDecoration::MaxPrivateCopiesALTERA { maximum_copies, .. } => {
            write::NewDecoration::MaxPrivateCopiesALTERA(maximum_copies)
        }
        enums::DecodedDecoration::SinglepumpALTERA { .. } => write::NewDecoration::SinglepumpALTERA,
        enums::DecodedDecoration::DoublepumpALTERA { .. } => write::NewDecoration::DoublepumpALTERA,
        enums::DecodedDecoration::MaxReplicatesALTERA { maximum_replicates, .. } => {
            write::NewDecoration::MaxReplicatesALTERA(maximum_replicates)
        }
        enums::DecodedDecoration::SimpleDualPortALTERA { .. } => {
            write::NewDecoration::SimpleDualPortALTERA
        }
        enums::DecodedDecoration::MergeALTERA { merge_key, merge_type, .. } => {
            write::NewDecoration::MergeALTERA(merge_key, merge_type)
        }
        enums::DecodedDecoration::BankBitsALTERA { bank_bits, .. } => {
            write::NewDecoration::BankBitsALTERA(bank_bits)
        }
        enums::DecodedDecoration::ForcePow2DepthALTERA { force_key, .. } => {
            write::NewDecoration::ForcePow2DepthALTERA(force_key)
        }
        enums::DecodedDecoration::StridesizeALTERA { stride_size, .. } => {
            write::NewDecoration::StridesizeALTERA(stride_size)
        }
        enums::DecodedDecoration::WordsizeALTERA { word_size, .. } => {
            write::NewDecoration::WordsizeALTERA(word_size)
        }
        enums::DecodedDecoration::TrueDualPortALTERA { .. } => {
            write::NewDecoration::TrueDualPortALTERA
        }
        enums::DecodedDecoration::BurstCoalesceALTERA { .. } => {
            write::NewDecoration::BurstCoalesceALTERA
        }
        enums::DecodedDecoration::CacheSizeALTERA { cache_size_in_bytes, .. } => {
            write::NewDecoration::CacheSizeALTERA(cache_size_in_bytes)
        }
        enums::DecodedDecoration::DontStaticallyCoalesceALTERA { .. } => {
            write::NewDecoration::DontStaticallyCoalesceALTERA
        }
        enums::DecodedDecoration::PrefetchALTERA { prefetcher_size_in_bytes, .. } => {
            write::NewDecoration::PrefetchALTERA(prefetcher_size_in_bytes)
        }
        enums::DecodedDecoration::StallEnableALTERA { .. } => {
            write::NewDecoration::StallEnableALTERA
        }
        enums::DecodedDecoration::FuseLoopsInFunctionALTERA { .. } => {
            write::NewDecoration::FuseLoopsInFunctionALTERA
        }
        enums::DecodedDecoration::MathOpDSPModeALTERA { mode, propagate, .. } => {
            write::NewDecoration::MathOpDSPModeALTERA(mode, propagate)
        }
        enums::DecodedDecoration::AliasScopeINTEL { aliasing_scopes_list, .. } => {
            write::NewDecoration::AliasScopeINTEL(aliasing_scopes_list)
        }
        enums::DecodedDecoration::NoAliasINTEL { aliasing_scopes_list, .. } => {
            write::NewDecoration::NoAliasINTEL(aliasing_scopes_list)
        }
        enums::DecodedDecoration::InitiationIntervalALTERA { cycles, .. } => {
            write::NewDecoration::InitiationIntervalALTERA(cycles)
        }
        enums::DecodedDecoration::MaxConcurrencyALTERA { invocations, .. } => {
            write::NewDecoration::MaxConcurrencyALTERA(invocations)
        }
        enums::DecodedDecoration::PipelineEnableALTERA { enable, .. } => {
            write::NewDecoration::PipelineEnableALTERA(enable)
        }
        enums::DecodedDecoration::BufferLocationALTERA { buffer_location_id, .. } => {
            write::NewDecoration::BufferLocationALTERA(buffer_location_id)
        }
        enums::DecodedDecoration::IOPipeStorageALTERA { io_pipe_id, .. } => {
            write::NewDecoration::IOPipeStorageALTERA(io_pipe_id)
        }
        enums::DecodedDecoration::FunctionFloatingPointModeINTEL {
            target_width,
            fp_operation_mode,
            ..
        } => write::NewDecoration::FunctionFloatingPointModeINTEL(target_width, fp_operation_mode),
        enums::DecodedDecoration::SingleElementVectorINTEL { .. } => {
            write::NewDecoration::SingleElementVectorINTEL
        }
        enums::DecodedDecoration::VectorComputeCallableFunctionINTEL { .. } => {
            write::NewDecoration::VectorComputeCallableFunctionINTEL
        }
        enums::DecodedDecoration::MediaBlockIOINTEL { .. } => {
            write::NewDecoration::MediaBlockIOINTEL
        }
        enums::DecodedDecoration::StallFreeALTERA { .. } => write::NewDecoration::StallFreeALTERA,
        enums::DecodedDecoration::FPMaxErrorDecorationINTEL { max_error, .. } => {
            write::NewDecoration::FPMaxErrorDecorationINTEL(max_error)
        }
        enums::DecodedDecoration::LatencyControlLabelALTERA { latency_label, .. } => {
            write::NewDecoration::LatencyControlLabelALTERA(latency_label)
        }
        enums::DecodedDecoration::LatencyControlConstraintALTERA {
            relative_to,
            control_type,
            relative_cycle,
            ..
        } => write::NewDecoration::LatencyControlConstraintALTERA(
            relative_to,
            control_type,
            relative_cycle,
        ),
        enums::DecodedDecoration::ConduitKernelArgumentALTERA { .. } => {
            write::NewDecoration::ConduitKernelArgumentALTERA
        }
        enums::DecodedDecoration::RegisterMapKernelArgumentALTERA { .. } => {
            write::NewDecoration::RegisterMapKernelArgumentALTERA
        }
        enums::DecodedDecoration::MMHostInterfaceAddressWidthALTERA { address_width, .. } => {
            write::NewDecoration::MMHostInterfaceAddressWidthALTERA(address_width)
        }
        enums::DecodedDecoration::MMHostInterfaceDataWidthALTERA { data_width, .. } => {
            write::NewDecoration::MMHostInterfaceDataWidthALTERA(data_width)
        }
        enums::DecodedDecoration::MMHostInterfaceLatencyALTERA { latency, .. } => {
            write::NewDecoration::MMHostInterfaceLatencyALTERA(latency)
        }
        enums::DecodedDecoration::MMHostInterfaceReadWriteModeALTERA {
            read_write_mode, ..
        } => write::NewDecoration::MMHostInterfaceReadWriteModeALTERA(read_write_mode),
        enums::DecodedDecoration::MMHostInterfaceMaxBurstALTERA { max_burst_count, .. } => {
            write::NewDecoration::MMHostInterfaceMaxBurstALTERA(max_burst_count)
        }
        enums::DecodedDecoration::MMHostInterfaceWaitRequestALTERA { waitrequest, .. } => {
            write::NewDecoration::MMHostInterfaceWaitRequestALTERA(waitrequest)
        }
        enums::DecodedDecoration::StableKernelArgumentALTERA { .. } => {
            write::NewDecoration::StableKernelArgumentALTERA
        }
        enums::DecodedDecoration::HostAccessINTEL { access, name, .. } => {
            write::NewDecoration::HostAccessINTEL(access, name)
        }
        enums::DecodedDecoration::InitModeALTERA { trigger, .. } => {
            write::NewDecoration::InitModeALTERA(trigger)
        }
        enums::DecodedDecoration::ImplementInRegisterMapALTERA { value, .. } => {
            write::NewDecoration::ImplementInRegisterMapALTERA(value)
        }
        enums::DecodedDecoration::ConditionalINTEL { condition, .. } => {
            write::NewDecoration::ConditionalINTEL(condition)
        }
        enums::DecodedDecoration::CacheControlLoadINTEL { cache_level, cache_control, .. } => {
            write::NewDecoration::CacheControlLoadINTEL(cache_level, cache_control)
        }
        enums::DecodedDecoration::CacheControlStoreINTEL { cache_level, cache_control, .. } => {
            write::NewDecoration::CacheControlStoreINTEL(cache_level, cache_control)
        }
        enums::DecodedDecoration::IntrinsicSAMSUNG { intrinsic_id, .. } => {
            write::NewDecoration::IntrinsicSAMSUNG(intrinsic_id)
        }
        _ => read.into(),
    })
}

fn tensor_addressing_operands(
    read: WithParameters<'_, enums::TensorAddressingOperands>,
) -> Outcome<write::NewTensorAddressingOperands> {
    let (copy, mut bits) = (write::NewTensorAddressingOperands::try_from(read)?, Vec::new());
    if let Some(a) = read.decode_vector_func()? {
        bits.push(write::NewTensorAddressingOperands::DecodeVectorFunc(a));
    }
    if let Some(a) = read.decode_func()? {
        bits.push(write::NewTensorAddressingOperands::DecodeFunc(a));
    }
    if let Some(a) = read.tensor_view()? {
        bits.push(write::NewTensorAddressingOperands::TensorView(a));
    }
    if read.value().contains(enums::TensorAddressingOperands::None) {
        bits.push(write::NewTensorAddressingOperands::None);
    }
    super::joined(bits, copy)
}

fn tensor_operands(
    read: WithParameters<'_, enums::TensorOperands>,
) -> Outcome<write::NewTensorOperands> {
    let (copy, mut bits) = (write::NewTensorOperands::try_from(read)?, Vec::new());
    if read.value().contains(enums::TensorOperands::NonPrivateElementARM) {
        bits.push(write::NewTensorOperands::NonPrivateElementARM);
    }
    if let Some(a) = read.make_element_visible_arm()? {
        bits.push(write::NewTensorOperands::MakeElementVisibleARM(a));
    }
    if let Some(a) = read.make_element_available_arm()? {
        bits.push(write::NewTensorOperands::MakeElementAvailableARM(a));
    }
    if let Some(a) = read.out_of_bounds_value_arm()? {
        bits.push(write::NewTensorOperands::OutOfBoundsValueARM(a));
    }
    if read.value().contains(enums::TensorOperands::NontemporalARM) {
        bits.push(write::NewTensorOperands::NontemporalARM);
    }
    if read.value().contains(enums::TensorOperands::NoneARM) {
        bits.push(write::NewTensorOperands::NoneARM);
    }
    super::joined(bits, copy)
}
