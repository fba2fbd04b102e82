//! LLVM's spelling of types, names and constants.

use irlab_dialects_llvm::llvm::types;
use irlab_ir::*;
use irlab_passes::ensure;

use crate::to_llvm::element_attr;

/// A constant is written element by element, unless all are zero.
const MOST_ELEMENTS: u64 = 1 << 24;

pub fn joined(items: impl IntoIterator<Item = Option<String>>) -> Option<String> {
    Some(items.into_iter().collect::<Option<Vec<_>>>()?.join(", "))
}

pub fn type_text(cx: &Context, ty: Type) -> Option<String> {
    if let Some(width) = cx.signless_width(ty) {
        return Some(format!("i{width}"));
    }
    if let Some(format) = cx.as_float_type(ty) {
        let names = [
            ("f16", "half"),
            ("bf16", "bfloat"),
            ("f32", "float"),
            ("f64", "double"),
            ("f80", "x86_fp80"),
            ("f128", "fp128"),
        ];
        return names.into_iter().find(|(ours, _)| *ours == format.name()).map(|(_, theirs)| theirs.into());
    }
    if let Some(space) = types::address_space(cx, ty) {
        return Some(if space == 0 { "ptr".into() } else { format!("ptr addrspace({space})") });
    }
    if let Some((lanes, is_scalable)) = types::lanes(cx, ty) {
        let scale = if is_scalable { "vscale x " } else { "" };
        return Some(format!("<{scale}{lanes} x {}>", type_text(cx, cx.element_type(ty))?));
    }
    if let Some((length, element)) = types::as_array(cx, ty) {
        return Some(format!("[{length} x {}]", type_text(cx, element)?));
    }
    // A named struct may contain itself, so only one that has a size is spelled out.
    if let Some(found) = types::as_struct(cx, ty).filter(|it| it.name.is_none() || types::layout_of(cx, ty).is_some()) {
        let members = joined(found.members?.iter().map(|&member| type_text(cx, member)))?;
        return Some(braced(&members, found.is_packed));
    }
    types::is_void(cx, ty).then(|| "void".into())
}

fn braced(members: &str, is_packed: bool) -> String {
    if is_packed { format!("<{{ {members} }}>") } else { format!("{{ {members} }}") }
}

pub fn quoted(bytes: &[u8]) -> String {
    let mut text = String::from('"');
    for &byte in bytes {
        if matches!(byte, b' '..=b'~') && byte != b'"' && byte != b'\\' {
            text.push(byte.into());
        } else {
            text += &format!("\\{byte:02X}");
        }
    }
    text + "\""
}

pub fn symbol(cx: &Context, name: Name) -> String {
    let bytes = cx.name_text(name).bytes();
    let is_plain = bytes.first().is_some_and(|first| !first.is_ascii_digit())
        && bytes.iter().all(|byte| byte.is_ascii_alphanumeric() || b"_.$".contains(byte));
    if is_plain { format!("@{}", cx.name_str(name)) } else { format!("@{}", quoted(bytes)) }
}

/// LLVM has no instruction for a constant. It is written wherever it is used.
pub fn is_inline(ir: &Ir, op: Op) -> bool {
    ir.op_name(op).starts_with("llvm.mlir.")
}

pub fn inline(ir: &Ir, value: Value) -> Option<String> {
    let op = ir.defining_op(value)?;
    Some(match ir.op_name(op) {
        "llvm.mlir.constant" => constant(ir, ir.attr(op, "value")?, ir.type_of(value))?,
        "llvm.mlir.addressof" => symbol(ir, ir.as_flat_symbol(ir.attr(op, "global_name")?)?),
        "llvm.mlir.zero" if types::is_pointer(ir, ir.type_of(value)) => "null".into(),
        "llvm.mlir.zero" => "zeroinitializer".into(),
        "llvm.mlir.undef" => "undef".into(),
        "llvm.mlir.poison" => "poison".into(),
        _ => return None,
    })
}

pub fn constant(cx: &Context, value: Attr, ty: Type) -> Option<String> {
    match cx.attr_kind(value) {
        AttrKind::Integer(_, number) if ty == Type::I1 => Some((!number.is_zero()).to_string()),
        AttrKind::Integer(_, number) => Some(ApInt::new(cx.signless_width(ty)?, number.signed()).signed().to_string()),
        AttrKind::Float(number) if cx.as_float_type(ty).is_none() => Some(number.bits.to_string()),
        AttrKind::Float(number) => float(*number),
        AttrKind::String(text, _) => Some(format!("c{}", quoted(text.bytes()))),
        AttrKind::Array(items) => {
            let member = |(index, &item): (usize, &Attr)| {
                let ty = types::member_type(cx, ty, index as u64)?;
                Some(format!("{} {}", type_text(cx, ty)?, constant(cx, item, ty)?))
            };
            let members = joined(items.iter().enumerate().map(member))?;
            Some(types::as_struct(cx, ty).map_or(format!("[{members}]"), |found| braced(&members, found.is_packed)))
        }
        AttrKind::Dense(dense) if dense.data.iter().all(|&byte| byte == 0) => Some("zeroinitializer".into()),
        AttrKind::Dense(dense) => {
            ensure(cx.element_count(dense.ty)? <= MOST_ELEMENTS)?;
            elements(cx, dense, ty, &mut 0)
        }
        _ => None,
    }
}

/// A value of type `ty` that holds the elements from `next` on.
fn elements(cx: &Context, dense: &DenseElements, ty: Type, next: &mut usize) -> Option<String> {
    let (count, inner, [open, close]) = match (types::as_array(cx, ty), types::lanes(cx, ty)) {
        (Some((length, inner)), _) => (length, inner, ["[", "]"]),
        (_, Some(_)) if dense.is_splat() => (1, cx.element_type(ty), ["splat (", ")"]),
        (_, Some((lanes, _))) => (lanes as u64, cx.element_type(ty), ["<", ">"]),
        _ => {
            let bytes = dense.stored().nth(if dense.is_splat() { 0 } else { *next })?;
            *next += 1;
            ensure(*next as u64 <= MOST_ELEMENTS)?;
            return constant(cx, element_attr(cx, cx.element_type(dense.ty), bytes), ty);
        }
    };
    let inner_text = type_text(cx, inner)?;
    let items = joined((0..count).map(|_| Some(format!("{inner_text} {}", elements(cx, dense, inner, next)?))))?;
    Some(format!("{open}{items}{close}"))
}

/// In hexadecimal, which is exact. LLVM spells a `float` as the `double` of the same value.
fn float(number: Float) -> Option<String> {
    let bits = number.bits;
    Some(match number.format.name() {
        "f16" => format!("0xH{bits:04X}"),
        "bf16" => format!("0xR{bits:04X}"),
        "f32" => format!("0x{:016X}", number.to_f64().to_bits()),
        "f64" => format!("0x{bits:016X}"),
        "f80" => format!("0xK{bits:020X}"),
        "f128" => format!("0xL{:016X}{:016X}", bits as u64, bits >> 64),
        _ => return None,
    })
}
