//! Compares an op's operands and results with the registry's inputs and outputs.

use irlab_ir::*;

use super::Fit;
use super::attributes::choices;
use super::definition::{Argument, Definition};
use crate::tf_type::{dtype, runtime_name, spelling_of};

/// Gives `false` if it cannot tell where one list of tensors ends and the next begins.
pub fn check(ir: &Ir, op: Op, definition: &Definition) -> Fit<bool> {
    let mut binder = Binder { ir, op, definition, counts: HashMap::default(), elements: HashMap::default() };
    let sides = [("operand", &definition.inputs, ir.operands(op)), ("result", &definition.outputs, ir.results(op))];
    // Either side may settle a length that the other needs.
    for (_, arguments, values) in sides.into_iter().cycle().take(3) {
        binder.solve_count(arguments, values.len());
    }
    for (side, arguments, values) in sides {
        let Some(counts) = arguments.iter().map(|each| binder.count(each)).collect::<Option<Vec<_>>>() else {
            return Ok(false);
        };
        let wanted = counts.iter().fold(0, |sum: usize, &count| sum.saturating_add(count));
        if wanted != values.len() {
            let names: Vec<_> = arguments.iter().map(|each| each.name).collect();
            return Err(format!("expects {wanted} {side}(s) ({}), but has {}", names.join(", "), values.len()));
        }
        let places = arguments.iter().zip(counts).flat_map(|(each, count)| (0..count).map(move |item| (each, item)));
        for (index, ((argument, item), &value)) in places.zip(values).enumerate() {
            let ty = ir.type_of(value);
            binder.check_type(argument, item, ty).map_err(|wanted| {
                format!("{side} #{index} ({}) must be a tensor of {wanted}, but got '{}'", argument.name, ir.show(ty))
            })?;
        }
    }
    Ok(true)
}

/// Knows the attributes that the op states, and learns those that it leaves to its types.
struct Binder<'a, 'c> {
    ir: &'a Ir<'c>,
    op: Op,
    definition: &'a Definition,
    counts: HashMap<&'static str, usize>,
    /// By the attribute, and the place in it.
    elements: HashMap<(&'static str, usize), String>,
}

impl Binder<'_, '_> {
    fn count(&self, argument: &Argument) -> Option<usize> {
        let Some(name) = argument.counted_by else { return Some(1) };
        match self.ir.attr(self.op, name) {
            Some(stated) => match self.ir.as_array(stated) {
                Some(types) => Some(types.len()),
                None => self.ir.as_int(stated)?.try_into().ok(),
            },
            None => self.counts.get(name).copied(),
        }
    }

    /// If one attribute counts all the lists of unknown length, they share the values that are left.
    fn solve_count(&mut self, arguments: &[Argument], mut left: usize) {
        let mut open = Vec::new();
        for argument in arguments {
            match self.count(argument) {
                Some(count) => left = left.saturating_sub(count),
                None => open.extend(argument.counted_by),
            }
        }
        if open.iter().any(|&other| other != open[0]) && left > 0 {
            return;
        }
        for &name in &open {
            let least = self.definition.attribute(name).and_then(|attribute| attribute.minimum).unwrap_or(0);
            self.counts.insert(name, (left / open.len()).max(least as usize));
        }
    }

    /// Fails with the element types that would fit.
    fn check_type(&mut self, argument: &Argument, item: usize, ty: Type) -> Fit {
        let (ir, name) = (self.ir, argument.typed_by);
        let found = if ir.is_tensor(ty) { runtime_name(ir, dtype(ir, ty)) } else { String::new() };
        let spelt = |word: &str| spelling_of(word).unwrap_or(word).to_owned();
        let Some(attribute) = self.definition.attribute(name) else {
            return if found == name { Ok(()) } else { Err(spelt(name)) };
        };
        if found.is_empty() || !attribute.allows(&found) {
            return Err(if attribute.allowed.is_empty() { "any type".into() } else { choices(attribute) });
        }
        let item = if argument.has_several_types() { item } else { 0 };
        let stated = ir.attr(self.op, name).map(|attr| ir.as_array(attr).map_or(attr, |types| types[item]));
        let stated = stated.and_then(|attr| ir.as_type(attr)).map(|ty| runtime_name(ir, ty));
        let bound = self.elements.entry((name, item)).or_insert_with(|| stated.unwrap_or_else(|| found.clone()));
        if *bound == found { Ok(()) } else { Err(format!("{}, which is its '{name}'", spelt(bound))) }
    }
}
