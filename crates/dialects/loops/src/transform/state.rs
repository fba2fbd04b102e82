//! What each handle holds while a script runs.

use irlab_dialects_memory::shared::mixed::{List, Mixed};
use irlab_ir::*;
use irlab_passes::Runner;

use super::rules::*;
use super::transform_for;

#[derive(Clone)]
pub enum Handle {
    Ops(Vec<Op>),
    Params(Vec<Attr>),
}

impl Handle {
    pub fn len(&self) -> usize {
        match self {
            Self::Ops(ops) => ops.len(),
            Self::Params(params) => params.len(),
        }
    }

    pub fn part(&self, range: std::ops::Range<usize>) -> Self {
        match self {
            Self::Ops(ops) => Self::Ops(ops[range].into()),
            Self::Params(params) => Self::Params(params[range].into()),
        }
    }

    pub fn append(&mut self, other: Self) {
        match (self, other) {
            (Self::Ops(ops), Self::Ops(more)) => ops.extend(more),
            (Self::Params(params), Self::Params(more)) => params.extend(more),
            (own, other) if own.len() == 0 => *own = other,
            _ => {}
        }
    }
}

pub struct Failure {
    pub error: Error,
    /// Whether a sequence with `failures(suppress)` goes on after it.
    pub is_silenceable: bool,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self { error, is_silenceable: false }
    }
}

pub type Outcome<T> = Result<T, Failure>;

/// Sequences can include each other, and so take exponential time or never end.
const MOST_STEPS: usize = 1_000_000;
const MOST_DEPTH: usize = 100;

pub struct Interpreter<'r, 'a, 'c> {
    pub runner: &'r mut Runner<'a, 'c>,
    /// Each handle, with the number of the step that made it.
    handles: HashMap<Value, (Handle, usize)>,
    /// The latest step that used up each op of the program, and its transform op.
    used_up: HashMap<Op, (usize, Op)>,
    steps: usize,
    depth: usize,
}

impl<'c> std::ops::Deref for Interpreter<'_, '_, 'c> {
    type Target = Ir<'c>;

    fn deref(&self) -> &Ir<'c> {
        &self.runner.rw
    }
}

impl<'r, 'a, 'c> Interpreter<'r, 'a, 'c> {
    pub fn new(runner: &'r mut Runner<'a, 'c>) -> Self {
        Self { runner, handles: HashMap::new(), used_up: HashMap::new(), steps: 0, depth: 0 }
    }

    /// A failure of `transform` that lies in the program, with a note at `culprit`.
    pub fn mismatch(&self, transform: Op, culprit: Option<Op>, message: impl Into<String>) -> Failure {
        let mut error = self.error(transform, &WRONG_PAYLOAD, message);
        if let Some(culprit) = culprit {
            error = error.note(self.loc(culprit), "target op");
        }
        Failure { error, is_silenceable: true }
    }

    pub fn handle(&self, value: Value) -> Handle {
        match self.handles.get(&value) {
            Some((Handle::Ops(ops), _)) => Handle::Ops(ops.iter().copied().filter(|&op| !self.is_erased(op)).collect()),
            Some((params, _)) => params.clone(),
            None => Handle::Ops(Vec::new()),
        }
    }

    /// The ops that an operand of `transform` holds.
    pub fn payload(&self, transform: Op, operand: usize) -> Vec<Op> {
        if let Handle::Ops(ops) = self.handle(self.operand(transform, operand)) { ops } else { Vec::new() }
    }

    /// The numbers of a parameter, or the results of the ops of a handle.
    pub fn indices(&self, transform: Op, value: Value) -> Outcome<List> {
        let indices: Option<List> = match self.handle(value) {
            Handle::Params(params) => params.iter().map(|&param| self.as_int(param).map(Mixed::Number)).collect(),
            Handle::Ops(ops) => {
                let index = |&op: &Op| (self.result_types(op) == [Type::INDEX]).then(|| Mixed::Value(self.result(op)));
                ops.iter().map(index).collect()
            }
        };
        let message = "expected sizes to be produced by ops with a single index-type result";
        indices.ok_or_else(|| self.mismatch(transform, None, message))
    }

    /// Has every handle that holds `old` hold `new` in its place.
    pub fn track(&mut self, old: Op, new: Op) {
        for (handle, _) in self.handles.values_mut() {
            if let Handle::Ops(ops) = handle {
                for op in ops.iter_mut().filter(|op| **op == old) {
                    *op = new;
                }
            }
        }
    }

    fn bind(&mut self, transform: Op, values: &[Value], handles: Vec<Handle>) -> Outcome<()> {
        for (&value, handle) in values.iter().zip(handles) {
            let ty = self.show(self.type_of(value)).to_string();
            let wanted = ty.strip_prefix("!transform.op<\"").and_then(|rest| rest.strip_suffix("\">"));
            if let (Some(wanted), Handle::Ops(ops)) = (wanted, &handle)
                && let Some(&other) = ops.iter().find(|&&op| !self.is(op, wanted))
            {
                let message =
                    format!("incompatible payload operation name expected {wanted} vs {}", self.op_name(other));
                return Err(self.mismatch(transform, Some(other), message).error.into());
            }
            self.handles.insert(value, (handle, self.steps));
        }
        Ok(())
    }

    /// Runs the body of `holder` for `caller`, and gives what it yields.
    pub fn call(&mut self, caller: Op, holder: Op, arguments: Vec<Handle>, suppresses: bool) -> Outcome<Vec<Handle>> {
        let Some(body) = self.entry_block(self.regions(holder)[0]) else {
            return Err(self.error(caller, &ENTRY_POINT, "unresolved external named sequence").into());
        };
        let parameters = Values::from(self.arguments(body));
        if parameters.len() != arguments.len() {
            let (wanted, given) = (parameters.len().saturating_sub(1), arguments.len().saturating_sub(1));
            let message = format!(
                "operation expects {wanted} extra value bindings, but {given} were provided to the interpreter"
            );
            return Err(self.error(caller, &ENTRY_POINT, message).into());
        }
        self.bind(caller, &parameters, arguments)?;
        self.depth += 1;
        let outcome = self.run_block(body, suppresses);
        self.depth -= 1;
        outcome
    }

    fn run_block(&mut self, body: Block, suppresses: bool) -> Outcome<Vec<Handle>> {
        for op in self.ops(body).collect::<Vec<_>>() {
            if self.is_erased(op) {
                return Err(self.error(op, &WRONG_PAYLOAD, "the script has erased a part of itself").into());
            }
            self.check_handles(op)?;
            if self.is(op, "transform.yield") {
                return Ok(self.operands(op).iter().map(|&value| self.handle(value)).collect());
            }
            let results = match self.step(op) {
                Err(Failure { is_silenceable: true, .. }) if suppresses => Vec::new(),
                outcome => outcome?,
            };
            let values = Values::from(self.results(op));
            let padded = results.into_iter().chain(std::iter::repeat(Handle::Ops(Vec::new()))).take(values.len());
            self.bind(op, &values, padded.collect())?;
        }
        Ok(Vec::new())
    }

    fn step(&mut self, op: Op) -> Outcome<Vec<Handle>> {
        self.steps += 1;
        if self.steps > MOST_STEPS || self.depth > MOST_DEPTH {
            let message = format!("the script takes over {MOST_STEPS} steps, or nests over {MOST_DEPTH} deep");
            return Err(self.error(op, &NOT_RUNNABLE, message).into());
        }
        let (transform, consumed) = transform_for(self.op_name(op)).ok_or_else(|| self.not_runnable(op))?;
        for &operand in consumed {
            let targets = self.payload(op, operand);
            if let Some(&target) = targets.iter().find(|&&it| self.ancestors(op).any(|outer| outer == it)) {
                return Err(self
                    .mismatch(op, Some(target), "cannot apply transform to itself (or one of its ancestors)")
                    .error
                    .into());
            } else if targets.iter().collect::<HashSet<_>>().len() < targets.len() {
                let message = format!(
                    "a handle passed as operand #{operand} and consumed by this operation points to a payload entity more than once"
                );
                return Err(self.mismatch(op, None, message).error.into());
            }
            for inner in targets.into_iter().flat_map(|target| self.pre_order(target)).collect::<Vec<_>>() {
                self.used_up.insert(inner, (self.steps, op));
            }
        }
        transform(self, op)
    }

    pub fn not_runnable(&self, op: Op) -> Error {
        let help = "It runs the ops that match, tile, fuse, interchange, generalize, unroll and peel. \
                    For anything else, `transform.apply_registered_pass` can run one of its passes.";
        self.error(op, &NOT_RUNNABLE, format!("irlab cannot run '{}'", self.op_name(op))).help(help)
    }

    fn check_handles(&self, op: Op) -> Result {
        for &operand in self.operands(op) {
            let Some((Handle::Ops(ops), made)) = self.handles.get(&operand) else { continue };
            if let Some(&(_, by)) = ops.iter().filter_map(|it| self.used_up.get(it)).find(|(step, _)| step > made) {
                let help = format!(
                    "{} was used up by `{}`. Use a handle that it gives back.",
                    self.mention(operand),
                    self.op_name(by)
                );
                let error =
                    op_error!(self, op, USED_UP, "uses a handle invalidated by a previously executed transform op");
                return Err(error.label(self.loc(by), "this uses the handle up").help(help));
            }
        }
        Ok(())
    }
}
