//! The arguments of a run: read from text, or made from a seed.

use fastrand::Rng;
use irlab_ir::*;

use crate::heap::Heap;
use crate::number::check_type;
use crate::text::{read_lists, read_number};
use crate::{Data, Datum, Dims, Limits, MemRef, Number, Storage, for_each_index, row_major_strides};

/// What a size that is written `?` comes to where nothing gives it.
const OPEN_SIZE: i64 = 4;

/// Makes the arguments of one call. No two of its memrefs share a buffer.
pub struct Maker {
    heap: Heap,
    elements_left: u64,
    random: Rng,
    /// Whether a third of the numbers are the likes of the greatest integer and NaN.
    pub uses_edge_values: bool,
}

impl Maker {
    pub fn new(seed: u64, limits: Limits) -> Self {
        let random = Rng::with_seed(seed);
        Self { heap: Heap::default(), elements_left: limits.elements, random, uses_edge_values: false }
    }

    /// An array is nested lists, or one number for all its elements. `dense<...>` may stand around either.
    pub fn read(&mut self, cx: &Context, ty: Type, text: &str) -> Result<Datum, String> {
        check_type(cx, ty)?;
        let text = without_attribute_syntax(text.trim());
        if !cx.is_shaped(ty) {
            return read_number(cx, ty, text);
        }
        let (mut shape, items) = read_lists(text)?;
        let numbers = items.iter().map(|item| read_number(cx, cx.element_type(ty), item));
        let mut elements = numbers.collect::<Result<Vec<_>, _>>()?;
        let stated = cx.shape(ty);
        if shape.is_empty() {
            shape = closed_shape(cx, ty);
            elements = vec![elements[0].clone(); self.take(&shape)?];
        } else if elements.is_empty() && cx.element_count(ty) == Some(0) {
            shape = closed_shape(cx, ty);
        } else if stated.is_some_and(|stated| {
            stated.len() != shape.len() || stated.iter().zip(&shape).any(|(&a, &b)| !compatible_dims(a, b))
        }) {
            return Err(format!("the sizes {shape:?} are not those of `{}`", cx.show(ty)));
        }
        self.array(cx, ty, &shape, elements)
    }

    pub fn generate(&mut self, cx: &Context, ty: Type) -> Result<Datum, String> {
        check_type(cx, ty)?;
        let number = Number::of(cx, ty).ok_or_else(|| format!("a `{}` cannot be made up", cx.show(ty)))?;
        let shape = closed_shape(cx, ty);
        let is_index = cx.element_type(ty) == Type::INDEX;
        let elements = (0..self.take(&shape)?).map(|_| self.number(number, is_index)).collect();
        self.array(cx, ty, &shape, elements)
    }

    fn take(&mut self, shape: &[i64]) -> Result<usize, String> {
        let count = shape.iter().fold(1u64, |count, &size| count.saturating_mul(size as u64));
        self.elements_left = self.elements_left.checked_sub(count).ok_or("the arrays have too many elements")?;
        Ok(count as usize)
    }

    /// Small numbers, so that sums are exact and indices tend to be in bounds.
    fn number(&mut self, number: Number, is_index: bool) -> Datum {
        let is_edge = self.uses_edge_values && self.random.u8(..3) == 0;
        match number {
            Number::Complex(format) => {
                Datum::complex(self.number(Number::Float(format), false), self.number(Number::Float(format), false))
            }
            Number::Float(format) if is_edge => {
                let edges = [0.0, -0.0, 1.0, -1.0, f64::INFINITY, f64::NEG_INFINITY, f64::NAN, 0.1, 3e38, 1e-40];
                Datum::rounded(format, edges[self.random.u32(..edges.len() as u32) as usize])
            }
            Number::Float(format) => Datum::rounded(format, f64::from(self.random.i32(-32..=32)) / 16.0),
            Number::Int { width, .. } if is_edge => {
                // An index has 32 bits on some targets, and passes assume that sizes do not overflow.
                let least = IBig::NEG_ONE << (if is_index { 31 } else { width as usize - 1 });
                let edges = [IBig::ZERO, IBig::ONE, IBig::NEG_ONE, -&least - 1, least];
                ApInt::new(width, edges[self.random.u32(..edges.len() as u32) as usize].clone()).into()
            }
            Number::Int { .. } if is_index => Datum::index(self.random.i64(0..OPEN_SIZE)),
            Number::Int { width, is_unsigned } => {
                ApInt::from_i64(width, self.random.i64(if is_unsigned { 0..20 } else { -8..20 })).into()
            }
        }
    }

    /// A memref gets the strides and the offset that its type states.
    fn array(&mut self, cx: &Context, ty: Type, shape: &[i64], elements: Vec<Datum>) -> Result<Datum, String> {
        let TypeKind::MemRef { layout, .. } = cx.type_kind(ty) else { return Ok(Datum::array(shape, elements)) };
        let Some(AttrKind::Strided { offset, strides }) = layout.map(|layout| cx.attr_kind(layout)) else {
            return Ok(MemRef::whole(self.heap.add(elements, None, Storage::Argument), shape).into());
        };
        let mut strides = Dims::from(&strides[..]);
        let mut extent = 1i64;
        for dim in (0..shape.len()).rev() {
            if strides[dim] == DYNAMIC {
                strides[dim] = extent.max(row_major_strides(shape)[dim]);
            }
            extent = extent.saturating_add((shape[dim] - 1).max(0).saturating_mul(strides[dim].max(0)));
        }
        let offset = if *offset == DYNAMIC { 0 } else { *offset };
        let filler = elements.first().cloned().unwrap_or(Datum::index(0));
        let cells = vec![filler; self.take(&[offset.saturating_add(extent)])?];
        let buffer = self.heap.add(cells, None, Storage::Argument);
        let memref = MemRef { buffer, offset, sizes: shape.into(), strides, packing: None, lanes: None };
        let mut elements = elements.into_iter();
        let filled = for_each_index(shape, &mut |index| elements.next().map_or(Ok(()), |it| memref.store(index, it)));
        filled.map_err(|_| format!("the layout of `{}` reaches before the start of its buffer", cx.show(ty)))?;
        Ok(memref.into())
    }
}

/// What is left of `dense<[1, 2]> : tensor<2xi32>` or of `7 : i32`, so that a result can be given as an argument.
fn without_attribute_syntax(text: &str) -> &str {
    let value = text.split_once(':').map_or(text, |(value, _)| value.trim_end());
    value.strip_prefix("dense<").and_then(|inner| inner.strip_suffix('>')).unwrap_or(value)
}

fn closed_shape(cx: &Context, ty: Type) -> Dims {
    cx.shape(ty).unwrap_or_default().iter().map(|&size| if size == DYNAMIC { OPEN_SIZE } else { size }).collect()
}

/// One datum for each type. `noun` is what an error calls one of them.
pub fn read_arguments(cx: &Context, types: &[Type], texts: &[String], noun: &str) -> Result<Data, String> {
    if types.len() != texts.len() {
        let plural = if types.len() == 1 { "" } else { "s" };
        return Err(format!("it has {} {noun}{plural}, not {}", types.len(), texts.len()));
    }
    let mut maker = Maker::new(0, Limits::BRIEF);
    let read = |(index, (&ty, text)): (usize, (&Type, &String))| {
        maker.read(cx, ty, text).map_err(|why| format!("for {noun} {}, {why}", index + 1))
    };
    types.iter().zip(texts).enumerate().map(read).collect()
}
