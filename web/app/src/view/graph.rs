//! The Graph tab. The core makes the drawing, and `web/editor/navigation/graph.ts` shows it and links it to the text.

use irlab_protocol::navigation::GraphKind;
use irlab_web_model::state::GraphView;
use yew::prelude::*;

use super::icons::{self, icon};
use crate::app::{App, Msg};

const KINDS: [(GraphKind, &str); 3] =
    [(GraphKind::Control, "Control flow"), (GraphKind::Data, "Data flow"), (GraphKind::Calls, "Calls")];
const TOOLS: [(&str, &str, &str); 4] = [
    ("zoomOut", "Zoom out", icons::MINUS),
    ("zoomIn", "Zoom in", icons::PLUS),
    ("fit", "Fit to the pane", icons::FIT),
    ("save", "Save as SVG", icons::DOWNLOAD),
];

/// Buttons of which one is pressed.
fn segments(app: &App, label: &'static str, choices: &[(&str, Option<GraphView>)]) -> Html {
    let current = app.session.borrow().state().graph;
    html! {
        <div class="segments" role="group" aria-label={label}>
            for &(name, graph) in choices {
                <button aria-pressed={(graph == current).to_string()} onclick={app.send.reform(move |_| Msg::Graph(graph))}>
                    { name }
                </button>
            }
        </div>
    }
}

pub fn tabs(app: &App) -> Html {
    let first = GraphView { of_result: app.current_view().step.is_some(), ..GraphView::default() };
    let graph = app.session.borrow().state().graph.unwrap_or(first);
    segments(app, "View", &[("Text", None), ("Graph", Some(graph))])
}

/// `result` is what the result pane's text is called just now.
pub fn graph(app: &App, result: &str) -> Option<Html> {
    let graph = app.session.borrow().state().graph?;
    let of = |name, of_result| (name, Some(GraphView { of_result, ..graph }));
    let toggled = GraphView { dominators: !graph.dominators, ..graph };
    let tool = |(command, label, path): (&'static str, &'static str, &'static str)| {
        let canvas = app.graph.clone();
        html! { <button class="button" title={label} onclick={move |_| canvas.command(command)}>{ icon(path) }</button> }
    };
    Some(html! {
        <div class={classes!("graph", (!graph.of_result).then_some("of-input"))}>
            <div class="graph-bar">
                { segments(app, "Kind of graph", &KINDS.map(|(kind, name)| (name, Some(GraphView { kind, ..graph })))) }
                { segments(app, "What is drawn", &[of("Input", false), of(result, true)]) }
                if graph.kind == GraphKind::Control {
                    <label class="switch" title="Draw a dotted arrow to each block from its immediate dominator">
                        <input type="checkbox" checked={graph.dominators}
                            onchange={app.send.reform(move |_| Msg::Graph(Some(toggled)))} />
                        { "Dominators" }
                    </label>
                }
            </div>
            { Html::VRef(app.graph.dom()) }
            <div class="graph-tools">{ for TOOLS.map(tool) }</div>
        </div>
    })
}
