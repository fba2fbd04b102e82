//! Two panes with a divider to drag, and a panel for both.

use web_sys::Element;
use yew::prelude::*;

use super::when_some;
const LEAST_PERCENT: i32 = 20;
const MOST_PERCENT: i32 = 80;
const KEY_STEP_PERCENT: i32 = 5;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub first: Html,
    pub second: Html,
    pub children: Html,
}

#[component]
pub fn Split(props: &Props) -> Html {
    let root = use_node_ref();
    let percent = use_state_eq(|| 50);
    let resize = use_callback(percent.setter(), |to: i32, percent| percent.set(to.clamp(LEAST_PERCENT, MOST_PERCENT)));

    let grab =
        |event: PointerEvent| _ = event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id());
    let drag = {
        let root = root.clone();
        when_some(&resize, move |event: PointerEvent| {
            let area = root.cast::<Element>()?.get_bounding_client_rect();
            let held = event.target_unchecked_into::<Element>().has_pointer_capture(event.pointer_id());
            held.then(|| ((f64::from(event.client_x()) - area.left()) / area.width() * 100.0).round() as i32)
        })
    };
    let now = *percent;
    let on_key = when_some(&resize, move |event: KeyboardEvent| match event.key().as_str() {
        "ArrowLeft" => Some(now - KEY_STEP_PERCENT),
        "ArrowRight" => Some(now + KEY_STEP_PERCENT),
        _ => None,
    });

    html! {
        <div ref={root} class="split" style={format!("--first-width: {now}%")}>
            { props.first.clone() }
            <div class="divider" role="separator" tabindex="0" aria-label="Divider" aria-orientation="vertical"
                aria-valuenow={now.to_string()} aria-valuemin={LEAST_PERCENT.to_string()} aria-valuemax={MOST_PERCENT.to_string()}
                onpointerdown={grab} onpointermove={drag} onkeydown={on_key} ondblclick={resize.reform(|_| 50)} />
            { props.second.clone() }
            { props.children.clone() }
        </div>
    }
}
