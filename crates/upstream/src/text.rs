//! The layout of a definition's text.

const WIDTH: usize = 118;

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\"").replace(['\n', '\r'], " "))
}

/// The name by which definitions spell a case of one of the schema's enums.
pub fn snake_case(case: impl std::fmt::Debug) -> String {
    let mut name = String::new();
    for letter in format!("{case:?}").chars() {
        if letter.is_ascii_uppercase() && !name.is_empty() {
            name.push('_');
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}

pub fn camel_case(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

pub fn is_word(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
}

/// Splits at the spaces that are not in quotes or backticks.
fn words(line: &str) -> Vec<&str> {
    let mut open_quote = None;
    let is_break = |letter: char| {
        match open_quote {
            Some(quote) if quote == letter => open_quote = None,
            None if letter == '"' || letter == '`' => open_quote = Some(letter),
            _ => {}
        }
        letter.is_whitespace() && open_quote.is_none()
    };
    line.split(is_break).filter(|word| !word.is_empty()).collect()
}

/// An item's header or one of its clauses, continued on further lines where it is long.
pub fn wrapped(indent: usize, line: &str) -> String {
    let (mut text, mut column) = (" ".repeat(indent), indent);
    for (index, word) in words(line).into_iter().enumerate() {
        // The first word of a line that continues a header must not look like the start of a clause.
        let can_start_line = !word.chars().all(|letter| letter.is_ascii_lowercase() || letter == '_');
        if index > 0 && column + 1 + word.len() > WIDTH && can_start_line {
            text += "\n     ";
            column = 5;
        }
        if index > 0 {
            text.push(' ');
        }
        text += word;
        column += 1 + word.len();
    }
    text + "\n"
}
