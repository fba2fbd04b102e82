//! The names of the real tools' passes, so that one that irlab lacks is not taken for a typing slip.

/// From `mlir-opt-22 --help`, without the passes that only test MLIR itself.
const MLIR: &str = include_str!("real_passes/mlir.txt");
/// Those that TensorFlow 2.21 takes in a pipeline.
const TENSORFLOW: &str = include_str!("real_passes/tensorflow.txt");

/// The project that has a pass of this name.
#[inline(never)]
pub fn owner(name: &str) -> Option<&'static str> {
    let is_in = |list: &str| list.lines().any(|line| line == name);
    if is_in(MLIR) {
        Some("MLIR")
    } else if is_in(TENSORFLOW) {
        Some("TensorFlow")
    } else {
        None
    }
}

pub fn is_real_pass(name: &str) -> bool {
    owner(name).is_some()
}
