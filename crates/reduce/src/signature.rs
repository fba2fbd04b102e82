//! Writes a function's head anew, with other arguments and results.

use irlab_ir::*;
use irlab_syntax::forms::function::{SIGNATURE_ATTRS, attrs_at};
use irlab_verify::function_signature;

use crate::outline::Outline;

/// A function with a body, in custom or generic form, whose head can be written anew.
#[derive(Clone, Copy)]
pub struct Function<'c> {
    pub op: Op,
    pub results: &'c [Type],
    extent: Span,
    /// From the first op in it to the last.
    body: Span,
}

/// How a function is to change.
#[derive(Default)]
pub struct Changes {
    pub dropped_arguments: HashSet<usize>,
    pub dropped_results: HashSet<usize>,
    /// Each with its name.
    pub new_arguments: Vec<(String, Type)>,
    pub drops_body: bool,
}

impl<'c> Function<'c> {
    pub fn of(outline: &Outline<'c>, op: Op) -> Option<Self> {
        let (ir, map) = (&outline.ir, &outline.map);
        let signature = function_signature(ir, op).filter(|_| !outline.is_garbled(op))?;
        let region = *ir.regions(op).first()?;
        let first = map.extent(ir.first_op(ir.entry_block(region)?)?)?;
        let last = map.extent(ir.last_op(ir.last_block(region)?)?)?;
        Some(Self { op, results: &signature.results, extent: map.extent(op)?, body: first.to(last) })
    }

    pub fn all(outline: &Outline<'c>) -> Vec<Self> {
        outline.ops.iter().filter_map(|&(op, _)| Self::of(outline, op)).collect()
    }

    pub fn contains(&self, offset: u32) -> bool {
        self.extent.range().contains(&(offset as usize))
    }

    /// Where other ops name it.
    pub fn mentions(&self, outline: &Outline) -> Vec<u32> {
        let places = outline.symbols.get(&*symbol(&outline.ir, self.op)).into_iter().flatten().copied();
        places.filter(|&place| !(self.extent.start..self.body.start).contains(&place)).collect()
    }

    pub fn edits(&self, outline: &Outline, changes: &Changes) -> Vec<Edit> {
        let head = self.head(outline, changes);
        if changes.drops_body {
            return vec![self.extent.replace(head)];
        }
        let (before, after) =
            (Span { end: self.body.start, ..self.extent }, Span { start: self.body.end, ..self.extent });
        vec![before.replace(head + " {\n"), after.replace("\n}")]
    }

    fn head(&self, outline: &Outline, changes: &Changes) -> String {
        let (ir, op) = (&outline.ir, self.op);
        let typed = |ty: Type, list: &str, index: usize| {
            format!("{}{}", ir.show(ty), dictionary(ir, " ", attrs_at(ir, op, list, index)))
        };
        let mut arguments = Vec::new();
        for (index, &argument) in ir.arguments(ir.body(op, 0)).iter().enumerate() {
            if !changes.dropped_arguments.contains(&index) {
                let name = ir.value_name(argument).filter(|_| !changes.drops_body).map(|name| name + ": ");
                arguments.push(name.unwrap_or_default() + &typed(ir.type_of(argument), "arg_attrs", index));
            }
        }
        arguments.extend(changes.new_arguments.iter().map(|(name, ty)| format!("{name}: {}", ir.show(*ty))));

        let kept = self.results.iter().enumerate().filter(|(index, _)| !changes.dropped_results.contains(index));
        let results: Vec<_> = kept.map(|(index, &ty)| typed(ty, "res_attrs", index)).collect();
        let results = match &results[..] {
            [] => String::new(),
            [only] if !only.contains(['(', '{']) => format!(" -> {only}"),
            _ => format!(" -> ({})", results.join(", ")),
        };

        let mut others = ir.all_attrs(op);
        others.retain(|entry| !SIGNATURE_ATTRS.contains(&ir.name_str(entry.name)));
        let written = outline.spelling(outline.token_at(self.extent.start)).trim_matches('"');
        let is_private = changes.drops_body || ir.attr_str(op, "sym_visibility") == Some("private");
        let visibility = if is_private { " private" } else { "" };
        let attributes = dictionary(ir, " attributes ", &others);
        format!("{written}{visibility} {}({}){results}{attributes}", symbol(ir, op), arguments.join(", "))
    }
}

/// With its `@`, and in quotes if it needs them.
fn symbol(ir: &Ir, op: Op) -> String {
    ir.symbol_name(op).map(|name| ir.show(ir.symbol_ref(name)).to_string()).unwrap_or_default()
}

fn dictionary(ir: &Ir, lead: &str, entries: &[NamedAttr]) -> String {
    if entries.is_empty() { String::new() } else { format!("{lead}{}", ir.show(ir.dictionary(entries))) }
}
