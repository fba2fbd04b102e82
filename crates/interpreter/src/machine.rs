//! The loop that runs one op after another. It never recurses, so no program can overflow the stack.

use irlab_dialects_core::arith;
use irlab_dialects_core::builtin;
use irlab_dialects_core::func;
use irlab_dialects_core::math;
use irlab_dialects_core::ub;
use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_passes::{constant_value, is_poison};
use irlab_verify::{SymbolTables, is_declaration};

use crate::control::{Frame, Next};
use crate::datum::check_type;
use crate::memory::Memory;
use crate::stop::Outcome;
use crate::{Data, Datum, Stop, floats, integers};

/// For all the calls of one [`Interpreter`] together.
pub const MOST_STEPS: u64 = 1_000_000;
pub const MOST_CALL_DEPTH: usize = 10_000;

/// The functions that have a body, in modules at any depth.
pub fn functions(ir: &Ir, module: Op) -> Vec<Op> {
    let mut found = Vec::new();
    ir.walk(module, &mut |op| {
        if ir.is(op, func::FUNC_OP) && !is_declaration(ir, op) {
            found.push(op);
        }
        ir.is(op, builtin::MODULE_OP)
    });
    found
}

/// Runs the functions of one program, which must have been verified.
pub struct Interpreter<'a, 'c> {
    pub ir: &'a Ir<'c>,
    /// How many ops have run.
    pub steps: u64,
    /// The steps, with a surcharge for those that take much longer than most.
    pub spent: u64,
    pub(crate) memory: Memory,
    /// The ops whose regions are running, from the outermost.
    pub(crate) frames: Vec<Frame>,
    symbols: SymbolTables,
    has_known_types: SideTable<Op, bool>,
}

impl<'a, 'c> Interpreter<'a, 'c> {
    pub fn new(ir: &'a mut Ir<'c>) -> Self {
        let (symbols, memory, has_known_types) = (SymbolTables::new(ir), Memory::default(), SideTable::default());
        Self { ir, steps: 0, spent: 0, memory, frames: Vec::new(), symbols, has_known_types }
    }

    /// The arguments must have the types that the function takes.
    pub fn call(&mut self, function: Op, arguments: Data) -> Result<Data, Stop> {
        (self.memory, self.frames) = (Memory::default(), Vec::new());
        let mut next = self.enter_function(function, function, arguments)?;
        loop {
            match next {
                Next::Op(op) => next = self.step(op)?,
                Next::End(results) => return Ok(results),
            }
        }
    }

    fn step(&mut self, op: Op) -> Outcome<Next> {
        let ir = self.ir;
        self.pay_for(op)?;
        if !std::mem::replace(&mut self.has_known_types[op], true) {
            let unknown = ir.result_types(op).iter().find_map(|&ty| check_type(ir, ty).err());
            if let Some(why) = unknown {
                self.has_known_types[op] = false;
                return Err(Stop::unsupported(ir, op, &why));
            }
        }
        let operands = self.operands(op)?;
        if ["func.", "cf.", "scf.", ub::UNREACHABLE_OP].iter().any(|prefix| ir.op_name(op).starts_with(prefix)) {
            return self.control(op, operands);
        }
        let results = self.compute(op, operands)?;
        self.finish(op, results)
    }

    fn pay_for(&mut self, op: Op) -> Outcome<()> {
        let ir = self.ir;
        let surcharge = match ir.op_name(op) {
            math::IPOWI_OP | arith::REMF_OP => 32,
            _ => (ir.operands(op).len() + ir.successors(op).len() + ir.regions(op).len()) as u64 / 8,
        };
        self.steps += 1;
        self.spent += 1 + surcharge;
        if self.spent > MOST_STEPS {
            Err(Stop::limit(ir, op, "the budget of a million steps is used up. Does every loop end?"))
        } else if self.memory.is_full() {
            Err(Stop::limit(ir, op, "the calls that have not returned hold over a million values."))
        } else {
            Ok(())
        }
    }

    pub(crate) fn operands(&self, op: Op) -> Outcome<Data> {
        let data = self.ir.operands(op).iter().map(|&value| self.memory.get(value).cloned());
        data.collect::<Option<_>>().ok_or_else(|| Stop::unsupported(self.ir, op, "an operand has no value"))
    }

    /// Gives `op` its results, and goes on after it.
    pub(crate) fn finish(&mut self, op: Op, results: Data) -> Outcome<Next> {
        self.memory.set(self.ir.results(op), results);
        self.ir.next_op(op).map(Next::Op).ok_or_else(|| Stop::unknown_op(self.ir, op))
    }

    pub(crate) fn resolve(&mut self, user: Op, attribute: &str) -> Outcome<Op> {
        let function = self.ir.attr(user, attribute).and_then(|symbol| self.symbols.lookup(self.ir, user, symbol));
        function.ok_or_else(|| Stop::unsupported(self.ir, user, "its function cannot be found"))
    }

    /// For an op that does not steer control.
    fn compute(&self, op: Op, mut operands: Data) -> Outcome<Data> {
        let (ir, name) = (self.ir, self.ir.op_name(op));
        let unknown = || Stop::unknown_op(ir, op);
        if !["arith.", "math.", "index.", "ub."].iter().any(|prefix| name.starts_with(prefix))
            || ir.info(op).schema.is_none()
        {
            return Err(unknown());
        } else if ir.has_trait(op, Trait::ConstantLike) {
            return Ok(smallvec![constant(ir, op).ok_or_else(unknown)?]);
        } else if let (arith::SELECT_OP, Some(condition)) = (name, operands.first().and_then(Datum::int)) {
            return Ok(smallvec![operands.swap_remove(if condition.is_one() { 1 } else { 2 })]);
        }
        if let Some(poison) = operands.iter().find(|datum| matches!(datum, Datum::Poison(..))) {
            if integers::is_division(name) && self.definite(op, &operands[1], "divides by")?.is_zero() {
                return Err(Stop::undefined(ir, op, "divides by zero"));
            }
            return Ok(smallvec![poison.clone(); ir.results(op).len()]);
        }
        match operands.iter().map(Datum::int).collect::<Option<SmallVec<[_; 2]>>>() {
            Some(ints) => integers::compute(ir, op, &ints).ok_or_else(unknown)?,
            None => floats::compute(ir, op, &operands)
                .ok_or_else(|| Stop::unsupported(ir, op, "the interpreter does not have it for these types")),
        }
    }

    /// An integer on which behaviour depends. `deed` is what the op does with it: "branches on".
    pub(crate) fn definite<'d>(&self, op: Op, datum: &'d Datum, deed: &str) -> Outcome<&'d ApInt> {
        datum.int().ok_or_else(|| self.misuse_of_poison(op, datum, deed))
    }

    pub(crate) fn misuse_of_poison(&self, op: Op, datum: &Datum, deed: &str) -> Stop {
        let origin = datum.poison_origin(self.ir).unwrap_or_default();
        Stop::undefined(self.ir, op, &format!("{deed} poison, since {origin}"))
    }
}

fn constant(ir: &Ir, op: Op) -> Option<Datum> {
    let value = constant_value(ir, op)?;
    match ir.attr_kind(value) {
        AttrKind::Integer(_, int) => Some(Datum::Int(int.clone())),
        AttrKind::Float(float) => Some(Datum::Float(*float)),
        _ => is_poison(ir, value).then_some(Datum::Poison(op, "makes it")),
    }
}
