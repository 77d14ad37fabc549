//! Reads what the crate's source exports, and spells it in C.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use quote::ToTokens;
use syn::ext::IdentExt;
use syn::{FnArg, GenericArgument, Item, PathArguments, ReturnType, Type, Visibility};

#[derive(Default)]
pub struct Exports {
    /// The public fields of each struct.
    pub structs: BTreeMap<String, Vec<(String, Type)>>,
    pub with_private_fields: Vec<String>,
    /// The type of a pointer to each function.
    pub functions: BTreeMap<String, String>,
    pub constants: BTreeMap<String, String>,
    pub aliases: BTreeMap<String, String>,
}

impl Exports {
    pub fn read(&mut self, path: &Path) {
        if path.is_dir() {
            return fs::read_dir(path).unwrap().for_each(|it| self.read(&it.unwrap().path()));
        }
        let is_public = |vis: &Visibility| matches!(vis, Visibility::Public(_));
        for item in syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap().items {
            match item {
                Item::Struct(it) if is_public(&it.vis) => {
                    assert!(text(&it).contains("#[repr(C)]"), "{} has no fixed layout", it.ident);
                    let fields: Vec<_> =
                        it.fields.iter().take_while(|it| is_public(&it.vis)).collect();
                    let is_last = it.fields.iter().skip(fields.len()).all(|it| !is_public(&it.vis));
                    assert!(is_last, "{} has a private field among the public ones", it.ident);
                    if fields.len() < it.fields.len() {
                        self.with_private_fields.push(it.ident.to_string());
                    }
                    let named = |it: &syn::Field| {
                        (it.ident.as_ref().unwrap().unraw().to_string(), it.ty.clone())
                    };
                    self.structs
                        .insert(it.ident.to_string(), fields.into_iter().map(named).collect());
                }
                Item::Fn(it) if is_public(&it.vis) => {
                    assert!(
                        text(&it).contains("#[unsafe(no_mangle)]"),
                        "{} is mangled",
                        it.sig.ident
                    );
                    let inputs = it.sig.inputs.iter().map(|input| match input {
                        FnArg::Typed(input) => &*input.ty,
                        FnArg::Receiver(_) => unreachable!(),
                    });
                    self.functions
                        .insert(it.sig.ident.to_string(), function(inputs, &it.sig.output));
                }
                Item::Const(it) if is_public(&it.vis) => {
                    let value =
                        text(&it.expr).replace("u32::", "UINT32_").replace("u64::", "UINT64_");
                    self.constants.insert(it.ident.to_string(), value);
                }
                Item::Type(it) if it.ident.to_string().starts_with("spvv_") => {
                    self.aliases.insert(it.ident.to_string(), c_type(&it.ty));
                }
                _ => {}
            }
        }
    }

    /// The offset of each field, and then the size and the alignment, by C's rules.
    ///
    /// With a `pointer` of 4 bytes, no alignment is higher, as on x86.
    pub fn lay_out(&self, name: &str, pointer: usize) -> (Vec<usize>, usize, usize) {
        let (mut offsets, mut end, mut alignment) = (Vec::new(), 0usize, 1);
        for (_, ty) in &self.structs[name] {
            let (size, own) = match c_type(ty).as_str() {
                "bool" => (1, 1),
                "uint32_t" | "int32_t" | "spvv_result" => (4, 4),
                "uint64_t" | "int64_t" | "double" => (8, pointer),
                "uint32_t[3]" => (12, 4),
                "char[256]" => (256, 1),
                "char[512]" => (512, 1),
                other if other == "size_t" || other.ends_with('*') => (pointer, pointer),
                nested => {
                    let (_, size, alignment) = self.lay_out(nested, pointer);
                    (size, alignment)
                }
            };
            offsets.push(end.next_multiple_of(own));
            (end, alignment) = (end.next_multiple_of(own) + size, alignment.max(own));
        }
        (offsets, end.next_multiple_of(alignment), alignment)
    }
}

fn text(tokens: impl ToTokens) -> String {
    tokens.into_token_stream().to_string().replace(' ', "")
}

fn function<'a>(inputs: impl Iterator<Item = &'a Type>, output: &ReturnType) -> String {
    let inputs: Vec<_> = inputs.map(c_type).collect();
    let inputs = if inputs.is_empty() { "void".into() } else { inputs.join(", ") };
    match output {
        ReturnType::Default => format!("void (*)({inputs})"),
        ReturnType::Type(_, output) => format!("{} (*)({inputs})", c_type(output)),
    }
}

pub fn c_type(ty: &Type) -> String {
    let pointer =
        |to, is_mutable| format!("{}{}*", c_type(to), if is_mutable { "" } else { " const" });
    let last = match ty {
        Type::Ptr(it) => return pointer(&it.elem, it.mutability.is_some()),
        Type::Reference(it) => return pointer(&it.elem, it.mutability.is_some()),
        Type::Array(it) => return format!("{}[{}]", c_type(&it.elem), text(&it.len)),
        Type::BareFn(it) => return function(it.inputs.iter().map(|it| &it.ty), &it.output),
        Type::Path(it) => it.path.segments.last().unwrap(),
        _ => panic!("{} is not a type of C", text(ty)),
    };
    let inner = match &last.arguments {
        PathArguments::AngleBracketed(it) => it.args.last(),
        _ => None,
    };
    match (last.ident.to_string().as_str(), inner) {
        ("Option" | "Cell", Some(GenericArgument::Type(inner))) => c_type(inner),
        ("Out" | "Owned", Some(GenericArgument::Type(inner))) => pointer(inner, true),
        (name @ ("u32" | "u64"), _) => format!("uint{}_t", &name[1..]),
        (name @ ("i32" | "i64"), _) => format!("int{}_t", &name[1..]),
        ("usize", _) => "size_t".into(),
        ("f64", _) => "double".into(),
        (name, _) => name.trim_start_matches("c_").into(),
    }
}
