//! Generates a built-in dialect's names and typed views. Those that nothing uses cost nothing in the program.

use std::fmt::Write;

use irlab_builder::{DialectBuilder, arity, parts};
use irlab_ir::HashSet;
use irlab_ir::schema::{Arity, OpSchema, Presence, Variable};

use crate::rust_names::{camel_case, snake_case, upper_snake_case};

/// `ADDI_OP` and `AddiOp` for each op, and `TOKEN_TYPE` or `POISON_ATTR` for each type and attribute.
pub fn generate(dialect: &DialectBuilder, with_ops: bool) -> String {
    let mut code = String::new();
    for (custom, index) in dialect.schema.customs.iter().zip(0..) {
        let (key, kind) = (upper_snake_case(custom.mnemonic()), if custom.is_type { "TYPE" } else { "ATTR" });
        let value = format!("irlab_ir::CustomKey {{ dialect: {:?}, index: {index} }}", dialect.name);
        _ = writeln!(code, "pub const {key}_{kind}: irlab_ir::CustomKey = {value};");
    }
    let mut taken = HashSet::default();
    for (mnemonic, schema) in dialect.ops.iter().filter(|_| with_ops) {
        let (constant, view) = (upper_snake_case(mnemonic), camel_case(mnemonic));
        // Such as `cp.async` and `cp_async`. The second has to go by its name.
        if !taken.insert(view.clone()) {
            continue;
        }
        _ = writeln!(code, "pub const {constant}_OP: &str = \"{}.{mnemonic}\";", dialect.name);
        _ = writeln!(code, "irlab_ir::op_view! {{ {view}Op, {constant}_OP;{} }}", accessors(schema));
    }
    code
}

/// Each is a name, the function of [`irlab_ir::view`] that reads the part, its type, and the part's place.
fn accessors(schema: &OpSchema) -> String {
    let (mut code, mut taken) = (String::new(), HashSet::from_iter(["of".to_string(), "self".to_string()]));
    for (name, variable) in parts(schema) {
        let (reader, ty, index) = match (variable, arity(schema, variable)) {
            (Variable::Operand(index), Some(Arity::One)) => ("operand", "irlab_ir::Value", index),
            (Variable::Operand(index), Some(Arity::Optional)) => ("optional_operand", "Option<irlab_ir::Value>", index),
            (Variable::Operand(index), _) => ("operands", "&'a [irlab_ir::Value]", index),
            (Variable::Result(index), Some(Arity::One)) => ("result", "irlab_ir::Value", index),
            (Variable::Result(index), _) => ("results", "&'a [irlab_ir::Value]", index),
            (Variable::Attr(slot), _) => match schema.attrs[usize::from(slot)].presence {
                Presence::Optional => ("optional_attr", "Option<irlab_ir::Attr>", slot),
                _ => ("attr", "irlab_ir::Attr", slot),
            },
            (Variable::Region(index), _) if !schema.regions[usize::from(index)].variadic => {
                ("region", "irlab_ir::Region", index)
            }
            (Variable::Successor(index), _) if !schema.successors[usize::from(index)].variadic => {
                ("successor", "irlab_ir::Block", index)
            }
            _ => continue,
        };
        let name = snake_case(name);
        if taken.insert(name.clone()) {
            _ = write!(code, " r#{name}: {reader}<'a>({index}) -> {ty},");
        }
    }
    code
}
