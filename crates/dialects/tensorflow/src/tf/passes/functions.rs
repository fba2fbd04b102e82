//! Finding, adding and changing the functions of a module.

use irlab_dialects_core::func;
use irlab_ir::*;
use irlab_passes::Rewriter;
use irlab_syntax::forms::function::attrs_at;

/// The symbols of a module, kept up to date while a pass adds to them.
pub struct Library {
    pub module: Op,
    symbols: HashMap<Name, Op>,
    /// What the next name that is taken gets after it.
    suffix: u32,
}

impl Library {
    pub fn new(ir: &Ir, module: Op) -> Self {
        let symbols = ir.child_ops(module).filter_map(|op| Some((ir.symbol_name(op)?, op))).collect();
        Self { module, symbols, suffix: 0 }
    }

    pub fn function(&self, ir: &Ir, reference: Attr) -> Option<Op> {
        self.symbols.get(&ir.as_flat_symbol(reference)?).copied().filter(|&op| ir.is(op, func::FUNC_OP))
    }

    /// The functions that these attributes of `op` name, singly or in lists, each after its reference.
    pub fn named_by(&self, ir: &Ir, op: Op, attrs: &[&str]) -> Option<Vec<(Attr, Op)>> {
        let listed = |attr: Attr| ir.as_array(attr).map_or_else(|| vec![attr], <[_]>::to_vec);
        let references = attrs.iter().filter_map(|name| ir.attr(op, name)).flat_map(listed);
        references.map(|reference| Some((reference, self.function(ir, reference)?))).collect()
    }

    /// The ops that see these symbols, the inner ones first.
    pub fn ops(&self, ir: &Ir) -> Vec<Op> {
        let mut ops = ir.post_order(self.module);
        ops.retain(|&op| irlab_verify::nearest_symbol_table(ir, op) == Some(self.module));
        ops
    }

    /// Names a new function of the module and makes it private. Returns a reference to it.
    pub fn adopt(&mut self, rw: &mut Rewriter, function: Op, wanted: &str) -> Attr {
        let mut name = rw.name(wanted);
        while self.symbols.contains_key(&name) {
            name = rw.name(format!("{wanted}_{}", self.suffix));
            self.suffix += 1;
        }
        self.symbols.insert(name, function);
        rw.modify(function, |ir| {
            ir.set_attr(function, "sym_name", name.attr());
            ir.set_attr(function, "sym_visibility", ir.string_attr("private"));
        });
        rw.symbol_ref(name)
    }
}

/// The block of a function that has just one, and its `func.return`.
pub fn only_block(ir: &Ir, function: Op) -> Option<(Block, Op)> {
    let block = ir.only_block(ir.regions(function)[0])?;
    Some((block, ir.last_op(block).filter(|&last| ir.is(last, func::RETURN_OP))?))
}

/// The attributes of each argument and result of a function of one block, while those change.
pub struct Interface {
    function: Op,
    pub arguments: Vec<Vec<NamedAttr>>,
    pub results: Vec<(Value, Vec<NamedAttr>)>,
}

impl Interface {
    pub fn of(ir: &Ir, function: Op) -> Self {
        let block = ir.body(function, 0);
        let returned =
            ir.last_op(block).filter(|&last| ir.is(last, func::RETURN_OP)).map_or(&[][..], |last| ir.operands(last));
        Self {
            function,
            arguments: (0..ir.arguments(block).len())
                .map(|index| attrs_at(ir, function, "arg_attrs", index).into())
                .collect(),
            results: returned
                .iter()
                .enumerate()
                .map(|(index, &value)| (value, attrs_at(ir, function, "res_attrs", index).into()))
                .collect(),
        }
    }

    /// Returns these results, drops the unused arguments that `erase` picks, and brings the type up to date.
    pub fn apply(self, rw: &mut Rewriter, erase: impl Fn(usize) -> bool) {
        let (Self { function, arguments, results }, cx) = (self, rw.cx);
        let (block, (values, results)): (_, (Values, Vec<_>)) = (rw.body(function, 0), results.into_iter().unzip());
        let last = rw.last_op(block).filter(|&last| rw.is(last, func::RETURN_OP));
        if let Some(last) = last.filter(|&last| *rw.operands(last) != *values) {
            rw.modify(last, |ir| ir.set_operands(last, &values));
        }
        rw.erase_arguments(block, &erase);
        let arguments: Vec<_> =
            arguments.into_iter().enumerate().filter(|&(index, _)| !erase(index)).map(|(_, attrs)| attrs).collect();
        let declared = irlab_verify::function_signature(rw, function)
            .filter(|_| last.is_none())
            .map(|signature| signature.results[..].into());
        let ty = cx.function_type(&rw.types_of(rw.arguments(block)), &declared.unwrap_or_else(|| rw.types_of(&values)));
        let list = |lists: &[Vec<NamedAttr>]| {
            let dictionaries: Vec<_> = lists.iter().map(|attrs| cx.dictionary(attrs)).collect();
            lists.iter().any(|attrs| !attrs.is_empty()).then(|| cx.array_attr(&dictionaries))
        };
        rw.modify(function, |ir| {
            ir.set_attr(function, "function_type", cx.type_attr(ty));
            ir.set_attr(function, "arg_attrs", list(&arguments));
            if last.is_some() {
                ir.set_attr(function, "res_attrs", list(&results));
            }
        });
    }
}

pub fn set_entry(cx: &Context, entries: &mut Vec<NamedAttr>, name: &str, value: Attr) {
    entries.retain(|entry| cx.name_str(entry.name) != name);
    entries.push(cx.named_attr(name, value));
}
