//! Operands and region arguments, as ops' custom syntax has them.

use irlab_ir::*;

use super::attrs::Entries;
use super::{Delimiter, Parser, ValueRef};
use crate::lexer::TokenKind;

rule! {
    /// An op's text lists its operands in one place and their types in another, and pairs them by
    /// position. With a type too few or too many there is no telling which belongs to which.
    pub TYPE_COUNT = "syntax.operand-types", "There is one type for each operand",
    bad: "func.func @f(%x: i32) -> (i32, i32) {\n  return %x, %x : i32\n}",
    good: "func.func @f(%x: i32) -> (i32, i32) {\n  return %x, %x : i32, i32\n}",
}

pub type ValueRefs = SmallVec<[ValueRef; 4]>;

/// An argument of a region's entry block, which the op's own syntax declares.
#[derive(Clone)]
pub struct Argument {
    /// Empty where the syntax gives only a type.
    pub name: Span,
    pub ty: Type,
    pub attrs: Entries,
    pub location: Option<Attr>,
}

impl Argument {
    pub fn is_named(&self) -> bool {
        self.name.start != self.name.end
    }
}

impl Parser<'_> {
    #[inline]
    pub fn at_operand(&self) -> bool {
        self.at_kind(TokenKind::Value)
    }

    #[inline]
    pub fn operand(&mut self) -> Result<ValueRef> {
        let span = self.expect_kind(TokenKind::Value, "expected SSA operand")?;
        self.note_value_use(span);
        if !self.at_kind(TokenKind::Hash) {
            return Ok(ValueRef { span, number: 0 });
        }
        let number = self.spelling()[1..].parse().map_err(|_| self.error_here("invalid SSA value result number"))?;
        self.advance();
        Ok(ValueRef { span, number })
    }

    /// Any number of operands with commas between them.
    pub fn operands(&mut self) -> Result<ValueRefs> {
        let mut operands = ValueRefs::new();
        if self.at_operand() {
            self.separated(|p| p.operand().map(|operand| operands.push(operand)))?;
        }
        Ok(operands)
    }

    pub fn operands_in(&mut self, delimiter: Delimiter) -> Result<Vec<ValueRef>> {
        self.collect(delimiter, " in operand list", Self::operand)
    }

    /// Exactly `count` operands, in brackets or not.
    pub fn counted_operands(&mut self, delimiter: Option<Delimiter>, count: usize) -> Result<Vec<ValueRef>> {
        let start = self.here();
        let operands = match delimiter {
            Some(delimiter) => self.operands_in(delimiter)?,
            None if self.at_operand() || count == 0 => self.operands()?.into_vec(),
            None if self.at("(") || self.at("[") => return Err(self.error_here("unexpected delimiter")),
            None => return Err(self.missing("expected operand")),
        };
        if operands.len() == count {
            Ok(operands)
        } else {
            Err(self.fail(self.since(start), format!("expected {count} operands")))
        }
    }

    /// Looks up operands that all have one type, and adds them to `op`.
    pub fn add_operands(&mut self, op: &mut NewOp, names: &[ValueRef], ty: Type) -> Result {
        names.iter().try_for_each(|&name| self.resolve(name, ty).map(|value| op.operands.push(value)))
    }

    /// Looks up operands that each have a type, and adds them to `op`. If the counts differ, the error is at `span`.
    pub fn add_typed_operands(&mut self, op: &mut NewOp, names: &[ValueRef], types: &[Type], span: Span) -> Result {
        if names.len() != types.len() {
            let (operands, types) = (names.len(), types.len());
            let message =
                format!("number of operands and types do not match: got {operands} operands and {types} types");
            return Err(self.fail_under(&TYPE_COUNT, span, message));
        }
        names.iter().zip(types).try_for_each(|(&name, &ty)| self.add_operands(op, &[name], ty))
    }

    fn argument_name(&mut self) -> Result<Span> {
        let name = self.expect_kind(TokenKind::Value, "expected SSA operand")?;
        if self.at_kind(TokenKind::Hash) {
            Err(self.error_here("result number not allowed in argument list"))
        } else {
            Ok(name)
        }
    }

    /// `%name`, with a type that the op supplies, now or later.
    pub fn argument(&mut self, ty: Type) -> Result<Argument> {
        Ok(Argument { name: self.argument_name()?, ty, attrs: Entries::new(), location: self.trailing_location()? })
    }

    /// `%name: type`, perhaps with attributes.
    pub fn typed_argument(&mut self, allows_attrs: bool) -> Result<Argument> {
        let (name, ty) = (self.argument_name()?, self.colon_type()?);
        let attrs = if allows_attrs { self.optional_entries()? } else { Entries::new() };
        Ok(Argument { name, ty, attrs, location: self.trailing_location()? })
    }

    /// `(%a, %b)`
    pub fn arguments(&mut self, ty: Type) -> Result<Vec<Argument>> {
        self.collect(Delimiter::Parens, " in argument list", |p| p.argument(ty))
    }

    /// `(%argument = %initial, ...)`. The arguments' types are still to be set.
    pub fn assignments(&mut self) -> Result<(Vec<Argument>, Vec<ValueRef>)> {
        if !self.eat("(") {
            return Err(self.fail(self.here(), "expected '('"));
        }
        let (mut arguments, mut values) = (Vec::new(), Vec::new());
        self.until(")", |p| {
            arguments.push(p.argument(Type::UNKNOWN)?);
            p.expect("=")?;
            p.operand().map(|value| values.push(value))
        })?;
        Ok((arguments, values))
    }
}
