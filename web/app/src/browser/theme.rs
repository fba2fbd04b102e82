//! Light or dark. The page follows the system, until the user chooses the other one.

use irlab_web_model::drafts::Store;

use super::host::Browser;

const KEY: &str = "irlab.theme";

pub fn restore() {
    if let Some(theme) = super::frame::theme().or_else(|| Browser.get(KEY)) {
        _ = gloo_utils::document_element().set_attribute("data-theme", &theme);
    }
}

pub fn toggle() {
    let root = gloo_utils::document_element();
    let other = opposite_of_system();
    if root.get_attribute("data-theme").as_deref() == Some(other) {
        _ = root.remove_attribute("data-theme");
        Browser.remove(KEY);
    } else {
        _ = root.set_attribute("data-theme", other);
        _ = Browser.set(KEY, other);
    }
}

fn opposite_of_system() -> &'static str {
    match gloo_utils::window().match_media("(prefers-color-scheme: dark)") {
        Ok(Some(query)) if query.matches() => "light",
        _ => "dark",
    }
}
