//! What the page shows of an exercise, apart from how an answer fares.

use irlab_protocol::{Exercise, Program, Prose, Sheet};
use sha2::{Digest, Sha256};

use crate::goal::{Goal, admit};
use crate::listing::{self, element};
use crate::{Dialects, judge, read_markdown};

pub fn sheet(dialects: Dialects, exercise: &Exercise) -> Sheet {
    if let Err(refusal) = admit(exercise) {
        return Sheet { flaws: vec![refusal], ..Sheet::default() };
    }
    let hints = exercise.hints.iter().filter(|hint| !hint.trim().is_empty());
    Sheet {
        instructions: read_markdown(&exercise.instructions),
        hints: hints.map(|hint| read_markdown(hint)).collect(),
        solution: exercise
            .solution
            .as_ref()
            .map(|solution| changed_parts(&exercise.start, solution))
            .unwrap_or_default(),
        afterword: read_markdown(&exercise.afterword),
        fingerprint: fingerprint(exercise),
        flaws: flaws(dialects, exercise),
    }
}

fn changed_parts(start: &Program, solution: &Program) -> Vec<Prose> {
    let mut prose = Vec::new();
    let mut show = |label: &str, part: fn(&Program) -> &str, list: fn(&str) -> Prose| {
        if part(start) != part(solution) {
            prose.extend([element("h4", None, vec![Prose::Text(label.into())]), list(part(solution))]);
        }
    };
    show("Input", |program| &program.source, listing::mlir);
    show("Pipeline", |program| &program.pipeline, listing::plain);
    show("Dialect", |program| &program.dialect, listing::plain);
    prose
}

fn fingerprint(exercise: &Exercise) -> String {
    let programs = [Some(&exercise.start), exercise.solution.as_ref()].into_iter().flatten();
    let texts =
        programs.flat_map(|program| [&program.source, &program.pipeline, &program.dialect]).chain([&exercise.goal]);
    let mut hash = Sha256::new_with_prefix([exercise.edition.map_or(0, |edition| edition as u8 + 1)]);
    for text in texts {
        hash.update((text.len() as u32).to_le_bytes());
        hash.update(text);
    }
    let groups: Vec<_> = hash.finalize()[..6].chunks(2).map(|pair| format!("{:02X}{:02X}", pair[0], pair[1])).collect();
    groups.join("-")
}

fn flaws(dialects: Dialects, exercise: &Exercise) -> Vec<String> {
    if let Err(flaw) = Goal::of(exercise) {
        return vec![flaw];
    }
    let is_solved = judge(dialects, exercise, &exercise.start).is_solved();
    let checks = exercise.solution.iter().flat_map(|solution| judge(dialects, exercise, solution).checks);
    let miss =
        checks.filter_map(|check| Some(format!("The solution misses “{}”. {}", check.title, check.missing?))).next();
    is_solved
        .then(|| "The start already meets the goal, so there is nothing to do.".into())
        .into_iter()
        .chain(miss)
        .collect()
}
