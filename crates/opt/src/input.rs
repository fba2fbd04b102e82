use std::io::{self, Read};
use std::path::Path;

use irlab::MAX_INPUT_BYTES;

use crate::Host;

const BYTECODE_MAGIC: &[u8] = b"ML\xefR";

/// The name and the text of a file, or with `-` of standard input.
pub fn read(host: &dyn Host, path: &Path) -> Result<(String, String), String> {
    let name = if path == "-" { "<stdin>".to_string() } else { path.display().to_string() };
    let bytes = read_bounded(host, path).map_err(|error| format!("cannot read '{name}': {error}"))?;
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(format!("'{name}' is larger than the limit of 256 MiB"));
    }
    if bytes.starts_with(BYTECODE_MAGIC) {
        return Err(format!("'{name}' is MLIR bytecode; turn it into text with `mlir-opt FILE -o FILE.mlir`"));
    }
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
