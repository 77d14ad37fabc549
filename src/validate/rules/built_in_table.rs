//! Where each built-in may be used, and its type (Vulkan, "Built-In Variables").

use super::prelude::*;
use crate::enums::BuiltIn;

#[derive(Clone, Copy)]
pub struct BuiltInRule {
    /// The stages that may have it as an input, and as an output.
    pub stages: [Stages; 2],
    /// An array of 0 has any length.
    pub ty: Term,
    /// The numbers of its VUIDs for the stage, the storage class and the type.
    pub vuids: [u16; 3],
    /// Whether `spirv-val` leaves it out.
    pub is_advice: bool,
}

/// The three VUIDs have consecutive numbers, unless `numbered` says otherwise.
const fn both(inputs: Stages, outputs: Stages, ty: Term, vuid: u16) -> BuiltInRule {
    BuiltInRule {
        stages: [inputs, outputs],
        ty,
        vuids: [vuid, vuid + 1, vuid + 2],
        is_advice: false,
    }
}

const fn input(stages: Stages, ty: Term, vuid: u16) -> BuiltInRule {
    both(stages, Stages::NONE, ty, vuid)
}

const fn output(stages: Stages, ty: Term, vuid: u16) -> BuiltInRule {
    both(Stages::NONE, stages, ty, vuid)
}

/// An input of every stage, which so has only two VUIDs.
const fn anywhere(ty: Term, vuid: u16) -> BuiltInRule {
    input(Stages::ALL, ty, vuid - 1)
}

impl BuiltInRule {
    const fn numbered(self, storage: u16, ty: u16) -> Self {
        Self { vuids: [self.vuids[0], storage, ty], ..self }
    }

    const fn advice(self) -> Self {
        Self { is_advice: true, ..self }
    }
}

const FRAGMENT: Stages = Stages::FRAGMENT;
const VERTEX: Stages = Stages::VERTEX;
const GROUPS: Stages = Stages::WORKGROUPS;
/// The stages that read the vertices of an earlier one, and those that write vertices.
const READERS: Stages = union!(Stages: TESSELLATION GEOMETRY);
const WRITERS: Stages = union!(Stages: VERTEX TESSELLATION GEOMETRY MESH);
const LAST_WRITERS: Stages = union!(Stages: VERTEX EVALUATION GEOMETRY MESH);
/// The stages that have a ray, and those that have the object that it met.
const RAY: Stages = union!(Stages: INTERSECTION HITS MISS);
const OBJECT: Stages = union!(Stages: INTERSECTION HITS);
const TILES: Stages = union!(Stages: FRAGMENT COMPUTE);

const VEC2: Term = F32.times(2);
const VEC3: Term = F32.times(3);
const IVEC3: Term = I32.times(3);

macro_rules! table {
    ($($name:ident => $rule:expr,)*) => {
        /// Vulkan gives the other built-ins no rules.
        pub fn of(built_in: BuiltIn) -> Option<&'static BuiltInRule> {
            match built_in {
                $(BuiltIn::$name => Some(const { &$rule }),)*
                _ => None,
            }
        }
    };
}

table! {
    Position => both(READERS, WRITERS, F32.times(4), 4318).numbered(4319, 4321),
    PointSize => both(READERS, WRITERS, F32, 4314).numbered(4315, 4317),
    ClipDistance =>
        both(union!(Stages: TESSELLATION GEOMETRY FRAGMENT), WRITERS, F32.array(0), 4187)
        .numbered(4188, 4191),
    CullDistance =>
        both(union!(Stages: TESSELLATION GEOMETRY FRAGMENT), WRITERS, F32.array(0), 4196)
        .numbered(4197, 4200),
    Layer => both(FRAGMENT, LAST_WRITERS, I32, 4272).numbered(4274, 4276),
    ViewportIndex => both(FRAGMENT, LAST_WRITERS, I32, 4404).numbered(4406, 4408),
    PrimitiveId =>
        both(
            union!(Stages: TESSELLATION GEOMETRY FRAGMENT INTERSECTION HITS),
            union!(Stages: GEOMETRY MESH), I32, 4330,
        )
        .numbered(4334, 4337),
    PrimitiveShadingRateKHR => output(union!(Stages: VERTEX GEOMETRY MESH), I32, 4484),
    VertexIndex => input(VERTEX, I32, 4398),
    InstanceIndex => input(VERTEX, I32, 4263),
    BaseVertex => input(VERTEX, I32, 4184),
    BaseInstance => input(VERTEX, I32, 4181),
    DrawIndex => input(union!(Stages: VERTEX MESH TASK), I32, 4207),
    ViewIndex => input(Stages::COMPUTE.others(), I32, 4401),
    DeviceIndex => anywhere(I32, 4205),
    InvocationId => input(union!(Stages: CONTROL GEOMETRY), I32, 4257),
    PatchVertices => input(Stages::TESSELLATION, I32, 4308),
    TessCoord => input(Stages::EVALUATION, VEC3, 4387),
    TessLevelOuter =>
        both(Stages::EVALUATION, Stages::CONTROL, F32.array(4), 4390).numbered(4391, 4393),
    TessLevelInner =>
        both(Stages::EVALUATION, Stages::CONTROL, F32.array(2), 4394).numbered(4395, 4397),

    FragCoord => input(FRAGMENT, F32.times(4), 4210),
    FragDepth => output(FRAGMENT, F32, 4213),
    FragStencilRefEXT => output(FRAGMENT, INT, 4223),
    FragSizeEXT => input(FRAGMENT, I32.times(2), 4220),
    FragInvocationCountEXT => input(FRAGMENT, I32, 4217),
    FrontFacing => input(FRAGMENT, BOOL, 4229),
    FullyCoveredEXT => input(FRAGMENT, BOOL, 4232),
    HelperInvocation => input(FRAGMENT, BOOL, 4239),
    PointCoord => input(FRAGMENT, VEC2, 4311),
    SampleId => input(FRAGMENT, I32, 4354),
    SampleMask => both(FRAGMENT, FRAGMENT, I32.array(0), 4357),
    SamplePosition => input(FRAGMENT, VEC2, 4360),
    ShadingRateKHR => input(FRAGMENT, I32, 4490),
    BaryCoordKHR => input(FRAGMENT, VEC3, 4154),
    BaryCoordNoPerspKHR => input(FRAGMENT, VEC3, 4160),
    BaryCoordNoPerspAMD => input(FRAGMENT, VEC2, 4157).advice(),
    BaryCoordNoPerspCentroidAMD => input(FRAGMENT, VEC2.or(VEC3), 4163).advice(),
    BaryCoordNoPerspSampleAMD => input(FRAGMENT, VEC2, 4166).advice(),
    BaryCoordPullModelAMD => input(FRAGMENT, VEC3, 4169).advice(),
    BaryCoordSmoothAMD => input(FRAGMENT, VEC2, 4172).advice(),
    BaryCoordSmoothCentroidAMD => input(FRAGMENT, VEC2, 4175).advice(),
    BaryCoordSmoothSampleAMD => input(FRAGMENT, VEC2, 4178).advice(),
    TileOffsetQCOM => input(TILES, I32.times(2), 10626),
    TileDimensionQCOM => input(TILES, IVEC3, 10629),
    TileApronSizeQCOM => input(TILES, I32.times(2), 10632),

    GlobalInvocationId => input(GROUPS, IVEC3, 4236),
    LocalInvocationId => input(GROUPS, IVEC3, 4281),
    LocalInvocationIndex => input(GROUPS, I32, 4284),
    NumWorkgroups => input(GROUPS, IVEC3, 4296),
    WorkgroupId => input(GROUPS, IVEC3, 4422),
    WorkgroupSize => input(GROUPS, IVEC3, 4425),
    NumSubgroups => input(GROUPS, I32, 4293),
    SubgroupId => input(GROUPS, I32, 4367),
    SubgroupSize => anywhere(I32, 4382),
    SubgroupLocalInvocationId => anywhere(I32, 4380),
    SubgroupEqMask => anywhere(I32.times(4), 4370),
    SubgroupGeMask => anywhere(I32.times(4), 4372),
    SubgroupGtMask => anywhere(I32.times(4), 4374),
    SubgroupLeMask => anywhere(I32.times(4), 4376),
    SubgroupLtMask => anywhere(I32.times(4), 4378),
    SMCountNV => anywhere(I32, 4363),
    SMIDNV => anywhere(I32, 4365),
    WarpsPerSMNV => anywhere(I32, 4418),
    WarpIDNV => anywhere(I32, 4420),
    CoreCountARM => anywhere(I32, 7595),
    CoreMaxIDARM => anywhere(I32, 7597),
    CoreIDARM => anywhere(I32, 7599),
    WarpMaxIDARM => anywhere(I32, 7601),
    WarpIDARM => anywhere(I32, 7603),
    ShaderIndexAMDX => anywhere(I32, 9175).advice(),

    CullPrimitiveEXT => output(Stages::MESH_EXT, BOOL, 7034),
    PrimitivePointIndicesEXT => output(Stages::MESH_EXT, I32.array(0), 7041).numbered(7043, 7044),
    PrimitiveLineIndicesEXT =>
        output(Stages::MESH_EXT, I32.times(2).array(0), 7047).numbered(7049, 7050),
    PrimitiveTriangleIndicesEXT =>
        output(Stages::MESH_EXT, IVEC3.array(0), 7053).numbered(7055, 7056),
    TaskCountNV => output(Stages::TASK_NV, I32, 4384).advice(),
    PrimitiveCountNV => output(Stages::MESH_NV, I32, 4327).advice(),
    PrimitiveIndicesNV => output(Stages::MESH_NV, I32.array(0), 4338).advice(),
    MeshViewCountNV => input(union!(Stages: MESH_NV TASK_NV), I32, 4287).advice(),
    MeshViewIndicesNV => input(union!(Stages: MESH_NV TASK_NV), I32.array(0), 4290).advice(),

    LaunchIdKHR => input(Stages::RAYS, IVEC3, 4266),
    LaunchSizeKHR => input(Stages::RAYS, IVEC3, 4269),
    WorldRayOriginKHR => input(RAY, VEC3, 4431),
    WorldRayDirectionKHR => input(RAY, VEC3, 4428),
    RayTminKHR => input(RAY, F32, 4351),
    RayTmaxKHR => input(RAY, F32, 4348),
    IncomingRayFlagsKHR => input(RAY, I32, 4248),
    CullMaskKHR => input(RAY, I32, 6735),
    CurrentRayTimeNV => input(RAY, F32, 4942).advice(),
    ObjectRayOriginKHR => input(OBJECT, VEC3, 4302),
    ObjectRayDirectionKHR => input(OBJECT, VEC3, 4299),
    ObjectToWorldKHR => input(OBJECT, VEC3.columns(4), 4305),
    WorldToObjectKHR => input(OBJECT, VEC3.columns(4), 4434),
    InstanceId => input(OBJECT, I32, 4254),
    InstanceCustomIndexKHR => input(OBJECT, I32, 4251),
    RayGeometryIndexKHR => input(OBJECT, I32, 4345),
    HitKindKHR => input(Stages::HITS, I32, 4242),
    HitTNV => input(Stages::HITS, F32, 4245),
    HitTriangleVertexPositionsKHR => input(Stages::HITS, VEC3.array(3), 8747),
    HitIsSphereNV => input(Stages::HITS, BOOL, 10513).advice(),
    HitIsLSSNV => input(Stages::HITS, BOOL, 10516).advice(),
    HitSpherePositionNV => input(Stages::HITS, VEC3, 10519).advice(),
    HitSphereRadiusNV => input(Stages::HITS, F32, 10522).advice(),
    HitLSSPositionsNV => input(Stages::HITS, VEC3.array(2), 10525).advice(),
    HitLSSRadiiNV => input(Stages::HITS, F32.array(2), 10528).advice(),
    ClusterIDNV => input(Stages::HITS, I32, 10531).advice(),
}
