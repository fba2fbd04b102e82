//! The names that TensorFlow's runtime has for element types.

use irlab_ir::{Context, Type};

/// Each name beside MLIR's spelling.
static DTYPES: [(&str, &str); 30] = [
    ("float16", "f16"),
    ("float32", "f32"),
    ("float64", "f64"),
    ("bfloat16", "bf16"),
    ("float8_e5m2", "f8E5M2"),
    ("float8_e4m3fn", "f8E4M3FN"),
    ("float8_e4m3fnuz", "f8E4M3FNUZ"),
    ("float8_e4m3b11fnuz", "f8E4M3B11FNUZ"),
    ("float8_e5m2fnuz", "f8E5M2FNUZ"),
    ("bool", "i1"),
    ("int4", "i4"),
    ("int8", "i8"),
    ("int16", "i16"),
    ("int32", "i32"),
    ("int64", "i64"),
    ("uint4", "ui4"),
    ("uint8", "ui8"),
    ("uint16", "ui16"),
    ("uint32", "ui32"),
    ("uint64", "ui64"),
    ("complex64", "complex<f32>"),
    ("complex128", "complex<f64>"),
    ("qint8", "!tf_type.qint8"),
    ("qint16", "!tf_type.qint16"),
    ("qint32", "!tf_type.qint32"),
    ("quint8", "!tf_type.quint8"),
    ("quint16", "!tf_type.quint16"),
    ("string", "!tf_type.string"),
    ("resource", "!tf_type.resource"),
    ("variant", "!tf_type.variant"),
];

pub fn spelling_of(name: &str) -> Option<&'static str> {
    DTYPES.iter().find(|(known, _)| *known == name).map(|&(_, spelling)| spelling)
}

/// Subtypes do not count. A type that the runtime lacks keeps its spelling.
pub fn runtime_name(cx: &Context, element: Type) -> String {
    let text = cx.show(element).to_string();
    let bare = if text.starts_with('!') { text.split('<').next().unwrap_or_default() } else { &text };
    DTYPES.iter().find(|(_, spelling)| *spelling == bare).map_or(bare, |(name, _)| name).into()
}
