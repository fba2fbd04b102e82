//! `vector.reduction`, by LLVM's intrinsics.

use irlab_dialects_llvm::llvm::types;
use irlab_dialects_vector::vector::kind_of;
use irlab_ir::*;

use super::elementwise::require_llvm_floats;
use crate::builder::{Builder, Lowering, int, lower};

const REDUCED: &str = "an intrinsic combines the lanes";

pub static IN_ORDER: &[Lowering] = &[lower("vector.reduction", "", |b| reduce(b, false), REDUCED)];
pub static IN_ANY_ORDER: &[Lowering] = &[lower("vector.reduction", "", |b| reduce(b, true), REDUCED)];

fn reduce(b: &mut Builder, may_reassociate: bool) -> Option<()> {
    require_llvm_floats(b)?;
    let (ty, row, start) = (b.new_result_type()?, b.inputs[0], b.inputs.get(1).copied());
    let result = match types::is_float(b, ty) {
        true => of_floats(b, row, start, may_reassociate)?,
        false => of_integers(b, row, start)?,
    };
    b.finish(&[result])
}

fn of_floats(b: &mut Builder, row: Value, start: Option<Value>, may_reassociate: bool) -> Option<Value> {
    let (ty, kind) = (b.new_result_type()?, kind_of(b, b.op));
    if let "add" | "mul" = kind {
        let neutral = b.float_attr(Float::from_f64(b.as_float_type(ty)?, if kind == "add" { 0.0 } else { 1.0 }));
        let start = start.unwrap_or_else(|| b.constant(neutral, ty));
        let new = b.start(&format!("llvm.intr.vector.reduce.f{kind}")).operands(&[start, row]);
        let flags = b.attr_enum(b.op, "fastmath").unwrap_or(0) | u64::from(may_reassociate);
        return Some(b.value(b.with_fastmath_flags(new, flags), ty));
    }
    let pairwise = kind.strip_suffix('f')?;
    let name = format!("llvm.intr.vector.reduce.f{}", pairwise.trim_end_matches("num"));
    let reduced = b.value(b.with_fastmath(b.start(&name).operands(&[row])), ty);
    Some(start.map_or(reduced, |start| b.binary(&format!("llvm.intr.{pairwise}"), reduced, start)))
}

fn of_integers(b: &mut Builder, row: Value, start: Option<Value>) -> Option<Value> {
    let (name, start_wins) = match kind_of(b, b.op) {
        "minsi" => ("smin", Some(int::SLE)),
        "maxsi" => ("smax", Some(int::SGE)),
        "minui" => ("umin", Some(int::ULE)),
        "maxui" => ("umax", Some(int::UGE)),
        kind => (kind, None),
    };
    let reduced = b.build(&format!("llvm.intr.vector.reduce.{name}"), &[row], b.new_result_type()?);
    Some(match (start, start_wins) {
        (None, _) => reduced,
        (Some(start), None) => b.binary(&format!("llvm.{name}"), start, reduced),
        (Some(start), Some(predicate)) => {
            let wins = b.compare("llvm.icmp", predicate, start, reduced);
            b.select(wins, start, reduced)
        }
    })
}
