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
        let needs_escape = |byte: u8| !(b' '..=b'~').contains(&byte) || byte == b'"' || byte == b'\\';
        let (plain, rest) = bytes.split_at(if bytes.iter().fold(false, |any, &byte| any | needs_escape(byte)) {
            0
        } else {
            bytes.len()
        });
        self.text(str::from_utf8(plain).expect("it is ASCII"));
        for &byte in rest {
            match byte {
                b'\\' => self.text("\\\\"),
                _ if !needs_escape(byte) => self.out.push(byte as char),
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
            bytes if is_bare_identifier(bytes) => self.text(self.cx.name_str(name)),
            bytes => self.string(bytes),
        }
    }
}
