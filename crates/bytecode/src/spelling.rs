//! The text of strings, numbers and lists.

use std::fmt::{Display, Write};

use irlab_ir::{ApInt, AttrPrinter, Context, FloatFormat, write_hex};

/// A type that has constants.
#[derive(Clone, Copy, PartialEq)]
pub enum Number {
    Integer { width: u32, is_signed: bool },
    Float(FloatFormat),
}

impl Number {
    pub fn width(self) -> u32 {
        match self {
            Self::Integer { width, .. } => width,
            Self::Float(format) => format.width(),
        }
    }

    /// How many bytes one takes in packed data.
    pub fn size(self) -> usize {
        self.width().div_ceil(8).max(1) as usize
    }

    /// From little-endian bytes, whose leading zeros may be left out. Hexadecimal is exact, and takes linear time.
    pub fn literal(self, bytes: &[u8]) -> String {
        let is_complete = bytes.len() >= self.size();
        let stored_width = if is_complete { self.width() } else { 8 * bytes.len() as u32 };
        let value = ApInt::from_le_bytes(stored_width, &bytes[..bytes.len().min(stored_width.div_ceil(8) as usize)]);
        match self {
            Self::Integer { is_signed: true, width: ..=64 } if is_complete => value.signed().to_string(),
            Self::Integer { is_signed: true, .. } if is_complete => format!("{:#x}", value.signed()),
            Self::Integer { width: ..=64, .. } => value.unsigned().to_string(),
            _ => format!("{:#x}", value.unsigned()),
        }
    }
}

/// A float that a dialect's own syntax holds.
pub fn double(value: f64) -> String {
    if value.is_finite() { format!("{value:.17e}") } else { format!("{:#x}", value.to_bits()) }
}

pub fn quoted(cx: &Context, bytes: &[u8]) -> String {
    let mut printer = AttrPrinter::new(cx);
    printer.string(bytes);
    printer.out
}

pub fn hex(bytes: &[u8]) -> String {
    let mut text = String::new();
    write_hex(bytes, &mut text);
    text
}

pub fn joined(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        _ = write!(text, "{}{item}", if index == 0 { "" } else { ", " });
    }
    text
}

/// A size, which may be dynamic.
pub fn dimension(size: i64) -> String {
    if size == i64::MIN { "?".into() } else { size.to_string() }
}

/// How many elements a static shape has.
pub fn element_count(shape: &[i64]) -> Option<usize> {
    shape.iter().try_fold(1usize, |count, &size| count.checked_mul(size.try_into().ok()?))
}

/// Lists in lists. There must be an item for each element of the shape.
pub fn nested(shape: &[i64], items: Vec<String>, [open, close]: [char; 2]) -> String {
    let mut level = items;
    for &size in shape.iter().rev() {
        level = level.chunks(size.max(1) as usize).map(|row| format!("{open}{}{close}", row.join(", "))).collect();
    }
    level.pop().unwrap_or_default()
}
