//! Using a second core.

use std::sync::{LazyLock, Mutex};
use std::thread;

/// As much as a main thread has, which is enough for the deepest nesting.
const STACK_BYTES: usize = 8 << 20;

impl crate::Context {
    #[inline] // As wasm it is false, so the code behind it goes.
    pub fn has_second_core(&self) -> bool {
        static HAS: LazyLock<bool> =
            LazyLock::new(|| thread::available_parallelism().is_ok_and(|cores| cores.get() > 1));
        !cfg!(target_family = "wasm") && !self.uses_one_thread && *HAS
    }
}

/// Runs `there` on another thread, or after `here` if the system has none to give.
pub fn side_by_side<A, B: Send>(here: impl FnOnce() -> A, there: impl FnOnce() -> B + Send) -> (A, B) {
    let there = Mutex::new(Some(there));
    let run_there = || there.lock().ok().and_then(|mut work| work.take()).expect("it runs once")();
    thread::scope(|scope| {
        let other = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, run_there);
        let first = here();
        (first, other.map_or_else(|_| run_there(), |other| other.join().expect("the core does not panic")))
    })
}
