//! A lesson's folder as an exercise.

use irlab_protocol::{Exercise, Program};

const PIPELINE_HEADER: &str = "// passes:";

/// `files` are pairs of a name and a text.
pub fn read_lesson(files: &[(String, String)]) -> Result<Exercise, String> {
    let file = |name: &str| {
        let (_, text) = files.iter().find(|file| file.0 == name)?;
        Some(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
    };
    let required = |name: &str| file(name).ok_or_else(|| format!("The lesson has no {name}."));
    let start = program(&required("start.mlir")?, &Program::default(), file("start.opdef"));
    let solution = program(&file("solution.mlir").unwrap_or_default(), &start, file("solution.opdef"));
    let solution = (solution != start).then_some(solution);
    let mut exercise = Exercise { version: Exercise::VERSION, start, solution, ..Exercise::default() };

    let text = required("lesson.md")?;
    let (title, rest) =
        text.strip_prefix("# ").and_then(|text| text.split_once('\n')).ok_or("A lesson starts with `# Its title`.")?;
    exercise.title = title.trim().into();
    for (index, section) in rest.split("\n## ").enumerate() {
        match section.split_once('\n').unwrap_or((section, "")) {
            _ if index == 0 => exercise.instructions = section.into(),
            ("Goal", body) => exercise.goal = body.trim().trim_matches('`').trim().into(),
            ("Hint", body) => exercise.hints.push(body.trim().into()),
            ("Afterword", body) => exercise.afterword = body.trim().into(),
            _ => exercise.instructions += &format!("\n## {section}"),
        }
    }
    Ok(exercise)
}

/// What `text` and `dialect` leave out is as in `base`.
fn program(text: &str, base: &Program, dialect: Option<String>) -> Program {
    let header = text.strip_prefix(PIPELINE_HEADER).map(|rest| rest.split_once('\n').unwrap_or((rest, "")));
    let (pipeline, source) = header.unwrap_or((&base.pipeline, text));
    Program {
        source: if source.trim().is_empty() { &base.source } else { source.trim_start_matches('\n') }.into(),
        pipeline: pipeline.trim().into(),
        dialect: dialect.unwrap_or_else(|| base.dialect.clone()),
    }
}
