//! The editor's commands, for those who do not know their keys or have none.

use yew::prelude::*;

use super::icons::{self, icon};
use super::menu::Menu;
use crate::app::App;

/// Each with its label, whether its keys start with Ctrl (on macOS, Cmd), and its other keys.
const COMMANDS: [(&str, &str, bool, &str); 10] = [
    ("outline", "Outline", true, "Shift+O"),
    ("search", "Find and replace", true, "F"),
    ("describe", "Describe what is at the cursor", true, "I"),
    ("definition", "Go to definition", false, "F12"),
    ("nextUse", "Go to next use", false, "Shift+F12"),
    ("rename", "Rename", false, "F2"),
    ("complete", "Complete", false, "Ctrl+Space"),
    ("format", "Format", false, "Shift+Alt+F"),
    ("foldAll", "Fold all functions", false, "Ctrl+Alt+["),
    ("unfoldAll", "Unfold all", false, "Ctrl+Alt+]"),
];

pub fn navigate_menu(app: &App) -> Html {
    let item = |(command, label, has_modifier, keys): (&'static str, &'static str, bool, &'static str)| {
        let editor = app.input.clone();
        html! {
            <button class="menu-item" onclick={move |_| editor.command(command)}>
                { label }<code class={classes!(has_modifier.then_some("with-modifier"))}>{ keys }</code>
            </button>
        }
    };
    html! {
        <Menu class="edition navigate" label={html! { <>{ "Navigate" }{ icon(icons::DOWN) }</> }}>
            { for COMMANDS.map(item) }
            <a class="menu-item" href="ops/index.html" target="_blank">{ "Op reference" }</a>
        </Menu>
    }
}
