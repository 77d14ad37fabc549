// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use spirv_view::enums::WithParameters;
use spirv_view::ext::ExtOp;
use spirv_view::op::SpecOperation;
use spirv_view::{Op, enums, ext};

use super::{Record, Recorder};

/// Returns whether `op` is a view, rather than unknown or malformed.
pub fn core(op: Op<'_>, out: &mut Recorder) -> bool {
    match op {
        Op::Nop(v) => {
            out.view(v.raw(), &v);
        }
        Op::Undef(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
        }
        Op::SourceContinued(v) => {
            out.view(v.raw(), &v);
            out.field("continued_source", v.continued_source());
        }
        Op::Source(v) => {
            out.view(v.raw(), &v);
            out.field("source_language", v.source_language());
            out.field("version", v.version());
            out.field("file", v.file());
            out.field("source", v.source());
        }
        Op::SourceExtension(v) => {
            out.view(v.raw(), &v);
            out.field("extension", v.extension());
        }
        Op::Name(v) => {
            out.view(v.raw(), &v);
            out.field("target", v.target());
            out.field("name", v.name());
        }
        Op::MemberName(v) => {
            out.view(v.raw(), &v);
            out.field("structure_type", v.structure_type());
            out.field("member", v.member());
            out.field("name", v.name());
        }
        Op::String(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("string", v.string());
        }
        Op::Line(v) => {
            out.view(v.raw(), &v);
            out.field("file", v.file());
            out.field("line", v.line());
            out.field("column", v.column());
        }
        Op::Extension(v) => {
            out.view(v.raw(), &v);
            out.field("name", v.name());
        }
        Op::ExtInstImport(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("name", v.name());
        }
        Op::ExtInst(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("set", v.set());
            out.field("instruction", v.instruction());
            out.field("operands", v.operands());
        }
        Op::MemoryModel(v) => {
            out.view(v.raw(), &v);
            out.field("addressing_model", v.addressing_model());
            out.field("memory_model", v.memory_model());
        }
        Op::EntryPoint(v) => {
            out.view(v.raw(), &v);
            out.field("execution_model", v.execution_model());
            out.field("entry_point", v.entry_point());
            out.field("name", v.name());
            out.field("interface", v.interface());
        }
        Op::ExecutionMode(v) => {
            out.view(v.raw(), &v);
            out.field("entry_point", v.entry_point());
            out.field("mode", v.mode());
        }
        Op::Capability(v) => {
            out.view(v.raw(), &v);
            out.field("capability", v.capability());
        }
        Op::TypeVoid(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::TypeBool(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::TypeInt(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("width", v.width());
            out.field("signedness", v.signedness());
        }
        Op::TypeFloat(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("width", v.width());
            out.field("floating_point_encoding", v.floating_point_encoding());
        }
        Op::TypeVector(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("component_type", v.component_type());
            out.field("component_count", v.component_count());
        }
        Op::TypeMatrix(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("column_type", v.column_type());
            out.field("column_count", v.column_count());
        }
        Op::TypeImage(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("sampled_type", v.sampled_type());
            out.field("dim", v.dim());
            out.field("depth", v.depth());
            out.field("arrayed", v.arrayed());
            out.field("multisampled", v.multisampled());
            out.field("sampled", v.sampled());
            out.field("image_format", v.image_format());
            out.field("access_qualifier", v.access_qualifier());
        }
        Op::TypeSampler(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::TypeSampledImage(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("image_type", v.image_type());
        }
        Op::TypeArray(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("element_type", v.element_type());
            out.field("length", v.length());
        }
        Op::TypeRuntimeArray(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("element_type", v.element_type());
        }
        Op::TypeStruct(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("member_types", v.member_types());
        }
        Op::TypeOpaque(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("name", v.name());
        }
        Op::TypePointer(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("storage_class", v.storage_class());
            out.field("pointee_type", v.pointee_type());
        }
        Op::TypeFunction(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("return_type", v.return_type());
            out.field("parameter_types", v.parameter_types());
        }
        Op::TypeEvent(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::TypeDeviceEvent(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::TypeReserveId(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::TypeQueue(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::TypePipe(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("qualifier", v.qualifier());
        }
        Op::TypeForwardPointer(v) => {
            out.view(v.raw(), &v);
            out.field("pointer_type", v.pointer_type());
            out.field("storage_class", v.storage_class());
        }
        Op::ConstantTrue(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
        }
        Op::ConstantFalse(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
        }
        Op::Constant(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("value_words", v.value_words());
        }
        Op::ConstantComposite(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("constituents", v.constituents());
        }
        Op::ConstantSampler(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sampler_addressing_mode", v.sampler_addressing_mode());
            out.field("param", v.param());
            out.field("sampler_filter_mode", v.sampler_filter_mode());
        }
        Op::ConstantNull(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
        }
        Op::SpecConstantTrue(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
        }
        Op::SpecConstantFalse(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
        }
        Op::SpecConstant(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("value_words", v.value_words());
        }
        Op::SpecConstantComposite(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("constituents", v.constituents());
        }
        Op::SpecConstantOp(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("opcode", v.opcode());
        }
        Op::Function(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("function_control", v.function_control());
            out.field("function_type", v.function_type());
        }
        Op::FunctionParameter(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
        }
        Op::FunctionEnd(v) => {
            out.view(v.raw(), &v);
        }
        Op::FunctionCall(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("function", v.function());
            out.field("arguments", v.arguments());
        }
        Op::Variable(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("storage_class", v.storage_class());
            out.field("initializer", v.initializer());
        }
        Op::ImageTexelPointer(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("image", v.image());
            out.field("coordinate", v.coordinate());
            out.field("sample", v.sample());
        }
        Op::Load(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("memory_access", v.memory_access());
        }
        Op::Store(v) => {
            out.view(v.raw(), &v);
            out.field("pointer", v.pointer());
            out.field("object", v.object());
            out.field("memory_access", v.memory_access());
        }
        Op::CopyMemory(v) => {
            out.view(v.raw(), &v);
            out.field("target", v.target());
            out.field("source", v.source());
            out.field("memory_access", v.memory_access());
            out.field("source_memory_access", v.source_memory_access());
        }
        Op::CopyMemorySized(v) => {
            out.view(v.raw(), &v);
            out.field("target", v.target());
            out.field("source", v.source());
            out.field("size", v.size());
            out.field("memory_access", v.memory_access());
            out.field("source_memory_access", v.source_memory_access());
        }
        Op::AccessChain(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("base", v.base());
            out.field("indexes", v.indexes());
        }
        Op::InBoundsAccessChain(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("base", v.base());
            out.field("indexes", v.indexes());
        }
        Op::PtrAccessChain(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("base", v.base());
            out.field("element", v.element());
            out.field("indexes", v.indexes());
        }
        Op::ArrayLength(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("structure", v.structure());
            out.field("array_member", v.array_member());
        }
        Op::GenericPtrMemSemantics(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
        }
        Op::InBoundsPtrAccessChain(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("base", v.base());
            out.field("element", v.element());
            out.field("indexes", v.indexes());
        }
        Op::Decorate(v) => {
            out.view(v.raw(), &v);
            out.field("target", v.target());
            out.field("decoration", v.decoration());
        }
        Op::MemberDecorate(v) => {
            out.view(v.raw(), &v);
            out.field("structure_type", v.structure_type());
            out.field("member", v.member());
            out.field("decoration", v.decoration());
        }
        Op::DecorationGroup(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::GroupDecorate(v) => {
            out.view(v.raw(), &v);
            out.field("decoration_group", v.decoration_group());
            out.field("targets", v.targets());
        }
        Op::GroupMemberDecorate(v) => {
            out.view(v.raw(), &v);
            out.field("decoration_group", v.decoration_group());
            out.field("targets", v.targets());
        }
        Op::VectorExtractDynamic(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("vector", v.vector());
            out.field("index", v.index());
        }
        Op::VectorInsertDynamic(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("vector", v.vector());
            out.field("component", v.component());
            out.field("index", v.index());
        }
        Op::VectorShuffle(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("vector_1", v.vector_1());
            out.field("vector_2", v.vector_2());
            out.field("components", v.components());
        }
        Op::CompositeConstruct(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("constituents", v.constituents());
        }
        Op::CompositeExtract(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("composite", v.composite());
            out.field("indexes", v.indexes());
        }
        Op::CompositeInsert(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("object", v.object());
            out.field("composite", v.composite());
            out.field("indexes", v.indexes());
        }
        Op::CopyObject(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand", v.operand());
        }
        Op::Transpose(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("matrix", v.matrix());
        }
        Op::SampledImage(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("image", v.image());
            out.field("sampler", v.sampler());
        }
        Op::ImageSampleImplicitLod(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sampled_image", v.sampled_image());
            out.field("coordinate", v.coordinate());
            out.field("image_operands", v.image_operands());
        }
        Op::ImageSampleExplicitLod(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sampled_image", v.sampled_image());
            out.field("coordinate", v.coordinate());
            out.field("image_operands", v.image_operands());
        }
        Op::ImageSampleDrefImplicitLod(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sampled_image", v.sampled_image());
            out.field("coordinate", v.coordinate());
            out.field("dref", v.dref());
            out.field("image_operands", v.image_operands());
        }
        Op::ImageSampleDrefExplicitLod(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sampled_image", v.sampled_image());
            out.field("coordinate", v.coordinate());
            out.field("dref", v.dref());
            out.field("image_operands", v.image_operands());
        }
        Op::ImageSampleProjImplicitLod(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sampled_image", v.sampled_image());
            out.field("coordinate", v.coordinate());
            out.field("image_operands", v.image_operands());
        }
        Op::ImageSampleProjExplicitLod(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sampled_image", v.sampled_image());
            out.field("coordinate", v.coordinate());
            out.field("image_operands", v.image_operands());
        }
        Op::ImageSampleProjDrefImplicitLod(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sampled_image", v.sampled_image());
            out.field("coordinate", v.coordinate());
            out.field("dref", v.dref());
            out.field("image_operands", v.image_operands());
        }
        Op::ImageSampleProjDrefExplicitLod(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sampled_image", v.sampled_image());
            out.field("coordinate", v.coordinate());
            out.field("dref", v.dref());
            out.field("image_operands", v.image_operands());
        }
        Op::ImageFetch(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("image", v.image());
            out.field("coordinate", v.coordinate());
            out.field("image_operands", v.image_operands());
        }
        Op::ImageGather(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sampled_image", v.sampled_image());
            out.field("coordinate", v.coordinate());
            out.field("component", v.component());
            out.field("image_operands", v.image_operands());
        }
        Op::ImageDrefGather(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sampled_image", v.sampled_image());
            out.field("coordinate", v.coordinate());
            out.field("dref", v.dref());
            out.field("image_operands", v.image_operands());
        }
        Op::ImageRead(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("image", v.image());
            out.field("coordinate", v.coordinate());
            out.field("image_operands", v.image_operands());
        }
        Op::ImageWrite(v) => {
            out.view(v.raw(), &v);
            out.field("image", v.image());
            out.field("coordinate", v.coordinate());
            out.field("texel", v.texel());
            out.field("image_operands", v.image_operands());
        }
        Op::Image(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sampled_image", v.sampled_image());
        }
        Op::ImageQueryFormat(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("image", v.image());
        }
        Op::ImageQueryOrder(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("image", v.image());
        }
        Op::ImageQuerySizeLod(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("image", v.image());
            out.field("level_of_detail", v.level_of_detail());
        }
        Op::ImageQuerySize(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("image", v.image());
        }
        Op::ImageQueryLod(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sampled_image", v.sampled_image());
            out.field("coordinate", v.coordinate());
        }
        Op::ImageQueryLevels(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("image", v.image());
        }
        Op::ImageQuerySamples(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("image", v.image());
        }
        Op::ConvertFToU(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("float_value", v.float_value());
        }
        Op::ConvertFToS(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("float_value", v.float_value());
        }
        Op::ConvertSToF(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("signed_value", v.signed_value());
        }
        Op::ConvertUToF(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("unsigned_value", v.unsigned_value());
        }
        Op::UConvert(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("unsigned_value", v.unsigned_value());
        }
        Op::SConvert(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("signed_value", v.signed_value());
        }
        Op::FConvert(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("float_value", v.float_value());
        }
        Op::QuantizeToF16(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("value", v.value());
        }
        Op::ConvertPtrToU(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
        }
        Op::SatConvertSToU(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("signed_value", v.signed_value());
        }
        Op::SatConvertUToS(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("unsigned_value", v.unsigned_value());
        }
        Op::ConvertUToPtr(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("integer_value", v.integer_value());
        }
        Op::PtrCastToGeneric(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
        }
        Op::GenericCastToPtr(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
        }
        Op::GenericCastToPtrExplicit(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("storage", v.storage());
        }
        Op::Bitcast(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand", v.operand());
        }
        Op::SNegate(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand", v.operand());
        }
        Op::FNegate(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand", v.operand());
        }
        Op::IAdd(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::FAdd(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::ISub(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::FSub(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::IMul(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::FMul(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::UDiv(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::SDiv(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::FDiv(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::UMod(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::SRem(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::SMod(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::FRem(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::FMod(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::VectorTimesScalar(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("vector", v.vector());
            out.field("scalar", v.scalar());
        }
        Op::MatrixTimesScalar(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("matrix", v.matrix());
            out.field("scalar", v.scalar());
        }
        Op::VectorTimesMatrix(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("vector", v.vector());
            out.field("matrix", v.matrix());
        }
        Op::MatrixTimesVector(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("matrix", v.matrix());
            out.field("vector", v.vector());
        }
        Op::MatrixTimesMatrix(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("left_matrix", v.left_matrix());
            out.field("right_matrix", v.right_matrix());
        }
        Op::OuterProduct(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("vector_1", v.vector_1());
            out.field("vector_2", v.vector_2());
        }
        Op::Dot(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("vector_1", v.vector_1());
            out.field("vector_2", v.vector_2());
        }
        Op::IAddCarry(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::ISubBorrow(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::UMulExtended(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::SMulExtended(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::Any(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("vector", v.vector());
        }
        Op::All(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("vector", v.vector());
        }
        Op::IsNan(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("x", v.x());
        }
        Op::IsInf(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("x", v.x());
        }
        Op::IsFinite(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("x", v.x());
        }
        Op::IsNormal(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("x", v.x());
        }
        Op::SignBitSet(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("x", v.x());
        }
        Op::LessOrGreater(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("x", v.x());
            out.field("y", v.y());
        }
        Op::Ordered(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("x", v.x());
            out.field("y", v.y());
        }
        Op::Unordered(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("x", v.x());
            out.field("y", v.y());
        }
        Op::LogicalEqual(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::LogicalNotEqual(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::LogicalOr(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::LogicalAnd(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::LogicalNot(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand", v.operand());
        }
        Op::Select(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("condition", v.condition());
            out.field("object_1", v.object_1());
            out.field("object_2", v.object_2());
        }
        Op::IEqual(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::INotEqual(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::UGreaterThan(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::SGreaterThan(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::UGreaterThanEqual(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::SGreaterThanEqual(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::ULessThan(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::SLessThan(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::ULessThanEqual(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::SLessThanEqual(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::FOrdEqual(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::FUnordEqual(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::FOrdNotEqual(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::FUnordNotEqual(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::FOrdLessThan(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::FUnordLessThan(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::FOrdGreaterThan(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::FUnordGreaterThan(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::FOrdLessThanEqual(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::FUnordLessThanEqual(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::FOrdGreaterThanEqual(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::FUnordGreaterThanEqual(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::ShiftRightLogical(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("base", v.base());
            out.field("shift", v.shift());
        }
        Op::ShiftRightArithmetic(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("base", v.base());
            out.field("shift", v.shift());
        }
        Op::ShiftLeftLogical(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("base", v.base());
            out.field("shift", v.shift());
        }
        Op::BitwiseOr(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::BitwiseXor(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::BitwiseAnd(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::Not(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand", v.operand());
        }
        Op::BitFieldInsert(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("base", v.base());
            out.field("insert", v.insert());
            out.field("offset", v.offset());
            out.field("count", v.count());
        }
        Op::BitFieldSExtract(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("base", v.base());
            out.field("offset", v.offset());
            out.field("count", v.count());
        }
        Op::BitFieldUExtract(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("base", v.base());
            out.field("offset", v.offset());
            out.field("count", v.count());
        }
        Op::BitReverse(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("base", v.base());
        }
        Op::BitCount(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("base", v.base());
        }
        Op::DPdx(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("p", v.p());
        }
        Op::DPdy(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("p", v.p());
        }
        Op::Fwidth(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("p", v.p());
        }
        Op::DPdxFine(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("p", v.p());
        }
        Op::DPdyFine(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("p", v.p());
        }
        Op::FwidthFine(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("p", v.p());
        }
        Op::DPdxCoarse(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("p", v.p());
        }
        Op::DPdyCoarse(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("p", v.p());
        }
        Op::FwidthCoarse(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("p", v.p());
        }
        Op::EmitVertex(v) => {
            out.view(v.raw(), &v);
        }
        Op::EndPrimitive(v) => {
            out.view(v.raw(), &v);
        }
        Op::EmitStreamVertex(v) => {
            out.view(v.raw(), &v);
            out.field("stream", v.stream());
        }
        Op::EndStreamPrimitive(v) => {
            out.view(v.raw(), &v);
            out.field("stream", v.stream());
        }
        Op::ControlBarrier(v) => {
            out.view(v.raw(), &v);
            out.field("execution", v.execution());
            out.field("memory", v.memory());
            out.field("semantics", v.semantics());
        }
        Op::MemoryBarrier(v) => {
            out.view(v.raw(), &v);
            out.field("memory", v.memory());
            out.field("semantics", v.semantics());
        }
        Op::AtomicLoad(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("memory", v.memory());
            out.field("semantics", v.semantics());
        }
        Op::AtomicStore(v) => {
            out.view(v.raw(), &v);
            out.field("pointer", v.pointer());
            out.field("memory", v.memory());
            out.field("semantics", v.semantics());
            out.field("value", v.value());
        }
        Op::AtomicExchange(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("memory", v.memory());
            out.field("semantics", v.semantics());
            out.field("value", v.value());
        }
        Op::AtomicCompareExchange(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("memory", v.memory());
            out.field("equal", v.equal());
            out.field("unequal", v.unequal());
            out.field("value", v.value());
            out.field("comparator", v.comparator());
        }
        Op::AtomicCompareExchangeWeak(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("memory", v.memory());
            out.field("equal", v.equal());
            out.field("unequal", v.unequal());
            out.field("value", v.value());
            out.field("comparator", v.comparator());
        }
        Op::AtomicIIncrement(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("memory", v.memory());
            out.field("semantics", v.semantics());
        }
        Op::AtomicIDecrement(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("memory", v.memory());
            out.field("semantics", v.semantics());
        }
        Op::AtomicIAdd(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("memory", v.memory());
            out.field("semantics", v.semantics());
            out.field("value", v.value());
        }
        Op::AtomicISub(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("memory", v.memory());
            out.field("semantics", v.semantics());
            out.field("value", v.value());
        }
        Op::AtomicSMin(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("memory", v.memory());
            out.field("semantics", v.semantics());
            out.field("value", v.value());
        }
        Op::AtomicUMin(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("memory", v.memory());
            out.field("semantics", v.semantics());
            out.field("value", v.value());
        }
        Op::AtomicSMax(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("memory", v.memory());
            out.field("semantics", v.semantics());
            out.field("value", v.value());
        }
        Op::AtomicUMax(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("memory", v.memory());
            out.field("semantics", v.semantics());
            out.field("value", v.value());
        }
        Op::AtomicAnd(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("memory", v.memory());
            out.field("semantics", v.semantics());
            out.field("value", v.value());
        }
        Op::AtomicOr(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("memory", v.memory());
            out.field("semantics", v.semantics());
            out.field("value", v.value());
        }
        Op::AtomicXor(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("memory", v.memory());
            out.field("semantics", v.semantics());
            out.field("value", v.value());
        }
        Op::Phi(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("incoming", v.incoming());
        }
        Op::LoopMerge(v) => {
            out.view(v.raw(), &v);
            out.field("merge_block", v.merge_block());
            out.field("continue_target", v.continue_target());
            out.field("loop_control", v.loop_control());
        }
        Op::SelectionMerge(v) => {
            out.view(v.raw(), &v);
            out.field("merge_block", v.merge_block());
            out.field("selection_control", v.selection_control());
        }
        Op::Label(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::Branch(v) => {
            out.view(v.raw(), &v);
            out.field("target_label", v.target_label());
        }
        Op::BranchConditional(v) => {
            out.view(v.raw(), &v);
            out.field("condition", v.condition());
            out.field("true_label", v.true_label());
            out.field("false_label", v.false_label());
            out.field("branch_weights", v.branch_weights());
        }
        Op::Switch(v) => {
            out.view(v.raw(), &v);
            out.field("selector", v.selector());
            out.field("default", v.default());
            out.field("case_words", v.case_words());
        }
        Op::Kill(v) => {
            out.view(v.raw(), &v);
        }
        Op::Return(v) => {
            out.view(v.raw(), &v);
        }
        Op::ReturnValue(v) => {
            out.view(v.raw(), &v);
            out.field("value", v.value());
        }
        Op::Unreachable(v) => {
            out.view(v.raw(), &v);
        }
        Op::LifetimeStart(v) => {
            out.view(v.raw(), &v);
            out.field("pointer", v.pointer());
            out.field("size", v.size());
        }
        Op::LifetimeStop(v) => {
            out.view(v.raw(), &v);
            out.field("pointer", v.pointer());
            out.field("size", v.size());
        }
        Op::GroupAsyncCopy(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("destination", v.destination());
            out.field("source", v.source());
            out.field("num_elements", v.num_elements());
            out.field("stride", v.stride());
            out.field("event", v.event());
        }
        Op::GroupWaitEvents(v) => {
            out.view(v.raw(), &v);
            out.field("execution", v.execution());
            out.field("num_events", v.num_events());
            out.field("events_list", v.events_list());
        }
        Op::GroupAll(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("predicate", v.predicate());
        }
        Op::GroupAny(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("predicate", v.predicate());
        }
        Op::GroupBroadcast(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("value", v.value());
            out.field("local_id", v.local_id());
        }
        Op::GroupIAdd(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("x", v.x());
        }
        Op::GroupFAdd(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("x", v.x());
        }
        Op::GroupFMin(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("x", v.x());
        }
        Op::GroupUMin(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("x", v.x());
        }
        Op::GroupSMin(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("x", v.x());
        }
        Op::GroupFMax(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("x", v.x());
        }
        Op::GroupUMax(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("x", v.x());
        }
        Op::GroupSMax(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("x", v.x());
        }
        Op::ReadPipe(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pipe", v.pipe());
            out.field("pointer", v.pointer());
            out.field("packet_size", v.packet_size());
            out.field("packet_alignment", v.packet_alignment());
        }
        Op::WritePipe(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pipe", v.pipe());
            out.field("pointer", v.pointer());
            out.field("packet_size", v.packet_size());
            out.field("packet_alignment", v.packet_alignment());
        }
        Op::ReservedReadPipe(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pipe", v.pipe());
            out.field("reserve_id", v.reserve_id());
            out.field("index", v.index());
            out.field("pointer", v.pointer());
            out.field("packet_size", v.packet_size());
            out.field("packet_alignment", v.packet_alignment());
        }
        Op::ReservedWritePipe(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pipe", v.pipe());
            out.field("reserve_id", v.reserve_id());
            out.field("index", v.index());
            out.field("pointer", v.pointer());
            out.field("packet_size", v.packet_size());
            out.field("packet_alignment", v.packet_alignment());
        }
        Op::ReserveReadPipePackets(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pipe", v.pipe());
            out.field("num_packets", v.num_packets());
            out.field("packet_size", v.packet_size());
            out.field("packet_alignment", v.packet_alignment());
        }
        Op::ReserveWritePipePackets(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pipe", v.pipe());
            out.field("num_packets", v.num_packets());
            out.field("packet_size", v.packet_size());
            out.field("packet_alignment", v.packet_alignment());
        }
        Op::CommitReadPipe(v) => {
            out.view(v.raw(), &v);
            out.field("pipe", v.pipe());
            out.field("reserve_id", v.reserve_id());
            out.field("packet_size", v.packet_size());
            out.field("packet_alignment", v.packet_alignment());
        }
        Op::CommitWritePipe(v) => {
            out.view(v.raw(), &v);
            out.field("pipe", v.pipe());
            out.field("reserve_id", v.reserve_id());
            out.field("packet_size", v.packet_size());
            out.field("packet_alignment", v.packet_alignment());
        }
        Op::IsValidReserveId(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("reserve_id", v.reserve_id());
        }
        Op::GetNumPipePackets(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pipe", v.pipe());
            out.field("packet_size", v.packet_size());
            out.field("packet_alignment", v.packet_alignment());
        }
        Op::GetMaxPipePackets(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pipe", v.pipe());
            out.field("packet_size", v.packet_size());
            out.field("packet_alignment", v.packet_alignment());
        }
        Op::GroupReserveReadPipePackets(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("pipe", v.pipe());
            out.field("num_packets", v.num_packets());
            out.field("packet_size", v.packet_size());
            out.field("packet_alignment", v.packet_alignment());
        }
        Op::GroupReserveWritePipePackets(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("pipe", v.pipe());
            out.field("num_packets", v.num_packets());
            out.field("packet_size", v.packet_size());
            out.field("packet_alignment", v.packet_alignment());
        }
        Op::GroupCommitReadPipe(v) => {
            out.view(v.raw(), &v);
            out.field("execution", v.execution());
            out.field("pipe", v.pipe());
            out.field("reserve_id", v.reserve_id());
            out.field("packet_size", v.packet_size());
            out.field("packet_alignment", v.packet_alignment());
        }
        Op::GroupCommitWritePipe(v) => {
            out.view(v.raw(), &v);
            out.field("execution", v.execution());
            out.field("pipe", v.pipe());
            out.field("reserve_id", v.reserve_id());
            out.field("packet_size", v.packet_size());
            out.field("packet_alignment", v.packet_alignment());
        }
        Op::EnqueueMarker(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("queue", v.queue());
            out.field("num_events", v.num_events());
            out.field("wait_events", v.wait_events());
            out.field("ret_event", v.ret_event());
        }
        Op::EnqueueKernel(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("queue", v.queue());
            out.field("flags", v.flags());
            out.field("nd_range", v.nd_range());
            out.field("num_events", v.num_events());
            out.field("wait_events", v.wait_events());
            out.field("ret_event", v.ret_event());
            out.field("invoke", v.invoke());
            out.field("param", v.param());
            out.field("param_size", v.param_size());
            out.field("param_align", v.param_align());
            out.field("local_size", v.local_size());
        }
        Op::GetKernelNDrangeSubGroupCount(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("nd_range", v.nd_range());
            out.field("invoke", v.invoke());
            out.field("param", v.param());
            out.field("param_size", v.param_size());
            out.field("param_align", v.param_align());
        }
        Op::GetKernelNDrangeMaxSubGroupSize(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("nd_range", v.nd_range());
            out.field("invoke", v.invoke());
            out.field("param", v.param());
            out.field("param_size", v.param_size());
            out.field("param_align", v.param_align());
        }
        Op::GetKernelWorkGroupSize(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("invoke", v.invoke());
            out.field("param", v.param());
            out.field("param_size", v.param_size());
            out.field("param_align", v.param_align());
        }
        Op::GetKernelPreferredWorkGroupSizeMultiple(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("invoke", v.invoke());
            out.field("param", v.param());
            out.field("param_size", v.param_size());
            out.field("param_align", v.param_align());
        }
        Op::RetainEvent(v) => {
            out.view(v.raw(), &v);
            out.field("event", v.event());
        }
        Op::ReleaseEvent(v) => {
            out.view(v.raw(), &v);
            out.field("event", v.event());
        }
        Op::CreateUserEvent(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
        }
        Op::IsValidEvent(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("event", v.event());
        }
        Op::SetUserEventStatus(v) => {
            out.view(v.raw(), &v);
            out.field("event", v.event());
            out.field("status", v.status());
        }
        Op::CaptureEventProfilingInfo(v) => {
            out.view(v.raw(), &v);
            out.field("event", v.event());
            out.field("profiling_info", v.profiling_info());
            out.field("value", v.value());
        }
        Op::GetDefaultQueue(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
        }
        Op::BuildNDRange(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("global_work_size", v.global_work_size());
            out.field("local_work_size", v.local_work_size());
            out.field("global_work_offset", v.global_work_offset());
        }
        Op::ImageSparseSampleImplicitLod(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sampled_image", v.sampled_image());
            out.field("coordinate", v.coordinate());
            out.field("image_operands", v.image_operands());
        }
        Op::ImageSparseSampleExplicitLod(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sampled_image", v.sampled_image());
            out.field("coordinate", v.coordinate());
            out.field("image_operands", v.image_operands());
        }
        Op::ImageSparseSampleDrefImplicitLod(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sampled_image", v.sampled_image());
            out.field("coordinate", v.coordinate());
            out.field("dref", v.dref());
            out.field("image_operands", v.image_operands());
        }
        Op::ImageSparseSampleDrefExplicitLod(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sampled_image", v.sampled_image());
            out.field("coordinate", v.coordinate());
            out.field("dref", v.dref());
            out.field("image_operands", v.image_operands());
        }
        Op::ImageSparseSampleProjImplicitLod(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sampled_image", v.sampled_image());
            out.field("coordinate", v.coordinate());
            out.field("image_operands", v.image_operands());
        }
        Op::ImageSparseSampleProjExplicitLod(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sampled_image", v.sampled_image());
            out.field("coordinate", v.coordinate());
            out.field("image_operands", v.image_operands());
        }
        Op::ImageSparseSampleProjDrefImplicitLod(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sampled_image", v.sampled_image());
            out.field("coordinate", v.coordinate());
            out.field("dref", v.dref());
            out.field("image_operands", v.image_operands());
        }
        Op::ImageSparseSampleProjDrefExplicitLod(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sampled_image", v.sampled_image());
            out.field("coordinate", v.coordinate());
            out.field("dref", v.dref());
            out.field("image_operands", v.image_operands());
        }
        Op::ImageSparseFetch(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("image", v.image());
            out.field("coordinate", v.coordinate());
            out.field("image_operands", v.image_operands());
        }
        Op::ImageSparseGather(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sampled_image", v.sampled_image());
            out.field("coordinate", v.coordinate());
            out.field("component", v.component());
            out.field("image_operands", v.image_operands());
        }
        Op::ImageSparseDrefGather(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sampled_image", v.sampled_image());
            out.field("coordinate", v.coordinate());
            out.field("dref", v.dref());
            out.field("image_operands", v.image_operands());
        }
        Op::ImageSparseTexelsResident(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("resident_code", v.resident_code());
        }
        Op::NoLine(v) => {
            out.view(v.raw(), &v);
        }
        Op::AtomicFlagTestAndSet(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("memory", v.memory());
            out.field("semantics", v.semantics());
        }
        Op::AtomicFlagClear(v) => {
            out.view(v.raw(), &v);
            out.field("pointer", v.pointer());
            out.field("memory", v.memory());
            out.field("semantics", v.semantics());
        }
        Op::ImageSparseRead(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("image", v.image());
            out.field("coordinate", v.coordinate());
            out.field("image_operands", v.image_operands());
        }
        Op::SizeOf(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
        }
        Op::TypePipeStorage(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::ConstantPipeStorage(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("packet_size", v.packet_size());
            out.field("packet_alignment", v.packet_alignment());
            out.field("capacity", v.capacity());
        }
        Op::CreatePipeFromPipeStorage(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pipe_storage", v.pipe_storage());
        }
        Op::GetKernelLocalSizeForSubgroupCount(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("subgroup_count", v.subgroup_count());
            out.field("invoke", v.invoke());
            out.field("param", v.param());
            out.field("param_size", v.param_size());
            out.field("param_align", v.param_align());
        }
        Op::GetKernelMaxNumSubgroups(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("invoke", v.invoke());
            out.field("param", v.param());
            out.field("param_size", v.param_size());
            out.field("param_align", v.param_align());
        }
        Op::TypeNamedBarrier(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::NamedBarrierInitialize(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("subgroup_count", v.subgroup_count());
        }
        Op::MemoryNamedBarrier(v) => {
            out.view(v.raw(), &v);
            out.field("named_barrier", v.named_barrier());
            out.field("memory", v.memory());
            out.field("semantics", v.semantics());
        }
        Op::ModuleProcessed(v) => {
            out.view(v.raw(), &v);
            out.field("process", v.process());
        }
        Op::ExecutionModeId(v) => {
            out.view(v.raw(), &v);
            out.field("entry_point", v.entry_point());
            out.field("mode", v.mode());
        }
        Op::DecorateId(v) => {
            out.view(v.raw(), &v);
            out.field("target", v.target());
            out.field("decoration", v.decoration());
        }
        Op::GroupNonUniformElect(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
        }
        Op::GroupNonUniformAll(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("predicate", v.predicate());
        }
        Op::GroupNonUniformAny(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("predicate", v.predicate());
        }
        Op::GroupNonUniformAllEqual(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("value", v.value());
        }
        Op::GroupNonUniformBroadcast(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("value", v.value());
            out.field("invocation_id", v.invocation_id());
        }
        Op::GroupNonUniformBroadcastFirst(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("value", v.value());
        }
        Op::GroupNonUniformBallot(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("predicate", v.predicate());
        }
        Op::GroupNonUniformInverseBallot(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("value", v.value());
        }
        Op::GroupNonUniformBallotBitExtract(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("value", v.value());
            out.field("index", v.index());
        }
        Op::GroupNonUniformBallotBitCount(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("value", v.value());
        }
        Op::GroupNonUniformBallotFindLSB(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("value", v.value());
        }
        Op::GroupNonUniformBallotFindMSB(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("value", v.value());
        }
        Op::GroupNonUniformShuffle(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("value", v.value());
            out.field("invocation_id", v.invocation_id());
        }
        Op::GroupNonUniformShuffleXor(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("value", v.value());
            out.field("mask", v.mask());
        }
        Op::GroupNonUniformShuffleUp(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("value", v.value());
            out.field("delta", v.delta());
        }
        Op::GroupNonUniformShuffleDown(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("value", v.value());
            out.field("delta", v.delta());
        }
        Op::GroupNonUniformIAdd(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("value", v.value());
            out.field("cluster_size", v.cluster_size());
        }
        Op::GroupNonUniformFAdd(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("value", v.value());
            out.field("cluster_size", v.cluster_size());
        }
        Op::GroupNonUniformIMul(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("value", v.value());
            out.field("cluster_size", v.cluster_size());
        }
        Op::GroupNonUniformFMul(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("value", v.value());
            out.field("cluster_size", v.cluster_size());
        }
        Op::GroupNonUniformSMin(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("value", v.value());
            out.field("cluster_size", v.cluster_size());
        }
        Op::GroupNonUniformUMin(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("value", v.value());
            out.field("cluster_size", v.cluster_size());
        }
        Op::GroupNonUniformFMin(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("value", v.value());
            out.field("cluster_size", v.cluster_size());
        }
        Op::GroupNonUniformSMax(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("value", v.value());
            out.field("cluster_size", v.cluster_size());
        }
        Op::GroupNonUniformUMax(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("value", v.value());
            out.field("cluster_size", v.cluster_size());
        }
        Op::GroupNonUniformFMax(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("value", v.value());
            out.field("cluster_size", v.cluster_size());
        }
        Op::GroupNonUniformBitwiseAnd(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("value", v.value());
            out.field("cluster_size", v.cluster_size());
        }
        Op::GroupNonUniformBitwiseOr(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("value", v.value());
            out.field("cluster_size", v.cluster_size());
        }
        Op::GroupNonUniformBitwiseXor(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("value", v.value());
            out.field("cluster_size", v.cluster_size());
        }
        Op::GroupNonUniformLogicalAnd(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("value", v.value());
            out.field("cluster_size", v.cluster_size());
        }
        Op::GroupNonUniformLogicalOr(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("value", v.value());
            out.field("cluster_size", v.cluster_size());
        }
        Op::GroupNonUniformLogicalXor(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("value", v.value());
            out.field("cluster_size", v.cluster_size());
        }
        Op::GroupNonUniformQuadBroadcast(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("value", v.value());
            out.field("index", v.index());
        }
        Op::GroupNonUniformQuadSwap(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("value", v.value());
            out.field("direction", v.direction());
        }
        Op::CopyLogical(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand", v.operand());
        }
        Op::PtrEqual(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::PtrNotEqual(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::PtrDiff(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::ColorAttachmentReadEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("attachment", v.attachment());
            out.field("sample", v.sample());
        }
        Op::DepthAttachmentReadEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sample", v.sample());
        }
        Op::StencilAttachmentReadEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sample", v.sample());
        }
        Op::TypeTensorARM(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("element_type", v.element_type());
            out.field("rank", v.rank());
            out.field("shape", v.shape());
        }
        Op::TensorReadARM(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("tensor", v.tensor());
            out.field("coordinates", v.coordinates());
            out.field("tensor_operands", v.tensor_operands());
        }
        Op::TensorWriteARM(v) => {
            out.view(v.raw(), &v);
            out.field("tensor", v.tensor());
            out.field("coordinates", v.coordinates());
            out.field("object", v.object());
            out.field("tensor_operands", v.tensor_operands());
        }
        Op::TensorQuerySizeARM(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("tensor", v.tensor());
            out.field("dimension", v.dimension());
        }
        Op::GraphConstantARM(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("graph_constant_id", v.graph_constant_id());
        }
        Op::GraphEntryPointARM(v) => {
            out.view(v.raw(), &v);
            out.field("graph", v.graph());
            out.field("name", v.name());
            out.field("interface", v.interface());
        }
        Op::GraphARM(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
        }
        Op::GraphInputARM(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("input_index", v.input_index());
            out.field("element_index", v.element_index());
        }
        Op::GraphSetOutputARM(v) => {
            out.view(v.raw(), &v);
            out.field("value", v.value());
            out.field("output_index", v.output_index());
            out.field("element_index", v.element_index());
        }
        Op::GraphEndARM(v) => {
            out.view(v.raw(), &v);
        }
        Op::TypeGraphARM(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("num_inputs", v.num_inputs());
            out.field("in_out_types", v.in_out_types());
        }
        Op::BitcastExtractEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("base", v.base());
            out.field("offset", v.offset());
        }
        Op::TerminateInvocation(v) => {
            out.view(v.raw(), &v);
        }
        Op::TypeUntypedPointerKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("storage_class", v.storage_class());
        }
        Op::UntypedVariableKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("storage_class", v.storage_class());
            out.field("data_type", v.data_type());
            out.field("initializer", v.initializer());
        }
        Op::UntypedAccessChainKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("base_type", v.base_type());
            out.field("base", v.base());
            out.field("indexes", v.indexes());
        }
        Op::UntypedInBoundsAccessChainKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("base_type", v.base_type());
            out.field("base", v.base());
            out.field("indexes", v.indexes());
        }
        Op::SubgroupBallotKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("predicate", v.predicate());
        }
        Op::SubgroupFirstInvocationKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("value", v.value());
        }
        Op::UntypedPtrAccessChainKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("base_type", v.base_type());
            out.field("base", v.base());
            out.field("element", v.element());
            out.field("indexes", v.indexes());
        }
        Op::UntypedInBoundsPtrAccessChainKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("base_type", v.base_type());
            out.field("base", v.base());
            out.field("element", v.element());
            out.field("indexes", v.indexes());
        }
        Op::UntypedArrayLengthKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("structure", v.structure());
            out.field("pointer", v.pointer());
            out.field("array_member", v.array_member());
        }
        Op::UntypedPrefetchKHR(v) => {
            out.view(v.raw(), &v);
            out.field("pointer_type", v.pointer_type());
            out.field("num_bytes", v.num_bytes());
            out.field("rw", v.rw());
            out.field("locality", v.locality());
            out.field("cache_type", v.cache_type());
        }
        Op::FmaKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
            out.field("operand_3", v.operand_3());
        }
        Op::SubgroupAllKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("predicate", v.predicate());
        }
        Op::SubgroupAnyKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("predicate", v.predicate());
        }
        Op::SubgroupAllEqualKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("predicate", v.predicate());
        }
        Op::GroupNonUniformRotateKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("value", v.value());
            out.field("delta", v.delta());
            out.field("cluster_size", v.cluster_size());
        }
        Op::SubgroupReadInvocationKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("value", v.value());
            out.field("index", v.index());
        }
        Op::ExtInstWithForwardRefsKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("set", v.set());
            out.field("instruction", v.instruction());
            out.field("operands", v.operands());
        }
        Op::UntypedGroupAsyncCopyKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("destination", v.destination());
            out.field("source", v.source());
            out.field("element_num_bytes", v.element_num_bytes());
            out.field("num_elements", v.num_elements());
            out.field("stride", v.stride());
            out.field("event", v.event());
            out.field("destination_memory_operands", v.destination_memory_operands());
            out.field("source_memory_operands", v.source_memory_operands());
        }
        Op::TraceRayKHR(v) => {
            out.view(v.raw(), &v);
            out.field("accel", v.accel());
            out.field("ray_flags", v.ray_flags());
            out.field("cull_mask", v.cull_mask());
            out.field("sbt_offset", v.sbt_offset());
            out.field("sbt_stride", v.sbt_stride());
            out.field("miss_index", v.miss_index());
            out.field("ray_origin", v.ray_origin());
            out.field("ray_tmin", v.ray_tmin());
            out.field("ray_direction", v.ray_direction());
            out.field("ray_tmax", v.ray_tmax());
            out.field("payload", v.payload());
        }
        Op::ExecuteCallableKHR(v) => {
            out.view(v.raw(), &v);
            out.field("sbt_index", v.sbt_index());
            out.field("callable_data", v.callable_data());
        }
        Op::ConvertUToAccelerationStructureKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("accel", v.accel());
        }
        Op::IgnoreIntersectionKHR(v) => {
            out.view(v.raw(), &v);
        }
        Op::TerminateRayKHR(v) => {
            out.view(v.raw(), &v);
        }
        Op::SDot(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("vector_1", v.vector_1());
            out.field("vector_2", v.vector_2());
            out.field("packed_vector_format", v.packed_vector_format());
        }
        Op::UDot(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("vector_1", v.vector_1());
            out.field("vector_2", v.vector_2());
            out.field("packed_vector_format", v.packed_vector_format());
        }
        Op::SUDot(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("vector_1", v.vector_1());
            out.field("vector_2", v.vector_2());
            out.field("packed_vector_format", v.packed_vector_format());
        }
        Op::SDotAccSat(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("vector_1", v.vector_1());
            out.field("vector_2", v.vector_2());
            out.field("accumulator", v.accumulator());
            out.field("packed_vector_format", v.packed_vector_format());
        }
        Op::UDotAccSat(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("vector_1", v.vector_1());
            out.field("vector_2", v.vector_2());
            out.field("accumulator", v.accumulator());
            out.field("packed_vector_format", v.packed_vector_format());
        }
        Op::SUDotAccSat(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("vector_1", v.vector_1());
            out.field("vector_2", v.vector_2());
            out.field("accumulator", v.accumulator());
            out.field("packed_vector_format", v.packed_vector_format());
        }
        Op::TypeCooperativeMatrixKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("component_type", v.component_type());
            out.field("scope", v.scope());
            out.field("rows", v.rows());
            out.field("columns", v.columns());
            out.field("usage", v.usage());
        }
        Op::CooperativeMatrixLoadKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("memory_layout", v.memory_layout());
            out.field("stride", v.stride());
            out.field("memory_operand", v.memory_operand());
        }
        Op::CooperativeMatrixStoreKHR(v) => {
            out.view(v.raw(), &v);
            out.field("pointer", v.pointer());
            out.field("object", v.object());
            out.field("memory_layout", v.memory_layout());
            out.field("stride", v.stride());
            out.field("memory_operand", v.memory_operand());
        }
        Op::CooperativeMatrixMulAddKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("b", v.b());
            out.field("c", v.c());
            out.field("cooperative_matrix_operands", v.cooperative_matrix_operands());
        }
        Op::CooperativeMatrixLengthKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ty", v.ty());
        }
        Op::ConstantCompositeReplicateEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("value", v.value());
        }
        Op::SpecConstantCompositeReplicateEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("value", v.value());
        }
        Op::CompositeConstructReplicateEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("value", v.value());
        }
        Op::TypeRayQueryKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::RayQueryInitializeKHR(v) => {
            out.view(v.raw(), &v);
            out.field("ray_query", v.ray_query());
            out.field("accel", v.accel());
            out.field("ray_flags", v.ray_flags());
            out.field("cull_mask", v.cull_mask());
            out.field("ray_origin", v.ray_origin());
            out.field("ray_t_min", v.ray_t_min());
            out.field("ray_direction", v.ray_direction());
            out.field("ray_t_max", v.ray_t_max());
        }
        Op::RayQueryTerminateKHR(v) => {
            out.view(v.raw(), &v);
            out.field("ray_query", v.ray_query());
        }
        Op::RayQueryGenerateIntersectionKHR(v) => {
            out.view(v.raw(), &v);
            out.field("ray_query", v.ray_query());
            out.field("hit_t", v.hit_t());
        }
        Op::RayQueryConfirmIntersectionKHR(v) => {
            out.view(v.raw(), &v);
            out.field("ray_query", v.ray_query());
        }
        Op::RayQueryProceedKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
        }
        Op::RayQueryGetIntersectionTypeKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
            out.field("intersection", v.intersection());
        }
        Op::ImageSampleWeightedQCOM(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("texture", v.texture());
            out.field("coordinates", v.coordinates());
            out.field("weights", v.weights());
        }
        Op::ImageBoxFilterQCOM(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("texture", v.texture());
            out.field("coordinates", v.coordinates());
            out.field("box_size", v.box_size());
        }
        Op::ImageBlockMatchSSDQCOM(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("target", v.target());
            out.field("target_coordinates", v.target_coordinates());
            out.field("reference", v.reference());
            out.field("reference_coordinates", v.reference_coordinates());
            out.field("block_size", v.block_size());
        }
        Op::ImageBlockMatchSADQCOM(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("target", v.target());
            out.field("target_coordinates", v.target_coordinates());
            out.field("reference", v.reference());
            out.field("reference_coordinates", v.reference_coordinates());
            out.field("block_size", v.block_size());
        }
        Op::BitCastArrayQCOM(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("source_array", v.source_array());
        }
        Op::ImageBlockMatchWindowSSDQCOM(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("target_sampled_image", v.target_sampled_image());
            out.field("target_coordinates", v.target_coordinates());
            out.field("reference_sampled_image", v.reference_sampled_image());
            out.field("reference_coordinates", v.reference_coordinates());
            out.field("block_size", v.block_size());
        }
        Op::ImageBlockMatchWindowSADQCOM(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("target_sampled_image", v.target_sampled_image());
            out.field("target_coordinates", v.target_coordinates());
            out.field("reference_sampled_image", v.reference_sampled_image());
            out.field("reference_coordinates", v.reference_coordinates());
            out.field("block_size", v.block_size());
        }
        Op::ImageBlockMatchGatherSSDQCOM(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("target_sampled_image", v.target_sampled_image());
            out.field("target_coordinates", v.target_coordinates());
            out.field("reference_sampled_image", v.reference_sampled_image());
            out.field("reference_coordinates", v.reference_coordinates());
            out.field("block_size", v.block_size());
        }
        Op::ImageBlockMatchGatherSADQCOM(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("target_sampled_image", v.target_sampled_image());
            out.field("target_coordinates", v.target_coordinates());
            out.field("reference_sampled_image", v.reference_sampled_image());
            out.field("reference_coordinates", v.reference_coordinates());
            out.field("block_size", v.block_size());
        }
        Op::BFloat16MulAddQCOM(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
            out.field("operand_3", v.operand_3());
        }
        Op::CompositeConstructCoopMatQCOM(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("source_array", v.source_array());
        }
        Op::CompositeExtractCoopMatQCOM(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("source_cooperative_matrix", v.source_cooperative_matrix());
        }
        Op::ExtractSubArrayQCOM(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("source_array", v.source_array());
            out.field("index", v.index());
        }
        Op::ImageGatherQCOM(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sampled_image", v.sampled_image());
            out.field("coordinate", v.coordinate());
            out.field("component", v.component());
            out.field("mode", v.mode());
            out.field("image_operands", v.image_operands());
        }
        Op::GroupIAddNonUniformAMD(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("x", v.x());
        }
        Op::GroupFAddNonUniformAMD(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("x", v.x());
        }
        Op::GroupFMinNonUniformAMD(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("x", v.x());
        }
        Op::GroupUMinNonUniformAMD(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("x", v.x());
        }
        Op::GroupSMinNonUniformAMD(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("x", v.x());
        }
        Op::GroupFMaxNonUniformAMD(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("x", v.x());
        }
        Op::GroupUMaxNonUniformAMD(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("x", v.x());
        }
        Op::GroupSMaxNonUniformAMD(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("x", v.x());
        }
        Op::FragmentMaskFetchAMD(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("image", v.image());
            out.field("coordinate", v.coordinate());
        }
        Op::FragmentFetchAMD(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("image", v.image());
            out.field("coordinate", v.coordinate());
            out.field("fragment_index", v.fragment_index());
        }
        Op::ReadClockKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("scope", v.scope());
        }
        Op::AllocateNodePayloadsAMDX(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("visibility", v.visibility());
            out.field("payload_count", v.payload_count());
            out.field("node_index", v.node_index());
        }
        Op::EnqueueNodePayloadsAMDX(v) => {
            out.view(v.raw(), &v);
            out.field("payload_array", v.payload_array());
        }
        Op::TypeNodePayloadArrayAMDX(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("payload_type", v.payload_type());
        }
        Op::FinishWritingNodePayloadAMDX(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::NodePayloadArrayLengthAMDX(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload_array", v.payload_array());
        }
        Op::IsNodePayloadValidAMDX(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload_type", v.payload_type());
            out.field("node_index", v.node_index());
        }
        Op::ConstantStringAMDX(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("literal_string", v.literal_string());
        }
        Op::SpecConstantStringAMDX(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("literal_string", v.literal_string());
        }
        Op::GroupNonUniformQuadAllKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("predicate", v.predicate());
        }
        Op::GroupNonUniformQuadAnyKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("predicate", v.predicate());
        }
        Op::TypeBufferEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("storage_class", v.storage_class());
        }
        Op::BufferPointerEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("buffer", v.buffer());
        }
        Op::AbortKHR(v) => {
            out.view(v.raw(), &v);
            out.field("message_type", v.message_type());
            out.field("message", v.message());
        }
        Op::UntypedImageTexelPointerEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("image_type", v.image_type());
            out.field("image", v.image());
            out.field("coordinate", v.coordinate());
            out.field("sample", v.sample());
        }
        Op::MemberDecorateIdEXT(v) => {
            out.view(v.raw(), &v);
            out.field("structure_type", v.structure_type());
            out.field("member", v.member());
            out.field("decoration", v.decoration());
        }
        Op::ConstantSizeOfEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ty", v.ty());
        }
        Op::ConstantDataKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("data", v.data());
        }
        Op::SpecConstantDataKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("data", v.data());
        }
        Op::PoisonKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
        }
        Op::FreezeKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("value", v.value());
        }
        Op::HitObjectRecordHitMotionNV(v) => {
            out.view(v.raw(), &v);
            out.field("hit_object", v.hit_object());
            out.field("acceleration_structure", v.acceleration_structure());
            out.field("instance_id", v.instance_id());
            out.field("primitive_id", v.primitive_id());
            out.field("geometry_index", v.geometry_index());
            out.field("hit_kind", v.hit_kind());
            out.field("sbt_record_offset", v.sbt_record_offset());
            out.field("sbt_record_stride", v.sbt_record_stride());
            out.field("origin", v.origin());
            out.field("t_min", v.t_min());
            out.field("direction", v.direction());
            out.field("t_max", v.t_max());
            out.field("current_time", v.current_time());
            out.field("hit_object_attributes", v.hit_object_attributes());
        }
        Op::HitObjectRecordHitWithIndexMotionNV(v) => {
            out.view(v.raw(), &v);
            out.field("hit_object", v.hit_object());
            out.field("acceleration_structure", v.acceleration_structure());
            out.field("instance_id", v.instance_id());
            out.field("primitive_id", v.primitive_id());
            out.field("geometry_index", v.geometry_index());
            out.field("hit_kind", v.hit_kind());
            out.field("sbt_record_index", v.sbt_record_index());
            out.field("origin", v.origin());
            out.field("t_min", v.t_min());
            out.field("direction", v.direction());
            out.field("t_max", v.t_max());
            out.field("current_time", v.current_time());
            out.field("hit_object_attributes", v.hit_object_attributes());
        }
        Op::HitObjectRecordMissMotionNV(v) => {
            out.view(v.raw(), &v);
            out.field("hit_object", v.hit_object());
            out.field("sbt_index", v.sbt_index());
            out.field("origin", v.origin());
            out.field("t_min", v.t_min());
            out.field("direction", v.direction());
            out.field("t_max", v.t_max());
            out.field("current_time", v.current_time());
        }
        Op::HitObjectGetWorldToObjectNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetObjectToWorldNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetObjectRayDirectionNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetObjectRayOriginNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectTraceRayMotionNV(v) => {
            out.view(v.raw(), &v);
            out.field("hit_object", v.hit_object());
            out.field("acceleration_structure", v.acceleration_structure());
            out.field("ray_flags", v.ray_flags());
            out.field("cullmask", v.cullmask());
            out.field("sbt_record_offset", v.sbt_record_offset());
            out.field("sbt_record_stride", v.sbt_record_stride());
            out.field("miss_index", v.miss_index());
            out.field("origin", v.origin());
            out.field("t_min", v.t_min());
            out.field("direction", v.direction());
            out.field("t_max", v.t_max());
            out.field("time", v.time());
            out.field("payload", v.payload());
        }
        Op::HitObjectGetShaderRecordBufferHandleNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetShaderBindingTableRecordIndexNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectRecordEmptyNV(v) => {
            out.view(v.raw(), &v);
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectTraceRayNV(v) => {
            out.view(v.raw(), &v);
            out.field("hit_object", v.hit_object());
            out.field("acceleration_structure", v.acceleration_structure());
            out.field("ray_flags", v.ray_flags());
            out.field("cullmask", v.cullmask());
            out.field("sbt_record_offset", v.sbt_record_offset());
            out.field("sbt_record_stride", v.sbt_record_stride());
            out.field("miss_index", v.miss_index());
            out.field("origin", v.origin());
            out.field("t_min", v.t_min());
            out.field("direction", v.direction());
            out.field("t_max", v.t_max());
            out.field("payload", v.payload());
        }
        Op::HitObjectRecordHitNV(v) => {
            out.view(v.raw(), &v);
            out.field("hit_object", v.hit_object());
            out.field("acceleration_structure", v.acceleration_structure());
            out.field("instance_id", v.instance_id());
            out.field("primitive_id", v.primitive_id());
            out.field("geometry_index", v.geometry_index());
            out.field("hit_kind", v.hit_kind());
            out.field("sbt_record_offset", v.sbt_record_offset());
            out.field("sbt_record_stride", v.sbt_record_stride());
            out.field("origin", v.origin());
            out.field("t_min", v.t_min());
            out.field("direction", v.direction());
            out.field("t_max", v.t_max());
            out.field("hit_object_attributes", v.hit_object_attributes());
        }
        Op::HitObjectRecordHitWithIndexNV(v) => {
            out.view(v.raw(), &v);
            out.field("hit_object", v.hit_object());
            out.field("acceleration_structure", v.acceleration_structure());
            out.field("instance_id", v.instance_id());
            out.field("primitive_id", v.primitive_id());
            out.field("geometry_index", v.geometry_index());
            out.field("hit_kind", v.hit_kind());
            out.field("sbt_record_index", v.sbt_record_index());
            out.field("origin", v.origin());
            out.field("t_min", v.t_min());
            out.field("direction", v.direction());
            out.field("t_max", v.t_max());
            out.field("hit_object_attributes", v.hit_object_attributes());
        }
        Op::HitObjectRecordMissNV(v) => {
            out.view(v.raw(), &v);
            out.field("hit_object", v.hit_object());
            out.field("sbt_index", v.sbt_index());
            out.field("origin", v.origin());
            out.field("t_min", v.t_min());
            out.field("direction", v.direction());
            out.field("t_max", v.t_max());
        }
        Op::HitObjectExecuteShaderNV(v) => {
            out.view(v.raw(), &v);
            out.field("hit_object", v.hit_object());
            out.field("payload", v.payload());
        }
        Op::HitObjectGetCurrentTimeNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetAttributesNV(v) => {
            out.view(v.raw(), &v);
            out.field("hit_object", v.hit_object());
            out.field("hit_object_attribute", v.hit_object_attribute());
        }
        Op::HitObjectGetHitKindNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetPrimitiveIndexNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetGeometryIndexNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetInstanceIdNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetInstanceCustomIndexNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetWorldRayDirectionNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetWorldRayOriginNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetRayTMaxNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetRayTMinNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectIsEmptyNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectIsHitNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectIsMissNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::ReorderThreadWithHitObjectNV(v) => {
            out.view(v.raw(), &v);
            out.field("hit_object", v.hit_object());
            out.field("hint", v.hint());
            out.field("bits", v.bits());
        }
        Op::ReorderThreadWithHintNV(v) => {
            out.view(v.raw(), &v);
            out.field("hint", v.hint());
            out.field("bits", v.bits());
        }
        Op::TypeHitObjectNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::ImageSampleFootprintNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sampled_image", v.sampled_image());
            out.field("coordinate", v.coordinate());
            out.field("granularity", v.granularity());
            out.field("coarse", v.coarse());
            out.field("image_operands", v.image_operands());
        }
        Op::TypeVectorIdEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("component_type", v.component_type());
            out.field("component_count", v.component_count());
        }
        Op::CooperativeVectorMatrixMulNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("input", v.input());
            out.field("input_interpretation", v.input_interpretation());
            out.field("matrix", v.matrix());
            out.field("matrix_offset", v.matrix_offset());
            out.field("matrix_interpretation", v.matrix_interpretation());
            out.field("m", v.m());
            out.field("k", v.k());
            out.field("memory_layout", v.memory_layout());
            out.field("transpose", v.transpose());
            out.field("matrix_stride", v.matrix_stride());
            out.field("cooperative_matrix_operands", v.cooperative_matrix_operands());
        }
        Op::CooperativeVectorOuterProductAccumulateNV(v) => {
            out.view(v.raw(), &v);
            out.field("pointer", v.pointer());
            out.field("offset", v.offset());
            out.field("a", v.a());
            out.field("b", v.b());
            out.field("memory_layout", v.memory_layout());
            out.field("matrix_interpretation", v.matrix_interpretation());
            out.field("matrix_stride", v.matrix_stride());
        }
        Op::CooperativeVectorReduceSumAccumulateNV(v) => {
            out.view(v.raw(), &v);
            out.field("pointer", v.pointer());
            out.field("offset", v.offset());
            out.field("v", v.v());
        }
        Op::CooperativeVectorMatrixMulAddNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("input", v.input());
            out.field("input_interpretation", v.input_interpretation());
            out.field("matrix", v.matrix());
            out.field("matrix_offset", v.matrix_offset());
            out.field("matrix_interpretation", v.matrix_interpretation());
            out.field("bias", v.bias());
            out.field("bias_offset", v.bias_offset());
            out.field("bias_interpretation", v.bias_interpretation());
            out.field("m", v.m());
            out.field("k", v.k());
            out.field("memory_layout", v.memory_layout());
            out.field("transpose", v.transpose());
            out.field("matrix_stride", v.matrix_stride());
            out.field("cooperative_matrix_operands", v.cooperative_matrix_operands());
        }
        Op::CooperativeMatrixConvertUseEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("matrix", v.matrix());
        }
        Op::EmitMeshTasksEXT(v) => {
            out.view(v.raw(), &v);
            out.field("group_count_x", v.group_count_x());
            out.field("group_count_y", v.group_count_y());
            out.field("group_count_z", v.group_count_z());
            out.field("payload", v.payload());
        }
        Op::SetMeshOutputsEXT(v) => {
            out.view(v.raw(), &v);
            out.field("vertex_count", v.vertex_count());
            out.field("primitive_count", v.primitive_count());
        }
        Op::GroupNonUniformPartitionEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("value", v.value());
        }
        Op::WritePackedPrimitiveIndices4x8NV(v) => {
            out.view(v.raw(), &v);
            out.field("index_offset", v.index_offset());
            out.field("packed_indices", v.packed_indices());
        }
        Op::FetchMicroTriangleVertexPositionNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("accel", v.accel());
            out.field("instance_id", v.instance_id());
            out.field("geometry_index", v.geometry_index());
            out.field("primitive_index", v.primitive_index());
            out.field("barycentric", v.barycentric());
        }
        Op::FetchMicroTriangleVertexBarycentricNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("accel", v.accel());
            out.field("instance_id", v.instance_id());
            out.field("geometry_index", v.geometry_index());
            out.field("primitive_index", v.primitive_index());
            out.field("barycentric", v.barycentric());
        }
        Op::CooperativeVectorLoadNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("offset", v.offset());
            out.field("memory_access", v.memory_access());
        }
        Op::CooperativeVectorStoreNV(v) => {
            out.view(v.raw(), &v);
            out.field("pointer", v.pointer());
            out.field("offset", v.offset());
            out.field("object", v.object());
            out.field("memory_access", v.memory_access());
        }
        Op::HitObjectRecordFromQueryEXT(v) => {
            out.view(v.raw(), &v);
            out.field("hit_object", v.hit_object());
            out.field("ray_query", v.ray_query());
            out.field("sbt_record_index", v.sbt_record_index());
            out.field("hit_object_attributes", v.hit_object_attributes());
            out.field("hit_kind", v.hit_kind());
        }
        Op::HitObjectRecordMissEXT(v) => {
            out.view(v.raw(), &v);
            out.field("hit_object", v.hit_object());
            out.field("ray_flags", v.ray_flags());
            out.field("miss_index", v.miss_index());
            out.field("ray_origin", v.ray_origin());
            out.field("ray_tmin", v.ray_tmin());
            out.field("ray_direction", v.ray_direction());
            out.field("ray_tmax", v.ray_tmax());
        }
        Op::HitObjectRecordMissMotionEXT(v) => {
            out.view(v.raw(), &v);
            out.field("hit_object", v.hit_object());
            out.field("ray_flags", v.ray_flags());
            out.field("miss_index", v.miss_index());
            out.field("ray_origin", v.ray_origin());
            out.field("ray_tmin", v.ray_tmin());
            out.field("ray_direction", v.ray_direction());
            out.field("ray_tmax", v.ray_tmax());
            out.field("current_time", v.current_time());
        }
        Op::HitObjectGetIntersectionTriangleVertexPositionsEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetRayFlagsEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectSetShaderBindingTableRecordIndexEXT(v) => {
            out.view(v.raw(), &v);
            out.field("hit_object", v.hit_object());
            out.field("sbt_record_index", v.sbt_record_index());
        }
        Op::HitObjectReorderExecuteShaderEXT(v) => {
            out.view(v.raw(), &v);
            out.field("hit_object", v.hit_object());
            out.field("payload", v.payload());
            out.field("hint", v.hint());
            out.field("bits", v.bits());
        }
        Op::HitObjectTraceReorderExecuteEXT(v) => {
            out.view(v.raw(), &v);
            out.field("hit_object", v.hit_object());
            out.field("acceleration_structure", v.acceleration_structure());
            out.field("ray_flags", v.ray_flags());
            out.field("cull_mask", v.cull_mask());
            out.field("sbt_offset", v.sbt_offset());
            out.field("sbt_stride", v.sbt_stride());
            out.field("miss_index", v.miss_index());
            out.field("ray_origin", v.ray_origin());
            out.field("ray_tmin", v.ray_tmin());
            out.field("ray_direction", v.ray_direction());
            out.field("ray_tmax", v.ray_tmax());
            out.field("payload", v.payload());
            out.field("hint", v.hint());
            out.field("bits", v.bits());
        }
        Op::HitObjectTraceMotionReorderExecuteEXT(v) => {
            out.view(v.raw(), &v);
            out.field("hit_object", v.hit_object());
            out.field("acceleration_structure", v.acceleration_structure());
            out.field("ray_flags", v.ray_flags());
            out.field("cull_mask", v.cull_mask());
            out.field("sbt_offset", v.sbt_offset());
            out.field("sbt_stride", v.sbt_stride());
            out.field("miss_index", v.miss_index());
            out.field("ray_origin", v.ray_origin());
            out.field("ray_tmin", v.ray_tmin());
            out.field("ray_direction", v.ray_direction());
            out.field("ray_tmax", v.ray_tmax());
            out.field("current_time", v.current_time());
            out.field("payload", v.payload());
            out.field("hint", v.hint());
            out.field("bits", v.bits());
        }
        Op::TypeHitObjectEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::ReorderThreadWithHintEXT(v) => {
            out.view(v.raw(), &v);
            out.field("hint", v.hint());
            out.field("bits", v.bits());
        }
        Op::ReorderThreadWithHitObjectEXT(v) => {
            out.view(v.raw(), &v);
            out.field("hit_object", v.hit_object());
            out.field("hint", v.hint());
            out.field("bits", v.bits());
        }
        Op::HitObjectTraceRayEXT(v) => {
            out.view(v.raw(), &v);
            out.field("hit_object", v.hit_object());
            out.field("acceleration_structure", v.acceleration_structure());
            out.field("ray_flags", v.ray_flags());
            out.field("cull_mask", v.cull_mask());
            out.field("sbt_offset", v.sbt_offset());
            out.field("sbt_stride", v.sbt_stride());
            out.field("miss_index", v.miss_index());
            out.field("ray_origin", v.ray_origin());
            out.field("ray_tmin", v.ray_tmin());
            out.field("ray_direction", v.ray_direction());
            out.field("ray_tmax", v.ray_tmax());
            out.field("payload", v.payload());
        }
        Op::HitObjectTraceRayMotionEXT(v) => {
            out.view(v.raw(), &v);
            out.field("hit_object", v.hit_object());
            out.field("acceleration_structure", v.acceleration_structure());
            out.field("ray_flags", v.ray_flags());
            out.field("cull_mask", v.cull_mask());
            out.field("sbt_offset", v.sbt_offset());
            out.field("sbt_stride", v.sbt_stride());
            out.field("miss_index", v.miss_index());
            out.field("ray_origin", v.ray_origin());
            out.field("ray_tmin", v.ray_tmin());
            out.field("ray_direction", v.ray_direction());
            out.field("ray_tmax", v.ray_tmax());
            out.field("current_time", v.current_time());
            out.field("payload", v.payload());
        }
        Op::HitObjectRecordEmptyEXT(v) => {
            out.view(v.raw(), &v);
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectExecuteShaderEXT(v) => {
            out.view(v.raw(), &v);
            out.field("hit_object", v.hit_object());
            out.field("payload", v.payload());
        }
        Op::HitObjectGetCurrentTimeEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetAttributesEXT(v) => {
            out.view(v.raw(), &v);
            out.field("hit_object", v.hit_object());
            out.field("hit_object_attribute", v.hit_object_attribute());
        }
        Op::HitObjectGetHitKindEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetPrimitiveIndexEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetGeometryIndexEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetInstanceIdEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetInstanceCustomIndexEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetObjectRayOriginEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetObjectRayDirectionEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetWorldRayDirectionEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetWorldRayOriginEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetObjectToWorldEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetWorldToObjectEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetRayTMaxEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::ReportIntersectionKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit", v.hit());
            out.field("hit_kind", v.hit_kind());
        }
        Op::IgnoreIntersectionNV(v) => {
            out.view(v.raw(), &v);
        }
        Op::TerminateRayNV(v) => {
            out.view(v.raw(), &v);
        }
        Op::TraceNV(v) => {
            out.view(v.raw(), &v);
            out.field("accel", v.accel());
            out.field("ray_flags", v.ray_flags());
            out.field("cull_mask", v.cull_mask());
            out.field("sbt_offset", v.sbt_offset());
            out.field("sbt_stride", v.sbt_stride());
            out.field("miss_index", v.miss_index());
            out.field("ray_origin", v.ray_origin());
            out.field("ray_tmin", v.ray_tmin());
            out.field("ray_direction", v.ray_direction());
            out.field("ray_tmax", v.ray_tmax());
            out.field("payload_id", v.payload_id());
        }
        Op::TraceMotionNV(v) => {
            out.view(v.raw(), &v);
            out.field("accel", v.accel());
            out.field("ray_flags", v.ray_flags());
            out.field("cull_mask", v.cull_mask());
            out.field("sbt_offset", v.sbt_offset());
            out.field("sbt_stride", v.sbt_stride());
            out.field("miss_index", v.miss_index());
            out.field("ray_origin", v.ray_origin());
            out.field("ray_tmin", v.ray_tmin());
            out.field("ray_direction", v.ray_direction());
            out.field("ray_tmax", v.ray_tmax());
            out.field("time", v.time());
            out.field("payload_id", v.payload_id());
        }
        Op::TraceRayMotionNV(v) => {
            out.view(v.raw(), &v);
            out.field("accel", v.accel());
            out.field("ray_flags", v.ray_flags());
            out.field("cull_mask", v.cull_mask());
            out.field("sbt_offset", v.sbt_offset());
            out.field("sbt_stride", v.sbt_stride());
            out.field("miss_index", v.miss_index());
            out.field("ray_origin", v.ray_origin());
            out.field("ray_tmin", v.ray_tmin());
            out.field("ray_direction", v.ray_direction());
            out.field("ray_tmax", v.ray_tmax());
            out.field("time", v.time());
            out.field("payload", v.payload());
        }
        Op::RayQueryGetIntersectionTriangleVertexPositionsKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
            out.field("intersection", v.intersection());
        }
        Op::TypeAccelerationStructureKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::ExecuteCallableNV(v) => {
            out.view(v.raw(), &v);
            out.field("sbt_index", v.sbt_index());
            out.field("callable_data_id", v.callable_data_id());
        }
        Op::RayQueryGetIntersectionClusterIdNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
            out.field("intersection", v.intersection());
        }
        Op::HitObjectGetClusterIdNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetRayTMinEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetShaderBindingTableRecordIndexEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetShaderRecordBufferHandleEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectIsEmptyEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectIsHitEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectIsMissEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::TypeCooperativeMatrixNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("component_type", v.component_type());
            out.field("execution", v.execution());
            out.field("rows", v.rows());
            out.field("columns", v.columns());
        }
        Op::CooperativeMatrixLoadNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("stride", v.stride());
            out.field("column_major", v.column_major());
            out.field("memory_access", v.memory_access());
        }
        Op::CooperativeMatrixStoreNV(v) => {
            out.view(v.raw(), &v);
            out.field("pointer", v.pointer());
            out.field("object", v.object());
            out.field("stride", v.stride());
            out.field("column_major", v.column_major());
            out.field("memory_access", v.memory_access());
        }
        Op::CooperativeMatrixMulAddNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("b", v.b());
            out.field("c", v.c());
        }
        Op::CooperativeMatrixLengthNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ty", v.ty());
        }
        Op::CooperativeMatrixGetCoordinateEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("matrix", v.matrix());
            out.field("index", v.index());
        }
        Op::BeginInvocationInterlockEXT(v) => {
            out.view(v.raw(), &v);
        }
        Op::EndInvocationInterlockEXT(v) => {
            out.view(v.raw(), &v);
        }
        Op::CooperativeMatrixReduceEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("matrix", v.matrix());
            out.field("reduce", v.reduce());
            out.field("combine_func", v.combine_func());
        }
        Op::CooperativeMatrixLoadTensorNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("object", v.object());
            out.field("tensor_layout", v.tensor_layout());
            out.field("memory_operand", v.memory_operand());
            out.field("tensor_addressing_operands", v.tensor_addressing_operands());
        }
        Op::CooperativeMatrixStoreTensorNV(v) => {
            out.view(v.raw(), &v);
            out.field("pointer", v.pointer());
            out.field("object", v.object());
            out.field("tensor_layout", v.tensor_layout());
            out.field("memory_operand", v.memory_operand());
            out.field("tensor_addressing_operands", v.tensor_addressing_operands());
        }
        Op::CooperativeMatrixPerElementOpEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("matrix", v.matrix());
            out.field("func", v.func());
            out.field("operands", v.operands());
        }
        Op::TypeTensorLayoutNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("dim", v.dim());
            out.field("clamp_mode", v.clamp_mode());
        }
        Op::TypeTensorViewNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("dim", v.dim());
            out.field("has_dimensions", v.has_dimensions());
            out.field("p", v.p());
        }
        Op::CreateTensorLayoutNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
        }
        Op::TensorLayoutSetDimensionNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("tensor_layout", v.tensor_layout());
            out.field("dim", v.dim());
        }
        Op::TensorLayoutSetStrideNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("tensor_layout", v.tensor_layout());
            out.field("stride", v.stride());
        }
        Op::TensorLayoutSliceNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("tensor_layout", v.tensor_layout());
            out.field("operands", v.operands());
        }
        Op::TensorLayoutSetClampValueNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("tensor_layout", v.tensor_layout());
            out.field("value", v.value());
        }
        Op::CreateTensorViewNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
        }
        Op::TensorViewSetDimensionNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("tensor_view", v.tensor_view());
            out.field("dim", v.dim());
        }
        Op::TensorViewSetStrideNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("tensor_view", v.tensor_view());
            out.field("stride", v.stride());
        }
        Op::DemoteToHelperInvocation(v) => {
            out.view(v.raw(), &v);
        }
        Op::IsHelperInvocationEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
        }
        Op::TensorViewSetClipNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("tensor_view", v.tensor_view());
            out.field("clip_row_offset", v.clip_row_offset());
            out.field("clip_row_span", v.clip_row_span());
            out.field("clip_col_offset", v.clip_col_offset());
            out.field("clip_col_span", v.clip_col_span());
        }
        Op::TensorLayoutSetBlockSizeNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("tensor_layout", v.tensor_layout());
            out.field("block_size", v.block_size());
        }
        Op::CooperativeMatrixTransposeNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("matrix", v.matrix());
        }
        Op::ConvertUToImageNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand", v.operand());
        }
        Op::ConvertUToSamplerNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand", v.operand());
        }
        Op::ConvertImageToUNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand", v.operand());
        }
        Op::ConvertSamplerToUNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand", v.operand());
        }
        Op::ConvertUToSampledImageNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand", v.operand());
        }
        Op::ConvertSampledImageToUNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand", v.operand());
        }
        Op::SamplerImageAddressingModeNV(v) => {
            out.view(v.raw(), &v);
            out.field("bit_width", v.bit_width());
        }
        Op::RawAccessChainNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("base", v.base());
            out.field("byte_stride", v.byte_stride());
            out.field("element_index", v.element_index());
            out.field("byte_offset", v.byte_offset());
            out.field("raw_access_chain_operands", v.raw_access_chain_operands());
        }
        Op::RayQueryGetIntersectionSpherePositionNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
            out.field("intersection", v.intersection());
        }
        Op::RayQueryGetIntersectionSphereRadiusNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
            out.field("intersection", v.intersection());
        }
        Op::RayQueryGetIntersectionLSSPositionsNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
            out.field("intersection", v.intersection());
        }
        Op::RayQueryGetIntersectionLSSRadiiNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
            out.field("intersection", v.intersection());
        }
        Op::RayQueryGetIntersectionLSSHitValueNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
            out.field("intersection", v.intersection());
        }
        Op::HitObjectGetSpherePositionNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetSphereRadiusNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetLSSPositionsNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectGetLSSRadiiNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectIsSphereHitNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::HitObjectIsLSSHitNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("hit_object", v.hit_object());
        }
        Op::RayQueryIsSphereHitNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
            out.field("intersection", v.intersection());
        }
        Op::RayQueryIsLSSHitNV(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
            out.field("intersection", v.intersection());
        }
        Op::SubgroupShuffleINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("data", v.data());
            out.field("invocation_id", v.invocation_id());
        }
        Op::SubgroupShuffleDownINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("current", v.current());
            out.field("next", v.next());
            out.field("delta", v.delta());
        }
        Op::SubgroupShuffleUpINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("previous", v.previous());
            out.field("current", v.current());
            out.field("delta", v.delta());
        }
        Op::SubgroupShuffleXorINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("data", v.data());
            out.field("value", v.value());
        }
        Op::SubgroupBlockReadINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ptr", v.ptr());
        }
        Op::SubgroupBlockWriteINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("ptr", v.ptr());
            out.field("data", v.data());
        }
        Op::SubgroupImageBlockReadINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("image", v.image());
            out.field("coordinate", v.coordinate());
        }
        Op::SubgroupImageBlockWriteINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("image", v.image());
            out.field("coordinate", v.coordinate());
            out.field("data", v.data());
        }
        Op::SubgroupImageMediaBlockReadINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("image", v.image());
            out.field("coordinate", v.coordinate());
            out.field("width", v.width());
            out.field("height", v.height());
        }
        Op::SubgroupImageMediaBlockWriteINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("image", v.image());
            out.field("coordinate", v.coordinate());
            out.field("width", v.width());
            out.field("height", v.height());
            out.field("data", v.data());
        }
        Op::UCountLeadingZerosINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand", v.operand());
        }
        Op::UCountTrailingZerosINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand", v.operand());
        }
        Op::AbsISubINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::AbsUSubINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::IAddSatINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::UAddSatINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::IAverageINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::UAverageINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::IAverageRoundedINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::UAverageRoundedINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::ISubSatINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::USubSatINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::IMul32x16INTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::UMul32x16INTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
            out.field("operand_2", v.operand_2());
        }
        Op::ConstantFunctionPointerINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("function", v.function());
        }
        Op::FunctionPointerCallINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand_1", v.operand_1());
        }
        Op::AsmTargetINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("asm_target", v.asm_target());
        }
        Op::AsmINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("asm_type", v.asm_type());
            out.field("target", v.target());
            out.field("asm_instructions", v.asm_instructions());
            out.field("constraints", v.constraints());
        }
        Op::AsmCallINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("asm", v.asm());
            out.field("argument", v.argument());
        }
        Op::AtomicFMinEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("memory", v.memory());
            out.field("semantics", v.semantics());
            out.field("value", v.value());
        }
        Op::AtomicFMaxEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("memory", v.memory());
            out.field("semantics", v.semantics());
            out.field("value", v.value());
        }
        Op::AssumeTrueKHR(v) => {
            out.view(v.raw(), &v);
            out.field("condition", v.condition());
        }
        Op::ExpectKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("value", v.value());
            out.field("expected_value", v.expected_value());
        }
        Op::DecorateString(v) => {
            out.view(v.raw(), &v);
            out.field("target", v.target());
            out.field("decoration", v.decoration());
        }
        Op::MemberDecorateString(v) => {
            out.view(v.raw(), &v);
            out.field("structure_type", v.structure_type());
            out.field("member", v.member());
            out.field("decoration", v.decoration());
        }
        Op::VmeImageINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("image_type", v.image_type());
            out.field("sampler", v.sampler());
        }
        Op::TypeVmeImageINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("image_type", v.image_type());
        }
        Op::TypeAvcImePayloadINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::TypeAvcRefPayloadINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::TypeAvcSicPayloadINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::TypeAvcMcePayloadINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::TypeAvcMceResultINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::TypeAvcImeResultINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::TypeAvcImeResultSingleReferenceStreamoutINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::TypeAvcImeResultDualReferenceStreamoutINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::TypeAvcImeSingleReferenceStreaminINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::TypeAvcImeDualReferenceStreaminINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::TypeAvcRefResultINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::TypeAvcSicResultINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("slice_type", v.slice_type());
            out.field("qp", v.qp());
        }
        Op::SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("reference_base_penalty", v.reference_base_penalty());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcMceGetDefaultInterShapePenaltyINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("slice_type", v.slice_type());
            out.field("qp", v.qp());
        }
        Op::SubgroupAvcMceSetInterShapePenaltyINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("packed_shape_penalty", v.packed_shape_penalty());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("slice_type", v.slice_type());
            out.field("qp", v.qp());
        }
        Op::SubgroupAvcMceSetInterDirectionPenaltyINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("direction_cost", v.direction_cost());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("slice_type", v.slice_type());
            out.field("qp", v.qp());
        }
        Op::SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("slice_type", v.slice_type());
            out.field("qp", v.qp());
        }
        Op::SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
        }
        Op::SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
        }
        Op::SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
        }
        Op::SubgroupAvcMceSetMotionVectorCostFunctionINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("packed_cost_center_delta", v.packed_cost_center_delta());
            out.field("packed_cost_table", v.packed_cost_table());
            out.field("cost_precision", v.cost_precision());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("slice_type", v.slice_type());
            out.field("qp", v.qp());
        }
        Op::SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
        }
        Op::SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
        }
        Op::SubgroupAvcMceSetAcOnlyHaarINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("source_field_polarity", v.source_field_polarity());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("reference_field_polarity", v.reference_field_polarity());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("forward_reference_field_polarity", v.forward_reference_field_polarity());
            out.field("backward_reference_field_polarity", v.backward_reference_field_polarity());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcMceConvertToImePayloadINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcMceConvertToImeResultINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcMceConvertToRefPayloadINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcMceConvertToRefResultINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcMceConvertToSicPayloadINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcMceConvertToSicResultINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcMceGetMotionVectorsINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcMceGetInterDistortionsINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcMceGetBestInterDistortionsINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcMceGetInterMajorShapeINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcMceGetInterMinorShapeINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcMceGetInterDirectionsINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcMceGetInterMotionVectorCountINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcMceGetInterReferenceIdsINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("packed_reference_ids", v.packed_reference_ids());
            out.field(
                "packed_reference_parameter_field_polarities",
                v.packed_reference_parameter_field_polarities(),
            );
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcImeInitializeINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("src_coord", v.src_coord());
            out.field("partition_mask", v.partition_mask());
            out.field("sad_adjustment", v.sad_adjustment());
        }
        Op::SubgroupAvcImeSetSingleReferenceINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ref_offset", v.ref_offset());
            out.field("search_window_config", v.search_window_config());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcImeSetDualReferenceINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("fwd_ref_offset", v.fwd_ref_offset());
            out.field("bwd_ref_offset", v.bwd_ref_offset());
            out.field("search_window_config", v.search_window_config());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcImeRefWindowSizeINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("search_window_config", v.search_window_config());
            out.field("dual_ref", v.dual_ref());
        }
        Op::SubgroupAvcImeAdjustRefOffsetINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ref_offset", v.ref_offset());
            out.field("src_coord", v.src_coord());
            out.field("ref_window_size", v.ref_window_size());
            out.field("image_size", v.image_size());
        }
        Op::SubgroupAvcImeConvertToMcePayloadINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcImeSetMaxMotionVectorCountINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("max_motion_vector_count", v.max_motion_vector_count());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcImeSetUnidirectionalMixDisableINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("threshold", v.threshold());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcImeSetWeightedSadINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("packed_sad_weights", v.packed_sad_weights());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcImeEvaluateWithSingleReferenceINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("src_image", v.src_image());
            out.field("ref_image", v.ref_image());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcImeEvaluateWithDualReferenceINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("src_image", v.src_image());
            out.field("fwd_ref_image", v.fwd_ref_image());
            out.field("bwd_ref_image", v.bwd_ref_image());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("src_image", v.src_image());
            out.field("ref_image", v.ref_image());
            out.field("payload", v.payload());
            out.field("streamin_components", v.streamin_components());
        }
        Op::SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("src_image", v.src_image());
            out.field("fwd_ref_image", v.fwd_ref_image());
            out.field("bwd_ref_image", v.bwd_ref_image());
            out.field("payload", v.payload());
            out.field("streamin_components", v.streamin_components());
        }
        Op::SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("src_image", v.src_image());
            out.field("ref_image", v.ref_image());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("src_image", v.src_image());
            out.field("fwd_ref_image", v.fwd_ref_image());
            out.field("bwd_ref_image", v.bwd_ref_image());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("src_image", v.src_image());
            out.field("ref_image", v.ref_image());
            out.field("payload", v.payload());
            out.field("streamin_components", v.streamin_components());
        }
        Op::SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("src_image", v.src_image());
            out.field("fwd_ref_image", v.fwd_ref_image());
            out.field("bwd_ref_image", v.bwd_ref_image());
            out.field("payload", v.payload());
            out.field("streamin_components", v.streamin_components());
        }
        Op::SubgroupAvcImeConvertToMceResultINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcImeGetSingleReferenceStreaminINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcImeGetDualReferenceStreaminINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcImeStripSingleReferenceStreamoutINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcImeStripDualReferenceStreamoutINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
            out.field("major_shape", v.major_shape());
        }
        Op::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
            out.field("major_shape", v.major_shape());
        }
        Op::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
            out.field("major_shape", v.major_shape());
        }
        Op::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
            out.field("major_shape", v.major_shape());
            out.field("direction", v.direction());
        }
        Op::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
            out.field("major_shape", v.major_shape());
            out.field("direction", v.direction());
        }
        Op::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
            out.field("major_shape", v.major_shape());
            out.field("direction", v.direction());
        }
        Op::SubgroupAvcImeGetBorderReachedINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("image_select", v.image_select());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcImeGetTruncatedSearchIndicationINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcFmeInitializeINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("src_coord", v.src_coord());
            out.field("motion_vectors", v.motion_vectors());
            out.field("major_shapes", v.major_shapes());
            out.field("minor_shapes", v.minor_shapes());
            out.field("direction", v.direction());
            out.field("pixel_resolution", v.pixel_resolution());
            out.field("sad_adjustment", v.sad_adjustment());
        }
        Op::SubgroupAvcBmeInitializeINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("src_coord", v.src_coord());
            out.field("motion_vectors", v.motion_vectors());
            out.field("major_shapes", v.major_shapes());
            out.field("minor_shapes", v.minor_shapes());
            out.field("direction", v.direction());
            out.field("pixel_resolution", v.pixel_resolution());
            out.field("bidirectional_weight", v.bidirectional_weight());
            out.field("sad_adjustment", v.sad_adjustment());
        }
        Op::SubgroupAvcRefConvertToMcePayloadINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcRefSetBidirectionalMixDisableINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcRefSetBilinearFilterEnableINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcRefEvaluateWithSingleReferenceINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("src_image", v.src_image());
            out.field("ref_image", v.ref_image());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcRefEvaluateWithDualReferenceINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("src_image", v.src_image());
            out.field("fwd_ref_image", v.fwd_ref_image());
            out.field("bwd_ref_image", v.bwd_ref_image());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcRefEvaluateWithMultiReferenceINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("src_image", v.src_image());
            out.field("packed_reference_ids", v.packed_reference_ids());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("src_image", v.src_image());
            out.field("packed_reference_ids", v.packed_reference_ids());
            out.field("packed_reference_field_polarities", v.packed_reference_field_polarities());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcRefConvertToMceResultINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcSicInitializeINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("src_coord", v.src_coord());
        }
        Op::SubgroupAvcSicConfigureSkcINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("skip_block_partition_type", v.skip_block_partition_type());
            out.field("skip_motion_vector_mask", v.skip_motion_vector_mask());
            out.field("motion_vectors", v.motion_vectors());
            out.field("bidirectional_weight", v.bidirectional_weight());
            out.field("sad_adjustment", v.sad_adjustment());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcSicConfigureIpeLumaINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("luma_intra_partition_mask", v.luma_intra_partition_mask());
            out.field("intra_neighbour_availabilty", v.intra_neighbour_availabilty());
            out.field("left_edge_luma_pixels", v.left_edge_luma_pixels());
            out.field("upper_left_corner_luma_pixel", v.upper_left_corner_luma_pixel());
            out.field("upper_edge_luma_pixels", v.upper_edge_luma_pixels());
            out.field("upper_right_edge_luma_pixels", v.upper_right_edge_luma_pixels());
            out.field("sad_adjustment", v.sad_adjustment());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcSicConfigureIpeLumaChromaINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("luma_intra_partition_mask", v.luma_intra_partition_mask());
            out.field("intra_neighbour_availabilty", v.intra_neighbour_availabilty());
            out.field("left_edge_luma_pixels", v.left_edge_luma_pixels());
            out.field("upper_left_corner_luma_pixel", v.upper_left_corner_luma_pixel());
            out.field("upper_edge_luma_pixels", v.upper_edge_luma_pixels());
            out.field("upper_right_edge_luma_pixels", v.upper_right_edge_luma_pixels());
            out.field("left_edge_chroma_pixels", v.left_edge_chroma_pixels());
            out.field("upper_left_corner_chroma_pixel", v.upper_left_corner_chroma_pixel());
            out.field("upper_edge_chroma_pixels", v.upper_edge_chroma_pixels());
            out.field("sad_adjustment", v.sad_adjustment());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcSicGetMotionVectorMaskINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("skip_block_partition_type", v.skip_block_partition_type());
            out.field("direction", v.direction());
        }
        Op::SubgroupAvcSicConvertToMcePayloadINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcSicSetIntraLumaShapePenaltyINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("packed_shape_penalty", v.packed_shape_penalty());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("luma_mode_penalty", v.luma_mode_penalty());
            out.field("luma_packed_neighbor_modes", v.luma_packed_neighbor_modes());
            out.field("luma_packed_non_dc_penalty", v.luma_packed_non_dc_penalty());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("chroma_mode_base_penalty", v.chroma_mode_base_penalty());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcSicSetBilinearFilterEnableINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcSicSetSkcForwardTransformEnableINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("packed_sad_coefficients", v.packed_sad_coefficients());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcSicSetBlockBasedRawSkipSadINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("block_based_skip_type", v.block_based_skip_type());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcSicEvaluateIpeINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("src_image", v.src_image());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcSicEvaluateWithSingleReferenceINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("src_image", v.src_image());
            out.field("ref_image", v.ref_image());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcSicEvaluateWithDualReferenceINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("src_image", v.src_image());
            out.field("fwd_ref_image", v.fwd_ref_image());
            out.field("bwd_ref_image", v.bwd_ref_image());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcSicEvaluateWithMultiReferenceINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("src_image", v.src_image());
            out.field("packed_reference_ids", v.packed_reference_ids());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("src_image", v.src_image());
            out.field("packed_reference_ids", v.packed_reference_ids());
            out.field("packed_reference_field_polarities", v.packed_reference_field_polarities());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcSicConvertToMceResultINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcSicGetIpeLumaShapeINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcSicGetBestIpeLumaDistortionINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcSicGetBestIpeChromaDistortionINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcSicGetPackedIpeLumaModesINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcSicGetIpeChromaModeINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::SubgroupAvcSicGetInterRawSadsINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("payload", v.payload());
        }
        Op::VariableLengthArrayINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("length", v.length());
        }
        Op::SaveMemoryINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
        }
        Op::RestoreMemoryINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("ptr", v.ptr());
        }
        Op::ArbitraryFloatSinCosPiALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("m_result", v.m_result());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("rounding_accuracy", v.rounding_accuracy());
        }
        Op::ArbitraryFloatCastALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatCastFromIntALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("mresult", v.mresult());
            out.field("from_sign", v.from_sign());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatCastToIntALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("to_sign", v.to_sign());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatAddALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("b", v.b());
            out.field("mb", v.mb());
            out.field("m_result", v.m_result());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatSubALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("b", v.b());
            out.field("mb", v.mb());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatMulALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("b", v.b());
            out.field("mb", v.mb());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatDivALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("b", v.b());
            out.field("mb", v.mb());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatGTALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("b", v.b());
            out.field("mb", v.mb());
        }
        Op::ArbitraryFloatGEALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("b", v.b());
            out.field("mb", v.mb());
        }
        Op::ArbitraryFloatLTALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("b", v.b());
            out.field("mb", v.mb());
        }
        Op::ArbitraryFloatLEALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("b", v.b());
            out.field("mb", v.mb());
        }
        Op::ArbitraryFloatEQALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("b", v.b());
            out.field("mb", v.mb());
        }
        Op::ArbitraryFloatRecipALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatRSqrtALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatCbrtALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatHypotALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("b", v.b());
            out.field("mb", v.mb());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatSqrtALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatLogINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatLog2INTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatLog10INTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatLog1pINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatExpINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatExp2INTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatExp10INTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatExpm1INTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatSinINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatCosINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatSinCosINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatSinPiINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatCosPiINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatASinINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatASinPiINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatACosINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("m1", v.m1());
            out.field("mout", v.mout());
            out.field("enable_subnormals", v.enable_subnormals());
            out.field("rounding_mode", v.rounding_mode());
            out.field("rounding_accuracy", v.rounding_accuracy());
        }
        Op::ArbitraryFloatACosPiINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatATanINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatATanPiINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatATan2INTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("b", v.b());
            out.field("mb", v.mb());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatPowINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("b", v.b());
            out.field("mb", v.mb());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatPowRINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("b", v.b());
            out.field("mb", v.mb());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::ArbitraryFloatPowNINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("ma", v.ma());
            out.field("b", v.b());
            out.field("sign_of_b", v.sign_of_b());
            out.field("mresult", v.mresult());
            out.field("subnormal", v.subnormal());
            out.field("rounding", v.rounding());
            out.field("accuracy", v.accuracy());
        }
        Op::LoopControlINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("loop_control_parameters", v.loop_control_parameters());
        }
        Op::AliasDomainDeclINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("name", v.name());
        }
        Op::AliasScopeDeclINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("alias_domain", v.alias_domain());
            out.field("name", v.name());
        }
        Op::AliasScopeListDeclINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("alias_scopes", v.alias_scopes());
        }
        Op::FixedSqrtALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("input", v.input());
            out.field("s", v.s());
            out.field("i", v.i());
            out.field("r_i", v.r_i());
            out.field("q", v.q());
            out.field("o", v.o());
        }
        Op::FixedRecipALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("input", v.input());
            out.field("s", v.s());
            out.field("i", v.i());
            out.field("r_i", v.r_i());
            out.field("q", v.q());
            out.field("o", v.o());
        }
        Op::FixedRsqrtALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("input", v.input());
            out.field("s", v.s());
            out.field("i", v.i());
            out.field("r_i", v.r_i());
            out.field("q", v.q());
            out.field("o", v.o());
        }
        Op::FixedSinALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("input", v.input());
            out.field("s", v.s());
            out.field("i", v.i());
            out.field("r_i", v.r_i());
            out.field("q", v.q());
            out.field("o", v.o());
        }
        Op::FixedCosALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("input", v.input());
            out.field("s", v.s());
            out.field("i", v.i());
            out.field("r_i", v.r_i());
            out.field("q", v.q());
            out.field("o", v.o());
        }
        Op::FixedSinCosALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("input", v.input());
            out.field("s", v.s());
            out.field("i", v.i());
            out.field("r_i", v.r_i());
            out.field("q", v.q());
            out.field("o", v.o());
        }
        Op::FixedSinPiALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("input", v.input());
            out.field("s", v.s());
            out.field("i", v.i());
            out.field("r_i", v.r_i());
            out.field("q", v.q());
            out.field("o", v.o());
        }
        Op::FixedCosPiALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("input", v.input());
            out.field("s", v.s());
            out.field("i", v.i());
            out.field("r_i", v.r_i());
            out.field("q", v.q());
            out.field("o", v.o());
        }
        Op::FixedSinCosPiALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("input", v.input());
            out.field("s", v.s());
            out.field("i", v.i());
            out.field("r_i", v.r_i());
            out.field("q", v.q());
            out.field("o", v.o());
        }
        Op::FixedLogALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("input", v.input());
            out.field("s", v.s());
            out.field("i", v.i());
            out.field("r_i", v.r_i());
            out.field("q", v.q());
            out.field("o", v.o());
        }
        Op::FixedExpALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("input", v.input());
            out.field("s", v.s());
            out.field("i", v.i());
            out.field("r_i", v.r_i());
            out.field("q", v.q());
            out.field("o", v.o());
        }
        Op::PtrCastToCrossWorkgroupALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
        }
        Op::CrossWorkgroupCastToPtrALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
        }
        Op::ReadPipeBlockingALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("pipe", v.pipe());
            out.field("pointer", v.pointer());
            out.field("packet_size", v.packet_size());
            out.field("packet_alignment", v.packet_alignment());
        }
        Op::WritePipeBlockingALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("pipe", v.pipe());
            out.field("pointer", v.pointer());
            out.field("packet_size", v.packet_size());
            out.field("packet_alignment", v.packet_alignment());
        }
        Op::FPGARegALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("input", v.input());
        }
        Op::RayQueryGetRayTMinKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
        }
        Op::RayQueryGetRayFlagsKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
        }
        Op::RayQueryGetIntersectionTKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
            out.field("intersection", v.intersection());
        }
        Op::RayQueryGetIntersectionInstanceCustomIndexKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
            out.field("intersection", v.intersection());
        }
        Op::RayQueryGetIntersectionInstanceIdKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
            out.field("intersection", v.intersection());
        }
        Op::RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
            out.field("intersection", v.intersection());
        }
        Op::RayQueryGetIntersectionGeometryIndexKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
            out.field("intersection", v.intersection());
        }
        Op::RayQueryGetIntersectionPrimitiveIndexKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
            out.field("intersection", v.intersection());
        }
        Op::RayQueryGetIntersectionBarycentricsKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
            out.field("intersection", v.intersection());
        }
        Op::RayQueryGetIntersectionFrontFaceKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
            out.field("intersection", v.intersection());
        }
        Op::RayQueryGetIntersectionCandidateAABBOpaqueKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
        }
        Op::RayQueryGetIntersectionObjectRayDirectionKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
            out.field("intersection", v.intersection());
        }
        Op::RayQueryGetIntersectionObjectRayOriginKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
            out.field("intersection", v.intersection());
        }
        Op::RayQueryGetWorldRayDirectionKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
        }
        Op::RayQueryGetWorldRayOriginKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
        }
        Op::RayQueryGetIntersectionObjectToWorldKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
            out.field("intersection", v.intersection());
        }
        Op::RayQueryGetIntersectionWorldToObjectKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ray_query", v.ray_query());
            out.field("intersection", v.intersection());
        }
        Op::AtomicFAddEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("memory", v.memory());
            out.field("semantics", v.semantics());
            out.field("value", v.value());
        }
        Op::TypeBufferSurfaceINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
            out.field("access_qualifier", v.access_qualifier());
        }
        Op::TypeStructContinuedINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("member_types", v.member_types());
        }
        Op::ConstantCompositeContinuedINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("constituents", v.constituents());
        }
        Op::SpecConstantCompositeContinuedINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("constituents", v.constituents());
        }
        Op::CompositeConstructContinuedINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("constituents", v.constituents());
        }
        Op::ConvertFToBF16INTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("float_value", v.float_value());
        }
        Op::ConvertBF16ToFINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("b_float16_value", v.b_float16_value());
        }
        Op::ControlBarrierArriveEXT(v) => {
            out.view(v.raw(), &v);
            out.field("execution", v.execution());
            out.field("memory", v.memory());
            out.field("semantics", v.semantics());
        }
        Op::ControlBarrierWaitEXT(v) => {
            out.view(v.raw(), &v);
            out.field("execution", v.execution());
            out.field("memory", v.memory());
            out.field("semantics", v.semantics());
        }
        Op::ArithmeticFenceEXT(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("target", v.target());
        }
        Op::TaskSequenceCreateALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("function", v.function());
            out.field("pipelined", v.pipelined());
            out.field("use_stall_enable_clusters", v.use_stall_enable_clusters());
            out.field("get_capacity", v.get_capacity());
            out.field("async_capacity", v.async_capacity());
        }
        Op::TaskSequenceAsyncALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("sequence", v.sequence());
            out.field("arguments", v.arguments());
        }
        Op::TaskSequenceGetALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("sequence", v.sequence());
        }
        Op::TaskSequenceReleaseALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("sequence", v.sequence());
        }
        Op::TypeTaskSequenceALTERA(v) => {
            out.view(v.raw(), &v);
            out.field("result_id", v.result_id());
        }
        Op::SubgroupBlockPrefetchINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("ptr", v.ptr());
            out.field("num_bytes", v.num_bytes());
            out.field("memory_access", v.memory_access());
        }
        Op::Subgroup2DBlockLoadINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("element_size", v.element_size());
            out.field("block_width", v.block_width());
            out.field("block_height", v.block_height());
            out.field("block_count", v.block_count());
            out.field("src_base_pointer", v.src_base_pointer());
            out.field("memory_width", v.memory_width());
            out.field("memory_height", v.memory_height());
            out.field("memory_pitch", v.memory_pitch());
            out.field("coordinate", v.coordinate());
            out.field("dst_pointer", v.dst_pointer());
        }
        Op::Subgroup2DBlockLoadTransformINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("element_size", v.element_size());
            out.field("block_width", v.block_width());
            out.field("block_height", v.block_height());
            out.field("block_count", v.block_count());
            out.field("src_base_pointer", v.src_base_pointer());
            out.field("memory_width", v.memory_width());
            out.field("memory_height", v.memory_height());
            out.field("memory_pitch", v.memory_pitch());
            out.field("coordinate", v.coordinate());
            out.field("dst_pointer", v.dst_pointer());
        }
        Op::Subgroup2DBlockLoadTransposeINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("element_size", v.element_size());
            out.field("block_width", v.block_width());
            out.field("block_height", v.block_height());
            out.field("block_count", v.block_count());
            out.field("src_base_pointer", v.src_base_pointer());
            out.field("memory_width", v.memory_width());
            out.field("memory_height", v.memory_height());
            out.field("memory_pitch", v.memory_pitch());
            out.field("coordinate", v.coordinate());
            out.field("dst_pointer", v.dst_pointer());
        }
        Op::Subgroup2DBlockPrefetchINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("element_size", v.element_size());
            out.field("block_width", v.block_width());
            out.field("block_height", v.block_height());
            out.field("block_count", v.block_count());
            out.field("src_base_pointer", v.src_base_pointer());
            out.field("memory_width", v.memory_width());
            out.field("memory_height", v.memory_height());
            out.field("memory_pitch", v.memory_pitch());
            out.field("coordinate", v.coordinate());
        }
        Op::Subgroup2DBlockStoreINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("element_size", v.element_size());
            out.field("block_width", v.block_width());
            out.field("block_height", v.block_height());
            out.field("block_count", v.block_count());
            out.field("src_pointer", v.src_pointer());
            out.field("dst_base_pointer", v.dst_base_pointer());
            out.field("memory_width", v.memory_width());
            out.field("memory_height", v.memory_height());
            out.field("memory_pitch", v.memory_pitch());
            out.field("coordinate", v.coordinate());
        }
        Op::SubgroupMatrixMultiplyAccumulateINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("k_dim", v.k_dim());
            out.field("matrix_a", v.matrix_a());
            out.field("matrix_b", v.matrix_b());
            out.field("matrix_c", v.matrix_c());
            out.field(
                "matrix_multiply_accumulate_operands",
                v.matrix_multiply_accumulate_operands(),
            );
        }
        Op::BitwiseFunctionINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("a", v.a());
            out.field("b", v.b());
            out.field("c", v.c());
            out.field("lut_index", v.lut_index());
        }
        Op::UntypedVariableLengthArrayINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("element_type", v.element_type());
            out.field("length", v.length());
        }
        Op::ConditionalExtensionINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("condition", v.condition());
            out.field("name", v.name());
        }
        Op::ConditionalEntryPointINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("condition", v.condition());
            out.field("execution_model", v.execution_model());
            out.field("entry_point", v.entry_point());
            out.field("name", v.name());
            out.field("interface", v.interface());
        }
        Op::ConditionalCapabilityINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("condition", v.condition());
            out.field("capability", v.capability());
        }
        Op::SpecConstantTargetINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("target", v.target());
            out.field("features", v.features());
        }
        Op::SpecConstantArchitectureINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("category", v.category());
            out.field("family", v.family());
            out.field("opcode", v.opcode());
            out.field("architecture", v.architecture());
        }
        Op::SpecConstantCapabilitiesINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("capabilities", v.capabilities());
        }
        Op::ConditionalCopyObjectINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("conditions_and_operands", v.conditions_and_operands());
        }
        Op::PredicatedLoadINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("pointer", v.pointer());
            out.field("predicate", v.predicate());
            out.field("default_value", v.default_value());
            out.field("memory_access", v.memory_access());
        }
        Op::PredicatedStoreINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("pointer", v.pointer());
            out.field("object", v.object());
            out.field("predicate", v.predicate());
            out.field("memory_access", v.memory_access());
        }
        Op::GroupIMulKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("x", v.x());
        }
        Op::GroupFMulKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("x", v.x());
        }
        Op::GroupBitwiseAndKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("x", v.x());
        }
        Op::GroupBitwiseOrKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("x", v.x());
        }
        Op::GroupBitwiseXorKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("x", v.x());
        }
        Op::GroupLogicalAndKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("x", v.x());
        }
        Op::GroupLogicalOrKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("x", v.x());
        }
        Op::GroupLogicalXorKHR(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("execution", v.execution());
            out.field("operation", v.operation());
            out.field("x", v.x());
        }
        Op::RoundFToTF32INTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("float_value", v.float_value());
        }
        Op::MaskedGatherINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("ptr_vector", v.ptr_vector());
            out.field("alignment", v.alignment());
            out.field("mask", v.mask());
            out.field("fill_empty", v.fill_empty());
        }
        Op::MaskedScatterINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("input_vector", v.input_vector());
            out.field("ptr_vector", v.ptr_vector());
            out.field("alignment", v.alignment());
            out.field("mask", v.mask());
        }
        Op::ConvertHandleToImageINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand", v.operand());
        }
        Op::ConvertHandleToSamplerINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand", v.operand());
        }
        Op::ConvertHandleToSampledImageINTEL(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("operand", v.operand());
        }
        Op::FDot2MixAcc32VALVE(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("vector_1", v.vector_1());
            out.field("vector_2", v.vector_2());
            out.field("accumulator", v.accumulator());
        }
        Op::FDot2MixAcc16VALVE(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("vector_1", v.vector_1());
            out.field("vector_2", v.vector_2());
            out.field("accumulator", v.accumulator());
        }
        Op::FDot4MixAcc32VALVE(v) => {
            out.view(v.raw(), &v);
            out.field("result_type", v.result_type());
            out.field("result_id", v.result_id());
            out.field("vector_1", v.vector_1());
            out.field("vector_2", v.vector_2());
            out.field("accumulator", v.accumulator());
        }
        _ => return false,
    }
    true
}

/// Returns whether `op` is a view, rather than unknown or malformed.
pub fn extended(op: ExtOp<'_>, out: &mut Recorder) -> bool {
    match op {
        ExtOp::GlslStd450(op) => match op {
            ext::glsl_std_450::Op::Round(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::RoundEven(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Trunc(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::FAbs(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::SAbs(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::FSign(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::SSign(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Floor(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Ceil(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Fract(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Radians(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("degrees", v.degrees());
            }
            ext::glsl_std_450::Op::Degrees(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("radians", v.radians());
            }
            ext::glsl_std_450::Op::Sin(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Cos(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Tan(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Asin(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Acos(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Atan(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("y_over_x", v.y_over_x());
            }
            ext::glsl_std_450::Op::Sinh(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Cosh(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Tanh(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Asinh(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Acosh(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Atanh(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Atan2(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("y", v.y());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Pow(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::glsl_std_450::Op::Exp(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Log(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Exp2(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Log2(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Sqrt(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::InverseSqrt(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Determinant(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::MatrixInverse(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Modf(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("i", v.i());
            }
            ext::glsl_std_450::Op::ModfStruct(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::FMin(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::glsl_std_450::Op::UMin(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::glsl_std_450::Op::SMin(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::glsl_std_450::Op::FMax(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::glsl_std_450::Op::UMax(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::glsl_std_450::Op::SMax(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::glsl_std_450::Op::FClamp(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("min_val", v.min_val());
                out.field("max_val", v.max_val());
            }
            ext::glsl_std_450::Op::UClamp(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("min_val", v.min_val());
                out.field("max_val", v.max_val());
            }
            ext::glsl_std_450::Op::SClamp(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("min_val", v.min_val());
                out.field("max_val", v.max_val());
            }
            ext::glsl_std_450::Op::FMix(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
                out.field("a", v.a());
            }
            ext::glsl_std_450::Op::IMix(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
                out.field("a", v.a());
            }
            ext::glsl_std_450::Op::Step(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("edge", v.edge());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::SmoothStep(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("edge0", v.edge0());
                out.field("edge1", v.edge1());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Fma(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("a", v.a());
                out.field("b", v.b());
                out.field("c", v.c());
            }
            ext::glsl_std_450::Op::Frexp(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("exp", v.exp());
            }
            ext::glsl_std_450::Op::FrexpStruct(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Ldexp(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("exp", v.exp());
            }
            ext::glsl_std_450::Op::PackSnorm4x8(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("v", v.v());
            }
            ext::glsl_std_450::Op::PackUnorm4x8(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("v", v.v());
            }
            ext::glsl_std_450::Op::PackSnorm2x16(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("v", v.v());
            }
            ext::glsl_std_450::Op::PackUnorm2x16(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("v", v.v());
            }
            ext::glsl_std_450::Op::PackHalf2x16(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("v", v.v());
            }
            ext::glsl_std_450::Op::PackDouble2x32(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("v", v.v());
            }
            ext::glsl_std_450::Op::UnpackSnorm2x16(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("p", v.p());
            }
            ext::glsl_std_450::Op::UnpackUnorm2x16(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("p", v.p());
            }
            ext::glsl_std_450::Op::UnpackHalf2x16(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("v", v.v());
            }
            ext::glsl_std_450::Op::UnpackSnorm4x8(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("p", v.p());
            }
            ext::glsl_std_450::Op::UnpackUnorm4x8(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("p", v.p());
            }
            ext::glsl_std_450::Op::UnpackDouble2x32(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("v", v.v());
            }
            ext::glsl_std_450::Op::Length(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::Distance(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("p0", v.p0());
                out.field("p1", v.p1());
            }
            ext::glsl_std_450::Op::Cross(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::glsl_std_450::Op::Normalize(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::glsl_std_450::Op::FaceForward(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("n", v.n());
                out.field("i", v.i());
                out.field("nref", v.nref());
            }
            ext::glsl_std_450::Op::Reflect(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("i", v.i());
                out.field("n", v.n());
            }
            ext::glsl_std_450::Op::Refract(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("i", v.i());
                out.field("n", v.n());
                out.field("eta", v.eta());
            }
            ext::glsl_std_450::Op::FindILsb(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("value", v.value());
            }
            ext::glsl_std_450::Op::FindSMsb(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("value", v.value());
            }
            ext::glsl_std_450::Op::FindUMsb(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("value", v.value());
            }
            ext::glsl_std_450::Op::InterpolateAtCentroid(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("interpolant", v.interpolant());
            }
            ext::glsl_std_450::Op::InterpolateAtSample(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("interpolant", v.interpolant());
                out.field("sample", v.sample());
            }
            ext::glsl_std_450::Op::InterpolateAtOffset(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("interpolant", v.interpolant());
                out.field("offset", v.offset());
            }
            ext::glsl_std_450::Op::NMin(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::glsl_std_450::Op::NMax(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::glsl_std_450::Op::NClamp(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("min_val", v.min_val());
                out.field("max_val", v.max_val());
            }
            _ => return false,
        },
        ExtOp::OpenclStd(op) => match op {
            ext::opencl_std::Op::Acos(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Acosh(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Acospi(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Asin(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Asinh(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Asinpi(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Atan(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Atan2(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("y", v.y());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Atanh(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Atanpi(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Atan2pi(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("y", v.y());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Cbrt(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Ceil(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Copysign(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::Cos(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Cosh(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Cospi(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Erfc(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Erf(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Exp(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Exp2(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Exp10(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Expm1(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Fabs(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Fdim(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::Floor(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Fma(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("a", v.a());
                out.field("b", v.b());
                out.field("c", v.c());
            }
            ext::opencl_std::Op::Fmax(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::Fmin(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::Fmod(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::Fract(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("ptr", v.ptr());
            }
            ext::opencl_std::Op::Frexp(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("exp", v.exp());
            }
            ext::opencl_std::Op::Hypot(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::Ilogb(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Ldexp(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("k", v.k());
            }
            ext::opencl_std::Op::Lgamma(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::LgammaR(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("signp", v.signp());
            }
            ext::opencl_std::Op::Log(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Log2(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Log10(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Log1p(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Logb(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Mad(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("a", v.a());
                out.field("b", v.b());
                out.field("c", v.c());
            }
            ext::opencl_std::Op::Maxmag(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::Minmag(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::Modf(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("iptr", v.iptr());
            }
            ext::opencl_std::Op::Nan(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("nancode", v.nancode());
            }
            ext::opencl_std::Op::Nextafter(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::Pow(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::Pown(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::Powr(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::Remainder(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::Remquo(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
                out.field("quo", v.quo());
            }
            ext::opencl_std::Op::Rint(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Rootn(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::Round(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Rsqrt(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Sin(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Sincos(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("cosval", v.cosval());
            }
            ext::opencl_std::Op::Sinh(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Sinpi(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Sqrt(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Tan(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Tanh(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Tanpi(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Tgamma(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Trunc(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::HalfCos(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::HalfDivide(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::HalfExp(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::HalfExp2(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::HalfExp10(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::HalfLog(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::HalfLog2(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::HalfLog10(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::HalfPowr(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::HalfRecip(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::HalfRsqrt(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::HalfSin(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::HalfSqrt(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::HalfTan(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::NativeCos(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::NativeDivide(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::NativeExp(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::NativeExp2(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::NativeExp10(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::NativeLog(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::NativeLog2(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::NativeLog10(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::NativePowr(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::NativeRecip(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::NativeRsqrt(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::NativeSin(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::NativeSqrt(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::NativeTan(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Fclamp(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("minval", v.minval());
                out.field("maxval", v.maxval());
            }
            ext::opencl_std::Op::Degrees(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("radians", v.radians());
            }
            ext::opencl_std::Op::FmaxCommon(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::FminCommon(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::Mix(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
                out.field("a", v.a());
            }
            ext::opencl_std::Op::Radians(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("degrees", v.degrees());
            }
            ext::opencl_std::Op::Step(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("edge", v.edge());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Smoothstep(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("edge0", v.edge0());
                out.field("edge1", v.edge1());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Sign(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Cross(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("p0", v.p0());
                out.field("p1", v.p1());
            }
            ext::opencl_std::Op::Distance(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("p0", v.p0());
                out.field("p1", v.p1());
            }
            ext::opencl_std::Op::Length(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("p", v.p());
            }
            ext::opencl_std::Op::Normalize(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("p", v.p());
            }
            ext::opencl_std::Op::FastDistance(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("p0", v.p0());
                out.field("p1", v.p1());
            }
            ext::opencl_std::Op::FastLength(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("p", v.p());
            }
            ext::opencl_std::Op::FastNormalize(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("p", v.p());
            }
            ext::opencl_std::Op::SAbs(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::SAbsDiff(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::SAddSat(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::UAddSat(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::SHadd(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::UHadd(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::SRhadd(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::URhadd(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::SClamp(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("minval", v.minval());
                out.field("maxval", v.maxval());
            }
            ext::opencl_std::Op::UClamp(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("minval", v.minval());
                out.field("maxval", v.maxval());
            }
            ext::opencl_std::Op::Clz(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::Ctz(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::SMadHi(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("a", v.a());
                out.field("b", v.b());
                out.field("c", v.c());
            }
            ext::opencl_std::Op::UMadSat(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
                out.field("z", v.z());
            }
            ext::opencl_std::Op::SMadSat(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
                out.field("z", v.z());
            }
            ext::opencl_std::Op::SMax(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::UMax(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::SMin(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::UMin(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::SMulHi(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::Rotate(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("v", v.v());
                out.field("i", v.i());
            }
            ext::opencl_std::Op::SSubSat(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::USubSat(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::UUpsample(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("hi", v.hi());
                out.field("lo", v.lo());
            }
            ext::opencl_std::Op::SUpsample(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("hi", v.hi());
                out.field("lo", v.lo());
            }
            ext::opencl_std::Op::Popcount(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::SMad24(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
                out.field("z", v.z());
            }
            ext::opencl_std::Op::UMad24(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
                out.field("z", v.z());
            }
            ext::opencl_std::Op::SMul24(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::UMul24(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::Vloadn(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("offset", v.offset());
                out.field("p", v.p());
                out.field("n", v.n());
            }
            ext::opencl_std::Op::Vstoren(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("data", v.data());
                out.field("offset", v.offset());
                out.field("p", v.p());
            }
            ext::opencl_std::Op::VloadHalf(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("offset", v.offset());
                out.field("p", v.p());
            }
            ext::opencl_std::Op::VloadHalfn(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("offset", v.offset());
                out.field("p", v.p());
                out.field("n", v.n());
            }
            ext::opencl_std::Op::VstoreHalf(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("data", v.data());
                out.field("offset", v.offset());
                out.field("p", v.p());
            }
            ext::opencl_std::Op::VstoreHalfR(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("data", v.data());
                out.field("offset", v.offset());
                out.field("p", v.p());
                out.field("mode", v.mode());
            }
            ext::opencl_std::Op::VstoreHalfn(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("data", v.data());
                out.field("offset", v.offset());
                out.field("p", v.p());
            }
            ext::opencl_std::Op::VstoreHalfnR(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("data", v.data());
                out.field("offset", v.offset());
                out.field("p", v.p());
                out.field("mode", v.mode());
            }
            ext::opencl_std::Op::VloadaHalfn(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("offset", v.offset());
                out.field("p", v.p());
                out.field("n", v.n());
            }
            ext::opencl_std::Op::VstoreaHalfn(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("data", v.data());
                out.field("offset", v.offset());
                out.field("p", v.p());
            }
            ext::opencl_std::Op::VstoreaHalfnR(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("data", v.data());
                out.field("offset", v.offset());
                out.field("p", v.p());
                out.field("mode", v.mode());
            }
            ext::opencl_std::Op::Shuffle(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("shuffle_mask", v.shuffle_mask());
            }
            ext::opencl_std::Op::Shuffle2(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
                out.field("shuffle_mask", v.shuffle_mask());
            }
            ext::opencl_std::Op::Printf(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("format", v.format());
                out.field("additional_arguments", v.additional_arguments());
            }
            ext::opencl_std::Op::Prefetch(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("ptr", v.ptr());
                out.field("num_elements", v.num_elements());
            }
            ext::opencl_std::Op::Bitselect(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("a", v.a());
                out.field("b", v.b());
                out.field("c", v.c());
            }
            ext::opencl_std::Op::Select(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("a", v.a());
                out.field("b", v.b());
                out.field("c", v.c());
            }
            ext::opencl_std::Op::UAbs(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
            }
            ext::opencl_std::Op::UAbsDiff(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::UMulHi(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
            }
            ext::opencl_std::Op::UMadHi(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("a", v.a());
                out.field("b", v.b());
                out.field("c", v.c());
            }
            _ => return false,
        },
        ExtOp::ShaderDebugInfo(op) => match op {
            ext::shader_debug_info::Op::DebugInfoNone(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
            }
            ext::shader_debug_info::Op::DebugCompilationUnit(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("version", v.version());
                out.field("dwarf_version", v.dwarf_version());
                out.field("source", v.source());
                out.field("language", v.language());
            }
            ext::shader_debug_info::Op::DebugTypeBasic(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("size", v.size());
                out.field("encoding", v.encoding());
                out.field("flags", v.flags());
                out.field("fp_encoding", v.fp_encoding());
            }
            ext::shader_debug_info::Op::DebugTypePointer(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("base_type", v.base_type());
                out.field("storage_class", v.storage_class());
                out.field("flags", v.flags());
            }
            ext::shader_debug_info::Op::DebugTypeQualifier(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("base_type", v.base_type());
                out.field("type_qualifier", v.type_qualifier());
            }
            ext::shader_debug_info::Op::DebugTypeArray(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("base_type", v.base_type());
                out.field("component_counts", v.component_counts());
            }
            ext::shader_debug_info::Op::DebugTypeVector(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("base_type", v.base_type());
                out.field("component_count", v.component_count());
            }
            ext::shader_debug_info::Op::DebugTypedef(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("base_type", v.base_type());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
            }
            ext::shader_debug_info::Op::DebugTypeFunction(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("flags", v.flags());
                out.field("return_type", v.return_type());
                out.field("parameter_types", v.parameter_types());
            }
            ext::shader_debug_info::Op::DebugTypeEnum(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("underlying_type", v.underlying_type());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
                out.field("size", v.size());
                out.field("flags", v.flags());
                out.field("values_and_names", v.values_and_names());
            }
            ext::shader_debug_info::Op::DebugTypeComposite(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("tag", v.tag());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
                out.field("linkage_name", v.linkage_name());
                out.field("size", v.size());
                out.field("flags", v.flags());
                out.field("members", v.members());
            }
            ext::shader_debug_info::Op::DebugTypeMember(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("ty", v.ty());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("offset", v.offset());
                out.field("size", v.size());
                out.field("flags", v.flags());
                out.field("value", v.value());
            }
            ext::shader_debug_info::Op::DebugTypeInheritance(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("parent", v.parent());
                out.field("offset", v.offset());
                out.field("size", v.size());
                out.field("flags", v.flags());
            }
            ext::shader_debug_info::Op::DebugTypePtrToMember(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("member_type", v.member_type());
                out.field("parent", v.parent());
            }
            ext::shader_debug_info::Op::DebugTypeTemplate(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("target", v.target());
                out.field("parameters", v.parameters());
            }
            ext::shader_debug_info::Op::DebugTypeTemplateParameter(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("actual_type", v.actual_type());
                out.field("value", v.value());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
            }
            ext::shader_debug_info::Op::DebugTypeTemplateTemplateParameter(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("template_name", v.template_name());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
            }
            ext::shader_debug_info::Op::DebugTypeTemplateParameterPack(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("template_parameters", v.template_parameters());
            }
            ext::shader_debug_info::Op::DebugGlobalVariable(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("ty", v.ty());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
                out.field("linkage_name", v.linkage_name());
                out.field("variable", v.variable());
                out.field("flags", v.flags());
                out.field("static_member_declaration", v.static_member_declaration());
            }
            ext::shader_debug_info::Op::DebugFunctionDeclaration(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("ty", v.ty());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
                out.field("linkage_name", v.linkage_name());
                out.field("flags", v.flags());
            }
            ext::shader_debug_info::Op::DebugFunction(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("ty", v.ty());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
                out.field("linkage_name", v.linkage_name());
                out.field("flags", v.flags());
                out.field("scope_line", v.scope_line());
                out.field("declaration", v.declaration());
            }
            ext::shader_debug_info::Op::DebugLexicalBlock(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
                out.field("name", v.name());
            }
            ext::shader_debug_info::Op::DebugLexicalBlockDiscriminator(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("source", v.source());
                out.field("discriminator", v.discriminator());
                out.field("parent", v.parent());
            }
            ext::shader_debug_info::Op::DebugScope(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("scope", v.scope());
                out.field("inlined_at", v.inlined_at());
            }
            ext::shader_debug_info::Op::DebugNoScope(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
            }
            ext::shader_debug_info::Op::DebugInlinedAt(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("line", v.line());
                out.field("scope", v.scope());
                out.field("inlined", v.inlined());
            }
            ext::shader_debug_info::Op::DebugLocalVariable(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("ty", v.ty());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
                out.field("flags", v.flags());
                out.field("arg_number", v.arg_number());
            }
            ext::shader_debug_info::Op::DebugInlinedVariable(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("variable", v.variable());
                out.field("inlined", v.inlined());
            }
            ext::shader_debug_info::Op::DebugDeclare(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("local_variable", v.local_variable());
                out.field("variable", v.variable());
                out.field("expression", v.expression());
                out.field("indexes", v.indexes());
            }
            ext::shader_debug_info::Op::DebugValue(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("local_variable", v.local_variable());
                out.field("value", v.value());
                out.field("expression", v.expression());
                out.field("indexes", v.indexes());
            }
            ext::shader_debug_info::Op::DebugOperation(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("op_code", v.op_code());
                out.field("operands", v.operands());
            }
            ext::shader_debug_info::Op::DebugExpression(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("operands", v.operands());
            }
            ext::shader_debug_info::Op::DebugMacroDef(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("name", v.name());
                out.field("value", v.value());
            }
            ext::shader_debug_info::Op::DebugMacroUndef(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("macro_definition", v.macro_definition());
            }
            ext::shader_debug_info::Op::DebugImportedEntity(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("tag", v.tag());
                out.field("source", v.source());
                out.field("entity", v.entity());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
            }
            ext::shader_debug_info::Op::DebugSource(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("file", v.file());
                out.field("text", v.text());
            }
            ext::shader_debug_info::Op::DebugFunctionDefinition(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("function", v.function());
                out.field("definition", v.definition());
            }
            ext::shader_debug_info::Op::DebugSourceContinued(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("text", v.text());
            }
            ext::shader_debug_info::Op::DebugLine(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("source", v.source());
                out.field("line_start", v.line_start());
                out.field("line_end", v.line_end());
                out.field("column_start", v.column_start());
                out.field("column_end", v.column_end());
            }
            ext::shader_debug_info::Op::DebugNoLine(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
            }
            ext::shader_debug_info::Op::DebugBuildIdentifier(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("identifier", v.identifier());
                out.field("flags", v.flags());
            }
            ext::shader_debug_info::Op::DebugStoragePath(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("path", v.path());
            }
            ext::shader_debug_info::Op::DebugEntryPoint(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("entry_point", v.entry_point());
                out.field("compilation_unit", v.compilation_unit());
                out.field("compiler_signature", v.compiler_signature());
                out.field("command_line_arguments", v.command_line_arguments());
            }
            ext::shader_debug_info::Op::DebugTypeMatrix(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("vector_type", v.vector_type());
                out.field("vector_count", v.vector_count());
                out.field("column_major", v.column_major());
            }
            ext::shader_debug_info::Op::DebugTypeVectorIdEXT(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("component_type", v.component_type());
                out.field("component_count", v.component_count());
            }
            ext::shader_debug_info::Op::DebugTypeCooperativeMatrixKHR(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("component_type", v.component_type());
                out.field("scope", v.scope());
                out.field("rows", v.rows());
                out.field("columns", v.columns());
                out.field("usage", v.usage());
            }
            _ => return false,
        },
        ExtOp::OpenclDebugInfo(op) => match op {
            ext::opencl_debug_info::Op::DebugInfoNone(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
            }
            ext::opencl_debug_info::Op::DebugCompilationUnit(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("version", v.version());
                out.field("dwarf_version", v.dwarf_version());
                out.field("source", v.source());
                out.field("language", v.language());
            }
            ext::opencl_debug_info::Op::DebugTypeBasic(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("size", v.size());
                out.field("encoding", v.encoding());
            }
            ext::opencl_debug_info::Op::DebugTypePointer(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("base_type", v.base_type());
                out.field("storage_class", v.storage_class());
                out.field("flags", v.flags());
            }
            ext::opencl_debug_info::Op::DebugTypeQualifier(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("base_type", v.base_type());
                out.field("type_qualifier", v.type_qualifier());
            }
            ext::opencl_debug_info::Op::DebugTypeArray(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("base_type", v.base_type());
                out.field("component_counts", v.component_counts());
            }
            ext::opencl_debug_info::Op::DebugTypeVector(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("base_type", v.base_type());
                out.field("component_count", v.component_count());
            }
            ext::opencl_debug_info::Op::DebugTypedef(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("base_type", v.base_type());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
            }
            ext::opencl_debug_info::Op::DebugTypeFunction(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("flags", v.flags());
                out.field("return_type", v.return_type());
                out.field("parameter_types", v.parameter_types());
            }
            ext::opencl_debug_info::Op::DebugTypeEnum(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("underlying_type", v.underlying_type());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
                out.field("size", v.size());
                out.field("flags", v.flags());
                out.field("values_and_names", v.values_and_names());
            }
            ext::opencl_debug_info::Op::DebugTypeComposite(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("tag", v.tag());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
                out.field("linkage_name", v.linkage_name());
                out.field("size", v.size());
                out.field("flags", v.flags());
                out.field("members", v.members());
            }
            ext::opencl_debug_info::Op::DebugTypeMember(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("ty", v.ty());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
                out.field("offset", v.offset());
                out.field("size", v.size());
                out.field("flags", v.flags());
                out.field("value", v.value());
            }
            ext::opencl_debug_info::Op::DebugTypeInheritance(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("child", v.child());
                out.field("parent", v.parent());
                out.field("offset", v.offset());
                out.field("size", v.size());
                out.field("flags", v.flags());
            }
            ext::opencl_debug_info::Op::DebugTypePtrToMember(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("member_type", v.member_type());
                out.field("parent", v.parent());
            }
            ext::opencl_debug_info::Op::DebugTypeTemplate(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("target", v.target());
                out.field("parameters", v.parameters());
            }
            ext::opencl_debug_info::Op::DebugTypeTemplateParameter(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("actual_type", v.actual_type());
                out.field("value", v.value());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
            }
            ext::opencl_debug_info::Op::DebugTypeTemplateTemplateParameter(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("template_name", v.template_name());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
            }
            ext::opencl_debug_info::Op::DebugTypeTemplateParameterPack(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("template_parameters", v.template_parameters());
            }
            ext::opencl_debug_info::Op::DebugGlobalVariable(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("ty", v.ty());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
                out.field("linkage_name", v.linkage_name());
                out.field("variable", v.variable());
                out.field("flags", v.flags());
                out.field("static_member_declaration", v.static_member_declaration());
            }
            ext::opencl_debug_info::Op::DebugFunctionDeclaration(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("ty", v.ty());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
                out.field("linkage_name", v.linkage_name());
                out.field("flags", v.flags());
            }
            ext::opencl_debug_info::Op::DebugFunction(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("ty", v.ty());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
                out.field("linkage_name", v.linkage_name());
                out.field("flags", v.flags());
                out.field("scope_line", v.scope_line());
                out.field("function", v.function());
                out.field("declaration", v.declaration());
            }
            ext::opencl_debug_info::Op::DebugLexicalBlock(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
                out.field("name", v.name());
            }
            ext::opencl_debug_info::Op::DebugLexicalBlockDiscriminator(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("source", v.source());
                out.field("discriminator", v.discriminator());
                out.field("parent", v.parent());
            }
            ext::opencl_debug_info::Op::DebugScope(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("scope", v.scope());
                out.field("inlined_at", v.inlined_at());
            }
            ext::opencl_debug_info::Op::DebugNoScope(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
            }
            ext::opencl_debug_info::Op::DebugInlinedAt(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("line", v.line());
                out.field("scope", v.scope());
                out.field("inlined", v.inlined());
            }
            ext::opencl_debug_info::Op::DebugLocalVariable(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("ty", v.ty());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
                out.field("flags", v.flags());
                out.field("arg_number", v.arg_number());
            }
            ext::opencl_debug_info::Op::DebugInlinedVariable(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("variable", v.variable());
                out.field("inlined", v.inlined());
            }
            ext::opencl_debug_info::Op::DebugDeclare(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("local_variable", v.local_variable());
                out.field("variable", v.variable());
                out.field("expression", v.expression());
            }
            ext::opencl_debug_info::Op::DebugValue(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("local_variable", v.local_variable());
                out.field("value", v.value());
                out.field("expression", v.expression());
                out.field("indexes", v.indexes());
            }
            ext::opencl_debug_info::Op::DebugOperation(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("op_code", v.op_code());
                out.field("operands", v.operands());
            }
            ext::opencl_debug_info::Op::DebugExpression(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("operands", v.operands());
            }
            ext::opencl_debug_info::Op::DebugMacroDef(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("name", v.name());
                out.field("value", v.value());
            }
            ext::opencl_debug_info::Op::DebugMacroUndef(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("macro_definition", v.macro_definition());
            }
            ext::opencl_debug_info::Op::DebugImportedEntity(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("tag", v.tag());
                out.field("source", v.source());
                out.field("entity", v.entity());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
            }
            ext::opencl_debug_info::Op::DebugSource(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("file", v.file());
                out.field("text", v.text());
            }
            ext::opencl_debug_info::Op::DebugModuleINTEL(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("source", v.source());
                out.field("parent", v.parent());
                out.field("line", v.line());
                out.field("configuration_macros", v.configuration_macros());
                out.field("include_path", v.include_path());
                out.field("api_notes_file", v.api_notes_file());
                out.field("is_declaration", v.is_declaration());
            }
            _ => return false,
        },
        ExtOp::DebugInfo(op) => match op {
            ext::debug_info::Op::DebugInfoNone(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
            }
            ext::debug_info::Op::DebugCompilationUnit(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("source", v.source());
                out.field("version", v.version());
                out.field("dwarf_version", v.dwarf_version());
            }
            ext::debug_info::Op::DebugTypeBasic(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("size", v.size());
                out.field("encoding", v.encoding());
            }
            ext::debug_info::Op::DebugTypePointer(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("base_type", v.base_type());
                out.field("storage_class", v.storage_class());
                out.field("literal_flags", v.literal_flags());
            }
            ext::debug_info::Op::DebugTypeQualifier(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("base_type", v.base_type());
                out.field("type_qualifier", v.type_qualifier());
            }
            ext::debug_info::Op::DebugTypeArray(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("base_type", v.base_type());
                out.field("component_counts", v.component_counts());
            }
            ext::debug_info::Op::DebugTypeVector(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("base_type", v.base_type());
                out.field("component_count", v.component_count());
            }
            ext::debug_info::Op::DebugTypedef(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("base_type", v.base_type());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
            }
            ext::debug_info::Op::DebugTypeFunction(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("return_type", v.return_type());
                out.field("paramter_types", v.paramter_types());
            }
            ext::debug_info::Op::DebugTypeEnum(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("underlying_type", v.underlying_type());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
                out.field("size", v.size());
                out.field("flags", v.flags());
                out.field("values_and_names", v.values_and_names());
            }
            ext::debug_info::Op::DebugTypeComposite(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("tag", v.tag());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
                out.field("size", v.size());
                out.field("flags", v.flags());
                out.field("members", v.members());
            }
            ext::debug_info::Op::DebugTypeMember(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("ty", v.ty());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
                out.field("offset", v.offset());
                out.field("size", v.size());
                out.field("flags", v.flags());
                out.field("value", v.value());
            }
            ext::debug_info::Op::DebugTypeInheritance(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("child", v.child());
                out.field("parent", v.parent());
                out.field("offset", v.offset());
                out.field("size", v.size());
                out.field("flags", v.flags());
            }
            ext::debug_info::Op::DebugTypePtrToMember(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("member_type", v.member_type());
                out.field("parent", v.parent());
            }
            ext::debug_info::Op::DebugTypeTemplate(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("target", v.target());
                out.field("parameters", v.parameters());
            }
            ext::debug_info::Op::DebugTypeTemplateParameter(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("actual_type", v.actual_type());
                out.field("value", v.value());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
            }
            ext::debug_info::Op::DebugTypeTemplateTemplateParameter(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("template_name", v.template_name());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
            }
            ext::debug_info::Op::DebugTypeTemplateParameterPack(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("template_parameters", v.template_parameters());
            }
            ext::debug_info::Op::DebugGlobalVariable(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("ty", v.ty());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
                out.field("linkage_name", v.linkage_name());
                out.field("variable", v.variable());
                out.field("flags", v.flags());
                out.field("static_member_declaration", v.static_member_declaration());
            }
            ext::debug_info::Op::DebugFunctionDeclaration(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("ty", v.ty());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
                out.field("linkage_name", v.linkage_name());
                out.field("flags", v.flags());
            }
            ext::debug_info::Op::DebugFunction(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("ty", v.ty());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
                out.field("linkage_name", v.linkage_name());
                out.field("flags", v.flags());
                out.field("scope_line", v.scope_line());
                out.field("function", v.function());
                out.field("declaration", v.declaration());
            }
            ext::debug_info::Op::DebugLexicalBlock(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
                out.field("name", v.name());
            }
            ext::debug_info::Op::DebugLexicalBlockDiscriminator(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("scope", v.scope());
                out.field("discriminator", v.discriminator());
                out.field("parent", v.parent());
            }
            ext::debug_info::Op::DebugScope(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("scope", v.scope());
                out.field("inlined_at", v.inlined_at());
            }
            ext::debug_info::Op::DebugNoScope(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
            }
            ext::debug_info::Op::DebugInlinedAt(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("line", v.line());
                out.field("scope", v.scope());
                out.field("inlined", v.inlined());
            }
            ext::debug_info::Op::DebugLocalVariable(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("ty", v.ty());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("column", v.column());
                out.field("parent", v.parent());
                out.field("arg_number", v.arg_number());
            }
            ext::debug_info::Op::DebugInlinedVariable(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("variable", v.variable());
                out.field("inlined", v.inlined());
            }
            ext::debug_info::Op::DebugDeclare(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("local_variable", v.local_variable());
                out.field("variable", v.variable());
                out.field("expression", v.expression());
            }
            ext::debug_info::Op::DebugValue(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("value", v.value());
                out.field("expression", v.expression());
                out.field("indexes", v.indexes());
            }
            ext::debug_info::Op::DebugOperation(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("op_code", v.op_code());
                out.field("operands", v.operands());
            }
            ext::debug_info::Op::DebugExpression(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("operands", v.operands());
            }
            ext::debug_info::Op::DebugMacroDef(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("name", v.name());
                out.field("value", v.value());
            }
            ext::debug_info::Op::DebugMacroUndef(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("source", v.source());
                out.field("line", v.line());
                out.field("macro_definition", v.macro_definition());
            }
            _ => return false,
        },
        ExtOp::DebugPrintf(op) => match op {
            ext::debug_printf::Op::DebugPrintf(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("format", v.format());
                out.field("arguments", v.arguments());
            }
            _ => return false,
        },
        ExtOp::DebugBreak(op) => match op {
            ext::debug_break::Op::DebugBreak(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
            }
            _ => return false,
        },
        ExtOp::GraphDebugInfo(op) => match op {
            ext::graph_debug_info::Op::DebugGraph(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("graph", v.graph());
                out.field("name", v.name());
            }
            ext::graph_debug_info::Op::DebugOperation(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("debug_graph", v.debug_graph());
                out.field("name", v.name());
                out.field("instructions", v.instructions());
            }
            ext::graph_debug_info::Op::DebugTensor(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("tensor", v.tensor());
                out.field("name", v.name());
                out.field("index", v.index());
            }
            _ => return false,
        },
        ExtOp::ClspvReflection(op) => match op {
            ext::clspv_reflection::Op::Kernel(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("kernel", v.kernel());
                out.field("name", v.name());
                out.field("num_arguments", v.num_arguments());
                out.field("flags", v.flags());
                out.field("attributes", v.attributes());
            }
            ext::clspv_reflection::Op::ArgumentInfo(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
                out.field("type_name", v.type_name());
                out.field("address_qualifier", v.address_qualifier());
                out.field("access_qualifier", v.access_qualifier());
                out.field("type_qualifier", v.type_qualifier());
            }
            ext::clspv_reflection::Op::ArgumentStorageBuffer(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("decl", v.decl());
                out.field("ordinal", v.ordinal());
                out.field("descriptor_set", v.descriptor_set());
                out.field("binding", v.binding());
                out.field("arg_info", v.arg_info());
            }
            ext::clspv_reflection::Op::ArgumentUniform(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("decl", v.decl());
                out.field("ordinal", v.ordinal());
                out.field("descriptor_set", v.descriptor_set());
                out.field("binding", v.binding());
                out.field("arg_info", v.arg_info());
            }
            ext::clspv_reflection::Op::ArgumentPodStorageBuffer(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("decl", v.decl());
                out.field("ordinal", v.ordinal());
                out.field("descriptor_set", v.descriptor_set());
                out.field("binding", v.binding());
                out.field("offset", v.offset());
                out.field("size", v.size());
                out.field("arg_info", v.arg_info());
            }
            ext::clspv_reflection::Op::ArgumentPodUniform(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("decl", v.decl());
                out.field("ordinal", v.ordinal());
                out.field("descriptor_set", v.descriptor_set());
                out.field("binding", v.binding());
                out.field("offset", v.offset());
                out.field("size", v.size());
                out.field("arg_info", v.arg_info());
            }
            ext::clspv_reflection::Op::ArgumentPodPushConstant(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("decl", v.decl());
                out.field("ordinal", v.ordinal());
                out.field("offset", v.offset());
                out.field("size", v.size());
                out.field("arg_info", v.arg_info());
            }
            ext::clspv_reflection::Op::ArgumentSampledImage(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("decl", v.decl());
                out.field("ordinal", v.ordinal());
                out.field("descriptor_set", v.descriptor_set());
                out.field("binding", v.binding());
                out.field("arg_info", v.arg_info());
            }
            ext::clspv_reflection::Op::ArgumentStorageImage(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("decl", v.decl());
                out.field("ordinal", v.ordinal());
                out.field("descriptor_set", v.descriptor_set());
                out.field("binding", v.binding());
                out.field("arg_info", v.arg_info());
            }
            ext::clspv_reflection::Op::ArgumentSampler(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("decl", v.decl());
                out.field("ordinal", v.ordinal());
                out.field("descriptor_set", v.descriptor_set());
                out.field("binding", v.binding());
                out.field("arg_info", v.arg_info());
            }
            ext::clspv_reflection::Op::ArgumentWorkgroup(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("decl", v.decl());
                out.field("ordinal", v.ordinal());
                out.field("spec_id", v.spec_id());
                out.field("elem_size", v.elem_size());
                out.field("arg_info", v.arg_info());
            }
            ext::clspv_reflection::Op::SpecConstantWorkgroupSize(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
                out.field("z", v.z());
            }
            ext::clspv_reflection::Op::SpecConstantGlobalOffset(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
                out.field("z", v.z());
            }
            ext::clspv_reflection::Op::SpecConstantWorkDim(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("dim", v.dim());
            }
            ext::clspv_reflection::Op::PushConstantGlobalOffset(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("offset", v.offset());
                out.field("size", v.size());
            }
            ext::clspv_reflection::Op::PushConstantEnqueuedLocalSize(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("offset", v.offset());
                out.field("size", v.size());
            }
            ext::clspv_reflection::Op::PushConstantGlobalSize(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("offset", v.offset());
                out.field("size", v.size());
            }
            ext::clspv_reflection::Op::PushConstantRegionOffset(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("offset", v.offset());
                out.field("size", v.size());
            }
            ext::clspv_reflection::Op::PushConstantNumWorkgroups(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("offset", v.offset());
                out.field("size", v.size());
            }
            ext::clspv_reflection::Op::PushConstantRegionGroupOffset(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("offset", v.offset());
                out.field("size", v.size());
            }
            ext::clspv_reflection::Op::ConstantDataStorageBuffer(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("descriptor_set", v.descriptor_set());
                out.field("binding", v.binding());
                out.field("data", v.data());
            }
            ext::clspv_reflection::Op::ConstantDataUniform(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("descriptor_set", v.descriptor_set());
                out.field("binding", v.binding());
                out.field("data", v.data());
            }
            ext::clspv_reflection::Op::LiteralSampler(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("descriptor_set", v.descriptor_set());
                out.field("binding", v.binding());
                out.field("mask", v.mask());
            }
            ext::clspv_reflection::Op::PropertyRequiredWorkgroupSize(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("kernel", v.kernel());
                out.field("x", v.x());
                out.field("y", v.y());
                out.field("z", v.z());
            }
            ext::clspv_reflection::Op::SpecConstantSubgroupMaxSize(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("size", v.size());
            }
            ext::clspv_reflection::Op::ArgumentPointerPushConstant(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("kernel", v.kernel());
                out.field("ordinal", v.ordinal());
                out.field("offset", v.offset());
                out.field("size", v.size());
                out.field("arg_info", v.arg_info());
            }
            ext::clspv_reflection::Op::ArgumentPointerUniform(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("kernel", v.kernel());
                out.field("ordinal", v.ordinal());
                out.field("descriptor_set", v.descriptor_set());
                out.field("binding", v.binding());
                out.field("offset", v.offset());
                out.field("size", v.size());
                out.field("arg_info", v.arg_info());
            }
            ext::clspv_reflection::Op::ProgramScopeVariablesStorageBuffer(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("descriptor_set", v.descriptor_set());
                out.field("binding", v.binding());
                out.field("data", v.data());
            }
            ext::clspv_reflection::Op::ProgramScopeVariablePointerRelocation(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("object_offset", v.object_offset());
                out.field("pointer_offset", v.pointer_offset());
                out.field("pointer_size", v.pointer_size());
            }
            ext::clspv_reflection::Op::ImageArgumentInfoChannelOrderPushConstant(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("kernel", v.kernel());
                out.field("ordinal", v.ordinal());
                out.field("offset", v.offset());
                out.field("size", v.size());
            }
            ext::clspv_reflection::Op::ImageArgumentInfoChannelDataTypePushConstant(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("kernel", v.kernel());
                out.field("ordinal", v.ordinal());
                out.field("offset", v.offset());
                out.field("size", v.size());
            }
            ext::clspv_reflection::Op::ImageArgumentInfoChannelOrderUniform(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("kernel", v.kernel());
                out.field("ordinal", v.ordinal());
                out.field("descriptor_set", v.descriptor_set());
                out.field("binding", v.binding());
                out.field("offset", v.offset());
                out.field("size", v.size());
            }
            ext::clspv_reflection::Op::ImageArgumentInfoChannelDataTypeUniform(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("kernel", v.kernel());
                out.field("ordinal", v.ordinal());
                out.field("descriptor_set", v.descriptor_set());
                out.field("binding", v.binding());
                out.field("offset", v.offset());
                out.field("size", v.size());
            }
            ext::clspv_reflection::Op::ArgumentStorageTexelBuffer(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("decl", v.decl());
                out.field("ordinal", v.ordinal());
                out.field("descriptor_set", v.descriptor_set());
                out.field("binding", v.binding());
                out.field("arg_info", v.arg_info());
            }
            ext::clspv_reflection::Op::ArgumentUniformTexelBuffer(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("decl", v.decl());
                out.field("ordinal", v.ordinal());
                out.field("descriptor_set", v.descriptor_set());
                out.field("binding", v.binding());
                out.field("arg_info", v.arg_info());
            }
            ext::clspv_reflection::Op::ConstantDataPointerPushConstant(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("offset", v.offset());
                out.field("size", v.size());
                out.field("data", v.data());
            }
            ext::clspv_reflection::Op::ProgramScopeVariablePointerPushConstant(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("offset", v.offset());
                out.field("size", v.size());
                out.field("data", v.data());
            }
            ext::clspv_reflection::Op::PrintfInfo(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("printf_id", v.printf_id());
                out.field("format_string", v.format_string());
                out.field("argument_sizes", v.argument_sizes());
            }
            ext::clspv_reflection::Op::PrintfBufferStorageBuffer(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("descriptor_set", v.descriptor_set());
                out.field("binding", v.binding());
                out.field("buffer_size", v.buffer_size());
            }
            ext::clspv_reflection::Op::PrintfBufferPointerPushConstant(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("offset", v.offset());
                out.field("size", v.size());
                out.field("buffer_size", v.buffer_size());
            }
            ext::clspv_reflection::Op::NormalizedSamplerMaskPushConstant(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("kernel", v.kernel());
                out.field("ordinal", v.ordinal());
                out.field("offset", v.offset());
                out.field("size", v.size());
            }
            ext::clspv_reflection::Op::WorkgroupVariableSize(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("variable", v.variable());
                out.field("size", v.size());
            }
            _ => return false,
        },
        ExtOp::VkspReflection(op) => match op {
            ext::vksp_reflection::Op::Configuration(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("enabled_extension_names", v.enabled_extension_names());
                out.field("specialization_info_data_size", v.specialization_info_data_size());
                out.field("specialization_info_data", v.specialization_info_data());
                out.field("shader_name", v.shader_name());
                out.field("entry_point", v.entry_point());
                out.field("group_count_x", v.group_count_x());
                out.field("group_count_y", v.group_count_y());
                out.field("group_count_z", v.group_count_z());
                out.field("dispatch_id", v.dispatch_id());
            }
            ext::vksp_reflection::Op::StartCounter(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("name", v.name());
            }
            ext::vksp_reflection::Op::StopCounter(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("counter", v.counter());
            }
            ext::vksp_reflection::Op::PushConstants(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("offset", v.offset());
                out.field("size", v.size());
                out.field("p_values", v.p_values());
                out.field("stage_flags", v.stage_flags());
            }
            ext::vksp_reflection::Op::SpecializationMapEntry(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("constant_id", v.constant_id());
                out.field("offset", v.offset());
                out.field("size", v.size());
            }
            ext::vksp_reflection::Op::DescriptorSetBuffer(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("ds", v.ds());
                out.field("binding", v.binding());
                out.field("ty", v.ty());
                out.field("flags", v.flags());
                out.field("queue_family_index_count", v.queue_family_index_count());
                out.field("sharing_mode", v.sharing_mode());
                out.field("size", v.size());
                out.field("usage", v.usage());
                out.field("range", v.range());
                out.field("offset", v.offset());
                out.field("memory_size", v.memory_size());
                out.field("memory_type", v.memory_type());
                out.field("bind_offset", v.bind_offset());
                out.field("view_flags", v.view_flags());
                out.field("view_format", v.view_format());
            }
            ext::vksp_reflection::Op::DescriptorSetImage(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("ds", v.ds());
                out.field("binding", v.binding());
                out.field("ty", v.ty());
                out.field("image_layout", v.image_layout());
                out.field("image_flags", v.image_flags());
                out.field("image_type", v.image_type());
                out.field("imageformat", v.imageformat());
                out.field("width", v.width());
                out.field("height", v.height());
                out.field("depth", v.depth());
                out.field("mip_levels", v.mip_levels());
                out.field("array_layers", v.array_layers());
                out.field("samples", v.samples());
                out.field("tiling", v.tiling());
                out.field("usage", v.usage());
                out.field("sharing_mode", v.sharing_mode());
                out.field("queue_family_index_count", v.queue_family_index_count());
                out.field("initial_layout", v.initial_layout());
                out.field("aspect_mask", v.aspect_mask());
                out.field("base_mip_level", v.base_mip_level());
                out.field("level_count", v.level_count());
                out.field("base_array_layer", v.base_array_layer());
                out.field("layer_count", v.layer_count());
                out.field("view_flags", v.view_flags());
                out.field("view_type", v.view_type());
                out.field("view_format", v.view_format());
                out.field("component_a", v.component_a());
                out.field("component_b", v.component_b());
                out.field("component_g", v.component_g());
                out.field("component_r", v.component_r());
                out.field("memory_size", v.memory_size());
                out.field("memory_type", v.memory_type());
                out.field("bind_offset", v.bind_offset());
            }
            ext::vksp_reflection::Op::DescriptorSetSampler(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("ds", v.ds());
                out.field("binding", v.binding());
                out.field("ty", v.ty());
                out.field("flags", v.flags());
                out.field("mag_filter", v.mag_filter());
                out.field("min_filter", v.min_filter());
                out.field("mipmap_mode", v.mipmap_mode());
                out.field("address_mode_u", v.address_mode_u());
                out.field("address_mode_v", v.address_mode_v());
                out.field("address_mode_w", v.address_mode_w());
                out.field("mip_lod_bias", v.mip_lod_bias());
                out.field("anisotropy_enable", v.anisotropy_enable());
                out.field("max_anisotropy", v.max_anisotropy());
                out.field("compare_enable", v.compare_enable());
                out.field("compare_op", v.compare_op());
                out.field("min_lod", v.min_lod());
                out.field("max_lod", v.max_lod());
                out.field("border_color", v.border_color());
                out.field("unnormalized_coordinates", v.unnormalized_coordinates());
            }
            _ => return false,
        },
        ExtOp::AmdGcnShader(op) => match op {
            ext::amd_gcn_shader::Op::CubeFaceIndexAMD(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("p", v.p());
            }
            ext::amd_gcn_shader::Op::CubeFaceCoordAMD(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("p", v.p());
            }
            ext::amd_gcn_shader::Op::TimeAMD(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
            }
            _ => return false,
        },
        ExtOp::AmdShaderBallot(op) => match op {
            ext::amd_shader_ballot::Op::SwizzleInvocationsAMD(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("data", v.data());
                out.field("offset", v.offset());
            }
            ext::amd_shader_ballot::Op::SwizzleInvocationsMaskedAMD(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("data", v.data());
                out.field("mask", v.mask());
            }
            ext::amd_shader_ballot::Op::WriteInvocationAMD(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input_value", v.input_value());
                out.field("write_value", v.write_value());
                out.field("invocation_index", v.invocation_index());
            }
            ext::amd_shader_ballot::Op::MbcntAMD(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("mask", v.mask());
            }
            _ => return false,
        },
        ExtOp::AmdShaderExplicitVertexParameter(op) => match op {
            ext::amd_shader_explicit_vertex_parameter::Op::InterpolateAtVertexAMD(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("interpolant", v.interpolant());
                out.field("vertex_idx", v.vertex_idx());
            }
            _ => return false,
        },
        ExtOp::AmdShaderTrinaryMinmax(op) => match op {
            ext::amd_shader_trinary_minmax::Op::FMin3AMD(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
                out.field("z", v.z());
            }
            ext::amd_shader_trinary_minmax::Op::UMin3AMD(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
                out.field("z", v.z());
            }
            ext::amd_shader_trinary_minmax::Op::SMin3AMD(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
                out.field("z", v.z());
            }
            ext::amd_shader_trinary_minmax::Op::FMax3AMD(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
                out.field("z", v.z());
            }
            ext::amd_shader_trinary_minmax::Op::UMax3AMD(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
                out.field("z", v.z());
            }
            ext::amd_shader_trinary_minmax::Op::SMax3AMD(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
                out.field("z", v.z());
            }
            ext::amd_shader_trinary_minmax::Op::FMid3AMD(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
                out.field("z", v.z());
            }
            ext::amd_shader_trinary_minmax::Op::UMid3AMD(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
                out.field("z", v.z());
            }
            ext::amd_shader_trinary_minmax::Op::SMid3AMD(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("x", v.x());
                out.field("y", v.y());
                out.field("z", v.z());
            }
            _ => return false,
        },
        ExtOp::ArmExperimentalMlOperations(op) => match op {
            ext::arm_experimental_ml_operations::Op::Call(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("opcode", v.opcode());
                out.field("parameters", v.parameters());
            }
            _ => return false,
        },
        ExtOp::ArmMotionEngine(op) => match op {
            ext::arm_motion_engine::Op::MinSad(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("kernel_sizes", v.kernel_sizes());
                out.field("search_window_sizes", v.search_window_sizes());
                out.field("input_strides", v.input_strides());
                out.field("window_strides", v.window_strides());
                out.field("window_offsets", v.window_offsets());
                out.field("padding", v.padding());
                out.field("search_pattern", v.search_pattern());
                out.field("input0", v.input0());
                out.field("input1", v.input1());
            }
            ext::arm_motion_engine::Op::MinSadCost(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("kernel_sizes", v.kernel_sizes());
                out.field("search_window_sizes", v.search_window_sizes());
                out.field("input_strides", v.input_strides());
                out.field("window_strides", v.window_strides());
                out.field("window_offsets", v.window_offsets());
                out.field("padding", v.padding());
                out.field("search_pattern", v.search_pattern());
                out.field("input0", v.input0());
                out.field("input1", v.input1());
            }
            ext::arm_motion_engine::Op::RawSad(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("kernel_sizes", v.kernel_sizes());
                out.field("search_window_sizes", v.search_window_sizes());
                out.field("input_strides", v.input_strides());
                out.field("window_strides", v.window_strides());
                out.field("window_offsets", v.window_offsets());
                out.field("padding", v.padding());
                out.field("input0", v.input0());
                out.field("input1", v.input1());
            }
            _ => return false,
        },
        ExtOp::Tosa(op) => match op {
            ext::tosa::Op::Argmax(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("axis", v.axis());
                out.field("nan_mode", v.nan_mode());
                out.field("input", v.input());
            }
            ext::tosa::Op::AvgPool2d(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("kernel", v.kernel());
                out.field("stride", v.stride());
                out.field("pad", v.pad());
                out.field("acc_type", v.acc_type());
                out.field("input", v.input());
                out.field("input_zp", v.input_zp());
                out.field("output_zp", v.output_zp());
            }
            ext::tosa::Op::Conv2d(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("pad", v.pad());
                out.field("stride", v.stride());
                out.field("dilation", v.dilation());
                out.field("acc_type", v.acc_type());
                out.field("local_bound", v.local_bound());
                out.field("input", v.input());
                out.field("weight", v.weight());
                out.field("bias", v.bias());
                out.field("input_zp", v.input_zp());
                out.field("weight_zp", v.weight_zp());
            }
            ext::tosa::Op::Conv3d(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("pad", v.pad());
                out.field("stride", v.stride());
                out.field("dilation", v.dilation());
                out.field("acc_type", v.acc_type());
                out.field("local_bound", v.local_bound());
                out.field("input", v.input());
                out.field("weight", v.weight());
                out.field("bias", v.bias());
                out.field("input_zp", v.input_zp());
                out.field("weight_zp", v.weight_zp());
            }
            ext::tosa::Op::DepthwiseConv2d(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("pad", v.pad());
                out.field("stride", v.stride());
                out.field("dilation", v.dilation());
                out.field("acc_type", v.acc_type());
                out.field("local_bound", v.local_bound());
                out.field("input", v.input());
                out.field("weight", v.weight());
                out.field("bias", v.bias());
                out.field("input_zp", v.input_zp());
                out.field("weight_zp", v.weight_zp());
            }
            ext::tosa::Op::Fft2d(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("inverse", v.inverse());
                out.field("local_bound", v.local_bound());
                out.field("input_real", v.input_real());
                out.field("input_imag", v.input_imag());
            }
            ext::tosa::Op::Matmul(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("a", v.a());
                out.field("b", v.b());
                out.field("a_zp", v.a_zp());
                out.field("b_zp", v.b_zp());
            }
            ext::tosa::Op::MaxPool2d(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("kernel", v.kernel());
                out.field("stride", v.stride());
                out.field("pad", v.pad());
                out.field("nan_mode", v.nan_mode());
                out.field("input", v.input());
            }
            ext::tosa::Op::Rfft2d(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("local_bound", v.local_bound());
                out.field("input_real", v.input_real());
            }
            ext::tosa::Op::TransposeConv2d(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("out_pad", v.out_pad());
                out.field("stride", v.stride());
                out.field("acc_type", v.acc_type());
                out.field("local_bound", v.local_bound());
                out.field("input", v.input());
                out.field("weight", v.weight());
                out.field("bias", v.bias());
                out.field("input_zp", v.input_zp());
                out.field("weight_zp", v.weight_zp());
            }
            ext::tosa::Op::Clamp(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("min_val", v.min_val());
                out.field("max_val", v.max_val());
                out.field("nan_mode", v.nan_mode());
                out.field("input", v.input());
            }
            ext::tosa::Op::Erf(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input", v.input());
            }
            ext::tosa::Op::Sigmoid(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input", v.input());
            }
            ext::tosa::Op::Tanh(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input", v.input());
            }
            ext::tosa::Op::Add(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
                out.field("input2", v.input2());
            }
            ext::tosa::Op::ArithmeticRightShift(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("round", v.round());
                out.field("input1", v.input1());
                out.field("input2", v.input2());
            }
            ext::tosa::Op::BitwiseAnd(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
                out.field("input2", v.input2());
            }
            ext::tosa::Op::BitwiseOr(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
                out.field("input2", v.input2());
            }
            ext::tosa::Op::BitwiseXor(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
                out.field("input2", v.input2());
            }
            ext::tosa::Op::Intdiv(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
                out.field("input2", v.input2());
            }
            ext::tosa::Op::LogicalAnd(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
                out.field("input2", v.input2());
            }
            ext::tosa::Op::LogicalLeftShift(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
                out.field("input2", v.input2());
            }
            ext::tosa::Op::LogicalRightShift(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
                out.field("input2", v.input2());
            }
            ext::tosa::Op::LogicalOr(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
                out.field("input2", v.input2());
            }
            ext::tosa::Op::LogicalXor(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
                out.field("input2", v.input2());
            }
            ext::tosa::Op::Maximum(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("nan_mode", v.nan_mode());
                out.field("input1", v.input1());
                out.field("input2", v.input2());
            }
            ext::tosa::Op::Minimum(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("nan_mode", v.nan_mode());
                out.field("input1", v.input1());
                out.field("input2", v.input2());
            }
            ext::tosa::Op::Mul(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
                out.field("input2", v.input2());
                out.field("shift", v.shift());
            }
            ext::tosa::Op::Pow(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
                out.field("input2", v.input2());
            }
            ext::tosa::Op::Sub(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
                out.field("input2", v.input2());
            }
            ext::tosa::Op::Table(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
                out.field("table", v.table());
            }
            ext::tosa::Op::Abs(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
            }
            ext::tosa::Op::BitwiseNot(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
            }
            ext::tosa::Op::Ceil(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
            }
            ext::tosa::Op::Clz(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
            }
            ext::tosa::Op::Cos(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
            }
            ext::tosa::Op::Exp(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
            }
            ext::tosa::Op::Floor(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
            }
            ext::tosa::Op::Log(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
            }
            ext::tosa::Op::LogicalNot(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
            }
            ext::tosa::Op::Negate(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
                out.field("input1_zp", v.input1_zp());
                out.field("output_zp", v.output_zp());
            }
            ext::tosa::Op::Reciprocal(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
            }
            ext::tosa::Op::Rsqrt(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
            }
            ext::tosa::Op::Sin(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
            }
            ext::tosa::Op::Select(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
                out.field("input2", v.input2());
                out.field("input3", v.input3());
            }
            ext::tosa::Op::Equal(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
                out.field("input2", v.input2());
            }
            ext::tosa::Op::Greater(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
                out.field("input2", v.input2());
            }
            ext::tosa::Op::GreaterEqual(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
                out.field("input2", v.input2());
            }
            ext::tosa::Op::ReduceAll(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("axis", v.axis());
                out.field("input", v.input());
            }
            ext::tosa::Op::ReduceAny(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("axis", v.axis());
                out.field("input", v.input());
            }
            ext::tosa::Op::ReduceMax(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("axis", v.axis());
                out.field("nan_mode", v.nan_mode());
                out.field("input", v.input());
            }
            ext::tosa::Op::ReduceMin(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("axis", v.axis());
                out.field("nan_mode", v.nan_mode());
                out.field("input", v.input());
            }
            ext::tosa::Op::ReduceProduct(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("axis", v.axis());
                out.field("input", v.input());
            }
            ext::tosa::Op::ReduceSum(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("axis", v.axis());
                out.field("input", v.input());
            }
            ext::tosa::Op::Concat(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("axis", v.axis());
                out.field("input1", v.input1());
            }
            ext::tosa::Op::Pad(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
                out.field("padding", v.padding());
                out.field("pad_const", v.pad_const());
            }
            ext::tosa::Op::Reshape(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
                out.field("shape", v.shape());
            }
            ext::tosa::Op::Reverse(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("axis", v.axis());
                out.field("input1", v.input1());
            }
            ext::tosa::Op::Slice(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
                out.field("start", v.start());
                out.field("size", v.size());
            }
            ext::tosa::Op::Tile(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input1", v.input1());
                out.field("multiples", v.multiples());
            }
            ext::tosa::Op::Transpose(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("perms", v.perms());
                out.field("input1", v.input1());
            }
            ext::tosa::Op::Gather(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("values", v.values());
                out.field("indices", v.indices());
            }
            ext::tosa::Op::Scatter(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("values_in", v.values_in());
                out.field("indices", v.indices());
                out.field("input", v.input());
            }
            ext::tosa::Op::Resize(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("mode", v.mode());
                out.field("input", v.input());
                out.field("scale", v.scale());
                out.field("offset", v.offset());
                out.field("border", v.border());
            }
            ext::tosa::Op::Cast(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("input", v.input());
            }
            ext::tosa::Op::Rescale(v) => {
                out.view(v.raw(), &v);
                out.results(v.result_type(), v.result_id());
                out.field("scale32", v.scale32());
                out.field("rounding_mode", v.rounding_mode());
                out.field("per_channel", v.per_channel());
                out.field("input_unsigned", v.input_unsigned());
                out.field("output_unsigned", v.output_unsigned());
                out.field("input", v.input());
                out.field("multiplier", v.multiplier());
                out.field("shift", v.shift());
                out.field("input_zp", v.input_zp());
                out.field("output_zp", v.output_zp());
            }
            _ => return false,
        },
        _ => return false,
    }
    true
}

impl Record for SpecOperation<'_> {
    fn record(self, out: &mut Recorder) {
        match self {
            Self::SConvert { signed_value, .. } => {
                out.field("signed_value", signed_value);
            }
            Self::UConvert { unsigned_value, .. } => {
                out.field("unsigned_value", unsigned_value);
            }
            Self::FConvert { float_value, .. } => {
                out.field("float_value", float_value);
            }
            Self::SNegate { operand, .. } => {
                out.field("operand", operand);
            }
            Self::Not { operand, .. } => {
                out.field("operand", operand);
            }
            Self::IAdd { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::ISub { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::IMul { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::UDiv { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::SDiv { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::UMod { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::SRem { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::SMod { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::ShiftRightLogical { base, shift, .. } => {
                out.field("base", base);
                out.field("shift", shift);
            }
            Self::ShiftRightArithmetic { base, shift, .. } => {
                out.field("base", base);
                out.field("shift", shift);
            }
            Self::ShiftLeftLogical { base, shift, .. } => {
                out.field("base", base);
                out.field("shift", shift);
            }
            Self::BitwiseOr { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::BitwiseXor { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::BitwiseAnd { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::VectorShuffle { vector_1, vector_2, components, .. } => {
                out.field("vector_1", vector_1);
                out.field("vector_2", vector_2);
                out.field("components", components);
            }
            Self::CompositeExtract { composite, indexes, .. } => {
                out.field("composite", composite);
                out.field("indexes", indexes);
            }
            Self::CompositeInsert { object, composite, indexes, .. } => {
                out.field("object", object);
                out.field("composite", composite);
                out.field("indexes", indexes);
            }
            Self::LogicalOr { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::LogicalAnd { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::LogicalNot { operand, .. } => {
                out.field("operand", operand);
            }
            Self::LogicalEqual { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::LogicalNotEqual { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::Select { condition, object_1, object_2, .. } => {
                out.field("condition", condition);
                out.field("object_1", object_1);
                out.field("object_2", object_2);
            }
            Self::IEqual { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::INotEqual { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::ULessThan { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::SLessThan { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::UGreaterThan { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::SGreaterThan { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::ULessThanEqual { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::SLessThanEqual { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::UGreaterThanEqual { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::SGreaterThanEqual { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::QuantizeToF16 { value, .. } => {
                out.field("value", value);
            }
            Self::ConvertFToS { float_value, .. } => {
                out.field("float_value", float_value);
            }
            Self::ConvertSToF { signed_value, .. } => {
                out.field("signed_value", signed_value);
            }
            Self::ConvertFToU { float_value, .. } => {
                out.field("float_value", float_value);
            }
            Self::ConvertUToF { unsigned_value, .. } => {
                out.field("unsigned_value", unsigned_value);
            }
            Self::ConvertPtrToU { pointer, .. } => {
                out.field("pointer", pointer);
            }
            Self::ConvertUToPtr { integer_value, .. } => {
                out.field("integer_value", integer_value);
            }
            Self::GenericCastToPtr { pointer, .. } => {
                out.field("pointer", pointer);
            }
            Self::PtrCastToGeneric { pointer, .. } => {
                out.field("pointer", pointer);
            }
            Self::Bitcast { operand, .. } => {
                out.field("operand", operand);
            }
            Self::FNegate { operand, .. } => {
                out.field("operand", operand);
            }
            Self::FAdd { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::FSub { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::FMul { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::FDiv { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::FRem { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::FMod { operand_1, operand_2, .. } => {
                out.field("operand_1", operand_1);
                out.field("operand_2", operand_2);
            }
            Self::AccessChain { base, indexes, .. } => {
                out.field("base", base);
                out.field("indexes", indexes);
            }
            Self::InBoundsAccessChain { base, indexes, .. } => {
                out.field("base", base);
                out.field("indexes", indexes);
            }
            Self::PtrAccessChain { base, element, indexes, .. } => {
                out.field("base", base);
                out.field("element", element);
                out.field("indexes", indexes);
            }
            Self::InBoundsPtrAccessChain { base, element, indexes, .. } => {
                out.field("base", base);
                out.field("element", element);
                out.field("indexes", indexes);
            }
            Self::UntypedAccessChainKHR { base_type, base, indexes, .. } => {
                out.field("base_type", base_type);
                out.field("base", base);
                out.field("indexes", indexes);
            }
            Self::UntypedInBoundsAccessChainKHR { base_type, base, indexes, .. } => {
                out.field("base_type", base_type);
                out.field("base", base);
                out.field("indexes", indexes);
            }
            Self::UntypedPtrAccessChainKHR { base_type, base, element, indexes, .. } => {
                out.field("base_type", base_type);
                out.field("base", base);
                out.field("element", element);
                out.field("indexes", indexes);
            }
            Self::UntypedInBoundsPtrAccessChainKHR {
                base_type, base, element, indexes, ..
            } => {
                out.field("base_type", base_type);
                out.field("base", base);
                out.field("element", element);
                out.field("indexes", indexes);
            }
            Self::CooperativeMatrixLengthKHR { ty, .. } => {
                out.field("ty", ty);
            }
            Self::CooperativeMatrixLengthNV { ty, .. } => {
                out.field("ty", ty);
            }
            _ => out.stop(),
        }
    }
}

impl Record for enums::ImageOperands {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for WithParameters<'_, enums::ImageOperands> {
    fn record(self, out: &mut Recorder) {
        self.value().record(out);
        out.field("bias", self.bias());
        out.field("lod", self.lod());
        out.field("grad", self.grad());
        out.field("const_offset", self.const_offset());
        out.field("offset", self.offset());
        out.field("const_offsets", self.const_offsets());
        out.field("sample", self.sample());
        out.field("min_lod", self.min_lod());
        out.field("make_texel_available", self.make_texel_available());
        out.field("make_texel_visible", self.make_texel_visible());
        out.field("offsets", self.offsets());
    }
}

impl Record for enums::FPFastMathMode {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::SelectionControl {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::LoopControl {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for WithParameters<'_, enums::LoopControl> {
    fn record(self, out: &mut Recorder) {
        self.value().record(out);
        out.field("dependency_length", self.dependency_length());
        out.field("min_iterations", self.min_iterations());
        out.field("max_iterations", self.max_iterations());
        out.field("iteration_multiple", self.iteration_multiple());
        out.field("peel_count", self.peel_count());
        out.field("partial_count", self.partial_count());
        out.field("initiation_interval_altera", self.initiation_interval_altera());
        out.field("max_concurrency_altera", self.max_concurrency_altera());
        out.field("dependency_array_altera", self.dependency_array_altera());
        out.field("pipeline_enable_altera", self.pipeline_enable_altera());
        out.field("loop_coalesce_altera", self.loop_coalesce_altera());
        out.field("max_interleaving_altera", self.max_interleaving_altera());
        out.field("speculated_iterations_altera", self.speculated_iterations_altera());
        out.field("loop_count_altera", self.loop_count_altera());
        out.field("max_reinvocation_delay_altera", self.max_reinvocation_delay_altera());
        out.field("multiple_wait_queues_qcom", self.multiple_wait_queues_qcom());
    }
}

impl Record for enums::FunctionControl {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::MemorySemantics {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::MemoryAccess {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for WithParameters<'_, enums::MemoryAccess> {
    fn record(self, out: &mut Recorder) {
        self.value().record(out);
        out.field("aligned", self.aligned());
        out.field("make_pointer_available", self.make_pointer_available());
        out.field("make_pointer_visible", self.make_pointer_visible());
        out.field("alias_scope_intel_mask", self.alias_scope_intel_mask());
        out.field("no_alias_intel_mask", self.no_alias_intel_mask());
    }
}

impl Record for enums::KernelProfilingInfo {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::RayFlags {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::FragmentShadingRate {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::RawAccessChainOperands {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::SourceLanguage {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::ExecutionModel {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::AddressingModel {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::MemoryModel {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::ExecutionMode {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for WithParameters<'_, enums::ExecutionMode> {
    fn record(self, out: &mut Recorder) {
        self.value().record(out);
        self.decode().record(out);
    }
}

impl Record for enums::DecodedExecutionMode<'_> {
    fn record(self, out: &mut Recorder) {
        match self {
            Self::Invocations { count, .. } => {
                out.field("count", count);
            }
            Self::SpacingEqual { .. } => {}
            Self::SpacingFractionalEven { .. } => {}
            Self::SpacingFractionalOdd { .. } => {}
            Self::VertexOrderCw { .. } => {}
            Self::VertexOrderCcw { .. } => {}
            Self::PixelCenterInteger { .. } => {}
            Self::OriginUpperLeft { .. } => {}
            Self::OriginLowerLeft { .. } => {}
            Self::EarlyFragmentTests { .. } => {}
            Self::PointMode { .. } => {}
            Self::Xfb { .. } => {}
            Self::DepthReplacing { .. } => {}
            Self::DepthGreater { .. } => {}
            Self::DepthLess { .. } => {}
            Self::DepthUnchanged { .. } => {}
            Self::LocalSize { x_size, y_size, z_size, .. } => {
                out.field("x_size", x_size);
                out.field("y_size", y_size);
                out.field("z_size", z_size);
            }
            Self::LocalSizeHint { x_size, y_size, z_size, .. } => {
                out.field("x_size", x_size);
                out.field("y_size", y_size);
                out.field("z_size", z_size);
            }
            Self::InputPoints { .. } => {}
            Self::InputLines { .. } => {}
            Self::InputLinesAdjacency { .. } => {}
            Self::Triangles { .. } => {}
            Self::InputTrianglesAdjacency { .. } => {}
            Self::Quads { .. } => {}
            Self::Isolines { .. } => {}
            Self::OutputVertices { vertex_count, .. } => {
                out.field("vertex_count", vertex_count);
            }
            Self::OutputPoints { .. } => {}
            Self::OutputLineStrip { .. } => {}
            Self::OutputTriangleStrip { .. } => {}
            Self::VecTypeHint { vector_type, .. } => {
                out.field("vector_type", vector_type);
            }
            Self::ContractionOff { .. } => {}
            Self::Initializer { .. } => {}
            Self::Finalizer { .. } => {}
            Self::SubgroupSize { subgroup_size, .. } => {
                out.field("subgroup_size", subgroup_size);
            }
            Self::SubgroupsPerWorkgroup { subgroups_per_workgroup, .. } => {
                out.field("subgroups_per_workgroup", subgroups_per_workgroup);
            }
            Self::SubgroupsPerWorkgroupId { subgroups_per_workgroup, .. } => {
                out.field("subgroups_per_workgroup", subgroups_per_workgroup);
            }
            Self::LocalSizeId { x_size, y_size, z_size, .. } => {
                out.field("x_size", x_size);
                out.field("y_size", y_size);
                out.field("z_size", z_size);
            }
            Self::LocalSizeHintId { x_size_hint, y_size_hint, z_size_hint, .. } => {
                out.field("x_size_hint", x_size_hint);
                out.field("y_size_hint", y_size_hint);
                out.field("z_size_hint", z_size_hint);
            }
            Self::NonCoherentColorAttachmentReadEXT { .. } => {}
            Self::NonCoherentDepthAttachmentReadEXT { .. } => {}
            Self::NonCoherentStencilAttachmentReadEXT { .. } => {}
            Self::SubgroupUniformControlFlowKHR { .. } => {}
            Self::PostDepthCoverage { .. } => {}
            Self::DenormPreserve { target_width, .. } => {
                out.field("target_width", target_width);
            }
            Self::DenormFlushToZero { target_width, .. } => {
                out.field("target_width", target_width);
            }
            Self::SignedZeroInfNanPreserve { target_width, .. } => {
                out.field("target_width", target_width);
            }
            Self::RoundingModeRTE { target_width, .. } => {
                out.field("target_width", target_width);
            }
            Self::RoundingModeRTZ { target_width, .. } => {
                out.field("target_width", target_width);
            }
            Self::NonCoherentTileAttachmentReadQCOM { .. } => {}
            Self::TileShadingRateQCOM { x_rate, y_rate, z_rate, .. } => {
                out.field("x_rate", x_rate);
                out.field("y_rate", y_rate);
                out.field("z_rate", z_rate);
            }
            Self::SubgroupSizeHalfQCOM { .. } => {}
            Self::SubgroupSizeFullQCOM { .. } => {}
            Self::EarlyAndLateFragmentTestsAMD { .. } => {}
            Self::StencilRefReplacingEXT { .. } => {}
            Self::CoalescingAMDX { .. } => {}
            Self::IsApiEntryAMDX { is_entry, .. } => {
                out.field("is_entry", is_entry);
            }
            Self::MaxNodeRecursionAMDX { number_of_recursions, .. } => {
                out.field("number_of_recursions", number_of_recursions);
            }
            Self::StaticNumWorkgroupsAMDX { x_size, y_size, z_size, .. } => {
                out.field("x_size", x_size);
                out.field("y_size", y_size);
                out.field("z_size", z_size);
            }
            Self::ShaderIndexAMDX { shader_index, .. } => {
                out.field("shader_index", shader_index);
            }
            Self::MaxNumWorkgroupsAMDX { x_size, y_size, z_size, .. } => {
                out.field("x_size", x_size);
                out.field("y_size", y_size);
                out.field("z_size", z_size);
            }
            Self::StencilRefUnchangedFrontAMD { .. } => {}
            Self::StencilRefGreaterFrontAMD { .. } => {}
            Self::StencilRefLessFrontAMD { .. } => {}
            Self::StencilRefUnchangedBackAMD { .. } => {}
            Self::StencilRefGreaterBackAMD { .. } => {}
            Self::StencilRefLessBackAMD { .. } => {}
            Self::QuadDerivativesKHR { .. } => {}
            Self::RequireFullQuadsKHR { .. } => {}
            Self::SharesInputWithAMDX { node_name, shader_index, .. } => {
                out.field("node_name", node_name);
                out.field("shader_index", shader_index);
            }
            Self::ArithmeticPoisonKHR { .. } => {}
            Self::OutputLinesEXT { .. } => {}
            Self::OutputPrimitivesEXT { primitive_count, .. } => {
                out.field("primitive_count", primitive_count);
            }
            Self::DerivativeGroupQuadsKHR { .. } => {}
            Self::DerivativeGroupLinearKHR { .. } => {}
            Self::OutputTrianglesEXT { .. } => {}
            Self::PixelInterlockOrderedEXT { .. } => {}
            Self::PixelInterlockUnorderedEXT { .. } => {}
            Self::SampleInterlockOrderedEXT { .. } => {}
            Self::SampleInterlockUnorderedEXT { .. } => {}
            Self::ShadingRateInterlockOrderedEXT { .. } => {}
            Self::ShadingRateInterlockUnorderedEXT { .. } => {}
            Self::Shader64BitIndexingEXT { .. } => {}
            Self::SharedLocalMemorySizeINTEL { size, .. } => {
                out.field("size", size);
            }
            Self::RoundingModeRTPINTEL { target_width, .. } => {
                out.field("target_width", target_width);
            }
            Self::RoundingModeRTNINTEL { target_width, .. } => {
                out.field("target_width", target_width);
            }
            Self::FloatingPointModeALTINTEL { target_width, .. } => {
                out.field("target_width", target_width);
            }
            Self::FloatingPointModeIEEEINTEL { target_width, .. } => {
                out.field("target_width", target_width);
            }
            Self::MaxWorkgroupSizeINTEL { max_x_size, max_y_size, max_z_size, .. } => {
                out.field("max_x_size", max_x_size);
                out.field("max_y_size", max_y_size);
                out.field("max_z_size", max_z_size);
            }
            Self::MaxWorkDimINTEL { max_dimensions, .. } => {
                out.field("max_dimensions", max_dimensions);
            }
            Self::NoGlobalOffsetINTEL { .. } => {}
            Self::NumSIMDWorkitemsINTEL { vector_width, .. } => {
                out.field("vector_width", vector_width);
            }
            Self::SchedulerTargetFmaxMhzINTEL { target_fmax, .. } => {
                out.field("target_fmax", target_fmax);
            }
            Self::MaximallyReconvergesKHR { .. } => {}
            Self::FPFastMathDefault { target_type, fast_math_mode, .. } => {
                out.field("target_type", target_type);
                out.field("fast_math_mode", fast_math_mode);
            }
            Self::OpacityMicromapIdKHR { enable, .. } => {
                out.field("enable", enable);
            }
            Self::StreamingInterfaceINTEL { stall_free_return, .. } => {
                out.field("stall_free_return", stall_free_return);
            }
            Self::RegisterMapInterfaceINTEL { wait_for_done_write, .. } => {
                out.field("wait_for_done_write", wait_for_done_write);
            }
            Self::NamedBarrierCountINTEL { barrier_count, .. } => {
                out.field("barrier_count", barrier_count);
            }
            Self::MaximumRegistersINTEL { number_of_registers, .. } => {
                out.field("number_of_registers", number_of_registers);
            }
            Self::MaximumRegistersIdINTEL { number_of_registers, .. } => {
                out.field("number_of_registers", number_of_registers);
            }
            Self::NamedMaximumRegistersINTEL { named_maximum_number_of_registers, .. } => {
                out.field("named_maximum_number_of_registers", named_maximum_number_of_registers);
            }
            _ => out.stop(),
        }
    }
}

impl Record for enums::StorageClass {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::Dim {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::SamplerAddressingMode {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::SamplerFilterMode {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::ImageFormat {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::ImageChannelOrder {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::ImageChannelDataType {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::FPRoundingMode {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::FPDenormMode {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::QuantizationModes {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::FPOperationMode {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::OverflowModes {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::LinkageType {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::AccessQualifier {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::HostAccessQualifier {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::FunctionParameterAttribute {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::Decoration {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for WithParameters<'_, enums::Decoration> {
    fn record(self, out: &mut Recorder) {
        self.value().record(out);
        self.decode().record(out);
    }
}

impl Record for enums::DecodedDecoration<'_> {
    fn record(self, out: &mut Recorder) {
        match self {
            Self::RelaxedPrecision { .. } => {}
            Self::SpecId { spec_id, .. } => {
                out.field("spec_id", spec_id);
            }
            Self::Block { .. } => {}
            Self::BufferBlock { .. } => {}
            Self::RowMajor { .. } => {}
            Self::ColMajor { .. } => {}
            Self::ArrayStride { array_stride, .. } => {
                out.field("array_stride", array_stride);
            }
            Self::MatrixStride { matrix_stride, .. } => {
                out.field("matrix_stride", matrix_stride);
            }
            Self::GLSLShared { .. } => {}
            Self::GLSLPacked { .. } => {}
            Self::CPacked { .. } => {}
            Self::BuiltIn { built_in, .. } => {
                out.field("built_in", built_in);
            }
            Self::NoPerspective { .. } => {}
            Self::Flat { .. } => {}
            Self::Patch { .. } => {}
            Self::Centroid { .. } => {}
            Self::Sample { .. } => {}
            Self::Invariant { .. } => {}
            Self::Restrict { .. } => {}
            Self::Aliased { .. } => {}
            Self::Volatile { .. } => {}
            Self::Constant { .. } => {}
            Self::Coherent { .. } => {}
            Self::NonWritable { .. } => {}
            Self::NonReadable { .. } => {}
            Self::Uniform { .. } => {}
            Self::UniformId { execution, .. } => {
                out.field("execution", execution);
            }
            Self::SaturatedConversion { .. } => {}
            Self::Stream { stream_number, .. } => {
                out.field("stream_number", stream_number);
            }
            Self::Location { location, .. } => {
                out.field("location", location);
            }
            Self::Component { component, .. } => {
                out.field("component", component);
            }
            Self::Index { index, .. } => {
                out.field("index", index);
            }
            Self::Binding { binding_point, .. } => {
                out.field("binding_point", binding_point);
            }
            Self::DescriptorSet { descriptor_set, .. } => {
                out.field("descriptor_set", descriptor_set);
            }
            Self::Offset { byte_offset, .. } => {
                out.field("byte_offset", byte_offset);
            }
            Self::XfbBuffer { xfb_buffer_number, .. } => {
                out.field("xfb_buffer_number", xfb_buffer_number);
            }
            Self::XfbStride { xfb_stride, .. } => {
                out.field("xfb_stride", xfb_stride);
            }
            Self::FuncParamAttr { function_parameter_attribute, .. } => {
                out.field("function_parameter_attribute", function_parameter_attribute);
            }
            Self::FPRoundingMode { rounding_mode, .. } => {
                out.field("rounding_mode", rounding_mode);
            }
            Self::FPFastMathMode { fast_math_mode, .. } => {
                out.field("fast_math_mode", fast_math_mode);
            }
            Self::LinkageAttributes { name, linkage_type, .. } => {
                out.field("name", name);
                out.field("linkage_type", linkage_type);
            }
            Self::NoContraction { .. } => {}
            Self::InputAttachmentIndex { attachment_index, .. } => {
                out.field("attachment_index", attachment_index);
            }
            Self::Alignment { alignment, .. } => {
                out.field("alignment", alignment);
            }
            Self::MaxByteOffset { max_byte_offset, .. } => {
                out.field("max_byte_offset", max_byte_offset);
            }
            Self::AlignmentId { alignment, .. } => {
                out.field("alignment", alignment);
            }
            Self::MaxByteOffsetId { max_byte_offset, .. } => {
                out.field("max_byte_offset", max_byte_offset);
            }
            Self::SaturatedToLargestFloat8NormalConversionEXT { .. } => {}
            Self::NoSignedWrap { .. } => {}
            Self::NoUnsignedWrap { .. } => {}
            Self::WeightTextureQCOM { .. } => {}
            Self::BlockMatchTextureQCOM { .. } => {}
            Self::BlockMatchSamplerQCOM { .. } => {}
            Self::ExplicitInterpAMD { .. } => {}
            Self::NodeSharesPayloadLimitsWithAMDX { payload_type, .. } => {
                out.field("payload_type", payload_type);
            }
            Self::NodeMaxPayloadsAMDX { max_number_of_payloads, .. } => {
                out.field("max_number_of_payloads", max_number_of_payloads);
            }
            Self::TrackFinishWritingAMDX { .. } => {}
            Self::PayloadNodeNameAMDX { node_name, .. } => {
                out.field("node_name", node_name);
            }
            Self::PayloadNodeBaseIndexAMDX { base_index, .. } => {
                out.field("base_index", base_index);
            }
            Self::PayloadNodeSparseArrayAMDX { .. } => {}
            Self::PayloadNodeArraySizeAMDX { array_size, .. } => {
                out.field("array_size", array_size);
            }
            Self::PayloadDispatchIndirectAMDX { .. } => {}
            Self::ArrayStrideIdEXT { array_stride, .. } => {
                out.field("array_stride", array_stride);
            }
            Self::OffsetIdEXT { byte_offset, .. } => {
                out.field("byte_offset", byte_offset);
            }
            Self::UTFEncodedKHR { .. } => {}
            Self::OverrideCoverageNV { .. } => {}
            Self::PassthroughNV { .. } => {}
            Self::ViewportRelativeNV { .. } => {}
            Self::SecondaryViewportRelativeNV { offset, .. } => {
                out.field("offset", offset);
            }
            Self::PerPrimitiveEXT { .. } => {}
            Self::PerViewNV { .. } => {}
            Self::PerTaskNV { .. } => {}
            Self::PerVertexKHR { .. } => {}
            Self::NonUniform { .. } => {}
            Self::RestrictPointer { .. } => {}
            Self::AliasedPointer { .. } => {}
            Self::MemberOffsetNV { member_offset, .. } => {
                out.field("member_offset", member_offset);
            }
            Self::HitObjectShaderRecordBufferNV { .. } => {}
            Self::HitObjectShaderRecordBufferEXT { .. } => {}
            Self::BankNV { bank, .. } => {
                out.field("bank", bank);
            }
            Self::BindlessSamplerNV { .. } => {}
            Self::BindlessImageNV { .. } => {}
            Self::BoundSamplerNV { .. } => {}
            Self::BoundImageNV { .. } => {}
            Self::CooperativeMatrixTransposeEXT { .. } => {}
            Self::SIMTCallINTEL { n, .. } => {
                out.field("n", n);
            }
            Self::ReferencedIndirectlyINTEL { .. } => {}
            Self::ClobberINTEL { register, .. } => {
                out.field("register", register);
            }
            Self::SideEffectsINTEL { .. } => {}
            Self::VectorComputeVariableINTEL { .. } => {}
            Self::FuncParamIOKindINTEL { kind, .. } => {
                out.field("kind", kind);
            }
            Self::VectorComputeFunctionINTEL { .. } => {}
            Self::StackCallINTEL { .. } => {}
            Self::GlobalVariableOffsetINTEL { offset, .. } => {
                out.field("offset", offset);
            }
            Self::CounterBuffer { counter_buffer, .. } => {
                out.field("counter_buffer", counter_buffer);
            }
            Self::UserSemantic { semantic, .. } => {
                out.field("semantic", semantic);
            }
            Self::UserTypeGOOGLE { user_type, .. } => {
                out.field("user_type", user_type);
            }
            Self::FunctionRoundingModeINTEL { target_width, fp_rounding_mode, .. } => {
                out.field("target_width", target_width);
                out.field("fp_rounding_mode", fp_rounding_mode);
            }
            Self::FunctionDenormModeINTEL { target_width, fp_denorm_mode, .. } => {
                out.field("target_width", target_width);
                out.field("fp_denorm_mode", fp_denorm_mode);
            }
            Self::RegisterALTERA { .. } => {}
            Self::MemoryALTERA { memory_type, .. } => {
                out.field("memory_type", memory_type);
            }
            Self::NumbanksALTERA { banks, .. } => {
                out.field("banks", banks);
            }
            Self::BankwidthALTERA { bank_width, .. } => {
                out.field("bank_width", bank_width);
            }
            Self::MaxPrivateCopiesALTERA { maximum_copies, .. } => {
                out.field("maximum_copies", maximum_copies);
            }
            Self::SinglepumpALTERA { .. } => {}
            Self::DoublepumpALTERA { .. } => {}
            Self::MaxReplicatesALTERA { maximum_replicates, .. } => {
                out.field("maximum_replicates", maximum_replicates);
            }
            Self::SimpleDualPortALTERA { .. } => {}
            Self::MergeALTERA { merge_key, merge_type, .. } => {
                out.field("merge_key", merge_key);
                out.field("merge_type", merge_type);
            }
            Self::BankBitsALTERA { bank_bits, .. } => {
                out.field("bank_bits", bank_bits);
            }
            Self::ForcePow2DepthALTERA { force_key, .. } => {
                out.field("force_key", force_key);
            }
            Self::StridesizeALTERA { stride_size, .. } => {
                out.field("stride_size", stride_size);
            }
            Self::WordsizeALTERA { word_size, .. } => {
                out.field("word_size", word_size);
            }
            Self::TrueDualPortALTERA { .. } => {}
            Self::BurstCoalesceALTERA { .. } => {}
            Self::CacheSizeALTERA { cache_size_in_bytes, .. } => {
                out.field("cache_size_in_bytes", cache_size_in_bytes);
            }
            Self::DontStaticallyCoalesceALTERA { .. } => {}
            Self::PrefetchALTERA { prefetcher_size_in_bytes, .. } => {
                out.field("prefetcher_size_in_bytes", prefetcher_size_in_bytes);
            }
            Self::StallEnableALTERA { .. } => {}
            Self::FuseLoopsInFunctionALTERA { .. } => {}
            Self::MathOpDSPModeALTERA { mode, propagate, .. } => {
                out.field("mode", mode);
                out.field("propagate", propagate);
            }
            Self::AliasScopeINTEL { aliasing_scopes_list, .. } => {
                out.field("aliasing_scopes_list", aliasing_scopes_list);
            }
            Self::NoAliasINTEL { aliasing_scopes_list, .. } => {
                out.field("aliasing_scopes_list", aliasing_scopes_list);
            }
            Self::InitiationIntervalALTERA { cycles, .. } => {
                out.field("cycles", cycles);
            }
            Self::MaxConcurrencyALTERA { invocations, .. } => {
                out.field("invocations", invocations);
            }
            Self::PipelineEnableALTERA { enable, .. } => {
                out.field("enable", enable);
            }
            Self::BufferLocationALTERA { buffer_location_id, .. } => {
                out.field("buffer_location_id", buffer_location_id);
            }
            Self::IOPipeStorageALTERA { io_pipe_id, .. } => {
                out.field("io_pipe_id", io_pipe_id);
            }
            Self::FunctionFloatingPointModeINTEL { target_width, fp_operation_mode, .. } => {
                out.field("target_width", target_width);
                out.field("fp_operation_mode", fp_operation_mode);
            }
            Self::SingleElementVectorINTEL { .. } => {}
            Self::VectorComputeCallableFunctionINTEL { .. } => {}
            Self::MediaBlockIOINTEL { .. } => {}
            Self::StallFreeALTERA { .. } => {}
            Self::FPMaxErrorDecorationINTEL { max_error, .. } => {
                out.field("max_error", max_error);
            }
            Self::LatencyControlLabelALTERA { latency_label, .. } => {
                out.field("latency_label", latency_label);
            }
            Self::LatencyControlConstraintALTERA {
                relative_to,
                control_type,
                relative_cycle,
                ..
            } => {
                out.field("relative_to", relative_to);
                out.field("control_type", control_type);
                out.field("relative_cycle", relative_cycle);
            }
            Self::ConduitKernelArgumentALTERA { .. } => {}
            Self::RegisterMapKernelArgumentALTERA { .. } => {}
            Self::MMHostInterfaceAddressWidthALTERA { address_width, .. } => {
                out.field("address_width", address_width);
            }
            Self::MMHostInterfaceDataWidthALTERA { data_width, .. } => {
                out.field("data_width", data_width);
            }
            Self::MMHostInterfaceLatencyALTERA { latency, .. } => {
                out.field("latency", latency);
            }
            Self::MMHostInterfaceReadWriteModeALTERA { read_write_mode, .. } => {
                out.field("read_write_mode", read_write_mode);
            }
            Self::MMHostInterfaceMaxBurstALTERA { max_burst_count, .. } => {
                out.field("max_burst_count", max_burst_count);
            }
            Self::MMHostInterfaceWaitRequestALTERA { waitrequest, .. } => {
                out.field("waitrequest", waitrequest);
            }
            Self::StableKernelArgumentALTERA { .. } => {}
            Self::HostAccessINTEL { access, name, .. } => {
                out.field("access", access);
                out.field("name", name);
            }
            Self::InitModeALTERA { trigger, .. } => {
                out.field("trigger", trigger);
            }
            Self::ImplementInRegisterMapALTERA { value, .. } => {
                out.field("value", value);
            }
            Self::ConditionalINTEL { condition, .. } => {
                out.field("condition", condition);
            }
            Self::CacheControlLoadINTEL { cache_level, cache_control, .. } => {
                out.field("cache_level", cache_level);
                out.field("cache_control", cache_control);
            }
            Self::CacheControlStoreINTEL { cache_level, cache_control, .. } => {
                out.field("cache_level", cache_level);
                out.field("cache_control", cache_control);
            }
            Self::IntrinsicSAMSUNG { intrinsic_id, .. } => {
                out.field("intrinsic_id", intrinsic_id);
            }
            _ => out.stop(),
        }
    }
}

impl Record for enums::BuiltIn {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::Scope {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::GroupOperation {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::KernelEnqueueFlags {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::Capability {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::RayQueryIntersection {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::RayQueryCommittedIntersectionType {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::RayQueryCandidateIntersectionType {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::PackedVectorFormat {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::CooperativeMatrixOperands {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::CooperativeMatrixLayout {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::CooperativeMatrixUse {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::CooperativeMatrixReduce {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::TensorClampMode {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::TensorAddressingOperands {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for WithParameters<'_, enums::TensorAddressingOperands> {
    fn record(self, out: &mut Recorder) {
        self.value().record(out);
        out.field("tensor_view", self.tensor_view());
        out.field("decode_func", self.decode_func());
        out.field("decode_vector_func", self.decode_vector_func());
    }
}

impl Record for enums::InitializationModeQualifier {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::LoadCacheControl {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::StoreCacheControl {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::NamedMaximumNumberOfRegisters {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::MatrixMultiplyAccumulateOperands {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::FPEncoding {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::CooperativeVectorMatrixLayout {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::ComponentType {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::GatherModes {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for enums::TensorOperands {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for WithParameters<'_, enums::TensorOperands> {
    fn record(self, out: &mut Recorder) {
        self.value().record(out);
        out.field("out_of_bounds_value_arm", self.out_of_bounds_value_arm());
        out.field("make_element_available_arm", self.make_element_available_arm());
        out.field("make_element_visible_arm", self.make_element_visible_arm());
    }
}

impl Record for ext::shader_debug_info::enums::DebugInfoFlags {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for ext::shader_debug_info::enums::BuildIdentifierFlags {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for ext::shader_debug_info::enums::DebugBaseTypeAttributeEncoding {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for ext::shader_debug_info::enums::DebugCompositeType {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for ext::shader_debug_info::enums::DebugTypeQualifier {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for ext::shader_debug_info::enums::DebugOperation {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for ext::shader_debug_info::enums::DebugImportedEntity {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for ext::opencl_debug_info::enums::DebugInfoFlags {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for ext::opencl_debug_info::enums::DebugBaseTypeAttributeEncoding {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for ext::opencl_debug_info::enums::DebugCompositeType {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for ext::opencl_debug_info::enums::DebugTypeQualifier {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for ext::opencl_debug_info::enums::DebugOperation {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for ext::opencl_debug_info::enums::DebugImportedEntity {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for ext::debug_info::enums::DebugInfoFlags {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for ext::debug_info::enums::DebugBaseTypeAttributeEncoding {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for ext::debug_info::enums::DebugCompositeType {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for ext::debug_info::enums::DebugTypeQualifier {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for ext::debug_info::enums::DebugOperation {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}

impl Record for ext::clspv_reflection::enums::KernelPropertyFlags {
    fn record(self, out: &mut Recorder) {
        out.enumerant(Self::KIND, self.0);
    }
}
