//! String literals of Python, JSON, C++ and the shell.

use std::ops::Range;

pub struct Literal {
    /// From its opening quote to after its closing one.
    pub range: Range<usize>,
    pub content: String,
}

/// The literals that start in the first `line_length` bytes of `text`. Adjacent ones are joined, as Python joins them.
pub fn literals(text: &str, line_length: usize) -> impl Iterator<Item = Literal> {
    let mut from = 0;
    std::iter::from_fn(move || {
        loop {
            let at = from + text.get(from..line_length)?.find(['"', '\''])?;
            from = at + 1;
            let Some(mut literal) = read(text, at) else { continue };
            while let Some(next) = read(text, text.len() - text[literal.range.end..].trim_start().len()) {
                literal.content.push_str(&next.content);
                literal.range.end = next.range.end;
            }
            from = literal.range.end;
            return Some(literal);
        }
    })
}

fn read(text: &str, at: usize) -> Option<Literal> {
    let letters = text[..at].trim_end_matches(|c: char| c.is_alphanumeric()).len();
    let flags = text[letters..at].to_ascii_lowercase();
    let quote = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| text[at..].starts_with(quote))?;
    // Otherwise it is an apostrophe, or within a string that was cut off.
    if text[..at].ends_with('\\') || !["", "r", "b", "u", "f", "rb", "br", "rf", "fr"].contains(&flags.as_str()) {
        return None;
    }
    let (start, mut content) = (at + quote.len(), String::new());
    let mut characters = text[start..].char_indices();
    loop {
        let (offset, character) = characters.next()?;
        if text[start + offset..].starts_with(quote) {
            let content = if flags.contains('f') { content.replace("{{", "{").replace("}}", "}") } else { content };
            return Some(Literal { range: at..start + offset + quote.len(), content });
        }
        match character {
            '\n' if quote.len() == 1 => return None,
            '\\' => match characters.next()?.1 {
                escaped if flags.contains('r') => content.extend(['\\', escaped]),
                'n' => content.push('\n'),
                't' => content.push('\t'),
                '\n' | 'r' => {}
                escaped @ ('\\' | '"' | '\'') => content.push(escaped),
                escaped => content.extend(['\\', escaped]),
            },
            _ => content.push(character),
        }
    }
}
