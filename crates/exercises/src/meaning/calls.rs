//! What the solution's functions return for further arguments, so that a table of the listed results fails.

use fastrand::Rng;
use irlab_evaluators::{functions, interpreter};
use irlab_interpreter::{Cause, Datum, MOST_STEPS};
use irlab_ir::{Float, Ir, Op, Order};
use irlab_verify::{Visibility, function_signature, visibility};
use serde::{Deserialize, Serialize};

use super::arguments::{made_up, made_up_array};
use crate::cases::{Case, function_named, items, shown};

const CALLS_OF_EACH: usize = 48;
const MOST_FUNCTIONS: usize = 16;
/// An answer gets a million steps for each call, so it may be twenty times as slow as the solution.
const MOST_STEPS_OF_SOLUTION: u64 = MOST_STEPS / 20;
/// After so many steps in all, no further call of the solution is started.
const MOST_STEPS_OF_SAMPLING: u64 = 2 * MOST_STEPS;
/// An answer that takes more in all is wrong. If its other calls were dropped, a slow table of a few results would pass.
const MOST_STEPS_IN_ALL: u64 = 8 * MOST_STEPS;

#[derive(Default, Serialize, Deserialize)]
pub struct Calls {
    functions: Vec<Function>,
    /// Private functions that are judged through their callers, since a repair could go into either.
    helpers: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Function {
    name: String,
    signature: String,
    /// The arguments and the results, the smallest arguments first.
    calls: Vec<(String, String)>,
}

fn signature(ir: &Ir, function: Op) -> String {
    ir.attr(function, "function_type").map(|ty| ir.show(ty).to_string()).unwrap_or_default()
}

fn is_comparable(datum: &Datum) -> bool {
    match datum {
        Datum::Int(..) | Datum::WideInt(_) => true,
        Datum::Tensor(tensor) => tensor.elements.iter().all(is_comparable),
        Datum::MemRef(memref) => memref.contents().is_ok_and(|contents| is_comparable(&contents)),
        _ => datum.as_float().is_some_and(Float::is_finite),
    }
}

impl Calls {
    /// `is_wanted` tells the functions that an answer must have.
    pub fn of_solution(ir: &mut Ir, module: Op, listed: &[Case], is_wanted: &dyn Fn(&str) -> bool) -> Self {
        let (mut entries, mut helpers) = (Vec::new(), Vec::new());
        for function in functions(ir, module) {
            let name = ir.attr_str(function, "sym_name").unwrap_or_default();
            if listed.iter().any(|case| case.function == name) {
                entries.insert(0, name);
            } else if is_wanted(name) && visibility(ir, function) == Visibility::Public {
                entries.push(name);
            } else if is_wanted(name) {
                helpers.push(name);
            }
        }
        let mut steps = 0;
        let mut sample_each = |names: &[&str]| -> Vec<_> {
            names.iter().take(MOST_FUNCTIONS).filter_map(|name| sample(ir, module, name, listed, &mut steps)).collect()
        };
        let mut functions = sample_each(&entries);
        if functions.is_empty() || functions.len() < entries.len() {
            functions.extend(sample_each(&std::mem::take(&mut helpers)));
        }
        Self { functions, helpers: helpers.into_iter().map(Into::into).collect() }
    }

    pub fn covers(&self, name: &str) -> bool {
        self.functions.iter().any(|function| function.name == name) || self.helpers.iter().any(|helper| helper == name)
    }

    pub fn is_empty(&self) -> bool {
        self.functions.is_empty()
    }

    /// The functions that agree with the solution's, or else a call that does not. Where a goal lets signatures
    /// change, a function that has another one than the solution's is compared only if the goal lists calls of it.
    pub fn compare(&self, ir: &mut Ir, module: Op, listed: &[Case]) -> Result<Vec<&str>, String> {
        let (mut agreeing, mut steps) = (Vec::new(), 0);
        for Function { name, signature: wanted, calls } in &self.functions {
            let is_alike = function_named(ir, module, name).is_some_and(|op| signature(ir, op) == *wanted);
            if !is_alike && listed.iter().all(|case| case.function != *name) {
                continue;
            }
            for (arguments, results) in calls {
                let case = Case { function: name.clone(), arguments: items(arguments), results: items(results) };
                let mut interpreter = interpreter(ir, module);
                // Two right answers may round differently.
                if let Err(miss) = case.check(&mut interpreter, module, Datum::is_close) {
                    return Err(format!("{case} has to return `{results}`. {}", miss.message));
                }
                steps += interpreter.spent;
                if steps > MOST_STEPS_IN_ALL {
                    return Err(format!("`@{name}` is too slow to check: its calls take over 8,000,000 steps in all."));
                }
            }
            agreeing.push(name.as_str());
        }
        if agreeing.len() == self.functions.len() {
            agreeing.extend(self.helpers.iter().map(String::as_str));
        }
        Ok(agreeing)
    }
}

/// Nothing if the function gives no result that can be compared.
fn sample(ir: &mut Ir, module: Op, name: &str, listed: &[Case], steps: &mut u64) -> Option<Function> {
    let function = function_named(ir, module, name)?;
    // Results alone say little about a function that may write to its arguments.
    let takes_memory = function_signature(ir, function)?.inputs.iter().any(|&ty| ir.is_memref(ty));
    if takes_memory && listed.iter().all(|case| case.function != name) {
        return None;
    }
    let mut calls = Vec::new();
    for arguments in argument_lists(ir, function, name, listed) {
        if *steps >= MOST_STEPS_OF_SAMPLING {
            break;
        }
        let case = Case { function: name.into(), arguments, results: Vec::new() };
        let mut interpreter = interpreter(ir, module);
        let outcome = case.call(&mut interpreter, module);
        *steps += interpreter.steps;
        match outcome {
            Ok((results, _)) if results.is_empty() => return None,
            Ok((results, types))
                if results.iter().all(is_comparable) && interpreter.steps <= MOST_STEPS_OF_SOLUTION =>
            {
                calls.push((case.arguments.join(", "), shown(interpreter.ir, &results, types).join(", ")));
            }
            Err(miss) if miss.cause == Some(Cause::Unsupported) => return None,
            _ => {}
        }
    }
    (!calls.is_empty()).then(|| Function { name: name.into(), signature: signature(ir, function), calls })
}

/// Negative and large arguments come last, as they are the likeliest to use up the steps.
fn argument_lists(ir: &Ir, function: Op, name: &str, listed: &[Case]) -> Vec<Vec<String>> {
    let types = function_signature(ir, function).map_or(&[][..], |signature| &signature.inputs);
    let peers = || listed.iter().filter(|case| case.function == name && case.arguments.len() == types.len());
    let has_arrays = types.iter().any(|&ty| ir.is_shaped(ty));
    let (mut random, mut lists) = (Rng::with_seed(1), Vec::<Vec<String>>::new());
    for _ in 0..4 * CALLS_OF_EACH {
        // The sizes of one call's arrays belong together.
        let model = if has_arrays { peers().nth(random.u32(..peers().count().max(1) as u32) as usize) } else { None };
        let argument = |(position, &ty): (usize, _)| {
            let examples: Vec<_> = peers().map(|case| case.arguments[position].as_str()).collect();
            if ir.is_shaped(ty) {
                let model = model.map(|case| case.arguments[position].as_str());
                return made_up_array(ir, ty, model, &examples, &mut random);
            }
            made_up(ir, ty, &examples, &mut random)
        };
        let arguments = types.iter().enumerate().map(argument).collect();
        if lists.len() < CALLS_OF_EACH && !lists.contains(&arguments) {
            lists.push(arguments);
        }
    }
    lists.order_by_key(|arguments| {
        let numbers = || arguments.iter().filter_map(|text| text.parse::<i64>().ok());
        (numbers().any(i64::is_negative), numbers().map(i64::unsigned_abs).max())
    });
    lists
}
