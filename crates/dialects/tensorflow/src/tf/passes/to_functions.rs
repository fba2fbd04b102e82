//! Moves the regions of branches and loops into functions, which is how a GraphDef has them.

use irlab_dialects_core::builtin;
use irlab_dialects_core::func;
use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_passes::*;

use super::functions::Library;
use crate::tf;
use crate::tf::build::{Build, with_shared_attrs};
use crate::tf::checks::control_flow::yielded_values;
use crate::tf_type::cast_compatible;

pub static PASS: Pass = Pass {
    name: "tf-region-control-flow-to-functional",
    class: "RegionControlFlowToFunctionalPass",
    description: "Moves the regions of tf.IfRegion, tf.CaseRegion and tf.WhileRegion into functions",
    anchor: Anchor::Op(builtin::MODULE_OP),
    options: &[],
    run: |runner, module, _| {
        if runner.declines_any_text(&PASS, module) {
            return Ok(());
        }
        let rw = &mut runner.rw;
        for (table, _) in symbol_tables_in(rw, module) {
            let mut outliner = Outliner { library: Library::new(rw, table), stems: HashMap::new() };
            for op in outliner.library.ops(rw) {
                if outliner.convert(rw, op).is_some() {
                    rw.report(op, "to-functions", "each region is a function, which gets what it uses as arguments");
                }
            }
        }
        Ok(())
    },
};

struct Outliner {
    library: Library,
    /// How many ops have been named after each stem.
    stems: HashMap<String, u32>,
}

impl Outliner {
    fn convert(&mut self, rw: &mut Rewriter, op: Op) -> Option<()> {
        let (name, parts): (_, &[_]) = match rw.op_name(op) {
            tf::IF_REGION_OP => (tf::IF_OP, &[("then_branch", "then"), ("else_branch", "else")]),
            tf::CASE_REGION_OP => (tf::CASE_OP, &[]),
            tf::WHILE_REGION_OP => (tf::WHILE_OP, &[("cond", "cond"), ("body", "body")]),
            tf::GENERATOR_DATASET_REGION_OP => (
                tf::GENERATOR_DATASET_OP,
                &[("init_func", "init"), ("next_func", "next"), ("finalize_func", "finalize")],
            ),
            _ => return None,
        };
        let is_generator = name == tf::GENERATOR_DATASET_OP;
        let plain = if name == tf::CASE_OP { None } else { plain_calls(rw, op) };
        let (functions, captured) = match plain {
            Some(found) => found,
            None => {
                let captured = capture(rw, op);
                // A generator has no way to hand a value to all its functions.
                ensure(!is_generator || captured.is_empty())?;
                (self.outline(rw, op, parts, &captured), captured)
            }
        };
        let mut new = with_shared_attrs(rw, op, rw.successor_of(op, name, &[rw.operands(op), &captured].concat()));
        parts.iter().zip(&functions).for_each(|((attr, _), &function)| new.set_attr(attr, function));
        let to_bool = rw
            .operands(op)
            .first()
            .and_then(|&first| rw.defined_by(first, tf::TO_BOOL_OP))
            .filter(|_| name == tf::IF_OP);
        match name {
            tf::CASE_OP => new.set_attr("branches", rw.array_attr(&functions)),
            tf::WHILE_OP => new.result_types.extend(rw.types_of(&captured)),
            tf::IF_OP => new.operands[0] = rw.operand(to_bool.unwrap_or(op), 0),
            _ => new.discardable.clear(),
        }
        if !is_generator {
            new.set_attr("_xla_propagate_compile_time_consts", Attr::TRUE);
        }
        rw.insert_before(op);
        let functional = rw.create(new);
        rw.replace(op, &Values::from(&rw.results(functional)[..rw.results(op).len()]));
        to_bool.filter(|&to_bool| is_unused(rw, to_bool)).into_iter().for_each(|to_bool| rw.erase(to_bool));
        Some(())
    }

    /// What the functions of an op are named after: its location if that is a name, and else the op.
    fn stem(&mut self, ir: &Ir, op: Op) -> String {
        let stem = match ir.loc(op).attr.and_then(|location| ir.as_location(location)) {
            Some(Location::Named(name, _)) => ir.name_str(*name).split('@').next().unwrap_or_default(),
            _ => ir.op_name(op),
        };
        match self.stems.entry(stem.into()).and_modify(|count| *count += 1).or_default() {
            0 => stem.into(),
            count => format!("{stem}{count}"),
        }
    }

    fn outline(&mut self, rw: &mut Rewriter, op: Op, parts: &[(&str, &str)], captured: &[Value]) -> Vec<Attr> {
        let (loc, is_loop, mut stem) = (rw.loc(op), rw.is(op, tf::WHILE_REGION_OP), None);
        let mut functions = Vec::new();
        for (index, region) in rw.regions(op).to_vec().into_iter().enumerate() {
            let suffix = parts.get(index).map_or_else(|| format!("branch{index}"), |part| part.1.into());
            let name = match rw.attr_str(op, &format!("_{suffix}_func_name")).filter(|name| !name.is_empty()) {
                Some(name) => name.to_string(),
                None => format!("{}_{suffix}", stem.get_or_insert_with(|| self.stem(rw, op))),
            };
            let block = rw.body(op, index);
            let inner: Values = captured.iter().map(|&value| rw.add_argument(block, rw.type_of(value), loc)).collect();
            replace_within(rw, region, &captured.iter().copied().zip(inner.iter().copied()).collect());
            let mut returned = Values::from(yielded_values(rw, op, index));
            match index {
                0 if is_loop => returned.truncate(1),
                _ if is_loop => returned.extend(inner),
                _ => {}
            }
            rw.erase(rw.last_op(block).expect("the region ends with a yield"));
            rw.insert_at_end(block);
            rw.create(rw.new_op(func::RETURN_OP, loc).operands(&returned));
            let ty = rw.type_attr(rw.function_type(&rw.types_of(rw.arguments(block)), &rw.types_of(&returned)));
            let body = rw.take_blocks(region);
            rw.insert_at_start(rw.body(self.library.module, 0));
            let function = rw.create(rw.new_op(func::FUNC_OP, loc).regions(&[body]).with("function_type", ty));
            functions.push(self.library.adopt(rw, function, &name));
        }
        functions
    }
}

fn ops_within(ir: &Ir, region: Region) -> Vec<Op> {
    ir.region_ops(region).flat_map(|op| ir.post_order(op)).collect()
}

fn replace_within(rw: &mut Rewriter, region: Region, replacements: &HashMap<Value, Value>) {
    for op in ops_within(rw, region) {
        for index in 0..rw.operands(op).len() {
            if let Some(&value) = replacements.get(&rw.operand(op, index)) {
                rw.set_operand(op, index, value);
            }
        }
    }
}

fn is_inside(ir: &Ir, region: Region, value: Value) -> bool {
    ir.value_region(value).is_some_and(|home| ir.region_contains(region, home))
}

/// The values from outside that the regions of `op` use. Constants are copied into them instead.
fn capture(rw: &mut Rewriter, op: Op) -> Values {
    let (mut captured, mut seen) = (Values::new(), HashSet::new());
    for (index, region) in rw.regions(op).to_vec().into_iter().enumerate() {
        let used = ops_within(rw, region).into_iter().flat_map(|inner| rw.operands(inner).to_vec());
        let outer: Values = used.filter(|&value| !is_inside(rw, region, value)).collect();
        let mut copies = Mapping::default();
        rw.insert_at_start(rw.body(op, index));
        for value in outer {
            match rw.defining_op(value).filter(|&source| rw.has_trait(source, Trait::ConstantLike)) {
                Some(constant) if !copies.values.contains_key(&value) => _ = rw.copy(constant, &mut copies),
                Some(_) => {}
                None => captured.extend(seen.insert(value).then_some(value)),
            }
        }
        replace_within(rw, region, &copies.values);
    }
    captured
}

/// The function and the arguments, if a region only casts values, calls it and yields the results.
fn only_call(ir: &Ir, op: Op, region: usize) -> Option<(Attr, Values)> {
    let block = ir.body(op, region);
    let (mut yielded, mut call) = (yielded_values(ir, op, region), ir.previous_op(ir.last_op(block)?)?);
    if ir.is(op, tf::WHILE_REGION_OP) && region == 0 {
        yielded = &yielded[..1];
        if ir.is(call, tf::TO_BOOL_OP) && ir.results(call) == yielded {
            (yielded, call) = (ir.operands(call), ir.previous_op(call)?);
        }
    }
    ensure(ir.is(call, func::CALL_OP) && ir.results(call) == yielded)?;
    ensure(ir.ops(block).take_while(|&each| each != call).all(|each| ir.is(each, tf::CAST_OP)))?;
    let uncast = |&value: &Value| {
        let refines = |&cast: &Op| {
            ir.parent_block(cast) == Some(block)
                && cast_compatible(ir, ir.type_of(ir.operand(cast, 0)), ir.type_of(ir.result(cast)))
        };
        std::iter::successors(Some(value), |&value| {
            ir.defined_by(value, tf::CAST_OP).filter(refines).map(|cast| ir.operand(cast, 0))
        })
        .last()
    };
    Some((ir.attr(call, "callee")?, ir.operands(call).iter().filter_map(uncast).collect()))
}

/// The functions that the regions already call, and the outer values that all of them pass.
fn plain_calls(ir: &Ir, op: Op) -> Option<(Vec<Attr>, Values)> {
    let calls: Vec<_> = (0..ir.regions(op).len()).map(|region| only_call(ir, op, region)).collect::<Option<_>>()?;
    let outer = if ir.is(op, tf::IF_REGION_OP) { calls[0].1.clone() } else { Values::new() };
    for (&region, (_, passed)) in ir.regions(op).iter().zip(&calls) {
        ensure(
            **passed == [ir.region_arguments(region), &outer].concat()
                && !outer.iter().any(|&value| is_inside(ir, region, value)),
        )?;
    }
    Some((calls.into_iter().map(|(function, _)| function).collect(), outer))
}
