//! What a pass does, a form for its options, and its example.

use irlab_protocol::{OptionInfo, PassInfo};
use irlab_web_model::{examples, pass_options};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::icons::{self, icon};
use super::menu::Menu;
use super::prose;

/// `options` and what `on_options` hears have their braces, or are empty. `on_example` hears an example's id.
pub fn pass_card(pass: &PassInfo, options: &str, on_options: &Callback<String>, on_example: &Callback<String>) -> Html {
    let title = format!("About {}, and its options", pass.name);
    let label = html! { <span role="img" title={title.clone()} aria-label={title}>{ icon(icons::SLIDERS) }</span> };
    // The menu would take the arrow keys from a field.
    let keep_arrows = |event: KeyboardEvent| {
        if event.key().starts_with("Arrow") {
            event.stop_propagation();
        }
    };
    html! {
        <Menu class="pass-card" {label}>
            <p><code>{ &pass.name }</code>{ prose(&pass.description) }</p>
            <div onkeydown={keep_arrows}>{ for pass.options.iter().map(|option| field(option, options, on_options)) }</div>
            if let Some(example) = examples::for_pass(&pass.name) {
                <button class="menu-item" onclick={on_example.reform(move |_| example.id.into())}>
                    { "Open its example" }<small>{ example.title }</small>
                </button>
            }
        </Menu>
    }
}

fn field(option: &OptionInfo, options: &str, on_options: &Callback<String>) -> Html {
    let value = pass_options::value(options, &option.name).unwrap_or(&option.default).to_string();
    let (name, default, options) = (option.name.clone(), option.default.clone(), options.to_string());
    let onchange = on_options.reform(move |event: Event| {
        // A `select` has the same `value` property.
        let value = event.target_unchecked_into::<HtmlInputElement>().value();
        pass_options::with_value(
            &options,
            &name,
            Some(value.trim()).filter(|&value| !value.is_empty() && value != default),
        )
    });
    let unlisted = Some(&value).filter(|value| !option.choices.contains(value));
    html! {
        <label>
            <code>{ &option.name }</code>
            if option.choices.is_empty() {
                // With `value`, any redraw would undo what has been typed so far.
                <input class="field" spellcheck="false" autocapitalize="off" placeholder={option.default.clone()}
                    ~defaultValue={value.clone()} {onchange} />
            } else {
                <select class="field" {onchange}>
                    for choice in option.choices.iter().chain(unlisted) {
                        <option selected={*choice == value}>{ choice }</option>
                    }
                </select>
            }
            <small>{ prose(&option.description) }</small>
        </label>
    }
}
