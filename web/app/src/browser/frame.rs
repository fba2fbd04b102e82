//! Whether the page is an embed or a presentation, which its address says.

use gloo_utils::{history, window};

fn has_flag(flag: &str) -> bool {
    window().location().search().is_ok_and(|query| query.split(['?', '&']).any(|part| part == flag))
}

/// Any page in a frame is one, whatever its address, so that no other site can show or reach the visitor's drafts.
pub fn is_embed() -> bool {
    has_flag("embed") || window().top().ok().flatten().is_none_or(|top| top != window())
}

pub fn is_presenting() -> bool {
    has_flag("present")
}

pub fn set_presenting(is_on: bool) {
    let address = format!(
        "{}{}{}",
        page_address(),
        if is_on { "?present" } else { "" },
        window().location().hash().unwrap_or_default()
    );
    _ = history().replace_state_with_url(&history().state().unwrap_or_default(), "", Some(&address));
}

pub fn theme() -> Option<String> {
    ["light", "dark"].into_iter().find(|theme| has_flag(&format!("theme={theme}"))).map(Into::into)
}

/// Without its query and its fragment.
pub fn page_address() -> String {
    window().location().href().unwrap_or_default().split(['?', '#']).next().unwrap_or_default().into()
}
