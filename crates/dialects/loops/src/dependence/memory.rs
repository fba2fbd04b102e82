//! Which buffers may be the same memory.

use irlab_dialects_buffers::flow::{is_allocation, is_buffer, is_parameter, roots};
use irlab_dialects_core::func;
use irlab_dialects_memory::memref;
use irlab_ir::*;
use irlab_passes::Runner;

/// Buffers of different origins lie apart, unless one of them may be from `Anywhere`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Origin {
    Allocation(Value),
    /// What a function is given, or gets from an op that has no definition.
    Given(Value),
    Global(Option<Attr>),
    Anywhere,
}

impl Origin {
    pub fn of(ir: &Ir, buffer: Value) -> Self {
        let [root] = roots(ir, buffer)[..] else { return Self::Anywhere };
        match ir.defining_op(root) {
            None if is_parameter(ir, root) => Self::Given(root),
            Some(_) if is_allocation(ir, root) => Self::Allocation(root),
            Some(op) if ir.is(op, memref::GET_GLOBAL_OP) => Self::Global(ir.attr(op, "name")),
            Some(op) if ir.info(op).schema.is_none() => Self::Given(root),
            _ => Self::Anywhere,
        }
    }
}

/// A function's name, and the position of one of its parameters.
type Parameter = (Name, usize);

/// MLIR takes a function's buffers to lie apart. So does irlab, except where a call in the module may say otherwise.
#[derive(Default)]
pub struct Aliases {
    module: Option<Op>,
    overlapping: HashSet<Parameter>,
    /// Those that may be given a global.
    global: HashSet<Parameter>,
}

fn as_parameter(ir: &Ir, origin: Origin) -> Option<Parameter> {
    let Origin::Given(value) = origin else { return None };
    let function = ir.block_owner(ir.value_block(value)?).filter(|_| ir.defining_op(value).is_none())?;
    Some((ir.symbol_name(function)?, ir.value_position(value)))
}

/// Adds all that the marked parameters are handed on to.
fn spread(marked: &mut HashSet<Parameter>, handed_on: &HashMap<Parameter, Vec<Parameter>>) {
    let mut pending: Vec<Parameter> = marked.iter().copied().collect();
    while let Some(parameter) = pending.pop() {
        pending.extend(handed_on.get(&parameter).into_iter().flatten().filter(|&&next| marked.insert(next)));
    }
}

impl Aliases {
    /// Runs `work` with what is known of the module around `function`, which is searched once for all its functions.
    pub fn with<T>(runner: &mut Runner, function: Op, work: impl FnOnce(&mut Runner, &Self) -> T) -> T {
        let module = runner.rw.parent_op(function);
        let noted = runner.module_notes.take().and_then(|notes| notes.downcast::<Self>().ok());
        let aliases = noted.filter(|it| it.module == module).unwrap_or_else(|| Box::new(Self::new(&runner.rw, module)));
        let result = work(runner, &aliases);
        runner.module_notes = Some(aliases);
        result
    }

    fn new(ir: &Ir, module: Option<Op>) -> Self {
        let (mut aliases, mut handed_on) = (Self { module, ..Self::default() }, HashMap::new());
        let ops = module.map(|module| ir.pre_order(module)).unwrap_or_default();
        for &call in ops.iter().filter(|&&op| ir.is(op, func::CALL_OP)) {
            let Some(callee) = ir.attr(call, "callee").and_then(|callee| ir.as_flat_symbol(callee)) else { continue };
            let buffers = ir.operands(call).iter().enumerate().filter(|&(_, &value)| is_buffer(ir, value));
            let mut first_of_origin = HashMap::new();
            for (position, &buffer) in buffers {
                let (origin, parameter) = (Origin::of(ir, buffer), (callee, position));
                if first_of_origin.insert(origin, position).is_some() || origin == Origin::Anywhere {
                    aliases.overlapping.insert(parameter);
                }
                if matches!(origin, Origin::Global(_)) {
                    aliases.global.insert(parameter);
                }
                if let Some(own) = as_parameter(ir, origin) {
                    handed_on.entry(own).or_insert_with(Vec::new).push(parameter);
                }
            }
        }
        // A function that is taken as a value may be called with any buffers.
        for &op in ops.iter().filter(|&&op| ir.is(op, func::CONSTANT_OP)) {
            let Some(name) = ir.attr(op, "value").and_then(|name| ir.as_flat_symbol(name)) else { continue };
            let count = ir.as_function(ir.type_of(ir.result(op))).map_or(0, |ty| ty.inputs.len());
            aliases.overlapping.extend((0..count).map(|position| (name, position)));
        }
        spread(&mut aliases.global, &handed_on);
        for &op in ops.iter().filter(|&&op| ir.is(op, memref::GET_GLOBAL_OP)) {
            let Some(function) = ir.ancestors(op).find(|&outer| ir.is(outer, func::FUNC_OP)) else { continue };
            let count = ir.region_arguments(ir.regions(function)[0]).len();
            let parameters = (0..count).filter_map(|position| Some((ir.symbol_name(function)?, position)));
            aliases.overlapping.extend(parameters.filter(|parameter| aliases.global.contains(parameter)));
        }
        spread(&mut aliases.overlapping, &handed_on);
        aliases
    }

    /// Whether a function that is not handed this memory may reach it all the same.
    pub fn may_be_global(&self, ir: &Ir, origin: Origin) -> bool {
        matches!(origin, Origin::Global(_) | Origin::Anywhere)
            || as_parameter(ir, origin).is_some_and(|parameter| self.global.contains(&parameter))
    }

    pub fn origin(&self, ir: &Ir, buffer: Value) -> Origin {
        let origin = Origin::of(ir, buffer);
        let overlaps = as_parameter(ir, origin).is_some_and(|parameter| self.overlapping.contains(&parameter));
        if overlaps { Origin::Anywhere } else { origin }
    }
}
