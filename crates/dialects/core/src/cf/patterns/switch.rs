use irlab_ir::*;
use irlab_passes::*;

use super::*;
use crate::cf;

/// The first successor is the default, and the cases follow.
fn case_values(ir: &Ir, switch: Op) -> Vec<ApInt> {
    let dense = ir.attr(switch, "case_values").and_then(|values| ir.as_dense(values));
    dense.and_then(|dense| ir.dense_ints(dense)).into_iter().flatten().collect()
}

fn successor_for(ir: &Ir, switch: Op, flag: &ApInt) -> usize {
    case_values(ir, switch).iter().position(|value| value == flag).map_or(0, |case| case + 1)
}

pub fn choose(ir: &Ir, op: Op, constants: &[Option<Attr>]) -> Option<usize> {
    Some(if ir.successors(op).len() == 1 { 0 } else { successor_for(ir, op, ir.as_ap_int(constants[0]?)?) })
}

pub struct Switch {
    pub flag: Value,
    pub default: Edge,
    pub cases: Vec<(ApInt, Edge)>,
}

impl Switch {
    fn of(ir: &Ir, op: Op) -> Self {
        let mut passed = ir.operand_group(op, "caseOperands").iter().copied();
        let edges = ir.successors(op)[1..]
            .iter()
            .map(|&to| Edge { to, values: passed.by_ref().take(ir.arguments(to).len()).collect() });
        Self {
            flag: ir.operand(op, 0),
            default: Edge::of(ir, op, 0),
            cases: case_values(ir, op).into_iter().zip(edges).collect(),
        }
    }

    pub fn describe<'c>(&self, ir: &Ir<'c>, loc: Loc) -> NewOp<'c> {
        let edges = || self.cases.iter().map(|(_, edge)| edge);
        let passed: Vec<Value> = edges().flat_map(|edge| edge.values.iter().copied()).collect();
        let sizes: Vec<i64> = edges().map(|edge| edge.values.len() as i64).collect();
        let mut data = Vec::new();
        self.cases.iter().for_each(|(value, _)| pack_int(value, &mut data));
        let values = || ir.dense_attr(ir.vector_type(&[sizes.len() as i64], ir.type_of(self.flag)), data);
        ir.new_op(cf::SWITCH_OP, loc)
            .operand_groups(&[&[self.flag], &self.default.values, &passed])
            .successors(&[self.default.to])
            .successors(&edges().map(|edge| edge.to).collect::<Vec<_>>())
            .with("case_values", (!sizes.is_empty()).then(values))
            .with("case_operand_segments", ir.int_array_attr(Type::I32, &sizes))
    }
}

/// Replaces the switch if `edit` says that it changed it.
fn rebuild(rw: &mut Rewriter, op: Op, edit: impl FnOnce(&Ir, &mut Switch) -> bool) -> Option<()> {
    let mut switch = Switch::of(rw, op);
    ensure(edit(rw, &mut switch))?;
    rw.replace_with(op, switch.describe(rw, rw.loc(op)));
    Some(())
}

/// A case that repeats an earlier value is never taken, and must not take over when that one goes.
fn drop_cases(rw: &mut Rewriter, op: Op, is_useless: impl Fn(&ApInt, &Edge, &Edge) -> bool) -> Option<()> {
    rebuild(rw, op, |_, Switch { default, cases, .. }| {
        let (count, mut dropped) = (cases.len(), HashSet::new());
        cases.retain(|(value, edge)| {
            dropped.extend(is_useless(value, edge, default).then(|| value.clone()));
            !dropped.contains(value)
        });
        cases.len() < count
    })
}

pub static SWITCH: Patterns = Patterns(&[
    Pattern::new("SimplifySwitchWithOnlyDefault", "a switch without cases is a jump", |rw, op| {
        ensure(rw.successors(op).len() == 1).and_then(|()| always_take(rw, op, 0))
    }),
    Pattern::new("DropSwitchCasesThatMatchDefault", "these cases do what the default does", |rw, op| {
        drop_cases(rw, op, |_, edge, default| edge == default)
    }),
    Pattern::new("SimplifyConstSwitchValue", "the flag is a constant", |rw, op| {
        always_take(rw, op, successor_for(rw, op, &constant_int(rw, rw.operand(op, 0))?))
    }),
    Pattern::new("SimplifyPassThroughSwitch", "a block that only jumps on is skipped", |rw, op| {
        rebuild(rw, op, |ir, Switch { default, cases, .. }| {
            let edges = cases.iter_mut().map(|(_, edge)| edge).chain([default]);
            edges.fold(false, |changed, edge| edge.skip_empty_block(ir) | changed)
        })
    }),
    Pattern::new(
        "SimplifySwitchFromSwitchOnSameCondition",
        "the case that led here says what the flag is",
        |rw, op| {
            let way = same_test_before(rw, op)?;
            always_take(rw, op, successor_for(rw, op, &case_values(rw, way.op)[way.index.checked_sub(1)?]))
        },
    ),
    Pattern::new(
        "SimplifySwitchFromDefaultSwitchOnSameCondition",
        "the switch that led here has ruled these cases out",
        |rw, op| {
            let way = same_test_before(rw, op).filter(|way| way.index == 0)?;
            let ruled_out: HashSet<ApInt> = case_values(rw, way.op).into_iter().collect();
            drop_cases(rw, op, |value, _, _| ruled_out.contains(value))
        },
    ),
]);
