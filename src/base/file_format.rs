//! Formats that are not SPIR-V, for errors to name.

use core::fmt;

/// A format that is often handed to a loader by mistake.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum FileFormat {
    /// GLSL source.
    Glsl,
    /// HLSL or Slang source.
    Hlsl,
    /// WGSL source.
    Wgsl,
    /// SPIR-V assembly.
    Assembly,
    /// A module's words as hexadecimal text, such as a C array.
    HexText,
    /// A Git LFS pointer in place of the file.
    GitLfsPointer,
    /// Any other text.
    Text,
    /// A DirectX container, with DXBC or DXIL.
    DirectX,
    /// LLVM bitcode.
    LlvmBitcode,
    /// A Metal library.
    MetalLibrary,
    /// A gzip, Zstandard, LZ4, xz or zip file.
    Compressed,
    /// SMOL-V.
    SmolV,
}

impl fmt::Display for FileFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Glsl => "GLSL source; compile it first",
            Self::Hlsl => "HLSL source; compile it first",
            Self::Wgsl => "WGSL source; compile it first",
            Self::Assembly => "SPIR-V assembly; assemble it with spirv-as",
            Self::HexText => "a module written as hex text or a C array",
            Self::GitLfsPointer => "a Git LFS pointer; run git lfs pull",
            Self::Text => "source code or other text",
            Self::DirectX => "a DirectX shader (DXBC or DXIL)",
            Self::LlvmBitcode => "LLVM bitcode",
            Self::MetalLibrary => "a Metal library",
            Self::Compressed => "a compressed file; decompress it first",
            Self::SmolV => "SMOL-V; decode it first",
        })
    }
}
