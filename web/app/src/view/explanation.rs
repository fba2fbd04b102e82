//! The panel about the selected problem: its words, its picture, its fixes and its rule.

use irlab_protocol::Fix;
use irlab_web_model::changes::{Piece, preview};
use irlab_web_model::exercise::Author;
use irlab_web_model::problems::{Field, Problem, Span};
use yew::prelude::*;

use super::icons::{self, icon};
use super::pictures::picture;
use super::problems::{message, rule_link, tone};
use super::prose;
use crate::app::{App, Msg};
use crate::inspector::Answer;
use crate::offer::{Change, Offer};

pub fn panel(app: &App) -> Option<Html> {
    let (report, inspector) = (app.report()?, &app.inspector);
    let (index, problem, all) = (inspector.selected?, inspector.problem(report)?, report.source_problems());
    let (number, (tone, path)) = (index - all.start, tone(problem));
    let step = |title: &'static str, path, by: usize| {
        let other = all.start + (number + by) % all.len();
        html! {
            <button class="button" {title} onclick={app.send.reform(move |_| Msg::StepToProblem(other))}>{ icon(path) }</button>
        }
    };
    let is_open = !inspector.is_collapsed;
    let answer = inspector.answer.as_ref();
    Some(html! {
        <section class={classes!("pane", "explanation", tone, is_open.then_some("open"))} aria-label="Explanation"
            aria-busy={inspector.question(report).is_some().to_string()}>
            <div class="pane-head">
                { icon(path) }
                <h2>{ if problem.is_expected { "Expected " } else { "" } }{ problem.severity.name() }</h2>
                <span class="detail">{ problem.span.map(|span| format!("line {}{}", span.line, if span.field == Field::Dialect { " of the dialect" } else { "" })) }</span>
                if all.len() > 1 {
                    { step("Previous problem", icons::LEFT, all.len() - 1) }
                    <span>{ format!("{} of {}", number + 1, all.len()) }</span>
                    { step("Next problem", icons::RIGHT, 1) }
                }
                <button class="button fold" title="Show or hide the explanation" aria-expanded={is_open.to_string()}
                    onclick={app.send.reform(|_| Msg::ToggleExplanation)}>{ icon(icons::DOWN) }</button>
            </div>
            if is_open {
                <div class="explanation-body" key={index}>
                    { words(problem) }
                    { answer.map(|answer| worked_out(answer, FixDisplay::of(app), &app.send)) }
                    // The script of the editor fills this in, so each rule needs a new element.
                    <details class="why" key={problem.rule.as_str()} data-rule={problem.rule.clone()}>
                        <summary>{ "The rule: " }{ prose(&problem.rule_title) }</summary>
                    </details>
                </div>
            }
        </section>
    })
}

/// The plain words lead, where there are any.
fn words(problem: &Problem) -> Html {
    html! {
        <div class="words">
            if let Some(help) = &problem.help {
                <p class="lead">{ prose(help) }</p>
            }
            <p class={if problem.help.is_some() { "original" } else { "lead" }}>
                { message(problem) }{ " " }{ rule_link(&problem.rule) }
            </p>
        </div>
    }
}

/// In a lesson or an exercise, a fix may be the answer.
#[derive(Clone, Copy)]
enum FixDisplay {
    Open,
    AsHint,
    Hidden,
}

impl FixDisplay {
    fn of(app: &App) -> Self {
        let session = app.session.borrow();
        let state = session.state();
        match &state.exercise {
            _ if state.author == Some(Author::Writing) => Self::Open,
            Some(exercise) if exercise.hides_fixes => Self::Hidden,
            None if state.lesson.is_none() => Self::Open,
            _ => Self::AsHint,
        }
    }
}

fn worked_out(answer: &Answer, display: FixDisplay, send: &Callback<Msg>) -> Html {
    let Some(explanation) = &answer.explanation else {
        return html! { <p class="original">{ "irlab could not work out a picture or a fix: its core crashed or ran out of time." }</p> };
    };
    let source = answer.source.clone();
    let select = send.reform(move |place| Msg::Select(Span::in_source(place, &source)));
    let list = html! {
        <div class="fixes" role="group" aria-label="Fixes">
            { for explanation.fixes.iter().map(|each| fix(each, answer, send)) }
        </div>
    };
    let fixes = match display {
        _ if explanation.fixes.is_empty() => None,
        FixDisplay::Open => Some(list),
        FixDisplay::AsHint => {
            Some(html! { <details class="fix-hint"><summary>{ "Hint: show a fix" }</summary>{ list }</details> })
        }
        FixDisplay::Hidden => None,
    };
    html! {
        <div class={classes!("answer", answer.is_stale.then_some("outdated"))}>
            { explanation.picture.as_ref().map(|drawn| picture(drawn, &select)) }
            { fixes }
        </div>
    }
}

fn fix(fix: &Fix, answer: &Answer, send: &Callback<Msg>) -> Html {
    let change = Change::Source { source: answer.source.clone(), edits: fix.edits.as_slice().into() };
    let offer = Offer { done: format!("Applied: {}", fix.title), change };
    let piece = |piece| {
        let (tag, text) = match piece {
            Piece::Kept(text) => ("span", text),
            Piece::Removed(text) => ("del", text),
            Piece::Added(text) => ("ins", text),
        };
        html! { <@{tag}>{ text }</@> }
    };
    html! {
        <button class="fix" disabled={answer.is_stale} onclick={send.reform(move |_| Msg::Take(offer.clone()))}>
            <span class="title">
                { icon(icons::WRENCH) }<span>{ prose(&fix.title) }</span>
                if fix.guess {
                    <span class="guess" title="This makes up something that your text does not say. Check that you meant it.">{ "A guess" }</span>
                }
                <b>{ "Apply" }</b>
            </span>
            for hunk in preview(&fix.edits, &answer.source) {
                <span class="hunk" aria-hidden="true">
                    <small>{ hunk.line }</small><code>{ for hunk.pieces.into_iter().map(piece) }</code>
                </span>
            }
        </button>
    }
}
