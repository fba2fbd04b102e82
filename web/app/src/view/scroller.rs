//! A box that scrolls, and keeps the list item with `aria-current` in view.

use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: &'static str,
    /// It scrolls whenever this changes.
    pub position: Option<usize>,
    pub children: Html,
}

#[component]
pub fn Scroller(props: &Props) -> Html {
    let root = use_node_ref();
    use_effect_with((props.position, root.clone()), |(_, root)| _ = reveal(root));
    html! { <div ref={root} class={props.class}>{ props.children.clone() }</div> }
}

/// `scrollIntoView` would move the page around an embed too. Of an item that does not fit, the start is shown.
fn reveal(root: &NodeRef) -> Option<()> {
    let (item, root) = (super::find(root, "[aria-current]")?.closest("li").ok()??, root.cast::<Element>()?);
    let (outer, inner) = (root.get_bounding_client_rect(), item.get_bounding_client_rect());
    let distance = |start: f64, end: f64| start.min(end.max(0.0));
    root.scroll_by_with_x_and_y(
        distance(inner.left() - outer.left(), inner.right() - outer.right()),
        distance(inner.top() - outer.top(), inner.bottom() - outer.bottom()),
    );
    Some(())
}
