//! Ops that talk to input pipelines, TPUs and serving runtimes.

use irlab_dialects_core::func;
use irlab_ir::*;
use irlab_verify::{OnError, function_signature};

use crate::tf::operands::Tensors;
use crate::tf_type::is_resource;

macro_rules! parse_example {
    ($count:literal) => {
        function!(
            "%s: tensor<?x!tf_type.string>",
            concat!(
                "%dense = \"tf.ParseExampleV2\"(%s, %s, %s, %s, %s, %s) {num_sparse = ", $count, ", dense_shapes = [#tf_type.shape<>],\n",
                "    resultSegmentSizes = array<i32: 0, 0, 0, 1, 0, 0>} : (tensor<?x!tf_type.string>, tensor<?x!tf_type.string>,\n",
                "    tensor<?x!tf_type.string>, tensor<?x!tf_type.string>, tensor<?x!tf_type.string>, tensor<?x!tf_type.string>)\n",
                "    -> tensor<?x!tf_type.string>"
            )
        )
    };
}

rule! {
    /// A TPU program reads and updates variables in place. For each resource among the operands, one list says
    /// which input it is, and another which output updates it, or -1 for none.
    DEVICE_VARIABLES = "tf.tpu-variables", "Each variable of a TPU program has a read and an update index",
    bad: one_op!("TPUExecuteAndUpdateVariables"(v: "tensor<!tf_type.resource>", key: "tensor<3x!tf_type.string>") "device_var_reads_indices = [0], device_var_updates_indices = []" -> "()"),
    good: one_op!("TPUExecuteAndUpdateVariables"(v: "tensor<!tf_type.resource>", key: "tensor<3x!tf_type.string>") "device_var_reads_indices = [0], device_var_updates_indices = [-1]" -> "()"),
}

rule! {
    /// A partitioned input is cut into a grid of pieces, with `partition_dims` along each dimension. Each piece
    /// is an operand, unless they are packed into one.
    PARTITIONS = "tf.tpu-partitions", "A partitioned input has an operand for each piece",
    bad: one_op!("TPUPartitionedInputV2"(a: "tensor<2x4xf32>") "partition_dims = [2, 1]" -> "tensor<4x4xf32>"),
    good: one_op!("TPUPartitionedInputV2"(a: "tensor<2x4xf32>", b: "tensor<2x4xf32>") "partition_dims = [2, 1]" -> "tensor<4x4xf32>"),
}

rule! {
    /// `tf._XlaHostComputeMlir` carries the code that runs on the host as text. If there is any, it is a valid
    /// module with a function `@host_func`, which takes the op's operands and gives its results.
    HOST_MODULE = "tf.host-module", "The host's code is a module with a fitting host_func",
    bad: one_op!("_XlaHostComputeMlir"(x: "tensor<f32>") "send_key = \"\", recv_key = \"\", host_mlir_module = \"func.func private @host_func()\"" -> "()"),
    good: one_op!("_XlaHostComputeMlir"(x: "tensor<f32>") "send_key = \"\", recv_key = \"\", host_mlir_module = \"func.func private @host_func(tensor<f32>)\"" -> "()"),
}

rule! {
    /// `tf.IfrtCall` runs a compiled program outside TensorFlow's runtime, where a resource handle means nothing
    /// and no further program can be called. The operands that are variables are listed in ascending order.
    IFRT_CALL = "tf.ifrt-call", "An IFRT program is called from outside, with plain tensors",
    bad: one_op!("IfrtCall"(v: "tensor<!tf_type.resource>") "program_id = 1, variable_arg_indices = []" -> "()"),
    good: one_op!("IfrtCall"(v: "tensor<f32>") "program_id = 1, variable_arg_indices = []" -> "()"),
}

rule! {
    /// These ops describe several things in parallel lists, such as tensors and their names. The lists are
    /// matched by position, so they have one length.
    pub PARALLEL_LISTS = "tf.parallel-lists", "Lists that are matched by position have one length",
    bad: one_op!("PwStreamResults"(x: "tensor<f32>") "names = [\"loss\", \"step\"]" -> "()"),
    good: one_op!("PwStreamResults"(x: "tensor<f32>") "names = [\"loss\"]" -> "()"),
}

pub fn execute_and_update(ir: &Ir, op: Op) -> Result {
    let count = ir.operand_types(op).iter().filter(|&&ty| is_resource(ir, ty)).count();
    for (name, least) in [("device_var_reads_indices", 0), ("device_var_updates_indices", -1)] {
        let list = ir.list_attr(op, name);
        require!(
            list.len() == count,
            ir,
            op,
            DEVICE_VARIABLES,
            "requires '{name}' to be the same size as number of resource handles in 'args' ({count}), but got {}",
            list.len()
        );
        for (index, value) in list.into_iter().enumerate() {
            require!(
                value >= least,
                ir,
                op,
                DEVICE_VARIABLES,
                "requires '{name}' to contain values of at least {least}, but got {value} at index {index}"
            );
        }
    }
    Ok(())
}

pub fn partitioned_input(ir: &Ir, op: Op) -> Result {
    let (grid, count) = (ir.list_attr(op, "partition_dims"), ir.operands(op).len() as i64);
    let wanted =
        if ir.flag(op, "is_packed") { 1 } else { grid.iter().fold(1i64, |pieces, &each| pieces.saturating_mul(each)) };
    require!(
        count == wanted || grid.is_empty() && !ir.flag(op, "is_packed"),
        ir,
        op,
        PARTITIONS,
        "expected {wanted} inputs, got {count}"
    );
    Ok(())
}

pub fn host_compute(ir: &Ir, op: Op) -> Result {
    let text = ir.str_or_default(op, "host_mlir_module");
    if text.is_empty() {
        return Ok(());
    }
    let fail = |message: String| Err(ir.error(op, &HOST_MODULE, message));
    let source = Source::new("-", text);
    let irlab_syntax::Parsed { ir: host, module, mut errors, .. } =
        irlab_syntax::parse(ir.cx, &source, Span::new(0, text.len()));
    if let Some(module) = module.filter(|_| errors.is_empty()) {
        errors = irlab_verify::verify(&host, module, OnError::Stop);
    }
    if let Some(error) = errors.first() {
        let (line, column) =
            source.line_and_column(error.reported_at.unwrap_or(error.loc.span.start).min(text.len() as u32));
        return fail(format!(
            "attribute 'host_mlir_module' can not be deserialized. could not parse MLIR module-:{line}:{column}: error: {}",
            error.message
        ));
    }
    let function =
        module.and_then(|module| host.child_ops(module).find(|&op| host.attr_str(op, "sym_name") == Some("host_func")));
    let Some(Signature { inputs, results }) = function.and_then(|function| function_signature(&host, function)) else {
        return fail("serialized module in attribute 'host_mlir_module' does not contain 'host_func' function.".into());
    };
    match (inputs.len(), ir.operands(op).len(), results.len(), ir.results(op).len()) {
        (wanted, found, ..) if wanted != found => fail(format!(
            "'host_func' has {wanted} inputs and '_XlaHostComputeMlir' has {found} operands.  Number of operands/inputs should be the same."
        )),
        (.., wanted, found) if wanted != found => fail(format!(
            "'host_func' has {wanted} results and '_XlaHostComputeMlir' has {found} results.  Number of results should be the same."
        )),
        _ => Ok(()),
    }
}

pub fn ifrt_call(ir: &Ir, op: Op) -> Result {
    let is_nested =
        ir.ancestors(op).any(|outer| ir.is(outer, func::FUNC_OP) && ir.has_attr(outer, "tfrt_ifrt_serving.program_id"));
    require!(!is_nested, ir, op, IFRT_CALL, "cannot be nested inside an IFRT program");
    for (types, verb, role) in
        [(&ir.operand_types(op)[..], "passing", "arguments"), (ir.result_types(op), "returning", "results")]
    {
        require!(
            !types.iter().any(|&ty| is_resource(ir, ty)),
            ir,
            op,
            IFRT_CALL,
            "does not support {verb} '!tf.resource' values as {role}"
        );
    }
    let mut previous = -1;
    for index in ir.list_attr(op, "variable_arg_indices") {
        require!(index >= 0, ir, op, IFRT_CALL, "variable_arg_indices must be positive");
        require!(index > previous, ir, op, IFRT_CALL, "variable_arg_indices must be sorted in ascending order");
        previous = index;
    }
    Ok(())
}

pub fn stream_results(ir: &Ir, op: Op) -> Result {
    let (values, names) = (ir.operands(op).len(), ir.array_len(op, "names"));
    require!(
        values == names,
        ir,
        op,
        PARALLEL_LISTS,
        "has a mismatch between the number of arguments and their names ({values} vs. {names})"
    );
    Ok(())
}
