//! One change, and what it calls for.

use alloc::string::String;
use core::fmt;

use crate::Str;
use crate::base::message::Quoted;
use crate::reflect::{DescriptorType, EntryPoint, Slot};

/// Defines an enum whose variants print as these words.
macro_rules! worded {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)*
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(match self {
                    $(Self::$variant => $word,)*
                })
            }
        }
    };
}

worded! {
    /// What a [`Change`] is about.
    Subject {
        /// The module's words.
        Code = "code",
        /// The layout of a descriptor set.
        SetLayout = "set_layout",
        /// The push constant ranges.
        PushConstantRanges = "push_constant_ranges",
        /// An entry point.
        EntryPoint = "entry_point",
        /// An execution mode, other than the workgroup size.
        Mode = "mode",
        /// A binding in use.
        Binding = "binding",
        /// Something that is taken from a descriptor heap.
        HeapUse = "heap_use",
        /// A block of push constants.
        PushConstants = "push_constants",
        /// A shader record, or a struct that a device address points to.
        Block = "block",
        /// An input of a vertex stage.
        VertexInput = "vertex_input",
        /// An output of a fragment stage.
        ColorOutput = "color_output",
        /// Any other input.
        Input = "input",
        /// Any other output.
        Output = "output",
        /// A built-in input or output.
        BuiltIn = "built_in",
        /// A ray or task payload, callable data or a hit attribute.
        Payload = "payload",
        /// A specialization constant.
        SpecConstant = "spec_constant",
        /// An argument of a kernel.
        Argument = "argument",
        /// A constant of a data graph.
        GraphConstant = "graph_constant",
        /// Memory that the code picks as it runs, by a device address, a handle or an index.
        Memory = "memory",
        /// A capability.
        Capability = "capability",
        /// An extension of SPIR-V.
        Extension = "extension",
        /// A version, feature or limit that not every device of Vulkan 1.0 has.
        Need = "need",
    }
}

worded! {
    /// What a [`Change`] does to its subject.
    Aspect {
        /// Only the new version has it.
        Added = "added",
        /// Only the old version has it.
        Removed = "removed",
        /// Its slot, location or `SpecId`.
        Place = "place",
        /// Its name, so another resource may be meant.
        Name = "name",
        /// Its type, such as the shape of an image, or whether a sampler compares.
        Type = "type",
        /// Its number of descriptors.
        Count = "count",
        /// Its size in bytes, or that of a workgroup.
        Size = "size",
        /// Its members, words, bindings or value. Of members, the first that differs is shown.
        Content = "content",
        /// The stages that use it, or what they do with it.
        Access = "access",
        /// The descriptors of an array that the code uses.
        Indices = "indices",
        /// Where transform feedback puts it.
        Xfb = "xfb",
        /// The code differs, and no name tells it from another of its type, so the two may have swapped.
        Identity = "identity",
        /// The same holds for two of its members.
        MemberIdentity = "member_identity",
    }
}

worded! {
    /// What a host must do about a [`Change`].
    Remedy {
        /// Create the pipeline again. Every change calls for this.
        Pipeline = "pipeline",
        /// Merge the pipeline layout again, or check a fixed one again. The old sets still fit, unless
        /// [`Descriptors`](Self::Descriptors) comes too.
        Layout = "layout",
        /// Write the descriptors again.
        Descriptors = "descriptors",
        /// Size and fill a buffer again.
        Buffers = "buffers",
        /// Locate the members of the push constants again.
        PushConstants = "push_constants",
        /// Describe and fill the vertex buffers again.
        VertexInput = "vertex_input",
        /// Match the color attachments again.
        Attachments = "attachments",
        /// Check the other stages of the pipeline, and its state, against this stage again.
        Stages = "stages",
        /// Make the specialization data again.
        Specialization = "specialization",
        /// Work out the numbers of workgroups again.
        Dispatch = "dispatch",
        /// Place the barriers again.
        Barriers = "barriers",
        /// Check the shader's needs against the device again, as it was created.
        Device = "device",
    }
}

/// One difference between two versions of a shader. It prints as one line.
#[derive(Clone, Debug)]
pub struct Change<'r> {
    pub(super) subject: Subject,
    pub(super) aspect: Aspect,
    pub(super) name: Option<Str<'r>>,
    pub(super) entry_point: Option<EntryPoint<'r>>,
    pub(super) has_block: bool,
    pub(super) descriptor_type: Option<DescriptorType>,
    pub(super) place: Option<String>,
    /// The old and the new.
    pub(super) slots: [Option<Slot>; 2],
    pub(super) texts: [Option<String>; 2],
}

impl<'r> Change<'r> {
    /// What changed.
    pub fn subject(&self) -> Subject {
        self.subject
    }

    /// How it changed.
    pub fn aspect(&self) -> Aspect {
        self.aspect
    }

    /// The subject's name: the new one, unless it was removed.
    pub fn name(&self) -> Option<Str<'r>> {
        self.name
    }

    /// Which one of its kind the subject is, in words for people: a slot, a location or a mode.
    pub fn place(&self) -> Option<&str> {
        self.place.as_deref()
    }

    /// The entry point that has the subject, unless all share it.
    pub fn entry_point(&self) -> Option<EntryPoint<'r>> {
        self.entry_point
    }

    /// Where a binding was.
    pub fn old_slot(&self) -> Option<Slot> {
        self.slots[0]
    }

    /// Where a binding is now.
    pub fn new_slot(&self) -> Option<Slot> {
        self.slots[1]
    }

    /// The aspect as it was, in words for people.
    pub fn old_text(&self) -> Option<&str> {
        self.texts[0].as_deref()
    }

    /// The aspect as it is now, in words for people.
    pub fn new_text(&self) -> Option<&str> {
        self.texts[1].as_deref()
    }

    /// What it calls for. The first is always [`Remedy::Pipeline`].
    pub fn remedies(&self) -> &[Remedy] {
        use Remedy::{Buffers, Descriptors, Pipeline};
        let has_workgroups = self.entry_point.and_then(EntryPoint::workgroup_size).is_some();
        // A layout may hold a uniform buffer inline, and then has its size.
        let may_be_inline = self.descriptor_type == Some(DescriptorType::UniformBuffer);
        let is_writable = self.descriptor_type.is_some_and(DescriptorType::is_writable);
        match (self.subject, self.aspect) {
            (Subject::Capability | Subject::Extension | Subject::Need, Aspect::Removed) => {
                &[Pipeline]
            }
            (Subject::Capability | Subject::Extension | Subject::Need, _) => {
                &[Pipeline, Remedy::Device]
            }
            (Subject::Memory, _) => &[Pipeline, Remedy::Barriers],
            (Subject::Argument, _) => &[Pipeline, Descriptors, Buffers, Remedy::Barriers],
            (Subject::GraphConstant, _) => &[Pipeline, Buffers],
            (Subject::SetLayout, _) => &[Pipeline, Remedy::Layout, Descriptors],
            (Subject::PushConstantRanges, _) => &[Pipeline, Remedy::Layout],
            (Subject::Code, _)
            | (Subject::Binding | Subject::HeapUse | Subject::Block, Aspect::Removed) => {
                &[Pipeline]
            }
            (Subject::EntryPoint, Aspect::Size) => &[Pipeline, Remedy::Dispatch],
            (Subject::EntryPoint, Aspect::Added) if has_workgroups => {
                &[Pipeline, Remedy::Stages, Remedy::Dispatch]
            }
            (_, Aspect::Xfb) => &[Pipeline, Buffers],
            (Subject::Binding, Aspect::Access) => &[Pipeline, Remedy::Barriers],
            (Subject::Binding | Subject::HeapUse, Aspect::Content | Aspect::MemberIdentity)
            | (Subject::Block, _) => &[Pipeline, Buffers],
            (Subject::Binding, Aspect::Added) if may_be_inline => {
                &[Pipeline, Remedy::Layout, Descriptors, Buffers, Remedy::Barriers]
            }
            (Subject::Binding, Aspect::Size) if may_be_inline => {
                &[Pipeline, Remedy::Layout, Descriptors, Buffers]
            }
            // A runtime array at the same slot hides this from the set's layout.
            (Subject::Binding, Aspect::Count) if self.has_block => {
                &[Pipeline, Remedy::Layout, Descriptors, Buffers]
            }
            (Subject::Binding, Aspect::Count) => &[Pipeline, Remedy::Layout, Descriptors],
            (Subject::Binding, Aspect::Name | Aspect::Identity) if is_writable => {
                &[Pipeline, Descriptors, Remedy::Barriers]
            }
            (Subject::Binding, Aspect::Added) if self.has_block => {
                &[Pipeline, Descriptors, Buffers, Remedy::Barriers]
            }
            (Subject::Binding, Aspect::Added) => &[Pipeline, Descriptors, Remedy::Barriers],
            (
                Subject::Binding,
                Aspect::Place | Aspect::Name | Aspect::Indices | Aspect::Identity,
            ) => &[Pipeline, Descriptors],
            (Subject::Binding | Subject::HeapUse, _) if self.has_block => {
                &[Pipeline, Descriptors, Buffers]
            }
            (Subject::Binding | Subject::HeapUse, _) => &[Pipeline, Descriptors],
            (Subject::PushConstants, _) => &[Pipeline, Remedy::PushConstants],
            (Subject::VertexInput, _) => &[Pipeline, Remedy::VertexInput],
            (Subject::ColorOutput, _) => &[Pipeline, Remedy::Attachments],
            (Subject::EntryPoint | Subject::Mode | Subject::BuiltIn, _)
            | (Subject::Input | Subject::Output | Subject::Payload, _) => {
                &[Pipeline, Remedy::Stages]
            }
            (Subject::SpecConstant, _) => &[Pipeline, Remedy::Specialization],
        }
    }
}

impl fmt::Display for Change<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.subject)?;
        if let Some(name) = self.name {
            write!(f, " `{}`", Quoted(&String::from(name)))?;
        }
        // Several bindings may share a name, as the heaps of Slang do.
        let has_slot = self.slots.iter().any(Option::is_some) && self.aspect != Aspect::Place;
        if let Some(place) = self.place().filter(|_| self.name.is_none() || has_slot) {
            f.write_str(if has_slot { " at " } else { " " })?;
            // It may have the name of an extension, which is the module's text.
            place.chars().try_for_each(|c| match c {
                '\'' => write!(f, "{c}"),
                _ => write!(f, "{}", c.escape_debug()),
            })?;
        }
        self.entry_point.map_or(Ok(()), |entry| write!(f, " in {}", entry.stage()))?;
        match (self.aspect, self.old_text(), self.new_text()) {
            (Aspect::Added | Aspect::Removed, ..) => write!(f, ": {}", self.aspect),
            (Aspect::Identity, ..) => f.write_str(": may have swapped with another"),
            (Aspect::MemberIdentity, ..) => f.write_str(": its members may have swapped"),
            (Aspect::Access, None, None) => f.write_str(": access may have changed"),
            (_, None, None) => f.write_str(": changed"),
            (aspect, old, new) => {
                let [old, new] = [old, new].map(|text| Quoted(text.unwrap_or("none")));
                write!(f, ": {aspect} {old} -> {new}")
            }
        }
    }
}
