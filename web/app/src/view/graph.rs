//! The Graph tab. The core makes the drawing, and `web/editor/navigation/graph.ts` shows it and links it to the text.

use irlab_protocol::navigation::GraphKind;
use irlab_web_model::page::{LayoutMsg, Msg};
use irlab_web_model::state::GraphView;
use yew::prelude::*;

use super::icons::{self, icon};
use crate::editor::GraphCanvas;

const KINDS: [(GraphKind, &str); 3] =
    [(GraphKind::Control, "Control flow"), (GraphKind::Data, "Data flow"), (GraphKind::Calls, "Calls")];
const TOOLS: [(&str, &str, &str); 4] = [
    ("zoomOut", "Zoom out", icons::MINUS),
    ("zoomIn", "Zoom in", icons::PLUS),
    ("fit", "Fit to the pane", icons::FIT),
    ("save", "Save as SVG", icons::DOWNLOAD),
];

type Choice<'a> = (&'a str, Option<GraphView>);

/// Buttons of which one is pressed.
fn segments(label: &'static str, choices: &[Choice], current: Option<GraphView>, send: &Callback<Msg>) -> Html {
    html! {
        <div class="segments" role="group" aria-label={label}>
            for &(name, graph) in choices {
                <button aria-pressed={(graph == current).to_string()}
                    onclick={send.reform(move |_| Msg::Layout(LayoutMsg::ShowGraph(graph)))}>{ name }</button>
            }
        </div>
    }
}

pub fn tabs(current: Option<GraphView>, is_at_step: bool, send: &Callback<Msg>) -> Html {
    let graph = current.unwrap_or(GraphView { of_result: is_at_step, ..GraphView::default() });
    segments("Text or graph", &[("Text", None), ("Graph", Some(graph))], current, send)
}

/// `result` is what the result pane's text is called just now.
pub fn graph(graph: GraphView, result: &str, canvas: &GraphCanvas, send: &Callback<Msg>) -> Html {
    let of = |name, of_result| (name, Some(GraphView { of_result, ..graph }));
    let kinds = KINDS.map(|(kind, name)| (name, Some(GraphView { kind, ..graph })));
    let toggled = GraphView { dominators: !graph.dominators, ..graph };
    let tool = |(command, label, path): (&'static str, &'static str, &'static str)| {
        let canvas = canvas.clone();
        html! { <button class="button" title={label} onclick={move |_| canvas.command(command)}>{ icon(path) }</button> }
    };
    html! {
        <div class={classes!("graph", (!graph.of_result).then_some("of-input"))}>
            <div class="graph-bar">
                { segments("Kind of graph", &kinds, Some(graph), send) }
                <span>{ "of " }{ segments("What is drawn", &[of("Input", false), of(result, true)], Some(graph), send) }</span>
                if graph.kind == GraphKind::Control {
                    <label class="switch" title="Draw a dotted arrow to each block from its immediate dominator">
                        <input type="checkbox" checked={graph.dominators}
                            onchange={send.reform(move |_| Msg::Layout(LayoutMsg::ShowGraph(Some(toggled))))} />
                        { "Dominators" }
                    </label>
                }
            </div>
            { Html::VRef(canvas.dom()) }
            <div class="graph-tools">{ for TOOLS.map(tool) }</div>
        </div>
    }
}
