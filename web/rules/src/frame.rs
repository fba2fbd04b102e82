//! What all static pages share.

use maud::{DOCTYPE, Markup, html};

const SECURITY_POLICY: &str = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'";

pub fn frame(title: &str, description: &str, content: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                meta name="description" content=(description);
                meta http-equiv="Content-Security-Policy" content=(SECURITY_POLICY);
                title { (title) " · irlab" }
                link rel="icon" href="../rules/logo.svg";
                link rel="stylesheet" href="../rules/style.css";
                script type="module" src="../rules/script.js" blocking="render" {}
            }
            body {
                header.site {
                    a.home href="../" { img src="../rules/logo.svg" alt="" width="26" height="26"; "irlab" }
                    nav {
                        a.button href="../manual/index.html" { "Manual" }
                        a.button href="../rules/index.html" { "All rules" }
                        a.button href="../ops/index.html" { "All ops" }
                        a.button href="../" { "Playground" }
                    }
                }
                main { (content) }
            }
        }
    }
}

/// A search field for the `li` elements of `list`, which `web/rules/script` brings to life. `noun` is what each is.
pub fn searchable(noun: &str, placeholder: &str, list: Markup) -> Markup {
    html! {
        search hidden data-noun=(noun) {
            input.field type="search" aria-label={ "Search the " (noun) "s" } autocomplete="off" autocapitalize="off"
                spellcheck="false" placeholder=(placeholder);
            p role="status" {}
            ol class={ "rule-list " (noun) "-list" } aria-label={ "Matching " (noun) "s" } {}
        }
        div #searched { (list) }
    }
}

/// Titles and help put code between backticks.
pub fn with_code(text: &str) -> Markup {
    html! {
        @for (index, part) in text.split('`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

/// The part of a rule's id or an op's name before the first dot.
pub fn family(id: &str) -> &str {
    id.split('.').next().unwrap_or(id)
}
