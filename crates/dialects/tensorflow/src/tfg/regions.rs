//! Branches and loops whose functions have been inlined as regions.

use std::ops::Range;

use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_verify::rules::WRONG_TERMINATOR;
use irlab_verify::{CompatibleTypes, RegionBranch, Target};

use super::{is_control, split_controls};
use crate::tf::operands::Tensors;
use crate::tf_type::cast_compatible;
use crate::tfg;

macro_rules! counting {
    ($arguments:literal, $attrs:literal) => {
        graph_function!(
            "@f(%n: tensor<i32>)",
            "%done = ForRegion from %n to %n by %n {",
            concat!("^body(", $arguments, "):"),
            "  yield",
            concat!("}", $attrs, " : (tensor<i32>, tensor<i32>, tensor<i32>)"),
            "return"
        )
    };
}

rule! {
    /// In a GraphDef an argument is a node, so others can wait for it. Each data argument therefore has a control
    /// edge: right after it in a function, and after all the data in a region. The first argument in the body of
    /// a `ForRegion` is the index.
    ARGUMENTS = "tfg.control-arguments", "Each data argument has a control edge",
    bad: counting!("%i: tensor<i32>", ""),
    good: counting!("%i: tensor<i32>, %i.ctl: !tf_type.control", ""),
}

rule! {
    /// When a function is inlined as a region, its attributes are kept, so that it can be made again as it was.
    /// They have one dictionary for each argument and result, and one set for each region.
    PRESERVED = "tfg.preserved-attributes", "The attributes kept from a function fit its region",
    bad: counting!("%i: tensor<i32>, %i.ctl: !tf_type.control", " {region_attrs = #tfg.region_attrs<{} [] []>}"),
    good: counting!("%i: tensor<i32>, %i.ctl: !tf_type.control", " {region_attrs = #tfg.region_attrs<{} [{}] []>}"),
}

/// ` : (types) -> types`, which a loop without values leaves out.
pub static LOOP_TYPES: Directive = Directive {
    parse: |p, state, variables| {
        let (initial, results) = if p.eat(":") { p.signature()? } else { Default::default() };
        state.add_types(variables[0], &initial);
        state.add_types(variables[1], &results);
        Ok(())
    },
    print: |p, op, variables| {
        let [initial, results] = [0, 1].map(|index| p.ir.variable_types(op, variables[index]));
        if !initial.is_empty() || !results.is_empty() {
            p.text(" : ");
            p.functional_type(&initial, &results);
        }
    },
};

fn data_arguments<'a>(ir: &'a Ir, op: Op, region: usize) -> &'a [Value] {
    let arguments = ir.region_arguments(ir.regions(op)[region]);
    &arguments[..arguments.len() / 2]
}

fn inputs<'a>(ir: &'a Ir, op: Op, target: Target) -> &'a [Value] {
    match target {
        Target::Parent => split_controls(ir, ir.results(op)).0,
        Target::Region(index) => &data_arguments(ir, op, index)[usize::from(ir.is(op, tfg::FOR_REGION_OP))..],
    }
}

fn initial_values(ir: &Ir, op: Op, _: Target) -> Range<usize> {
    ir.operand_range(op, ir.operand_group_index(op, "init"))
}

pub fn passed_on(ir: &Ir, terminator: Op) -> Range<usize> {
    ir.operand_range(terminator, ir.operand_group_index(terminator, "args"))
}

pub static COMPATIBLE: CompatibleTypes = CompatibleTypes(cast_compatible);

pub static BRANCHES: RegionBranch = RegionBranch {
    targets: |ir, op, from| match from {
        Target::Parent => (0..ir.regions(op).len()).map(Target::Region).collect(),
        Target::Region(_) => smallvec![Target::Parent],
    },
    entry_operands: |_, _, _| 0..0,
    inputs,
};

pub static WHILE: RegionBranch = RegionBranch {
    targets: |_, _, from| match from {
        Target::Region(0) => smallvec![Target::Region(1), Target::Parent],
        _ => smallvec![Target::Region(0)],
    },
    entry_operands: initial_values,
    inputs,
};

pub static FOR: RegionBranch = RegionBranch {
    targets: |_, _, from| match from {
        Target::Parent => smallvec![Target::Region(0)],
        Target::Region(_) => smallvec![Target::Region(0), Target::Parent],
    },
    entry_operands: initial_values,
    inputs,
};

pub fn control_arguments(ir: &Ir, op: Op) -> Result {
    for (index, &region) in ir.regions(op).iter().enumerate() {
        let arguments = ir.region_arguments(region);
        let controls = arguments.iter().filter(|&&argument| is_control(ir, argument)).count();
        let data = arguments.len() - controls;
        require!(
            data == controls,
            ir,
            op,
            ARGUMENTS,
            "region #{index} expected same number of data values and control tokens ({data} vs. {controls})"
        );
    }
    Ok(())
}

fn last_op(ir: &Ir, op: Op, region: usize) -> Op {
    ir.last_op(ir.body(op, region)).expect("the block is not empty")
}

fn check_preserved(ir: &Ir, op: Op, preserved: impl IntoIterator<Item = Option<Attr>>) -> Result {
    for (index, attr) in preserved.into_iter().enumerate() {
        let Some(params) = attr.and_then(|attr| ir.attr_params(attr, super::REGION_ATTRS_ATTR)) else { continue };
        let last = last_op(ir, op, index);
        let results = if ir.is(last, tfg::CONDITION_OP) { 1 } else { passed_on(ir, last).len() };
        for (count, noun, list) in
            [(data_arguments(ir, op, index).len(), "argument", params[1]), (results, "result", params[2])]
        {
            let kept = ir.as_array(list).map_or(0, <[_]>::len);
            require!(
                count == kept,
                ir,
                op,
                PRESERVED,
                "region #{index} has {count} {noun}(s) but preserved attributes has {kept}"
            );
        }
    }
    Ok(())
}

fn check_data_first(ir: &Ir, op: Op, region: usize) -> Result {
    let (data, controls) = split_controls(ir, data_arguments(ir, op, region));
    require!(
        controls.is_empty(),
        ir,
        op,
        ARGUMENTS,
        "region #{region} argument #{} should not be a control token",
        data.len()
    );
    Ok(())
}

pub fn verify_if(ir: &Ir, op: Op) -> Result {
    for (region, name) in ["then", "else"].into_iter().enumerate() {
        require!(
            ir.is(last_op(ir, op, region), tfg::YIELD_OP),
            ir,
            op,
            WRONG_TERMINATOR,
            "{name} region must be terminated by a 'tfg.yield'"
        );
    }
    check_preserved(ir, op, ["then_region_attrs", "else_region_attrs"].map(|name| ir.attr(op, name)))
}

pub fn verify_case(ir: &Ir, op: Op) -> Result {
    let count = ir.regions(op).len();
    for region in 0..count {
        require!(
            ir.is(last_op(ir, op, region), tfg::YIELD_OP),
            ir,
            op,
            WRONG_TERMINATOR,
            "branch region #{region} is not terminated by a 'tfg.yield' op"
        );
    }
    let [functions, regions] =
        ["branch_attrs", "region_attrs"].map(|name| if ir.has_attr(op, name) { ir.array_len(op, name) } else { count });
    require!(functions == count, ir, op, PRESERVED, "has {count} regions but {functions} branch function attributes");
    require!(regions == count, ir, op, PRESERVED, "expected {count} region attribute(s) but got {regions}");
    let preserved = ir.attr(op, "region_attrs").and_then(|list| ir.as_array(list)).unwrap_or_default();
    check_preserved(ir, op, preserved.iter().copied().map(Some))
}

fn check_loop_end(ir: &Ir, op: Op, region: usize, name: &str, wanted: &str) -> Result {
    require!(
        ir.is(last_op(ir, op, region), wanted),
        ir,
        op,
        WRONG_TERMINATOR,
        "{name} region must be terminated by a '{wanted}' op"
    );
    Ok(())
}

pub fn verify_while(ir: &Ir, op: Op) -> Result {
    check_loop_end(ir, op, 0, "condition", tfg::CONDITION_OP)?;
    check_loop_end(ir, op, 1, "body", tfg::YIELD_OP)?;
    (0..2).try_for_each(|region| check_data_first(ir, op, region))?;
    check_preserved(ir, op, ["cond_region_attrs", "body_region_attrs"].map(|name| ir.attr(op, name)))
}

pub fn verify_for(ir: &Ir, op: Op) -> Result {
    check_loop_end(ir, op, 0, "body", tfg::YIELD_OP)?;
    let missing =
        || op_error!(ir, op, ARGUMENTS, "expected the body block to have at least have the loop index as an argument");
    let index = ir.type_of(*data_arguments(ir, op, 0).first().ok_or_else(missing)?);
    require!(
        ir.is_tensor(index) && ir.element_type(index) == Type::I32,
        ir,
        op,
        ARGUMENTS,
        "expected first body block argument to be an i32 tensor"
    );
    check_data_first(ir, op, 0)?;
    check_preserved(ir, op, [ir.attr(op, "region_attrs")])
}
