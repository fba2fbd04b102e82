//! The rewrites that break vector ops down: to loops, and to ops on one row, which LLVM has.

mod arithmetic;
mod maker;
mod masks;
mod peeling;
mod printing;
mod shapes;
mod to_loops;
mod to_rows;
mod transfers;

use irlab_dialects_vector::vector;
use irlab_ir::*;
use irlab_passes::{Anchor, Greedy, OptionKind, Options, Pass, PassOption, Pattern, Patterns, Rewriter, Runner};
use maker::Maker;

pub const NARROW_INDICES: &str = "force-32bit-vector-indices";

pub static TO_SCF: Pass = Pass {
    name: "convert-vector-to-scf",
    class: "ConvertVectorToSCF",
    description: "Lowers transfers and prints to loops",
    anchor: Anchor::Any,
    options: &[
        PassOption::new("full-unroll", OptionKind::Bool, "false", "Makes no loops over rows"),
        PassOption::new("lower-tensors", OptionKind::Bool, "false", "Lowers transfers on tensors too"),
        PassOption::new("target-rank", OptionKind::Unsigned, "1", "The rank to leave"),
    ],
    run: |runner, root, options| {
        if !runner.declines_any_text(&TO_SCF, root) {
            apply(runner, root, IN_MEMORY_ORDER, &[], options);
            apply(runner, root, TO_LOOPS, &[], options);
        }
        Ok(())
    },
};

/// An op, a function that returns its new results, and a sentence for the timeline. A function that gives up must
/// have made nothing.
type Rewrite = (&'static str, fn(&mut Maker) -> Option<Values>, &'static str);

const BY_ROWS: &str = "the op is applied to each row";
const ROW_BY_ROW: &str = "the vector is moved one row at a time";
const LANE_BY_LANE: &str = "the elements are not neighbours in memory, so a loop moves one at a time";
const MASKED: &str = "a mask turns off the lanes that would be out of bounds";
const PLAIN_ACCESS: &str = "a transfer of one row that is in bounds is a load or a store";

static IN_MEMORY_ORDER: &[Rewrite] = &[
    (vector::TRANSFER_READ_OP, transfers::read_in_order, "the vector is read in the order of memory, and transposed"),
    (vector::TRANSFER_READ_OP, transfers::read_once, "what is repeated is read once, and broadcast"),
    (vector::TRANSFER_WRITE_OP, transfers::write_in_order, "the vector is transposed to the order of memory"),
    (vector::TRANSFER_WRITE_OP, transfers::write_all_inner_dims, "the vector gets the dimensions that it skipped"),
];

static TO_LOOPS: &[Rewrite] = &[
    (vector::TRANSFER_READ_OP, to_loops::by_rows, ROW_BY_ROW),
    (vector::TRANSFER_WRITE_OP, to_loops::by_rows, ROW_BY_ROW),
    (vector::TRANSFER_READ_OP, to_loops::by_lanes, LANE_BY_LANE),
    (vector::TRANSFER_WRITE_OP, to_loops::by_lanes, LANE_BY_LANE),
    (vector::PRINT_OP, printing::print, "loops print each element, with commas and parentheses"),
];

static TO_ROWS: &[Rewrite] = &[
    (vector::BROADCAST_OP, shapes::broadcast, "a broadcast repeats one element or one row at a time"),
    (vector::TRANSPOSE_OP, shapes::transpose, "each part is moved to its new place"),
    (vector::SHAPE_CAST_OP, shapes::shape_cast, "the elements are moved in the longest runs that both shapes have"),
    (vector::EXTRACT_STRIDED_SLICE_OP, shapes::extract_slice, "a slice is a shuffle of each of its rows"),
    (vector::INSERT_STRIDED_SLICE_OP, shapes::insert_slice, "each row of the slice is shuffled into its place"),
    (vector::FMA_OP, to_rows::unroll, BY_ROWS),
    (vector::BITCAST_OP, to_rows::unroll, BY_ROWS),
    (vector::INTERLEAVE_OP, to_rows::unroll, BY_ROWS),
    (vector::DEINTERLEAVE_OP, to_rows::unroll, BY_ROWS),
    (vector::GATHER_OP, to_rows::unroll, BY_ROWS),
    (vector::FROM_ELEMENTS_OP, to_rows::from_elements, BY_ROWS),
    (vector::TO_ELEMENTS_OP, to_rows::to_elements, BY_ROWS),
    (
        vector::OUTERPRODUCT_OP,
        arithmetic::outer_product,
        "each row is the second operand, times an element of the first",
    ),
    (vector::CONTRACT_OP, peeling::peel_loop, "one loop of the contraction is unrolled"),
    (vector::CONTRACT_OP, arithmetic::contract, "each element of the result reduces a product of two rows"),
    (vector::MASK_OP, arithmetic::masked, "a selection takes the place of the mask"),
    (vector::CREATE_MASK_OP, masks::create, "a mask compares each index with its bound"),
    (vector::CONSTANT_MASK_OP, masks::constant, "the mask is a constant"),
    (vector::STEP_OP, masks::step, "the lanes' numbers are a constant"),
    (vector::TRANSFER_READ_OP, transfers::mask_the_overrun, MASKED),
    (vector::TRANSFER_WRITE_OP, transfers::mask_the_overrun, MASKED),
    (vector::TRANSFER_READ_OP, transfers::to_access, PLAIN_ACCESS),
    (vector::TRANSFER_WRITE_OP, transfers::to_access, PLAIN_ACCESS),
];

/// The canonicalization patterns that run along with those, mostly for masks that are all on or all off.
const SIMPLIFICATIONS: &[&str] = &[
    "CompressStoreFolder",
    "CreateMaskFolder",
    "ExpandLoadFolder",
    "GatherFolder",
    "MaskedLoadFolder",
    "MaskedStoreFolder",
    "ScatterFolder",
    "StridedSliceConstantMaskFolder",
    "TransposeFolder",
];

/// The first half of `convert-vector-to-llvm`.
pub fn break_into_rows(runner: &mut Runner, root: Op, options: &Options) {
    apply(runner, root, TO_ROWS, SIMPLIFICATIONS, options);
}

fn apply(runner: &mut Runner, root: Op, rewrites: &[Rewrite], simplifications: &[&str], options: &Options) {
    let patterns = |rw: &mut Rewriter, op: Op| {
        // A `vector.mask` holds exactly one op.
        if rw.info(op).dialect_name() != "vector" || vector::masking_op(rw, op).is_some() {
            return false;
        }
        let own = rw.info(op).hooks.all::<Patterns>().flat_map(|list| list.0);
        if Pattern::apply_first(rw, op, own.filter(|pattern| simplifications.contains(&pattern.name))) {
            return true;
        }
        let (name, loc) = (rw.op_name(op), rw.loc(op));
        for &(from, rewrite, says) in rewrites.iter().filter(|rewrite| rewrite.0 == name) {
            rw.insert_before(op);
            if let Some(results) = rewrite(&mut Maker { rw, op, loc, options }) {
                rw.replace(op, &results);
                rw.report(op, from, says);
                return true;
            }
        }
        false
    };
    // The driver takes very many rewrites of a few ops for a circle, and stops. Large vectors need that many.
    const MOST_RUNS: usize = 8;
    for _ in 0..MOST_RUNS {
        if Greedy::new(&patterns).run(runner, root) {
            break;
        }
    }
}

fn one(value: Value) -> Option<Values> {
    Some(smallvec![value])
}
