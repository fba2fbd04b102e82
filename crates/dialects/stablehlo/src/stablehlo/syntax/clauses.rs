//! Directives for attributes and operands.

use irlab_ir::schema::{EnumStorage, Variable};
use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::{Delimiter, Parser};

use super::{expect_all, integers, slot};
use crate::checker::{fields, numbers};
use crate::stablehlo::DOT_ATTR;

/// `%a, %b,`: each operand has a comma after it.
pub static LEADING_OPERANDS: Directive = Directive {
    parse: |p, state, variables| {
        while p.at_operand() {
            state.add_operand(variables[0], p.operand()?);
            p.expect(",")?;
        }
        Ok(())
    },
    print: |p, op, variables| {
        let values = p.ir.variable_values(op, variables[0]);
        p.values(values);
        p.text(if values.is_empty() { "" } else { "," });
    },
};

/// `@name`, stored as a string.
pub static TARGET: Directive = Directive {
    parse: |p, state, variables| p.symbol().map(|name| state.set_attr(variables[0], name.attr())),
    print: |p, op, variables| {
        if let Some(name) = slot(p, op, variables[0]).and_then(|attr| p.ir.as_name(attr)) {
            p.symbol(name);
        }
    },
};

/// `e5m10`
pub static FLOAT_FORMAT: Directive = Directive {
    parse: |p, state, variables| {
        let (start, word) = (p.here(), p.keyword()?);
        let is_number = |digits: &str| !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
        let parts = word.strip_prefix('e').and_then(|rest| rest.split_once('m'));
        let Some((exponent, mantissa)) =
            parts.filter(|(exponent, mantissa)| is_number(exponent) && is_number(mantissa))
        else {
            return Err(p.fail(start, format!("expected exponent mantissa in format e#m#, saw {word}")));
        };
        for (&variable, (noun, digits)) in variables.iter().zip([("exponent", exponent), ("mantissa", mantissa)]) {
            let bits: i32 = digits.parse().map_err(|_| p.fail(start, format!("unable to parse {noun} '{digits}'")))?;
            state.set_attr(variable, p.cx.int_attr(Type::I32, bits.into()));
        }
        Ok(())
    },
    print: |p, op, variables| {
        for (&variable, letter) in variables.iter().zip(["e", "m"]) {
            let bits = slot(p, op, variable).and_then(|attr| p.ir.as_int(attr));
            p.text(letter);
            p.int(bits.unwrap_or_default());
        }
    },
};

/// `[start:limit, start:limit:stride]`
pub static RANGES: Directive = Directive {
    parse: |p, state, variables| {
        let mut lists = [vec![], vec![], vec![]];
        p.expect("[")?;
        if !p.eat("]") {
            p.separated(|p| {
                lists[0].push(p.integer()?);
                p.expect(":")?;
                lists[1].push(p.integer()?);
                lists[2].push(if p.eat(":") { p.integer()? } else { 1 });
                Ok(())
            })?;
            p.expect("]")?;
        }
        variables
            .iter()
            .zip(&lists)
            .for_each(|(&each, list)| state.set_attr(each, p.cx.int_array_attr(Type::I64, list)));
        Ok(())
    },
    print: |p, op, variables| {
        let list = |index: usize| numbers(p.ir, slot(p, op, variables[index]).unwrap_or(Attr::UNIT));
        let ranges = list(0).into_iter().zip(list(1)).zip(list(2));
        p.enclosed("[", ranges, "]", |p, ((start, limit), stride)| {
            p.int(start);
            p.text(":");
            p.int(limit);
            if stride != 1 {
                p.text(":");
                p.int(stride);
            }
        });
    },
};

/// `batching_dims = [0] x [0], contracting_dims = [2] x [1]`
pub static DOT_DIMS: Directive = Directive {
    parse: |p, state, variables| {
        let pair = |p: &mut Parser| -> Result<[Attr; 2]> {
            p.expect("=")?;
            Ok([integers(p)?, p.expect("x").and_then(|()| integers(p))?])
        };
        let mut batching = [p.cx.int_array_attr(Type::I64, &[]); 2];
        if p.eat("batching_dims") {
            batching = pair(p)?;
            p.expect(",")?;
        }
        p.expect("contracting_dims")?;
        let contracting = pair(p)?;
        state.set_attr(variables[0], p.cx.custom_attr(DOT_ATTR, [batching, contracting].as_flattened()));
        Ok(())
    },
    print: |p, op, variables| {
        let lists = fields(p.ir, slot(p, op, variables[0]).unwrap_or(Attr::UNIT));
        let has_batches = lists.iter().take(2).any(|&list| !numbers(p.ir, list).is_empty());
        let pairs = ["batching_dims = ", "contracting_dims = "].into_iter().zip(lists.chunks(2));
        p.list(pairs.skip(usize::from(!has_batches)), |p, (label, pair)| {
            p.text(label);
            p.stripped_attr(pair[0]);
            p.text(" x ");
            p.stripped_attr(pair[1]);
        });
    },
};

/// `, precision = [HIGH, HIGH]` and, with a second variable, `, algorithm = <...>`. Both are optional.
pub static PRECISION: Directive = Directive {
    parse: |p, state, variables| {
        let takes_algorithm = variables.len() > 1;
        if !p.eat(",") {
            return Ok(());
        }
        if !takes_algorithm || !p.at("algorithm") {
            expect_all(p, "precision =")?;
            let cases = p.collect(Delimiter::Squares, "", precision)?;
            state.set_attr(variables[0], p.cx.array_attr(&cases));
            if !takes_algorithm || !p.eat(",") {
                return Ok(());
            }
        }
        expect_all(p, "algorithm =")?;
        p.custom_attr("stablehlo.dot_algorithm").map(|attr| state.set_attr(variables[1], attr))
    },
    print: |p, op, variables: &[Variable]| {
        let ir = p.ir;
        if let Some(cases) = slot(p, op, variables[0]).and_then(|attr| ir.as_array(attr)) {
            let name = |&case: &Attr| ["DEFAULT", "HIGH", "HIGHEST"][ir.as_enum(case).unwrap_or(0) as usize];
            p.enclosed(", precision = [", cases.iter().map(name), "]", AttrPrinter::text);
        }
        if let Some(algorithm) = variables.get(1).and_then(|&variable| slot(p, op, variable)) {
            p.text(", algorithm = ");
            p.stripped_attr(algorithm);
        }
    },
};

fn precision(p: &mut Parser) -> Result<Attr> {
    let id = p.cx.enum_named("stablehlo.Precision").expect("the dialect defines it");
    let EnumStorage::Attribute(syntax) = &p.cx.enum_schema(id).storage else { unreachable!("it is an attribute") };
    p.enum_body(id, syntax)
}
