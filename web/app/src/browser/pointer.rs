//! What the user points with.

pub fn is_touch() -> bool {
    matches!(gloo_utils::window().match_media("(pointer: coarse)"), Ok(Some(query)) if query.matches())
}
