//! The identifiers that generated items cannot have.

use super::Language;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NameKind {
    /// A module in Rust, or a prefix in C.
    Shader,
    Struct,
    Field,
    /// A field of a table in Rust, or the end of a macro's name in C.
    Row,
}

/// Starts the macros of a C header.
pub(super) const MACRO_PREFIX: &str = "SPIRV_VIEW_";

/// The strict and reserved keywords of every edition that a raw identifier can spell (the Rust
/// Reference, "Keywords").
const RUST_KEYWORDS: &str = "abstract as async await become box break const continue do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return static struct trait true try type typeof unsafe unsized use virtual where while \
    yield";

/// Those that it cannot (the Rust Reference, "Identifiers").
const RUST_PATH_KEYWORDS: &str = "_ Self crate self super";

/// A struct of such a name would hide a type or a crate that the definitions use.
const RUST_TYPES: &str = "bool bytemuck char core f32 f64 i128 i16 i32 i64 i8 isize std str u128 \
    u16 u32 u64 u8 usize";

/// Those of C up to C23 and of C++ up to C++26, with the alternative tokens and compilers' own.
const C_KEYWORDS: &str = "alignas alignof and and_eq asm auto bitand bitor bool break case catch \
    char char16_t char32_t char8_t class co_await co_return co_yield compl concept const \
    const_cast consteval constexpr constinit continue contract_assert decltype default delete do \
    double dynamic_cast else enum explicit export extern false float for friend goto if inline int \
    long mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected \
    public register reinterpret_cast requires restrict return short signed sizeof static \
    static_assert static_cast struct switch template this thread_local throw true try typedef \
    typeid typename typeof typeof_unqual union unsigned using virtual void volatile wchar_t while \
    xor xor_eq _Accum _Alignas _Alignof _Atomic _BitInt _Bool _Complex _Complex_I _Countof \
    _Decimal128 _Decimal32 _Decimal64 _Decimal64x _ExtInt _Float128 _Float128x _Float16 _Float32 \
    _Float32x _Float64 _Float64x _Fract _Generic _Imaginary _Imaginary_I _Nonnull _Noreturn \
    _Null_unspecified _Nullable _Nullable_result _Pragma _Sat _Static_assert _Thread_local";

/// Macros without parameters, which replace a name wherever it stands: those that compilers
/// predefine, and those of the standard headers that a program is likely to include first.
const C_MACROS: &str = "BIG_ENDIAN BUFSIZ BYTE_ORDER CHAR_BIT CLOCKS_PER_SEC DECIMAL_DIG EDOM \
    EILSEQ EOF ERANGE EXIT_FAILURE EXIT_SUCCESS FILENAME_MAX FOPEN_MAX FP_ILOGB0 FP_ILOGBNAN \
    FP_INFINITE FP_NAN FP_NORMAL FP_SUBNORMAL FP_ZERO HUGE_VAL HUGE_VALF HUGE_VALL INFINITY \
    LITTLE_ENDIAN L_tmpnam MATH_ERREXCEPT MATH_ERRNO MAXFLOAT MB_CUR_MAX MB_LEN_MAX M_1_PI M_2_PI \
    M_2_SQRTPI M_E M_LN10 M_LN2 M_LOG10E M_LOG2E M_PI M_PI_2 M_PI_4 M_SQRT1_2 M_SQRT2 NAN NDEBUG \
    NULL RAND_MAX SEEK_CUR SEEK_END SEEK_SET TIME_UTC TMP_MAX WEOF WIN32 _AIX _CPPRTTI _CPPUNWIND \
    _DEBUG _DLL _IOFBF _IOLBF _IONBF _MBCS _MT _OPENMP _REENTRANT _UNICODE complex errno i386 \
    imaginary linux math_errhandling noreturn stderr stdin stdout unix";

/// The same of `windows.h`, as far as a shader might use them. A header compiles after any other
/// macro too, but a program could not then name the field.
const WINDOWS_MACROS: &str = "ABSOLUTE ALTERNATE ASPECTX ASPECTXY ASPECTY BLACKNESS CALLBACK CDECL \
    CONST DELETE DIFFERENCE DUPLICATE ERROR FALSE FAR HALFTONE IGNORE IN INFINITE INTERFACE MAXINT \
    MAXUINT MAX_PATH MININT NEAR NUMCOLORS OPAQUE OPTIONAL OUT PASCAL PASSTHROUGH PLANES PURE \
    RELATIVE STRICT THIS TRANSPARENT TRUE UNICODE VOID WHITENESS WINAPI WINDING cdecl environ \
    exception_code exception_info far h_addr h_errno hyper interface near pascal s_addr s_host \
    s_imp s_impno s_lh s_net small";

/// `windows.h` numbers the controls of its dialogs from 1 to these: `rad1` to `rad16` and so on.
const WINDOWS_CONTROLS: [(&str, u8); 13] = [
    ("chx", 16),
    ("cmb", 16),
    ("ctl", 1),
    ("edt", 16),
    ("frm", 4),
    ("grp", 4),
    ("ico", 4),
    ("lst", 16),
    ("psh", 16),
    ("rad", 16),
    ("rct", 4),
    ("scr", 8),
    ("stc", 32),
];

/// What `windows.h` declares at file scope, as far as a shader might call a struct so.
const WINDOWS_DECLARATIONS: &str = "ABC ACCEL ATOM BITMAP BLOB BOOL BOOLEAN BYTE CHAR CIEXYZ \
    CLIPDATA COLORREF CONTEXT COORD DATE DECIMAL DOUBLE DWORD FIXED FLOAT GUID HANDLE INPUT INT \
    LONG MAT2 MSG PARAMDATA PATTERN POINT POINTS RECT RGBQUAD SHORT SIZE SOCKET TRIVERTEX UINT \
    ULONG UUID VARIANT WORD XFORM AlphaBlend AngleArc Arc ArcTo Beep BitBlt BlockInput CacheData \
    Chord CopyContext CopyImage CopyRect DrawEdge DrawIcon Ellipse Escape FillPath FillRect \
    FloodFill FrameRect GlobalFlags GlobalSize GradientFill HeapSize IntersectRect LineTo \
    LocalFlags LocalSize OffsetRect Pie PolyBezier PolyDraw Polygon Polyline Rectangle RoundRect \
    Sleep StorageLayout StretchBlt StrokePath Unknown UpdateColors boolean byte";

/// What the standard headers declare at file scope, other than functions, with `main` and `std`.
const C_TYPES: &str = "FILE clock_t div_t double_t float_t fpos_t jmp_buf ldiv_t lldiv_t main \
    max_align_t mbstate_t nullptr_t ptrdiff_t rsize_t size_t ssize_t std time_t timespec tm \
    va_list wint_t";

fn lists(words: &str, name: &str) -> bool {
    // A search for the text is much faster than splitting, and rarely succeeds.
    words.contains(name) && words.split(' ').any(|word| word == name)
}

/// Whether Rust must write this name as a raw identifier.
pub(super) fn is_rust_keyword(name: &str) -> bool {
    lists(RUST_KEYWORDS, name)
}

pub(super) fn is_identifier(name: &str) -> bool {
    name.starts_with(|c: char| !c.is_ascii_digit())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

pub(super) fn is_declared_by_windows(name: &str) -> bool {
    lists(WINDOWS_DECLARATIONS, name)
}

fn is_windows_macro(name: &str) -> bool {
    let is_control = |(start, last): &(&str, u8)| {
        let digits = name.strip_prefix(start).filter(|digits| !digits.starts_with('0'));
        digits.and_then(|digits| digits.parse::<u8>().ok()).is_some_and(|number| number <= *last)
    };
    lists(WINDOWS_MACROS, name) || WINDOWS_CONTROLS.iter().any(is_control)
}

pub(super) fn is_reserved(language: Language, kind: NameKind, name: &str) -> bool {
    let is_struct = matches!(kind, NameKind::Struct | NameKind::Shader);
    match language {
        Language::Rust => lists(RUST_PATH_KEYWORDS, name) || is_struct && lists(RUST_TYPES, name),
        // These are only parts of a name.
        Language::C if matches!(kind, NameKind::Shader | NameKind::Row) => false,
        Language::C => {
            lists(C_KEYWORDS, name)
                || lists(C_MACROS, name)
                || is_windows_macro(name)
                || is_struct && lists(C_TYPES, name)
                || name.starts_with(MACRO_PREFIX)
                || is_integer_type(name)
                || is_limit(name)
                || is_the_compilers(name)
        }
    }
}

/// The types of `<stdint.h>` (C11, section 7.20.1). In C++, a field of such a name hides the type.
fn is_integer_type(name: &str) -> bool {
    let signed = name.strip_prefix('u').unwrap_or(name);
    let width = signed.strip_prefix("int").and_then(|rest| rest.strip_suffix("_t"));
    width.is_some_and(is_integer_width)
}

fn is_integer_width(width: &str) -> bool {
    let bits = width.strip_prefix("_least").or(width.strip_prefix("_fast")).unwrap_or(width);
    matches!(bits, "8" | "16" | "32" | "64" | "ptr" | "max")
}

/// The macros of `<stdint.h>`, `<limits.h>` and `<float.h>` (C11, sections 5.2.4.2 and 7.20).
fn is_limit(name: &str) -> bool {
    const TYPES: &str = "BOOL CHAR INT LLONG LONG PTRDIFF RSIZE SCHAR SHRT SIG_ATOMIC SIZE SSIZE \
        UCHAR UINT ULLONG ULONG USHRT WCHAR WINT";
    if ["FLT_", "DBL_", "LDBL_"].iter().any(|prefix| name.starts_with(prefix)) {
        return !name.contains(|c: char| c.is_ascii_lowercase()) && !name.ends_with('_');
    }
    let Some((ty, "MIN" | "MAX" | "WIDTH")) = name.rsplit_once('_') else { return false };
    let width = ty.strip_prefix('U').unwrap_or(ty).strip_prefix("INT");
    lists(TYPES, ty) || width.is_some_and(|width| is_integer_width(&width.to_ascii_lowercase()))
}

/// C reserves all that starts with `__`, or with `_` and a capital (C11, section 7.1.3).
///
/// Shaders are full of such names, as Unity's `_MainTex_ST` and `_MVP`, or Slang's `_Array_std140_int2`
/// and `__member0`. Those stay, and only the forms that compilers and their headers use do not.
fn is_the_compilers(name: &str) -> bool {
    if let Some(rest) = name.strip_prefix("__") {
        let word = rest.trim_end_matches(|c: char| c.is_ascii_digit());
        return !matches!(word, "member" | "pad" | "padding");
    }
    let Some(rest) = name.strip_prefix('_') else { return false };
    rest.starts_with(|c: char| c.is_ascii_uppercase())
        && !rest.contains(|c: char| c.is_ascii_lowercase())
        && (rest.contains('_') || rest.ends_with("32") || rest.ends_with("64"))
}
