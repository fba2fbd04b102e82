//! The parts of the page's core that are downloaded only when they are needed.

pub struct Part {
    pub name: &'static str,
    /// The starts of Rust paths. The base stops at these functions, and the part has all else that they lead to.
    /// A function that may be inlined into its caller needs `#[inline(never)]`.
    pub markers: &'static [&'static str],
    /// A request that has a word with one of these starts gets the part before it runs.
    pub words: &'static [&'static str],
    /// A crate of `crates/dialects`, which may add only a little to the base.
    pub is_family: bool,
}

/// The parts that only other parts call. Those stop at their markers, as the base does.
pub const INNER_PARTS: [&str; 3] = ["bytecode", "evaluation", "tablegen"];

pub const PARTS: &[Part] = &[
    Part {
        name: "tensorflow",
        markers: &["irlab_dialects_tensorflow::"],
        words: &["tf.", "tf-", "tf_type.", "tf_executor.", "tf_device.", "tf_saved_model.", "tfg."],
        is_family: true,
    },
    Part {
        name: "stablehlo",
        markers: &["irlab_dialects_stablehlo::"],
        words: &["stablehlo.", "chlo.", "sdy."],
        is_family: true,
    },
    Part {
        name: "memory",
        markers: &["irlab_dialects_memory::"],
        words: &[
            "tensor.",
            "memref.",
            "affine.",
            "linalg.",
            "vector.",
            "lower-affine",
            "linalg-",
            "-to-linalg",
            "tosa-to-",
            "convert-vector-to-",
            "scf-for-loop-peeling",
            "mem2reg",
            "bufferiz",
            "flow-to-cfg",
        ],
        is_family: true,
    },
    Part {
        name: "buffers",
        markers: &["irlab_dialects_buffers::"],
        words: &["bufferiz", "buffer-", "buffers-to-stack", "empty-tensor", "expand-realloc"],
        is_family: true,
    },
    Part {
        name: "vector",
        markers: &["irlab_dialects_vector::"],
        words: &["vector.", "complex.", "convert-vector-to-"],
        is_family: true,
    },
    // No other pass of the family `loops` needs the interpreter, or the tiling of structured ops.
    Part {
        name: "scripts",
        markers: &["irlab_dialects_loops::transform::"],
        words: &["transform-interpreter"],
        is_family: false,
    },
    Part {
        name: "loops",
        markers: &["irlab_dialects_loops::"],
        words: &[
            "affine-loop-",
            "affine-scalrep",
            "affine-parallelize",
            "scf-for",
            "linalg-fuse-elementwise-ops",
            "convert-elementwise-to-linalg",
            "convert-linalg-to-parallel-loops",
            "fold-memref-alias-ops",
        ],
        is_family: true,
    },
    Part {
        name: "llvm",
        markers: &["irlab_dialects_llvm::"],
        words: &["llvm.", "dlti.", "to-llvm", "convert-math-to-libm", "convert-math-to-funcs", "llvm-request"],
        is_family: true,
    },
    Part {
        name: "lowering",
        markers: &["irlab_dialects_lowering::"],
        words: &[
            "convert-to-llvm",
            "convert-arith-to-llvm",
            "convert-cf-to-llvm",
            "convert-complex-to-llvm",
            "convert-func-to-llvm",
            "convert-index-to-llvm",
            "convert-math-to-funcs",
            "convert-math-to-l",
            "convert-openmp-to-llvm",
            "convert-tensor-to-linalg",
            "convert-ub-to-llvm",
            "convert-vector-to-",
            "finalize-memref-to-llvm",
            "expand-strided-metadata",
            "arith-expand",
            "memref-expand",
            "llvm-request",
        ],
        is_family: true,
    },
    // It comes before its family, whose marker matches its functions too.
    Part {
        name: "tosa-passes",
        markers: &["irlab_dialects_frameworks::tosa::"],
        words: &["tosa-to-"],
        is_family: false,
    },
    Part {
        name: "frameworks",
        markers: &["irlab_dialects_frameworks::"],
        words: &["stablehlo-legalize"],
        is_family: true,
    },
    Part { name: "gpu", markers: &["irlab_dialects_gpu::"], words: &["gpu."], is_family: true },
    Part { name: "tosa", markers: &["irlab_dialects_tosa::"], words: &["tosa.", "quant."], is_family: true },
    // The largest dialects of the family `others` have parts of their own.
    Part { name: "spirv", markers: &["irlab_dialects_others::spirv::"], words: &["spirv."], is_family: false },
    Part {
        name: "transform",
        markers: &["irlab_dialects_others::transform::"],
        words: &["transform."],
        is_family: false,
    },
    Part {
        name: "nvidia",
        markers: &["irlab_dialects_others::nvvm::", "irlab_dialects_others::nvgpu::"],
        words: &["nvvm.", "nvgpu."],
        is_family: false,
    },
    Part {
        name: "amd",
        markers: &["irlab_dialects_others::rocdl::", "irlab_dialects_others::amdgpu::"],
        words: &["rocdl.", "amdgpu."],
        is_family: false,
    },
    Part {
        name: "openmp",
        markers: &["irlab_dialects_others::omp::", "irlab_dialects_others::acc::"],
        words: &["omp.", "acc."],
        is_family: false,
    },
    Part {
        name: "others",
        markers: &["irlab_dialects_others::"],
        words: &[
            "amx.",
            "arm_neon.",
            "arm_sme.",
            "arm_sve.",
            "async.",
            "emitc.",
            "irdl.",
            "ml_program.",
            "mpi.",
            "pdl.",
            "pdl_interp.",
            "ptr.",
            "shape.",
            "shard.",
            "smt.",
            "sparse_tensor.",
            "wasmssa.",
            "x86vector.",
            "xegpu.",
            "xevm.",
        ],
        is_family: true,
    },
    Part {
        name: "math",
        markers: &["irlab_dialects_core::math::", "irlab_dialects_core::index::"],
        words: &["math.", "index.", "stablehlo-legalize", "tosa-to-linalg"],
        is_family: false,
    },
    Part {
        name: "passes",
        markers: &[
            "irlab_passes::transforms::inline::",
            "irlab_passes::transforms::sccp::",
            "irlab_passes::transforms::reconcile_casts::",
            "irlab_dialects_core::scf::lowering::",
            "irlab_dialects_core::scf::patterns::forall::",
            "irlab_dialects_core::scf::patterns::parallel::",
        ],
        words: &[
            "inline",
            "sccp",
            "reconcile-unrealized-casts",
            "convert-scf-to-cf",
            "scf.forall",
            "scf.parallel",
            "to-parallel-loops",
            "transform-interpreter",
        ],
        is_family: false,
    },
    Part {
        name: "control",
        markers: &[
            "irlab_dialects_core::scf::patterns::",
            "irlab_dialects_core::cf::patterns::",
            "irlab_passes::regions::forwarding::",
            "irlab_passes::regions::merge::",
            "irlab_passes::transforms::hoist::",
            "irlab_passes::transforms::sink::",
        ],
        words: &[
            "scf.",
            "cf.",
            "affine.",
            "linalg.",
            "loop-invariant-code-motion",
            "control-flow-sink",
            "flow-to-cfg",
            "tosa-to-scf",
            "convert-vector-to-scf",
            "convert-math-to-funcs",
        ],
        is_family: false,
    },
    Part {
        name: "numbers",
        markers: &[
            "dashu_int::mul::ntt::",
            "dashu_int::mul::toom_3::",
            "rustc_apfloat::ieee::IeeeFloat<rustc_apfloat::ieee::QuadS> as rustc_apfloat::Float>::from_str_r",
        ],
        words: &["f80", "f128"],
        is_family: false,
    },
    Part {
        name: "definitions",
        markers: &["irlab_job::definitions::loading::compile", "irlab_passes::stated::apply"],
        words: &["\nop ", "\npattern ", "\ndef "],
        is_family: false,
    },
    Part { name: "tablegen", markers: &["irlab_ods::import"], words: &["\ndef "], is_family: false },
    Part {
        name: "regex",
        markers: &["regex_lite::", "irlab_job::expectations::"],
        words: &["expected-error", "expected-warning", "expected-remark", "expected-note"],
        is_family: false,
    },
    Part {
        name: "evaluation",
        markers: &[
            "irlab_evaluators::",
            "irlab_session::running::evaluate::evaluate",
            "irlab_session::running::moment::moment",
            "irlab_session::running::check_steps::of_",
        ],
        words: &[],
        is_family: false,
    },
    Part { name: "bytecode", markers: &["irlab::read_bytecode"], words: &[], is_family: false },
    Part { name: "reruns", markers: &["irlab_session::rerun::"], words: &[], is_family: false },
    Part { name: "words", markers: &["irlab_explain::words::"], words: &[], is_family: false },
    Part {
        name: "tests",
        markers: &[
            "irlab_session::check_lines::",
            "irlab_job::run_line::",
            "irlab_exercises::file_check::",
            "irlab_passes::manager::real_passes::",
        ],
        words: &["CHECK", "RUN:"],
        is_family: false,
    },
    Part {
        name: "tools",
        markers: &[
            "irlab_worker::later_answer",
            "irlab_job::remedies::",
            "irlab_job::trials::",
            "irlab_explain::fixes::",
            "irlab_explain::pictures::",
        ],
        words: &[],
        is_family: false,
    },
];

impl Part {
    /// The marker that `path` starts with. A method's path starts with its type in angle brackets.
    pub fn marker_of(&self, path: &str) -> Option<&'static str> {
        self.markers.iter().copied().find(|marker| path.trim_start_matches('<').starts_with(marker))
    }

    pub fn file(&self) -> String {
        format!("{}.part.wasm", self.name)
    }
}
