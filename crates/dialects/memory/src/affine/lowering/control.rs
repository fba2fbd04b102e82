//! Affine loops and conditionals, as scf ops. Each takes over the regions, and leaves the old op without.

use irlab_dialects_core::arith;
use irlab_dialects_core::arith::fold::{build_int, new_constant};
use irlab_dialects_core::scf;
use irlab_ir::*;

use super::arithmetic::{AT_LEAST, Arithmetic, EQUAL};
use crate::affine::conditional::condition;
use crate::affine::for_loop::step;
use crate::affine::parallel::{groups, reductions, steps};
use crate::affine::rewrites::control::{constraints, loop_bounds, parallel_bounds};
use crate::shared::terminator;

impl<'c> Arithmetic<'_, '_, 'c> {
    fn take_over(&mut self, op: Op, mut new: NewOp<'c>) -> Op {
        for index in 0..self.rw.regions(op).len() {
            new.regions.push(self.rw.take_blocks(self.rw.regions(op)[index]));
        }
        self.rw.create(new.results(self.rw.result_types(op)))
    }

    pub fn lower_for(&mut self, op: Op) -> Op {
        let [lower, upper] = loop_bounds(self.rw, op);
        let control = [self.extreme(&lower, true), self.extreme(&upper, false), self.constant(step(self.rw, op))];
        self.take_over(
            op,
            self.rw.new_op(scf::FOR_OP, self.loc).operands(&control).operands(self.rw.operand_group(op, "inits")),
        )
    }

    pub fn lower_if(&mut self, op: Op) -> Op {
        let (applied, zero, mut holds) = (constraints(self.rw, op), self.constant(0), None);
        for &(expr, is_equality) in &condition(self.rw, op).constraints {
            let value = self.expr(&applied, expr);
            let test = self.compare(if is_equality { EQUAL } else { AT_LEAST }, value, zero);
            holds = Some(holds.map_or(test, |earlier| self.op(arith::ANDI_OP, &[earlier, test])));
        }
        let holds = holds.unwrap_or_else(|| build_int(self.rw, self.loc, Type::I1, 1));
        self.take_over(op, self.rw.new_op(scf::IF_OP, self.loc).operands(&[holds]))
    }

    /// Nothing if scf cannot say it: it has no counter, or a reduction has no arith op.
    pub fn lower_parallel(&mut self, op: Op) -> Option<Op> {
        let (cx, types) = (self.rw.cx, Types::from(self.rw.result_types(op)));
        let combiners: Vec<_> = reductions(self.rw, op)
            .into_iter()
            .zip(&types)
            .map(|(kind, &ty)| combiner(cx, kind, ty))
            .collect::<Option<_>>()?;
        let steps = Some(steps(self.rw, op)).filter(|steps| !steps.is_empty() && steps.iter().all(|&step| step > 0))?;
        let (bounds, groups) = (parallel_bounds(self.rw, op), [0, 1].map(|side| groups(self.rw, op, side)));
        let mut ends = [Values::new(), Values::new()];
        for (dim, side) in (0..steps.len()).flat_map(|dim| [(dim, 0), (dim, 1)]) {
            ends[side].push(self.extreme(&bounds[side].with_results(groups[side][dim].iter().copied()), side == 0));
        }
        let steps: Values = steps.into_iter().map(|step| self.constant(step)).collect();
        let neutral = |(&(_, value), &ty)| self.rw.create_value(new_constant(self.rw, value, ty, self.loc));
        let initial: Values = combiners.iter().zip(&types).map(neutral).collect();
        let new = self.take_over(
            op,
            self.rw.new_op(scf::PARALLEL_OP, self.loc).operand_groups(&[&ends[0], &ends[1], &steps, &initial]),
        );
        let last = terminator(self.rw, new, 0);
        let mut reduce = self.rw.new_op(scf::REDUCE_OP, self.rw.loc(last)).operands(self.rw.operands(last));
        for (&(name, _), ty) in combiners.iter().zip(types) {
            let region = self.rw.create_region();
            let block = self.rw.create_block(region, None, &[(ty, self.loc); 2]);
            self.rw.insert_at_end(block);
            let combined = self.op(name, &Values::from(self.rw.arguments(block)));
            self.rw.create(self.rw.new_op(scf::REDUCE_RETURN_OP, self.loc).operands(&[combined]));
            reduce.regions.push(region);
        }
        self.rw.insert_before(last);
        self.rw.replace_with(last, reduce);
        Some(new)
    }
}

/// The arith op of a reduction, and the value that it leaves unchanged.
fn combiner(cx: &Context, kind: &str, ty: Type) -> Option<(&'static str, Attr)> {
    let float = |value| cx.as_float_type(ty).map(|format| cx.float_attr(Float::from_f64(format, value)));
    let int = |value| cx.signless_width(ty).map(|_| cx.int_attr(ty, value));
    Some(match kind {
        "addf" => (arith::ADDF_OP, float(0.0)?),
        "mulf" => (arith::MULF_OP, float(1.0)?),
        "maximumf" => (arith::MAXIMUMF_OP, float(f64::NEG_INFINITY)?),
        "minimumf" => (arith::MINIMUMF_OP, float(f64::INFINITY)?),
        "maxnumf" => (arith::MAXNUMF_OP, float(-f64::NAN)?),
        "minnumf" => (arith::MINNUMF_OP, float(f64::NAN)?),
        "addi" => (arith::ADDI_OP, int(0)?),
        "muli" => (arith::MULI_OP, int(1)?),
        "andi" => (arith::ANDI_OP, int(-1)?),
        "ori" => (arith::ORI_OP, int(0)?),
        "xori" => (arith::XORI_OP, int(0)?),
        _ => return None,
    })
}
