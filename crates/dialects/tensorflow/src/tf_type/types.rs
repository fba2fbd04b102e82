use irlab_ir::*;
use irlab_syntax::Parser;

use super::{RESOURCE_TYPE, VARIANT_TYPE};

rule! {
    /// A resource is a handle to a variable, and a variant holds a value that is opaque to the graph, such
    /// as a list of tensors. The subtypes in angle brackets say what is inside, so that shapes can be
    /// followed through it. What is inside is always tensors, of numbers or of TensorFlow's own types.
    SUBTYPE = "tf_type.subtype", "A resource or a variant holds TensorFlow tensors",
    bad: "func.func private @f(!tf_type.variant<f32>)",
    good: "func.func private @f(!tf_type.variant<tensor<f32>>)",
}

/// The element types of TensorFlow 1's mutable tensors, each with the type that it refers to.
static REFERENCES: [(&str, &str); 30] = [
    ("f32ref", "f32"),
    ("f64ref", "f64"),
    ("halfref", "f16"),
    ("bfloat16ref", "bf16"),
    ("boolref", "i1"),
    ("int4ref", "i4"),
    ("int8ref", "i8"),
    ("int16ref", "i16"),
    ("int32ref", "i32"),
    ("int64ref", "i64"),
    ("uint4ref", "ui4"),
    ("uint8ref", "ui8"),
    ("uint16ref", "ui16"),
    ("uint32ref", "ui32"),
    ("uint64ref", "ui64"),
    ("complex64ref", "complex<f32>"),
    ("complex128ref", "complex<f64>"),
    ("float8e4m3fnref", "f8E4M3FN"),
    ("float8e5m2ref", "f8E5M2"),
    ("float8e4m3fnuzref", "f8E4M3FNUZ"),
    ("float8e4m3b11fnuzref", "f8E4M3B11FNUZ"),
    ("float8e5m2fnuzref", "f8E5M2FNUZ"),
    ("qint8ref", "!tf_type.qint8"),
    ("qint16ref", "!tf_type.qint16"),
    ("qint32ref", "!tf_type.qint32"),
    ("quint8ref", "!tf_type.quint8"),
    ("quint16ref", "!tf_type.quint16"),
    ("stringref", "!tf_type.string"),
    ("resourceref", "!tf_type.resource"),
    ("variantref", "!tf_type.variant"),
];

pub(super) fn unknown(p: &mut Parser) -> Result<Type> {
    let (start, mnemonic) = (p.here(), p.keyword()?);
    Err(p.fail(start, format!("unknown type in TF graph dialect: {mnemonic}")))
}

/// A reference keeps what it refers to as a parameter, which does not print.
pub(super) fn referent(p: &mut Parser) -> Result<Vec<Attr>> {
    let mnemonic = p.text(p.mnemonic_span());
    let (_, referent) = REFERENCES.iter().find(|(name, _)| *name == mnemonic).expect("the table has each reference");
    Ok(irlab_syntax::read_attr(p.cx, referent).into_iter().collect())
}

pub(super) fn subtypes_of_handle(p: &mut Parser) -> Result<Vec<Attr>> {
    let start = p.mnemonic_span();
    let invalid = |p: &Parser| p.error(&SUBTYPE, start, format!("invalid {} type", p.text(start)));
    p.under(&SUBTYPE, |p| parse_subtypes(p, start)).map_err(|error| error.followed_by(invalid(p)))
}

pub(super) fn print_subtypes(p: &mut AttrPrinter, subtypes: &[Attr]) {
    if !subtypes.is_empty() {
        p.enclosed("<", subtypes.iter().copied(), ">", AttrPrinter::attr);
    }
}

fn parse_subtypes(p: &mut Parser, whole: Span) -> Result<Vec<Attr>> {
    let (cx, mut subtypes) = (p.cx, Vec::new());
    if p.eat("<") {
        p.separated(|p| {
            let (start, ty) = (p.here(), p.ty()?);
            if !cx.is_tensor(ty) {
                return Err(p.fail(p.since(start), "invalid kind of type specified"));
            }
            let element = cx.element_type(ty);
            let is_number =
                matches!(cx.type_kind(element), TypeKind::Integer(..) | TypeKind::Float(_) | TypeKind::Complex(_));
            if !is_number && !is_tensorflow_type(cx, element) && !is_of_dialect(cx, element, "quant") {
                return Err(p.fail(whole, format!("invalid subtype: '{}'", cx.show(ty))).marking(p.since(start)));
            }
            subtypes.push(cx.type_attr(ty));
            Ok(())
        })?;
        p.expect(">")?;
    }
    Ok(subtypes)
}

pub fn is_tensorflow_type(cx: &Context, ty: Type) -> bool {
    is_of_dialect(cx, ty, "tf_type")
}

fn is_of_dialect(cx: &Context, ty: Type, name: &str) -> bool {
    matches!(cx.type_kind(ty), TypeKind::Custom(custom) if cx.dialect(custom.id.dialect).name() == name)
}

pub fn is(cx: &Context, ty: Type, key: CustomKey) -> bool {
    cx.type_params(ty, key).is_some()
}

/// What a reference type refers to. Any other type stays itself.
#[inline]
pub fn without_ref(cx: &Context, ty: Type) -> Type {
    match cx.type_kind(ty) {
        TypeKind::Custom(Custom { id, params })
            if is_tensorflow_type(cx, ty) && cx.custom_schema(*id).name.ends_with("ref") =>
        {
            cx.as_type(params[0]).unwrap_or(ty)
        }
        _ => ty,
    }
}

/// The element type of a tensor, which is no reference.
pub fn dtype(cx: &Context, ty: Type) -> Type {
    without_ref(cx, cx.element_type(ty))
}

/// What a resource or a variant, or a tensor of them, is known to hold. Nothing for any other type.
pub fn subtypes(cx: &Context, ty: Type) -> Option<Types> {
    let element = cx.element_type(ty);
    let params = cx.type_params(element, RESOURCE_TYPE).or(cx.type_params(element, VARIANT_TYPE))?;
    Some(params.iter().filter_map(|&param| cx.as_type(param)).collect())
}

pub fn is_resource(cx: &Context, ty: Type) -> bool {
    is(cx, cx.element_type(ty), RESOURCE_TYPE)
}

/// The type of the variable behind a handle, if that is known.
pub fn variable_type(cx: &Context, handle: Type) -> Option<Type> {
    match cx.type_params(cx.element_type(handle), RESOURCE_TYPE)? {
        [only] => cx.as_type(*only),
        _ => None,
    }
}

pub fn handle_type(cx: &Context, variable: Type) -> Type {
    cx.tensor_type(&[], cx.custom_type(RESOURCE_TYPE, &[cx.type_attr(variable)]))
}
