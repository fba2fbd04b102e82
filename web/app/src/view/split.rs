//! The input and the outcome, with a divider to drag.

use web_sys::Element;
use yew::prelude::*;

use super::{find, when_some};

const LEAST_PERCENT: i32 = 20;
const MOST_PERCENT: i32 = 80;
const KEY_STEP_PERCENT: i32 = 5;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub is_stacked: bool,
    pub first: Html,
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
        let (root, is_stacked) = (root.clone(), props.is_stacked);
        when_some(&resize, move |event: PointerEvent| {
            let is_held = event.target_unchecked_into::<Element>().has_pointer_capture(event.pointer_id());
            let area = |selector| Some(find(&root, selector).filter(|_| is_held)?.get_bounding_client_rect());
            let (first, second) = (area(".input")?, area(".outcome")?);
            let share = match is_stacked {
                true => (f64::from(event.client_y()) - first.top()) / (first.height() + second.height()),
                false => (f64::from(event.client_x()) - first.left()) / (first.width() + second.width()),
            };
            Some((share * 100.0).round() as i32)
        })
    };
    let now = *percent;
    let on_key = when_some(&resize, move |event: KeyboardEvent| match event.key().as_str() {
        "ArrowLeft" | "ArrowUp" => Some(now - KEY_STEP_PERCENT),
        "ArrowRight" | "ArrowDown" => Some(now + KEY_STEP_PERCENT),
        _ => None,
    });

    html! {
        <div ref={root} class="split" style={format!("--first: {now}fr; --second: {}fr", 100 - now)}>
            { props.first.clone() }
            <div class="divider" role="separator" tabindex="0" aria-label="Divider"
                aria-orientation={if props.is_stacked { "horizontal" } else { "vertical" }}
                aria-valuenow={now.to_string()} aria-valuemin={LEAST_PERCENT.to_string()} aria-valuemax={MOST_PERCENT.to_string()}
                onpointerdown={grab} onpointermove={drag} onkeydown={on_key} ondblclick={resize.reform(|_| 50)} />
            { props.children.clone() }
        </div>
    }
}
