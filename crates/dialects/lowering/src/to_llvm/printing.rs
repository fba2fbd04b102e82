//! Printing, by the functions of MLIR's runtime.

use irlab_dialects_llvm::llvm::types;
use irlab_dialects_memory::shared::mixed::Mixed;
use irlab_ir::*;

use super::memref::start_global;
use crate::builder::Builder;

/// A global that holds a C string.
pub struct Message {
    name: String,
    array: Type,
}

impl Message {
    /// Makes the global for one of the op's attributes. Its name is the `stem`, with a number if that is taken.
    pub fn declare(b: &mut Builder, stem: &str, attr: &str) -> Option<Self> {
        let table = b.conversion.symbol_table(b.op)?;
        let name = b.conversion.unused_symbol(table, stem);
        let mut text = b.name_text(b.as_name(b.attr(b.op, attr)?)?).bytes().to_vec();
        text.push(0);
        let array = types::array_type(b, text.len() as u64, Type::I8);
        let text = b.dense_attr(b.tensor_type(&[text.len() as i64], Type::I8), text);
        let global = start_global(b, &name, array, "private");
        b.create_symbol(table, global.with("constant", Attr::UNIT).with("value", text));
        Some(Self { name, array })
    }

    pub fn address(&self, b: &mut Builder) -> Value {
        let global = b.address_of(b.symbol_ref(b.cx.name(&self.name)), b.pointer());
        b.gep(global, self.array, &[Mixed::Number(0)])
    }
}

fn call_printer(b: &mut Builder, name: &str, arguments: &[Value]) -> Option<()> {
    b.declare(name, &b.types_of(arguments), None)?;
    b.call(name, arguments, None);
    Some(())
}

/// `vector.print` of a scalar, a string or punctuation.
pub fn print(b: &mut Builder) -> Option<()> {
    if !b.inputs.is_empty() {
        print_scalar(b)?;
    }
    if b.has_attr(b.op, "stringLiteral") {
        let text = Message::declare(b, "vector_print_str", "stringLiteral")?.address(b);
        call_printer(b, "printString", &[text])?;
        return b.finish(&[]);
    }
    match b.cx.enum_case(b.attr_or_default(b.op, "punctuation")?)? {
        "newline" => call_printer(b, "printNewline", &[])?,
        "comma" => call_printer(b, "printComma", &[])?,
        "open" => call_printer(b, "printOpen", &[])?,
        "close" => call_printer(b, "printClose", &[])?,
        _ => {}
    }
    b.finish(&[])
}

fn print_scalar(b: &mut Builder) -> Option<()> {
    let (name, cast, ty) = match *b.type_kind(b.old_type(0)) {
        TypeKind::Index | TypeKind::Integer(..=64, Signedness::Unsigned) => ("printU64", "arith.extui", Type::I64),
        TypeKind::Integer(1, _) => ("printI64", "arith.extui", Type::I64),
        TypeKind::Integer(..=64, _) => ("printI64", "arith.extsi", Type::I64),
        TypeKind::Float(format) => match format.name() {
            "f16" => ("printF16", "llvm.bitcast", Type::I16),
            "bf16" => ("printBF16", "llvm.bitcast", Type::I16),
            "f32" => ("printF32", "", Type::F32),
            "f64" => ("printF64", "", Type::F64),
            _ => return None,
        },
        _ => return None,
    };
    let value = b.inputs[0];
    let value = if b.type_of(value) == ty { value } else { b.build(cast, &[value], ty) };
    call_printer(b, name, &[value])
}
