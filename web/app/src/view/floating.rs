//! A panel that hangs from its parent element, above all else, so that no pane or list cuts it off.

use web_sys::HtmlElement;
use yew::prelude::*;

/// With less room than this under its parent, it opens upwards if there is more there.
const WANTED_HEIGHT: f64 = 380.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    #[prop_or_default]
    pub onmousedown: Option<Callback<MouseEvent>>,
    pub children: Html,
}

#[component]
pub fn Floating(props: &Props) -> Html {
    let panel = use_node_ref();
    use_effect_with(panel.clone(), |panel| _ = show(panel));
    html! { <div ref={panel} class="panel" popover="manual" tabindex="-1" onmousedown={props.onmousedown.clone()}>{ props.children.clone() }</div> }
}

/// The style sheet keeps it inside the window.
fn show(panel: &NodeRef) -> Option<()> {
    let (panel, window) = (panel.cast::<HtmlElement>()?, gloo_utils::window());
    let (width, height) = (window.inner_width().ok()?.as_f64()?, window.inner_height().ok()?.as_f64()?);
    let parent = panel.parent_element()?.get_bounding_client_rect();
    let is_far_right = parent.left() > 0.6 * width;
    let (x, shift) = if is_far_right { (parent.right(), 1) } else { (parent.left(), 0) };
    let below = height - parent.bottom();
    let is_above = below < WANTED_HEIGHT && parent.top() > below;
    let (side, y) = if is_above { ("bottom", height - parent.top()) } else { ("top", parent.bottom()) };
    let style = format!("--x: {}px; --shift: {shift}; --y: {}px; {side}: var(--y)", x as i32, y as i32 + 4);
    panel.set_attribute("style", &style).ok()?;
    panel.show_popover().ok()
}
