//! Reads and sets one option in the `{name=value ...}` of a pass, and leaves the others as they were typed.

/// `options` has its braces, or is empty.
pub fn value<'a>(options: &'a str, name: &str) -> Option<&'a str> {
    let (_, value) = items(options).map(split_item).filter(|(each, _)| *each == name).last()?;
    let inside = |(open, close)| value.strip_prefix(open)?.strip_suffix(close);
    Some([('{', '}'), ('"', '"'), ('\'', '\'')].into_iter().find_map(inside).unwrap_or(value))
}

/// Without a value, the option is left out.
pub fn with_value(options: &str, name: &str, value: Option<&str>) -> String {
    let item = value.map(|value| match value {
        _ if !value.is_empty() && !value.contains(|c: char| c.is_whitespace() || "{}()'\"".contains(c)) => {
            format!("{name}={value}")
        }
        _ if value.contains('"') => format!("{name}='{value}'"),
        _ => format!("{name}=\"{value}\""),
    });
    let all: Vec<&str> = items(options).filter(|item| split_item(item).0 != name).chain(item.as_deref()).collect();
    if all.is_empty() { String::new() } else { format!("{{{}}}", all.join(" ")) }
}

/// A name alone switches the option on.
fn split_item(item: &str) -> (&str, &str) {
    item.split_once('=').unwrap_or((item, "true"))
}

fn items(options: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut quote) = (0_usize, None);
    let is_separator = move |c: char| {
        match (quote, c) {
            (Some(open), _) => quote = (open != c).then_some(open),
            (None, '"' | '\'') => quote = Some(c),
            (None, '{' | '(') => depth += 1,
            (None, '}' | ')') => depth = depth.saturating_sub(1),
            _ => {}
        }
        c.is_ascii_whitespace() && depth == 0 && quote.is_none()
    };
    let inside = options.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    inside.unwrap_or_default().split(is_separator).filter(|item| !item.is_empty())
}
