//! The needs of float controls and of fast math.

use alloc::vec::Vec;
use core::fmt::Display;

use super::declared::routes_for_width;
use super::{Rules, Stage};
use crate::enums::{Capability, Decoration, ExecutionMode, FPFastMathMode};
use crate::generated::vulkan::{self as table, Route};
use crate::needs::registry;
use crate::number::{NumberKind, NumberType};
use crate::reflect::{EntryPoint, Type};
use crate::{Id, Instruction, Op};

/// Whether this `FPFastMathMode` leaves signed zeros, infinities or NaNs to be preserved.
fn is_exact(mode: u32) -> bool {
    let careless = FPFastMathMode::NSZ.0 | FPFastMathMode::NotInf.0 | FPFastMathMode::NotNaN.0;
    mode & careless != careless && mode & FPFastMathMode::Fast.0 == 0
}

impl Rules<'_, '_> {
    pub(super) fn float_controls(&mut self, mode: ExecutionMode, parameters: &[u32]) {
        let capability = match (mode, parameters) {
            // 06293 to 06307.
            (ExecutionMode::DenormPreserve, _) => Capability::DenormPreserve,
            (ExecutionMode::DenormFlushToZero, _) => Capability::DenormFlushToZero,
            (ExecutionMode::SignedZeroInfNanPreserve, _) => Capability::SignedZeroInfNanPreserve,
            (ExecutionMode::RoundingModeRTE, _) => Capability::RoundingModeRTE,
            (ExecutionMode::RoundingModeRTZ, _) => Capability::RoundingModeRTZ,
            // 09559, 09561, 09563.
            (ExecutionMode::FPFastMathDefault, [ty, flags]) => {
                if is_exact(self.constant(Id(*flags)).map_or(0, |flags| flags as u32)) {
                    let number = self.reflection.ty(Id(*ty)).and_then(Type::number_type);
                    self.preserve(number, mode);
                }
                return;
            }
            _ => return,
        };
        if let Some(width) = parameters.first() {
            let routes = routes_for_width(capability, *width);
            self.needs.require(&routes, format_args!("execution mode {mode} {width}"));
        }
    }

    /// 09560, 09562, 09564. Decorations come before the code that they are about.
    pub(super) fn fast_math(&mut self, raw: Instruction<'_>) {
        let exact = &mut self.seen.exact_results;
        match raw.view() {
            Op::Decorate(decorate)
                if decorate.decoration().value() == Decoration::FPFastMathMode =>
            {
                let mode = decorate.decoration().trailing_words().first();
                exact.extend(mode.is_some_and(|mode| is_exact(*mode)).then(|| decorate.target()));
            }
            Op::GroupDecorate(group) if exact.contains(&group.decoration_group()) => {
                exact.extend(group.targets());
            }
            _ => {
                if let Some(result) = raw.result_id().filter(|result| exact.contains(result)) {
                    for value in self.index().operands(raw).used_ids().flatten().chain([result]) {
                        self.preserve(self.number_type_of(value), "FPFastMathMode");
                    }
                }
            }
        }
    }

    fn preserve(&mut self, number: Option<NumberType>, what: impl Display) {
        if let Some(number) = number.filter(|number| number.kind() == NumberKind::Float) {
            let routes = routes_for_width(Capability::SignedZeroInfNanPreserve, number.width());
            self.needs
                .require(&routes, format_args!("{what} without NSZ, NotInf or NotNaN on {number}"));
        }
    }

    /// 06289 to 06292. A width without a mode may behave as any other does.
    pub(super) fn float_independence(&mut self, entry: EntryPoint<'_>) {
        use ExecutionMode as Mode;
        for (one, other, property) in [
            (Mode::DenormPreserve, Mode::DenormFlushToZero, table::DENORM_BEHAVIOR_INDEPENDENCE),
            (Mode::RoundingModeRTE, Mode::RoundingModeRTZ, table::ROUNDING_MODE_INDEPENDENCE),
        ] {
            let widths = |kind| {
                entry.modes().filter(move |mode| mode.kind() == kind).map(|mode| mode.value())
            };
            if widths(one).next().is_none() || widths(other).next().is_none() {
                continue;
            }
            let is_only_32 = |kind| widths(kind).all(|width| width == Some(32));
            let mut routes: Vec<Route> =
                registry::with_flag(property, table::VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL);
            if is_only_32(one) || is_only_32(other) {
                let flag = table::VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_32_BIT_ONLY;
                routes.extend(registry::with_flag(property, flag));
            }
            self.needs.require(&routes, format_args!("{one} beside {other} in {}", Stage(entry)));
        }
    }
}
