use irlab_web_model::effect::Export;
use irlab_web_model::page::{Msg, ShareMsg, SharedLink, Sharing};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::icons::{self, icon};
use super::menu::Menu;

pub fn menu(sharing: &Sharing, send: &Callback<Msg>) -> Html {
    let send = send.reform(Msg::Share);
    let label = html! { <>{ icon(icons::LINK) }{ "Share" }</> };
    html! {
        <Menu class="share" {label} on_open={send.reform(|()| ShareMsg::Copy(Export::Link))}>
            if let Some(link) = &sharing.link {
                { panel(link) }
                <button class="button save-state" onclick={send.reform(|_| ShareMsg::DownloadState)}>
                    { icon(icons::DOWNLOAD) }{ "Save as a file" }
                </button>
                <div class="embed">
                    <strong>{ "Embed it in a page" }</strong>
                    <input class="field" aria-label="HTML of the embed" readonly=true value={link.snippet.clone()} onfocus={select_all} />
                    <button class="button" onclick={send.reform(|_| ShareMsg::Copy(Export::Snippet))}>{ icon(icons::COPY) }{ "Copy HTML" }</button>
                </div>
            } else if sharing.awaits_link() {
                <p role="status">{ "Finding the files that the link needs…" }</p>
            } else {
                <p class="warning" role="alert">{ icon(icons::WARNING) }{ "A link cannot hold over 64 MiB of text." }</p>
            }
        </Menu>
    }
}

fn select_all(event: FocusEvent) {
    event.target_unchecked_into::<HtmlInputElement>().select();
}

pub fn panel(link: &SharedLink) -> Html {
    html! {
        <>
            <strong role="status">
                if link.is_copied {
                    { icon(icons::CHECK) }{ "Link copied" }
                } else {
                    { "Copy this link" }
                }
            </strong>
            <input class="field" aria-label="Link" readonly=true value={link.address.clone()} onfocus={select_all} />
            if let Some(warning) = &link.warning {
                <p class="warning" role="alert">{ icon(icons::WARNING) }{ warning }</p>
            }
            <p>{ "The link itself holds the input and the passes. Nothing is uploaded. " }{ link.omission.as_ref() }</p>
        </>
    }
}
