//! Splits ops that update variables into reads, arithmetic and writes, which the promotion passes understand.

use irlab_dialects_core::func;
use irlab_ir::*;
use irlab_passes::*;

use super::variables::{ASSIGN, READ};
use crate::tf;
use crate::tf::build::{Build, accepts, scalar};
use crate::tf::operands::{Tensors, normalized_axis};
use crate::tf_type::{dtype, is_resource, variable_type};

pub static PASS: Pass = Pass {
    name: "tf-device-decompose-resource-ops",
    class: "DecomposeResourceOpsPass",
    description: "Splits optimizer steps and other updates of variables into reads, arithmetic and writes",
    anchor: Anchor::Op(func::FUNC_OP),
    options: &[],
    run: |runner, function, _| {
        Greedy::new(&|rw, op| Pattern::apply_first(rw, op, PATTERNS)).run(runner, function);
        Ok(())
    },
};

static PATTERNS: &[Pattern] = &[
    Pattern::new("DecomposeUpdate", "an update is reads, arithmetic and writes", update),
    Pattern::new("DecomposeResourceGather", "a gather from a variable reads it first", gather),
    Pattern::new("DecomposeResourceScatter", "a scatter into a variable reads and writes all of it", scatter),
    Pattern::new("DecomposeRngReadAndSkip", "the counter of a generator is read, advanced and written", skip_ahead),
    Pattern::new("UpgradeAdagrad", "this is the newer Adagrad step, with an epsilon of zero", |rw, op| {
        ensure(rw.is(op, tf::RESOURCE_APPLY_ADAGRAD_OP) && !rw.flag(op, "update_slots"))?;
        let mut operands = Values::from(rw.operands(op));
        let zero = scalar(rw, dtype(rw, rw.type_of(*operands.last()?)), 0)?;
        operands.insert(3, rw.constant(rw.loc(op), zero));
        rw.become_op(op, tf::RESOURCE_APPLY_ADAGRAD_V2_OP, &operands)
    }),
    Pattern::new(
        "DecomposeCollectiveReduceV2",
        "compiled code keeps its collectives in order without tokens",
        |rw, op| {
            ensure(rw.is(op, tf::COLLECTIVE_REDUCE_V2_OP) && rw.operands(op).len() > 4)?;
            rw.become_op(op, tf::COLLECTIVE_REDUCE_V2_OP, &Values::from(&rw.operands(op)[..4]))
        },
    ),
    Pattern::new("DecomposeVariableShape", "the shape of a variable is the shape of its value", |rw, op| {
        ensure(rw.is(op, tf::VARIABLE_SHAPE_OP))?;
        let ty = variable_type(rw, rw.operand_type(op, 0))?;
        let value = rw.build(READ, rw.loc(op), &[rw.operand(op, 0)], ty);
        rw.replace_with(op, rw.new_op(tf::SHAPE_OP, rw.loc(op)).operands(&[value]).results(rw.result_types(op)));
        Some(())
    }),
];

/// Whether the pass knows this kind of use of a variable.
pub fn can_split(ir: &Ir, op: Op) -> bool {
    let by_pattern = ["tf.ResourceGather", "tf.ResourceScatterAdd", "tf.ResourceScatterUpdate", tf::VARIABLE_SHAPE_OP];
    recipe(ir, op).is_some() || counter_words(ir, op).is_some() || by_pattern.contains(&ir.op_name(op))
}

const ADAM: &str = "alpha = Mul lr Div Sqrt Sub 1 beta2_power Sub 1 beta1_power
    new_m = AddV2 Mul beta1 *m Mul Sub 1 beta1 grad
    new_v = AddV2 Mul beta2 *v Mul Sub 1 beta2 Square grad";
const ADAM_END: &str = "*var = Sub *var step  *m = new_m  *v = new_v";
const ADAGRAD: &str = "sum = AddV2 *accum Mul grad grad";
const ADAGRAD_END: &str = "*var = Sub *var step  *accum = sum";
const MOMENTUM: &str = "speed = AddV2 Mul *accum momentum grad  *accum = speed";
const KERAS_MOMENTUM: &str = "kept = Mul *accum momentum  push = Mul grad lr  speed = Sub kept push  *accum = speed";
const FTRL: &str = "shrunk = AddV2 grad Mul 2 Mul l2_shrinkage *var  sum = AddV2 *accum Square grad";
const FTRL_END: &str = "*var = Div Sub clipped *linear quadratic  *accum = sum";

/// The steps of an update, in prefix notation. `x = e` names a value, `*x` reads a variable, and `*x = e` writes it.
/// Other names are the op's operands, and ops of `tf`.
fn recipe(ir: &Ir, op: Op) -> Option<[&'static str; 3]> {
    let name = ir.op_name(op).strip_prefix("tf.")?;
    let is = |flag| ir.flag(op, flag);
    Some(match name.strip_prefix("ResourceApply").unwrap_or(name) {
        "AssignAddVariableOp" => ["*resource = AddV2 *resource value", "", ""],
        "AssignSubVariableOp" => ["*resource = Sub *resource value", "", ""],
        "GradientDescent" => ["*var = Sub *var Mul alpha delta", "", ""],
        "Momentum" if is("use_nesterov") => {
            [MOMENTUM, "step = AddV2 Mul grad lr Mul speed Mul momentum lr", "*var = Sub *var step"]
        }
        "Momentum" => [MOMENTUM, "step = Mul speed lr", "*var = Sub *var step"],
        "KerasMomentum" if is("use_nesterov") => {
            [KERAS_MOMENTUM, "step = Sub Mul speed momentum push", "*var = AddV2 *var step"]
        }
        "KerasMomentum" => [KERAS_MOMENTUM, "", "*var = AddV2 *var speed"],
        "Adagrad" if is("update_slots") => [ADAGRAD, "step = Div Mul lr grad Sqrt sum", ADAGRAD_END],
        "AdagradV2" if is("update_slots") => [ADAGRAD, "step = Div Mul lr grad AddV2 Sqrt sum epsilon", ADAGRAD_END],
        "Adam" if is("use_nesterov") => {
            [ADAM, "step = Div Mul alpha AddV2 Mul new_m beta1 Mul Sub 1 beta1 grad AddV2 Sqrt new_v epsilon", ADAM_END]
        }
        "Adam" => [ADAM, "step = Div Mul alpha new_m AddV2 Sqrt new_v epsilon", ADAM_END],
        "RMSProp" => [
            "square = AddV2 Mul *ms rho Mul Square grad Sub 1 rho  *ms = square",
            "step = AddV2 Mul momentum *mom Div Mul lr grad Sqrt AddV2 square epsilon",
            "*mom = step  *var = Sub *var step",
        ],
        "CenteredRMSProp" => [
            "square = AddV2 Mul Mul grad grad Sub 1 rho Mul *ms rho  *ms = square
             mean = AddV2 Mul grad Sub 1 rho Mul *mg rho  *mg = mean",
            "step = AddV2 Mul momentum *mom Div Mul lr grad Sqrt AddV2 Sub square Square mean epsilon",
            "*mom = step  *var = Sub *var step",
        ],
        "ProximalAdagrad" => [
            "one = 1  zero = 0  sum = AddV2 *accum Square grad  rate = Mul lr Rsqrt sum  near = Sub *var Mul grad rate",
            "shrunk = Mul Sign near Maximum Sub Abs near Mul rate l1 zero",
            "*var = Div SelectV2 Greater l1 zero shrunk near Add one Mul rate l2  *accum = sum",
        ],
        "Ftrl" | "FtrlV2" if is("multiply_linear_by_lr") => [
            FTRL,
            "step = Sub Mul shrunk lr Mul Sub Pow sum Neg lr_power Pow *accum Neg lr_power *var
             *linear = AddV2 *linear step
             quadratic = AddV2 Pow sum Neg lr_power Mul Mul l2 2 lr
             low = Neg Mul l1 lr  clipped = ClipByValue *linear low Mul l1 lr",
            FTRL_END,
        ],
        "Ftrl" | "FtrlV2" => [
            FTRL,
            "step = Sub shrunk Mul Div Sub Pow sum Neg lr_power Pow *accum Neg lr_power lr *var
             *linear = AddV2 *linear step
             quadratic = AddV2 Div Pow sum Neg lr_power lr Mul l2 2
             low = Neg l1  clipped = ClipByValue *linear low l1",
            FTRL_END,
        ],
        _ => return None,
    })
}

fn read(rw: &mut Rewriter, loc: Loc, handle: Value, element: Type) -> Value {
    let ty = variable_type(rw, rw.type_of(handle)).unwrap_or_else(|| rw.unranked_tensor_type(element));
    rw.build(READ, loc, &[handle], ty)
}

fn write(rw: &mut Rewriter, loc: Loc, handle: Value, value: Value) {
    rw.create(rw.new_op(ASSIGN, loc).operands(&[handle, value]).with("validate_shape", Attr::FALSE));
}

struct Cook<'a, Words> {
    words: Words,
    values: HashMap<&'a str, Value>,
    element: Type,
    loc: Loc,
}

impl<'a, Words: Iterator<Item = &'a str>> Cook<'a, Words> {
    fn expression(&mut self, rw: &mut Rewriter) -> Value {
        let word = self.words.next().expect("the recipe is complete");
        if let Some(&value) = self.values.get(word) {
            return value;
        }
        if let Some(handle) = word.strip_prefix('*') {
            return read(rw, self.loc, self.values[handle], self.element);
        }
        if let Ok(number) = word.parse() {
            return rw.constant(self.loc, scalar(rw, self.element, number).expect("the elements are numbers"));
        }
        let count = match word {
            "Abs" | "Neg" | "Rsqrt" | "Sign" | "Sqrt" | "Square" => 1,
            "ClipByValue" | "SelectV2" => 3,
            _ => 2,
        };
        let operands: Values = (0..count).map(|_| self.expression(rw)).collect();
        rw.elementwise(&format!("tf.{word}"), self.loc, &operands)
    }
}

/// An update takes more types than its arithmetic does: there is no `tf.Sqrt` of integers.
fn can_cook(ir: &Ir, op: Op, recipe: [&str; 3], element: Type) -> bool {
    let held = |&operand: &Value| match ir.type_of(operand) {
        ty if is_resource(ir, ty) => variable_type(ir, ty),
        ty => Some(ty),
    };
    // A comparison gives booleans, and takes what `Maximum` beside it takes.
    let is_op = |word: &&str| word.starts_with(char::is_uppercase) && *word != "Greater";
    let mut ops = recipe.into_iter().flat_map(str::split_whitespace).filter(is_op);
    ir.operands(op).iter().filter_map(held).all(|ty| dtype(ir, ty) == element)
        && ops.all(|name| accepts(ir, &format!("tf.{name}"), ir.unranked_tensor_type(element)))
}

fn update(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (recipe, loc) = (recipe(rw, op)?, rw.loc(op));
    let element = dtype(rw, rw.type_of(*rw.operands(op).last()?));
    let zero = scalar(rw, element, 0)?;
    ensure(can_cook(rw, op, recipe, element))?;
    let names = rw.schema(op).operands.iter().map(|group| group.name.as_str());
    let mut values: HashMap<_, _> = names.zip(rw.operands(op).iter().copied()).collect();
    if rw.is(op, tf::RESOURCE_APPLY_FTRL_OP) {
        values.insert("l2_shrinkage", rw.constant(loc, zero));
    }
    let mut cook = Cook { words: recipe.into_iter().flat_map(str::split_whitespace), values, element, loc };
    while let Some((target, _)) = cook.words.next().zip(cook.words.next()) {
        let value = cook.expression(rw);
        match target.strip_prefix('*') {
            Some(handle) => write(rw, loc, cook.values[handle], value),
            None => _ = cook.values.insert(target, value),
        }
    }
    rw.erase(op);
    Some(())
}

/// The length of the result of `tf.RngReadAndSkip`, which is that of the longest state.
const RNG_STATE_LENGTH: i64 = 3;

/// A generator's state is a counter of so many words, and then a key.
fn counter_words(ir: &Ir, op: Op) -> Option<usize> {
    ensure(ir.is(op, tf::RNG_READ_AND_SKIP_OP) && ir.result_shape(op)? == [RNG_STATE_LENGTH])?;
    let words = match ir.operand_ints(op, 1)?[..] {
        [1 | 3] => 2,
        [2] => 1,
        _ => return None,
    };
    let state = variable_type(ir, ir.operand_type(op, 0))?;
    (state == ir.tensor_type(&[words + 1], Type::I64) && ir.operand_rank(op, 2)? == 0).then_some(words as usize)
}

fn skip_ahead(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (words, loc, handle, delta) = (counter_words(rw, op)?, rw.loc(op), rw.operand(op, 0), rw.operand(op, 2));
    let (unsigned, signed) = (rw.type_of(delta), rw.tensor_type(&[], Type::I64));
    let (number, axis) = (rw.element_type(unsigned), rw.int_attr(Type::I64, 0));
    let state = read(rw, loc, handle, Type::I64);
    let unpack = rw.new_op(tf::UNPACK_OP, loc).operands(&[state]).results(&vec![signed; words + 1]).with("axis", axis);
    let unpack = rw.create(unpack);
    let mut parts = Values::from(rw.results(unpack));
    // Each number that is drawn may take up to 256 steps of the counter.
    let steps = rw.ints(loc, number, &[], &[256]);
    let mut carry = rw.build(tf::MUL_OP, loc, &[delta, steps], unsigned);
    for (index, part) in parts[..words].iter_mut().enumerate() {
        let old = rw.cast(loc, *part, unsigned);
        let new = rw.build(tf::ADD_V2_OP, loc, &[old, carry], unsigned);
        *part = rw.cast(loc, new, signed);
        if index + 1 < words {
            let wraps = rw.build(tf::LESS_OP, loc, &[new, old], rw.tensor_type(&[], Type::I1));
            let [zero, one] = [0, 1].map(|value| rw.ints(loc, number, &[], &[value]));
            carry = rw.build(tf::SELECT_V2_OP, loc, &[wraps, one, zero], unsigned);
        }
    }
    let pack = rw.new_op(tf::PACK_OP, loc).operands(&parts).results(&[rw.type_of(state)]).with("axis", axis);
    let advanced = rw.create_value(pack);
    write(rw, loc, handle, advanced);
    let padding = rw.ints(loc, Type::I64, &[1, 2], &[0, RNG_STATE_LENGTH - parts.len() as i64]);
    rw.replace_with(op, rw.new_op(tf::PAD_OP, loc).operands(&[state, padding]).results(rw.result_types(op)));
    Some(())
}

fn gather(rw: &mut Rewriter, op: Op) -> Option<()> {
    ensure(rw.is(op, tf::RESOURCE_GATHER_OP))?;
    let (loc, batch) = (rw.loc(op), rw.int_or_default(op, "batch_dims"));
    let axis = if batch < 0 { normalized_axis(batch, rw.operand_rank(op, 1)?)? as i64 } else { batch };
    let value = read(rw, loc, rw.operand(op, 0), rw.element_type(rw.result_type(op)));
    let axis = rw.ints(loc, Type::I64, &[], &[axis]);
    let new = rw.new_op(tf::GATHER_V2_OP, loc).operands(&[value, rw.operand(op, 1), axis]).results(rw.result_types(op));
    let placement = rw.attr(op, "_xla_outside_compilation");
    rw.replace_with(
        op,
        new.with("batch_dims", rw.int_attr(Type::I64, batch)).with("_xla_outside_compilation", placement),
    );
    Some(())
}

fn scatter(rw: &mut Rewriter, op: Op) -> Option<()> {
    let kind = rw.op_name(op).strip_prefix("tf.ResourceScatter").filter(|kind| ["Add", "Update"].contains(kind))?;
    let (loc, &[handle, indices, updates]) = (rw.loc(op), rw.operands(op)) else { return None };
    let value = read(rw, loc, handle, rw.element_type(rw.type_of(updates)));
    let (last, ty) = (rw.ints(loc, Type::I32, &[], &[-1]), rw.type_of(indices));
    let ty = rw.shape(ty).map_or(ty, |shape| rw.tensor_type(&[shape, &[1]].concat(), rw.element_type(ty)));
    let coordinates = rw.build(tf::EXPAND_DIMS_OP, loc, &[indices, last], ty);
    let new = rw
        .new_op(&format!("tf.TensorScatter{kind}"), loc)
        .operands(&[value, coordinates, updates])
        .results(&[rw.type_of(value)]);
    let updated = rw.create_value(new.with("bad_indices_policy", rw.string_attr("")));
    write(rw, loc, handle, updated);
    rw.erase(op);
    Some(())
}
