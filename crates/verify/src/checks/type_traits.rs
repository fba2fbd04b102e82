//! The traits that relate all of an op's operand and result types.

use irlab_ir::schema::Trait;
use irlab_ir::*;

use crate::hooks::Cast;

rule! {
    /// MLIR has no implicit conversions. An op such as an addition takes and gives one type, so widening
    /// or narrowing is always an op of its own, which says whether the value is signed and how it rounds.
    pub SAME_TYPE = "op.same-type", "Operands and results have one type",
    bad: "func.func @f(%a: i32, %b: i64) {\n  %c = \"arith.andi\"(%a, %b) : (i32, i64) -> i64\n  return\n}",
    good: "func.func @f(%a: i32, %b: i64) {\n  %wide = arith.extsi %a : i32 to i64\n  %c = arith.andi %wide, %b : i64\n  return\n}",
}

rule! {
    /// An elementwise op pairs the elements at the same position, and gives one result for each. It never
    /// broadcasts or reshapes. That is what lets a pass turn it into a loop, or a loop into it, without
    /// knowing which op it is.
    pub SAME_SHAPE = "op.same-shape", "Operands and results have one shape",
    bad: "func.func @f(%a: vector<4xi8>) {\n  %b = arith.extsi %a : vector<4xi8> to vector<2xi16>\n  return\n}",
    good: "func.func @f(%a: vector<4xi8>) {\n  %b = arith.extsi %a : vector<4xi8> to vector<4xi16>\n  return\n}",
}

rule! {
    /// Each cast op is one kind of conversion, such as widening an integer or reinterpreting bits, and is
    /// defined only between certain types. Folds count on that: a widening never loses anything.
    pub CAST = "op.cast-types", "A cast converts between the types that it is meant for",
    bad: "func.func @f(%a: i32) {\n  %b = arith.extsi %a : i32 to i8\n  return\n}",
    good: "func.func @f(%a: i32) {\n  %b = arith.trunci %a : i32 to i8\n  return\n}",
}

#[inline]
pub fn check(ir: &Ir, op: Op, which: Trait) -> Result {
    let operands = || ir.operands(op).iter().map(|&value| ir.type_of(value));
    let all = || ir.result_types(op).iter().copied().chain(operands());
    let elements_differ = |a, b| ir.element_type(a) != ir.element_type(b);
    let (rule, complaint) = match which {
        Trait::Cast => return check_cast(ir, op),
        Trait::Elementwise if any_differs(all(), |a, b| a != b) => return check_elementwise(ir, op),
        Trait::SameOperandsAndResultType if any_differs(all(), |a, b| a != b) => return check_same_type(ir, op),
        Trait::SameTypeOperands if any_differs(operands(), |a, b| a != b) => {
            (&SAME_TYPE, "all operands to have the same type")
        }
        Trait::SameOperandsElementType if any_differs(operands(), elements_differ) => {
            (&SAME_TYPE, "the same element type for all operands")
        }
        Trait::SameOperandsAndResultElementType if any_differs(all(), elements_differ) => {
            (&SAME_TYPE, "the same element type for all operands and results")
        }
        Trait::SameOperandsShape if !ir.all_compatible_shapes(&ir.operand_types(op)) => {
            (&SAME_SHAPE, "the same shape for all operands")
        }
        Trait::SameOperandsAndResultShape if !ir.all_compatible_shapes(&all().collect::<Types>()) => {
            (&SAME_SHAPE, "the same shape for all operands and results")
        }
        _ => return Ok(()),
    };
    // Only C++ knows the shape and the elements of a dialect's own shaped type.
    let is_hidden = |ty| ir.type_definition(ty).is_some() && ir.might_implement(ty, schema::SHAPED);
    require!(which != Trait::SameTypeOperands && all().any(is_hidden), ir, op, *rule, "requires {complaint}");
    Ok(())
}

#[inline]
fn any_differs(mut types: impl Iterator<Item = Type>, differ: impl Fn(Type, Type) -> bool) -> bool {
    types.next().is_some_and(|first| types.any(|ty| differ(first, ty)))
}

fn check_same_type(ir: &Ir, op: Op) -> Result {
    let types = [ir.result_types(op), &ir.operand_types(op)].concat();
    let (first, encoding) = (types[0], ir.tensor_encoding(types[0]));
    for &ty in &types[1..] {
        let compatible = ir.element_type(ty) == ir.element_type(first) && ir.compatible_shapes(ty, first);
        require!(compatible, ir, op, SAME_TYPE, "requires the same type for all operands and results");
        let same_encoding = encoding.is_none() || ir.shape(ty).is_none() || ir.tensor_encoding(ty) == encoding;
        require!(same_encoding, ir, op, SAME_TYPE, "requires the same encoding for all operands and results");
    }
    Ok(())
}

fn check_elementwise(ir: &Ir, op: Op) -> Result {
    let mappable = |types: &[Type]| -> Types {
        types.iter().copied().filter(|&ty| ir.is_vector(ty) || ir.is_tensor(ty)).collect()
    };
    let (operands, results) = (mappable(&ir.operand_types(op)), mappable(ir.result_types(op)));
    let complaint = match (operands.len(), results.len()) {
        (0, 0) => return Ok(()),
        (0, _) => "if a result is non-scalar, then at least one operand must be non-scalar",
        (_, 0) => "if an operand is non-scalar, then there must be at least one non-scalar result",
        (_, count) if count != ir.results(op).len() => {
            "if an operand is non-scalar, then all results must be non-scalar"
        }
        _ => {
            let types = [operands, results].concat();
            let container = |ty| (ir.is_vector(ty), ir.shape(ty).is_some());
            if !any_differs(types.iter().copied(), |a, b| container(a) != container(b))
                && ir.all_compatible_shapes(&types)
            {
                return Ok(());
            }
            "all non-scalar operands/results must have the same shape and base type"
        }
    };
    Err(op_error!(ir, op, SAME_SHAPE, "{complaint}"))
}

fn check_cast(ir: &Ir, op: Op) -> Result {
    let (from, to) = (ir.operand_types(op), ir.result_types(op));
    if ir.info(op).hooks.get::<Cast>().is_none_or(|hook| hook.0(ir, &from, to)) {
        return Ok(());
    }
    let listed = |types: &[Type]| format!("type{} {}", if types.len() == 1 { "" } else { "s" }, ir.quoted_types(types));
    Err(op_error!(ir, op, CAST, "operand {} and result {} are cast incompatible", listed(&from), listed(to)))
}
