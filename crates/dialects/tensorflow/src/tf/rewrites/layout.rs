//! Ops that move data about more than they need to.

use irlab_ir::*;
use irlab_passes::*;

use super::inputs_of;
use crate::tf;
use crate::tf::build::Build;
use crate::tf::operands::Tensors;
use crate::tf_type::{broadcast_shape, is_resource};

fn forward(rw: &mut Rewriter, op: Op, value: Value) -> Option<()> {
    (rw.type_of(value) == rw.result_type(op)).then(|| rw.replace(op, &[value]))
}

pub static BITCAST: Patterns = Patterns(&[
    Pattern::new("BitcastNested", "only the last of two bitcasts matters", |rw, op| {
        let [source] = inputs_of(rw, rw.operand(op, 0), tf::BITCAST_OP)?;
        // A change of width adds or drops a dimension, and one step may not be able to do what two did.
        let width = |ty| rw.bit_width(rw.element_type(ty));
        let [first, middle, last] = [rw.type_of(source), rw.operand_type(op, 0), rw.result_type(op)].map(width);
        ensure(first? == middle? || middle == last || first == last)?;
        rw.become_op(op, tf::BITCAST_OP, &[source])
    }),
    Pattern::new("BitcastSameType", "a bitcast to the same type does nothing", |rw, op| {
        forward(rw, op, rw.operand(op, 0))
    }),
]);

pub static RESHAPE: Patterns = Patterns(&[
    Pattern::new("RedundantReshape", "only the last of two reshapes matters", |rw, op| {
        let [source, _] = inputs_of(rw, rw.operand(op, 0), tf::RESHAPE_OP)?;
        rw.become_op(op, tf::RESHAPE_OP, &[source, rw.operand(op, 1)])
    }),
    Pattern::new("ReshapeToSelfShape", "a tensor has its own shape already", |rw, op| {
        ensure(inputs_of(rw, rw.operand(op, 1), tf::SHAPE_OP)? == [rw.operand(op, 0)])?;
        forward(rw, op, rw.operand(op, 0))
    }),
]);

pub static PACK: Patterns =
    Patterns(&[Pattern::new("ConvertPackToReshape", "a stack of one tensor is a reshape", |rw, op| {
        let (&[only], shape) = (rw.operands(op), rw.result_shape(op)?) else { return None };
        ensure(rw.has_static_shape(rw.type_of(only)) && shape.iter().all(|&size| i32::try_from(size).is_ok()))?;
        ensure(rw.element_count(rw.type_of(only)) == rw.element_count(rw.result_type(op)))?;
        let sizes = rw.ints(rw.loc(op), Type::I32, &[shape.len() as i64], shape);
        rw.become_op(op, tf::RESHAPE_OP, &[only, sizes])
    })]);

pub static TILE: Patterns =
    Patterns(&[Pattern::new("FuseWithBroadcastCompatibleOp", "its user broadcasts the tensor anyway", |rw, op| {
        let (small, times) = (rw.operand_shape(op, 0)?, rw.operand_ints(op, 1)?);
        ensure(small.iter().zip(times).all(|(&size, times)| size == 1 || times == 1))?;
        let stretches = |each: &Operand| {
            let shape = |index| if index == each.index { Some(small) } else { rw.operand_shape(each.op, index) };
            let whole = (0..rw.operands(each.op).len())
                .try_fold(SmallVec::new(), |known, index| broadcast_shape(&known, shape(index)?));
            rw.info(each.op).hooks.get::<Broadcasting>().is_some()
                && whole.is_some_and(|whole| !whole.contains(&DYNAMIC) && rw.result_shape(each.op) == Some(&whole))
        };
        let Operand { op: user, index } = rw.uses(rw.result(op)).find(stretches)?;
        rw.set_operand(user, index, rw.operand(op, 0));
        Some(())
    })]);

/// Marks the ops whose operands broadcast.
pub struct Broadcasting;

pub static SHAPE_N: Patterns =
    Patterns(&[Pattern::new("ShapeNToShape", "some of the shapes are known, or there is only one", |rw, op| {
        let (operands, loc) = (Values::from(rw.operands(op)), rw.loc(op));
        if operands.len() == 1 {
            return rw.become_op(op, tf::SHAPE_OP, &operands);
        }
        let is_known: Vec<_> = operands.iter().map(|&value| rw.has_static_shape(rw.type_of(value))).collect();
        ensure(is_known.contains(&true))?;
        let (types, mut rest) = (Types::from(rw.result_types(op)), rw.successor_of(op, tf::SHAPE_N_OP, &[]));
        (rest.operands, rest.result_types) =
            (0..operands.len()).filter(|&index| !is_known[index]).map(|index| (operands[index], types[index])).unzip();
        let mut unknown = if rest.operands.is_empty() {
            Vec::new()
        } else {
            let rest = rw.create(rest);
            rw.results(rest).to_vec()
        }
        .into_iter();
        let shape = |index: usize| {
            if is_known[index] {
                Some(rw.build(tf::SHAPE_OP, loc, &[operands[index]], types[index]))
            } else {
                unknown.next()
            }
        };
        let shapes: Values = (0..operands.len()).filter_map(shape).collect();
        rw.replace(op, &shapes);
        Some(())
    })]);

pub static READ: Patterns =
    Patterns(&[Pattern::new("ReadVariableOfCast", "a handle that is only read needs no cast", |rw, op| {
        let [handle] = inputs_of(rw, rw.operand(op, 0), tf::CAST_OP)?;
        ensure(
            is_resource(rw, rw.type_of(handle))
                && rw.users(rw.operand(op, 0)).all(|user| rw.is(user, tf::READ_VARIABLE_OP_OP)),
        )?;
        rw.become_op(op, tf::READ_VARIABLE_OP_OP, &[handle])
    })]);

pub static LIST_ITEM: Patterns = Patterns(&[Pattern::new(
    "TensorListGetItemOfTensorListFromTensor",
    "an item of a list made from a tensor is a row of it",
    |rw, op| {
        let [tensor, _] = inputs_of(rw, rw.operand(op, 0), tf::TENSOR_LIST_FROM_TENSOR_OP)?;
        let axis = rw.ints(rw.loc(op), Type::I32, &[], &[0]);
        let gather = rw.successor_of(op, tf::GATHER_V2_OP, &[tensor, rw.operand(op, 1), axis]);
        rw.replace_with(op, gather.with("batch_dims", rw.int_attr(Type::I64, 0)));
        Some(())
    },
)]);
