//! The page's requests about exercises.

use irlab_ir::Context;
use irlab_protocol::*;

fn dialects(_definitions: &str, edition: Edition) -> Result<Context, String> {
    let mut cx = if edition == Edition::Classic { crate::classic_context() } else { crate::context() };
    cx.allows_unregistered = true;
    Ok(cx)
}

pub fn read_lesson(LessonRequest(files): &LessonRequest) -> Result<Exercise, String> {
    irlab_exercises::read_lesson(files)
}

pub fn sheet(SheetRequest(exercise): &SheetRequest) -> Sheet {
    irlab_exercises::sheet(dialects, exercise)
}

pub fn judge(JudgeRequest { exercise, answer }: &JudgeRequest) -> Judgement {
    irlab_exercises::judge(dialects, exercise, answer)
}
