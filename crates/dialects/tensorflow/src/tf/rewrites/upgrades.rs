//! Old ops become their successors, so that later passes need to know only those.

use irlab_ir::*;
use irlab_passes::*;

use crate::tf;
use crate::tf::build::{Build, accepts, scalar, with_shared_attrs};
use crate::tf::operands::Tensors;
use crate::tf_type::{RESOURCE_TYPE, dtype};

pub static UPGRADE: Patterns = Patterns(&[Pattern::new("UpgradeOp", "a newer or simpler op does the same", upgrade)]);

fn upgrade(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (cx, loc, mut operands) = (rw.cx, rw.loc(op), Values::from(rw.operands(op)));
    let (element, int) = (dtype(cx, *rw.result_types(op).first()?), |value| cx.int_attr(Type::I64, value));
    let right_left = vec![("align", cx.string_attr("RIGHT_LEFT"))];
    let (name, attrs) = match rw.op_name(op).trim_start_matches("tf.") {
        "Add" if accepts(cx, tf::ADD_V2_OP, rw.result_type(op)) => ("AddV2", vec![]),
        "BatchMatMul" if operands.iter().all(|&operand| cx.has_static_shape(rw.type_of(operand))) => {
            ("BatchMatMulV2", vec![])
        }
        "BatchMatMulV2" if (0..2).all(|index| rw.operand_rank(op, index) == Some(2)) => {
            let renamed =
                [("transpose_a", "adj_x"), ("transpose_b", "adj_y"), ("grad_a", "grad_x"), ("grad_b", "grad_y")];
            // An adjoint conjugates too.
            ensure(
                !matches!(cx.type_kind(element), TypeKind::Complex(_))
                    || !rw.flag(op, "adj_x") && !rw.flag(op, "adj_y"),
            )?;
            ("MatMul", renamed.map(|(new, old)| (new, Attr::bool(rw.flag(op, old)))).into())
        }
        "BatchToSpace" if rw.operand_rank(op, 0) == Some(4) && rw.operand_rank(op, 1) == Some(2) => {
            operands.insert(1, rw.ints(loc, Type::I64, &[2], &[rw.int_or_default(op, "block_size"); 2]));
            ("BatchToSpaceND", vec![])
        }
        "BiasAddV1" => ("BiasAdd", vec![("data_format", cx.string_attr("NHWC"))]),
        "Concat" => {
            operands.rotate_left(1);
            ("ConcatV2", vec![])
        }
        "Gather" => {
            operands.push(rw.ints(loc, Type::I32, &[], &[0]));
            ("GatherV2", vec![("batch_dims", int(0))])
        }
        "MatrixDiag" => {
            let padding = scalar(cx, element, 0)?;
            operands.extend([0, -1, -1].map(|value| rw.ints(loc, Type::I32, &[], &[value])));
            operands.push(rw.constant(loc, padding));
            ("MatrixDiagV3", right_left)
        }
        "MatrixSetDiag" => {
            operands.push(rw.ints(loc, Type::I32, &[], &[0]));
            ("MatrixSetDiagV3", right_left)
        }
        "MatrixSetDiagV2" => ("MatrixSetDiagV3", vec![("align", cx.string_attr("LEFT_LEFT"))]),
        "QuantizeAndDequantizeV2" => ("QuantizeAndDequantizeV4", vec![]),
        "Variable" => ("VariableV2", vec![]),
        "XlaConv" => ("XlaConvV2", vec![("batch_group_count", int(1))]),
        "XlaReduce" | "XlaVariadicReduce" => {
            let half = (operands.len() / 2) as i64;
            ensure(operands.len() % 2 == 0)?;
            ("XlaVariadicReduceV2", vec![(schema::OPERAND_SEGMENTS, cx.int_array_attr(Type::I32, &[half; 2]))])
        }
        "FusedBatchNorm" => {
            let mut new = rw.new_op(tf::FUSED_BATCH_NORM_V3_OP, loc).operands(&operands).results(rw.result_types(op));
            rw.all_attrs(op).into_iter().for_each(|entry| new.set_attr(cx.name_str(entry.name), entry.value));
            return with_extra_result(rw, op, new, cx.unranked_tensor_type(Type::F32));
        }
        "NonMaxSuppressionV3" => {
            let new = rw
                .successor_of(op, tf::NON_MAX_SUPPRESSION_V4_OP, &operands)
                .with("pad_to_max_output_size", Attr::FALSE);
            return with_extra_result(rw, op, new, cx.tensor_type(&[], Type::I32));
        }
        "HashTable" => return hash_table(rw, op),
        _ => return None,
    };
    let new = with_shared_attrs(rw, op, rw.successor_of(op, &format!("tf.{name}"), &operands));
    rw.replace_with(op, attrs.into_iter().fold(new, |new, (name, value)| new.with(name, value)));
    Some(())
}

fn with_extra_result<'c>(rw: &mut Rewriter<'_, 'c>, op: Op, mut new: NewOp<'c>, extra: Type) -> Option<()> {
    new.result_types.push(extra);
    let made = rw.create(new);
    rw.replace(op, &Values::from(&rw.results(made)[..rw.results(op).len()]));
    Some(())
}

/// The handle of a table changes from a string to a resource, so all its users must change with it.
fn hash_table(rw: &mut Rewriter, op: Op) -> Option<()> {
    const USERS: [&str; 3] =
        [tf::INITIALIZE_TABLE_FROM_TEXT_FILE_OP, tf::LOOKUP_TABLE_SIZE_OP, tf::LOOKUP_TABLE_FIND_OP];
    let uses: Vec<_> = rw.uses(rw.result(op)).collect();
    ensure(!uses.is_empty() && uses.iter().all(|each| each.index == 0 && USERS.contains(&rw.op_name(each.op))))?;
    let mut new = with_shared_attrs(rw, op, rw.successor_of(op, tf::HASH_TABLE_V2_OP, &[]));
    new.result_types = smallvec![rw.tensor_type(&[], rw.custom_type(RESOURCE_TYPE, &[]))];
    let handle = rw.create_value(new);
    for Operand { op: user, .. } in uses {
        rw.insert_before(user);
        rw.become_op(user, &format!("{}V2", rw.op_name(user)), &[&[handle], &rw.operands(user)[1..]].concat());
    }
    rw.erase(op);
    Some(())
}
