//! What the user points with.

/// There, giving a text field the focus brings up a keyboard over half the page.
pub fn is_touch() -> bool {
    matches!(gloo_utils::window().match_media("(pointer: coarse)"), Ok(Some(query)) if query.matches())
}
