//! A fix keeps what the author meant, or else says that it is a guess.

use fastrand::Rng;
use irlab::{Edit, Explain, ExplainRequest, Fix, Job, Options, RunRequest, Source, explain, run};
use regex_lite::Regex;

fn request(source: &str) -> RunRequest {
    RunRequest { source: source.into(), ..RunRequest::default() }
}

fn fixes(source: &str, diagnostic: usize) -> Vec<Fix> {
    explain(&ExplainRequest { run: request(source), diagnostic: diagnostic as u32 }).fixes
}

/// Takes the first fix until no error is left. Gives the text, and whether a guess led there.
fn repair(source: &str) -> Option<(String, bool)> {
    let (mut text, mut has_guessed) = (source.to_string(), false);
    for _ in 0..8 {
        let errors = run(&request(&text)).diagnostics.len();
        if errors == 0 {
            return Some((text, has_guessed));
        }
        let fix = (0..errors).find_map(|index| fixes(&text, index).into_iter().next())?;
        has_guessed |= fix.guess;
        text = Edit::apply(&fix.edits, &text);
    }
    None
}

/// An entry of `slips.txt`.
struct Case {
    is_guess: bool,
    help: &'static str,
    written: String,
    meant: Option<String>,
}

fn cases() -> Vec<Case> {
    let program = |lines: Vec<&str>| {
        if lines.iter().any(|line| line.contains("func.func")) {
            return lines.join("\n") + "\n";
        }
        let head = "func.func @f(%n: i32, %x: f32, %i: index, %c: i1, %m: memref<4xf32>, %t: tensor<4xf32>) {";
        format!("func.func private @g(i32) -> f32\n{head}\n  {}\n  return\n}}\n", lines.join("\n  "))
    };
    let case = |entry: &'static str| {
        let (kind, help) = entry.lines().next().unwrap().split_once(':').unwrap();
        let side = |sign: &str| -> Vec<_> {
            entry.lines().filter_map(|line| line.strip_prefix(sign).or(line.strip_prefix("  "))).collect()
        };
        let meant = (kind != "words").then(|| program(side("+ ")));
        Case { is_guess: kind == "guess", help: help.trim(), written: program(side("- ")), meant }
    };
    include_str!("slips.txt").split("\n\n").skip(1).map(case).collect()
}

#[test]
fn each_slip_has_its_words_and_its_fix() {
    let mut faults = Vec::new();
    for Case { is_guess, help, written, meant } in cases() {
        let said = run(&request(&written)).diagnostics.first().and_then(|error| error.help.clone()).unwrap_or_default();
        if !said.contains(help) {
            faults.push(format!("{written}has the help: {said}"));
        }
        let Some(meant) = meant else { continue };
        for ending in ["\n", "\r\n"] {
            let repaired = repair(&written.replace('\n', ending));
            if repaired != Some((meant.replace('\n', ending), is_guess)) {
                faults.push(format!("{written}became {repaired:?}"));
                break;
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn guesses_come_after_the_one_sure_fix() {
    let marks = |source: &str| fixes(source, 0).iter().map(|fix| fix.guess).collect::<Vec<_>>();
    assert_eq!(marks("func.func @f(%n: i32) {\n  %y = arith.muli %n, %n : i64\n  return\n}"), [false, true, true]);
}

#[test]
fn an_op_that_does_something_else_is_never_offered() {
    for (written, ty) in [("maxf", "f32"), ("minf", "f32"), ("modi", "i32"), ("noti", "i32"), ("negi", "i32")] {
        let source = format!("func.func @f(%a: {ty}) {{\n  %y = arith.{written} %a, %a : {ty}\n  return\n}}");
        for fix in fixes(&source, 0) {
            assert!(["max", "min", "rem"].iter().any(|stem| fix.title.contains(stem)), "{written}: {}", fix.title);
        }
    }
}

#[test]
fn the_table_of_op_names_leads_only_to_ops_that_exist() {
    let (cx, table) = (irlab::context(), include_str!("../../explain/src/op_names.txt"));
    let rows = table.lines().filter(|line| !line.starts_with('#'));
    let targets = rows.filter_map(|line| line.split_once(" = ").or(line.split_once(" > ")));
    for name in targets.flat_map(|(_, ops)| ops.split_whitespace()).filter(|&name| name != "|") {
        assert!(cx.op_info(name).schema.is_some(), "{name}");
    }
}

#[test]
fn a_job_gives_fixes_to_the_first_fifty_errors() {
    let text = "%a = arith.constant 1 : i8\n".to_string() + &"arith.add %a, %a : i8\n".repeat(52);
    let (source, options) =
        (Source::new("", &text), Options { keep_going: true, explain: Explain::All, ..Options::default() });
    let explanations = Job::new(options).run(&source, source.content()).explanations;
    assert_eq!((explanations.len(), explanations.iter().filter(|it| !it.fixes.is_empty()).count()), (52, 50));
}

/// Puts characters that no token has, and stray brackets, at random places.
#[test]
fn garbled_text_gets_words_and_sound_edits() {
    let junk = ["“", "é", ";", "#", "'", "/*", "%", "@", "<", ">", "(", ")", "{", "}", "=", ":", "\n", "0"];
    let mut random = Rng::with_seed(1);
    for Case { mut written, .. } in cases().into_iter().chain(cases()) {
        let start = written.floor_char_boundary(written.len() - random.usize(..written.len().min(70)));
        written.replace_range(start..(start + random.usize(..3)).min(written.len()), junk[random.usize(..junk.len())]);
        for index in 0..run(&request(&written)).diagnostics.len() {
            for fix in fixes(&written, index) {
                assert_ne!(Edit::apply(&fix.edits, &written), written, "{}", fix.title);
            }
        }
    }
}

const PROGRAM: &str = "\
func.func @scale(%value: f32, %factor: f32) -> f32 {
  %product = arith.mulf %value, %factor : f32
  %shifted = arith.subf %product, %value : f32
  return %shifted : f32
}

func.func @total(%data: memref<8xf32>, %count: index, %gain: f32) -> f32 {
  %first = arith.constant 0 : index
  %stride = arith.constant 1 : index
  %empty = arith.constant 0.0 : f32
  %result = scf.for %position = %first to %count step %stride iter_args(%sofar = %empty) -> (f32) {
    %item = memref.load %data[%position] : memref<8xf32>
    %scaled = func.call @scale(%item, %gain) : (f32, f32) -> f32
    %larger = arith.cmpf ogt, %scaled, %sofar : f32
    %chosen = arith.select %larger, %scaled, %item : f32
    %updated = arith.addf %sofar, %chosen : f32
    scf.yield %updated : f32
  }
  return %result : f32
}
";

/// What a slip replaces, and with what.
const SLIPS: [(&str, &str); 14] = [
    (r"(%\w+), (%\w+ :)", "$1 $2"),
    (r"(, |return |yield )%(\w+ :)", "$1$2"),
    (r"(?m)^( +)%", "$1"),
    (r"(?m)(32|index|>)$", "$1;"),
    (r"(?m)(%\w+) : (f32|memref<8xf32>)$", "$1"),
    (r"@", ""),
    (r"\) -> f32 \{", ") f32 {"),
    (r"f32", "float"),
    (r"(?m)\{$", "{\n  # why"),
    (r"(arith\.|memref\.|  re)(\w)(\w)(\w\w)", "$1$3$2$4"),
    (r"arith\.(add|sub|mul)f", "$1"),
    (r"arith\.(\w+)", "$1"),
    (r"(, %\w)(\w)(\w)(\w+ :)", "$1$3$2$4"),
    (r"\n\}\n$", "\n"),
];

fn slip(random: &mut Rng, text: &str) -> String {
    let (pattern, replacement) = SLIPS[random.usize(..SLIPS.len())];
    let places: Vec<_> = Regex::new(pattern).unwrap().captures_iter(text).collect();
    let Some(place) = random.choice(&places) else { return text.into() };
    let (mut slipped, whole) = (text[..place.get(0).unwrap().start()].to_string(), place.get(0).unwrap());
    place.expand(replacement, &mut slipped);
    slipped + &text[whole.end()..]
}

#[test]
fn sure_fixes_never_change_a_program_and_nearly_always_restore_it() {
    let meaning = |text: &str| run(&request(text)).output.unwrap();
    let (count, mut lost) = (std::env::var("SEEDS").map_or(60, |seeds| seeds.parse().unwrap()), Vec::new());
    for seed in 0..count {
        let mut random = Rng::with_seed(seed);
        let broken = (0..=seed % 3).fold(PROGRAM.to_string(), |text, _| slip(&mut random, &text));
        match repair(&broken) {
            Some((repaired, _)) if meaning(&repaired) == meaning(PROGRAM) => {}
            Some((repaired, false)) => panic!("{broken}silently became\n{repaired}"),
            _ => lost.push(broken),
        }
    }
    assert!(lost.len() as u64 <= count / 20, "{}", lost.join("\n"));
}
