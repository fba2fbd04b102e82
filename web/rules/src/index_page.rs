//! The list of all rules. `web/rules/script` searches what is in it.

use irlab::RuleDoc;
use maud::{Markup, html};

use crate::frame::{family, frame, searchable, with_code};
use crate::sightings::Sightings;

pub fn page(rules: &[&RuleDoc], sightings: &Sightings) -> Markup {
    let families: Vec<_> = rules.chunk_by(|left, right| family(left.rule.id) == family(right.rule.id)).collect();
    let about =
        format!("The {} rules that irlab checks MLIR against: why each exists, and how to keep it.", rules.len());
    let list = html! {
        nav.chips aria-label="Families" {
            @for rules in &families {
                @let name = family(rules[0].rule.id);
                a href={ "#" (name) } { (name) }
            }
        }
        @for rules in &families {
            @let name = family(rules[0].rule.id);
            h2 id=(name) { (name) }
            ul.rule-list { @for doc in *rules { (entry(doc, sightings)) } }
        }
    };
    let search = searchable("rule", "An id, an op, or a pasted error message", list);
    frame("Rules", &about, html! { h1 { "Rules" } p.about { (about) } (search) })
}

fn entry(doc: &RuleDoc, sightings: &Sightings) -> Markup {
    let (id, seen) = (doc.rule.id, sightings.of(doc.rule.id));
    let ops: Vec<&str> = seen.ops.iter().map(String::as_str).collect();
    html! {
        li data-id=(id) data-ops=(ops.join(" ")) data-messages=(seen.messages.join("\n")) {
            a href={ (id) ".html" } { span { (with_code(doc.rule.title)) } " " code { (id) } }
        }
    }
}
