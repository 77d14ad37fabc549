//! The arithmetic of Vulkan's "Offset and Stride Assignment", which reflection and validation share.

/// Extended alignment rounds up to this, and a vector may not straddle a multiple of it.
const ROW_BYTES: u64 = 16;

/// Vulkan's base alignment of a vector. One of more than four components counts as four.
pub(crate) fn vector_alignment(component: u64, count: u32) -> u64 {
    component * if count > 2 { 4 } else { u64::from(count) }
}

/// One of the sets of rules that a block may have to follow.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Rule {
    pub(crate) alignment: Alignment,
    /// Whether a vector that is itself a member needs only scalar alignment.
    pub(crate) relaxes_vectors: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Alignment {
    Scalar,
    Base,
    Extended,
}

/// The offsets at which a type meets the rule, as a bit for each remainder by 16.
///
/// Whether a vector straddles depends on where every struct around it starts. With a set of them, a
/// struct is looked at once. A `vec2` may start at 0, 4 or 8, so a struct that has one at offset 4
/// may start at 12, 0 or 4.
#[derive(Clone, Copy, Default)]
pub(crate) struct Starts(u16);

impl Starts {
    pub(crate) const ANY: Self = Self(u16::MAX);

    pub(crate) fn allows(self, offset: u64) -> bool {
        self.0 >> (offset % ROW_BYTES) & 1 != 0
    }

    /// Keeps those that put a `part`, at this `offset`, at one of its own starts.
    pub(crate) fn keep(&mut self, part: Self, offset: u64) {
        self.0 &= part.0.rotate_right((offset % ROW_BYTES) as u32);
    }

    pub(crate) fn require(&mut self, condition: bool) {
        self.0 = if condition { self.0 } else { 0 };
    }

    /// The rules take every alignment to be a power of two, so a number of another size meets none.
    fn of_number(size: u64) -> Self {
        if size.is_power_of_two() { Self::ANY } else { Self(0) }
    }

    /// Those at which a vector of this size does not "improperly straddle".
    fn of_vector(size: u64) -> Self {
        Self(u16::MAX >> (size.clamp(1, ROW_BYTES) - 1))
    }
}

/// How a type fits a rule.
#[derive(Clone, Copy, Default)]
pub(crate) struct Fit {
    pub(crate) alignment: u64,
    /// Where its last byte ends, without the padding of an array's last element.
    pub(crate) end: u64,
    pub(crate) starts: Starts,
}

impl Fit {
    pub(crate) const EMPTY: Self = Self { alignment: 1, end: 0, starts: Starts::ANY };

    pub(crate) fn of_number(size: u64) -> Self {
        Self { alignment: size, end: size, starts: Starts::of_number(size) }
    }

    /// Adds a member to a struct.
    pub(crate) fn include(&mut self, part: Self, offset: u64) {
        self.starts.keep(part.starts, offset);
        self.alignment = self.alignment.max(part.alignment);
        self.end = self.end.max(offset.saturating_add(part.end));
    }
}

/// One level of an array. A runtime array has no length.
#[derive(Clone, Copy)]
pub(crate) struct Level {
    length: Option<u64>,
    stride: u64,
}

impl Level {
    pub(crate) fn new(length: Option<u64>, stride: Option<u32>) -> Self {
        Self { length, stride: stride.unwrap_or(0).into() }
    }

    pub(crate) fn last_start(self) -> u64 {
        self.length.map_or(0, |length| length.saturating_sub(1).saturating_mul(self.stride))
    }
}

/// The kinds of member that the rules tell apart.
#[derive(Clone, Copy)]
pub(crate) enum MemberKind {
    Vector {
        component_bytes: u64,
    },
    /// A struct, an array or a matrix.
    Aggregate,
    Other,
}

impl Rule {
    /// The alignment that a member needs, and where the next may start if it is at `offset`.
    pub(crate) fn demands(self, kind: MemberKind, fit: Fit, offset: u64) -> (u64, u64) {
        let end = offset.saturating_add(fit.end);
        match kind {
            MemberKind::Vector { component_bytes } if self.relaxes_vectors => {
                (component_bytes, end)
            }
            MemberKind::Aggregate if self.alignment != Alignment::Scalar => {
                (fit.alignment, end.checked_next_multiple_of(fit.alignment).unwrap_or(u64::MAX))
            }
            _ => (fit.alignment, end),
        }
    }

    pub(crate) fn vector(self, component: u64, count: u32) -> Fit {
        let (end, mut starts) = (component * u64::from(count), Starts::of_number(component));
        match self.alignment {
            Alignment::Scalar => Fit { alignment: component, end, starts },
            _ => {
                starts.keep(Starts::of_vector(end), 0);
                Fit { alignment: vector_alignment(component, count), end, starts }
            }
        }
    }

    pub(crate) fn repeated(self, element: Fit, level: Level) -> Fit {
        let (alignment, mut starts) = (self.extended(element.alignment), element.starts);
        starts.require(level.stride >= element.end && level.stride.is_multiple_of(alignment));
        // A stride of whole rows gives every element the same place in its row.
        if !level.stride.is_multiple_of(ROW_BYTES) {
            (1..level.length.unwrap_or(u64::MAX).min(ROW_BYTES))
                .for_each(|index| starts.keep(element.starts, index * level.stride));
        }
        Fit { alignment, end: level.last_start().saturating_add(element.end), starts }
    }

    /// The alignment of an array or a struct whose parts have this one.
    pub(crate) fn extended(self, alignment: u64) -> u64 {
        match self.alignment {
            Alignment::Extended => alignment.next_multiple_of(ROW_BYTES),
            _ => alignment,
        }
    }
}
