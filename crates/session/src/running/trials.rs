//! Calls whose outcome is known, to be repeated on later forms of the same program.

use irlab_evaluators::{Adapter, Convention, functions, interpreter};
use irlab_interpreter::rules::CALL;
use irlab_interpreter::{Cause, Data, Limits, Maker, Stop};
use irlab_ir::*;
use irlab_verify::{Visibility, function_signature, visibility};

use super::choice::name_of;
use super::execute::{Call, arguments};
use super::observation::{Observation, shown};

const INPUTS_OF_EACH: u64 = 32;
const STEPS_OF_A_RUN: u64 = 10_000_000;
/// A function gets no further input once its runs have taken so many times the budget of one.
const BUDGETS_OF_EACH: u64 = 3;

/// What a function is known by, though a pass may replace its op and a log prints it anew.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Identity {
    pub name: String,
    signature: String,
    /// How many earlier ones, in other modules, have the same name and signature.
    namesakes: usize,
}

/// The functions of a program, in order.
pub fn identities(ir: &Ir, module: Op) -> Vec<(Identity, Op)> {
    let (mut found, mut counts) = (Vec::new(), HashMap::<Identity, usize>::default());
    for function in functions(ir, module) {
        let show = |types: &[Type]| types.iter().map(|&ty| format!("{},", ir.show(ty))).collect::<String>();
        let results = function_signature(ir, function).map(|signature| show(&signature.results));
        let signature = format!("{}->{results:?}", show(&ir.types_of(ir.arguments(ir.body(function, 0)))));
        let first = Identity { name: name_of(ir, function).into(), signature, namesakes: 0 };
        let count = counts.entry(first.clone()).or_default();
        found.push((Identity { namesakes: *count, ..first }, function));
        *count += 1;
    }
    found
}

/// Finds the functions of an earlier form of the program.
pub struct Functions {
    exact: HashMap<Identity, Op>,
    /// Nothing for a name that several have.
    by_name: HashMap<String, Option<Op>>,
}

impl Functions {
    pub fn of(ir: &Ir, module: Op) -> Self {
        let (all, mut by_name) = (identities(ir, module), HashMap::default());
        for (identity, function) in &all {
            by_name.entry(identity.name.clone()).and_modify(|only| *only = None).or_insert(Some(*function));
        }
        Self { exact: all.into_iter().collect(), by_name }
    }

    /// Its signature may have changed.
    pub fn find(&self, identity: &Identity) -> Option<Op> {
        self.exact.get(identity).copied().or_else(|| *self.by_name.get(&identity.name)?)
    }
}

/// The functions that are checked unless one is named. A pass may fit a private function to the calls that it has, so
/// that one is judged through its callers.
pub fn entry_points(ir: &Ir, module: Op) -> Vec<(Identity, Op)> {
    let mut found = identities(ir, module);
    let is_public = |&(_, function): &(Identity, Op)| visibility(ir, function) == Visibility::Public;
    if found.iter().any(is_public) {
        found.retain(is_public);
    }
    found
}

/// How to make a call's arguments. Runs may write to their memrefs, so they are made anew for each.
struct Input {
    convention: Convention,
    given: Vec<String>,
    seed: u64,
    uses_edge_values: bool,
    limits: Limits,
}

/// An input for which a function was defined when it was first run.
pub struct Trial {
    pub identity: Identity,
    input: Input,
    before: Observation,
    /// The stage at which it was first run, and the latest at which it did the same.
    pub first_stage: usize,
    pub last_stage: usize,
    /// It has used up its steps, and would likely do so again.
    is_too_slow: bool,
}

pub enum Verdict {
    Same,
    /// What the function does now.
    Differs(String),
    /// It cannot be run to its end.
    Unknown(Cause),
}

impl Input {
    fn arguments(&self, ir: &Ir, function: Op) -> Result<Data> {
        let mut maker = Maker::new(self.seed, self.limits);
        maker.uses_edge_values = self.uses_edge_values;
        arguments(ir, function, &self.convention.inputs, &self.given, &mut maker)
    }

    /// What it does, and the steps that this takes.
    fn observe(
        &self,
        ir: &mut Ir,
        function: Op,
        adapter: &Adapter,
        arguments: Data,
    ) -> (Result<Observation, Stop>, u64) {
        let mut interpreter = interpreter(ir, function);
        interpreter.limits = self.limits;
        (Observation::of_call(&mut interpreter, adapter, arguments), interpreter.spent)
    }

    fn texts(&self, ir: &Ir, function: Op, show: fn(&Ir, &irlab_interpreter::Datum, Type) -> String) -> Vec<String> {
        let data = self.arguments(ir, function).unwrap_or_default();
        data.iter().zip(&self.convention.inputs).map(|(datum, &ty)| show(ir, datum, ty)).collect()
    }
}

impl Trial {
    pub fn repeat(&self, ir: &mut Ir, function: Op) -> Verdict {
        let adapter = self.input.convention.adapter(ir, function);
        let Some((adapter, arguments)) = adapter.zip(self.input.arguments(ir, function).ok()) else {
            return Verdict::Unknown(Cause::Unsupported);
        };
        match self.input.observe(ir, function, &adapter, arguments).0 {
            Ok(after) => match self.before.difference(ir, &self.input.convention, &after) {
                None => Verdict::Same,
                // A sum of huge numbers may overflow or cancel in one order, and not in another.
                Some(_) if self.input.uses_edge_values && self.before.is_rounded_anew(&after) => {
                    Verdict::Unknown(Cause::Unsupported)
                }
                Some(change) => Verdict::Differs(change),
            },
            Err(Stop { cause: cause @ (Cause::Unsupported | Cause::Limit), .. }) => Verdict::Unknown(cause),
            Err(stop) => Verdict::Differs(format!("fails, as {}", stop.error.message)),
        }
    }
}

/// A call that does something else than it did.
pub struct Counterexample {
    /// An index into [`Trials::all`].
    pub trial: usize,
    pub function: Op,
    pub name: String,
    /// As in `@f(1, [2, 3])`. Long arrays are cut short.
    pub call: String,
    pub arguments: Vec<String>,
    /// Such as "returns 3 in place of 4".
    pub change: String,
}

pub struct Trials {
    pub all: Vec<Trial>,
    /// How many inputs gave no trial, and why the first did not.
    pub skipped: usize,
    first_error: Option<Error>,
    /// The functions that were given inputs.
    tried: Vec<Identity>,
    limits: Limits,
    seed: u64,
}

impl Trials {
    pub fn new(call: &Call, limits: Limits) -> Self {
        let limits = Limits { steps: call.most_steps.unwrap_or(STEPS_OF_A_RUN), ..limits };
        Self { all: Vec::new(), skipped: 0, first_error: None, tried: Vec::new(), limits, seed: call.seed.unwrap_or(0) }
    }

    /// Runs a function on its inputs, of which the first starts with `given`. It is an error if those do not fit.
    pub fn add(
        &mut self,
        ir: &mut Ir,
        (identity, function): &(Identity, Op),
        given: &[String],
        stage: usize,
    ) -> Result {
        self.tried.push(identity.clone());
        let (function, limits) = (*function, self.limits);
        let convention = Convention::of(ir, function);
        let (adapter, has_parameters) =
            (convention.adapter(ir, function).expect("it is its own"), !convention.inputs.is_empty());
        let (mut spent, mut seen) = (0, HashSet::new());
        for number in 0..if has_parameters { INPUTS_OF_EACH } else { 1 } {
            let input = Input {
                convention: convention.clone(),
                given: if number == 0 { given.into() } else { Vec::new() },
                seed: self.seed.wrapping_add(number),
                uses_edge_values: number >= INPUTS_OF_EACH / 2,
                limits,
            };
            let arguments = match input.arguments(ir, function) {
                Err(error) if !input.given.is_empty() => return Err(error),
                Err(error) => {
                    self.skip(error);
                    break;
                }
                Ok(arguments) => arguments,
            };
            if !seen.insert(input.texts(ir, function, shown)) {
                continue;
            }
            let (observation, steps) = input.observe(ir, function, &adapter, arguments);
            match observation {
                Ok(before) => {
                    let (identity, first_stage, last_stage) = (identity.clone(), stage, stage);
                    self.all.push(Trial { identity, input, before, first_stage, last_stage, is_too_slow: false });
                }
                Err(stop) => self.skip(stop.error),
            }
            spent = steps.saturating_add(spent);
            if spent / BUDGETS_OF_EACH >= limits.steps {
                break;
            }
        }
        Ok(())
    }

    fn skip(&mut self, error: Error) {
        self.skipped += 1;
        self.first_error.get_or_insert(error);
    }

    /// The names of the functions that were tried, but have no trial that passes the test.
    pub fn functions_without(&self, test: impl Fn(&Trial) -> bool) -> Vec<String> {
        let mut seen: HashSet<_> = self.all.iter().filter(|trial| test(trial)).map(|trial| &trial.identity).collect();
        self.tried
            .iter()
            .filter(|identity| seen.insert(identity))
            .map(|identity| format!("@{}", identity.name))
            .collect()
    }

    /// Why there is no trial.
    pub fn why_none(&mut self) -> Error {
        let no_function = || Diagnostic::error(&CALL, Span::NOWHERE, "there is no function with a body to check");
        self.first_error.take().unwrap_or_else(no_function)
    }

    /// Repeats the trials of the functions that pass the test, up to the first that differs.
    pub fn repeat(
        &mut self,
        ir: &mut Ir,
        module: Op,
        stage: usize,
        is_wanted: &dyn Fn(&Identity) -> bool,
    ) -> Option<Counterexample> {
        let functions = Functions::of(ir, module);
        for (index, trial) in self.all.iter_mut().enumerate() {
            let is_due = is_wanted(&trial.identity) && !trial.is_too_slow;
            let Some(function) = functions.find(&trial.identity).filter(|_| is_due) else { continue };
            match trial.repeat(ir, function) {
                Verdict::Same => trial.last_stage = stage,
                Verdict::Unknown(cause) => trial.is_too_slow = cause == Cause::Limit,
                Verdict::Differs(change) => {
                    let call =
                        format!("@{}({})", trial.identity.name, trial.input.texts(ir, function, shown).join(", "));
                    let arguments = trial.input.texts(ir, function, |ir, datum, ty| datum.show(ir, ty));
                    let name = trial.identity.name.clone();
                    return Some(Counterexample { trial: index, function, name, call, arguments, change });
                }
            }
        }
        None
    }
}

/// How much a check has compared without finding a difference.
#[derive(Default)]
pub struct Tally {
    pub inputs: usize,
    pub skipped: usize,
    /// The functions of which no input was compared.
    pub left_out: Vec<String>,
    pub relies_on_lowerings: bool,
}

impl Tally {
    /// `extent` is such as "after 2 passes".
    pub fn verdict(&self, extent: &str) -> String {
        let Self { inputs, skipped, ref left_out, relies_on_lowerings } = *self;
        let mut rest = match skipped {
            0 => String::new(),
            _ => format!("; {} could not be compared", super::counted(skipped, "other input", "other inputs")),
        };
        if !left_out.is_empty() {
            rest += &format!(", so nothing is known about {}", irlab_job::listed(left_out));
        }
        let trust =
            if relies_on_lowerings { "; your ops ran as their lowerings, which are taken to be right" } else { "" };
        format!("no difference on {}, {extent}{rest}{trust}", super::counted(inputs, "input", "inputs"))
    }
}
