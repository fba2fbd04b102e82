//! Every rule's examples do what they say.

mod common;

use std::collections::HashSet;

use common::irlab_opt;
use irlab::RuleDoc;
use serde_json::Value;

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap_or_else(|_| panic!("not JSON: {line}"))).collect()
}

#[test]
fn each_bad_example_breaks_its_rule_and_each_repair_keeps_all() {
    let mut failures = Vec::new();
    for (id, example) in RuleDoc::all().into_iter().filter_map(|doc| Some((doc.rule.id, doc.example.as_ref()?))) {
        let args = [example.args, &["--diagnostics=json"]].concat();
        let (bad, good) = (irlab_opt(&args, example.bad), irlab_opt(&args, example.good));
        if json_lines(&bad.stderr).first().is_none_or(|first| first["rule"] != id) {
            failures.push(format!("{id}: the bad example gives {:?}", bad.stderr));
        }
        if good.code != Some(0) {
            failures.push(format!("{id}: the repair gives {:?}", good.stderr));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn ids_are_unique_and_fit_in_an_address() {
    let mut seen = HashSet::new();
    for doc in RuleDoc::all() {
        let id = doc.rule.id;
        assert!(seen.insert(id), "{id} is declared twice");
        assert!(
            id.contains('.') && id.bytes().all(|byte| byte.is_ascii_lowercase() || b"0123456789._-".contains(&byte)),
            "{id}"
        );
        assert!(doc.explanation().len() > 60, "{id} needs a real explanation");
    }
}

#[test]
fn list_rules_gives_each_rule_that_has_an_example() {
    let listed = json_lines(&irlab_opt(&["--list-rules"], "").stdout);
    assert_eq!(listed.len(), RuleDoc::all().iter().filter(|doc| doc.example.is_some()).count());
    let dominance = listed.iter().find(|rule| rule["id"] == "ssa.dominance").unwrap();
    assert!(["title", "explanation", "bad", "good"].iter().all(|key| dominance[key].is_string()));
    assert_eq!(dominance["args"], serde_json::json!([]));
}

#[test]
fn explain_shows_a_rule_or_guesses_at_it() {
    let known = irlab_opt(&["--explain", "ssa.dominance"], "");
    assert!(known.stdout.starts_with("ssa.dominance: A definition runs before each of its uses\n"));
    assert!(known.stdout.contains("This breaks the rule:\n\n    func.func"));
    let unknown = irlab_opt(&["--explain=ssa.dominence"], "");
    assert_eq!((unknown.code, unknown.stderr.contains("did you mean 'ssa.dominance'?")), (Some(1), true));
}
