//! The memref ops that make, free, read and write memory.

use irlab_dialects_memory::memref::{self, strided};
use irlab_dialects_vector::vector::Vector;
use irlab_interpreter::*;
use irlab_ir::*;

use super::{dim, indices, product, rank, result_shape, views};
use crate::scalar::combine;

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    Some(match ir.op_name(op) {
        memref::ALLOC_OP => compute(|run, x| allocate(run, &x, Storage::Heap)),
        memref::ALLOCA_OP => compute(|run, x| allocate(run, &x, Storage::Stack)),
        memref::REALLOC_OP => compute(reallocate),
        memref::DEALLOC_OP => effect(|run, x| run.free(&x[0].memref()?.buffer)),
        memref::ALLOCA_SCOPE_OP => control(|run, _| {
            run.enter_scope();
            let leave = |run: &mut Interpreter, results| {
                run.leave_scope();
                Ok(Next::Results(results))
            };
            Ok(Next::Enter(run.ir.body(run.op, 0), Data::new(), Some(Box::new(leave))))
        }),
        memref::ALLOCA_SCOPE_RETURN_OP | memref::ATOMIC_YIELD_OP => yields(),
        memref::GET_GLOBAL_OP => compute(|run, _| global(run)),
        memref::LOAD_OP => inspect(|_, x| x[0].memref()?.load(&indices(&x[1..])?)),
        memref::STORE_OP => effect(|_, x| x[1].memref()?.store(&indices(&x[2..])?, x[0].clone())),
        memref::COPY_OP => effect(|run, x| copy(run, x[0].memref()?, x[1].memref()?)),
        memref::PREFETCH_OP => effect(|_, _| Ok(())),
        memref::ATOMIC_RMW_OP => {
            let kinds = ir.enum_schema(ir.enum_named("memref.AtomicKind")?);
            let kind = kinds.case_of(ir.attr_enum(op, "kind")?)?.to_string();
            compute(move |_, x| {
                let (memref, index) = (x[1].memref()?, indices(&x[2..])?);
                let old = memref.load(&index)?;
                memref.store(&index, combine(&kind, &old, &x[0])?)?;
                Ok(old)
            })
        }
        memref::GENERIC_ATOMIC_RMW_OP => compute(|run, x| {
            let (memref, index) = (x[0].memref()?, indices(&x[1..])?);
            let old = memref.load(&index)?;
            let new = run.run_region(run.ir.regions(run.op)[0], smallvec![old.clone()])?.pop();
            memref.store(&index, new.unwrap_or_else(|| old.clone()))?;
            Ok(old)
        }),
        memref::DIM_OP => dim(),
        memref::RANK_OP => rank(),
        _ => return views::evaluate(ir, op),
    })
}

fn allocate(run: &mut Interpreter, operands: &[Datum], storage: Storage) -> Outcome<Datum> {
    let (dynamic, symbols) = operands.split_at(run.ir.operand_range(run.op, 0).end);
    let sizes = result_shape(run, dynamic)?;
    if sizes.iter().any(|&size| size < 0) {
        run.reserve(&sizes)?;
    }
    // Any layout that keeps the elements apart behaves as the row-major one does.
    let layout = strided(run.ir, run.result_type()).filter(|_| symbols.is_empty());
    let (offset, strides) = match layout {
        Some(layout) if layout.offset >= 0 && layout.strides.iter().all(|&stride| stride >= 0) => {
            (layout.offset, layout.strides)
        }
        _ => (0, row_major_strides(&sizes)),
    };
    let last = sizes
        .iter()
        .zip(&strides)
        .fold(offset, |last, (size, stride)| last.saturating_add((size - 1).saturating_mul(*stride)));
    // Each lane of a vector has a cell, so that `vector.type_cast` can group them in another way.
    let element = Vector::of_type(run.ir, run.ir.element_type(run.result_type()));
    let lanes = (element.rank() > 0).then(|| std::rc::Rc::new(element.shape.into()));
    let cells = if product(&sizes) == 0 { 0 } else { last.saturating_add(1).saturating_mul(element.count()) };
    let buffer = run.allocate(cells, storage)?;
    Ok(MemRef { buffer, offset, sizes, strides, packing: None, lanes }.into())
}

fn reallocate(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let (old, sizes) = (x[0].memref()?, result_shape(run, &x[1..])?);
    let new = MemRef::whole(run.allocate(sizes[0], Storage::Heap)?, &sizes);
    for at in 0..sizes[0].min(old.sizes[0]) {
        new.store(&[at], old.load(&[at])?)?;
    }
    run.free(&old.buffer)?;
    Ok(new.into())
}

fn global(run: &mut Interpreter) -> Outcome<Datum> {
    let (ir, user, definition) = (run.ir, run.op, run.resolve("name")?);
    if let Some(memref) = run.globals.get(&definition) {
        return Ok(memref.clone());
    }
    let sizes = result_shape(run, &[])?;
    let storage = if ir.has_attr(definition, "constant") { Storage::Constant } else { Storage::Global };
    let initial = match ir.attr(definition, "initial_value") {
        Some(initial) => initial,
        // No other module can define a private global, so lowering gives it storage of its own.
        None if ir.attr_str(definition, "sym_visibility") == Some("private") => Attr::UNIT,
        None => return Err(Fault::unsupported("its global is external")),
    };
    run.op = definition;
    let buffer = if initial == Attr::UNIT {
        run.allocate(product(&sizes), storage)?
    } else {
        let cells = run.constant(initial)?.elements().to_vec();
        run.buffer_of(cells, storage)
    };
    run.op = user;
    let memref = Datum::from(MemRef::whole(buffer, &sizes));
    run.globals.insert(definition, memref.clone());
    Ok(memref)
}

pub fn copy(run: &mut Interpreter, from: &MemRef, to: &MemRef) -> Outcome {
    if from.sizes != to.sizes {
        return Err(Fault::shapes(&from.sizes, &to.sizes));
    }
    run.reserve(&from.sizes)?;
    for_each_index(&from.sizes, &mut |index| to.store(index, from.load(index)?))
}
