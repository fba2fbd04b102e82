use irlab_ir::*;

pub fn keeps_elements(cx: &Context, from: &[Type], to: &[Type]) -> bool {
    cx.element_type(from[0]) == cx.element_type(to[0]) && cx.compatible_shapes(from[0], to[0])
}

pub fn keeps_width(cx: &Context, from: &[Type], to: &[Type]) -> bool {
    let width = |ty| cx.bit_width(cx.element_type(ty));
    width(from[0]) == width(to[0]) && cx.compatible_shapes(from[0], to[0])
}
