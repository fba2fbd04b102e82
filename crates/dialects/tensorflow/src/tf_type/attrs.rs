use irlab_ir::*;
use irlab_syntax::{Parser, TokenKind};

use super::{FULL_TYPE_ATTR, SHAPE_ATTR, VERSION_ATTR};

pub(super) fn print_shape(p: &mut AttrPrinter, params: &[Attr]) {
    p.text("<");
    match params.first().and_then(|&sizes| p.cx.as_dense_array(sizes)) {
        Some(sizes) => {
            for (index, size) in sizes.ints().enumerate() {
                p.text(if index > 0 { "x" } else { "" });
                p.dim(size);
            }
        }
        None => p.text("*"),
    }
    p.text(">");
}

const CONSTRUCTORS: &str = "unset var any product named for_each callable tensor array optional literal encoded \
    shape_tensor bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 half float double bfloat16 complex64 \
    complex128 string dataset ragged iterator mutex_lock legacy_variant";

pub(super) fn print_full_type(p: &mut AttrPrinter, params: &[Attr]) {
    p.enclosed("<", [params], ">", print_constructor);
}

fn print_constructor(p: &mut AttrPrinter, params: &[Attr]) {
    let cx = p.cx;
    p.text(cx.as_str(params[0]).unwrap_or_default());
    if let Some(arguments @ [_, ..]) = cx.as_array(params[1]) {
        p.enclosed(
            "<",
            arguments.iter().filter_map(|&each| cx.attr_params(each, FULL_TYPE_ATTR)),
            ">",
            print_constructor,
        );
    }
    if let Some(&attr) = params.get(2) {
        p.text(" ");
        p.attr(attr);
    }
}

/// A serialized tensor, whose body is no list of parameters.
pub(super) fn other(p: &mut Parser, ty: Type) -> Result<Attr> {
    match (p.here(), p.keyword()?) {
        (start, "tensor_proto") => parse_tensor_proto(p, start, ty),
        (start, mnemonic) => Err(p.fail(start, format!("unknown attribute `{mnemonic}` in dialect `tf_type`"))),
    }
}

fn in_angles(p: &mut Parser, parse: fn(&mut Parser) -> Result<Vec<Attr>>) -> Result<Vec<Attr>> {
    p.expect("<")?;
    let params = parse(p)?;
    p.expect(">").map(|()| params)
}

pub(super) fn shape(p: &mut Parser) -> Result<Vec<Attr>> {
    in_angles(p, parse_shape)
}

pub(super) fn func(p: &mut Parser) -> Result<Vec<Attr>> {
    in_angles(p, parse_func)
}

pub(super) fn placeholder(p: &mut Parser) -> Result<Vec<Attr>> {
    in_angles(p, parse_placeholder)
}

pub(super) fn version(p: &mut Parser) -> Result<Vec<Attr>> {
    in_angles(p, parse_version)
}

pub(super) fn full_type(p: &mut Parser) -> Result<Vec<Attr>> {
    in_angles(p, parse_full_type)
}

fn parse_shape(p: &mut Parser) -> Result<Vec<Attr>> {
    if p.eat("*") {
        return Ok(Vec::new());
    }
    let mut sizes = Vec::new();
    while !p.at(">") || !sizes.is_empty() {
        let (start, sign) = (p.here(), if p.eat("-") { -1 } else { 1 });
        let size = if p.eat("?") { Some(DYNAMIC) } else { p.optional_size()?.map(|size| size.wrapping_mul(sign)) };
        sizes.push(size.ok_or_else(|| {
            let sequel = p.fail(start, "expected an integer or `?` when parsing a tf.shape attribute");
            p.fail(start, "expected decimal integer value").followed_by(sequel)
        })?);
        if p.at(">") {
            break;
        }
        p.size_separator()?;
    }
    Ok(vec![p.cx.int_array_attr(Type::I64, &sizes)])
}

fn parse_func(p: &mut Parser) -> Result<Vec<Attr>> {
    let (cx, start) = (p.cx, p.here());
    let fail = |p: &Parser, start, wanted| p.fail(start, format!("expected {wanted} while parsing tf.func attribute"));
    let name = p.attr().map_err(|error| error.followed_by(fail(p, start, "symbol")))?;
    match cx.attr_kind(name) {
        AttrKind::SymbolRef(..) => {}
        AttrKind::String(text, _) if text.bytes().is_empty() => {}
        AttrKind::String(..) => return Err(fail(p, start, "empty string or symbol")),
        _ => return Err(fail(p, start, "symbol")),
    }
    p.expect(",")?;
    let start = p.here();
    let attrs = p.attr().map_err(|error| error.followed_by(fail(p, start, "Dictionary attribute")))?;
    cx.as_dictionary(attrs).ok_or_else(|| fail(p, start, "Dictionary attribute"))?;
    Ok(vec![name, attrs])
}

fn parse_placeholder(p: &mut Parser) -> Result<Vec<Attr>> {
    let name =
        p.optional_string().ok_or_else(|| p.error_here("expected string while parsing tf.placeholder attribute"))?;
    Ok(vec![p.cx.string_attr(name)])
}

fn parse_version(p: &mut Parser) -> Result<Vec<Attr>> {
    let (cx, mut params) = (p.cx, Vec::new());
    for field in ["producer", "min_consumer", "bad_consumers"] {
        match field {
            "min_consumer" => p.expect(",")?,
            "bad_consumers" if !p.eat(",") => break,
            _ => {}
        }
        if !p.eat(field) {
            return Err(p.error_here(format!("expected '{field}' in tf_type version")));
        }
        p.expect("=")?;
        let value = if field == "bad_consumers" {
            let mut versions = Vec::new();
            p.expect("[")?;
            p.separated(|p| p.integer().map(|version| versions.push(version)))?;
            p.expect("]")?;
            cx.int_array_attr(Type::I32, &versions)
        } else {
            cx.int_attr(Type::I32, p.integer()?)
        };
        params.push(value);
    }
    params.resize(3, Attr::ABSENT);
    Ok(params)
}

fn parse_full_type(p: &mut Parser) -> Result<Vec<Attr>> {
    let cx = p.cx;
    let name = p.optional_keyword();
    let name =
        name.ok_or_else(|| p.error_here("failed to parse TFType_FullTypeAttr parameter keyword for 'type_id'"))?;
    if !CONSTRUCTORS.split(' ').any(|known| known == name) {
        return Err(p.error_here("failed to parse TFType_FullTypeAttr parameter 'type_id'"));
    }
    let mut arguments = Vec::new();
    if p.eat("<") {
        p.nested(&irlab_syntax::rules::DIALECT_SYMBOL, |p| {
            p.until(">", |p| parse_full_type(p).map(|each| arguments.push(cx.custom_attr(FULL_TYPE_ATTR, &each))))
        })?;
    }
    let mut params = vec![cx.string_attr(name), cx.array_attr(&arguments)];
    params.extend(p.optional_attr()?);
    Ok(params)
}

/// A serialized tensor. Nothing reads it, so it is kept as text, with its type.
fn parse_tensor_proto(p: &mut Parser, start: Span, ty: Type) -> Result<Attr> {
    p.expect(":")?;
    if !p.at_kind(TokenKind::String) {
        return Err(p.error_here("expected string"));
    }
    let attr = tensor_proto(p, start, p.spelling(), ty)?;
    p.advance();
    Ok(attr)
}

/// `string` has its quotes.
pub(super) fn tensor_proto(p: &Parser, start: Span, string: &str, ty: Type) -> Result<Attr> {
    let cx = p.cx;
    let digits = string.strip_prefix("\"0x").ok_or_else(|| p.fail(start, "Hex string doesn't start with `0x`"))?;
    let body = cx.name(format!("tensor_proto : \"0x{}", digits.to_ascii_uppercase()));
    Ok(cx.intern_attr(AttrKind::Opaque(
        Opaque { dialect: cx.name("tf_type"), body },
        Some(ty).filter(|&ty| ty != Type::NONE),
    )))
}

/// Dense or sparse data, or a serialized tensor.
pub fn is_elements(cx: &Context, attr: Attr) -> bool {
    match cx.attr_kind(attr) {
        AttrKind::Dense(_) | AttrKind::DenseStrings(..) | AttrKind::Sparse { .. } | AttrKind::DenseResource(..) => true,
        AttrKind::Opaque(opaque, Some(_)) => cx.name_str(opaque.dialect) == "tf_type",
        _ => false,
    }
}

/// The classic edition also has shapes as strings, such as `"tfshape$dim { size: 2 }"`.
pub fn is_shape(cx: &Context, attr: Attr) -> bool {
    cx.attr_params(attr, SHAPE_ATTR).is_some()
        || cx.is_classic() && cx.as_str(attr).is_some_and(|text| text.starts_with("tfshape$"))
}

/// The sizes in a shape attribute that has a rank.
pub fn shape_sizes(cx: &Context, attr: Attr) -> Option<super::Shape> {
    Some(cx.as_dense_array(*cx.attr_params(attr, SHAPE_ATTR)?.first()?)?.ints().collect())
}

pub fn is_version(cx: &Context, attr: Attr) -> bool {
    cx.attr_params(attr, VERSION_ATTR).is_some()
}
