//! The loop that runs one op after another. Calls, branches and sequential loops do not recurse.

use irlab_ir::*;
use irlab_verify::SymbolTables;

use crate::action::Resume;
use crate::heap::Heap;
use crate::rules::SHAPE;
use crate::slots::Slots;
use crate::steps::Steps;
use crate::watch::Watch;
use crate::{Action, Data, Datum, Dims, Evaluator, Fault, Limits, MOST_CALL_DEPTH, Next, Outcome, Stop};

/// Of [`Interpreter::run_region`], which does recurse.
const MOST_NESTING: usize = 100;

/// A call, or an op whose region is running.
struct Frame {
    op: Op,
    is_call: bool,
    resume: Option<Resume>,
}

/// Runs the functions of one program, which must have been verified.
pub struct Interpreter<'a, 'c> {
    pub ir: &'a Ir<'c>,
    /// The op that is running.
    pub op: Op,
    /// How many ops have run.
    pub steps: u64,
    pub limits: Limits,
    /// What the latest call has printed.
    pub printed: String,
    /// How many bytes of that a compiled program would have flushed.
    pub flushed: usize,
    /// How often the latest call has asked for the time.
    pub clock_reads: u32,
    /// What each op that defines a global holds, from its first use.
    pub globals: HashMap<Op, Datum>,
    /// The counters of the innermost loop nest whose region does not get them as arguments.
    pub counters: Dims,
    /// The steps, with a surcharge for those that take much longer than most.
    pub spent: u64,
    /// Hears the number of steps so far, now and then during a long run.
    pub on_progress: Option<&'a dyn Fn(u64)>,
    /// The budget needs no look until more than this is spent.
    pub(crate) checkpoint: u64,
    pub(crate) watch: Option<Watch>,
    /// At least the number of elements in use.
    pub(crate) held: u64,
    pub(crate) slots: Slots,
    pub(crate) heap: Heap,
    frames: Vec<Frame>,
    nesting: usize,
    prepared: Steps,
    symbols: SymbolTables,
    /// The function that the evaluators last agreed to start with.
    admitted: Option<Op>,
}

impl<'a, 'c> Interpreter<'a, 'c> {
    /// `root` is any op of the program. The limits are [`Limits::BRIEF`].
    pub fn new(ir: &'a mut Ir<'c>, root: Op, evaluators: &'static [Evaluator]) -> Self {
        Self {
            symbols: SymbolTables::new(ir),
            ir,
            op: root,
            steps: 0,
            limits: Limits::BRIEF,
            printed: String::new(),
            flushed: 0,
            clock_reads: 0,
            globals: HashMap::new(),
            counters: Dims::new(),
            spent: 0,
            on_progress: None,
            checkpoint: 0,
            watch: None,
            held: 0,
            slots: Slots::default(),
            heap: Heap::default(),
            frames: Vec::new(),
            nesting: 0,
            prepared: Steps::new(evaluators),
            admitted: None,
        }
    }

    /// The arguments must have the types that the function takes. Each call starts with fresh globals.
    pub fn call(&mut self, function: Op, arguments: Data) -> Result<Data, Stop> {
        self.call_through(function, |_| Ok(arguments), |_, results| Ok(results))
    }

    /// The same, where making the arguments or reading the results takes the memory of the run.
    pub fn call_through(
        &mut self,
        function: Op,
        before: impl FnOnce(&mut Self) -> Outcome<Data>,
        after: impl FnOnce(&mut Self, Data) -> Outcome<Data>,
    ) -> Result<Data, Stop> {
        (self.slots, self.heap, self.frames) = Default::default();
        (self.op, self.nesting, self.held, self.checkpoint) = (function, 0, 0, 0);
        self.printed.clear();
        (self.flushed, self.clock_reads) = (0, 0);
        self.globals.clear();
        let arguments = self.admit(function).and_then(|()| before(self));
        let results = arguments.and_then(|arguments| self.run_function(function, arguments));
        results.and_then(|results| after(self, results)).map_err(|fault| fault.at(self.ir, self.op))
    }

    fn admit(&mut self, function: Op) -> Outcome {
        if self.admitted != Some(function) {
            for evaluator in self.prepared.evaluators {
                (evaluator.admit)(self.ir, function)?;
            }
            self.admitted = Some(function);
        }
        Ok(())
    }

    /// Each once, from all calls so far.
    pub fn ops_that_ran(&self) -> &[Op] {
        &self.prepared.ops
    }

    fn run_function(&mut self, function: Op, arguments: Data) -> Outcome<Data> {
        let mut reachable: Vec<_> = arguments.iter().filter(|it| matches!(it, Datum::MemRef(_))).cloned().collect();
        self.slots.enter_call();
        self.enter_scope();
        let results = self.run_region(self.ir.regions(function)[0], arguments)?;
        self.op = function;
        self.stop_recording();
        self.leave_scope();
        for result in &results {
            if let Datum::MemRef(memref) = result {
                // So that the caller can look at what it holds.
                self.reserve(&memref.sizes)?;
                memref.contents()?;
            }
        }
        reachable.extend(results.iter().chain(self.globals.values()).cloned());
        self.heap.hand_over(reachable);
        Ok(results)
    }

    /// Runs a region to its end, and gives what it yields. It is for an op that applies its region to elements.
    pub fn run_region(&mut self, region: Region, arguments: Data) -> Outcome<Data> {
        let block = self.ir.entry_block(region).ok_or_else(|| Fault::unsupported("its region is empty"))?;
        if self.nesting == MOST_NESTING {
            return Err(Fault::limit(format!("parallel loops and ops on arrays are nested {MOST_NESTING} deep.")));
        }
        let (owner, outer_frames) = (self.op, self.frames.len());
        self.nesting += 1;
        let mut next = Next::Jump(block, arguments);
        loop {
            next = match next {
                Next::Results(results) => {
                    for (&value, result) in self.ir.results(self.op).iter().zip(results) {
                        self.define(value, result)?;
                    }
                    self.run_from(self.ir.next_op(self.op))?
                }
                Next::Jump(block, arguments) | Next::Repeat(block, arguments) => {
                    self.slots.set(self.ir.arguments(block), arguments);
                    self.run_from(self.ir.first_op(block))?
                }
                Next::Enter(block, arguments, resume) => {
                    self.frames.push(Frame { op: self.op, is_call: false, resume });
                    Next::Jump(block, arguments)
                }
                Next::Call(block, arguments) => {
                    self.enter_call()?;
                    Next::Jump(block, arguments)
                }
                Next::Yield(yielded) if self.frames.len() == outer_frames => {
                    (self.op, self.nesting) = (owner, self.nesting - 1);
                    return Ok(yielded);
                }
                Next::Yield(yielded) => self.leave_frame(yielded)?,
            }
        }
    }

    /// Runs the ops of a block from this one, up to the first whose action may go elsewhere.
    fn run_from(&mut self, mut op: Option<Op>) -> Outcome<Next> {
        let mut operands = Data::new();
        loop {
            self.op = op.ok_or_else(|| Fault::unsupported("its block has no terminator"))?;
            if self.watch.is_some() {
                self.watch_step()?;
            }
            let step = self.prepared.of(self.ir, self.op)?;
            self.steps += 1;
            self.spend(step.cost)?;
            for &(value, is_last_use) in &step.operands {
                match self.slots.get(value) {
                    None => return Err(no_value()),
                    Some(datum) if is_last_use && !self.keeps(datum) => operands.extend(self.slots.take(value)),
                    Some(datum) => operands.push(datum.clone()),
                }
            }
            let result = match &step.action {
                Action::Control(action) => return action(self, operands),
                Action::Plain(action) => action(self, &operands)?,
            };
            operands.clear();
            if let (Some(value), Some(result)) = (step.first_result, result) {
                self.define(value, result)?;
            }
            op = step.next;
        }
    }

    #[inline(always)]
    fn define(&mut self, value: Value, result: Datum) -> Outcome {
        if matches!(result, Datum::Tensor(_) | Datum::MemRef(_)) {
            self.check_shape(result.shape(), self.ir.type_of(value))?;
        }
        self.slots.set_one(value, result);
        Ok(())
    }

    /// Sizes that are known only as the program runs must be those that a type states.
    pub fn check_shape(&self, shape: &[i64], ty: Type) -> Outcome {
        match self.ir.shape(ty) {
            Some(stated)
                if stated.len() != shape.len() || !stated.iter().zip(shape).all(|(&a, &b)| compatible_dims(a, b)) =>
            {
                Err(Fault::undefined(&SHAPE, format!("gives the sizes {shape:?} as a `{}`", self.ir.show(ty))))
            }
            _ => Ok(()),
        }
    }

    fn enter_call(&mut self) -> Outcome {
        if self.slots.depth() == MOST_CALL_DEPTH {
            return Err(Fault::limit("calls are nested 10,000 deep. Does the recursion end?"));
        } else if self.slots.is_full() {
            return Err(Fault::limit("the calls that have not returned hold over a million values."));
        }
        self.slots.enter_call();
        self.enter_scope();
        self.frames.push(Frame { op: self.op, is_call: true, resume: None });
        Ok(())
    }

    #[inline]
    fn leave_frame(&mut self, yielded: Data) -> Outcome<Next> {
        let mut frame = self.frames.pop().expect("a region is running");
        if frame.is_call {
            self.leave_scope();
            self.slots.leave_call();
        }
        self.op = frame.op;
        let Some(resume) = &mut frame.resume else { return Ok(Next::Results(yielded)) };
        let next = resume(self, yielded)?;
        if matches!(next, Next::Repeat(..)) {
            self.frames.push(frame);
        }
        Ok(next)
    }

    /// For an op that reads the operands of another.
    pub fn values(&self, values: &[Value]) -> Outcome<Data> {
        values.iter().map(|&value| self.slots.get(value).cloned().ok_or_else(no_value)).collect()
    }

    /// The symbol that an attribute of the running op names.
    pub fn resolve(&mut self, attribute: &str) -> Outcome<Op> {
        let found = self.ir.attr(self.op, attribute).and_then(|symbol| self.symbols.lookup(self.ir, self.op, symbol));
        found.ok_or_else(|| Fault::unsupported("its symbol cannot be found"))
    }

    /// The type of the running op's first result.
    pub fn result_type(&self) -> Type {
        self.ir.result_types(self.op)[0]
    }

    /// An attribute of the running op that is a list of integers. One that is missing is empty.
    pub fn ints(&self, attribute: &str) -> Dims {
        self.ir.attr_ints(self.op, attribute)
    }
}

#[cold]
fn no_value() -> Box<Fault> {
    Fault::unsupported("an operand has no value")
}
