use std::io::{self, Read};
use std::path::Path;

use irlab::{MAX_INPUT_BYTES, UserDialect};

use crate::Host;

/// The name and the text of a file, or with `-` of standard input.
pub fn read(host: &dyn Host, path: &Path) -> Result<(String, String), String> {
    let (name, bytes) = read_bytes(host, path)?;
    as_text(name, bytes)
}

/// The same for a program, which may be bytecode.
pub fn read_program(host: &dyn Host, path: &Path, dialect: &UserDialect) -> Result<(String, String), String> {
    let (name, bytes) = read_bytes(host, path)?;
    if !irlab::is_bytecode(&bytes) {
        return as_text(name, bytes);
    }
    let text = irlab::bytecode_to_generic(&bytes, dialect).map_err(|error| format!("cannot read '{name}': {error}"))?;
    // Positions count in the text, so its name says so.
    Ok((format!("{name} (as text)"), text))
}

fn read_bytes(host: &dyn Host, path: &Path) -> Result<(String, Vec<u8>), String> {
    let name = if path == "-" { "<stdin>".to_string() } else { path.display().to_string() };
    let bytes = read_bounded(host, path).map_err(|error| format!("cannot read '{name}': {error}"))?;
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(format!("'{name}' is larger than the limit of 256 MiB"));
    }
    Ok((name, bytes))
}

fn as_text(name: String, bytes: Vec<u8>) -> Result<(String, String), String> {
    match String::from_utf8(bytes) {
        Ok(text) => Ok((name, text)),
        Err(error) => {
            let line = error.as_bytes()[..error.utf8_error().valid_up_to()].split(|&byte| byte == b'\n').count();
            Err(format!("'{name}' is not UTF-8 text (see line {line}); save it as UTF-8"))
        }
    }
}

/// Stops one byte past the limit.
fn read_bounded(host: &dyn Host, path: &Path) -> io::Result<Vec<u8>> {
    let ((reader, size), bound) = (host.open(path)?, MAX_INPUT_BYTES as u64 + 1);
    let mut bytes = Vec::with_capacity(size.min(bound) as usize);
    reader.take(bound).read_to_end(&mut bytes).map(|_| bytes)
}

/// Positions then count in the extracted program, so its name says so.
pub fn extracted(name: String, source: String) -> (String, String) {
    let request = irlab::Extract(irlab::RunRequest { source, ..Default::default() });
    match irlab::extract(&request).programs.into_iter().next() {
        Some(first) => (format!("{name} (extracted)"), first.text),
        None => (name, request.0.source),
    }
}
