//! Code that an answer has only so that `CHECK` lines match it: a function of its own, or an op that does not matter.

use std::ops::Range;

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_passes::for_each_reference;
use irlab_syntax::{PrintOptions, Printed};

use crate::liveness::{Live, has_lasting_effect, live_ops};
use crate::outline::Outline;

/// By where they start in the answer's text, which passes keep.
pub struct Decoys {
    functions: HashSet<u32>,
    function_names: HashSet<Name>,
    ops: HashSet<u32>,
}

fn place(ir: &Ir, op: Op) -> u32 {
    ir.loc(op).span.start
}

fn function_name(ir: &Ir, op: Op) -> Option<Name> {
    ir.symbol_name(op).filter(|_| ir.has_trait(op, Trait::Function))
}

impl Decoys {
    /// `is_asked_for` tells the functions that an answer is meant to add. With `spares_given`, as many dead ops count
    /// as the start has.
    pub fn find(ir: &Ir, module: Op, start: &Outline, is_asked_for: &dyn Fn(&str) -> bool, spares_given: bool) -> Self {
        let mut decoys = Self { functions: HashSet::new(), function_names: HashSet::new(), ops: HashSet::new() };
        let (all, mut seen) = (ir.pre_order(module), HashMap::<Name, usize>::new());
        for (op, name) in all.iter().filter_map(|&op| Some((op, function_name(ir, op)?))) {
            let (count, text) = (seen.entry(name).or_default(), ir.name_str(name));
            *count += 1;
            if *count > start.definitions_of(text).max(usize::from(is_asked_for(text))) {
                decoys.functions.insert(place(ir, op));
                decoys.function_names.extend((*count == 1).then_some(name));
            }
        }
        let (live, mut spared) = (decoys.live(ir, module), HashMap::<_, u32>::new());
        for op in all.into_iter().filter(|&op| !live[op]) {
            let function = ir.ancestors(op).find_map(|op| function_name(ir, op)).map_or("", |name| ir.name_str(name));
            let count = spared.entry((function, ir.op_name(op))).or_default();
            *count += 1;
            let is_given = spares_given && *count <= start.dead_ops(function, ir.op_name(op));
            if !is_given && !start.does_nothing(function) {
                decoys.ops.insert(place(ir, op));
            }
        }
        decoys
    }

    fn is_decoy_function(&self, ir: &Ir, op: Op) -> bool {
        function_name(ir, op).is_some() && self.functions.contains(&place(ir, op))
    }

    /// Handing a value to a decoy function does not make it matter.
    fn live(&self, ir: &Ir, module: Op) -> Live {
        let is_root = |op| {
            let mut calls_decoy = false;
            for_each_reference(ir, op, &mut |reference| {
                calls_decoy |= ir.as_flat_symbol(reference).is_some_and(|name| self.function_names.contains(&name));
            });
            !calls_decoy && !self.is_decoy_function(ir, op) && has_lasting_effect(ir, op)
        };
        live_ops(ir, module, &is_root)
    }

    /// Prints the program without their lines, or gives nothing if none is left of them.
    pub fn print_rest(&self, ir: &Ir, module: Op) -> Option<String> {
        let live = self.live(ir, module);
        let is_decoy = |op| self.is_decoy_function(ir, op) || !live[op] && self.ops.contains(&place(ir, op));
        let (text, spans) = irlab_syntax::print_with_spans(ir, module, &PrintOptions::default());
        let (mut rest, mut done) = (String::new(), 0);
        for (printed, span) in spans {
            let Range { start, end } = span.range();
            if start >= done && matches!(printed, Printed::Op(op) if is_decoy(op)) {
                rest += text[done..start].trim_end();
                done = end;
            }
        }
        (done > 0).then(|| rest + &text[done..])
    }
}
