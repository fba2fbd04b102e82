//! The names and options of the passes. This is all of the family that the page's first download holds.

use irlab_passes::OptionKind::{Bool, Choice, List, Unsigned};
use irlab_passes::{Anchor, Pass, PassOption};

const LAYOUTS: &[&str] = &["identity-layout-map", "fully-dynamic-layout-map", "infer-layout-map"];

pub static ONE_SHOT: Pass = Pass {
    name: "one-shot-bufferize",
    class: "OneShotBufferizePass",
    description: "Turns tensors into buffers, with a copy only where one is needed",
    anchor: Anchor::Op("builtin.module"),
    options: &[
        PassOption::new("bufferize-function-boundaries", Bool, "false", "Convert signatures and calls too"),
        PassOption::new("function-boundary-type-conversion", Choice(LAYOUTS), LAYOUTS[2], "The layout in signatures"),
        PassOption::new("unknown-type-conversion", Choice(LAYOUTS.split_at(2).0), LAYOUTS[1], "The layout elsewhere"),
        PassOption::new("allow-unknown-ops", Bool, "false", "Let ops keep their tensors"),
        PassOption::new("allow-return-allocs-from-loops", Bool, "false", "Let loops yield new buffers"),
        PassOption::new("analysis-heuristic", Choice(&["bottom-up", "top-down"]), "bottom-up", "The order of ops"),
        PassOption::new("check-parallel-regions", Bool, "true", "Give threads their own buffers"),
        PassOption::new("buffer-alignment", Unsigned, "64", "In bytes"),
        PassOption::new("dialect-filter", List, "", "The only dialects to convert"),
    ],
    run: crate::one_shot::run,
};

pub static EMPTY_TO_ALLOC: Pass = Pass {
    name: "empty-tensor-to-alloc-tensor",
    class: "EmptyTensorToAllocTensorPass",
    description: "Makes each empty tensor an allocation",
    anchor: Anchor::Any,
    options: &[],
    run: crate::empty_tensors::allocate,
};

pub static ELIMINATE_EMPTY: Pass = Pass {
    name: "eliminate-empty-tensors",
    class: "EmptyTensorEliminationPass",
    description: "Computes a tensor where it will be inserted",
    anchor: Anchor::Any,
    options: &[],
    run: crate::empty_tensors::eliminate,
};

pub static TO_MEMREF: Pass = Pass {
    name: "convert-bufferization-to-memref",
    class: "ConvertBufferizationToMemRefPass",
    description: "Lowers clones and deallocations",
    anchor: Anchor::Any,
    options: &[],
    run: crate::to_memref::run,
};

pub static LOOP_HOISTING: Pass = Pass {
    name: "buffer-loop-hoisting",
    class: "BufferLoopHoistingPass",
    description: "Moves allocations out of loops",
    anchor: Anchor::Op("func.func"),
    options: &[],
    run: crate::placement::hoist,
};

pub static TO_STACK: Pass = Pass {
    name: "promote-buffers-to-stack",
    class: "PromoteBuffersToStackPass",
    description: "Puts small buffers on the stack",
    anchor: Anchor::Op("func.func"),
    options: &[
        PassOption::new("max-alloc-size-in-bytes", Unsigned, "1024", "The largest size"),
        PassOption::new("max-rank-of-allocated-memref", Unsigned, "1", "For dynamic sizes"),
    ],
    run: crate::placement::promote,
};

pub static DEALLOCATION: Pass = Pass {
    name: "buffer-deallocation-pipeline",
    class: "BufferDeallocationPipeline",
    description: "Frees each buffer after its last use",
    anchor: Anchor::Any,
    options: &[],
    run: crate::deallocation::run,
};

pub static EXPAND_REALLOC: Pass = Pass {
    name: "expand-realloc",
    class: "ExpandReallocPass",
    description: "Turns a realloc into an allocation and a copy",
    anchor: Anchor::Any,
    options: &[PassOption::new("emit-deallocs", Bool, "true", "Free the old buffer")],
    run: crate::deallocation::realloc::run,
};

pub static OWNERSHIP: Pass = Pass {
    name: "ownership-based-buffer-deallocation",
    class: "OwnershipBasedBufferDeallocationPass",
    description: "Makes each block free the buffers that it owns",
    anchor: Anchor::Any,
    options: &[],
    run: crate::deallocation::ownership::run,
};

pub static SIMPLIFY_DEALLOCATIONS: Pass = Pass {
    name: "buffer-deallocation-simplification",
    class: "BufferDeallocationSimplificationPass",
    description: "Drops needless tests from deallocations",
    anchor: Anchor::Any,
    options: &[],
    run: crate::deallocation::simplify::run,
};

pub static LOWER_DEALLOCATIONS: Pass = Pass {
    name: "bufferization-lower-deallocations",
    class: "LowerDeallocationsPass",
    description: "Lowers deallocations to memref",
    anchor: Anchor::Any,
    options: &[],
    run: crate::deallocation::lowering::run,
};
