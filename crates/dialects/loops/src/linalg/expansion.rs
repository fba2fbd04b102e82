//! Moves a reshape past a structured op, which gets a loop for each of the finer dimensions.

use irlab_dialects_memory::affine::maps::{as_projection, new_map};
use irlab_dialects_memory::linalg::structure::is_on_tensors;
use irlab_dialects_memory::shared::build::cast_to;
use irlab_dialects_memory::shared::mixed::{self, List, Mixed};
use irlab_dialects_memory::shared::reassociation::{Group, collapsed_shape, groups, groups_of_lengths};
use irlab_dialects_memory::shared::reshape_rewrites::{new_reshape, output_shape};
use irlab_dialects_memory::shared::{result_type, with_shape};
use irlab_dialects_memory::{linalg, tensor};
use irlab_ir::*;
use irlab_passes::*;

use super::generic::*;
use super::shapes::copy_with_operands;
use crate::making::Maker;

pub static OF_CONSUMER: Pattern = Pattern::new(
    "FoldWithProducerReshapeOpByExpansion",
    "the op loops over the dimensions from before the collapse",
    |rw, op| {
        let collapsed = |&input: &usize| {
            let operand = rw.operand(op, input);
            rw.defined_by(operand, tensor::COLLAPSE_SHAPE_OP).is_some()
                && rw.has_one_use(operand)
                && can_expand(rw, op, input)
        };
        let input = (0..linalg::operand_lists(rw, op).0.len()).find(collapsed)?;
        let collapse = rw.defining_op(rw.operand(op, input))?;
        let (source, groups) = (rw.operand(collapse, 0), groups(rw, collapse));
        let sizes = Maker::before(rw, op).sizes(source);
        let (_, results) = expand(rw, op, input, &groups, &sizes, Some(source))?;
        rw.replace(op, &results);
        Some(())
    },
);

pub static OF_PRODUCER: Pattern = Pattern::new(
    "FoldReshapeWithGenericOpByExpansion",
    "the op that makes the tensor loops over the expanded dimensions",
    |rw, reshape| {
        let result = rw.operand(reshape, 0);
        let op = rw.defining_op(result).filter(|&op| linalg::is_structured(rw, op))?;
        ensure(rw.results(op).iter().flat_map(|&it| rw.uses(it)).nth(1).is_none())?;
        let output = linalg::operand_lists(rw, op).0.len() + rw.value_position(result);
        ensure(can_expand(rw, op, output))?;
        make_available(rw, &Values::from(&rw.operands(reshape)[1..]), op)?;
        let (groups, sizes, number) = (groups(rw, reshape), output_shape(rw, reshape), rw.value_position(result));
        let (new, results) = expand(rw, op, output, &groups, &sizes, None)?;
        let expanded = cast_to(rw, rw.loc(reshape), rw.results(new)[number], result_type(rw, reshape));
        rw.replace(reshape, &[expanded]);
        rw.replace(op, &results);
        Some(())
    },
);

fn can_expand(ir: &Ir, op: Op, operand: usize) -> bool {
    let maps = linalg::nest(ir, op).maps;
    is_on_tensors(ir, op)
        && ir.arguments(ir.body(op, 0)).len() == maps.len()
        && maps.iter().all(|map| as_projection(ir, map).is_some())
        && !maps[operand].results.is_empty()
        && ir.operand_types(op).into_iter().all(|ty| ir.tensor_encoding(ty).is_none())
}

/// Moves the ops that compute the values before `anchor`, if they are pure and do not depend on it.
fn make_available(rw: &mut Rewriter, values: &[Value], anchor: Op) -> Option<()> {
    let (mut late, mut pending, block) = (Vec::new(), values.to_vec(), rw.parent_block(anchor)?);
    while let Some(value) = pending.pop() {
        let home = rw.value_block(value)?;
        let holder = rw.ancestors(anchor).find(|&outer| rw.parent_block(outer) == Some(home))?;
        let Some(op) = rw.defining_op(value).filter(|&op| !rw.is_before(op, holder) && !late.contains(&op)) else {
            continue;
        };
        ensure(home == block && op != anchor && rw.regions(op).is_empty() && is_pure(rw, op) && !may_trap(rw, op))?;
        late.push(op);
        pending.extend_from_slice(rw.operands(op));
    }
    late.order_by(|&left, &right| rw.is_before(right, left).cmp(&rw.is_before(left, right)));
    for op in late {
        rw.move_before(op, anchor);
    }
    Some(())
}

/// The finer loops that each loop of the op turns into.
struct Expansion {
    loops: Vec<Group>,
    sizes: List,
}

impl Expansion {
    fn dims(&self, cx: &Context, map: &AffineMap) -> Vec<Group> {
        as_projection(cx, map).unwrap_or_default().into_iter().map(|counter| self.loops[counter].clone()).collect()
    }

    fn groups(&self, cx: &Context, map: &AffineMap) -> Vec<Group> {
        groups_of_lengths(self.dims(cx, map).iter().map(Group::len))
    }

    fn port(&self, maker: &mut Maker, port: &Port, given: Option<Value>) -> Port {
        let dims: Vec<usize> = self.dims(maker, &port.map).into_iter().flatten().collect();
        let map = new_map(self.sizes.len(), 0, dims.iter().map(|&dim| maker.affine_dim(dim as u32)));
        if given.is_some() || dims.len() == port.map.results.len() {
            return Port { value: given.unwrap_or(port.value), map, ..*port };
        }
        let (sizes, groups): (List, _) =
            (dims.iter().map(|&dim| self.sizes[dim]).collect(), self.groups(maker, &port.map));
        let (ty, shape) = (maker.type_of(port.value), mixed::split(&sizes).0);
        let source = cast_to(maker.rw, maker.loc, port.value, with_shape(maker, ty, &collapsed_shape(&shape, &groups)));
        let new = new_reshape(maker, maker.loc, source, &groups, Some(&sizes), with_shape(maker, ty, &shape));
        Port { value: maker.rw.create_value(new), map, ..*port }
    }

    /// Computes each old index from the finer ones.
    fn translate_indices(&self, rw: &mut Rewriter, op: Op) {
        let [fine, coarse, size] = [rw.affine_dim(0), rw.affine_dim(1), rw.affine_symbol(0)];
        let linear = rw.affine(AffineOp::Add, fine, rw.affine(AffineOp::Mul, coarse, size));
        for old in index_ops(rw, op) {
            let (dims, loc) = (self.loops[indexed_dim(rw, old)].clone(), rw.loc(old));
            if dims == (indexed_dim(rw, old)..indexed_dim(rw, old) + 1) {
                continue;
            }
            rw.insert_after(old);
            let inner: Vec<_> = dims.clone().skip(1).map(|dim| (dim, build_index(rw, loc, dim))).collect();
            let mut index = Mixed::Value(build_index(rw, loc, dims.start));
            let mut maker = Maker { rw, loc };
            for (dim, fine) in inner {
                index = maker.apply(linear, 2, &[Mixed::Value(fine), index, self.sizes[dim]]);
            }
            let index = maker.value(index);
            rw.replace(old, &[index]);
        }
    }
}

/// Splits the loops of one operand into these groups of sizes. Gives the new op, and its results in the old shapes.
fn expand(
    rw: &mut Rewriter,
    op: Op,
    operand: usize,
    groups: &[Group],
    sizes: &[Mixed],
    source: Option<Value>,
) -> Option<(Op, Values)> {
    let (old, mut maker) = (Generic::of(rw, op)?, Maker::before(rw, op));
    let mut parts: Vec<List> = crate::tiling::loop_sizes(&mut maker, op)?.into_iter().map(|it| smallvec![it]).collect();
    for (counter, group) in as_projection(&maker, &old.ports().nth(operand)?.map)?.into_iter().zip(groups) {
        parts[counter] = sizes[group.clone()].into();
    }
    let loops = groups_of_lengths(parts.iter().map(|part| part.len()));
    let reduces =
        loops.iter().zip(&old.reduces).flat_map(|(group, &reduces)| group.clone().map(move |_| reduces)).collect();
    let expansion = Expansion { loops, sizes: parts.into_iter().flatten().collect() };
    let port = |(index, port)| expansion.port(&mut maker, port, source.filter(|_| index == operand));
    let mut inputs: Vec<Port> = old.ports().enumerate().map(port).collect();
    let outputs = inputs.split_off(old.inputs.len());
    let new = create_expanded(rw, op, &Generic { inputs, outputs, reduces });
    expansion.translate_indices(rw, new);

    rw.insert_after(new);
    let (loc, mut results) = (rw.loc(op), Values::new());
    for (number, port) in old.outputs.iter().enumerate() {
        let (mut result, groups) = (rw.results(new)[number], expansion.groups(rw, &port.map));
        if groups.iter().any(|group| group.len() > 1) {
            let ty = with_shape(rw, rw.type_of(result), &collapsed_shape(rw.shape(rw.type_of(result))?, &groups));
            result = rw.create_value(new_reshape(rw, loc, result, &groups, None, ty));
        }
        results.push(cast_to(rw, loc, result, rw.result_types(op)[number]));
    }
    Some((new, results))
}

/// The ops that work at any rank keep their names.
fn create_expanded(rw: &mut Rewriter, op: Op, generic: &Generic) -> Op {
    if !matches!(rw.op_name(op), linalg::FILL_OP | linalg::COPY_OP | linalg::TRANSPOSE_OP) {
        return generic.create_from(rw, op);
    }
    let new = copy_with_operands(rw, op, &generic.ports().map(|port| port.value).collect::<Values>());
    let [from, to] =
        [&generic.inputs, &generic.outputs].map(|ports| as_projection(rw, &ports[0].map).unwrap_or_default());
    rw.modify(new, |ir| {
        ir.set_attr(new, linalg::structure::MEMOIZED_MAPS, None);
        if ir.is(new, linalg::TRANSPOSE_OP) {
            let places = inverse(&from);
            let order: Vec<i64> = to.iter().map(|&counter| places[counter] as i64).collect();
            ir.set_attr(new, "permutation", ir.int_array_attr(Type::I64, &order));
        }
    });
    new
}
