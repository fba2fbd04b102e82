//! Goals of the form `@f(1, 2) returns 3`.

use std::fmt;

use irlab_interpreter::{Cause, Data, Datum, Interpreter, functions, read_arguments};
use irlab_ir::{Ir, Op, Type};
use irlab_verify::function_signature;

/// How many calls are made up for each function.
const FURTHER_CASES: usize = 24;

#[derive(Clone, PartialEq)]
pub struct Case {
    function: String,
    arguments: Vec<String>,
    results: Vec<String>,
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "`@{}({})`", self.function, self.arguments.join(", "))
    }
}

pub struct Miss {
    pub message: String,
    /// The interpreter gave up, which says nothing of the answer.
    pub is_over_budget: bool,
}

impl From<String> for Miss {
    fn from(message: String) -> Self {
        Self { message, is_over_budget: false }
    }
}

fn items(list: &str) -> Vec<String> {
    list.split(',').map(str::trim).filter(|item| !item.is_empty()).map(Into::into).collect()
}

impl Case {
    pub fn read(line: &str) -> Option<Self> {
        let (function, rest) = line.strip_prefix('@')?.split_once('(')?;
        let (arguments, rest) = rest.split_once(')')?;
        let results = items(rest.trim_start().strip_prefix("returns")?);
        Some(Self { function: function.trim().into(), arguments: items(arguments), results })
    }

    pub fn results(&self) -> String {
        self.results.join(", ")
    }

    /// What the function returns, and the types of that.
    fn call<'c>(&self, interpreter: &mut Interpreter<'_, 'c>, module: Op) -> Result<(Data, &'c [Type]), Miss> {
        let (ir, name) = (interpreter.ir, &self.function);
        let function = functions(ir, module).into_iter().find(|&op| ir.attr_str(op, "sym_name") == Some(name));
        let found = function.and_then(|op| Some((op, function_signature(ir, op)?)));
        let (function, signature) = found.ok_or_else(|| format!("There is no function `@{name}` with a body."))?;
        let arguments =
            read_arguments(ir, &signature.inputs, &self.arguments, "argument").map_err(|why| self.misfit(&why))?;
        match interpreter.call(function, arguments) {
            Ok(results) => Ok((results, &signature.results)),
            Err(stop) => Err(Miss { message: stop.message, is_over_budget: stop.cause == Cause::Limit }),
        }
    }

    fn misfit(&self, why: &str) -> String {
        format!("`@{}` does not fit the goal: {why}.", self.function)
    }

    pub fn check(&self, interpreter: &mut Interpreter, module: Op) -> Result<(), Miss> {
        let (ir, (results, types)) = (interpreter.ir, self.call(interpreter, module)?);
        let wanted = read_arguments(ir, types, &self.results, "result").map_err(|why| self.misfit(&why))?;
        if results.iter().zip(&wanted).all(|(result, wanted)| result.is_same(wanted)) {
            return Ok(());
        }
        let origin =
            results.iter().find_map(|result| result.poison_origin(ir)).map(|origin| format!(", since {origin}"));
        Err(format!("It returns `{}`{}.", shown(ir, &results, types).join(", "), origin.unwrap_or_default()).into())
    }
}

fn shown(ir: &Ir, data: &[Datum], types: &[Type]) -> Vec<String> {
    data.iter().zip(types).map(|(datum, &ty)| datum.show(ir, ty)).collect()
}

/// Calls like the listed ones, with what the solution returns for them, so that a table of the listed ones fails.
///
/// Each integer lies between the least and the greatest in its position, where the author has shown that the function
/// is meant to work. Float results are left out, since two right answers may round differently.
pub fn further_cases(listed: &[Case], solution: &mut Interpreter, module: Op) -> Vec<Case> {
    let (mut random, mut further) = (fastrand::Rng::with_seed(1), Vec::new());
    for (index, first) in listed.iter().enumerate() {
        let is_peer = |case: &&Case| case.function == first.function && case.arguments.len() == first.arguments.len();
        if listed[..index].iter().any(|case| is_peer(&case)) {
            continue;
        }
        let peers: Vec<_> = listed.iter().filter(is_peer).collect();
        for _ in 0..FURTHER_CASES {
            let argument = |position: usize| {
                let [a, b] = [(); 2].map(|()| &peers[random.u32(..peers.len() as u32) as usize].arguments[position]);
                match (a.parse::<i64>(), b.parse::<i64>()) {
                    (Ok(a), Ok(b)) => random.i64(a.min(b)..=a.max(b)).to_string(),
                    _ => a.clone(),
                }
            };
            let mut case = Case { arguments: (0..first.arguments.len()).map(argument).collect(), ..first.clone() };
            if let Ok((results, types)) = case.call(solution, module)
                && results.iter().all(|result| matches!(result, Datum::Int(_)))
            {
                case.results = shown(solution.ir, &results, types);
                further.extend((!listed.contains(&case) && !further.contains(&case)).then_some(case));
            }
        }
    }
    further
}
