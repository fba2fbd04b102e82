//! `convert-elementwise-to-linalg`.

use irlab_dialects_memory::affine::maps::new_map;
use irlab_dialects_memory::linalg;
use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_passes::*;

use super::generic::{Generic, Port};
use crate::making::Maker;

pub fn run(Runner { rw, .. }: &mut Runner, root: Op, _: &Options) -> Result {
    for op in rw.pre_order(root) {
        // As in any conversion, an op that folds needs no pattern.
        if rw.is_erased(op) || tensor_operand(rw, op).is_none() {
            continue;
        }
        apply_fold(rw, op);
        if let Some(tensor) = Some(op).filter(|&op| !rw.is_erased(op)).and_then(|op| tensor_operand(rw, op)) {
            convert(rw, op, tensor);
            rw.report(
                op,
                "ConvertAnyElementwiseMappableOpOnRankedTensors",
                "a loop nest applies the op to each element",
            );
        }
    }
    Ok(())
}

/// The first tensor of an op that also works on single elements, if its operands are ranked tensors or scalars.
fn tensor_operand(ir: &Ir, op: Op) -> Option<Value> {
    ensure(ir.has_trait(op, Trait::Elementwise) && matches!(ir.info(op).dialect_name(), "arith" | "math"))?;
    let is_ranked = |ty| ir.is_tensor(ty) && ir.rank(ty).is_some();
    ensure(ir.operand_types(op).into_iter().all(|ty| is_ranked(ty) || !ir.is_shaped(ty)) && can_nest(ir, op, 1))?;
    ensure(ir.result_types(op).iter().all(|&ty| is_ranked(ty)))?;
    ir.operands(op).iter().copied().find(|&operand| is_ranked(ir.type_of(operand)))
}

fn convert(rw: &mut Rewriter, op: Op, tensor: Value) {
    let (inputs, types) = (Values::from(rw.operands(op)), Types::from(rw.result_types(op)));
    let (rank, mut maker) = (rw.rank(types[0]).unwrap_or(0), Maker::before(rw, op));
    let outputs: Values = types.iter().map(|&ty| destination(&mut maker, &inputs, tensor, ty)).collect();
    let operands = [&inputs[..], &outputs].concat();
    let elements: Types = operands.iter().map(|&value| maker.element_type(maker.type_of(value))).collect();
    let ((region, body), loc) = (maker.region(&elements), maker.loc);
    let port = |(&value, &argument): (&Value, &Value)| {
        let is_tensor = rw.is_tensor(rw.type_of(value));
        Port {
            value,
            argument,
            map: if is_tensor { AffineMap::identity(rw, rank as u32) } else { new_map(rank, 0, []) },
        }
    };
    let mut ports: Vec<Port> = operands.iter().zip(rw.arguments(body)).map(port).collect();
    let outputs = ports.split_off(inputs.len());
    let generic = Generic { inputs: ports, outputs, reduces: smallvec![false; rank] }.create(rw, loc, region);

    rw.insert_at_end(body);
    let (operands, result_types) = (rw.arguments(body)[..inputs.len()].into(), elements[inputs.len()..].into());
    let scalar = rw.create(NewOp { operands, result_types, ..rw.describe(op) });
    rw.create(rw.new_op(linalg::YIELD_OP, loc).operands(rw.results(scalar)));
    rw.replace(op, &Values::from(rw.results(generic)));
}

/// An operand of the type, or else an empty tensor with the sizes of `like`.
fn destination(maker: &mut Maker, operands: &[Value], like: Value, ty: Type) -> Value {
    if let Some(&operand) = operands.iter().find(|&&operand| maker.type_of(operand) == ty) {
        return operand;
    }
    let sizes = maker.sizes(like);
    let empty = maker.empty(ty, &sizes);
    irlab_dialects_memory::shared::build::cast_to(maker.rw, maker.loc, empty, ty)
}
