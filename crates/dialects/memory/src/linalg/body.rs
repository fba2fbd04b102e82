//! Makes the region that a named op's text leaves out.

use irlab_dialects_core::arith;
use irlab_dialects_core::math;
use irlab_ir::*;

use super::structure::element;
use crate::linalg;

/// `computes "out $0 cast $1 cast mul add"`: the body, in postfix. Its words are
///
/// - `$0` and `out`: an input's element, and the output's;
/// - `@0`: a loop's counter; and numbers;
/// - `cast`: to the output's type, as the `cast` attribute says; `ucast`, `i32` and `f64`: other conversions;
/// - the names of `linalg.elementwise`'s kinds.
pub struct Computes(pub &'static str);

/// Each binary function's op on floats, on integers and on `i1`. One that starts with `!` is a refusal.
const BINARY: [(&str, [&str; 3]); 10] = [
    ("add", [arith::ADDF_OP, arith::ADDI_OP, arith::ORI_OP]),
    ("sub", [arith::SUBF_OP, arith::SUBI_OP, "!sub with bools"]),
    ("mul", [arith::MULF_OP, arith::MULI_OP, arith::ANDI_OP]),
    ("div", [arith::DIVF_OP, arith::DIVSI_OP, "!div with bools"]),
    ("div_unsigned", ["!unsigned div not on uint", arith::DIVUI_OP, "!unsigned div not on uint"]),
    ("max_signed", [arith::MAXIMUMF_OP, arith::MAXSI_OP, arith::MAXSI_OP]),
    ("min_signed", [arith::MINIMUMF_OP, arith::MINSI_OP, arith::MINSI_OP]),
    ("max_unsigned", ["!unsigned max not on uint", arith::MAXUI_OP, "!unsigned max not on uint"]),
    ("min_unsigned", ["!unsigned min not on uint", arith::MINUI_OP, "!unsigned min not on uint"]),
    ("powf", [math::POWF_OP; 3]),
];

pub fn arity(function: &str) -> usize {
    if function == "select" { 3 } else { 1 + usize::from(BINARY.iter().any(|(name, _)| *name == function)) }
}

/// Fills a block that is not yet part of the program.
pub struct Body<'a, 'c> {
    pub ir: &'a mut Ir<'c>,
    pub region: Region,
    pub arguments: Values,
    block: Block,
    loc: Loc,
}

impl<'a, 'c> Body<'a, 'c> {
    /// With an argument for an element of each operand.
    pub fn new(ir: &'a mut Ir<'c>, operands: &[Value], loc: Loc) -> Self {
        let (region, block) = (ir.create_region(), ir.create_block());
        ir.append_block(region, block);
        let arguments = operands.iter().map(|&operand| ir.add_argument(block, element(ir, operand), loc)).collect();
        Self { ir, region, arguments, block, loc }
    }

    pub fn append(&mut self, new: &NewOp<'c>) -> Op {
        let op = self.ir.create_op(new);
        self.ir.append_op(self.block, op);
        op
    }

    fn value(&mut self, name: &str, operands: &[Value], ty: Type, attr: Option<(&str, Attr)>) -> Value {
        let mut new = self.ir.new_op(name, self.loc).operands(operands).results(&[ty]);
        attr.into_iter().for_each(|(name, value)| new.set_attr(name, value));
        let op = self.append(&new);
        self.ir.result(op)
    }

    fn constant(&mut self, ty: Type, value: Attr) -> Value {
        self.value(arith::CONSTANT_OP, &[], ty, Some(("value", value)))
    }

    pub fn finish(mut self, yielded: &[Value]) -> Region {
        self.append(&self.ir.new_op(linalg::YIELD_OP, self.loc).operands(yielded));
        self.region
    }

    /// A value that cannot be converted stays as it is, and the verifier refuses it.
    fn cast(&mut self, value: Value, to: Type, is_unsigned: bool) -> Value {
        use TypeKind::{Complex, Float, Index, Integer};
        let (cx, from) = (self.ir.cx, self.ir.type_of(value));
        let (widens, narrows) = (cx.bit_width(from) < cx.bit_width(to), cx.bit_width(from) > cx.bit_width(to));
        let by_sign = match (cx.type_kind(from), cx.type_kind(to)) {
            (Float(_), Integer(..)) => [arith::FPTOSI_OP, arith::FPTOUI_OP],
            (Integer(..), Float(_)) => [arith::SITOFP_OP, arith::UITOFP_OP],
            (Index, Integer(..)) => [arith::INDEX_CAST_OP; 2],
            (Integer(..), Integer(..)) if widens => [arith::EXTSI_OP, arith::EXTUI_OP],
            (Integer(..), Integer(..)) if narrows => [arith::TRUNCI_OP; 2],
            (Float(_), Float(_)) if widens => [arith::EXTF_OP; 2],
            (Float(_), Float(_)) if narrows => [arith::TRUNCF_OP; 2],
            (Float(_) | Integer(..) | Complex(_), &Complex(part)) if from != to => {
                return self.cast_to_complex(value, to, part, is_unsigned).unwrap_or(value);
            }
            _ => return value,
        };
        self.value(by_sign[usize::from(is_unsigned)], &[value], to, None)
    }

    fn cast_to_complex(&mut self, value: Value, to: Type, part: Type, is_unsigned: bool) -> Option<Value> {
        let (cx, format) = (self.ir.cx, self.ir.as_float_type(part)?);
        let parts = match *cx.type_kind(self.ir.type_of(value)) {
            TypeKind::Complex(from) => {
                cx.as_float_type(from)?;
                let parts = ["complex.re", "complex.im"].map(|name| self.value(name, &[value], from, None));
                parts.map(|each| self.cast(each, part, is_unsigned))
            }
            _ => {
                [self.cast(value, part, is_unsigned), self.constant(part, cx.float_attr(Float::from_f64(format, 0.0)))]
            }
        };
        Some(self.value("complex.create", &parts, to, None))
    }

    fn binary(&mut self, function: &str, names: &[&str; 3], operands: &[Value]) -> Result<Value, String> {
        let (cx, types) = (self.ir.cx, self.ir.types_of(operands));
        let both = |test: fn(&TypeKind) -> bool| types.iter().all(|&ty| test(cx.type_kind(ty)));
        let name = if both(|kind| matches!(kind, TypeKind::Float(_))) {
            names[0]
        } else if both(|kind| matches!(kind, TypeKind::Integer(..))) {
            names[1 + usize::from(both(|kind| matches!(kind, TypeKind::Integer(1, _))))]
        } else if both(|kind| matches!(kind, TypeKind::Complex(_))) && function.len() == 3 {
            &format!("complex.{function}")
        } else {
            let (left, right) = (cx.show(types[0]), cx.show(types[1]));
            return Err(format!(
                "Cannot build binary Linalg operation: expects allComplex, allFloatingPoint, or allInteger, got '{left}' and '{right}'"
            ));
        };
        match name.strip_prefix('!') {
            Some(refusal) => Err(format!("unsupported operation: {refusal}")),
            None => Ok(self.value(name, operands, types[0], None)),
        }
    }

    pub fn apply(&mut self, function: &str, operands: &[Value]) -> Result<Value, String> {
        if let Some((_, names)) = BINARY.iter().find(|(name, _)| *name == function) {
            return self.binary(function, names, operands);
        } else if function == "select" {
            return Ok(self.value(arith::SELECT_OP, operands, self.ir.type_of(operands[1]), None));
        }
        let (x, ty) = (operands[0], self.ir.type_of(operands[0]));
        let format = self.ir.as_float_type(ty).ok_or("unsupported non numeric type")?;
        Ok(match function {
            "abs" => self.value(math::ABSF_OP, &[x], ty, None),
            "negf" => self.value(arith::NEGF_OP, &[x], ty, None),
            "square" => self.value(arith::MULF_OP, &[x, x], ty, None),
            "reciprocal" => {
                let one = self.constant(ty, self.ir.float_attr(Float::from_f64(format, 1.0)));
                self.value(arith::DIVF_OP, &[one, x], ty, None)
            }
            _ => self.value(&format!("math.{function}"), &[x], ty, None),
        })
    }

    /// The block must have an argument for each `$` of the program, and one for the output.
    pub fn run(&mut self, program: &str, is_unsigned: bool) -> Result<Value, String> {
        let (cx, output, mut stack) = (self.ir.cx, self.arguments[self.arguments.len() - 1], Values::new());
        for word in program.split(' ') {
            let number = || word[1..].parse::<usize>().expect("a number follows the sigil");
            let mut cast = |to, is_unsigned| self.cast(stack.pop().expect("something to convert"), to, is_unsigned);
            let value = match (word, word.as_bytes()[0]) {
                ("i32", _) => cast(Type::I32, false),
                ("f64", _) => cast(Type::F64, false),
                ("cast" | "ucast", _) => {
                    let value = stack.pop().expect("something to convert");
                    self.cast(value, self.ir.type_of(output), is_unsigned || word == "ucast")
                }
                ("out", _) => output,
                (_, b'$') => self.arguments[number()],
                (_, b'@') => self.value(
                    linalg::INDEX_OP,
                    &[],
                    Type::INDEX,
                    Some(("dim", cx.int_attr(Type::I64, number() as i64))),
                ),
                (_, b'0'..=b'9') => {
                    let literal = irlab_syntax::read_attr(cx, word).expect("a number");
                    self.constant(cx.attr_type(literal).expect("a number has a type"), literal)
                }
                _ => {
                    let operands: Values = stack.drain(stack.len() - arity(word)..).collect();
                    self.apply(word, &operands)?
                }
            };
            stack.push(value);
        }
        Ok(stack[0])
    }
}
