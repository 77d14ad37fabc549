// Generated from the Khronos SPIR-V grammar (see NOTICE). Do not edit.
// Regenerate with `cargo run -p codegen`.

use crate::generated::prelude::*;

/// `OpReadPipe`, opcode 274. Capability: `Pipes`.
#[derive(Clone, Copy)]
pub struct ReadPipe<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ReadPipe<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ReadPipe<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Pipe* operand.
    #[inline]
    pub fn pipe(self) -> Id {
        self.0.id(3)
    }

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(4)
    }

    /// The *Packet Size* operand.
    #[inline]
    pub fn packet_size(self) -> Id {
        self.0.id(5)
    }

    /// The *Packet Alignment* operand.
    #[inline]
    pub fn packet_alignment(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ReadPipe<'a> {
    const OPCODE: Opcode = Opcode::ReadPipe;
}

impl<'a> sealed::Wrap<'a> for ReadPipe<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpWritePipe`, opcode 275. Capability: `Pipes`.
#[derive(Clone, Copy)]
pub struct WritePipe<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for WritePipe<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> WritePipe<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Pipe* operand.
    #[inline]
    pub fn pipe(self) -> Id {
        self.0.id(3)
    }

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(4)
    }

    /// The *Packet Size* operand.
    #[inline]
    pub fn packet_size(self) -> Id {
        self.0.id(5)
    }

    /// The *Packet Alignment* operand.
    #[inline]
    pub fn packet_alignment(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for WritePipe<'a> {
    const OPCODE: Opcode = Opcode::WritePipe;
}

impl<'a> sealed::Wrap<'a> for WritePipe<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpReservedReadPipe`, opcode 276. Capability: `Pipes`.
#[derive(Clone, Copy)]
pub struct ReservedReadPipe<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ReservedReadPipe<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ReservedReadPipe<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Pipe* operand.
    #[inline]
    pub fn pipe(self) -> Id {
        self.0.id(3)
    }

    /// The *Reserve Id* operand.
    #[inline]
    pub fn reserve_id(self) -> Id {
        self.0.id(4)
    }

    /// The *Index* operand.
    #[inline]
    pub fn index(self) -> Id {
        self.0.id(5)
    }

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(6)
    }

    /// The *Packet Size* operand.
    #[inline]
    pub fn packet_size(self) -> Id {
        self.0.id(7)
    }

    /// The *Packet Alignment* operand.
    #[inline]
    pub fn packet_alignment(self) -> Id {
        self.0.id(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ReservedReadPipe<'a> {
    const OPCODE: Opcode = Opcode::ReservedReadPipe;
}

impl<'a> sealed::Wrap<'a> for ReservedReadPipe<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpReservedWritePipe`, opcode 277. Capability: `Pipes`.
#[derive(Clone, Copy)]
pub struct ReservedWritePipe<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ReservedWritePipe<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ReservedWritePipe<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Pipe* operand.
    #[inline]
    pub fn pipe(self) -> Id {
        self.0.id(3)
    }

    /// The *Reserve Id* operand.
    #[inline]
    pub fn reserve_id(self) -> Id {
        self.0.id(4)
    }

    /// The *Index* operand.
    #[inline]
    pub fn index(self) -> Id {
        self.0.id(5)
    }

    /// The *Pointer* operand.
    #[inline]
    pub fn pointer(self) -> Id {
        self.0.id(6)
    }

    /// The *Packet Size* operand.
    #[inline]
    pub fn packet_size(self) -> Id {
        self.0.id(7)
    }

    /// The *Packet Alignment* operand.
    #[inline]
    pub fn packet_alignment(self) -> Id {
        self.0.id(8)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ReservedWritePipe<'a> {
    const OPCODE: Opcode = Opcode::ReservedWritePipe;
}

impl<'a> sealed::Wrap<'a> for ReservedWritePipe<'a> {
    const MIN_WORDS: usize = 9;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpReserveReadPipePackets`, opcode 278. Capability: `Pipes`.
#[derive(Clone, Copy)]
pub struct ReserveReadPipePackets<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ReserveReadPipePackets<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ReserveReadPipePackets<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Pipe* operand.
    #[inline]
    pub fn pipe(self) -> Id {
        self.0.id(3)
    }

    /// The *Num Packets* operand.
    #[inline]
    pub fn num_packets(self) -> Id {
        self.0.id(4)
    }

    /// The *Packet Size* operand.
    #[inline]
    pub fn packet_size(self) -> Id {
        self.0.id(5)
    }

    /// The *Packet Alignment* operand.
    #[inline]
    pub fn packet_alignment(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ReserveReadPipePackets<'a> {
    const OPCODE: Opcode = Opcode::ReserveReadPipePackets;
}

impl<'a> sealed::Wrap<'a> for ReserveReadPipePackets<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpReserveWritePipePackets`, opcode 279. Capability: `Pipes`.
#[derive(Clone, Copy)]
pub struct ReserveWritePipePackets<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ReserveWritePipePackets<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ReserveWritePipePackets<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Pipe* operand.
    #[inline]
    pub fn pipe(self) -> Id {
        self.0.id(3)
    }

    /// The *Num Packets* operand.
    #[inline]
    pub fn num_packets(self) -> Id {
        self.0.id(4)
    }

    /// The *Packet Size* operand.
    #[inline]
    pub fn packet_size(self) -> Id {
        self.0.id(5)
    }

    /// The *Packet Alignment* operand.
    #[inline]
    pub fn packet_alignment(self) -> Id {
        self.0.id(6)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ReserveWritePipePackets<'a> {
    const OPCODE: Opcode = Opcode::ReserveWritePipePackets;
}

impl<'a> sealed::Wrap<'a> for ReserveWritePipePackets<'a> {
    const MIN_WORDS: usize = 7;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCommitReadPipe`, opcode 280. Capability: `Pipes`.
#[derive(Clone, Copy)]
pub struct CommitReadPipe<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CommitReadPipe<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CommitReadPipe<'a> {
    /// The *Pipe* operand.
    #[inline]
    pub fn pipe(self) -> Id {
        self.0.id(1)
    }

    /// The *Reserve Id* operand.
    #[inline]
    pub fn reserve_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Packet Size* operand.
    #[inline]
    pub fn packet_size(self) -> Id {
        self.0.id(3)
    }

    /// The *Packet Alignment* operand.
    #[inline]
    pub fn packet_alignment(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CommitReadPipe<'a> {
    const OPCODE: Opcode = Opcode::CommitReadPipe;
}

impl<'a> sealed::Wrap<'a> for CommitReadPipe<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCommitWritePipe`, opcode 281. Capability: `Pipes`.
#[derive(Clone, Copy)]
pub struct CommitWritePipe<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CommitWritePipe<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CommitWritePipe<'a> {
    /// The *Pipe* operand.
    #[inline]
    pub fn pipe(self) -> Id {
        self.0.id(1)
    }

    /// The *Reserve Id* operand.
    #[inline]
    pub fn reserve_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Packet Size* operand.
    #[inline]
    pub fn packet_size(self) -> Id {
        self.0.id(3)
    }

    /// The *Packet Alignment* operand.
    #[inline]
    pub fn packet_alignment(self) -> Id {
        self.0.id(4)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CommitWritePipe<'a> {
    const OPCODE: Opcode = Opcode::CommitWritePipe;
}

impl<'a> sealed::Wrap<'a> for CommitWritePipe<'a> {
    const MIN_WORDS: usize = 5;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpIsValidReserveId`, opcode 282. Capability: `Pipes`.
#[derive(Clone, Copy)]
pub struct IsValidReserveId<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for IsValidReserveId<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> IsValidReserveId<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Reserve Id* operand.
    #[inline]
    pub fn reserve_id(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for IsValidReserveId<'a> {
    const OPCODE: Opcode = Opcode::IsValidReserveId;
}

impl<'a> sealed::Wrap<'a> for IsValidReserveId<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGetNumPipePackets`, opcode 283. Capability: `Pipes`.
#[derive(Clone, Copy)]
pub struct GetNumPipePackets<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GetNumPipePackets<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GetNumPipePackets<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Pipe* operand.
    #[inline]
    pub fn pipe(self) -> Id {
        self.0.id(3)
    }

    /// The *Packet Size* operand.
    #[inline]
    pub fn packet_size(self) -> Id {
        self.0.id(4)
    }

    /// The *Packet Alignment* operand.
    #[inline]
    pub fn packet_alignment(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GetNumPipePackets<'a> {
    const OPCODE: Opcode = Opcode::GetNumPipePackets;
}

impl<'a> sealed::Wrap<'a> for GetNumPipePackets<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGetMaxPipePackets`, opcode 284. Capability: `Pipes`.
#[derive(Clone, Copy)]
pub struct GetMaxPipePackets<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GetMaxPipePackets<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GetMaxPipePackets<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Pipe* operand.
    #[inline]
    pub fn pipe(self) -> Id {
        self.0.id(3)
    }

    /// The *Packet Size* operand.
    #[inline]
    pub fn packet_size(self) -> Id {
        self.0.id(4)
    }

    /// The *Packet Alignment* operand.
    #[inline]
    pub fn packet_alignment(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GetMaxPipePackets<'a> {
    const OPCODE: Opcode = Opcode::GetMaxPipePackets;
}

impl<'a> sealed::Wrap<'a> for GetMaxPipePackets<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupReserveReadPipePackets`, opcode 285. Capability: `Pipes`.
#[derive(Clone, Copy)]
pub struct GroupReserveReadPipePackets<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupReserveReadPipePackets<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupReserveReadPipePackets<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Pipe* operand.
    #[inline]
    pub fn pipe(self) -> Id {
        self.0.id(4)
    }

    /// The *Num Packets* operand.
    #[inline]
    pub fn num_packets(self) -> Id {
        self.0.id(5)
    }

    /// The *Packet Size* operand.
    #[inline]
    pub fn packet_size(self) -> Id {
        self.0.id(6)
    }

    /// The *Packet Alignment* operand.
    #[inline]
    pub fn packet_alignment(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupReserveReadPipePackets<'a> {
    const OPCODE: Opcode = Opcode::GroupReserveReadPipePackets;
}

impl<'a> sealed::Wrap<'a> for GroupReserveReadPipePackets<'a> {
    const MIN_WORDS: usize = 8;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupReserveWritePipePackets`, opcode 286. Capability: `Pipes`.
#[derive(Clone, Copy)]
pub struct GroupReserveWritePipePackets<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupReserveWritePipePackets<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupReserveWritePipePackets<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(3)
    }

    /// The *Pipe* operand.
    #[inline]
    pub fn pipe(self) -> Id {
        self.0.id(4)
    }

    /// The *Num Packets* operand.
    #[inline]
    pub fn num_packets(self) -> Id {
        self.0.id(5)
    }

    /// The *Packet Size* operand.
    #[inline]
    pub fn packet_size(self) -> Id {
        self.0.id(6)
    }

    /// The *Packet Alignment* operand.
    #[inline]
    pub fn packet_alignment(self) -> Id {
        self.0.id(7)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupReserveWritePipePackets<'a> {
    const OPCODE: Opcode = Opcode::GroupReserveWritePipePackets;
}

impl<'a> sealed::Wrap<'a> for GroupReserveWritePipePackets<'a> {
    const MIN_WORDS: usize = 8;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupCommitReadPipe`, opcode 287. Capability: `Pipes`.
#[derive(Clone, Copy)]
pub struct GroupCommitReadPipe<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupCommitReadPipe<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupCommitReadPipe<'a> {
    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(1)
    }

    /// The *Pipe* operand.
    #[inline]
    pub fn pipe(self) -> Id {
        self.0.id(2)
    }

    /// The *Reserve Id* operand.
    #[inline]
    pub fn reserve_id(self) -> Id {
        self.0.id(3)
    }

    /// The *Packet Size* operand.
    #[inline]
    pub fn packet_size(self) -> Id {
        self.0.id(4)
    }

    /// The *Packet Alignment* operand.
    #[inline]
    pub fn packet_alignment(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupCommitReadPipe<'a> {
    const OPCODE: Opcode = Opcode::GroupCommitReadPipe;
}

impl<'a> sealed::Wrap<'a> for GroupCommitReadPipe<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpGroupCommitWritePipe`, opcode 288. Capability: `Pipes`.
#[derive(Clone, Copy)]
pub struct GroupCommitWritePipe<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for GroupCommitWritePipe<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> GroupCommitWritePipe<'a> {
    /// The *Execution* operand.
    #[inline]
    pub fn execution(self) -> Id {
        self.0.id(1)
    }

    /// The *Pipe* operand.
    #[inline]
    pub fn pipe(self) -> Id {
        self.0.id(2)
    }

    /// The *Reserve Id* operand.
    #[inline]
    pub fn reserve_id(self) -> Id {
        self.0.id(3)
    }

    /// The *Packet Size* operand.
    #[inline]
    pub fn packet_size(self) -> Id {
        self.0.id(4)
    }

    /// The *Packet Alignment* operand.
    #[inline]
    pub fn packet_alignment(self) -> Id {
        self.0.id(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for GroupCommitWritePipe<'a> {
    const OPCODE: Opcode = Opcode::GroupCommitWritePipe;
}

impl<'a> sealed::Wrap<'a> for GroupCommitWritePipe<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpConstantPipeStorage`, opcode 323. Since SPIR-V 1.1. Capability: `PipeStorage`.
#[derive(Clone, Copy)]
pub struct ConstantPipeStorage<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for ConstantPipeStorage<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> ConstantPipeStorage<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Packet Size* operand.
    #[inline]
    pub fn packet_size(self) -> u32 {
        self.0.one(3)
    }

    /// The *Packet Alignment* operand.
    #[inline]
    pub fn packet_alignment(self) -> u32 {
        self.0.one(4)
    }

    /// The *Capacity* operand.
    #[inline]
    pub fn capacity(self) -> u32 {
        self.0.one(5)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for ConstantPipeStorage<'a> {
    const OPCODE: Opcode = Opcode::ConstantPipeStorage;
}

impl<'a> sealed::Wrap<'a> for ConstantPipeStorage<'a> {
    const MIN_WORDS: usize = 6;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}

/// `OpCreatePipeFromPipeStorage`, opcode 324. Since SPIR-V 1.1. Capability: `PipeStorage`.
#[derive(Clone, Copy)]
pub struct CreatePipeFromPipeStorage<'a>(pub(crate) Instruction<'a>);

impl fmt::Debug for CreatePipeFromPipeStorage<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_view(self.0, f)
    }
}

impl<'a> CreatePipeFromPipeStorage<'a> {
    /// The *Result Type* operand.
    #[inline]
    pub fn result_type(self) -> Id {
        self.0.id(1)
    }

    /// The *Result Id* operand.
    #[inline]
    pub fn result_id(self) -> Id {
        self.0.id(2)
    }

    /// The *Pipe Storage* operand.
    #[inline]
    pub fn pipe_storage(self) -> Id {
        self.0.id(3)
    }

    /// The instruction behind this view.
    #[inline]
    pub fn raw(self) -> Instruction<'a> {
        self.0
    }
}

impl<'a> View<'a> for CreatePipeFromPipeStorage<'a> {
    const OPCODE: Opcode = Opcode::CreatePipeFromPipeStorage;
}

impl<'a> sealed::Wrap<'a> for CreatePipeFromPipeStorage<'a> {
    const MIN_WORDS: usize = 4;
    #[inline]
    fn wrap(raw: sealed::Checked<'a>) -> Self {
        Self(raw.0)
    }
}
