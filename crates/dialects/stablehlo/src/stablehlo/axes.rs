//! Lists of axes, for those who run or lower a valid op.

use irlab_ir::*;

pub type Axes = SmallVec<[usize; 4]>;

/// Each parameter of an attribute that holds dimension numbers, as a list.
pub fn dimension_numbers<const COUNT: usize>(ir: &Ir, op: Op, name: &str, key: CustomKey) -> [Axes; COUNT] {
    let params = ir.attr(op, name).and_then(|attr| ir.attr_params(attr, key)).unwrap_or_default();
    std::array::from_fn(|index| match params.get(index).map(|&param| (ir.as_dense_array(param), param)) {
        Some((Some(list), _)) => list.ints().map(|dim| dim as usize).collect(),
        Some((None, param)) => ir.as_int(param).map(|dim| dim as usize).into_iter().collect(),
        None => Axes::new(),
    })
}

pub fn other_axes(rank: usize, taken: &[&[usize]]) -> Axes {
    (0..rank).filter(|axis| !taken.iter().any(|list| list.contains(axis))).collect()
}
