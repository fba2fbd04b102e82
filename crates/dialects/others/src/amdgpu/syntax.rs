use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::*;

use crate::shared::attr_of;

/// `16x16x4`
pub static MATRIX_SIZES: Directive = Directive { parse: parse_sizes, print: print_sizes };

fn parse_sizes(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    for (index, &variable) in variables.iter().enumerate() {
        if index > 0 {
            p.size_separator()?;
        }
        let size = p.optional_size()?.filter(|&size| i32::try_from(size).is_ok());
        let size = size.ok_or_else(|| p.fail(p.here(), "expected 3 dimensions in MNK dimension list"))?;
        state.set_attr(variable, p.cx.int_attr(Type::I32, size));
    }
    Ok(())
}

fn print_sizes(p: &mut Printer, op: Op, variables: &[Variable]) {
    let ir = p.ir;
    for (index, &variable) in variables.iter().enumerate() {
        p.text(if index > 0 { "x" } else { "" });
        p.attr_with(attr_of(ir, op, variable).expect("it is required"), TypeSuffix::Never);
    }
}
