//! The real tools' flags that irlab lacks, so that one is not taken for a typing slip.

use clap::error::{ContextKind, ErrorKind};

/// MLIR's own, and the few of LLVM's that are used with it.
const MLIR_OPT: &str = include_str!("missing_flags.txt");

/// What to say in place of the error, if it is about such a flag.
pub fn explain(error: &clap::Error) -> Option<String> {
    let flag = error.get(ContextKind::InvalidArg).filter(|_| error.kind() == ErrorKind::UnknownArgument)?.to_string();
    let name = flag.strip_prefix("--")?.split('=').next()?;
    if let Some(owner) = irlab::owner_of_pass(name) {
        return Some(format!(
            "'--{name}' is a pass of {owner} that irlab lacks\n  help: `--list-passes` lists irlab's."
        ));
    }
    let help = match name {
        "load-dialect-plugin" | "irdl-file" => "\n  help: `--dialect` loads a dialect from its TableGen files.",
        "emit-bytecode" | "emit-bytecode-version" => "\n  help: irlab reads bytecode, and writes only text.",
        _ => "",
    };
    if MLIR_OPT.lines().any(|line| line == name) {
        return Some(format!("'--{name}' is a flag of mlir-opt that irlab lacks{help}"));
    }
    // A name of several words is most often a pass of the user's own compiler.
    name.contains('-').then(|| {
        let nearest = error.get(ContextKind::SuggestedArg).map(|flag| format!("\n  help: The nearest is '{flag}'."));
        format!(
            "'--{name}' is not a flag or a pass that irlab knows{}\n  help: irlab cannot run a pass that your project \
             defines in C++. `--apply-patterns` runs the rewrite rules that `--dialect` has loaded.",
            nearest.unwrap_or_default()
        )
    })
}
