//! The syntax of `acc.loop`.

use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::*;

use crate::shared::{attr_of, case_name, parse_typed_operands, print_typed_operand, print_typed_operands};

/// The construct that the loop is combined with, such as `parallel` for the case `parallel_loop`.
pub static COMBINED: Directive = Directive {
    parse: |p, state, variables| {
        let start = p.here();
        let construct = read_attr(p.cx, &format!("#acc.combined_constructs<{}_loop>", p.keyword()?));
        state.set_attr(variables[0], construct.ok_or_else(|| p.fail(start, "expected compute construct name"))?);
        Ok(())
    },
    print: |p, op, variables| {
        let case = attr_of(p.ir, op, variables[0]).map(|construct| case_name(p.ir, construct)).unwrap_or_default();
        p.text(case.trim_end_matches("_loop"));
    },
};

/// The body, perhaps after `control(%i : type) = (%from : type) to (%to : type) step (%step : type)`.
pub static CONTROL: Directive = Directive { parse: parse_control, print: print_control };

fn parse_control(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    let mut counters = Vec::new();
    if p.eat("control") {
        counters = p.collect(Delimiter::Parens, "", |p| p.typed_argument(false))?;
        for (word, bounds) in ["=", "to", "step"].into_iter().zip(variables[1..].chunks(2)) {
            p.expect(word)?;
            p.expect("(")?;
            parse_typed_operands(p, state, bounds[0])?;
            p.expect(")")?;
        }
    }
    state.add_region(variables[0], p.region(&counters)?);
    Ok(())
}

fn print_control(p: &mut Printer, op: Op, variables: &[Variable]) {
    let (ir, body) = (p.ir, p.ir.regions(op)[0]);
    if !ir.region_arguments(body).is_empty() {
        p.text("control(");
        p.list(ir.region_arguments(body), |p, &counter| print_typed_operand(p, counter));
        for (words, bounds) in [") = (", ") to (", ")  step ("].into_iter().zip(variables[1..].chunks(2)) {
            p.text(words);
            print_typed_operands(p, ir.variable_values(op, bounds[0]));
        }
        p.text(") ");
    }
    p.region(body, RegionStyle::HIDE_ARGUMENTS);
}
