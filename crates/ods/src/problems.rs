//! The rules that TableGen files must obey.

use irlab_ir::{Diagnostic, Error, Severity, Span, rule};
use irlab_tablegen::{File, Problem, ProblemKind, Sources};

rule! {
    /// A TableGen file is a list of statements. `class` describes a kind of record, `def` makes one, and `let` sets
    /// a field. Each statement ends with a semicolon, or with a body in braces.
    SYNTAX = "tablegen.syntax", "A .td file is written in TableGen",
}

rule! {
    /// irlab has its own version of the files under `mlir/IR` and `mlir/Interfaces`. Any other file has to be given:
    /// on the page as a further file, and to the command with `-I`. Without it, the ops that use its names are only
    /// partly checked.
    MISSING_INCLUDE = "tablegen.missing-include", "Each included file is at hand",
}

rule! {
    /// A class, a record or a field is defined before it is used. irlab goes on without one that is not, since it may
    /// come from another version of MLIR. What depends on it is only partly checked.
    UNKNOWN_NAME = "tablegen.unknown-name", "A .td file uses only names that are defined",
}

rule! {
    /// Records and classes are found by their names alone, across all included files. So each name is defined once,
    /// and a file that may be included twice is wrapped in `#ifndef`.
    REDEFINITION = "tablegen.redefinition", "A .td file defines each name once",
}

rule! {
    /// Each field and each argument of a class has a type, such as `string` or `list<Trait>`. The generators rely on
    /// it, so a value of another type is refused where it is given.
    VALUE = "tablegen.value", "A value fits its field, its argument or its operator",
}

rule! {
    /// A class can state what must be true of its arguments with `assert`. It is checked for each record that is made
    /// from the class.
    ASSERTION = "tablegen.assertion", "A record meets the assertions of its classes",
}

rule! {
    /// TableGen has loops and recursion, so a few lines can ask for any amount of work. The steps and the nesting are
    /// limited, so that no file can stall the page.
    LIMIT = "tablegen.limit", "Evaluating a .td file takes bounded time and memory",
}

rule! {
    /// irlab runs no C++. It leaves out a rewrite rule that calls some, and an op whose parts it cannot tell apart.
    /// Everything else in the file still works.
    UNSUPPORTED = "tablegen.unsupported", "A definition needs no C++ to be understood",
}

/// The place of a problem in the library is where the user's own text led to it.
pub fn diagnostic(sources: &Sources, problem: Problem, is_error: bool) -> (File, Error) {
    let Problem { kind, span, message, candidates, within } = problem;
    let rule = match kind {
        ProblemKind::Syntax => &SYNTAX,
        ProblemKind::MissingInclude => &MISSING_INCLUDE,
        ProblemKind::UnknownName => &UNKNOWN_NAME,
        ProblemKind::Redefinition => &REDEFINITION,
        ProblemKind::Value => &VALUE,
        ProblemKind::Assertion => &ASSERTION,
        ProblemKind::Limit => &LIMIT,
        ProblemKind::Unsupported => &UNSUPPORTED,
    };
    let is_own = |span: &irlab_tablegen::Span| !sources[span.file as usize].is_library;
    let shown = [span].into_iter().chain(within.iter().copied()).find(is_own).unwrap_or(span);
    let place = Span { start: shown.start, end: shown.end };
    let mut error = Diagnostic::error(rule, place, message);
    if shown == span && !candidates.is_empty() {
        error = error.misspelt(place, candidates);
    }
    if let Some(outer) = within.last().filter(|outer| outer.file == shown.file && **outer != shown) {
        error = error.label(Span { start: outer.start, end: outer.end }, "while this was being defined");
    }
    error.severity = if is_error { Severity::Error } else { Severity::Warning };
    (sources[shown.file as usize].clone(), error)
}
