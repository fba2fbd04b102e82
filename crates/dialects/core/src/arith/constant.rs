use irlab_ir::*;
use irlab_syntax::Namer;

rule! {
    /// In arith an integer is just bits, and each op says whether it reads them as signed, as `divsi` and
    /// `divui` do. A constant of a signed or unsigned type could be used by none of them.
    SIGNLESS_CONSTANT = "arith.signless-constant", "An integer constant is signless",
    bad: "%c = arith.constant 200 : ui8",
    good: "%c = arith.constant 200 : i8",
}

rule! {
    /// `arith.constant` stands for numbers that a code generator can emit. A scalable vector's length is
    /// unknown until run time, so only one value for all its elements makes sense.
    CONSTANT_VALUE = "arith.constant-value", "A constant is a number, or data with a known size",
    bad: "%c = arith.constant dense<[1, 2]> : vector<[2]xi32>",
    good: "%c = arith.constant dense<1> : vector<[2]xi32>",
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    use AttrKind::*;
    let (ty, value) = (ir.result_types(op)[0], ir.attr_kind(ir.attr(op, "value").expect("the schema requires it")));
    let is_signless = ir.signedness(ty).is_none_or(|signedness| signedness == Signedness::Signless);
    if !is_signless {
        return Err(op_error!(ir, op, SIGNLESS_CONSTANT, "integer return type must be signless")
            .clue(Clue::UnfitValue(ir.result(op))));
    }
    let is_numeric = !matches!(value, String(..) | Opaque(..));
    require!(is_numeric, ir, op, CONSTANT_VALUE, "value must be an integer, float, or elements attribute");
    require!(
        !ir.is_scalable(ty) || matches!(value, Dense(dense) if dense.is_splat()),
        ir,
        op,
        CONSTANT_VALUE,
        "intializing scalable vectors with elements attribute is not supported unless it's a vector splat"
    );
    Ok(())
}

/// `%c4` for an index, `%c4_i32` for an integer, `%true`, and `%cst` for the rest.
pub fn name_result(ir: &Ir, op: Op, namer: &mut Namer) {
    let (result, attr) = (ir.result(op), ir.attr(op, "value").unwrap_or(Attr::UNIT));
    match ir.attr_kind(attr) {
        AttrKind::Integer(Type::I1, value) => namer.name_as(result, if value.is_zero() { "false" } else { "true" }),
        AttrKind::Integer(Type::INDEX, value) => namer.name_after(result, attr, || format!("c{}", value.signed())),
        AttrKind::Integer(_, value) => {
            namer.name_after(result, attr, || format!("c{}_i{}", value.signed(), value.width()))
        }
        _ => namer.name_as(result, "cst"),
    }
}

/// `%c4_vscale` for the product of a constant and the scale of vectors.
pub fn name_scaled(ir: &Ir, op: Op, namer: &mut Namer) {
    let (&[left, right], [Type::INDEX]) = (ir.operands(op), ir.result_types(op)) else { return };
    for (scale, factor) in [(left, right), (right, left)] {
        if ir.defined_by(scale, "vector.vscale").is_some()
            && let Some(factor) = irlab_passes::constant_i64(ir, factor)
        {
            namer.name_as(ir.result(op), &format!("c{factor}_vscale"));
        }
    }
}
