//! `--explain` and `--list-rules`.

use irlab::{RuleDoc, StatedRule, UserDialect, near};
use serde_json::json;

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}\n")).collect()
}

fn examples(bad: &str, good: &str, args: &[&str]) -> String {
    let flags = if args.is_empty() { String::new() } else { format!(", with {}", args.join(" ")) };
    format!("\nThis breaks the rule{flags}:\n\n{}\nThis keeps it:\n\n{}", indented(bad), indented(good))
}

pub fn explain(id: &str, dialect: &UserDialect) -> Result<String, String> {
    if let Some(StatedRule { title, reason, bad, good, .. }) = dialect.stated_rule(id) {
        let shown = if bad.is_empty() { String::new() } else { examples(&bad, &good, &[]) };
        return Ok(crate::render::without_controls(format!("{id}: {title}\n\n{reason}\n{shown}")));
    }
    let all = RuleDoc::all();
    let Some(doc) = all.iter().find(|doc| doc.rule.id == id) else {
        let guess = near(id, all.iter().map(|doc| doc.rule.id)).first().map(|id| format!("; did you mean '{id}'?"));
        return Err(format!("there is no rule '{id}'{}", guess.unwrap_or("; --list-rules lists them".into())));
    };
    let mut text = format!("{id}: {}\n\n{}\n", doc.rule.title, doc.explanation());
    if let Some(example) = &doc.example {
        text += &examples(example.bad, example.good, example.args);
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
