//! Paths as text with forward slashes, in one spelling for each file. As wasm, `std::path` knows nothing of Windows.

use lsp_types::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~').remove(b':');

fn has_drive(path: &str) -> bool {
    matches!(path.as_bytes(), [letter, b':', b'/', ..] | [letter, b':'] if letter.is_ascii_alphabetic())
}

/// Nothing for a text that is not a file, such as one that has never been saved.
pub fn of_uri(uri: &Uri) -> Option<String> {
    let decoded = percent_decode_str(uri.as_str().strip_prefix("file:")?).decode_utf8().ok()?;
    // A host stays, as the start of a network path.
    let path = decoded.strip_prefix("//").filter(|local| local.starts_with('/')).unwrap_or(&decoded);
    Some(join("", path.strip_prefix('/').filter(|rest| has_drive(rest)).unwrap_or(path)))
}

pub fn uri(path: &str) -> Option<Uri> {
    let slashes = if has_drive(path) {
        "///"
    } else if path.starts_with("//") {
        ""
    } else {
        "//"
    };
    format!("file:{slashes}{}", utf8_percent_encode(path, ESCAPED)).parse().ok()
}

pub fn parent(path: &str) -> Option<&str> {
    path.rsplit_once('/').map(|(folder, _)| folder)
}

/// `path` may be absolute. The result has no `.` or `..`.
pub fn join(folder: &str, path: &str) -> String {
    let path = path.replace('\\', "/");
    let mut whole = if path.starts_with('/') || has_drive(&path) { path } else { format!("{folder}/{path}") };
    if has_drive(&whole) {
        whole[..1].make_ascii_lowercase();
    }
    let root = &whole[..(whole.len() - whole.trim_start_matches('/').len()).min(2)];
    let mut names = Vec::new();
    for name in whole.split('/') {
        match name {
            "" | "." => {}
            ".." => _ = names.pop(),
            _ => names.push(name),
        }
    }
    format!("{root}{}", names.join("/"))
}
