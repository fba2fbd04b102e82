//! Messages about the page itself, as opposed to the user's IR.

use yew::prelude::*;

use super::icons::{self, icon};
use crate::app::{App, Msg};

pub fn notices(app: &App) -> Html {
    html! {
        <div>
            if let Some(notice) = &app.notice {
                <div class="notice" role="alert">
                    { icon(icons::WARNING) }<p>{ notice }</p>
                    <button class="button" title="Dismiss" onclick={app.send.reform(|_| Msg::Notice(None))}>
                        { icon(icons::CLOSE) }
                    </button>
                </div>
            }
            if let Some(error) = app.session.borrow().save_error {
                <div class="notice" role="alert">{ icon(icons::WARNING) }<p>{ error.message() }</p></div>
            }
        </div>
    }
}

pub fn toast(app: &App) -> Html {
    html! { <div class="toast" aria-live="polite">{ app.toast.as_ref().map(|(text, _)| *text) }</div> }
}
