//! Messages about the page itself, as opposed to the user's IR.

use irlab_web_model::drafts::SaveError;
use irlab_web_model::page::{Msg, Notices};
use yew::prelude::*;

use super::icons::{self, icon};

pub fn notices(notices: &Notices, save_error: Option<SaveError>, send: &Callback<Msg>) -> Html {
    html! {
        <div>
            if let Some(notice) = &notices.notice {
                <div class="notice" role="alert">
                    { icon(icons::WARNING) }<p>{ notice }</p>
                    <button class="button" title="Dismiss" onclick={send.reform(|_| Msg::Notice(None))}>
                        { icon(icons::CLOSE) }
                    </button>
                </div>
            }
            if let Some(error) = save_error {
                <div class="notice" role="alert">{ icon(icons::WARNING) }<p>{ error.message() }</p></div>
            }
            <div class="toast" aria-live="polite">{ notices.toast }</div>
        </div>
    }
}
