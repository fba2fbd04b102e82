//! Seeded, valid MLIR programs for tests and benchmarks.

pub mod arrays;
pub mod buffers;
pub mod chains;
pub mod definitions;
mod function;
pub mod indices;
mod listing;
pub mod loops;
pub mod nests;
pub mod numeric;
pub mod shapes;
pub mod tensors;

pub use function::function;

/// Functions of about 40 lines that call earlier ones, until there are `lines` lines.
pub fn module(seed: u64, lines: usize) -> String {
    let mut rng = fastrand::Rng::with_seed(seed);
    let (mut text, mut count, mut written) = (String::new(), 0, 0);
    while written < lines {
        let next = function(&mut rng, count, 12);
        written += next.lines().count();
        count += 1;
        text += &next;
    }
    text
}
