//! The limits on transform feedback, and on the streams of a geometry stage.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::{Rules, Stage};
use crate::base::limits::steps;
use crate::enums::{Decoration, ExecutionMode, ExecutionModel};
use crate::generated::vulkan as table;
use crate::needs::limit_table as limits;
use crate::reflect::{EntryPoint, Key, Type, Xfb};
use crate::{Instruction, Op, Result};

impl Rules<'_, '_> {
    pub(super) fn stream(&mut self, raw: Instruction<'_>) -> Option<()> {
        let decoration = match raw.view() {
            Op::Decorate(decorate) => decorate.decoration(),
            Op::MemberDecorate(decorate) => decorate.decoration(),
            Op::EmitVertex(_) => return self.seen.emitted_streams.insert(0).then_some(()),
            // 06310.
            op @ (Op::EmitStreamVertex(_) | Op::EndStreamPrimitive(_)) => {
                let stream = self.constant(raw.id(1))?;
                self.seen
                    .emitted_streams
                    .extend(matches!(op, Op::EmitStreamVertex(_)).then_some(stream));
                self.needs.count(
                    &limits::XFB_STREAMS,
                    stream.saturating_add(1),
                    format_args!("stream {stream}"),
                );
                return Some(());
            }
            _ => return None,
        };
        let (kind, value) = (decoration.value(), u64::from(*decoration.trailing_words().first()?));
        let (limit, count) = match kind {
            // 06312, 06313.
            Decoration::Stream => (&limits::XFB_STREAMS, value + 1),
            Decoration::XfbStride => (&limits::XFB_STRIDE, value),
            _ => return None,
        };
        self.needs.count(limit, count, format_args!("{kind} {value}"));
        Some(())
    }

    pub(super) fn transform_feedback(&mut self, entry: EntryPoint<'_>) -> Result<()> {
        let stage = Stage(entry);
        // 06311.
        if entry.stage() == ExecutionModel::Geometry
            && self.seen.emitted_streams.len() > 1
            && entry.mode(ExecutionMode::OutputPoints).is_none()
        {
            let routes = table::TRANSFORM_FEEDBACK_STREAMS_LINES_TRIANGLES;
            self.needs
                .require(routes, format_args!("lines or triangles on several streams of {stage}"));
        }
        if entry.mode(ExecutionMode::Xfb).is_none() {
            return Ok(());
        }
        // By stream, first buffer and number of buffers: where the data of a vertex ends.
        let mut ends = BTreeMap::new();
        for (xfb, buffers, ty) in self.captured(entry)? {
            let end = self.types.get(ty.id()).bytes.saturating_add(xfb.offset().into());
            let known: &mut u64 = ends.entry((xfb.stream(), xfb.buffer(), buffers)).or_default();
            *known = end.max(*known);
        }
        let mut streams = BTreeMap::<u32, u64>::new();
        for ((stream, buffer, buffers), end) in ends {
            // 06308, and Vulkan, "Transform Feedback", on the number of a buffer.
            let after = buffers.saturating_add(buffer.into());
            for (limit, count) in [(&limits::XFB_BUFFER_DATA, end), (&limits::XFB_BUFFERS, after)] {
                self.needs.count(limit, count, format_args!("XfbBuffer {buffer} of {stage}"));
            }
            // 06309.
            let sum = streams.entry(stream).or_default();
            *sum = end.saturating_mul(buffers).saturating_add(*sum);
            self.needs.count(
                &limits::XFB_STREAM_DATA,
                *sum,
                format_args!("stream {stream} of {stage}"),
            );
        }
        Ok(())
    }

    /// Each output that is captured, with how many buffers it is written to and its type in each.
    fn captured<'e>(&mut self, entry: EntryPoint<'e>) -> Result<Vec<(Xfb, u64, Type<'e>)>> {
        let (context, mut captured) = (self.reflection.context(), Vec::new());
        for output in entry.outputs() {
            // Each element of an array of blocks takes a buffer of its own.
            let is_block = context.decorations(output.ty().base().id()).has(Key::Block);
            let (buffers, ty) = match is_block {
                true => (context.total_length(output.ty().id()), output.ty().base()),
                false => (1, output.ty()),
            };
            if let Some(xfb) = output.xfb() {
                captured.push((xfb, buffers, ty));
                continue;
            }
            for (before, member) in output.members().enumerate() {
                self.pay_for_place(output.is_captured_whole(), before, entry)?;
                captured.extend(member.xfb().map(|xfb| (xfb, buffers, member.ty())));
            }
        }
        for built_in in entry.built_ins() {
            let before = built_in.member().unwrap_or(0) as usize;
            self.pay_for_place(built_in.is_in_captured_block(), before, entry)?;
            captured.extend(built_in.xfb().zip(built_in.ty()?).map(|(xfb, ty)| (xfb, 1, ty)));
        }
        Ok(captured)
    }

    /// In a struct that is captured whole, a member's place follows from all those `before` it.
    fn pay_for_place(
        &mut self,
        is_whole: bool,
        before: usize,
        entry: EntryPoint<'_>,
    ) -> Result<()> {
        let members = if is_whole { before + 1 } else { 1 };
        self.budget.spend(members.saturating_mul(steps::WORD), entry.offset())
    }
}
