//! Clauses whose operands each apply to one kind of device. The kind follows in brackets, unless it is `none`.

use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::*;

use crate::shared::{items_of, numbers_of, parse_typed_operand, print_typed_operand};

fn any_device(cx: &Context) -> Attr {
    read_attr(cx, "#acc.device_type<none>").expect("the dialect has it")
}

fn parse_device(p: &mut Parser) -> Result<Attr> {
    if !p.eat("[") {
        return Ok(any_device(p.cx));
    }
    p.attr().and_then(|device| p.expect("]").map(|()| device))
}

fn print_device(p: &mut Printer, device: Attr) {
    if device != any_device(p.ir) {
        p.text(" [");
        p.attr(device);
        p.text("]");
    }
}

/// A clause that may be a bare keyword, or `([devices], rest)` with the devices for which it is only the keyword.
fn parse_clause(
    p: &mut Parser,
    state: &mut FormatState,
    bare: Variable,
    rest: impl FnOnce(&mut Parser, &mut FormatState) -> Result,
) -> Result {
    if !p.eat("(") {
        state.set_attr(bare, p.cx.array_attr(&[any_device(p.cx)]));
        return Ok(());
    }
    let has_bare_devices = p.at("[");
    if has_bare_devices {
        state.set_attr(bare, p.attr()?);
    }
    if !has_bare_devices || p.eat(",") {
        rest(p, state)?;
    }
    p.expect(")")
}

fn print_clause(p: &mut Printer, op: Op, operands: Variable, bare: Variable, rest: impl FnOnce(&mut Printer)) {
    let ir = p.ir;
    let (bare, has_operands) = (items_of(p.ir, op, bare), !p.ir.variable_values(op, operands).is_empty());
    if !has_operands && bare == [any_device(p.ir)] {
        return;
    }
    p.text("(");
    if !bare.is_empty() {
        p.attr(ir.array_attr(bare));
        p.text(if has_operands { ", " } else { "" });
    }
    rest(p);
    p.text(")");
}

/// `%a : type [device], ...`
pub static OPERANDS: Directive = Directive { parse: parse_operands, print: print_operands };

fn parse_operands(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    let mut devices = Vec::new();
    p.separated(|p| {
        parse_typed_operand(p, state, variables[0])?;
        parse_device(p).map(|device| devices.push(device))
    })?;
    state.set_attr(variables[2], p.cx.array_attr(&devices));
    Ok(())
}

fn print_operands(p: &mut Printer, op: Op, variables: &[Variable]) {
    let pairs = p.ir.variable_values(op, variables[0]).iter().zip(items_of(p.ir, op, variables[2]));
    p.list(pairs, |p, (&value, &device)| {
        print_typed_operand(p, value);
        print_device(p, device);
    });
}

pub static OPERANDS_OR_KEYWORD: Directive = Directive {
    parse: |p, state, variables| parse_clause(p, state, variables[3], |p, state| parse_operands(p, state, variables)),
    print: |p, op, variables| print_clause(p, op, variables[0], variables[3], |p| print_operands(p, op, variables)),
};

/// `{%a : type, ...} [device], ...`, by the variables that hold it.
#[derive(Clone, Copy)]
struct Groups {
    operands: Variable,
    devices: Variable,
    sizes: Variable,
}

impl Groups {
    /// `label` reads what may stand before an operand, and is told whether it is the first of its group.
    fn parse(
        self,
        p: &mut Parser,
        state: &mut FormatState,
        mut label: impl FnMut(&mut Parser, bool) -> Result,
    ) -> Result {
        let (mut devices, mut sizes) = (Vec::new(), Vec::new());
        p.separated(|p| {
            let mut size = 0;
            p.expect("{")?;
            p.separated(|p| {
                label(p, size == 0)?;
                size += 1;
                parse_typed_operand(p, state, self.operands)
            })?;
            p.expect("}")?;
            sizes.push(size);
            parse_device(p).map(|device| devices.push(device))
        })?;
        state.set_attr(self.devices, p.cx.array_attr(&devices));
        state.set_attr(self.sizes, p.cx.int_array_attr(Type::I32, &sizes));
        Ok(())
    }

    fn print(self, p: &mut Printer, op: Op, mut label: impl FnMut(&mut Printer, bool)) {
        let mut operands = p.ir.variable_values(op, self.operands).iter();
        p.list(
            numbers_of(p.ir, op, self.sizes).into_iter().zip(items_of(p.ir, op, self.devices)),
            |p, (size, &device)| {
                p.text("{");
                p.list(operands.by_ref().take(size as usize).enumerate(), |p, (index, &value)| {
                    label(p, index == 0);
                    print_typed_operand(p, value);
                });
                p.text("}");
                print_device(p, device);
            },
        );
    }

    fn of(variables: &[Variable]) -> Self {
        Self { operands: variables[0], devices: variables[2], sizes: variables[3] }
    }

    fn of_gang(variables: &[Variable]) -> Self {
        Self { operands: variables[0], devices: variables[3], sizes: variables[4] }
    }
}

pub static GROUPS: Directive = Directive {
    parse: |p, state, variables| Groups::of(variables).parse(p, state, |_, _| Ok(())),
    print: |p, op, variables| Groups::of(variables).print(p, op, |_, _| {}),
};

/// MLIR stores the devices of the bare keyword even if there are none.
fn keep_empty_list(state: &mut FormatState, bare: Variable, name: &str) {
    if state.op.attr(name).is_none() {
        state.set_attr(bare, state.op.cx.array_attr(&[]));
    }
}

/// Groups whose first operand may be `devnum:`.
pub static WAIT: Directive = Directive { parse: parse_wait, print: print_wait };

fn parse_wait(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    parse_clause(p, state, variables[5], |p, state| {
        let mut have_numbers = Vec::new();
        Groups::of(variables).parse(p, state, |p, is_first| {
            let has_number = is_first && p.eat("devnum");
            have_numbers.extend(is_first.then(|| p.cx.int_attr(Type::I1, has_number.into())));
            if has_number { p.expect(":") } else { Ok(()) }
        })?;
        state.set_attr(variables[4], p.cx.array_attr(&have_numbers));
        keep_empty_list(state, variables[5], "waitOnly");
        Ok(())
    })
}

fn print_wait(p: &mut Printer, op: Op, variables: &[Variable]) {
    let mut have_numbers = items_of(p.ir, op, variables[4]).iter();
    let label = |p: &mut Printer, is_first| {
        if is_first && have_numbers.next().is_some_and(|&flag| p.ir.as_bool(flag) == Some(true)) {
            p.text("devnum: ");
        }
    };
    print_clause(p, op, variables[0], variables[5], |p| Groups::of(variables).print(p, op, label));
}

/// Groups whose operands each have one of these labels, as in `num=%n`.
pub static GANG: Directive = Directive { parse: parse_gang, print: print_gang };

const GANG_LABELS: [(&str, &str); 3] = [("num", "Num"), ("dim", "Dim"), ("static", "Static")];

fn gang_kind(cx: &Context, case: &str) -> Attr {
    read_attr(cx, &format!("#acc.gang_arg_type<{case}>")).expect("the dialect has it")
}

fn parse_gang(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    parse_clause(p, state, variables[5], |p, state| {
        let mut kinds = Vec::new();
        Groups::of_gang(variables).parse(p, state, |p, _| {
            let Some((_, case)) = GANG_LABELS.into_iter().find(|(label, _)| p.eat(label)) else {
                return Err(p.fail(p.here(), "expect at least one of num, dim or static values"));
            };
            kinds.push(gang_kind(p.cx, case));
            p.expect("=")
        })?;
        state.set_attr(variables[2], p.cx.array_attr(&kinds));
        keep_empty_list(state, variables[5], "gang");
        Ok(())
    })
}

fn print_gang(p: &mut Printer, op: Op, variables: &[Variable]) {
    let mut kinds = items_of(p.ir, op, variables[2]).iter();
    let label = |p: &mut Printer, _| {
        let kind = kinds.next().copied();
        if let Some((label, _)) = GANG_LABELS.into_iter().find(|(_, case)| Some(gang_kind(p.ir, case)) == kind) {
            p.text(label);
            p.text("=");
        }
    };
    print_clause(p, op, variables[0], variables[5], |p| Groups::of_gang(variables).print(p, op, label));
}
