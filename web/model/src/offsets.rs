//! The core counts text in UTF-8 bytes, and the browser in UTF-16 code units.

use irlab_protocol::Order;

/// Converts many byte offsets in one pass over the text.
pub struct Utf16Offsets {
    sorted_bytes: Vec<u32>,
    units: Vec<u32>,
}

impl Utf16Offsets {
    pub fn new(text: &str, ranges: impl Iterator<Item = [u32; 2]>) -> Self {
        let mut bytes: Vec<u32> = ranges.flatten().collect();
        bytes.order();
        let (mut start, mut total) = (0, 0);
        let advance = |&offset: &u32| {
            let end = text.floor_char_boundary(offset as usize);
            total += text[start..end].encode_utf16().count() as u32;
            start = end;
            total
        };
        Self { units: bytes.iter().map(advance).collect(), sorted_bytes: bytes }
    }

    /// `byte` must be an end of one of the ranges.
    pub fn get(&self, byte: u32) -> u32 {
        self.units[self.sorted_bytes.partition_point(|&other| other < byte)]
    }
}
