//! The command line that does what the page does.

/// For a POSIX shell. The command reads standard input, unless a file name is added.
pub fn command_line(nested_pipeline: &str, generic: bool) -> String {
    let mut command = String::from("irlab-opt --allow-unregistered-dialect");
    if !nested_pipeline.is_empty() {
        command += &format!(" --pass-pipeline='{}'", nested_pipeline.replace('\'', r"'\''"));
    }
    if generic {
        command += " --mlir-print-op-generic";
    }
    command
}
