use irlab_dialects_core::arith;
use irlab_dialects_memory::memref;
use irlab_ir::*;

use crate::one_shot::*;

pub fn model(name: &str) -> super::Model {
    Some(match name {
        arith::CONSTANT_OP => &CONSTANT,
        arith::INDEX_CAST_OP => &INDEX_CAST,
        arith::SELECT_OP => &SELECT,
        _ => return None,
    })
}

static CONSTANT: Bufferizable = Bufferizable {
    is_writable: |_, _| false,
    buffer_type: |typing, value| row_major(typing, typing.type_of(value), None),
    rewrite: load_global,
    says: "a constant tensor becomes a constant global",
    ..Bufferizable::INERT
};

/// The constant globals of one module.
#[derive(Default)]
pub struct Globals {
    by_contents: HashMap<Attr, Name>,
    names: HashSet<Name>,
    next_suffix: usize,
}

impl Globals {
    fn of(ir: &Ir, module: Op, alignment: i64) -> Self {
        let mut globals = Self::default();
        for op in ir.child_ops(module) {
            let Some(name) = ir.symbol_name(op) else { continue };
            globals.names.insert(name);
            if ir.is(op, memref::GLOBAL_OP)
                && ir.has_attr(op, "constant")
                && ir.attr_int(op, "alignment").unwrap_or(0) == alignment
                && let Some(contents) = ir.attr(op, "initial_value")
            {
                globals.by_contents.entry(contents).or_insert(name);
            }
        }
        globals
    }

    fn new_name(&mut self, ir: &Ir, ty: Type) -> Name {
        let sizes: Vec<String> = ir.shape(ty).unwrap_or_default().iter().map(i64::to_string).collect();
        let stem = format!("__constant_{}x{}", sizes.join("x"), ir.show(ir.element_type(ty)));
        let mut name = ir.name(&stem);
        while !self.names.insert(name) {
            name = ir.name(format!("{stem}_{}", self.next_suffix));
            self.next_suffix += 1;
        }
        name
    }
}

fn load_global(lw: &mut Lowering, op: Op) -> Result {
    let (ty, loc, alignment) = (lw.buffer_type(lw.result(op)), lw.loc(op), lw.settings.alignment);
    let Some((module, contents)) = irlab_verify::nearest_symbol_table(lw, op).zip(lw.attr(op, "value")) else {
        return Ok(());
    };
    let rw = &mut *lw.rw;
    let globals = lw.globals.entry(module).or_insert_with(|| Globals::of(rw, module, alignment));
    if !globals.by_contents.contains_key(&contents) {
        let name = globals.new_name(rw, ty);
        globals.by_contents.insert(contents, name);
        let global = rw
            .new_op(memref::GLOBAL_OP, loc)
            .with("sym_name", name.attr())
            .with("sym_visibility", rw.string_attr("private"))
            .with("type", rw.type_attr(ty))
            .with("initial_value", contents)
            .with("constant", Attr::UNIT)
            .with("alignment", (alignment != 0).then(|| rw.int_attr(Type::I64, alignment)));
        rw.insert_at_start(rw.body(module, 0));
        rw.create(global);
        rw.insert_before(op);
    }
    let name = rw.symbol_ref(globals.by_contents[&contents]);
    lw.replace_with(op, lw.new_op(memref::GET_GLOBAL_OP, loc).results(&[ty]).with("name", name))
}

static INDEX_CAST: Bufferizable = Bufferizable {
    buffer_type: |typing, value| {
        let source = typing.of_operand(value, 0);
        typing.with_element_type(source, typing.element_type(typing.type_of(value)))
    },
    rewrite: super::tensor::same_op_on_buffers,
    ..Bufferizable::VIEW
};

static SELECT: Bufferizable = Bufferizable {
    aliases: |query, operand| smallvec![Alias::one_of(query.result(operand.op))],
    buffer_type: |typing, value| typing.common(value, &Values::from(&typing.operands(owner(typing, value))[1..])),
    rewrite: |lw, op| {
        let is_scalar = !holds_tensor(lw, lw.operand(op, 0));
        require!(is_scalar, lw, op, NOT_BUFFERIZED, "only i1 condition values are supported");
        let (result, condition) = (lw.result(op), lw.operand(op, 0));
        let operands = [condition, lw.hand_on(op, 1, Some(result)), lw.hand_on(op, 2, Some(result))];
        let ty = lw.buffer_type(result);
        lw.replace_with(op, lw.new_op(arith::SELECT_OP, lw.loc(op)).operands(&operands).results(&[ty]))
    },
    ..Bufferizable::INERT
};
