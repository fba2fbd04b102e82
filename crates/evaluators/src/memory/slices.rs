//! What tensors and memrefs share: offsets, sizes and strides, and groups of dimensions.

use irlab_dialects_memory::{SLICE_LISTS, dropped_dims, reassociation_groups};
use irlab_interpreter::*;
use irlab_ir::*;

use super::product;

/// `numbers` has `DYNAMIC` for each of the values.
pub fn mixed(numbers: &[i64], values: &[Datum]) -> Outcome<Dims> {
    let mut values = values.iter();
    let entry = |&number: &i64| match number {
        DYNAMIC => values.next().map_or(Ok(DYNAMIC), Datum::as_index),
        _ => Ok(number),
    };
    numbers.iter().map(entry).collect()
}

pub struct Slice {
    pub offsets: Dims,
    pub sizes: Dims,
    pub strides: Dims,
}

impl Slice {
    /// That of the running op.
    pub fn of(run: &Interpreter, operands: &[Datum]) -> Outcome<Self> {
        let (ir, op) = (run.ir, run.op);
        let [offsets, sizes, strides] = SLICE_LISTS.map(|(group, attr)| {
            mixed(&run.ints(attr), &operands[ir.operand_range(op, ir.operand_group_index(op, group))])
        });
        Ok(Self { offsets: offsets?, sizes: sizes?, strides: strides? })
    }

    /// Where an element of the slice is in the whole.
    fn index_in_whole(&self, index: &[i64]) -> Dims {
        (0..index.len())
            .map(|dim| self.offsets[dim].saturating_add(index[dim].saturating_mul(self.strides[dim])))
            .collect()
    }

    /// Its first and last elements must be in the whole.
    pub fn check_bounds(&self, whole: &[i64]) -> Outcome {
        if self.sizes.iter().any(|&size| size < 0) {
            return Err(Fault::shapes(&self.sizes, whole));
        } else if self.sizes.contains(&0) {
            return Ok(());
        }
        let last: Dims = self.sizes.iter().map(|size| size - 1).collect();
        for corner in [self.offsets.clone(), self.index_in_whole(&last)] {
            if corner.iter().zip(whole).any(|(at, size)| !(0..*size).contains(at)) {
                return Err(Fault::out_of_bounds(whole, &corner));
            }
        }
        Ok(())
    }

    pub fn extract(&self, run: &mut Interpreter, whole: &Datum) -> Outcome<Datum> {
        let part = run.tabulate(&self.sizes, &mut |index| whole.get(&self.index_in_whole(index)))?;
        let shape = without_dropped(run, &self.sizes);
        if shape == self.sizes { Ok(part) } else { run.reshape(&part, &shape) }
    }

    pub fn insert(&self, run: &mut Interpreter, part: &Datum, whole: &mut Datum) -> Outcome {
        let without_ones = |sizes: &[i64]| sizes.iter().copied().filter(|&size| size != 1).collect::<Dims>();
        if without_ones(part.shape()) != without_ones(&self.sizes) {
            return Err(Fault::shapes(part.shape(), &self.sizes));
        }
        run.reserve(&self.sizes)?;
        run.prepare_to_change(whole)?;
        let mut elements = part.elements().iter().cloned();
        for_each_index(&self.sizes, &mut |index| {
            elements.next().map_or(Ok(()), |element| whole.set(&self.index_in_whole(index), element))
        })
    }
}

/// Leaves out the items for the dimensions of size 1 that the running op's result lacks.
pub fn without_dropped(run: &Interpreter, items: &[i64]) -> Dims {
    let kept = run.ir.shape(run.result_type()).unwrap_or_default();
    let dropped = dropped_dims(&run.ints("static_sizes"), kept).unwrap_or_default();
    (0..items.len()).filter(|&dim| dropped.get(dim) != Some(&true)).map(|dim| items[dim]).collect()
}

/// The sizes that the running op's groups of dimensions come to.
pub fn collapsed(run: &Interpreter, expanded: &[i64]) -> Dims {
    reassociation_groups(run.ir, run.op)
        .into_iter()
        .map(|group| product(expanded.get(group).unwrap_or_default()))
        .collect()
}

/// The sizes of the running `expand_shape`.
pub fn expanded(run: &Interpreter, operands: &[Datum]) -> Outcome<Dims> {
    let (source, sizes) = (operands[0].shape(), mixed(&run.ints("static_output_shape"), &operands[1..])?);
    if *collapsed(run, &sizes) != *source || sizes.iter().any(|&size| size < 0) {
        return Err(Fault::shapes(source, &sizes));
    }
    Ok(sizes)
}
