//! `#gpu.loop_dim_map`. Its affine maps are written bare and never get an alias, so they are kept as their text.

use irlab_ir::schema::Param;
use irlab_ir::*;
use irlab_syntax::Parser;

pub fn parse_map(p: &mut Parser, param: &Param) -> Result<Option<Attr>> {
    if param.slot.name == "processor" {
        return Ok(None);
    }
    let (map, mut printer) = (p.bare_affine_map()?, AttrPrinter::new(p.cx));
    printer.affine_map(p.cx.as_affine_map(map).expect("a map was read"));
    Ok(Some(p.cx.string_attr(printer.out)))
}

pub fn print_map(p: &mut AttrPrinter, _: &Param, value: Attr) -> bool {
    let Some(map) = p.cx.as_str(value) else { return false };
    p.text(map);
    true
}
