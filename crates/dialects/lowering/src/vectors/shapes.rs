//! The ops that only move elements.

use irlab_dialects_memory::shared::{Ints, array_ints};
use irlab_dialects_vector::vector::{self, Dim, Vector, vector_type};
use irlab_ir::*;
use irlab_passes::ensure;

use super::maker::{Maker, leading_positions};
use super::one;
use crate::expand::positions;

pub fn broadcast(m: &mut Maker) -> Option<Values> {
    let (source, from, to) = (m.input(0), m.vector(m.input(0)), m.output());
    ensure(!from.is_scalar() && from.ty != to.ty)?;
    if to.rank() == 1 {
        ensure(!from.is_scalable())?;
        let element = m.extract(source, &[0][..from.rank()]);
        return one(m.broadcast(element, to.ty));
    }
    let (rows, row_type) = (leading_positions(to, 1)?, to.indexed(m, 1));
    let mut shared_row = (from.rank() < to.rank()).then(|| m.broadcast(source, row_type));
    let mut result = m.poison(to.ty);
    if shared_row.is_none() && from.shape[0] != to.shape[0] {
        let only = m.extract(source, &[0]);
        shared_row = Some(m.broadcast(only, row_type));
    }
    for position in rows {
        let row = shared_row.unwrap_or_else(|| {
            let own = m.extract(source, &position);
            m.broadcast(own, row_type)
        });
        result = m.insert(row, result, &position);
    }
    one(result)
}

pub fn transpose(m: &mut Maker) -> Option<Values> {
    let (source, order) = (m.input(0), m.attr_ints(m.op, "permutation"));
    // The last dimensions that stay in place are moved whole.
    let moved = order.iter().zip(0..).collect::<Vec<_>>().iter().rposition(|&(&from, to)| from != to)? + 1;
    let places = leading_positions(m.vector(source), moved)?;
    let mut result = m.poison(m.output().ty);
    for from in places {
        let part = m.extract(source, &from);
        result = m.insert(part, result, &order[..moved].iter().map(|&dim| from[dim as usize]).collect::<Ints>());
    }
    one(result)
}

fn greatest_common_divisor(one: i64, other: i64) -> i64 {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}

pub fn shape_cast(m: &mut Maker) -> Option<Values> {
    let (source, from, to) = (m.input(0), m.vector(m.input(0)), m.output());
    let shared = from.dims().iter().rev().zip(to.dims().iter().rev()).take_while(|(one, other)| one == other).count();
    let (from_rank, to_rank) = (from.rank() - shared, to.rank() - shared);
    let run = match (from_rank.checked_sub(1), to_rank.checked_sub(1)) {
        (Some(one), Some(other)) => greatest_common_divisor(from.shape[one], to.shape[other]),
        _ => 1,
    };
    let is_scalable_run = shared == 0 && [from, to].iter().all(|vector| vector.scalable.last() == Some(&true));
    if run > 1 || is_scalable_run {
        return cast_in_runs(m, [from_rank - 1, to_rank - 1], Dim { size: run, is_scalable: is_scalable_run });
    }
    let (sources, targets) = (leading_positions(from, from_rank)?, leading_positions(to, to_rank)?);
    let mut result = m.poison(to.ty);
    for (read_at, write_at) in sources.iter().zip(&targets) {
        let part = m.extract(source, read_at);
        result = m.insert(part, result, write_at);
    }
    one(result)
}

/// The dimension after the `outer` ones of each shape is a multiple of `run`, and those after it are the same in both.
fn cast_in_runs(m: &mut Maker, outer: [usize; 2], run: Dim) -> Option<Values> {
    let (source, from, to) = (m.input(0), m.vector(m.input(0)), m.output());
    ensure(from.scalable[outer[0]] == run.is_scalable && to.scalable[outer[1]] == run.is_scalable)?;
    let (sources, targets) = (leading_positions(from, outer[0])?, leading_positions(to, outer[1])?);
    let [per_source, per_target] = [from.shape[outer[0]], to.shape[outer[1]]].map(|size| size / run.size);
    positions(&[sources.len() as i64, per_source])?;
    let run_type = vector_type(m, &[&[run], &from.dims()[outer[0] + 1..]].concat(), from.element);
    let mut offsets: Ints = smallvec![0; from.rank() - outer[0]];
    let (mut result, mut read_row, mut runs) = (m.poison(to.ty), source, 0);
    for target in targets {
        let mut row = m.poison(to.indexed(m, outer[1]));
        for nth in 0..per_target {
            if runs % per_source == 0 {
                read_row = m.extract(source, &sources[(runs / per_source) as usize]);
            }
            let [read_at, write_at] = [runs % per_source, nth].map(|count| count * run.size);
            row = if run.is_scalable {
                move_scalable_run(m, [read_row, row], [read_at, write_at], run_type)
            } else {
                let part = m.extract_slice(read_row, &[read_at], run_type);
                offsets[0] = write_at;
                m.insert_slice(part, row, &offsets)
            };
            runs += 1;
        }
        result = m.insert(row, result, &target);
    }
    one(result)
}

fn move_scalable_run(m: &mut Maker, [from, to]: [Value; 2], places: [i64; 2], ty: Type) -> Value {
    let [read_at, write_at] = places.map(|place| m.int_attr(Type::I64, place));
    let is_whole = |m: &Maker, row| m.type_of(row) == ty;
    let part = match is_whole(m, from) {
        true => from,
        false => m.value(m.start(vector::SCALABLE_EXTRACT_OP, &[from]).with("pos", read_at), ty),
    };
    match is_whole(m, to) {
        true => part,
        false => m.value(m.start(vector::SCALABLE_INSERT_OP, &[part, to]).with("pos", write_at), m.type_of(to)),
    }
}

fn offsets(m: &Maker) -> Option<Ints> {
    Some(array_ints(m, m.attr(m.op, "offsets")?))
}

pub fn extract_slice(m: &mut Maker) -> Option<Values> {
    let (source, to, offsets) = (m.input(0), m.output(), offsets(m)?);
    if to.ty == m.type_of(source) {
        return one(source);
    }
    let (rows, (&first, others)) = (leading_positions(to, 1)?, offsets.split_first()?);
    if others.is_empty() && !to.is_scalable() {
        return one(m.shuffle([source; 2], &rows.iter().map(|row| first + row[0]).collect::<Ints>(), to.ty));
    }
    let mut result = m.zeros(to.ty);
    for position in rows {
        let row = m.extract(source, &[first + position[0]]);
        let part = if others.is_empty() { row } else { m.extract_slice(row, others, to.indexed(m, 1)) };
        result = m.insert(part, result, &position);
    }
    one(result)
}

pub fn insert_slice(m: &mut Maker) -> Option<Values> {
    let (part, whole, offsets) = (m.input(0), m.input(1), offsets(m)?);
    let (from, to): (Vector, Vector) = (m.vector(part), m.vector(whole));
    let (outer, offsets) = offsets.split_at(to.rank() - from.rank());
    if from.ty == to.ty {
        return one(part);
    } else if !outer.is_empty() {
        let inner = m.extract(whole, outer);
        let inner = m.insert_slice(part, inner, offsets);
        return one(m.insert(inner, whole, outer));
    } else if to.rank() == 1 {
        // A shuffle takes two vectors of one length, so the part is lengthened first.
        let (lanes, taken) = (leading_positions(to, 1)?, offsets[0]..offsets[0] + from.shape[0]);
        let lengthen: Ints = lanes.iter().map(|lane| if lane[0] < from.shape[0] { lane[0] } else { 0 }).collect();
        let long = m.shuffle([part; 2], &lengthen, to.ty);
        let pick = |lane: &Ints| if taken.contains(&lane[0]) { lane[0] - taken.start } else { lane[0] + to.shape[0] };
        return one(m.shuffle([long, whole], &lanes.iter().map(pick).collect::<Ints>(), to.ty));
    }
    let mut result = whole;
    for position in leading_positions(from, 1)? {
        let place = [offsets[0] + position[0]];
        let (row, old) = (m.extract(part, &position), m.extract(whole, &place));
        let new = m.insert_slice(row, old, &offsets[1..]);
        result = m.insert(new, result, &place);
    }
    one(result)
}
