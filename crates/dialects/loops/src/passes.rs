//! The names and options of the passes. This is all of the family that the page's first download holds.

use irlab_passes::OptionKind::{Bool, Choice, Int, List, Text, Unsigned};
use irlab_passes::{Anchor, Pass, PassOption};

const FUNCTION: Anchor = Anchor::Op("func.func");

pub static UNROLL: Pass = Pass {
    name: "affine-loop-unroll",
    class: "AffineLoopUnroll",
    description: "Repeats the bodies of innermost loops",
    anchor: Anchor::Any,
    options: &[
        PassOption::new("unroll-factor", Int, "4", "How often, or -1 for all"),
        PassOption::new("unroll-up-to-factor", Bool, "false", "Unroll shorter loops too"),
        PassOption::new("unroll-num-reps", Unsigned, "1", "How many rounds"),
        PassOption::new("unroll-full-threshold", Unsigned, "", "With -1, the most trips"),
        PassOption::new("cleanup-unroll", Bool, "false", "Unroll the remainder too"),
    ],
    run: crate::affine::unroll::run,
};

pub static TILE: Pass = Pass {
    name: "affine-loop-tile",
    class: "AffineLoopTiling",
    description: "Runs nests of loops one tile at a time",
    anchor: FUNCTION,
    options: &[
        PassOption::new("tile-size", Unsigned, "0", "For all loops"),
        PassOption::new("tile-sizes", List, "", "For each loop, as in 32,16"),
        PassOption::new("cache-size", Unsigned, "512", "In KiB"),
        PassOption::new("separate", Bool, "false", "Give full tiles their own loops"),
    ],
    run: crate::affine::tile::run,
};

pub static FUSE_LOOPS: Pass = Pass {
    name: "affine-loop-fusion",
    class: "AffineLoopFusion",
    description: "Merges nests of loops that use the same memory",
    anchor: Anchor::Any,
    options: &[
        PassOption::new("compute-tolerance", Text, "0.3", "Share of extra work"),
        PassOption::new("fast-mem-space", Unsigned, "", "For small buffers"),
        PassOption::new("local-buf-threshold", Unsigned, "0", "In KiB"),
        PassOption::new("maximal", Bool, "false", "At any cost"),
        PassOption::new("mode", Choice(&["greedy", "producer", "sibling"]), "greedy", "What to fuse"),
    ],
    run: crate::affine::fusion::run,
};

pub static NORMALIZE: Pass = Pass {
    name: "affine-loop-normalize",
    class: "AffineLoopNormalize",
    description: "Makes loops count from 0 by 1",
    anchor: FUNCTION,
    options: &[PassOption::new("promote-single-iter", Bool, "false", "Remove loops that run once")],
    run: crate::affine::normalize::run,
};

pub static HOIST: Pass = Pass {
    name: "affine-loop-invariant-code-motion",
    class: "AffineLoopInvariantCodeMotion",
    description: "Moves ops out of loops, even loads and stores",
    anchor: FUNCTION,
    options: &[],
    run: crate::affine::hoist::run,
};

pub static SCALARS: Pass = Pass {
    name: "affine-scalrep",
    class: "AffineScalarReplacement",
    description: "Replaces loads by known values",
    anchor: FUNCTION,
    options: &[],
    run: crate::affine::scalars::run,
};

pub static PARALLELIZE: Pass = Pass {
    name: "affine-parallelize",
    class: "AffineParallelize",
    description: "Makes loops without dependences parallel",
    anchor: FUNCTION,
    options: &[
        PassOption::new("max-nested", Unsigned, "4294967295", "The most levels"),
        PassOption::new("parallel-reductions", Bool, "false", "Reorder reductions too"),
    ],
    run: crate::affine::parallelize::run,
};

pub static PEEL: Pass = Pass {
    name: "scf-for-loop-peeling",
    class: "SCFForLoopPeeling",
    description: "Splits off a loop's last, partial step",
    anchor: Anchor::Any,
    options: &[
        PassOption::new("peel-front", Bool, "false", "Split off the first"),
        PassOption::new("skip-partial", Bool, "true", "Leave loops in a partial step"),
    ],
    run: crate::scf::peel::run,
};

pub static FOR_TO_WHILE: Pass = Pass {
    name: "scf-for-to-while",
    class: "SCFForToWhileLoop",
    description: "Lowers scf.for to scf.while",
    anchor: Anchor::Any,
    options: &[],
    run: crate::scf::to_while::run,
};

pub static FORALL_TO_FOR: Pass = Pass {
    name: "scf-forall-to-for",
    class: "SCFForallToForLoop",
    description: "Lowers scf.forall to scf.for",
    anchor: Anchor::Any,
    options: &[],
    run: crate::scf::forall::run,
};

pub static FUSE: Pass = Pass {
    name: "linalg-fuse-elementwise-ops",
    class: "LinalgElementwiseOpFusionPass",
    description: "Merges linalg ops on tensors",
    anchor: Anchor::Any,
    options: &[],
    run: crate::linalg::fuse_all,
};

pub static ELEMENTWISE: Pass = Pass {
    name: "convert-elementwise-to-linalg",
    class: "ConvertElementwiseToLinalgPass",
    description: "Lowers arith and math ops on tensors to linalg",
    anchor: Anchor::Any,
    options: &[],
    run: crate::linalg::elementwise::run,
};

pub static PARALLEL_LOOPS: Pass = Pass {
    name: "convert-linalg-to-parallel-loops",
    class: "ConvertLinalgToParallelLoopsPass",
    description: "Lowers linalg ops on memrefs to parallel loops",
    anchor: Anchor::Any,
    options: &[],
    run: crate::linalg::to_parallel_loops,
};

pub static FOLD_VIEWS: Pass = Pass {
    name: "fold-memref-alias-ops",
    class: "FoldMemRefAliasOpsPass",
    description: "Makes loads and stores skip views",
    anchor: Anchor::Any,
    options: &[],
    run: crate::views::run,
};

pub static INTERPRET: Pass = Pass {
    name: "transform-interpreter",
    class: "InterpreterPass",
    description: "Runs the module's transform script",
    anchor: Anchor::Any,
    options: &[
        PassOption::new("entry-point", Text, "__transform_main", "The sequence to run"),
        PassOption::new("debug-payload-root-tag", Text, "", "The tag of the op to run on"),
        PassOption::new("debug-bind-trailing-args", List, "", "Ops for further arguments"),
        PassOption::new("disable-expensive-checks", Bool, "false", "Ignored"),
    ],
    run: crate::transform::run,
};
