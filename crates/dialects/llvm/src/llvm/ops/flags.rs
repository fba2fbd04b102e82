//! The promises that an op makes about overflow. They are properties, and stored as bits of a number.

use irlab_dialects_core::arith::hazards;
use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::hooks::{Directive, Property};
use irlab_syntax::{FormatState, Parser, Printer, TokenKind};
use irlab_verify::rules::ATTRIBUTE_KIND;

use crate::llvm::attrs::params::not_a_case;

struct Flags {
    property: &'static str,
    cases: &'static str,
    summary: &'static str,
}

const OVERFLOW_FLAGS: Flags =
    Flags { property: "overflowFlags", cases: "llvm.IntegerOverflowFlags", summary: "LLVM integer overflow flags" };
const NO_WRAP_FLAGS: Flags =
    Flags { property: "noWrapFlags", cases: "llvm.GEPNoWrapFlags", summary: "::mlir::LLVM::GEPNoWrapFlags" };

impl Flags {
    fn schema<'c>(&self, cx: &'c Context) -> &'c schema::EnumSchema {
        cx.enum_schema(cx.enum_named(self.cases).expect("the dialect has it"))
    }

    fn parse(&self, p: &mut Parser, state: &mut FormatState, separator: &str, context: &str) -> Result {
        let (schema, mut bits) = (self.schema(p.cx), 0);
        loop {
            let start = p.here();
            let word = p.optional_keyword();
            let word = word.ok_or_else(|| p.fail(start, format!("expected keyword for {}{context}", self.summary)))?;
            bits |= schema.value_of(word).ok_or_else(|| not_a_case(p, start, schema, self.summary, word))?;
            if !p.eat(separator) {
                state.op.set_attr(self.property, p.cx.int_attr(Type::I32, bits as i64));
                return Ok(());
            }
        }
    }

    fn print(&self, p: &mut Printer, op: Op) {
        let bits = p.ir.attr_enum(op, self.property).unwrap_or(0);
        self.schema(p.cx).write(bits, &mut p.out);
    }

    fn verify(&self, ir: &Ir, op: Op) -> Result {
        let bits = ir.attr_enum(op, self.property).unwrap_or(0);
        require!(
            bits == 0 || self.schema(ir).has_value(bits),
            ir,
            op,
            ATTRIBUTE_KIND,
            "property '{}' failed to satisfy constraint: {}",
            self.property,
            self.summary
        );
        Ok(())
    }
}

/// `overflow<nsw, nuw>`
pub static OVERFLOW: Directive = Directive {
    parse: |p, state, _: &[Variable]| {
        if !p.eat("overflow") {
            return Ok(());
        }
        p.expect("<")?;
        OVERFLOW_FLAGS.parse(p, state, ",", "")?;
        p.expect(">")
    },
    print: |p, op, _| {
        p.text("overflow<");
        OVERFLOW_FLAGS.print(p, op);
        p.text(">");
    },
};

/// `inbounds|nuw`
pub static NO_WRAP: Directive = Directive {
    parse: |p, state, _: &[Variable]| match p.at_kind(TokenKind::Word) {
        true => NO_WRAP_FLAGS.parse(p, state, "|", " after '|'"),
        false => Ok(()),
    },
    print: |p, op, _| NO_WRAP_FLAGS.print(p, op),
};

fn as_bits(cx: &Context, value: Attr) -> Option<Attr> {
    Some(cx.ap_int_attr(Type::I32, ApInt::new(32, cx.as_ap_int(value)?.signed())))
}

pub static OVERFLOW_PROPERTY: Property = Property {
    name: OVERFLOW_FLAGS.property,
    convert: |cx, value| {
        let flags = cx.as_enum(value).filter(|_| cx.is_attr_named(value, "llvm.overflow"));
        flags.map(|bits| cx.int_attr(Type::I32, bits as i64)).or_else(|| as_bits(cx, value)).ok_or(
            "expected ::mlir::LLVM::IntegerOverflowFlagsAttr or IntegerAttr storage for ::mlir::LLVM::IntegerOverflowFlags",
        )
    },
};

pub static NO_WRAP_PROPERTY: Property = Property {
    name: NO_WRAP_FLAGS.property,
    convert: |cx, value| as_bits(cx, value).ok_or("expected IntegerAttr storage for ::mlir::LLVM::GEPNoWrapFlags"),
};

pub fn verify_overflow(ir: &Ir, op: Op) -> Result {
    OVERFLOW_FLAGS.verify(ir, op)
}

pub fn verify_no_wrap(ir: &Ir, op: Op) -> Result {
    NO_WRAP_FLAGS.verify(ir, op)
}

pub fn promises_no_wrap(ir: &Ir, op: Op) -> bool {
    ir.attr_enum(op, OVERFLOW_FLAGS.property).is_some_and(|bits| bits != 0)
}

/// Whether the op is marked `exact`, `disjoint` or `nneg`.
pub fn has_promise(ir: &Ir, op: Op) -> bool {
    ["isExact", "isDisjoint", "nonNeg"].iter().any(|name| ir.has_attr(op, name))
}

pub fn shift_may_be_poison(ir: &Ir, op: Op) -> bool {
    promises_no_wrap(ir, op) || has_promise(ir, op) || hazards::may_shift_too_far(ir, op)
}

/// `fastmathFlags` if it says nothing, so that a dictionary can leave it out.
pub fn idle_fast_math(ir: &Ir, op: Op) -> &'static str {
    if ir.attr_enum(op, "fastmathFlags") == Some(0) { "fastmathFlags" } else { "" }
}
