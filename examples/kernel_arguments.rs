//! Answers `clGetKernelArgInfo` for each argument of a kernel, as an OpenCL runtime must.
//!
//! `cargo run --example kernel_arguments -- tests/fixtures/opencl/arguments.spv blend`

use spirv_view::Words;
use spirv_view::enums::AccessQualifier;
use spirv_view::reflect::{AddressQualifier, KernelArg, Reflection};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The answers, with each constant named as after its `CL_KERNEL_ARG_` prefix.
struct ArgInfo {
    /// `None` is `CL_KERNEL_ARG_INFO_NOT_AVAILABLE`: the compiler did not record it.
    name: Option<String>,
    type_name: Option<String>,
    address: &'static str,
    access: &'static str,
    qualifiers: Vec<&'static str>,
}

fn main() -> Result<()> {
    let [_, path, kernel] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: kernel_arguments FILE KERNEL".into());
    };
    query(&std::fs::read(path)?, kernel)?.iter().for_each(|info| println!("{info}"));
    Ok(())
}

fn query(bytes: &[u8], name: &str) -> Result<Vec<ArgInfo>> {
    let words = Words::from_bytes(bytes)?;
    let reflection = Reflection::new(words.module())?;
    let kernel = reflection.entry_point_named(name).and_then(|entry| entry.kernel());
    Ok(kernel.ok_or("CL_INVALID_KERNEL_NAME")?.args().map(ArgInfo::new).collect())
}

impl ArgInfo {
    fn new(arg: KernelArg<'_>) -> Self {
        let qualifiers = [
            arg.is_const().then_some("TYPE_CONST"),
            arg.is_restrict().then_some("TYPE_RESTRICT"),
            arg.is_volatile().then_some("TYPE_VOLATILE"),
            arg.is_pipe().then_some("TYPE_PIPE"),
        ];
        Self {
            name: arg.name().map(|name| name.to_string()),
            type_name: arg.type_name().map(String::from),
            address: match arg.address() {
                AddressQualifier::Global => "ADDRESS_GLOBAL",
                AddressQualifier::Local => "ADDRESS_LOCAL",
                AddressQualifier::Constant => "ADDRESS_CONSTANT",
                _ => "ADDRESS_PRIVATE",
            },
            access: match arg.access() {
                Some(AccessQualifier::ReadOnly) => "ACCESS_READ_ONLY",
                Some(AccessQualifier::WriteOnly) => "ACCESS_WRITE_ONLY",
                Some(AccessQualifier::ReadWrite) => "ACCESS_READ_WRITE",
                _ => "ACCESS_NONE",
            },
            qualifiers: qualifiers.into_iter().flatten().collect(),
        }
    }
}

impl std::fmt::Display for ArgInfo {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [name, ty] = [&self.name, &self.type_name].map(|text| text.as_deref().unwrap_or("?"));
        write!(f, "{name}: {ty} {} {}", self.address, self.access)?;
        self.qualifiers.iter().try_for_each(|qualifier| write!(f, " {qualifier}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_as_the_source_declares() {
        let module = include_bytes!("../tests/fixtures/opencl/arguments.spv");
        let answers: Vec<_> =
            query(module, "blend").unwrap().iter().map(ArgInfo::to_string).collect();
        let expected = [
            "result: float4* ADDRESS_GLOBAL ACCESS_NONE TYPE_RESTRICT",
            "source: float4* ADDRESS_GLOBAL ACCESS_NONE TYPE_CONST TYPE_RESTRICT",
            "table: short* ADDRESS_CONSTANT ACCESS_NONE TYPE_CONST",
            "tile: uchar* ADDRESS_LOCAL ACCESS_NONE",
            "flag: uint* ADDRESS_GLOBAL ACCESS_NONE TYPE_CONST TYPE_VOLATILE",
            "settings: Settings ADDRESS_PRIVATE ACCESS_NONE",
            "count: uint ADDRESS_PRIVATE ACCESS_NONE",
        ];
        assert_eq!(answers, expected);
        assert!(query(module, "absent").is_err());
    }
}
