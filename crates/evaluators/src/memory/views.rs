//! The memref ops that give another view of the same memory.

use irlab_dialects_memory::memref::{self, strided};
use irlab_dialects_memory::reassociation_groups;
use irlab_interpreter::rules::SHAPE;
use irlab_interpreter::*;
use irlab_ir::*;

use super::maps::Map;
use super::slices::{Slice, collapsed, expanded, without_dropped};
use super::{product, result_shape};
use crate::control::forwards;

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    Some(match ir.op_name(op) {
        memref::ASSUME_ALIGNMENT_OP | memref::DISTINCT_OBJECTS_OP | memref::MEMORY_SPACE_CAST_OP => forwards(),
        memref::CAST_OP => view(cast),
        memref::SUBVIEW_OP => view(subview),
        memref::REINTERPRET_CAST_OP => view(|run, source, x| {
            let Slice { offsets, sizes, strides } = Slice::of(run, x)?;
            Ok(source.with_layout(offsets[0], sizes, strides))
        }),
        memref::VIEW_OP => view(of_bytes),
        memref::TRANSPOSE_OP => {
            let permutation = Map::of_attr(ir, op, "permutation")?;
            view(move |_, source, _| {
                Ok(source.with_layout(
                    source.offset,
                    permutation.apply(&source.sizes)?,
                    permutation.apply(&source.strides)?,
                ))
            })
        }
        memref::RESHAPE_OP => view(|run, source, x| {
            run.reserve(x[1].shape())?;
            let sizes = x[1].memref()?.contents()?.as_indices()?;
            if product(&sizes) != product(&source.sizes) {
                return Err(Fault::shapes(&source.sizes, &sizes));
            }
            Ok(source.with_layout(source.offset, sizes.clone(), row_major_strides(&sizes)))
        }),
        memref::COLLAPSE_SHAPE_OP => view(collapse),
        memref::EXPAND_SHAPE_OP => view(|run, source, x| {
            let (sizes, mut strides) = (expanded(run, x)?, Dims::new());
            for (group, stride) in reassociation_groups(run.ir, run.op).into_iter().zip(&source.strides) {
                strides.extend(row_major_strides(&sizes[group]).iter().map(|inner| inner.wrapping_mul(*stride)));
            }
            strides.resize(sizes.len(), 1);
            Ok(source.with_layout(source.offset, sizes, strides))
        }),
        memref::EXTRACT_STRIDED_METADATA_OP => control(|_, x| {
            let source = x[0].memref()?;
            let mut results: Data = smallvec![source.with_layout(0, Dims::new(), Dims::new()).into()];
            results
                .extend([source.offset].iter().chain(&source.sizes).chain(&source.strides).map(|&it| Datum::index(it)));
            Ok(Next::Results(results))
        }),
        memref::EXTRACT_ALIGNED_POINTER_AS_INDEX_OP => compute(|_, x| {
            let source = x[0].memref()?;
            Ok(Datum::index(source.buffer.address.wrapping_add(source.packing.map_or(0, |(_, start)| start))))
        }),
        _ => return None,
    })
}

/// `make` gets the source, and all operands.
fn view(make: impl Fn(&mut Interpreter, &MemRef, &[Datum]) -> Outcome<MemRef> + 'static) -> Action {
    compute(move |run, x| {
        let mut view = make(run, x[0].memref()?, &x)?;
        if view.sizes.iter().any(|&size| size < 0) {
            run.reserve(&view.sizes)?;
        }
        // Any stride will do for a dimension of size 1, and the type may have chosen one.
        let stated = strided(run.ir, run.result_type()).map(|layout| layout.strides).unwrap_or_default();
        for ((stride, &size), stated) in view.strides.iter_mut().zip(&view.sizes).zip(stated) {
            if size == 1 && stated != DYNAMIC {
                *stride = stated;
            }
        }
        Ok(view.into())
    })
}

fn cast(run: &mut Interpreter, source: &MemRef, _: &[Datum]) -> Outcome<MemRef> {
    let ty = run.result_type();
    run.check_shape(&source.sizes, ty)?;
    let Some(stated) = strided(run.ir, ty).filter(|_| product(&source.sizes) > 0) else { return Ok(source.clone()) };
    let fits = |dim: usize| source.sizes[dim] == 1 || compatible_dims(stated.strides[dim], source.strides[dim]);
    if !compatible_dims(stated.offset, source.offset) || !(0..stated.strides.len()).all(fits) {
        let (offset, strides, ty) = (source.offset, &source.strides, run.ir.show(ty));
        return Err(Fault::undefined(
            &SHAPE,
            format!("gives the offset {offset} and the strides {strides:?} as a `{ty}`"),
        ));
    }
    Ok(source.clone())
}

fn subview(run: &mut Interpreter, source: &MemRef, operands: &[Datum]) -> Outcome<MemRef> {
    let slice = Slice::of(run, operands)?;
    slice.check_bounds(&source.sizes)?;
    let strides: Dims =
        slice.strides.iter().zip(&source.strides).map(|(step, stride)| step.wrapping_mul(*stride)).collect();
    let offset = source.position(&slice.offsets);
    Ok(source.with_layout(offset, without_dropped(run, &slice.sizes), without_dropped(run, &strides)))
}

fn collapse(run: &mut Interpreter, source: &MemRef, _: &[Datum]) -> Outcome<MemRef> {
    let mut strides = Dims::new();
    for group in reassociation_groups(run.ir, run.op) {
        let dims: Vec<_> = group.clone().filter(|&dim| source.sizes[dim] != 1).collect();
        let is_apart =
            |pair: &[usize]| source.strides[pair[0]] != source.strides[pair[1]].wrapping_mul(source.sizes[pair[1]]);
        if dims.windows(2).any(is_apart) && product(&source.sizes) > 0 {
            return Err(Fault::undefined(&SHAPE, "merges dimensions whose elements are not evenly spaced"));
        }
        strides.push(source.strides[dims.last().copied().unwrap_or(group.start)]);
    }
    Ok(source.with_layout(source.offset, collapsed(run, &source.sizes), strides))
}

fn of_bytes(run: &mut Interpreter, source: &MemRef, operands: &[Datum]) -> Outcome<MemRef> {
    let (shift, sizes) = (operands[1].as_index()?, result_shape(run, &operands[2..])?);
    let number =
        Number::of(run.ir, run.result_type()).ok_or_else(|| Fault::unsupported("its elements are not numbers"))?;
    let bytes = product(&sizes).saturating_mul(number.bytes() as i64);
    Slice { offsets: smallvec![shift], sizes: smallvec![bytes], strides: smallvec![1] }.check_bounds(&source.sizes)?;
    let start = source.packing.map_or(0, |(_, start)| start).wrapping_add(source.offset).wrapping_add(shift);
    Ok(MemRef { packing: Some((number, start)), ..MemRef::whole(source.buffer.clone(), &sizes) })
}
