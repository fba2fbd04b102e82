//! The characters that editors and chat programs put in place of plain ones, and a terminal's colours.

use std::borrow::Cow;

const CURLY_QUOTES: [char; 3] = ['“', '”', '„'];

/// Its name, and what was meant.
fn meaning(character: char) -> Option<(&'static str, &'static str)> {
    Some(match character {
        '\u{a0}' | '\u{202f}' => ("a no-break space", " "),
        '\u{2000}'..='\u{200a}' | '\u{205f}' | '\u{3000}' => ("a wide or narrow space", " "),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => ("an invisible character", ""),
        '“' | '”' | '„' => ("a curly quote", "\""),
        '−' => ("a minus sign", "-"),
        '‐' | '‑' | '–' | '—' => ("a dash", "-"),
        '→' => ("an arrow", "->"),
        '…' => ("an ellipsis", "..."),
        '×' => ("a multiplication sign", "x"),
        _ => return None,
    })
}

/// The line in plain characters. What strings and comments hold stays as it is. `met` hears of each that is replaced.
pub fn plain<'t>(line: &'t str, met: &mut dyn FnMut(char)) -> Cow<'t, str> {
    if line.is_ascii() {
        return line.into();
    }
    let (mut result, mut characters, mut opener) = (String::new(), line.char_indices(), None);
    let last_plain_quote = line.rfind('"').unwrap_or(0);
    while let Some((at, character)) = characters.next() {
        let is_curly = CURLY_QUOTES.contains(&character);
        let is_code = match opener {
            None if line[at..].starts_with("//") => return (result + &line[at..]).into(),
            None => {
                opener = Some(character).filter(|_| is_curly || character == '"');
                true
            }
            Some(_) if character == '\\' => {
                result.extend([character].into_iter().chain(characters.next().map(|(_, escaped)| escaped)));
                continue;
            }
            // In a plain string a curly quote is content, unless nothing else could close it.
            Some(first) => {
                opener.take_if(|_| character == '"' || is_curly && (first != '"' || at > last_plain_quote)).is_some()
            }
        };
        match meaning(character).filter(|_| is_code) {
            Some((_, meant)) => {
                met(character);
                result.push_str(meant);
            }
            None => result.push(character),
        }
    }
    result.into()
}

/// Names each odd character outside strings and comments once, as in "a minus sign (U+2212)".
pub fn odd_characters(text: &str) -> Vec<String> {
    let mut met = Vec::new();
    for line in text.trim_start_matches('\u{feff}').lines() {
        plain(line, &mut |character| met.extend((!met.contains(&character)).then_some(character)));
    }
    met.into_iter().filter_map(name).collect()
}

pub fn name(character: char) -> Option<String> {
    Some(format!("{} (U+{:04X})", meaning(character)?.0, u32::from(character)))
}

pub fn without_colours(line: &str) -> Cow<'_, str> {
    let Some((first, rest)) = line.split_once("\x1b[") else { return line.into() };
    let after_code = |part| str::split_once(part, |c: char| c.is_ascii_alphabetic()).map_or("", |(_, text)| text);
    std::iter::once(first).chain(rest.split("\x1b[").map(after_code)).collect::<String>().into()
}
