//! Makes a batch of cuts at once, and gives each value that is still used a new definition.

use std::rc::Rc;

use irlab_ir::schema::Trait;
use irlab_ir::*;

use crate::layout;
use crate::list::List;
use crate::outline::{Outline, ValueUse};
use crate::signature::{Changes, Function};

/// One thing to leave out.
#[derive(Default)]
pub struct Cut {
    pub edits: Vec<Edit>,
    /// Each with its place in its list.
    pub elements: Vec<(Rc<List>, usize)>,
    pub of_function: Option<(Op, FunctionPart)>,
}

#[derive(Clone, Copy)]
pub enum FunctionPart {
    Argument(usize),
    Result(usize),
    Body,
}

impl Cut {
    pub fn deleting(spans: impl IntoIterator<Item = Span>) -> Self {
        Self { edits: spans.into_iter().map(|span| span.replace("")).collect(), ..Self::default() }
    }

    pub fn of_function(function: Op, part: FunctionPart) -> Self {
        Self { of_function: Some((function, part)), ..Self::default() }
    }
}

pub fn apply(outline: &Outline, cuts: &[Cut]) -> String {
    let mut plan = Plan { outline, edits: deletions(cuts), functions: HashMap::default(), new_names: 0 };
    for &(function, part) in cuts.iter().filter_map(|cut| cut.of_function.as_ref()) {
        let changes = plan.functions.entry(function).or_default();
        match part {
            FunctionPart::Argument(index) => _ = changes.dropped_arguments.insert(index),
            FunctionPart::Result(index) => _ = changes.dropped_results.insert(index),
            FunctionPart::Body => changes.drops_body = true,
        }
    }
    let mut edits = plan.redefine_lost_values();
    for (&op, changes) in &plan.functions {
        edits.extend(Function::of(outline, op).into_iter().flat_map(|function| function.edits(outline, changes)));
    }
    edits.append(&mut plan.edits);
    layout::without_blank_lines(&Edit::apply(&disjoint(edits), outline.text))
}

fn deletions(cuts: &[Cut]) -> Vec<Edit> {
    let mut edits: Vec<_> = cuts.iter().flat_map(|cut| cut.edits.iter().cloned()).collect();
    let mut lists: HashMap<*const List, (&List, Vec<usize>)> = HashMap::default();
    for (list, place) in cuts.iter().flat_map(|cut| &cut.elements) {
        lists.entry(Rc::as_ptr(list)).or_insert((list, Vec::new())).1.push(*place);
    }
    for (list, places) in lists.values() {
        edits.extend(list.deletions(places).into_iter().map(|span| span.replace("")));
    }
    disjoint(edits)
}

/// In order. An edit swallows those that start inside it.
fn disjoint(mut edits: Vec<Edit>) -> Vec<Edit> {
    edits.order_by_key(|edit| (edit.start, u32::MAX - edit.end));
    let mut kept: Vec<Edit> = Vec::new();
    for edit in edits {
        match kept.last_mut() {
            Some(last) if edit.start < last.end => last.end = last.end.max(edit.end),
            _ => kept.push(edit),
        }
    }
    kept
}

struct Plan<'a, 'c> {
    outline: &'a Outline<'c>,
    /// They are disjoint.
    edits: Vec<Edit>,
    functions: HashMap<Op, Changes>,
    new_names: usize,
}

impl<'c> Plan<'_, 'c> {
    /// The index of the edit that removes this offset.
    fn edit_over(&self, offset: u32) -> Option<usize> {
        let index = self.edits.partition_point(|edit| edit.end <= offset);
        self.edits.get(index).is_some_and(|edit| edit.start <= offset).then_some(index)
    }

    /// A value becomes an argument of its function, unless something still calls that. Then a cast from nothing stands
    /// in for it. Gives the edits that rename the uses.
    fn redefine_lost_values(&mut self) -> Vec<Edit> {
        let outline = self.outline;
        let (mut names, mut renamings) = (HashMap::<Value, String>::default(), Vec::new());
        let mut takers = HashMap::<Op, Option<Function>>::default();
        for found in outline.uses.iter() {
            let Some(edit) = self.edit_over(found.definition.start) else { continue };
            if self.edit_over(found.span.start).is_some() {
                continue;
            }
            let name = names.entry(found.value).or_insert_with(|| {
                let wall = self.wall_around(found.value);
                let taker = wall.and_then(|wall| *takers.entry(wall).or_insert_with(|| self.uncalled_function(wall)));
                self.redefine(found, taker, edit)
            });
            renamings.push(found.span.replace(&*name));
        }
        renamings
    }

    /// Gives the value's new name. Without a function to take it, its definition goes into the edit with this index.
    fn redefine(&mut self, found: &ValueUse, taker: Option<Function>, edit: usize) -> String {
        let (ir, name) = (&self.outline.ir, self.name_for(found, taker));
        let ty = ir.type_of(found.value);
        match taker {
            Some(function) => self.functions.entry(function.op).or_default().new_arguments.push((name.clone(), ty)),
            None => {
                self.edits[edit].text += &format!("\n{name} = builtin.unrealized_conversion_cast to {}\n", ir.show(ty))
            }
        }
        name
    }

    /// The nearest op around the value that is isolated from above.
    fn wall_around(&self, value: Value) -> Option<Op> {
        let ir = &self.outline.ir;
        ir.ancestors(ir.block_owner(ir.value_block(value)?)?).find(|&op| ir.has_trait(op, Trait::IsolatedFromAbove))
    }

    fn uncalled_function(&self, op: Op) -> Option<Function<'c>> {
        let function = Function::of(self.outline, op)?;
        function.mentions(self.outline).iter().all(|&place| self.edit_over(place).is_some()).then_some(function)
    }

    /// It keeps its name, unless it is one of a group, or the name would now clash with another region's.
    fn name_for(&mut self, found: &ValueUse, taker: Option<Function>) -> String {
        let outline = self.outline;
        let name = &outline.text[found.definition.range()];
        let is_rival = |&place: &u32| place != found.definition.start && taker.is_some_and(|it| it.contains(place));
        if found.span.range().len() == name.len() && !outline.definitions[name].iter().any(is_rival) {
            return name.into();
        }
        loop {
            let fresh = format!("%v{}", self.new_names);
            self.new_names += 1;
            if !outline.definitions.contains_key(&*fresh) {
                return fresh;
            }
        }
    }
}
