//! The format's numbers and runs of bytes.

use crate::error::{Error, Result};

const PADDING: u8 = 0xcb;

/// A part of the file that is still to be read.
#[derive(Clone, Copy, Default)]
pub struct Cursor<'b> {
    rest: &'b [u8],
    /// From the start of the file.
    offset: usize,
}

impl<'b> Cursor<'b> {
    pub fn new(file: &'b [u8]) -> Self {
        Self { rest: file, offset: 0 }
    }

    pub fn rest(&self) -> &'b [u8] {
        self.rest
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn damaged(&self, fault: &'static str) -> Error {
        Error::Damaged { offset: self.offset, fault }
    }

    pub fn expect_end(&self) -> Result {
        if self.is_empty() { Ok(()) } else { Err(self.damaged("there are bytes left over")) }
    }

    /// The next `length` bytes.
    pub fn part(&mut self, length: u64) -> Result<Self> {
        let halves = usize::try_from(length).ok().and_then(|length| self.rest.split_at_checked(length));
        let (rest, after) = halves.ok_or_else(|| self.damaged("the data ends too soon"))?;
        let part = Self { rest, offset: self.offset };
        *self = Self { rest: after, offset: self.offset + rest.len() };
        Ok(part)
    }

    /// A length, and then that many bytes.
    pub fn sized_part(&mut self) -> Result<Self> {
        let length = self.number()?;
        self.part(length)
    }

    pub fn byte(&mut self) -> Result<u8> {
        Ok(self.part(1)?.rest[0])
    }

    pub fn bool(&mut self) -> Result<bool> {
        Ok(self.byte()? != 0)
    }

    /// The trailing zero bits of the first byte count the bytes that follow it.
    pub fn number(&mut self) -> Result<u64> {
        let first = self.byte()?;
        let further = first.trailing_zeros();
        let high = self.part(further.into())?.rest.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte));
        Ok(if first == 0 { high } else { (high << 8 | u64::from(first)) >> (further + 1) })
    }

    /// The lowest bit is the sign.
    pub fn signed(&mut self) -> Result<i64> {
        let (magnitude, is_negative) = self.flagged()?;
        Ok(if is_negative { !magnitude as i64 } else { magnitude as i64 })
    }

    /// A number, and its lowest bit apart.
    pub fn flagged(&mut self) -> Result<(u64, bool)> {
        self.number().map(|number| (number >> 1, number & 1 == 1))
    }

    /// A number that is there only if its flag is set.
    pub fn optional_number(&mut self) -> Result<Option<u64>> {
        self.flagged().map(|(number, is_present)| is_present.then_some(number))
    }

    /// How many items follow. Each takes a byte or more, which bounds it.
    pub fn count(&mut self) -> Result<usize> {
        let count = self.number()?;
        self.bounded(count)
    }

    pub fn bounded(&self, count: u64) -> Result<usize> {
        let fitting = usize::try_from(count).ok().filter(|&count| count <= self.rest.len());
        fitting.ok_or_else(|| self.damaged("a list is longer than its data"))
    }

    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        (0..self.count()?).map(|_| item(self)).collect()
    }

    pub fn pick<'t, T>(&self, table: &'t [T], index: u64) -> Result<&'t T> {
        let found = usize::try_from(index).ok().and_then(|index| table.get(index));
        found.ok_or_else(|| self.damaged("an index is out of range"))
    }

    /// The item whose index comes next.
    pub fn item<'t, T>(&mut self, table: &'t [T]) -> Result<&'t T> {
        let index = self.number()?;
        self.pick(table, index)
    }

    /// The bytes up to a zero, which is skipped.
    pub fn terminated(&mut self) -> Result<&'b [u8]> {
        let length = self.rest.iter().position(|&byte| byte == 0).unwrap_or(self.rest.len());
        let text = self.part(length as u64)?.rest;
        self.byte().map(|_| text)
    }

    pub fn align(&mut self, alignment: u64) -> Result {
        if !alignment.is_power_of_two() {
            return Err(self.damaged("an alignment is not a power of two"));
        }
        while !(self.offset as u64).is_multiple_of(alignment) {
            if self.byte()? != PADDING {
                return Err(self.damaged("padding is missing"));
            }
        }
        Ok(())
    }

    /// A section's number and its contents.
    pub fn section(&mut self) -> Result<(u8, Self)> {
        const IS_ALIGNED: u8 = 0x80;
        let (id, length) = (self.byte()?, self.number()?);
        if id & IS_ALIGNED != 0 {
            let alignment = self.number()?;
            self.align(alignment)?;
        }
        Ok((id & !IS_ALIGNED, self.part(length)?))
    }
}
