//! The element types that constraints name. Each test takes a reference to its type too.

use irlab_ir::{Context, FloatFormat, Signedness, Type, TypeKind};

use crate::tf_type::{self, is_tensorflow_type, without_ref};

macro_rules! tests {
    ($($name:ident: $kind:pat,)*) => {
        $(pub fn $name(cx: &Context, ty: Type) -> bool {
            matches!(cx.type_kind(without_ref(cx, ty)), $kind)
        })*
    };
}

tests! {
    boolean: TypeKind::Integer(1, Signedness::Signless),
    int8: TypeKind::Integer(8, Signedness::Signless),
    int16: TypeKind::Integer(16, Signedness::Signless),
    int32: TypeKind::Integer(32, Signedness::Signless),
    int64: TypeKind::Integer(64, Signedness::Signless),
    uint8: TypeKind::Integer(8, Signedness::Unsigned),
    uint16: TypeKind::Integer(16, Signedness::Unsigned),
    uint32: TypeKind::Integer(32, Signedness::Unsigned),
    uint64: TypeKind::Integer(64, Signedness::Unsigned),
    signed: TypeKind::Integer(4 | 8 | 16 | 32 | 64, Signedness::Signless),
    integer: TypeKind::Integer(4 | 8 | 16 | 32 | 64, Signedness::Signless | Signedness::Unsigned),
    float16: TypeKind::Float(FloatFormat::F16),
    float32: TypeKind::Float(FloatFormat::F32),
    float64: TypeKind::Float(FloatFormat::F64),
    bfloat16: TypeKind::Float(FloatFormat::BF16),
    float: TypeKind::Float(
        FloatFormat::F32 | FloatFormat::F64 | FloatFormat::F16 | FloatFormat::BF16 | FloatFormat::F8E4M3FN | FloatFormat::F8E5M2
    ),
    complex64: TypeKind::Complex(Type::F32),
    complex128: TypeKind::Complex(Type::F64),
}

macro_rules! own_tests {
    ($($name:ident: $key:ident),*) => {
        $(pub fn $name(cx: &Context, ty: Type) -> bool {
            tf_type::is(cx, without_ref(cx, ty), tf_type::$key)
        })*
    };
}

own_tests! {
    qint8: QINT8_TYPE, qint16: QINT16_TYPE, qint32: QINT32_TYPE, quint8: QUINT8_TYPE, quint16: QUINT16_TYPE,
    string: STRING_TYPE, resource: RESOURCE_TYPE, variant: VARIANT_TYPE
}

pub fn number(cx: &Context, ty: Type) -> bool {
    [float, integer, complex64, complex128, qint8, qint16, qint32, quint8, quint16].iter().any(|test| test(cx, ty))
}

pub fn any(cx: &Context, ty: Type) -> bool {
    is_tensorflow_type(cx, ty) || boolean(cx, ty) || number(cx, ty)
}
