//! Goals of the form `@f(1, 2) returns 3` or `@g([[1, 2], [3, 4]]) returns [3, 7]`.

use std::fmt;

pub use irlab_evaluators::function_named;
use irlab_interpreter::{Cause, Data, Datum, Interpreter, read_arguments, split_list};
use irlab_ir::{Ir, Op, Type};
use irlab_verify::function_signature;

#[derive(Clone, PartialEq)]
pub struct Case {
    pub function: String,
    pub arguments: Vec<String>,
    pub results: Vec<String>,
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "`@{}({})`", self.function, self.arguments.join(", "))
    }
}

pub struct Miss {
    pub message: String,
    /// Why the interpreter stopped, if it did.
    pub cause: Option<Cause>,
}

impl From<String> for Miss {
    fn from(message: String) -> Self {
        Self { message, cause: None }
    }
}

pub fn items(list: &str) -> Vec<String> {
    split_list(list).into_iter().map(Into::into).collect()
}

pub fn shown(ir: &Ir, data: &[Datum], types: &[Type]) -> Vec<String> {
    data.iter().zip(types).map(|(datum, &ty)| datum.show(ir, ty)).collect()
}

impl Case {
    pub fn read(line: &str) -> Option<Self> {
        let (function, rest) = line.strip_prefix('@')?.split_once('(')?;
        let (arguments, results) = rest.split_once("returns")?;
        let (arguments, results) = (arguments.trim_end().strip_suffix(')')?, items(results));
        Some(Self { function: function.trim().into(), arguments: items(arguments), results })
    }

    pub fn results(&self) -> String {
        self.results.join(", ")
    }

    /// What the function returns, and the types of that.
    pub fn call<'c>(&self, interpreter: &mut Interpreter<'_, 'c>, module: Op) -> Result<(Data, &'c [Type]), Miss> {
        let (ir, name) = (interpreter.ir, &self.function);
        let found = function_named(ir, module, name).and_then(|op| Some((op, function_signature(ir, op)?)));
        let (function, signature) = found.ok_or_else(|| format!("There is no function `@{name}` with a body."))?;
        let arguments =
            read_arguments(ir, &signature.inputs, &self.arguments, "argument").map_err(|why| self.misfit(&why))?;
        match interpreter.call(function, arguments) {
            Ok(results) => Ok((results, &signature.results)),
            Err(stop) => Err(Miss { message: stop.message, cause: Some(stop.cause) }),
        }
    }

    fn misfit(&self, why: &str) -> String {
        format!("`@{}` does not fit the goal: {why}.", self.function)
    }

    /// `agree` compares a result with what is wanted.
    pub fn check(
        &self,
        interpreter: &mut Interpreter,
        module: Op,
        agree: fn(&Datum, &Datum) -> bool,
    ) -> Result<(), Miss> {
        let (ir, (results, types)) = (interpreter.ir, self.call(interpreter, module)?);
        let wanted = read_arguments(ir, types, &self.results, "result").map_err(|why| self.misfit(&why))?;
        if results.iter().zip(&wanted).all(|(result, wanted)| agree(result, wanted)) {
            return Ok(());
        }
        let origin =
            results.iter().find_map(|result| result.undefined_origin(ir)).map(|origin| format!(", since {origin}"));
        Err(format!("It returns `{}`{}.", shown(ir, &results, types).join(", "), origin.unwrap_or_default()).into())
    }
}
