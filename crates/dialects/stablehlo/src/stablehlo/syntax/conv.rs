//! A convolution's layouts, `[b, 0, f]x[0, i, o]->[b, 0, f]`, and its window.

use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::{Delimiter, Parser};

use super::attrs::dimension_fields;
use super::{integers, slot};
use crate::checker::*;
use crate::stablehlo::CONV_ATTR;

const LETTERS: [[&str; 2]; 3] = [["b", "f"], ["i", "o"], ["b", "f"]];

pub fn print_attr(p: &mut AttrPrinter, values: &[Attr]) {
    p.enclosed("<", [values], ">", print_layouts);
}

fn print_layouts(p: &mut AttrPrinter, values: &[Attr]) {
    let places = |layout: &[Attr]| layout.iter().flat_map(|&value| numbers(p.cx, value)).collect();
    let layouts: Vec<Vec<i64>> = values.chunks(3).map(places).collect();
    if !layouts.iter().all(|places| is_permutation(places)) {
        p.text("raw ");
        return p.param_struct(&p.cx.custom_schema(p.cx.custom_id(CONV_ATTR)).params, values);
    }
    for ((places, letters), open) in layouts.iter().zip(LETTERS).zip(["[", "x[", "->["]) {
        let mut roles = vec![0; places.len()];
        places.iter().enumerate().for_each(|(role, &place)| roles[place as usize] = role);
        p.enclosed(open, roles, "]", |p, role| if role < 2 { p.text(letters[role]) } else { p.int(role - 2) });
    }
}

pub fn parse_attr(p: &mut Parser) -> Result<Vec<Attr>> {
    p.expect("<")?;
    if p.eat("raw") {
        return dimension_fields(p, CONV_ATTR);
    }
    let params = parse_layouts(p)?;
    p.expect(">").map(|()| params)
}

fn parse_layouts(p: &mut Parser) -> Result<Vec<Attr>> {
    let input = parse_layout(p, LETTERS[0])?;
    p.expect("x")?;
    let kernel = parse_layout(p, LETTERS[1])?;
    p.expect("->")?;
    let output = parse_layout(p, LETTERS[2])?;
    Ok([input, kernel, output].concat())
}

fn parse_layout(p: &mut Parser, letters: [&str; 2]) -> Result<[Attr; 3]> {
    let (mut missing, mut lettered, mut spatial, mut place) = (letters.to_vec(), [0; 2], Vec::<(i64, i64)>::new(), 0);
    p.expect("[")?;
    p.separated(|p| {
        let start = p.here();
        if let Some(number) = p.optional_integer()? {
            if number < 0 {
                return Err(p.fail(start, format!("Unexpected dimension {number}")));
            }
            if spatial.iter().any(|&(seen, _)| seen == number) {
                return Err(p.fail(start, format!("Duplicate entries for spatial dimension {number}")));
            }
            spatial.push((number, place));
        } else if !p.eat("?") {
            let letter = p.keyword()?;
            if !missing.contains(&letter) {
                return Err(p.fail(start, format!("Unexpected dimension {letter}, expecting {}", missing.join(", "))));
            }
            missing.retain(|&other| other != letter);
            lettered[usize::from(letter == letters[1])] = place;
        }
        place += 1;
        Ok(())
    })?;
    if !missing.is_empty() {
        return Err(p.fail(p.here(), format!("Expected dimensions {} not specified", missing.join(", "))));
    }
    p.expect("]")?;
    spatial.order();
    let (named, places): (Vec<_>, Vec<_>) = spatial.into_iter().unzip();
    let gaps: Vec<_> = (0..named.last().copied().unwrap_or(0))
        .filter(|number| named.binary_search(number).is_err())
        .take(64)
        .collect();
    if !gaps.is_empty() {
        return Err(p.fail(p.here(), format!("Expected spatial dimensions {} not specified", List(&gaps))));
    }
    let [first, second] = lettered.map(|place| p.cx.int_attr(Type::I64, place));
    Ok([first, second, p.cx.int_array_attr(Type::I64, &places)])
}

pub static DIMS: Directive = Directive {
    parse: |p, state, variables| {
        let params = parse_layouts(p)?;
        state.set_attr(variables[0], p.cx.custom_attr(CONV_ATTR, &params));
        Ok(())
    },
    print: |p, op, variables| {
        let (ir, attr) = (p.ir, slot(p, op, variables[0]).unwrap_or(Attr::UNIT));
        print_layouts(p, fields(ir, attr));
    },
};

const WINDOW_FIELDS: [&str; 5] = ["stride", "pad", "lhs_dilate", "rhs_dilate", "reverse"];

pub static WINDOW: Directive = Directive {
    parse: |p, state, variables| {
        let mut seen = Vec::new();
        while let Some(name) = p.optional_keyword() {
            let Some(index) = WINDOW_FIELDS.iter().position(|&field| field == name && !seen.contains(&name)) else {
                return Err(p.fail(p.here(), format!("Unexpected keyword {name}")));
            };
            seen.push(name);
            p.expect("=")?;
            let value = match name {
                "pad" => padding(p)?,
                "reverse" => {
                    let flag = |p: &mut Parser| Ok(u8::from(p.eat("true") || !p.eat("false") && p.integer()? != 0));
                    p.cx.dense_array_attr(Type::I1, p.collect(Delimiter::Squares, "", flag)?)
                }
                _ => integers(p)?,
            };
            state.set_attr(variables[index], value);
            if !p.eat(",") {
                break;
            }
        }
        Ok(())
    },
    print: |p, op, variables| {
        let values =
            WINDOW_FIELDS.into_iter().zip(variables).filter_map(|(name, &each)| Some((name, slot(p, op, each)?)));
        let values: Vec<_> = values.collect();
        p.list(values, |p, (name, value)| {
            p.text(name);
            p.text(" = ");
            if name == "pad" {
                let amounts = numbers(p.ir, value);
                p.enclosed("[", amounts.chunks(2), "]", |p, pair| p.text(&format!("[{}]", List(pair))));
            } else {
                p.stripped_attr(value);
            }
        });
    },
};

fn padding(p: &mut Parser) -> Result<Attr> {
    let mut amounts = Vec::new();
    p.delimited(Delimiter::Squares, "", |p| {
        let pair = p.collect(Delimiter::Squares, "", Parser::integer)?;
        if pair.len() != 2 {
            return Err(
                p.fail(p.here(), format!("Expected array with 2 elements, got {} elements instead", pair.len()))
            );
        }
        amounts.extend(pair);
        Ok(())
    })?;
    Ok(p.cx.dense_ints_attr(p.cx.tensor_type(&[len(&amounts) / 2, 2], Type::I64), &amounts))
}
