//! Functions and their blocks. The arguments of a block become phi nodes.

use irlab_dialects_llvm::llvm::types;
use irlab_ir::*;
use irlab_passes::ensure;

use super::constants::{self, joined, type_text};
use super::{linkage, unsupported};

/// The names within one function.
pub struct Writer<'i, 'c> {
    pub ir: &'i Ir<'c>,
    values: HashMap<Value, usize>,
    blocks: HashMap<Block, usize>,
    /// The edges that get a block of their own, since a phi node cannot tell two edges from one block apart.
    split_edges: HashSet<(Op, usize)>,
}

pub fn function(ir: &Ir, op: Op) -> Result<String> {
    let region = ir.regions(op)[0];
    let writer = Writer::new(ir, region);
    let mut text = writer.heading(op).ok_or_else(|| unsupported(ir, op))?;
    if ir.entry_block(region).is_none() {
        return Ok(format!("declare {text}\n"));
    }
    text = format!("define {text} {{\n");
    for block in ir.blocks(region) {
        text += &format!("bb{}:\n", writer.blocks[&block]);
        if ir.previous_block(block).is_some() {
            text += &writer.phis(block).ok_or_else(|| unsupported(ir, op))?;
        }
        for op in ir.ops(block).filter(|&op| !constants::is_inline(ir, op)) {
            let result =
                ir.results(op).first().map_or(String::new(), |result| format!("%v{} = ", writer.values[result]));
            text += &format!("  {result}{}\n", writer.instruction(op).ok_or_else(|| unsupported(ir, op))?);
            for (index, target) in ir.successors(op).iter().enumerate() {
                if writer.split_edges.contains(&(op, index)) {
                    text += &format!("{}:\n  br label %bb{}\n", writer.edge_source(op, index), writer.blocks[target]);
                }
            }
        }
    }
    Ok(text + "}\n")
}

/// Whether the function or the call passes its values as C does by default.
pub fn has_plain_convention(ir: &Ir, op: Op) -> bool {
    const CHANGE_THE_PASSING: [&str; 7] =
        ["llvm.byval", "llvm.sret", "llvm.inalloca", "llvm.inreg", "llvm.nest", "llvm.signext", "llvm.zeroext"];
    let lists = ["arg_attrs", "res_attrs"].into_iter().filter_map(|name| ir.as_array(ir.attr(op, name)?));
    let mut entries = lists.flatten().filter_map(|&attrs| ir.as_dictionary(attrs)).flatten();
    !entries.any(|entry| CHANGE_THE_PASSING.contains(&ir.name_str(entry.name)))
        && ir.attr(op, "CConv").is_none_or(|convention| ir.show(convention).to_string() == "#llvm.cconv<ccc>")
}

impl<'i, 'c> Writer<'i, 'c> {
    fn new(ir: &'i Ir<'c>, region: Region) -> Self {
        let mut writer = Self { ir, values: HashMap::new(), blocks: HashMap::new(), split_edges: HashSet::new() };
        for block in ir.blocks(region) {
            writer.blocks.insert(block, writer.blocks.len());
            let results = ir.ops(block).filter(|&op| !constants::is_inline(ir, op)).flat_map(|op| ir.results(op));
            for &value in ir.arguments(block).iter().chain(results) {
                writer.values.insert(value, writer.values.len());
            }
            let Some(branch) = ir.last_op(block) else { continue };
            let mut seen = HashSet::new();
            for (index, &target) in ir.successors(branch).iter().enumerate() {
                if !seen.insert(target) && !ir.arguments(target).is_empty() {
                    writer.split_edges.insert((branch, index));
                }
            }
        }
        writer
    }

    fn heading(&self, op: Op) -> Option<String> {
        let ir = self.ir;
        ensure(has_plain_convention(ir, op))?;
        let signature = types::as_function(ir, ir.as_type(ir.attr(op, "function_type")?)?)?;
        let mut parameters: Vec<_> = match ir.entry_block(ir.regions(op)[0]) {
            Some(entry) => ir.arguments(entry).iter().map(|&argument| self.typed(argument)).collect(),
            None => signature.parameters.iter().map(|&ty| type_text(ir, ty)).collect(),
        };
        if signature.is_variadic {
            parameters.push(Some("...".into()));
        }
        let (result, name) = (type_text(ir, signature.result)?, constants::symbol(ir, ir.symbol_name(op)?));
        Some(format!("{}{result} {name}({})", linkage(ir, op), joined(parameters)?))
    }

    fn phis(&self, block: Block) -> Option<String> {
        let ir = self.ir;
        let mut text = String::new();
        for (position, &argument) in ir.arguments(block).iter().enumerate() {
            let incoming = ir.block_uses(block).map(|Operand { op, index }| {
                let value = self.value(ir.successor_operands(op, index)?[position])?;
                Some(format!("[ {value}, %{} ]", self.edge_source(op, index)))
            });
            let ty = type_text(ir, ir.type_of(argument))?;
            text += &format!("  {} = phi {ty} {}\n", self.value(argument)?, joined(incoming)?);
        }
        Some(text)
    }

    /// The block that LLVM sees this edge come from.
    fn edge_source(&self, branch: Op, index: usize) -> String {
        let block = self.blocks[&self.ir.parent_block(branch).expect("it is in the function")];
        if self.split_edges.contains(&(branch, index)) { format!("bb{block}.{index}") } else { format!("bb{block}") }
    }

    pub fn target(&self, branch: Op, index: usize) -> String {
        if self.split_edges.contains(&(branch, index)) {
            return format!("label %{}", self.edge_source(branch, index));
        }
        format!("label %bb{}", self.blocks[&self.ir.successors(branch)[index]])
    }

    pub fn value(&self, value: Value) -> Option<String> {
        self.values.get(&value).map(|number| format!("%v{number}")).or_else(|| constants::inline(self.ir, value))
    }

    pub fn typed(&self, value: Value) -> Option<String> {
        Some(format!("{} {}", type_text(self.ir, self.ir.type_of(value))?, self.value(value)?))
    }

    pub fn all_typed(&self, values: &[Value]) -> Option<String> {
        joined(values.iter().map(|&value| self.typed(value)))
    }
}
