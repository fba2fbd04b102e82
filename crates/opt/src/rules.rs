//! `--explain` and `--list-rules`.

use irlab::{RuleDoc, near};
use serde_json::json;

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}\n")).collect()
}

pub fn explain(id: &str) -> Result<String, String> {
    let all = RuleDoc::all();
    let Some(doc) = all.iter().find(|doc| doc.rule.id == id) else {
        let guess = near(id, all.iter().map(|doc| doc.rule.id)).first().map(|id| format!("; did you mean '{id}'?"));
        return Err(format!("there is no rule '{id}'{}", guess.unwrap_or("; --list-rules lists them".into())));
    };
    let mut text = format!("{id}: {}\n\n{}\n", doc.rule.title, doc.explanation());
    if let Some(example) = &doc.example {
        let flags = if example.args.is_empty() { String::new() } else { format!(", with {}", example.args.join(" ")) };
        text += &format!(
            "\nThis breaks the rule{flags}:\n\n{}\nThis keeps it:\n\n{}",
            indented(example.bad),
            indented(example.good)
        );
    }
    Ok(text)
}

/// A line of JSON for each rule that has an example.
pub fn list() -> String {
    let line = |doc: &RuleDoc| {
        let example = doc.example.as_ref()?;
        let (id, title, explanation) = (doc.rule.id, doc.rule.title, doc.explanation());
        Some(format!(
            "{}\n",
            json!({ "id": id, "title": title, "explanation": explanation, "bad": example.bad, "good": example.good, "args": example.args })
        ))
    };
    RuleDoc::all().into_iter().filter_map(line).collect()
}
