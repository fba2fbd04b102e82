//! `convert-math-to-funcs`: integer powers and `math.ctlz` become calls of functions that the pass writes.

use irlab_conversion::Legality;
use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_passes::{Anchor, OptionKind, Options, Pass, PassOption, Rewriter, Runner, ensure};

use super::math_bodies;
use crate::builder::{Builder, Lowering, lower};
use crate::to_llvm::linkage;

const LEAST_WIDTH: &str = "min-width-of-fpowi-exponent";
const WITH_CTLZ: &str = "convert-ctlz";

pub static PASS: Pass = Pass {
    name: "convert-math-to-funcs",
    class: "ConvertMathToFuncs",
    description: "Lowers integer powers to calls of loops",
    anchor: Anchor::Op("builtin.module"),
    options: &[
        PassOption::new(WITH_CTLZ, OptionKind::Bool, "false", "Lowers ctlz too"),
        PassOption::new(LEAST_WIDTH, OptionKind::Unsigned, "1", "Leaves narrower exponents"),
    ],
    run,
};

const CALLED: &str = "a function computes this, for one number at a time";

static POWERS: &[Lowering] = &[lower("math.ipowi", "", call, CALLED), lower("math.fpowi", "", call, CALLED)];
static CTLZ: &[Lowering] = &[lower("math.ctlz", "", call, CALLED)];

fn run(runner: &mut Runner, root: Op, options: &Options) -> Result {
    if runner.declines_any_text(&PASS, root) {
        return Ok(());
    }
    let (has_ctlz, least_width) = (options.bool(WITH_CTLZ), options.int(LEAST_WIDTH));
    let wanted = |ir: &Ir, op| {
        let width = |operand| ir.signless_width(ir.element_type(ir.type_of(ir.operand(op, operand))));
        match ir.op_name(op) {
            "math.ipowi" => width(0).is_some(),
            "math.fpowi" => width(1).is_some_and(|width| i64::from(width) >= least_width),
            "math.ctlz" => has_ctlz && width(0).is_some(),
            _ => false,
        }
    };
    // As in MLIR, an op gets its function even if it then folds.
    for op in runner.rw.post_order(root) {
        if wanted(&runner.rw, op) {
            define_function(&mut runner.rw, op);
        }
    }
    let others = |dialect: &str| match dialect {
        "arith" | "cf" | "func" | "scf" | "vector" => Legality::Legal,
        _ => Legality::Unknown,
    };
    super::expand_where(runner, root, PASS.name, &[POWERS, if has_ctlz { CTLZ } else { &[] }], others, &wanted)
}

/// The function that computes an op, on the op's element types.
struct Function {
    table: Op,
    name: String,
    parameters: Types,
    signature: Attr,
}

impl Function {
    fn of(ir: &Ir, op: Op) -> Self {
        let parameters: Types = ir.operand_types(op).iter().map(|&ty| ir.element_type(ty)).collect();
        let mut name = format!("__mlir_{}_{}", ir.op_name(op).replace('.', "_"), ir.show(parameters[0]));
        if ir.is(op, "math.fpowi") {
            name = format!("{name}_{}", ir.show(parameters[1]));
        }
        let table = ir.ancestors(op).find(|&outer| ir.has_trait(outer, Trait::SymbolTable));
        let signature = ir.type_attr(ir.function_type(&parameters, &parameters[..1]));
        Self { table: table.expect("the pass runs on a module"), name, parameters, signature }
    }

    fn find(&self, ir: &Ir) -> Option<Op> {
        ir.find_symbol(self.table, ir.cx.name(&self.name))
    }
}

fn define_function(rw: &mut Rewriter, op: Op) {
    let function = Function::of(rw, op);
    if function.find(rw).is_some() {
        return;
    }
    let (body, module) = (rw.create_region(), rw.body(function.table, 0));
    let new = (rw.new_op("func.func", rw.loc(op)).regions(&[body]))
        .with("sym_name", rw.string_attr(&function.name))
        .with("function_type", function.signature)
        .with("sym_visibility", rw.string_attr("private"))
        .with("llvm.linkage", linkage(rw, "linkonce_odr"));
    match rw.last_op(module).filter(|&last| rw.has_trait(last, Trait::Terminator)) {
        Some(terminator) => rw.insert_before(terminator),
        None => rw.insert_at_end(module),
    }
    rw.create(new);
    math_bodies::write(rw, op, body, &function.parameters);
    rw.report(op, "define", "this function computes the op with a loop");
}

fn call(b: &mut Builder) -> Option<()> {
    let ty = b.old_result_type();
    if b.is_vector(ty) {
        return super::element_by_element(b);
    }
    let function = Function::of(b, b.op);
    ensure(!b.is_shaped(ty) && b.attr(function.find(b)?, "function_type") == Some(function.signature))?;
    let callee = b.symbol_ref(b.cx.name(&function.name));
    b.finish_with(b.start("func.call").operands(&b.inputs).results(&[ty]).with("callee", callee))
}
