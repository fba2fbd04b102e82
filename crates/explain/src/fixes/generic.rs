//! An op in generic form, which spells out much that its other parts imply.

use irlab_ir::*;
use irlab_syntax::forms::spelling::near;

use super::Candidates;
use crate::candidate::Standing;
use crate::lists::{GenericOp, List};
use crate::scope::values_before;
use crate::site::Site;

/// How many operands are tried as the one too many, and how many values as the one that is missing.
const MOST_TRIED: usize = 6;

impl<'a> Candidates<'a> {
    pub(super) fn generic_op(&self, site: &Site) -> Option<GenericOp<'a>> {
        let name = self.error.op.map_or(site.get(site.name_index()).span, |op| self.ir.loc(op).span);
        self.text.generic_op(name.start)
    }

    fn entry(&self, op: &GenericOp, name: &str) -> Option<Span> {
        self.text.entries(op).into_iter().find(|(other, _)| *other == name).map(|(_, value)| value)
    }

    /// Drops an operand, or adds one.
    pub(super) fn resize_operands(&mut self) -> Option<()> {
        let (ir, text, op) = (self.ir, self.text, self.error.op?);
        let (operands, inputs) = match text.generic_op(ir.loc(op).span.start) {
            Some(generic) => (generic.operands, generic.inputs),
            // A call has the same two lists.
            None => {
                let opening = text.lexemes(ir.loc(op).span).find(|lexeme| lexeme.text == "(")?;
                let operands = text.list(opening.span.start, "(")?;
                let colon = text.lexemes_from(operands.end()).next()?;
                (operands, text.list(colon.span.end, "(")?)
            }
        };
        for (index, &operand) in operands.items.iter().enumerate().rev().take(MOST_TRIED) {
            let without = |list: &List| {
                let kept = list.items.iter().enumerate().filter(|&(other, _)| other != index);
                list.inside.replace(kept.map(|(_, &item)| text.of(item)).collect::<Vec<_>>().join(", "))
            };
            self.guess(format!("Drop the operand `{}`", text.of(operand)), [without(&operands), without(&inputs)]);
        }
        let mut visible: Vec<_> = values_before(ir, ir.parent_block(op)?, Some(op)).take(50).collect();
        // One that nothing uses is the likeliest to have been meant.
        visible.order_by_key(|&value| ir.is_used(value));
        for value in visible.into_iter().take(MOST_TRIED) {
            let (name, ty) = (ir.value_name(value)?, ir.show(ir.type_of(value)).to_string());
            self.guess(format!("Add the operand `{name}`"), [operands.append(&name), inputs.append(&ty)]);
        }
        Some(())
    }

    /// Makes `operandSegmentSizes` add up, by changing, adding or dropping one of its numbers.
    pub(super) fn recount_segments(&mut self, site: &Site) -> Option<()> {
        let op = self.generic_op(site)?;
        let (value, groups) =
            (self.entry(&op, "operandSegmentSizes")?, self.ir.op_info(op.name).schema.as_ref()?.operands.len());
        let (_, numbers) = self.text.of(value).trim_end_matches('>').split_once(':')?;
        let written: Vec<i64> =
            numbers.split(',').map(|it| it.trim().parse::<i32>().ok().map(i64::from)).collect::<Option<_>>()?;
        for position in 0..groups {
            let mut sizes = written.clone();
            if sizes.len() == groups + 1 {
                sizes.remove(position + 1);
            } else if sizes.len() + 1 == groups {
                sizes.insert(position, 0);
            } else if sizes.len() != groups {
                return None;
            }
            sizes[position] += op.operands.items.len() as i64 - sizes.iter().sum::<i64>();
            let list = sizes.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
            let array = format!("array<i32: {list}>");
            self.offer(Standing::Speculative, format!("Change to `{array}`"), [value.replace(&array)]);
        }
        Some(())
    }

    /// Keeps the value of the property that the message names, and changes its type or its dialect.
    pub(super) fn retype_property(&mut self, site: &Site) -> Option<()> {
        let op = self.generic_op(site)?;
        let is_named = |name: &str| site.says(&format!("`{name}`")) || site.says(&format!("'{name}'"));
        let (_, value) = self.text.entries(&op).into_iter().find(|(name, _)| is_named(name))?;
        let lexemes: Vec<_> = self.text.lexemes(value).take(5).collect();
        let (span, choices) = match &lexemes[..] {
            [keyword, _, element, ..] if keyword.text == "array" => (element.span, ["i64", "i32"]),
            [number, _, ty] | [_, number, _, ty] if number.is_number() => {
                (ty.span, if number.text.contains('.') { ["f32", "f64"] } else { ["i64", "i32"] })
            }
            [name, ..] if name.text.starts_with('#') => {
                let dialects: Vec<_> = self.ir.dialects().map(|dialect| format!("#{}", dialect.name())).collect();
                let (prefix, mnemonic) = name.text.split_once('.')?;
                let similar = near(prefix, dialects);
                for meant in similar.iter().map(|dialect| format!("{dialect}.{mnemonic}")) {
                    self.offer(Standing::Likely, format!("Change to `{meant}`"), [name.span.replace(&meant)]);
                }
                return Some(());
            }
            _ => return None,
        };
        for ty in choices {
            self.offer(Standing::Speculative, format!("Change `{}` to `{ty}`", self.text.of(span)), [span.replace(ty)]);
        }
        Some(())
    }

    pub(super) fn make_private(&mut self, site: &Site) -> Option<()> {
        let op = self.generic_op(site)?;
        let edit = match self.entry(&op, "sym_visibility") {
            Some(value) => value.replace("\"private\""),
            None => op.properties.as_ref().or(op.attributes.as_ref())?.append("sym_visibility = \"private\""),
        };
        self.offer(Standing::Likely, "Make it private", [edit]);
        Some(())
    }

    pub(super) fn add_region(&mut self, site: &Site) -> Option<()> {
        let regions = self.generic_op(site)?.regions?;
        self.guess("Add an empty region", [regions.append("{}")]);
        Some(())
    }

    /// Makes a function's type list what its first block takes.
    pub(super) fn follow_entry_block(&mut self, site: &Site) -> Option<()> {
        let (ir, function) = (self.ir, self.error.op?);
        let inputs = self.text.list(self.entry(&self.generic_op(site)?, "function_type")?.start, "(")?;
        let list = self.type_list(&ir.types_of(ir.region_arguments(*ir.regions(function).first()?)));
        self.guess(format!("Change the inputs to `({list})`"), [inputs.inside.replace(&list)]);
        Some(())
    }
}
