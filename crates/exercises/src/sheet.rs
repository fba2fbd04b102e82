//! What the page shows of an exercise, apart from how an answer fares.

use irlab_protocol::{Exercise, Program, Prose, Sheet};
use sha2::{Digest, Sha256};

use crate::flaws::{flaws, weakness};
use crate::goal::admit;
use crate::listing::{self, element};
use crate::reference::Reference;
use crate::task::Task;
use crate::{Dialects, read_markdown};

/// `rule_ids` are those that a goal may name. If there are none, any id passes.
pub fn sheet(dialects: Dialects, rule_ids: &[&str], exercise: &Exercise) -> Sheet {
    if let Err(refusal) = admit(exercise) {
        return Sheet { flaws: vec![refusal], ..Sheet::default() };
    }
    let hints = exercise.hints.iter().filter(|hint| !hint.trim().is_empty());
    let shown_solution = exercise.solution.as_ref().filter(|_| !exercise.hides_solution);
    let mut sheet = Sheet {
        instructions: read_markdown(&exercise.instructions),
        hints: hints.map(|hint| read_markdown(hint)).collect(),
        solution: shown_solution.map(|solution| changed_parts(&exercise.start, solution)).unwrap_or_default(),
        afterword: read_markdown(&exercise.afterword),
        fingerprint: fingerprint(exercise),
        ..Sheet::default()
    };
    match Task::new(dialects, exercise) {
        Ok(task) => review(&task, rule_ids, &mut sheet),
        Err(flaw) => (sheet.flaws, sheet.solution_flaw) = (vec![flaw.clone()], Some(flaw)),
    }
    sheet
}

/// Adds what the author needs to know.
fn review(task: &Task, rule_ids: &[&str], sheet: &mut Sheet) {
    let learnt = match task.exercise {
        Exercise { solution: Some(solution), .. } => task.learn(solution).map(Some),
        Exercise { solution_results, .. } if !solution_results.is_empty() => {
            Reference::read(solution_results).map(Some)
        }
        _ => Ok(None),
    };
    sheet.solution_flaw = learnt.as_ref().err().cloned();
    let reference = learnt.ok().flatten();
    sheet.solution_results = reference.as_ref().map(Reference::write).unwrap_or_default();
    sheet.flaws = flaws(task, reference.as_ref(), rule_ids);
    sheet.flaws.extend(sheet.solution_flaw.clone());
    if sheet.flaws.is_empty() {
        sheet.flaws.extend(weakness(task, reference.as_ref()));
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

/// A hidden solution counts by its results, which the author and the students both have.
fn fingerprint(exercise: &Exercise) -> String {
    let results = Some(&exercise.solution_results).filter(|results| exercise.hides_solution && !results.is_empty());
    let programs = [Some(&exercise.start), exercise.solution.as_ref().filter(|_| results.is_none())];
    let texts =
        programs.into_iter().flatten().flat_map(|program| [&program.source, &program.pipeline, &program.dialect]);
    let mut hash = Sha256::new_with_prefix([exercise.edition.map_or(0, |edition| edition as u8 + 1)]);
    for text in texts.chain(results).chain([&exercise.goal]) {
        hash.update((text.len() as u32).to_le_bytes());
        hash.update(text);
    }
    let groups: Vec<_> = hash.finalize()[..6].chunks(2).map(|pair| format!("{:02X}{:02X}", pair[0], pair[1])).collect();
    groups.join("-")
}
