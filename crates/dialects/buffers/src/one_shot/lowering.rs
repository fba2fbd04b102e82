//! Rewrites each op to work on buffers. Between the steps, `to_tensor` and `to_buffer` join old ops to new ones.

use irlab_dialects_memory::memref;
use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_passes::{Rewriter, is_effect_free, is_unused};

use super::*;
use crate::bufferization::{ALLOC_TENSOR_OP, TO_BUFFER_OP, TO_TENSOR_OP};
use crate::build::{self, cast};

rule! {
    /// Bufferization has to know what an op reads, what it writes, and what it becomes. It does not know that of
    /// every op on tensors. Lower such an op first, or let it keep its tensors with `allow-unknown-ops`.
    pub NOT_BUFFERIZED = "bufferization.unknown-op", "Each op on tensors has a form on buffers",
}

pub struct Lowering<'r, 'a, 'c> {
    pub rw: &'r mut Rewriter<'a, 'c>,
    pub settings: &'r Settings,
    facts: Facts,
    types: HashMap<Value, Type>,
    /// By symbol table, and then by contents.
    pub globals: HashMap<Op, crate::models::Globals>,
}

impl<'a, 'c> std::ops::Deref for Lowering<'_, 'a, 'c> {
    type Target = Ir<'c>;

    fn deref(&self) -> &Ir<'c> {
        self.rw
    }
}

impl<'r, 'a, 'c> Lowering<'r, 'a, 'c> {
    pub fn new(rw: &'r mut Rewriter<'a, 'c>, settings: &'r Settings) -> Self {
        Self { rw, settings, facts: Facts::default(), types: HashMap::new(), globals: HashMap::new() }
    }

    pub fn run(&mut self, root: Op) -> Result {
        // Ops whose terminators have been rewritten. The IR is not whole until they have been too.
        let mut unfinished = HashSet::new();
        let mut ops = self.post_order(root);
        while let Some(&newest) = ops.iter().max() {
            for op in ops {
                let Some(model) = self.settings.model(self, op) else { continue };
                if self.is_erased(op) || self.is(op, TO_TENSOR_OP) || self.is(op, TO_BUFFER_OP) {
                    continue;
                }
                let has_work = involves_tensors(self, op);
                if has_work {
                    unfinished.extend(
                        self.parent_op(op)
                            .filter(|_| self.has_trait(op, Trait::Terminator))
                            .filter(|&it| self.settings.model(self, it).is_some()),
                    );
                    // Going down the ops in order keeps the questions about types shallow.
                    for result in Values::from(self.results(op)) {
                        self.buffer_type(result);
                    }
                    self.rw.insert_before(op);
                    (model.rewrite)(self, op)?;
                }
                if (unfinished.remove(&op) || has_work) && unfinished.is_empty() {
                    self.rw.report(op, "bufferize", model.says);
                }
            }
            ops = self.post_order(root).into_iter().filter(|&op| op > newest).collect();
            ops.order();
        }
        self.remove_bridges(root);
        if self.settings.allows_unknown_ops {
            return Ok(());
        }
        let is_left = |&op: &Op| {
            self.settings.covers(self, op)
                && involves_tensors(self, op)
                && !(self.is(op, TO_TENSOR_OP) || self.is(op, TO_BUFFER_OP))
                && !(is_unused(self, op) && is_effect_free(self, op) && self.regions(op).is_empty())
        };
        match self.post_order(root).into_iter().find(is_left) {
            Some(op) => Err(self.error(op, &NOT_BUFFERIZED, "op was not bufferized").help(advice(self, op))),
            None => Ok(()),
        }
    }

    fn remove_bridges(&mut self, root: Op) {
        let (mut ops, mut changed) = (self.post_order(root), false);
        for &op in &ops {
            if self.is(op, TO_BUFFER_OP) {
                changed |= build::skip_round_trip(self.rw, op, self.settings.alignment).is_some();
            }
        }
        ops.retain(|&op| !self.is_erased(op) && self.is(op, TO_TENSOR_OP) && is_unused(self, op));
        for &op in &ops {
            self.rw.erase(op);
        }
        if changed || !ops.is_empty() {
            self.rw.report(root, "bridges", "the casts between tensors and buffers are no longer needed");
        }
    }

    pub fn buffer_type(&mut self, value: Value) -> Type {
        let query = Query { ir: self.rw, settings: self.settings, facts: &self.facts };
        Typing::new(query, &mut self.types).of(value)
    }

    /// The buffer of a tensor, and any other value as it is. It leaves the insertion point before `user`.
    pub fn buffer(&mut self, user: Op, value: Value) -> Value {
        if !holds_tensor(self, value) {
            return value;
        } else if let Some(op) = self.defined_by(value, TO_TENSOR_OP) {
            return self.operand(op, 0);
        }
        match (self.defining_op(value), self.value_block(value)) {
            (Some(op), _) => self.rw.insert_after(op),
            (None, block) => self.rw.insert_at_start(block.expect("an argument has a block")),
        }
        let ty = self.buffer_type(value);
        let buffer = self.rw.build(TO_BUFFER_OP, self.value_loc(value), &[value], ty);
        self.rw.insert_before(user);
        buffer
    }

    pub fn operand_buffer(&mut self, op: Op, index: usize) -> Value {
        self.buffer(op, self.operand(op, index))
    }

    pub fn operand_buffers(&mut self, op: Op) -> Values {
        (0..self.operands(op).len()).map(|index| self.operand_buffer(op, index)).collect()
    }

    /// Gives the op's operand its buffer, cast to the type of the buffer of `target`.
    pub fn hand_on(&mut self, op: Op, index: usize, target: Option<Value>) -> Value {
        let buffer = self.operand_buffer(op, index);
        let Some(target) = target.filter(|_| holds_tensor(self, self.operand(op, index))) else { return buffer };
        let (ty, loc) = (self.buffer_type(target), self.loc(op));
        cast(self.rw, loc, buffer, ty)
    }

    /// Replaces the op by these values, which are buffers where its results are tensors.
    pub fn replace(&mut self, op: Op, values: &[Value]) -> Result {
        self.rw.insert_before(op);
        let mut replacements = Values::from(values);
        for (value, ty) in replacements.iter_mut().zip(Types::from(self.result_types(op))) {
            if self.is_tensor(ty) {
                *value = self.rw.build(TO_TENSOR_OP, self.value_loc(*value), &[*value], ty);
            }
        }
        self.rw.replace(op, &replacements);
        Ok(())
    }

    pub fn replace_with(&mut self, op: Op, new: NewOp<'c>) -> Result {
        let new = self.rw.create(new);
        self.replace(op, &Values::from(self.results(new)))
    }

    /// Describes the op with other operands and results. It takes the op's regions.
    pub fn rebuilt(&mut self, op: Op, operands: &[Value], results: &[Type]) -> NewOp<'c> {
        let mut new = NewOp { operands: operands.into(), result_types: results.into(), ..self.describe(op) };
        for region in &mut new.regions {
            *region = self.rw.take_blocks(*region);
        }
        new
    }

    pub fn result_buffer_types(&mut self, op: Op) -> Types {
        Values::from(self.results(op)).iter().map(|&result| self.buffer_type(result)).collect()
    }

    /// Turns the block's tensor arguments into buffers, and does the same for the branches to it.
    pub fn convert_arguments(&mut self, block: Block) {
        let (op, arguments) = (self.block_owner(block).expect("an owner"), Values::from(self.arguments(block)));
        let types: Types = arguments.iter().map(|&argument| self.buffer_type(argument)).collect();
        for (&argument, &ty) in arguments.iter().zip(&types) {
            let (tensor, uses) = (self.type_of(argument), self.uses(argument).collect::<Vec<_>>());
            if tensor == ty {
                continue;
            }
            self.rw.modify(op, |ir| ir.set_type(argument, ty));
            self.rw.insert_at_start(block);
            let bridge = self.rw.build(TO_TENSOR_OP, self.value_loc(argument), &[argument], tensor);
            for each in uses {
                self.rw.set_operand(each.op, each.index, bridge);
            }
        }
        for branch in self.block_uses(block).collect::<Vec<_>>() {
            self.rw.insert_before(branch.op);
            for (index, &ty) in self.successor_operand_range(branch.op, branch.index).unwrap_or_default().zip(&types) {
                let (tensor, loc) = (self.operand(branch.op, index), self.loc(branch.op));
                if holds_tensor(self, tensor) {
                    let own = self.buffer_type(tensor);
                    let buffer = self.rw.build(TO_BUFFER_OP, loc, &[tensor], own);
                    let buffer = cast(self.rw, loc, buffer, ty);
                    self.rw.set_operand(branch.op, index, buffer);
                }
            }
        }
    }

    pub fn allocate_like(&mut self, op: Op, tensor: Value, has_contents: bool) -> Result<Value> {
        allocate_like(self.rw, self.settings, op, tensor, has_contents)
    }
}

/// A tensor with a buffer of its own and the shape of `tensor`, for the sake of `op`.
pub fn allocate_like(
    rw: &mut Rewriter,
    settings: &Settings,
    op: Op,
    tensor: Value,
    has_contents: bool,
) -> Result<Value> {
    let (ty, loc) = (rw.type_of(tensor), rw.loc(op));
    if rw.rank(ty).is_none() {
        return Err(rw.error(op, &copies::UNRANKED_COPY, "copying of unranked tensors is not implemented"));
    }
    let new = rw.new_op(ALLOC_TENSOR_OP, loc).results(&[ty]);
    if has_contents {
        return Ok(rw.create_value(new.operand_groups(&[&[], &[tensor], &[]])));
    }
    let sizes = match rw.defining_op(tensor).and_then(|op| crate::models::model(rw, op)?.sizes) {
        Some(sizes) => sizes(rw, tensor),
        None => build::dynamic_sizes(rw, loc, tensor),
    };
    let query = Query { ir: rw, settings, facts: &Facts::default() };
    let space = memref::space(rw, Typing::new(query, &mut HashMap::new()).of(tensor));
    Ok(rw.create_value(new.operand_groups(&[&sizes, &[], &[]]).with("memory_space", space)))
}

fn advice(ir: &Ir, op: Op) -> String {
    let remedy = if ir.has_trait(op, Trait::Elementwise) { "Run `convert-elementwise-to-linalg`" } else { "Lower it" };
    format!("`{}` has no form on buffers. {remedy} first, or give the pass `allow-unknown-ops`.", ir.op_name(op))
}
