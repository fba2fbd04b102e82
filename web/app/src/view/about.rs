//! What irlab is, what it agrees with and leaves out, and the ways to its manual and its source.

use yew::prelude::*;

use super::icons::{self, icon};
use super::menu::Menu;
use super::prose;

/// A build that is given no address of a repository has its source beside it.
const SOURCE: &str = match option_env!("IRLAB_REPOSITORY") {
    Some(address) => address,
    None => "source.tar.gz",
};

const LINKS: [(&str, &str, &str); 5] = [
    ("manual/index.html", "Manual", "How to use the page, the command and the library"),
    ("rules/index.html", "Errors explained", "Search for a message, and read the rule behind it"),
    ("ops/index.html", "Op reference", "The dialects and ops that irlab checks"),
    ("manual/agreement.html", "Agreement with the real tools", "How it is measured, and the known differences"),
    (SOURCE, "Source code", "Under the Apache 2.0 licence"),
];

pub fn menu(passes: usize) -> Html {
    let scope = format!(
        "It has their dialects, and {} of their passes. It names any op that it could not check, and any pass \
         that it lacks. It makes no machine code.",
        if passes == 0 { "some".into() } else { passes.to_string() }
    );
    let label = html! { <>{ icon(icons::INFO) }<span class="label">{ "About" }</span></> };
    html! {
        <Menu class="about" name="About" {label}>
            <p class="version">{ "irlab " }{ env!("CARGO_PKG_VERSION") }</p>
            <p>
                { prose("It reads, verifies and transforms MLIR in your browser, and uploads nothing. Its text and its \
                         errors follow `mlir-opt` 22, TensorFlow 2.21 and JAX 0.10.2.") }
            </p>
            <p>{ scope }</p>
            <hr />
            for (href, title, hint) in LINKS {
                <a class="menu-item" {href} target="_blank">{ title }<small>{ hint }</small></a>
            }
        </Menu>
    }
}
