//! An input is a file of bytecode.

use std::sync::LazyLock;

use fastrand::Rng;
use irlab::{RunRequest, UserDialect};

use crate::examples::{binary_files, files};

const FOLDER: &str = "crates/bytecode/tests/files";

static DIALECT: LazyLock<UserDialect> = LazyLock::new(|| UserDialect::compile(&files(FOLDER, "td").concat()).unwrap());

/// A file is refused in one line, or gives a text that its size justifies and that can be checked.
pub fn check(bytes: &[u8]) -> bool {
    match irlab::bytecode_to_generic(bytes, &DIALECT) {
        Ok(source) => {
            assert!(source.len() <= (4 << 20) + 300 * bytes.len());
            irlab::run(&RunRequest { source, ..RunRequest::default() });
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
    irlab::is_bytecode(bytes)
}

/// Each several times over, since the quick test takes only some of the seeds, and there are few files.
pub fn seeds() -> Vec<Vec<u8>> {
    binary_files(FOLDER, "mlirbc").into_iter().flat_map(|file| vec![file; 32]).collect()
}

/// Keeps the length, since a file with a section of the wrong length is refused at once.
pub fn edit(rng: &mut Rng, bytes: &[u8]) -> Vec<u8> {
    let mut edited = bytes.to_vec();
    for _ in 0..rng.usize(1..=3).min(bytes.len()) {
        let place = rng.usize(..bytes.len());
        edited[place] = match rng.u8(..4) {
            0 => rng.u8(..),
            1 => bytes[rng.usize(..bytes.len())],
            // These leave a number of one byte as long as it is.
            2 => bytes[place].wrapping_add(2),
            _ => rng.u8(..32) | 1,
        };
    }
    edited
}
