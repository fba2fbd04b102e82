//! `#complex.number<:f32 1.0, 2.0>`. Its parameters are the two parts, and then its type.

use irlab_ir::*;
use irlab_syntax::Parser;

use super::checks::PARTS;

pub fn parse(p: &mut Parser) -> Result<Vec<Attr>> {
    let cx = p.cx;
    p.expect("<")?;
    let start = p.here();
    let part = p.colon_type()?;
    let complaint = "element type of the complex attribute must be float like type.";
    let format = cx.as_float_type(part).ok_or_else(|| p.error(&PARTS, p.since(start), complaint))?;
    // MLIR reads each part as a double, which shows in what a hexadecimal literal means.
    let read = |p: &mut Parser| -> Result<Attr> {
        Ok(cx.float_attr(p.bare_float(FloatFormat::F64)?.convert(format, Rounding::NearestTiesToEven).0))
    };
    let real = read(p)?;
    p.expect(",")?;
    let imaginary = read(p)?;
    p.expect(">")?;
    Ok(vec![real, imaginary, cx.type_attr(cx.intern_type(TypeKind::Complex(part)))])
}

pub fn print(p: &mut AttrPrinter, params: &[Attr]) {
    p.text("<:");
    p.ty(p.cx.attr_type(params[0]).unwrap_or(Type::NONE));
    p.text(" ");
    p.list(params[..2].iter().filter_map(|&part| p.cx.as_float(part)).collect::<Vec<_>>(), |p, part| {
        part.write(&mut p.out);
    });
    p.text(">");
}
