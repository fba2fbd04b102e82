//! One op on a whole tensor, in place of one on each of its pieces.

use irlab_ir::*;
use irlab_passes::*;

use crate::tf;
use crate::tf::build::{Build, scalar};
use crate::tf::operands::Tensors;

const UNARY: [&str; 2] = [tf::LOG1P_OP, tf::NEG_OP];

/// Each with the right operand that leaves the left one as it is.
const BINARY: [(&str, i8); 4] = [(tf::ADD_V2_OP, 0), (tf::SUB_OP, 0), (tf::MUL_OP, 1), (tf::REAL_DIV_OP, 1)];

pub static CONCAT: Patterns = Patterns(&[
    Pattern::new(
        "HoistCwiseBinaryOutOfConcat",
        "each column is combined with a scalar, so all are with a vector",
        hoist_binary,
    ),
    Pattern::new("HoistCwiseUnaryOutOfConcat", "every piece goes through the same op", |rw, op| {
        let (&axis, pieces) = rw.operands(op).split_last()?;
        let name =
            UNARY.into_iter().find(|name| pieces.first().is_some_and(|&first| rw.defined_by(first, name).is_some()))?;
        let mut operands: Values =
            pieces.iter().map(|&piece| Some(rw.operand(rw.defined_by(piece, name)?, 0))).collect::<Option<_>>()?;
        operands.push(axis);
        let whole = rw.create_value(rw.successor_of(op, tf::CONCAT_V2_OP, &operands));
        rw.become_op(op, name, &[whole])
    }),
]);

pub static UNPACK: Patterns =
    Patterns(&[Pattern::new("HoistCwiseUnaryOutOfUnpack", "every piece goes through the same op", |rw, op| {
        let only_user = |&piece: &Value| {
            rw.users(piece).next().filter(|&user| rw.has_one_use(piece) && rw.result_types(user) == [rw.type_of(piece)])
        };
        let users: Vec<Op> = rw.results(op).iter().map(only_user).collect::<Option<_>>()?;
        let name = UNARY.into_iter().find(|name| !users.is_empty() && users.iter().all(|&user| rw.is(user, name)))?;
        let mut new = rw.successor_of(op, name, rw.operands(op));
        new.result_types = rw.operand_types(op);
        let whole = rw.create_value(new);
        rw.set_operand(op, 0, whole);
        users.into_iter().for_each(|user| rw.replace(user, &[rw.operand(user, 0)]));
        Some(())
    })]);

fn hoist_binary(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (cx, loc, operands) = (rw.cx, rw.loc(op), Values::from(rw.operands(op)));
    let (&axis_value, pieces) = operands.split_last()?;
    let axis = usize::try_from(rw.operand_int(op, pieces.len())?).ok()?;
    let (name, neutral) = BINARY
        .into_iter()
        .find(|(name, _)| pieces.first().is_some_and(|&first| rw.defined_by(first, name).is_some()))?;
    let pairs: Vec<_> = pieces.iter().map(|&piece| super::inputs_of::<2>(rw, piece, name)).collect();
    let (exceptions, element) =
        (pairs.iter().filter(|pair| pair.is_none()).count(), cx.element_type(rw.result_type(op)));
    ensure(2 * exceptions < pieces.len())?;
    // Only along the last axis does a vector broadcast to one element for each piece.
    let is_column =
        |value| cx.shape(rw.type_of(value)).is_some_and(|shape| shape.len() == axis + 1 && shape[axis] == 1);
    let fits = |side: usize| {
        pairs.iter().zip(pieces).all(|(pair, &piece)| match pair {
            Some(pair) => is_column(pair[side]) && cx.rank(rw.type_of(pair[1 - side])) == Some(0),
            None => side == 0 && is_column(piece),
        })
    };
    let (side, neutral) = ((0..2).find(|&side| fits(side))?, scalar(cx, element, neutral)?);
    let mut whole = Values::new();
    for index in 0..2 {
        let part = |(pair, &piece): (&Option<[Value; 2]>, &Value)| match pair {
            Some(pair) => pair[index],
            None if index == side => piece,
            None => rw.constant(loc, neutral),
        };
        let parts: Values = pairs.iter().zip(pieces).map(part).collect();
        let mut new = rw.successor_of(op, if index == side { tf::CONCAT_V2_OP } else { tf::PACK_OP }, &parts);
        if index == side {
            new.operands.push(axis_value);
        } else {
            new.result_types = smallvec![cx.tensor_type(&[parts.len() as i64], element)];
            new.set_attr("axis", cx.int_attr(Type::I64, 0));
        }
        whole.push(rw.create_value(new));
    }
    rw.become_op(op, name, &whole)
}
