//! Decodes a module that was saved as hexadecimal text.
//!
//! That is a bare stream, such as `07230203 00010000`, `03 02 23 07` or `0302230700000100`, or an
//! array in source code, such as `const uint32_t code[] = { 0x07230203, 0x00010000 };`. The first
//! number says whether the numbers are words or bytes. Words are turned into bytes high byte first,
//! and then open as a module of that byte order does.

const MAGIC: [u8; 4] = [0x07, 0x23, 0x02, 0x03];
const SWAPPED_MAGIC: [u8; 4] = [0x03, 0x02, 0x23, 0x07];
const SHOWN_CHARS: usize = 20;
/// The preprocessor lines that decide which numbers a compiler sees.
const DIRECTIVES: &[&str] =
    &["if", "ifdef", "ifndef", "elif", "elifdef", "elifndef", "else", "endif", "include", "embed"];

/// Whether `bytes` are the start of a text whose numbers begin with the magic number.
pub fn starts_a_module(bytes: &[u8]) -> bool {
    let Source { code, .. } = Source::of(bytes);
    starts_with_magic(&code) || arrays(&code).next().is_some()
}

struct Source {
    /// The text with its comments and preprocessor lines blanked. Every line keeps its number.
    code: String,
    /// Where in `code` each of the [`DIRECTIVES`] stood.
    directives: Vec<(usize, &'static str)>,
}

impl Source {
    fn of(bytes: &[u8]) -> Self {
        let (mut text, ..) = encoding_rs::UTF_8.decode(bytes);
        if !text.contains('\n') {
            text = text.replace('\r', "\n").into();
        }
        let (mut code, mut rest) = (String::with_capacity(text.len()), &*text);
        let mut directives = Vec::new();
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
            code.push_str(before);
            directives.extend(directive(&from[..length]).map(|name| (code.len(), name)));
            code.extend([" "].into_iter().chain(from[..length].matches('\n')));
            rest = &from[length..];
        }
        Self { code: code + rest, directives }
    }
}

fn directive(line: &str) -> Option<&'static str> {
    let name = line.strip_prefix('#')?.trim_start().split(|c: char| !c.is_alphanumeric()).next()?;
    DIRECTIVES.iter().copied().find(|known| *known == name)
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
    bytes.starts_with(&MAGIC) || bytes.starts_with(&SWAPPED_MAGIC) || starts_in_decimal(list)
}

/// Such a list is found only to be refused by its line.
fn starts_in_decimal(list: &str) -> bool {
    let parse = |number: &str| number.trim_end_matches(['u', 'U', 'l', 'L']).parse::<u32>().ok();
    let start: Vec<u32> = numbers(list).take(MAGIC.len()).map_while(parse).collect();
    [MAGIC, SWAPPED_MAGIC].into_iter().any(|magic| {
        start.first() == Some(&u32::from_be_bytes(magic)) || start == magic.map(u32::from)
    })
}

/// The text after each bracket that opens an array with a module in it.
fn arrays(code: &str) -> impl Iterator<Item = &str> {
    let lists = code.match_indices(['{', '[']).map(|(at, _)| &code[at + 1..]);
    lists.filter(|list| starts_with_magic(list))
}

/// The module's bytes, or else what is wrong with the text.
pub fn decode(text: &[u8]) -> Result<Vec<u8>, String> {
    let Source { code, directives } = &Source::of(text);
    let start = |part: &str| part.as_ptr().addr() - code.as_ptr().addr();
    let line_at = |at: usize| code[..at].matches('\n').count() + 1;
    let line = |part: &str| line_at(start(part));
    let mut arrays = arrays(code);
    let list = match (arrays.next(), arrays.next()) {
        // A guard may stand around a stream, as it may around an array.
        (None, _) => code.trim_matches(|c: char| c == ',' || c.is_whitespace()),
        (Some(array), None) => match array.split_once(['}', ']']) {
            Some((list, _)) => list,
            None => return Err(format!("line {}: truncated: the array does not end", line(array))),
        },
        (Some(first), Some(second)) => {
            let (first, second) = (line(first), line(second));
            return Err(format!("lines {first} and {second} each start a module; give one a file"));
        }
    };
    let inside = start(list)..start(list) + list.len();
    if let Some((at, name)) = directives.iter().find(|(at, _)| inside.contains(at)) {
        let line = line_at(*at);
        return Err(format!(
            "line {line}: `#{name}` is inside the module; preprocess the file first"
        ));
    }
    if let Some(first) = numbers(list).next().filter(|_| starts_in_decimal(list)) {
        return Err(format!(
            "line {}, word 0: the numbers are decimal, not hexadecimal",
            line(first)
        ));
    }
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
