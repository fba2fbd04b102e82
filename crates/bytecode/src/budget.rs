use std::cell::Cell;

use irlab_syntax::MAX_INPUT_BYTES;

use crate::error::{Error, Result};

const FREE_BYTES: usize = 4 << 20;
const RATIO: usize = 256;

/// How many more bytes of text may be made. One byte of the file can name a long string, so each such use is paid for
/// before the text is copied.
pub struct Budget(Cell<usize>);

impl Budget {
    pub fn for_input(bytes: usize) -> Self {
        Self(bytes.saturating_mul(RATIO).saturating_add(FREE_BYTES).min(MAX_INPUT_BYTES).into())
    }

    pub fn spend(&self, bytes: usize) -> Result {
        self.0.set(self.0.get().checked_sub(bytes).ok_or(Error::TooLarge)?);
        Ok(())
    }
}
