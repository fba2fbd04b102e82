use std::rc::Rc;

use irlab_web_model::course::Lesson;
use irlab_web_model::drafts::Summary;
use irlab_web_model::host::Entry;
use irlab_web_model::page::Msg;
use irlab_web_model::words::{count, time_ago};
use yew::prelude::*;

use super::icons::{self, icon};
use super::menu::Menu;
use super::{drop_label, focus, when_some};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub drafts: Rc<[Summary]>,
    /// For the titles of lessons.
    pub course: Vec<Lesson>,
    /// The id of the draft that is being edited.
    pub current: Option<String>,
    pub send: Callback<Msg>,
}

#[component]
pub fn DraftsMenu(Props { drafts, course, current, send }: &Props) -> Html {
    // Deleting cannot be undone, so it takes a second click.
    let to_delete = use_state_eq(|| None::<String>);
    let list = use_node_ref();
    let row = |draft: &Summary| {
        let is_current = current.as_ref() == Some(&draft.id);
        let asked = to_delete.as_ref() == Some(&draft.id);
        let entry = Entry::Draft(draft.id.clone());
        let delete = {
            let (id, to_delete, list) = (draft.id.clone(), to_delete.setter(), list.clone());
            when_some(send, move |_| {
                to_delete.set(Some(id.clone()));
                asked.then(|| {
                    focus(&list, "h2");
                    Msg::DeleteDraft(id.clone())
                })
            })
        };
        let age = time_ago((js_sys::Date::now() as u64).saturating_sub(draft.saved_at));
        html! {
            <div key={draft.id.as_str()} class="draft">
                <button class="menu-item" onclick={send.reform(move |_| Msg::Open(entry.clone()))}>
                    <code>{ draft.name(course) }</code>
                    if !draft.last_edit.is_empty() && draft.last_edit != draft.title {
                        <small>{ "Last edit: " }<samp>{ &draft.last_edit }</samp></small>
                    }
                    <small>
                        { format!("{} · {}", if is_current { "open now" } else { &age }, count(draft.lines, "line")) }
                        if draft.is_unsaved {
                            { " · " }<strong>{ "not saved" }</strong>
                        }
                        if !draft.pipeline.is_empty() {
                            { " · " }<samp>{ &draft.pipeline }</samp>
                        }
                    </small>
                </button>
                if !is_current {
                    <button class={classes!("button", asked.then_some("danger"))} title="Delete this draft" onclick={delete}>
                        { icon(icons::TRASH) }{ asked.then_some("Delete?") }
                    </button>
                }
            </div>
        }
    };
    let on_open = {
        let to_delete = to_delete.setter();
        send.reform(move |()| {
            to_delete.set(None);
            Msg::ListDrafts
        })
    };
    html! {
        <Menu label={drop_label("Drafts")} {on_open}>
            <div ref={&list}>
                <h2 tabindex="-1">{ "Saved in this browser" }</h2>
                if drafts.is_empty() {
                    <p>{ "Whatever you edit is kept here, so opening an example, a file or a link never loses it." }</p>
                }
                { for drafts.iter().map(row) }
            </div>
        </Menu>
    }
}
