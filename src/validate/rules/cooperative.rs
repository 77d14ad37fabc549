//! Cooperative matrices (`SPV_KHR_cooperative_matrix`, `SPV_NV_cooperative_matrix` and their successors).

use super::functions::type_of_function;
use super::memory::{self, Direction, accessing};
use super::modes::Modes;
use super::prelude::*;
use super::types::{holding, made_of};
use crate::enums::{
    CooperativeMatrixLayout as Layout, CooperativeMatrixOperands, CooperativeMatrixReduce,
    CooperativeMatrixUse as Use, ExecutionMode, Scope,
};

pub const MATRIX: Term = typed(Opcode::TypeCooperativeMatrixKHR);
const MATRIX_NV: Term = typed(Opcode::TypeCooperativeMatrixNV);

pub const RULES: &[Row] = rules! {
    CooperativeMatrixLoadKHR =>
        accessing(&[MATRIX, POINTER, INT.constant()]).then(|at| access(at, 3, 4)),
    CooperativeMatrixStoreKHR =>
        accessing(&[SKIP, POINTER, MATRIX, INT.constant()]).then(|at| access(at, 1, 3)),
    CooperativeMatrixLoadNV =>
        accessing(&[MATRIX_NV, POINTER, INT, BOOL.constant()]).then(|at| access(at, 3, 4)),
    CooperativeMatrixStoreNV =>
        accessing(&[SKIP, POINTER, MATRIX_NV, INT, BOOL.constant()]).then(|at| access(at, 1, 3)),
    CooperativeMatrixMulAddKHR => sign(&[MATRIX, MATRIX, MATRIX, MATRIX]).then(multiply),
    CooperativeMatrixMulAddNV => sign(&[MATRIX_NV, MATRIX_NV, MATRIX_NV, MATRIX_NV]).then(multiply),
    CooperativeMatrixLengthKHR => sign(&[U32])
        .taking_types()
        .then(|at| at.expect(
            at.named(3).opcode == Opcode::TypeCooperativeMatrixKHR, 3,
            "an OpTypeCooperativeMatrixKHR",
        )),
    CooperativeMatrixLengthNV => sign(&[U32])
        .taking_types()
        .then(|at| at.expect(
            at.named(3).opcode == Opcode::TypeCooperativeMatrixNV, 3,
            "an OpTypeCooperativeMatrixNV",
        )),
    CooperativeMatrixGetCoordinateEXT => sign(&[I32.times(2), MATRIX, I32]),
    CooperativeMatrixConvertUseEXT CooperativeMatrixTransposeNV =>
        sign(&[MATRIX, MATRIX]).then(change_use),
    CooperativeMatrixReduceEXT =>
        sign(&[MATRIX, MATRIX.same_component()]).taking(Marks::FUNCTION).ahead_at(5).then(reduce),
    CooperativeMatrixPerElementOpEXT => sign(&[MATRIX, RESULT])
        .taking(Marks::FUNCTION).taking_pointers().ahead_at(4).then(per_element),
};

/// What a matrix's type says. A part that is left to specialization is `None`, and agrees with any.
#[derive(Clone, Copy)]
pub struct Shape {
    pub scope: Option<u64>,
    pub rows: Option<u64>,
    pub columns: Option<u64>,
    pub purpose: Option<Use>,
}

impl Shape {
    pub fn of(at: &Site<'_>, ty: &Type) -> Self {
        let at = &at.site_at(ty.offset);
        let purpose = at.integer(6).map(|purpose| Use(purpose as u32));
        Self { scope: at.integer(3), rows: at.integer(4), columns: at.integer(5), purpose }
    }
}

pub fn agree<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
    one.zip(other).is_none_or(|(one, other)| one == other)
}

pub fn matrix_type(at: &Site<'_>, ty: &mut Type) -> Check {
    let component = at.named(2);
    at.expect(component.is(NUMBERS.scalar()), 2, "a scalar type of numbers")?;
    at.needs(component.holds(Contents::BFLOAT), 2, Capability::BFloat16CooperativeMatrixKHR)?;
    at.needs(component.class.contains(Class::FLOAT8), 2, Capability::Float8CooperativeMatrixEXT)?;
    (3..at.end()).try_for_each(|position| at.is(position, INT.constant()))?;
    let scope = at.integer(3).map(|scope| Scope(scope as u32));
    let is_nv = at.opcode() == Opcode::TypeCooperativeMatrixNV;
    at.cite(
        scope.is_none_or(|scope| among!(scope, Scope: Workgroup Subgroup)),
        3,
        Cited::Standalone("Scope-12243"),
        "Workgroup or Subgroup",
    )?;
    if scope == Some(Scope::Workgroup) {
        workgroup_is_sized(at)?;
    }
    made_of(ty, if is_nv { Class::COOPERATIVE_NV } else { Class::COOPERATIVE }, component, 0);
    holding(ty, Contents::COOPERATIVE_MATRIX)
}

/// A matrix that a workgroup shares is declared after the workgroup's size.
fn workgroup_is_sized(at: &Site<'_>) -> Check {
    for entry in &at.own.entry_points.all {
        at.spend(1)?;
        let modes = Modes::of(at.checker, entry.function);
        let is_earlier = |mode: Site<'_>| {
            (3..6).all(|position| (mode.definition(position).offset as usize) < at.raw.offset())
        };
        let is_sized = modes.has(ExecutionMode::LocalSize)
            || modes.get(ExecutionMode::LocalSizeId).is_some_and(is_earlier);
        at.expect(is_sized, 3, "a local size that is declared earlier, for the scope Workgroup")?;
    }
    Ok(())
}

/// An operation on each element takes a matrix that is shaped like its result.
pub fn same_shape(at: &Site<'_>, position: usize, operand: &Type, result: &Type) -> Check {
    at.expect(
        operand.opcode == result.opcode,
        position,
        "the result's kind of cooperative matrix",
    )?;
    let (from, to) = (Shape::of(at, operand), Shape::of(at, result));
    let is_turned = at.opcode() == Opcode::CooperativeMatrixTransposeNV
        || at.decorations(2).has(Decoration::CooperativeMatrixTransposeEXT);
    let (rows, columns) =
        if is_turned { (from.columns, from.rows) } else { (from.rows, from.columns) };
    let is_alike =
        agree(from.scope, to.scope) && agree(rows, to.rows) && agree(columns, to.columns);
    at.expect(is_alike, position, "a matrix with the scope, rows and columns of the result")?;
    let converts = at.opcode().is_within(Opcode::ConvertFToU, Opcode::FConvert)
        || among!(at.opcode(), Opcode: CooperativeMatrixConvertUseEXT CooperativeMatrixTransposeNV);
    let is_accumulator = |shape: Shape| shape.purpose == Some(Use::MatrixAccumulatorKHR);
    let goes_both_ways = at.declares(Capability::CooperativeMatrixConversionsEXT);
    if is_turned || (at.opcode() == Opcode::CooperativeMatrixConvertUseEXT && !goes_both_ways) {
        let differ = at.site_at(operand.offset).id(6) != at.site_at(result.offset).id(6);
        at.expect(
            differ && agree(from.purpose, Some(Use::MatrixAccumulatorKHR)) && !is_accumulator(to),
            position,
            "an accumulator, for a result of another use",
        )?;
    }
    let is_factor = |shape: Shape| matches!(shape.purpose, Some(Use::MatrixAKHR | Use::MatrixBKHR));
    let may_leave = goes_both_ways || at.declares(Capability::CooperativeMatrixConversionsNV);
    let may_change = (may_leave && is_accumulator(from) && is_factor(to))
        || (goes_both_ways && is_factor(from) && is_accumulator(to));
    at.expect(
        agree(from.purpose, to.purpose) || (converts && may_change),
        position,
        "a matrix with the use of the result",
    )
}

fn change_use(at: &Site<'_>) -> Check {
    let (from, to) = (Shape::of(at, at.ty(3)), Shape::of(at, at.result()));
    if at.opcode() == Opcode::CooperativeMatrixTransposeNV {
        at.expect(agree(to.purpose, Some(Use::MatrixBKHR)), 1, "a matrix with the use MatrixB")?;
        at.expect(agree(from.purpose, Some(Use::MatrixAccumulatorKHR)), 3, "an accumulator")?;
    } else {
        let is_accumulator =
            |shape: Shape| shape.purpose.map(|purpose| purpose == Use::MatrixAccumulatorKHR);
        let differ = at.site_of(at.ty(3).id).id(6) != at.origin(1).id(6);
        at.expect(
            differ && agree(is_accumulator(from), is_accumulator(to).map(|is| !is)),
            3,
            "an accumulator on exactly one side",
        )?;
        let (one, other) = (at.ty(3), at.result());
        at.expect(
            one.scalar == other.scalar
                || (one.width == other.width
                    && (one.class | other.class).contains(Class::INTEGERS)),
            3,
            "the result's component type",
        )?;
    }
    same_shape(at, 3, at.ty(3), at.result())
}

/// Two operands follow the matrix or the pointer, from `rest` on, and then the memory operands.
fn access(at: &Site<'_>, position: usize, rest: usize) -> Check {
    let pointer = memory::pointer(at, position)?;
    let is_nv = among!(at.opcode(), Opcode: CooperativeMatrixLoadNV CooperativeMatrixStoreNV);
    let (is_shared, expected) = (is_in_shared_memory(pointer), SHARED_MEMORY);
    if is_nv {
        at.expect(is_shared, position, expected)
    } else {
        at.vulkan(is_shared, position, "Pointer-08973", expected)
    }?;
    at.expect(
        (pointer.is_untyped_pointer() && !is_nv) || at.part(pointer).is(NUMBERS),
        position,
        "a pointer to a scalar or a vector of numbers",
    )?;
    if !is_nv {
        at.advise(Kind::Operand, at.is(rest, I32))?;
        let layout = at.integer(rest).map_or(Layout(u32::MAX), |layout| Layout(layout as u32));
        if among!(layout, Layout: RowBlockedInterleavedARM ColumnBlockedInterleavedARM) {
            blocks(at, if position == 1 { at.ty(2) } else { at.result() }, layout, rest)?;
        } else if at.has(rest + 1) || layout.0 <= 1 {
            at.is(rest + 1, INT)?;
        }
    }
    match at.has(rest + 2) {
        true => memory::operands(
            at,
            rest + 2,
            pointer,
            at.named(0),
            if position == 1 { Direction::Write } else { Direction::Read },
        ),
        false => Ok(()),
    }
}

/// The layouts of `SPV_ARM_cooperative_matrix_layouts`. Their stride counts blocks, which have four
/// rows of 16 bytes.
fn blocks(at: &Site<'_>, matrix: &Type, layout: Layout, position: usize) -> Check {
    at.needs(true, position, Capability::CooperativeMatrixLayoutsARM)?;
    at.is(position + 1, INT.constant())?;
    let Some(stride) = at.integer(position + 1) else { return Ok(()) };
    at.expect(matches!(stride, 1 | 2 | 4), position + 1, "a stride of 1, 2 or 4")?;
    let (shape, across) = (Shape::of(at, matrix), u64::from(128 / matrix.width.clamp(1, 128)));
    let (rows, columns) = match layout {
        Layout::RowBlockedInterleavedARM => (4, across * stride),
        _ => (4 * stride, across),
    };
    let fills = |size: Option<u64>, unit: u64| size.is_none_or(|size| size.is_multiple_of(unit));
    let is_whole = fills(shape.rows, rows) && fills(shape.columns, columns);
    at.expect(is_whole, position + 1, "a stride whose blocks fill the matrix exactly")
}

pub const SHARED_MEMORY: &str = "a pointer into Workgroup, StorageBuffer or PhysicalStorageBuffer";

pub fn is_in_shared_memory(pointer: &Type) -> bool {
    among!(pointer.storage, StorageClass: Workgroup StorageBuffer PhysicalStorageBuffer)
}

fn multiply(at: &Site<'_>) -> Check {
    let types = [at.ty(3), at.ty(4), at.ty(5), at.result()];
    let [a, b, c, result] = types.map(|ty| Shape::of(at, ty));
    let all_agree = |parts: &[Option<u64>]| {
        parts.iter().all(|one| parts.iter().all(|other| agree(*one, *other)))
    };
    at.expect(
        all_agree(&[a.scope, b.scope, c.scope, result.scope]),
        3,
        "one scope for all four matrices",
    )?;
    at.expect(
        all_agree(&[a.rows, c.rows, result.rows]),
        3,
        "as many rows in A as in C and in the result",
    )?;
    at.expect(
        all_agree(&[b.columns, c.columns, result.columns]),
        4,
        "as many columns in B as in C and in the result",
    )?;
    at.expect(agree(a.columns, b.rows), 4, "as many rows as A has columns")?;
    let uses = [
        (3, a, Use::MatrixAKHR),
        (4, b, Use::MatrixBKHR),
        (5, c, Use::MatrixAccumulatorKHR),
        (1, result, Use::MatrixAccumulatorKHR),
    ];
    for (position, shape, purpose) in uses {
        // The older matrices have no use, and only the result's may be left to specialization.
        let may_be_open = position == 1 || at.opcode() == Opcode::CooperativeMatrixMulAddNV;
        if !shape.purpose.map_or(may_be_open, |found| found == purpose) {
            let expected = Expected::Enumerant("a matrix with the use", Use::KIND, purpose.0);
            let verdict = Err(at.fail(Cited::Own, position, expected));
            at.advise_if(position == 1, Kind::Operand, verdict)?;
        }
    }
    let mut signs = types
        .iter()
        .enumerate()
        .filter(|(bit, _)| CooperativeMatrixOperands(at.word(6)).0 >> bit & 1 != 0);
    let verdict = at.expect(
        signs.all(|(_, ty)| ty.is(INTS.cooperative())),
        6,
        "signed components only for matrices of integers",
    );
    at.advise(Kind::Operand, verdict)
}

fn reduce(at: &Site<'_>) -> Check {
    let (from, to, kind) =
        (Shape::of(at, at.ty(3)), Shape::of(at, at.result()), CooperativeMatrixReduce(at.word(4)));
    at.expect(agree(from.scope, to.scope), 3, "a matrix with the scope of the result")?;
    for (position, shape) in [(1, to), (3, from)] {
        at.expect(
            agree(shape.purpose, Some(Use::MatrixAccumulatorKHR)),
            position,
            "an accumulator",
        )?;
    }
    let doubled = |size: Option<u64>| size.map(|size| size.wrapping_mul(2));
    let fits = match kind {
        CooperativeMatrixReduce::Row => agree(from.rows, to.rows),
        CooperativeMatrixReduce::Column => agree(from.columns, to.columns),
        CooperativeMatrixReduce::CooperativeMatrixReduce2x2 => {
            agree(from.rows, doubled(to.rows)) && agree(from.columns, doubled(to.columns))
        }
        _ => at
            .expect(
                kind == CooperativeMatrixReduce::Row | CooperativeMatrixReduce::Column,
                4,
                "Row, Column, both, or 2x2",
            )
            .map(|()| true)?,
    };
    at.expect(fits, 1, "the size that this reduction leaves")?;
    let (function, component) = (type_of_function(at, 5)?, at.part(at.result()).id);
    at.expect(
        function.raw.repeated::<Id>(2) == [component; 3],
        5,
        "a function from two components to one",
    )
}

fn per_element(at: &Site<'_>) -> Check {
    let (function, component) = (type_of_function(at, 4)?, at.part(at.result()));
    let is_shaped = function.named(2) == component
        && function.named(3).is(I32)
        && function.named(4).is(I32)
        && function.named(5) == component;
    at.expect(is_shaped, 4, "a function from a row, a column and a component to a component")?;
    at.expect(
        function.end() == at.end() + 1,
        4,
        "a function with a parameter for each further operand",
    )?;
    for position in 5..at.end() {
        let operand = at.ty(position);
        at.expect(
            !operand.is_cooperative() || operand == at.result(),
            position,
            "the type of the first matrix",
        )?;
        let passed = if operand.is_cooperative() { component } else { operand };
        at.expect(
            function.named(position + 1) == passed,
            position,
            "the type of the function's parameter",
        )?;
    }
    Ok(())
}
