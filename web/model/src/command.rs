//! The command line that does what the page does.

use irlab_protocol::RunReply;

use crate::state::{State, edition_name};

/// For a POSIX shell. The command reads standard input, unless a file name is added.
pub fn command_line(state: &State, reply: &RunReply) -> String {
    let mut command = String::from("irlab-opt --keep-going");
    if reply.chunks > 1 {
        command += " --split-input-file";
    }
    if !reply.expectations.is_empty() {
        command += " --verify-diagnostics";
    }
    if !state.dialect.is_empty() {
        command += &format!(" --dialect={}", state.dialect_file_name());
    }
    if let Some(edition) = state.edition {
        command += &format!(" --edition={}", edition_name(edition));
    }
    if !reply.nested_pipeline.is_empty() {
        command += &format!(" --pass-pipeline='{}'", reply.nested_pipeline.replace('\'', r"'\''"));
    }
    if state.llvm_ir {
        command += " --mlir-to-llvmir";
    } else if state.generic {
        command += " --mlir-print-op-generic";
    }
    command
}
