//! Products and reductions, with or without a mask.

use irlab_dialects_core::arith;
use irlab_dialects_memory::shared::{Ints, terminator};
use irlab_dialects_vector::vector::{self, Nest, combiner, kind_of};
use irlab_ir::*;
use irlab_passes::ensure;

use super::maker::{Maker, leading_positions};
use super::one;
use crate::expand::positions;

pub fn outer_product(m: &mut Maker) -> Option<Values> {
    one(outer_product_of(m, m.op, None)?)
}

pub fn contract(m: &mut Maker) -> Option<Values> {
    one(contraction_of(m, m.op, None)?)
}

pub fn masked(m: &mut Maker) -> Option<Values> {
    let (inner, mask) = (vector::masked_op(m, m.op)?, m.input(0));
    ensure(m.operands(m.op).len() == 1 && m.operands(terminator(m, m.op, 0)) == m.results(inner))?;
    one(match m.op_name(inner) {
        vector::OUTERPRODUCT_OP => outer_product_of(m, inner, Some(mask))?,
        vector::CONTRACT_OP => contraction_of(m, inner, Some(mask))?,
        vector::REDUCTION_OP => reduce(m, inner, m.operand(inner, 0), m.operands(inner).get(1).copied(), Some(mask)),
        _ => return None,
    })
}

fn combine(m: &mut Maker, kind: &str, left: Value, right: Value) -> Value {
    let mnemonic = combiner(m, kind, m.vector(left).element).expect("the kind suits the elements");
    m.binary(&format!("arith.{mnemonic}"), left, right)
}

/// The element that changes no reduction of this kind.
fn neutral(cx: &Context, kind: &str, element: Type) -> Attr {
    if let Some(format) = cx.as_float_type(element) {
        let number = match kind {
            "add" => -0.0,
            "mul" => 1.0,
            "minimumf" => f64::INFINITY,
            "maximumf" => f64::NEG_INFINITY,
            _ => f64::NAN,
        };
        return cx.float_attr(Float::from_f64(format, number));
    }
    let width = arith::fold::element_width(cx, element);
    let sign_bit = IBig::ONE << width.saturating_sub(1) as usize;
    let number = match kind {
        "mul" => IBig::ONE,
        "and" | "minui" => IBig::NEG_ONE,
        "minsi" => sign_bit - IBig::ONE,
        "maxsi" => sign_bit,
        _ => IBig::ZERO,
    };
    cx.ap_int_attr(element, ApInt::new(width, number))
}

/// A `vector.reduction` of the kind that `model` has.
fn reduce(m: &mut Maker, model: Op, mut row: Value, start: Option<Value>, mask: Option<Value>) -> Value {
    let vector = m.vector(row);
    if let Some(mask) = mask {
        let neutrals = m.splat_attr(vector.ty, neutral(m, kind_of(m, model), vector.element));
        let neutrals = m.constant(neutrals, vector.ty);
        row = m.select(mask, row, neutrals);
    }
    let new = m.start(vector::REDUCTION_OP, &[row]).operands(start.as_slice());
    m.value(new.with("kind", m.attr_or_default(model, "kind")), vector.element)
}

fn outer_product_of(m: &mut Maker, op: Op, mask: Option<Value>) -> Option<Value> {
    let (left, right, sum) = (m.operand(op, 0), m.operand(op, 1), m.operands(op).get(2).copied());
    let (to, kind) = (m.vector(m.result(op)), kind_of(m, op));
    ensure(combiner(m, kind, to.element).is_some())?;
    let multiply = |m: &mut Maker, left: Value, right: Value, sum: Option<Value>, mask: Option<Value>| {
        let Some(sum) = sum else { return combine(m, "mul", left, right) };
        let updated = if kind == "add" && m.as_float_type(to.element).is_some() {
            m.build(vector::FMA_OP, &[left, right, sum], m.type_of(sum))
        } else {
            let product = combine(m, "mul", left, right);
            combine(m, kind, product, sum)
        };
        mask.map_or(updated, |mask| m.select(mask, updated, sum))
    };
    if to.rank() == 1 {
        let factor = m.broadcast(right, to.ty);
        return Some(multiply(m, left, factor, sum, mask));
    }
    let rows = leading_positions(to, 1)?;
    let mut result = m.zeros(to.ty);
    for position in rows {
        let factor = m.extract(left, &position);
        let factor = m.broadcast(factor, m.type_of(right));
        let [sum, mask] = [sum, mask].map(|whole| whole.map(|whole| m.extract(whole, &position)));
        let row = multiply(m, factor, right, sum, mask);
        result = m.insert(row, result, &position);
    }
    Some(result)
}

/// A vector of a contraction, with its parallel loops first, and then those that reduce.
struct Operand {
    value: Value,
    /// The loops of all its dimensions but the last.
    outer_loops: Vec<usize>,
    /// Those that have been extracted.
    rows: HashMap<Ints, Value>,
}

impl Operand {
    fn arranged(m: &mut Maker, value: Value, loops: &[usize], order: &[usize]) -> Self {
        let dims: Vec<usize> = order.iter().filter_map(|wanted| loops.iter().position(|each| each == wanted)).collect();
        let outer_loops = dims[..dims.len() - 1].iter().map(|&dim| loops[dim]).collect();
        Self { value: m.transpose(value, &dims), outer_loops, rows: HashMap::new() }
    }

    fn row(&mut self, m: &mut Maker, counters: &[i64]) -> Value {
        let position = self.outer_loops.iter().map(|&each| counters[each]).collect();
        *self.rows.entry(position).or_insert_with_key(|position| m.extract(self.value, position))
    }
}

fn contraction_of(m: &mut Maker, op: Op, mask: Option<Value>) -> Option<Value> {
    let (nest, sum, kind) = (Nest::of(m, op), m.operand(op, 2), kind_of(m, op));
    let (lengths, to, kept) = (nest.lengths(m, op), m.vector(sum), &nest.loops[2]);
    let reduced: Vec<usize> = (0..lengths.len()).filter(|each| !kept.contains(each)).collect();
    let order = [kept.clone(), reduced].concat();
    // The last loop runs along the rows that are multiplied. The others are unrolled.
    let (&last, unrolled) = order.split_last().filter(|_| order.len() > kept.len())?;
    let is_ready =
        |loops: &Vec<usize>| loops.contains(&last) && (!lengths[last].is_scalable || loops.last() == Some(&last));
    ensure(nest.loops[..2].iter().all(is_ready) && unrolled.iter().all(|&each| !lengths[each].is_scalable))?;
    let can_widen = |side: usize| {
        let from = m.vector(m.operand(op, side)).element;
        let is_alike = m.as_float_type(from).is_some() == m.as_float_type(to.element).is_some();
        from == to.element || is_alike && m.bit_width(from).is_some() && m.bit_width(from) < m.bit_width(to.element)
    };
    ensure(can_widen(0) && can_widen(1) && combiner(m, kind, to.element).is_some())?;
    let sizes: Ints = unrolled.iter().map(|&each| lengths[each].size).collect();
    positions(&sizes)?;
    let (places, steps) = (positions(&sizes[..kept.len()])?, positions(&sizes[kept.len()..])?);

    // MLIR adds the accumulator last to a matrix times a matrix or a vector.
    let adds_last =
        kind == "add" && !to.is_scalar() && matches!(nest.reduces[..], [false, true] | [false, false, true]);
    // It also takes first the factor that has the result's rows.
    let sides = if adds_last && !nest.loops[0].contains(&kept[0]) { [1, 0] } else { [0, 1] };
    let mut factors = sides.map(|side| {
        let factor = widened(m, m.operand(op, side), to.element);
        Operand::arranged(m, factor, &nest.loops[side], &order)
    });
    let mut mask = mask.map(|mask| Operand::arranged(m, mask, &Vec::from_iter(0..order.len()), &order));
    let (mut result, mut counters) = (if to.is_scalar() { sum } else { m.zeros(to.ty) }, vec![0; order.len()]);
    for place in places {
        let mut running = (!adds_last).then(|| if to.is_scalar() { sum } else { m.extract(sum, &place) });
        for step in &steps {
            for (&each, &counter) in unrolled.iter().zip(place.iter().chain(step)) {
                counters[each] = counter;
            }
            let [left, right] = factors.each_mut().map(|factor| factor.row(m, &counters));
            let (product, mask) = (combine(m, "mul", left, right), mask.as_mut().map(|mask| mask.row(m, &counters)));
            running = Some(reduce(m, op, product, running, mask));
        }
        result = m.insert(running.expect("no dimension of a vector is empty"), result, &place);
    }
    Some(if adds_last { combine(m, "add", result, sum) } else { result })
}

fn widened(m: &mut Maker, value: Value, element: Type) -> Value {
    let ty = m.with_element_type(m.type_of(value), element);
    let name = if m.as_float_type(element).is_some() { arith::EXTF_OP } else { arith::EXTSI_OP };
    if ty == m.type_of(value) { value } else { m.build(name, &[value], ty) }
}
