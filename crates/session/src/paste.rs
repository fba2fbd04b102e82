//! Getting IR out of the text around it.

use irlab_extract::{Found, Program, UNKNOWN_VALUE, complete, scan};
use irlab_ir::{Context, Source};
use irlab_job::{Options, Reader, chunks, listed, run_line};
use irlab_protocol::*;
use irlab_syntax::PrintOptions;

use crate::Session;

const MOST_PROGRAMS: usize = 50;
const LONGEST_TITLE: usize = 80;

impl Session {
    /// The programs in the request's source, if that is more than IR.
    pub fn extract(&mut self, Extract(request): &Extract) -> Extraction {
        extract(request, &self.options(request))
    }
}

fn extract(request: &RunRequest, options: &Options) -> Extraction {
    let reader = Reader::new(options);
    let (cx, found) = (reader.context(), scan(&request.source));
    let pipeline = named_pipeline(cx, &found).filter(|named| !run_line::is_same(cx, named, &request.pipeline));
    let has_unknown_values = request.source.contains(UNKNOWN_VALUE);
    if found.programs.is_empty()
        || !found.has_other_text && found.replaced.is_empty() && !has_unknown_values
        || found.is_doubtful
        || is_fine(&request.source, options, &found)
    {
        return Extraction { pipeline, ..Extraction::default() };
    }
    let finish = |program: &Program| {
        let text = complete(cx, program, found.has_other_text)
            .map_or_else(|| program.text.clone(), |text| tidy(&reader, program, text));
        ExtractedProgram { title: title(&program.text), text }
    };
    let mut programs: Vec<_> = found.programs.iter().take(MOST_PROGRAMS).map(finish).collect();
    programs.dedup();
    let before = syntax_errors(&reader, &request.source);
    programs.retain(|program| {
        let left = syntax_errors(&reader, &program.text);
        program.text != request.source && (left == 0 || left < before)
    });
    Extraction { summary: summary(&found, programs.len()), programs, has_other_text: found.has_other_text, pipeline }
}

/// Whether it parses as it is, or has no error but its unknown ops. A heading parses too, but would give an empty chunk.
fn is_fine(text: &str, options: &Options, found: &Found) -> bool {
    let source = Source::new("", text);
    let [strict, lenient] = [false, true].map(|keep_going| Reader::new(&Options { keep_going, ..options.clone() }));
    let reads =
        |chunk| strict.check(&source, chunk).module.is_some() || lenient.check(&source, chunk).errors.is_empty();
    found.programs.iter().all(|program| program.heading.is_none()) && chunks::of(&source).into_iter().all(reads)
}

fn syntax_errors(reader: &Reader, text: &str) -> usize {
    let source = Source::new("", text);
    let errors = reader.check(&source, source.content()).errors;
    errors.iter().filter(|error| error.rule.id.starts_with("syntax.")).count()
}

/// A function that had to be printed anew is shown in custom form, if it is valid.
fn tidy(reader: &Reader, program: &Program, completed: String) -> String {
    if !program.text.contains(UNKNOWN_VALUE) || completed.contains("@fragment(") {
        return completed;
    }
    let source = Source::new("", &completed);
    let parsed = reader.check(&source, source.content());
    let module = parsed.module.filter(|_| parsed.errors.is_empty());
    module.map_or_else(|| completed.clone(), |module| irlab_syntax::print(&parsed.ir, module, &PrintOptions::default()))
}

fn title(text: &str) -> String {
    let lines = || text.lines().map(str::trim).filter(|line| !line.starts_with(['/', '#', '!']));
    let line = lines().find(|line| line.contains('@')).or_else(|| lines().next()).unwrap_or_default();
    line[..line.floor_char_boundary(LONGEST_TITLE)].trim_end_matches([' ', '{']).into()
}

fn summary(found: &Found, count: usize) -> String {
    let first = found.programs.first();
    let mut sentences = Vec::new();
    match count {
        0 => return String::new(),
        1 if first.is_some_and(|program| program.quoted_by.is_some()) => {
            sentences.push("This error quotes its op, which can go in a function of its own.".into())
        }
        1 if found.has_other_text => sentences.push("There is IR inside this text.".into()),
        1 => {}
        _ => sentences.push(format!("There are {count} programs inside this text.")),
    }
    if !found.replaced.is_empty() {
        sentences.push(format!("It has {}.", listed(&found.replaced)));
    }
    if first.is_some_and(|program| program.text.contains(UNKNOWN_VALUE)) {
        sentences.push(format!("Each `{UNKNOWN_VALUE}` can become an argument of its own."));
    }
    sentences.join(" ")
}

fn named_pipeline(cx: &Context, found: &Found) -> Option<String> {
    let of_reproducer = |program: &Program| {
        let (_, rest) = program.text.split_once("mlir_reproducer")?.1.split_once("pipeline: \"")?;
        let text = rest.lines().next()?.rsplit_once('"')?.0.replace("\\22", "\"");
        run_line::skipping_unknown(cx, &text)
    };
    let of_commands = || found.commands.iter().find_map(|command| run_line::of_command(cx, command));
    found.programs.iter().find_map(of_reproducer).or_else(of_commands)
}
