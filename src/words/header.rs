//! The five words that start a module (specification, section 2.3).

use core::fmt;

use crate::error::{Error, ErrorKind, Result};
use crate::limits::Limit;

pub(crate) const MAGIC: u32 = 0x0723_0203;
pub(crate) const HEADER_WORDS: usize = 5;
pub(crate) const VERSION_WORD: usize = 1;
pub(crate) const BOUND_WORD: usize = 3;
pub(crate) const SCHEMA_WORD: usize = 4;

/// The header of a module.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Header([u32; HEADER_WORDS]);

impl Header {
    /// Checks the header, and returns the words after it.
    #[inline]
    pub(crate) fn skip(words: &[u32]) -> Result<&[u32]> {
        match words.split_first_chunk::<HEADER_WORDS>() {
            Some(([MAGIC, version, ..], body))
                if version >> 16 == 1 && words.len() as u64 <= Limit::ModuleWords.maximum(0) =>
            {
                Ok(body)
            }
            _ => Err(fault(words)),
        }
    }

    #[inline]
    pub(crate) fn of(words: &[u32]) -> Self {
        Self(words.first_chunk().copied().unwrap_or_default())
    }

    /// The SPIR-V version.
    pub const fn version(self) -> Version {
        let [_, minor, major, _] = self.0[VERSION_WORD].to_le_bytes();
        Version { major, minor }
    }

    /// The tool that made the module.
    pub const fn generator(self) -> Generator {
        Generator(self.0[2])
    }

    /// The number that every id is claimed to be below. Do not size memory by it.
    pub const fn bound(self) -> u32 {
        self.0[BOUND_WORD]
    }

    /// The reserved last word, which should be 0.
    pub const fn schema(self) -> u32 {
        self.0[SCHEMA_WORD]
    }
}

impl fmt::Debug for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Header")
            .field("version", &self.version())
            .field("generator", &self.generator())
            .field("bound", &self.bound())
            .field("schema", &self.schema())
            .finish()
    }
}

#[cold]
fn fault(words: &[u32]) -> Error {
    let kind = match *words {
        [] => ErrorKind::Empty,
        [found, ..] if found == MAGIC.swap_bytes() => ErrorKind::ByteSwapped,
        [found, ..] if found != MAGIC => ErrorKind::BadMagic { found },
        _ if words.len() < HEADER_WORDS => ErrorKind::TruncatedHeader { bytes: words.len() * 4 },
        [_, found, ..] if found >> 16 != 1 => {
            return Error::new(ErrorKind::BadVersion { found }, VERSION_WORD);
        }
        _ => ErrorKind::limit(Limit::ModuleWords, 0),
    };
    Error::new(kind, 0)
}

/// A SPIR-V version, such as 1.6. Versions compare in order of age.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Version {
    major: u8,
    minor: u8,
}

impl Version {
    /// The version `major.minor`.
    pub const fn new(major: u8, minor: u8) -> Self {
        Self { major, minor }
    }

    /// The number before the dot.
    pub const fn major(self) -> u8 {
        self.major
    }

    /// The number after the dot.
    pub const fn minor(self) -> u8 {
        self.minor
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)
    }
}

/// The tool that made a module. It prints as its registered name, or as `Unknown(99)`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Generator(u32);

impl Generator {
    /// The number that Khronos registered for the tool.
    pub const fn id(self) -> u16 {
        (self.0 >> 16) as u16
    }

    /// The tool's own version number.
    pub const fn version(self) -> u16 {
        self.0 as u16
    }

    /// The registered vendor and tool.
    pub fn name(self) -> Option<&'static str> {
        REGISTERED_GENERATORS.get(usize::from(self.id())).copied()
    }
}

impl fmt::Display for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(name) => f.write_str(name),
            None => write!(f, "Unknown({})", self.id()),
        }
    }
}

/// By id, from the Khronos registry `spir-v.xml`, which is not part of the JSON grammar.
const REGISTERED_GENERATORS: &[&str] = &[
    "Khronos",
    "LunarG",
    "Valve",
    "Codeplay",
    "NVIDIA",
    "ARM",
    "Khronos LLVM/SPIR-V Translator",
    "Khronos SPIR-V Tools Assembler",
    "Khronos Glslang Reference Front End",
    "Qualcomm",
    "AMD",
    "Intel",
    "Imagination",
    "Google Shaderc over Glslang",
    "Google spiregg",
    "Google rspirv",
    "X-LEGEND Mesa3D GLSL-IR/SPIR-V Translator",
    "Khronos SPIR-V Tools Linker",
    "Wine VKD3D Shader Compiler",
    "Tellusim Clay Shader Compiler",
    "W3C WebGPU Group WHLSL Shader Translator",
    "Google Clspv",
    "LLVM MLIR SPIR-V Serializer",
    "Google Tint Compiler",
    "Google ANGLE Shader Compiler",
    "Netease Games Messiah Shader Compiler",
    "Xenia Xenia Emulator Microcode Translator",
    "Embark Studios Rust GPU Compiler Backend",
    "gfx-rs community Naga",
    "Mikkosoft Productions MSP Shader Compiler",
    "SpvGenTwo community SpvGenTwo SPIR-V IR Tools",
    "Google Skia SkSL",
    "TornadoVM Beehive SPIRV Toolkit",
    "DragonJoker ShaderWriter",
    "Rayan Hatout SPIRVSmith",
    "Saarland University Shady",
    "Taichi Graphics Taichi",
    "heroseh Hero C Compiler",
    "Meta SparkSL",
    "SirLynix Nazara ShaderLang Compiler",
    "Khronos Slang Compiler",
    "Zig Software Foundation Zig Compiler",
    "Rendong Liang spq",
    "LLVM LLVM SPIR-V Backend",
    "Robert Konrad Kongruent",
    "Kitsunebi Games Nuvk SPIR-V Emitter and DLSL compiler",
    "Nintendo",
    "ARM",
    "Goopax",
    "Icyllis Milica Arc3D Shader Compiler",
    "Isochron Pred",
    "apilatosba Apila Jai Compiler",
];
