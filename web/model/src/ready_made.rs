//! Pipelines that can be picked by their goal.

pub struct ReadyMade {
    pub goal: &'static str,
    pub pipeline: &'static str,
}

pub const READY_MADE: &[ReadyMade] = &[
    ReadyMade { goal: "Tidy up", pipeline: "canonicalize,cse" },
    ReadyMade { goal: "Inline calls and fold constants", pipeline: "inline,sccp,canonicalize,cse,symbol-dce" },
    ReadyMade {
        goal: "Move work out of loops",
        pipeline: "canonicalize,loop-invariant-code-motion,control-flow-sink,cse",
    },
    ReadyMade { goal: "Turn stack slots into values", pipeline: "mem2reg,canonicalize,cse" },
    ReadyMade { goal: "Lower linalg to loops", pipeline: "convert-linalg-to-loops,canonicalize,cse" },
    ReadyMade {
        goal: "Lower loops to branches",
        pipeline: "convert-linalg-to-loops,lower-affine,convert-scf-to-cf,canonicalize,cse",
    },
    ReadyMade {
        goal: "Turn a TensorFlow graph into plain functions",
        pipeline: "tf-executor-graph-pruning,tf-executor-island-coarsening,tf-executor-to-functional-conversion,\
                   canonicalize,cse,symbol-dce",
    },
    ReadyMade {
        goal: "Make a GraphDef a pure function",
        pipeline: "tf-feed-and-fetch,tf-standard-pipeline{enable-inliner},tf-device-decompose-resource-ops,\
                   tf-promote-resources-to-args,tf-standard-pipeline",
    },
    ReadyMade {
        goal: "Make a SavedModel's functions pure",
        pipeline: "tf-standard-pipeline{enable-inliner},tf-device-decompose-resource-ops,\
                   tf-promote-resources-to-args{functions=*},tf-saved-model-optimize-global-tensors,tf-standard-pipeline",
    },
    ReadyMade {
        goal: "Freeze a SavedModel",
        pipeline: "tf-standard-pipeline,tf-device-decompose-resource-ops,tf-saved-model-optimize-global-tensors,\
                   tf-saved-model-freeze-global-tensors,tf-standard-pipeline",
    },
    ReadyMade {
        goal: "Give TensorFlow's control flow regions",
        pipeline: "tf-functional-control-flow-to-regions,inline,canonicalize,symbol-dce",
    },
];
