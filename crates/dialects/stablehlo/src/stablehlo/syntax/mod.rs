//! The syntax that formats cannot say.

pub mod attrs;
pub mod clauses;
pub mod conv;
pub mod op_types;
pub mod ops;
pub mod reduce;

use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::{Delimiter, Parser, Printer};

/// The attribute that a directive's variable stands for.
pub fn slot(p: &Printer, op: Op, variable: Variable) -> Option<Attr> {
    let Variable::Attr(slot) = variable else { return None };
    p.ir.slots(op)[usize::from(slot)]
}

/// Reads `[1, 2]`.
pub fn integers(p: &mut Parser) -> Result<Attr> {
    let numbers = p.collect(Delimiter::Squares, "", Parser::integer)?;
    Ok(p.cx.int_array_attr(Type::I64, &numbers))
}

/// Reads each of these tokens.
pub fn expect_all(p: &mut Parser, tokens: &str) -> Result {
    tokens.split(' ').try_for_each(|token| p.expect(token))
}
