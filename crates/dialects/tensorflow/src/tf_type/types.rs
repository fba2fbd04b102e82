use irlab_ir::*;
use irlab_syntax::Parser;
use irlab_syntax::hooks::ClassicTypes;

rule! {
    /// A resource is a handle to a variable, and a variant holds a value that is opaque to the graph, such
    /// as a list of tensors. The subtypes in angle brackets say what is inside, so that shapes can be
    /// followed through it. What is inside is always tensors, of numbers or of TensorFlow's own types.
    SUBTYPE = "tf_type.subtype", "A resource or a variant holds TensorFlow tensors",
    bad: "func.func private @f(!tf_type.variant<f32>)",
    good: "func.func private @f(!tf_type.variant<tensor<f32>>)",
}

pub const fn plain(name: &'static str) -> CustomDef {
    CustomDef { name, print: |_, _| {} }
}

const fn with_subtypes(name: &'static str) -> CustomDef {
    CustomDef {
        name,
        print: |p, subtypes| {
            if !subtypes.is_empty() {
                p.enclosed("<", subtypes.iter().copied(), ">", AttrPrinter::attr);
            }
        },
    }
}

pub static RESOURCE: CustomDef = with_subtypes("tf_type.resource");
pub static VARIANT: CustomDef = with_subtypes("tf_type.variant");
pub static STRING: CustomDef = plain("tf_type.string");
pub static CONTROL: CustomDef = plain("tf_type.control");
/// A tensor of which nothing is known.
pub static OPAQUE_TENSOR: CustomDef = plain("tf_type.tensor");
pub static QINT8: CustomDef = plain("tf_type.qint8");
pub static QINT16: CustomDef = plain("tf_type.qint16");
pub static QINT32: CustomDef = plain("tf_type.qint32");
pub static QUINT8: CustomDef = plain("tf_type.quint8");
pub static QUINT16: CustomDef = plain("tf_type.quint16");

static VALUE_TYPES: [&CustomDef; 10] =
    [&RESOURCE, &VARIANT, &STRING, &CONTROL, &OPAQUE_TENSOR, &QINT8, &QINT16, &QINT32, &QUINT8, &QUINT16];

/// The element types of TensorFlow 1's mutable tensors, each with the type that it refers to.
static REFERENCES: [(CustomDef, &str); 30] = [
    (plain("tf_type.f32ref"), "f32"),
    (plain("tf_type.f64ref"), "f64"),
    (plain("tf_type.halfref"), "f16"),
    (plain("tf_type.bfloat16ref"), "bf16"),
    (plain("tf_type.boolref"), "i1"),
    (plain("tf_type.int4ref"), "i4"),
    (plain("tf_type.int8ref"), "i8"),
    (plain("tf_type.int16ref"), "i16"),
    (plain("tf_type.int32ref"), "i32"),
    (plain("tf_type.int64ref"), "i64"),
    (plain("tf_type.uint4ref"), "ui4"),
    (plain("tf_type.uint8ref"), "ui8"),
    (plain("tf_type.uint16ref"), "ui16"),
    (plain("tf_type.uint32ref"), "ui32"),
    (plain("tf_type.uint64ref"), "ui64"),
    (plain("tf_type.complex64ref"), "complex<f32>"),
    (plain("tf_type.complex128ref"), "complex<f64>"),
    (plain("tf_type.float8e4m3fnref"), "f8E4M3FN"),
    (plain("tf_type.float8e5m2ref"), "f8E5M2"),
    (plain("tf_type.float8e4m3fnuzref"), "f8E4M3FNUZ"),
    (plain("tf_type.float8e4m3b11fnuzref"), "f8E4M3B11FNUZ"),
    (plain("tf_type.float8e5m2fnuzref"), "f8E5M2FNUZ"),
    (plain("tf_type.qint8ref"), "!tf_type.qint8"),
    (plain("tf_type.qint16ref"), "!tf_type.qint16"),
    (plain("tf_type.qint32ref"), "!tf_type.qint32"),
    (plain("tf_type.quint8ref"), "!tf_type.quint8"),
    (plain("tf_type.quint16ref"), "!tf_type.quint16"),
    (plain("tf_type.stringref"), "!tf_type.string"),
    (plain("tf_type.resourceref"), "!tf_type.resource"),
    (plain("tf_type.variantref"), "!tf_type.variant"),
];

pub(super) static CLASSIC: ClassicTypes = ClassicTypes {
    prefix: "tf",
    keywords: &[
        ("tf_control", "!tf_type.control"),
        ("tf_resource", "!tf_type.resource"),
        ("tf_string", "!tf_type.string"),
        ("tf_variant", "!tf_type.variant"),
    ],
};

pub(super) fn parse(p: &mut Parser) -> Result<Type> {
    let (cx, start, mnemonic) = (p.cx, p.here(), p.keyword()?);
    let is_named = |def: &&CustomDef| def.dialect_and_mnemonic().1 == mnemonic;
    if let Some(def) = [&RESOURCE, &VARIANT].into_iter().find(is_named) {
        let invalid = |p: &Parser| p.error(&SUBTYPE, start, format!("invalid {mnemonic} type"));
        let subtypes =
            p.under(&SUBTYPE, |p| parse_subtypes(p, start)).map_err(|error| error.followed_by(invalid(p)))?;
        return Ok(cx.custom_type(def, &subtypes));
    }
    if let Some(def) = VALUE_TYPES.into_iter().find(is_named) {
        return Ok(cx.custom_type(def, &[]));
    }
    // A reference keeps what it refers to as a parameter, which does not print.
    let (def, referent) = (REFERENCES.iter().find(|(def, _)| is_named(&def)))
        .ok_or_else(|| p.fail(start, format!("unknown type in TF graph dialect: {mnemonic}")))?;
    Ok(cx.custom_type(def, irlab_syntax::read_attr(cx, referent).as_slice()))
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
            if !is_number && !is_tensorflow_type(cx, element) {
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
    matches!(cx.type_kind(ty), TypeKind::Custom(custom) if custom.def.name.starts_with("tf_type."))
}

pub fn is(cx: &Context, ty: Type, def: &CustomDef) -> bool {
    cx.type_params(ty, def).is_some()
}

/// What a reference type refers to. Any other type stays itself.
#[inline]
pub fn without_ref(cx: &Context, ty: Type) -> Type {
    match cx.type_kind(ty) {
        TypeKind::Custom(Custom { def, params }) if def.name.ends_with("ref") && is_tensorflow_type(cx, ty) => {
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
    let params = cx.type_params(element, &RESOURCE).or(cx.type_params(element, &VARIANT))?;
    Some(params.iter().filter_map(|&param| cx.as_type(param)).collect())
}

pub fn is_resource(cx: &Context, ty: Type) -> bool {
    is(cx, cx.element_type(ty), &RESOURCE)
}

/// The type of the variable behind a handle, if that is known.
pub fn variable_type(cx: &Context, handle: Type) -> Option<Type> {
    match cx.type_params(cx.element_type(handle), &RESOURCE)? {
        [only] => cx.as_type(*only),
        _ => None,
    }
}

pub fn handle_type(cx: &Context, variable: Type) -> Type {
    cx.tensor_type(&[], cx.custom_type(&RESOURCE, &[cx.type_attr(variable)]))
}
