//! All that is said about the selected problem after its message: plain words, fixes, a picture, notes and the rule.

use std::rc::Rc;

use irlab_protocol::{Fix, StatedRule};
use irlab_web_model::changes::{Piece, preview};
use irlab_web_model::exercise::Author;
use irlab_web_model::offer::Offer;
use irlab_web_model::page::{Answer, InspectMsg, Inspector, Msg, SearchMsg};
use irlab_web_model::problems::{Field, Problem, ProblemNote, Span};
use irlab_web_model::report::Report;
use irlab_web_model::state::State;
use yew::prelude::*;

use super::icons::{self, icon};
use super::pictures::picture;
use super::problems::jump;
use super::prose;

/// In bytes. A shorter input can still be shrunk from the Edit menu.
const WORTH_SHRINKING: usize = 2_000;

pub fn explanation(problem: &Problem, report: &Report, inspector: &Inspector, send: &Callback<Msg>) -> Html {
    let go_to = send.reform(|span| Msg::Inspect(InspectMsg::GoTo(span)));
    let note = |note: &ProblemNote| {
        let words = if note.is_label { prose(&note.message) } else { format!("note: {}", note.message).into() };
        let span = note.span;
        jump(words, note.origin.as_deref(), span, super::when_some(&go_to, move |_| span))
    };
    let (field, display) = (problem.field(), FixDisplay::of(&report.state));
    // Shrinking keeps a diagnostic of the IR, which a missed check is not.
    let can_shrink = problem.diagnostic.is_some();
    html! {
        <section class="explanation" aria-label="Explanation" aria-busy={inspector.question(report).is_some().to_string()}>
            if let Some(help) = &problem.help {
                <p class="lead">{ prose(help) }</p>
            }
            { FixDisplay::Open.draw(&problem.fixes, |each| fix(each, field, &report.state.text(field), false, send)) }
            if let Some(answer) = &inspector.answer {
                { worked_out(answer, display, send) }
            }
            <div class="notes">{ for problem.notes.iter().map(note) }</div>
            if can_shrink && report.state.source.len() >= WORTH_SHRINKING {
                <p class="shrink">
                    <button class="button offer" onclick={send.reform(|_| Msg::Search(SearchMsg::Shrink))}>{ "Shrink" }</button>
                    { " the input to what shows this." }
                </p>
            }
            if let Some(stated) = &problem.stated_rule {
                { stated_rule(stated) }
            } else {
                { built_in_rule(problem) }
            }
        </section>
    }
}

fn built_in_rule(problem: &Problem) -> Html {
    html! {
        // The script of the editor fills the details in, so each rule needs new elements.
        <div class="rule" key={problem.rule.as_str()}>
            <details class="why" data-rule={problem.rule.clone()}>
                <summary>{ "The rule: " }{ prose(&problem.rule_title) }</summary>
            </details>
            // It opens a new tab, so that the editor keeps its history.
            <a class="rule-link" href={format!("rules/{}.html", problem.rule)} target="_blank"
                title="Why this rule exists, with an example">{ &problem.rule }</a>
        </div>
    }
}

fn stated_rule(rule: &StatedRule) -> Html {
    html! {
        <details class="why" open=true>
            <summary>{ "The rule: " }{ &rule.title }{ " " }<code class="rule-link">{ &rule.id }</code></summary>
            <div class="prose">
                <p>{ &rule.reason }</p>
                for (label, example) in [("This breaks it:", &rule.bad), ("This keeps it:", &rule.good)] {
                    if !example.is_empty() {
                        <p>{ label }</p><pre>{ example }</pre>
                    }
                }
            </div>
        </details>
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
    fn of(state: &State) -> Self {
        match &state.exercise {
            _ if state.author == Some(Author::Writing) => Self::Open,
            Some(exercise) if exercise.hides_fixes => Self::Hidden,
            None if state.lesson.is_none() => Self::Open,
            _ => Self::AsHint,
        }
    }

    /// A sure fix stands alone. Guesses stand side by side, as the reader has to choose.
    fn draw(self, fixes: &[Fix], draw_one: impl Fn(&Fix) -> Html) -> Html {
        let Some(first) = fixes.first() else { return Html::default() };
        let (leading, others) = fixes.split_at(if first.guess { fixes.len() } else { 1 });
        let list = html! {
            <div class="fixes" role="group" aria-label="Fixes">
                { for leading.iter().map(&draw_one) }
                if !others.is_empty() {
                    <details>
                        <summary>{ if others.len() == 1 { "Another fix".into() } else { format!("{} other fixes", others.len()) } }</summary>
                        <div class="fixes">{ for others.iter().map(&draw_one) }</div>
                    </details>
                }
            </div>
        };
        match self {
            Self::Open => list,
            Self::AsHint => {
                html! { <details class="fix-hint"><summary>{ "Hint: show a fix" }</summary>{ list }</details> }
            }
            Self::Hidden => Html::default(),
        }
    }
}

fn worked_out(answer: &Answer, display: FixDisplay, send: &Callback<Msg>) -> Html {
    let Some(explanation) = &answer.explanation else {
        return html! { <p>{ "irlab could not work out a picture or a fix: its core crashed or ran out of time." }</p> };
    };
    let source = answer.source.clone();
    let select = send.reform(move |place| Msg::Inspect(InspectMsg::GoTo(Span::within(Field::Source, place, &source))));
    html! {
        <div class={classes!("answer", answer.is_stale.then_some("outdated"))}>
            { display.draw(&explanation.fixes, |each| fix(each, Field::Source, &answer.source, answer.is_stale, send)) }
            if let Some(drawn) = &explanation.picture {
                { picture(drawn, &select) }
            }
        </div>
    }
}

/// `text` is what `field` held when the fix was made.
fn fix(fix: &Fix, field: Field, text: &Rc<str>, is_stale: bool, send: &Callback<Msg>) -> Html {
    let offer = Offer::fix(fix, field, text.clone());
    let piece = |piece| {
        let (tag, text) = match piece {
            Piece::Kept(text) => ("span", text),
            Piece::Removed(text) => ("del", text),
            Piece::Added(text) => ("ins", text),
        };
        html! { <@{tag}>{ text }</@> }
    };
    html! {
        <button class="fix" disabled={is_stale} onclick={send.reform(move |_| Msg::Take(offer.clone()))}>
            <span class="title">
                { icon(icons::WRENCH) }<span>{ prose(&fix.title) }</span>
                if fix.guess {
                    <span class="guess" title="This makes up something that your text does not say. Check that you meant it.">{ "A guess" }</span>
                }
                <b>{ "Apply" }</b>
            </span>
            for hunk in preview(&fix.edits, text) {
                <span class="hunk" aria-hidden="true">
                    <small>{ (field != Field::Pipeline).then_some(hunk.line) }</small><code>{ for hunk.pieces.into_iter().map(piece) }</code>
                </span>
            }
        </button>
    }
}
