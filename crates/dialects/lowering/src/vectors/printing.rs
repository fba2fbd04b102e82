//! `vector.print` of a whole vector.

use irlab_dialects_core::arith;
use irlab_dialects_memory::shared::mixed::{List, Mixed};
use irlab_dialects_vector::vector::{self, Vector};
use irlab_ir::*;
use irlab_passes::ensure;

use super::maker::Maker;
use crate::builder::int;

/// Each dimension nests a loop.
const MOST_DIMENSIONS: usize = 32;

pub fn print(m: &mut Maker) -> Option<Values> {
    let mut value = *m.operands(m.op).first()?;
    let shaped = m.vector(value);
    ensure(!shaped.is_scalar() && (shaped.rank() <= 1 || !shaped.is_scalable()) && shaped.rank() <= MOST_DIMENSIONS)?;
    value = in_whole_bytes(m, value);
    if shaped.rank() > 1 {
        value = m.build(vector::SHAPE_CAST_OP, &[value], m.vector_type(&[shaped.count()], m.vector(value).element));
    }
    print_dimension(m, value, shaped, &[]);
    m.rw.create(m.start(vector::PRINT_OP, &[]).with("punctuation", m.attr(m.op, "punctuation")));
    Some(Values::new())
}

/// LLVM does not pick integers of odd widths out of a vector reliably.
fn in_whole_bytes(m: &mut Maker, value: Value) -> Value {
    let ty = m.type_of(value);
    let TypeKind::Integer(width, sign) = *m.type_kind(m.element_type(ty)) else { return value };
    let wide = width.max(8).next_power_of_two();
    if wide == width {
        return value;
    }
    let retyped =
        |m: &mut Maker, name, value, kind| m.build(name, &[value], m.with_element_type(ty, m.intern_type(kind)));
    let bits = retyped(m, vector::BITCAST_OP, value, TypeKind::Integer(width, Signedness::Signless));
    let extend = if width == 1 || sign == Signedness::Unsigned { arith::EXTUI_OP } else { arith::EXTSI_OP };
    let extended = retyped(m, extend, bits, TypeKind::Integer(wide, Signedness::Signless));
    retyped(m, vector::BITCAST_OP, extended, TypeKind::Integer(wide, sign))
}

fn print_with(m: &mut Maker, operands: &[Value], punctuation: &str) -> Values {
    let kinds = m.enum_named("vector.Vector_PrintPunctuation").expect("the dialect has it");
    let kind = m.enum_attr(kinds, m.enum_schema(kinds).value_of(punctuation).expect("it is a punctuation"));
    m.rw.create(m.start(vector::PRINT_OP, operands).with("punctuation", kind));
    Values::new()
}

/// Prints the part of `shaped` at these indices. `flat` has its elements in a row.
fn print_dimension(m: &mut Maker, flat: Value, shaped: Vector, indices: &[Value]) -> Values {
    if indices.len() == shaped.rank().max(1) {
        let (mut place, mut stride) = (None, 1);
        for (&index, &size) in indices.iter().zip(shaped.shape).rev() {
            let factor = m.index(stride);
            let term = m.binary(arith::MULI_OP, factor, index);
            place = Some(place.map_or(term, |earlier| m.binary(arith::ADDI_OP, earlier, term)));
            stride = size.saturating_mul(stride);
        }
        let element = m.extract_at(flat, &List::from_iter(place.map(Mixed::Value)));
        return print_with(m, &[element], "no_punctuation");
    }
    let start = m.index(0);
    let end = if shaped.rank() == 0 { m.index(1) } else { m.length(shaped, indices.len()) };
    let step = m.index(1);
    let last = m.binary(arith::SUBI_OP, end, step);
    print_with(m, &[], "open");
    m.repeat([start, end, step], &[], &|m, counter| {
        print_dimension(m, flat, shaped, &[indices, counter].concat());
        let is_followed = m.compare(int::ULT, counter[0], last);
        m.guarded(Some(is_followed), &[], &[&|m, _| print_with(m, &[], "comma")])
    });
    print_with(m, &[], "close")
}
