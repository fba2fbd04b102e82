//! The root component. It hands each message to the model, and the model's effects to the shell.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use irlab_web_model::page::{Msg, Page};
use yew::prelude::*;

use crate::browser::host::Browser;
use crate::browser::{frame, window_events};
use crate::shell::Shell;
use crate::view;

/// Both parts are in cells for `save_now`.
pub struct App {
    page: RefCell<Page>,
    shell: RefCell<Shell>,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Msg;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let (send, scope) = (context.link().callback(|message| message), context.link().clone());
        let on_hide = Callback::from(move |()| {
            if let Some(app) = scope.get_component() {
                app.save_now();
            }
        });
        let (page, effects) = Page::start(Rc::new(Browser), frame::is_presenting());
        let mut shell = Shell::new(send.clone());
        shell.carry_out(effects);
        Self { page: page.into(), shell: shell.into(), _listeners: window_events::listen(&send, &on_hide) }
    }

    fn update(&mut self, _: &Context<Self>, message: Msg) -> bool {
        self.handle(message);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let shell = self.shell.borrow();
        view::page(&self.page.borrow(), &shell.editors, &shell.send)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let (page, shell) = (self.page.get_mut(), self.shell.get_mut());
        shell.editors.draw_graph(page.state().graph.filter(|_| page.outcome.is_some()));
        shell.move_focus();
    }
}

impl App {
    fn handle(&self, message: Msg) {
        let (mut page, mut shell) = (self.page.borrow_mut(), self.shell.borrow_mut());
        if message.needs_latest_text() {
            let effects = page.update(Msg::Typed(shell.editors.take_edits()));
            shell.carry_out(effects);
        }
        shell.carry_out(page.update(message));
        shell.guard_leaving(page.has_unsaved_work());
    }

    /// Yew may put messages off to a later task, which a page that is closing never runs.
    fn save_now(&self) {
        self.handle(Msg::Save);
        // If the page lives on, it shows whether that worked.
        self.shell.borrow().send.emit(Msg::Save);
    }
}
