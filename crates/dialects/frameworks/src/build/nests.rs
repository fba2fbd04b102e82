//! The ops that have regions: those of linalg, and `scf.if` and `scf.for`.

use irlab_dialects_core::scf;
use irlab_dialects_memory::affine::maps::new_map;
use irlab_dialects_memory::linalg;
use irlab_dialects_memory::linalg::generic::iterators_attr;
use irlab_dialects_memory::linalg::structure::maps_attr;
use irlab_ir::*;

use super::{Builder, one};

/// Makes the ops of a block from its arguments, and returns what it yields.
pub type Body<'f> = &'f dyn Fn(&mut Builder, &[Value]) -> Option<Values>;

/// The index of one operand's element, in terms of the loops' counters.
pub type Subscripts = SmallVec<[AffineExpr; 4]>;

/// A `linalg.generic` that is being described.
pub struct Nest {
    reduces: Vec<bool>,
    inputs: Vec<(Value, Subscripts)>,
    outputs: Vec<(Value, Subscripts)>,
}

impl Nest {
    /// For each loop, whether it is a reduction.
    pub fn new(reduces: impl IntoIterator<Item = bool>) -> Self {
        Self { reduces: reduces.into_iter().collect(), inputs: Vec::new(), outputs: Vec::new() }
    }

    pub fn parallel(loops: usize) -> Self {
        Self::reducing(loops, 0)
    }

    /// The reductions come last.
    pub fn reducing(parallel: usize, reductions: usize) -> Self {
        Self::new((0..parallel + reductions).map(|index| index >= parallel))
    }

    pub fn input(self, value: Value, subscripts: Subscripts) -> Self {
        self.inputs(&[value], subscripts)
    }

    pub fn inputs(mut self, values: &[Value], subscripts: Subscripts) -> Self {
        self.inputs.extend(values.iter().map(|&value| (value, subscripts.clone())));
        self
    }

    pub fn outputs(mut self, values: &[Value], subscripts: Subscripts) -> Self {
        self.outputs.extend(values.iter().map(|&value| (value, subscripts.clone())));
        self
    }
}

impl<'c> Builder<'_, '_, '_, 'c> {
    pub fn create_with_regions(&mut self, mut new: NewOp<'c>, count: usize) -> Op {
        for _ in 0..count {
            new.regions.push(self.conversion.rw.create_region());
        }
        self.create(new)
    }

    /// Gives a region its one block. The insertion point ends after `op`.
    pub fn fill_region(&mut self, op: Op, region: usize, types: &[Type], terminator: &str, body: Body) -> Option<()> {
        let arguments: SmallVec<[_; 4]> = types.iter().map(|&ty| (ty, self.loc)).collect();
        let region = self.regions(op)[region];
        let block = self.conversion.rw.create_block(region, None, &arguments);
        self.conversion.rw.insert_at_end(block);
        let arguments = Values::from(self.arguments(block));
        let yielded = body(self, &arguments)?;
        self.create(self.start(terminator).operands(&yielded));
        self.conversion.rw.insert_after(op);
        Some(())
    }

    /// An `scf.if` with one result.
    pub fn branch(&mut self, condition: Value, ty: Type, then: Body, otherwise: Body) -> Option<Value> {
        let op = self.create_with_regions(self.start(scf::IF_OP).operands(&[condition]).results(&[ty]), 2);
        self.fill_region(op, 0, &[], scf::YIELD_OP, then)?;
        self.fill_region(op, 1, &[], scf::YIELD_OP, otherwise)?;
        Some(self.result(op))
    }

    /// An `scf.for`. The bounds are the start, the end and the step.
    pub fn repeat(&mut self, bounds: [Value; 3], state: &[Value], body: Body) -> Option<Values> {
        let types = self.types_of(state);
        let op = self.create_with_regions(self.start(scf::FOR_OP).operands(&bounds).operands(state).results(&types), 1);
        self.fill_region(op, 0, &[&[Type::INDEX], &types[..]].concat(), scf::YIELD_OP, body)?;
        Some(self.results(op).into())
    }

    pub fn counters(&self, loops: impl IntoIterator<Item = usize>) -> Subscripts {
        loops.into_iter().map(|position| self.affine_dim(position as u32)).collect()
    }

    /// The counter of one of the loops around the body that is being made.
    pub fn counter(&mut self, dim: usize) -> Value {
        self.value(self.start(linalg::INDEX_OP).with("dim", self.int_attr(Type::I64, dim as i64)), Type::INDEX)
    }

    /// `position * stride + tap * dilation`, for two loops.
    pub fn window_subscript(&self, [position, tap]: [usize; 2], stride: i64, dilation: i64) -> AffineExpr {
        let start = self.affine_scaled(self.affine_dim(position as u32), stride);
        self.affine(AffineOp::Add, start, self.affine_scaled(self.affine_dim(tap as u32), dilation))
    }

    /// A linalg op whose body is spelt out.
    pub fn structured(&mut self, new: NewOp<'c>, inputs: &[Value], outputs: &[Value], body: Body) -> Option<Values> {
        let types: Types = inputs.iter().chain(outputs).map(|&operand| self.element_of(operand)).collect();
        let op = self.create_with_regions(new.operand_groups(&[inputs, outputs]).results(&self.types_of(outputs)), 1);
        self.fill_region(op, 0, &types, linalg::YIELD_OP, body)?;
        Some(self.results(op).into())
    }

    pub fn generic(&mut self, nest: Nest, body: Body) -> Option<Values> {
        let map = |(_, subscripts): &(Value, Subscripts)| new_map(nest.reduces.len(), 0, subscripts.iter().copied());
        let maps: Vec<_> = nest.inputs.iter().chain(&nest.outputs).map(map).collect();
        let new = self.start(linalg::GENERIC_OP).with("indexing_maps", maps_attr(self, &maps));
        let new = new.with("iterator_types", iterators_attr(self, nest.reduces));
        let [inputs, outputs] = [nest.inputs, nest.outputs].map(|list| Values::from_iter(list.iter().map(|it| it.0)));
        self.structured(new, &inputs, &outputs, body)
    }

    /// A `linalg.generic` with a parallel loop for each dimension of its one output.
    pub fn tabulate(&mut self, inputs: &[(Value, Subscripts)], output: Value, body: Body) -> Option<Value> {
        let rank = self.shape_of(output).len();
        let nest = Nest { inputs: inputs.to_vec(), ..Nest::parallel(rank) };
        Some(self.generic(nest.outputs(&[output], self.counters(0..rank)), body)?[0])
    }

    /// As `tabulate`, for inputs in the shape of the output.
    pub fn map_elements(&mut self, inputs: &[Value], output: Value, body: Body) -> Option<Value> {
        let identity = self.counters(0..self.shape_of(output).len());
        let inputs: Vec<_> = inputs.iter().map(|&input| (input, identity.clone())).collect();
        self.tabulate(&inputs, output, body)
    }

    /// Fills the output with the input's elements at these subscripts.
    pub fn rearrange(&mut self, input: Value, subscripts: Subscripts, output: Value) -> Option<Value> {
        self.tabulate(&[(input, subscripts)], output, &|_, x| one(x[0]))
    }

    /// A `linalg.transpose` or a `linalg.broadcast`, with the name of its list of dimensions.
    pub fn copying(&mut self, name: &str, list: (&str, &[i64]), input: Value, output: Value) -> Option<Value> {
        let new = self.start(name).with(list.0, self.int_array_attr(Type::I64, list.1));
        Some(self.structured(new, &[input], &[output], &|_, x| one(x[0]))?[0])
    }

    /// A linalg op whose name implies its body.
    pub fn named(&mut self, new: NewOp<'c>, inputs: &[Value], output: Value) -> Option<Value> {
        let op = self.create_with_regions(new.operand_groups(&[inputs, &[output]]).results(&[self.type_of(output)]), 1);
        let (region, mut body) = (self.regions(op)[0], None);
        self.conversion.rw.modify(op, |ir| body = linalg::implied_body(ir, op));
        // The rewriter's listeners hear of copies.
        self.conversion.rw.copy_blocks(body?, region, None, &mut Mapping::default());
        Some(self.result(op))
    }

    /// The start of a named convolution or pooling. MLIR lists the factors of some in vectors, and of others in tensors.
    pub fn start_windowed(&self, name: &str, strides: &[i64], dilations: &[i64], in_vectors: bool) -> NewOp<'c> {
        let shape = [strides.len() as i64];
        let ty = if in_vectors { self.vector_type(&shape, Type::I64) } else { self.tensor_type(&shape, Type::I64) };
        let new = self.start(name).with("strides", self.dense_ints_attr(ty, strides));
        new.with("dilations", self.dense_ints_attr(ty, dilations))
    }

    pub fn fill(&mut self, tensor: Value, filler: Value) -> Option<Value> {
        self.named(self.start(linalg::FILL_OP), &[filler], tensor)
    }

    pub fn fill_with_zeros(&mut self, tensor: Value) -> Option<Value> {
        let zero = self.number(self.element_of(tensor), 0.0);
        self.fill(tensor, zero)
    }
}
