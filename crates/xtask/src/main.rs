//! `cargo xtask`: sets up whatever tools are missing, then serves, builds or tests irlab.

mod bench;
mod fuzz;
mod npm;
mod serve;
mod shell;
mod site;
mod split;
mod tensorflow_ops;
mod tools;

use std::process::ExitCode;

use anyhow::{Result, bail};

use shell::{cargo, command, run};
use tools::PageTools;

const USAGE: &str = "usage: cargo xtask COMMAND

  serve [ARGS]   serve the page and rebuild it on each change; ARGS go to `trunk serve`
  build          write the site to dist/, the npm package to target/npm/ and the command to target/release/
  site [--quick] write only the site; --quick does not optimise it
  npm            write only the npm package
  bench [WORDS]  time every feature, or those whose names have one of WORDS
  bench --run FILES
                 time running the @main of each file
  fuzz TARGET [ARGS]
                 fuzz for ten minutes, with `cargo fuzz`; ARGS go to libFuzzer
  tensorflow-ops PYTHON
                 regenerate the ops of the tf dialect, with a Python that has TensorFlow
  upstream-ops INCLUDE [DIALECTS]
                 regenerate MLIR's own dialects, from the folder that holds mlir/IR/OpBase.td
  test           run the linters, the Rust tests and the browser tests";

fn main() -> ExitCode {
    dispatch().inspect_err(|error| eprintln!("error: {error:#}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn dispatch() -> Result<()> {
    std::env::set_current_dir(shell::workspace_root())?;
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["serve", ref extra @ ..] => serve::serve(extra),
        ["build"] => {
            let tools = PageTools::set_up()?;
            site::build(&tools)?;
            npm::build(&tools)?;
            run(&mut cargo("build --release --package irlab-opt"))
        }
        ["bench", ref filters @ ..] => bench::bench(&PageTools::set_up()?, filters),
        ["npm"] => npm::build(&PageTools::set_up()?),
        ["site"] => site::build(&PageTools::set_up()?),
        ["site", "--quick"] => site::build_quickly(&PageTools::set_up()?),
        ["fuzz", target, ref extra @ ..] => fuzz::fuzz(target, extra),
        ["tensorflow-ops", python] => tensorflow_ops::generate(python),
        ["upstream-ops", ref arguments @ ..] => run(cargo("run --quiet --package irlab-upstream --").args(arguments)),
        ["test"] => test(),
        ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("no such command\n\n{USAGE}"),
    }
}

/// The quick checks come first.
fn test() -> Result<()> {
    let tools = PageTools::set_up()?;
    run(&mut cargo("fmt --all --check"))?;
    run(command("npm")?.args(["run", "--silent", "lint"]))?;
    match command("actionlint") {
        Ok(mut actionlint) => run(&mut actionlint)?,
        Err(_) => eprintln!("actionlint is not on PATH, so the workflows are not checked"),
    }
    run(&mut cargo("clippy --workspace --all-targets -- --deny warnings"))?;
    run(&mut cargo("test --workspace --quiet"))?;
    site::build(&tools)?;
    npm::build(&tools)?;
    let mut browser_tests = command("npm")?;
    if let Some(chromium) = tools::set_up_browser()? {
        browser_tests.env("CHROMIUM", chromium);
    }
    match tools::firefox() {
        Some(firefox) => _ = browser_tests.env("FIREFOX", firefox),
        None => eprintln!("Firefox is not on PATH, so its test is skipped"),
    }
    run(browser_tests.args(["test", "--silent"]))
}
