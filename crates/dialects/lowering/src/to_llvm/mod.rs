//! The passes that convert ops to the llvm dialect. Each leaves alone what it has no pattern for.

mod arith;
mod bare;
mod cf;
mod complex;
mod descriptor;
mod elementwise;
mod emit;
mod func;
mod index;
mod math;
mod memref;
mod openmp;
mod printing;
mod reduction;
mod types;
mod vector;
mod vector_memory;
mod wrappers;

pub use emit::linkage;
use irlab_conversion::{CAST, Driver, Legality};
use irlab_ir::*;
use irlab_passes::{Anchor, OptionKind, Options, Pass, PassOption, Runner};
pub use types::{LlvmTypes, element_attr};

use crate::builder::{Lowering, Lowerings};
use crate::vectors::{NARROW_INDICES, break_into_rows};
use crate::{advice, expand};

const MODULE: Anchor = Anchor::Op("builtin.module");

const INDEX_WIDTH: PassOption = PassOption::new(
    "index-bitwidth",
    OptionKind::Choice(&["0", "8", "16", "32", "64"]),
    "0",
    "The bits of an index, or 0 for 64",
);
const BARE_POINTERS: &str = "use-bare-ptr-memref-call-conv";
const ALIGNED_ALLOC: &str = "use-aligned-alloc";

pub static ALL: Pass = Pass {
    name: "convert-to-llvm",
    class: "ConvertToLLVMPass",
    description: "Lowers all that it can to llvm",
    anchor: Anchor::Any,
    options: &[],
    run: |runner, root, _| {
        let tables = [
            arith::LOWERINGS,
            expand::arith::DIVISIONS,
            cf::LOWERINGS,
            cf::UB,
            complex::LOWERINGS,
            func::LOWERINGS,
            index::LOWERINGS,
            math::LOWERINGS,
            memref::LOWERINGS,
            vector::LOWERINGS,
            vector_memory::LOWERINGS,
            reduction::IN_ORDER,
        ];
        convert(runner, root, &ALL, &tables, None)
    },
};

pub static ARITH: Pass = Pass {
    name: "convert-arith-to-llvm",
    class: "ArithToLLVMConversionPass",
    description: "Lowers arith to llvm",
    anchor: Anchor::Any,
    options: &[INDEX_WIDTH],
    run: |runner, root, options| {
        convert(runner, root, &ARITH, &[arith::LOWERINGS, expand::arith::DIVISIONS], Some(options))
    },
};

pub static CF: Pass = Pass {
    name: "convert-cf-to-llvm",
    class: "ConvertControlFlowToLLVMPass",
    description: "Lowers cf to llvm",
    anchor: MODULE,
    options: &[INDEX_WIDTH],
    run: |runner, root, options| convert(runner, root, &CF, &[cf::LOWERINGS], Some(options)),
};

pub static COMPLEX: Pass = Pass {
    name: "convert-complex-to-llvm",
    class: "ConvertComplexToLLVMPass",
    description: "Lowers complex to llvm",
    anchor: Anchor::Any,
    options: &[],
    run: |runner, root, _| convert(runner, root, &COMPLEX, &[complex::LOWERINGS], None),
};

pub static FUNC: Pass = Pass {
    name: "convert-func-to-llvm",
    class: "ConvertFuncToLLVMPass",
    description: "Lowers func to llvm",
    anchor: MODULE,
    options: &[
        INDEX_WIDTH,
        PassOption::new(BARE_POINTERS, OptionKind::Bool, "false", "Passes a memref as one pointer"),
    ],
    run: |runner, root, options| convert(runner, root, &FUNC, &[func::LOWERINGS], Some(options)),
};

pub static REQUEST_WRAPPERS: Pass = Pass {
    name: "llvm-request-c-wrappers",
    class: "LLVMRequestCWrappersPass",
    description: "Asks for an interface that C can call",
    anchor: Anchor::Op("func.func"),
    options: &[],
    run: wrappers::request,
};

pub static INDEX: Pass = Pass {
    name: "convert-index-to-llvm",
    class: "ConvertIndexToLLVMPass",
    description: "Lowers index to llvm",
    anchor: Anchor::Any,
    options: &[INDEX_WIDTH],
    run: |runner, root, options| convert(runner, root, &INDEX, &[index::LOWERINGS], Some(options)),
};

pub static MATH: Pass = Pass {
    name: "convert-math-to-llvm",
    class: "ConvertMathToLLVMPass",
    description: "Lowers math to llvm",
    anchor: Anchor::Any,
    options: &[],
    run: |runner, root, _| convert(runner, root, &MATH, &[math::LOWERINGS], None),
};

pub static UB: Pass = Pass {
    name: "convert-ub-to-llvm",
    class: "UBToLLVMConversionPass",
    description: "Lowers ub to llvm",
    anchor: Anchor::Any,
    options: &[INDEX_WIDTH],
    run: |runner, root, options| convert(runner, root, &UB, &[cf::UB], Some(options)),
};

pub static MEMREF: Pass = Pass {
    name: "finalize-memref-to-llvm",
    class: "FinalizeMemRefToLLVMConversionPass",
    description: "Lowers memref to llvm",
    anchor: MODULE,
    options: &[
        INDEX_WIDTH,
        PassOption::new(ALIGNED_ALLOC, OptionKind::Bool, "false", "Calls aligned_alloc, not malloc"),
    ],
    run: |runner, root, options| {
        let overrides = if options.bool(ALIGNED_ALLOC) { memref::WITH_ALIGNED_ALLOC } else { &[] };
        convert(runner, root, &MEMREF, &[memref::LOWERINGS, overrides], Some(options))
    },
};

pub static OPENMP: Pass = Pass {
    name: "convert-openmp-to-llvm",
    class: "ConvertOpenMPToLLVMPass",
    description: "Lowers to llvm in and around omp ops",
    anchor: MODULE,
    options: &[],
    run: |runner, root, _| {
        convert(runner, root, &OPENMP, &[arith::LOWERINGS, cf::LOWERINGS, func::LOWERINGS, memref::LOWERINGS], None)
    },
};

const REASSOCIATE: &str = "reassociate-fp-reductions";

pub static VECTOR: Pass = Pass {
    name: "convert-vector-to-llvm",
    class: "ConvertVectorToLLVMPass",
    description: "Lowers vector to llvm",
    anchor: Anchor::Any,
    options: &[
        PassOption::new(NARROW_INDICES, OptionKind::Bool, "true", "Computes masks in i32"),
        PassOption::new(REASSOCIATE, OptionKind::Bool, "false", "Sums floats in any order"),
    ],
    run: |runner, root, options| {
        if runner.declines_any_text(&VECTOR, root) {
            return Ok(());
        }
        break_into_rows(runner, root, options);
        let reductions = if options.bool(REASSOCIATE) { reduction::IN_ANY_ORDER } else { reduction::IN_ORDER };
        convert(runner, root, &VECTOR, &[vector::LOWERINGS, vector_memory::LOWERINGS, reductions], None)
    },
};

fn convert(
    runner: &mut Runner,
    root: Op,
    pass: &Pass,
    tables: &[&'static [Lowering]],
    options: Option<&Options>,
) -> Result {
    if runner.declines_any_text(pass, root) {
        return Ok(());
    }
    let width = options.map(|options| options.int("index-bitwidth") as u32).filter(|&width| width != 0);
    let has_bare_pointers = pass.name == FUNC.name && options.is_some_and(|options| options.bool(BARE_POINTERS));
    let types = LlvmTypes { index: runner.rw.int_type(width.unwrap_or(64)), has_bare_pointers };
    let lowerings = Lowerings::new(tables, types);
    let target = |ir: &Ir, op: Op| match ir.info(op).dialect_name() {
        "llvm" => Legality::Legal,
        _ if is_in_implied_body(ir, op) => Legality::Legal,
        // A `vector.mask` holds exactly one op.
        _ if ir.parent_op(op).is_some_and(|parent| ir.is(parent, "vector.mask")) => Legality::Legal,
        "arith" | "memref" if pass.name == VECTOR.name => Legality::Legal,
        "index" if pass.name == INDEX.name => Legality::Illegal,
        "complex" if pass.name == COMPLEX.name => Legality::Illegal,
        "omp" if pass.name == OPENMP.name => openmp::legality(ir, op, types),
        _ if ir.is(op, CAST) && pass.name != INDEX.name => Legality::Legal,
        dialect if pass.name == CF.name && dialect != "cf" => Legality::Legal,
        _ => Legality::Unknown,
    };
    let patterns = &|conversion: &mut irlab_conversion::Conversion, op| {
        if pass.name == OPENMP.name && conversion.info(op).dialect_name() == "omp" {
            return openmp::convert_types(conversion, op, types);
        }
        lowerings.apply(conversion, op)
    };
    Driver {
        target: &target,
        types: &types,
        patterns,
        partial_fold: expand::fold_static_metadata,
        advice: &|ir, op| advice::for_op(ir, op, Some(pass.name)),
    }
    .run(&mut runner.rw, root)
    .map_err(|error| advice::with_remedies(&runner.rw, error, pass.name))
}

/// The name of an op such as `linalg.matmul` says what its body is, so the body must stay as it is.
fn is_in_implied_body(ir: &Ir, op: Op) -> bool {
    let mnemonic = ir.parent_op(op).and_then(|parent| ir.op_name(parent).strip_prefix("linalg."));
    mnemonic.is_some_and(|mnemonic| !matches!(mnemonic, "generic" | "map" | "reduce"))
}
