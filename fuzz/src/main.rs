//! The one program for all targets, so that it is built once. `IRLAB_FUZZ` names the target.
#![no_main]

use std::sync::LazyLock;

use irlab_fuzz::Target;
use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target, fuzzer_mutate};

static TARGET: LazyLock<&Target> = LazyLock::new(|| Target::named(&std::env::var("IRLAB_FUZZ").unwrap_or_default()));

fuzz_target!(|bytes: &[u8]| -> Corpus { if TARGET.check(bytes) { Corpus::Keep } else { Corpus::Reject } });

// Changed bytes seldom get past the lexer, so most changes are to whole words.
fuzz_mutator!(|bytes: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mut rng = fastrand::Rng::with_seed(seed.into());
    let edited = if rng.u8(..4) > 0 { TARGET.edit(&mut rng, &bytes[..size]) } else { None };
    match edited.filter(|text| text.len() <= max_size) {
        Some(text) => {
            bytes[..text.len()].copy_from_slice(&text);
            text.len()
        }
        None => fuzzer_mutate(bytes, size, max_size),
    }
});
