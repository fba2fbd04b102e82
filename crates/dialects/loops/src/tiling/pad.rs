//! Tiles `tensor.pad`. A tile is a slice of the source with its share of the padding, or else all padding.

use irlab_dialects_core::{arith, scf};
use irlab_dialects_memory::shared::build::cast_to;
use irlab_dialects_memory::shared::mixed::{self, List, Mixed};
use irlab_dialects_memory::shared::{result_type, shape_of, terminator, with_shape};
use irlab_dialects_memory::tensor::{self, BORDERS, padded_shape};
use irlab_ir::*;
use irlab_passes::constant;

use super::{LoopRole, Tile, Tileable, Tiled};
use crate::making::{Maker, ZERO, is_defined_inside};

pub fn borders(ir: &Ir, pad: Op) -> [List; 2] {
    BORDERS.map(|names| mixed::read(ir, pad, names))
}

/// Other borders for a pad whose value is the same everywhere.
pub struct Padding {
    pad: Op,
    borders: [List; 2],
}

fn filler(ir: &Ir, pad: Op) -> Value {
    ir.operand(terminator(ir, pad, 0), 0)
}

fn is_uniform(ir: &Ir, pad: Op) -> bool {
    !is_defined_inside(ir, filler(ir, pad), pad) || constant(ir, filler(ir, pad)).is_some()
}

/// Makes an op whose region yields the pad's value for any indices.
fn create_filled<'c>(maker: &mut Maker<'_, '_, 'c>, pad: Op, new: NewOp<'c>) -> Op {
    let (region, body) = maker.region(&vec![Type::INDEX; maker.rank(new.result_types[0]).unwrap_or(0)]);
    let (op, mut value) = (maker.rw.create(new.regions(&[region])), filler(maker, pad));
    maker.rw.insert_at_end(body);
    if let Some(constant) = maker.defining_op(value).filter(|_| is_defined_inside(maker, value, pad)) {
        let copy = maker.rw.copy(constant, &mut Mapping::default());
        value = maker.result(copy);
    }
    maker.rw.create(maker.start(tensor::YIELD_OP).operands(&[value]));
    maker.rw.insert_after(op);
    op
}

impl Padding {
    pub fn like(ir: &Ir, pad: Op, borders: [List; 2]) -> Option<Self> {
        is_uniform(ir, pad).then_some(Self { pad, borders })
    }

    pub fn create(&self, maker: &mut Maker, source: Value, ty: Option<Type>) -> Op {
        let [(low, low_values), (high, high_values)] = self.borders.each_ref().map(|border| mixed::split(border));
        let shape = padded_shape(shape_of(maker, source), &low, &high);
        let mut new = (maker.start(tensor::PAD_OP).operand_groups(&[&[source], &low_values, &high_values]))
            .with(BORDERS[0].1, maker.int_array_attr(Type::I64, &low))
            .with(BORDERS[1].1, maker.int_array_attr(Type::I64, &high))
            .with("nofold", maker.attr(self.pad, "nofold"));
        new.discardable = maker.discardable_attrs(self.pad).into();
        create_filled(maker, self.pad, new.results(&[ty.unwrap_or(with_shape(maker, maker.type_of(source), &shape))]))
    }
}

pub struct Pad;

/// Along one dimension, the slice of the source that lies in a tile, and the padding around it.
struct Share {
    offset: Mixed,
    length: Mixed,
    low: Mixed,
}

fn share(maker: &mut Maker, low: Mixed, offset: Mixed, length: Mixed, source_size: Mixed) -> Share {
    let has_low = low.known(maker) != Some(0);
    let (mut own_low, mut start) = (ZERO, offset);
    if has_low {
        let before = maker.subtract(low, offset);
        own_low = maker.max(ZERO, before);
        let past = maker.subtract(offset, low);
        start = maker.max(past, ZERO);
    }
    let start = maker.min(start, source_size);
    let (available, wanted) = (maker.subtract(source_size, start), maker.subtract(length, own_low));
    let taken = maker.min(available, wanted);
    Share { offset: start, length: if has_low { maker.max(taken, ZERO) } else { taken }, low: own_low }
}

impl Tileable for Pad {
    fn obstacle(&self, ir: &Ir, op: Op) -> Option<&'static str> {
        (!is_uniform(ir, op)).then_some("its padding depends on the indices")
    }

    fn roles(&self, ir: &Ir, op: Op) -> Vec<LoopRole> {
        vec![LoopRole::Parallel; shape_of(ir, ir.result(op)).len()]
    }

    fn extents(&self, maker: &mut Maker, op: Op) -> List {
        let ([low, high], source) = (borders(maker, op), maker.operand(op, 0));
        let [size, before, after] = [0, 1, 2].map(|position| maker.affine_dim(position));
        let total = maker.affine(AffineOp::Add, maker.affine(AffineOp::Add, size, before), after);
        let shape = shape_of(maker, maker.result(op));
        let extent = |dim: usize| match shape[dim] {
            DYNAMIC => {
                let size = maker.size(source, dim);
                maker.apply(total, 3, &[size, low[dim], high[dim]])
            }
            size => Mixed::Number(size),
        };
        (0..shape.len()).map(extent).collect()
    }

    fn destinations(&self, maker: &mut Maker, op: Op) -> Values {
        let (sizes, ty) = (self.extents(maker, op), result_type(maker, op));
        let empty = maker.empty(ty, &sizes);
        smallvec![cast_to(maker.rw, maker.loc, empty, ty)]
    }

    fn compute(&self, maker: &mut Maker, op: Op, operands: &[Value], tile: &Tile) -> Tiled {
        let ([lows, highs], source) = (borders(maker, op), operands[0]);
        let (mut part, mut padding) = (tile.clone(), Padding { pad: op, borders: [lows.clone(), highs.clone()] });
        let (mut is_empty, mut may_be_empty) = (false, None);
        for dim in 0..lows.len() {
            let (source_size, has_high) = (maker.size(source, dim), highs[dim].known(maker) != Some(0));
            if !has_high && lows[dim].known(maker) == Some(0) {
                continue;
            }
            let Share { offset, length, low } =
                share(maker, lows[dim], tile.offsets[dim], tile.sizes[dim], source_size);
            is_empty |= length.known(maker) == Some(0);
            if !is_empty {
                let sides = maker.values(&[length, ZERO]);
                let equal =
                    maker.start(arith::CMPI_OP).operands(&sides).with("predicate", maker.int_attr(Type::I64, 0));
                let test = maker.rw.create_value(equal.results(&[Type::I1]));
                let either = |other| maker.rw.build(arith::ORI_OP, maker.loc, &[test, other], Type::I1);
                may_be_empty = Some(may_be_empty.map_or(test, either));
            }
            let rest = has_high.then(|| maker.subtract(tile.sizes[dim], length));
            padding.borders[1][dim] = rest.map_or(ZERO, |rest| maker.subtract(rest, low));
            (part.offsets[dim], part.sizes[dim], padding.borders[0][dim]) = (offset, length, low);
        }
        let (shape, dynamic_sizes) = mixed::split(&tile.sizes);
        let ty = with_shape(maker, result_type(maker, op), &shape);
        let all_padding = |maker: &mut Maker| {
            let op = create_filled(maker, op, maker.start(tensor::GENERATE_OP).operands(&dynamic_sizes).results(&[ty]));
            Tiled { op, results: maker.results(op).into(), slices: Values::new() }
        };
        let padded_slice = |maker: &mut Maker| {
            let slice = maker.slice(source, &part.slice());
            let op = padding.create(maker, slice, None);
            Tiled {
                op,
                results: smallvec![cast_to(maker.rw, maker.loc, maker.result(op), ty)],
                slices: smallvec![slice],
            }
        };
        let Some(condition) = may_be_empty.filter(|_| !is_empty) else {
            return if is_empty { all_padding(maker) } else { padded_slice(maker) };
        };
        let [(then_region, then_block), (else_region, else_block)] = [(); 2].map(|()| maker.region(&[]));
        let choice = maker.start(scf::IF_OP).operands(&[condition]).results(&[ty]).regions(&[then_region, else_region]);
        let choice = maker.rw.create(choice);
        maker.rw.insert_at_end(then_block);
        let filled = all_padding(maker);
        maker.rw.create(maker.start(scf::YIELD_OP).operands(&filled.results));
        maker.rw.insert_at_end(else_block);
        let padded = padded_slice(maker);
        maker.rw.create(maker.start(scf::YIELD_OP).operands(&padded.results));
        maker.rw.insert_after(choice);
        Tiled { results: maker.results(choice).into(), ..padded }
    }

    fn iterations_for(&self, _: &mut Maker, _: Op, _: &[Value], _: usize, part: &Tile) -> Option<Tile> {
        Some(part.clone())
    }
}
