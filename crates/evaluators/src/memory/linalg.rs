//! The linalg dialect. Every structured op runs as what it stands for: loops, maps and a region.

use irlab_dialects_memory::linalg::{self, is_structured, nest, operand_lists};
use irlab_interpreter::*;
use irlab_ir::*;

use super::maps::Map;
use super::packing;

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    Some(match ir.op_name(op) {
        linalg::YIELD_OP => yields(),
        linalg::INDEX_OP => {
            let dim = ir.attr_int(op, "dim")? as usize;
            compute(move |run, _| Ok(Datum::index(run.counters.get(dim).copied().unwrap_or_default())))
        }
        linalg::PACK_OP => compute(packing::pack),
        linalg::UNPACK_OP => compute(packing::unpack),
        linalg::SOFTMAX_OP => control(softmax),
        _ if is_structured(ir, op) => {
            let loops = Loops::of(ir, op)?;
            control(move |run, operands| loops.run(run, operands))
        }
        _ => return None,
    })
}

struct Loops {
    /// For each operand. One that is not an array has none.
    maps: Vec<Option<Map>>,
    /// For each loop, the operand and the dimension whose size is its trip count.
    bounds: Vec<(usize, usize)>,
    /// The operand, the dimension and the loop of each subscript that is just a counter.
    plain_subscripts: Vec<(usize, usize, usize)>,
    first_output: usize,
    body: Region,
}

impl Loops {
    fn of(ir: &Ir, op: Op) -> Option<Self> {
        let nest = nest(ir, op);
        let (mut maps, mut plain_subscripts) = (Vec::new(), Vec::new());
        for (operand, (map, ty)) in nest.maps.iter().zip(ir.operand_types(op)).enumerate() {
            maps.push((ir.is_tensor(ty) || ir.is_memref(ty)).then(|| Map::of(ir, map)));
            for (dim, &result) in map.results.iter().enumerate() {
                if let AffineExprKind::Dim(counter) = ir.affine_kind(result) {
                    plain_subscripts.push((operand, dim, counter as usize));
                }
            }
        }
        let bounds = nest.bounding_dims(ir, nest.reduces.len())?;
        Some(Self {
            maps,
            bounds,
            plain_subscripts,
            first_output: operand_lists(ir, op).0.len(),
            body: ir.regions(op)[0],
        })
    }

    fn run(&self, run: &mut Interpreter, mut operands: Data) -> Outcome<Next> {
        let size = |operand: usize, dim: usize| operands[operand].shape().get(dim).copied().unwrap_or_default();
        let trips: Dims = self.bounds.iter().map(|&(operand, dim)| size(operand, dim)).collect();
        for &(operand, dim, counter) in &self.plain_subscripts {
            if size(operand, dim) != trips[counter] {
                return Err(Fault::shapes(operands[self.bounds[counter].0].shape(), operands[operand].shape()));
            }
        }
        for output in &operands[self.first_output..] {
            run.prepare_to_change(output)?;
        }
        let (arguments, outer_counters) = (run.ir.region_arguments(self.body).len(), run.counters.clone());
        for_each_index(&trips, &mut |counters| {
            let mut elements = Data::new();
            for (operand, map) in operands.iter().zip(&self.maps).take(arguments) {
                elements.push(match map {
                    Some(map) => operand.get(&map.apply(counters)?)?,
                    None => operand.clone(),
                });
            }
            run.counters.clear();
            run.counters.extend_from_slice(counters);
            let outputs = operands.iter_mut().zip(&self.maps).skip(self.first_output);
            for ((output, map), element) in outputs.zip(run.run_region(self.body, elements)?) {
                output.set(&map.as_ref().map_or(Ok(Dims::new()), |map| map.apply(counters))?, element)?;
            }
            Ok(())
        })?;
        run.counters = outer_counters;
        let tensors = operands.drain(self.first_output..).filter(|output| !matches!(output, Datum::MemRef(_)));
        Ok(Next::Results(tensors.collect()))
    }
}

fn softmax(run: &mut Interpreter, mut x: Data) -> Outcome<Next> {
    let dim = run.ir.attr_int(run.op, "dimension").unwrap_or_default() as usize;
    let (mut output, input) = (x.swap_remove(1), x.swap_remove(0));
    if input.shape() != output.shape() {
        return Err(Fault::shapes(input.shape(), output.shape()));
    }
    let mut rows = Dims::from(input.shape());
    let length = std::mem::replace(&mut rows[dim], 1);
    if run.reserve(input.shape())? > 0 {
        for_each_index(&rows, &mut |row| {
            let place = |at| [&row[..dim], &[at], &row[dim + 1..]].concat();
            let elements = (0..length).map(|at| input.get(&place(at))).collect::<Outcome<Vec<_>>>()?;
            let undefined = elements.iter().find(|element| element.is_undefined());
            let greatest = elements.iter().map(Datum::to_f64).fold(f64::NEG_INFINITY, f64::max);
            let weight = |element: &Datum| libm::exp(element.to_f64() - greatest);
            let total: f64 = elements.iter().map(weight).sum();
            for (at, element) in (0..).zip(&elements) {
                let share = Datum::rounded(element.float().format, weight(element) / total);
                output.set(&place(at), undefined.cloned().unwrap_or(share))?;
            }
            Ok(())
        })?;
    }
    Ok(Next::Results(if run.ir.results(run.op).is_empty() { Data::new() } else { smallvec![output] }))
}
