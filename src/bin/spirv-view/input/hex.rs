//! Decodes a module that was saved as hexadecimal text.
//!
//! That is a bare stream, such as `07230203 00010000`, `03 02 23 07` or `0302230700000100`, or an
//! array in source code, such as `const uint32_t code[] = { 0x07230203, 0x00010000 };`. The first
//! number says whether the numbers are words or bytes. Words are turned into bytes high byte first,
//! and then open as a module of that byte order does.

const MAGIC: [u8; 4] = [0x07, 0x23, 0x02, 0x03];
const SWAPPED_MAGIC: [u8; 4] = [0x03, 0x02, 0x23, 0x07];
const SHOWN_CHARS: usize = 20;

/// Whether `bytes` are the start of a text whose numbers begin with the magic number.
pub fn starts_a_module(bytes: &[u8]) -> bool {
    let code = code(bytes);
    starts_with_magic(&code) || arrays(&code).next().is_some()
}

/// The text with its comments and preprocessor lines blanked. Every line keeps its number.
fn code(bytes: &[u8]) -> String {
    let (mut text, ..) = encoding_rs::UTF_8.decode(bytes);
    if !text.contains('\n') {
        text = text.replace('\r', "\n").into();
    }
    let (mut code, mut rest) = (String::with_capacity(text.len()), &*text);
    while let Some(at) = rest.find(['/', '#']) {
        let (before, from) = rest.split_at(at);
        let length = if let Some(inside) = from.strip_prefix("/*") {
            inside.find("*/").map_or(from.len(), |end| end + 4)
        } else if from.starts_with("//") || from.starts_with('#') {
            from.find(['\n', '\r']).unwrap_or(from.len())
        } else {
            code.push_str(&rest[..=at]);
            rest = &from[1..];
            continue;
        };
        code.extend([before, " "].into_iter().chain(from[..length].matches('\n')));
        rest = &from[length..];
    }
    code + rest
}

fn numbers(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c == ',' || c.is_whitespace()).filter(|number| !number.is_empty())
}

/// The digits of a number that has the prefix `0x`, or just `x` as `spirv-dis` allows.
fn prefixed(number: &str) -> Option<&str> {
    let digits = number.strip_prefix('0').unwrap_or(number).strip_prefix(['x', 'X'])?;
    Some(digits.trim_end_matches(['u', 'U', 'l', 'L']))
}

/// How many digits each unit of a list has: 8 if its first number is a word, and otherwise 2.
fn unit_digits(list: &str) -> usize {
    let first = numbers(list).next().unwrap_or_default();
    if matches!(prefixed(first).unwrap_or(first).len(), 7 | 8) { 8 } else { 2 }
}

/// Appends one short number, or a run of whole units without separators.
fn append(digits: &str, unit: usize, bytes: &mut Vec<u8>) -> Option<()> {
    let is_whole = (1..=unit).contains(&digits.len()) || digits.len().is_multiple_of(unit);
    if digits.is_empty() || !is_whole || !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return None;
    }
    for digits in digits.as_bytes().chunks(unit) {
        let value = u32::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()?;
        bytes.extend_from_slice(&value.to_be_bytes()[4 - unit / 2..]);
    }
    Some(())
}

fn starts_with_magic(list: &str) -> bool {
    // Looking no further keeps a text of nothing but brackets from being read once for each.
    let list = list.trim_start();
    let list =
        list.get(..256).unwrap_or(list).split(['{', '[', '}', ']']).next().unwrap_or_default();
    let (unit, mut bytes) = (unit_digits(list), Vec::new());
    for number in numbers(list).take(MAGIC.len()) {
        let digits = prefixed(number).unwrap_or(number);
        append(digits.get(..8).unwrap_or(digits), unit, &mut bytes);
    }
    bytes.starts_with(&MAGIC) || bytes.starts_with(&SWAPPED_MAGIC)
}

/// The text after each bracket that opens an array with a module in it.
fn arrays(code: &str) -> impl Iterator<Item = &str> {
    let lists = code.match_indices(['{', '[']).map(|(at, _)| &code[at + 1..]);
    lists.filter(|list| starts_with_magic(list))
}

/// The module's bytes, or else what is wrong with the text.
pub fn decode(text: &[u8]) -> Result<Vec<u8>, String> {
    let code = &*code(text);
    let line = |part: &str| {
        let before = &code[..part.as_ptr().addr() - code.as_ptr().addr()];
        before.matches('\n').count() + 1
    };
    let mut arrays = arrays(code);
    let list = match (arrays.next(), arrays.next()) {
        (None, _) => code,
        (Some(array), None) => match array.split_once(['}', ']']) {
            Some((list, _)) => list,
            None => return Err(format!("line {}: truncated: the array does not end", line(array))),
        },
        (Some(first), Some(second)) => {
            let (first, second) = (line(first), line(second));
            return Err(format!("lines {first} and {second} each start a module; give one a file"));
        }
    };
    let (unit, mut bytes) = (unit_digits(list), Vec::new());
    let needs_prefix = numbers(list).next().and_then(prefixed).is_some();
    for number in numbers(list) {
        // Among numbers with a prefix, one without is decimal, unless that makes no difference.
        let digits =
            prefixed(number).or(Some(number).filter(|_| !needs_prefix || number.len() == 1));
        if digits.and_then(|digits| append(digits, unit, &mut bytes)).is_none() {
            let shown: String = number.chars().take(SHOWN_CHARS).collect();
            let (line, unit) = (line(number), if unit == 8 { "word" } else { "byte" });
            let word = bytes.len() / 4;
            return Err(format!("line {line}, word {word}: `{shown}` is not a hexadecimal {unit}"));
        }
    }
    Ok(bytes)
}
