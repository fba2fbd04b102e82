//! `vector.contract`: a nest of loops that multiplies two vectors and accumulates into a third.

use irlab_dialects_memory::shared::print_colon_types;
use irlab_ir::*;
use irlab_syntax::rules::PROPERTIES;
use irlab_syntax::{Parser, Printer};

use super::kinds::{COMBINING_KIND, suits};
use super::tables;
use super::types::{Dim, Dims, Vector, as_dim, vector_type};

/// A product of a 2x3 matrix with these maps for the right operand, its type, and the result's type.
macro_rules! product {
    ($rhs_map:literal, $iterators:literal, $rhs:literal, $result:literal) => {
        concat!(
            "func.func @f(%a: vector<2x3xf32>, %b: ",
            $rhs,
            ", %c: ",
            $result,
            ") {\n",
            "  %r = vector.contract {\n",
            "    indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> ",
            $rhs_map,
            ">, ",
            "affine_map<(i, k) -> (i)>],\n",
            "    iterator_types = ",
            $iterators,
            "\n",
            "  } %a, %b, %c : vector<2x3xf32>, ",
            $rhs,
            " into ",
            $result,
            "\n",
            "  return\n}"
        )
    };
}

rule! {
    /// `iterator_types` has an entry for each loop. A `"parallel"` loop gives another element of the result each
    /// time. A `"reduction"` sums over a dimension that both operands have, and a contraction has at least one.
    ITERATORS = "vector.contraction-loops", "A contraction has a reduction loop that both operands share",
    bad: product!("(k)", r#"["parallel", "parallel"]"#, "vector<3xf32>", "vector<2xf32>"),
    good: product!("(k)", r#"["parallel", "reduction"]"#, "vector<3xf32>", "vector<2xf32>"),
}

rule! {
    /// There is a map for the left operand, the right one and the accumulator. Each takes all the loops'
    /// counters, and names a different one for each dimension of its vector. Every loop runs over a dimension of
    /// one of the two operands, which is how its length is known.
    MAPS = "vector.contraction-maps", "Each map of a contraction names one loop for each dimension",
    bad: product!("(i, k)", r#"["parallel", "reduction"]"#, "vector<3xf32>", "vector<2xf32>"),
    good: product!("(k)", r#"["parallel", "reduction"]"#, "vector<3xf32>", "vector<2xf32>"),
}

rule! {
    /// The dimensions that one loop runs over have one size, which is the loop's length. So the operands agree on
    /// the dimensions that they share, and the result takes its sizes from theirs.
    SIZES = "vector.contraction-sizes", "The dimensions that share a loop have the same size",
    bad: product!("(k)", r#"["parallel", "reduction"]"#, "vector<4xf32>", "vector<2xf32>"),
    good: product!("(k)", r#"["parallel", "reduction"]"#, "vector<3xf32>", "vector<2xf32>"),
}

/// The attributes that are written before the operands.
const LEADING: [&str; 3] = ["indexing_maps", "iterator_types", "kind"];
/// By whether the loop reduces.
const ITERATOR_NAMES: [&str; 2] = ["parallel", "reduction"];

pub struct Nest {
    /// For each loop, whether it is a reduction.
    pub reduces: Vec<bool>,
    /// For the two operands and the accumulator, the loop that runs over each dimension.
    pub loops: [Vec<usize>; 3],
}

impl Nest {
    /// The op's maps must have been verified.
    pub fn of(ir: &Ir, op: Op) -> Self {
        let maps = array(ir, op, "indexing_maps");
        let loops = |side: usize| {
            let results = ir.as_affine_map(maps[side]).map_or(&[][..], |map| &map.results);
            results.iter().filter_map(|&result| as_dim(ir, result)).collect()
        };
        Self { reduces: reduces(ir, op), loops: [0, 1, 2].map(loops) }
    }

    /// For each loop, the dimension of this vector that it runs over.
    pub(super) fn sizes(&self, side: usize, vector: Vector) -> Vec<Option<Dim>> {
        let mut sizes = vec![None; self.reduces.len()];
        for (&counter, dim) in self.loops[side].iter().zip(vector.dims()) {
            sizes[counter] = Some(dim);
        }
        sizes
    }

    /// The length of each loop of a valid op. It is also the shape of the op's mask.
    pub fn lengths(&self, ir: &Ir, op: Op) -> Dims {
        let [lhs, rhs] = [0, 1].map(|side| self.sizes(side, Vector::operand(ir, op, side)));
        lhs.into_iter().zip(rhs).map(|(lhs, rhs)| rhs.or(lhs).unwrap_or(Dim::ONE)).collect()
    }
}

fn array<'c>(ir: &Ir<'c>, op: Op, name: &str) -> &'c [Attr] {
    ir.attr(op, name).and_then(|items| ir.cx.as_array(items)).unwrap_or_default()
}

fn reduces(ir: &Ir, op: Op) -> Vec<bool> {
    array(ir, op, "iterator_types").iter().map(|&kind| ir.as_enum(kind) == Some(1)).collect()
}

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let (cx, start) = (p.cx, p.here());
    let leading = p.attr()?;
    let span = p.since(start);
    let leading = cx.as_dictionary(leading).ok_or_else(|| p.fail(span, "invalid kind of attribute specified"))?;
    let lhs = p.operand()?;
    p.expect(",")?;
    let rhs = p.operand()?;
    p.expect(",")?;
    let accumulator = p.operand()?;
    let masks = if p.eat(",") { p.operands()? } else { Default::default() };
    let mut entries = p.optional_entries()?;
    p.expect(":")?;
    let types = p.types()?;
    p.expect("into")?;
    let result = p.ty()?;
    let [lhs_type, rhs_type, ..] = types[..] else { return Err(p.fail(op.loc.span, "requires two types")) };
    p.add_typed_operands(op, &[lhs, rhs, accumulator], &[lhs_type, rhs_type, result], span)?;
    op.result_types.push(result);

    if let Some(again) = leading.iter().find(|entry| entries.iter().any(|other| other.name == entry.name)) {
        let name = cx.name_str(again.name);
        return Err(p.fail(op.loc.span, format!("attribute '{name}' occurs more than once in the attribute list")));
    }
    entries.extend_from_slice(leading);
    let iterators = entries.iter_mut().find(|entry| cx.name_str(entry.name) == "iterator_types");
    let Some((names, iterators)) = iterators.and_then(|entry| Some((cx.as_array(entry.value)?, entry))) else {
        return Err(p.fail_under(&ITERATORS, span, "expected \"iterator_types\" array attribute"));
    };
    iterators.value = iterators_attr(p, span, names)?;
    // A kind of another sort is left for the verifier, which reports it after the shapes.
    if let Some(at) = entries.iter().position(|entry| cx.name_str(entry.name) == "kind" && !is_kind(cx, entry.value)) {
        op.discardable.push(entries.remove(at));
    }
    p.add_attrs(op, &entries).map_err(|complaint| p.fail_under(&PROPERTIES, span, complaint))?;
    match masks.len() {
        0 => Ok(()),
        // The syntax still takes the masks of an older form, which the verifier refuses.
        2 => p.add_typed_operands(op, &masks, &[lhs_type, rhs_type].map(|ty| cx.with_element_type(ty, Type::I1)), span),
        _ => Err(p.fail(op.loc.span, "expected zero or exactly 2 vector mask operands")),
    }
}

fn is_kind(cx: &Context, attr: Attr) -> bool {
    cx.is_attr_named(attr, "vector.kind")
}

fn iterators_attr(p: &Parser, span: Span, names: &[Attr]) -> Result<Attr> {
    let cx = p.cx;
    let id = cx.enum_named("vector.Vector_IteratorTypeEnum").expect("the dialect defines it");
    let mut iterators = Vec::new();
    for &name in names {
        let text = cx.as_str(name).map_or_else(|| cx.show(name).to_string(), String::from);
        let Some(case) = ITERATOR_NAMES.iter().position(|&known| known == text) else {
            return Err(p.fail_under(&ITERATORS, span, format!("unexpected iterator_type ({text})")));
        };
        iterators.push(cx.enum_attr(id, case as u64));
    }
    Ok(cx.array_attr(&iterators))
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    let name = |reduces: bool| ir.string_attr(ITERATOR_NAMES[usize::from(reduces)]);
    let names: Vec<_> = reduces(ir, op).into_iter().map(name).collect();
    let leading = LEADING.iter().filter_map(|&name| {
        let value = if name == "iterator_types" { ir.array_attr(&names) } else { ir.attr(op, name)? };
        Some(ir.named_attr(name, value))
    });
    p.entries(&leading.collect::<Vec<_>>());
    p.text(" ");
    p.values(ir.operands(op));
    p.attr_dict(op, &LEADING);
    print_colon_types(p, &ir.operands(op)[..2]);
    p.text(" into ");
    p.value_types(ir.results(op));
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let [lhs, rhs] = [0, 1].map(|side| Vector::operand(ir, op, side));
    let is_signless = ir.signedness(lhs.element).is_none_or(|signedness| signedness == Signedness::Signless);
    require!(is_signless, ir, op, COMBINING_KIND, "only supports signless integer types");
    verify_maps(ir, op)?;

    let nest = Nest::of(ir, op);
    let sizes = [nest.sizes(0, lhs), nest.sizes(1, rhs)];
    let counters = || 0..nest.reduces.len();
    let is_shared = |counter: usize| sizes[0][counter].is_some() && sizes[1][counter].is_some();
    let fail = |rule: &'static Rule, message: &str, caption: &str, at_fault: &dyn Fn(usize, usize) -> bool| {
        Err(ir
            .op_error(op, rule, format_args!("{message}"))
            .table(tables::contraction(ir, op, &nest, caption, at_fault)))
    };
    if !counters().any(|counter| nest.reduces[counter] && is_shared(counter)) {
        let caption = "No reduction loop runs over both operands.";
        let lacks = |side: usize, counter: usize| side < 2 && nest.reduces[counter] && sizes[side][counter].is_none();
        return fail(&ITERATORS, "expected at least one contracting dimension pair", caption, &lacks);
    }
    let size = |side: usize, counter: usize| sizes[side][counter].map(|dim| dim.size);
    for (reduces, message) in [(true, "invalid contracting dimension map"), (false, "invalid batch dimension map")] {
        let clashes =
            |counter| nest.reduces[counter] == reduces && is_shared(counter) && size(0, counter) != size(1, counter);
        if counters().any(clashes) {
            let caption = "The sizes in one column share a loop, so they must be equal.";
            return fail(&SIZES, message, caption, &|side, counter| side < 2 && clashes(counter));
        }
    }

    let (accumulator, result) = (Vector::operand(ir, op, 2), Vector::result(ir, op));
    let is_contracted = |counter: usize| nest.reduces[counter] && is_shared(counter);
    let is_kept = |counter: usize| size(0, counter).or(size(1, counter)).is_some() && !is_contracted(counter);
    let is_scalar = !counters().any(is_kept);
    if accumulator.is_scalar() != is_scalar || result.is_scalar() != is_scalar {
        let caption = "The result has a dimension for each loop that is not summed over, and with none it is a scalar.";
        let is_wrong = |side, counter| side == 2 && is_kept(counter) != nest.loops[2].contains(&counter);
        return fail(&SIZES, "invalid accumulator/result vector shape", caption, &is_wrong);
    }
    let is_unused = |counter: usize| size(0, counter).or(size(1, counter)).is_none();
    let unused = |message: &str| {
        let caption = "A loop takes its length from an operand, and neither has a dimension for this one.";
        fail(&MAPS, message, caption, &|side, counter| side < 2 && is_unused(counter))
    };
    if !is_scalar {
        if counters().any(is_unused) {
            return unused("expected all dimensions to be either a LHS or a RHS dimension");
        }
        let length = |counter: usize| size(0, counter).or(size(1, counter)).unwrap_or(1);
        let dim = |(at, &counter): (usize, &usize)| Dim {
            size: length(counter),
            is_scalable: result.scalable.get(at) == Some(&true),
        };
        let expected = vector_type(ir, &nest.loops[2].iter().enumerate().map(dim).collect::<Dims>(), result.element);
        if result.ty != expected || accumulator.ty != expected {
            let message = format!("invalid accumulator/result vector shape, expected: '{}'", ir.show(expected));
            let written = nest.sizes(2, accumulator);
            let differs =
                |side, counter: usize| side == 2 && written[counter].is_some_and(|dim| dim.size != length(counter));
            return fail(
                &SIZES,
                &message,
                "The result takes each size from the operands' in the same column.",
                &differs,
            );
        }
    }

    let has_kind = ir.find_entry(ir.discardable_attrs(op), "kind").is_none();
    require!(
        has_kind,
        ir,
        op,
        COMBINING_KIND,
        "expected 'kind' attribute of type CombiningKind (e.g. 'vector.kind<add>')"
    );
    require!(suits(ir, op, result.element), ir, op, COMBINING_KIND, "unsupported contraction type");
    if counters().any(is_unused) {
        let results = nest.loops.iter().flatten().map(|&counter| ir.affine_dim(counter as u32)).collect();
        let all = ir.affine_map_attr(AffineMap { dims: nest.reduces.len() as u32, symbols: 0, results });
        let shown = ir.show(all).to_string();
        return unused(&format!(
            "invalid indexing maps are non-invertible: ({})",
            &shown["affine_map<".len()..shown.len() - 1]
        ));
    }
    Ok(())
}

pub(super) fn verify_maps(ir: &Ir, op: Op) -> Result {
    let (maps, loops) = (array(ir, op, "indexing_maps"), array(ir, op, "iterator_types").len());
    let maps: Vec<_> = maps.iter().map(|&map| ir.as_affine_map(map)).collect::<Option<_>>().unwrap_or_default();
    require!(maps.len() == 3, ir, op, MAPS, "expected an indexing map for each vector operand");
    for (index, map) in maps.into_iter().enumerate() {
        let operand = ir.operand(op, index);
        let rank = Vector::of(ir, operand).rank();
        require!(map.symbols == 0, ir, op, MAPS, "expected indexing map {index} to have no symbols");
        if map.dims as usize != loops {
            let mut table = Table::new("A map takes one counter for each loop.");
            let names = reduces(ir, op).into_iter().map(|reduces| ITERATOR_NAMES[usize::from(reduces)].to_string());
            tables::add_lists(&mut table, ir.loc(op).span, ("The loops are", names.collect()), tables::inputs(map));
            let error = op_error!(ir, op, MAPS, "expected indexing map {index} to have {loops} number of inputs");
            return Err(error.table(table));
        } else if map.results.len() != rank {
            let error = op_error!(ir, op, MAPS, "expected indexing map {index} to have {rank} number of outputs");
            let caption = "A map gives one index for each dimension of its vector.";
            return Err(error.table(tables::for_each_dim(ir, op, caption, operand, tables::results(ir, map))));
        }
        let mut seen = HashSet::new();
        let is_projection = map.results.iter().all(|&result| as_dim(ir, result).is_some_and(|dim| seen.insert(dim)));
        require!(
            is_projection,
            ir,
            op,
            MAPS,
            "expected indexing map {index} to be a projected permutation of its inputs"
        );
    }
    Ok(())
}
