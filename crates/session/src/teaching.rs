//! The page's requests about exercises.

use irlab_ir::Context;
use irlab_job::UserDialect;
use irlab_protocol::*;

fn dialects(definitions: &str, edition: Edition) -> Result<Context, String> {
    let Some(dialect) = UserDialect::compile(definitions) else {
        let Some(DialectError { diagnostic, .. }) = UserDialect::mistakes(definitions).into_iter().next() else {
            unreachable!("only a mistake keeps definitions from compiling")
        };
        let line = diagnostic.place.map_or(1, |place| place.line);
        return Err(format!("On line {line} of the dialect: {}", diagnostic.message));
    };
    let mut cx = dialect.context(edition);
    cx.trust_unknown_dialects();
    Ok(cx)
}

pub fn read_lesson(LessonRequest(files): &LessonRequest) -> Result<Exercise, String> {
    irlab_exercises::read_lesson(files)
}

/// It knows a misspelt rule only with the feature `rule-docs`.
pub fn sheet(SheetRequest(exercise): &SheetRequest) -> Sheet {
    irlab_exercises::sheet(dialects, &irlab_ir::Rule::listed_ids(), exercise)
}

pub fn sheet_among_rules(SheetAmongRules { exercise, rule_ids }: &SheetAmongRules) -> Sheet {
    irlab_exercises::sheet(dialects, &rule_ids.lines().collect::<Vec<_>>(), exercise)
}

pub fn judge(JudgeRequest { exercise, answer }: &JudgeRequest) -> Judgement {
    irlab_exercises::judge(dialects, exercise, answer)
}
