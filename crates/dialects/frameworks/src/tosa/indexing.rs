//! The ops whose each element is read from some place in an operand.

use irlab_dialects_core::arith;
use irlab_dialects_memory::linalg;
use irlab_dialects_memory::shared::Ints;
use irlab_dialects_memory::shared::mixed::{List, Mixed};
use irlab_dialects_memory::shared::sizes::dynamic_count;
use irlab_dialects_tosa::tosa;
use irlab_ir::*;
use irlab_passes::ensure;

use crate::build::{Builder, one};

pub fn transpose(b: &mut Builder) -> Option<Values> {
    let (input, order) = (b.inputs[0], b.ints("perms"));
    let sizes = b.sizes(input);
    let output = b.empty_of_sizes(&order.iter().map(|&dim| sizes[dim as usize]).collect::<List>(), b.result_element());
    one(b.copying(linalg::TRANSPOSE_OP, ("permutation", &order), input, output)?)
}

pub fn reverse(b: &mut Builder) -> Option<Values> {
    let (input, axis) = (b.inputs[0], b.axis()?);
    let shape = b.shape_of(input);
    ensure(axis < shape.len())?;
    let (sizes, length) = (b.dynamic_sizes(shape, &|b, dim| b.dim(input, dim)), b.dim(input, axis));
    let output = b.empty(b.type_of(input), &sizes);
    one(b.tabulate(&[], output, &|b, _| {
        let mut index = Values::new();
        for dim in 0..shape.len() {
            index.push(b.counter(dim));
            if dim == axis {
                let last = b.binary_with(arith::SUBI_OP, length, 1);
                index[dim] = b.sub(last, index[dim]);
            }
        }
        one(b.extract(input, &index))
    })?)
}

pub fn tile(b: &mut Builder) -> Option<Values> {
    let (input, multiples, shape) = (b.inputs[0], b.known_ints(1)?, b.result_shape());
    ensure(multiples.iter().all(|&multiple| multiple > 0) && dynamic_count(shape) <= 1)?;
    let sizes = b.sizes(input);
    let sizes: List =
        multiples.iter().zip(sizes).flat_map(|(&multiple, size)| [Mixed::Number(multiple), size]).collect();
    let output = b.empty_of_sizes(&sizes, b.result_element());
    let repeated = b.rearrange(input, b.counters((0..shape.len()).map(|dim| 2 * dim + 1)), output)?;

    let stated: Ints = shape.iter().map(|&size| size.max(-1)).collect();
    let values = b.dense_ints_attr(b.tensor_type(&[shape.len() as i64], Type::INDEX), &stated);
    let stated = b.value(b.start(tosa::CONST_SHAPE_OP).with("values", values), b.type_of(b.inputs[1]));
    one(b.build(tosa::RESHAPE_OP, &[repeated, stated], b.result_type()))
}

pub fn gather(b: &mut Builder) -> Option<Values> {
    let (values, indices) = (b.inputs[0], b.inputs[1]);
    let output = b.empty_with(b.result_type(), &|b, dim| b.dim(if dim == 1 { indices } else { values }, dim));
    one(b.tabulate(&[(indices, b.counters(0..2))], output, &|b, x| {
        let index = [b.counter(0), b.index_cast(x[0], Type::INDEX), b.counter(2)];
        one(b.extract(values, &index))
    })?)
}

pub fn table(b: &mut Builder) -> Option<Values> {
    let (input, table) = (b.inputs[0], b.inputs[1]);
    let types = [b.element_of(input), b.element_of(table), b.result_element()];
    ensure(types == [Type::I8; 3] || types == [Type::I16, Type::I16, Type::I32])?;
    ensure(b.shape_of(input).len() == b.result_shape().len())?;
    let output = b.empty_like(b.result_type(), input);
    one(b.map_elements(&[input], output, &|b, x| {
        if types[0] == Type::I16 {
            return one(interpolate(b, table, x[0]));
        }
        let key = b.index_cast(x[0], Type::INDEX);
        let place = b.binary_with(arith::ADDI_OP, key, 128);
        one(b.extract(table, &[place]))
    })?)
}

/// The upper 9 bits of the key pick two neighbours, and its lower 7 weigh them.
fn interpolate(b: &mut Builder, table: Value, key: Value) -> Value {
    let key = b.resize(key, Type::I32, false);
    let [middle, fraction_bits, one, fraction_mask] = [1 << 15, 7, 1, 127].map(|number| b.int(Type::I32, number));
    let key = b.add(key, middle);
    let (place, fraction) =
        (b.binary(arith::SHRUI_OP, key, fraction_bits), b.binary(arith::ANDI_OP, key, fraction_mask));
    let places = [place, b.add(place, one)].map(|place| b.index_cast(place, Type::INDEX));
    let entries = places.map(|place| b.extract(table, &[place]));
    let [base, next] = entries.map(|entry| b.resize(entry, Type::I32, false));
    let (scaled, rise) = (b.binary(arith::SHLI_OP, base, fraction_bits), b.sub(next, base));
    let part_of_rise = b.mul(rise, fraction);
    b.add(scaled, part_of_rise)
}
