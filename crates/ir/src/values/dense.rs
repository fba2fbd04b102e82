//! Packed numbers: little-endian, each in as many whole bytes as it needs.

use std::sync::OnceLock;

use crate::*;

/// `array<i32: 1, 2>`
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct DenseArray {
    pub element: Type,
    element_size: u32,
    pub data: Box<[u8]>,
    totals: Totals,
}

/// Follows from the data, so it takes no part in comparing.
#[derive(Clone, Default, Debug)]
struct Totals(OnceLock<Box<[u32]>>);

impl PartialEq for Totals {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Totals {}

impl std::hash::Hash for Totals {
    fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
}

impl DenseArray {
    /// The sum of the first `count` elements, taken as sizes. After the first call it takes constant time.
    pub fn total_before(&self, count: usize) -> usize {
        let add = |total: &mut u32, size: i64| {
            *total = total.saturating_add(size.clamp(0, u32::MAX.into()) as u32);
            Some(*total)
        };
        let totals = self.totals.0.get_or_init(|| self.ints().scan(0, add).collect());
        totals[..count.min(totals.len())].last().map_or(0, |&total| total as usize)
    }

    pub fn elements(&self) -> std::slice::ChunksExact<'_, u8> {
        self.data.chunks_exact(self.element_size as usize)
    }

    pub fn len(&self) -> usize {
        self.elements().len()
    }

    pub fn is_empty(&self) -> bool {
        self.data.is_empty()
    }

    /// The elements as signed integers.
    #[inline]
    pub fn ints(&self) -> impl ExactSizeIterator<Item = i64> + Clone + '_ {
        self.elements().map(|bytes| {
            let (&top, rest) = bytes.split_last().expect("an element has a byte");
            rest.iter().rev().fold(i64::from(top as i8), |value, &byte| value << 8 | i64::from(byte))
        })
    }
}

/// `dense<[1, 2]> : tensor<2xi32>`. A complex element is two numbers.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct DenseElements {
    pub ty: Type,
    element_size: u32,
    /// A splat stores just one element.
    pub data: Box<[u8]>,
}

impl DenseElements {
    pub fn is_splat(&self) -> bool {
        self.data.len() == self.element_size as usize
    }

    /// The bytes of each stored element: just one, for a splat.
    pub fn stored(&self) -> std::slice::ChunksExact<'_, u8> {
        self.data.chunks_exact(self.element_size as usize)
    }

    pub fn element(&self, index: usize) -> &[u8] {
        self.stored().nth(if self.is_splat() { 0 } else { index }).expect("the index is in range")
    }
}

impl Context {
    /// The bytes of one packed element, if the type can be packed.
    pub fn packed_size(&self, element: Type) -> Option<usize> {
        match self.type_kind(element) {
            TypeKind::Complex(part) => Some(2 * self.packed_size(*part)?),
            _ => Some(self.bit_width(element)?.div_ceil(8).max(1) as usize),
        }
    }

    /// Appends an integer or float attribute to packed data.
    pub fn pack(&self, scalar: Attr, data: &mut Vec<u8>) {
        match self.attr_kind(scalar) {
            AttrKind::Integer(_, value) => pack_int(value, data),
            AttrKind::Float(value) => pack_float(*value, data),
            _ => unreachable!("only numbers are packed"),
        }
    }

    /// One packed integer or float, as an attribute.
    pub fn unpack(&self, element: Type, bytes: &[u8]) -> Attr {
        match self.as_float_type(element) {
            Some(format) => self.float_attr(unpack_float(format, bytes)),
            None => self.ap_int_attr(element, ApInt::from_le_bytes(self.bit_width(element).expect("a number"), bytes)),
        }
    }

    /// `data` holds every element of `ty`, or one that stands for all.
    pub fn dense_attr(&self, ty: Type, mut data: Vec<u8>) -> Attr {
        let size = self.packed_size(self.element_type(ty)).expect("elements that can be packed");
        if data.len() > size && data[size..] == data[..data.len() - size] {
            data.truncate(size);
        }
        self.intern_attr(AttrKind::Dense(DenseElements { ty, element_size: size as u32, data: data.into() }))
    }

    pub fn splat_attr(&self, ty: Type, scalar: Attr) -> Attr {
        let mut data = Vec::new();
        self.pack(scalar, &mut data);
        self.dense_attr(ty, data)
    }

    pub fn dense_ints_attr(&self, ty: Type, values: &[i64]) -> Attr {
        self.dense_attr(ty, self.pack_ints(self.element_type(ty), values))
    }

    pub fn dense_strings_attr(&self, ty: Type, strings: &[Name]) -> Attr {
        let is_splat = strings.len() > 1 && strings.iter().all(|&string| string == strings[0]);
        self.intern_attr(AttrKind::DenseStrings(ty, if is_splat { &strings[..1] } else { strings }.into()))
    }

    pub fn dense_array_attr(&self, element: Type, data: Vec<u8>) -> Attr {
        let element_size = self.packed_size(element).expect("a number") as u32;
        self.intern_attr(AttrKind::DenseArray(DenseArray {
            element,
            element_size,
            data: data.into(),
            totals: Totals::default(),
        }))
    }

    pub fn int_array_attr(&self, element: Type, values: &[i64]) -> Attr {
        self.dense_array_attr(element, self.pack_ints(element, values))
    }

    fn pack_ints(&self, element: Type, values: &[i64]) -> Vec<u8> {
        let width = self.bit_width(element).expect("an integer type");
        let mut data = Vec::with_capacity(values.len() * width.div_ceil(8) as usize + 8);
        values.iter().for_each(|&value| pack_int(&ApInt::from_i64(width, value), &mut data));
        data
    }

    pub fn as_dense(&self, attr: Attr) -> Option<&DenseElements> {
        match self.attr_kind(attr) {
            AttrKind::Dense(dense) => Some(dense),
            _ => None,
        }
    }

    #[inline]
    pub fn as_dense_array(&self, attr: Attr) -> Option<&DenseArray> {
        match self.attr_kind(attr) {
            AttrKind::DenseArray(array) => Some(array),
            _ => None,
        }
    }

    /// Each element of dense integer data, with a splat spelt out. Mind that a splat can be huge.
    pub fn dense_ints<'a>(&self, dense: &'a DenseElements) -> Option<impl Iterator<Item = ApInt> + use<'a>> {
        let element = self.element_type(dense.ty);
        let width = self.bit_width(element).filter(|_| self.is_int_or_index(element))?;
        let count = usize::try_from(self.element_count(dense.ty)?).ok()?;
        Some((0..count).map(move |index| ApInt::from_le_bytes(width, dense.element(index))))
    }
}

pub fn pack_int(value: &ApInt, data: &mut Vec<u8>) {
    match value.width() {
        0 => data.push(0),
        _ => value.write_le_bytes(data),
    }
}

#[inline]
pub fn pack_float(value: Float, data: &mut Vec<u8>) {
    let end = data.len() + value.format.width().div_ceil(8) as usize;
    data.extend_from_slice(&value.bits.to_le_bytes());
    data.truncate(end);
}

pub fn unpack_float(format: FloatFormat, bytes: &[u8]) -> Float {
    let mut wide = [0; 16];
    wide[..bytes.len()].copy_from_slice(bytes);
    Float { format, bits: u128::from_le_bytes(wide) & u128::MAX >> (128 - format.width()) }
}
