//! The front end of irlab's page. All that it decides is in `irlab-web-model`; this crate draws, and carries out effects.

mod app;
mod browser;
mod editor;
mod shell;
mod view;
mod worker;

fn main() {
    browser::theme::restore();
    let root = gloo_utils::document().get_element_by_id("app").expect("index.html has an #app");
    yew::Renderer::<app::App>::with_root(root).render();
}
