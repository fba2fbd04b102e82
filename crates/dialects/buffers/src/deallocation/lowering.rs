//! `bufferization-lower-deallocations`: a `dealloc` becomes comparisons of addresses and plain deallocations.

use irlab_dialects_core::func;
use irlab_dialects_memory::memref;
use irlab_ir::*;
use irlab_passes::{Options, Rewriter, Runner};

use crate::bufferization::DEALLOC_OP;
use crate::bufferization::deallocs::Parts;
use crate::build;
use crate::one_shot::is_within;
use crate::scalars::{Comparison, Emitter};
use crate::to_memref::fold_what_is_not_legal;

rule! {
    /// Buffers that may overlap are compared by a helper function. A pass that runs on one function may not add
    /// another to the module.
    HELPER = "bufferization.dealloc-helper", "A `dealloc` of several buffers is lowered by a pass on the module",
}

pub fn run(Runner { rw, .. }: &mut Runner, root: Op, _: &Options) -> Result {
    let mut helpers = Helpers::default();
    fold_what_is_not_legal(rw, root);
    for op in rw.pre_order(root) {
        if rw.is(op, DEALLOC_OP) {
            helpers.lower(rw, root, op)?;
        }
    }
    Ok(())
}

/// The name of the helper function of each symbol table.
#[derive(Default)]
pub struct Helpers(HashMap<Op, Name>);

impl Helpers {
    pub fn lower(&mut self, rw: &mut Rewriter, root: Op, op: Op) -> Result {
        let parts = Parts::of(rw, op);
        let results = match parts.freed[..] {
            [] => {
                let mut emit = Emitter::before(rw, op);
                parts.retained.iter().map(|_| emit.bool(false)).collect()
            }
            [(buffer, condition)] => free_one(&mut Emitter::before(rw, op), buffer, condition, &parts.retained),
            _ => {
                let Some(table) = irlab_verify::nearest_symbol_table(rw, op).filter(|&it| is_within(rw, it, root))
                else {
                    let message = "library function required for generic lowering, but cannot be automatically inserted when operating on functions";
                    return Err(rw.error(op, &HELPER, message));
                };
                let helper = *self.0.entry(table).or_insert_with(|| define_helper(rw, table));
                free_many(&mut Emitter::before(rw, op), &parts, helper)
            }
        };
        rw.replace(op, &results);
        rw.report(op, "dealloc", "a buffer is freed if it is owned, and no retained buffer has its address");
        Ok(())
    }
}

fn free_if(emit: &mut Emitter, condition: Value, buffer: Value) {
    emit.when(condition, &|emit| emit.effect(memref::DEALLOC_OP, &[buffer]));
}

fn free_one(emit: &mut Emitter, buffer: Value, condition: Value, retained: &[Value]) -> Values {
    if retained.is_empty() {
        free_if(emit, condition, buffer);
        return Values::new();
    }
    let (address, mut differences) = (emit.address(buffer), Values::new());
    for &kept in retained {
        let other = emit.address(kept);
        differences.push(emit.compare(Comparison::Different, address, other));
    }
    let is_free = differences[1..].iter().fold(differences[0], |all, &next| emit.and(all, next));
    let should_free = emit.and(is_free, condition);
    free_if(emit, should_free, buffer);
    let yes = emit.bool(true);
    let inherits = |differs| {
        let is_same = emit.value(irlab_dialects_core::arith::XORI_OP, &[differs, yes], Type::I1);
        emit.and(is_same, condition)
    };
    differences.into_iter().map(inherits).collect()
}

fn list_type(cx: &Context, length: i64, element: Type) -> Type {
    cx.memref_type(Some(&[length]), element, None, None)
}

fn free_many(emit: &mut Emitter, Parts { freed, retained }: &Parts, helper: Name) -> Values {
    let list = |emit: &mut Emitter, length: usize, element| {
        build::alloc(emit.rw, emit.loc, list_type(emit.rw, length as i64, element), &[], 0)
    };
    let any_length = |emit: &mut Emitter, list: Value| {
        let ty = list_type(emit.rw, DYNAMIC, emit.rw.element_type(emit.rw.type_of(list)));
        emit.value(memref::CAST_OP, &[list], ty)
    };
    let fill = |emit: &mut Emitter, list: Value, values: Values| {
        for (position, value) in values.into_iter().enumerate() {
            let value = if crate::flow::is_buffer(emit.rw, value) { emit.address(value) } else { value };
            let index = emit.index(position);
            emit.store(value, list, index);
        }
    };
    let read = |emit: &mut Emitter, list: Value, position: usize| {
        let index = emit.index(position);
        emit.load(list, index)
    };
    let (addresses, conditions) = (list(emit, freed.len(), Type::INDEX), list(emit, freed.len(), Type::I1));
    let kept = list(emit, retained.len(), Type::INDEX);
    fill(emit, addresses, freed.iter().map(|pair| pair.0).collect());
    fill(emit, conditions, freed.iter().map(|pair| pair.1).collect());
    fill(emit, kept, retained.clone());
    let inputs = [addresses, conditions, kept].map(|list| any_length(emit, list));
    let (verdicts, owners) = (list(emit, freed.len(), Type::I1), list(emit, retained.len(), Type::I1));
    let outputs = [verdicts, owners].map(|list| any_length(emit, list));
    let call = emit.rw.new_op(func::CALL_OP, emit.loc).operands(&[inputs[0], inputs[2], inputs[1]]).operands(&outputs);
    emit.rw.create(call.with("callee", emit.rw.symbol_ref(helper)));
    for (position, &(buffer, _)) in freed.iter().enumerate() {
        let verdict = read(emit, verdicts, position);
        free_if(emit, verdict, buffer);
    }
    let results = (0..retained.len()).map(|position| read(emit, owners, position)).collect();
    for list in [addresses, kept, conditions, verdicts, owners] {
        emit.effect(memref::DEALLOC_OP, &[list]);
    }
    results
}

fn define_helper(rw: &mut Rewriter, table: Op) -> Name {
    let names = (0..).map(|number| rw.name(format!("dealloc_helper_{number}")));
    let is_free = |&name: &Name| rw.child_ops(table).all(|op| rw.symbol_name(op) != Some(name));
    let name = [rw.name("dealloc_helper")].into_iter().chain(names).find(is_free).expect("the names never end");
    let inputs = [Type::INDEX, Type::INDEX, Type::I1, Type::I1, Type::I1].map(|ty| list_type(rw, DYNAMIC, ty));
    let (region, loc) = (rw.create_region(), rw.loc(table));
    let body = rw.create_block(region, None, &inputs.map(|ty| (ty, loc)));
    let function = rw
        .new_op(func::FUNC_OP, loc)
        .regions(&[region])
        .with("sym_name", name.attr())
        .with("sym_visibility", rw.string_attr("private"))
        .with("function_type", rw.type_attr(rw.function_type(&inputs, &[])));
    rw.insert_at_end(rw.body(table, 0));
    rw.create(function);
    rw.insert_at_end(body);
    let lists = rw.arguments(body).try_into().expect("five arguments");
    compare_all(&mut Emitter { rw, loc }, lists);
    name
}

fn compare_all(emit: &mut Emitter, [addresses, kept, conditions, verdicts, owners]: [Value; 5]) {
    let (zero, one, yes, no) = (emit.index(0), emit.index(1), emit.bool(true), emit.bool(false));
    let [count, kept_count] = [addresses, kept].map(|list| emit.value(memref::DIM_OP, &[list, zero], Type::INDEX));
    emit.repeat([zero, kept_count, one], &[], &|emit, inner| {
        emit.store(no, owners, inner[0]);
        Values::new()
    });
    emit.repeat([zero, count, one], &[], &|emit, outer| {
        let (address, condition) = (emit.load(addresses, outer[0]), emit.load(conditions, outer[0]));
        let is_not_kept = emit.repeat([zero, kept_count, one], &[yes], &|emit, inner| {
            let other = emit.load(kept, inner[0]);
            let is_same = emit.compare(Comparison::Equal, other, address);
            emit.when(is_same, &|emit| {
                let owned = emit.load(owners, inner[0]);
                let owned = emit.or(owned, condition);
                emit.store(owned, owners, inner[0]);
            });
            let differs = emit.compare(Comparison::Different, other, address);
            smallvec![emit.and(inner[1], differs)]
        });
        let is_first = emit.repeat([zero, outer[0], one], &is_not_kept, &|emit, inner| {
            let other = emit.load(addresses, inner[0]);
            let differs = emit.compare(Comparison::Different, other, address);
            smallvec![emit.and(inner[1], differs)]
        });
        let verdict = emit.and(is_first[0], condition);
        emit.store(verdict, verdicts, outer[0]);
        Values::new()
    });
    emit.effect(func::RETURN_OP, &[]);
}
