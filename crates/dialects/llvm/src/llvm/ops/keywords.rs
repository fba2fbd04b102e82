//! Attributes that an op's syntax spells as a bare keyword, such as `internal` or `fastcc`.

use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::{Parser, Printer};

use crate::llvm;

pub struct Keyword {
    /// The op's attribute.
    pub attr: &'static str,
    /// The enum. Its case 0 is what holds if there is no keyword.
    cases: &'static str,
    /// The dialect's attribute that holds the case, unless that is stored as a plain number.
    wrapper: Option<CustomKey>,
}

pub const LINKAGE: Keyword = Keyword { attr: "linkage", cases: "llvm.LinkageEnum", wrapper: Some(llvm::LINKAGE_ATTR) };
pub const CONVENTION: Keyword = Keyword { attr: "CConv", cases: "llvm.CConvEnum", wrapper: Some(llvm::CCONV_ATTR) };
pub const TAIL_CALL: Keyword =
    Keyword { attr: "TailCallKind", cases: "llvm.TailCallKindEnum", wrapper: Some(llvm::TAILCALLKIND_ATTR) };
pub const VISIBILITY: Keyword = Keyword { attr: "visibility_", cases: "llvm.Visibility", wrapper: None };
pub const UNNAMED_ADDRESS: Keyword = Keyword { attr: "unnamed_addr", cases: "llvm.UnnamedAddr", wrapper: None };

impl Keyword {
    /// The same keyword, for an op that has another name for the attribute.
    pub fn named(self, attr: &'static str) -> Self {
        Self { attr, ..self }
    }

    fn id(&self, cx: &Context) -> EnumId {
        cx.enum_named(self.cases).expect("the dialect has it")
    }

    /// Sets the attribute, whether or not a keyword is there.
    pub fn parse(&self, p: &mut Parser, op: &mut NewOp) {
        let (cx, id) = (p.cx, self.id(p.cx));
        let written = cx.enum_schema(id).value_of(p.spelling());
        if written.is_some() {
            p.advance();
        }
        let case = cx.enum_attr(id, written.unwrap_or(0));
        op.set_attr(self.attr, self.wrapper.map_or(case, |wrapper| cx.custom_attr(wrapper, &[case])));
    }

    fn value(&self, ir: &Ir, op: Op) -> u64 {
        let case = ir.attr(op, self.attr).and_then(|attr| match self.wrapper {
            Some(wrapper) => Some(ir.attr_params(attr, wrapper)?[0]),
            None => Some(attr),
        });
        case.and_then(|case| ir.as_enum(case)).unwrap_or(0)
    }

    pub fn of<'c>(&self, ir: &Ir<'c>, op: Op) -> &'c str {
        ir.cx.enum_schema(self.id(ir)).case_of(self.value(ir, op)).unwrap_or_default()
    }

    /// A space and the keyword, unless it goes without saying.
    pub fn print(&self, p: &mut Printer, op: Op) {
        if self.value(p.ir, op) != 0 {
            p.text(" ");
            self.print_bare(p, op);
        }
    }

    pub fn print_bare(&self, p: &mut Printer, op: Op) {
        let keyword = self.of(p.ir, op);
        p.text(keyword);
    }
}

/// The keyword of a function's or a global's linkage.
pub fn linkage<'c>(ir: &Ir<'c>, op: Op) -> &'c str {
    LINKAGE.of(ir, op)
}

/// A linkage that may be left out, and is always printed.
pub static WRITTEN_LINKAGE: Directive = Directive {
    parse: |p, state, _: &[Variable]| {
        LINKAGE.parse(p, state.op);
        Ok(())
    },
    print: |p, op, _| LINKAGE.print_bare(p, op),
};

const ASSEMBLY: Keyword = Keyword { attr: "asm_dialect", cases: "llvm.AsmATTOrIntel", wrapper: None };

/// `att` or `intel`, which must be there although its attribute is optional.
pub static ASSEMBLY_DIALECT: Directive = Directive {
    parse: |p, state, _| {
        let dialect = p.enum_keyword(ASSEMBLY.id(p.cx), ASSEMBLY.attr, false)?;
        state.op.set_attr(ASSEMBLY.attr, dialect.expect("it is not optional"));
        Ok(())
    },
    print: |p, op, _| ASSEMBLY.print_bare(p, op),
};

/// Sets a unit attribute if its keyword is next.
pub fn parse_flag(p: &mut Parser, op: &mut NewOp, keyword: &str, attr: &str) {
    if p.eat(keyword) {
        op.set_attr(attr, Attr::UNIT);
    }
}

pub fn print_flag(p: &mut Printer, op: Op, keyword: &str, attr: &str) {
    if p.ir.has_attr(op, attr) {
        p.text(" ");
        p.text(keyword);
    }
}
