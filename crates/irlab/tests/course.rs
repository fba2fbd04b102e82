//! Every lesson can be solved, and none by doing less than it asks.

use std::fs;
use std::path::{Path, PathBuf};

use irlab::{Exercise, JudgeRequest, Judgement, LessonRequest, Program, Prose, RuleDoc, SheetRequest};

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn name(path: &Path) -> String {
    path.file_name().unwrap().to_string_lossy().into_owned()
}

fn lesson_files() -> Vec<(String, Vec<(String, String)>)> {
    let parts = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/lessons/course"));
    let folders = parts.iter().flat_map(|part| entries(part)).filter(|path| path.is_dir());
    let files =
        |folder: &Path| entries(folder).iter().map(|file| (name(file), fs::read_to_string(file).unwrap())).collect();
    folders.map(|folder| (name(&folder).split_once('-').unwrap().1.into(), files(&folder))).collect()
}

fn lessons() -> Vec<(String, Exercise)> {
    lesson_files().into_iter().map(|(id, files)| (id, irlab::read_lesson(&LessonRequest(files)).unwrap())).collect()
}

fn judge(exercise: &Exercise, answer: &Program) -> Judgement {
    irlab::judge(&JudgeRequest { exercise: exercise.clone(), answer: answer.clone() })
}

#[test]
fn the_start_fails_and_the_solution_passes() {
    let mut faults = Vec::new();
    for (id, lesson) in lessons() {
        let (start, solution) = (judge(&lesson, &lesson.start), judge(&lesson, lesson.solution.as_ref().unwrap()));
        if !start.checks.iter().any(|check| check.missing.as_ref().is_some_and(|why| !why.is_empty())) {
            faults.push(format!("{id}: the start is not told what is missing"));
        }
        if !solution.is_solved() {
            let misses: Vec<_> = solution.checks.into_iter().filter_map(|check| check.missing).collect();
            faults.push(format!("{id}: the solution misses {misses:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The text without each run of its lines.
fn cuts(text: &str) -> Vec<String> {
    let lines: Vec<_> = text.lines().collect();
    let runs = (0..lines.len()).flat_map(|start| (start + 1..=lines.len()).map(move |end| (start, end)));
    runs.map(|(start, end)| [&lines[..start], &lines[end..]].concat().join("\n")).collect()
}

#[test]
fn no_empty_or_gutted_answer_passes() {
    for (id, lesson) in lessons() {
        let (start, solution) = (&lesson.start, lesson.solution.as_ref().unwrap());
        let inputs = cuts(&start.source).into_iter().map(|source| Program { source, ..start.clone() });
        let dialects = cuts(&start.dialect).into_iter().map(|dialect| Program { dialect, ..start.clone() });
        let empty = ["", "module {}"].map(|source| Program { source: source.into(), ..solution.clone() });
        for answer in inputs.chain(dialects).chain(empty).chain([Program::default()]) {
            assert!(!judge(&lesson, &answer).is_solved(), "{id} accepts {answer:#?}");
        }
    }
}

#[test]
fn pasting_what_the_passes_make_does_not_pass() {
    for (id, lesson) in lessons() {
        let Program { source, pipeline, .. } = lesson.solution.clone().unwrap();
        let reply = irlab::run(&irlab::RunRequest { source, pipeline, ..Default::default() });
        if let Some(source) = reply.output.filter(|_| reply.ops_before != reply.ops_after) {
            assert!(!judge(&lesson, &Program { source, ..lesson.start.clone() }).is_solved(), "{id}");
        }
    }
}

fn addresses(prose: &[Prose]) -> Vec<&str> {
    fn of(part: &Prose) -> Vec<&str> {
        match part {
            Prose::Text(_) => Vec::new(),
            Prose::Element { children, .. } => addresses(children),
            Prose::Link { address, .. } => vec![address],
        }
    }
    prose.iter().flat_map(of).collect()
}

#[test]
fn each_lesson_is_complete_and_links_to_rules_that_exist() {
    let pages: Vec<_> = RuleDoc::all().iter().map(|doc| format!("rules/{}.html", doc.rule.id)).collect();
    for (id, lesson) in lessons() {
        let sheet = irlab::sheet(&SheetRequest(lesson));
        assert!(!sheet.hints.is_empty() && !sheet.solution.is_empty() && !sheet.afterword.is_empty(), "{id}");
        for address in addresses(&[sheet.instructions, sheet.hints.concat(), sheet.afterword].concat()) {
            assert!(pages.iter().any(|page| page == address), "{id} links to {address}");
        }
    }
}

#[test]
fn a_lesson_reads_the_same_with_crlf_and_a_byte_order_mark() {
    for (id, files) in lesson_files() {
        let saved = files.iter().map(|(name, text)| (name.clone(), format!("\u{feff}{}", text.replace('\n', "\r\n"))));
        assert_eq!(
            irlab::read_lesson(&LessonRequest(saved.collect())),
            irlab::read_lesson(&LessonRequest(files)),
            "{id}"
        );
    }
}

/// Links, drafts and progress name a lesson by its id. Add to the frozen list, and never take from it.
#[test]
fn ids_are_unique_and_never_go_away() {
    let ids: Vec<_> = lesson_files().into_iter().map(|(id, _)| id).collect();
    for id in
        include_str!("../../../web/model/tests/frozen/lesson-ids.txt").lines().chain(ids.iter().map(String::as_str))
    {
        assert_eq!(ids.iter().filter(|other| *other == id).count(), 1, "{id}");
    }
}

/// Replaces a short stretch of `text` by another stretch of it, or by something odd.
fn garble(random: &mut fastrand::Rng, text: &mut String) {
    let mut stretch = |text: &str| {
        let start = text.floor_char_boundary(random.usize(..=text.len()));
        start..text.floor_char_boundary(start + random.usize(..12))
    };
    let (old, copied) = (stretch(text), text[stretch(text)].to_owned());
    let odd = ["", "é", "\"", "\0", "{{", "[[", "]]", "}", "\n", "\u{feff}", "^x:", &copied, &copied, &copied];
    text.replace_range(old, odd[random.usize(..odd.len())]);
}

#[test]
fn a_garbled_exercise_or_answer_still_gets_a_verdict() {
    let mut random = fastrand::Rng::with_seed(6);
    for (id, lesson) in lessons() {
        for _ in 0..5 {
            let (mut exercise, mut answer) = (lesson.clone(), lesson.solution.clone().unwrap());
            let Exercise { goal, instructions, start, .. } = &mut exercise;
            let texts = [goal, instructions, &mut start.source, &mut answer.source];
            for _ in 0..2 {
                let index = random.usize(..texts.len());
                garble(&mut random, texts[index]);
            }
            assert!(!judge(&exercise, &answer).checks.is_empty(), "{id}");
            assert!(!irlab::sheet(&SheetRequest(exercise)).instructions.is_empty(), "{id}");
        }
    }
}
