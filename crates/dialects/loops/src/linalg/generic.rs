//! A structured op taken apart, and a `linalg.generic` put together from such parts.

use irlab_dialects_memory::affine::maps::as_dim;
use irlab_dialects_memory::linalg::generic::iterators_attr;
use irlab_dialects_memory::linalg::structure::maps_attr;
use irlab_dialects_memory::linalg::{self, Nest, nest, operand_lists};
use irlab_ir::*;
use irlab_passes::Rewriter;

/// An operand, with its map and the argument of the body that stands for its element.
#[derive(Clone)]
pub struct Port {
    pub value: Value,
    pub map: AffineMap,
    pub argument: Value,
}

pub struct Generic {
    pub inputs: Vec<Port>,
    pub outputs: Vec<Port>,
    pub reduces: SmallVec<[bool; 8]>,
}

/// Whether each loop's counter is, by itself, a subscript in one of the maps. That gives the loop its bound.
pub fn bounds_all_loops<'a>(cx: &Context, loops: usize, maps: impl IntoIterator<Item = &'a AffineMap>) -> bool {
    let mut is_bound = vec![false; loops];
    for dim in maps.into_iter().flat_map(|map| &map.results).filter_map(|&result| as_dim(cx, result)) {
        if let Some(flag) = is_bound.get_mut(dim) {
            *flag = true;
        }
    }
    !is_bound.contains(&false)
}

impl Generic {
    /// Nothing for an op whose body lacks an argument for some operand.
    pub fn of(ir: &Ir, op: Op) -> Option<Self> {
        let (Nest { reduces, maps }, arguments) = (nest(ir, op), ir.arguments(ir.body(op, 0)));
        let port = |(index, map)| Some(Port { value: ir.operand(op, index), map, argument: *arguments.get(index)? });
        let mut inputs: Vec<Port> = maps.into_iter().enumerate().map(port).collect::<Option<_>>()?;
        let outputs = inputs.split_off(operand_lists(ir, op).0.len());
        Some(Self { inputs, outputs, reduces })
    }

    pub fn ports(&self) -> impl Iterator<Item = &Port> + Clone {
        self.inputs.iter().chain(&self.outputs)
    }

    pub fn is_bounded(&self, cx: &Context) -> bool {
        bounds_all_loops(cx, self.reduces.len(), self.ports().map(|port| &port.map))
    }

    /// Makes the op. The arguments of the region's block must be those of the ports.
    pub fn create(&self, rw: &mut Rewriter, loc: Loc, region: Region) -> Op {
        let [inputs, outputs] =
            [&self.inputs, &self.outputs].map(|ports| ports.iter().map(|port| port.value).collect::<Values>());
        let maps: Vec<_> = self.ports().map(|port| port.map.clone()).collect();
        let types: Types = rw.types_of(&outputs).into_iter().filter(|&ty| rw.is_tensor(ty)).collect();
        let new = (rw.new_op(linalg::GENERIC_OP, loc).operand_groups(&[&inputs, &outputs]))
            .with("indexing_maps", maps_attr(rw, &maps))
            .with("iterator_types", iterators_attr(rw, self.reduces.iter().copied()));
        rw.create(new.results(&types).regions(&[region]))
    }

    /// Makes the op before `old`, with its body, less the arguments that no port has.
    pub fn create_from(&self, rw: &mut Rewriter, old: Op) -> Op {
        let body = rw.body(old, 0);
        let kept: HashSet<usize> = self.ports().map(|port| rw.value_position(port.argument)).collect();
        rw.erase_arguments(body, |position| !kept.contains(&position));
        let region = rw.take_blocks(rw.regions(old)[0]);
        rw.insert_before(old);
        self.create(rw, rw.loc(old), region)
    }
}

/// The `linalg.index` ops that ask for a counter of `op`.
pub fn index_ops(ir: &Ir, op: Op) -> Vec<Op> {
    ir.child_ops(op).filter(|&inner| ir.is(inner, linalg::INDEX_OP)).collect()
}

pub fn indexed_dim(ir: &Ir, index_op: Op) -> usize {
    ir.attr_int(index_op, "dim").unwrap_or(0) as usize
}

pub fn build_index(rw: &mut Rewriter, loc: Loc, dim: usize) -> Value {
    let new = rw.new_op(linalg::INDEX_OP, loc).with("dim", rw.int_attr(Type::I64, dim as i64));
    rw.create_value(new.results(&[Type::INDEX]))
}

/// For each number below the length, where it stands in `order`.
pub fn inverse(order: &[usize]) -> Vec<usize> {
    let mut places = vec![0; order.len()];
    for (place, &number) in order.iter().enumerate() {
        places[number] = place;
    }
    places
}
