//! The ops that apply a region to elements.

use irlab_interpreter::*;
use irlab_ir::*;

use super::numbers::convert;
use super::windows::{Window, stated_padding};
use super::{attr_int, axes, check_same, number_of, offsets, only, operand_number, other_axes, picked};

/// The operands from `first` on, with the element types that the region takes, which may be wider.
pub fn promoted(run: &mut Interpreter, mut operands: Data, first: usize, body: Region) -> Outcome<Data> {
    for (nth, (operand, &argument)) in operands.iter_mut().zip(run.ir.region_arguments(body)).enumerate() {
        let (from, to) = (operand_number(run, first + nth)?, number_of(run.ir, argument)?);
        if from != to {
            *operand = run.map_elements(std::slice::from_ref(operand), &|x| Ok(convert(&x[0], from, to)))?;
        }
    }
    Ok(operands)
}

fn common_shape(inputs: &[Datum]) -> Outcome<&[i64]> {
    for input in inputs {
        check_same(inputs[0].shape(), input.shape())?;
    }
    Ok(inputs[0].shape())
}

/// Builds the results of a reduction, one element of each at a time.
struct Reduction<'d> {
    inputs: &'d [Datum],
    inits: &'d [Datum],
    body: Region,
    so_far: Data,
    results: Vec<Vec<Datum>>,
}

impl<'d> Reduction<'d> {
    fn new(run: &mut Interpreter, operands: &'d [Datum], shape: &[i64]) -> Outcome<Self> {
        let (inputs, inits) = operands.split_at(operands.len() / 2);
        let results = inputs.iter().map(|_| run.reserve(shape).map(Vec::with_capacity)).collect::<Outcome<_>>()?;
        Ok(Self { inputs, inits, body: run.ir.regions(run.op)[0], so_far: inits.iter().cloned().collect(), results })
    }

    /// Takes in the inputs' elements at this position. Padding counts as the initial values.
    fn add(&mut self, run: &mut Interpreter, position: Option<usize>) -> Outcome {
        let mut arguments = std::mem::take(&mut self.so_far);
        match position {
            Some(position) => arguments.extend(self.inputs.iter().map(|input| input.elements()[position].clone())),
            None => arguments.extend(self.inits.iter().cloned()),
        }
        self.so_far = run.run_region(self.body, arguments)?;
        Ok(())
    }

    fn end_element(&mut self) {
        for ((result, so_far), init) in self.results.iter_mut().zip(&mut self.so_far).zip(self.inits) {
            result.push(std::mem::replace(so_far, init.clone()));
        }
    }

    fn finish(self, shape: &[i64]) -> Next {
        Next::Results(self.results.into_iter().map(|elements| Datum::array(shape, elements)).collect())
    }
}

pub fn reduce(run: &mut Interpreter, x: Data) -> Outcome<Next> {
    let x = promoted(run, x, 0, run.ir.regions(run.op)[0])?;
    let (input, mut reduced) = (common_shape(&x[..x.len() / 2])?, axes(&run.ints("dimensions")));
    reduced.order();
    let kept = other_axes(input.len(), &[&reduced]);
    let (shape, members) = (picked(input, &kept), offsets(run, input, &reduced)?);
    let mut reduction = Reduction::new(run, &x, &shape)?;
    for start in offsets(run, input, &kept)? {
        for member in &members {
            reduction.add(run, Some(start + member))?;
        }
        reduction.end_element();
    }
    Ok(reduction.finish(&shape))
}

fn stated_window(run: &mut Interpreter, input: &[i64]) -> Outcome<Window> {
    let padding = stated_padding(run)?;
    Ok(Window::new(run, input, &run.ints("window_dimensions"), &padding, ["base_dilations", "window_dilations"]))
}

pub fn reduce_window(run: &mut Interpreter, x: Data) -> Outcome<Next> {
    let x = promoted(run, x, 0, run.ir.regions(run.op)[0])?;
    let input = common_shape(&x[..x.len() / 2])?;
    let window = stated_window(run, input)?;
    let (shape, sizes, strides) = (window.positions(), window.sizes(), row_major_strides(input));
    let mut reduction = Reduction::new(run, &x, &shape)?;
    for_each_index(&shape, &mut |position| {
        for_each_index(&sizes, &mut |in_window| reduction.add(run, window.source(position, in_window, &strides)))?;
        reduction.end_element();
        Ok(())
    })?;
    Ok(reduction.finish(&shape))
}

fn decides(run: &mut Interpreter, region: Region, arguments: Data) -> Outcome<bool> {
    only(&run.run_region(region, arguments)?[0])?.is_true()
}

pub fn select_and_scatter(run: &mut Interpreter, mut x: Data) -> Outcome<Datum> {
    let (select, scatter) = (run.ir.regions(run.op)[0], run.ir.regions(run.op)[1]);
    let rest = promoted(run, x.drain(1..).collect(), 1, scatter)?;
    let (input, source) = (x[0].elements(), &rest[0]);
    let window = stated_window(run, x[0].shape())?;
    check_same(&window.positions(), source.shape())?;
    let (sizes, strides) = (window.sizes(), row_major_strides(x[0].shape()));
    let mut result = run.splat(x[0].shape(), only(&rest[1])?.clone())?;
    let elements = result.elements_mut();
    for_each_index(source.shape(), &mut |position| {
        let mut chosen: Option<usize> = None;
        for_each_index(&sizes, &mut |in_window| {
            let Some(next) = window.source(position, in_window, &strides) else { return run.spend(1) };
            match chosen {
                Some(old) if decides(run, select, smallvec![input[old].clone(), input[next].clone()])? => {}
                _ => chosen = Some(next),
            }
            Ok(())
        })?;
        if let Some(chosen) = chosen {
            let arguments = smallvec![source.get(position)?, elements[chosen].clone()];
            elements[chosen] = run.run_region(scatter, arguments)?.swap_remove(0);
        }
        Ok(())
    })?;
    Ok(result)
}

pub fn map(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let (shape, body) = (common_shape(&x)?, run.ir.regions(run.op)[0]);
    let mut elements = Vec::new();
    for position in 0..run.reserve(shape)? {
        let arguments = x.iter().map(|input| input.elements()[position].clone()).collect();
        elements.push(run.run_region(body, arguments)?.swap_remove(0));
    }
    Ok(Datum::array(shape, elements))
}

pub fn sort(run: &mut Interpreter, x: Data) -> Outcome<Next> {
    let (shape, comparator) = (common_shape(&x)?, run.ir.regions(run.op)[0]);
    let axis = attr_int(run, "dimension").rem_euclid(shape.len().max(1) as i64) as usize;
    let mut results = x.clone();
    for result in &results {
        run.prepare_to_change(result)?;
    }
    if x[0].elements().len() <= 1 {
        return Ok(Next::Results(results));
    }
    let members = offsets(run, shape, &[axis])?;
    for start in offsets(run, shape, &other_axes(shape.len(), &[&[axis]]))? {
        let row: Vec<_> = members.iter().map(|member| start + member).collect();
        let sorted = merge_sort(&row, &mut |a, b| {
            let pairs = x.iter().flat_map(|input| [a, b].map(|position| input.elements()[position].clone()));
            decides(run, comparator, pairs.collect())
        })?;
        for (result, input) in results.iter_mut().zip(&x) {
            for (&to, &from) in row.iter().zip(&sorted) {
                result.elements_mut()[to] = input.elements()[from].clone();
            }
        }
    }
    Ok(Next::Results(results))
}

/// Stable. Unlike the standard sorts, it takes a comparison that can fail, or that is not an order.
pub fn merge_sort(items: &[usize], is_less: &mut dyn FnMut(usize, usize) -> Outcome<bool>) -> Outcome<Vec<usize>> {
    if items.len() <= 1 {
        return Ok(items.to_vec());
    }
    let (left, right) = items.split_at(items.len() / 2);
    let (left, right) = (merge_sort(left, is_less)?, merge_sort(right, is_less)?);
    let (mut left, mut right, mut merged) = (&left[..], &right[..], Vec::with_capacity(items.len()));
    while let ([a, ..], [b, ..]) = (left, right) {
        let side = if is_less(*b, *a)? { &mut right } else { &mut left };
        merged.extend(side.split_off_first());
    }
    merged.extend(left.iter().chain(right));
    Ok(merged)
}
