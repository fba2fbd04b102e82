//! The rules of `complex.constant` and `complex.bitcast`.

use irlab_ir::*;
use irlab_syntax::Namer;

rule! {
    /// A complex number is a real and an imaginary part, so its constant lists two numbers, of the type that
    /// the result has between its brackets. A float with no type is an `f64`.
    pub PARTS = "complex.constant-parts", "A complex constant has two parts of its element type",
    bad: "%z = complex.constant [1.0, 2.0] : complex<f32>",
    good: "%z = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>",
}

rule! {
    /// `complex.bitcast` reads the two parts of a complex number as one number that is twice as wide, or the other
    /// way round. For two types that are not complex there is `arith.bitcast`.
    BITCAST = "complex.bitcast-width", "A bitcast is between a complex number and a number of as many bits",
    bad: example!("%z: complex<f32>", "%bits = complex.bitcast %z : complex<f32> to i32"),
    good: example!("%z: complex<f32>", "%bits = complex.bitcast %z : complex<f32> to i64"),
}

/// The type of each part of a complex type.
pub fn part_type(cx: &Context, ty: Type) -> Option<Type> {
    if let TypeKind::Complex(part) = cx.type_kind(ty) { Some(*part) } else { None }
}

pub fn verify_constant(ir: &Ir, op: Op) -> Result {
    let Some(&[real, imaginary]) = ir.attr(op, "value").and_then(|value| ir.as_array(value)) else {
        let message = "requires 'value' to be a complex constant, represented as array of two values";
        return Err(op_error!(ir, op, PARTS, "{message}"));
    };
    let number_type = |part| ir.attr_type(part).filter(|_| ir.as_float(part).is_some() || ir.as_ap_int(part).is_some());
    let Some((real, imaginary)) = number_type(real).zip(number_type(imaginary)) else {
        return Err(op_error!(ir, op, PARTS, "requires attribute's elements to be float or integer attributes"));
    };
    let part = part_type(ir, ir.result_types(op)[0]).unwrap_or(Type::NONE);
    require!(
        real == part && imaginary == part,
        ir,
        op,
        PARTS,
        "requires attribute's element types ({}) to match the element type of the op's return type ('{}')",
        ir.quoted_types(&[real, imaginary]),
        ir.show(part)
    );
    Ok(())
}

pub fn name_constant(ir: &Ir, op: Op, namer: &mut Namer) {
    namer.name_as(ir.result(op), "cst");
}

pub fn verify_bitcast(ir: &Ir, op: Op) -> Result {
    let (from, to) = (ir.type_of(ir.operand(op, 0)), ir.result_types(op)[0]);
    if from == to {
        return Ok(());
    }
    let bits = |ty| match part_type(ir, ty) {
        Some(part) => ir.bit_width(part).map(|bits| 2 * bits),
        None => ir.bit_width(ty).filter(|_| ty != Type::INDEX),
    };
    require!(bits(from).is_some(), ir, op, BITCAST, "operand must be int/float/complex");
    require!(bits(to).is_some(), ir, op, BITCAST, "result must be int/float/complex");
    let has_one_complex = part_type(ir, from).is_some() != part_type(ir, to).is_some();
    require!(has_one_complex, ir, op, BITCAST, "requires that either input or output has a complex type");
    require!(bits(from) == bits(to), ir, op, BITCAST, "casting bitwidths do not match");
    Ok(())
}
