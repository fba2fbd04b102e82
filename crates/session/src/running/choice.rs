//! The function that a request of the page means, and the arguments that it gets.

use irlab_evaluators::functions;
use irlab_interpreter::{Data, Limits, Maker};
use irlab_ir::{HashMap, Ir, Op, Type};
use irlab_job::Program;
use irlab_protocol::EvaluateRequest;
use irlab_verify::{Visibility, visibility};

pub const NOT_YET: &str = "A function can run as soon as the problems are fixed.";

pub struct Candidate<'p, 'c> {
    /// No two are the same, as in `f (chunk 1)` and `f (chunk 2)`.
    pub label: String,
    pub chunk: usize,
    pub ir: &'p Ir<'c>,
    pub module: Op,
    pub function: Op,
}

pub fn name_of<'c>(ir: &Ir<'c>, function: Op) -> &'c str {
    ir.attr_str(function, "sym_name").unwrap_or_default()
}

fn suffix(chunks: &[Program], chunk: usize) -> String {
    if chunks.len() > 1 { format!(" (chunk {})", chunk + 1) } else { String::new() }
}

/// The functions of all valid chunks.
pub fn candidates<'p, 'c>(chunks: &'p [Program<'c>]) -> Vec<Candidate<'p, 'c>> {
    let mut found = Vec::new();
    for (chunk, program) in chunks.iter().enumerate() {
        let (Some(module), ir) = (program.valid_module(), &program.ir) else { continue };
        let (mut namesakes, suffix) = (HashMap::<&str, u32>::default(), suffix(chunks, chunk));
        for function in functions(ir, module) {
            let name = name_of(ir, function);
            let count = namesakes.entry(name).or_default();
            *count += 1;
            let label = if *count == 1 { format!("{name}{suffix}") } else { format!("{name} ({count}){suffix}") };
            found.push(Candidate { label, chunk, ir, module, function });
        }
    }
    found
}

/// The one that is `wanted`, or else `main`, or else the first public one.
pub fn choose<'a, 'p, 'c>(
    chunks: &[Program],
    candidates: &'a [Candidate<'p, 'c>],
    wanted: &str,
) -> Result<&'a Candidate<'p, 'c>, &'static str> {
    let broken: Vec<_> = (0..chunks.len()).filter(|&chunk| chunks[chunk].valid_module().is_none()).collect();
    // No other function stands in for one that cannot be read.
    if broken.iter().any(|&chunk| wanted.ends_with(&suffix(chunks, chunk))) {
        return Err(NOT_YET);
    }
    let merit = |&&Candidate { ref label, ir, function, .. }: &&Candidate| {
        let name = name_of(ir, function);
        [label == wanted, name == wanted, name == "main", visibility(ir, function) == Visibility::Public]
    };
    let why_not = if broken.is_empty() { "There is no `func.func` with a body to run." } else { NOT_YET };
    candidates.iter().rev().max_by_key(merit).ok_or(why_not)
}

pub fn limits(request: &EvaluateRequest) -> Limits {
    if request.is_patient { Limits::PATIENT } else { Limits::BRIEF }
}

/// A run may write to its memrefs, so each run needs its own.
pub fn arguments(request: &EvaluateRequest, ir: &Ir, function: Op) -> Result<Data, String> {
    arguments_of_types(request, ir, function, &ir.types_of(ir.arguments(ir.body(function, 0))))
}

pub fn arguments_of_types(request: &EvaluateRequest, ir: &Ir, function: Op, types: &[Type]) -> Result<Data, String> {
    let (mut maker, mut data) = (Maker::new(request.seed.unwrap_or(0).into(), limits(request)), Data::new());
    for (index, &ty) in types.iter().enumerate() {
        let datum = match request.arguments.get(index).filter(|text| !text.trim().is_empty()) {
            Some(text) => maker.read(ir, ty, text),
            None if request.seed.is_some() => maker.generate(ir, ty),
            None => maker.read(ir, ty, "0"),
        };
        let explain = |why| format!("Cannot run `@{}`: for argument {}, {why}.", name_of(ir, function), index + 1);
        data.push(datum.map_err(explain)?);
    }
    Ok(data)
}
