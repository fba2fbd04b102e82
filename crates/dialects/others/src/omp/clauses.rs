//! What stands in the parentheses of a clause.

use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::*;

use crate::shared::{
    attr_name, attr_of, case_name, items_of, parse_case_of, parse_typed_operand, parse_wrapped_case,
    print_typed_operand,
};

fn print_case(p: &mut Printer, op: Op, variable: Variable) {
    let ir = p.ir;
    if let Some(case) = attr_of(p.ir, op, variable) {
        p.text(&case_name(ir, case));
    }
}

pub static CASE: Directive = Directive {
    parse: |p, state, variables| parse_case_of(p, state.op, attr_name(state.op.info, variables[0])),
    print: |p, op, variables| print_case(p, op, variables[0]),
};

/// `%allocator : type -> %variable : type, ...`
pub static ALLOCATE: Directive = Directive {
    parse: |p, state, variables| {
        p.separated(|p| {
            parse_typed_operand(p, state, variables[2])?;
            p.expect("->")?;
            parse_typed_operand(p, state, variables[0])
        })
    },
    print: |p, op, variables| {
        let [allocated, allocators] = [0, 2].map(|index| p.ir.variable_values(op, variables[index]));
        p.list(allocators.iter().zip(allocated), |p, (&allocator, &variable)| {
            print_typed_operand(p, allocator);
            p.text(" -> ");
            print_typed_operand(p, variable);
        });
    },
};

/// `%variable = %step : type, ...`
pub static LINEAR: Directive = Directive {
    parse: |p, state, variables| {
        p.separated(|p| {
            state.add_operand(variables[0], p.operand()?);
            p.expect("=")?;
            state.add_operand(variables[2], p.operand()?);
            p.colon_type().map(|ty| state.add_type(variables[0], ty))
        })
    },
    print: |p, op, variables| {
        let [linear, steps] = [0, 2].map(|index| p.ir.variable_values(op, variables[index]));
        p.list(linear.iter().zip(steps), |p, (&variable, &step)| {
            p.value(variable);
            p.text(" = ");
            p.value(step);
            p.text(" : ");
            p.value_types(&[variable]);
        });
    },
};

/// `concurrent`, perhaps after a modifier and a colon.
pub static ORDER: Directive = Directive {
    parse: |p, state, _| {
        if p.at("reproducible") || p.at("unconstrained") {
            parse_case_of(p, state.op, "order_mod")?;
            p.expect(":")?;
        }
        parse_case_of(p, state.op, "order")
    },
    print: |p, op, variables| {
        let ir = p.ir;
        print_case(p, op, variables[1]);
        p.text(if attr_of(ir, op, variables[1]).is_some() { ":" } else { "" });
        print_case(p, op, variables[0]);
    },
};

/// `kind = %chunk : type, modifier, simd`, of which only the kind is required.
pub static SCHEDULE: Directive = Directive { parse: parse_schedule, print: print_schedule };

fn parse_schedule(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    parse_case_of(p, state.op, "schedule_kind")?;
    if p.eat("=") {
        parse_typed_operand(p, state, variables[3])?;
    }
    while p.eat(",") {
        if !p.eat("simd") {
            parse_case_of(p, state.op, "schedule_mod")?;
            continue;
        }
        state.set_attr(variables[2], Attr::UNIT);
        if state.op.attr("schedule_mod").is_none() {
            state.set_attr(variables[1], read_attr(p.cx, "#omp<sched_mod none>").expect("the dialect has it"));
        }
    }
    Ok(())
}

fn print_schedule(p: &mut Printer, op: Op, variables: &[Variable]) {
    let ir = p.ir;
    print_case(p, op, variables[0]);
    if let [chunk] = *p.ir.variable_values(op, variables[3]) {
        p.text(" = ");
        print_typed_operand(p, chunk);
    }
    p.text(if attr_of(ir, op, variables[1]).is_some() { ", " } else { "" });
    print_case(p, op, variables[1]);
    p.text(if attr_of(ir, op, variables[2]).is_some() { ", simd" } else { "" });
}

/// From the lowest bit up.
const HINTS: [&str; 4] = ["uncontended", "contended", "nonspeculative", "speculative"];

pub static HINT: Directive = Directive { parse: parse_hints, print: print_hints };

fn parse_hints(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    let mut bits = 0;
    if !p.eat("none") {
        p.separated(|p| {
            let (start, word) = (p.here(), p.keyword()?);
            let bit = HINTS.iter().position(|&hint| hint == word);
            bits |= 1 << bit.ok_or_else(|| p.fail(start, format!("{word} is not a valid hint")))?;
            Ok(())
        })?;
    }
    state.set_attr(variables[0], p.cx.int_attr(Type::I64, bits));
    Ok(())
}

fn print_hints(p: &mut Printer, op: Op, variables: &[Variable]) {
    let bits = attr_of(p.ir, op, variables[0]).and_then(|hint| p.ir.as_int(hint)).unwrap_or(0);
    p.text(if bits == 0 { "none" } else { "" });
    p.list(HINTS.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1), |p, (_, hint)| p.text(hint));
}

/// `kind -> %variable : type, ...`
pub static DEPEND: Directive = Directive { parse: parse_dependences, print: print_dependences };

fn parse_dependences(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    let mut kinds = Vec::new();
    p.separated(|p| {
        kinds.push(parse_wrapped_case(p, "omp.clause_task_depend")?);
        p.expect("->")?;
        parse_typed_operand(p, state, variables[0])
    })?;
    state.set_attr(variables[2], p.cx.array_attr(&kinds));
    Ok(())
}

fn print_dependences(p: &mut Printer, op: Op, variables: &[Variable]) {
    let ir = p.ir;
    p.list(
        items_of(p.ir, op, variables[2]).iter().zip(p.ir.variable_values(op, variables[0])),
        |p, (&kind, &value)| {
            p.text(&case_name(ir, kind));
            p.text(" -> ");
            print_typed_operand(p, value);
        },
    );
}
