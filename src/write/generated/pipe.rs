// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::write::generated::prelude::*;

/// Writes `OpReadPipe`. Capability: `Pipes`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ReadPipe(Draft);

impl ReadPipe {
    const SHAPE: &Shape = &Shape::core(Opcode::ReadPipe, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pipe: Id,
        pointer: Id,
        packet_size: Id,
        packet_alignment: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pipe.0, pointer.0, packet_size.0, packet_alignment.0],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Pipe*.
    #[inline]
    pub fn with_pipe(self, pipe: Id) -> Self {
        Self(self.0.with_word(2, pipe.0))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(3, pointer.0))
    }

    /// Sets *Packet Size*.
    #[inline]
    pub fn with_packet_size(self, packet_size: Id) -> Self {
        Self(self.0.with_word(4, packet_size.0))
    }

    /// Sets *Packet Alignment*.
    #[inline]
    pub fn with_packet_alignment(self, packet_alignment: Id) -> Self {
        Self(self.0.with_word(5, packet_alignment.0))
    }
}

impl From<op::ReadPipe<'_>> for ReadPipe {
    #[inline]
    fn from(view: op::ReadPipe<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ReadPipe {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpWritePipe`. Capability: `Pipes`.
#[derive(Clone, Debug)]
#[must_use]
pub struct WritePipe(Draft);

impl WritePipe {
    const SHAPE: &Shape = &Shape::core(Opcode::WritePipe, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pipe: Id,
        pointer: Id,
        packet_size: Id,
        packet_alignment: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pipe.0, pointer.0, packet_size.0, packet_alignment.0],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Pipe*.
    #[inline]
    pub fn with_pipe(self, pipe: Id) -> Self {
        Self(self.0.with_word(2, pipe.0))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(3, pointer.0))
    }

    /// Sets *Packet Size*.
    #[inline]
    pub fn with_packet_size(self, packet_size: Id) -> Self {
        Self(self.0.with_word(4, packet_size.0))
    }

    /// Sets *Packet Alignment*.
    #[inline]
    pub fn with_packet_alignment(self, packet_alignment: Id) -> Self {
        Self(self.0.with_word(5, packet_alignment.0))
    }
}

impl From<op::WritePipe<'_>> for WritePipe {
    #[inline]
    fn from(view: op::WritePipe<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for WritePipe {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpReservedReadPipe`. Capability: `Pipes`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ReservedReadPipe(Draft);

impl ReservedReadPipe {
    const SHAPE: &Shape = &Shape::core(Opcode::ReservedReadPipe, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pipe: Id,
        reserve_id: Id,
        index: Id,
        pointer: Id,
        packet_size: Id,
        packet_alignment: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                pipe.0,
                reserve_id.0,
                index.0,
                pointer.0,
                packet_size.0,
                packet_alignment.0,
            ],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Pipe*.
    #[inline]
    pub fn with_pipe(self, pipe: Id) -> Self {
        Self(self.0.with_word(2, pipe.0))
    }

    /// Sets *Reserve Id*.
    #[inline]
    pub fn with_reserve_id(self, reserve_id: Id) -> Self {
        Self(self.0.with_word(3, reserve_id.0))
    }

    /// Sets *Index*.
    #[inline]
    pub fn with_index(self, index: Id) -> Self {
        Self(self.0.with_word(4, index.0))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(5, pointer.0))
    }

    /// Sets *Packet Size*.
    #[inline]
    pub fn with_packet_size(self, packet_size: Id) -> Self {
        Self(self.0.with_word(6, packet_size.0))
    }

    /// Sets *Packet Alignment*.
    #[inline]
    pub fn with_packet_alignment(self, packet_alignment: Id) -> Self {
        Self(self.0.with_word(7, packet_alignment.0))
    }
}

impl From<op::ReservedReadPipe<'_>> for ReservedReadPipe {
    #[inline]
    fn from(view: op::ReservedReadPipe<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ReservedReadPipe {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpReservedWritePipe`. Capability: `Pipes`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ReservedWritePipe(Draft);

impl ReservedWritePipe {
    const SHAPE: &Shape = &Shape::core(Opcode::ReservedWritePipe, 8);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pipe: Id,
        reserve_id: Id,
        index: Id,
        pointer: Id,
        packet_size: Id,
        packet_alignment: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                pipe.0,
                reserve_id.0,
                index.0,
                pointer.0,
                packet_size.0,
                packet_alignment.0,
            ],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Pipe*.
    #[inline]
    pub fn with_pipe(self, pipe: Id) -> Self {
        Self(self.0.with_word(2, pipe.0))
    }

    /// Sets *Reserve Id*.
    #[inline]
    pub fn with_reserve_id(self, reserve_id: Id) -> Self {
        Self(self.0.with_word(3, reserve_id.0))
    }

    /// Sets *Index*.
    #[inline]
    pub fn with_index(self, index: Id) -> Self {
        Self(self.0.with_word(4, index.0))
    }

    /// Sets *Pointer*.
    #[inline]
    pub fn with_pointer(self, pointer: Id) -> Self {
        Self(self.0.with_word(5, pointer.0))
    }

    /// Sets *Packet Size*.
    #[inline]
    pub fn with_packet_size(self, packet_size: Id) -> Self {
        Self(self.0.with_word(6, packet_size.0))
    }

    /// Sets *Packet Alignment*.
    #[inline]
    pub fn with_packet_alignment(self, packet_alignment: Id) -> Self {
        Self(self.0.with_word(7, packet_alignment.0))
    }
}

impl From<op::ReservedWritePipe<'_>> for ReservedWritePipe {
    #[inline]
    fn from(view: op::ReservedWritePipe<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ReservedWritePipe {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpReserveReadPipePackets`. Capability: `Pipes`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ReserveReadPipePackets(Draft);

impl ReserveReadPipePackets {
    const SHAPE: &Shape = &Shape::core(Opcode::ReserveReadPipePackets, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pipe: Id,
        num_packets: Id,
        packet_size: Id,
        packet_alignment: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pipe.0, num_packets.0, packet_size.0, packet_alignment.0],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Pipe*.
    #[inline]
    pub fn with_pipe(self, pipe: Id) -> Self {
        Self(self.0.with_word(2, pipe.0))
    }

    /// Sets *Num Packets*.
    #[inline]
    pub fn with_num_packets(self, num_packets: Id) -> Self {
        Self(self.0.with_word(3, num_packets.0))
    }

    /// Sets *Packet Size*.
    #[inline]
    pub fn with_packet_size(self, packet_size: Id) -> Self {
        Self(self.0.with_word(4, packet_size.0))
    }

    /// Sets *Packet Alignment*.
    #[inline]
    pub fn with_packet_alignment(self, packet_alignment: Id) -> Self {
        Self(self.0.with_word(5, packet_alignment.0))
    }
}

impl From<op::ReserveReadPipePackets<'_>> for ReserveReadPipePackets {
    #[inline]
    fn from(view: op::ReserveReadPipePackets<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ReserveReadPipePackets {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpReserveWritePipePackets`. Capability: `Pipes`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ReserveWritePipePackets(Draft);

impl ReserveWritePipePackets {
    const SHAPE: &Shape = &Shape::core(Opcode::ReserveWritePipePackets, 6);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pipe: Id,
        num_packets: Id,
        packet_size: Id,
        packet_alignment: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pipe.0, num_packets.0, packet_size.0, packet_alignment.0],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Pipe*.
    #[inline]
    pub fn with_pipe(self, pipe: Id) -> Self {
        Self(self.0.with_word(2, pipe.0))
    }

    /// Sets *Num Packets*.
    #[inline]
    pub fn with_num_packets(self, num_packets: Id) -> Self {
        Self(self.0.with_word(3, num_packets.0))
    }

    /// Sets *Packet Size*.
    #[inline]
    pub fn with_packet_size(self, packet_size: Id) -> Self {
        Self(self.0.with_word(4, packet_size.0))
    }

    /// Sets *Packet Alignment*.
    #[inline]
    pub fn with_packet_alignment(self, packet_alignment: Id) -> Self {
        Self(self.0.with_word(5, packet_alignment.0))
    }
}

impl From<op::ReserveWritePipePackets<'_>> for ReserveWritePipePackets {
    #[inline]
    fn from(view: op::ReserveWritePipePackets<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ReserveWritePipePackets {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCommitReadPipe`. Capability: `Pipes`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CommitReadPipe(Draft);

impl CommitReadPipe {
    const SHAPE: &Shape = &Shape::core(Opcode::CommitReadPipe, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(pipe: Id, reserve_id: Id, packet_size: Id, packet_alignment: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[pipe.0, reserve_id.0, packet_size.0, packet_alignment.0]))
    }

    /// Sets *Pipe*.
    #[inline]
    pub fn with_pipe(self, pipe: Id) -> Self {
        Self(self.0.with_word(0, pipe.0))
    }

    /// Sets *Reserve Id*.
    #[inline]
    pub fn with_reserve_id(self, reserve_id: Id) -> Self {
        Self(self.0.with_word(1, reserve_id.0))
    }

    /// Sets *Packet Size*.
    #[inline]
    pub fn with_packet_size(self, packet_size: Id) -> Self {
        Self(self.0.with_word(2, packet_size.0))
    }

    /// Sets *Packet Alignment*.
    #[inline]
    pub fn with_packet_alignment(self, packet_alignment: Id) -> Self {
        Self(self.0.with_word(3, packet_alignment.0))
    }
}

impl From<op::CommitReadPipe<'_>> for CommitReadPipe {
    #[inline]
    fn from(view: op::CommitReadPipe<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CommitReadPipe {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCommitWritePipe`. Capability: `Pipes`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CommitWritePipe(Draft);

impl CommitWritePipe {
    const SHAPE: &Shape = &Shape::core(Opcode::CommitWritePipe, 4);

    /// The instruction with these operands.
    #[inline]
    pub fn new(pipe: Id, reserve_id: Id, packet_size: Id, packet_alignment: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[pipe.0, reserve_id.0, packet_size.0, packet_alignment.0]))
    }

    /// Sets *Pipe*.
    #[inline]
    pub fn with_pipe(self, pipe: Id) -> Self {
        Self(self.0.with_word(0, pipe.0))
    }

    /// Sets *Reserve Id*.
    #[inline]
    pub fn with_reserve_id(self, reserve_id: Id) -> Self {
        Self(self.0.with_word(1, reserve_id.0))
    }

    /// Sets *Packet Size*.
    #[inline]
    pub fn with_packet_size(self, packet_size: Id) -> Self {
        Self(self.0.with_word(2, packet_size.0))
    }

    /// Sets *Packet Alignment*.
    #[inline]
    pub fn with_packet_alignment(self, packet_alignment: Id) -> Self {
        Self(self.0.with_word(3, packet_alignment.0))
    }
}

impl From<op::CommitWritePipe<'_>> for CommitWritePipe {
    #[inline]
    fn from(view: op::CommitWritePipe<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CommitWritePipe {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpIsValidReserveId`. Capability: `Pipes`.
#[derive(Clone, Debug)]
#[must_use]
pub struct IsValidReserveId(Draft);

impl IsValidReserveId {
    const SHAPE: &Shape = &Shape::core(Opcode::IsValidReserveId, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, reserve_id: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, reserve_id.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Reserve Id*.
    #[inline]
    pub fn with_reserve_id(self, reserve_id: Id) -> Self {
        Self(self.0.with_word(2, reserve_id.0))
    }
}

impl From<op::IsValidReserveId<'_>> for IsValidReserveId {
    #[inline]
    fn from(view: op::IsValidReserveId<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for IsValidReserveId {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGetNumPipePackets`. Capability: `Pipes`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GetNumPipePackets(Draft);

impl GetNumPipePackets {
    const SHAPE: &Shape = &Shape::core(Opcode::GetNumPipePackets, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pipe: Id,
        packet_size: Id,
        packet_alignment: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pipe.0, packet_size.0, packet_alignment.0],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Pipe*.
    #[inline]
    pub fn with_pipe(self, pipe: Id) -> Self {
        Self(self.0.with_word(2, pipe.0))
    }

    /// Sets *Packet Size*.
    #[inline]
    pub fn with_packet_size(self, packet_size: Id) -> Self {
        Self(self.0.with_word(3, packet_size.0))
    }

    /// Sets *Packet Alignment*.
    #[inline]
    pub fn with_packet_alignment(self, packet_alignment: Id) -> Self {
        Self(self.0.with_word(4, packet_alignment.0))
    }
}

impl From<op::GetNumPipePackets<'_>> for GetNumPipePackets {
    #[inline]
    fn from(view: op::GetNumPipePackets<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GetNumPipePackets {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGetMaxPipePackets`. Capability: `Pipes`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GetMaxPipePackets(Draft);

impl GetMaxPipePackets {
    const SHAPE: &Shape = &Shape::core(Opcode::GetMaxPipePackets, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        pipe: Id,
        packet_size: Id,
        packet_alignment: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, pipe.0, packet_size.0, packet_alignment.0],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Pipe*.
    #[inline]
    pub fn with_pipe(self, pipe: Id) -> Self {
        Self(self.0.with_word(2, pipe.0))
    }

    /// Sets *Packet Size*.
    #[inline]
    pub fn with_packet_size(self, packet_size: Id) -> Self {
        Self(self.0.with_word(3, packet_size.0))
    }

    /// Sets *Packet Alignment*.
    #[inline]
    pub fn with_packet_alignment(self, packet_alignment: Id) -> Self {
        Self(self.0.with_word(4, packet_alignment.0))
    }
}

impl From<op::GetMaxPipePackets<'_>> for GetMaxPipePackets {
    #[inline]
    fn from(view: op::GetMaxPipePackets<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GetMaxPipePackets {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupReserveReadPipePackets`. Capability: `Pipes`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupReserveReadPipePackets(Draft);

impl GroupReserveReadPipePackets {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupReserveReadPipePackets, 7);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        pipe: Id,
        num_packets: Id,
        packet_size: Id,
        packet_alignment: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                execution.0,
                pipe.0,
                num_packets.0,
                packet_size.0,
                packet_alignment.0,
            ],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Pipe*.
    #[inline]
    pub fn with_pipe(self, pipe: Id) -> Self {
        Self(self.0.with_word(3, pipe.0))
    }

    /// Sets *Num Packets*.
    #[inline]
    pub fn with_num_packets(self, num_packets: Id) -> Self {
        Self(self.0.with_word(4, num_packets.0))
    }

    /// Sets *Packet Size*.
    #[inline]
    pub fn with_packet_size(self, packet_size: Id) -> Self {
        Self(self.0.with_word(5, packet_size.0))
    }

    /// Sets *Packet Alignment*.
    #[inline]
    pub fn with_packet_alignment(self, packet_alignment: Id) -> Self {
        Self(self.0.with_word(6, packet_alignment.0))
    }
}

impl From<op::GroupReserveReadPipePackets<'_>> for GroupReserveReadPipePackets {
    #[inline]
    fn from(view: op::GroupReserveReadPipePackets<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupReserveReadPipePackets {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupReserveWritePipePackets`. Capability: `Pipes`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupReserveWritePipePackets(Draft);

impl GroupReserveWritePipePackets {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupReserveWritePipePackets, 7);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        execution: Id,
        pipe: Id,
        num_packets: Id,
        packet_size: Id,
        packet_alignment: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[
                result_type.0,
                result_id.0,
                execution.0,
                pipe.0,
                num_packets.0,
                packet_size.0,
                packet_alignment.0,
            ],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(2, execution.0))
    }

    /// Sets *Pipe*.
    #[inline]
    pub fn with_pipe(self, pipe: Id) -> Self {
        Self(self.0.with_word(3, pipe.0))
    }

    /// Sets *Num Packets*.
    #[inline]
    pub fn with_num_packets(self, num_packets: Id) -> Self {
        Self(self.0.with_word(4, num_packets.0))
    }

    /// Sets *Packet Size*.
    #[inline]
    pub fn with_packet_size(self, packet_size: Id) -> Self {
        Self(self.0.with_word(5, packet_size.0))
    }

    /// Sets *Packet Alignment*.
    #[inline]
    pub fn with_packet_alignment(self, packet_alignment: Id) -> Self {
        Self(self.0.with_word(6, packet_alignment.0))
    }
}

impl From<op::GroupReserveWritePipePackets<'_>> for GroupReserveWritePipePackets {
    #[inline]
    fn from(view: op::GroupReserveWritePipePackets<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupReserveWritePipePackets {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupCommitReadPipe`. Capability: `Pipes`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupCommitReadPipe(Draft);

impl GroupCommitReadPipe {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupCommitReadPipe, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        execution: Id,
        pipe: Id,
        reserve_id: Id,
        packet_size: Id,
        packet_alignment: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[execution.0, pipe.0, reserve_id.0, packet_size.0, packet_alignment.0],
        ))
    }

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(0, execution.0))
    }

    /// Sets *Pipe*.
    #[inline]
    pub fn with_pipe(self, pipe: Id) -> Self {
        Self(self.0.with_word(1, pipe.0))
    }

    /// Sets *Reserve Id*.
    #[inline]
    pub fn with_reserve_id(self, reserve_id: Id) -> Self {
        Self(self.0.with_word(2, reserve_id.0))
    }

    /// Sets *Packet Size*.
    #[inline]
    pub fn with_packet_size(self, packet_size: Id) -> Self {
        Self(self.0.with_word(3, packet_size.0))
    }

    /// Sets *Packet Alignment*.
    #[inline]
    pub fn with_packet_alignment(self, packet_alignment: Id) -> Self {
        Self(self.0.with_word(4, packet_alignment.0))
    }
}

impl From<op::GroupCommitReadPipe<'_>> for GroupCommitReadPipe {
    #[inline]
    fn from(view: op::GroupCommitReadPipe<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupCommitReadPipe {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpGroupCommitWritePipe`. Capability: `Pipes`.
#[derive(Clone, Debug)]
#[must_use]
pub struct GroupCommitWritePipe(Draft);

impl GroupCommitWritePipe {
    const SHAPE: &Shape = &Shape::core(Opcode::GroupCommitWritePipe, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        execution: Id,
        pipe: Id,
        reserve_id: Id,
        packet_size: Id,
        packet_alignment: Id,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[execution.0, pipe.0, reserve_id.0, packet_size.0, packet_alignment.0],
        ))
    }

    /// Sets *Execution*.
    #[inline]
    pub fn with_execution(self, execution: Id) -> Self {
        Self(self.0.with_word(0, execution.0))
    }

    /// Sets *Pipe*.
    #[inline]
    pub fn with_pipe(self, pipe: Id) -> Self {
        Self(self.0.with_word(1, pipe.0))
    }

    /// Sets *Reserve Id*.
    #[inline]
    pub fn with_reserve_id(self, reserve_id: Id) -> Self {
        Self(self.0.with_word(2, reserve_id.0))
    }

    /// Sets *Packet Size*.
    #[inline]
    pub fn with_packet_size(self, packet_size: Id) -> Self {
        Self(self.0.with_word(3, packet_size.0))
    }

    /// Sets *Packet Alignment*.
    #[inline]
    pub fn with_packet_alignment(self, packet_alignment: Id) -> Self {
        Self(self.0.with_word(4, packet_alignment.0))
    }
}

impl From<op::GroupCommitWritePipe<'_>> for GroupCommitWritePipe {
    #[inline]
    fn from(view: op::GroupCommitWritePipe<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for GroupCommitWritePipe {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpConstantPipeStorage`. Since SPIR-V 1.1. Capability: `PipeStorage`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ConstantPipeStorage(Draft);

impl ConstantPipeStorage {
    const SHAPE: &Shape = &Shape::core(Opcode::ConstantPipeStorage, 5);

    /// The instruction with these operands.
    #[inline]
    pub fn new(
        result_type: Id,
        result_id: Id,
        packet_size: u32,
        packet_alignment: u32,
        capacity: u32,
    ) -> Self {
        Self(Draft::new(
            Self::SHAPE,
            &[result_type.0, result_id.0, packet_size, packet_alignment, capacity],
        ))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Packet Size*.
    #[inline]
    pub fn with_packet_size(self, packet_size: u32) -> Self {
        Self(self.0.with_word(2, packet_size))
    }

    /// Sets *Packet Alignment*.
    #[inline]
    pub fn with_packet_alignment(self, packet_alignment: u32) -> Self {
        Self(self.0.with_word(3, packet_alignment))
    }

    /// Sets *Capacity*.
    #[inline]
    pub fn with_capacity(self, capacity: u32) -> Self {
        Self(self.0.with_word(4, capacity))
    }
}

impl From<op::ConstantPipeStorage<'_>> for ConstantPipeStorage {
    #[inline]
    fn from(view: op::ConstantPipeStorage<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for ConstantPipeStorage {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}

/// Writes `OpCreatePipeFromPipeStorage`. Since SPIR-V 1.1. Capability: `PipeStorage`.
#[derive(Clone, Debug)]
#[must_use]
pub struct CreatePipeFromPipeStorage(Draft);

impl CreatePipeFromPipeStorage {
    const SHAPE: &Shape = &Shape::core(Opcode::CreatePipeFromPipeStorage, 3);

    /// The instruction with these operands.
    #[inline]
    pub fn new(result_type: Id, result_id: Id, pipe_storage: Id) -> Self {
        Self(Draft::new(Self::SHAPE, &[result_type.0, result_id.0, pipe_storage.0]))
    }

    /// Sets *Result Type*.
    #[inline]
    pub fn with_result_type(self, result_type: Id) -> Self {
        Self(self.0.with_word(0, result_type.0))
    }

    /// Sets *Result Id*.
    #[inline]
    pub fn with_result_id(self, result_id: Id) -> Self {
        Self(self.0.with_word(1, result_id.0))
    }

    /// Sets *Pipe Storage*.
    #[inline]
    pub fn with_pipe_storage(self, pipe_storage: Id) -> Self {
        Self(self.0.with_word(2, pipe_storage.0))
    }
}

impl From<op::CreatePipeFromPipeStorage<'_>> for CreatePipeFromPipeStorage {
    #[inline]
    fn from(view: op::CreatePipeFromPipeStorage<'_>) -> Self {
        Self(Draft::copy(Self::SHAPE, view.0))
    }
}

impl Writer for CreatePipeFromPipeStorage {
    #[inline]
    fn draft(&self) -> &Draft {
        &self.0
    }
}
