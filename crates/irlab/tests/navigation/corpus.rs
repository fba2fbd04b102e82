//! What must hold for any text, tried on the command's test files and on damaged copies of them.

use std::fs;

use irlab::Edit;
use irlab::navigation::{GraphKind, GraphRequest};

use crate::{open, request};

fn chunks() -> Vec<String> {
    let list = |folder| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = list(concat!(env!("CARGO_MANIFEST_DIR"), "/../opt/tests/ir").into())
        .filter(|path| path.is_dir())
        .flat_map(list);
    let files: std::collections::BTreeSet<_> =
        files.filter(|path| path.extension().is_some_and(|it| it == "mlir")).collect();
    let texts = files.iter().filter_map(|path| fs::read_to_string(path).ok());
    texts
        .flat_map(|text| text.split("// -----").map(String::from).collect::<Vec<_>>())
        .filter(|chunk| chunk.len() < 6000)
        .collect()
}

fn meaning(text: &str) -> (Option<String>, Vec<String>) {
    let reply = irlab::run(&request(&text.replace("expected-", "")));
    (
        reply.output.map(|output| output.split_whitespace().collect()),
        reply.diagnostics.into_iter().map(|found| found.rule).collect(),
    )
}

#[test]
fn formatting_and_renaming_keep_the_meaning() {
    let mut rng = fastrand::Rng::with_seed(1);
    for text in chunks() {
        let before = meaning(&text);
        // The printer takes these names from the text.
        if before.0.is_none() || text.contains("tfg.") {
            continue;
        }
        let flat: String = text.replace("expected-", "").lines().flat_map(|line| [line.trim_start(), "\n"]).collect();
        let revision = open(&flat).navigator.format();
        let tidy = Edit::apply(&revision.edits, &flat);
        assert_eq!((revision.refusal, meaning(&tidy)), (None, before.clone()), "{tidy}");
        assert_eq!(tidy.split_whitespace().collect::<String>(), flat.split_whitespace().collect::<String>());
        assert_eq!(open(&tidy).navigator.format().edits, [], "{tidy}");

        let editor = open(&text);
        let names =
            text.match_indices(['%', '^']).filter_map(|(at, _)| editor.navigator.mentions(at as u32)?.definition);
        for name in rng.choose_multiple(names, 2) {
            let revision = editor.navigator.rename(name.start, "renamed");
            let renamed = Edit::apply(&revision.edits, &text);
            let (output, rules) = meaning(&renamed);
            assert_eq!((revision.refusal, &rules), (None, &before.1), "{renamed}");
            // A name that an op of an unknown dialect defines is printed as it is written.
            assert!(output == before.0 || output.is_some_and(|output| output.contains("%renamed")), "{renamed}");
        }
    }
}

#[test]
fn every_question_has_an_answer_in_damaged_text() {
    let mut rng = fastrand::Rng::with_seed(2);
    for mut text in chunks() {
        for _ in 0..rng.usize(0..3) {
            let start = text.floor_char_boundary(rng.usize(..=text.len()));
            let end = text.floor_char_boundary(start + rng.usize(..12));
            text.replace_range(
                start..end,
                rng.choice(["", "", "}", "{", "%", "\"", "\n", "é🙂", "(", "@", "loc(", "\r"]).unwrap(),
            );
        }
        let editor = open(&text);
        let navigator = &editor.navigator;
        navigator.structure().folds.into_iter().for_each(|fold| assert!(editor.slice(fold).contains('\n')));
        let tidy = Edit::apply(&navigator.format().edits, &text);
        assert_eq!(tidy.split_whitespace().collect::<String>(), text.split_whitespace().collect::<String>());
        for kind in [GraphKind::Control, GraphKind::Data, GraphKind::Calls] {
            let at = rng.u32(..=text.len() as u32);
            let nodes = navigator
                .graph(GraphRequest { kind, at, dominators: true })
                .into_iter()
                .flat_map(|drawing| drawing.nodes);
            let places = nodes.map(|node| node.place).chain(navigator.hover(at).map(|hover| hover.place));
            for place in places.chain(navigator.complete(at, false).map(|found| found.place)) {
                assert!(text.get(place.start as usize..place.end as usize).is_some(), "{place:?} in {text}");
            }
        }
    }
}

#[test]
fn names_link_in_programs_of_unknown_dialects() {
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/unknown-dialects")).unwrap() {
        let editor = open(&fs::read_to_string(entry.unwrap().path()).unwrap());
        assert_eq!(editor.navigator.format().refusal, None, "{}", editor.text);
        for (at, _) in editor.text.match_indices(['%', '^', '@']) {
            let line = editor.text[..at].rsplit('\n').next().unwrap();
            // A declaration's parameters are defined nowhere.
            if let Some(found) = editor.navigator.mentions(at as u32).filter(|_| !line.contains("func")) {
                assert!(found.definition.is_some(), "{} after {line}", found.name);
            }
        }
    }
}
