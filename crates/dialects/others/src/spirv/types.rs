//! Pointers, arrays and structs.

use irlab_ir::*;
use irlab_syntax::*;

use super::{ARRAY_TYPE, PTR_TYPE, RTARRAY_TYPE, STRUCT_TYPE};
use crate::shared::{case_name, parse_case, wrapped_type};

pub fn truths_like(cx: &Context, operand: Type) -> Types {
    smallvec![if cx.is_vector(operand) { cx.with_element_type(operand, Type::I1) } else { Type::I1 }]
}

pub fn pointee(cx: &Context, pointer: Type) -> Types {
    wrapped_type(cx, pointer, PTR_TYPE).into_iter().collect()
}

/// The type of one part of a composite, if it has that part.
pub fn part(cx: &Context, composite: Type, index: usize) -> Option<Type> {
    if let Some(params) = cx.type_params(composite, STRUCT_TYPE) {
        return cx.as_type(*cx.as_array(params[0])?.get(index)?);
    } else if let Some(params) = cx.type_params(composite, ARRAY_TYPE) {
        return cx.as_type(params[0]).filter(|_| Some(index as i64) < cx.as_int(params[2]));
    } else if let Some(&[size]) = cx.shape(composite) {
        return Some(cx.element_type(composite)).filter(|_| (index as i64) < size);
    }
    wrapped_type(cx, composite, RTARRAY_TYPE)
}

pub fn parse_storage_class(p: &mut Parser) -> Result<Attr> {
    parse_case(p, p.cx.enum_named("spirv.SPIRV_StorageClassAttr").expect("the dialect has it"))
}

/// `<f32, Function>`
pub fn parse_pointer(p: &mut Parser) -> Result<Vec<Attr>> {
    p.expect("<")?;
    let pointee = p.ty()?;
    p.expect(",")?;
    let storage = parse_storage_class(p)?;
    p.expect(">").map(|()| vec![p.cx.type_attr(pointee), storage])
}

pub fn print_pointer(p: &mut AttrPrinter, params: &[Attr]) {
    p.text("<");
    p.attr(params[0]);
    p.text(&format!(", {}>", case_name(p.cx, params[1])));
}

/// `type, stride=4>`, where the stride may be left out.
fn parse_elements(p: &mut Parser) -> Result<Vec<Attr>> {
    let (element, mut stride) = (p.ty()?, 0);
    if p.eat(",") {
        p.expect("stride")?;
        p.expect("=")?;
        let start = p.here();
        stride = p.integer()?;
        if stride <= 0 {
            return Err(p.fail(start, "ArrayStride must be greater than zero"));
        }
    }
    p.expect(">").map(|()| vec![p.cx.type_attr(element), p.cx.int_attr(Type::I64, stride)])
}

pub fn parse_runtime_array(p: &mut Parser) -> Result<Vec<Attr>> {
    p.expect("<")?;
    parse_elements(p)
}

/// `<4 x f32, stride=4>`
pub fn parse_array(p: &mut Parser) -> Result<Vec<Attr>> {
    p.expect("<")?;
    let start = p.here();
    let count = match p.shape_prefix()?.as_deref() {
        Some(&[count]) if count > 0 => count,
        Some([0]) => return Err(p.fail(start, "expected array length greater than 0")),
        _ => return Err(p.fail(start, "expected single integer for array element count")),
    };
    let mut params = parse_elements(p)?;
    params.push(p.cx.int_attr(Type::I64, count));
    Ok(params)
}

pub fn print_array(p: &mut AttrPrinter, params: &[Attr]) {
    p.text("<");
    if let Some(count) = params.get(2).and_then(|&count| p.cx.as_int(count)) {
        p.text(&format!("{count} x "));
    }
    p.attr(params[0]);
    if let Some(stride @ 1..) = p.cx.as_int(params[1]) {
        p.text(&format!(", stride={stride}"));
    }
    p.text(">");
}

/// Offsets and decorations such as `0, NonWritable, MatrixStride=16`, as they print.
fn parse_decorations(p: &mut Parser) -> Result<String> {
    let mut items = Vec::new();
    p.separated(|p| {
        let item = match p.optional_keyword() {
            Some(name) if p.eat("=") => format!("{name}={}", p.integer()?),
            Some(name) => name.into(),
            None => p.integer()?.to_string(),
        };
        items.push(item);
        Ok(())
    })?;
    Ok(items.join(", "))
}

/// `<name, (f32 [0], i32 [4]), Block>`. Inside a struct of that name, `<name>` refers back to it.
pub fn parse_struct(p: &mut Parser) -> Result<Vec<Attr>> {
    let cx = p.cx;
    p.expect("<")?;
    let name = p.optional_keyword().unwrap_or_default();
    let (mut members, mut of_members, mut of_whole) = (Attr::ABSENT, Vec::new(), String::new());
    if name.is_empty() || p.eat(",") {
        let types = p.collect(Delimiter::Parens, "", |p| {
            let (ty, mut decorations) = (p.ty()?, String::new());
            if p.eat("[") {
                decorations = parse_decorations(p)?;
                p.expect("]")?;
            }
            of_members.push(cx.string_attr(&decorations));
            Ok(cx.type_attr(ty))
        })?;
        members = cx.array_attr(&types);
        if p.eat(",") {
            of_whole = parse_decorations(p)?;
        }
    }
    p.expect(">").map(|()| vec![members, cx.array_attr(&of_members), cx.string_attr(&of_whole), cx.string_attr(name)])
}

pub fn print_struct(p: &mut AttrPrinter, params: &[Attr]) {
    let cx = p.cx;
    let [of_whole, name] = [2, 3].map(|index| cx.as_str(params[index]).unwrap_or_default());
    p.text("<");
    p.text(name);
    if let Some(members) = cx.as_array(params[0]) {
        p.text(if name.is_empty() { "(" } else { ", (" });
        p.list(members.iter().zip(cx.as_array(params[1]).unwrap_or_default()), |p, (&member, &decorations)| {
            p.attr(member);
            if let Some(decorations) = cx.as_str(decorations).filter(|text| !text.is_empty()) {
                p.text(&format!(" [{decorations}]"));
            }
        });
        p.text(if of_whole.is_empty() { ")" } else { "), " });
        p.text(of_whole);
    }
    p.text(">");
}
