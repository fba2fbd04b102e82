//! The flags that run a program.

use clap::{ArgGroup, Args};
use irlab::Call;

#[derive(Args)]
#[command(group(ArgGroup::new("runs").args(["run", "check_passes"]).multiple(true)))]
pub struct RunFlags {
    /// Run @main, or this function, after the passes. Write what it prints and returns, and not the IR
    #[arg(long, value_name = "FUNCTION", num_args = 0..=1, require_equals = true, default_missing_value = "")]
    run: Option<String>,

    /// Run each function, or this one, before the passes and after each, and report the first that changes a result
    #[arg(long, value_name = "FUNCTION", num_args = 0..=1, require_equals = true, default_missing_value = "")]
    check_passes: Option<String>,

    /// The next argument of the function, such as 7, 2.5 or '[[1, 2], [3, 4]]'. Repeat it for each
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true, require_equals = true, requires = "runs")]
    arg: Vec<String>,

    /// Make up the arguments that are not given, from this seed
    #[arg(long, value_name = "NUMBER", requires = "runs")]
    seed: Option<u64>,

    /// The most steps that a run may take [default: a billion, and ten million for each run of a check]
    #[arg(long, value_name = "COUNT", requires = "runs")]
    run_steps: Option<u64>,
}

impl RunFlags {
    /// Nothing if nothing is to be run.
    pub fn call(&self) -> Option<Call> {
        let names = [&self.run, &self.check_passes];
        names.iter().any(|name| name.is_some()).then(|| Call {
            function: names.into_iter().flatten().find(|name| !name.is_empty()).cloned(),
            arguments: self.arg.clone(),
            seed: self.seed,
            most_steps: self.run_steps,
            checks_passes: self.check_passes.is_some(),
            only_checks: self.run.is_none(),
        })
    }
}
