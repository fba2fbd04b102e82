//! Branches and loops against the functions that they name. These checks read other functions, so they are
//! symbol uses: they run once everything in the module has been checked by itself.

use irlab_ir::*;
use irlab_verify::{SymbolTables, function_signature};

use super::graph::CONTROLS_LAST;
use super::{is_control, split_controls};
use crate::tf_type::{FUNC_ATTR, cast_compatible};
use crate::tfg;

macro_rules! calling {
    ($branch:literal, $attrs:literal) => {
        concat!(
            graph_function!(
                "@main(%c: tensor<i1>, %x: tensor<f32>)",
                concat!(
                    "%done = If(%c, %x) {then_branch = #tf_type.func<@f, {}>, else_branch = #tf_type.func<@f, {}>",
                    $attrs,
                    "}"
                ),
                "    : tensor<i1>, tensor<f32>",
                "return"
            ),
            graph_function!($branch, "return")
        )
    };
}

rule! {
    /// A branch or a loop calls its functions with its own operands, and they give its results. The condition of
    /// a loop gives one `i1`, and the body of a `For` gets the index first. A function that is not in the module
    /// may be in a library that is loaded later, so that is no error.
    SIGNATURE = "tfg.function-signature", "A function fits the branch or the loop that names it",
    bad: calling!("@f(%x: tensor<i32>)", ""),
    good: calling!("@f(%x: tensor<f32>)", ""),
}

rule! {
    /// A GraphDef has no types on its edges, so a node lists the element types of its inputs and outputs in
    /// attributes such as `Tin` and `Tout`. Where those are kept, they agree with the values.
    TYPE_LISTS = "tfg.type-lists", "The listed element types are those of the values",
    bad: calling!("@f(%x: tensor<f32>)", ", Tin = [i32]"),
    good: calling!("@f(%x: tensor<f32>)", ", Tin = [f32]"),
}

/// An op's data operands from `first` on, and its data results.
struct Call<'a, 'c> {
    ir: &'a Ir<'c>,
    op: Op,
    arguments: Types,
    results: Types,
}

impl<'a, 'c> Call<'a, 'c> {
    fn new(ir: &'a Ir<'c>, op: Op, first: usize) -> Result<Self> {
        let (data, controls) = split_controls(ir, ir.operands(op));
        require!(
            controls.iter().all(|&value| is_control(ir, value)),
            ir,
            op,
            CONTROLS_LAST,
            "not all control tokens come after non-control operands"
        );
        Ok(Self {
            ir,
            op,
            arguments: ir.types_of(&data[first..]),
            results: ir.types_of(split_controls(ir, ir.results(op)).0),
        })
    }

    fn check_named(&self, symbols: &mut SymbolTables, attr: &str, results: &[Type]) -> Result {
        let function = self.ir.attr(self.op, attr).expect("the schema requires it");
        self.check(symbols, function, attr.trim_end_matches("_branch"), results)
    }

    fn check(&self, symbols: &mut SymbolTables, function: Attr, role: &str, results: &[Type]) -> Result {
        let ir = self.ir;
        let found = ir.attr_params(function, FUNC_ATTR).and_then(|params| symbols.lookup(ir, self.op, params[0]));
        let Some(function) = found.filter(|&found| ir.is(found, tfg::FUNC_OP)) else { return Ok(()) };
        let signature = function_signature(ir, function).expect("the function has been checked");
        let parameters: Types = signature.inputs.iter().copied().step_by(2).collect();
        self.check_signature(function, role, &parameters, results).map_err(|error| {
            let title = format!("`@{}` is", ir.attr_str(function, "sym_name").unwrap_or_default());
            let declared = Side::signature(title, ir.loc(function), &parameters, &signature.results);
            let needed =
                Side::signature(format!("The {role} function must be"), ir.loc(self.op), &self.arguments, results);
            error.note(ir.loc(function), "see referenced function").mismatch(declared, needed)
        })
    }

    fn check_signature(&self, function: Op, role: &str, parameters: &[Type], results: &[Type]) -> Result {
        let Self { ir, op, ref arguments, .. } = *self;
        let signature = function_signature(ir, function).expect("the function has been checked");
        require!(
            parameters.len() == arguments.len(),
            ir,
            op,
            SIGNATURE,
            "{role} function has {} arguments but was provided {}",
            parameters.len(),
            arguments.len()
        );
        require!(
            signature.results.len() == results.len(),
            ir,
            op,
            SIGNATURE,
            "{role} function has {} results but expected {}",
            signature.results.len(),
            results.len()
        );
        if ir.has_attr(function, "generic") {
            return Ok(());
        }
        for (noun, own_noun, declared, own) in
            [("argument", "operand", parameters, &arguments[..]), ("result", "result", &signature.results, results)]
        {
            for (index, (&declared, &own)) in declared.iter().zip(own).enumerate() {
                require!(
                    cast_compatible(ir, declared, own),
                    ir,
                    op,
                    SIGNATURE,
                    "{role} function {noun} #{index} type '{}' is not compatible with corresponding {own_noun} type: '{}'",
                    ir.show(declared),
                    ir.show(own)
                );
            }
        }
        Ok(())
    }

    /// `skipped` arguments are not in the list.
    fn check_type_lists(&self, [inputs, outputs]: [&str; 2], skipped: usize) -> Result {
        let Self { ir, op, .. } = *self;
        for (attr, noun, types) in
            [(inputs, "argument", &self.arguments[skipped..]), (outputs, "result", &self.results[..])]
        {
            let Some(listed) = ir.attr(op, attr).and_then(|list| ir.as_array(list)) else { continue };
            require!(
                listed.len() == types.len(),
                ir,
                op,
                TYPE_LISTS,
                "has {} {noun}s but {} {noun} types",
                types.len(),
                listed.len()
            );
            for (index, (&ty, &dtype)) in types.iter().zip(listed).enumerate() {
                let agrees = !ir.is_tensor(ty) || ir.as_type(dtype) == Some(ir.element_type(ty));
                require!(
                    agrees,
                    ir,
                    op,
                    TYPE_LISTS,
                    "{noun} #{index} is incompatible with dtype '{}', got: '{}'",
                    ir.show(dtype),
                    ir.show(ty)
                );
            }
        }
        Ok(())
    }
}

pub fn branches(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    let call = Call::new(ir, op, 1)?;
    call.check_named(symbols, "then_branch", &call.results)?;
    call.check_named(symbols, "else_branch", &call.results)?;
    call.check_type_lists(["Tin", "Tout"], 0)
}

pub fn cases(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    let call = Call::new(ir, op, 1)?;
    for (index, &branch) in
        ir.attr(op, "branches").and_then(|list| ir.as_array(list)).unwrap_or_default().iter().enumerate()
    {
        call.check(symbols, branch, &format!("branch #{index}"), &call.results)?;
    }
    call.check_type_lists(["Tin", "Tout"], 0)
}

pub fn while_loop(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    let call = Call::new(ir, op, 0)?;
    call.check_named(symbols, "cond", &[ir.unranked_tensor_type(Type::I1)])?;
    call.check_named(symbols, "body", &call.results)?;
    call.check_type_lists(["T", "T"], 0)
}

pub fn for_loop(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    // The step stands in for the index, whose type it has.
    let call = Call::new(ir, op, 2)?;
    call.check_named(symbols, "body", &call.results)?;
    call.check_type_lists(["T", "T"], 1)
}
