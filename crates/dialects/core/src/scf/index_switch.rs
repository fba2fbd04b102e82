use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::{FormatState, Parser, Printer, RegionStyle};
use irlab_verify::rules::{REGION_VALUES, WRONG_TERMINATOR};
use irlab_verify::{RegionBranch, Target};

use crate::scf;

rule! {
    /// Exactly one region of a switch runs, and the order of the cases does not matter. So each region has
    /// one value, and no two have the same.
    SWITCH_CASES = "scf.switch-cases", "Each case of a switch has a value of its own",
    bad: "func.func @f(%i: index) {\n  scf.index_switch %i\n  case 1 { scf.yield }\n  case 1 { scf.yield }\n  default { }\n  return\n}",
    good: "func.func @f(%i: index) {\n  scf.index_switch %i\n  case 1 { scf.yield }\n  case 2 { scf.yield }\n  default { }\n  return\n}",
}

pub static CASES: Directive = Directive { parse, print };

pub static FLOW: RegionBranch = RegionBranch {
    targets: |ir, op, from| match from {
        Target::Parent => (0..ir.regions(op).len()).map(Target::Region).collect(),
        Target::Region(_) => smallvec![Target::Parent],
    },
    entry_operands: |_, _, _| 0..0,
    inputs: super::results_only,
};

fn parse(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    let mut values = Vec::new();
    while p.eat("case") {
        values.push(p.integer()?);
        state.add_region(variables[1], p.region(&[])?);
    }
    state.set_attr(variables[0], p.cx.int_array_attr(Type::I64, &values));
    Ok(())
}

fn print(p: &mut Printer, op: Op, _: &[Variable]) {
    let ir = p.ir;
    for (value, &region) in ir.attr_ints(op, "cases").into_iter().zip(&ir.regions(op)[1..]) {
        p.newline();
        p.enclosed("case ", [value], " ", AttrPrinter::int);
        p.region(region, RegionStyle::HIDE_ARGUMENTS);
    }
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let (values, regions) = (ir.attr_ints(op, "cases"), ir.regions(op).len() - 1);
    require!(
        values.len() == regions,
        ir,
        op,
        SWITCH_CASES,
        "has {regions} case regions but {} case values",
        values.len()
    );
    let mut seen = HashSet::new();
    for value in values {
        require!(seen.insert(value), ir, op, SWITCH_CASES, "has duplicate case value: {value}");
    }
    (0..=regions).try_for_each(|region| verify_yield(ir, op, region))
}

fn verify_yield(ir: &Ir, op: Op, region: usize) -> Result {
    let last = super::terminator(ir, op, region);
    require!(
        ir.is(last, scf::YIELD_OP),
        ir,
        op,
        WRONG_TERMINATOR,
        "expected region to end with scf.yield, but got {}",
        ir.op_name(last)
    );
    let (results, yielded) = (ir.result_types(op), ir.operand_types(last));
    let name = || region.checked_sub(1).map_or("default region".to_string(), |case| format!("case region #{case}"));
    if results.len() != yielded.len() {
        let error = op_error!(
            ir,
            op,
            REGION_VALUES,
            "expected each region to return {} values, but {} returns {}",
            results.len(),
            name(),
            yielded.len()
        );
        return Err(error.note(ir.loc(last), "see yield operation here"));
    }
    let Some(index) = results.iter().zip(&yielded).position(|(result, yielded)| result != yielded) else {
        return Ok(());
    };
    let error =
        op_error!(ir, op, REGION_VALUES, "expected result #{index} of each region to be '{}'", ir.show(results[index]));
    Err(error.note(ir.loc(last), format!("{} returns '{}' here", name(), ir.show(yielded[index]))))
}
