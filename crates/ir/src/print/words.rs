use crate::{AttrPrinter, Name};

pub fn is_bare_identifier(text: &[u8]) -> bool {
    matches!(text, [first, rest @ ..] if (first.is_ascii_alphabetic() || *first == b'_')
        && rest.iter().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.')))
}

/// Writes `"0x..."`.
pub fn write_hex(bytes: &[u8], out: &mut String) {
    out.push_str("\"0x");
    out.push_str(&faster_hex::hex_string_upper(bytes));
    out.push('"');
}

impl AttrPrinter<'_> {
    /// In quotes, with all but printable ASCII escaped.
    pub fn string(&mut self, bytes: &[u8]) {
        self.out.push('"');
        for &byte in bytes {
            match byte {
                b'\\' => self.text("\\\\"),
                b' '..=b'~' if byte != b'"' => self.out.push(byte as char),
                _ => {
                    self.out.push('\\');
                    self.out.extend([byte >> 4, byte & 15].map(|digit| b"0123456789ABCDEF"[digit as usize] as char));
                }
            }
        }
        self.out.push('"');
    }

    pub fn keyword_or_string(&mut self, bytes: &[u8]) {
        match str::from_utf8(bytes) {
            Ok(keyword) if is_bare_identifier(bytes) => self.text(keyword),
            _ => self.string(bytes),
        }
    }

    /// Writes `@name`.
    pub fn symbol(&mut self, name: Name) {
        self.text("@");
        match self.cx.name_text(name).bytes() {
            [] => self.text("<<INVALID EMPTY SYMBOL>>"),
            bytes => self.keyword_or_string(bytes),
        }
    }
}
