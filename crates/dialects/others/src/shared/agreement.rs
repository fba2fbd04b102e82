//! A directive writes a list of operands together with the attributes that describe them. MLIR's verifiers make sure that
//! these agree, and irlab lacks those. So it looks before it prints, or else parts of the op would be lost.

use irlab_ir::schema::{AttrClass, AttrTest, Element, Step, Variable};
use irlab_ir::*;

use super::{attr_of, numbers_of};

/// These list the devices for which an OpenACC clause has no operands.
const WITHOUT_OPERANDS: [&str; 5] = ["asyncOnly", "waitOnly", "gang", "worker", "vector"];

pub fn lists_agree(ir: &Ir, op: Op) -> bool {
    ir.schema(op).format.as_ref().is_none_or(|format| agree_in(ir, op, &format.steps))
}

fn agree_in(ir: &Ir, op: Op, steps: &[Step]) -> bool {
    steps.iter().all(|step| match &step.element {
        Element::Optional { then, otherwise, .. } => agree_in(ir, op, then) && agree_in(ir, op, otherwise),
        Element::Clauses(clauses) => agree_in(ir, op, clauses),
        Element::Custom { arguments, .. } => {
            let lists = arguments.chunk_by(|left, right| left == right || matches!(right, Variable::Attr(_)));
            lists.into_iter().all(|list| is_described_rightly(ir, op, list))
        }
        _ => true,
    })
}

/// `list` is a variable and the attributes that follow it.
fn is_described_rightly(ir: &Ir, op: Op, list: &[Variable]) -> bool {
    let Variable::Operand(_) = list[0] else { return true };
    let count = ir.variable_values(op, list[0]).len();
    let attrs: Vec<_> = list.iter().copied().filter(|variable| matches!(variable, Variable::Attr(_))).collect();
    let name = |variable| super::attr_name(ir.info(op), variable);
    let is_flag = |variable| matches!(super::test_of(ir.info(op), name(variable)), AttrTest::Class(AttrClass::Unit));
    let segments = attrs.iter().find(|&&attr| name(attr).ends_with("Segments")).map(|&attr| numbers_of(ir, op, attr));
    if segments
        .as_ref()
        .is_some_and(|sizes| sizes.iter().sum::<i64>() != count as i64 || sizes.iter().any(|&size| size < 1))
    {
        return false;
    }
    attrs.iter().enumerate().all(|(place, &variable)| match attr_of(ir, op, variable).map(|attr| ir.attr_kind(attr)) {
        None => count == 0 || place > 0 || is_flag(variable),
        Some(AttrKind::Array(devices)) if WITHOUT_OPERANDS.contains(&name(variable)) => {
            count > 0 || !devices.is_empty()
        }
        Some(AttrKind::Array(items)) if name(variable).ends_with("ArgType") => items.len() == count,
        Some(AttrKind::Array(items)) => {
            let may_be_empty = !name(variable).ends_with("DeviceType");
            items.len() == segments.as_ref().map_or(count, Vec::len) && (count > 0 || may_be_empty)
        }
        Some(AttrKind::DenseArray(sizes)) if sizes.element == Type::I64 => {
            sizes.ints().filter(|&size| size == DYNAMIC).count() == count
        }
        Some(_) if is_flag(variable) => count == 0,
        Some(_) => true,
    })
}
