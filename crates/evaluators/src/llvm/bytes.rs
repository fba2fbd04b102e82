//! Values as the bytes that they are in memory.

use std::rc::Rc;

use irlab_dialects_llvm::llvm::types;
use irlab_interpreter::*;
use irlab_ir::*;

use super::number_of;
use crate::scalar::integers::bitcast;

const BYTE: Number = Number::Int { width: 8, is_unsigned: false };

/// What a type is made of, apart from a context.
pub enum Form {
    Scalar(Number),
    Vector(Number, usize),
    /// The elements, how many there are, and how many bytes apart.
    Array(Box<Form>, usize, usize),
    /// Each member, after its offset.
    Struct(Vec<(usize, Form)>),
}

impl Form {
    /// Nothing for a type that has no size. A scalable vector has its least length.
    pub fn of(cx: &Context, ty: Type) -> Option<Self> {
        if let Some(number) = number_of(cx, ty) {
            return Some(match types::lanes(cx, ty) {
                Some((length, _)) => Self::Vector(number, length.try_into().ok()?),
                None if cx.is_shaped(ty) => return None,
                None => Self::Scalar(number),
            });
        }
        // Sizes are added up below, and may not overflow.
        u32::try_from(types::layout_of(cx, ty)?.size).ok()?;
        if let Some((length, element)) = types::as_array(cx, ty) {
            let stride = types::layout_of(cx, element)?.size.try_into().ok()?;
            return Some(Self::Array(Self::of(cx, element)?.into(), length.try_into().ok()?, stride));
        }
        let members = types::member_offsets(cx, ty)?.into_iter().zip(types::as_struct(cx, ty)?.members?);
        members
            .map(|(offset, member)| Some((offset as usize, Self::of(cx, member)?)))
            .collect::<Option<_>>()
            .map(Self::Struct)
    }

    /// How many bytes a load or a store touches.
    pub fn size(&self) -> u64 {
        match self {
            Self::Scalar(number) => number.bytes() as u64,
            Self::Vector(number, length) => u64::from(number.width()).saturating_mul(*length as u64).div_ceil(8),
            Self::Array(_, length, stride) => (length * stride) as u64,
            Self::Struct(members) => members.last().map_or(0, |(offset, last)| *offset as u64 + last.size()),
        }
    }

    /// How many data a value is made of.
    fn count(&self) -> i64 {
        let inside = match self {
            Self::Scalar(_) => 0,
            Self::Vector(_, length) => *length as i64,
            Self::Array(element, length, _) => element.count().saturating_mul((*length).try_into().unwrap_or(i64::MAX)),
            Self::Struct(members) => members.iter().fold(0, |sum, (_, member)| member.count().saturating_add(sum)),
        };
        inside.saturating_add(1)
    }

    /// Pays for a value of this form, before it is made.
    #[inline]
    pub fn reserve(&self, run: &mut Interpreter) -> Outcome {
        if matches!(self, Self::Scalar(_)) { Ok(()) } else { run.reserve(&[self.count()]).map(drop) }
    }

    /// A value whose numbers come from `next`, in the order that they have in memory.
    pub fn build(&self, next: &mut dyn FnMut(Number) -> Datum) -> Datum {
        match self {
            Self::Scalar(number) => next(*number),
            Self::Vector(number, length) => vector((0..*length).map(|_| next(*number)).collect()),
            Self::Array(element, length, _) => tuple((0..*length).map(|_| element.build(next)).collect()),
            Self::Struct(members) => tuple(members.iter().map(|(_, member)| member.build(next)).collect()),
        }
    }

    /// From at least [`size`](Self::size) bytes.
    pub fn decode(&self, bytes: &[Datum]) -> Datum {
        match self {
            Self::Scalar(number) => decode(*number, &bytes[..number.bytes()]),
            Self::Vector(number, length) if number.width().is_multiple_of(8) => {
                vector(bytes.chunks(number.bytes()).take(*length).map(|lane| decode(*number, lane)).collect())
            }
            Self::Vector(number, length) => vector(regroup(bytes, BYTE, *number, *length)),
            Self::Array(element, length, stride) => {
                tuple((0..*length).map(|index| element.decode(&bytes[index * stride..])).collect())
            }
            Self::Struct(members) => {
                tuple(members.iter().map(|(offset, member)| member.decode(&bytes[*offset..])).collect())
            }
        }
    }

    /// Into at least [`size`](Self::size) bytes. Padding is left as it is.
    pub fn encode(&self, value: &Datum, bytes: &mut [Datum]) {
        match self {
            Self::Scalar(number) => encode(*number, value, &mut bytes[..number.bytes()]),
            _ if value.is_undefined() => bytes[..self.size() as usize].fill(value.clone()),
            Self::Vector(number, _) if number.width().is_multiple_of(8) => {
                for (lane, bytes) in value.elements().iter().zip(bytes.chunks_mut(number.bytes())) {
                    encode(*number, lane, bytes);
                }
            }
            Self::Vector(number, _) => {
                let size = self.size() as usize;
                bytes[..size].clone_from_slice(&regroup(value.elements(), *number, BYTE, size));
            }
            Self::Array(element, _, stride) => {
                for (index, member) in members_of(value).iter().enumerate() {
                    element.encode(member, &mut bytes[index * stride..]);
                }
            }
            Self::Struct(members) => {
                for ((offset, form), member) in members.iter().zip(members_of(value)) {
                    form.encode(member, &mut bytes[*offset..]);
                }
            }
        }
    }

    #[inline]
    pub fn load(&self, run: &mut Interpreter, pointer: &Datum) -> Outcome<Datum> {
        self.reserve(run)?;
        let (buffer, address) = run.follow(pointer)?;
        buffer.read_bytes(address, self.size(), |bytes| self.decode(bytes))
    }

    #[inline]
    pub fn store(&self, run: &mut Interpreter, pointer: &Datum, value: &Datum) -> Outcome {
        self.reserve(run)?;
        let (buffer, address) = run.follow(pointer)?;
        buffer.write_bytes(address, self.size(), |bytes| self.encode(value, bytes))
    }
}

pub fn vector(lanes: Vec<Datum>) -> Datum {
    Datum::array(&[lanes.len() as i64], lanes)
}

pub fn tuple(members: Vec<Datum>) -> Datum {
    Datum::Tuple(Rc::new(members))
}

pub fn members_of(value: &Datum) -> &[Datum] {
    if let Datum::Tuple(members) = value { members } else { &[] }
}

/// The pointer that is so many bytes further on.
pub fn offset_by(pointer: &Datum, bytes: i64) -> Datum {
    if pointer.is_undefined() { pointer.clone() } else { Datum::index(pointer.signed().wrapping_add(bytes)) }
}

#[inline]
fn decode(number: Number, bytes: &[Datum]) -> Datum {
    if let Some(undefined) = bytes.iter().find(|byte| byte.is_undefined()) {
        return undefined.clone();
    }
    let word = || bytes.iter().rev().fold(0, |word, byte| word << 8 | byte.bits());
    match number {
        Number::Int { width: width @ ..=64, .. } => Datum::wrapped(width as u8, word()),
        Number::Float(format) if format.width() <= 64 => Datum::Float(format, word()),
        _ => number.unpack(&bytes.iter().map(|byte| byte.bits() as u8).collect::<Vec<_>>()),
    }
}

#[inline]
fn encode(number: Number, value: &Datum, bytes: &mut [Datum]) {
    let mut write = |raw: &[u8]| {
        for (byte, &bits) in bytes.iter_mut().zip(raw) {
            *byte = Datum::Int(8, bits.into());
        }
    };
    match value {
        Datum::Int(_, bits) | Datum::Float(_, bits) => write(&bits.to_le_bytes()),
        _ if value.is_undefined() => bytes.fill(value.clone()),
        _ => {
            let mut raw = Vec::new();
            number.pack(value, &mut raw);
            write(&raw);
        }
    }
}

/// The bits of the lanes as `count` other numbers. One is undefined if any of its bits is, and missing bits are zero.
pub fn regroup(lanes: &[Datum], from: Number, to: Number, count: usize) -> Vec<Datum> {
    let (old, new) = (from.width() as usize, to.width() as usize);
    let lane = |index: usize| {
        let (first, end) = (index * new / old, ((index + 1) * new).div_ceil(old).min(lanes.len()));
        let sources = lanes.get(first..end).unwrap_or_default();
        if let Some(undefined) = sources.iter().find(|source| source.is_undefined()) {
            return undefined.clone();
        }
        let bits =
            sources.iter().rev().fold(IBig::ZERO, |bits, source| bits << old | bitcast(source, BYTE).int().unsigned());
        bitcast(&ApInt::new(to.width(), bits >> (index * new - first * old)).into(), to)
    };
    (0..count).map(lane).collect()
}
