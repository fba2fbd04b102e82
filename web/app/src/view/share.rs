use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::icons::{self, icon};
use super::menu::Menu;
use crate::app::{App, Msg};

pub struct SharedLink {
    pub address: AttrValue,
    /// The HTML of an embed.
    pub snippet: AttrValue,
    pub warning: Option<String>,
    /// Nothing until the browser has answered.
    pub copied: Option<bool>,
}

pub fn share(app: &App) -> Html {
    let label = html! { <>{ icon(icons::LINK) }{ "Share" }</> };
    html! {
        <Menu class="share" {label} on_open={app.send.reform(|()| Msg::Share)}>
            if let Some(link) = &app.link {
                { panel(link) }
                <button class="button save-state" onclick={app.send.reform(|_| Msg::DownloadState)}>
                    { icon(icons::DOWNLOAD) }{ "Save as a file" }
                </button>
                <div class="embed">
                    <strong>{ "Embed it in a page" }</strong>
                    <input class="field" aria-label="HTML of the embed" readonly=true value={&link.snippet} onfocus={select_all} />
                    <button class="button" onclick={app.send.reform(|_| Msg::CopySnippet)}>{ icon(icons::COPY) }{ "Copy HTML" }</button>
                </div>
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
                if link.copied == Some(true) {
                    { icon(icons::CHECK) }{ "Link copied" }
                } else {
                    { "Copy this link" }
                }
            </strong>
            <input class="field" aria-label="Link" readonly=true value={&link.address} onfocus={select_all} />
            if let Some(warning) = &link.warning {
                <p class="warning" role="alert">{ icon(icons::WARNING) }{ warning }</p>
            }
            <p>{ "The link itself holds the input and the passes. Nothing is uploaded." }</p>
        </>
    }
}
