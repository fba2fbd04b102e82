//! A state as one line of URL-safe text: `v1=` and the base64 of its deflated JSON.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::state::{MAX_BYTES, State};

/// Goes up only when a field changes its meaning. Adding a field does not need it.
const VERSION: u32 = 1;

/// Above this size the fastest compression is used, as packing holds up the editor.
pub const LARGE_BYTES: usize = 256 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnpackError {
    CutOff,
    Damaged,
    Newer,
    TooLarge,
}

impl UnpackError {
    /// What follows "This link" or "This draft".
    pub fn predicate(self) -> &'static str {
        match self {
            Self::CutOff => "is cut off: its end is missing",
            Self::Damaged => "is damaged: some of its characters were changed",
            Self::Newer => "was made by a newer version of irlab",
            Self::TooLarge => "holds more than the 64 MiB that the page can open",
        }
    }
}

/// Gives nothing for a state that [`unpack`] would refuse as too large.
pub fn pack(state: &State) -> Option<String> {
    let json = serde_json::to_vec(state).expect("a state is plain data");
    let level = if json.len() > LARGE_BYTES { 1 } else { 9 };
    (json.len() <= MAX_BYTES)
        .then(|| format!("v{VERSION}={}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&json, level))))
}

/// Whether `text` starts as [`pack`] starts it, in any version.
pub fn is_packed(text: &str) -> bool {
    let key = text.split('=').next().unwrap_or_default();
    key.strip_prefix('v').is_some_and(|version| version.bytes().all(|byte| byte.is_ascii_digit()))
}

pub fn unpack(text: &str) -> Result<State, UnpackError> {
    let (key, payload) = text.split_once('=').ok_or(UnpackError::CutOff)?;
    match key.strip_prefix('v').and_then(|version| version.parse::<u32>().ok()) {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Err(UnpackError::Newer),
        _ => return Err(UnpackError::Damaged),
    }
    // Mail and chat programs add punctuation to the end of a link. The checksum guards what is before it.
    let end = payload.trim_end_matches(['.', ',', ')', '=']);
    // A cut can fall inside a group of four characters. What is before that group still shows it to be a cut.
    let whole_groups = &end.as_bytes()[..end.len() / 4 * 4];
    let deflated = URL_SAFE_NO_PAD
        .decode(end)
        .or_else(|_| URL_SAFE_NO_PAD.decode(whole_groups))
        .map_err(|_| UnpackError::Damaged)?;
    let json = decompress_to_vec_zlib_with_limit(&deflated, MAX_BYTES).map_err(|error| match error.status {
        TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => UnpackError::CutOff,
        TINFLStatus::HasMoreOutput => UnpackError::TooLarge,
        _ => UnpackError::Damaged,
    })?;
    serde_json::from_slice(&json).map_err(|_| UnpackError::Damaged)
}
