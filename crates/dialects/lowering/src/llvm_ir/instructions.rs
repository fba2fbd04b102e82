//! The instruction for each op.

use irlab_dialects_llvm::llvm::{self, GepIndex, types};
use irlab_ir::*;
use irlab_passes::ensure;

use super::alignment;
use super::constants::{constant, joined, symbol, type_text};
use super::functions::{Writer, has_plain_convention};

/// The attributes of intrinsics that LLVM takes as last operands, in its order.
const IMMEDIATES: [&str; 9] =
    ["is_int_min_poison", "is_zero_poison", "isVolatile", "bit", "rw", "hint", "cache", "scale", "pos"];

/// The attributes of intrinsics that are only hints.
const HINTS: [&str; 7] =
    ["fastmathFlags", "op_bundle_sizes", "op_bundle_tags", "access_groups", "alias_scopes", "noalias_scopes", "tbaa"];

impl Writer<'_, '_> {
    /// Nothing if the op cannot be written.
    pub fn instruction(&self, op: Op) -> Option<String> {
        let ir = self.ir;
        let (name, operands) = (ir.op_name(op).strip_prefix("llvm.")?, ir.operands(op));
        let all = || self.all_typed(operands);
        let pair = || Some(format!("{}, {}", self.typed(operands[0])?, self.value(operands[1])?));
        let element = || type_text(ir, ir.as_type(ir.attr(op, "elem_type")?)?);
        let volatile = if ir.has_attr(op, "volatile_") { "volatile " } else { "" };
        Some(match name {
            "add" | "sub" | "mul" | "shl" | "sdiv" | "udiv" | "srem" | "urem" | "and" | "or" | "xor" | "lshr"
            | "ashr" | "fadd" | "fsub" | "fmul" | "fdiv" | "frem" => format!("{name} {}{}", self.flags(op), pair()?),
            "trunc" | "zext" | "sext" | "fptrunc" | "fpext" | "fptosi" | "fptoui" | "sitofp" | "uitofp" | "bitcast"
            | "ptrtoint" | "inttoptr" | "addrspacecast" => format!("{name} {} to {}", all()?, self.result_type(op)?),
            "fneg" | "freeze" | "select" | "extractelement" | "insertelement" => format!("{name} {}", all()?),
            "icmp" => format!("icmp {} {}", self.case(op, "predicate", "llvm.ICmpPredicate")?, pair()?),
            "fcmp" => format!("fcmp {} {}", self.case(op, "predicate", "llvm.FCmpPredicate")?, pair()?),
            "extractvalue" | "insertvalue" => {
                let position = joined(ir.attr_ints(op, "position").iter().map(|index| Some(index.to_string())))?;
                ensure(!position.is_empty())?;
                format!("{name} {}, {position}", all()?)
            }
            "shufflevector" => self.shuffle(op)?,
            "getelementptr" => {
                let indices = llvm::gep_indices(ir, op).into_iter().map(|index| match index {
                    GepIndex::Constant(number) => Some(format!("i32 {number}")),
                    GepIndex::Operand(operand) => self.typed(operands[operand]),
                });
                let list = joined([element(), self.typed(operands[0])].into_iter().chain(indices))?;
                format!("getelementptr {list}")
            }
            "alloca" => {
                let space = types::address_space(ir, ir.result_types(op)[0]).filter(|&space| space != 0);
                let space = space.map_or(String::new(), |space| format!(", addrspace({space})"));
                format!("alloca {}, {}{}{space}", element()?, all()?, alignment(ir, op))
            }
            "load" | "store" if ir.attr_enum(op, "ordering").is_some_and(|ordering| ordering != 0) => return None,
            "load" => format!("load {volatile}{}, {}{}", self.result_type(op)?, all()?, alignment(ir, op)),
            "store" => format!("store {volatile}{}{}", all()?, alignment(ir, op)),
            "atomicrmw" => {
                let operation = self.case(op, "bin_op", "llvm.AtomicBinOp")?;
                let ordering = self.case(op, "ordering", "llvm.AtomicOrdering")?;
                format!("atomicrmw {volatile}{operation} {} {ordering}{}", all()?, alignment(ir, op))
            }
            "call" => self.call(op)?,
            "return" if operands.is_empty() => "ret void".into(),
            "return" => format!("ret {}", all()?),
            "unreachable" => name.into(),
            "br" => format!("br {}", self.target(op, 0)),
            "cond_br" => format!("br {}, {}, {}", self.typed(operands[0])?, self.target(op, 0), self.target(op, 1)),
            "switch" => self.switch(op)?,
            _ => self.intrinsic(op, name.strip_prefix("intr.")?)?,
        })
    }

    fn result_type(&self, op: Op) -> Option<String> {
        self.ir.result_types(op).first().map_or(Some("void".into()), |&ty| type_text(self.ir, ty))
    }

    fn case(&self, op: Op, attr: &str, cases: &str) -> Option<&str> {
        let ir = self.ir;
        Some(ir.enum_schema(ir.enum_named(cases)?).case_of(ir.attr_enum(op, attr)?)?.trim_start_matches('_'))
    }

    fn flags(&self, op: Op) -> &'static str {
        let exact = if self.ir.has_attr(op, "isExact") { "exact " } else { "" };
        let can_overflow = self.ir.info(op).slot("overflowFlags").is_some();
        let overflow = self.ir.attr_enum(op, "overflowFlags").filter(|_| can_overflow).unwrap_or(0);
        [exact, "nsw ", "nuw ", "nuw nsw "][overflow as usize & 3]
    }

    fn shuffle(&self, op: Op) -> Option<String> {
        let mask = self.ir.attr_ints(op, "mask");
        let lane = |&index: &i64| Some(if index < 0 { "i32 poison".into() } else { format!("i32 {index}") });
        let mask = if self.ir.is_scalable(self.ir.result_types(op)[0]) {
            format!("<vscale x {} x i32> zeroinitializer", mask.len())
        } else {
            format!("<{} x i32> <{}>", mask.len(), joined(mask.iter().map(lane))?)
        };
        Some(format!("shufflevector {}, {mask}", self.all_typed(self.ir.operands(op))?))
    }

    fn switch(&self, op: Op) -> Option<String> {
        let ir = self.ir;
        let flag = ir.operand(op, 0);
        let (mut text, ty) =
            (format!("switch {}, {} [\n", self.typed(flag)?, self.target(op, 0)), type_text(ir, ir.type_of(flag))?);
        if let Some(cases) = ir.attr(op, "case_values") {
            for (index, case) in ir.dense_ints(ir.as_dense(cases)?)?.enumerate() {
                text += &format!("    {ty} {}, {}\n", case.signed(), self.target(op, index + 1));
            }
        }
        Some(text + "  ]")
    }

    fn call(&self, op: Op) -> Option<String> {
        let ir = self.ir;
        ensure(has_plain_convention(ir, op) && ir.attr_ints(op, "op_bundle_sizes").is_empty())?;
        let (callee, arguments) = match ir.attr(op, "callee") {
            Some(name) => (symbol(ir, ir.as_flat_symbol(name)?), ir.operands(op)),
            None => (self.value(ir.operand(op, 0))?, &ir.operands(op)[1..]),
        };
        let mut ty = self.result_type(op)?;
        if let Some(variadic) = ir.attr(op, "var_callee_type") {
            let fixed = types::as_function(ir, ir.as_type(variadic)?)?.parameters;
            ty += &format!(" ({})", joined(fixed.iter().map(|&ty| type_text(ir, ty)).chain([Some("...".into())]))?);
        }
        Some(format!("call {ty} {callee}({})", self.all_typed(arguments)?))
    }

    /// LLVM declares an intrinsic, and completes its name, from the types at the call.
    fn intrinsic(&self, op: Op, name: &str) -> Option<String> {
        let ir = self.ir;
        // A masked access has its alignment on its address.
        let alignment = ir.attr_int(op, "alignment").filter(|_| name.starts_with("masked."));
        let is_written = |attr| IMMEDIATES.contains(&attr) || attr == "alignment" && alignment.is_some();
        ensure(ir.inherent_attrs(op).all(|(attr, _)| is_written(attr) || HINTS.contains(&attr)))?;
        let address = usize::from(ir.results(op).is_empty());
        let argument = |(index, &operand): (usize, &Value)| match alignment {
            Some(bytes @ 1..) if index == address => {
                Some(format!("{} align {bytes} {}", type_text(ir, ir.type_of(operand))?, self.value(operand)?))
            }
            _ => self.typed(operand),
        };
        let operands = if name == "assume" { &ir.operands(op)[..1] } else { ir.operands(op) };
        let immediates = IMMEDIATES.iter().filter_map(|name| ir.attr(op, name)).map(|value| {
            let ty = ir.attr_type(value)?;
            Some(format!("{} {}", type_text(ir, ty)?, constant(ir, value, ty)?))
        });
        let arguments = joined(operands.iter().enumerate().map(argument).chain(immediates))?;
        Some(format!("call {} @llvm.{name}({arguments})", self.result_type(op)?))
    }
}
