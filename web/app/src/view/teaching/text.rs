//! Draws what the core made of Markdown. Text becomes text nodes, and is never read as HTML.

use irlab_protocol::Prose;
use yew::prelude::*;
use yew::virtual_dom::VTag;

pub fn draw(prose: &[Prose]) -> Html {
    prose.iter().map(part).collect()
}

fn part(prose: &Prose) -> Html {
    match prose {
        Prose::Text(text) => text.into(),
        Prose::Element { tag, class, children } => {
            let mut element = VTag::new(tag.clone());
            class.iter().for_each(|class| element.add_attribute("class", class.clone()));
            element.add_children(children.iter().map(part));
            element.into()
        }
        Prose::Link { address, children } => html! {
            <a href={address.clone()} title={address.clone()} target="_blank" rel="noopener noreferrer">{ draw(children) }</a>
        },
    }
}
