//! Branches and loops, which name functions or hold regions.

use std::ops::Range;

use irlab_ir::*;
use irlab_verify::{CompatibleTypes, RegionBranch, SymbolTables, Target};

use super::calls::{UNDEFINED, find_function, named_function, shown_reference};
use crate::tf;
use crate::tf::operands::Tensors;
use crate::tf_type::{all_cast_compatible, cast_compatible, is_resource};

macro_rules! with_branch {
    ($signature:literal) => {
        concat!(
            "func.func private @branch", $signature, "\n",
            one_op!("If"(c: "tensor<i1>", x: "tensor<2xf32>") "then_branch = @branch, else_branch = @branch, is_stateless = true" -> "tensor<2xf32>")
        )
    };
}

macro_rules! with_loop {
    ($cond:literal, $body:literal) => {
        concat!(
            "func.func private @cond", $cond, "\nfunc.func private @body", $body, "\n",
            one_op!("While"(x: "tensor<2xf32>") "cond = @cond, body = @body, is_stateless = true" -> "tensor<2xf32>")
        )
    };
}

rule! {
    /// Whichever branch runs gets the operands after the condition, and gives the results of the op. So every
    /// branch has as many arguments and results as that. Types need not be equal, since one may know less of a
    /// shape than another, but they cannot contradict each other.
    BRANCH_TYPES = "tf.branch-types", "Every branch fits the operands and the results",
    bad: with_branch!("(tensor<3xf32>) -> tensor<?xf32>"),
    good: with_branch!("(tensor<?xf32>) -> tensor<?xf32>"),
}

rule! {
    /// A case runs one of its branches, by number. So that number is a scalar, and there is at least one branch,
    /// the last of which is the default.
    pub BRANCH_INDEX = "tf.branch-index", "A case picks one branch by a scalar",
    bad: concat!("func.func private @a()\n", one_op!("Case"(i: "tensor<2xi32>") "branches = [@a], is_stateless = true" -> "()")),
    good: concat!("func.func private @a()\n", one_op!("Case"(i: "tensor<i32>") "branches = [@a], is_stateless = true" -> "()")),
}

rule! {
    /// The values of a loop start as its operands, go to the condition and the body, come back from the body,
    /// and end as its results. All five lists have one length, and compatible types. With `shape_invariant` the
    /// operands may have other shapes than the results, because the shapes may change on the way.
    LOOP_TYPES = "tf.loop-types", "The values of a loop keep compatible types all the way round",
    bad: with_loop!("(tensor<2xf32>) -> tensor<i1>", "(tensor<2xf32>) -> tensor<2xi32>"),
    good: with_loop!("(tensor<2xf32>) -> tensor<i1>", "(tensor<2xf32>) -> tensor<2xf32>"),
}

rule! {
    /// The condition of a loop gives one value, which says whether to go on. In a region that is a
    /// `tensor<i1>`, which may be followed by the region's own arguments, unchanged.
    LOOP_CONDITION = "tf.loop-condition", "The condition of a loop gives one truth value",
    bad: with_loop!("(tensor<2xf32>)", "(tensor<2xf32>) -> tensor<2xf32>"),
    good: with_loop!("(tensor<2xf32>) -> tensor<i1>", "(tensor<2xf32>) -> tensor<2xf32>"),
}

/// A list of types, and what messages call one of them.
type Described<'a> = (&'a str, &'a [Type]);

fn check_lists(ir: &Ir, op: Op, rule: &'static Rule, (left, lefts): Described, (right, rights): Described) -> Result {
    require!(
        lefts.len() == rights.len(),
        ir,
        op,
        *rule,
        "{left}s (size = {}) should have the same number of values as {right}s (size = {})",
        lefts.len(),
        rights.len()
    );
    for (index, (&a, &b)) in lefts.iter().zip(rights).enumerate() {
        require!(
            cast_compatible(ir, a, b),
            ir,
            op,
            *rule,
            "{left} type {} is incompatible with {right} type {} at index {index}",
            ir.show(a),
            ir.show(b)
        );
    }
    Ok(())
}

fn check_branches(ir: &Ir, op: Op, symbols: &mut SymbolTables, branches: &[(String, Attr)]) -> Result {
    let (inputs, mut signatures) = (ir.types_of(&ir.operands(op)[1..]), Vec::new());
    for (name, reference) in branches {
        let branch = find_function(ir, symbols, op, *reference).ok_or_else(|| {
            op_error!(ir, op, UNDEFINED, "expects {name} ({}) to point to a defined function", ir.show(*reference))
        })?;
        let Signature { inputs: arguments, results } = branch.signature;
        check_lists(ir, op, &BRANCH_TYPES, (&format!("{name} input"), arguments), ("input", &inputs))
            .and_then(|()| {
                check_lists(
                    ir,
                    op,
                    &BRANCH_TYPES,
                    (&format!("{name} result"), results),
                    ("result", ir.result_types(op)),
                )
            })
            .map_err(|error| error.label(ir.loc(branch.op), "this branch"))?;
        signatures.push(arguments);
    }
    for index in 0..inputs.len() {
        let types: Types = signatures.iter().map(|arguments| arguments[index]).collect();
        let listed = || types.iter().map(|&ty| ir.show(ty).to_string()).collect::<Vec<_>>().join(", ");
        require!(
            all_cast_compatible(ir, &types),
            ir,
            op,
            BRANCH_TYPES,
            "expects all branch input type(s) ({}) at index {index} to be cast compatible",
            listed()
        );
    }
    Ok(())
}

pub fn if_branches(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    let branches = ["then_branch", "else_branch"]
        .map(|name| (format!("'{name}'"), ir.attr(op, name).expect("the schema requires it")));
    check_branches(ir, op, symbols, &branches)
}

pub fn case_branches(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    let names = ir.attr(op, "branches").and_then(|list| ir.as_array(list)).unwrap_or_default();
    let branches: Vec<_> = names.iter().enumerate().map(|(index, &name)| (format!("branch #{index}"), name)).collect();
    check_branches(ir, op, symbols, &branches)
}

/// What a region of one block hands to its terminator.
pub fn yielded_values<'a>(ir: &'a Ir, op: Op, region: usize) -> &'a [Value] {
    ir.last_op(ir.body(op, region)).map_or(&[], |last| ir.operands(last))
}

fn check_region_results(ir: &Ir, op: Op, region: usize, name: &str) -> Result {
    check_lists(
        ir,
        op,
        &BRANCH_TYPES,
        (name, &ir.types_of(yielded_values(ir, op, region))),
        ("result", ir.result_types(op)),
    )
}

pub fn if_regions(ir: &Ir, op: Op) -> Result {
    check_region_results(ir, op, 0, "then result").and_then(|()| check_region_results(ir, op, 1, "else result"))
}

pub fn case_regions(ir: &Ir, op: Op) -> Result {
    require!(!ir.regions(op).is_empty(), ir, op, BRANCH_INDEX, "expects to have at least 1 region");
    (0..ir.regions(op).len())
        .try_for_each(|index| check_region_results(ir, op, index, &format!("branch #{index} result")))
}

fn check_loop(ir: &Ir, op: Op, condition: &[Type], body: &[Type], body_results: &[Type]) -> Result {
    let operands = ir.operand_types(op);
    let (input, result) = (("input", &operands[..]), ("result", ir.result_types(op)));
    let (condition, body, body_result) =
        (("condition input", condition), ("body input", body), ("body result", body_results));
    let pairs = [
        (input, result),
        (input, condition),
        (input, body),
        (result, body_result),
        (result, condition),
        (result, body),
        (body_result, condition),
        (body_result, body),
        (condition, body),
    ];
    let skipped = usize::from(ir.has_attr(op, "shape_invariant"));
    pairs[skipped..].iter().try_for_each(|&(left, right)| check_lists(ir, op, &LOOP_TYPES, left, right))
}

pub fn while_functions(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    let mut function = |attr| {
        let undefined = || {
            op_error!(ir, op, UNDEFINED, "{attr} refers to an undefined function : {}", shown_reference(ir, op, attr))
        };
        named_function(ir, symbols, op, attr).map(|callee| callee.signature).ok_or_else(undefined)
    };
    let (condition, body) = (function("cond")?, function("body")?);
    require!(condition.results.len() == 1, ir, op, LOOP_CONDITION, "requires cond function to have exactly one result");
    check_loop(ir, op, &condition.inputs, &body.inputs, &body.results)
}

pub fn while_regions(ir: &Ir, op: Op) -> Result {
    let [condition, body] = [0, 1].map(|region| ir.arguments(ir.body(op, region)));
    let yielded = yielded_values(ir, op, 0);
    let fits = yielded.len() == 1 || yielded.len() == 1 + ir.operands(op).len();
    require!(fits, ir, op, LOOP_CONDITION, "condition should yield a tensor<i1> and forward the arguments");
    let is_forwarded = yielded[1..].iter().zip(condition).all(|(passed, argument)| passed == argument);
    require!(is_forwarded, ir, op, LOOP_CONDITION, "arguments on condition block aren't forwarded to yield");
    require!(
        ir.type_of(yielded[0]) == ir.tensor_type(&[], Type::I1),
        ir,
        op,
        LOOP_CONDITION,
        "condition should have a single tensor<i1> result"
    );
    check_loop(ir, op, &ir.types_of(condition), &ir.types_of(body), &ir.types_of(yielded_values(ir, op, 1)))
}

/// `tf.IfRegion` compares the types itself, and names the branch. A generator does not compare them.
pub static COMPATIBLE: CompatibleTypes = CompatibleTypes(|_, _, _| true);

pub static IF_FLOW: RegionBranch = RegionBranch {
    targets: |_, _, from| match from {
        Target::Parent => smallvec![Target::Region(0), Target::Region(1)],
        Target::Region(_) => smallvec![Target::Parent],
    },
    entry_operands: |_, _, _| 0..0,
    inputs: |ir, op, target| if target == Target::Parent { ir.results(op) } else { &[] },
};

/// The state that `init` gives goes to `next`, which runs any number of times, and then to `finalize`. The
/// arguments of a region end with the operands that it captures, which do not come along an edge.
pub static GENERATOR_FLOW: RegionBranch = RegionBranch {
    targets: |_, _, from| match from {
        Target::Parent => smallvec![Target::Region(0)],
        Target::Region(0) => smallvec![Target::Region(1)],
        Target::Region(1) => smallvec![Target::Region(1), Target::Region(2)],
        Target::Region(_) => smallvec![Target::Parent],
    },
    entry_operands: |_, _, _| 0..0,
    inputs: |ir, op, target| match target {
        Target::Parent | Target::Region(0) => &[],
        Target::Region(index) => {
            let arguments = ir.region_arguments(ir.regions(op)[index]);
            let captured = ir.operand_range(op, index).filter(|&each| !is_resource(ir, ir.operand_type(op, each)));
            &arguments[..arguments.len().saturating_sub(captured.count())]
        }
    },
};

/// What `finalize` yields is dropped.
pub fn yielded(ir: &Ir, op: Op) -> Range<usize> {
    let generator = ir.parent_op(op).filter(|&parent| ir.is(parent, tf::GENERATOR_DATASET_REGION_OP));
    let is_dropped = generator.is_some_and(|generator| ir.regions(generator).last().copied() == ir.parent_region(op));
    0..if is_dropped { 0 } else { ir.operands(op).len() }
}
