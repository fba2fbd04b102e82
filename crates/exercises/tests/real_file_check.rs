//! Compares the matcher with LLVM's tool on seeded pairs of patterns and a text.
//!
//! `FILECHECK=FileCheck-22 cargo test -p irlab-exercises --test real_file_check -- --ignored`

use std::io::Write;
use std::process::{Command, Stdio};
use std::{env, fs};

use fastrand::Rng;
use irlab_exercises::FileCheck;

const WORDS: [&str; 18] =
    ["%0", "%1", "%a", "=", "add", "addi", "a", "ab", "i32", ":", ",", "<4>", "[1]", "[[2]]", "{", "}", "{x}", ";"];
const REGEXES: &str = r".* .+ [^;]* [^,]+ [a-z]+ [0-9]+ %[a-z0-9]+ a|ab|add (a|ad)(d|di)? a?(ab)? \< \[ [[] []] []a] [^]]* {.*
    \{ ^ $ [[:space:]]+ [[:alpha:]]* [[:<:]] [[:>:]] .{2} [a-z]{1,3}. d{2,}i \d \w+ [\w]+ (.)* () a** a| (a [a- a{,2 [a-]+ \n";
const KINDS: [&str; 13] =
    ["", "", "", "-NEXT", "-NEXT", "-SAME", "-NOT", "-DAG", "-DAG", "-LABEL", "-COUNT-2", "-EMPTY", "{LITERAL}"];

fn line(random: &mut Rng) -> Vec<&'static str> {
    (0..random.usize(..7)).map(|_| WORDS[random.usize(..WORDS.len())]).collect()
}

/// Some words of a line, a few of them replaced by regexes and variables.
fn pattern(random: &mut Rng, words: &[&str], defined: &mut Vec<char>) -> String {
    let regexes: Vec<_> = REGEXES.split_whitespace().chain(["[^ ]+"; 4]).chain([".*"; 8]).collect();
    let mut pattern = String::new();
    for word in words.iter().skip(random.usize(..=words.len() / 2)).take(random.usize(1..5)) {
        let (regex, name) = (regexes[random.usize(..regexes.len())], random.char('A'..='C'));
        pattern += &match random.u8(..10) {
            0 | 1 => format!("{{{{{regex}}}}}"),
            2 | 3 => {
                defined.push(name);
                format!("[[{name}:{regex}]]")
            }
            4 if defined.contains(&name) => format!("[[{name}]]"),
            _ => word.to_string(),
        };
        pattern += [" ", " ", " ", " ", "  ", ""][random.usize(..6)];
    }
    pattern
}

fn pair(random: &mut Rng) -> (String, String) {
    let lines: Vec<_> = (0..random.usize(2..7)).map(|_| line(random)).collect();
    let (mut checks, mut defined, mut at) = (String::new(), Vec::new(), 0);
    for index in 0..random.usize(1..4) {
        let kind = if index == 0 && random.bool() { "" } else { KINDS[random.usize(..KINDS.len())] };
        let pattern =
            if kind == "-EMPTY" { String::new() } else { pattern(random, &lines[at % lines.len()], &mut defined) };
        checks += &format!("CHECK{kind}: {pattern}\n");
        at += [0, 1, 1, 1][random.usize(..4)];
    }
    (checks, lines.iter().map(|words| words.join(" ") + "\n").collect())
}

fn real_verdict(checks: &str, text: &str) -> bool {
    let file = format!("{}/checks.txt", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&file, checks).unwrap();
    let mut command = Command::new(env::var("FILECHECK").unwrap_or("FileCheck".into()));
    let mut tool =
        command.args([&file, "--dump-input=never"]).stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    // It reads no input if it refuses a pattern.
    _ = tool.stdin.take().unwrap().write_all(text.as_bytes());
    tool.wait().unwrap().success()
}

#[test]
#[ignore = "needs LLVM's FileCheck"]
fn it_agrees_with_the_real_tool() {
    let (mut matches, mut differences) = (0, Vec::new());
    for seed in 0..6_000 {
        let (checks, text) = pair(&mut Rng::with_seed(seed));
        let mut file_check = FileCheck::default();
        let own = checks.lines().try_for_each(|line| file_check.add(line)).and_then(|()| file_check.check(&text));
        matches += usize::from(own.is_ok());
        if own.is_ok() != real_verdict(&checks, &text) {
            differences.push(format!("{checks}{text}{own:?}\n"));
        }
    }
    println!("{matches} pairs match");
    assert!(matches > 1_000 && differences.is_empty(), "{} differ:\n{}", differences.len(), differences.join("\n"));
}
