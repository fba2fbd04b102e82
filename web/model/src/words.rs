//! Numbers and long texts, as the page writes them.

/// `12,345`.
pub fn number(value: usize) -> String {
    if value < 1000 { value.to_string() } else { format!("{},{:03}", number(value / 1000), value % 1000) }
}

/// `1 op`, `2 ops`.
pub fn count(value: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(value), if value == 1 { "" } else { "s" })
}

/// At most `limit` characters of `text`, with an ellipsis if there were more.
pub fn clip(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

pub fn time_ago(milliseconds: u64) -> String {
    let minutes = (milliseconds / 60_000) as usize;
    match minutes {
        0 => "just now".into(),
        1..60 => format!("{} ago", count(minutes, "minute")),
        60..1440 => format!("{} ago", count(minutes / 60, "hour")),
        _ => format!("{} ago", count(minutes / 1440, "day")),
    }
}

/// `1 pass`, `2 passes`.
pub fn passes(value: usize) -> String {
    format!("{} {}", number(value), if value == 1 { "pass" } else { "passes" })
}

/// The line of `new` in which it first differs from `old`, cut short.
pub fn first_changed_line(old: &str, new: &str) -> String {
    let at = new.floor_char_boundary(irlab_protocol::common_start(old, new));
    let start = new[..at].rfind('\n').map_or(0, |end| end + 1);
    clip(new[start..].lines().next().unwrap_or_default().trim(), 80)
}
