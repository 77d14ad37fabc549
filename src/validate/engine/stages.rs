//! Sets of execution models.

use super::flags::{flags, union};
use crate::enums::ExecutionModel;

flags! {
    /// The entry points that reach some code: their execution models, and then what their modes say.
    Stages(u32):
    VERTEX CONTROL EVALUATION GEOMETRY FRAGMENT COMPUTE KERNEL TASK_NV MESH_NV
    RAY_GENERATION INTERSECTION ANY_HIT CLOSEST_HIT MISS CALLABLE TASK_EXT MESH_EXT
    /// It has workgroups, but no mode that arranges them for derivatives.
    NO_DERIVATIVE_GROUP
    NO_INTERLOCK
    NO_DEPTH_REPLACING
    MAXIMAL_RECONVERGENCE
    FAST_MATH_DEFAULT
}

/// In the order of their bits.
const MODELS: [ExecutionModel; 17] = [
    ExecutionModel::Vertex,
    ExecutionModel::TessellationControl,
    ExecutionModel::TessellationEvaluation,
    ExecutionModel::Geometry,
    ExecutionModel::Fragment,
    ExecutionModel::GLCompute,
    ExecutionModel::Kernel,
    ExecutionModel::TaskNV,
    ExecutionModel::MeshNV,
    ExecutionModel::RayGenerationKHR,
    ExecutionModel::IntersectionKHR,
    ExecutionModel::AnyHitKHR,
    ExecutionModel::ClosestHitKHR,
    ExecutionModel::MissKHR,
    ExecutionModel::CallableKHR,
    ExecutionModel::TaskEXT,
    ExecutionModel::MeshEXT,
];

impl Stages {
    pub const ALL: Self = Self((1 << MODELS.len()) - 1);
    pub const TESSELLATION: Self = union!(Stages: CONTROL EVALUATION);
    pub const MESH: Self = union!(Stages: MESH_NV MESH_EXT);
    pub const TASK: Self = union!(Stages: TASK_NV TASK_EXT);
    pub const WORKGROUPS: Self = union!(Stages: COMPUTE TASK MESH);
    pub const HITS: Self = union!(Stages: ANY_HIT CLOSEST_HIT);
    pub const RAYS: Self = union!(Stages: RAY_GENERATION INTERSECTION HITS MISS CALLABLE);
    /// Those that may trace a ray.
    pub const TRACING: Self = union!(Stages: RAY_GENERATION CLOSEST_HIT MISS);
    pub const DERIVATIVES: Self = union!(Stages: FRAGMENT COMPUTE TASK_EXT MESH_EXT);

    pub fn of(model: ExecutionModel) -> Self {
        Self(MODELS.iter().position(|known| *known == model).map_or(0, |bit| 1 << bit))
    }

    pub fn models(self) -> impl Iterator<Item = ExecutionModel> {
        MODELS.into_iter().filter(move |model| self.contains(Self::of(*model)))
    }

    /// The execution models that are not among these.
    #[inline]
    pub const fn others(self) -> Self {
        Self::ALL.without(self)
    }
}
