//! The shortcuts for repeated ops never show in an answer.

use irlab::{Job, Options, PrintOptions, RuleDoc, Source};

/// With the caches on and off: stopping and going on, and in both forms.
fn assert_read_alike(text: &str) {
    let source = Source::new("", text);
    for (keep_going, generic) in [(false, false), (true, false), (true, true)] {
        let print = PrintOptions { generic, ..PrintOptions::default() };
        let options = Options { keep_going, allow_unregistered: true, print, ..Options::default() };
        let [cached, plain] = [false, true].map(|no_repeat_caches| {
            let outcome = Job::new(Options { no_repeat_caches, ..options.clone() }).run(&source, source.content());
            (outcome.output, outcome.diagnostics)
        });
        assert_eq!(cached, plain, "{text}");
    }
}

/// The second program repeats most lines of the first.
fn twice(first: &str, second: &str) -> String {
    format!("module {{\n{first}\n}}\nmodule {{\n{second}\n}}\n")
}

/// Puts one word of the text in the place of another, drops one, or breaks a line before one.
fn with_slip(text: &str, rng: &mut fastrand::Rng) -> String {
    let mut words: Vec<&str> = text.split_inclusive([' ', '\n', '(', '<', '[']).collect();
    let (at, other) = (rng.usize(..words.len()), words[rng.usize(..words.len())]);
    match rng.u8(..3) {
        0 => words[at] = other,
        1 => words[at] = "",
        _ => words.insert(at, "\n"),
    }
    words.concat()
}

#[test]
fn the_examples_of_the_rules_are_read_alike() {
    for example in RuleDoc::all().into_iter().filter_map(|doc| doc.example.as_ref()) {
        assert_read_alike(&twice(example.good, example.good));
        assert_read_alike(&twice(example.good, example.bad));
    }
}

#[test]
fn seeded_programs_are_read_alike_with_and_without_slips() {
    let mut rng = fastrand::Rng::with_seed(1);
    for seed in 0..12 {
        let custom =
            if seed % 2 == 0 { irlab_programs::module(seed, 60) } else { irlab_programs::arrays::module(seed, 1) };
        let generic = irlab::RunRequest { source: custom.clone(), generic: true, ..Default::default() };
        for text in [custom, irlab::run(&generic).output.unwrap()] {
            assert_read_alike(&twice(&text, &text));
            for _ in 0..6 {
                assert_read_alike(&twice(&text, &with_slip(&text, &mut rng)));
            }
        }
    }
}

#[test]
fn what_differs_between_two_lines_that_look_alike_is_seen() {
    let body = |lines: &str| {
        format!("func.func @f(%m: memref<4x4xf32>, %i: index, %j: index, %x: i32, %y: i64) {{\n{lines}\nreturn\n}}\n")
    };
    for lines in [
        "%0 = affine.load %m[%i, %j] : memref<4x4xf32>\n%1 = affine.load %m[%i, %i] : memref<4x4xf32>\n%2 = affine.load %m[%j, %i] : memref<4x4xf32>",
        "%0 = arith.extsi %x : i32 to i64\n%1 = arith.extsi %y : i32 to i64\n%2 = arith.extsi %none : i32 to i64",
        "%0:2 = \"a.b\"(%x) : (i32) -> (i32, i32)\n%1:2 = \"a.b\"(%0#1) : (i32) -> (i32, i32)\n%2:2 = \"a.b\"(%1#1) : (i32) -> (i32, i32)\n%3:2 = \"a.b\"(%x#1) : (i32) -> (i32, i32)",
        "\"a.b\"() {s = \"%x\"} : () -> ()\n\"a.b\"() {s = \"%y\"} : () -> ()\n\"a.b\"() {s = \"%i\"} : () -> ()",
        "%0 = arith.constant 1\n%1 = arith.constant 1\n: i8\n%2 = arith.constant 1 loc(\"a\")\n%3 = arith.constant 1 loc(\"b\")",
    ] {
        assert_read_alike(&body(lines));
    }
}
