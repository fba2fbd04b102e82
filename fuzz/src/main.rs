//! The one program for all targets, so that it is built once. `IRLAB_FUZZ` names the target.
#![no_main]

use std::sync::LazyLock;

use irlab_fuzz::{Target, edit};
use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target, fuzzer_mutate};

static TARGET: LazyLock<&Target> = LazyLock::new(|| Target::named(&std::env::var("IRLAB_FUZZ").unwrap_or_default()));

fuzz_target!(|bytes: &[u8]| -> Corpus {
    if str::from_utf8(bytes).is_ok_and(TARGET.check) { Corpus::Keep } else { Corpus::Reject }
});

// Changed bytes seldom get past the lexer, so most changes are to whole words.
fuzz_mutator!(|bytes: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mut rng = fastrand::Rng::with_seed(seed.into());
    let edited = str::from_utf8(&bytes[..size]).ok().filter(|_| rng.u8(..4) > 0).map(|text| edit(&mut rng, text));
    match edited.filter(|text| text.len() <= max_size) {
        Some(text) => {
            bytes[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        None => fuzzer_mutate(bytes, size, max_size),
    }
});
