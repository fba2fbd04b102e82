//! A button that opens a panel. Escape, a click elsewhere, or choosing a `.menu-item` closes it.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, Node};
use yew::prelude::*;

use super::floating::Floating;
use super::{find, focus, when_some};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: Html,
    /// What the button is called, if its label is only an icon or may be hidden.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub on_open: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Menu(props: &Props) -> Html {
    let root = use_node_ref();
    let open = use_state_eq(|| false);

    // From the start: on a busy page an effect may run only after the user has left the open menu.
    use_effect_with((root.clone(), open.setter()), |(root, set_open)| {
        let close_if_outside = |name: &'static str| {
            let (root, set_open) = (root.clone(), set_open.clone());
            EventListener::new(&gloo_utils::window(), name, move |event| {
                if !root.get().is_some_and(|root| root.contains(event.target_dyn_into::<Node>().as_ref())) {
                    if name == "pointerdown" {
                        leave_field(&root);
                    }
                    set_open.set(false);
                }
            })
        };
        let listeners = ["pointerdown", "focusin", "input", "popstate"].map(close_if_outside);
        move || drop(listeners)
    });

    let close = use_callback((root.clone(), open.setter()), |(), (root, set_open)| {
        focus(root, "button");
        set_open.set(false);
    });
    let toggle = {
        let (open, on_open) = (open.clone(), props.on_open.clone());
        move |_| {
            if !*open {
                on_open.emit(());
            }
            open.set(!*open);
        }
    };
    let on_key = {
        let (root, is_open) = (root.clone(), *open);
        when_some(&close, move |event: KeyboardEvent| {
            let key = event.key();
            if matches!(key.as_str(), "ArrowDown" | "ArrowUp") && move_focus(&root, key == "ArrowDown").is_some() {
                event.prevent_default();
            }
            (key == "Escape" && is_open).then(|| event.prevent_default())
        })
    };
    let on_choice = when_some(&close, |event: MouseEvent| {
        event.target_dyn_into::<Element>()?.closest(".menu-item").ok()?.map(drop)
    });

    html! {
        <div ref={root} class={classes!("menu", props.class.clone())} onkeydown={on_key}>
            <button class="button" title={&props.name} aria-label={&props.name} aria-expanded={open.to_string()} onclick={toggle}>
                { props.label.clone() }
            </button>
            if *open {
                <Floating><div onclick={on_choice}>{ props.children.clone() }</div></Floating>
            }
        </div>
    }
}

/// A field reports its change when it loses the focus, and not when it is removed with the panel.
fn leave_field(root: &NodeRef) {
    if let Some(field) = find(root, "input:focus") {
        _ = field.blur();
    }
}

/// To the next or the previous item, round the ends.
fn move_focus(root: &NodeRef, forward: bool) -> Option<()> {
    let items = root.cast::<Element>()?.query_selector_all(".menu-item:not(:disabled), .option input").ok()?;
    let count = items.length();
    let active = gloo_utils::document().active_element().map(Node::from);
    let next = match (0..count).find(|&index| items.get(index) == active) {
        Some(index) => (index + if forward { 1 } else { count - 1 }) % count,
        None if forward => 0,
        None => count.checked_sub(1)?,
    };
    items.get(next)?.unchecked_into::<HtmlElement>().focus().ok()
}
