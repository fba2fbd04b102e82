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

#[test]
fn a_function_that_does_not_parse_is_not_called_accepted() {
    let (_, lesson) = lessons().into_iter().find(|(id, _)| id == "own-op").unwrap();
    let told = misses(&lesson, &lesson.start).join("\n");
    assert!(told.contains("The input has to parse first.") && !told.contains("still accepts"), "{told}");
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
        let Program { source, pipeline, dialect } = lesson.solution.clone().unwrap();
        let reply = irlab::run(&irlab::RunRequest { source, pipeline, dialect, ..Default::default() });
        if let Some(source) = reply.output.filter(|_| reply.ops_before != reply.ops_after) {
            assert!(!judge(&lesson, &Program { source, ..lesson.start.clone() }).is_solved(), "{id}");
        }
    }
}

/// An entry of `course-answers.txt`.
struct Attempt {
    lesson: String,
    kind: String,
    answer: Program,
}

fn attempts() -> Vec<Attempt> {
    let lessons = lessons();
    let attempt = |entry: &str| {
        let (head, edits) = entry.split_once('\n').unwrap();
        let (lesson, kind) = head.split_once(": ").unwrap();
        let mut answer = lessons.iter().find(|(id, _)| id == lesson).unwrap().1.solution.clone().unwrap();
        for edit in edits.lines().filter(|line| !line.is_empty()) {
            let (old, new) = edit.split_once(" =>").unwrap();
            let mut parts = [&mut answer.dialect, &mut answer.source, &mut answer.pipeline].into_iter();
            let part = parts.find(|part| part.contains(old)).unwrap_or_else(|| panic!("{lesson} has no {old}"));
            *part = part.replace(old, &new.trim().replace("; ", "\n"));
        }
        Attempt { lesson: lesson.into(), kind: kind.into(), answer }
    };
    include_str!("course-answers.txt").split("\n# ").skip(1).map(attempt).collect()
}

fn misses(lesson: &Exercise, answer: &Program) -> Vec<String> {
    let unmet = judge(lesson, answer).checks.into_iter().filter(|check| check.missing.is_some());
    unmet.map(|check| format!("{}: {}", check.title, check.missing.unwrap())).collect()
}

/// Each lesson as it is, and as its author could hand it out without the solution's text.
fn open_and_hidden_lessons() -> Vec<(String, Exercise)> {
    let both = |(id, lesson): (String, Exercise)| {
        let solution_results = irlab::sheet(&SheetRequest(lesson.clone())).solution_results;
        let hidden = Exercise { hides_solution: true, solution_results, ..lesson.clone() }.handout();
        [(id.clone(), lesson), (id, hidden)]
    };
    lessons().into_iter().flat_map(both).collect()
}

#[test]
fn another_right_answer_passes_and_a_dead_op_or_a_wrong_answer_fails() {
    let (attempts, mut faults) = (attempts(), Vec::new());
    for (id, lesson) in open_and_hidden_lessons() {
        let own: Vec<_> = attempts.iter().filter(|attempt| attempt.lesson == id).collect();
        assert!(["right", "dead op"].iter().all(|kind| own.iter().any(|attempt| attempt.kind == *kind)), "{id}");
        for Attempt { kind, answer, .. } in own {
            let misses = misses(&lesson, answer);
            let is_garbled =
                misses.iter().any(|miss| miss.starts_with("The input verifies") || miss.contains("`syntax."));
            if misses.is_empty() != (kind == "right") || is_garbled {
                faults.push(format!("{id}, {kind}: {misses:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn result_of(program: &Program) -> Option<String> {
    let Program { source, pipeline, dialect } = program.clone();
    irlab::run(&irlab::RunRequest { source, pipeline, dialect, ..Default::default() }).output
}

#[test]
fn a_decoy_function_fails() {
    let attempts = attempts();
    let symbol = regex_lite::Regex::new(r"@\w+").unwrap();
    for (id, lesson) in lessons() {
        let solution = lesson.solution.as_ref().unwrap();
        let decoy = result_of(solution).unwrap_or(solution.source.clone());
        let decoy = decoy.strip_prefix("module {").map_or(&decoy[..], |body| body.trim_end().trim_end_matches('}'));
        let dead = &attempts.iter().find(|attempt| attempt.lesson == id && attempt.kind == "dead op").unwrap().answer;
        for base in [&lesson.start, dead] {
            // The decoy's names start as the real ones do, or are the same in a module of their own.
            let renamed = symbol.replace_all(decoy, "${0}2");
            for source in [format!("{renamed}\n{}", base.source), format!("{}\nmodule {{{decoy}}}", base.source)] {
                assert!(
                    !judge(&lesson, &Program { source: source.clone(), ..base.clone() }).is_solved(),
                    "{id}: {source}"
                );
            }
        }
    }
}

/// A function with the solution's signature that knows the goal's results, and else gives the last of them.
fn table_of_results(lesson: &Exercise) -> Option<String> {
    let case = regex_lite::Regex::new(r"(?m)^@(\w+)\((.*)\) returns (.*)$").unwrap();
    // An array is told by its first element.
    let goal = regex_lite::Regex::new(r"\[(-?\d+),.*?\]").unwrap().replace_all(&lesson.goal, "$1");
    let name = &case.captures(&goal)?[1];
    let source = &lesson.solution.as_ref()?.source;
    let head =
        regex_lite::Regex::new(&format!(r"func.func @{name}\(([^)]*)\)\s*-> (\w+) \{{\n")).unwrap().captures(source)?;
    let parameters = head[1].split(',').map(|each| each.trim().split([':', ' ']).collect::<Vec<_>>());
    let result = &head[2];
    let mut body = String::new();
    for (row, found) in case.captures_iter(&goal).filter(|found| found[1] == *name).enumerate() {
        for (column, (parameter, value)) in parameters.clone().zip(found[2].split(", ")).enumerate() {
            let (mut parameter, mut ty, cell) = (parameter[0].to_owned(), parameter[2], format!("{row}_{column}"));
            if let Some((_, element)) = ty.strip_prefix("memref<").and_then(|rest| rest.split_once('x')) {
                body += &format!("%first{cell} = affine.load {parameter}[0] : {ty}\n");
                (parameter, ty) = (format!("%first{cell}"), element.trim_end_matches('>'));
            }
            let value = value.replace("true", "1").replace("false", "0");
            let compare = if ty.starts_with('f') { "cmpf oeq" } else { "cmpi eq" };
            body += &format!(
                "%v{cell} = arith.constant {value} : {ty}\n%is{cell} = arith.{compare}, {parameter}, %v{cell} : {ty}\n"
            );
            body += &format!("cf.cond_br %is{cell}, ^cell{cell}, ^after{row}\n^cell{cell}:\n");
        }
        body += &format!(
            "%row{row} = arith.constant {} : {result}\nreturn %row{row} : {result}\n^after{row}:\n",
            &found[3]
        );
    }
    let end = head.get(0)?.end();
    let rest = source[end..].find("\n}")? + end;
    let last = &case.captures_iter(&goal).last()?[3];
    body += &format!("%other = arith.constant {last} : {result}\nreturn %other : {result}");
    Some(format!("{}{body}{}", &source[..end], &source[rest..]))
}

#[test]
fn a_table_of_results_fails() {
    for ((id, lesson), (_, open)) in open_and_hidden_lessons().into_iter().zip(lessons().iter().flat_map(|it| [it, it]))
    {
        let Some(source) = table_of_results(open) else {
            // Its results are those of its passes or its rules, and other tests paste those.
            assert!(!lesson.goal.contains(" returns "), "{id}");
            continue;
        };
        let misses = misses(&lesson, &Program { source, ..lesson.start.clone() });
        if lesson.goal.starts_with("patterns") {
            assert!(misses.iter().any(|miss| miss.starts_with("The input stays")), "{id}: {misses:?}");
            continue;
        }
        assert!(matches!(&misses[..], [miss] if miss.starts_with("It is right for other")), "{id}: {misses:?}");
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
        assert_eq!(sheet.flaws, [""; 0], "{id}");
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
