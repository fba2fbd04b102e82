//! The front end of irlab's page.

mod app;
mod browser;
mod calls;
mod editor;
mod inspector;
mod offer;
mod runner;
mod session;
mod view;
mod worker;

fn main() {
    browser::theme::restore();
    let root = gloo_utils::document().get_element_by_id("app").expect("index.html has an #app");
    yew::Renderer::<app::App>::with_root(root).render();
}
